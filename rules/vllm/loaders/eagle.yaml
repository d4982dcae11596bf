backend: vllm
loaders:
  - id: vllm-eagle
    extends: [vllm-own-quantization, vllm-layer]
    families: [eagle]
    classes: [llama_eagle.EagleLlamaForCausalLM]
    rests_on: [model_executor/models/llama_eagle.py]
    evidence:
      - {grade: ran, source: "vllm 0.11.0 to 0.35.0, run on a CPU"}
      - {grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama_eagle.py"}
    config:
      qkv_bias: [{key: qkv_bias}, {fact: built.o_bias}]
      fc_bias: [{value: false}]
      first_layer_norm: [{value: false}]
      final_norm: [{value: false}]
      embedding_norm: [{value: false}]
      embed_tokens: [{value: either, since: "0.12.0"}, {value: target}]
      quantization: [{value: own, since: "0.11.1"}]
    weight_names:
      - {match: '^lm_head', action: reject}
      - {match: '^embed_tokens', action: skip, until: "0.12.0"}
    convert_to:
      config:
        architectures: [{value: [LlamaForCausalLM]}]
        draft_vocab_size: []
        attention_bias: [{fact: trained.o_bias}]
        qkv_bias: [{fact: trained.qkv_bias}]

  # These keep the first layer's input norm, and end in a norm.
  - id: vllm-eagle-with-norms
    extends: vllm-eagle
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_eagle.py, run on a CPU"}]
    config:
      first_layer_norm: [{value: true}]
      final_norm: [{value: true}]
      quantization: [{value: own}]

  - id: vllm-eagle-mistral
    extends: vllm-eagle-with-norms
    families: [eagle]
    classes: [mistral_eagle.EagleMistralForCausalLM]
    since: "0.21.0"
    rests_on: [model_executor/models/mistral_eagle.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_eagle.py, run on a CPU"}]
    weight_names:
      - {match: '^(?!model\.)', action: reject, when: {config.dim: {is_set: false}}}
      - {match: '^output\.', action: reject}
      - &unwrapped {match: '^model\.', replace: ''}
    variants: [{value: mistral}]
    convert_to:
      weight_names: &under-model [{match: '^(?!lm_head)', replace: model., when: {config.dim: {is_set: false}}}]
      config: {architectures: [{value: [EagleMistralForCausalLM]}]}

  - id: vllm-eagle-mistral-large-3
    extends: [vllm-eagle-with-norms, deepseek-layer, own-class]
    families: [eagle]
    classes: [mistral_large_3_eagle.EagleMistralLarge3ForCausalLM]
    rests_on: [model_executor/models/mistral_large_3_eagle.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_large_3_eagle.py, run on a CPU"}]
    weight_names: []
    variants: [{value: mistral-large-3}]

  - id: vllm-eagle-llama-4
    extends: [vllm-eagle-with-norms, own-class]
    families: [eagle]
    classes: [llama4_eagle.EagleLlama4ForCausalLM]
    rests_on: [model_executor/models/llama4_eagle.py]
    evidence:
      - {grade: ran, source: "vllm 0.35.0, run on a CPU"}
      - {grade: read, source: "vllm 0.10.0 to 0.35.0 model_executor/models/llama4_eagle.py"}
    config:
      intermediate_size: [{key: intermediate_size_mlp}]
      <<: &unbiased {qkv_bias: [], o_bias: [], mlp_bias: []}
      lm_head: &either [{value: either, since: "0.11.1"}, {value: target}]
    weight_names: [{match: '\.mlp\.', action: reject}, *unwrapped]
    unquantized: &plain-fc [{match: '^(embed_tokens|lm_head)|\.gate\.weight$', action: skip}, {match: '^fc\.'}]
    module_names:
      - {match: '^layers\.(\d+)', replace: 'layers.{layers}+\1'}
      - &in-model {match: '^', replace: model.}
      - {match: '\.mlp\.', replace: .feed_forward.}
      - &qkv {match: '\.[qkv]_proj$', replace: .qkv_proj}
      - &gate-up {match: '\.(gate|up)_proj$', replace: .gate_up_proj}
    variants: [{value: llama-4}]

  - id: vllm-eagle-cohere
    extends: [vllm-eagle-with-norms, own-class]
    families: [eagle]
    classes: [cohere_eagle.EagleCohereForCausalLM]
    rests_on: [model_executor/models/cohere_eagle.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/cohere_eagle.py, run on a CPU"}]
    config:
      <<: *unbiased
      fc_bias: [{value: true}]
      rms_norm_eps: [{key: rms_norm_eps}, {key: layer_norm_eps}]
      hidden_act: [{value: silu}]
    weight_names: [{match: '^lm_head', action: skip}, {match: '^(?!model\.)', action: reject}, *unwrapped]
    variants: [{value: cohere}]
    convert_to: {weight_names: *under-model}

  - id: vllm-eagle-minicpm
    extends: [vllm-eagle-with-norms, own-class]
    families: [eagle]
    classes: [minicpm_eagle.EagleMiniCPMForCausalLM]
    rests_on: [model_executor/models/minicpm_eagle.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/minicpm_eagle.py, run on a CPU"}]
    config:
      <<: *unbiased
      head_dim: []
      embed_tokens: [{value: own}]
      lm_head: [{value: target, when: {config.tie_word_embeddings: true}}, {value: own}]
      quantization: &targets [{value: target}]
    weight_names: [{match: '^(?!model\.|lm_head)|^model\.layers', action: reject}, *unwrapped]
    unquantized:  # ModelOpt's methods take in the head as well
      - {match: '^lm_head', action: skip, when: {any: [{until: "0.23.0"}, {not: &modelopt {target.quant_method: [modelopt, modelopt_fp4, modelopt_mixed]}}]}}
      - {match: '^embed_tokens', action: skip}
      - {match: '^fc\.'}
    exclusions: &by-the-target
      - {value: exact, when: {target.quant_method: fp8}}
      - {value: substring_or_glob_by_part, since: "0.36.0", when: *modelopt}
      - {value: substring_or_glob, when: *modelopt}
      - {value: expression, when: {target.quant_method: compressed-tensors}}
    module_names: [{match: '^layers\.(\d+)', replace: 'eagle_layers.{layers}+\1'}, {match: '^(?!lm_head)', replace: model.}, *qkv, *gate-up]
    variants: [{value: minicpm}]
    convert_to: {weight_names: [{match: '^layers', replace: eagle_layers}, {match: '^(?!lm_head)', replace: model.}]}

  - id: vllm-eagle-deepseek
    extends: [vllm-eagle-with-norms, deepseek-layer, own-class]
    families: [eagle]
    classes: [deepseek_eagle.EagleDeepseekV3ForCausalLM]
    rests_on: [model_executor/models/deepseek_eagle.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/deepseek_eagle.py, run on a CPU"}]
    config: {lm_head: *either, quantization: *targets}
    weight_names: []
    unquantized: *plain-fc
    exclusions: *by-the-target
    unsplit: []
    variants: [{value: deepseek}]
