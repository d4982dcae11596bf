# The served model in itself, with or without a draft.
rules:
  - id: target-config-invalid
    title: "the target's `{key}` cannot be {value}"
    severity: error
    symptom: crash
    final: true
    unless: [target-size-is-text]
    quotes: [key, value, needed]
    message: "Transformers or the engine stops on this value while it opens {target.location}."
    where: "{target.location}: {key}"
    found: "{value}"
    needed: "{needed}"
    help: Restore the value from the model's published config.json.
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py PretrainedConfig; modeling_rope_utils.py rope_config_validation"}]

  - id: target-layer-missing
    title: "the target lacks layer {layers}"
    severity: error
    final: true
    quotes: [layers, count]
    message: "Its config asks for {target.num_hidden_layers} layers, and its files hold {count} of them. An engine that does not notice serves the rest uninitialized."
    where: "{target.location}"
    found: "{count} layers"
    needed: "{target.num_hidden_layers} layers"
    help: Download or export the model again.
    evidence: &loading [{grade: read, source: "vllm 0.35.0 model_executor/model_loader/default_loader.py; sglang 1.0.1 srt/model_loader/loader.py"}]

  - id: target-is-excerpt
    title: "the target's files hold {count} of its {target.num_hidden_layers} layers"
    severity: warning
    verdict: unknown
    quotes: [count]
    message: "Most of the model is not in {target.location}, so these files cannot be what is served, and nothing can be said of those that are."
    where: "{target.location}"
    help: Give the whole model, or its config.json alone, as `--target`.
    evidence: *loading

  - id: target-tensor-missing
    title: "the target lacks {in_short}"
    severity: error
    final: true
    quotes: [names, in_short]
    message: "With this config, {target.architecture} has {names}, which the files lack. An engine that does not notice serves uninitialized weights."
    where: "{target.location}"
    needed: "{names}"
    help: Download or export the model again.
    evidence: *loading

  - id: target-tensor-shape
    title: the target's tensors do not fit its config
    severity: error
    symptom: crash
    final: true
    quotes: [name, names, file, shape, needed]
    message: "The sizes in the config of {target.location} give another shape for {names}."
    where: "{file}: {name}"
    found: "{shape}"
    needed: "{needed}"
    help: Use the config.json that was published with these weights.
    evidence: *loading

  - id: target-tensor-unexpected
    title: the target has tensors that the rules do not know
    severity: warning
    verdict: unknown
    unless: [target-tensor-missing]
    quotes: [names]
    message: "With this config, {target.architecture} has no place for {names}. vLLM raises on such a tensor, and SGLang passes over it."
    where: "{target.location}"
    help: Use the config.json that was published with these weights. If they are a variant, describe it under `architectures` with `--rules`.
    evidence: *loading

  - id: target-tensor-refused
    title: "{target.architecture} has no place for {name}"
    severity: error
    final: true
    unless: [target-tensor-missing]
    quotes: [names, name]
    message: "The files hold {names}, and {backend} raises on a tensor that the class does not build."
    where: "{target.location}"
    help: Use the config.json that was published with these weights, or save the model without what was added to it.
    evidence: *loading

  - id: target-scale-missing
    title: the target has quantized weights without scales
    severity: error
    symptom: silent
    final: true
    quotes: [names]
    message: "No scale is stored for {names}, and a quantized weight means nothing without one."
    where: "{target.location}"
    seen: starts, and answers with nonsense
    help: Export the model again.
    evidence: *loading

  - id: target-quantization-undeclared
    title: the target's weights are quantized, and its config does not say so
    severity: error
    final: true
    unless: [target-config-invalid]
    quotes: [name]
    message: "{name} is stored quantized, but {target.location} has neither a `quantization_config` nor an hf_quant_config.json, so its layers are built unquantized."
    where: "{target.location}"
    help: Restore the quantization config that the quantizer wrote.
    evidence: *loading

  - id: target-config-encoding
    title: the target's {target.encoding_fault} is not plain UTF-8
    severity: error
    symptom: crash
    final: true
    unless: [config-encoding]
    when: {target_given: true, target.encoding_fault: {is_set: true}}
    message: "{target.encoding_fault} of {target.location} starts with a byte-order mark or is UTF-16. Engines read it with Python's JSON parser, which refuses both."
    where: "{target.location}"
    help: Save it as UTF-8 without the mark.
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py PretrainedConfig._dict_from_json_file"}]

  - id: target-size-is-text
    title: the target's {target.mistyped_key} is text, not a number
    severity: error
    symptom: crash
    final: true
    when: {target_given: true, target.mistyped_key: {is_set: true}}
    message: "Engines compute with `{target.mistyped_key}` as it is typed, and in {target.location} it is in quotes."
    help: Remove the quotes.
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py PretrainedConfig._dict_from_json_file"}]

  - id: target-unquantized-not-excluded
    title: "the target declares {format}, but has unquantized weights that it does not exclude"
    severity: error
    symptom: silent
    final: true
    quotes: [names, format]
    message: "It stores {names} in 16 bits, and the engine builds {format} there. A packed format fails on the shape; FP8 takes the values and has no scales for them."
    where: "{target.location}"
    help: Add these modules to the quantization config's list of exclusions.
    evidence: [{grade: ran, source: "vllm 0.35.0 and sglang 1.0.1, run on a CPU"}]

  - id: target-quantized-but-excluded
    title: the target's config excludes modules that are stored quantized
    severity: error
    symptom: silent
    final: true
    quotes: [names]
    message: "The engine builds {names} unquantized, so it drops the scales or raises on them."
    where: "{target.location}"
    help: Take these modules off the quantization config's list of exclusions.
    evidence: [{grade: ran, source: "vllm 0.35.0 and sglang 1.0.1, run on a CPU"}]
