# Attention and MoE backends, KV cache formats and GPUs.
backend: sglang
rules:
  - id: sglang-torch-native-cannot-verify
    title: the torch_native attention backend cannot verify drafts
    severity: error
    symptom: crash
    traits: [speculative]
    when: {given.attention_backend: torch_native}
    message: It has no path for a verify batch, and the server fails during warm-up.
    help: Leave --attention-backend out.
    fixes: [{options: {attention_backend: null}}]
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/layers/attention/torch_native_backend.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/36352"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/36444"}

  - id: sglang-xqa-verify-without-mask
    title: trtllm_mha cannot verify drafts on Hopper or SM 120
    severity: error
    symptom: crash
    since: "0.5.10"
    until: "0.5.21"
    traits: [speculative]
    when:
      gpu.sm: [90, 120, 121]
      any:
        - {since: "0.5.19", given.attention_backend: trtllm_mha, given.prefill_attention_backend: [null, trtllm_mha]}
        - {given.decode_attention_backend: trtllm_mha, given.speculative_attention_mode: decode}
    message: On {gpu.name} it runs the XQA kernel, which needs a mask for several query tokens and is given none.
    help: Use another attention backend, or SGLang 0.5.21 or later.
    fixes: [{options: {attention_backend: null, decode_attention_backend: null}}]
    log: ['Mask is required for speculative decoding']
    evidence:
      - {grade: read, source: "sglang 0.5.10 to 0.5.21 srt/layers/attention/trtllm_mha_backend.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32269"}

  - id: sglang-nvfp4-cache-cannot-verify
    title: drafts cannot be verified against an NVFP4 KV cache
    severity: error
    symptom: crash
    since: "0.5.16"
    until: "0.5.21"
    traits: [speculative]
    when: {given.kv_cache_dtype: nvfp4, given.speculative_attention_mode: {differs_from: decode}}
    message: FlashInfer dequantizes the cache from prefix lengths on the CPU, which a verify batch does not carry.
    help: Use an FP8 KV cache.
    fixes: [{options: {kv_cache_dtype: fp8_e4m3}, costs: [the KV cache takes nearly twice the memory]}]
    log: ['prev_len = int\(extend_prefix_lens_cpu\[i\]\)']
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.21 srt/layers/attention/flashinfer_backend.py; srt/mem_cache/memory_pool.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/36001"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/36038"}

  - id: sglang-flashinfer-window-no-prefix
    title: FlashInfer cannot verify drafts for a sliding-window target
    severity: error
    symptom: crash
    until: "0.5.14"
    traits: [speculative]
    when:
      target.text_model_type: &windowed [gemma2, gemma3_text, gemma4_text, exaone4]
      target.sliding_window: true
      option.attention_backend: flashinfer
    message: The window is computed from prefix lengths, and a verify batch passes none.
    help: Use another attention backend.
    fixes: &fa3 [{when: {gpu.sm: [80, 86, 89, 90]}, options: {attention_backend: fa3}}]
    log: ["unsupported operand type\\(s\\) for -: 'Tensor' and 'NoneType'"]
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 0.5.14 srt/layers/attention/flashinfer_backend.py update_sliding_window"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/22679"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/8186"}

  - id: sglang-flashinfer-window-misread
    title: FlashInfer verifies against the wrong part of a sliding window
    severity: warning
    symptom: silent
    since: "0.5.14"
    until: "1.0.1"
    families: [eagle, eagle3]
    when: {target.text_model_type: *windowed, target.sliding_window: true, option.attention_backend: flashinfer}
    message: Once a request outgrows the window, the prefix is clipped and its mask is not. The output can be wrong.
    help: Use another attention backend.
    fixes: *fa3
    evidence:
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/39287"}
      - {grade: inferred, source: "sglang 1.0.1 srt/layers/attention/flashinfer_backend.py window_read, which rewrites this path"}

  - id: sglang-trtllm-mla-ragged-draft-extend
    title: trtllm_mla can crash with DP attention under the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.5"
    until: "0.5.8"
    traits: [speculative]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, option.attention_dp: true, given.disaggregation_mode: [null, "null"], option.attention_backend: trtllm_mla}
    message: The draft assumes that every request has the same number of tokens, which a batch that is padded to match another rank's prefill breaks.
    help: Use SGLang 0.5.8 or later, or unset SGLANG_ENABLE_SPEC_V2.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    log: ["shape '\\[\\d+, -1, \\d+, 576\\]' is invalid for input of size"]
    evidence:
      - {grade: read, source: "sglang 0.5.5 to 0.5.8 srt/layers/attention/trtllm_mla_backend.py forward_extend"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/15790"}

  - id: sglang-draft-inherits-megamoe
    title: flashinfer_megamoe crashes an unquantized MTP layer
    severity: warning
    symptom: crash
    since: "0.5.20"
    until: "0.5.22"
    families: [mtp]
    when:
      draft.expert_dtype: [BF16, F16]
      any: [{given.moe_runner_backend: flashinfer_megamoe}, {given.moe_a2a_backend: flashinfer_megamoe}]
      given.speculative_moe_a2a_backend: {is_set: false}
    message: >-
      The layer's experts fall back to the Triton kernel, which is then handed expert ids of all ranks and
      reads out of bounds.
    help: Set --speculative-moe-a2a-backend none and --speculative-moe-runner-backend triton.
    fixes: [{options: {speculative_moe_a2a_backend: none, speculative_moe_runner_backend: triton}}]
    evidence: [{grade: reported, source: "https://github.com/sgl-project/sglang/issues/40623"}]

  - id: sglang-rocm-verifies-greedily
    title: on AMD GPUs, temperature and top-p are ignored under speculation
    severity: note
    symptom: silent
    since: "0.5.1"
    families: [eagle, eagle3, mtp]
    when:
      gpu.nvidia: false
      given.speculative_use_rejection_sampling: {differs_from: true}
      any: [{until: "0.5.21"}, {draft.family: eagle3}, {option.speculative_eagle_topk: {above: 1}}]
    message: Verification takes the most likely token for every request, so long reasoning can loop.
    help: For sampled requests, use SGLang 0.5.21 or later with a chain of EAGLE or MTP drafts.
    log: ['Tree speculative sampling kernel unavailable']
    evidence:
      - {grade: read, source: "sglang 0.5.1 to 1.0.1 srt/speculative/eagle_utils.py; srt/arg_groups/speculative_hook.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/37134"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/31214"}

  - id: sglang-aiter-draft-without-mla
    title: the aiter attention backend crashes on a draft without MLA
    severity: warning
    symptom: crash
    since: "0.5.7"
    until: "0.5.10"
    families: [eagle, eagle3, mtp]
    when:
      target.mla: false
      option.speculative_draft_attention_backend: aiter
      given.disable_cuda_graph: {differs_from: true}
    message: Capturing the draft's CUDA graph reads a setting that only MLA models have, and start-up fails.
    help: Use SGLang 0.5.10 or later, or pass --attention-backend triton.
    fixes: [{options: {attention_backend: triton, speculative_draft_attention_backend: null}}]
    log: ['has no attribute .max_split_per_batch.']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.10 srt/layers/attention/aiter_backend.py init_forward_metadata_capture_cuda_graph"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/16027"}

  - id: sglang-fa3-tree-partial-page
    title: fa3 can crash on a draft tree with a page size above 1
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.7"
    traits: [autoregressive]
    when: {option.attention_backend: fa3, option.speculative_eagle_topk: {above: 1}, given.page_size: {above: 1}}
    message: The page table of each branch leaves out the prompt's last, partly filled page, and the kernel reads out of bounds.
    help: Use SGLang 0.5.7 or later, or leave --page-size out.
    fixes: [{options: {page_size: null}}]
    evidence:
      - {grade: read, source: "sglang 0.5.6 and 0.5.7 srt/layers/attention/flashattention_backend.py draft_decode_set_expand_metadata"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/15469"}

  - id: sglang-flashinfer-tree-indices
    title: a draft tree can overrun FlashInfer's index buffer on long contexts
    severity: note
    symptom: crash
    until: "0.5.13"
    traits: [autoregressive]
    when:
      option.attention_backend: flashinfer
      option.speculative_eagle_topk: {above: 1}
      given.disable_cuda_graph: {differs_from: true}
    message: The buffer holds one branch for each request. It overflows once the batch's tokens times top-k exceed the largest graph batch times the context length.
    help: Use SGLang 0.5.13 or later.
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 0.5.13 srt/layers/attention/flashinfer_backend.py init_cuda_graph_state"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/27338"}

  - id: sglang-minimax-msa-under-graphs
    title: MiniMax-M3's MSA kernels cannot verify drafts in a CUDA graph
    severity: warning
    symptom: crash
    since: "0.5.16"
    traits: [speculative]
    when:
      target.model_type: minimax_m3_vl
      gpu.sm: [100, 103]
      given.kv_cache_dtype: [null, auto, bf16, bfloat16]
      given.page_size: [null, 128]
      given.disable_cuda_graph: {differs_from: true}
      given.env.SGLANG_DISABLE_MSA: {is_set: false}
    message: Where the fmha_sm100 package is installed, SGLang picks those kernels and refuses to start.
    help: Set SGLANG_DISABLE_MSA=1.
    log: ['MSA attention does not support speculative decoding under']
    evidence: [{grade: read, source: "sglang 0.5.16 to 0.5.23 srt/layers/attention/minimax_sparse_backend.py; 1.0.1 minimax_sparse/bf16_backend.py"}]

  - id: sglang-recurrent-kernel-takes-no-tree
    title: "this target's recurrent layers verify chains only; top-k is {option.speculative_eagle_topk}"
    severity: error
    symptom: crash
    since: "0.5.9"
    traits: [autoregressive]
    when:
      option.speculative_eagle_topk: {above: 1}
      any:
        - {target.text_model_type: nemotron_h, given.mamba_backend: flashinfer}
        - {since: "0.5.13", target.architecture: BailingMoeV2_5ForCausalLM}
    message: FlashInfer's Mamba kernel and the Lightning attention kernel cannot follow a token's parent in a tree.
    help: Set --speculative-eagle-topk to 1.
    fixes: [{options: {speculative_eagle_topk: 1}, costs: [a chain is drafted instead of a tree]}]
    log: ['FlashInfer backend does not support retrieve_parent_token', 'linear-attention backend does not support speculative decoding with topk']
    evidence: [{grade: read, source: "sglang 0.5.9 to 1.0.1 ssu_dispatch.py; srt/layers/attention/linear/lightning_backend.py"}]

  - id: sglang-dspark-rocm-top-p
    title: on AMD GPUs, a request with top-p stops a DSpark server
    severity: warning
    symptom: crash
    since: "0.5.16"
    until: "0.5.17"
    families: [dspark]
    when: {gpu.nvidia: false}
    message: The kernels that apply top-p and top-k while verifying are not imported on ROCm, and DSpark calls them all the same.
    help: Use SGLang 0.5.17 or later.
    log: ['top_[kp]_renorm_prob\(.{0,400}''NoneType'' object is not callable']
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.17 srt/speculative/dflash_utils.py; dspark_components/kernels/dspark_accept.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32569"}
