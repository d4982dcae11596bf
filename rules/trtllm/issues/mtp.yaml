# MTP on particular kinds of target.
backend: trtllm
rules:
  - id: trtllm-nemotron-mtp-on-hopper
    title: Nemotron's MTP crashes on SM 90, and with attention DP
    severity: error
    symptom: crash
    until: 1.3.0rc7
    families: [mtp]
    when: {draft.model_type: nemotron_h, any: [{option.enable_attention_dp: true}, {gpu.sm: 90}]}
    message: "In {release} its MTP layer runs neither on Hopper nor with enable_attention_dp."
    help: Use 1.3.0rc7 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/11807"}]

  - id: trtllm-mtp-sliding-window
    title: MTP does not work with sliding-window attention before 1.3.0rc1
    severity: error
    symptom: crash
    since: 1.2.0
    until: 1.3.0rc1
    families: [mtp]
    when: {config.layer_types: {contains_any: sliding_attention}}
    message: "The config's layer_types has sliding_attention, and {release} refuses the pair once the target is loaded."
    help: Use 1.3.0rc1 or later.
    log: ['mtp and slide_window_attention enabled together']
    evidence:
      - {grade: read, source: "tensorrt_llm/_torch/pyexecutor/_util.py validate_feature_combination, 1.2"}
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/10796"}

  - id: trtllm-sparse-mtp-length
    title: "the sparse-attention indexer takes 1 draft token, not {option.draft_length}"
    severity: error
    symptom: crash
    until: 1.2.0rc3
    families: [mtp]
    when: {config.index_topk: {is_set: true}, option.draft_length: {above: 1}}
    message: Its kernel handles at most two tokens of a request in one step.
    help: Use 1.2.0rc3 or later.
    fixes: [{options: {speculative_config.num_nextn_predict_layers: 1, speculative_config.max_draft_len: 1}, costs: [one draft token a step]}]
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/9045"}]

  - id: trtllm-sparse-mtp-overlap
    title: MTP on sparse attention may hang or garble text with the overlap scheduler
    severity: warning
    symptom: hang
    until: 1.3.0rc8
    families: [mtp]
    when: {config.index_topk: {is_set: true}, option.disable_overlap_scheduler: false}
    message: The indexer's metadata is not corrected for rejected draft tokens. Long requests show it first.
    help: "Use 1.3.0rc8 or later, or set disable_overlap_scheduler: true."
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12010, pull/11686"}]

  - id: trtllm-sparse-mtp-stale-map
    title: MTP on sparse attention accepts less in a batch of several requests
    severity: warning
    symptom: silent
    since: 1.2.0rc3
    until: 1.3.0rc24
    families: [mtp]
    when:
      config.index_topk: {is_set: true}
      draft.model_type: {differs_from: deepseek_v4}
      option.draft_length: {above: 1}
      option.max_batch_size: {above: 1}
      option.speculative_config.use_mtp_vanilla: {differs_from: true}
    message: "After the first of {option.draft_length} draft steps, the indexer assigns tokens to the wrong requests. The output stays right."
    seen: acceptance falls as the batch grows
    help: Use 1.3.0rc24 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16925"}]

  - id: trtllm-marlin-mtp
    title: the MARLIN MoE backend cannot run an unquantized MTP layer
    severity: error
    symptom: crash
    until: 1.3.0rc23
    families: [mtp]
    when: {option.moe_config.backend: MARLIN, draft.expert_dtype: [BF16, F16]}
    message: "It takes only NVFP4 experts, and this layer's are {draft.expert_dtype}. Later releases fall back to CUTLASS for it."
    where: moe_config.backend
    help: Use 1.3.0rc23 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16597"}]

  - id: trtllm-replacement-mtp-moe-backend
    title: speculative_config.moe_backend cannot be set for a separate MTP checkpoint
    severity: error
    symptom: crash
    since: 1.3.0rc28
    families: [mtp]
    when: {given.speculative_config.moe_backend: {is_set: true}, draft.inside_target: false, draft.has_weights: true}
    message: A layer that replaces the target's own runs on the target's MoE backend.
    where: speculative_config.moe_backend
    help: Remove it.
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py DecodingBaseConfig._validate_moe_backend_compatibility"}]

  - id: trtllm-mtp-length-ignored
    title: "MTP drafts 1 token, not {given.speculative_config.max_draft_len}, without num_nextn_predict_layers"
    severity: warning
    symptom: silent
    until: 1.3.0rc15
    families: [mtp]
    when: {given.speculative_config.max_draft_len: {above: 1}, given.speculative_config.num_nextn_predict_layers: {is_set: false}}
    message: max_draft_len is overwritten by num_nextn_predict_layers, whose default is 1.
    help: Give both keys the same value.
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py MTPDecodingConfig, 1.0"}]

  - id: trtllm-mtp-sparse-attention-cache
    title: pipelined MTP on sparse attention may accept nothing with the V1 cache manager
    severity: warning
    symptom: silent
    since: 1.3.0rc25
    families: [mtp]
    when:
      given.kv_cache_config.use_kv_cache_manager_v2: false
      option.pipeline_parallel_size: {above: 1}
      config.index_topk: {is_set: true}
      draft.model_type: {differs_from: deepseek_v4}
    message: With that manager and pipeline parallelism the acceptance length stays at 1.0, so drafting only costs time.
    where: kv_cache_config.use_kv_cache_manager_v2
    help: Leave use_kv_cache_manager_v2 unset, which chooses V2 for these models.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/18662"}
      - {grade: inferred, source: "that it takes a pipeline: https://github.com/NVIDIA/TensorRT-LLM/pull/16925 measures normal acceptance from before V2 ran these models"}

  - id: trtllm-sparse-mtp-cute-indexer
    title: MTP may crash in the CuTe indexer of sparse attention
    severity: warning
    symptom: crash
    until: 1.3.0rc19
    families: [mtp]
    when: {given.sparse_attention_config.use_cute_dsl_paged_mqa_logits: true}
    message: Its kernel can read out of bounds while it verifies drafts.
    where: sparse_attention_config.use_cute_dsl_paged_mqa_logits
    seen: "CUDA error: an illegal memory access was encountered"
    help: Remove the key, or use 1.3.0rc19 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/14891"}]

  - id: trtllm-two-model-mtp-on-mla
    title: two-model MTP may crash on an MLA model
    severity: warning
    symptom: crash
    until: 1.2.0rc1
    families: [mtp]
    when: {given.speculative_config.mtp_eagle_one_model: false, target.mla: true}
    message: With mtp_eagle_one_model false, this release can make an illegal memory access.
    where: speculative_config.mtp_eagle_one_model
    help: Remove the key, or use 1.2.0 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/8161"}]

  - id: trtllm-vanilla-mtp-shared-weights
    title: "use_mtp_vanilla may not load {option.draft_length} steps from fewer MTP layers"
    severity: warning
    symptom: crash
    since: 1.3.0rc3
    until: 1.3.0rc19
    families: [mtp]
    when:
      given.speculative_config.use_mtp_vanilla: true
      option.draft_length: {above: {fact: draft.mtp_layers}}
      any: [{until: 1.3.0rc13}, {since: 1.3.0rc15}, {draft.model_type: glm4_moe}]
    message: Each step gets a layer of its own, filled from the same tensors, and this release can fail to load the repeats.
    where: speculative_config.use_mtp_vanilla
    help: Remove use_mtp_vanilla, or use 1.3.0rc19 or later.
    log: ["KeyError: 'model\\.layers\\.\\d+\\.self_attn\\.kv_a_proj_with_mqa\\.weight'"]
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12530, pull/14457"}
      - {grade: inferred, source: "the first release of each of the two faults"}

  - id: trtllm-lm-head-quantized-split
    title: enable_lm_head_tp_in_adp may refuse the target's quantized `lm_head`
    severity: warning
    symptom: crash
    since: 1.3.0rc23
    families: [mtp]
    when: {given.enable_lm_head_tp_in_adp: true, option.enable_attention_dp: true, target_config.quantization_config.quantized_layers.lm_head: {is_set: true}}
    message: MTP slices the weight among the ranks, which a packed one does not allow.
    where: enable_lm_head_tp_in_adp
    help: Turn the option off.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16597"}]

  - id: trtllm-nemotron-vision-mtp
    title: MTP cannot start on Nemotron's multimodal models before 1.3.0rc26
    severity: error
    symptom: crash
    until: 1.3.0rc26
    families: [mtp]
    when: {target.architecture: [NemotronH_Nano_VL_V2, NemotronH_Nano_Omni_Reasoning_V3, NemotronH_Omni_Reasoning_V3]}
    message: The multimodal class does not pass the speculative state on to its language model, so warm-up fails.
    help: Use 1.3.0 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18647"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}
