# The words for what the loader model finds. These rules have no `when`: they fire where the draft that
# a release builds differs from the one that was trained. A finding cites its loader's evidence.
rules:
  - id: head-inside-target
    title: the draft is saved inside its target
    severity: error
    symptom: crash
    quotes: [prefix, name]
    message: "This folder holds a whole target with the draft added as `{prefix}.*`, under the training tool's wrapper name {name}. Engines have no such class, and read target and draft from two folders."
    where: config.json
    found: "{name}, with target and draft in one folder"
    needed: a plain target, and the draft in a folder of its own
    help: "Split it with `eagle-doctor convert --output DIR --target-output DIR`, for an engine that runs {draft.title} drafts."
    log: ['Unknown architecture for AutoModelForCausalLM: (Eagle|Medusa)(?!3)\w+', "no module or parameter named '(eagle_module|medusa_heads)", "KeyError: '(model\\.)?eagle_module"]
    evidence: &derived [{grade: ran, source: "vllm 0.11.0 to 0.35.0 and sglang 0.5.5 to 1.0.1, run on a CPU"}]

  - id: wrong-family
    title: the draft is really {draft.title}, which this release takes for {other}
    severity: error
    symptom: crash
    quotes: [other, absent, misfits]
    message: "Whatever it was called in training, its tensors are those of {draft.title}. {backend} {release} has no loader for that family and builds {other} instead, which needs {absent}. The draft never had those, and was trained on other inputs, so no renaming can help."
    found: "{draft.title}: {misfits}"
    needed: "{other}, with {absent}"
    help: "Serve it on an engine that runs {draft.title} drafts."
    log: ['load_single_module with args .*midlayer\.hidden_norm']
    evidence: *derived

  - id: family-not-supported
    title: this release cannot run {draft.title} drafts
    severity: error
    symptom: crash
    message: "{backend} {release} has no speculative method for {draft.title} drafts, and one family cannot be rewritten into another."
    found: "{draft.title}"
    help: "`eagle-doctor matrix` shows the engines and releases that can."
    log: ['Unknown speculative method', 'Speculation type \w+ does not support backend', 'with draft model is not supported']
    evidence: *derived

  - id: wrong-method
    title: the launch asks for {asked}, and the draft is {draft.title}
    severity: error
    quotes: [asked]
    message: "The options select the method for {asked} drafts, but the tensors are those of {draft.title}. The engine then fails on the class or a shape, or starts and feeds the draft the wrong states."
    found: "{asked}"
    needed: "{draft.title}"
    help: "Name the method for {draft.title} in the launch command."
    log: ['EagleLlamaForCausalLMEagle3', "forward\\(\\) missing 1 required positional argument: 'hidden_states'"]
    evidence: *derived

  - id: unknown-architecture
    title: the draft's architecture name is unknown to this release
    severity: error
    symptom: crash
    quotes: [name]
    message: "{backend} {release} picks the draft's class by name, and has none called {name}."
    where: "config.json: architectures"
    found: "{draft.architecture}"
    needed: "a name registered for {draft.title} drafts"
    help: Let `eagle-doctor convert` write the name that this release knows.
    log: ['Model architectures .* are not supported for now', 'Cannot find model module', 'has no SGlang implementation']
    evidence: *derived

  - id: plain-architecture
    title: the draft is named like an ordinary model
    severity: error
    symptom: crash
    quotes: [name]
    message: "{backend} {release} builds {name} as an ordinary language model, whose loader does not know the tensors of {draft.title} drafts."
    where: "config.json: architectures"
    found: "{name}"
    needed: "a name registered for {draft.title} drafts"
    help: Let `eagle-doctor convert` write the name that this release knows.
    log: ["object has no attribute 'hot_token_id'", 'not found in params_dict', 'org_vocab_size=.*loaded_weight']
    evidence: *derived

  - id: architecture-of-other-family
    title: the draft's architecture name selects the class of another family
    severity: error
    symptom: crash
    quotes: [name, class]
    message: "The name {name} leads {backend} {release} to {class}, which does not build {draft.title} drafts."
    where: "config.json: architectures"
    found: "{name}"
    needed: "a name registered for {draft.title} drafts"
    help: Let `eagle-doctor convert` write the name that this release knows.
    evidence: *derived

  - id: loader-not-profiled
    title: the rules do not know the class that would load the draft
    severity: warning
    verdict: unknown
    quotes: [class]
    message: "{backend} {release} would load this draft as {class}, and the rules do not say what that builds."
    help: Try it on the engine, or add a loader profile with `--rules`.
    evidence: *derived

  - id: weight-file-not-read
    title: this release does not read {files}
    severity: error
    symptom: crash
    quotes: [files, patterns]
    message: "{backend} {release} looks for {patterns} only."
    where: "{files}"
    found: "{files}"
    needed: "{patterns}"
    help: Let `eagle-doctor convert` store the tensors as safetensors.
    log: ['No weight files found in', 'Cannot find any model weights with']
    evidence: *derived

  - id: weight-file-not-in-index
    title: the index leaves out {files}
    severity: error
    symptom: silent
    quotes: [files, index]
    message: "{backend} {release} reads only the files that {index} lists, so the draft's tensors in {files} are never loaded."
    where: "{index}"
    found: "no entry for {files}"
    needed: every tensor of the draft listed
    help: Let `eagle-doctor convert` write a complete index.
    evidence: [{grade: reported, source: "https://github.com/sgl-project/sglang/pull/17166"}]

  - id: config-value-invalid
    title: the config gives no usable {field}
    severity: error
    symptom: crash
    quotes: [field, meaning, value, origin, trained]
    message: "{backend} {release} needs `{field}` ({meaning}) and finds {value}, {origin}. Engines take a value as it is typed: a number in quotes is text to them."
    where: config.json
    found: "{value}"
    needed: "{trained}"
    help: Correct the value in config.json.
    log: ["Config' object has no attribute '(hidden_size|intermediate_size|vocab_size|rms_norm_eps|hidden_act)'"]
    evidence: *derived

  - id: mtp-layer-stripped
    title: the checkpoint has no MTP layer
    severity: error
    final: true
    quotes: [names]
    message: "This kind of model is expected to hold an MTP layer, but its files lack {names}. Saving or quantizing a model through Transformers drops that layer and keeps the config key."
    found: no MTP tensors
    needed: "{names}"
    help: Use a copy of the model that kept its MTP layer.
    log: ['MTP speculative decoding layer \d+ weights missing', 'Following weights were not initialized from checkpoint.*mtp', "assert all\\('weight' in weights\\[i\\] for i in range\\(3\\)\\)"]
    evidence: *derived

  - id: tensor-missing
    title: the draft lacks {in_short}
    severity: error
    final: true
    quotes: [names, in_short]
    message: "A draft of this kind is trained with {names}, which the files lack. An engine that does not notice drafts with uninitialized weights."
    found: absent
    needed: "{names}"
    help: Export the draft again from its training checkpoint.
    log: ['Following weights were not initialized from checkpoint', "load_single_module with args .*: '(weight|bias)'", "assert all\\('weight' in weights\\[i\\] for i in range\\(3\\)\\)"]
    evidence: *derived

  - id: tensor-misshapen
    title: "{name} does not fit the rest of the draft"
    severity: error
    final: true
    quotes: [name, names, file, shape, needed_shape]
    message: "The config and the other tensors agree on sizes that give another shape for {names}."
    where: "{file}: {name}"
    found: "{shape}"
    needed: "{needed_shape}"
    help: Export the draft again, with the config that it was trained with.
    log: ['(Attempted|Tried) to load weights? .*(into|to a) parameter']
    evidence: *derived

  - id: mlp-padded
    title: "the {whose}'s config states a wider MLP than its weights have"
    severity: warning
    quotes: [whose, names]
    message: "{backend} {release} pads {names} with zeros, which costs memory and time but changes no result. Other engines refuse them."
    help: Use the config.json that was published with these weights.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/layers/linear.py and layers/utils/common.py pad_or_narrow_weight, run on a CPU"}]

  - id: tensor-dropped
    title: the engine has no place for {in_short}
    severity: error
    final: true
    quotes: [names, in_short, file, name]
    message: "{backend} {release} builds {draft.title} drafts without {names}. A draft that loses trained weights computes something else."
    where: "{file}: {name}"
    found: "{names}"
    needed: no such tensor
    help: Delete what plays no part in drafting. Otherwise this variant needs engine support.
    evidence: *derived

  - id: tensor-name-unknown
    title: the draft's tensors have other names than this release expects
    severity: error
    quotes: [names, file, name, expected]
    message: "{backend} {release} builds the parameters for {names}, but looks for them under other names."
    where: "{file}"
    found: "{name}"
    needed: "{expected}"
    help: Let `eagle-doctor convert` rename them.
    log: ['There is no module or parameter named', "KeyError: '(model\\.)?(layers|midlayer|model|fc)\\."]
    evidence: *derived

  - id: tensor-refused
    title: the draft ships {in_short}, which this release refuses
    severity: error
    symptom: crash
    quotes: [names, in_short, file, name]
    message: "The draft does not need {names}, but {backend} {release} stops on a tensor that it has no parameter for."
    where: "{file}: {name}"
    found: "{names}"
    needed: no such tensor
    help: Let `eagle-doctor convert` drop it.
    log: ["no module or parameter named 'draft_id_to_target_id'"]
    evidence: *derived

  - id: size-differs
    title: the draft's {field} is {trained}, but is read as {built}
    severity: error
    quotes: [field, built, trained, meaning, origin, names, file, name, shape, needed_shape]
    message: "{backend} {release} takes `{field}` ({meaning}) as {built}, {origin}, and so expects another shape for {names}."
    where: "{file}: {name}"
    found: "{shape} ({field} {trained})"
    needed: "{needed_shape} ({field} {built})"
    help: Let `eagle-doctor convert` write the size where this release reads it, if it reads one.
    log: ['(Attempted|Tried) to load weights? .*(into|to a) parameter', 'DFLASH fc.weight shape mismatch', 'EAGLE3 currently only supports 1 layer']
    evidence: *derived

  - id: part-not-built
    title: the draft has {trained_part}, but is built with {built_part}
    severity: error
    quotes: [names, field, trained, trained_part, built, built_part, origin, file, name]
    message: "{backend} {release} takes `{field}` as {built}, {origin}, so it would drop {names}."
    where: "{file}: {name}"
    found: "{field} {built}"
    needed: "{field} {trained}"
    help: Use a release that builds this part, with the config key that it reads.
    log: ["KeyError: '.*(\\.bias|_norm\\.weight)'", "no module or parameter named '.*_norm"]
    evidence: *derived

  - id: part-not-trained
    title: the draft is built with {built_part}, but has {trained_part}
    severity: error
    quotes: [names, field, built, built_part, origin, trained, trained_part]
    message: "{backend} {release} takes `{field}` as {built}, {origin}, so no tensor fills {names}."
    where: config.json
    found: "{field} {built}"
    needed: "{field} {trained}"
    help: Let `eagle-doctor convert` correct the config, or add zeros where that is exact.
    evidence: *derived

  - id: target-tensor-not-shared
    title: this release does not lend the draft the target's {field}
    severity: error
    quotes: [field, names]
    message: "The draft uses the target's {field} and ships none. {backend} {release} builds {names} for it all the same, and nothing fills that."
    found: "no {names}"
    needed: "a copy of the target's {field}"
    help: Let `eagle-doctor convert` copy it; give the target as a folder with its weights.
    evidence: *derived

  - id: own-tensor-replaced
    title: the draft's own {field} would be replaced by the target's
    severity: error
    symptom: silent
    quotes: [field]
    message: "The draft was trained with its own {field}, and {backend} {release} gives it the target's instead."
    found: "its own {field}"
    needed: "the target's {field}"
    help: Use a release that keeps the draft's own.
    log: ["KeyError: 'embed_tokens.weight'"]
    evidence: *derived

  - id: scale-missing
    title: no scale is stored for the quantized {in_short}
    severity: error
    final: true
    symptom: silent
    quotes: [names, in_short, dtype, file, name, module]
    message: "The draft stores {names} as {dtype}, which means nothing without a scale."
    where: "{file}: {name}"
    found: no scale
    needed: "{module}.weight_scale"
    help: Export the draft again.
    evidence: *derived

  - id: quantized-weights-built-plain
    title: the draft is quantized, but is built unquantized
    severity: error
    symptom: silent
    quotes: [names, dtype, file, name]
    message: "The draft stores {names} as {dtype}, and {backend} {release} would not apply the scales."
    where: "{file}: {name}"
    found: "{dtype}"
    needed: 16-bit weights
    help: Let `eagle-doctor convert` dequantize them, where the format allows.
    log: ["(KeyError: |parameter named )'.*(weight|input)_scale"]
    evidence: *derived

  - id: plain-weights-built-quantized
    title: the draft has unquantized layers that are built as {format}
    severity: error
    symptom: silent
    quotes: [names, dtype, whose, format, file, name, module]
    message: "The draft stores {names} as {dtype}, and {whose} quantization config has no exclusion that {backend} {release} applies there. A packed format fails on the shape; FP8 loads and computes nonsense."
    where: "{file}: {name}"
    found: "{dtype}"
    needed: "{format}, or an exclusion for {module}"
    help: Let `eagle-doctor convert` put the quantization config right.
    log: ['The size of tensor a \(\d+\) must match the size of tensor b', '(param_|self\.)data\.shape == loaded_weight\.shape']
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/pull/38832"}]

  - id: rope-differs
    title: this release does not read the draft's {field}
    severity: error
    symptom: silent
    quotes: [field, trained, built, origin]
    message: "The draft was trained with `{field}` {trained}. {backend} {release} takes it as {built}, {origin}."
    where: config.json
    found: "{built}"
    needed: "{trained}"
    help: Let `eagle-doctor convert` write `rope_theta` and `rope_scaling` at the top level.
    evidence: *derived

  - id: setting-differs
    title: the draft's {field} is {trained}, but would be {built}
    severity: error
    symptom: silent
    quotes: [field, built, trained, meaning, origin]
    message: "No tensor shows `{field}` ({meaning}), so nothing raises. {backend} {release} takes it as {built}, {origin}."
    where: config.json
    found: "{built}"
    needed: "{trained}"
    help: Use a release that honours this setting.
    evidence: *derived

  - id: captured-layers-differ
    title: the draft's aux layer ids are not the ones that this release captures
    severity: error
    symptom: silent
    quotes: [trained, built, origin]
    message: "The draft was trained on the inputs of target layers {trained}. {backend} {release} captures {built}, {origin}."
    where: config.json
    found: "{built}"
    needed: "{trained}"
    help: Give the layer ids under the key or option, and in the convention, that this release reads.
    evidence: *derived

  - id: scale-shape
    title: "{scale} does not fit its weight"
    severity: error
    symptom: crash
    final: true
    quotes: [scale, name, file, shape, needed_shape]
    message: "{name} is stored in a 4-bit float format, which has one scale for each group of values in a row."
    where: "{file}: {scale}"
    found: "{shape}"
    needed: "{needed_shape}"
    help: Export the draft again.
    evidence: [{grade: read, source: "vllm 0.35.0 model_executor/layers/quantization/modelopt.py create_weights"}]

  - id: method-not-in-release
    title: "{backend} {release} has no {draft.title} method"
    severity: error
    symptom: crash
    message: "The launch asks for {draft.title}, which this release does not offer."
    help: "`eagle-doctor check --target` lists the methods that this model can use."
    evidence: [{grade: read, source: "each release's own list of speculative methods"}]

  - id: variant-not-built
    title: "{backend} {release} does not build the draft's {part}"
    severity: error
    symptom: silent
    final: true
    quotes: [names, name, module, part]
    message: "The draft was trained with {names}, and the class that its config selects has no place for that."
    where: "{draft.location}"
    help: Use an engine and release that builds it; `eagle-doctor matrix` shows them.
    evidence: [{grade: ran, source: "vllm 0.24.0 and 0.35.0, and sglang 0.5.12, run on a CPU"}]

  - id: mtp-layer-not-declared
    title: the files hold more MTP layers than the engine builds
    severity: error
    symptom: crash
    quotes: [names, name, module]
    message: "{backend} {release} builds at most the layers that the config counts, and then raises on {names}."
    where: config.json
    help: Use the config.json that was published with these weights.
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_next_mtp.py, run on a CPU"}]
