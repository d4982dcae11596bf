# Options that clash with speculation, with each other or with the GPU.
backend: vllm
rules:
  - id: vllm-path-overrides-method
    title: the model's path overrides the method
    severity: error
    symptom: crash
    until: "0.34.0"
    families: [mtp, medusa, draft-model]
    when:
      any:
        - {launch_path: {matches: '(?i)eagle-|eagle3'}}
        - {since: "0.20.0", launch_path: {matches: '(?i)dflash'}}
        - {since: "0.25.0", launch_path: {matches: '(?i)dspark'}}
    message: "vLLM {release} searches the whole of {launch_path} for a method's name, and takes what it finds over the method given."
    help: Serve it from a path without `eagle-`, `eagle3`, `dflash` and `dspark` in it.
    log: ["Model architectures \\['Eagle\\w*MTP"]
    evidence: &guessing [{grade: ran, source: "vllm 0.20.2; config/speculative.py SpeculativeConfig.__post_init__"}]

  - id: vllm-path-may-override-method
    title: served from this path, the method would be overridden
    severity: warning
    symptom: crash
    until: "0.34.0"
    families: [mtp, medusa, draft-model]
    when: {launch_path: {is_set: false}, draft.location: {matches: '(?i)eagle-|eagle3|dflash|dspark'}}
    message: "vLLM {release} searches the whole of {draft.location} for a method's name, and takes what it finds over the method given."
    help: Serve it from a path without `eagle-`, `eagle3`, `dflash` and `dspark` in it.
    evidence: *guessing

  - id: vllm-draft-tensor-parallel
    title: the draft's tensor parallel size is not one that vLLM takes
    severity: error
    symptom: crash
    traits: [has_draft]
    when:
      given.speculative_config.draft_tensor_parallel_size: {is_set: true, differs_from: {fact: option.tensor_parallel_size}}
      any: [{given.speculative_config.draft_tensor_parallel_size: {above: 1}}, {draft.family: draft-model, until: "0.34.0"}]
    message: "It must be the target's, {option.tensor_parallel_size}, or, except for a draft model, 1."
    found: "{given.speculative_config.draft_tensor_parallel_size}"
    needed: "{option.tensor_parallel_size}"
    help: Leave draft_tensor_parallel_size out.
    fixes: [{options: {speculative_config.draft_tensor_parallel_size: null}}]
    log: ['speculative_draft_tensor_parallel_size.*cannot be other value', "'draft_tensor_parallel_size' and 'tensor_parallel_size' must be the same"]
    evidence: [{grade: read, source: "vllm config/speculative.py _verify_and_get_draft_tp; v1/spec_decode/draft_model.py"}]

  - id: vllm-speculative-tensor-parallel-key
    title: "`tensor_parallel_size` is refused inside speculative_config"
    severity: error
    symptom: crash
    since: "0.15.0"
    when: {given.speculative_config.tensor_parallel_size: {is_set: true}}
    message: The key exists only to be refused; the draft's size is `draft_tensor_parallel_size`.
    help: Remove the key.
    fixes: [{options: {speculative_config.tensor_parallel_size: null}}]
    log: ["'tensor_parallel_size' is not a valid argument in the speculative_config"]
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.36.0 config/speculative.py _verify_args"}]

  - id: vllm-pipeline-parallel
    title: the draft inherits pipeline parallelism, which its class lacks
    severity: error
    symptom: crash
    until: "0.30.0"
    traits: [reads_hidden_states]
    when:
      option.pipeline_parallel_size: {above: 1}
      not: {draft.family: mtp, draft.mtp_layout: next-layer, until: "0.14.0"}
    message: The draft's parallel config copies the target's pipeline size, and its class does not implement SupportsPP.
    help: Use tensor parallelism instead, or vLLM 0.30 or later.
    fixes: [{options: {pipeline_parallel_size: null}, costs: [the target must fit without pipeline parallelism]}]
    log: ['Pipeline parallelism is not supported for this model']
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.30.0 config/speculative.py create_draft_parallel_config"}]

  - id: vllm-dense-draft-expert-parallel
    title: a dense draft inherits expert parallelism
    severity: error
    symptom: crash
    since: "0.30.0"
    until: "0.31.0"
    traits: [has_draft]
    when: {option.enable_expert_parallel: true, draft.moe: false}
    message: This release copies the flag to the draft, which has no experts to share out.
    help: Use another release.
    fixes: [{options: {enable_expert_parallel: null}, costs: [the target's experts are split by tensor parallelism instead]}]
    log: ['Number of experts in the model must be greater than 0']
    evidence:
      - {grade: read, source: "vllm 0.30.0 config/speculative.py create_draft_parallel_config"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/56930"}

  - id: vllm-speculative-length-too-long
    title: speculative_config.max_model_len exceeds a context
    severity: error
    symptom: crash
    traits: [has_draft]
    when:
      any:
        - {given.speculative_config.max_model_len: {is_set: true, above: {fact: draft.context_length}}}
        - {given.speculative_config.max_model_len: {is_set: true, above: {fact: option.max_model_len}}}
    message: "It is {given.speculative_config.max_model_len}; the draft's context is {draft.context_length} and the target's {option.max_model_len}."
    help: Leave the key out, and the shorter of the two is used.
    fixes: [{options: {speculative_config.max_model_len: null}}]
    log: ['speculative_max_model_len.*cannot be larger than']
    evidence: [{grade: read, source: "vllm config/speculative.py _maybe_override_draft_max_model_len"}]

  - id: vllm-context-beyond-target
    title: --max-model-len exceeds the target's context
    severity: error
    symptom: crash
    when:
      given.max_model_len: {is_set: true, above: {fact: target.context_length}}
      given.hf_overrides: {is_set: false}
      given.rope_scaling: {is_set: false}
      given.env.VLLM_ALLOW_LONG_MAX_MODEL_LEN: {is_set: false}
    message: "It is {given.max_model_len}, and the target's config allows {target.context_length}."
    help: Lower it.
    fixes: [{options: {max_model_len: {fact: target.context_length}}, costs: ["the context is {target.context_length} tokens"]}]
    log: ['User-specified max_model_len \(\d+\) is greater than']
    evidence: [{grade: read, source: "vllm config/model.py _get_and_verify_max_len"}]

  - id: vllm-mtp-tokens-not-multiple
    title: the draft length is no multiple of the MTP layers
    severity: error
    symptom: crash
    families: [mtp]
    when: {given.speculative_config.num_speculative_tokens: {above: {fact: draft.mtp_layers}, not_multiple_of: {fact: draft.mtp_layers}}}
    message: "Above the model's {draft.mtp_layers} MTP layers, num_speculative_tokens must be a multiple of them."
    help: Choose a multiple.
    fixes: [{options: {speculative_config.num_speculative_tokens: {fact: draft.mtp_layers}}, costs: [a shorter draft]}]
    log: ['num_speculative_tokens:\d+ must be divisible by']
    evidence: [{grade: read, source: "vllm config/speculative.py SpeculativeConfig.__post_init__; 0.36.0 v1/worker/gpu/spec_decode/speculator_config.py"}]

  - id: vllm-draft-fp8-cache
    title: the draft does not follow an FP8 KV cache
    severity: error
    symptom: crash
    until: "0.10.0"
    families: [eagle, eagle3]
    when: {option.kv_cache_dtype: {matches: ^fp8}}
    message: The draft's attention is built without the cache settings, and meets two dtypes on the first request.
    help: Use a later release.
    fixes: [{options: {kv_cache_dtype: null}, costs: [the KV cache takes twice the memory]}]
    log: ['query and key must have the same dtype']
    evidence: &fp8-cache [{grade: reported, source: "https://github.com/vllm-project/vllm/issues/21177, pull/24505"}]

  - id: vllm-draft-fp8-cache-unfixed
    title: the draft may not follow an FP8 KV cache
    severity: warning
    symptom: crash
    since: "0.10.0"
    until: "0.11.1"
    families: [eagle, eagle3]
    when: {option.kv_cache_dtype: {matches: ^fp8}}
    message: This crashed on 0.9.2, and a fix for the draft's cache dtype was proposed in September 2025. Which release first works is not known.
    help: Use vLLM 0.11.1 or later.
    evidence: *fp8-cache

  - id: vllm-dflash-fp8-cache
    title: a non-causal draft cannot use an FP8 KV cache on this GPU
    severity: error
    symptom: crash
    since: "0.25.0"
    until: "0.26.0"
    families: [dflash, dspark]
    when: {gpu.sm: [100, 103], target.model_type: {differs_from: deepseek_v4}, trained.is_causal: {differs_from: true}, any: [{target.kv_cache_quant: fp8}, {option.kv_cache_dtype: {matches: ^fp8}}]}
    message: The draft's layers land on a kernel that takes no FP8 queries. A target checkpoint that asks for an FP8 cache gets one whatever the flag says.
    help: Use vLLM 0.26.0 or later, where speculative_config.kv_cache_dtype sets the draft's own.
    log: ['fp8 tensor core is not supported in fa2 backend']
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/pull/49293"}, {grade: reported, source: "https://github.com/vllm-project/vllm/pull/48167"}]

  - id: vllm-bfloat16-needs-sm80
    title: bfloat16 needs SM 80
    severity: error
    symptom: crash
    when: {given.dtype: bfloat16, gpu.sm: {below: 80}}
    message: "{gpu.name} has no bfloat16."
    help: Use float16.
    fixes: [{options: {dtype: float16}, costs: [float16 has a narrower range]}]
    log: ['Bfloat16 is only supported on GPUs with compute capability of at least 8.0']
    evidence: [{grade: read, source: "vllm 0.35.0 and 0.36.0 platforms/cuda.py check_if_supports_dtype"}]

  - id: vllm-suffix-needs-arctic
    title: suffix decoding needs the arctic-inference package
    severity: note
    since: "0.11.1"
    until: "0.34.0"
    families: [suffix]
    when: {method: suffix}
    message: "vLLM {release} takes its suffix tree from that package, and does not install it."
    seen: "ImportError: Arctic Inference is required for suffix decoding."
    help: Install arctic-inference beside vLLM.
    log: ['Arctic Inference is required for suffix decoding']
    evidence: [{grade: read, source: "vllm 0.11.1 to 0.33.0 config/speculative.py _validate_suffix_decoding"}]
