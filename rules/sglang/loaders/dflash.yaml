backend: sglang
loaders:
  - id: sglang-dflash
    extends: [block-layout, sglang-unquantized-fc, sglang-quantization]
    families: [dflash]
    classes: [dflash.DFlashDraftModel, dflash.MuseGlimmerAssistantModel]
    rests_on: [srt/models/dflash.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.12 and 1.0.1, run on a CPU"}
      - {grade: read, source: "sglang 0.5.11 to 1.0.1 srt/models/dflash.py; srt/speculative/dflash_utils.py"}
    config:
      rope_theta:
        - {key: rope_scaling.rope_theta, since: "0.5.13"}
        - {key: rope_parameters.rope_theta, since: "0.5.13"}
        - {key: rope_theta, since: "0.5.13"}
        - {value: 10000, since: "0.5.13"}
        - {value: 1000000}
      rope_scaling: [{key: rope_scaling}, {key: rope_parameters, since: "0.5.10"}]
      aux_layer_ids: [{key: dflash_config.target_layer_ids, add: 1}, {key: target_layer_ids, add: 1}, {value: spread}]
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id, since: "0.5.18"}]
      sliding_layers: [{key: layer_types, since: "0.5.14"}, {value: null}]
      is_causal: [{key: is_causal, since: "0.5.17"}, {value: false, until: "0.5.14"}]
      kv_lora_rank: [{key: kv_lora_rank, since: "1.0.1", when: &mla {any: [{config.dflash_config.attention_mode: mla}, {config.dflash_config.attention_modes.0: mla}]}}]
      q_lora_rank: [{key: q_lora_rank, since: "1.0.1", when: *mla}]
      qk_nope_head_dim: [{key: qk_nope_head_dim, since: "1.0.1", when: *mla}]
      qk_rope_head_dim: [{key: qk_rope_head_dim, since: "1.0.1", when: *mla}]
      v_head_dim: [{key: v_head_dim, since: "1.0.1", when: *mla}]
      quantization: [{value: null, when: {built.kv_lora_rank: {is_set: true}}}, {value: own}]
      lm_head: [{value: own, since: "1.0.1", when: {config.has_own_lm_head: true}}, {value: target}]
    weight_names:
      - {match: '^model\.', replace: ''}
      - {match: '^encoder\.fc\.', replace: fc., since: "0.5.18"}
      - {match: '^encoder\.output_norm_enc\.', replace: hidden_norm., since: "0.5.18"}
    # Only LiLiCorr, Nemotron's NVFP4 drafts and those with a head of their own give their modules whole names, and quantize `fc`.
    unquantized:
      - {match: '^(embed_tokens|lm_head|markov_head|confidence_head)', action: skip}
      - {match: '^fc\.', when: &nameless {not: {any: [{since: "0.5.19", config.has_embed_tokens: true, draft.quant_method: modelopt_fp4}, {since: "1.0.1", config.has_own_lm_head: true}, {since: "0.5.22", config.architectures.0: LiLiCorrDraftModel}]}}}
      - {match: 'conv\.|^(candidate_selector|prefix_gru|embed_proj|lilicorr)'}
    module_names:
      - {match: '^.*\.', replace: '', when: *nameless}
      - {match: '\b[qkv]_proj$', replace: qkv_proj}
      - {match: '\b(gate|up)_proj$', replace: gate_up_proj}
    unsplit: [{match: '', when: {draft.quant_method: modelopt_mixed}}]
    variants:
      - &sinks {value: attention-sinks, since: "0.5.19"}
      - &convolutions {value: convolutions, since: "0.5.19"}
      - {value: domino, since: "0.5.20"}

  - id: sglang-dflash2
    extends: sglang-dflash
    families: [dflash]
    classes: [dflash.DFlash2DraftModel, dflash.DFlash2BeamDraftModel, dflash.MiniMaxDFlash2DraftModel]
    rests_on: [srt/models/dflash.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dflash.py, run on a CPU"}]
    variants: [*sinks, *convolutions, {value: candidate-selector}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: sglang-dflash2-gigachat
    extends: sglang-dflash2
    families: [dflash]
    classes: [gigachat4_dflash2.GigaChat4DFlash2DraftModel]
    rests_on: [srt/models/gigachat4_dflash2.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gigachat4_dflash2.py, run on a CPU"}]
    variants: [*convolutions, {value: candidate-selector}, {value: gigachat}, {value: gigachat-output-norms}]

  - id: sglang-dflash2-domino
    extends: sglang-dflash
    families: [dflash]
    classes: [dflash.DFlash2DominoDraftModel]
    rests_on: [srt/models/dflash.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dflash.py, run on a CPU"}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: sglang-dflash-laguna
    extends: sglang-dflash
    families: [dflash]
    classes: [dflash.DFlashLagunaForCausalLM]
    rests_on: [srt/models/dflash.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dflash.py, run on a CPU"}]
    variants: [{value: laguna}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: sglang-lilicorr
    extends: sglang-dflash
    families: [dflash]
    classes: [lilicorr.LiLiCorrDraftModel]
    rests_on: [srt/models/lilicorr.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/lilicorr.py, run on a CPU"}]
    variants: [*sinks, *convolutions, {value: lilicorr}, {value: lilicorr-narrow}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}
