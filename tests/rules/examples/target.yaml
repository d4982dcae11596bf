target-config-invalid:
  - {backend: vllm, target: {from: llama, config: {torch_dtype: bf16}}, near_miss: {target: {config: {torch_dtype: half}}}}
  - backend: sglang
    target: {from: llama, config: {rope_scaling: {rope_type: yarn}}}
    near_miss: {target: {config: {rope_scaling: {factor: 2.0}}}}
target-layer-missing: {backend: vllm, target: {from: llama, drop: ['layers\.7\.']}, near_miss: {target: {config: {num_hidden_layers: 7}}}}
target-is-excerpt: {backend: vllm, target: {from: deepseek, drop: ['layers\.[0-6]\.']}, near_miss: {target: {weights: false}}}
target-tensor-missing: {backend: sglang, target: {from: llama, drop: [lm_head]}, near_miss: {target: {config: {tie_word_embeddings: true}}}}
target-tensor-shape: {backend: vllm, target: {from: glm, config: {n_shared_experts: 2}}, near_miss: {target: {with: {n_shared_experts: 2}}}}
target-tensor-unexpected:
  - backend: sglang
    target: {from: llama, add: {model.layers.3.adapter.weight: [BF16, [8, 64]]}}
    near_miss: {target: {add: {model.layers.3.adapter.weight: null, model.layers.3.self_attn.rotary_emb.inv_freq: [F32, [16]]}}}
  - {backend: vllm, target: {from: mimo, add: {v_head.weight: [BF16, [1, 64]]}}, near_miss: {target: {add: null}}}
target-scale-missing:
  backend: vllm
  target: {from: llama, quantize: fp8, drop: ['5.mlp.up_proj.weight_scale'], config: &fp8 {quantization_config: {quant_method: fp8}}}
  near_miss: {target: {drop: null}}
target-quantization-undeclared: {backend: sglang, target: {from: llama, quantize: fp8}, near_miss: {target: {config: *fp8}}}
target-quantization-not-in-release:
  backend: vllm
  target: {from: llama, config: {quantization_config: {quant_method: nosuchquant}}}
  near_miss: {target: {quantize: fp8, config: *fp8}}
