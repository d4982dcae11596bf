backend: vllm
loaders:
  - id: vllm-dspark
    extends: vllm-dflash
    families: [dspark]
    classes: [qwen3_dspark.Qwen3DSparkForCausalLM]
    rests_on: [model_executor/models/qwen3_dspark.py]
    evidence: [{grade: ran, source: "vllm 0.25.0 to 0.35.0 model_executor/models/qwen3_dspark.py"}]
    config:
      markov_rank: [{key: markov_rank}]
      sample_from_anchor: [{key: sample_from_anchor}, {value: true}]
    weight_names:
      - {match: 't2d', action: skip}
      - &unbuilt {match: confidence_head, action: skip, when: {any: [{until: "0.28.0"}, {config.enable_confidence_head: {differs_from: true}}]}}
    variants: [{value: attention-sinks}, &confidence {value: confidence-head, since: "0.28.0"}]

  - id: vllm-dspark-kimi-k3
    extends: vllm-dspark
    families: [dspark]
    classes: [dspark_mla.K3DSparkForCausalLM]
    rests_on: [models/kimi_k3/nvidia/dspark_mla.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/kimi_k3/nvidia/dspark_mla.py, run on a CPU"}]
    config:
      num_key_value_heads: []
      head_dim: []
      qk_norm: []
      q_lora_rank: [{key: q_lora_rank}]
      kv_lora_rank: [{key: kv_lora_rank}]
      qk_nope_head_dim: [{key: qk_nope_head_dim}]
      qk_rope_head_dim: [{key: qk_rope_head_dim}]
      v_head_dim: [{key: v_head_dim}]
      num_aux_hidden_states: [{key: num_target_layers}]
      target_hidden_size: [{key: target_hidden_size}]
      hidden_act: [{key: hidden_act}, {value: silu}]
      embed_tokens: [{value: target}]
      lm_head: [{value: target}]
    weight_names:
      - {match: 'embed_tokens|lm_head', action: skip}
      - *unbuilt
      - {match: '^(fc|hidden_norm|norm)\.', action: reject}
      - {match: '^context_proj\.', replace: fc.}
      - {match: '^context_norm\.', replace: hidden_norm.}
      - {match: '^final_norm\.', replace: norm.}
    module_names:
      - {match: '^fc$', replace: context_proj}
      - {match: '^layers\.(\d+)', replace: 'layers.{layers}+\1'}
      - &under-model {match: '^', replace: model.}
      - &gate-up {match: '\.(gate|up)_proj$', replace: .gate_up_proj}
      - {match: '\.(q_a_proj|kv_a_proj_with_mqa)$', replace: .fused_qkv_a_proj}
    convert_to:
      config: {architectures: [{value: [K3DSparkModel]}], model_type: [{value: k3_dspark}], num_target_layers: [{fact: trained.num_aux_hidden_states}], target_hidden_size: [{fact: trained.target_hidden_size}]}
      weight_names: [{match: '^fc\.', replace: context_proj.}, {match: '^hidden_norm\.', replace: context_norm.}, {match: '^norm\.', replace: final_norm.}]

  - id: vllm-dspark-gemma-4
    extends: vllm-dspark
    families: [dspark]
    classes: [gemma4_dspark.Gemma4DSparkForCausalLM]
    rests_on: [model_executor/models/gemma4_dspark.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/gemma4_dspark.py, run on a CPU"}]
    config:
      num_key_value_heads: [{key: num_global_key_value_heads, when: {config.attention_k_eq_v: true}}, {key: num_key_value_heads}]
      head_dim: [{key: global_head_dim}]
      hidden_act: [{key: hidden_activation}]
      quantization: [{value: target, until: "0.27.0"}, {value: own}]
    module_names: [*under-model, *gate-up]
    variants: [{value: gemma-4}, {value: keys-as-values}, {value: confidence-head, since: "0.31.0"}]
    on_unexpected: [{symptom: silent}]
    # Gemma states sizes and RoPE for each type of layer, so those keys stay as they are.
    convert_to:
      config:
        architectures: [{key: architectures}]
        model_type: [{key: model_type}]
        layer_types: [{key: layer_types}]
        sliding_window: [{key: sliding_window}]
        head_dim: [{key: head_dim}]
        num_key_value_heads: [{key: num_key_value_heads}]
        rope_parameters: [{key: rope_parameters}]
        rope_theta: [{key: rope_theta}]
        rope_scaling: [{key: rope_scaling}]

  - id: vllm-dspark-minimax
    extends: vllm-dspark
    families: [dspark]
    classes: [dspark.MiniMaxM3DSparkForCausalLM]
    rests_on: [models/minimax_m3/common/dspark.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/minimax_m3/common/dspark.py, run on a CPU"}]
    config:
      intermediate_size: [{key: dspark_ffn_hidden_size}]
      markov_rank: [{key: dspark_markov_rank}]
    exclusion_names:
      - {match: '^language_model\.model\.dspark\.', replace: '', when: &modelopt {draft.quant_method: [modelopt, modelopt_fp4, modelopt_mixed]}}
      - {match: '\.decoder_layer\.', replace: ., when: *modelopt}
      - {match: '^language_model\.model\.dspark\.', replace: model.}
    weight_names:
      - {match: '^language_model\.model\.dspark\.', replace: ''}
      - {match: '\.decoder_layer\.', replace: .}
      - {match: '^final_norm\.', replace: norm.}
      - *unbuilt
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: vllm-dspark-deepseek-v4
    extends: vllm-mtp-deepseek-v4
    families: [dspark]
    classes: [deepseek_v4.DSparkDeepseekV4ForCausalLM, deepseek_v41.DSparkDeepseekV4ForCausalLM]
    rests_on: [models/deepseek_v4/nvidia/dspark.py, models/deepseek_v41/nvidia/dspark.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v4/nvidia/dspark.py, run on a CPU"}]
    reads_from_target: true

  - id: vllm-dspark-muse-spark
    extends: [vllm-dspark, own-class]
    families: [dspark]
    classes: [muse_spark.MuseSparkDSparkForCausalLM, dspark.MuseSparkDSparkForCausalLM]
    rests_on: [models/muse_spark/nvidia/dspark.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/muse_spark/nvidia/dspark.py, run on a CPU"}]
    config:
      intermediate_size: [{fact: trained.intermediate_size}]  # the variant has the size
      hidden_act: [{value: silu}]
      rms_norm_eps: [{key: rms_norm_eps}, {fact: trained.rms_norm_eps}]
      embed_tokens: [{value: target}]
      d2t: [{value: true}]
      lm_head: [{value: own}]
    weight_names: [{match: 't2d|embed_tokens', action: skip}, {match: '\.mlp\.', action: reject}, *unbuilt]
    module_names:
      - {match: '^layers\.(\d+)', replace: 'layers.{layers}+\1'}
      - *under-model
      - {match: '\.mlp\.', replace: .feed_forward.}
      - {match: '\.([qkv]|o_gate)_proj$', replace: .qkv_proj}
      - *gate-up
    variants: [{value: muse-spark}, *confidence]

  - id: vllm-dspark-cohere
    extends: [vllm-dspark, own-class]
    families: [dspark]
    classes: [cohere_dspark.CohereDSparkModel]
    rests_on: [model_executor/models/cohere_dspark.py]
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/cohere_dspark.py, run on a CPU"}]
    config:
      qk_norm: []
      qkv_bias: []
      o_bias: []
      hidden_act: [{value: silu}]
      is_causal: [{value: false}]
      sample_from_anchor: [{value: true}]
      embed_tokens: [{value: target}]
      lm_head: [{value: own}]
      quantization: [{value: null}]
    weight_names:  # nothing is skipped, not even `t2d`
      - {match: 'midlayer\.', replace: layers.0.}
      - {match: '^encoder\.fc\.', replace: fc.}
      - {match: '^encoder\.output_norm_enc\.', replace: hidden_norm.}
    on_missing:
      - {symptom: crash, match: '^(lm_head|markov_head)\.', seen: "ValueError: Cohere DSpark checkpoint is missing: ['{name}']"}
      - {symptom: silent}
    variants: [{value: cohere-dspark}, {value: recurrent-markov-head}, *confidence]

  - id: vllm-dspark-mistral-large-4
    extends: vllm-mtp-layers
    families: [dspark]
    classes: [mistral_large4.MistralLarge4DSparkForCausalLM]
    rests_on: [models/mistral/mistral_large4/nvidia/dspark.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/mistral/mistral_large4/nvidia/dspark.py, run on a CPU"}]
    reads_from_target: true
    config: {quantization: [{value: null}]}
    on_unexpected: &foreign [{symptom: crash, seen: "ValueError: Unexpected DSpark weight: {name}"}]
    on_later_layer: *foreign
