backend: vllm
engine:
  title: vLLM
  package: vllm
  checked_by_default: true
  position: 4
  log_sign: '(?:vLLM API server version|LLM engine \(v)\s*(?P<version>\d+\.\d+\.\d+)|/vllm/'

draft_loading:
  evidence:
    - {grade: ran, source: "vllm 0.11.0 to 0.35.0, run on a CPU"}
    - {grade: read, source: "vllm transformers_utils/configs/eagle.py EAGLEConfig; configs/speculators/algos.py"}
  weight_files:
    - {patterns: ["*.safetensors", "*.bin", "*.pt"], index: true}

  # A speculators config is flattened, and only the keys named here are carried over.
  translations:
    - when: {config.speculators_config: {is_set: true}, "table.speculators_types[config.speculators_model_type]": true}
      base: transformer_layer_config
      keys:
        speculators_config: [{key: speculators_config}]
        draft_vocab_size: [{key: draft_vocab_size}]
        target_hidden_size: [{key: target_hidden_size}]
    - when: {config.speculators_config: {is_set: true}, "table.speculators_types[config.speculators_model_type]": true, config.speculators_model_type: [eagle3, peagle]}
      keys:
        architectures:
          - {value: [Eagle3Qwen3ForCausalLM], since: "0.24.0", when: {config.transformer_layer_config.model_type: qwen3}}
          - {value: [Eagle3LlamaForCausalLM]}
        norm_before_residual: [{key: norm_before_residual}, {value: true, when: {config.speculators_model_type: eagle3}}]
        eagle_aux_hidden_state_layer_ids: [{key: eagle_aux_hidden_state_layer_ids, since: "0.11.1"}]
        norm_before_fc: [{key: norm_before_fc, since: "0.19.0"}]
        fc_norm: [{key: fc_norm, since: "0.25.0"}]
        norm_output: [{key: norm_output, since: "0.25.0"}]
        pard_token: [{key: mask_token_id, when: {config.speculators_model_type: peagle}}]
    - when: {config.speculators_config: {is_set: true}, "table.speculators_types[config.speculators_model_type]": true, config.speculators_model_type: [dflash, dspark]}
      keys:
        architectures: [{value: [Qwen3DSparkModel], when: {config.speculators_model_type: dspark}}, {value: [DFlashDraftModel]}]
        eagle_aux_hidden_state_layer_ids: [{key: aux_hidden_state_layer_ids}]
        dflash_config.target_layer_ids: [{key: aux_hidden_state_layer_ids, add: -1}]
        dflash_config.mask_token_id: [{key: mask_token_id}]
        dflash_config.causal:
          - {key: sliding_window_non_causal, negate: true, since: "0.26.0", when: {config.speculators_model_type: dflash}}
          - {value: false, since: "0.26.0", when: {config.speculators_model_type: dflash}}
        sample_from_anchor: [{key: sample_from_anchor, since: "0.27.0"}, {value: false, when: {config.speculators_model_type: dspark}}]
        markov_rank: [{key: markov_rank}]
        block_size: [{key: block_size}]
    - since: "0.34.0"
      when: {config.architectures.0: DSparkMiniMaxDraftModel}
      base: text_config
      keys: {architectures: [{key: architectures}]}
    # The name that Transformers gives this type is not registered, so its own class serves. Llama's and Qwen2's embed.
    - since: "0.36.0"
      when: {draft.family: draft-model, config.model_type: qwen3, config.architectures.0: {is_set: false}}
      keys: {architectures: [{value: [Qwen3ForCausalLM]}]}
    - when: {config.model_type: muse_glimmer_assistant}
      keys: {dflash_config.causal: [{key: dflash_config.causal}, {value: false}], vocab_size: [{key: vocab_size}, {value: 202048}]}

  # The method's name is put in front of the draft's architecture.
  architecture:
    - {match: '^MistralLarge3ForCausalLM$', replace: EagleMistralLarge3ForCausalLM, when: {method: eagle}}
    # Any other draft of these types is first taken for the model's MTP layer.
    - {match: '^(?!EagleMistralLarge3).+', replace: DeepSeekMTPModel, when: {method: [eagle, eagle3], config.model_type: [deepseek_v3, deepseek_v32]}}
    - {match: '^(?!Eagle)', replace: Eagle, when: {method: eagle}}
    - {match: '^(?!Eagle3)', replace: Eagle3, until: "0.10.0", when: {method: eagle3}}
    - {match: '^(?!Eagle3|.*Eagle3$)', replace: Eagle3, since: "0.10.0", when: {method: [eagle3, peagle]}}
    - {match: '^(?!DFlash|.*DFlash$|LiLiCorrDraftModel|DSpineDraftModel)', replace: DFlash, when: {method: dflash}}
    - {match: '^DFlash2DraftModel$', replace: DFlash2RicursiveDraftModel, since: "0.34.0", when: {config.no_rope_layers.0: {is_set: true}}}
    # SpecForge's name for its DSpark drafts is the one that vLLM has for the draft inside DeepSeek-V4.
    - {match: '^DSparkDraftModel$', replace: Qwen3DSparkModel, since: "0.29.0", when: {config.model_type: qwen3}}
    - {match: '^DeepseekV4ForCausalLM$', replace: DSparkDraftModel, when: {method: dspark}}
    - {match: '^DeepseekV41ForCausalLM$', replace: DSparkV41DraftModel, when: {method: dspark}}
    - {match: '.+', replace: Qwen4ExpMTP, since: "0.36.0", when: {draft.family: mtp, draft.model_type: qwen4_moe}}
    - {match: '.+', replace: NemotronShortcutMTPModel, when: {draft.model_type: nemotron4}}
    - {match: '.+', replace: MistralLarge4DSparkModel, when: {draft.mtp_layout: mistral-large-4-dspark}}
  # A layer takes its rank's slice of the axis that TP splits, even when there is one rank. Experts are padded only.
  resized:
    - {match: '^(?!.*\.experts\.\d).*\b(([qkv]|q_b|kv_b|gate|up)_proj|w[13]|wq_b)\.(weight|bias)$', misfits: [more_rows]}
    - {match: '^(?!.*\.experts\.\d).*\b((o|down)_proj|w2|wo_b)\.weight$', misfits: [more_columns]}
    - {match: 'experts\.\d+\.(gate_proj|up_proj|w[13]|down_proj|w2)\.weight$', misfits: [fewer_rows, fewer_columns], since: "0.20.0"}
  unexpected_in_target:
    - symptom: crash
      seen: "KeyError or ValueError: there is no module or parameter named '{name}'"
      match: '^(?!.*\.self_attn\.attn\.).*\.weight$'
      when:
        target.architecture: [LlamaForCausalLM, Qwen2ForCausalLM, Qwen3ForCausalLM, Glm4MoeForCausalLM]
        target_config.qk_norm: {is_set: false}
        given.hf_overrides: {is_set: false}
  unknown_architecture:
    - {symptom: crash, seen: "Model architectures ['{name}'] are not supported for now."}
  plain_architecture:
    - {symptom: crash, seen: "{name} is built as an ordinary model, and fails on the draft's weights"}
