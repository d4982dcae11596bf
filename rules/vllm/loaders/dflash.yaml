backend: vllm
loaders:
  - id: vllm-dflash
    extends: [block-layout, vllm-rope, vllm-own-quantization]
    families: [dflash]
    classes: [qwen3_dflash.DFlashQwen3ForCausalLM]
    rests_on: [model_executor/models/qwen3_dflash.py]
    evidence:
      - {grade: ran, source: "vllm 0.20.2 to 0.35.0, run on a CPU"}
      - {grade: read, source: "vllm 0.20.0 to 0.35.0 model_executor/models/qwen3_dflash.py"}
    config:
      draft_vocab_size: [{key: draft_vocab_size}, {key: vocab_size}]
      target_hidden_size: [{key: target_hidden_size}, {key: hidden_size}]
      d2t: [{value: true, when: {built.draft_vocab_size: {differs_from: {fact: built.vocab_size}}}}]
      aux_layer_ids:
        - {key: eagle_aux_hidden_state_layer_ids}
        - {key: dflash_config.target_layer_ids, until: "0.22.0"}
        - {key: dflash_config.target_layer_ids, add: 1}
        - {key: target_layer_ids, add: 1, when: {any: [{draft.family: dspark}, {since: "0.28.0"}]}}
        - {key: dflash_config.layer_ids, since: "0.27.0"}
        - {value: eagle3-default}
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id, since: "0.25.0"}]
      sliding_layers: [{key: layer_types, since: "0.25.0"}, {value: null}]
      is_causal: [{value: false, until: "0.25.0"}, {key: is_causal, since: "0.28.0"}, {key: dflash_config.causal}]
      embed_tokens: [{value: either}]
      lm_head: [{value: either}]
    weight_names:
      - {match: 't2d', action: skip}
      - {match: 'midlayer\.', replace: layers.0.}
      - {match: '^encoder\.fc\.', replace: fc., since: "0.28.0"}
      - {match: '^encoder\.output_norm_enc\.', replace: hidden_norm., since: "0.28.0"}
    unquantized: [{match: '^(embed_tokens|lm_head|markov_head|confidence_head)', action: skip}, {match: '^(candidate_selector|xpress_head|lilicorr\.(factor_input_proj|out_head|in_head))'}]
    exclusion_names: [{match: '^encoder\.fc', replace: fc, since: "0.33.0", when: {draft.quant_method: [modelopt, modelopt_fp4, modelopt_mixed]}}]
    variants: [&sinks {value: attention-sinks, since: "0.25.0"}]
    on_unexpected:
      - {symptom: silent, match: '\.bias$', since: "0.26.0"}
      - {symptom: crash, seen: "KeyError or ValueError: there is no module or parameter named '{name}'"}

  - id: vllm-dflash2
    extends: vllm-dflash
    families: [dflash]
    classes: [qwen3_dflash2.DFlash2Qwen3ForCausalLM, ricursive_dflash2.RicursiveDFlash2ForCausalLM]
    rests_on: [model_executor/models/qwen3_dflash2.py, model_executor/models/ricursive_dflash2.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_dflash2.py, run on a CPU"}]
    variants: [*sinks, {value: convolutions}, {value: candidate-selector}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-dflash2-beam
    extends: vllm-dflash
    families: [dflash]
    classes: [beam.DFlash2BeamForCausalLM]
    rests_on: [models/beam/nvidia/dflash2.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/beam/nvidia/dflash2.py, run on a CPU"}]
    config: {quantization: [{value: null}]}
    variants: [{value: convolutions}, {value: candidate-selector}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-dflash-laguna
    extends: vllm-dflash
    families: [dflash]
    classes: [laguna_dflash.DFlashLagunaForCausalLM]
    rests_on: [model_executor/models/laguna_dflash.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/laguna_dflash.py, run on a CPU"}]
    module_names: [{match: '^', replace: model.}, {match: '\.[qkv]_proj$', replace: .qkv_proj}]
    variants: [{value: laguna}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-dspine
    extends: vllm-dflash
    families: [dflash]
    classes: [qwen3_dspine.DSpineQwen3ForCausalLM]
    rests_on: [model_executor/models/qwen3_dspine.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_dspine.py, run on a CPU"}]
    variants: [*sinks, {value: dspine}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-xpress
    extends: vllm-dflash
    families: [dflash]
    classes: [qwen3_xpress.Qwen3XPressForCausalLM]
    rests_on: [model_executor/models/qwen3_xpress.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_xpress.py, run on a CPU"}]
    variants: [*sinks, {value: xpress}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-lilicorr
    extends: vllm-dflash
    families: [dflash]
    classes: [lilicorr.LiLiCorrForCausalLM]
    rests_on: [model_executor/models/lilicorr.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/lilicorr.py, run on a CPU"}]
    variants: [*sinks, {value: convolutions}, {value: lilicorr}, {value: lilicorr-narrow}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}
