draft-not-recognised:
  backend: vllm
  draft: {from: eagle3, rename: ['^', ours.], config: {architectures: [OurDraft], draft_vocab_size: null}}
  near_miss: {draft: {rename: ['^', model.]}}
not-a-draft: {backend: vllm, draft: qwen3, near_miss: {method: draft-model}}
no-mtp-layer: {backend: vllm, method: mtp, near_miss: {target: {from: mimo}}}
draft-config-missing:
  backend: vllm
  draft: {from: modelopt_training, with: {state: false}}
  target: null
  near_miss: {draft: {with: {state: true}}}
config-encoding: {backend: vllm, draft: {from: eagle3, encoding: utf-8-sig}, near_miss: {draft: {encoding: utf-8}}}
speculators-format-not-read: {backend: sglang@0.5.12, draft: speculators_eagle3, near_miss: {backend: vllm}}
model-type-unknown: {backend: vllm, draft: {from: eagle3, config: {model_type: ours}}, near_miss: {draft: {config: {model_type: llama}}}}
plain-model-unknown:
  backend: vllm
  method: draft-model
  draft: {from: qwen3, config: {architectures: [OursForCausalLM]}}
  near_miss: {draft: {config: null}}
conflicting-weight-files:
  backend: trtllm
  draft: {from: eagle3, file: model.safetensors.index.json, beside: {norm.weight: [BF16, [32]]}}
  near_miss: {draft: {beside: {norm.weight: [BF16, [64]]}}}
token-map-missing: {backend: vllm, draft: {from: eagle3, drop: [d2t]}, near_miss: {draft: {drop: [t2d]}}}
token-map-holds-ids: {backend: vllm, draft: {from: eagle3, d2t: 4}, near_miss: {draft: {d2t: 3}}}
token-map-zeros: {backend: vllm, draft: {from: eagle3, d2t: 0}, near_miss: {draft: {d2t: 3}}}
token-map-invalid: {backend: vllm, draft: {from: eagle3, d2t: 5}, near_miss: {draft: {d2t: 3}}}
token-map-ambiguous: {backend: vllm, draft: {from: eagle3, d2t: 1.5, drop: [t2d]}, near_miss: {draft: {d2t: 0.5}}}
captured-layers-ambiguous:
  backend: vllm
  draft: {from: eagle3, config: {eagle_aux_hidden_state_layer_ids: [2, 4, 5], eagle_config: {eagle_aux_hidden_state_layer_ids: [2, 4, 5]}}}
  near_miss: {draft: {config: {eagle_config: {eagle_aux_hidden_state_layer_ids: [1, 3, 4]}}}}
captured-layers-not-named:
  backend: vllm
  draft: {from: dflash, config: {dflash_config: {target_layer_ids: null}}}
  near_miss: {draft: {config: null}}
block-layout-not-stated: {backend: vllm, draft: dspark, near_miss: {draft: {config: {sample_from_anchor: true}}}}
mask-token-missing:
  backend: vllm
  draft: {from: dflash, config: {dflash_config: {mask_token_id: null}}}
  near_miss: {draft: {config: {mask_token_id: 511}}}
shipped-embedding-replaced:
  backend: sglang
  draft: {from: eagle3, add: {embed_tokens.weight: [BF16, [512, 64]]}}
  near_miss: {backend: vllm}
embedding-unrelated-to-target:
  backend: vllm
  target: {from: llama, values: true}
  draft: {from: eagle3, values: true, add: {embed_tokens.weight: [BF16, [512, 64]]}}
  near_miss: {draft: {add: null}}
head-taken-from-target:
  backend: vllm
  draft: {from: eagle3, drop: [lm_head, d2t, t2d], config: {draft_vocab_size: 512}}
  near_miss: {draft: {add: {lm_head.weight: [BF16, [512, 64]]}}}
norm-output-ambiguous: {backend: vllm, draft: {from: eagle3, config: {norm_output: true}}, near_miss: {draft: {config: {norm_output: false}}}}
spare-norm-ambiguous:
  backend: vllm
  draft: {from: two_layer_eagle3, add: {layers.1.hidden_norm.weight: [BF16, [64]]}}
  near_miss: {draft: {add: null}}
draft-config-invalid: {backend: vllm, draft: {from: eagle3, config: {rope_theta: -1}}, near_miss: {draft: {config: {rope_theta: 10000}}}}

# The draft with its target
target-width-differs: {backend: vllm, draft: eagle3, target: {from: llama, with: {hidden_size: 128}}, near_miss: {draft: {with: {reads: 128}}}}
target-vocabulary-differs: {backend: vllm, draft: eagle3, target: {from: llama, with: {vocab_size: 640}}, near_miss: {target: {with: {vocab_size: 514}}}}
vocabulary-padding-differs: {backend: sglang, draft: eagle3, target: {from: llama, with: {vocab_size: 514}}, near_miss: {target: {with: null}}}
captured-layers-out-of-range:
  backend: vllm
  draft: {from: eagle3, config: {eagle_aux_hidden_state_layer_ids: [2, 4, 9]}}
  near_miss: {draft: {config: {eagle_aux_hidden_state_layer_ids: [2, 4, 8]}}}
target-too-shallow: {backend: vllm, draft: eagle3, target: {from: llama, with: {num_hidden_layers: 6}}, near_miss: {target: {with: {num_hidden_layers: 7}}}}
target-depth-differs: {backend: vllm, draft: {from: dflash, config: {num_target_layers: 12}}, near_miss: {draft: {config: {num_target_layers: 8}}}}
mask-token-out-of-range:
  backend: vllm
  draft: {from: dflash, config: {dflash_config: {mask_token_id: 512}}}
  near_miss: {draft: {config: {dflash_config: {mask_token_id: 511}}}}
target-holds-head: {backend: vllm, draft: eagle3, target: modelopt_training, near_miss: {target: {from: llama}}}
bfloat16-draft-in-float16:
  - {backend: vllm, draft: eagle3, options: {dtype: float16}, near_miss: {options: {dtype: bfloat16}}}
  - {backend: vllm@0.35.0, draft: dflash, options: {dtype: float16}, near_miss: {backend: vllm@0.36.0}}
vllm-dflash-stays-bfloat16: {backend: vllm@0.36.0, draft: dflash, options: {dtype: float16}, near_miss: {gpu: sm75}}
draft-context-shorter:
  backend: vllm
  draft: {from: eagle3, config: {max_position_embeddings: 2048}}
  near_miss: {target: {config: {max_position_embeddings: 2048}}}
target-heads-not-divisible:
  - {backend: vllm, options: {tensor_parallel_size: 4}, near_miss: {options: {tensor_parallel_size: 2}}}
  - {backend: sglang, options: {tp_size: 4}, near_miss: {options: {tp_size: 2}}}
  - {backend: trtllm-autodeploy@1.3.0rc20, options: {world_size: 4}, near_miss: {options: {world_size: 2}}}
draft-heads-not-divisible:
  - &narrow
    backend: vllm
    draft: eagle3
    target: {from: llama, with: {num_attention_heads: 4, head_dim: 16}}
    options: {tensor_parallel_size: 4}
    near_miss: {options: {tensor_parallel_size: 2}}
  - {<<: *narrow, backend: sglang, options: {tp_size: 4}, near_miss: {options: {tp_size: 2}}}
  - {<<: *narrow, backend: trtllm-autodeploy@1.3.0rc20, options: {world_size: 4}, near_miss: {options: {world_size: 2}}}
target-config-encoding: {backend: vllm, target: {from: llama, encoding: utf-16}, near_miss: {target: {encoding: utf-8}}}
target-size-is-text: {backend: vllm, target: {from: llama, config: {hidden_size: "64"}}, near_miss: {target: {config: {hidden_size: 64}}}}

# Kernels
target-quantization-needs-newer-gpu:
  backend: sglang@0.5.12
  gpu: A100
  target: {from: llama, quantize: fp8, config: &fp8 {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
  near_miss: {gpu: L40S}
draft-quantization-needs-newer-gpu:
  backend: sglang@0.5.12
  gpu: A100
  draft: {from: eagle3, quantize: [fp8, '_proj\.weight'], config: *fp8}
  near_miss: {gpu: L40S}
activation-not-silu: {backend: vllm, draft: {from: eagle3, config: {hidden_act: gelu}}, near_miss: {draft: {config: {hidden_act: silu}}}}
