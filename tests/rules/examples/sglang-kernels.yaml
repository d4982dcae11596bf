sglang-quantization-not-on-amd:
  - backend: sglang@1.0.1
    gpu: MI300X
    method: ngram
    target: {from: llama, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
    near_miss: {gpu: MI355X}
sglang-moe-runner-format:
  - backend: sglang@1.0.1
    gpu: B200
    target: &fp8
      from: qwen3-moe
      weights: false
      config: {moe_intermediate_size: 128, quantization_config: {quant_method: fp8, activation_scheme: dynamic, weight_block_size: [128, 128]}}
    launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_cutlass"
    near_miss: {launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_trtllm"}
sglang-moe-runner-experts:
  - backend: sglang@1.0.1
    target: &plain {from: qwen3-moe, weights: false}
    launch: "sglang serve --model-path {target} --moe-runner-backend hpc_ops"
    near_miss: {target: *fp8}
sglang-moe-runner-needs-other-gpu:
  - backend: sglang@1.0.1
    gpu: L40S
    target: *fp8
    launch: "sglang serve --model-path {target} --moe-runner-backend cutlass"
    near_miss: {gpu: H100}
sglang-trtllm-moe-needs-sm100:
  - backend: sglang@1.0.1
    target: *plain
    launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_trtllm"
    near_miss: {gpu: B200}
  - backend: sglang@1.0.1
    target: {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: FP8}}}
    launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_trtllm"
    near_miss: {launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_trtllm_routed"}
sglang-draft-trtllm-moe-needs-sm100:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm NEXTN --speculative-moe-runner-backend flashinfer_trtllm"
    near_miss: {gpu: B200}
sglang-moe-runner-expert-parallel:
  - backend: sglang@1.0.1
    target: {from: qwen3-moe, weights: false, config: {num_attention_heads: 4, num_key_value_heads: 4}}
    launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_cutlass --tp-size 4 --ep-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_cutlass --tp-size 4 --ep-size 4"}
sglang-experts-split-fp8-blocks:
  - backend: sglang@0.5.12
    target: *fp8
    launch: "sglang serve --model-path {target} --tp-size 2"
    near_miss: {backend: sglang@1.0.1}
sglang-fp8-gemm-needs-other-gpu:
  - backend: sglang@1.0.1
    target: *fp8
    launch: "sglang serve --model-path {target} --fp8-gemm-backend flashinfer_trtllm"
    near_miss: {gpu: B200}
sglang-mla-draft-tree:
  - backend: sglang@1.0.1
    target: deepseek
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-num-steps 3 --speculative-eagle-topk 2 --speculative-num-draft-tokens 4 --attention-backend flashinfer"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-num-steps 3 --speculative-eagle-topk 2 --speculative-num-draft-tokens 4 --attention-backend fa3"}
sglang-cutedsl-needs-quantization-flag:
  - backend: sglang@1.0.1
    gpu: B200
    target: {from: qwen3-moe, weights: false, files: {hf_quant_config.json: {quantization: {quant_algo: NVFP4}}}}
    launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_cutedsl"
    near_miss: {launch: "sglang serve --model-path {target} --moe-runner-backend flashinfer_cutedsl --quantization modelopt_fp4"}
