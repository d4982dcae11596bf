# What a release asks of the target, and of the pair.
backend: sglang
rules:
  - id: sglang-target-no-eagle3
    title: "{target.architecture} cannot hand its hidden states to an EAGLE-3 draft"
    severity: error
    symptom: crash
    final: true
    families: [eagle3]
    unless: [sglang-target-unknown]
    when: {"table.eagle3_targets[target.architecture]": {is_set: false}}
    message: "Its class in SGLang {release} has no set_eagle3_layers_to_capture."
    seen: "AttributeError: '{target.architecture}' object has no attribute 'set_eagle3_layers_to_capture'"
    help: &other-release Use a release that lists this target; `eagle-doctor matrix` shows them.
    log: ["has no attribute 'set_eagle3_layers_to_capture'"]
    evidence: [{grade: ran, source: "sglang 0.5.5 to 1.0.1, run on a CPU"}]

  - id: sglang-target-no-eagle
    title: "{target.architecture} cannot lend its embedding and head"
    severity: error
    symptom: crash
    final: true
    families: [eagle, eagle3]
    unless: [sglang-target-unknown, sglang-target-no-eagle3]
    when: {"table.eagle_targets[target.architecture]": {is_set: false}}
    message: "Its class in SGLang {release} has no get_embed_and_head."
    help: *other-release
    log: ["has no attribute 'get_embed_and_head'"]
    evidence: [{grade: ran, source: "sglang 0.5.5 to 1.0.1, run on a CPU"}]

  - id: sglang-target-no-dflash
    title: "{target.architecture} cannot hand its hidden states to a block draft"
    severity: error
    symptom: crash
    final: true
    since: "0.5.11"
    traits: [drafts_blocks]
    unless: [sglang-target-unknown]
    when:
      "table.dflash_targets[target.architecture]": {is_set: false}
      not:
        any:  # these have DSpark's hook
          - {since: "0.5.17", target.architecture: KimiK3ForConditionalGeneration}
          - {draft.mtp_layout: [deepseek-v4-dspark, deepseek-v4.1-dspark, ernie-5.5-dspark, mistral-large-4-dspark]}
    message: "Its class in SGLang {release} has no set_dflash_layers_to_capture."
    help: *other-release
    log: ['set_dflash_layers_to_capture']
    evidence: [{grade: read, source: "sglang 0.5.11 to 1.0.1 (table dflash_targets); srt/models/kimi_k3.py"}]

  - id: sglang-target-no-mtp
    title: "SGLang {release} has no MTP class for {draft.architecture}"
    severity: error
    symptom: crash
    final: true
    stops_loading: true
    families: [mtp]
    when:
      "table.mtp_drafts[draft.architecture]": {is_set: false}
      "table.mtp_drafts[draft.model_type]": {is_set: false}
      "table.draft_architectures[draft.architecture]": {is_set: false}
      not: {since: "1.0.1", draft.model_type: [qwen4, qwen4_moe]}  # srt/configs/qwen4_exp.py makes them qwen4_exp
    message: Each model with an MTP layer needs a draft class of its own. Without one, the whole model is loaded as the draft.
    help: *other-release
    evidence: [{grade: read, source: "sglang srt/configs/model_config.py _config_draft_model"}]

  - id: sglang-target-unknown
    title: "SGLang {release} has no class for {target.architecture}"
    severity: error
    symptom: crash
    final: true
    traits: [reads_hidden_states, separate_draft, has_attention]
    when: &no-class
      target_given: true
      "table.architectures[target.architecture]": {is_set: false}
      not:  # srt/configs/deepseek_v41.py and qwen4_exp.py give these an earlier model's name
        any:
          - {since: "0.5.21", target.architecture: DeepseekV41ForCausalLM}
          - {since: "1.0.1", target.model_type: [qwen4, qwen4_moe], target.architecture: [Qwen4ForConditionalGeneration, Qwen4MoeForConditionalGeneration]}
    message: The draft needs hooks in the target's class, and there is no class.
    help: Use a release that has the class, or extract the rules of your build with `eagle-doctor rules extract`.
    evidence: [{grade: read, source: "sglang srt/models/registry.py; srt/model_loader/utils.py get_model_architecture"}]

  - id: sglang-last-layer-not-captured
    title: the output of the target's last layer is not captured
    severity: error
    symptom: crash
    final: true
    families: [eagle3]
    when:
      draft.layer_ids: [declared, guessed]
      trained.aux_layer_ids.-1: {equals: {fact: target.num_hidden_layers}}
      not: {since: "0.5.17", target.text_model_type: gpt_oss}
    message: States are captured as layers begin, so the last one that the draft reads never arrives.
    help: For a gpt-oss target, use SGLang 0.5.17 or later.
    log: ['The size of tensor a \(\d+\) must match the size of tensor b']
    evidence:
      - {grade: read, source: "sglang 0.4.9 to 1.0.1 srt/models/llama.py and gpt_oss.py set_eagle3_layers_to_capture"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32226"}

  - id: sglang-one-eagle3-layer
    title: an EAGLE-3 draft may have one layer only
    severity: error
    symptom: crash
    until: "0.5.12"
    families: [eagle3]
    when: {built.num_hidden_layers: {above: 1}}
    message: "The config asks for {built.num_hidden_layers}."
    help: Use SGLang 0.5.12 or later.
    log: ['EAGLE3 currently only supports 1 layer']
    evidence: [{grade: ran, source: "sglang 0.5.5 and 0.5.9, run on a CPU; srt/models/llama_eagle3.py"}]

  - id: sglang-mla-needs-query-rank
    title: an MLA draft needs `q_lora_rank`
    severity: error
    symptom: crash
    since: "0.5.12"
    families: [eagle3]
    when: {draft.mla: true, trained.q_lora_rank: {is_set: false}}
    message: SGLang's MLA draft layer is built only with a low-rank query projection.
    help: Use vLLM for this draft.
    evidence: [{grade: read, source: "sglang 0.5.12 to 1.0.1 srt/models/kimi_k25_eagle3.py"}]

  - id: sglang-mtp-fused-names
    title: the ignore list misses the MTP layer's fused modules
    severity: error
    symptom: silent
    until: "0.5.21"
    families: [mtp]
    when:
      draft.mtp_layout: qwen3.5
      draft.quant_method: compressed-tensors
      draft.quantized: false
      config.quantization_config.ignore: {contains_any: [mtp.layers.0.self_attn.q_proj]}
      not: {config.quantization_config.ignore: {contains_any: [mtp.layers.0.self_attn.qkv_proj, "re:mtp.*", "re:^mtp.*", "re:.*mtp.*"]}}
    message: The list names q_proj, k_proj and v_proj one by one. This release looks only for qkv_proj, builds it quantized and skips the plain weights.
    replaces: [plain-weights-built-quantized]
    help: Use SGLang 0.5.21 or later, or add `re:mtp.*` to quantization_config.ignore.
    evidence:
      - {grade: read, source: "sglang 0.5.9 to 0.5.21 srt/models/qwen3_5_mtp.py packed_modules_mapping"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/35797"}

  - id: sglang-qwen2-eagle-broken
    title: the Qwen2 EAGLE class cannot run
    severity: error
    symptom: crash
    since: "0.5.2"
    until: "0.5.16"
    families: [eagle]
    when: {loader: sglang-eagle-qwen2}
    message: It inherits a forward pass that reads an attribute which it never sets.
    seen: "AttributeError: 'Qwen2ForCausalLMEagle' object has no attribute 'capture_aux_hidden_states'"
    help: Use SGLang 0.5.16 or later.
    log: ["Qwen2ForCausalLMEagle' object has no attribute 'capture_aux_hidden_states'"]
    evidence: [{grade: ran, source: "sglang 0.5.5 to 0.5.12, run on a CPU; srt/models/qwen2_eagle.py of every release"}]

  - id: sglang-target-not-native
    title: "SGLang {release} has no class of its own for {target.architecture}"
    severity: warning
    verdict: unknown
    unless: [sglang-target-unknown]
    when: *no-class
    message: SGLang may serve it through Transformers or a plugin, of which the rules know nothing.
    help: Use a release that has the class, or try it on the engine.
    evidence: [{grade: read, source: "sglang 1.0.1 srt/model_loader/utils.py get_model_architecture"}]
