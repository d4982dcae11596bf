# The draft's KV cache beside the target's.
backend: trtllm
rules:
  - id: trtllm-hybrid-target-draft-cache
    title: "EAGLE-3 cannot start on a hybrid target in {release}"
    severity: error
    symptom: crash
    since: 1.3.0rc24
    until: 1.3.0rc28
    families: [eagle3]
    when: {option.separate_draft_cache: true, target.hybrid: true}
    message: "{target.architecture} has Mamba or linear-attention layers, so the hybrid cache manager is chosen for the draft too, and refuses its config."
    seen: "ValueError: LlamaConfig is not a supported hybrid Mamba config"
    help: Use 1.3.0rc28 or later, or the target's MTP layer.
    log: ['is not a supported hybrid Mamba config']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/18449, pull/19018"}]

  - id: trtllm-cache-budget-taken-twice
    title: target and draft each take the whole KV-cache memory budget
    severity: warning
    symptom: crash
    until: 1.3.0rc13
    traits: [has_draft]
    when:
      any:
        - {until: 1.3.0rc8, given.kv_cache_config.use_kv_cache_manager_v2: true}
        - {given.kv_cache_config.max_attention_window.1: {is_set: true}}
      option.separate_draft_cache: true
    message: With use_kv_cache_manager_v2, or with several sizes in max_attention_window, the budget is not split between the two cache managers. Up to twice the memory is allocated.
    seen: CUDA out of memory
    help: Use 1.3.0rc13 or later, or halve free_gpu_memory_fraction.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12188, pull/12855"}]

  - id: trtllm-host-cache-taken-twice
    title: host_cache_size is pinned twice, once for the draft
    severity: warning
    symptom: crash
    until: 1.3.0rc25
    traits: [has_draft]
    when:
      given.kv_cache_config.host_cache_size: {above: 0}
      option.separate_draft_cache: true
      any: [{until: 1.3.0rc19}, {option.kv_cache_config.use_kv_cache_manager_v2: true}]
    message: The draft's cache manager takes the full size as well. A host with less than twice that much memory kills the process.
    where: kv_cache_config.host_cache_size
    help: Use 1.3.0rc25 or later, or halve host_cache_size.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/12756, pull/13130, pull/14373, issues/17585, pull/17850"}]

  - id: trtllm-kv-connector
    title: a KV connector does not work with speculation
    severity: error
    symptom: crash
    since: 1.4.0rc4
    traits: [speculative]
    when: {given.kv_connector_config: {is_set: true}, option.kv_cache_config.use_kv_cache_manager_v2: true}
    message: Rejected draft tokens free pages that the connector would go on addressing.
    where: kv_connector_config
    help: Serve this model without the connector.
    evidence: [&connector {grade: read, source: "arusli-nv/TensorRT-LLM@0e2f47018b04:tensorrt_llm/_torch/pyexecutor/py_executor_creator.py"}]

  - id: trtllm-kv-connector-suspected
    title: a KV connector may not work with speculation
    severity: warning
    traits: [speculative]
    unless: [trtllm-kv-connector]
    when: {given.kv_connector_config: {is_set: true}}
    message: Rejected draft tokens free pages that a connector may go on addressing, which can hang the server or corrupt what it stores.
    where: kv_connector_config
    seen: hangs in get_finished after a rejected draft
    help: Compare the output with that of a server without the connector.
    evidence: [*connector, {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/16448"}]

  - id: trtllm-fp8-cache-reuse
    title: EAGLE-3 may go wrong with an FP8 KV cache and block reuse or chunked prefill
    severity: warning
    symptom: silent
    until: 1.2.0rc3
    families: [eagle3]
    when:
      any: [{option.kv_cache_config.dtype: fp8}, {target.kv_cache_quant: fp8}]
      not: {option.kv_cache_config.enable_block_reuse: false, option.enable_chunked_prefill: false}
    message: Both read cached blocks back, and this release mixes up the target's FP8 with the draft's 16 bits.
    help: Turn both off, or use 1.2.0 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/8910, pull/5146"}]

  - id: trtllm-flash-mla-draft-cache
    title: MTP on an MLA model may crash on SM 90 with the V2 KV-cache manager
    severity: warning
    symptom: crash
    until: 1.3.0rc19
    families: [mtp]
    when:
      given.kv_cache_config.use_kv_cache_manager_v2: true
      gpu.sm: 90
      option.separate_draft_cache: true
      option.attn_backend: TRTLLM
      target.kv_lora_rank: 512
      target.qk_rope_head_dim: 64
    message: FlashMLA's block table is not rebuilt when drafting switches to the draft's KV cache, so it can address blocks of the wrong pool.
    where: kv_cache_config.use_kv_cache_manager_v2
    seen: "CUDA error: an illegal memory access was encountered"
    help: Use 1.3.0rc19 or later, or turn use_kv_cache_manager_v2 off.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15251"}
      - {grade: read, source: "tensorrt_llm/_torch/model_config.py ModelConfig.enable_flash_mla"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}
