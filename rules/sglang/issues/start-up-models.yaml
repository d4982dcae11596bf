# What single models, and the configs of block drafts, allow.
backend: sglang
rules:
  - id: sglang-target-refuses-speculation
    title: "SGLang {release} serves {target.architecture} without speculation"
    severity: error
    symptom: crash
    since: "1.0.1"
    final: true
    traits: [speculative]
    when:
      any:
        - target.architecture: [Lfm3AudioForConditionalGeneration, Lfm3ForCausalLM, Lfm3OmniForConditionalGeneration, Lfm3VlForConditionalGeneration]
        - {target.architecture: NemotronForDecision}
        - {target.architecture: [Step5ForCausalLM, Step5ForConditionalGeneration]}
        - {target.architecture: UnlimitedOCRV2ForCausalLM}
    message: Its start-up refuses every speculative method.
    help: Remove the speculative options.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/model_overrides/lfm3.py _lfm3_overrides; srt/arg_groups/model_overrides/nemotron_decision.py _nemotron_decision_overrides; srt/arg_groups/model_overrides/step5.py _validate_features}]

  - id: sglang-target-refuses-method
    title: "SGLang {release} refuses {option.speculative_algorithm} for {target.architecture}"
    severity: error
    symptom: crash
    since: "0.5.12"
    traits: [speculative]
    when:
      any:
        - {target.architecture: DeepseekV4ForCausalLM, option.speculative_algorithm: {none_of: [EAGLE, DSPARK]}}
        - {since: "0.5.21", target.model_type: deepseek_v41, draft.family: {differs_from: dspark}}
        - {since: "1.0.1", target.architecture: Ernie5_5_MoeForCausalLM, option.speculative_algorithm: {none_of: [EAGLE, NEXTN, DSPARK]}}
        - since: "0.5.21"
          target.architecture: IQuestQ1ForCausalLM
          any: [{option.speculative_algorithm: {none_of: [EAGLE, NEXTN]}}, {given.speculative_draft_model_path: null}]
        - {since: "1.0.1", target.architecture: {matches: ^Inkling2}, draft.family: mtp, option.speculative_algorithm: {differs_from: DSPARK}}
        - {since: "1.0.1", target.architecture: MistralLarge4ForCausalLM, trait.autoregressive: true, given.speculative_draft_model_path: null}
        - {since: "0.5.23", option.minimax_nvfp4: true, any: [{trait.drafts_blocks: false}, {target.architecture: MiniMaxM3SparseForCausalLM}]}
        - {draft.family: eagle3, draft.architecture: {matches: ^Gemma4.*Assistant}}
    message: This model's start-up takes only the methods that it was released with, spelt as SGLang names them; for DeepSeek-V4 that is EAGLE, not NEXTN.
    help: Use the method that the model's card gives for SGLang.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/deepseek_v4_hook.py apply_deepseek_v4_defaults, validate_deepseek_v41_features; srt/arg_groups/model_overrides/ernie55.py _validate_speculative; srt/arg_groups/model_overrides/iquest_q1.py _iquest_q1_overrides'}]

  - id: sglang-target-needs-chain
    title: "{target.architecture} drafts chains only"
    severity: error
    symptom: crash
    since: "0.5.12"
    traits: [autoregressive]
    when:
      any:
        - {target.architecture: DeepseekV4ForCausalLM, option.speculative_algorithm: EAGLE, given.speculative_eagle_topk: {differs_from: 1}}
        - {since: "1.0.1", given.speculative_eagle_topk: {above: 1}, target.architecture: Ernie5_5_MoeForCausalLM}
        - {since: "1.0.1", given.speculative_adaptive: true, target.architecture: Ernie5_5_MoeForCausalLM}
        - {since: "0.5.21", given.speculative_eagle_topk: {above: 1}, target.architecture: IQuestQ1ForCausalLM}
        - {since: "1.0.1", option.speculative_eagle_topk: {above: 1}, target_config.dsa_draft_attends_to_own_chain: true}
        - since: "0.5.17"
          target.architecture: InklingForConditionalGeneration
          draft.family: mtp
          given.enable_multi_layer_eagle: null
          option.speculative_num_steps: {above: 1}
    message: It needs a fixed chain; DeepSeek-V4 wants --speculative-eagle-topk 1 spelt out, and Inkling --enable-multi-layer-eagle for more than one step.
    help: Add --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/deepseek_v4_hook.py apply_deepseek_v4_defaults; srt/arg_groups/model_overrides/ernie55.py _validate_speculative; srt/arg_groups/model_overrides/iquest_q1.py _iquest_q1_overrides}]

  - id: sglang-target-excludes-option
    title: "speculation on {target.architecture} excludes one of this launch's options"
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [speculative]
    when:
      any:
        - option.disaggregated: true
          target.model_type: deepseek_v41
          any:
            - {option.ragged_verify: true}
            - {given.dcp_size: {above: 1}}
            - {given.attn_cp_size: {above: 1}, given.disaggregation_mode: decode}
            - {option.disaggregation_transfer_backend: {none_of: [mooncake, nixl, mori]}}
        - since: "0.5.23"
          draft.family: dflash
          option.minimax_nvfp4: true
          any: [{option.disaggregated: true}, {gpu.arch: {none_of: [sm100, sm103, sm120, sm121]}}]
        - {since: "0.5.23", until: "1.0.1", draft.family: dspark, option.minimax_nvfp4: true, gpu.arch: {none_of: [sm100, sm103, sm120, sm121]}}
        - {since: "0.5.23", option.pp_size: {above: 1}, option.minimax_nvfp4: true}
        - {since: "1.0.1", option.pp_size: {above: 1}, draft.architecture: LingV3ForCausalLMDSparkMLA}
        - {since: "1.0.1", option.disaggregated: true, target.architecture: {matches: ^Inkling2}}
        - target.architecture: IQuestQ1ForCausalLM
          any:
            - {given.speculative_draft_attention_backend: {none_of: [null, fa3]}}
            - {given.enable_multi_layer_eagle: true}
            - {given.speculative_token_map: {is_set: true}}
    message: Its start-up limits disaggregation, pipeline and context parallelism, the GPU or the draft's attention backend while it speculates.
    help: Serve it on one stage, without disaggregation, and leave the draft's options to SGLang.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/deepseek_v4_hook.py validate_deepseek_v41_features; srt/arg_groups/model_overrides/minimax_m3.py _minimax_m3_overrides; srt/speculative/dspark_components/dspark_worker_v2.py DSparkWorkerV2.__init__}]

  - id: sglang-target-setup-not-covered
    title: "the rules do not cover this way of speculating on {target.architecture}"
    severity: warning
    verdict: unknown
    since: "0.5.21"
    traits: [speculative]
    when:
      any:
        - target.architecture: IQuestQ1ForCausalLM
          any:
            - {draft.mtp_layout: {differs_from: iquest-q1}}
            - {config.target_config.num_hidden_layers: {differs_from: {fact: target.num_hidden_layers}}}
            - {given.speculative_token_map: {is_set: true}}
            - {given.speculative_num_draft_tokens: {is_set: true, differs_from: {fact: given.speculative_num_steps, add: 1}}}
        - {since: "1.0.1", target.architecture: {matches: ^Inkling2}}
        - target.model_type: deepseek_v41
          any:
            - {given.enable_encoder_swa_bounded_replay: true}
            - {given.enable_decoder_swa_bounded_replay: true}
            - {given.engram_config: {is_set: true}}
    message: SGLang checks this model's draft, or its bounded replay and Engram options, against settings that the rules do not model.
    help: Try it on the engine.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_iquest_q1_mtp_draft; srt/configs/model_config.py ModelConfig._configure_inkling2_loop, ModelConfig._config_draft_model; srt/speculative/inkling2_mtp_worker.py Inkling2MTPWorker.init_attention_backends'}]

  - id: sglang-draft-vocabulary-not-equal
    title: "the draft model has {trained.vocab_size} tokens, and the target {target.vocab_size}"
    severity: error
    symptom: crash
    since: "0.5.15"
    final: true
    families: [draft-model]
    unless: [target-vocabulary-differs]
    replaces: [vocabulary-padding-differs]
    when: {target_given: true, pair.vocab_gap: {above: 0}}
    message: SGLang wants the two vocabularies to be exactly as large, padding included.
    help: Use a draft with the target's vocab_size.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/standalone_worker_v2.py StandaloneWorkerV2._validate_vocab_compatibility}]

  - id: sglang-quantization-contradicts-checkpoint
    title: "--quantization {given.quantization} contradicts the target's {target.quant_method}"
    severity: error
    symptom: crash
    when:
      given.quantization: {is_set: true}
      any:
        - {target.quant_method: fp8, given.quantization: {none_of: [fp8, mxfp8, modelopt_fp4, nvfp4_online, w4afp8, quark_mxfp4]}}
        - {until: "0.5.18", target.quant_method: fp8, given.quantization: modelopt_fp4}
        - {target.quant_method: [awq, gptq], given.quantization: {matches: ^(fp8|modelopt.*|mxfp.|w8a8.*|compressed-tensors)$}}
        - {target.quant_method: gptq, given.quantization: {matches: ^awq}}
        - {target.quant_method: awq, given.quantization: {matches: ^gptq}}
        - {target.quant_method: mxfp4, given.quantization: {none_of: [mxfp4, quark_mxfp4]}}
        - {target.quant_method: compressed-tensors, given.quantization: {matches: ^(fp8|awq.*|gptq.*|modelopt.*|mxfp.)$}}
    message: SGLang reads the format from the checkpoint, and refuses a flag that names another.
    help: Remove --quantization.
    fixes: [{options: {quantization: null}}]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/configs/model_config.py ModelConfig._verify_quantization}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-quantization-needs-checkpoint
    title: "--quantization {given.quantization} needs a checkpoint in that format"
    severity: error
    symptom: crash
    when: {given.quantization: [awq, awq_marlin, gptq, gptq_marlin], target.quant_method: null}
    message: SGLang does not quantize to this format as it loads, and the target is unquantized.
    help: Remove --quantization, or serve a quantized checkpoint.
    fixes: [{options: {quantization: null}}]
    log: [Cannot find the config file for (awq|gptq)]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/model_loader/weight_utils.py get_quant_config}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-draft-quantization-needs-checkpoint
    title: "the draft is not stored as {given.speculative_draft_model_quantization}"
    severity: error
    symptom: crash
    traits: [has_draft]
    when:
      any:
        - {given.speculative_draft_model_quantization: [awq, awq_marlin, gptq, gptq_marlin], draft.quant_method: null}
        - since: "1.0.1"
          given.speculative_draft_model_quantization: unquant
          draft.family: dspark
          draft.inside_target: true
          draft.quantized: true
    message: SGLang neither quantizes a draft to this format as it loads, nor restores a quantized one.
    help: Remove --speculative-draft-model-quantization.
    fixes: [{options: {speculative_draft_model_quantization: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/configs/model_config.py ModelConfig._config_draft_model; srt/model_loader/weight_utils.py get_quant_config}]

  - id: sglang-block-draft-config-invalid
    title: "SGLang refuses a value in the {draft.title} draft's config"
    severity: error
    symptom: crash
    since: "0.5.11"
    final: true
    traits: [drafts_blocks]
    when:
      any:
        - {since: "0.5.17", config.layer_types: {matches: ''}}
        - since: "1.0.1"
          config.layer_types: {contains_any: sliding_attention}
          config.sliding_window: null
          config.dflash_config.use_swa: null
          draft.inside_target: false
        - {since: "1.0.1", config.dflash_config.use_swa: true, config.dflash_config.swa_window_size: {below: 1}}
        - {since: "1.0.1", config.dflash_config.attention_mode: {is_set: true}, config.dflash_config.attention_modes: {is_set: true}}
        - {since: "1.0.1", config.dflash_config.attention_mode: {none_of: [null, gqa, mha, mla, GQA, MHA, MLA]}}
        - {since: "0.5.19", config.dflash_config.conv_kernel_size: {above: 0}, config.dflash_config.conv_group_size: [null, 0]}
        - {since: "0.5.19", config.dflash_config.conv_group_size: {above: 0}, config.dflash_config.conv_kernel_size: [null, 0]}
        - {since: "0.5.19", config.dflash_config.selector_rank: {above: 0}, config.dflash_config.selector_top_k: [null, 0]}
        - {since: "0.5.19", config.dflash_config.selector_top_k: {above: 0}, config.dflash_config.selector_rank: [null, 0]}
        - {since: "0.5.19", config.dflash_config.output_multiplier: {is_set: true}, not: {config.dflash_config.output_multiplier: {above: 0}}}
        - {config.dflash_config.mask_token: {is_set: true}, not: {config.dflash_config.mask_token: {matches: .}}}
        - {since: "1.0.1", config.has_own_lm_head: {none_of: [null, true, false]}}
        - {since: "0.5.20", config.dflash_config.attention_sink_bias: {none_of: [null, true, false]}}
        - {since: "0.5.20", config.dflash_config.attention_value_scale: {matches: ''}}
        - {since: "0.5.16", draft.family: dspark, config.markov_head_type: {none_of: [null, vanilla, gated, rnn, rnn_hidden]}}
    message: Sliding layers need a window, a convolution and a selector need both of their sizes, and modes, switches, scales and the mask token need values of their kind.
    where: config.json
    help: Compare dflash_config with the training run's settings.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/speculative/dflash_utils.py get_dflash_layer_types, get_dflash_attention_sliding_window_size; srt/speculative/dflash_worker_v2.py DFlashWorkerV2._resolve_mask_token_id; srt/speculative/dspark_components/dspark_config.py parse_dspark_draft_config'}]

  - id: sglang-dspark-markov-head
    title: the DSpark draft's config does not describe its Markov head
    severity: error
    symptom: crash
    since: "0.5.16"
    final: true
    families: [dspark]
    when:
      draft.inside_target: false
      config.dspark_markov_rank: null
      config.dspark_config: null
      config.speculators_model_type: null
      config.speculators_config: null
      config.text_config: null
      any:
        - {not: {any: [{config.markov_rank: {above: 0}}, {config.dflash_config.markov_rank: {above: 0}}]}}
        - {config.markov_head_type: null, config.dflash_config.markov_head_type: null}
    message: SGLang needs a markov_rank above 0 and a markov_head_type.
    where: config.json
    help: Add both from the training run's settings; the plain head's type is vanilla.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/model_executor/model_runner_components/spec_aux_hidden_state.py _resolve_dflash_aux_hidden_state; srt/speculative/dspark_components/dspark_config.py resolve_runtime_config, parse_dspark_draft_config'}]

  - id: sglang-block-draft-variant
    title: "the rules do not cover this variant of {draft.title} on SGLang"
    severity: warning
    verdict: unknown
    since: "1.0.1"
    traits: [drafts_blocks]
    unless: [draft-variant-unknown]
    when:
      any:
        - {any: [{config.dflash_config.attention_mode: MLA}, {config.dflash_config.attention_modes: {contains_any: [mla, MLA]}}]}
        - config.dflash_config.attention_mode: mla
          any:
            - {config.attention_bias: true}
            - {config.layer_types: {contains_any: [sliding_attention]}}
            - {config.rope_scaling.rope_type: {none_of: [null, default, yarn]}}
            - {config.rope_parameters.rope_type: {none_of: [null, default, yarn]}}
            - {given.speculative_draft_attention_backend: {is_set: true}}
            - {given.attention_backend: {is_set: true}}
            - {target.mla: true}
        - {config.dspark_config: {is_set: true}, draft.inside_target: false}
        - {config.dflash_config.corrector: {is_set: true}}
        - {config.has_own_lm_head: true, draft.quantized: true, option.tp_size: {above: 1}}
    message: SGLang has checks of its own for MLA drafts, for namespaced DSpark bundles, for correctors and for a quantized lm_head.
    help: Try it on the engine.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/speculative/dflash_utils.py _parse_dflash_is_mla, validate_dflash_mla_draft_config; srt/arg_groups/speculative_hook.py _resolve_dflash_mla_draft_window; srt/speculative/dflash_draft_ring.py DFlashDraftKVRing.__init__'}]

  - id: sglang-bundled-draft-revision
    title: a draft inside a ModelScope download cannot have its own revision
    severity: warning
    since: "1.0.1"
    traits: [has_draft]
    when:
      given.env.SGLANG_USE_MODELSCOPE: true
      given.speculative_draft_model_path: null
      given.speculative_draft_model_revision: {is_set: true, differs_from: {fact: given.revision}}
      not: {given.revision: null, given.speculative_draft_model_revision: master}
    message: A target that is named by its id is downloaded once, at --revision, and SGLang then refuses another revision for the draft in it.
    help: Give both the same revision.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _check_bundled_draft_revision}]

  - id: sglang-mask-embedding-not-read
    title: the draft's mask_embedding.pt was not examined
    severity: warning
    since: "0.5.20"
    families: [dflash]
    when: {draft.has_mask_embedding: true}
    message: SGLang puts this vector into the target's embedding, and stops if it was trained for another mask_token_id or for each position.
    where: mask_embedding.pt
    help: Start the server once with this draft before you deploy it.
    evidence: [{grade: read, source: sglang 0.5.20 to 1.0.1 srt/speculative/dflash_worker_v2.py _maybe_merge_trained_mask_embedding}]

  - id: sglang-mask-token-named-twice
    title: "the mask token's name was not compared with its id {config.dflash_config.mask_token_id}"
    severity: warning
    since: "0.5.11"
    families: [dflash]
    when: {config.dflash_config.mask_token: {is_set: true}, config.dflash_config.mask_token_id: {is_set: true}}
    message: SGLang stops if the target's tokenizer knows dflash_config.mask_token under another id.
    where: config.json
    help: Look the token up in the target's tokenizer.json.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/dflash_worker_v2.py _resolve_mask_token_id}]
