# rules/vllm/issues/gated-deltanet.yaml
vllm-gdn-mixed-batch-assertion: {backend: vllm@0.17.1, target: qwen3.5, method: mtp, near_miss: {backend: vllm@0.18.0}}
vllm-gdn-unstable-token-order: {backend: vllm@0.12.0, target: qwen3-next, method: mtp, near_miss: {backend: vllm@0.13.0}}
vllm-gdn-padding-taken-for-prompts: {backend: vllm@0.15.1, target: qwen3-next, method: mtp, near_miss: {backend: vllm@0.17.0}}
vllm-short-prompt-taken-for-verify-step: {backend: vllm@0.27.1, target: qwen3.5, method: mtp, near_miss: {options: {enforce_eager: true}}}
vllm-mamba-one-token-chunk: {backend: vllm@0.18.0, target: nemotron-h, method: mtp, near_miss: {backend: vllm@0.19.0}}
vllm-mamba-state-seeded-by-draft-block:
  - &smaller-blocks
    backend: vllm@0.31.0
    target: {from: qwen3.5, weights: false, config: {text_config: {head_dim: 16}}}
    draft: &windowed {from: dflash, config: {layer_types: [sliding_attention, sliding_attention], sliding_window: 2048, use_sliding_window: true}}
    near_miss: {backend: vllm@0.32.0}
  - {<<: *smaller-blocks, near_miss: {target: {config: null}}}

# rules/vllm/issues/block-drafts.yaml
vllm-dflash-lookahead-not-allocated: {backend: vllm@0.22.1, target: qwen3, draft: dflash, near_miss: {backend: vllm@0.23.0}}
vllm-block-draft-hybrid-block-size:
  - &split-blocks
    backend: vllm@0.25.1
    target: {from: qwen3.5, weights: false, config: {text_config: {head_dim: 128}}}
    draft: {from: dspark, weights: false, config: {head_dim: 128}}
    options: {attention_backend: FLASHINFER}
    near_miss: {backend: vllm@0.26.0}
  - {<<: *split-blocks, near_miss: {options: {attention_backend: null}}}
vllm-windowed-draft-split-schedule:
  {backend: vllm@0.29.0, target: qwen3, draft: *windowed, options: {attention_backend: TRITON_ATTN, speculative_config.attention_backend: FLASH_ATTN}, near_miss: {backend: vllm@0.30.0}}
vllm-parallel-draft-probabilistic:
  {backend: vllm@0.23.0, target: qwen3, draft: dflash, options: {speculative_config.draft_sample_method: probabilistic}, near_miss: {backend: vllm@0.25.0}}
vllm-dflash-float16-hybrid-states:
  {backend: vllm@0.20.2, target: qwen3.5, draft: dflash, options: {dtype: float16}, near_miss: {options: {dtype: bfloat16}}}
vllm-draft-only-fp8-cache-flashinfer:
  {backend: vllm@0.29.0, target: {from: qwen3, weights: false, config: {head_dim: 128}}, draft: {from: dflash, weights: false, config: {head_dim: 128}}, options: {speculative_config.kv_cache_dtype: fp8, speculative_config.attention_backend: FLASHINFER}, near_miss: {backend: vllm@0.34.0}}
vllm-deepseek-v4-dspark-shared-expert:
  {backend: vllm@0.26.0, target: &deepseek-v4 {from: qwen3, weights: false, config: {model_type: deepseek_v4, moe_intermediate_size: 3072, quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}}}, draft: dspark, options: {tensor_parallel_size: 16}, near_miss: {backend: vllm@0.27.0}}
vllm-deepseek-v4-dspark-hopper-prefill: {backend: vllm@0.26.0, target: *deepseek-v4, draft: dspark, near_miss: {backend: vllm@0.27.0}}

# rules/vllm/issues/assistants.yaml
vllm-gemma4-centroids-tensor-parallel:
  {backend: vllm@0.22.0, target: &gemma4 {from: qwen3-moe, weights: false, config: {architectures: [Gemma4ForCausalLM], model_type: gemma4_text}}, draft: &assistant {from: eagle1, config: {architectures: [Gemma4AssistantForCausalLM], use_ordered_embeddings: true}}, options: {tensor_parallel_size: 2}, near_miss: {backend: vllm@0.23.0}}
vllm-gemma4-assistant-padded-block-table:
  {backend: vllm@0.22.0, target: *gemma4, draft: *assistant, options: {attention_backend: FLASH_ATTN}, near_miss: {backend: vllm@0.23.0}}
vllm-gemma4-assistant-kv-scales:
  {backend: vllm@0.29.0, target: {<<: *gemma4, config: {architectures: [Gemma4ForCausalLM], model_type: gemma4_text, quantization_config: {quant_method: compressed-tensors, kv_cache_scheme: {num_bits: 8, type: float, strategy: tensor}}}}, draft: *assistant, options: {kv_cache_dtype: fp8}, near_miss: {backend: vllm@0.31.0}}

# rules/vllm/issues/mtp-loading.yaml
vllm-deepseek-mtp-unfused-projections: {backend: vllm@0.10.0, target: deepseek, method: mtp, near_miss: {backend: vllm@0.10.2}}
vllm-mtp-kv-scales-not-renamed:
  {backend: vllm@0.11.0, target: {from: deepseek, add: {model.layers.8.self_attn.k_proj.k_scale: [F32, []]}}, method: mtp, near_miss: {backend: vllm@0.11.1}}
vllm-mtp-fused-shared-experts:
  {backend: vllm@0.11.2, gpu: MI300X, target: deepseek, method: mtp, options: {env.VLLM_ROCM_USE_AITER: true}, near_miss: {backend: vllm@0.12.0}}
vllm-gptq-mtp-exclusion-ignored:
  {backend: vllm@0.26.0, target: {from: qwen3.5-moe, config: {quantization_config: {quant_method: gptq, bits: 4, group_size: 128, sym: true, desc_act: false, dynamic: {"-:.*mtp.*": {}}}}}, method: mtp, near_miss: {backend: vllm@0.27.0}}

# rules/vllm/issues/parallelism.yaml
vllm-data-parallel-idle-rank:
  {backend: vllm@0.12.0, target: deepseek, method: mtp, options: {data_parallel_size: 2}, near_miss: {backend: vllm@0.13.0}}
vllm-dynamic-length-data-parallel:
  {backend: vllm@0.25.1, target: deepseek, method: mtp, options: {data_parallel_size: 2, speculative_config.num_speculative_tokens_per_batch_size: [[1, 8, 1]]}, near_miss: {backend: vllm@0.26.0}}
vllm-dual-batch-overlap-slot-mappings:
  {backend: vllm@0.24.0, target: deepseek, method: mtp, options: {data_parallel_size: 2, enable_expert_parallel: true, enable_dbo: true}, near_miss: {options: {enable_dbo: false}}}

# rules/vllm/issues/connectors.yaml
vllm-mooncake-mla-draft-block-size:
  {backend: vllm@0.19.0, target: deepseek, draft: eagle3, options: {kv_transfer_config: {kv_connector: MooncakeConnector, kv_role: kv_both}}, near_miss: {backend: vllm@0.20.0}}
vllm-offloading-stores-volatile-block:
  {backend: vllm@0.23.0, draft: eagle3, options: {kv_offloading_size: 8}, near_miss: {backend: vllm@0.24.0}}
vllm-offloading-never-hits:
  {backend: vllm@0.28.0, target: qwen3.5, method: mtp, options: {kv_offloading_size: 8}, near_miss: {backend: vllm@0.30.0}}
vllm-moriio-lookahead-blocks:
  {backend: vllm@0.29.0, gpu: MI300X, draft: eagle3, options: {kv_transfer_config: {kv_connector: MoRIIOConnector, kv_role: kv_producer}}, near_miss: {backend: vllm@0.31.0}}

# rules/vllm/issues/requests.yaml
vllm-gpt-oss-stream-drops-tokens:
  {backend: vllm@0.11.0, target: &gpt-oss {from: qwen3-moe, weights: false, config: {architectures: [GptOssForCausalLM], model_type: gpt_oss}}, method: ngram, near_miss: {backend: vllm@0.11.1}}
vllm-gpt-oss-stream-mixes-channels: {backend: vllm@0.13.0, target: *gpt-oss, method: ngram, near_miss: {backend: vllm@0.15.0}}
vllm-image-freed-before-draft: {backend: vllm@0.23.0, target: qwen3.5, method: mtp, near_miss: {backend: vllm@0.24.0}}
vllm-lora-embedding-shared: {backend: vllm@0.23.0, draft: eagle3, options: {enable_lora: true}, near_miss: {backend: vllm@0.24.0}}

# rules/vllm/issues/draft-steps.yaml
vllm-graph-size-not-whole-requests:
  {backend: vllm@0.11.0, target: deepseek, method: mtp, options: {speculative_config.num_speculative_tokens: 2}, near_miss: {backend: vllm@0.11.1}}
vllm-indexer-block-table-width:
  {backend: vllm@0.23.0, target: deepseek-v3.2, method: mtp, options: {max_model_len: 192, speculative_config.num_speculative_tokens: 3}, near_miss: {options: {max_model_len: 256}}}
vllm-indexer-block-table-auto-length:
  {backend: vllm@0.23.0, target: deepseek-v3.2, method: mtp, options: {max_model_len: -1, speculative_config.num_speculative_tokens: 3}, near_miss: {backend: vllm@0.27.0}}
vllm-shared-indices-of-other-tokens:
  {backend: vllm@0.24.0, target: {from: deepseek-v3.2, config: {index_share_for_mtp_iteration: true}}, method: mtp, options: {speculative_config.num_speculative_tokens: 3}, near_miss: {backend: vllm@0.25.0}}

# rules/vllm/issues/gated-deltanet.yaml
vllm-gdn-gates-of-other-tokens: {backend: vllm@0.27.1, target: qwen3.5, method: mtp, near_miss: {backend: vllm@0.28.0}}

# rules/vllm/issues/connectors.yaml
vllm-nixl-lookahead-block-shifts-prompt:
  {backend: vllm@0.24.0, draft: eagle3, options: {kv_transfer_config: {kv_connector: NixlConnector, kv_role: kv_both}}, near_miss: {backend: vllm@0.25.0}}

# rules/vllm/issues/parallelism.yaml
vllm-one-sided-workspace-of-target:
  {backend: vllm@0.21.0, gpu: B200, target: {from: deepseek, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4, group_size: 16, ignore: [lm_head, '*self_attn*', '*shared_experts*', 'model.layers.0.*', 'model.layers.8*']}}, quantize: [nvfp4, 'layers\.[0-7]\.mlp\.experts']}, method: mtp, options: {all2all_backend: flashinfer_nvlink_one_sided}, near_miss: {backend: vllm@0.22.0}}

# rules/vllm/issues/kernels.yaml
vllm-flashmla-full-graph-capture: {backend: vllm@0.11.0, gpu: H100, target: deepseek, method: mtp, near_miss: {backend: vllm@0.11.1}}

# rules/vllm/issues/requests.yaml
vllm-stale-drafts-break-grammar:
  {backend: vllm@0.11.0, draft: {from: eagle3, config: {max_position_embeddings: 64}}, near_miss: {backend: vllm@0.11.1}}

# rules/vllm/issues/block-drafts.yaml
vllm-deepseek-v4-dspark-named-model:
  {backend: vllm@0.27.1, target: {from: qwen3, weights: false, config: {model_type: deepseek_v4}}, draft: {from: dspark, config: {expert_dtype: fp4}}, options: {speculative_config.model: draft}, near_miss: {backend: vllm@0.28.0}}

# rules/vllm/issues/mtp-loading.yaml
vllm-quark-mtp-exclusion-ignored:
  {backend: vllm@0.25.1, gpu: MI355X, target: {from: deepseek, config: {quantization_config: {quant_method: quark, exclude: [model.layers.8.mlp.experts.0.down_proj, model.layers.8.mlp.experts.0.gate_proj, model.layers.8.mlp.experts.0.up_proj]}}}, method: mtp, near_miss: {backend: vllm@0.26.0}}

# rules/vllm/issues/sampling.yaml
vllm-target-cut-to-draft-vocabulary:
  {backend: vllm@0.35.0, target: {from: llama, with: {vocab_size: 514}}, draft: eagle3, options: {speculative_config.draft_sample_method: probabilistic}, near_miss: {backend: vllm@0.36.0}}
vllm-draft-logits-wider-than-target:
  backend: vllm@0.36.0
  target: {from: llama, with: {vocab_size: 510}}
  draft: {from: eagle3, add: {embed_tokens.weight: [BF16, [512, 64]]}}
  options: {speculative_config.draft_sample_method: probabilistic}
  near_miss: {backend: vllm@0.35.0}
