# Gemma 4's assistants, which read the target's KV cache.
backend: vllm
rules:
  - id: vllm-gemma4-centroids-tensor-parallel
    title: a Gemma 4 assistant with centroids can crash under tensor parallelism
    severity: warning
    symptom: crash
    since: "0.21.0"
    until: "0.23.0"
    traits: [has_draft]
    when:
      config.use_ordered_embeddings: true
      option.tensor_parallel_size: {above: 1}
      given.enforce_eager: {differs_from: true}
    message: Its CUDA graph keeps the address of a gathered `lm_head` that has since been freed. The server may end in an illegal memory access.
    help: Use vLLM 0.23.0 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.21.0 to 0.23.0 model_executor/models/gemma4_mtp.py _get_full_lm_head_weight"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/43909"}

  - id: vllm-gemma4-assistant-padded-block-table
    title: a Gemma 4 assistant on FlashAttention can crash under concurrent requests
    severity: warning
    symptom: crash
    since: "0.21.0"
    until: "0.23.0"
    traits: [has_draft]
    when:
      draft.architecture: &assistant {matches: ^Gemma4\w*Assistant}
      option.attention_asked: FLASH_ATTN
      given.enforce_eager: {differs_from: true}
    message: It gets the target's block table with the rows that pad a CUDA graph, and FlashAttention wants one row for each request.
    help: Use vLLM 0.23.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.21.0 to 0.23.0 v1/spec_decode/gemma4.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/43982"}

  - id: vllm-gemma4-assistant-kv-scales
    title: a Gemma 4 assistant reads the target's FP8 KV cache without its scales
    severity: warning
    symptom: silent
    since: "0.21.0"
    until: "0.34.0"
    traits: [has_draft]
    when:
      draft.architecture: *assistant
      option.cache_dtype: {matches: ^fp8}
      target_config.quantization_config.kv_cache_scheme: {is_set: true}
      any: [{until: "0.31.0"}, {option.model_runner: 1}]
    message: The assistant shares the cache but keeps scales of 1.0, where the checkpoint has calibrated ones. Acceptance falls.
    help: Use vLLM 0.31.0 or later, on Model Runner V2.
    evidence:
      - {grade: read, source: "vllm 0.31.0 v1/worker/gpu/spec_decode/gemma4/speculator.py _copy_target_kv_scales"}
