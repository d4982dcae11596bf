# Schedules
trtllm-schedule-invalid:
  - backend: trtllm@1.3.0
    draft: eagle3
    options: {speculative_config: {<<: &eagle {decoding_type: Eagle, max_draft_len: 3}, draft_len_schedule: {4: 2}}}
    near_miss: {options: {speculative_config: {max_draft_len: 2}}}
  - {backend: trtllm@1.2.1, draft: eagle3, options: {speculative_config: {<<: *eagle, draft_len_schedule: {"1": 3, "8": 4}}}, near_miss: {options: {speculative_config: {draft_len_schedule: {"8": 1}}}}}
  - {backend: trtllm@1.2.1, draft: eagle3, options: {speculative_config: {<<: *eagle, draft_len_schedule: {"1": 3, "8": few}}}, near_miss: {options: {speculative_config: {draft_len_schedule: {"8": 0}}}}}
trtllm-schedule-needs-batch-one:
  backend: trtllm@1.2.1
  draft: eagle3
  options: &scheduled {speculative_config: &schedule {<<: *eagle, draft_len_schedule: {4: 3, 8: 1}}}
  near_miss: {backend: trtllm@1.3.0}
trtllm-schedule-with-concurrency:
  {backend: trtllm@1.3.0, draft: eagle3, options: {speculative_config: {<<: *schedule, max_concurrency: 8}}, near_miss: {options: {speculative_config: {max_concurrency: null}}}}
trtllm-schedule-guided-crash:
  {backend: trtllm@1.3.0rc18, draft: eagle3, options: {<<: *scheduled, guided_decoding_backend: xgrammar, max_batch_size: 9}, near_miss: {options: {max_batch_size: 8}}}
trtllm-schedule-not-applied:
  backend: trtllm@1.3.0rc20
  target: deepseek
  options: {speculative_config: {<<: &mtp {decoding_type: MTP, max_draft_len: 3}, max_concurrency: 8}}
  near_miss: {backend: trtllm@1.3.0rc21}
trtllm-schedule-resumes-badly: {backend: trtllm@1.3.0, draft: eagle3, options: *scheduled, near_miss: {options: {max_batch_size: 8}}}
trtllm-acceptance-gate-range:
  backend: trtllm@1.3.0
  draft: eagle3
  options: {speculative_config: {<<: *eagle, acceptance_rate_threshold: 1.5}}
  near_miss: {options: {speculative_config: {acceptance_rate_threshold: 0.5}}}

# Sampling
trtllm-forced-acceptance:
  backend: trtllm@1.3.0
  target: deepseek
  launch: TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS=2.5 trtllm-serve {target} --config mtp.yaml
  files: {mtp.yaml: "speculative_config: {decoding_type: MTP, max_draft_len: 3}"}
  near_miss: {launch: "TLLM_SPEC_DECODE_FORCE_NUM_ACCEPTED_TOKENS=0 trtllm-serve {target} --config mtp.yaml"}
trtllm-cpp-sampler: {backend: trtllm@1.2.1, draft: eagle3, options: {sampler_type: TRTLLMSampler}, near_miss: {options: {sampler_type: TorchSampler}}}
trtllm-rejection-sampling-refused:
  - backend: trtllm@1.3.0
    target: deepseek
    options: {guided_decoding_backend: xgrammar, speculative_config: {<<: *mtp, use_rejection_sampling: true, use_mtp_vanilla: true}}
    near_miss: {options: {speculative_config: {use_mtp_vanilla: false}}}
  - backend: trtllm@1.3.0
    options: {speculative_config: {<<: &suffix {decoding_type: SA, max_draft_len: 3}, use_rejection_sampling: true}}
    near_miss: {options: {speculative_config: {use_rejection_sampling: false}}}
trtllm-relaxed-acceptance-slots:
  backend: trtllm@1.3.0rc7
  target: deepseek
  options: {speculative_config: {<<: *mtp, use_relaxed_acceptance_for_thinking: true}}
  near_miss: {options: {max_batch_size: 1}}
trtllm-match-size:
  backend: trtllm@1.3.0
  options: {speculative_config: {decoding_type: NGram, max_draft_len: 3, max_matching_ngram_size: -1}}
  near_miss: {options: {speculative_config: {decoding_type: SA}}}
trtllm-suffix-pool:
  backend: trtllm@1.3.0
  options: {speculative_config: {<<: *suffix, enable_global_pool: true, global_pool_size: 64}}
  near_miss: {options: {max_batch_size: 64}}
trtllm-suffix-needs-eagle3:
  {backend: trtllm@1.3.0, draft: eagle3, options: {speculative_config: {<<: *eagle, sa_config: {threshold: 4}}}, near_miss: {options: {speculative_config: {decoding_type: Eagle3}}}}
trtllm-two-model-exact-match:
  backend: trtllm@1.2.1
  draft: eagle3
  options: &two-model {speculative_config: &two-model-spec {<<: *eagle, eagle3_one_model: false}}
  near_miss: {options: {disable_overlap_scheduler: true}}

# Caches
trtllm-hybrid-target-draft-cache: {backend: trtllm@1.3.0rc24, draft: eagle3, target: qwen3-next, near_miss: {options: {enable_attention_dp: true}}}
trtllm-cache-budget-taken-twice:
  - {backend: trtllm@1.3.0rc7, draft: eagle3, options: {kv_cache_config: {use_kv_cache_manager_v2: true}}, near_miss: {backend: trtllm@1.3.0rc8}}
  - {backend: trtllm@1.3.0rc10, draft: eagle3, options: {kv_cache_config: {max_attention_window: [128, 4096]}}, near_miss: {options: {kv_cache_config: {max_attention_window: [128]}}}}
trtllm-host-cache-taken-twice:
  {backend: trtllm@1.3.0rc18, draft: eagle3, options: {kv_cache_config: {host_cache_size: 1000000}}, near_miss: {options: {cache_transceiver_config: {backend: UCX}}}}
trtllm-kv-connector: {backend: trtllm@1.4.0rc4, draft: eagle3, options: &connector {kv_connector_config: {connector: lmcache}}, near_miss: {draft: null}}
trtllm-kv-connector-suspected: {backend: trtllm@1.3.0, draft: eagle3, options: *connector, near_miss: {draft: null}}

# MTP
trtllm-nemotron-mtp-on-hopper: {backend: trtllm@1.3.0rc6, method: mtp, target: nemotron-h, near_miss: {gpu: B200}}
trtllm-mtp-sliding-window:
  backend: trtllm@1.2.1
  method: mtp
  target: {from: glm, config: {sliding_window: 128, layer_types: [sliding_attention, full_attention, sliding_attention, full_attention, sliding_attention, full_attention, sliding_attention, full_attention]}}
  near_miss: {backend: trtllm@1.3.0rc1}
trtllm-sparse-mtp-length: {backend: trtllm@1.2.0rc2, method: mtp, target: deepseek-v3.2, near_miss: {backend: trtllm@1.2.0rc3}}
trtllm-sparse-mtp-overlap: {backend: trtllm@1.2.1, method: mtp, target: deepseek-v3.2, near_miss: {options: {disable_overlap_scheduler: true}}}
trtllm-sparse-mtp-stale-map: {backend: trtllm@1.3.0rc23, method: mtp, target: deepseek-v3.2, near_miss: {options: {max_batch_size: 1}}}
trtllm-sparse-mtp-cute-indexer:
  {backend: trtllm@1.3.0rc18, method: mtp, target: deepseek-v3.2, options: {sparse_attention_config: {use_cute_dsl_paged_mqa_logits: true}}, near_miss: {backend: trtllm@1.3.0rc19}}
trtllm-two-model-mtp-on-mla:
  {backend: trtllm@1.2.0rc0, target: deepseek, options: {speculative_config: {<<: *mtp, mtp_eagle_one_model: false}}, near_miss: {backend: trtllm@1.2.0rc1}}
trtllm-marlin-mtp: {backend: trtllm@1.3.0rc22, method: mtp, target: nemotron-h, options: {moe_config: {backend: MARLIN}}, near_miss: {backend: trtllm@1.3.0rc23}}
trtllm-replacement-mtp-moe-backend:
  backend: trtllm@1.3.0
  draft: {from: deepseek, drop: ['^(?!model\.layers\.8\.)']}
  target: deepseek
  options: {speculative_config: {<<: *mtp, moe_backend: CUTLASS}}
  near_miss: {draft: null}

# DFlash
trtllm-dflash-longer-than-block:
  backend: trtllm@1.4.0rc1
  draft: dflash
  options: {speculative_config: {<<: &dflash {decoding_type: DFlash, max_draft_len: 7}, max_draft_len: 8}}
  near_miss: {options: {speculative_config: *dflash}}
trtllm-dflash-other-length: {backend: trtllm@1.3.0, draft: dflash, options: {speculative_config: {<<: *dflash, max_draft_len: 4}}, near_miss: {options: {speculative_config: *dflash}}}
trtllm-dflash-token-budget:
  - {backend: trtllm@1.3.0, draft: dflash, options: {speculative_config: *dflash, max_batch_size: 1025}, near_miss: {options: {max_batch_size: 1024}}}
  - {backend: trtllm@1.3.0rc28, draft: dflash, options: {speculative_config: *dflash}, near_miss: {backend: trtllm@1.3.0rc29}}
trtllm-dflash-batch-clamped: {backend: trtllm@1.3.0, draft: dflash, options: {speculative_config: *dflash}, near_miss: {options: {max_batch_size: 8}}}
trtllm-dflash-buffers-too-large:
  backend: trtllm@1.3.0
  gpu: H100
  draft: &long {from: dflash, config: {max_position_embeddings: 1048576}}
  options: {speculative_config: *dflash, max_seq_len: 1048576, max_batch_size: 1024}
  near_miss: {options: {max_seq_len: 4096}}
trtllm-dflash-buffers-suspected:
  backend: trtllm@1.3.0
  gpu: H100
  draft: *long
  target: {from: llama, config: {max_position_embeddings: 1048576}}
  options: {speculative_config: *dflash}
  near_miss: {options: {max_batch_size: 16}}
trtllm-dflash-disaggregated: {backend: trtllm@1.3.0, draft: dflash, options: {cache_transceiver_config: {backend: NIXL}}, near_miss: {options: null}}
trtllm-draft-attention-of-other-method:
  backend: trtllm@1.3.0
  draft: dflash
  options: {speculative_config: {<<: *dflash, attention_backend: AUTO}}
  near_miss: {options: {speculative_config: {attention_backend: VANILLA}}}

# DSpark
trtllm-dspark-standalone: {backend: trtllm@1.3.0rc25, draft: dspark, near_miss: {backend: trtllm@1.3.0rc26}}
trtllm-dspark-block-size:
  backend: trtllm@1.4.0rc1
  draft: dspark
  options: {speculative_config: {<<: &dspark {decoding_type: DSpark, max_draft_len: 8}, max_draft_len: 7}}
  near_miss: {options: {speculative_config: {block_size: 7}}}
trtllm-dspark-layer-ids:
  backend: trtllm@1.3.0
  draft: dspark
  options: {speculative_config: {<<: *dspark, target_layer_ids: [1, 4]}}
  near_miss: {options: {speculative_config: {target_layer_ids: [1, 5]}}}
trtllm-dspark-reads-embedding:
  backend: trtllm@1.4.0rc1
  draft: {from: speculators_dspark, config: {aux_hidden_state_layer_ids: [0, 6]}}
  near_miss: {draft: {config: null}}
trtllm-dspark-window-dropped: {backend: trtllm@1.4.0rc1, draft: {from: speculators_dspark, with: {window: 128}}, near_miss: {draft: {with: null}}}
trtllm-dspark-guided-decoding: {backend: trtllm@1.3.0rc24, draft: dspark, options: {guided_decoding_backend: xgrammar}, near_miss: {backend: trtllm@1.3.0rc25}}
trtllm-dspark-megamoe-hang:
  backend: trtllm@1.4.0rc4
  gpu: GB300
  draft: dspark
  target: {from: llama, weights: false, config: {architectures: [KimiK3ForConditionalGeneration]}}
  options: {moe_config: {backend: MEGAMOE_CUTEDSL}}
  near_miss: {gpu: GB200}
trtllm-confidence-scheduling-draft:
  backend: trtllm@1.4.0rc4
  draft: dspark
  options: &confident {speculative_config: &confident-spec {<<: *dspark, enable_confidence_scheduling: true}}
  near_miss: {options: {speculative_config: {enable_confidence_scheduling: false}}}
trtllm-confidence-scheduling-needs:
  backend: trtllm@1.4.0rc4
  draft: dspark
  options: *confident
  near_miss: {options: {speculative_config: {confidence_cost_table_path: costs.json}, cuda_graph_config: {enable_padding: true}}}
trtllm-confidence-scheduling-excludes:
  {backend: trtllm@1.4.0rc4, draft: dspark, options: {<<: *confident, guided_decoding_backend: xgrammar}, near_miss: {options: {guided_decoding_backend: null}}}
trtllm-confidence-scheduling-idle:
  backend: trtllm@1.4.0rc4
  draft: dspark
  options: {speculative_config: {<<: *confident-spec, max_draft_len: 1, block_size: 1}}
  near_miss: {options: {speculative_config: {enable_confidence_scheduling: null}}}

# Other features
trtllm-context-parallel: {backend: trtllm@1.3.0, draft: eagle3, options: {context_parallel_size: 2}, near_miss: {draft: null}}
trtllm-lora: {backend: trtllm@1.3.0rc12, draft: eagle3, options: &lora {lora_config: {max_lora_rank: 8}}, near_miss: {backend: trtllm@1.3.0rc13}}
trtllm-lora-suspected: {backend: trtllm@1.2.1, draft: eagle3, options: *lora, near_miss: {draft: null}}
trtllm-compiled-streams: {backend: trtllm@1.3.0, draft: eagle3, options: {torch_compile_config: {max_num_streams: 3}}, near_miss: {backend: trtllm@1.4.0rc1}}
trtllm-minimax-reference-attention:
  backend: trtllm@1.3.0
  draft: eagle3
  options: {sparse_attention_config: {algorithm: minimax_m3, implementation: triton}}
  near_miss: {options: {sparse_attention_config: {implementation: msa}}}
trtllm-moe-backend-undocumented: {backend: trtllm@1.3.0, target: qwen3-moe, options: {moe_config: {backend: TRTLLM}}, near_miss: {gpu: B200}}
autodeploy-guided-decoding: {backend: trtllm-autodeploy@1.3.0rc20, draft: eagle3, options: {guided_decoding_backend: xgrammar}, near_miss: {draft: null}}

# Trees
trtllm-top-k-without-tree: {backend: trtllm@1.3.0rc27, draft: eagle3, options: {speculative_config: {<<: *eagle, dynamic_tree_max_topK: 4}}, near_miss: {backend: trtllm@1.3.0rc22}}
trtllm-dynamic-tree-mixed-cache:
  backend: trtllm@1.4.0rc4
  draft: eagle3
  options: {speculative_config: &dynamic {<<: *eagle, use_dynamic_tree: true, dynamic_tree_max_topK: 4}, kv_cache_config: {dtype: mixed_nvfp4_fp8}}
  near_miss: {options: {kv_cache_config: {dtype: fp8}}}
trtllm-dynamic-tree-guided:
  {backend: trtllm@1.3.0, draft: eagle3, options: {speculative_config: *dynamic, guided_decoding_backend: xgrammar}, near_miss: {options: {guided_decoding_backend: null}}}
trtllm-dynamic-tree-accepts-less: {backend: trtllm@1.3.0rc16, draft: eagle3, options: {speculative_config: *dynamic}, near_miss: {backend: trtllm@1.3.0rc17}}
trtllm-static-tree-not-connected:
  backend: trtllm@1.2.1
  draft: eagle3
  options: {speculative_config: {<<: *two-model-spec, eagle_choices: [[0], [1, 0]]}}
  near_miss: {options: &forked {speculative_config: {<<: *two-model-spec, eagle_choices: [[0], [1], [1, 0]]}}}
trtllm-static-tree-depth: {backend: trtllm@1.2.1, draft: eagle3, options: *forked, near_miss: {options: {speculative_config: {max_draft_len: 2}}}}
trtllm-static-tree-degenerate: {backend: trtllm@1.2.0rc6, draft: eagle3, options: &chain {speculative_config: {<<: *two-model-spec, eagle_choices: [[0], [0, 0]]}}, near_miss: {options: *forked}}
trtllm-static-tree-rewind: {backend: trtllm@1.2.1, draft: eagle3, options: *forked, near_miss: {options: *chain}}

# Targets
trtllm-target-no-class: {backend: trtllm@1.2.1, target: qwen3.5, near_miss: {backend: trtllm@1.3.0}}
trtllm-target-hosts-no-draft: {backend: trtllm@1.3.0, method: suffix, target: qwen2, near_miss: {target: {from: qwen3}}}
trtllm-target-class-unconfirmed: {backend: trtllm@1.2.1, target: glm, near_miss: {backend: trtllm@1.3.0}}
trtllm-target-does-not-generate:
  {backend: trtllm@1.3.0, method: ngram, target: {from: qwen2, weights: false, config: {architectures: [Qwen2ForRewardModel]}}, near_miss: {method: null}}
trtllm-target-needs-blackwell: {backend: trtllm@1.3.0, target: {from: llama, weights: false, config: {architectures: [KimiK3ForConditionalGeneration]}}, near_miss: {gpu: B200}}
trtllm-deepseek-v4-on-hopper: {backend: trtllm@1.3.0, target: {from: llama, weights: false, config: {architectures: [DeepseekV4ForCausalLM]}}, near_miss: {gpu: B200}}
trtllm-block-fp8-experts-on-blackwell:
  backend: trtllm@1.2.1
  gpu: B200
  target: {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}}}
  near_miss: {backend: trtllm@1.3.0}
trtllm-sparse-attention-split-on-hopper: {backend: trtllm@1.2.0rc4, target: deepseek-v3.2, options: {tensor_parallel_size: 4}, near_miss: {backend: trtllm@1.2.0rc5}}
trtllm-eagle3-attention-dp: {backend: trtllm@1.2.0rc0, draft: eagle3, options: {tensor_parallel_size: 2, enable_attention_dp: true}, near_miss: {backend: trtllm@1.2.0rc1}}
trtllm-harmony-stream-cut: {backend: trtllm@1.2.1, draft: eagle3, target: &gpt-oss {from: llama, weights: false, config: {model_type: gpt_oss, architectures: [GptOssForCausalLM]}}, near_miss: {draft: null}}
trtllm-harmony-guided: {backend: trtllm@1.2.1, target: *gpt-oss, options: {guided_decoding_backend: xgrammar}, near_miss: {backend: trtllm@1.3.0}}
trtllm-mixed-precision-not-matched:
  backend: trtllm@1.3.0rc26
  gpu: B200
  target:
    from: llama
    weights: false
    config:
      architectures: [Qwen4ExpForCausalLM]
      model_type: qwen4_exp
      quantization_config: {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {model.layers.0.mlp: {quant_algo: NVFP4}}}
  near_miss: {backend: trtllm@1.3.0rc27}

# Flows
trtllm-other-flow: {backend: trtllm@1.2.1, target: llama, options: {backend: trt}, near_miss: {options: {backend: pytorch}}}
trtllm-flow-removed: {backend: trtllm@1.3.0, target: llama, options: {backend: trt}, near_miss: {backend: trtllm@1.2.1}}

# Hybrid targets, and slots
trtllm-suffix-state-not-committed: {backend: trtllm@1.3.0rc23, target: nemotron-h, method: suffix, near_miss: {backend: trtllm@1.3.0rc24}}
trtllm-padding-takes-mamba-slots:
  {backend: trtllm@1.3.0rc12, target: nemotron-h, method: mtp, options: &padded {cuda_graph_config: {enable_padding: true}}, near_miss: {backend: trtllm@1.3.0rc15}}
trtllm-padding-overwrites-draft-context: {backend: trtllm@1.3.0rc22, target: qwen3, draft: dflash, options: *padded, near_miss: {backend: trtllm@1.3.0rc23}}
trtllm-dspark-disaggregated:
  {backend: trtllm@1.3.0rc26, target: qwen3, draft: dspark, options: {cache_transceiver_config: {backend: NIXL}}, near_miss: {backend: trtllm@1.3.0rc27}}
trtllm-padding-overruns-hidden-states:
  {backend: trtllm@1.3.0rc20, draft: eagle3, options: {<<: *padded, max_batch_size: 512, max_num_tokens: 1024}, near_miss: {options: {max_num_tokens: 2048}}}
trtllm-suffix-prompt-near-limit: {backend: trtllm@1.3.0rc23, method: suffix, near_miss: {backend: trtllm@1.3.0rc24}}
trtllm-vanilla-mtp-shared-weights:
  {backend: trtllm@1.3.0rc10, target: deepseek, options: {speculative_config: {<<: *mtp, num_nextn_predict_layers: 3, use_mtp_vanilla: true}}, near_miss: {backend: trtllm@1.3.0rc14}}
trtllm-lm-head-quantized-split:
  backend: trtllm@1.3.0
  target: {from: deepseek, config: {quantization_config: {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {lm_head: {quant_algo: NVFP4}}}}}
  method: mtp
  options: {enable_attention_dp: true, enable_lm_head_tp_in_adp: true}
  near_miss: {options: {enable_lm_head_tp_in_adp: false}}

# MTP beside other features
trtllm-chunk-overruns-token-budget:
  {backend: trtllm@1.3.0rc20, method: mtp, target: deepseek, options: {enable_chunked_prefill: true}, near_miss: {options: {disable_overlap_scheduler: true}}}
trtllm-padding-overruns-sparse-blocks:
  {backend: trtllm@1.3.0rc10, method: mtp, target: deepseek-v3.2, options: {cuda_graph_config: {enable_padding: true}}, near_miss: {backend: trtllm@1.3.0rc11}}
trtllm-flash-mla-draft-cache:
  backend: trtllm@1.3.0rc18
  target: {from: deepseek, with: {kv_lora_rank: 512, qk_rope_head_dim: 64}}
  options: {speculative_config: *mtp, kv_cache_config: {use_kv_cache_manager_v2: true}}
  near_miss: {gpu: B200}
trtllm-nemotron-vision-mtp:
  backend: trtllm@1.3.0rc25
  method: mtp
  target: {from: nemotron-h, config: {architectures: [NemotronH_Omni_Reasoning_V3], model_type: nemotron_h_omni}}
  near_miss: {backend: trtllm@1.3.0}
