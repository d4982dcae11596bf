# Recurrent layers that cannot verify drafts, and races on the number of accepted tokens.
backend: vllm
rules:
  - id: vllm-recurrent-target-refused
    title: "{target.architecture} is hybrid, and cannot speculate before 0.17.0"
    severity: error
    symptom: crash
    since: "0.10.2"
    until: "0.17.0"
    traits: [speculative]
    unless: [vllm-target-no-mtp]
    when: {target.hybrid: true, target.model_type: {differs_from: qwen3_next}}
    message: Its Mamba or linear-attention state cannot be rolled back after a rejected draft. This release does that for Qwen3-Next only.
    help: Use vLLM 0.17.0 or later.
    log: ['Mamba with speculative decoding is not supported yet']
    evidence: [{grade: read, source: "vllm 0.10.2 v1/worker/gpu_model_runner.py and 0.16.0 layers/mamba/abstract.py, get_kv_cache_spec"}]

  - id: vllm-recurrent-layer-no-rollback
    title: "the recurrent layers of {target.architecture} cannot verify drafts"
    severity: error
    since: "0.17.0"
    until: "0.35.0"
    traits: [speculative]
    when:
      any:
        - {target.text_model_type: [lfm2, lfm2_moe], until: "0.29.0"}
        - {target.text_model_type: kimi_linear, until: "0.27.0"}
        - {target.text_model_type: [jamba, mamba, falcon_mamba]}
    message: They take one token of each request in a step, and are not told how many draft tokens were accepted. Start-up does not refuse the pair.
    help: Use vLLM 0.29.0 or later for LFM2, and 0.27.0 or later for Kimi Linear. Serve a Mamba-1 model without speculation.
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.34.0 layers/mamba/short_conv.py, mamba_mixer.py and layers/kda.py, num_accepted_tokens"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/49112"}

  - id: vllm-accepted-count-of-other-request
    title: async scheduling can garble a hybrid target's answers under load
    severity: note
    symptom: silent
    since: "0.19.0"
    until: "0.24.0"
    families: &asynchronous [eagle, eagle3, mtp, dflash]
    when:
      target.hybrid: true
      given.async_scheduling: {differs_from: false}
      given.enable_prefix_caching: {differs_from: true}
      option.max_num_seqs: {above: 1}
      option.model_runner: 1
    message: When the batch is reordered, a request can get another's count of accepted tokens. Its recurrent state is then restored from the wrong draft position.
    seen: now and then an answer is garbled and ends early
    help: Use vLLM 0.24.0 or later, or add --no-async-scheduling.
    evidence:
      - {grade: read, source: "vllm 0.19.0 to 0.24.0 v1/worker/gpu_model_runner.py needs_cpu_accepted_counts"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/45100"}

  - id: vllm-mamba-state-copy-race
    title: prefix caching with async scheduling can garble or crash a hybrid target
    severity: warning
    symptom: crash
    since: "0.19.0"
    until: "0.34.0"
    families: *asynchronous
    when:
      target.hybrid: true
      any: [{given.enable_prefix_caching: true}, {since: "0.28.0", given.enable_prefix_caching: {differs_from: false}}]
      given.async_scheduling: {differs_from: false}
      not: {any: [{given.mamba_cache_mode: all}, {until: "0.28.0", given.mamba_cache_mode: [null, none], target.text_model_type: [nemotron_h, bamba, falcon_h1, granitemoehybrid, zamba2]}]}
      option.model_runner: 1
      option.max_num_seqs: {above: 1}
    message: The V1 model runner reorders the batch while the counts of accepted tokens are still being copied from the GPU, so a request can resume from another's count. Its text is garbled, or the server ends in an illegal memory access.
    help: Add --no-async-scheduling, or use Model Runner V2, the default from vLLM 0.29.0.
    fixes: [{options: {async_scheduling: false}, costs: [no async scheduling]}]
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.19.0 to 0.33.0 v1/worker/gpu_model_runner.py _prepare_inputs"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/51571"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51599"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/53919"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/50021"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/53726"}

  - id: vllm-qwen3-next-mtp-graph-batch
    title: Qwen3-Next's MTP can crash under load in vLLM 0.10.2
    severity: warning
    symptom: crash
    since: "0.10.2"
    until: "0.11.0"
    families: [mtp]
    when: {target.model_type: qwen3_next, given.enforce_eager: {differs_from: true}}
    message: Its CUDA graph buffers assume that every request has all its draft tokens, and some batches do not fit them.
    help: Use vLLM 0.11.0 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.10.2 and 0.11.0 v1/attention/backends/gdn_attn.py build"}
      - {grade: inferred, source: "that this change is what ends the reported crash"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/25368"}
