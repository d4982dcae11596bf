# What a release asks of the target, and of the pair.
backend: vllm
rules:
  - id: vllm-target-no-eagle3
    title: "{target.architecture} cannot hand its hidden states to a draft"
    severity: error
    symptom: crash
    final: true
    families: [eagle3, peagle, dflash, dspark]
    unless: [vllm-target-unknown]
    when:
      any:
        - {since: "0.10.0", "table.eagle3_targets[target.architecture]": {is_set: false}}
        - {until: "0.22.0", draft.family: [eagle3, peagle], not: {target.text_model_type: {contains_any: {fact: table.eagle3_model_types}}}}
    message: "This draft reads states from inside its target, and vLLM {release} has no such hook for {target.architecture}."
    seen: "Model does not support EAGLE3 interface, or: Eagle3 is only supported for ... models"
    help: Use a release that lists this target; `eagle-doctor matrix` shows them.
    log: ['does not support EAGLE3 interface', 'Eagle3 is only supported for']
    evidence: [{grade: ran, source: "vllm 0.11.0 to 0.35.0 (tests/oracle); models/interfaces.py SupportsEagle3"}]
    fires: {release: "0.30.0", "table.eagle3_targets[target.architecture]": null, draft.family: eagle3}
    near_miss: {"table.eagle3_targets[target.architecture]": true}

  - id: vllm-target-no-mtp
    title: "vLLM {release} has no MTP class for this checkpoint"
    severity: error
    symptom: crash
    final: true
    stops_loading: true
    families: [mtp]
    when:
      "table.mtp_drafts[draft.architecture]": {is_set: false}
      "table.mtp_drafts[draft.model_type]": {is_set: false}
      "table.speculators_types[config.speculators_model_type]": {is_set: false}
    message: "Each model with an MTP layer needs a draft class of its own, and this release has none for {draft.architecture}."
    help: Use a release that has one; `eagle-doctor matrix` shows them.
    log: ["Unsupported speculative method: 'mtp'"]
    evidence: [{grade: read, source: "vllm config/speculative.py SpeculativeConfig.hf_config_override"}]
    fires: {"table.mtp_drafts[draft.architecture]": null, "table.mtp_drafts[draft.model_type]": null, "table.speculators_types[config.speculators_model_type]": null}
    near_miss: {"table.mtp_drafts[draft.model_type]": DeepSeekMTPModel}

  - id: vllm-target-unknown
    title: "vLLM {release} has no class for {target.architecture}"
    severity: warning
    verdict: unknown
    when: {target_given: true, "table.architectures[target.architecture]": {is_set: false}}
    message: vLLM may serve it through Transformers or a plugin. Whether a draft then works is not known.
    help: Use a release that has the class, or extract the rules of your build with `eagle-doctor rules extract`.
    evidence: [{grade: read, source: "vllm model_executor/models/registry.py resolve_model_cls"}]
    fires: {target_given: true, "table.architectures[target.architecture]": null}
    near_miss: {"table.architectures[target.architecture]": true}

  - id: vllm-edge-layer-not-captured
    title: the embedding and the last layer's output cannot be captured
    severity: error
    symptom: crash
    final: true
    since: "0.11.1"
    until: "0.18.0"
    families: [eagle3, peagle]
    when: {draft.layer_ids: [declared, guessed], any: [{trained.captured_layers.0: 0}, {trained.captured_layers.-1: {equals: {fact: target.layers}}}]}
    message: "The draft reads layers {trained.captured_layers}, and vLLM {release} captures only the states between two layers."
    help: Use vLLM 0.18 or later.
    evidence: [{grade: read, source: "vllm 0.11.1 to 0.18.0 models/llama.py LlamaModel.forward"}]
    fires: {draft.layer_ids: declared, trained.captured_layers.0: 2, trained.captured_layers.-1: 32, target.layers: 32}
    near_miss: {trained.captured_layers.-1: 29}

  - id: vllm-impossible-layers-not-read
    title: the config's captured layers are out of range, and are not read
    severity: warning
    symptom: silent
    until: "0.11.1"
    families: [eagle3]
    replaces: [captured-layers-out-of-range, captured-layers-differ]
    when:
      trained.captured_count: 3
      trained.captured_layers.0: {equals: {fact: built.captured_layers.0}}
      any:
        - {trained.captured_layers.1: {equals: {fact: built.captured_layers.1}}}
        - {trained.captured_layers.1: {above: {fact: target.layers}}}
      trained.captured_layers.2: {above: {fact: target.layers}}
    message: "No draft can have been trained on layers {trained.captured_layers} of this target. This release captures {pair.default_layers} whatever the config says, which agrees with the ids that are in range."
    help: Make sure that this is the draft's target. Later releases read the ids and fail.
    evidence: [{grade: ran, source: "vllm 0.11.0, case aux_out_of_range (tests/oracle)"}]
    fires: {trained.captured_count: 3, trained.captured_layers.0: 2, built.captured_layers.0: 2, trained.captured_layers.1: 16, built.captured_layers.1: 16, trained.captured_layers.2: 40, target.layers: 32}
    near_miss: {target.layers: 48}

  - id: vllm-draft-model-vocabulary
    title: a draft model needs exactly the target's vocabulary size
    severity: error
    symptom: crash
    final: true
    families: [draft-model]
    unless: [target-vocabulary-differs]
    replaces: [vocabulary-padding-differs]
    when: {pair.vocab_gap: {above: 0}}
    message: "The draft has {trained.vocab_size} tokens and the target {target.vocab_size}. vLLM refuses the pair even when only the padding differs."
    help: Use a draft with the same vocab_size.
    log: ['Target and draft model should have the same vocabulary size']
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.35.0 config/speculative.py verify_equal_vocab_size_if_draft_model"}]
    fires: {pair.vocab_gap: 0.001}
    near_miss: {pair.vocab_gap: 0}

  - id: vllm-medusa-model-type
    title: a Medusa config must say that it is one
    severity: error
    symptom: crash
    families: [medusa]
    unless: [head-inside-target]
    when: {any: [{config.model_type: {none_of: [null, medusa]}}, {until: "0.25.0", config.model_type: {is_set: false}}]}
    message: "The config's model_type is {config.model_type}, and vLLM builds Medusa heads only for `medusa`."
    help: Convert the checkpoint.
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.32.0 config/speculative.py; transformers_utils/configs/medusa.py"}]
    fires: {config.model_type: llama}
    near_miss: {config.model_type: medusa}

  - id: vllm-dflash-rotary-layout
    title: the draft is given the target's interleaved rotary layout
    severity: error
    symptom: silent
    since: "0.28.0"
    until: "0.29.0"
    families: [dflash, dspark]
    when:
      config.is_neox_style: {differs_from: false}
      any: [{target.mla: true, target_config.rope_interleave: {differs_from: false}}, {target.text_model_type: [llama4, llama4_text, glm4, cohere2]}]
    message: This release copies the target's rotary layout to the draft, which was trained with the other one.
    help: Use another release.
    evidence:
      - {grade: read, source: "vllm 0.28.0 models/qwen3_dflash.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54373"}
    fires: {target.mla: true, target_config.rope_interleave: true, target.text_model_type: glm_moe_dsa}
    near_miss: {target.mla: false}

  - id: vllm-vocabulary-size-misread
    title: draft tokens are mapped into a vocabulary of the wrong size
    severity: error
    symptom: silent
    families: [eagle3, peagle, dflash, dspark]
    unless: [size-differs, config-value-invalid]
    when: {trained.token_map: true, built.vocab_size: {is_set: true, differs_from: {fact: trained.vocab_size}}}
    message: "The draft was trained for {trained.vocab_size} tokens, and its config gives vLLM {built.vocab_size}."
    help: Convert the checkpoint, or correct `vocab_size`.
    evidence: [{grade: ran, source: "vllm 0.20.2 (tests/oracle); models/llama_eagle3.py compute_logits"}]
    fires: {trained.token_map: true, built.vocab_size: 32000, trained.vocab_size: 128256}
    near_miss: {built.vocab_size: 128256}

  - id: vllm-mtp-tied-head
    title: the MTP class insists on an `lm_head` that a tied model lacks
    severity: error
    symptom: crash
    until: "0.21.0"
    families: [mtp]
    when: {draft.mtp_layout: mimo, config.tie_word_embeddings: true}
    message: It builds a head of its own, and refuses to start when no tensor fills it.
    seen: "ValueError: Following weights were not initialized from checkpoint: lm_head.weight"
    help: Use vLLM 0.21 or later.
    evidence: [{grade: ran, source: "vllm 0.11.0 to 0.28.0; model_loader/default_loader.py track_weights_loading"}]
    fires: {draft.mtp_layout: mimo, config.tie_word_embeddings: true}
    near_miss: {config.tie_word_embeddings: false}
