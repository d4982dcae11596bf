# How drafts are accepted, and what the draft-free methods match.
backend: trtllm
rules:
  - id: trtllm-greedy-only
    title: temperature and top-p are ignored
    severity: note
    until: 1.3.0rc19
    traits: [speculative]
    when: {option.one_model: true, option.speculative_config.allow_advanced_sampling: {differs_from: true}}
    message: "One-model {draft.title} decodes greedily in {release}, whatever a request asks for."
    help: "From 1.2.0rc6, set speculative_config.allow_advanced_sampling: true."
    evidence:
      - {grade: read, source: "tensorrt_llm/_torch/pyexecutor/py_executor_creator.py, January 2026"}
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/9885, pull/14745"}

  - id: trtllm-sampling-replaced
    title: a request's temperature, top-k and top-p are replaced
    severity: note
    symptom: silent
    since: 1.3.0rc19
    until: 1.3.0rc24
    traits: [speculative]
    when: &graphed {option.one_model: true, trtllm.cuda_graphs: true}
    message: The values that CUDA graphs are captured with stay in force, so sampling uses temperature 0.7, top-k 50 and top-p 0.9.
    help: "Use 1.3.0rc25 or later, or set cuda_graph_config: null."
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17033"}
      - {grade: inferred, source: "the span, from the dates of that change and of https://github.com/NVIDIA/TensorRT-LLM/pull/14745"}

  - id: trtllm-sampling-captured-greedy
    title: temperature and top-p are ignored inside CUDA graphs in 1.3.0rc24
    severity: note
    symptom: silent
    since: 1.3.0rc24
    until: 1.3.0rc25
    traits: [speculative]
    when: *graphed
    message: The graph for sampling is captured with the greedy path. On GPQA, one model scored 79% instead of 85%.
    help: "Use 1.3.0rc25 or later, or set cuda_graph_config: null."
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17671, pull/17692"}
      - {grade: inferred, source: "the span, from the dates of the change and of the faulty build"}

  - id: trtllm-forced-acceptance
    title: draft tokens are accepted without being verified
    severity: warning
    symptom: silent
    traits: [speculative]
    when:
      any:
        - {given.env.TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS: {matches: '[1-9]'}}
        - {given.env_overrides.TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS: {is_set: true, none_of: [0, "0", ""]}}
    message: TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS fixes the acceptance length for benchmarks, so the text is not the target's.
    where: TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS
    seen: starts, and answers with wrong text
    help: Unset it wherever the answers matter.
    evidence: [{grade: read, source: "tensorrt_llm/_torch/speculative/interface.py get_force_num_accepted_tokens"}]

  - id: trtllm-cpp-sampler
    title: "TRTLLMSampler does not work with {draft.title}"
    severity: error
    symptom: crash
    since: 1.2.0
    families: [eagle3, mtp]
    when: {given.sampler_type: TRTLLMSampler}
    message: The engine refuses the pair once the target is loaded.
    where: sampler_type
    help: Remove sampler_type.
    fixes: [{options: {sampler_type: null}}]
    log: ['trtllm_sampler and \w+ enabled together is not supported']
    evidence: [{grade: read, source: "tensorrt_llm/_torch/pyexecutor/_util.py validate_feature_combination, 1.2"}]

  - id: trtllm-rejection-sampling-refused
    title: "use_rejection_sampling excludes {option.rules_out_rejection_sampling}"
    severity: error
    symptom: crash
    since: 1.3.0rc22
    traits: [speculative]
    when: {given.speculative_config.use_rejection_sampling: true, option.rules_out_rejection_sampling: {is_set: true}}
    message: "With {draft.title}, {release} refuses the pair when it reads the options."
    where: speculative_config.use_rejection_sampling
    help: Remove use_rejection_sampling.
    fixes: [{options: {speculative_config.use_rejection_sampling: null}, costs: [sampled requests accept only exact matches]}]
    evidence:
      - &arguments {grade: read, source: "tensorrt_llm/llmapi/llm_args.py TorchLlmArgs.validate_speculative_config, 1.3.0"}
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15775, pull/16544"}

  - id: trtllm-relaxed-acceptance-slots
    title: "relaxed acceptance and use_sa_spec crash MTP at max_batch_size {option.max_batch_size}"
    severity: error
    symptom: crash
    since: 1.3.0rc7
    until: 1.3.0rc8
    families: [mtp]
    when:
      any: [{given.speculative_config.use_relaxed_acceptance_for_thinking: true}, {given.speculative_config.use_sa_spec: true}]
      option.max_batch_size: {above: 1}
    message: use_relaxed_acceptance_for_thinking and use_sa_spec each keep a slot for every request, and this release allocates too few.
    seen: "ValueError: No free slots"
    help: Use 1.3.0rc8 or later.
    fixes: [{options: {speculative_config.use_relaxed_acceptance_for_thinking: null, speculative_config.use_sa_spec: null}, costs: [fewer draft tokens are accepted]}]
    log: ['ValueError: No free slots']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12063"}]

  - id: trtllm-match-size
    title: "max_matching_ngram_size cannot be {given.speculative_config.max_matching_ngram_size}"
    severity: error
    symptom: crash
    families: [ngram, suffix]
    when:
      any:
        - {given.speculative_config.max_matching_ngram_size: 0}
        - {draft.family: ngram, given.speculative_config.max_matching_ngram_size: {below: 0}}
        - given.speculative_config.enable_global_pool: true
          any: [{given.speculative_config.max_matching_ngram_size: {above: 64}}, {given.speculative_config.max_matching_ngram_size: {below: -1}}]
    message: It must be above 0. SA also takes -1 for the longest match, and at most 64 with a global pool.
    where: speculative_config.max_matching_ngram_size
    help: Give a small number, such as 3.
    fixes: [{options: {speculative_config.max_matching_ngram_size: 3}}]
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py NGramDecodingConfig and SADecodingConfig"}]

  - id: trtllm-suffix-pool
    title: "global_pool_size {given.speculative_config.global_pool_size} needs enable_global_pool and a batch that fits"
    severity: error
    symptom: crash
    since: 1.3.0rc11
    families: [suffix]
    when:
      given.speculative_config.global_pool_size: {is_set: true}
      any:
        - {given.speculative_config.enable_global_pool: {differs_from: true}}
        - {given.speculative_config.global_pool_size: {below: {fact: option.max_batch_size}}}
    message: "The pool must be switched on, and hold max_batch_size requests, here {option.max_batch_size}."
    where: speculative_config.global_pool_size
    help: Remove global_pool_size; the engine then sizes the pool.
    fixes: [{options: {speculative_config.global_pool_size: null}}]
    evidence: [*arguments]

  - id: trtllm-suffix-needs-eagle3
    title: "sa_config is a key of decoding_type Eagle3, not of Eagle"
    severity: error
    symptom: crash
    since: 1.3.0rc27
    families: [eagle3]
    when: {given.speculative_config.sa_config: {is_set: true}, given.speculative_config.decoding_type: Eagle}
    message: The older name stands for EAGLE-3, but its class lacks this key.
    where: speculative_config.decoding_type
    help: "Write decoding_type: Eagle3."
    fixes: [{options: {speculative_config.decoding_type: Eagle3}}]
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py Eagle3DecodingConfig"}]
