# The draft's own pool of KV-cache blocks: its windows, its reuse, and running out.
backend: trtllm
rules:
  - id: trtllm-draft-window-pattern
    title: "max_attention_window starts with {given.kv_cache_config.max_attention_window.0}, not with its largest size"
    severity: error
    symptom: crash
    until: 1.3.0rc7
    families: [eagle3]
    when:
      given.kv_cache_config.max_attention_window.0: {below: {fact: given.kv_cache_config.max_attention_window.1}}
      option.separate_draft_cache: true
      trained.num_hidden_layers: 1
    message: The draft's one layer gets the first size, and its cache manager then looks for a pool of the largest.
    where: kv_cache_config.max_attention_window
    seen: "map::at"
    help: Use 1.3.0rc7 or later.
    fixes: [{options: {kv_cache_config.max_attention_window: null}, costs: [every layer caches the whole context]}]
    log: ['(?:IndexError|what\(\)): +map::at']
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/11842"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-reused-prefix-not-in-draft
    title: a reused prefix is missing from the draft's KV cache
    severity: warning
    symptom: silent
    until: 1.3.0rc27
    families: [eagle3, mtp]
    when:
      given.kv_cache_config.use_kv_cache_manager_v2: true
      option.kv_cache_config.enable_block_reuse: true
      option.separate_draft_cache: true
      target.hybrid: false
    message: The V2 manager reuses the target's blocks but not the draft's, so the draft attends to pages that were never written. For a repeated prompt, acceptance fell from 19% to 3%.
    where: kv_cache_config.use_kv_cache_manager_v2
    seen: acceptance falls when a prompt or its prefix repeats
    help: Use 1.3.0rc27 or later, or turn enable_block_reuse off.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18280, pull/18093"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-reused-prefix-not-drafted-from
    title: "{draft.title} drafts without a reused prefix"
    severity: note
    symptom: silent
    families: [dflash, dspark]
    when:
      any: [{until: 1.4.0rc1}, {given.speculative_config.context_recompute_tail: 0}]
      option.kv_cache_config.enable_block_reuse: true
      draft.inside_target: false
      target.hybrid: false
    message: The draft's context comes from the tokens that the target computes, and block reuse skips those that are cached. The output stays right.
    where: kv_cache_config.enable_block_reuse
    seen: acceptance falls when a prompt or its prefix repeats
    help: Set context_recompute_tail, from 1.4.0rc1 on, or turn enable_block_reuse off.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/19745"}]

  - id: trtllm-draft-pool-not-admitted
    title: a full draft KV cache stops the server
    severity: note
    symptom: crash
    since: 1.3.0rc25
    families: [mtp, dflash, dspark]
    when:
      any:
        - {config.index_topk: {is_set: true}, option.separate_draft_cache: true, option.kv_cache_config.use_kv_cache_manager_v2: {differs_from: false}}
        - {trait.drafts_blocks: true, option.kv_cache_config.use_kv_cache_manager_v2: true, draft.inside_target: false}
    message: The V2 manager admits a request when the target's pool has room. With many long prompts the draft's pool can fill first, and every rank is then ended.
    seen: Draft KV cache context resize failed
    help: Try the longest prompts at full concurrency before you rely on it.
    log: ['Draft KV cache context resize failed']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/18660, pull/19006"}]

  - id: trtllm-pipelined-mtp-history
    title: pipelined MTP on sparse attention may crash with block reuse off
    severity: warning
    symptom: crash
    since: 1.3.0rc25
    families: [mtp]
    when:
      given.kv_cache_config.enable_block_reuse: false
      option.pipeline_parallel_size: {above: 1}
      option.kv_cache_config.use_kv_cache_manager_v2: {differs_from: false}
      config.index_topk: {is_set: true}
      draft.model_type: {differs_from: deepseek_v4}
    message: The V2 manager then records more tokens for a request than it has allocated.
    where: kv_cache_config.enable_block_reuse
    seen: History length cannot exceed capacity
    help: Leave block reuse on.
    log: ['History length cannot exceed capacity']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/18661"}]

  - id: trtllm-two-model-slots-full
    title: two-model mode can crash on a busy decode worker with the V2 cache manager
    severity: warning
    symptom: crash
    until: 1.3.0rc25
    traits: [has_draft]
    when: {given.kv_cache_config.use_kv_cache_manager_v2: true, option.cache_transceiver_config: {is_set: true}, option.one_model: false}
    message: When requests that wait for their KV cache hold every slot, the draft's manager goes on without one.
    where: kv_cache_config.use_kv_cache_manager_v2
    seen: "AttributeError: 'NoneType' object has no attribute 'stop_committing'"
    help: Use one-model mode, or 1.3.0rc25 or later.
    log: ["object has no attribute 'stop_committing'"]
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17347"}]

  - id: trtllm-sparse-mtp-host-cache
    title: MTP on sparse attention can crash once blocks are offloaded to the host
    severity: warning
    symptom: crash
    since: 1.3.0rc8
    until: 1.3.0rc13
    families: [mtp]
    when:
      <<: &offloaded {config.index_topk: {is_set: true}, given.kv_cache_config.host_cache_size: {above: 0}}
      option.separate_draft_cache: true
      trtllm.cuda_graphs: true
    message: Before a CUDA graph is replayed, the draft's indexer takes block ids for places in the pool. Offloading makes them differ.
    where: kv_cache_config.host_cache_size
    seen: an illegal memory access
    help: Use 1.3.0rc13 or later, or leave host_cache_size unset.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13124"}
      - {grade: inferred, source: "the span, from the dates of that change and of https://github.com/NVIDIA/TensorRT-LLM/pull/12010"}

  - id: trtllm-sparse-mtp-host-cache-hang
    title: MTP on DeepSeek-V3.2 can hang with a host cache in 1.3.0rc21
    severity: warning
    symptom: hang
    since: 1.3.0rc21
    until: 1.3.0rc22
    families: [mtp]
    when: {<<: *offloaded, draft.model_type: deepseek_v32, option.tensor_parallel_size: {above: 1}}
    message: NVIDIA lists this as a known issue on several GPUs, and names neither a cause nor a fixing release.
    where: kv_cache_config.host_cache_size
    help: Leave host_cache_size unset.
    evidence: [{grade: reported, source: "release notes of TensorRT-LLM 1.3.0rc21, known issues"}]

  - id: trtllm-draft-quota-misjudged
    title: the V2 cache manager may find no room for gpt-oss with EAGLE-3 in 1.3.0rc26
    severity: warning
    symptom: crash
    since: 1.3.0rc26
    until: 1.3.0rc27
    families: [eagle3]
    when:
      given.kv_cache_config.use_kv_cache_manager_v2: true
      given.kv_cache_config.max_attention_window: {is_set: true}
      target.text_model_type: gpt_oss
    message: With max_attention_window it overestimates the fixed part of the cache, so start-up can fail although enough memory is free.
    where: kv_cache_config.use_kv_cache_manager_v2
    help: Use 1.3.0rc27 or later, or lower max_batch_size.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18988; release notes of TensorRT-LLM 1.3.0rc26, known issues"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-hybrid-warm-up-leak
    title: start-up can hang on a hybrid target while the KV cache is sized
    severity: warning
    symptom: hang
    since: 1.3.0rc22
    until: 1.3.0rc24
    traits: [speculative]
    when: {target.hybrid: true, option.one_model: true, given.kv_cache_config.use_kv_cache_manager_v2: {differs_from: true}}
    message: Warm-up leaves out the blocks for draft tokens, overruns the small trial cache and does not free it. The trial requests are then never scheduled.
    seen: start-up never ends
    help: Use 1.3.0rc24 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17162"}
      - {grade: inferred, source: "the span, from the dates of that change and of https://github.com/NVIDIA/TensorRT-LLM/pull/16177"}
