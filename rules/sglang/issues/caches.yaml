# KV pools that the draft shares with the target, and their page tables.
backend: sglang
rules:
  - id: sglang-draft-disables-chunked-prefix
    title: long prompts can crash an MLA target whose draft has no MLA
    severity: warning
    symptom: crash
    since: "0.5.4"
    until: "0.5.16"
    traits: [separate_draft]
    when:
      target.mla: true
      target.sparse_attention: false
      draft.mla: false
      option.attention_backend: fa3
      given.prefill_attention_backend: [null, fa3]
      any: [{trait.autoregressive: true}, {since: "0.5.15"}]  # until then DFlash had a copy of the options
      given.disable_chunked_prefix_cache: {differs_from: true}
    message: Loading the draft switches the chunked prefix cache off for the whole process, but the target still uses it. FlashAttention asserts once the requests of a prefill batch hold over 131,072 tokens (in 0.5.4, 8,192 cached ones).
    help: Add --disable-chunked-prefix-cache, or use SGLang 0.5.16 or later.
    fixes: [{options: {disable_chunked_prefix_cache: true}, costs: [slower prefill after long prefixes]}]
    log: ['assert not get_global_server_args\(\)\.disable_chunked_prefix_cache']
    evidence:
      - {grade: read, source: "sglang 0.5.4 to 0.5.16 srt/model_executor/model_runner.py model_specific_adjustment"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/22780"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/22682"}
      - {grade: reported, source: "sgl-project/sgl-cookbook Moonshotai/Kimi-K2.5.md, which benchmarks such a server on H200 with shorter prompts"}

  - id: sglang-tree-reads-wrong-window-pool
    title: a draft tree on fa3 reads the wrong slots of gpt-oss's sliding windows
    severity: warning
    symptom: crash
    since: "0.5.10"
    until: "0.5.12"
    traits: [autoregressive]
    when:
      target.text_model_type: gpt_oss
      option.speculative_eagle_topk: {above: 1}
      given.attention_backend: [null, fa3]
      gpu.sm: 90
      given.disable_hybrid_swa_memory: {differs_from: true}
    message: The tree's page table holds slots of the full pool, and indexes the smaller sliding-window pool with them. That ends in an illegal memory access.
    help: Use SGLang 0.5.12 or later, or add --disable-hybrid-swa-memory.
    fixes: [{options: {disable_hybrid_swa_memory: true}, costs: [sliding-window layers keep the whole context]}]
    evidence:
      - {grade: read, source: "sglang 0.5.10 to 0.5.12 srt/layers/attention/flashattention_backend.py _init_sliding_window_attn_spec_metadata"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/24617"}

  - id: sglang-paged-tree-writes-past-table
    title: "a draft tree on fa3 can crash with --page-size {option.page_size}"
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.13"
    traits: [autoregressive]
    when: {given.page_size: {is_set: true, above: 1}, option.speculative_eagle_topk: {above: 1}, option.attention_backend: fa3}
    message: Each draft step scatters the slots of all steps into a page table that is sized for its own, and can write out of bounds.
    help: Use SGLang 0.5.13 or later, or --page-size 1.
    fixes: [{options: {page_size: 1}}]
    log: ['in draft_decode_set_expand_metadata']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.13 srt/layers/attention/flashattention_backend.py draft_decode_set_expand_metadata"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/25077"}

  - id: sglang-standalone-hidden-sizes-merged
    title: a draft model with another hidden_size than its target crashes under load
    severity: warning
    symptom: crash
    until: "0.5.12"
    families: [draft-model]
    when: {trained.hidden_size: {differs_from: {fact: target.hidden_size}}}
    message: "Hidden states of both models are kept, and joined when batches merge. The draft's hidden_size is {trained.hidden_size}, and the target's {target.hidden_size}."
    help: Use SGLang 0.5.12 or later.
    log: ['self\.hidden_states = torch\.cat\(']
    evidence:
      - {grade: read, source: "sglang 0.5.2 to 0.5.12 srt/speculative/eagle_info.py EagleDraftInput.merge_batch"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/24215"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/12625"}

  - id: sglang-rocm-last-slot-miscompiled
    title: on AMD GPUs, a page size above 1 can end in a memory access fault
    severity: warning
    symptom: crash
    since: "0.5.4"
    until: "0.5.11"
    traits: [autoregressive]
    when: {gpu.nvidia: false, given.page_size: {is_set: true, above: 1}}
    message: Triton miscompiles the kernel that finds each request's last slot, and drafts are written out of range.
    help: Set --page-size 1, or use SGLang 0.5.11 or later.
    log: ['Memory access fault by GPU']
    evidence:
      - {grade: read, source: "sglang 0.5.11 srt/mem_cache/common.py get_last_loc"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/23596"}

  - id: sglang-triton-window-verified-wrongly
    title: Triton attention verifies drafts wrongly against a sliding window
    severity: warning
    symptom: silent
    since: "0.4.7"
    until: "0.5.1"
    traits: [autoregressive]
    when: {target.text_model_type: [gemma2, gemma3_text], option.attention_backend: triton}
    message: The tree mask is read from the start of the sequence rather than of the window, so long answers are wrong.
    help: Use SGLang 0.5.1 or later.
    evidence:
      - {grade: read, source: "sglang 0.4.7 to 0.5.1 srt/layers/attention/triton_backend.py window_kv_offsets"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/9279"}

  - id: sglang-trtllm-mha-draft-window-pool
    title: on trtllm_mha, gpt-oss's draft may be given the target's sliding-window slots
    severity: warning
    symptom: silent
    since: "0.5.9"
    until: "0.5.13"
    families: [eagle3]
    when:
      target.text_model_type: gpt_oss
      option.speculative_draft_attention_backend: trtllm_mha
      given.disable_hybrid_swa_memory: {differs_from: true}
      config.sliding_window: {is_set: true}
    message: The draft has a KV pool of its own, but its pages are translated as for the target's windows. Acceptance may fall.
    help: Add --disable-hybrid-swa-memory, or use SGLang 0.5.13 or later.
    fixes: [{options: {disable_hybrid_swa_memory: true}, costs: [a larger KV cache]}]
    evidence:
      - {grade: inferred, source: "sglang 0.5.9 to 0.5.13 srt/layers/attention/trtllm_mha_backend.py _swa_kv_pool"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/25103"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/27491"}

  - id: sglang-draft-declares-no-mtp-layers
    title: "a draft with `num_nextn_predict_layers: 0` gets a KV cache of no layers"
    severity: error
    symptom: crash
    since: "0.4.10"
    until: "0.5.13"
    traits: [separate_draft, has_attention]
    when: {config.num_nextn_predict_layers: 0}
    message: SGLang takes that number for the draft's depth. The first forward pass fails with an IndexError.
    help: Remove the key from the draft's config.json, or use SGLang 0.5.13 or later.
    log: ['self\.(kv|k)_buffer\[layer_id - self\.start_layer\]']
    evidence:
      - {grade: read, source: "sglang 0.4.10 to 0.5.13 srt/model_executor/model_runner.py model_has_mtp_layers"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/26726"}

  - id: sglang-block-draft-inherits-mtp-layers
    title: "the draft's KV cache is sized for {config.num_nextn_predict_layers} of its {trained.num_hidden_layers} layers"
    severity: error
    symptom: crash
    since: "0.5.16"
    until: "0.5.19"
    families: [dspark]
    when:
      config.num_nextn_predict_layers: {is_set: true, above: 0, below: {fact: trained.num_hidden_layers}}
      draft.inside_target: false
      draft.moe: false
    message: Its config carries the target's `num_nextn_predict_layers`, which SGLang takes for the draft's depth. Writing the next layer's cache fails.
    help: Remove the key from the draft's config.json, or use SGLang 0.5.19 or later.
    log: ['self\.(kv|k)_buffer\[layer_id - self\.start_layer\]']
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.19 srt/model_executor/model_runner_components/layer_setup.py; 0.5.19 srt/models/dspark.py num_stages"}

  - id: sglang-fa3-tree-ignores-window
    title: fa3 verifies a draft tree wrongly against a sliding window
    severity: warning
    symptom: silent
    until: "0.5.2"
    traits: [autoregressive]
    when:
      option.speculative_eagle_topk: {above: 1}
      target.sliding_window: true
      option.attention_backend: fa3
    message: The prefix and the tree are attended to apart, and the window does not move with the tree's depth.
    help: Set --speculative-eagle-topk 1, or use SGLang 0.5.2 or later.
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 0.5.2 srt/layers/attention/flashattention_backend.py swa_spec_metadata"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/9658"}
