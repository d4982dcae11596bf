sglang-radix-cache-overridden:
  backend: sglang@0.5.9
  target: qwen3-next
  launch: "sglang serve --model-path {target} --speculative-algorithm NEXTN"
  near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NEXTN --mamba-scheduler-strategy extra_buffer"}
sglang-mamba-extra-buffer:
  backend: sglang@0.5.12
  target: qwen3-next
  launch: "sglang serve --model-path {target} --mamba-scheduler-strategy extra_buffer --disable-radix-cache"
  near_miss: {launch: "sglang serve --model-path {target} --mamba-scheduler-strategy extra_buffer"}
sglang-mamba-track-interval-pages:
  backend: sglang@1.0.1
  target: qwen3-next
  launch: "sglang serve --model-path {target} --page-size 64 --mamba-track-interval 96"
  near_miss: {launch: "sglang serve --model-path {target} --page-size 64 --mamba-track-interval 128"}
sglang-tree-overridden-by-pages:
  backend: sglang@0.4.8
  draft: eagle3
  options: {page_size: 16, speculative_num_steps: 3, speculative_eagle_topk: 2, speculative_num_draft_tokens: 4}
  near_miss: {options: {page_size: 1}}
sglang-mtp-with-pages:
  backend: sglang@0.5.1
  target: deepseek
  launch: "python -m sglang.launch_server --model-path {target} --speculative-algorithm EAGLE --attention-backend flashinfer --page-size 16"
  near_miss: {backend: sglang@0.5.2}
sglang-overlap-with-offload:
  backend: sglang@0.5.9
  target: deepseek
  launch: "SGLANG_ENABLE_SPEC_V2=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --disaggregation-mode decode --disaggregation-decode-enable-offload-kvcache --hicache-storage-backend file"
  near_miss: {backend: sglang@0.5.10}
sglang-skip-mlp-sync-method:
  backend: sglang@0.5.16
  target: glm
  launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-skip-dp-mlp-sync"
  near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-skip-dp-mlp-sync"}
sglang-cutedsl-a2a-budget:
  backend: sglang@0.5.16
  gpu: B200
  target: {from: qwen3-moe, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
  launch: "sglang serve --model-path {target} --tp-size 2 --moe-a2a-backend flashinfer --moe-runner-backend flashinfer_cutedsl"
  near_miss: {launch: "SGLANG_FLASHINFER_NUM_MAX_DISPATCH_TOKENS_PER_RANK=8192 sglang serve --model-path {target} --tp-size 2 --moe-a2a-backend flashinfer --moe-runner-backend flashinfer_cutedsl"}
sglang-aiter-hybrid-target:
  backend: sglang@0.5.9
  gpu: MI355X
  target: qwen3-next
  launch: "sglang serve --model-path {target}"
  near_miss: {backend: sglang@0.5.10}
sglang-unified-memory-backend:
  backend: sglang@0.5.22
  target: qwen3.5
  launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory --speculative-draft-attention-backend trtllm_mha --attention-backend triton"
  gpu: B200
  near_miss: {backend: sglang@0.5.23}
sglang-gdn-replayssm:
  backend: sglang@0.5.16
  target: qwen3.5
  launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-gdn-replayssm-spec --linear-replayssm-cache-len 4"
  near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-gdn-replayssm-spec --linear-replayssm-cache-len 8"}
sglang-hicache-inkling-mtp:
  backend: sglang@0.5.21
  target: {from: glm, config: {architectures: [InklingForConditionalGeneration]}}
  launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-hierarchical-cache"
  near_miss: {backend: sglang@0.5.22}
sglang-kimi-symmetric-memory-dropped:
  backend: sglang@0.5.18
  target: {from: llama, weights: false, config: {architectures: [KimiLinearForCausalLM]}}
  launch: "sglang serve --model-path {target} --enable-symm-mem"
  near_miss: {backend: sglang@0.5.19}
