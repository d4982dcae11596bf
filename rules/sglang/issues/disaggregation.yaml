# Prefill and decode on separate servers.
backend: sglang
rules:
  - id: sglang-block-draft-disaggregated
    title: DFlash and DSpark crash a disaggregated decode server
    severity: error
    symptom: crash
    since: "0.5.11"
    until: "0.5.20"
    traits: [drafts_blocks]
    when: {given.disaggregation_mode: decode, any: [{draft.family: dflash}, {until: "0.5.17"}]}
    message: A request that arrives from the prefill server gets its first draft input only for EAGLE and MTP.
    help: Use SGLang 0.5.20 or later (0.5.17 for DSpark), or serve without disaggregation.
    log: ["'NoneType' object has no attribute 'prepare_for_decode'"]
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.20 srt/speculative/spec_info.py build_disagg_draft_input"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/36140"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/31513"}

  - id: sglang-method-disaggregated-unwired
    title: "{draft.title} may crash a disaggregated decode server"
    severity: warning
    symptom: crash
    families: [draft-model, ngram]
    when: {given.disaggregation_mode: decode, any: [{draft.family: draft-model}, {since: "0.5.14", until: "1.0.1"}]}
    message: No draft input is built for a request that arrives from the prefill server, so a crash on the first one is inferred.
    help: Serve without disaggregation, or use EAGLE-3 or MTP. N-gram has a path from 1.0.1.
    evidence: [{grade: inferred, source: "sglang srt/speculative/spec_info.py build_disagg_draft_input"}]

  - id: sglang-eagle3-disaggregated-states
    title: EAGLE-3 crashes a disaggregated prefill server
    severity: error
    symptom: crash
    since: "0.4.8"
    until: "0.5.3"
    families: [eagle3]
    when: {given.disaggregation_mode: prefill}
    message: >-
      The server copies the target's aux hidden states, three layers wide, into a buffer for the draft's one.
    help: Use SGLang 0.5.3 or later.
    evidence:
      - {grade: read, source: "sglang 0.4.8 to 0.5.3 srt/disaggregation/prefill.py hidden_states_tensor"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/10059"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/9976"}

  - id: sglang-disaggregated-draft-width
    title: "disaggregation needs the draft's hidden_size {trained.hidden_size} to be the target's {target.hidden_size}"
    severity: error
    symptom: crash
    since: "0.5.3"
    until: "0.5.6"
    families: [eagle, eagle3]
    when: {given.disaggregation_mode: [prefill, decode], trained.hidden_size: {differs_from: {fact: target.hidden_size}}}
    message: The draft's hidden states are handed over in a buffer that is sized by the target's hidden_size.
    help: Use SGLang 0.5.6 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.3 to 0.5.6 srt/managers/scheduler.py MetadataBuffers"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/13590"}

  - id: sglang-hybrid-scratch-state-transferred
    title: disaggregation can crash on a hybrid target's Mamba states for draft tokens
    severity: warning
    symptom: crash
    since: "0.5.4"
    until: "0.5.8"
    traits: [speculative]
    when: {option.disaggregated: true, target.hybrid: true}
    message: The states kept for draft tokens are registered for transfer as if they had a slot for every request.
    help: Use SGLang 0.5.8 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.4 to 0.5.8 srt/mem_cache/memory_pool.py MambaPool.get_contiguous_buf_infos"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/16708"}

  - id: sglang-draft-on-decode-worker-only
    title: answers are wrong unless the prefill worker has the draft too
    severity: note
    symptom: silent
    since: "0.5.2"
    until: "0.5.8"
    traits: [has_draft]
    when: {given.disaggregation_mode: decode, target.mla: false}
    message: The prefill worker finds the value cache by halving the decode worker's list of layers, which includes the draft's.
    help: Give the prefill worker the same speculation options, or use SGLang 0.5.8 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.2 to 0.5.8 srt/disaggregation/common/conn.py get_mha_kv_ptrs_with_pp"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/17212"}

  - id: sglang-mooncake-draft-item-length
    title: Mooncake copies the draft's KV cache with the MLA target's page size
    severity: warning
    symptom: silent
    since: "0.5.4"
    until: "0.5.6"
    families: [eagle3]
    when:
      option.disaggregated: true
      target.mla: true
      draft.mla: false
      given.disaggregation_transfer_backend: [null, mooncake]
    message: Every layer is sent with the first layer's length, so the draft's pages arrive in the wrong places or the transfer fails.
    help: Use SGLang 0.5.6 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.4 to 0.5.6 srt/disaggregation/mooncake/conn.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/13555"}

  - id: sglang-draft-state-not-transferred
    title: the MTP layer's KV cache does not all reach the decode worker, so acceptance falls
    severity: warning
    symptom: silent
    since: "0.5.4"
    until: "0.5.16"
    families: [mtp]
    when:
      given.disaggregation_mode: decode
      any: [{until: "0.5.11", target.text_model_type: [deepseek_v32, glm_moe_dsa]}, {target.model_type: deepseek_v4}]
    message: The layer's sparse index, or in DeepSeek-V4 its sliding window, is left out of the transfer. Answers stay right, and fewer draft tokens are accepted.
    help: Use SGLang 0.5.11 or later; for DeepSeek-V4, 0.5.16 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.4 to 0.5.16 srt/disaggregation/decode.py; srt/disaggregation/utils.py setup_state_kv_args"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/23539"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/30461"}

  - id: sglang-grammar-on-decode-worker
    title: structured output can hang a decode worker under the overlap scheduler
    severity: note
    symptom: hang
    since: "0.5.11"
    until: "0.5.14"
    traits: [autoregressive]
    when:
      given.disaggregation_mode: decode
      option.attention_dp: true
      given.disable_overlap_schedule: {differs_from: true}
    message: Other servers pause overlap for a batch with a grammar. The decode worker does not, and its data-parallel ranks fall out of step.
    help: Add --disable-overlap-schedule for such requests, or use SGLang 0.5.14 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.14 srt/disaggregation/decode.py event_loop_overlap_disagg_decode"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/28039"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/24082"}

  - id: sglang-context-parallel-draft-geometry
    title: a decode worker with --dcp-size cannot receive a draft's KV cache
    severity: warning
    symptom: hang
    since: "0.5.17"
    until: "0.5.20"
    traits: [separate_draft]
    when:
      given.dcp_size: {is_set: true, above: 1}
      given.disaggregation_mode: decode
      target.mla: true
      draft.mla: false
    message: From a prefill worker without context parallelism, the cache is laid out anew on the assumption that all layers have the target's page size. Requests hang until they time out.
    help: Use SGLang 0.5.20 or later.
    log: ['PD DCP source/destination KV geometry differs']
    evidence:
      - {grade: read, source: "sglang 0.5.17 to 0.5.20 srt/disaggregation/common/conn.py prepare_dcp_token_item_lens"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32541"}
