# rules/sglang/issues/rank-divergence.yaml
sglang-rocm-verify-not-broadcast:
  {backend: sglang@0.5.12, gpu: MI300X, draft: eagle3, options: {tp_size: 2, attention_backend: triton}, near_miss: {backend: sglang@0.5.18}}
sglang-sampled-verify-not-broadcast: {backend: sglang@0.5.10, draft: eagle3, options: {tp_size: 2}, near_miss: {backend: sglang@0.5.11}}
sglang-dspark-sampling-not-broadcast:
  {backend: sglang@0.5.18, target: &deepseek-v4 {from: qwen3, weights: false, config: {model_type: deepseek_v4}}, draft: dspark, options: {tp_size: 2}, near_miss: {backend: sglang@0.5.19}}
sglang-deepseek-v4-dp-token-dtype:
  {backend: sglang@0.5.13, target: *deepseek-v4, draft: eagle3, options: &dp {tp_size: 2, dp_size: 2, enable_dp_attention: true}, near_miss: {backend: sglang@0.5.14}}
sglang-overlap-dp-loses-acceptance:
  {backend: sglang@0.5.7, target: deepseek, method: mtp, options: {<<: *dp, env.SGLANG_ENABLE_SPEC_V2: true}, near_miss: {backend: sglang@0.5.8}}
sglang-sparse-lengths-not-padded:
  {backend: sglang@0.5.8, target: deepseek-v3.2, method: mtp, options: {<<: *dp, env.SGLANG_ENABLE_SPEC_V2: true}, near_miss: {backend: sglang@0.5.9}}
sglang-trtllm-mha-padded-batch:
  {backend: sglang@0.5.9, gpu: B200, draft: eagle3, options: {<<: *dp, env.SGLANG_ENABLE_SPEC_V2: true, attention_backend: trtllm_mha}, near_miss: {backend: sglang@0.5.10}}
sglang-draft-graph-stale-padding:
  {backend: sglang@0.5.10, target: deepseek-v3.2, method: mtp, options: {<<: *dp, disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.11}}

# rules/sglang/issues/hybrid.yaml
sglang-hybrid-idle-rank-commits-state:
  {backend: sglang@0.5.9, target: qwen3-next, method: mtp, options: *dp, near_miss: {backend: sglang@0.5.10}}
sglang-qwen3-next-mtp-dp-attention:
  {backend: sglang@0.5.2, target: qwen3-next, method: mtp, options: *dp, near_miss: {backend: sglang@0.5.3}}
sglang-stale-mamba-track-mask:
  {backend: sglang@0.5.9, target: qwen3-next, method: mtp, options: {mamba_scheduler_strategy: extra_buffer}, near_miss: {backend: sglang@0.5.10}}
sglang-ngram-hybrid-state-not-committed:
  {backend: sglang@0.5.12, target: qwen3-next, method: ngram, options: {disable_radix_cache: true}, near_miss: {backend: sglang@0.5.14}}
sglang-adaptive-steps-hybrid-state:
  {backend: sglang@0.5.12, target: qwen3.5, method: mtp, options: {speculative_adaptive: true, disable_radix_cache: true}, near_miss: {backend: sglang@0.5.13}}
sglang-qwen-mtp-expert-recorder:
  {backend: sglang@0.5.9, target: qwen3.5-moe, method: mtp, options: {enable_eplb: true, tp_size: 2, ep_size: 2}, near_miss: {backend: sglang@0.5.10}}
sglang-prefill-graph-skips-state-tracking:
  {backend: sglang@0.5.17, target: {from: qwen3, weights: false, config: {model_type: inkling_mm_model}}, draft: dflash, near_miss: {backend: sglang@0.5.18}}
sglang-dspark-hybrid-state-not-committed: {backend: sglang@0.5.16, target: qwen3.5, draft: dspark, near_miss: {backend: sglang@0.5.17}}

# rules/sglang/issues/disaggregation.yaml
sglang-hybrid-scratch-state-transferred:
  {backend: sglang@0.5.7, target: qwen3-next, method: mtp, options: {disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.8}}
sglang-draft-on-decode-worker-only:
  {backend: sglang@0.5.7, target: glm, method: mtp, options: {disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.8}}
sglang-mooncake-draft-item-length:
  {backend: sglang@0.5.5, target: deepseek, draft: eagle3, options: {disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.6}}
sglang-draft-state-not-transferred:
  {backend: sglang@0.5.10, target: deepseek-v3.2, method: mtp, options: {disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.11}}
sglang-grammar-on-decode-worker:
  {backend: sglang@0.5.13, target: deepseek, method: mtp, options: {<<: *dp, disaggregation_mode: decode}, near_miss: {backend: sglang@0.5.14}}
sglang-context-parallel-draft-geometry:
  {backend: sglang@0.5.18, target: deepseek, draft: dspark, options: {disaggregation_mode: decode, tp_size: 2, dcp_size: 2}, near_miss: {backend: sglang@0.5.20}}

# rules/sglang/issues/parallelism.yaml
sglang-context-parallel-eager-verify:
  {backend: sglang@0.5.20, target: deepseek, draft: dspark, options: {tp_size: 2, dcp_size: 2}, near_miss: {backend: sglang@0.5.22}}
sglang-prefill-context-parallel-mtp-positions:
  {backend: sglang@0.5.9, target: deepseek-v3.2, method: mtp, options: {tp_size: 2, enable_nsa_prefill_context_parallel: true}, near_miss: {backend: sglang@0.5.10}}
sglang-two-batch-overlap-verify-lengths:
  {backend: sglang@0.5.11, target: deepseek, method: mtp, options: {<<: *dp, enable_two_batch_overlap: true, moe_a2a_backend: deepep}, near_miss: {backend: sglang@0.5.12}}

# rules/sglang/issues/requests.yaml
sglang-image-across-prefill-chunks:
  {backend: sglang@0.5.13, target: qwen3.5, method: mtp, options: {disable_radix_cache: true}, near_miss: {backend: sglang@0.5.14}}
sglang-grammar-ends-after-reasoning:
  {backend: sglang@0.5.6, draft: eagle3, options: {reasoning_parser: qwen3}, near_miss: {backend: sglang@0.5.7}}
sglang-overlap-samples-from-garbage:
  {backend: sglang@0.5.4, draft: eagle3, options: {env.SGLANG_ENABLE_SPEC_V2: true}, near_miss: {backend: sglang@0.5.5}}
sglang-paged-retraction-undercounts:
  {backend: sglang@0.5.5, draft: eagle3, options: {page_size: 64, speculative_num_steps: 3, speculative_eagle_topk: 1, speculative_num_draft_tokens: 4}, near_miss: {backend: sglang@0.5.6}}
sglang-block-draft-row-too-narrow: {backend: sglang@0.5.18, target: qwen3, draft: dflash, near_miss: {options: {page_size: 64}}}

# rules/sglang/issues/caches.yaml
sglang-rocm-last-slot-miscompiled:
  {backend: sglang@0.5.10, gpu: MI300X, draft: eagle3, options: {page_size: 16, attention_backend: triton, speculative_num_steps: 3, speculative_eagle_topk: 1, speculative_num_draft_tokens: 4}, near_miss: {backend: sglang@0.5.11}}
sglang-triton-window-verified-wrongly:
  {backend: sglang@0.4.10, target: {from: llama, weights: false, config: {model_type: gemma2}}, draft: eagle1, options: {attention_backend: triton}, near_miss: {backend: sglang@0.5.1}}
sglang-trtllm-mha-draft-window-pool:
  {backend: sglang@0.5.12, gpu: B200, target: {from: qwen3-moe, weights: false, config: {architectures: [GptOssForCausalLM], model_type: gpt_oss}}, draft: {from: eagle3, config: {sliding_window: 128}}, options: {attention_backend: trtllm_mha}, near_miss: {backend: sglang@0.5.13}}

# rules/sglang/issues/deepseek-v4.yaml
sglang-deepseek-v4-eager-draft-steps:
  {backend: sglang@0.5.12, target: *deepseek-v4, draft: eagle3, options: {disable_cuda_graph: true}, near_miss: {backend: sglang@0.5.13}}
sglang-dspark-compact-capture:
  {backend: sglang@0.5.16, target: *deepseek-v4, draft: dspark, options: {env.SGLANG_RAGGED_VERIFY_MODE: compact}, near_miss: {options: {env.SGLANG_RAGGED_VERIFY_MODE: static}}}

# rules/sglang/issues/mtp.yaml
sglang-mtp-exclusions-of-layer-61:
  {backend: sglang@0.5.15, gpu: MI355X, target: {from: deepseek-v3.2, config: {model_type: glm_moe_dsa, architectures: [GlmMoeDsaForCausalLM], quantization_config: {quant_method: quark, exclude: [model.layers.8.mlp.experts.0.down_proj, model.layers.8.mlp.experts.0.gate_proj, model.layers.8.mlp.experts.0.up_proj]}}}, method: mtp, near_miss: {backend: sglang@0.5.16}}
sglang-glm5-draft-experts-trtllm:
  {backend: sglang@0.5.16, gpu: B200, target: {from: deepseek-v3.2, config: {model_type: glm_moe_dsa, architectures: [GlmMoeDsaForCausalLM], quantization_config: {quant_method: modelopt, quant_algo: NVFP4, group_size: 16, ignore: [lm_head, '*self_attn*', '*shared_experts*', 'model.layers.0.*', 'model.layers.8*']}}, quantize: [nvfp4, 'layers\.[0-7]\.mlp\.experts']}, method: mtp, near_miss: {options: {speculative_moe_runner_backend: triton}}}

# rules/sglang/issues/caches.yaml
sglang-draft-declares-no-mtp-layers:
  {backend: sglang@0.5.12, draft: {from: eagle3, config: {num_nextn_predict_layers: 0}}, near_miss: {backend: sglang@0.5.13}}
sglang-block-draft-inherits-mtp-layers:
  {backend: sglang@0.5.18, target: qwen3, draft: {from: dspark, config: {num_nextn_predict_layers: 1}}, near_miss: {backend: sglang@0.5.19}}
sglang-fa3-tree-ignores-window:
  {backend: sglang@0.5.1, target: {from: qwen3, weights: false, config: {layer_types: [sliding_attention, full_attention], sliding_window: 128, use_sliding_window: true}}, draft: eagle3, options: {attention_backend: fa3, speculative_num_steps: 3, speculative_eagle_topk: 4, speculative_num_draft_tokens: 8}, near_miss: {backend: sglang@0.5.2}}

# rules/sglang/issues/rank-divergence.yaml
sglang-dflash2-rocm-autotune:
  {backend: sglang@0.5.22, gpu: MI355X, target: qwen3, draft: {from: dflash, config: {architectures: [DFlash2DraftModel]}}, options: {tp_size: 2}, near_miss: {backend: sglang@1.0.1}}
sglang-dflash-padded-hidden-states:
  {backend: sglang@0.5.18, target: qwen3-moe, draft: dflash, options: {tp_size: 2, moe_a2a_backend: deepep}, near_miss: {backend: sglang@0.5.20}}

# rules/sglang/issues/hybrid.yaml
sglang-split-backends-cannot-commit-state:
  {backend: sglang@0.5.12, gpu: H100, target: qwen3.5, method: mtp, options: {prefill_attention_backend: fa3, decode_attention_backend: flashinfer, disable_radix_cache: true}, near_miss: {backend: sglang@0.5.14}}
sglang-split-backends-skip-dflash-state:
  {backend: sglang@0.5.12, gpu: H100, target: qwen3.5, draft: dflash, options: {prefill_attention_backend: fa3, decode_attention_backend: flashinfer, disable_radix_cache: true}, near_miss: {backend: sglang@0.5.14}}

# rules/sglang/issues/mtp.yaml
sglang-index-share-on-dense-backend:
  {backend: sglang@0.5.16, gpu: H100, target: {from: deepseek-v3.2, config: {index_share_for_mtp_iteration: true}}, method: mtp, options: {attention_backend: flashinfer, speculative_num_steps: 3, speculative_eagle_topk: 1, speculative_num_draft_tokens: 4}, near_miss: {options: {attention_backend: dsa}}}

# rules/sglang/issues/parallelism.yaml
sglang-mtp-expert-recorder:
  {backend: sglang@0.4.8, target: deepseek, method: mtp, options: {enable_eplb: true}, near_miss: {backend: sglang@0.4.9}}

# rules/sglang/issues/kernels.yaml
sglang-dspark-rocm-top-p: {backend: sglang@0.5.16, gpu: MI355X, target: qwen3, draft: dspark, near_miss: {backend: sglang@0.5.17}}

# rules/sglang/issues/mtp.yaml
sglang-nemotron-mtp-exclusion-missed:
  {backend: sglang@0.5.9, target: {from: qwen3.5, config: {model_type: nemotron_h, quantization_config: {quant_method: modelopt, quant_algo: FP8, ignore: ['*']}}}, method: mtp, near_miss: {backend: sglang@0.5.10}}

# rules/sglang/issues/parallelism.yaml
sglang-triton-idle-rank-draft-extend:
  {backend: sglang@0.5.12, target: deepseek, method: mtp, options: {tp_size: 2, dp_size: 2, enable_dp_attention: true, attention_backend: triton, disable_overlap_schedule: true}, near_miss: {backend: sglang@0.5.13}}
