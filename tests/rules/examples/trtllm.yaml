trtllm-target-no-capture:
  - backend: trtllm@1.2.1
    draft: eagle3
    target: qwen2
    options: &eagle {speculative_config: &spec {decoding_type: Eagle, max_draft_len: 3}}
    near_miss: {target: {from: qwen3}}
  - backend: trtllm@1.0.0
    draft: eagle3
    target: {from: llama, weights: false, config: {architectures: [GptOssForCausalLM], model_type: gpt_oss}}
    options: &two-model {speculative_config: {<<: *spec, eagle3_one_model: false}, disable_overlap_scheduler: true}
    near_miss: {backend: trtllm@1.2.1}
trtllm-target-no-mtp: {backend: trtllm@1.0.0, method: mtp, target: glm, near_miss: {backend: trtllm@1.3.0rc14}}
trtllm-target-no-block-draft: {backend: trtllm@1.4.0rc1, draft: dflash, target: qwen2, near_miss: {target: {from: qwen3}}}
trtllm-target-unverified: {backend: trtllm@1.2.1, draft: eagle3, target: glm, near_miss: {target: {from: qwen3}}}
trtllm-target-unknown:
  backend: trtllm@1.2.1
  draft: eagle3
  target: {from: llama, config: {architectures: [NemotronNASForCausalLM]}}
  near_miss: {target: {config: null}}
trtllm-two-model-architecture:
  backend: trtllm@1.2.1
  draft: {from: eagle3, config: {architectures: [Qwen3ForCausalLM]}}
  options: *two-model
  near_miss: {draft: {config: {architectures: [LlamaForCausalLM]}}}
trtllm-mla-architecture-name:
  backend: trtllm@1.4.0rc1
  target: deepseek
  draft: {from: mla_eagle3, with: {architecture: Eagle3DeepseekV2ForCausalLM}}
  near_miss: {draft: {with: {architecture: Eagle3DeepSeekV3ForCausalLM}}}
trtllm-draft-config-attribute:
  backend: trtllm@1.2.1
  draft: {from: eagle3, config: {model_type: qwen2}}
  near_miss: {draft: {config: {attention_bias: false}}}
trtllm-loader-unconfirmed: {backend: trtllm@1.4.0rc1, draft: two_layer_eagle3, near_miss: {draft: {from: eagle3}}}
trtllm-block-draft-window: {backend: trtllm@1.4.0rc1, draft: {from: dflash, config: {is_causal: true}}, near_miss: {draft: {config: {is_causal: false}}}}
trtllm-llama4-rotary-layout:
  backend: trtllm@1.3.0rc0
  draft: eagle3
  target: {from: llama, weights: false, config: {architectures: [Llama4ForConditionalGeneration], model_type: llama4}}
  near_miss: {target: {config: null}}
trtllm-mtp-expert-format:
  backend: trtllm@1.4.0rc1
  gpu: B200
  method: mtp
  target: {from: deepseek, quantize: nvfp4, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}, retype: ['layers\.8\..*experts.*weight$', I8]}
  near_miss: {target: {retype: null}}
trtllm-separate-mtp: {backend: trtllm@1.3.0rc26, draft: &mtp-alone {from: deepseek, drop: ['^(?!model\.layers\.8\.)']}, target: deepseek, near_miss: {draft: null, method: mtp}}
trtllm-separate-mtp-unknown: {backend: trtllm@1.3.0rc27, draft: *mtp-alone, target: deepseek, near_miss: {draft: null, method: mtp}}

# GPUs
trtllm-gpu-not-supported: {backend: trtllm, gpu: T4, near_miss: {gpu: A100}}
trtllm-gpu-unlisted: {backend: trtllm, gpu: sm87, near_miss: {gpu: sm86}}
trtllm-format-not-on-gpu:
  backend: trtllm
  gpu: A100
  target: {from: llama, quantize: fp8, config: {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
  near_miss: {gpu: L40S}
trtllm-format-undocumented-on-gpu:
  backend: trtllm
  gpu: sm120
  target: &block-fp8 {from: llama, quantize: fp8-block, config: {quantization_config: {quant_method: fp8, weight_block_size: [128, 128]}}}
  near_miss: {gpu: H100}
trtllm-block-fp8-needs-release: {backend: trtllm@0.21.0, gpu: B200, target: *block-fp8, near_miss: {backend: trtllm@1.0.0}}
trtllm-nvfp4-cache-gpu: {backend: trtllm, options: {kv_cache_config: {dtype: nvfp4}}, near_miss: {gpu: B200}}
trtllm-mla-on-ampere: {backend: trtllm, gpu: A100, target: deepseek, near_miss: {gpu: H100}}
trtllm-mla-on-ada: {backend: trtllm, gpu: L40S, target: deepseek, near_miss: {gpu: H100}}
trtllm-quantization-unknown:
  backend: trtllm
  target: {from: llama, weights: false, config: {quantization_config: {quant_method: nosuchquant}}}
  near_miss: {target: {config: {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}}
trtllm-sm120-hang: {backend: trtllm@1.3.0rc14, gpu: sm120, draft: eagle3, options: {tensor_parallel_size: 2}, near_miss: {backend: trtllm@1.3.0rc15}}
trtllm-sm120-hang-window: {backend: trtllm@1.2.1, gpu: sm120, draft: eagle3, options: {tensor_parallel_size: 2}, near_miss: {options: null}}
trtllm-sm120-wrong-output: {backend: trtllm@1.2.0rc2, gpu: sm120, draft: eagle3, near_miss: {backend: trtllm@1.2.0rc3}}
trtllm-sm120-wrong-output-suspected: {backend: trtllm@1.3.0rc4, gpu: sm120, draft: eagle3, near_miss: {gpu: B200}}
trtllm-sm120-mla-mtp: {backend: trtllm@1.2.0rc7, gpu: sm120, method: mtp, target: deepseek, near_miss: {backend: trtllm@1.2.0rc8}}
trtllm-sm121-mtp-experts:
  backend: trtllm@1.3.0rc15
  gpu: sm121
  method: mtp
  target: &hybrid {from: nemotron-h, quantize: nvfp4, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
  near_miss: {backend: trtllm@1.3.0rc16}
trtllm-sm121-mtp-experts-suspected: {backend: trtllm@1.3.0rc16, gpu: sm121, method: mtp, target: *hybrid, near_miss: {gpu: B200}}

# Options
trtllm-build-config-refused: {backend: trtllm@1.2.0rc5, options: {build_config: {max_batch_size: 8}}, near_miss: {backend: trtllm@1.2.0rc4}}
trtllm-two-model-ignored: {backend: trtllm@1.3.0rc25, draft: eagle3, options: *two-model, near_miss: {backend: trtllm@1.3.0rc24}}
trtllm-two-model-overlap: {backend: trtllm@1.0.0, draft: eagle3, options: &overlap {<<: *two-model, disable_overlap_scheduler: false}, near_miss: {backend: trtllm@1.1.0}}
trtllm-two-model-overlap-off:
  backend: trtllm@1.2.1
  draft: eagle3
  options: {<<: *overlap, guided_decoding_backend: xgrammar}
  near_miss: {options: {guided_decoding_backend: null}}
trtllm-guided-decoding: {backend: trtllm@1.0.0, draft: eagle3, options: {guided_decoding_backend: xgrammar}, near_miss: {draft: null}}
trtllm-untested-combination: {backend: trtllm@1.1.0, draft: eagle3, options: {enable_chunked_prefill: true}, near_miss: {backend: trtllm@1.2.1}}
trtllm-fp8-cache-reuse:
  backend: trtllm@1.1.0
  draft: eagle3
  options: {kv_cache_config: {dtype: fp8}}
  near_miss: {options: {kv_cache_config: {enable_block_reuse: false}}}
trtllm-pipeline-parallel: {backend: trtllm@1.2.1, draft: eagle3, options: &pipeline {pipeline_parallel_size: 2}, near_miss: {draft: null}}
trtllm-mtp-pipeline-hang: {backend: trtllm@1.3.0rc12, method: mtp, target: deepseek, options: *pipeline, near_miss: {backend: trtllm@1.3.0rc13}}
trtllm-mtp-pipeline-undocumented: {backend: trtllm@1.3.0rc13, method: mtp, target: deepseek, options: *pipeline, near_miss: {options: null}}
trtllm-mtp-length-ignored:
  backend: trtllm@1.2.1
  target: deepseek
  options: {speculative_config: {decoding_type: MTP, max_draft_len: 3}}
  near_miss: {options: {speculative_config: {num_nextn_predict_layers: 3}}}
trtllm-mtp-sparse-attention-cache:
  backend: trtllm@1.3.0rc25
  method: mtp
  target: deepseek-v3.2
  options: {pipeline_parallel_size: 2, kv_cache_config: {use_kv_cache_manager_v2: false}}
  near_miss: {options: {pipeline_parallel_size: 1}}
trtllm-flashinfer-with-dflash: {backend: trtllm@1.3.0rc27, draft: dflash, options: {attn_backend: FLASHINFER}, near_miss: {options: {attn_backend: TRTLLM}}}
trtllm-attention-backend-unverified: {backend: trtllm@1.2.1, draft: eagle3, options: {attn_backend: FLASHINFER}, near_miss: {options: {attn_backend: TRTLLM}}}
trtllm-dflash-attention-gpu:
  backend: trtllm@1.4.0rc1
  draft: dflash
  options: {speculative_config: {decoding_type: DFlash, max_draft_len: 7, attention_backend: TRTLLM}}
  near_miss: {gpu: B200}
trtllm-greedy-only: {backend: trtllm@1.3.0rc18, draft: eagle3, options: *eagle, near_miss: {backend: trtllm@1.3.0rc19}}
trtllm-expert-ranks:
  backend: trtllm
  target: qwen3-moe
  options: {tensor_parallel_size: 2, moe_expert_parallel_size: 4}
  near_miss: {options: {moe_expert_parallel_size: 2}}

# Trees
trtllm-dynamic-tree-no-runtime:
  backend: trtllm@1.2.1
  draft: eagle3
  options: &dynamic {speculative_config: &dynamic-spec {<<: *spec, use_dynamic_tree: true, dynamic_tree_max_topK: 4}}
  near_miss: {backend: trtllm@1.3.0rc20}
trtllm-dynamic-tree-on-sm100: {backend: trtllm@1.3.0rc18, gpu: B200, draft: eagle3, options: *dynamic, near_miss: {backend: trtllm@1.3.0rc19}}
trtllm-dynamic-tree-target: {backend: trtllm@1.3.0rc20, draft: eagle3, target: deepseek, options: *dynamic, near_miss: {target: {from: llama}}}
trtllm-dynamic-tree-batch-size:
  - {backend: trtllm@1.3.0rc14, draft: eagle3, options: *dynamic, near_miss: {backend: trtllm@1.3.0rc15}}
  - {backend: trtllm@1.3.0rc14, draft: eagle3, options: {<<: *dynamic, max_batch_size: 8}, near_miss: {options: {speculative_config: {max_batch_size: 8}}}}
trtllm-dynamic-tree-options:
  - {backend: trtllm@1.3.0rc20, draft: eagle3, options: {speculative_config: {<<: *spec, use_dynamic_tree: true}}, near_miss: {options: *dynamic}}
  - backend: trtllm@1.3.0rc20
    draft: eagle3
    options: {speculative_config: {<<: *dynamic-spec, max_total_draft_tokens: 13}}
    near_miss: {options: {speculative_config: {max_total_draft_tokens: 12}}}
trtllm-static-tree-no-runtime:
  backend: trtllm@1.1.0
  draft: eagle3
  options: &static {<<: *two-model, speculative_config: &static-spec {<<: *spec, eagle3_one_model: false, eagle_choices: [[0], [1], [0, 0], [0, 0, 0]]}}
  near_miss: {backend: trtllm@1.2.1}
trtllm-static-tree-on-blackwell: {backend: trtllm@1.2.1, gpu: B200, draft: eagle3, options: *static, near_miss: {gpu: H100}}
trtllm-static-tree-mode:
  - {backend: trtllm@1.2.1, draft: eagle3, options: {speculative_config: {<<: *static-spec, eagle3_one_model: true}}, near_miss: {options: *static}}
  - {backend: trtllm@1.2.1, draft: eagle3, options: {<<: *static, guided_decoding_backend: xgrammar}, near_miss: {options: {guided_decoding_backend: null}}}
trtllm-tree-unverified-gpu: {backend: trtllm@1.3.0rc20, gpu: A100, draft: eagle3, options: *dynamic, near_miss: {gpu: H100}}

# AutoDeploy
autodeploy-removed: {backend: trtllm-autodeploy@1.3.0rc29, near_miss: {backend: trtllm-autodeploy@1.3.0rc28}}
autodeploy-two-model-only: {backend: trtllm-autodeploy@1.2.1, draft: eagle3, options: *eagle, near_miss: {options: *two-model}}
autodeploy-two-model-overlap: {backend: trtllm-autodeploy@1.2.1, draft: eagle3, options: *overlap, near_miss: {options: *two-model}}
autodeploy-one-model-only: {backend: trtllm-autodeploy@1.3.0rc15, draft: eagle3, options: *two-model, near_miss: {backend: trtllm-autodeploy@1.3.0rc14}}
autodeploy-backend-pair:
  - {backend: trtllm-autodeploy@1.3.0rc14, draft: eagle3, options: {<<: *eagle, attn_backend: trtllm}, near_miss: {backend: trtllm-autodeploy@1.3.0rc15}}
  - backend: trtllm-autodeploy@1.3.0rc15
    draft: eagle3
    options: {<<: *eagle, attn_backend: trtllm, compile_backend: torch-simple}
    near_miss: {options: {attn_backend: flashinfer}}
autodeploy-parallelism:
  - {backend: trtllm-autodeploy@1.3.0rc20, options: {tensor_parallel_size: 2}, near_miss: {options: {tensor_parallel_size: null, world_size: 2}}}
  - {backend: trtllm-autodeploy@1.3.0rc20, options: *pipeline, near_miss: {options: {pipeline_parallel_size: 1}}}
autodeploy-draft-model-type: {backend: trtllm-autodeploy@1.3.0rc20, draft: {from: eagle3, config: {model_type: qwen3}}, near_miss: {draft: {config: null}}}
autodeploy-target-unverified: {backend: trtllm-autodeploy@1.3.0rc20, draft: eagle3, target: qwen3, near_miss: {target: {from: llama}}}

# The engine flow
trtllm-engine-removed: {backend: trtllm-engine@1.3.0rc21, near_miss: {backend: trtllm-engine@1.3.0rc20}}
trtllm-engine-target: {backend: trtllm-engine@1.2.1, draft: eagle1, target: qwen2, near_miss: {target: {from: llama}}}
trtllm-engine-limits:
  - {backend: trtllm-engine@1.2.1, draft: eagle1, options: *pipeline, near_miss: {options: {pipeline_parallel_size: 1}}}
  - backend: trtllm-engine@1.2.1
    draft: eagle1
    options: {speculative_config: {decoding_type: Eagle, max_draft_len: 257}}
    near_miss: {options: {speculative_config: {max_draft_len: 256}}}
trtllm-engine-details-unknown: {backend: trtllm-engine@1.2.1, draft: eagle1, near_miss: {draft: null}}
