# DFlash and DSpark.
backend: vllm
rules:
  - id: vllm-dflash-lookahead-not-allocated
    title: DFlash can overwrite the draft KV cache of other requests, which lowers acceptance
    severity: warning
    symptom: silent
    since: "0.20.0"
    until: "0.23.0"
    families: [dflash]
    when:
      option.max_num_seqs: {above: 1}
      any: [{given.enable_prefix_caching: true}, {target.hybrid: false, given.enable_prefix_caching: {differs_from: false}}]
    message: No slots are reserved for the draft block at a request's first step, and one too few later. The draft writes into a stale block, and acceptance falls for prefixes cached there.
    help: Use vLLM 0.23.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.23.0 v1/core/sched/scheduler.py num_lookahead_tokens"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/43733"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/42971"}

  - id: vllm-block-draft-hybrid-block-size
    title: "{draft.title} writes its KV cache to the wrong slots on a hybrid target"
    severity: warning
    symptom: silent
    since: "0.24.0"
    until: "0.26.0"
    traits: [drafts_blocks]
    when:
      target.hybrid: true
      option.model_runner: 2
      # These take the hybrid block whole.
      not: {since: "0.25.0", kernel.attention_backend: [FLASH_ATTN, TRITON_ATTN], kernel.draft_attention_backend: [FLASH_ATTN, TRITON_ATTN]}
    message: Model Runner V2 indexes the draft's block table with the hybrid block size where the attention kernel uses a smaller one. Acceptance falls.
    help: Use vLLM 0.26.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.24.0 to 0.26.0 v1/worker/gpu/spec_decode/dflash/speculator.py block_sizes; v1/attention/backends/flash_attn.py get_supported_kernel_block_sizes"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/47698"}

  - id: vllm-windowed-draft-split-schedule
    title: a sliding-window draft can lose all acceptance when it alone runs on FlashAttention 3
    severity: warning
    symptom: silent
    since: "0.25.0"
    until: "0.30.0"
    traits: [drafts_blocks]
    when:
      config.layer_types: {is_set: true, contains_any: [sliding_attention]}
      not: {config.layer_types: {contains_any: [full_attention]}}
      gpu.sm: 90
      option.model_runner: 2
      option.cudagraph_mode: [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
      kernel.draft_attention_backend: FLASH_ATTN
      any: [{target.mla: true}, {option.attention_asked: {is_set: true, differs_from: FLASH_ATTN}}]
    message: When only the draft runs FlashAttention, it keeps a split schedule that is wrong for its window. Acceptance falls to 1.0 tokens a step, or the server ends in an illegal memory access.
    help: Use vLLM 0.30.0 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.30.0 v1/attention/backends/flash_attn.py aot_schedule; v1/worker/gpu/spec_decode/dflash/speculator.py set_attn"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54374"}

  - id: vllm-parallel-draft-probabilistic
    title: "probabilistic draft sampling can crash {draft.title} on the V1 model runner"
    severity: warning
    symptom: crash
    since: "0.22.0"
    until: "0.25.0"
    traits: [uses_mask_token]
    when:
      given.speculative_config.draft_sample_method: probabilistic
      option.model_runner: 1
      option.draft_length: {above: 1}
    message: There is one temperature for each request and a row of logits for each draft token. Two sampling requests in one batch stop the server.
    help: Leave draft_sample_method at greedy, or use vLLM 0.25.0 or later.
    fixes: [{options: {speculative_config.draft_sample_method: null}, costs: [lower acceptance at high temperatures]}]
    log: ['The size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension 0']
    evidence:
      - {grade: read, source: "vllm 0.22.0 to 0.25.0 v1/spec_decode/llm_base_proposer.py compute_probs_and_sample_next_token"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/45956"}

  - id: vllm-dflash-float16-hybrid-states
    title: in float16, Qwen3.5 and Qwen3-Next hand DFlash float32 hidden states
    severity: warning
    symptom: crash
    since: "0.20.0"
    until: "0.23.0"
    families: [dflash]
    when:
      target.text_model_type: [qwen3_next, qwen3_5_text, qwen3_5_moe_text]
      option.activation_dtype: float16
    message: The target keeps its residual stream in float32, and the draft multiplies it by float16 weights without a cast.
    help: Add --dtype bfloat16.
    fixes: [{options: {dtype: bfloat16}, costs: [needs SM 80]}]
    log: ['expected mat1 and mat2 to have the same dtype, but got: float != c10::Half']
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.23.0 model_executor/layers/layernorm.py GemmaRMSNorm; model_executor/models/qwen3_dflash.py combine_hidden_states"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/42588"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/40334"}

  - id: vllm-draft-only-fp8-cache-flashinfer
    title: FlashInfer cannot run a draft whose KV cache alone is FP8
    severity: warning
    symptom: crash
    since: "0.26.0"
    until: "0.34.0"
    families: [eagle, eagle3, mtp, dflash, dspark]
    when:
      given.speculative_config.kv_cache_dtype: {is_set: true, matches: ^fp8}
      option.cache_dtype: [null, auto]
      option.model_runner: 2
      kernel.draft_attention_backend: FLASHINFER
    message: Its metadata builder reads the target's cache dtype, `auto`, as the name of the draft's FP8 format. Start-up fails.
    help: Leave the draft's KV cache in 16 bits, or use vLLM 0.34.0 or later.
    fixes: [{options: {speculative_config.kv_cache_dtype: null}, costs: [twice the draft's cache memory]}]
    log: ['Unrecognized dtype: auto']
    evidence:
      - {grade: read, source: "vllm 0.26.0 to 0.34.0 v1/attention/backends/flashinfer.py FlashInferMetadataBuilder"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/54690"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54731"}

  - id: vllm-deepseek-v4-dspark-shared-expert
    title: "DeepSeek-V4's DSpark draft cannot load at TP size {option.tensor_parallel_size}"
    severity: error
    symptom: crash
    since: "0.25.0"
    until: "0.27.0"
    families: [dspark]
    when:
      target.model_type: deepseek_v4
      option.tensor_parallel_size: {above: 8}
      target.moe_intermediate_size: {not_multiple_of: {fact: option.tensor_parallel_size, times: target_config.quantization_config.weight_block_size.0}}
      not: {option.enable_expert_parallel: true, option.data_parallel_size: {above: 1}}
    message: The shared expert is padded to whole FP8 blocks on each rank, but the draft's loader does not pad its weights.
    help: Use a TP size of at most 8, or vLLM 0.27.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.27.0 models/deepseek_v4/nvidia/dspark.py load_weights"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/49415"}

  - id: vllm-deepseek-v4-dspark-hopper-prefill
    title: DeepSeek-V4 with DSpark can crash in FlashMLA's prefill on Hopper
    severity: warning
    symptom: crash
    since: "0.26.0"
    until: "0.27.0"
    families: [dspark]
    when: {target.model_type: deepseek_v4, gpu.sm: 90, option.cudagraph_mode: [PIECEWISE, FULL_AND_PIECEWISE]}
    message: The sparse prefill kernel may assert while a piecewise CUDA graph replays.
    help: Try cudagraph_mode FULL_DECODE_ONLY, or a later release.
    log: ['Failed to create tensormap']
    evidence:
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/50842"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/54179"}

  - id: vllm-deepseek-v4-dspark-named-model
    title: DeepSeek-V4's DSpark draft fails to load when speculative_config names its model
    severity: error
    symptom: crash
    since: "0.27.0"
    until: "0.28.0"
    families: [dspark]
    when:
      target.model_type: deepseek_v4
      config.expert_dtype: fp4
      given.speculative_config.model: {is_set: true}
      given.speculative_config.quantization: null
    message: The draft is then built as plain FP8, which has no parameter for the scales of its FP4 experts.
    help: Leave `model` out of speculative_config, or use vLLM 0.28.0 or later.
    log: ['KeyError: .model\.layers\.\d+\.ffn\.experts\.routed_experts\.w13_weight_scale.']
    evidence:
      - {grade: read, source: "vllm 0.27.0 to 0.28.0 config/speculative.py __post_init__; v1/worker/gpu/spec_decode/dspark/utils.py load_dspark_model"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51835"}
