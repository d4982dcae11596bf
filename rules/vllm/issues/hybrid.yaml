# Targets with Mamba or linear-attention layers, whose state must be rolled back when drafts are rejected.
backend: vllm
rules:
  - id: vllm-mamba-all-mode-no-draft-slots
    title: speculation crashes with prefix caching in Mamba cache mode `all`
    severity: error
    symptom: crash
    since: "0.17.0"
    until: "0.22.0"
    traits: [speculative]
    when:
      target.text_model_type: &mamba2 [nemotron_h, bamba, falcon_h1, granitemoehybrid, zamba2]
      given.enable_prefix_caching: true
      any:
        - {given.mamba_cache_mode: all}
        - {until: "0.20.0", given.mamba_cache_mode: &unchosen [null, none]}
    message: The state buffers are sized without the draft's slots, and CUDA graph capture fails. Before 0.20.0 prefix caching picks this mode for {target.architecture}.
    help: Turn prefix caching off, or use vLLM 0.22.0 or later.
    fixes: [{options: {enable_prefix_caching: false, mamba_cache_mode: null}, costs: [no prefix caching]}]
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.22.0 v1/attention/backends/mamba_attn.py; models/config.py MambaModelConfig"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/39809"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/41233"}

  - id: vllm-mamba-all-mode-v2-runner
    title: Model Runner V2 cannot speculate in Mamba cache mode `all`
    severity: error
    symptom: crash
    since: "0.22.0"
    until: "0.30.0"
    traits: [speculative]
    when:
      target.text_model_type: *mamba2
      option.model_runner: 2
      any:
        - {given.mamba_cache_mode: all, given.enable_prefix_caching: true}
        - {given.mamba_cache_mode: all, since: "0.28.0", given.enable_prefix_caching: {differs_from: false}}
        - {until: "0.28.0", given.mamba_cache_mode: *unchosen, given.enable_prefix_caching: true}
    message: The mode needs each request's last scheduled block, which only the V1 runner passes on. Before 0.28.0 prefix caching picks this mode for {target.architecture}.
    help: Set --mamba-cache-mode align.
    fixes: &align [{options: {mamba_cache_mode: align}, costs: [the Mamba state is cached at fewer positions]}]
    log: &previous-block ['assert block_idx_last_scheduled_token_prev_step_d is not None']
    evidence:
      - {grade: read, source: "vllm 0.22.0 to 0.30.0 v1/worker/gpu/model_states/mamba_hybrid.py; config/vllm.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/52317"}

  - id: vllm-mamba-all-mode-cached-prompt
    title: a cached prompt can crash speculation in Mamba cache mode `all`
    severity: warning
    symptom: crash
    since: "0.22.0"
    until: "0.25.0"
    traits: [speculative]
    when:
      target.text_model_type: *mamba2
      option.model_runner: 1
      given.enable_prefix_caching: true
      given.mamba_cache_mode: [null, none, all]
    message: In Mamba cache mode `all`, a prompt with one uncached token is run as a decode step. If no other request has drafts in that step, an index that the layer needs is missing.
    help: Set --mamba-cache-mode align, or use vLLM 0.25.0 or later.
    fixes: *align
    log: *previous-block
    evidence:
      - {grade: read, source: "vllm 0.22.0 to 0.25.0 v1/worker/gpu_model_runner.py _build_attention_metadata"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46424"}

  - id: vllm-hybrid-prefix-cache-poisoned
    title: prefix caching with a draft can corrupt a hybrid target's answers
    severity: warning
    symptom: silent
    since: "0.17.0"
    until: "0.27.0"
    traits: [reads_hidden_states, has_attention]
    when:
      target.hybrid: true
      given.enable_prefix_caching: true
      any: [{given.mamba_cache_mode: align}, {target.text_model_type: {none_of: *mamba2}}]
    message: With a draft, a prefill chunk may end between two blocks and its state is cached as if it ended on one. Later requests with that prefix give wrong or empty answers.
    help: Use vLLM 0.27.0 or later, or turn prefix caching off.
    fixes: [{options: {enable_prefix_caching: false, mamba_cache_mode: null}, costs: [no prefix caching]}]
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.27.0 v1/core/sched/scheduler.py _mamba_block_aligned_split"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/43559"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/43650"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51113"}

  - id: vllm-lookup-stale-recurrent-state
    title: n-gram and suffix drafts corrupt a Gated DeltaNet target's output
    severity: error
    symptom: silent
    since: "0.10.2"
    until: "0.34.0"
    families: [ngram, suffix]
    when:
      target.text_model_type: [qwen3_next, qwen3_5_text, qwen3_5_moe_text]
      option.model_runner: 1
    message: A step without drafts reads the recurrent state from before the last accepted drafts. Lookup methods have such steps all the time, so the text drifts and loops.
    help: Use the model's MTP layer, or a release that runs this method on Model Runner V2 (0.32.0 for n-gram, 0.34.0 for suffix).
    evidence:
      - {grade: read, source: "vllm 0.10.2 to 0.33.0 v1/attention/backends/gdn_attn.py; 0.32.0 v1/worker/gpu/model_states/mamba_hybrid.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/39273"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/52942"}

  - id: vllm-hybrid-draft-page-larger
    title: the draft's KV pages are larger than a hybrid target's
    severity: warning
    symptom: crash
    until: "0.26.0"
    families: [eagle3, peagle, dflash, draft-model]
    when: {target.hybrid: true, draft_kv_is_wider: true}
    message: The recurrent state is padded to the target's attention page, and cannot be grown to the draft's. Start-up fails when the pages are made equal.
    help: Use vLLM 0.26.0 or later.
    log: ['assert new_spec\.page_size_bytes == max_page_size']
    evidence:
      - {grade: read, source: "vllm 0.26.0 v1/core/kv_cache_utils.py unify_kv_cache_spec_page_size"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/43626"}

  - id: vllm-hybrid-windowed-draft-prefix-caching
    title: prefix caching can fail with a hybrid target and a sliding-window draft
    severity: warning
    symptom: crash
    since: "0.26.0"
    until: "0.30.0"
    families: [dflash]
    when:
      target.hybrid: true
      config.layer_types: {is_set: true, contains_any: [sliding_attention]}
      not: {config.layer_types: {contains_any: [full_attention]}}
      any: [{given.enable_prefix_caching: true}, {since: "0.28.0", given.enable_prefix_caching: {differs_from: false}}]
    message: The draft's sliding-window cache cannot take the partial block hits that the target's caches find. The first request may crash, or nothing is ever reused.
    help: Use vLLM 0.30.0 or later, or turn prefix caching off.
    fixes: [{options: {enable_prefix_caching: false, mamba_cache_mode: null}, costs: [no prefix caching]}]
    evidence:
      - {grade: read, source: "vllm 0.26.0 to 0.30.0 v1/core/single_type_kv_cache_manager.py SlidingWindowManager"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/50457"}
