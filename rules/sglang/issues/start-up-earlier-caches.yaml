# Guards on caches and memory pools that later releases dropped.
backend: sglang
serving:
  options:
    linear_replayssm_cache_len: {type: count, default: [{value: 16, until: "0.5.17"}]}
    verifications_in_ring: {forced: [{value: 2}]}
rules:
  - id: sglang-unified-memory-backend
    title: "unified memory cannot verify {draft.title} on these attention backends"
    severity: error
    symptom: crash
    since: "0.5.18"
    until: "1.0.1"
    families: [eagle, eagle3, mtp, dflash, dspark]
    unless: [sglang-unified-memory-method, sglang-unified-memory-conflict]
    when:
      given.enable_unified_memory: true
      any:
        - until: "0.5.22"
          any:
            - {option.prefill_attention_backend: &first {none_of: [triton, trtllm_mla, cutedsl_mla, tokenspeed_mla]}}
            - {option.decode_attention_backend: *first}
        - since: "0.5.22"
          draft.family: dspark
          any:
            - {option.prefill_attention_backend: &any {none_of: [triton, trtllm_mla, cutedsl_mla, tokenspeed_mla, flashmla, flashinfer, fa3, fa4]}}
            - {option.decode_attention_backend: *any}
            - {until: "0.5.23", option.uses_fa4: true}
        - since: "0.5.22"
          draft.family: {differs_from: dspark}
          any: [{draft.family: dflash}, {target.mla: false}, {given.speculative_draft_attention_backend: null}]
          not:
            option.prefill_attention_backend: &mha [triton, flashinfer, fa3, trtllm_mha]
            option.decode_attention_backend: *mha
            any: [{since: "0.5.23"}, {option.uses_trtllm_mha: false}]
        - since: "0.5.22"
          draft.family: [eagle, eagle3, mtp]
          any:
            - {given.speculative_draft_attention_backend: {none_of: [null, triton, flashinfer, fa3, trtllm_mha]}}
            - {until: "0.5.23", given.speculative_draft_attention_backend: trtllm_mha}
            - {option.prefill_attention_backend: &mla {none_of: [triton, trtllm_mla, cutedsl_mla, tokenspeed_mla, flashmla, flashinfer, fa3, trtllm_mha]}}
            - {option.decode_attention_backend: *mla}
        - {since: "0.5.22", draft.family: [dflash, dspark], given.dcp_size: {above: 1}, option.attention_backend: flashinfer}
    message: "Only some backends find a draft's tokens in the unified pool. This launch has {option.prefill_attention_backend} for prefill and {option.decode_attention_backend} for decode."
    help: Remove --enable-unified-memory, or use triton for target and draft.
    fixes: [{options: {enable_unified_memory: null}, costs: [each kind of cache has a pool of fixed size]}]
    evidence: [{grade: read, source: sglang 0.5.18 to 0.5.23 handle_unified_memory_pool}]

  - id: sglang-gdn-replayssm
    title: --enable-gdn-replayssm-spec needs a chain of at most half its ring
    severity: error
    symptom: crash
    since: "0.5.16"
    until: "0.5.17"
    traits: [speculative]
    when:
      given.enable_gdn_replayssm_spec: true
      any:
        - {given.speculative_eagle_topk: {above: 1}}
        - {option.linear_replayssm_cache_len: {below: {fact: option.speculative_num_draft_tokens, times: option.verifications_in_ring}}}
    message: "Its kernel replays tokens in order, from a ring of {option.linear_replayssm_cache_len} that must hold twice the draft tokens."
    help: Draft a chain, and raise --linear-replayssm-cache-len.
    fixes: [{options: {enable_gdn_replayssm_spec: null}, costs: [a linear-attention state is kept for each draft token]}]
    evidence: [{grade: read, source: 'sglang 0.5.16 srt/server_args.py _handle_linear_attn_backend, _validate_gdn_replayssm_spec_ring'}]

  - id: sglang-hicache-inkling-mtp
    title: "Inkling's MTP state cannot be kept on the host before SGLang 0.5.22"
    severity: error
    symptom: crash
    since: "0.5.18"
    until: "0.5.22"
    families: [mtp]
    when:
      target.architecture: InklingForConditionalGeneration
      any:
        - {given.enable_hierarchical_cache: true}
        - {given.enable_unified_cache_external_linker: true}
        - {given.disaggregation_decode_retraction_backup: host_pool}
    message: The hierarchical cache and the host pool copy a draft's KV cache, which is not all of this draft's state.
    help: Use SGLang 0.5.22 or later.
    evidence: [{grade: read, source: sglang 0.5.18 to 0.5.21 srt/speculative/base_spec_worker.py _build_hicache_draft_plan}]

  - id: sglang-kimi-symmetric-memory-dropped
    title: "--enable-symm-mem is ignored for {target.architecture} with CUDA graphs"
    severity: warning
    since: "0.5.17"
    until: "0.5.19"
    when:
      given.enable_symm_mem: true
      target.architecture: [KimiLinearForCausalLM, KimiK3ForConditionalGeneration]
      given.disable_cuda_graph: null
    message: The symmetric pool's buffers do not last as long as a captured graph, so SGLang turns it off.
    help: Remove the flag.
    evidence: [{grade: read, source: sglang 0.5.17 to 0.5.18 srt/arg_groups/kimi_k3_hook.py disable_kimi_k3_symm_mem}]

guard_links:
  - rule: sglang-unified-memory-backend
    guards:
      [enable-unified-memory-eagle-eagle3-3bed, enable-unified-memory-eagle-eagle3-ea22, enable-unified-memory-requires-spec-9a95,
       enable-unified-memory-dspark-1a05, enable-unified-memory-dspark-f0d0]
  - {rule: sglang-gdn-replayssm, guards: [enable-gdn-replayssm-spec-requires-7463, linear-replayssm-cache-len-must-be-2-4f0e]}
  - {rule: sglang-hicache-inkling-mtp, guards: [hicache-does-not-support-inkling-mtp-1c87]}
  - {rule: sglang-kimi-symmetric-memory-dropped, guards: [kimi-hybrid-model-ignoring-enable-8b3c]}
