# Drafts that lie in their target's checkpoint.
rules:
  - id: mtp-without-base-model
    title: most of the base model is not in these files; only the MTP layer was checked
    severity: warning
    message: "{target.location} was given as both draft and target, and holds under half of the base model's weights. Its config stood in for them, and these files alone cannot be served."
    where: "{target.location}"
    help: Check the whole model before you serve it.
    evidence: [{grade: read, source: "vllm 0.35.0 model_executor/model_loader/default_loader.py; sglang 1.0.1 srt/model_loader/loader.py"}]

  - id: bundled-draft-not-profiled
    title: "the rules do not know the draft inside {target.architecture}"
    severity: warning
    verdict: unknown
    stops_loading: true
    final: true
    replaces: [option-missing, no-mtp-layer]
    families: [dspark, mtp]
    when:
      draft_given: false
      target_given: true
      any:
        - {method: mtp, target.architecture: RadioMBartPrefixForCausalLM}
        - method: dspark
          any:
            - target.text_model_type: {matches: '^inkling2'}
            - target_config.dspark_block_size: {is_set: true}
            - target_config.dspark_bundle_format: {is_set: true}
    message: This kind of model keeps its draft in its own checkpoint, in a layout for which the rules have no loader.
    help: Start the server once, and watch the acceptance length.
    evidence:
      - {grade: read, source: "vllm 0.35.0 config/speculative.py SpeculativeConfig.hf_config_override"}
      - {grade: read, source: "sglang 1.0.1 srt/speculative/dspark_components/dspark_config.py checkpoint_bundles_dspark_draft"}
