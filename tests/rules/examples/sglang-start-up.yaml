sglang-ngram-tree-with-pages:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --page-size 64"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --page-size 64 --attention-backend flashinfer"}
sglang-block-steps:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-steps 3"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-steps 1"}
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-num-steps 3"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-block-steps-overridden:
  - backend: sglang@0.5.12
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-steps 3"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-steps 1"}
sglang-block-topk-overridden:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-eagle-topk 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-eagle-topk 1"}
sglang-ngram-topk-overridden:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-eagle-topk 1"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-eagle-topk 1 --speculative-ngram-max-bfs-breadth 1"}
sglang-draft-tokens-overridden:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-multi-layer-eagle-tokens:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-multi-layer-eagle --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-multi-layer-eagle --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-dflash-block-sizes-differ:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-dflash-block-size 8 --speculative-num-draft-tokens 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-dflash-block-size 8 --speculative-num-draft-tokens 8"}
sglang-dspark-draft-tokens:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-num-draft-tokens 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-num-draft-tokens 4 --speculative-dspark-block-size 3"}
sglang-block-size-differs:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-draft-tokens 16"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-num-draft-tokens 8"}
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-dspark-block-size 3"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-window-below-block:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-draft-window-size 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-draft-window-size 8"}
sglang-window-ignored:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-draft-window-size 64"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
  - backend: sglang@0.5.20
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-draft-window-size 64"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE"}
sglang-sink-size:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-draft-sink-size 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-draft-sink-size 4 --speculative-draft-window-size 64"}
sglang-rejection-sampling-unsupported:
  - backend: sglang@1.0.1
    draft: llama
    launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-use-rejection-sampling"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
  - backend: sglang@0.5.23
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-use-rejection-sampling"
    near_miss: {backend: sglang@1.0.1}
sglang-rejection-sampling-tree:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8 --speculative-use-rejection-sampling"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"}
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-use-block-verification"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-use-block-verification --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-rejection-sampling-thresholds:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-use-rejection-sampling --speculative-accept-threshold-single 0.8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-use-rejection-sampling --speculative-accept-threshold-single 1.0"}
sglang-block-verification-method:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-use-block-verification"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-block-verification-ignored:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-use-block-verification"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"}
sglang-adaptive-steps:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive --speculative-num-steps 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive --speculative-num-steps 5"}
sglang-adaptive-overridden:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-mixed-chunk-overridden:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-mixed-chunk"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
  - backend: sglang@0.5.12
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --enable-mixed-chunk"
    near_miss: {backend: sglang@1.0.1}
sglang-mamba-track-interval:
  - backend: sglang@1.0.1
    target: qwen3-next
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --mamba-track-interval 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --mamba-track-interval 64"}
sglang-ngram-corpus-budget:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-ngram-external-corpus-path c.jsonl"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --speculative-ngram-external-corpus-path c.jsonl --speculative-ngram-external-sam-budget 4"}
sglang-option-file-not-read:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive --speculative-adaptive-config a.json"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-adaptive"}
sglang-ragged-verify-mode:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "SGLANG_RAGGED_VERIFY_MODE=ragged sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"
    near_miss: {launch: "SGLANG_RAGGED_VERIFY_MODE=static sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-ragged-verify-draft:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "SGLANG_RAGGED_VERIFY_MODE=compact sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"}
  - backend: sglang@1.0.1
    draft: dspark
    launch: "SGLANG_RAGGED_VERIFY_MODE=cap-accept sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"
    near_miss: {launch: "SGLANG_RAGGED_VERIFY_MODE=cap-accept SGLANG_DSPARK_USE_ONLINE_ESTIMATOR=1 sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-ragged-verify-conflict:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "SGLANG_RAGGED_VERIFY_MODE=compact sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
  - backend: sglang@1.0.1
    draft: dspark
    launch: "SGLANG_RAGGED_VERIFY_MODE=compact SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION=1 sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"
    near_miss: {launch: "SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION=1 sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
sglang-dspark-schedule-ignored:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-dspark-sps-table-path t.json"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-dspark-lm-head-dtype:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --speculative-dspark-lm-head-dtype mxfp8"
    near_miss: {gpu: sm100}
sglang-variables-conflict:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "SGLANG_DSPARK_BLOCK_ACCEPT_ESTIMATE_PATH=a SGLANG_SIMULATE_ACC_LEN=2 sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"
    near_miss: {launch: "SGLANG_SIMULATE_ACC_LEN=2 sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"}
sglang-variable-value:
  - backend: sglang@1.0.1
    target: glm
    launch: "SGLANG_SIMULATE_ACC_LEN=2 SGLANG_SIMULATE_ACC_METHOD=mean sglang serve --model-path {target} --speculative-algorithm EAGLE"
    near_miss: {launch: "SGLANG_SIMULATE_ACC_LEN=2 SGLANG_SIMULATE_ACC_METHOD=multinomial sglang serve --model-path {target} --speculative-algorithm EAGLE"}
sglang-experiment-not-covered:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "SGLANG_ENABLE_DFLASH_DRAFT_KV_RING=1 sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"
    near_miss: {launch: "SGLANG_ENABLE_DFLASH_DRAFT_KV_RING=0 sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"}
sglang-target-drafts-for-itself:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-pipeline-speculation-conflict:
  - backend: sglang@1.0.1
    target: glm
    launch: "SGLANG_ENABLE_PP_SPEC=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --pp-size 2 --speculative-adaptive"
    near_miss: {launch: "SGLANG_ENABLE_PP_SPEC=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --pp-size 2"}
sglang-pipeline-load-format:
  - backend: sglang@1.0.1
    target: glm
    launch: "SGLANG_ENABLE_PP_SPEC=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --pp-size 2 --load-format sharded_state"
    near_miss: {launch: "SGLANG_ENABLE_PP_SPEC=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --pp-size 2"}
sglang-target-no-pipeline:
  - backend: sglang@0.5.12
    target: qwen3-next
    launch: "sglang serve --model-path {target} --pp-size 2"
    near_miss: {target: {from: llama}}
sglang-attention-dp-needs-dp-lm-head:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
sglang-attention-dp-conflict:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head --speculative-moe-a2a-backend deepep"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
sglang-dspark-attention-dp-a2a:
  - backend: sglang@1.0.1
    draft: dspark
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head --moe-a2a-backend deepep"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
sglang-prefill-coordination:
  - backend: sglang@1.0.1
    launch: "SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION=1 sglang serve --model-path {target} --speculative-algorithm NGRAM"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-lora-method:
  - backend: sglang@1.0.1
    draft: llama
    launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft} --enable-lora --max-lora-rank 8 --lora-target-modules all"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft}"}
  - backend: sglang@0.5.12
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --enable-lora --max-lora-rank 8 --lora-target-modules all"
    near_miss: {backend: sglang@1.0.1}
sglang-lora-conflict:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-lora --max-lora-rank 8 --lora-target-modules all --speculative-adaptive"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-lora --max-lora-rank 8 --lora-target-modules all"}
  - backend: sglang@1.0.1
    draft: dflash
    launch: "SGLANG_ENABLE_OVERLAP_PLAN_STREAM=1 sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --enable-lora --max-lora-rank 8 --lora-target-modules all"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --enable-lora --max-lora-rank 8 --lora-target-modules all"}
sglang-draft-moe-runner:
  - backend: sglang@0.5.9
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-moe-runner-backend flashinfer_trtllm"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-moe-runner-backend triton"}
sglang-draft-moe-runner-needed:
  - backend: sglang@1.0.1
    gpu: sm120
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --moe-a2a-backend flashinfer_megamoe"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --moe-a2a-backend flashinfer_megamoe --speculative-moe-runner-backend triton"}
sglang-draft-moe-a2a:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-moe-a2a-backend deepep_v2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-moe-a2a-backend none"}
sglang-ascend-moe:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-moe-a2a-backend ascend_ops"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE"}
sglang-a2a-token-budget:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --moe-a2a-backend deepep_v2 --speculative-moe-a2a-backend none"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --moe-a2a-backend deepep_v2 --speculative-moe-a2a-backend none --max-running-requests 32"}
sglang-unified-memory-method:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-unified-memory"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory"
    near_miss: {target: {from: qwen3.5}}
sglang-unified-memory-conflict:
  - backend: sglang@1.0.1
    target: qwen3.5
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
  - backend: sglang@1.0.1
    target: qwen3.5
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory --enable-hierarchical-cache"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-unified-memory"}
sglang-hicache-context-parallel:
  - backend: sglang@1.0.1
    target: deepseek
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --tp-size 2 --dcp-size 2 --enable-hierarchical-cache"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --tp-size 2 --dcp-size 2"}
sglang-context-parallel-method:
  - backend: sglang@1.0.1
    gpu: sm100
    target: deepseek
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --tp-size 2 --dcp-size 2"
    near_miss: {gpu: sm90}
sglang-prefill-context-parallel-method:
  - backend: sglang@1.0.1
    target: {from: llama, weights: false, config: {architectures: [KimiLinearForCausalLM]}}
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2 --enable-prefill-cp --attn-cp-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2"}
sglang-hisparse-method:
  - backend: sglang@1.0.1
    target: deepseek-v3.2
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-hisparse --disable-radix-cache --speculative-adaptive"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-hisparse --disable-radix-cache"}
sglang-replayssm-needs-chain:
  - backend: sglang@1.0.1
    target: qwen3.5
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-linear-replayssm-spec --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --enable-linear-replayssm-spec --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-watermark-method:
  - backend: sglang@1.0.1
    draft: llama
    launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft} --enable-watermark"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft}"}
sglang-aux-capture-with-draft:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --enable-return-aux-hidden-states"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft}"}
sglang-decode-radix-cache:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode --disaggregation-decode-enable-radix-cache"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode"}
sglang-hybrid-radix-cache:
  - backend: sglang@0.5.12
    target: qwen3.5
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --disable-radix-cache"}
sglang-split-attention-backends:
  - backend: sglang@0.5.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --decode-attention-backend triton"
    near_miss: {backend: sglang@0.5.2}
sglang-elastic-graph-recapture:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --elastic-ep-backend mooncake --max-ep-size 4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --elastic-ep-backend mooncake"}
sglang-external-linker-drafts:
  - backend: sglang@0.5.22
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --enable-unified-cache-external-linker"
    near_miss: {backend: sglang@1.0.1}
sglang-lmcache:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-lmcache"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-unified-key-scheme:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-hierarchical-cache --hicache-storage-backend file --hicache-storage-key-scheme unified"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-hierarchical-cache --hicache-storage-backend file"}
sglang-dwdp:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2 --dwdp-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2"}
sglang-elastic-graph-reuse:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --elastic-ep-reuse-cuda-graph"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-role-switch:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode --enable-pd-role-switch"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode"}
sglang-weight-cache:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --weight-cache-mode client"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-overlapped-loading:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --startup-weight-load-mode overlap"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-training-free-loop:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --training-free-loop 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-prefill-weight-versions:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-prefill-weight-versions"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-kv-cache-sharding:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-kv-cache-sharding"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-layernorm-sp:
  - backend: sglang@1.0.1
    target: qwen3
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2 --enable-layernorm-sp"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --tp-size 2"}
sglang-backend-cannot-speculate:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --attention-backend flex_attention"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --attention-backend triton"}
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --attention-backend hpc_ops"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-draft-backend-unsupported:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-attention-backend torch_native"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-attention-backend triton"}
sglang-draft-backend-needs-mla:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-attention-backend trtllm_mla"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-attention-backend triton"}
sglang-block-draft-backend-overridden:
  - backend: sglang@1.0.1
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-draft-attention-backend trtllm_mha"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --speculative-draft-attention-backend triton"}
sglang-backend-needs-other-gpu:
  - backend: sglang@1.0.1
    gpu: sm100
    launch: "sglang serve --model-path {target} --attention-backend fa3"
    near_miss: {gpu: sm80}
  - backend: sglang@0.5.12
    launch: "sglang serve --model-path {target} --attention-backend trtllm_mha"
    near_miss: {backend: sglang@1.0.1}
sglang-backend-other-attention:
  - backend: sglang@1.0.1
    gpu: sm100
    launch: "sglang serve --model-path {target} --attention-backend trtllm_mla"
    near_miss: {target: {from: deepseek}}
  - {backend: sglang@1.0.1, options: {attention_backend: flashmla}, near_miss: {target: {from: deepseek}}}
sglang-backend-not-deterministic:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-deterministic-inference --decode-attention-backend trtllm_mha"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --enable-deterministic-inference"}
sglang-backend-overridden:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --attention-backend fa3 --kv-cache-dtype fp8_e5m2"
    near_miss: {launch: "sglang serve --model-path {target} --attention-backend fa3 --kv-cache-dtype fp8_e4m3"}
sglang-page-size-overridden:
  - backend: sglang@1.0.1
    gpu: sm100
    launch: "sglang serve --model-path {target} --page-size 1"
    near_miss: {launch: "sglang serve --model-path {target} --page-size 32"}
sglang-chunk-not-whole-pages:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --chunked-prefill-size 1000 --page-size 64"
    near_miss: {launch: "sglang serve --model-path {target} --chunked-prefill-size 1024 --page-size 64"}
sglang-chunk-divided:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --tp-size 2 --attn-dp-size 2 --chunked-prefill-size 4096"
    near_miss: {launch: "sglang serve --model-path {target} --chunked-prefill-size 4096"}
sglang-kv-dtype-unsupported:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --kv-cache-dtype nvfp4"
    near_miss: {gpu: sm100}
  - backend: sglang@1.0.1
    target: deepseek-v3.2
    launch: "sglang serve --model-path {target} --kv-cache-dtype fp8_e5m2"
    near_miss: {launch: "sglang serve --model-path {target} --kv-cache-dtype fp8_e4m3"}
sglang-nvfp4-cache-method:
  - backend: sglang@1.0.1
    gpu: sm100
    draft: dflash
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --kv-cache-dtype nvfp4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft} --kv-cache-dtype fp8_e4m3"}
sglang-nvfp4-cache-ngram-tree:
  - backend: sglang@1.0.1
    gpu: sm100
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --kv-cache-dtype nvfp4"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --kv-cache-dtype nvfp4 --speculative-ngram-max-bfs-breadth 1"}
sglang-nvfp4-cache-draft-backend:
  - backend: sglang@1.0.1
    gpu: sm100
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --kv-cache-dtype nvfp4 --speculative-draft-attention-backend triton"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --kv-cache-dtype nvfp4"}
sglang-verify-mode-overridden:
  - backend: sglang@1.0.1
    gpu: sm100
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --kv-cache-dtype nvfp4 --attention-backend flashinfer --speculative-attention-mode prefill"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --kv-cache-dtype nvfp4 --speculative-attention-mode prefill"}
sglang-block16-cache:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --kv-cache-dtype fp4_e4m3_block16"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"}
sglang-target-refuses-speculation:
  - backend: sglang@1.0.1
    target: {from: llama, weights: false, config: {architectures: [Step5ForCausalLM]}}
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"
    near_miss: {target: {config: {architectures: [LlamaForCausalLM]}}}
sglang-target-refuses-method:
  - backend: sglang@1.0.1
    target: {from: llama, weights: false, config: {architectures: [DeepseekV4ForCausalLM]}}
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"
    near_miss: {target: {config: {architectures: [LlamaForCausalLM]}}}
sglang-target-needs-chain:
  - backend: sglang@1.0.1
    target: {from: deepseek, config: {dsa_draft_attends_to_own_chain: true}}
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-num-steps 3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 8"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"}
sglang-target-excludes-option:
  - backend: sglang@1.0.1
    target: {from: llama, weights: false, config: {model_type: deepseek_v41}}
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode --tp-size 2 --dcp-size 2"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM --disaggregation-mode decode"}
sglang-target-setup-not-covered:
  - backend: sglang@1.0.1
    target: {from: llama, weights: false, config: {architectures: [Inkling2ForConditionalGeneration]}}
    launch: "sglang serve --model-path {target} --speculative-algorithm NGRAM"
    near_miss: {target: {config: {architectures: [LlamaForCausalLM]}}}
sglang-draft-vocabulary-not-equal:
  - backend: sglang@1.0.1
    draft: {from: llama, with: {vocab_size: 513}}
    launch: "sglang serve --model-path {target} --speculative-algorithm STANDALONE --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"
    near_miss: {draft: {with: {vocab_size: 512}}}
sglang-quantization-contradicts-checkpoint:
  - backend: sglang@1.0.1
    target: {from: llama, quantize: fp8, config: {quantization_config: {quant_method: fp8}}}
    launch: "sglang serve --model-path {target} --quantization awq"
    near_miss: {launch: "sglang serve --model-path {target} --quantization fp8"}
sglang-quantization-needs-checkpoint:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --quantization awq"
    near_miss: {launch: "sglang serve --model-path {target} --quantization fp8"}
sglang-draft-quantization-needs-checkpoint:
  - backend: sglang@1.0.1
    draft: eagle3
    launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-model-quantization awq"
    near_miss: {launch: "sglang serve --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft-model-path {draft} --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4 --speculative-draft-model-quantization fp8"}
sglang-block-draft-config-invalid:
  - backend: sglang@1.0.1
    draft: {from: dflash, config: {layer_types: [sliding_attention, full_attention]}}
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"
    near_miss: {draft: {config: {sliding_window: 64}}}
sglang-dspark-markov-head:
  - backend: sglang@1.0.1
    draft: {from: dspark, config: {markov_head_type: null}}
    launch: "sglang serve --model-path {target} --speculative-algorithm DSPARK --speculative-draft-model-path {draft}"
    near_miss: {draft: {config: {markov_head_type: vanilla}}}
sglang-block-draft-variant:
  - backend: sglang@1.0.1
    draft: {from: dflash, config: {dflash_config: {corrector: transformer}}}
    launch: "sglang serve --model-path {target} --speculative-algorithm DFLASH --speculative-draft-model-path {draft}"
    near_miss: {draft: {config: {dflash_config: {corrector: null}}}}
sglang-bundled-draft-revision:
  - backend: sglang@1.0.1
    target: glm
    launch: "SGLANG_USE_MODELSCOPE=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-draft-model-revision v2"
    near_miss: {launch: "SGLANG_USE_MODELSCOPE=1 sglang serve --model-path {target} --speculative-algorithm EAGLE --speculative-draft-model-revision v2 --revision v2"}
sglang-context-beyond-target:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --context-length 1000000"
    near_miss: {launch: "sglang serve --model-path {target} --context-length 128"}
sglang-hicache-needs-radix-cache:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --enable-hierarchical-cache --disable-radix-cache"
    near_miss: {launch: "sglang serve --model-path {target} --enable-hierarchical-cache"}
sglang-two-batch-overlap:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --enable-two-batch-overlap"
    near_miss: {launch: "sglang serve --model-path {target} --enable-two-batch-overlap --tp-size 2 --attn-dp-size 2"}
sglang-layernorm-sp-target:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --tp-size 2 --enable-layernorm-sp"
    near_miss: {target: {from: qwen3}}
sglang-mamba-no-buffer:
  - backend: sglang@1.0.1
    target: qwen3-next
    launch: "sglang serve --model-path {target} --mamba-radix-cache-strategy no_buffer"
    near_miss: {launch: "sglang serve --model-path {target} --mamba-radix-cache-strategy no_buffer --disable-overlap-schedule"}
sglang-ranks-not-divisible:
  - backend: sglang@1.0.1
    target: glm
    launch: "sglang serve --model-path {target} --tp-size 2 --ep-size 3"
    near_miss: {launch: "sglang serve --model-path {target} --tp-size 2 --ep-size 2"}
sglang-hicache-context-parallel-target:
  - backend: sglang@1.0.1
    launch: "sglang serve --model-path {target} --tp-size 2 --dcp-size 2 --enable-hierarchical-cache"
    near_miss: {target: {from: deepseek}}
sglang-nvfp4-expert-parallel:
  - backend: sglang@1.0.1
    gpu: sm120
    target: {from: glm, weights: false, config: {quantization_config: {quant_method: modelopt, quant_algo: NVFP4}}}
    launch: "sglang serve --model-path {target} --tp-size 2 --ep-size 2 --enable-lora --max-lora-rank 8 --lora-target-modules all"
    near_miss: {launch: "sglang serve --model-path {target} --tp-size 2 --ep-size 2"}
sglang-awq-needs-float16:
  - backend: sglang@1.0.1
    gpu: MI300X
    target: {from: llama, weights: false, config: {quantization_config: {quant_method: awq, bits: 4, group_size: 128}}}
    launch: "sglang serve --model-path {target} --dtype bfloat16"
    near_miss: {launch: "sglang serve --model-path {target} --dtype float16"}
sglang-mask-embedding-not-read:
  backend: sglang@1.0.1
  draft: {from: dflash, files: {mask_embedding.pt: {}}}
  near_miss: {draft: {files: null}}
sglang-mask-token-named-twice:
  backend: sglang@1.0.1
  draft: {from: dflash, config: {dflash_config: {mask_token: <|mask|>}}}
  near_miss: {draft: {config: null}}
sglang-dp-lm-head-needs-attention-dp:
  backend: sglang@1.0.1
  launch: "sglang serve --model-path {target} --dp-size 2 --enable-dp-lm-head"
  near_miss: {launch: "sglang serve --model-path {target} --tp-size 2 --attn-dp-size 2 --enable-dp-lm-head"}
sglang-served-name-has-colon:
  backend: sglang@1.0.1
  launch: "sglang serve --model-path {target} --served-model-name llama:8b"
  near_miss: {launch: "sglang serve --model-path {target} --served-model-name llama-8b"}
sglang-compile-needs-graph-padding:
  backend: sglang@1.0.1
  launch: "sglang serve --model-path {target} --enable-torch-compile --disable-cuda-graph-padding"
  near_miss: {backend: sglang@0.5.11}
sglang-hisparse-needs-no-radix-cache:
  backend: sglang@1.0.1
  target: deepseek-v3.2
  launch: "sglang serve --model-path {target} --enable-hisparse"
  near_miss: {launch: "sglang serve --model-path {target} --enable-hisparse --disable-radix-cache"}
sglang-routed-experts-of-dense-target:
  backend: sglang@1.0.1
  launch: "sglang serve --model-path {target} --enable-return-routed-experts"
  near_miss: {target: qwen3-moe}
sglang-weight-only-nvfp4-runner:
  backend: sglang@1.0.1
  gpu: sm100
  target:
    from: qwen3-moe
    weights: false
    config: {quantization_config: {quant_method: modelopt, quant_algo: MIXED_PRECISION, quantized_layers: {model.layers.0.mlp.experts: {quant_algo: W4A16_NVFP4}}}}
  options: {moe_runner_backend: flashinfer_cutlass}
  near_miss: {options: {moe_runner_backend: marlin}}
