# DSpark: its block, its layers, and scheduling by confidence.
backend: trtllm
rules:
  - id: trtllm-dspark-standalone
    title: a DSpark draft with a checkpoint of its own needs 1.3.0rc26
    severity: error
    symptom: crash
    until: 1.3.0rc26
    final: true
    families: [dspark]
    when: {draft.inside_target: false}
    message: "{release} runs only the DSpark draft that is stored inside DeepSeek-V4."
    help: Use 1.3.0rc26 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15808, pull/18043"}]

  - id: trtllm-dspark-block-size
    title: "max_draft_len is {option.draft_length}; DSpark's block_size is {option.speculative_config.block_size}"
    severity: error
    symptom: crash
    families: [dspark]
    when: {option.speculative_config.block_size: {above: 0}, option.draft_length: {above: 0, differs_from: {fact: option.speculative_config.block_size}}}
    message: The two must be equal. Unless it is given, block_size comes from the draft's config.
    where: speculative_config.max_draft_len
    help: "Set max_draft_len to {option.speculative_config.block_size}."
    fixes: [{options: {speculative_config.max_draft_len: {fact: option.speculative_config.block_size}}}]
    evidence: &validator [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py TorchLlmArgs.validate_speculative_config, 1.3.0"}]

  - id: trtllm-dspark-layer-ids
    title: target_layer_ids differs from the layers that the draft was trained on
    severity: error
    symptom: crash
    families: [dspark]
    replaces: [captured-layers-differ]
    when:
      given.speculative_config.target_layer_ids: {is_set: true}
      draft.layer_ids: declared
      trained.aux_layer_ids: {differs_from: {fact: given.speculative_config.target_layer_ids, add: 1}}
    message: The option must repeat the list in the draft's config exactly.
    where: speculative_config.target_layer_ids
    help: Remove it; the draft's own list is then used.
    fixes: [{options: {speculative_config.target_layer_ids: null}}]
    evidence: *validator

  - id: trtllm-dspark-reads-embedding
    title: the draft needs the target's embedding as an aux hidden state
    severity: error
    symptom: crash
    since: 1.4.0rc1
    final: true
    families: [dspark]
    when: {draft.producer: speculators, trained.aux_layer_ids: {contains_any: [0]}}
    message: Its aux_hidden_state_layer_ids has 0, and the engine hands over only the outputs of layers.
    help: Use another draft or engine.
    evidence: &speculators [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py translate_speculators_dspark_config, 1.4.0rc1"}]

  - id: trtllm-dspark-window-dropped
    title: "the draft's sliding window of {trained.sliding_window} tokens is dropped"
    severity: warning
    symptom: silent
    since: 1.4.0rc1
    families: [dspark]
    when: {draft.producer: speculators, config.transformer_layer_config: {is_set: false}, trained.sliding_window: {above: 0}, trained.sliding_layers: {none_of: [null], differs_from: []}}
    message: The draft attends to the whole context, which is what it was trained on only while the context fits the window.
    seen: acceptance falls on long prompts
    help: Measure the acceptance rate on long prompts.
    evidence: *speculators

  - id: trtllm-dspark-guided-decoding
    title: guided decoding is not applied to DSpark's drafts before 1.3.0rc25
    severity: error
    symptom: silent
    until: 1.3.0rc25
    families: [dspark]
    when: {given.guided_decoding_backend: {is_set: true}}
    message: Draft tokens that the grammar forbids are accepted.
    seen: answers break the requested schema
    help: Use 1.3.0rc25 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/16965, pull/16967"}]

  - id: trtllm-dspark-megamoe-hang
    title: Kimi K3 with DSpark and MEGAMOE_CUTEDSL may hang during warm-up
    severity: warning
    symptom: hang
    since: 1.4.0rc3
    families: [dspark]
    when: {option.moe_config.backend: MEGAMOE_CUTEDSL, option.enable_attention_dp: false, target.architecture: {matches: ^Kimi(K3|Linear)}, gpu.sm: 103}
    message: NVIDIA lists the hang as a known issue on GB300, with CUDA graphs and without attention DP.
    where: moe_config.backend
    help: Use another MoE backend.
    evidence: [{grade: reported, source: "release notes of TensorRT-LLM 1.4.0rc3 and 1.4.0rc4, known issues"}]

  - id: trtllm-confidence-scheduling-draft
    title: confidence scheduling needs the draft inside DeepSeek-V4
    severity: error
    symptom: crash
    since: 1.4.0rc4
    families: [dspark]
    when: {given.speculative_config.enable_confidence_scheduling: true, option.draft_length: {above: 1}, draft.inside_target: false}
    message: A draft with a checkpoint of its own is always verified as a whole block.
    where: &switch speculative_config.enable_confidence_scheduling
    help: &off Remove enable_confidence_scheduling.
    fixes: &whole-blocks [{options: {speculative_config.enable_confidence_scheduling: null}, costs: [whole blocks are verified]}]
    evidence: &confidence [{grade: read, source: "arusli-nv/TensorRT-LLM@0d549f89f6f8:tensorrt_llm/llmapi/llm_args.py _validate_dspark_confidence_environment"}]

  - id: trtllm-confidence-scheduling-needs
    title: confidence scheduling needs a cost table and padded CUDA graphs
    severity: error
    symptom: crash
    since: 1.4.0rc4
    families: [dspark]
    when:
      given.speculative_config.enable_confidence_scheduling: true
      option.draft_length: {above: 1}
      any: [{given.speculative_config.confidence_cost_table_path: {is_set: false}}, {given.cuda_graph_config.enable_padding: {differs_from: true}}]
    message: "It plans each step from measured costs, so it needs confidence_cost_table_path and cuda_graph_config.enable_padding: true."
    where: *switch
    help: Set both; `python -m tensorrt_llm.tools.dspark_profile_costs` writes the table.
    fixes: *whole-blocks
    evidence: *confidence

  - id: trtllm-confidence-scheduling-excludes
    title: "confidence scheduling excludes {option.rules_out_confidence_scheduling}"
    severity: error
    symptom: crash
    since: 1.4.0rc4
    families: [dspark]
    when: {given.speculative_config.enable_confidence_scheduling: true, option.draft_length: {above: 1}, option.rules_out_confidence_scheduling: {is_set: true}}
    message: The engine refuses the pair when it reads the options.
    where: *switch
    help: *off
    fixes: *whole-blocks
    evidence: *confidence

  - id: trtllm-confidence-scheduling-idle
    title: confidence scheduling is switched off at max_draft_len 1
    severity: note
    since: 1.4.0rc4
    families: [dspark]
    when: {given.speculative_config.enable_confidence_scheduling: true, option.draft_length: 1}
    message: A block of one token cannot be shortened.
    help: *off
    evidence: *confidence
