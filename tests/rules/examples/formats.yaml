variant-not-built:
  backend: sglang@0.5.13
  draft:
    from: dflash
    config: {dflash_config: {attention_sink_bias: true}}
    add: {layers.0.self_attn.attention_sink_bias: [BF16, [2]], layers.1.self_attn.attention_sink_bias: [BF16, [2]]}
  near_miss: {backend: sglang@1.0.1}
mtp-layer-not-declared:
  backend: vllm
  method: mtp
  target: {from: qwen3.5, with: {text_config: {mtp_num_hidden_layers: 2}}, config: {text_config: {mtp_num_hidden_layers: 1}}}
  near_miss: {target: {config: null}}
target-unquantized-not-excluded:
  backend: vllm
  target: {from: llama, quantize: [fp8, 'self_attn\..*_proj\.weight'], config: &fp8 {quantization_config: {quant_method: fp8}}}
  near_miss: {target: {quantize: fp8}}
target-quantized-but-excluded:
  backend: vllm
  target: {from: llama, quantize: fp8, config: {quantization_config: {quant_method: fp8, ignored_layers: [model.layers.0.mlp.down_proj]}}}
  near_miss: {target: {config: {quantization_config: {ignored_layers: [lm_head]}}}}
vllm-fused-experts:
  backend: vllm@0.24.0
  target: &fused
    from: qwen3-moe
    with: {num_hidden_layers: 1}
    drop: ['experts\.\d']
    add: {model.layers.0.mlp.experts.gate_up_proj: [BF16, [4, 64, 64]], model.layers.0.mlp.experts.down_proj: [BF16, [4, 64, 32]]}
  near_miss: {backend: vllm@0.25.0}
sglang-fused-experts: {backend: sglang@1.0.1, target: *fused, near_miss: {target: {drop: null, add: null}}}
sglang-mixed-precision-fused-modules:
  backend: sglang@1.0.1
  gpu: B200
  target:
    from: mimo
    quantize: [fp8, '\.layers\.0\.mlp\..*\.weight']
    config:
      quantization_config:
        quant_method: modelopt
        quant_algo: MIXED_PRECISION
        quantized_layers: {model.layers.0.mlp.gate_proj: &algo {quant_algo: FP8}, model.layers.0.mlp.up_proj: *algo, model.layers.0.mlp.down_proj: *algo}
  near_miss: {target: {config: {model_type: granite}}}
sglang-indexer-needs-block-scales:
  backend: sglang@1.0.1
  target: {from: deepseek-v3.2, with: {model_type: glm_moe_dsa, architectures: [GlmMoeDsaForCausalLM]}, quantize: [fp8, 'indexer\.wk\.weight'], config: *fp8}
  near_miss: {target: {quantize: [fp8-block, 'indexer\.wk\.weight'], config: {quantization_config: {weight_block_size: [128, 128]}}}}
sglang-quantized-head-not-shared:
  - backend: sglang@1.0.1
    method: mtp
    target: {from: mimo, quantize: [fp8, '(lm_head|(?<!input)_proj)\.weight'], config: *fp8}
    near_miss: {target: {quantize: [fp8, '(?<!input)_proj\.weight']}}
  - backend: sglang@1.0.1
    draft: {from: eagle1, config: {architectures: [LlamaForCausalLMEagle]}}
    target: {from: llama, quantize: [fp8, '(lm_head|_proj)\.weight'], config: *fp8}
    near_miss: {target: {quantize: [fp8, '_proj\.weight']}}
sglang-quantized-head:
  backend: sglang@1.0.1
  target: {from: llama, quantize: [fp8, '(lm_head|_proj)\.weight'], config: {<<: *fp8, architectures: [ExaoneForCausalLM]}}
  near_miss: {target: {config: {architectures: [LlamaForCausalLM]}}}
vllm-packed-head-copied:
  backend: vllm
  method: mtp
  target:
    from: deepseek
    quantize: [nvfp4, 'lm_head\.weight']
    config:
      architectures: [Glm4MoeForCausalLM]
      quantization_config: {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {lm_head: {quant_algo: NVFP4, group_size: 16}}}
  near_miss: {target: {config: {architectures: [DeepseekV3ForCausalLM]}}}
sglang-quantized-model-untried:
  backend: sglang@1.0.1
  target: {from: llama, weights: false, config: {model_type: step3p5, architectures: [Step3p5ForCausalLM], quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
  near_miss: {target: {config: {quantization_config: {quant_method: fp8, quant_algo: null}}}}
mlp-padded:
  - {backend: sglang@1.0.1, target: {from: llama, config: {intermediate_size: 4096}}, near_miss: {backend: vllm}}
  - {backend: sglang@1.0.1, draft: {from: dflash, config: {intermediate_size: 4096}}, near_miss: {draft: {config: {intermediate_size: 8}}}}
vllm-exaone-mtp-vocabulary:
  backend: vllm@0.36.0
  method: mtp
  target:
    from: mimo
    weights: false
    config: {architectures: [Exaone4_5_ForConditionalGeneration], model_type: exaone4_5, vocab_size: 256, text_config: {model_type: exaone4, vocab_size: 512}}
  near_miss: {target: {config: {vocab_size: 512}}}
vllm-deepseek-eagle-no-mtp-layers:
  backend: vllm
  draft: {from: eagle1, config: {architectures: [DeepseekV3ForCausalLM], model_type: deepseek_v3, num_nextn_predict_layers: 0}}
  near_miss: {draft: {config: {num_nextn_predict_layers: 1}}}
sglang-deepseek-v4-kv-heads:
  backend: sglang@1.0.1
  target: {from: llama, weights: false, config: {architectures: [DeepseekV4ForCausalLM], model_type: deepseek_v4, num_key_value_heads: 2}}
  near_miss: {target: {config: {num_key_value_heads: 1}}}
sglang-wo-a-partly-quantized:
  backend: sglang@1.0.1
  target:
    from: llama
    add: {layers.0.attn.wo_a.weight: [F8_E4M3, [64, 64]], layers.1.attn.wo_a.weight: [BF16, [64, 64]]}
    config: {architectures: [DeepseekV4ForCausalLM], model_type: deepseek_v4, num_key_value_heads: 1}
  near_miss: {target: {add: {layers.1.attn.wo_a.weight: [F8_E4M3, [64, 64]]}}}
sglang-step-mtp-not-declared:
  backend: sglang@1.0.1
  method: mtp
  target:
    from: llama
    add: {model.layers.45.eh_proj.weight: [BF16, [64, 128]]}
    config:
      architectures: [Step3p5ForCausalLM]
      model_type: step3p5
      num_hidden_layers: 45
      layer_types: [&f full_attention, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
  near_miss: {target: {config: {num_nextn_predict_layers: 1}}}
vllm-target-has-no-head:
  backend: vllm@0.36.0
  draft: dflash
  target: {from: llama, weights: false, config: {architectures: [Cohere2MoeForCausalLM]}}
  near_miss: {target: {config: {architectures: [LlamaForCausalLM]}}}
sglang-dots3-kv-heads:
  backend: sglang@1.0.1
  target: {from: llama, weights: false, config: {architectures: [Dots3NoteForCausalLM], model_type: dots3_note, num_attention_heads: 2, num_key_value_heads: 1}}
  near_miss: {target: {config: {num_key_value_heads: 2}}}
