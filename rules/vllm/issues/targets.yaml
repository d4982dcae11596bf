# What a release asks of the target, and of the pair.
backend: vllm
rules:
  - id: vllm-target-no-eagle3
    title: "{target.architecture} cannot hand its hidden states to a draft"
    severity: error
    symptom: crash
    final: true
    traits: [uses_aux_hidden_states]
    unless: [vllm-target-unknown]
    when:
      any:
        - {since: "0.10.0", "table.eagle3_targets[target.architecture]": {is_set: false}}
        - {until: "0.22.0", draft.family: [eagle3, peagle], not: {target.text_model_type: {contains_any: {fact: table.eagle3_model_types}}}}
    message: "This draft reads states from inside its target, and vLLM {release} has no such hook for {target.architecture}."
    seen: "Model does not support EAGLE3 interface, or: Eagle3 is only supported for ... models"
    help: Use a release that lists this target; `eagle-doctor matrix` shows them.
    log: ['does not support EAGLE3 interface', 'Eagle3 is only supported for']
    evidence: [{grade: ran, source: "vllm 0.11.0 to 0.35.0, run on a CPU; models/interfaces.py SupportsEagle3"}]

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
      not:
        any:
          # It is listed under the type of its language model.
          - {since: "0.35.0", draft.model_type: nemotron4, config.text_config.num_nextn_predict_layers: {above: 0}}
          - {since: "0.36.0", draft.model_type: qwen4_moe}  # transformers_utils/config.py makes it qwen4_exp
      "table.speculators_types[config.speculators_model_type]": {is_set: false}
    message: "Each model with an MTP layer needs a draft class of its own, and this release has none for {draft.architecture}."
    help: Use a release that has one; `eagle-doctor matrix` shows them.
    log: ["Unsupported speculative method: 'mtp'"]
    evidence: [{grade: read, source: "vllm config/speculative.py SpeculativeConfig.hf_config_override"}]

  - id: vllm-target-unknown
    title: "vLLM {release} has no class for {target.architecture}"
    severity: warning
    verdict: unknown
    when: {target_given: true, "table.architectures[target.architecture]": {is_set: false}}
    message: vLLM may serve it through Transformers or a plugin. The rules know nothing of either.
    help: Use a release that has the class, or extract the rules of your build with `eagle-doctor rules extract`.
    evidence: [{grade: read, source: "vllm model_executor/models/registry.py resolve_model_cls"}]

  - id: vllm-edge-layer-not-captured
    title: the embedding and the last layer's output cannot be captured
    severity: error
    symptom: crash
    final: true
    since: "0.11.1"
    until: "0.18.0"
    families: [eagle3, peagle]
    when: {draft.layer_ids: [declared, guessed], any: [{trained.aux_layer_ids.0: 0}, {trained.aux_layer_ids.-1: {equals: {fact: target.num_hidden_layers}}}]}
    message: "The draft reads layers {trained.aux_layer_ids}, and vLLM {release} captures only the states between two layers."
    help: Use vLLM 0.18 or later.
    evidence: [{grade: read, source: "vllm 0.11.1 to 0.18.0 models/llama.py LlamaModel.forward"}]

  - id: vllm-draft-model-vocabulary
    title: a draft model needs exactly the target's vocabulary size
    severity: error
    symptom: crash
    final: true
    families: [draft-model]
    unless: [target-vocabulary-differs]
    replaces: [vocabulary-padding-differs]
    when: {pair.vocab_gap: {above: 0}, given.speculative_config.use_heterogeneous_vocab: {differs_from: true}}
    message: "The draft has {trained.vocab_size} tokens and the target {target.vocab_size}. vLLM refuses the pair even when only the padding differs."
    help: Use a draft with the same vocab_size.
    log: ['Target and draft model should have the same vocabulary size']
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.35.0 config/speculative.py verify_equal_vocab_size_if_draft_model"}]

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

  - id: vllm-dflash-rotary-layout
    title: the draft is given the target's interleaved rotary layout
    severity: error
    symptom: silent
    since: "0.28.0"
    until: "0.29.0"
    traits: [drafts_blocks]
    when:
      config.is_neox_style: {differs_from: false}
      draft.mla: false  # an MLA draft's own layout is the interleaved one
      any: [{target.mla: true, target_config.rope_interleave: {differs_from: false}}, {target.text_model_type: [llama4, llama4_text, glm4, cohere2]}]
    message: This release copies the target's rotary layout to the draft, which was trained with the other one.
    help: Use another release.
    evidence:
      - {grade: read, source: "vllm 0.28.0 models/qwen3_dflash.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/54373"}

  - id: vllm-vocabulary-size-misread
    title: draft tokens are mapped into a vocabulary of the wrong size
    severity: error
    symptom: silent
    traits: [uses_aux_hidden_states]
    unless: [size-differs, config-value-invalid]
    when: {trained.d2t: true, built.vocab_size: {is_set: true, differs_from: {fact: trained.vocab_size}}}
    message: "The draft was trained for {trained.vocab_size} tokens, and its config gives vLLM {built.vocab_size}."
    help: Convert the checkpoint, or correct `vocab_size`.
    evidence: [{grade: ran, source: "vllm 0.20.2, run on a CPU; models/llama_eagle3.py compute_logits"}]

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
