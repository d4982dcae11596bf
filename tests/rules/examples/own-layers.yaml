target-tensor-refused:
  backend: vllm
  target: {from: llama, add: {model.layers.3.adapter.weight: [BF16, [8, 64]]}}
  near_miss: {backend: sglang}
vllm-llama4-eagle-config:
  backend: vllm
  draft:
    from: eagle1
    config: {architectures: [Llama4ForCausalLM], model_type: llama4_text, draft_vocab_size: 512, interleave_moe_layer_step: 1}
    nulls: [yoco_global_kv_layer, yoco_local_kv_layer]
  near_miss: {draft: {config: {interleave_moe_layer_step: 0}}}
vllm-muse-spark-draft-incomplete:
  backend: vllm
  draft: {from: dspark, weights: false, config: {architectures: [MuseSparkDSparkModel], model_type: muse_spark_dspark}}
  near_miss: {draft: {config: {target_hidden_size: 64}}}
vllm-cohere-dspark-config:
  backend: vllm@0.36.0
  draft:
    from: dspark
    weights: false
    config: &cohere-dspark
      architectures: [CohereDSparkModel]
      model_type: cohere_dspark
      num_hidden_layers: 2
      layer_types: [sliding_attention, sliding_attention]
      sliding_window: 128
      draft_vocab_size: 256
      target_hidden_size: 64
      target_layer_ids: [1, 3, 5]
      mask_token_id: 3
      markov_head_type: rnn
      rope_theta: 10000.0
      rope_style: half
  near_miss: {draft: {config: {rope_style: interleave}}}
vllm-cohere-dspark-tensors:
  backend: vllm@0.36.0
  draft:
    from: dspark
    add: {d2t: [I64, [256]]}
    config: {<<: *cohere-dspark, rope_style: interleave, enable_confidence_head: true}
  near_miss: {draft: {config: {enable_confidence_head: false}}}
vllm-nemotron-4-kv-heads:
  backend: vllm
  target: &nemotron-4
    from: llama
    weights: false
    config: {architectures: [Nemotron4ForConditionalGeneration], model_type: nemotron4_text, index_topk: 2048, num_key_value_heads: 2}
  near_miss: {target: {config: {num_key_value_heads: 1}}}
sglang-nemotron-4-moe-backend: {backend: sglang@1.0.1, target: *nemotron-4, near_miss: {options: {moe_runner_backend: triton}}}
vllm-step5-indexer-not-quantized:
  backend: vllm
  target:
    from: llama
    quantize: fp8
    config:
      architectures: [Step5ForCausalLM]
      model_type: step5
      sparse_config: {enabled: true}
      quantization_config: {quant_method: fp8, ignored_layers: [model.layers.0.self_attn.sparse_indexer_q]}
  near_miss: {target: {config: {quantization_config: {ignored_layers: []}}}}
sglang-fused-projections-partly-quantized:
  backend: sglang@1.0.1
  target: {from: deepseek, quantize: fp8, config: {architectures: [Dots3NoteForCausalLM], model_type: dots3_note, quantization_config: {quant_method: fp8}}}
  near_miss: {target: {add: {model.layers.0.self_attn.g_proj.weight: [F8_E4M3, [2, 64]]}}}
sglang-hy4-scale-names:
  backend: sglang@1.0.1
  target: {from: deepseek, quantize: fp8, config: {architectures: [HYV4ForCausalLM], model_type: hy_v4, quantization_config: {quant_algo: FP8}}}
  near_miss: {target: {config: {quantization_config: {quant_algo: MXFP8}}}}
sglang-mistral-format-not-mapped:
  backend: sglang@1.0.1
  target: {from: llama, config: {architectures: [MistralForCausalLM], model_type: mistral, dim: 64}}
  near_miss: {target: {config: {dim: null}}}
sglang-ernie-5-5-drafts:
  backend: sglang@1.0.1
  target: {from: deepseek, weights: false, config: {architectures: [Ernie5_5_MoeForCausalLM], model_type: ernie5_5_moe, dspark_block_size: 5}}
  launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE"
  near_miss: {target: {config: {dspark_block_size: null}}}
trtllm-mistral-draft-not-profiled:
  backend: trtllm@1.3.0
  draft: {from: eagle1, config: {architectures: [MistralLarge3ForCausalLM], model_type: deepseek_v3, dim: 64}}
  near_miss: {backend: trtllm@1.1.0}
vllm-nemotron-4-expert-format:
  backend: vllm
  target:
    from: llama
    add: {model.layers.0.moe.experts.0.up_proj.weight: [F8_E4M3, [32, 64]]}
    config: {architectures: [Nemotron4ForConditionalGeneration], model_type: nemotron4_text, quantization_config: {quant_algo: FP8}}
  near_miss: {target: {config: {quantization_config: {quant_algo: MXFP8}}}}
vllm-muse-spark-gate-scales:
  backend: vllm
  draft:
    from: dspark
    add: {layers.0.self_attn.o_gate_proj.input_scale: [F32, []]}
    config: {architectures: [MuseSparkDSparkModel], model_type: muse_spark_dspark}
  near_miss: {draft: {add: null}}
sglang-ernie-5-5-format:
  backend: sglang@1.0.1
  target: {from: llama, quantize: fp8, config: {architectures: [Ernie5_5_MoeForCausalLM], model_type: ernie5_5_moe, quantization_config: {quant_algo: FP8}}}
  near_miss: {target: {config: {quantization_config: {quant_algo: null, quant_method: fp8}}}}
sglang-llama-block-scales:
  backend: sglang@1.0.1
  target: {from: llama, quantize: fp8-block, config: {quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}}}
  near_miss: {backend: sglang@0.5.6}
sglang-mixed-precision-without-nvfp4:
  backend: sglang@1.0.1
  gpu: B200
  target:
    from: qwen3-moe
    weights: false
    config: {quantization_config: {quant_algo: MIXED_PRECISION, quantized_layers: {model.layers.0.self_attn.o_proj: {quant_algo: FP8}}}}
  near_miss: {target: {config: {quantization_config: {quantized_layers: {model.layers.0.mlp.experts: {quant_algo: NVFP4}}}}}}
