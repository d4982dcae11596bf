# Budgets and lengths
vllm-budget-below-requests: {backend: &new vllm@0.35.0, options: {max_num_seqs: 64, max_num_batched_tokens: 32}, near_miss: {options: {max_num_seqs: 32}}}
vllm-budget-below-context:
  backend: *new
  options: {enable_chunked_prefill: false, max_num_batched_tokens: 4096}
  near_miss: {options: {max_model_len: 4096}}
vllm-drafting-takes-whole-budget:
  - backend: vllm@0.24.0
    target: qwen3
    draft: dflash
    launch: >-
      vllm serve {target} --speculative-config '{"method": "dflash", "model": "{draft}", "num_speculative_tokens": 15}'
    near_miss: {backend: vllm@0.28.0}
  - backend: *new
    draft: eagle3
    options: {max_num_batched_tokens: 3, max_num_seqs: 1, speculative_config: &eagle3 {method: eagle3, num_speculative_tokens: 3}}
    near_miss: {options: {max_num_batched_tokens: 4}}
vllm-scheduled-tokens-not-positive:
  backend: *new
  options: {max_num_scheduled_tokens: 0, speculative_config: &ngram {method: ngram, num_speculative_tokens: 3}}
  near_miss: {options: {max_num_scheduled_tokens: 512}}
vllm-lora-budget:
  backend: *new
  options: {enable_lora: true, speculative_config: {method: ngram, num_speculative_tokens: 8}}
  near_miss: {options: {speculative_config: {num_speculative_tokens: 7}}}
vllm-fewer-requests-run:
  backend: *new
  target: qwen3
  draft: dflash
  options: {max_num_seqs: 513, speculative_config: &dflash {method: dflash, num_speculative_tokens: 15}}
  near_miss: {options: {max_num_seqs: 512}}
vllm-context-cut-to-draft:
  - backend: *new
    draft: {from: eagle3, config: {max_position_embeddings: 2048, rope_scaling: {rope_type: yarn, factor: 2.0, original_max_position_embeddings: 2048}}}
    near_miss: {draft: {config: {rope_scaling: null}}}
  - {backend: *new, method: draft-model, draft: {from: llama, config: {max_position_embeddings: 2048}}, near_miss: {backend: vllm@0.32.0}}
vllm-hybrid-block-size-raised: {backend: *new, target: qwen3-next, options: {block_size: 16}, near_miss: {options: {block_size: 64}}}
vllm-draft-length-schedule:
  backend: *new
  options: {speculative_config: {<<: *ngram, num_speculative_tokens_per_batch_size: [[1, 8, 3], [8, 64, 1]]}}
  near_miss: {options: {speculative_config: {num_speculative_tokens_per_batch_size: [[1, 8, 3], [9, 64, 1]]}}}
vllm-draft-length-schedule-dropped:
  backend: *new
  target: qwen3-moe
  options: {data_parallel_size: 2, speculative_config: {<<: *ngram, num_speculative_tokens_per_batch_size: [[1, 8, 3]]}}
  near_miss: {target: {from: qwen3}}
vllm-capture-sizes-disagree:
  backend: *new
  options: {max_cudagraph_capture_size: 64, compilation_config: {cudagraph_capture_sizes: [8, 32]}}
  near_miss: {options: {max_cudagraph_capture_size: 32}}
vllm-capture-sizes-mixed:
  backend: *new
  options: {max_cudagraph_capture_size: 64, compilation_config: {max_decode_cudagraph_capture_requests: 8}}
  near_miss: {options: {max_cudagraph_capture_size: null}}
vllm-capture-sizes-cut:
  backend: *new
  options: {max_cudagraph_capture_size: 1024, max_num_batched_tokens: 512}
  near_miss: {options: {max_cudagraph_capture_size: 512}}

# Parallelism
vllm-expert-parallel-dense-target: {backend: *new, options: {enable_expert_parallel: true}, near_miss: {target: {from: qwen3-moe}}}
vllm-eplb-without-expert-parallel:
  backend: *new
  target: qwen3-moe
  options: {enable_eplb: true, enable_expert_parallel: true}
  near_miss: {options: {tensor_parallel_size: 2}}
vllm-draft-redundant-experts:
  backend: *new
  target: glm
  method: mtp
  options:
    <<: &balanced {enable_eplb: true, enable_expert_parallel: true, tensor_parallel_size: 2}
    eplb_config: {draft_num_redundant_experts: 2}
    speculative_config: {<<: &mtp {method: mtp, num_speculative_tokens: 1}, draft_enable_eplb: false}
  near_miss: {options: {speculative_config: {draft_enable_eplb: null}}}
vllm-decode-context-parallel:
  backend: *new
  options: {tensor_parallel_size: 2, decode_context_parallel_size: 2}
  target: {from: llama, with: {num_key_value_heads: 2}}
  near_miss: {target: {with: {num_key_value_heads: 1}}}
vllm-draft-decode-context-parallel:
  backend: *new
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, draft_decode_context_parallel_size: 2}}
  near_miss: {options: {speculative_config: {draft_decode_context_parallel_size: 1}}}
vllm-prefill-context-parallel: {backend: *new, options: {prefill_context_parallel_size: 2}, near_miss: {target: {from: deepseek}}}
vllm-aux-states-over-pipeline:
  backend: *new
  target: qwen3-moe
  draft: eagle3
  options: {pipeline_parallel_size: 2}
  near_miss: {target: {from: qwen3}}
vllm-embedding-not-on-last-stage:
  backend: *new
  target: glm
  draft: {from: eagle1, drop: [embed_tokens]}
  options: {pipeline_parallel_size: 2}
  near_miss: {target: {from: qwen3-moe}}
vllm-routed-experts-returned: {backend: *new, options: {enable_return_routed_experts: true}, near_miss: {target: {from: qwen3-moe}}}
vllm-dual-batch-overlap:
  backend: *new
  target: qwen3-moe
  options: {enable_dbo: true, enable_expert_parallel: true, data_parallel_size: 2}
  near_miss: {options: {all2all_backend: deepep_low_latency}}
vllm-external-launcher-pipeline:
  backend: *new
  options: {distributed_executor_backend: external_launcher, pipeline_parallel_size: 2}
  near_miss: {options: {distributed_executor_backend: mp}}
vllm-async-scheduling-pipeline:
  backend: vllm@0.14.1
  options: {async_scheduling: true, pipeline_parallel_size: 2}
  near_miss: {backend: vllm@0.15.0}

# Verification
vllm-synthetic-acceptance:
  backend: *new
  options: {speculative_config: {<<: *ngram, rejection_sample_method: synthetic, synthetic_acceptance_rates: [0.5, 0.8, 0.1]}}
  near_miss: {options: {speculative_config: {synthetic_acceptance_rates: [0.8, 0.5, 0.1]}}}
vllm-synthetic-acceptance-unused:
  backend: *new
  options: {speculative_config: {<<: *ngram, synthetic_acceptance_length: 2.5}}
  near_miss: {options: {speculative_config: {rejection_sample_method: synthetic}}}
vllm-fly-window:
  backend: *new
  options: {speculative_config: {<<: *ngram, rejection_sample_method: fly, fly_window_size: 3}}
  near_miss: {options: {speculative_config: {fly_window_size: 2}}}
vllm-fly-is-lossy:
  backend: *new
  options: {speculative_config: {<<: *ngram, rejection_sample_method: fly}}
  near_miss: {options: {speculative_config: {rejection_sample_method: standard}}}
vllm-masked-tokens-rejection:
  backend: *new
  options: {masked_token_ids: [7], speculative_config: {<<: *ngram, rejection_sample_method: fly}}
  near_miss: {options: {speculative_config: {rejection_sample_method: standard}}}
vllm-adaptive-verification:
  backend: *new
  draft: eagle3
  options: {enforce_eager: true, speculative_config: &adaptive {<<: *eagle3, enable_adaptive_verification: true}}
  near_miss: {options: {enforce_eager: null}}
vllm-local-argmax:
  backend: *new
  target: glm
  method: mtp
  options: {speculative_config: {<<: *mtp, use_local_argmax_reduction: true}}
  near_miss: {target: {from: qwen3.5}}
vllm-watermark-method:
  backend: *new
  draft: eagle3
  options: {watermark_config: {key: 7}, speculative_config: &sampling {<<: *eagle3, draft_sample_method: probabilistic}}
  near_miss: {options: {watermark_config: {algorithm: dual_key_gumbel}}}
vllm-watermark-greedy-draft:
  - backend: *new
    draft: eagle3
    options: {watermark_config: {key: 7, algorithm: dual_key_gumbel}, speculative_config: *eagle3}
    near_miss: {options: {speculative_config: *sampling}}
  - backend: vllm@0.36.0
    draft: eagle3
    options: {watermark_config: {key: 7, algorithm: dual_key_gumbel}, speculative_config: {<<: *sampling, draft_temperature_scale: 0.0}}
    near_miss: {options: {speculative_config: {draft_temperature_scale: 0.5}}}
vllm-watermark-weakened:
  backend: *new
  draft: eagle3
  options: {watermark_config: {key: 7, allow_target_only_watermarking: true}, speculative_config: *sampling}
  near_miss: {options: {watermark_config: {algorithm: dual_key_gumbel}}}
vllm-sampling-mask-speculation:
  backend: vllm@0.31.0
  draft: eagle3
  options: {return_sampling_mask: true, logprobs_mode: processed_logprobs}
  near_miss: {backend: vllm@0.32.0}
vllm-logits-processors-speculation: {backend: vllm@0.28.0, draft: eagle3, options: {logits_processors: ["ours:Processor"]}, near_miss: {backend: *new}}

# Methods
vllm-async-scheduling-method: {backend: vllm@0.28.0, options: {async_scheduling: true, speculative_config: *ngram}, near_miss: {backend: *new}}
vllm-v2-runner-forced:
  backend: vllm@0.28.0
  launch: >-
    VLLM_USE_V2_MODEL_RUNNER=1 vllm serve {target} --speculative-config '{"method": "ngram", "num_speculative_tokens": 3}'
  near_miss: {backend: vllm@0.32.0}
vllm-v1-runner-forced: {backend: *new, launch: "VLLM_USE_V2_MODEL_RUNNER=0 vllm serve {target}", near_miss: {backend: vllm@0.33.0}}
vllm-unpadded-drafter-batch:
  backend: vllm@0.28.0
  method: draft-model
  draft: llama
  options: {speculative_config: {method: draft_model, num_speculative_tokens: 3, disable_padded_drafter_batch: true}}
  near_miss: {options: {speculative_config: {disable_padded_drafter_batch: false}}}
vllm-fast-prefill-hidden-states:
  backend: *new
  draft: eagle3
  options: {kv_sharing_fast_prefill: true}
  near_miss: {draft: null, options: {speculative_config: *ngram}}
vllm-speculation-metrics-without-speculation:
  backend: *new
  options: {per_request_spec_decode_metrics: summary}
  near_miss: {options: {speculative_config: *ngram}}
vllm-parallel-drafting-method:
  backend: *new
  options: {speculative_config: {<<: *ngram, parallel_drafting: true}}
  near_miss: {options: {speculative_config: {parallel_drafting: false}}}
vllm-key-of-another-method:
  - backend: *new
    draft: eagle3
    options: {speculative_config: {<<: *eagle3, index_share_for_mtp_iteration: true}}
    near_miss: {draft: null, target: {from: glm}, options: {speculative_config: *mtp}}
  - {backend: *new, options: {speculative_config: {<<: *ngram, dspark_draft_topk: 8}}, near_miss: {options: {speculative_config: {dspark_draft_topk: null}}}}
  - {backend: *new, options: {speculative_config: {<<: *ngram, xpress_topc: 8}}, near_miss: {options: {speculative_config: {xpress_topc: null}}}}
  - backend: *new
    options: {speculative_config: {<<: *ngram, draft_lm_head_quantization: fp8}}
    near_miss: {target: {from: glm}, options: {speculative_config: *mtp}}
  - backend: *new
    options: {speculative_config: {<<: *ngram, prefill_context_kv_only: true}}
    near_miss: {options: {speculative_config: {prefill_context_kv_only: false}}}
  - backend: *new
    options: {speculative_config: {<<: *ngram, speculator_options: {depth: 2}}}
    near_miss: {options: {speculative_config: {speculator_options: null}}}
  - backend: vllm@0.36.0
    options: {speculative_config: {<<: *ngram, draft_temperature_scale: 0.0}}
    near_miss: {draft: eagle3, options: {speculative_config: {method: eagle3}}}
vllm-draft-candidates-beyond-vocabulary:
  backend: *new
  target: qwen3
  draft: dspark
  options: {speculative_config: {<<: &dspark {method: dspark, num_speculative_tokens: 3}, dspark_draft_topk: 513}}
  near_miss: {options: {speculative_config: {dspark_draft_topk: 512}}}
vllm-quantized-lm-head-not-shared:
  backend: *new
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, draft_lm_head_quantization: fp8}}
  near_miss: {draft: {from: eagle1}, options: {speculative_config: {method: eagle}}}
vllm-context-only-draft-without-producer:
  backend: *new
  target: qwen3
  draft: dflash
  options: {speculative_config: {<<: *dflash, prefill_context_kv_only: true}}
  near_miss: {options: {kv_transfer_config: {kv_connector: NixlConnector, kv_role: kv_producer}}}
vllm-subfolder-and-model:
  backend: *new
  draft: eagle3
  launch: >-
    vllm serve {target} --speculative-config '{"method": "eagle3", "model": "{draft}", "num_speculative_tokens": 3, "subfolder": "draft"}'
  near_miss: {launch: null}
vllm-prompt-lookup-range:
  backend: *new
  options: {speculative_config: {<<: *ngram, prompt_lookup_min: 5, prompt_lookup_max: 4}}
  near_miss: {options: {speculative_config: {prompt_lookup_min: 4}}}
vllm-suffix-limits:
  backend: *new
  options: {speculative_config: {method: suffix, suffix_decoding_max_tree_depth: 0}}
  near_miss: {options: {speculative_config: {suffix_decoding_max_tree_depth: 1}}}
vllm-suffix-depth-one:
  backend: *new
  options: {speculative_config: {method: suffix, suffix_decoding_max_tree_depth: 1}}
  near_miss: {options: {speculative_config: {suffix_decoding_max_tree_depth: 2}}}
vllm-tool-choice-without-parser: {backend: *new, options: {enable_auto_tool_choice: true}, near_miss: {options: {tool_call_parser: hermes}}}

# Kernels
vllm-attention-backend-refused:
  backend: *new
  gpu: A100
  options: {attention_backend: FLASH_ATTN, kv_cache_dtype: fp8}
  near_miss: {gpu: H100}
vllm-no-attention-backend:
  - {backend: *new, options: {block_size: 8}, near_miss: {options: {block_size: 32}}}
  - {backend: *new, options: {kv_cache_dtype: fp8_ds_mla}, near_miss: {options: {kv_cache_dtype: fp8}}}
  - backend: *new
    target: &mla {from: deepseek, with: {kv_lora_rank: 512, qk_rope_head_dim: 64}}
    options: {dtype: float32}
    near_miss: {options: {dtype: float16}}
vllm-draft-attention-backend-refused:
  - {backend: *new, target: *mla, draft: eagle3, options: {attention_backend: FLASHMLA}, near_miss: {options: {attention_backend: null}}}
  - backend: *new
    draft: eagle3
    options: {speculative_config: {<<: *eagle3, attention_backend: TRITON_MLA}}
    near_miss: {options: {speculative_config: {attention_backend: TRITON_ATTN}}}
vllm-no-draft-attention-backend:
  - backend: *new
    target: qwen3
    draft: dflash
    options: {kv_cache_dtype: turboquant_4bit_nc}
    near_miss: {draft: {from: eagle3}}
  - backend: *new
    gpu: MI300X
    target: *mla
    draft: eagle3
    launch: >-
      VLLM_ROCM_USE_AITER=1 vllm serve {target} --block-size 1
      --speculative-config '{"method": "eagle3", "model": "{draft}", "num_speculative_tokens": 3}'
    near_miss: {launch: null}
vllm-cache-layouts-clash:
  backend: *new
  gpu: MI300X
  target: qwen3
  draft: dflash
  options: {attention_backend: FLEX_ATTENTION}
  near_miss: {gpu: H100}
vllm-e5m2-cache-scaled-checkpoint:
  backend: *new
  target: &fp8 {from: llama, weights: false, config: {quantization_config: {quant_method: fp8, activation_scheme: dynamic}}}
  options: {kv_cache_dtype: fp8_e5m2}
  near_miss: {target: {config: null}}
vllm-cache-dtype-differs: {backend: *new, options: {kv_cache_dtype: float16}, near_miss: {options: {dtype: float16}}}
vllm-nvfp4-cache-mla: {backend: *new, gpu: B200, target: *mla, options: {kv_cache_dtype: nvfp4}, near_miss: {options: {kv_cache_dtype: fp8}}}
vllm-moe-backend-refused: {backend: *new, target: qwen3-moe, options: {moe_backend: flashinfer_trtllm}, near_miss: {gpu: B200}}
vllm-draft-moe-backend-refused:
  backend: *new
  target: glm
  method: mtp
  options: {speculative_config: {<<: *mtp, moe_backend: flashinfer_trtllm}}
  near_miss: {gpu: B200}
vllm-quantization-differs:
  backend: *new
  target: *fp8
  options: {quantization: awq}
  near_miss: {options: {quantization: fp8}}
vllm-quantization-needs-checkpoint: {backend: *new, options: {quantization: awq}, near_miss: {options: {quantization: fp8}}}
vllm-draft-quantization-needs-checkpoint:
  backend: *new
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, quantization: awq}}
  near_miss: {options: {speculative_config: {quantization: fp8}}}
vllm-dtype-not-for-quantization: {backend: *new, target: *fp8, options: {dtype: float32}, near_miss: {options: {dtype: float16}}}
vllm-fp8-blocks-split:
  backend: vllm@0.20.2
  target:
    from: qwen3-moe
    weights: false
    config: {moe_intermediate_size: 384, quantization_config: {quant_method: fp8, activation_scheme: dynamic, weight_block_size: [128, 128]}}
  options: {tensor_parallel_size: 2}
  near_miss: {target: {config: {moe_intermediate_size: 256}}}

# Single models
vllm-replayssm: {backend: *new, target: qwen3-next, options: {use_replayssm: true}, near_miss: {target: {from: nemotron-h}}}
vllm-target-refuses-method:
  backend: *new
  target: {from: llama, weights: false, config: {architectures: [Qwen4ExpForCausalLM]}}
  method: suffix
  near_miss: {method: ngram}
vllm-mtp-config-refused:
  backend: *new
  target: {from: deepseek, config: {model_type: dots3_note, mtp_layer_types: [full_attention, full_attention]}}
  method: mtp
  near_miss: {target: {config: {mtp_layer_types: [full_attention]}}}
vllm-key-given-twice:
  - backend: *new
    launch: |
      vllm serve {target} --spec-tokens 3 -sc '{"method": "ngram", "num_speculative_tokens": 3}'
    near_miss: {launch: "vllm serve {target} --spec-tokens 3 --spec-method ngram"}
  - backend: *new
    launch: vllm serve {target} -sc.method ngram --spec-method ngram --spec-tokens 3
    near_miss: {launch: "vllm serve {target} -sc.method ngram --spec-tokens 3"}
  - backend: *new
    draft: eagle3
    launch: vllm serve {target} --spec-model {draft} -sc.model {draft} --spec-method eagle3 --spec-tokens 3
    near_miss: {launch: "vllm serve {target} --spec-model {draft} --spec-method eagle3 --spec-tokens 3"}
vllm-one-mtp-step:
  backend: vllm@0.26.0
  target: {from: mimo, config: {model_type: inkling_mm_model, mtp_config: {num_nextn_predict_layers: 1}}}
  options: {speculative_config: {method: mtp, num_speculative_tokens: 2}}
  near_miss: {options: {speculative_config: *mtp}}
vllm-anchor-sampling-refused:
  backend: vllm@0.34.0
  target: qwen3
  draft: {from: dflash, config: {dflash_config: {sample_from_anchor: true}}}
  near_miss: {backend: *new}
vllm-omni-dspark-draft:
  backend: *new
  target: &omni {from: qwen3-moe, weights: false, config: {architectures: [Qwen3OmniMoeForConditionalGeneration], model_type: qwen3_omni_moe}}
  draft: dspark
  near_miss: {draft: {config: &for-omni {architectures: [Qwen3OmniDSparkModel], target_hidden_size: 64, use_aux_hidden_state: true, markov_head_type: vanilla}}}
vllm-omni-dspark-length:
  backend: *new
  target: *omni
  draft: {from: dspark, config: *for-omni}
  options: {speculative_config: {method: dspark, num_speculative_tokens: 1}}
  near_miss: {options: null}
vllm-muse-draft-quantization:
  backend: *new
  target: qwen3
  draft: {from: dspark, config: {architectures: [MuseSparkDSparkModel]}}
  options: {speculative_config: {<<: *dspark, quantization: fp8_per_channel}}
  near_miss: {gpu: MI355X}
vllm-dspark-eplb:
  backend: *new
  target: qwen3-moe
  draft: {from: dspark, config: {model_type: deepseek_v4}}
  options: {<<: *balanced, speculative_config: {<<: *dspark, draft_tensor_parallel_size: 1}}
  near_miss: {options: {speculative_config: {draft_tensor_parallel_size: 2}}}
vllm-engram-config:
  backend: *new
  options: {engram_config: {disk_offload: true}}
  near_miss: {target: {weights: false, config: {architectures: [Qwen4ExpForCausalLM]}}}
vllm-head-dtype-unknown: {backend: *new, options: {hf_overrides: {head_dtype: fp32}}, near_miss: {options: {hf_overrides: {head_dtype: float32}}}}
vllm-batch-sharded-sampling:
  backend: *new
  options: {enable_batch_sharded_sampling: true}
  near_miss: {options: {tensor_parallel_size: 2}}
vllm-extra-slots-multimodal-target:
  backend: vllm@0.20.2
  target: {from: qwen3.5, weights: false}
  draft: qwen3
  method: draft-model
  near_miss: {backend: vllm@0.21.0}
vllm-extra-slots-mrope-draft:
  backend: vllm@0.20.2
  target: qwen3
  draft: {from: dflash, config: {rope_scaling: {rope_type: default, mrope_section: [4, 2, 2]}}}
  near_miss: {backend: *new}
vllm-mamba-align-speculation:
  backend: vllm@0.15.1
  target: qwen3-next
  options: {enable_prefix_caching: true, speculative_config: *mtp}
  near_miss: {backend: vllm@0.17.0}
vllm-dspark-shorter-than-block:
  backend: vllm@0.27.1
  target: qwen3
  draft: {from: dspark, config: {dspark_block_size: 4}}
  options: {speculative_config: {method: dspark, num_speculative_tokens: 2}}
  near_miss: {backend: vllm@0.28.0}
vllm-mixed-vocabularies:
  backend: vllm@0.28.0
  options: {speculative_config: {method: ngram, num_speculative_tokens: 3, use_heterogeneous_vocab: true}}
  near_miss: {options: {speculative_config: {use_heterogeneous_vocab: false}}}
vllm-adaptive-verification-backend: {backend: *new, draft: eagle3, gpu: A100, options: {speculative_config: *adaptive}, near_miss: {gpu: H100}}
vllm-all-reduce-overlap: {backend: *new, options: {dbo_schedule: all-reduce-overlap}, near_miss: {options: {tensor_parallel_size: 2, enable_dbo: true}}}
vllm-dspark-draft-on-one-rank:
  backend: *new
  target: qwen3
  draft: dspark
  options: {tensor_parallel_size: 2, speculative_config: {method: dspark, num_speculative_tokens: 3, draft_tensor_parallel_size: 1}}
  near_miss: {backend: vllm@0.34.0}
vllm-experts-uneven:
  backend: *new
  target: glm
  options: {<<: &spread {tensor_parallel_size: 2, enable_expert_parallel: true, enable_eplb: true}, eplb_config: {num_redundant_experts: 1}}
  near_miss: {options: {eplb_config: {num_redundant_experts: 2}}}
vllm-draft-experts-uneven:
  backend: *new
  target: glm
  options: {<<: *spread, eplb_config: {draft_num_redundant_experts: 1}, speculative_config: *mtp}
  near_miss: {options: {eplb_config: {draft_num_redundant_experts: 2}}}
vllm-triton-fp8-cache:
  - {backend: *new, gpu: A100, options: {attention_backend: TRITON_ATTN, kv_cache_dtype: fp8}, near_miss: {gpu: L40S}}
  # A release between two surveyed ones takes the answer on which they agree.
  - {backend: vllm@0.30.0, gpu: A100, options: {attention_backend: TRITON_ATTN, kv_cache_dtype: fp8}, near_miss: {options: {attention_backend: FLASHINFER}}}
vllm-sparse-cache-format:
  backend: *new
  target: {from: deepseek-v3.2, config: {kv_lora_rank: 512, qk_rope_head_dim: 64}, weights: false}
  options: {kv_cache_dtype: fp8}
  near_miss: {gpu: B200}
vllm-lora-nvfp4-experts-rocm:
  backend: *new
  gpu: MI300X
  target: &nvfp4-experts {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
  options: {enable_lora: true}
  near_miss: {gpu: B200}
vllm-batched-experts-no-kernel:
  backend: *new
  target: *nvfp4-experts
  options: {data_parallel_size: 2, enable_expert_parallel: true, all2all_backend: deepep_low_latency}
  near_miss: {gpu: B200}
vllm-draft-path-taken-for-class:
  backend: vllm@0.24.0
  draft: {from: eagle3, name: llama3.1-draft}
  launch: vllm serve {target} --spec-method eagle3 --spec-tokens 3 --spec-model llama3.1-draft
  map: {llama3.1-draft: "{draft}"}
  near_miss: {backend: vllm@0.26.0}
vllm-indexer-block-size:
  backend: vllm@0.24.0
  gpu: B200
  target: &sparse {from: deepseek-v3.2, config: {kv_lora_rank: 512, qk_rope_head_dim: 64}, weights: false}
  options: {block_size: 32}
  near_miss: {options: {block_size: 64}}
vllm-mla-block-size-forced: {backend: vllm@0.15.1, target: *sparse, options: {block_size: 32}, near_miss: {options: {block_size: 64}}}
vllm-mamba-cache-needs-chunked-prefill: {backend: vllm@0.28.0, target: qwen3-next, options: {enable_chunked_prefill: false}, near_miss: {backend: *new}}
vllm-sampling-mask-logprobs: {backend: *new, options: {return_sampling_mask: true}, near_miss: {options: {logprobs_mode: processed_logprobs}}}
vllm-eplb-gpt-oss:
  backend: *new
  target: &gpt-oss
    from: qwen3-moe
    weights: false
    config: {architectures: [GptOssForCausalLM], model_type: gpt_oss, head_dim: 64, num_attention_heads: 4, num_key_value_heads: 2, quantization_config: {quant_method: mxfp4}}
  options: *spread
  near_miss: {options: {enable_eplb: null}}
vllm-gpt-oss-kv-heads-not-replicated: {backend: *new, target: *gpt-oss, options: {tensor_parallel_size: 4}, near_miss: {options: {tensor_parallel_size: 2}}}
vllm-modelopt-on-rocm: {backend: vllm@0.19.1, gpu: MI300X, target: *nvfp4-experts, near_miss: {backend: vllm@0.20.2}}
vllm-routed-experts-wider-draft:
  backend: vllm@0.28.0
  target: qwen3-moe
  draft: {from: qwen3, with: {num_key_value_heads: 2}}
  method: draft-model
  options: {enable_return_routed_experts: true}
  near_miss: {backend: vllm@0.29.0}
vllm-unchunked-prompt-not-scheduled:
  backend: &latest vllm@0.36.0
  options: {enable_chunked_prefill: false, max_model_len: 4096, max_num_scheduled_tokens: 4094}
  near_miss: {options: {max_num_scheduled_tokens: 4095}}
vllm-prefill-hold:
  backend: *latest
  options: {enable_prefill_hold: true, data_parallel_size: 2}
  near_miss: {target: {from: qwen3-moe}}
vllm-unverified-draft-without-producer:
  backend: *latest
  options: {speculative_config: {<<: *ngram, prefill_skip_draft_verification: true}}
  near_miss: {options: {kv_transfer_config: &prefills {kv_connector: NixlConnector, kv_role: kv_producer}}}
vllm-adaptive-verification-dropped:
  backend: *latest
  draft: eagle3
  options: {kv_transfer_config: *prefills, speculative_config: {<<: *eagle3, prefill_skip_draft_verification: true, enable_adaptive_verification: true}}
  near_miss: {options: {speculative_config: {prefill_skip_draft_verification: false}}}
vllm-direct-reload:
  backend: *latest
  options: {weight_transfer_config: {backend: sharded_rdt}, enable_lora: true}
  near_miss: {options: {weight_transfer_config: {backend: nccl}}}
vllm-draft-temperature-greedy:
  backend: *latest
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, draft_temperature_scale: 0.7}}
  near_miss: {options: {speculative_config: {draft_temperature_scale: 0.0}}}
vllm-draft-temperature-negative:
  backend: *latest
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, draft_temperature_scale: -0.5}}
  near_miss: {options: {speculative_config: {draft_temperature_scale: 0.0}}}
vllm-draft-temperature-zero:
  backend: *latest
  draft: eagle3
  options: {speculative_config: {<<: *eagle3, draft_temperature_scale: 0.0, draft_sample_method: probabilistic}}
  near_miss: {options: {speculative_config: {draft_temperature_scale: 0.5}}}
vllm-all2all-timeout:
  backend: *latest
  target: qwen3-moe
  options: {all2all_timeout_seconds: 60, enable_expert_parallel: true, data_parallel_size: 2}
  near_miss: {options: {all2all_backend: deepep_v2}}
vllm-eplb-lora:
  backend: *latest
  target: qwen3-moe
  options: {enable_eplb: true, enable_expert_parallel: true, data_parallel_size: 2, enable_lora: true}
  near_miss: {options: {enable_lora: null}}
vllm-quantized-ssm-state:
  backend: *latest
  target: nemotron-h
  options: {mamba_ssm_cache_dtype: int8}
  near_miss: {options: {use_replayssm: true, mamba_backend: flashinfer}}
vllm-retention-interval-hybrid:
  backend: *latest
  target: qwen3-next
  options: {prefix_cache_retention_interval: 4096}
  near_miss: {options: {prefix_cache_retention_interval: 0}}
vllm-batch-invariant-deltanet:
  backend: *latest
  target: qwen3-next
  options: {env.VLLM_BATCH_INVARIANT: "1", speculative_config: *ngram}
  near_miss: {target: {from: qwen3}}
vllm-cake-needs-sm100: {backend: *latest, target: {from: llama, with: {head_dim: 64}}, options: {attention_backend: CAKE}, near_miss: {gpu: sm100}}
vllm-cache-recipe:
  backend: *latest
  gpu: sm100
  target: {from: llama, with: {head_dim: 128}}
  options: {kv_cache_dtype: nvfp4_swa_fp8}
  near_miss: {options: {kv_cache_dtype: nvfp4}}
vllm-ordered-embeddings-head:
  backend: *latest
  target: {from: nemotron-h, config: {use_ordered_embeddings: true}}
  method: mtp
  options: {tensor_parallel_size: 2}
  near_miss: {options: null}
vllm-shared-index-refused:
  backend: *latest
  target:
    from: llama
    weights: false
    config: {architectures: [Nemotron4ForConditionalGeneration], model_type: nemotron4_text, num_nextn_predict_layers: 1, index_share_for_mtp_iteration: true}
  method: mtp
  options: {tensor_parallel_size: 2, decode_context_parallel_size: 2}
  near_miss: {target: {config: {index_share_for_mtp_iteration: false}}}
vllm-mega-moe-refused:
  - backend: vllm@0.21.0
    gpu: sm100
    target: &deepseek-v4 {from: qwen3-moe, weights: false, config: {model_type: deepseek_v4, hidden_size: 256, moe_intermediate_size: 128}}
    options: {moe_backend: deep_gemm_mega_moe}
    near_miss: {options: {enable_expert_parallel: true}}
  - backend: vllm@0.34.0
    target: *deepseek-v4
    options: {moe_backend: deep_gemm_mega_moe, enable_expert_parallel: true}
    near_miss: {backend: vllm@0.35.0}
vllm-weight-only-nvfp4-experts-rocm:
  backend: *latest
  gpu: gfx950
  target: {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: W4A16_NVFP4}}}
  near_miss: {target: {config: {quantization_config: {quant_algo: NVFP4}}}}
vllm-moe-backend-lora:
  backend: *latest
  gpu: sm100
  target: {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
  options: {enable_lora: true, moe_backend: flashinfer_cutlass}
  near_miss: {options: {moe_backend: marlin}}
vllm-modelopt-algorithm-in-old-file:
  backend: vllm@0.28.0
  target:
    from: llama
    weights: false
    files: {hf_quant_config.json: {producer: {name: modelopt}, quantization: {quant_algo: MIXED_PRECISION, quantized_layers: {model.layers.0.mlp.up_proj: {quant_algo: FP8}}}}}
  near_miss: {backend: vllm@0.33.0}
# Cohere's DSpark
vllm-cohere-dspark-target:
  backend: *latest
  target: llama
  draft: &cohere-draft
    from: dspark
    drop: ['[qk]_norm']
    add:
      {d2t: [I64, [256]], lm_head.weight: [BF16, [256, 64]], markov_head.markov_w2.weight: [BF16, [256, 4]],
       markov_head.joint_proj.weight: [BF16, [12, 72]], markov_head.joint_proj.bias: [BF16, [12]]}
    d2t: 1
    config: &cohere
      {architectures: [CohereDSparkModel], model_type: cohere_dspark, layer_types: [sliding_attention, sliding_attention], sliding_window: 128,
       draft_vocab_size: 256, target_hidden_size: 64, target_layer_ids: [1, 5], mask_token_id: 511, markov_head_type: rnn, rope_theta: 10000.0,
       rope_style: interleave, enable_confidence_head: false}
  near_miss: {target: &cohere-target {from: qwen3-moe, weights: false, config: {architectures: [Cohere2MoeForCausalLM], model_type: cohere2_moe}}}
vllm-cohere-dspark-model-type:
  backend: *latest
  target: *cohere-target
  draft: {<<: *cohere-draft, config: {<<: *cohere, model_type: qwen3}}
  near_miss: {draft: {config: {model_type: cohere_dspark}}}
vllm-cohere-dspark-quantized:
  backend: *latest
  target: *cohere-target
  draft: *cohere-draft
  options: {speculative_config: {method: dspark, quantization: fp8}}
  near_miss: {options: {speculative_config: {quantization: null}}}
vllm-cohere-dspark-ranks:
  - backend: *latest
    target: *cohere-target
    draft: *cohere-draft
    options: {tensor_parallel_size: 2, speculative_config: {method: dspark, draft_tensor_parallel_size: 1}}
    near_miss: {options: {speculative_config: {draft_tensor_parallel_size: 2}}}
  - {backend: *latest, target: *cohere-target, draft: *cohere-draft, options: {pipeline_parallel_size: 2}, near_miss: {options: null}}
vllm-cohere-dspark-length:
  backend: *latest
  target: *cohere-target
  draft: *cohere-draft
  options: {speculative_config: {method: dspark, num_speculative_tokens: 9}}
  near_miss: {options: {speculative_config: {num_speculative_tokens: 8}}}
