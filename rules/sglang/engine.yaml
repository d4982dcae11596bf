backend: sglang
engine:
  title: SGLang
  package: sglang
  checked_by_default: true
  position: 5
  log_sign: '/sglang/srt/|server_args=ServerArgs\('

draft_loading:
  evidence:
    - {grade: ran, source: "sglang 0.5.5 to 1.0.1, run on a CPU"}
    - {grade: read, source: "sglang srt/configs/model_config.py; srt/model_loader/loader.py DefaultModelLoader"}
  weight_files:
    - patterns: &patterns ["*.safetensors", "*.bin", "*.pt"]
      index: true
      despite_index: [mtp.safetensors]
      since: "0.5.8"
      when: {draft.architecture: [Glm4MoeForCausalLM, Glm4MoeLiteForCausalLM]}
    - {patterns: *patterns, index: true}
  translations:
    - since: "1.0.1"
      when: {config.speculators_model_type: dspark}
      base: transformer_layer_config
      keys:
        speculators_config: [{key: speculators_config}]
        architectures: [{value: [Qwen3DSparkModel]}]
        target_layer_ids: [{key: aux_hidden_state_layer_ids, add: -1}]
        draft_vocab_size: [{key: draft_vocab_size}]
        mask_token_id: [{key: mask_token_id}]
        markov_rank: [{key: markov_rank}]
        block_size: [{key: block_size}]
        sample_from_anchor: [{key: sample_from_anchor}, {value: false}]
    - since: "0.5.23"
      when: {config.architectures.0: DSparkMiniMaxDraftModel}
      base: text_config
      keys: {architectures: [{key: architectures}]}
    - when: {config.model_type: muse_glimmer_assistant}
      keys:
        is_causal: [{key: is_causal}, {value: false}]
        vocab_size: [{key: vocab_size}, {fact: target.vocab_size, when: {target_given: true}}, {value: 202048}]
  architecture:
    # In Mistral's own format, only the path says that a checkpoint is a draft.
    - match: '^(Mistral(Large3)?ForCausalLM)$'
      replace: '\1Eagle'
      when: {config.dim: {is_set: true}, any: [{launch_path: {matches: '(?i)eagle'}}, {launch_path: null, draft.location: {matches: '(?i)eagle'}}]}
    - {match: '^DeepseekV41?ForCausalLM$', replace: DeepseekV4ForCausalLMDSpark, when: {method: dspark}}
    - {match: '^Qwen4(Moe)?ForConditionalGeneration$', replace: Qwen4ExpForCausalLMMTP, since: "1.0.1", when: {draft.family: mtp, draft.model_type: [qwen4, qwen4_moe]}}
    - {match: '^Dots3NoteForCausalLM$', replace: Dots3NoteForCausalLMNextN}
    - {match: '.+', replace: MistralLarge4DSparkModel, when: {draft.mtp_layout: mistral-large-4-dspark}}
    - {match: '.+', replace: Ernie5_5_MoeForCausalLMDSpark, when: {draft.mtp_layout: ernie-5.5-dspark}}
  # A layer takes its rank's slice of the axis that TP splits, even when there is one rank. Experts are padded only.
  resized:
    - {match: '^(?!.*\.experts\.\d).*\b(([qkv]|q_b|kv_b|gate|up)_proj|w[13]|wq_b)\.(weight|bias)$', misfits: [more_rows]}
    - {match: '^(?!.*\.experts\.\d).*\b((o|down)_proj|w2|wo_b)\.weight$', misfits: [more_columns]}
    - {match: '\b((gate|up)_proj|w[13])\.weight$', misfits: [fewer_rows], since: "0.5.3"}
    - {match: '\b((o|down)_proj|w2)\.weight$', misfits: [fewer_columns], since: "0.5.3"}
    # layers/linear.py pad_or_narrow_weight. Mistral Large 4's draft compares shapes itself.
    - {match: '^(?!.*\.experts\.).*\b(gate|up)_proj\.weight$', misfits: [fewer_rows], <<: &zeros {zeros: true, since: "0.5.3", when: {given.quantization: {is_set: false}, not: {draft.mtp_layout: mistral-large-4-dspark}}}}
    - {match: '\bdown_proj\.weight$', misfits: [fewer_columns], <<: *zeros}
  unknown_architecture:
    - {symptom: crash, seen: "ValueError: {name} has no SGLang implementation"}
  plain_architecture:
    - {symptom: crash, seen: "{name} is built as an ordinary model: Parameter ... not found in params_dict, then a crash"}
