# Attention and MoE backends, KV cache formats and CUDA graphs.
backend: vllm
rules:
  - id: vllm-dflash-quantized-cache
    title: a non-causal draft cannot use a quantized KV cache
    severity: error
    symptom: crash
    since: "0.20.0"
    until: "0.24.0"
    families: [dflash]
    when:
      trained.is_causal: {differs_from: true}
      any:
        - {option.kv_cache_dtype: {matches: ^turboquant}}
        - {option.kv_cache_dtype: {matches: ^fp8}, any: [{until: "0.22.0"}, {gpu.sm: {differs_from: 90}}]}
    message: Only FlashAttention and FlexAttention attend non-causally here. Neither takes {option.kv_cache_dtype}, except FlashAttention 3 with FP8 from 0.22.0.
    help: Leave the KV cache in 16 bits, or use vLLM 0.24.0 or later.
    fixes: [{options: {kv_cache_dtype: null}, costs: [the KV cache takes more memory]}]
    log: ['No valid attention backend found.{0,2000}non-causal attention not supported']
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.24.0 v1/attention/backends supports_non_causal; models/qwen3_dflash.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/41559"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/42692"}

  - id: vllm-turboquant-full-graphs
    title: a TurboQuant KV cache gives degenerate text under speculation
    severity: warning
    symptom: silent
    since: "0.20.0"
    traits: [speculative]
    when:
      option.kv_cache_dtype: {matches: ^turboquant}
      given.enforce_eager: {differs_from: true}
      given.compilation_config.cudagraph_mode: {none_of: [PIECEWISE, NONE]}
    message: Verification goes through a Python loop over lengths on the CPU, and a full CUDA graph freezes the dummy lengths of its capture. Health checks and acceptance look normal.
    help: Set cudagraph_mode to PIECEWISE, or use another KV cache dtype.
    fixes: [{options: {compilation_config.cudagraph_mode: PIECEWISE}, costs: [slower decoding]}]
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.36.0 v1/attention/backends/turboquant_attn.py TurboQuantMetadataBuilder"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/53406"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/53180"}

  - id: vllm-draft-inherits-moe-backend
    title: "--moe-backend {given.moe_backend} cannot run the draft's unquantized experts"
    severity: error
    symptom: crash
    since: "0.17.0"
    traits: [has_draft]
    when:
      draft.expert_dtype: [BF16, F16]
      given.quantization: {none_of: [fp8]}
      given.moe_backend: {is_set: true, none_of: [auto, triton, batched_triton, flashinfer_trtllm, flashinfer_cutlass, aiter]}
      not:
        any:
          - {since: "0.25.0", given.moe_backend: humming}
          - {since: "0.33.0", given.moe_backend: [marlin, rdna3, rdna3_int4_int8]}
          - {since: "0.35.0", given.moe_backend: flashinfer_cutedsl}
      any:
        - {given.speculative_config.moe_backend: {is_set: false}}
        - {until: "0.30.0", option.model_runner: 2}
    message: The draft inherits that backend, which runs only quantized experts. It can have its own from 0.19.0, and on Model Runner V2 from 0.30.0.
    help: Set moe_backend in the speculative config, or leave --moe-backend out.
    fixes:
      - {since: "0.19.0", options: {speculative_config.moe_backend: triton}}
      - {options: {moe_backend: null}, costs: [vLLM picks the target's MoE backend]}
    log: ["moe_backend='\\w+' is not supported for unquantized MoE"]
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.36.0 layers/fused_moe/oracle/unquantized.py map_unquantized_backend"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/56832"}

  - id: vllm-dynamic-length-draft-graphs
    title: a draft length by batch size can break the draft's CUDA graphs
    severity: warning
    symptom: crash
    since: "0.25.0"
    until: "0.32.0"
    families: [eagle, eagle3, mtp]
    when:
      given.speculative_config.num_speculative_tokens_per_batch_size: {is_set: true}
      option.model_runner: 2
      given.enforce_eager: {differs_from: true}
      given.compilation_config.cudagraph_mode: {none_of: [PIECEWISE, NONE]}
    message: The draft's one-token steps are captured at lengths meant for the target, which fall to zero or below. It fails where the attention backend allows full graphs.
    help: Use vLLM 0.32.0 or later, or set cudagraph_mode to PIECEWISE.
    fixes: [{options: {compilation_config.cudagraph_mode: PIECEWISE}, costs: [slower decoding]}]
    log: ['assert 0 < num_reqs <= num_tokens']
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.32.0 v1/worker/gpu/cudagraph_utils.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51907"}

  - id: vllm-aiter-attention-one-token
    title: ROCM_AITER_FA verifies drafts wrongly
    severity: warning
    symptom: silent
    since: "0.12.0"
    until: "0.17.0"
    traits: [speculative]
    when: {any: [{given.attention_backend: ROCM_AITER_FA}, {given.env.VLLM_ATTENTION_BACKEND: ROCM_AITER_FA}]}
    message: Its decode path has the query length fixed at 1, so the output can be wrong.
    help: Use TRITON_ATTN, or vLLM 0.17.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.12.0 to 0.17.0 v1/attention/backends/rocm_aiter_fa.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/32877"}

  - id: vllm-aiter-mla-block-size
    title: ROCM_AITER_MLA shares no block size with the draft's attention
    severity: error
    symptom: crash
    since: "0.12.0"
    until: "0.20.0"
    families: [eagle, eagle3]
    when:
      target.mla: true
      draft.mla: false
      any: [{given.attention_backend: ROCM_AITER_MLA}, {given.env.VLLM_ATTENTION_BACKEND: ROCM_AITER_MLA}]
    message: It takes blocks of one token, the draft's backend multiples of 16, and both are in one KV cache group.
    help: Use TRITON_MLA, or vLLM 0.20.0 or later.
    log: ['No common block size for \d+']
    evidence:
      - {grade: read, source: "vllm 0.12.0 to 0.20.0 v1/attention/backends/mla/rocm_aiter_mla.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/39616"}

  - id: vllm-aiter-shuffled-cache
    title: ROCM_AITER_FA cannot verify drafts in a shuffled KV cache
    severity: warning
    symptom: crash
    since: "0.17.0"
    traits: [speculative]
    when:
      given.attention_backend: ROCM_AITER_FA
      given.env.VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT: true
      any: [{until: "0.29.0"}, {since: "0.32.0"}]
    message: Its kernel for several query tokens does not read that layout, and the first verification step fails.
    help: Unset VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT.
    fixes: [{options: {env.VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT: null}}]
    log: ['Shuffle KV cache layout is not supported with']
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.36.0 v1/attention/backends/rocm_aiter_fa.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54180"}

  - id: vllm-aiter-minimax-m3-block-size
    title: ROCM_AITER_FA shares no block size with MiniMax-M3's sparse attention
    severity: warning
    symptom: crash
    since: "0.27.0"
    until: "0.29.0"
    families: [eagle3]
    when: {target.model_type: minimax_m3_vl, given.attention_backend: ROCM_AITER_FA}
    message: It takes blocks of 16 or 32 tokens, the sparse layers need 128, and start-up fails.
    help: Use TRITON_ATTN.
    fixes: [{options: {attention_backend: TRITON_ATTN}}]
    log: ['No common block size for 128']
    evidence:
      - {grade: read, source: "vllm 0.27.1 to 0.29.0 v1/attention/backends/rocm_aiter_fa.py get_supported_kernel_block_sizes"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54009"}

  - id: vllm-deepseek-v4-dspark-sm120
    title: DeepSeek-V4's DSpark has no attention kernel on SM 120 or 121
    severity: warning
    symptom: crash
    until: "0.29.0"
    families: [dspark]
    when: {target.model_type: deepseek_v4, gpu.sm: [120, 121]}
    message: The draft needs a sparse attention kernel from FlashInfer 0.6.18. With the earlier FlashInfer that this release pins, start-up fails.
    help: Use vLLM 0.29.0 or later.
    log: ['must go through sparse_mla_sm120_decode', 'on SM120 requires a FlashInfer DSV4 sparse MLA decode specialization']
    evidence:
      - {grade: read, source: "vllm 0.28.0 models/deepseek_v4/nvidia/flashinfer_sparse.py; 0.25.0 to 0.29.0, the wheels' requirements"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/50720"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/49418"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51538"}
      - {grade: reported, source: "https://github.com/flashinfer-ai/flashinfer/pull/4380"}

  - id: vllm-gemma4-assistant-fp8-on-hopper
    title: a Gemma 4 assistant fails on Hopper with an FP8 KV cache
    severity: warning
    symptom: crash
    since: "0.25.0"
    until: "0.30.0"
    traits: [has_draft]
    when:
      draft.architecture: {matches: '^Gemma4\w*Assistant'}
      gpu.sm: 90
      given.kv_cache_dtype: [fp8, fp8_e4m3]
      given.attention_backend: {is_set: false}
      given.speculative_config.attention_backend: {is_set: false}
    message: The FP8 cache rules out FlashAttention, so the assistant gets FlashInfer, which refuses sliding windows on this GPU.
    help: Pass --attention-backend TRITON_ATTN, or leave --kv-cache-dtype out.
    log: ['FlashInfer backend on SM90 currently crashes with sliding-window']
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.30.0 v1/attention/backends/flashinfer.py FlashInferMetadataBuilder"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/48848"}

  - id: vllm-hpc-attention-three-tokens
    title: "HPC_ATTN verifies at most 3 draft tokens, not {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.25.0"
    traits: [speculative]
    when: {given.attention_backend: HPC_ATTN, option.draft_length: {above: 3}}
    message: Its decode kernel is built for up to four query tokens, and start-up fails.
    help: Set num_speculative_tokens to 3, or leave --attention-backend out.
    log: ['HPC attention only supports up to 3 speculative tokens']
    evidence: [{grade: read, source: "vllm 0.25.0 to 0.36.0 v1/attention/backends/hpc_attn.py"}]

  - id: vllm-flashmla-full-graph-capture
    title: FlashMLA cannot capture full CUDA graphs of drafts on vLLM 0.11.0
    severity: error
    symptom: crash
    since: "0.11.0"
    until: "0.11.1"
    traits: [speculative]
    when:
      target.mla: true
      gpu.sm: 90
      target.sparse_attention: false
      option.cudagraph_mode: [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
      given.env.VLLM_ATTENTION_BACKEND: [null, FLASHMLA]
      given.env.VLLM_ALL2ALL_BACKEND: {differs_from: deepep_high_throughput}
    message: Full graphs are the default, and the backend claims to support them for drafts. It then asserts that each request has one token.
    help: Set compilation_config.cudagraph_mode to PIECEWISE, or use vLLM 0.11.1 or later.
    fixes: [{options: {compilation_config.cudagraph_mode: PIECEWISE}, costs: [decoding is not captured whole]}]
    log: ['assert m\.max_query_len <= self\.reorder_batch_threshold']
    evidence:
      - {grade: read, source: "vllm 0.11.0 v1/attention/backends/mla/common.py build_for_cudagraph_capture; 0.11.1 mla/flashmla.py query_len_support"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/26621"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/26541"}
