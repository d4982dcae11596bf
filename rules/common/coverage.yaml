# Where the rules end.
rules:
  - id: release-not-listed
    title: "{asked} is not a listed release"
    severity: warning
    quotes: [asked]
    message: "The rules do not list {backend} {asked}, so it was judged as {release}, the release before it."
    help: For its own tables, run `eagle-doctor rules extract` on it and pass the result with `--rules`.
    evidence: &releases [{grade: read, source: "the engine's list of releases"}]

  - id: release-newer-than-rules
    title: "{asked} is newer than the rules"
    severity: warning
    verdict: unknown
    quotes: [asked, result]
    message: "The newest {backend} that the rules know is {release}, where the result is: {result}."
    help: Upgrade eagle-doctor, or extract the release with `eagle-doctor rules extract`.
    evidence: *releases

  - id: release-older-than-rules
    title: "{asked} is older than the rules"
    severity: warning
    verdict: unknown
    quotes: [asked]
    message: "The rules for {backend} begin at {release}."
    help: Check a later release.
    evidence: *releases

  - id: image-without-version
    title: the image names no version
    severity: warning
    verdict: unknown
    quotes: [asked]
    message: "Which {backend} is in {asked} cannot be told from the name."
    help: Use a versioned tag, or add `--backend NAME@VERSION`.
    evidence: *releases

  - id: gpu-not-nvidia
    title: "the rules do not cover the {gpu.name}"
    severity: warning
    verdict: unknown
    when: {gpu.covered: false}
    message: They know NVIDIA GPUs and AMD's MI300 and MI350 series. Others have kernels and limits of their own.
    help: The findings about the checkpoint still hold. Try the rest on the engine.
    evidence: [{grade: read, source: "the engines' platform code, which branches on the device"}]

  - id: no-weights
    title: the draft has a config and no weights
    severity: warning
    verdict: unknown
    traits: [has_draft]
    when: {draft.has_weights: false}
    message: "Only the config of {draft.location} could be checked, and most faults are in the tensors."
    help: Give the checkpoint's folder or Hub id.
    evidence: [{grade: ran, source: "vllm 0.11.0 to 0.35.0 and sglang 0.5.5 to 1.0.1, run on a CPU"}]

  - id: mtp-layout-unknown
    title: the rules do not know where this model keeps its MTP layer
    severity: warning
    verdict: unknown
    families: [mtp]
    when: {draft.mtp_layout: {is_set: false}}
    message: "The config declares an MTP layer, but no tensors were found in a layout that the rules know for {draft.model_type}."
    help: Add the layout under `mtp_layouts` with `--rules`.
    evidence: [{grade: read, source: "the engines' registries of MTP classes"}]

  - id: draft-variant-unknown
    title: the draft is a variant that the rules do not model
    severity: warning
    verdict: unknown
    replaces: [tensor-dropped, tensor-misshapen, tensor-missing]
    traits: [reads_hidden_states, separate_draft, has_attention]
    when:
      any:
        - {config.dflash_config.projector_type: {none_of: [null, dspark]}, not: {draft.variant_ids: {contains_any: [domino, lilicorr]}}}
        - {any: [{config.dflash_config.use_hc: true}, {config.dflash_config.mtp_t1_residual: true}]}
        - {config.eagle_config.eh_proj_before_attn: true}
        - {config.eagle_config.next_layer_regular: false, trained.num_hidden_layers: {above: 1}}
        - {config.eagle_config.parallel_draft_step: {above: 1}}
        - {draft.moe: true, draft.mtp_layout: {is_set: false}, not: {draft.variant_ids: {contains_any: [deepseek, mistral-large-3, ling]}}, draft.names: {matches: '\.experts\.'}}
    message: "Its config selects another structure than plain {draft.title}, which the loader profiles do not describe."
    help: Try it on the engine, and watch the acceptance rate.
    evidence: [{grade: read, source: "nvidia-modelopt 0.49.0 export/plugins/hf_spec_export.py"}]

  - id: mtp-layer-not-modelled
    title: "the rules do not know the tensors of this model's MTP layer"
    severity: warning
    verdict: unknown
    families: [mtp]
    unless: [mtp-layout-unknown, mtp-layer-stripped, no-weights]
    when: {draft.has_blocks: false}
    message: "An MTP layer is there, but the rules do not say what it consists of for the model type {draft.model_type}, so it was not compared."
    help: Describe the model type under `architectures` and `mtp_layouts` with `--rules`.
    evidence: [{grade: read, source: "the engines' registries of MTP classes"}]

  - id: loader-not-reviewed
    title: this release's draft loader is not one that the rules know
    severity: warning
    verdict: unknown
    quotes: [files]
    message: "The rules for {loader} were written for another {files}, and may not be true of {backend} {release}."
    help: "Read the change. If it loads drafts as before, add `reviewed: [{release: \"{release}\", loaders: [{loader}]}]` to your rules for this backend."
    evidence: [{grade: read, source: "digests of each release's source, taken by `eagle-doctor rules extract`"}]
