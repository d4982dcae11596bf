backend: sglang
loaders:
  - id: sglang-eagle
    extends: [llama-layer, sglang-llama, sglang-unquantized-fc, sglang-quantization]
    families: [eagle]
    classes: [llama_eagle.LlamaForCausalLMEagle]
    rests_on: [srt/models/llama_eagle.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.5 to 1.0.1, run on a CPU"}
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/llama_eagle.py"}
    config:
      o_bias: [{key: attention_bias, if_true: true}, {key: bias}]
      fc_bias: [{value: true}]
      first_layer_norm: [{value: false}]
      final_norm: [{value: false}]
      embedding_norm: [{value: false}]
    weight_names: [{match: lm_head, action: skip}]
    module_names:
      - {match: '^', replace: model.}
      - {match: '\.[qkv]_proj$', replace: .qkv_proj, when: {draft.mla: false}}
      - {match: '\.(gate|up)_proj$', replace: .gate_up_proj}
    unsplit: [{match: '', when: {draft.quant_method: modelopt_mixed}}]
    convert_to:
      config: {architectures: [{value: [LlamaForCausalLMEagle]}], draft_vocab_size: []}

  - id: sglang-eagle-qwen2
    extends: sglang-eagle
    families: [eagle]
    classes: [qwen2_eagle.Qwen2ForCausalLMEagle]
    rests_on: [srt/models/qwen2_eagle.py]
    evidence: [{grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/qwen2_eagle.py"}]
    config: {qkv_bias: [{value: true}], o_bias: [{value: false}]}
    convert_to:
      config: {architectures: [{value: [Qwen2ForCausalLMEagle]}], model_type: [{value: qwen2}], attention_bias: []}

  - id: sglang-eagle-mistral
    extends: [sglang-eagle, own-class]
    families: [eagle]
    classes: [mistral_eagle.MistralForCausalLMEagle]
    rests_on: [srt/models/mistral_eagle.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/mistral_eagle.py, run on a CPU"}]
    config:
      fc_bias: [{value: false}]
      first_layer_norm: [{value: true}]
      final_norm: [{value: true}]
    weight_names:
      - {match: '^(tok_embeddings|output)\.', action: skip}
      - {match: '^(?!model\.)', action: reject, when: {config.dim: {is_set: false}}}
      - {match: '^model\.', replace: ''}
    unquantized: [{match: '^(embed_tokens|lm_head)|\.gate\.weight$', action: skip}]
    variants: [{value: mistral}]

  - id: sglang-eagle-mistral-large-3
    extends: [sglang-eagle-mistral, deepseek-layer]
    families: [eagle]
    classes: [mistral_large_3_eagle.MistralLarge3ForCausalLMEagle]
    rests_on: [srt/models/mistral_large_3_eagle.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/mistral_large_3_eagle.py, run on a CPU"}]
    config: {intermediate_size: [{key: intermediate_size}]}
    weight_names: [{match: '', action: reject, when: {config.dim: {is_set: false}}}]
    variants: [{value: mistral-large-3}]
