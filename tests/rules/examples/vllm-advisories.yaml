# rules/vllm/issues/hybrid.yaml
vllm-mamba-all-mode-no-draft-slots:
  backend: vllm@0.19.0
  target: nemotron-h
  method: mtp
  options: {enable_prefix_caching: true}
  near_miss: {backend: vllm@0.20.0}
vllm-mamba-all-mode-v2-runner:
  backend: vllm@0.27.1
  target: nemotron-h
  method: mtp
  options: {enable_prefix_caching: true, env.VLLM_USE_V2_MODEL_RUNNER: true}
  near_miss: {backend: vllm@0.28.0}
vllm-mamba-all-mode-cached-prompt:
  backend: vllm@0.23.0
  target: nemotron-h
  method: mtp
  options: {enable_prefix_caching: true}
  near_miss: {options: {mamba_cache_mode: align}}
vllm-hybrid-prefix-cache-poisoned:
  backend: vllm@0.24.0
  target: qwen3.5
  method: mtp
  options: {enable_prefix_caching: true}
  near_miss: {backend: vllm@0.27.0}
vllm-lookup-stale-recurrent-state: {backend: vllm@0.24.0, target: qwen3.5, method: ngram, near_miss: {method: mtp}}
vllm-hybrid-draft-page-larger:
  backend: vllm@0.22.0
  target: {from: qwen3-next, weights: false, config: {head_dim: 16}}
  draft: dflash
  near_miss: {target: {config: {head_dim: 32}}}
vllm-hybrid-windowed-draft-prefix-caching:
  backend: vllm@0.28.0
  target: qwen3.5
  draft: {from: dflash, config: {layer_types: [sliding_attention, sliding_attention], sliding_window: 2048, use_sliding_window: true}}
  near_miss: {options: {enable_prefix_caching: false}}

# mtp.yaml
vllm-deepseek-mtp-no-metadata-builder: {backend: vllm@0.9.1, target: deepseek, method: mtp, near_miss: {backend: vllm@0.9.2}}
vllm-mtp-hidden-states-unset: {backend: vllm@0.10.1, target: deepseek, method: mtp, near_miss: {backend: vllm@0.10.2}}
vllm-sparse-mla-one-draft-token:
  backend: vllm@0.13.0
  target: deepseek-v3.2
  method: mtp
  options: &three {speculative_config.num_speculative_tokens: 3}
  near_miss: {backend: vllm@0.17.0}
vllm-sparse-mla-lengths-not-contiguous:
  {backend: vllm@0.21.0, gpu: B200, target: deepseek-v3.2, method: mtp, options: *three, near_miss: {gpu: H200}}
vllm-glm5-mtp-state-not-normed:
  backend: vllm@0.23.0
  target: {from: deepseek-v3.2, config: {architectures: [GlmMoeDsaForCausalLM], model_type: glm_moe_dsa}}
  method: mtp
  options: *three
  near_miss: {backend: vllm@0.24.0}
vllm-mtp-misses-rope-overrides:
  backend: vllm@0.30.0
  target: qwen3.5
  method: mtp
  options: {hf_overrides: {text_config: {rope_parameters: {rope_type: yarn, factor: 4.0, original_max_position_embeddings: 16384}}}}
  near_miss: {backend: vllm@0.35.0}
vllm-mtp-object-storage:
  backend: vllm@0.28.0
  target: deepseek
  launch: >-
    vllm serve s3://models/deepseek --load-format runai_streamer
    --speculative-config '{"method": "mtp", "num_speculative_tokens": 1}'
  map: {"s3://models/deepseek": "{target}"}
  near_miss: {backend: vllm@0.29.0}
vllm-mixed-precision-mtp-experts:
  backend: vllm@0.29.0
  target:
    from: qwen3.5-moe
    quantize: [fp8-block, '^mtp.*experts\.\d+.*weight$']
    config:
      quantization_config:
        {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {mtp.layers.0.mlp.experts: {quant_algo: FP8_BLOCK_SCALES}}}
  method: mtp
  near_miss: {backend: vllm@0.30.0}
vllm-gemma4-assistant-embedding-not-shared:
  backend: vllm@0.25.1
  target: &gemma4 {from: qwen3-moe, weights: false, config: {architectures: [Gemma4ForCausalLM], model_type: gemma4_text}}
  draft: &assistant {from: eagle1, config: {architectures: [Gemma4AssistantForCausalLM]}}
  near_miss: {backend: vllm@0.27.0}
vllm-gemma4-assistant-nixl:
  backend: vllm@0.22.0
  target: *gemma4
  draft: *assistant
  options: {kv_transfer_config: {kv_connector: NixlConnector, kv_role: kv_both}}
  near_miss: {backend: vllm@0.24.0}
vllm-glm-ocr-mtp-skipped:
  backend: vllm@0.29.0
  target: {from: deepseek, config: {architectures: [GlmOcrForConditionalGeneration], model_type: glm_ocr}}
  method: mtp
  near_miss: {backend: vllm@0.30.0}
vllm-glm-mtp-needs-own-embedding:
  backend: vllm@0.11.0
  target: {from: deepseek, drop: [embed_tokens], config: {architectures: [Glm4MoeForCausalLM], model_type: glm4_moe}}
  method: mtp
  near_miss: {target: {drop: []}}
vllm-exaone-mtp-prefix-caching:
  backend: vllm@0.19.1
  target: {from: glm, weights: false, config: {architectures: [ExaoneMoEForCausalLM], model_type: exaone_moe}}
  method: mtp
  near_miss: {backend: vllm@0.20.0}

# drafts.yaml
vllm-draft-rotary-table-too-short:
  - backend: vllm@0.24.0
    draft: &short {from: eagle3, config: {max_position_embeddings: 2048}}
    near_miss: {backend: vllm@0.22.0}
  - {backend: vllm@0.10.2, draft: *short, near_miss: {backend: vllm@0.11.0}}
  - backend: vllm@0.32.0
    target: qwen3
    draft: {from: dflash, config: {max_position_embeddings: 2048}}
    near_miss: {backend: vllm@0.33.0}
vllm-mrope-draft-no-positions:
  backend: vllm@0.15.1
  draft: {from: eagle3, config: {rope_scaling: {rope_type: default, mrope_section: [4, 6, 6]}}}
  near_miss: {backend: vllm@0.16.0}
vllm-target-image-token-unknown:
  backend: vllm@0.14.0
  target: {from: qwen3-moe, weights: false, config: {architectures: [Qwen3VLMoeForConditionalGeneration]}}
  draft: eagle3
  near_miss: {backend: vllm@0.15.0}
vllm-llama4-eagle-ships-head:
  backend: vllm@0.12.0
  draft: {from: eagle1, config: {architectures: [Llama4ForCausalLM], model_type: llama4_text}, add: {lm_head.weight: [BF16, [512, 64]]}}
  near_miss: {backend: vllm@0.13.0}
vllm-mistral-large-eagle-broken:
  backend: vllm@0.21.0
  draft: {from: eagle1, config: {architectures: [EagleMistralLarge3ForCausalLM]}}
  near_miss: {backend: vllm@0.20.2}
vllm-dflash-quantized-projections:
  backend: vllm@0.28.0
  target: qwen3
  draft: {from: dflash, quantize: [fp8, proj], config: {quantization_config: {quant_method: fp8, ignored_layers: [fc]}}}
  near_miss: {backend: vllm@0.31.0}
vllm-dflash-odd-batch:
  backend: vllm@0.21.0
  target: qwen3
  draft: dflash
  options: {<<: *three, max_num_seqs: 33}
  near_miss: {options: {max_num_seqs: 32}}
vllm-draft-load-config-ignored:
  backend: vllm@0.29.0
  draft: eagle3
  options: {speculative_config.draft_load_config: {load_format: safetensors}}
  near_miss: {backend: vllm@0.30.0}
vllm-v2-multimodal-head-not-shared:
  backend: vllm@0.25.1
  target: qwen3.5
  draft: dflash
  options: &v2-runner {env.VLLM_USE_V2_MODEL_RUNNER: true}
  near_miss: {backend: vllm@0.26.0}
vllm-v2-dflash-attention-ignored:
  backend: vllm@0.24.0
  target: qwen3
  draft: dflash
  options: {<<: *v2-runner, speculative_config.attention_backend: FLASH_ATTN}
  near_miss: {backend: vllm@0.25.0}

# kernels.yaml
vllm-dflash-quantized-cache:
  {backend: vllm@0.23.0, gpu: L40S, target: qwen3, draft: dflash, options: {kv_cache_dtype: fp8}, near_miss: {gpu: H100}}
vllm-turboquant-full-graphs:
  backend: vllm@0.27.1
  draft: eagle3
  options: {kv_cache_dtype: turboquant_k8v4}
  near_miss: {options: {compilation_config: {cudagraph_mode: PIECEWISE}}}
vllm-draft-inherits-moe-backend:
  - {backend: vllm@0.30.0, target: qwen3.5-moe, method: mtp, options: {moe_backend: marlin}, near_miss: {backend: vllm@0.33.0}}
  - {backend: vllm@0.18.0, target: qwen3.5-moe, method: mtp, options: {moe_backend: marlin}, near_miss: {options: {moe_backend: triton}}}
vllm-dynamic-length-draft-graphs:
  backend: vllm@0.29.0
  draft: eagle3
  options: {speculative_config.num_speculative_tokens_per_batch_size: [[1, 2, 2], [3, 16, 0]]}
  near_miss: {backend: vllm@0.32.0}
vllm-aiter-attention-one-token:
  {backend: vllm@0.15.1, gpu: MI300X, draft: eagle3, options: {attention_backend: ROCM_AITER_FA}, near_miss: {backend: vllm@0.17.0}}
vllm-aiter-mla-block-size:
  backend: vllm@0.19.0
  gpu: MI300X
  target: deepseek
  draft: eagle3
  options: {attention_backend: ROCM_AITER_MLA}
  near_miss: {backend: vllm@0.20.0}
vllm-aiter-shuffled-cache:
  backend: vllm@0.28.0
  gpu: MI300X
  draft: eagle3
  options: {attention_backend: ROCM_AITER_FA, env.VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT: true}
  near_miss: {backend: vllm@0.29.0}
vllm-aiter-minimax-m3-block-size:
  backend: vllm@0.28.0
  gpu: MI300X
  target: {from: llama, weights: false, config: {model_type: minimax_m3_vl}}
  draft: eagle3
  options: {attention_backend: ROCM_AITER_FA}
  near_miss: {target: llama}
vllm-deepseek-v4-dspark-sm120:
  backend: vllm@0.27.1
  gpu: GB10
  target: {from: qwen3, weights: false, config: {model_type: deepseek_v4}}
  draft: dspark
  near_miss: {backend: vllm@0.29.0}
vllm-gemma4-assistant-fp8-on-hopper:
  {backend: vllm@0.27.1, gpu: H100, target: *gemma4, draft: *assistant, options: {kv_cache_dtype: fp8}, near_miss: {backend: vllm@0.30.0}}
vllm-hpc-attention-three-tokens:
  backend: vllm@0.28.0
  method: ngram
  options: {attention_backend: HPC_ATTN, speculative_config.num_speculative_tokens: 5}
  near_miss: {options: {speculative_config.num_speculative_tokens: 3}}

# parallelism.yaml
vllm-pipeline-stage-has-no-drafter: {backend: vllm@0.12.0, method: ngram, options: {pipeline_parallel_size: 2}, near_miss: {backend: vllm@0.34.0}}
vllm-data-parallel-drafter-hang:
  {backend: vllm@0.23.0, target: qwen3.5-moe, method: mtp, options: {data_parallel_size: 2}, near_miss: {target: {from: qwen3.5}}}
vllm-block-draft-data-parallel:
  {backend: vllm@0.29.0, target: qwen3-moe, draft: dflash, options: {data_parallel_size: 2}, near_miss: {backend: vllm@0.30.0}}
vllm-mtp-sequence-parallel-moe:
  backend: vllm@0.25.1
  target: deepseek
  method: mtp
  options: {data_parallel_size: 2, tensor_parallel_size: 2, enable_expert_parallel: true}
  near_miss: {backend: vllm@0.26.0}
vllm-dual-batch-overlap-aux-states:
  backend: vllm@0.21.0
  target: qwen3-moe
  draft: eagle3
  options: {enable_dbo: true, data_parallel_size: 2, enable_expert_parallel: true, all2all_backend: deepep_low_latency}
  near_miss: {backend: vllm@0.22.0}
vllm-wide-draft-fused-allreduce:
  backend: vllm@0.27.1
  target: qwen3-moe
  draft: {from: qwen3, with: {hidden_size: 128}}
  method: draft-model
  options: {tensor_parallel_size: 2}
  near_miss: {backend: vllm@0.29.0}
vllm-context-parallel-draft-workspace:
  backend: vllm@0.20.2
  target: deepseek
  draft: eagle3
  options: {tensor_parallel_size: 2, decode_context_parallel_size: 2}
  near_miss: {options: {decode_context_parallel_size: 1}}

# requests.yaml
vllm-lora-with-speculation: {backend: vllm@0.11.0, method: ngram, options: {enable_lora: true}, near_miss: {backend: vllm@0.11.1}}
vllm-grammar-after-reasoning: {backend: vllm@0.26.0, draft: eagle3, options: {reasoning_parser: qwen3}, near_miss: {backend: vllm@0.27.0}}
vllm-gpu-lookup-ignores-grammar:
  backend: vllm@0.26.0
  options: {speculative_config: {method: ngram_gpu, num_speculative_tokens: 3}}
  near_miss: {options: {speculative_config: {method: ngram}}}
vllm-streamed-tool-call-dropped: {backend: vllm@0.16.0, method: ngram, options: {tool_call_parser: qwen3_coder}, near_miss: {backend: vllm@0.17.0}}
vllm-context-parallel-full-graphs:
  backend: vllm@0.22.1
  target: deepseek
  method: mtp
  options: {<<: &context-parallel {tensor_parallel_size: 2, decode_context_parallel_size: 2}, attention_backend: FLASHMLA}
  near_miss: {options: {attention_backend: FLASH_ATTN_MLA}}
vllm-block-draft-context-parallel: {backend: vllm@0.26.0, target: qwen3, draft: dflash, options: *context-parallel, near_miss: {backend: vllm@0.29.0}}
vllm-sleep-discards-draft: {backend: vllm@0.28.0, draft: eagle3, options: {enable_sleep_mode: true}, near_miss: {backend: vllm@0.34.0}}

# recurrent-state.yaml
vllm-recurrent-target-refused: {backend: vllm@0.15.1, target: nemotron-h, method: ngram, near_miss: {backend: vllm@0.17.0}}
vllm-recurrent-layer-no-rollback:
  backend: vllm@0.24.0
  target: {from: llama, weights: false, config: {architectures: [Lfm2ForCausalLM], model_type: lfm2}}
  method: ngram
  near_miss: {backend: vllm@0.29.0}
vllm-accepted-count-of-other-request: {backend: vllm@0.22.0, target: qwen3.5, method: mtp, near_miss: {options: {async_scheduling: false}}}
vllm-mamba-state-copy-race: {backend: vllm@0.27.1, target: qwen3.5, method: mtp, options: {enable_prefix_caching: true}, near_miss: {options: {async_scheduling: false}}}
vllm-qwen3-next-mtp-graph-batch: {backend: vllm@0.10.2, target: qwen3-next, method: mtp, near_miss: {backend: vllm@0.11.0}}

# cache-groups.yaml
vllm-draft-spans-cache-groups:
  backend: vllm@0.24.0
  target: qwen3
  method: draft-model
  draft: {from: qwen3, name: small, with: {num_hidden_layers: 2}, config: &mixed-windows {layer_types: [sliding_attention, full_attention], sliding_window: 2048, use_sliding_window: true}}
  near_miss: {options: {disable_hybrid_kv_cache_manager: true}}
vllm-dflash-mixed-windows: {backend: vllm@0.25.1, target: qwen3, draft: {from: dflash, config: *mixed-windows}, near_miss: {backend: vllm@0.26.0}}
vllm-sparse-target-windowed-draft:
  backend: vllm@0.26.0
  target: deepseek-v3.2
  draft: {from: dflash, config: {<<: *mixed-windows, layer_types: [sliding_attention, sliding_attention]}}
  near_miss: {backend: vllm@0.27.0}
vllm-dflash-inherits-triton: {backend: vllm@0.20.2, target: *gemma4, draft: dflash, near_miss: {backend: vllm@0.21.0}}
vllm-unused-mtp-lm-head-quantized:
  backend: vllm@0.30.0
  target: {from: deepseek, quantize: nvfp4, config: {model_type: glm5_next, quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
  method: mtp
  near_miss: {backend: vllm@0.31.0}

# draft-steps.yaml
vllm-later-steps-need-flash-attention:
  {backend: vllm@0.10.2, target: deepseek, method: mtp, options: *three, near_miss: {backend: vllm@0.11.0}}
vllm-later-steps-on-blackwell: {backend: vllm@0.10.2, gpu: B200, draft: eagle3, options: *three, near_miss: {gpu: H100}}
vllm-later-steps-on-rocm:
  {backend: vllm@0.12.0, gpu: MI300X, target: deepseek, method: mtp, options: *three, near_miss: {backend: vllm@0.13.0}}
