# rules/trtllm/issues/guided.yaml
trtllm-grammar-not-rolled-back:
  {backend: trtllm@1.3.0rc27, target: qwen3, draft: dflash, options: &guided {guided_decoding_backend: xgrammar}, near_miss: {backend: trtllm@1.3.0rc28}}
trtllm-guided-callback-deadlock: {backend: trtllm@1.3.0rc28, draft: eagle3, options: *guided, near_miss: {backend: trtllm@1.3.0rc29}}
trtllm-kimi-guided-decoding:
  backend: trtllm@1.3.0rc19
  target: {from: deepseek, weights: false, config: {architectures: [KimiK25ForConditionalGeneration]}}
  options: *guided
  near_miss: {backend: trtllm@1.3.0rc20}
trtllm-glm-llguidance: {backend: trtllm@1.3.0, target: glm, options: {guided_decoding_backend: llguidance}, near_miss: {options: *guided}}

# rules/trtllm/issues/pools.yaml
trtllm-draft-window-pattern:
  backend: trtllm@1.3.0rc6
  draft: eagle3
  options: {kv_cache_config: {max_attention_window: [128, 2048]}}
  near_miss: {options: {kv_cache_config: {max_attention_window: [2048, 128]}}}
trtllm-reused-prefix-not-in-draft:
  {backend: trtllm@1.3.0rc25, draft: eagle3, options: &v2 {kv_cache_config: {use_kv_cache_manager_v2: true}}, near_miss: {options: {kv_cache_config: {enable_block_reuse: false}}}}
trtllm-reused-prefix-not-drafted-from: {backend: trtllm@1.3.0, target: qwen3, draft: dflash, near_miss: {options: {kv_cache_config: {enable_block_reuse: false}}}}
trtllm-draft-pool-not-admitted:
  - {backend: trtllm@1.3.0rc25, method: mtp, target: deepseek-v3.2, near_miss: {options: {enable_attention_dp: true}}}
  - {backend: trtllm@1.4.0rc1, target: qwen3, draft: dspark, near_miss: {options: {kv_cache_config: {use_kv_cache_manager_v2: false}}}}
trtllm-pipelined-mtp-history:
  backend: trtllm@1.3.0rc25
  method: mtp
  target: deepseek-v3.2
  options: {pipeline_parallel_size: 2, kv_cache_config: {enable_block_reuse: false}}
  near_miss: {options: {pipeline_parallel_size: 1}}
trtllm-two-model-slots-full:
  backend: trtllm@1.3.0rc24
  draft: eagle3
  options: {<<: *v2, cache_transceiver_config: &nixl {backend: NIXL}, speculative_config: {decoding_type: Eagle, max_draft_len: 3, eagle3_one_model: false}}
  near_miss: {options: {speculative_config: {eagle3_one_model: true}}}

# rules/trtllm/issues/models.yaml
trtllm-deepseek-v4-draft-cache:
  backend: trtllm@1.3.0rc24
  gpu: B200
  method: mtp
  target: &v4 {from: deepseek, weights: false, config: &v4-config {architectures: [DeepseekV4ForCausalLM], model_type: deepseek_v4}}
  near_miss: {options: {enable_attention_dp: true}}
trtllm-deepseek-v4-sequence-slots: {backend: trtllm@1.3.0rc21, gpu: B200, method: mtp, target: *v4, near_miss: {options: {disable_overlap_scheduler: true}}}
trtllm-dspark-load-balancer:
  backend: trtllm@1.3.0rc23
  gpu: B200
  method: dspark
  target: {<<: *v4, config: &v4-dspark {<<: *v4-config, dspark_block_size: 5, dspark_target_layer_ids: [1, 2]}}
  options: {moe_config: {load_balancer: {num_slots: 8}}}
  near_miss: {backend: trtllm@1.3.0rc24}
trtllm-dspark-mixed-precision:
  backend: trtllm@1.3.0rc22
  gpu: B200
  method: dspark
  target: {<<: *v4, config: {<<: *v4-dspark, quantization_config: {quant_method: fp8, weight_block_size: [128, 128], quant_algo: MIXED_PRECISION}}}
  near_miss: {backend: trtllm@1.3.0rc24}
trtllm-kimi-k3-verify-heads:
  backend: trtllm@1.3.0rc25
  gpu: B200
  method: suffix
  target: {from: deepseek, weights: false, config: {architectures: [KimiK3ForConditionalGeneration], num_attention_heads: 96}}
  options: {enable_attention_dp: true}
  near_miss: {options: {enable_attention_dp: false}}
trtllm-gpt-oss-window-mask:
  backend: trtllm@1.2.0rc4
  draft: eagle3
  target: &gpt-oss {from: llama, weights: false, config: {model_type: gpt_oss, architectures: [GptOssForCausalLM]}}
  near_miss: {gpu: B200}
trtllm-gpt-oss-window-mask-suspected: {backend: trtllm@1.1.0, draft: eagle3, target: *gpt-oss, near_miss: {backend: trtllm@1.2.0}}
trtllm-nemotron-quantized-mtp:
  backend: trtllm@1.3.0rc28
  method: mtp
  target: {from: nemotron-h, quantize: fp8, config: {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
  near_miss: {backend: trtllm@1.4.0rc0}
trtllm-mamba-replay-overflow:
  backend: trtllm@1.3.0rc18
  method: mtp
  target: nemotron-h
  options: {kv_cache_config: {mamba_ssm_cache_dtype: float16, mamba_ssm_stochastic_rounding: true}}
  near_miss: {options: {kv_cache_config: {mamba_ssm_cache_dtype: float32}}}
trtllm-ple-offload-mtp:
  backend: trtllm@1.4.0rc4
  gpu: B200
  target:
    from: qwen3-next
    weights: false
    config: {architectures: [Qwen4ExpForCausalLM], model_type: qwen4_exp, mtp_num_hidden_layers: 1, quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}}
  launch: TRTLLM_QWEN4_EXP_PLE_HOST_OFFLOAD=1 trtllm-serve {target} --config mtp.yaml
  files: {mtp.yaml: "{enable_attention_dp: true, speculative_config: {decoding_type: MTP, max_draft_len: 3}}"}
  near_miss: {launch: "trtllm-serve {target} --config mtp.yaml"}
trtllm-disaggregated-mtp-overlap:
  {backend: trtllm@0.21.0, method: mtp, target: deepseek, options: {cache_transceiver_config: {max_num_tokens: 2048}}, near_miss: {options: {disable_overlap_scheduler: true}}}

# rules/trtllm/issues/transfer.yaml
trtllm-transfer-counts-draft-tokens:
  {backend: trtllm@1.3.0rc20, draft: eagle3, options: {cache_transceiver_config: {<<: *nixl, transceiver_runtime: PYTHON}}, near_miss: {backend: trtllm@1.3.0rc21}}
trtllm-transfer-drops-first-block:
  {backend: trtllm@1.3.0rc25, gpu: B200, method: mtp, target: *v4, options: {cache_transceiver_config: *nixl}, near_miss: {backend: trtllm@1.3.0rc26}}

# Sampling, offloading and start-up
trtllm-sampling-replaced: {backend: trtllm@1.3.0rc23, draft: eagle3, near_miss: {options: {cuda_graph_config: null}}}
trtllm-sampling-captured-greedy: {backend: trtllm@1.3.0rc24, draft: eagle3, near_miss: {backend: trtllm@1.3.0rc25}}
trtllm-sparse-mtp-host-cache:
  backend: trtllm@1.3.0rc12
  method: mtp
  target: deepseek-v3.2
  options: &offloaded {kv_cache_config: {host_cache_size: 1073741824}}
  near_miss: {options: {<<: *offloaded, enable_attention_dp: true}}
trtllm-sparse-mtp-host-cache-hang:
  {backend: trtllm@1.3.0rc21, method: mtp, target: deepseek-v3.2, options: {<<: *offloaded, tensor_parallel_size: 2}, near_miss: {options: {tensor_parallel_size: 1}}}
trtllm-draft-quota-misjudged:
  backend: trtllm@1.3.0rc26
  draft: eagle3
  target: *gpt-oss
  options: {kv_cache_config: {use_kv_cache_manager_v2: true, max_attention_window: [128, 2048]}}
  near_miss: {options: {kv_cache_config: {use_kv_cache_manager_v2: false}}}
trtllm-hybrid-warm-up-leak: {backend: trtllm@1.3.0rc23, method: mtp, target: nemotron-h, near_miss: {backend: trtllm@1.3.0rc24}}
trtllm-sm120-mla-mtp-compiled:
  backend: trtllm@1.3.0rc24
  gpu: RTX 5090
  method: mtp
  target: deepseek
  options: {torch_compile_config: {enable_piecewise_cuda_graph: true}}
  near_miss: {gpu: B200}
