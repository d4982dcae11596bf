# Faults of a draft in itself, whatever the engine.
rules:
  - id: draft-not-recognised
    title: these tensors are no draft that the rules know
    severity: warning
    verdict: unknown
    final: true
    stops_loading: true
    traits: [has_draft]
    when: {draft.family: {is_set: false}}
    message: "Neither the tensors nor the config of {draft.location} look like EAGLE, MTP, Medusa, DFlash, DSpark or a language model."
    help: Check that the path is the draft's, and that it was exported by its training tool.
    evidence: &producers [{grade: ran, source: "checkpoints written by speculators, SpecForge and ModelOpt"}]

  - id: not-a-draft
    title: this is a plain language model, not a draft
    severity: error
    symptom: crash
    final: true
    stops_loading: true
    when: {draft_given: true, draft.family: draft-model, any: [{method_given: false}, {method: {none_of: [draft-model, mtp]}}]}
    message: "{draft.location} is an ordinary {draft.architecture} with no EAGLE, DFlash, Medusa or MTP tensors."
    found: "{draft.architecture}"
    needed: a draft, or a model with an MTP layer
    help: To check this model itself, or with a draft, give it as `--target`. To draft with a small model, add `--method draft-model`.
    evidence: *producers

  - id: no-mtp-layer
    title: the model has no MTP layer
    severity: error
    final: true
    stops_loading: true
    when: {method: mtp, any: [{draft.family: draft-model}, {draft_given: false}]}
    message: "MTP drafts with a layer inside the model's own checkpoint, and this one has none. Some engines start all the same, with that layer uninitialized."
    found: no MTP tensors
    needed: an MTP layer
    help: Use a model that ships one, or train a separate draft.
    log: ["Unsupported speculative method: 'mtp'", 'Model type \w+ not supported for MTP']
    evidence: &records [{grade: ran, source: "vllm 0.11.0 to 0.35.0 and sglang 0.5.5 to 1.0.1, run on a CPU"}]

  - id: draft-config-missing
    title: the draft's config is missing
    severity: error
    symptom: crash
    final: true
    stops_loading: true
    when: {draft.absent_config: {is_set: true}}
    message: "The draft's sizes, RoPE and captured layers are kept in {draft.absent_config}, which is not there. Tensors do not show them, and the target's cannot stand in."
    needed: "{draft.absent_config}"
    help: Restore it from the training run.
    evidence: *producers

  - id: config-encoding
    title: "{draft.encoding_fault} is not plain UTF-8"
    severity: error
    symptom: crash
    when: {draft.encoding_fault: {is_set: true}}
    message: "{draft.encoding_fault} starts with a byte-order mark or is UTF-16, as Windows tools save it. Engines read it with Python's JSON parser, which refuses both."
    where: "{draft.encoding_fault}"
    needed: UTF-8 without a byte-order mark
    seen: "OSError: It looks like the config file is not a valid JSON file."
    help: Save it as UTF-8 without the mark.
    log: ['Unexpected UTF-8 BOM', 'is not a valid JSON file']
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py PretrainedConfig._dict_from_json_file"}]

  - id: speculators-format-not-read
    title: this release does not read the speculators format for {draft.title}
    severity: error
    symptom: crash
    stops_loading: true
    unless: [family-not-supported, wrong-family]
    when: {draft.producer: speculators, config.transformer_layer_config: {is_set: true}}
    message: "The config keeps its sizes under `transformer_layer_config` and has no `model_type`. {backend} {release} has no translation for this one (type {config.speculators_model_type})."
    where: config.json
    found: a nested speculators config
    needed: a flat Transformers config
    seen: "ValueError: Unrecognized model in {draft.location}. Should have a `model_type` key in its config.json"
    help: Let `eagle-doctor convert` flatten it, where that is exact.
    log: ['Unrecognized model in', 'Expected one of: .*eagle3']
    evidence: *records

  - id: model-type-unknown
    title: the draft's model_type has no config class
    severity: error
    symptom: crash
    unless: [speculators-format-not-read, head-inside-target, loader-not-profiled]
    traits: [reads_hidden_states, separate_draft, has_attention]
    when:
      table.config_classes[config.model_type]: {is_set: false}
      any: [{target_given: false}, {config.model_type: {differs_from: {fact: target.text_model_type}}}]
      not: {any: [{draft.mtp_layout: {is_set: true}}, {config.auto_map.AutoConfig: {is_set: true}, draft.variant_ids: {contains_any: [minicpm]}}]}
    message: "Engines open the draft's config through Transformers, by `model_type`, and it is {config.model_type}."
    where: "config.json: model_type"
    found: "{config.model_type}"
    needed: a type that Transformers knows, usually llama
    seen: "ValueError: Transformers does not recognize this architecture"
    help: Let `eagle-doctor convert` write one.
    log: ['Transformers does not recognize this architecture']
    evidence: *records

  - id: plain-model-unknown
    title: the draft model's architecture is unknown to this release
    severity: error
    symptom: crash
    families: [draft-model]
    when:
      any:
        - {config.model_type: {is_set: false}}
        - {backend_lists_models: true, "table.architectures[config.architectures.0]": {is_set: false}}
    message: "{backend} {release} has no class for {config.architectures.0} with model_type {config.model_type}."
    where: config.json
    help: Use a draft model that this release can serve on its own.
    evidence: *records

  - id: conflicting-weight-files
    title: two files hold different tensors under one name
    severity: error
    final: true
    when: {draft.conflicting_file: {is_set: true}}
    message: "{draft.conflicting_file} repeats a tensor with another shape or dtype. Which one is loaded depends on the engine and the order of the files."
    where: "{draft.conflicting_file}"
    help: Move the stale file out of the folder.
    evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@149b221391ed:tensorrt_llm/_torch/models/checkpoints/hf/weight_loader.py"}]

  - id: token-map-missing
    title: the draft has a reduced vocabulary and no d2t
    severity: error
    symptom: silent
    traits: [uses_aux_hidden_states]
    when: {draft.has_weights: true, trained.d2t: true, draft.d2t: {is_set: false}}
    message: "Its `lm_head` has {trained.draft_vocab_size} rows for a vocabulary of {trained.vocab_size}. Without `d2t`, engines take draft ids for target ids."
    found: no d2t
    needed: "d2t [{trained.draft_vocab_size}]"
    help: Restore `d2t` from the training run; `eagle-doctor convert` rebuilds it if `t2d` is there.
    log: ["KeyError: 'd2t'"]
    evidence: *records

  - id: token-map-holds-ids
    title: d2t holds token ids, not offsets
    severity: error
    traits: [uses_aux_hidden_states]
    when: {draft.d2t: ids}
    message: Engines add `d2t[i]` to the draft's id i. These values are the target ids themselves, so the sum is another token, or none.
    where: d2t
    found: token ids
    needed: offsets
    seen: "IndexError: index is out of bounds, or few tokens are accepted"
    help: Let `eagle-doctor convert` turn them into offsets.
    log: ['IndexError: index \d+ is out of bounds']
    evidence: *records

  - id: token-map-zeros
    title: d2t is all zeros
    severity: error
    symptom: silent
    traits: [uses_aux_hidden_states]
    when: {draft.d2t: zeros}
    message: "`d2t` starts as zeros, so the vocabulary mapping was never loaded into it. The draft would propose only the first {trained.draft_vocab_size} tokens."
    where: d2t
    found: zeros
    needed: the offsets that it was trained with
    help: Restore `d2t` from the training run; `eagle-doctor convert` rebuilds it if `t2d` is there.
    evidence: *records

  - id: token-map-invalid
    title: d2t is no mapping into the vocabulary
    severity: error
    symptom: silent
    unless: [tensor-misshapen]
    traits: [uses_aux_hidden_states]
    when: {draft.d2t: invalid}
    message: "Read as offsets or as ids, `d2t` ({draft.d2t_dtype}) does not give distinct tokens below {trained.vocab_size}. Casting it to a float type does this."
    where: d2t
    needed: whole-number offsets
    help: Restore `d2t` from the training run; `eagle-doctor convert` rebuilds it if `t2d` is there.
    evidence: *records

  - id: token-map-ambiguous
    title: d2t may hold token ids rather than offsets
    severity: warning
    symptom: silent
    traits: [uses_aux_hidden_states]
    when: {draft.d2t: ambiguous}
    message: Its values are in range either way, but none repeats, which is unusual for offsets. No `t2d` settles it.
    where: d2t
    help: Check that target id = draft id + d2t[draft id].
    evidence: *producers

  - id: captured-layers-ambiguous
    title: the layer ids can be read in two conventions
    severity: warning
    symptom: silent
    when: {draft.layer_ids: guessed}
    message: "The config does not show whether its ids name the inputs or the outputs of target layers. They were taken as the inputs of {trained.aux_layer_ids}, and are never rewritten on this guess."
    where: config.json
    help: Write input ids as `eagle_aux_hidden_state_layer_ids`, and the same less one under `eagle_config`.
    evidence: *producers

  - id: captured-layers-not-named
    title: the config names no captured layers
    severity: warning
    symptom: silent
    when: {draft.layer_ids: default, draft.inside_target: false, any: [{draft.producer: [null, modelopt]}, {draft.family: [dflash, dspark]}]}
    message: "The default layers, {trained.aux_layer_ids}, are assumed. Drafts of this layout usually name theirs, so this one may have been trained on others."
    where: config.json
    help: If few tokens are accepted, ask the draft's author for the layer ids.
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/pull/50170"}]

  - id: block-layout-not-stated
    title: the config does not say whether the first slot is a prediction
    severity: warning
    symptom: silent
    families: [dspark]
    unless: [loader-not-profiled]
    # A block that predicts at its anchor is one slot shorter than DFlash's, which is a power of two.
    # Speculators has written the key since its drafts could do so.
    when:
      trained.block_size: [4, 8, 16, 32]
      draft.producer: {differs_from: speculators}
      config.sample_from_anchor: {is_set: false}
      config.dflash_config.sample_from_anchor: {is_set: false}
    message: Engines then assume that it is. A draft trained to fill in the slots after its anchor is read one place early.
    where: "config.json: sample_from_anchor"
    help: Set `sample_from_anchor` as the draft was trained.
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/issues/56792"}]

  - id: mask-token-missing
    title: the config names no mask token
    severity: error
    traits: [uses_mask_token]
    final: true
    when: {trained.mask_token_id: {is_set: false}, draft.mtp_layout: {differs_from: mistral-large-4-dspark}}  # that has an embedding for it
    message: A parallel draft fills its open positions with the token that it was trained with. Engines stop without one, or take a token of their own choice.
    where: "config.json: mask_token_id"
    needed: the mask token's id
    help: Add `mask_token_id` from the training run's settings.
    log: ['For parallel drafting, the draft model config must have']
    evidence: *records

  - id: shipped-embedding-replaced
    title: the draft's embedding is replaced by the target's
    severity: warning
    symptom: silent
    unless: [own-tensor-replaced]
    traits: [reads_hidden_states, separate_draft, has_attention]
    when: {draft.has_embed_tokens: true, draft.embed_tokens_is_copy: {is_set: false}, built.embed_tokens: target}
    message: "{backend} {release} discards the `embed_tokens` that this draft ships. That is harmless if it is the usual frozen copy of the target's; that could not be confirmed from the files given."
    help: Give the target with its weights, so that the two can be compared. If the embedding was trained, use a release that keeps it.
    evidence: *records

  - id: embedding-unrelated-to-target
    title: the draft may have been trained for another target
    severity: warning
    symptom: silent
    unless: [own-tensor-replaced]
    traits: [reads_hidden_states, has_attention]
    when: {draft.embed_tokens_is_copy: false}
    message: Training tools start from a copy of the target's `embed_tokens`, and sampled rows of this draft's bear no likeness to this target's.
    help: Check that this is the target that the draft was trained on.
    evidence: *producers

  - id: head-taken-from-target
    title: the draft has no lm_head of its own
    severity: warning
    symptom: silent
    families: [eagle3, peagle]
    when: {draft.has_weights: true, draft.inside_target: false, draft.has_lm_head: false, trained.lm_head: target}
    message: It is taken to use the target's. Most training tools export one, so it may have been lost.
    help: If few tokens are accepted, export the draft again.
    evidence: *producers

  - id: norm-output-ambiguous
    title: "`norm_output` has two meanings"
    severity: warning
    symptom: silent
    families: [eagle3]
    when: {draft.producer: specforge, config.norm_output: true}
    message: Engines feed the normed state to the next step when it is set, as speculators trains. In SpecForge 0.2.0 the key only puts `norm` before `lm_head`, and the next step gets the raw state.
    where: "config.json: norm_output"
    help: If SpecForge 0.2.0 trained this draft, remove the key.
    evidence: [{grade: read, source: "specforge 0.2.0 modeling/draft/llama3_eagle.py compute_logits"}]

  - id: spare-norm-ambiguous
    title: later layers ship two input norms
    severity: warning
    symptom: silent
    families: [eagle3]
    when: {draft.has_spare_norm: true, draft.producer: {differs_from: speculators}}
    message: After the first layer, vLLM uses `input_layernorm`, while SGLang and TensorRT-LLM use `hidden_norm`. The files do not say which was trained.
    help: Prefer the engine that the draft was trained for, or remove the untrained tensors.
    evidence: [{grade: read, source: "vllm 0.35.0 and sglang 1.0.1 llama_eagle3.py LlamaDecoderLayer.forward"}]

  - id: draft-config-invalid
    title: "the draft's `{key}` cannot be {value}"
    severity: error
    symptom: crash
    final: true
    replaces: [config-value-invalid, rope-differs, captured-layers-differ, captured-layers-not-named]
    quotes: [key, value, needed]
    message: "Transformers or the engine stops on this value, and the files do not show which was meant."
    where: "config.json: {key}"
    found: "{value}"
    needed: "{needed}"
    help: Restore the value from the training run's config.
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py PretrainedConfig; modeling_rope_utils.py rope_config_validation"}]
