mtp-without-base-model:
  backend: vllm
  draft: &excerpt {from: deepseek, drop: ['layers\.[1-7]\.']}
  target: *excerpt
  near_miss: {draft: {drop: ['layers\.7\.']}, target: {drop: ['layers\.7\.']}}
sglang-one-mtp-layer:
  backend: sglang@1.0.1
  method: mtp
  target: {from: deepseek, with: {num_nextn_predict_layers: 2}}
  near_miss: {target: {with: null, config: {num_nextn_predict_layers: null}}}
vllm-quantized-head:
  backend: vllm
  method: mtp
  target: {from: mimo, quantize: [fp8, '(lm_head|(?<!input)_proj)\.weight'], config: &fp8 {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
  near_miss: {target: {quantize: [fp8, '(?<!input)_proj\.weight']}}
vllm-fp8-head-compared:
  backend: vllm
  draft: {from: eagle3, drop: [d2t, t2d], add: {lm_head.weight: [BF16, [512, 64]]}, config: {draft_vocab_size: 512}}
  target: {from: llama, quantize: [fp8, '(lm_head|_proj)\.weight'], config: *fp8}
  near_miss: {target: {quantize: fp8}}
bundled-draft-not-profiled:
  backend: sglang@1.0.1
  launch: sglang serve --model-path {target} --speculative-algorithm DSPARK
  target: {from: llama, config: {architectures: [Inkling2ForConditionalGeneration], model_type: inkling2}}
  near_miss: {target: {config: null}}
rotary-fraction-differs:
  backend: vllm
  draft: {from: eagle3, config: {partial_rotary_factor: 0.5}}
  target: {from: llama, config: {partial_rotary_factor: 0.25}}
  near_miss: {draft: {config: {partial_rotary_factor: 0.25}}}
sglang-longcat-mtp-rope-key:
  backend: sglang@0.5.16
  method: mtp
  target: {from: deepseek, weights: false, config: {architectures: [LongcatFlashForCausalLM], model_type: longcat_flash}}
  near_miss: {backend: sglang@0.5.17}
sglang-ling-mtp-taken-for-mla:
  backend: sglang@0.5.16
  method: mtp
  target: {from: glm, weights: false, config: {architectures: [BailingMoeV2ForCausalLM], model_type: bailing_moe}}
  near_miss: {backend: sglang@0.5.21}
vllm-one-mtp-layer:
  backend: vllm
  method: mtp
  target: {from: nemotron-h, weights: false, config: {num_nextn_predict_layers: 2}}
  near_miss: {target: {config: null}}
vllm-uncounted-mtp-layer:
  - backend: vllm
    method: mtp
    target: {from: deepseek, with: {num_nextn_predict_layers: 2}, config: {num_nextn_predict_layers: 1}}
    near_miss: {target: {config: null}}
  - backend: vllm@0.28.0
    target: {from: deepseek, config: {num_nextn_predict_layers: 0}}
    near_miss: {target: {config: {num_nextn_predict_layers: 1}}}
vllm-longcat-mtp-tensors:
  backend: vllm@0.28.0
  method: mtp
  target: {from: deepseek, weights: false, config: {architectures: [LongcatFlashForCausalLM], model_type: longcat_flash}}
  near_miss: {backend: vllm@0.32.0}
vllm-glm-ocr-mtp-not-found:
  backend: vllm@0.28.0
  method: mtp
  target: {from: glm, rename: ['^model\.', model.language_model.], config: {architectures: [GlmOcrForConditionalGeneration], model_type: glm_ocr}}
  near_miss: {backend: vllm@0.30.0}
vllm-indexer-needs-block-scales:
  backend: vllm@0.28.0
  target: {from: deepseek-v3.2, quantize: [fp8, 'indexer\.wk\.weight'], config: *fp8}
  near_miss: {target: {quantize: [fp8, 'o_proj\.weight']}}
vllm-head-built-quantized:
  backend: vllm
  target: {from: llama, weights: false, config: {<<: *fp8, architectures: [ExaoneMoeForCausalLM], model_type: exaone_moe}}
  near_miss: {backend: vllm@0.22.0}
vllm-quantized-model-untried:
  backend: vllm
  target: {from: llama, quantize: fp8, config: {<<: *fp8, architectures: [Step5ForCausalLM], model_type: step5}}
  near_miss: {target: {quantize: [fp8, 'mlp\..*\.weight']}}
vllm-minimax-dspark-format:
  backend: vllm
  draft:
    from: dspark
    quantize: [fp8-block, '_proj\.weight']
    config:
      architectures: [DSparkMiniMaxDraftModel]
      quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}
      text_config: {model_type: qwen3, hidden_size: 64}
  near_miss: {draft: {config: {architectures: [Qwen3DSparkModel], text_config: null}}}
sglang-quantized-assistant-untried:
  backend: sglang@1.0.1
  target: {from: qwen3-moe, weights: false, config: {architectures: [Gemma4ForCausalLM], model_type: gemma4_text}}
  draft:
    from: llama
    add: {pre_projection.weight: [BF16, [64, 128]]}
    quantize: [fp8, 'mlp\..*\.weight']
    config: {<<: *fp8, architectures: [Gemma4AssistantForCausalLM], model_type: gemma4_assistant, backbone_hidden_size: 64}
  near_miss: {draft: {quantize: fp8}}
sglang-mixed-precision-taken-for-w4afp8:
  backend: sglang@0.5.14
  gpu: B200
  target:
    from: qwen3-moe
    weights: false
    config: {quantization_config: {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {model.layers.0.mlp.experts: {quant_algo: NVFP4}}}}
  near_miss: {backend: sglang@0.5.15}
sglang-mla-mtp-built-as-gqa:
  backend: sglang@0.5.12
  method: mtp
  target: {from: deepseek, config: {architectures: [Glm4MoeLiteForCausalLM], model_type: glm4_moe_lite}}
  near_miss: {backend: sglang@0.5.13}
sglang-mtp-layers-overwritten:
  backend: sglang@0.5.16
  method: mtp
  target: {from: deepseek, weights: false, config: {architectures: [DeepseekV4ForCausalLM], model_type: deepseek_v4, num_nextn_predict_layers: 2}}
  near_miss: {target: {config: {num_nextn_predict_layers: 1}}}
vllm-mtp-needs-own-tables:
  backend: vllm@0.20.2
  method: mtp
  target: {from: deepseek, drop: ['layers\.8\.(embed_tokens|shared_head\.head)']}
  near_miss: {backend: vllm@0.21.0}
vllm-shared-indexers-built:
  backend: vllm@0.23.0
  target: {from: deepseek-v3.2, weights: false, config: {indexer_types: [full, shared]}}
  near_miss: {backend: vllm@0.24.0}
sglang-mla-exclusion-spreads:
  backend: sglang@1.0.1
  target:
    from: deepseek
    quantize: [fp8, 'layers\.[0-7]\..*kv_b_proj\.weight']
    config: {quantization_config: {quant_method: modelopt, quant_algo: FP8, ignore: [model.layers.8.self_attn.kv_b_proj]}}
  near_miss: {target: {config: {quantization_config: {ignore: ['model.layers.8*']}}}}
