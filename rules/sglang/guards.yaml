# What we know of each guard in generated/guards.yaml. One that is not named here is open.
backend: sglang
guard_links:
  - rule: sglang-ngram-tree-with-pages
    guards: [speculative-eagle-topk-1-with-page-0dc8]
  - rule: sglang-block-steps
    guards: [dflash-only-supports-speculative-num-28d7, dspark-only-supports-speculative-num-84e9]
  - rule: sglang-block-steps-overridden
    guards: [dflash-only-supports-speculative-num-8018, dspark-only-supports-speculative-num-74fb]
  - rule: sglang-block-topk-overridden
    guards: [dflash-only-supports-speculative-3dd6, dspark-only-supports-speculative-5eae]
  - rule: sglang-draft-tokens-overridden
    guards: [speculative-num-draft-tokens-5a42]
  - rule: sglang-multi-layer-eagle-tokens
    guards: [multi-layer-eagle-requires-b1ef]
  - rule: sglang-dflash-block-sizes-differ
    guards: [both-speculative-num-draft-tokens-7837]
  - rule: sglang-dspark-draft-tokens
    guards: [dspark-speculative-num-draft-tokens-b49e, dspark-speculative-num-draft-tokens-f3d5]
  - rule: sglang-block-size-differs
    guards: [dflash-block-size-mismatch-using-53d4, dspark-gamma-mismatch-using-gamma-0094]
  - rule: sglang-window-below-block
    guards: [speculative-draft-window-size-must-7c19, dflash-speculative-dflash-draft-5773]
  - rule: sglang-window-ignored
    guards: [speculative-draft-window-size-has-no-4ae4, speculative-draft-window-size-has-no-29b5]
  - rule: sglang-sink-size
    guards: [speculative-draft-sink-size-requires-0665, speculative-draft-sink-size-must-be-dc2b]
  - rule: sglang-rejection-sampling-unsupported
    guards:
      [speculative-use-rejection-sampling-a47f, speculative-use-rejection-sampling-ef28, speculative-use-rejection-sampling-7e3f,
       speculative-use-rejection-sampling-d7ad, speculative-use-rejection-sampling-faad]
  - rule: sglang-rejection-sampling-tree
    guards: [speculative-use-rejection-sampling-36f6, speculative-use-rejection-sampling-c5d4, chain-speculative-sampling-supports-1ab2]
  - rule: sglang-rejection-sampling-thresholds
    guards: [speculative-use-rejection-sampling-7e46]
  - rule: sglang-block-verification-method
    guards: [speculative-use-block-verification-4d7f]
  - rule: sglang-block-verification-ignored
    guards: [speculative-use-block-verification-213a]
  - rule: sglang-adaptive-steps
    guards: [speculative-num-steps-not-in-c1f3]
  - rule: sglang-adaptive-overridden
    guards: [speculative-adaptive-disabled-8e64]
  - rule: sglang-mixed-chunk-overridden
    guards:
      [mixed-chunked-prefill-disabled-e577, mixed-chunked-prefill-disabled-1109, mixed-chunked-prefill-disabled-9e8f,
       mixed-chunked-prefill-disabled-6053, mixed-chunked-prefill-disabled-87ed, overlap-scheduler-and-mixed-chunked-6483]
  - rule: sglang-mamba-track-interval
    guards: [assert-mamba-track-interval-7f4c, mamba-track-interval-must-be-greater-b794]
  - rule: sglang-ngram-corpus-budget
    guards:
      [speculative-ngram-external-sam-d3c5, speculative-ngram-external-corpus-ae4b, speculative-ngram-external-sam-2af8,
       external-ngram-corpus-max-tokens-76d8, tokenizer-required-to-load-external-bb45]
  - rule: sglang-option-file-not-read
    guards:
      [bs-candidate-steps-must-be-list-of-06b7, speculative-adaptive-config-must-d06c, candidate-steps-must-have-at-least-1-3c5f,
       candidate-steps-must-have-at-least-2-204d, bs-candidate-steps-must-be-list-of-47c3, speculative-adaptive-config-must-be-c132,
       external-ngram-corpus-path-does-not-5824, invalid-json-in-external-ngram-b5e8, invalid-external-ngram-corpus-record-358c,
       external-ngram-corpus-exceeds-ea3e, dspark-sts-calibration-was-fit-for-d7cc, dspark-sts-calibration-path-given-0a4c,
       dspark-sts-calibration-path-given-03a7]
  - rule: sglang-ragged-verify-mode
    guards: [invalid-sglang-ragged-verify-mode-c009]
  - rule: sglang-ragged-verify-draft
    guards: [sglang-ragged-verify-mode-with-0418, dspark-ragged-verify-mode-schedules-65ab]
  - rule: sglang-ragged-verify-conflict
    guards:
      [sglang-ragged-verify-mode-with-760a, sglang-ragged-verify-mode-compact-d89e, dspark-dp-moe-or-prefill-ce88,
       dspark-with-dp-attention-moe-a2a-e0c1, dspark-dense-draft-compact-verify-af91, dspark-dense-draft-compact-verify-629a,
       dspark-dense-draft-compact-verify-14fc, requires-sglang-ragged-verify-mode-64f7, kimi-k3-dcp-dspark-requires-sglang-5862,
       kimi-k3-1-dcp-dspark-requires-sglang-f2e1, enable-linear-replayssm-spec-with-41a5, sglang-simulate-acc-len-other-than-1-20f4,
       sglang-simulate-acc-len-1-0-with-c1d6, inkling2-with-kv-cache-dtype-mxfp8-edd1, m3-1-nvfp4-requires-sglang-ragged-ca3d]
  - rule: sglang-dspark-schedule-ignored
    guards: [speculative-dspark-align-verify-4ae7, speculative-dspark-sps-table-path-8e5d, dspark-sps-table-uninitialized-flat-661c]
  - rule: sglang-dspark-lm-head-dtype
    guards: [speculative-dspark-lm-head-dtype-not-30e4]
  - rule: sglang-variables-conflict
    guards: [online-acceptance-estimator-scores-81db, sglang-lilicorr-require-sampling-set-0ae0, sglang-dspark-block-accept-estimate-2ac4]
  - rule: sglang-variable-value
    guards: [invalid-simulate-acc-method-a08d, invalid-sglang-simulate-acc-token-0646, sglang-simulate-acc-len-with-real-d324]
  - rule: sglang-experiment-not-covered
    guards:
      [sglang-enable-dflash-draft-kv-ring-1-6b92, sglang-dspark-opt-int8-markov-walk-a2f1, invalid-sglang-dspark-debug-dump-b196,
       dspark-sts-data-collection-sglang-da5c, sglang-spec-tp-sync-unknown-token-a119, sglang-spec-tp-sync-token-retired-it-95ec,
       decoupled-spec-bind-endpoint-9301, disaggregation-decode-allocation-9df7]
  - rule: sglang-pipeline-speculation-conflict
    guards:
      [sglang-enable-pp-spec-not-compatible-b4f5, sglang-enable-pp-spec-does-not-b532, sglang-enable-pp-spec-does-not-39d4,
       sglang-enable-pp-spec-not-compatible-bb4e, sglang-enable-pp-spec-not-compatible-3ed7, sglang-enable-pp-spec-not-compatible-addc,
       sglang-enable-pp-spec-not-compatible-03c8]
  - rule: sglang-pipeline-load-format
    guards: [pipeline-parallel-speculative-cbbb]
  - rule: sglang-attention-dp-needs-dp-lm-head
    guards: [dflash-with-dp-attention-requires-8f84, dspark-with-dp-attention-requires-9583]
  - rule: sglang-attention-dp-conflict
    guards:
      [dflash-with-dp-attention-does-not-3052, dspark-with-dp-attention-does-not-6450, dspark-ignores-speculative-moe-a2a-d7ac,
       dspark-dp-attention-with-deepseek-v4-7d8e]
  - rule: sglang-dspark-attention-dp-a2a
    guards:
      [dspark-with-dp-attention-only-a9f0, dspark-with-dp-attention-supports-572d, dspark-with-dp-attention-supports-4804,
       dspark-with-dp-attention-supports-27df, dspark-with-dp-attention-and-moe-a2a-58a7, dspark-dp-with-cuda-deepep-requires-0d08,
       dspark-dp-attention-with-deepep-c474]
  - rule: sglang-prefill-coordination
    guards: [dp-spec-prefill-coordination-2f99, dflash-with-dp-attention-requires-f4ff, dp-spec-prefill-coordination-6df1]
  - rule: sglang-lora-method
    guards: [lora-only-compatible-with-ngram-76c3, lora-only-compatible-with-ngram-f8db]
  - rule: sglang-lora-conflict
    guards: [lora-with-eagle-nextn-eagle3-a437]
  - rule: sglang-draft-moe-runner
    guards: [speculative-moe-runner-backend-not-6f20, speculative-moe-runner-backend-7794, speculative-moe-runner-backend-doesn-9896]
  - rule: sglang-draft-moe-runner-needed
    guards: [speculative-decoding-not-validated-9417]
  - rule: sglang-draft-moe-a2a
    guards: [deepep-v2-moe-not-validated-as-4cfb, ernie-5-5-flash-runs-draft-on-820b, invalid-configuration-deep-gemm-2ffc]
  - rule: sglang-ascend-moe
    guards:
      [moe-ascend-ops-config-requires-main-4892, moe-a2a-backend-ascend-ops-only-a36c, invalid-moe-ascend-ops-config-for-3c1a,
       speculative-draft-moe-backend-cannot-9f70]
  - rule: sglang-a2a-token-budget
    guards:
      [with-megamoe-requires-sglang-opt-afbd, with-megamoe-requires-sglang-opt-8308, with-megamoe-requires-sglang-opt-0e41,
       deepep-v2-per-rank-decode-cuda-graph-58b7, deepep-v2-per-rank-decode-cuda-graph-7755, flashinfer-moe-a2a-per-rank-token-92be,
       sglang-amd-flydsl-mega-moe-decode-094b, sglang-amd-flydsl-mega-moe-decode-8fcc, sglang-amd-flydsl-mega-moe-decode-449d]
  - rule: sglang-unified-memory-method
    guards:
      [enable-unified-memory-not-yet-9b1a, enable-unified-memory-only-supports-d0a0, enable-unified-memory-only-supports-689b,
       enable-unified-memory-only-supports-40f1, enable-unified-memory-eagle-eagle3-8c13, enable-unified-memory-eagle-eagle3-6d4b,
       enable-unified-memory-does-not-serve-0991]
  - rule: sglang-unified-memory-conflict
    guards:
      [enable-unified-memory-supports-07da, enable-unified-memory-dspark-62d9, enable-unified-memory-eagle-eagle3-c469,
       enable-unified-memory-eagle-eagle3-02ef, enable-unified-memory-with-pd-2960, enable-unified-memory-with-pd-a474,
       enable-unified-memory-with-decode-ceb3, enable-unified-memory-with-dcp-size-d813]
  - rule: sglang-hicache-context-parallel
    guards:
      [hicache-with-dcp-size-1-does-not-7439, hicache-with-dcp-size-1-only-d0d7, hicache-with-dcp-size-1-only-3aff,
       hicache-packs-this-dsa-mtp-draft-0618, hicache-mirrors-this-dsa-draft-in-130d]
  - rule: sglang-context-parallel-method
    guards:
      [decode-context-parallel-dcp-size-0b1e, dsa-dcp-requires-speculative-eagle-88d9, speculative-eagle-topk-1-with-page-1452,
       kimi-k3-1-dcp-supports-only-dspark-2477, kimi-k3-1-dcp-dflash-needs-28e4]
  - rule: sglang-prefill-context-parallel-method
    guards: [kimi-k3-1-cp-tp-group-sharing-only-f051, speculative-algorithm-not-supported-7c58, cp-tp-group-sharing-only-supports-059f]
  - rule: sglang-hisparse-method
    guards: [enable-hisparse-has-not-validated-cdc1, minimal-hisparse-spec-integration-8c3b, hisparse-speculative-decoding-uses-fa9c]
  - rule: sglang-replayssm-needs-chain
    guards:
      [enable-linear-replayssm-spec-66d7, enable-linear-replayssm-spec-9822, enable-linear-replayssm-spec-4a64, enable-linear-replayssm-spec-for-d124,
       enable-linear-replayssm-spec-for-dd76]
  - rule: sglang-watermark-method
    guards:
      [enable-watermark-supports-878b, enable-watermark-incompatible-with-0661, enable-watermark-does-not-support-35d2,
       enable-watermark-not-supported-with-5504, watermarking-requires-real-draft-579a, watermarking-requires-acceptance-5054,
       dflash-watermarking-requires-sampled-feaa]
  - rule: sglang-aux-capture-with-draft
    guards: [enable-return-aux-hidden-states-265c, enable-return-aux-hidden-states-97df, enable-return-aux-hidden-states-with-0b30]
  - rule: sglang-decode-radix-cache
    guards: [disaggregation-decode-enable-radix-109c]
  - rule: sglang-hybrid-radix-cache
    guards:
      [speculative-decoding-for-not-93c4, extra-buffer-lazy-not-yet-supported-1221, extra-buffer-lazy-unsupported-with-02a7,
       extra-buffer-lazy-unsupported-with-fad0]
  - rule: sglang-split-attention-backends
    guards: [hybridattentionbackend-does-not-7ab7]
  - rule: sglang-elastic-graph-recapture
    guards:
      [elastic-ep-cuda-graph-recapture-does-9b9f, elastic-ep-cuda-graph-recapture-3420, elastic-ep-scale-up-requires-2c81,
       elastic-ep-cuda-graph-recapture-did-0d7e]
  - rule: sglang-external-linker-drafts
    guards: [external-linker-only-supports-packed-5a9a, external-linker-supports-one-non-60a8]
  - rule: sglang-lmcache
    guards: [lmcacheunifiedradixcache-does-not-defb]
  - rule: sglang-unified-key-scheme
    guards: [hicache-storage-key-scheme-unified-cf70]
  - rule: sglang-dwdp
    guards: [dwdp-does-not-support-speculative-fcb6]
  - rule: sglang-elastic-graph-reuse
    guards: [elastic-ep-reuse-cuda-graph-does-not-1c72]
  - rule: sglang-role-switch
    guards: [enable-pd-role-switch-does-not-9e95]
  - rule: sglang-weight-cache
    guards: [reason-none-valueerror-reason-191d, weight-cache-mode-not-supported-bef7]
  - rule: sglang-overlapped-loading
    guards: [startup-weight-load-mode-overlap-not-d71e]
  - rule: sglang-training-free-loop
    guards: [training-free-loop-not-supported-e056]
  - rule: sglang-prefill-weight-versions
    guards: [enable-prefill-weight-versions-6677]
  - rule: sglang-kv-cache-sharding
    guards: [kv-sharding-supports-speculative-e2f8, enable-kv-cache-sharding-does-not-0df8]
  - rule: sglang-layernorm-sp
    guards: [enable-layernorm-sp-supports-1041, enable-layernorm-sp-supports-ae4c, enable-layernorm-sp-not-compatible-5060]
  - rule: sglang-backend-cannot-speculate
    guards: [speculative-decoding-not-supported-f6b6]
  - rule: sglang-draft-backend-unsupported
    guards: [backend-type-backend-map-valueerror-5f53, eagle-not-supported-in-attention-cea6, eagle-not-supportted-in-attention-3183]
  - rule: sglang-draft-backend-needs-mla
    guards: [trtllm-mla-backend-requires-mla-7bc4, cutedsl-mla-backend-requires-mla-72f6, tokenspeed-mla-backend-requires-mla-49b6]
  - rule: sglang-block-draft-backend-overridden
    guards:
      [dflash-draft-worker-does-not-support-ab95, draft-worker-only-supports-attention-aba5, dflash-draft-worker-only-supports-ac00,
       dflash-only-enables-trtllm-mha-when-166b, dflash-draft-worker-does-not-support-9ad1, dflash-draft-worker-does-not-support-4a0f,
       mla-drafts-cannot-use-trtllm-mha-003e]
  - rule: sglang-backend-not-deterministic
    guards: [only-attention-backends-supported-828d]
  - rule: sglang-page-size-overridden
    guards:
      [tensorrt-llm-mla-only-supports-page-0e8c, cutedsl-mla-only-supports-page-size-99ef, tensorrt-llm-mha-only-supports-page-1946,
       hpc-ops-attention-only-supports-page-a698, fa4-backend-only-supports-page-size-dc4c, tokenspeed-mla-only-supports-page-a340]
  - rule: sglang-nvfp4-cache-method
    guards: [sm100-native-nvfp4-speculative-f0f2, sm100-native-nvfp4-speculative-7c2f]
  - rule: sglang-nvfp4-cache-ngram-tree
    guards: [sm100-native-nvfp4-ngram-speculative-eff6]
  - rule: sglang-nvfp4-cache-draft-backend
    guards: [sm100-native-nvfp4-speculative-c8db]
  - rule: sglang-verify-mode-overridden
    guards: [sm100-mixed-nvfp4-speculative-0803]
  - rule: sglang-block16-cache
    guards:
      [kv-cache-dtype-fp4-e4m3-block16-only-aeee, kv-cache-dtype-fp4-e4m3-block16-dd59, kv-cache-dtype-fp4-e4m3-block16-does-e6e9,
       kv-cache-dtype-fp4-e4m3-block16-does-cd2e, dflash-drafts-do-not-support-3f2e, kv-cache-dtype-fp4-e4m3-block16-aee3]
  - rule: sglang-target-refuses-speculation
    guards:
      [lfm3-does-not-support-speculative-dbe0, nemotron-decision-scores-each-eefa, step5-does-not-support-speculative-2395,
       unlimited-ocr-v2-does-not-support-9687]
  - rule: sglang-target-refuses-method
    guards:
      [only-eagle-and-dspark-speculative-f1b3, deepseek-v4-1-does-not-support-yet-1504, ernie-5-5-flash-speculative-decoding-5ad6,
       iquest-q1-mtp-requires-serial-eagle-4a4d, iquest-q1-requires-independent-draft-a841, inkling2-mtp-requires-speculative-9dee,
       mistral-large-4-checkpoints-bundle-1313, m3-1-nvfp4-only-supports-dspark-or-3531, m3-1-nvfp4-requires-7a11,
       gemma4assistantforcausallm-draft-ec78, only-eagle-speculative-algorithm-21f3]
  - rule: sglang-target-needs-chain
    guards:
      [only-eagle-speculative-algorithm-e1a3, ernie-5-5-flash-mtp-supports-52ad, ernie-5-5-flash-mtp-does-not-support-7fdc,
       iquestq1-speculative-decoding-3c3c, mtp-requires-speculative-eagle-topk-4a54, dsa-draft-attention-to-its-own-chain-7050,
       inkling-s-draft-model-runs-its-own-015d]
  - rule: sglang-target-excludes-option
    guards:
      [deepseek-v4-1-dspark-pd-requires-3ba6, deepseek-v4-1-dspark-pd-requires-2ca4, deepseek-v4-1-dspark-pd-requires-1824,
       m3-1-nvfp4-dflash-requires-blackwell-8e34, m3-1-nvfp4-dflash-requires-colocated-b469, m3-1-nvfp4-requires-pp-1-126a,
       native-ling-dspark-requires-pp-size-a2ee, inkling2-mtp-does-not-support-b723, iquestq1-requires-fa3-attention-for-bc0b,
       iquest-q1-mtp-drafting-does-not-1d8e, mtp-uses-its-own-full-vocabulary-5217]
  - rule: sglang-target-setup-not-covered
    guards:
      [iquest-q1-requires-independent-mtp-eaa2, mtp-draft-hidden-size-and-vocabulary-7b5c, mtp-draft-target-layer-count-must-f661,
       mtp-depth-exceeds-checkpoint-s-num-9a1c, mtp-verification-width-must-equal-a0c4, inkling2-dspark-drafts-read-hidden-c8a4,
       inkling2-mtp-uses-its-checkpoint-428e, inkling2-mtp-requires-draft-d24d, mtp-sliding-window-must-not-exceed-c2b6,
       enable-encoder-swa-bounded-replay-ad43, enable-decoder-swa-bounded-replay-84cb, engram-config-lookup-all-to-all-7ab9]
  - rule: sglang-draft-vocabulary-not-equal
    guards: [standalone-speculative-decoding-5c5d, standalone-speculative-decoding-422b]
  - rule: sglang-quantization-contradicts-checkpoint
    guards: [quantization-method-specified-in-1ab4]
  - rule: sglang-draft-quantization-needs-checkpoint
    guards: [explicit-unquant-cannot-override-c6f2]
  - rule: sglang-block-draft-config-invalid
    guards:
      [dflash-config-layer-types-must-be-f1b4, dflash-sliding-attention-layers-c8d4, dflash-dflash-config-swa-window-size-a528,
       dflash-dflash-config-sets-both-3026, dflash-draft-attention-mode-s-not-b508, dflash-grouped-convolution-needs-f13d,
       dflash-selector-needs-rank-and-top-k-688e, dflash-output-multiplier-must-be-61c5, dflash-dflash-config-mask-token-must-2fa3,
       dflash-mask-token-must-be-non-empty-7bc0, dflash-has-own-lm-head-must-be-bool-e5ca, dflash-dflash-config-attention-sink-de25,
       dflash-dflash-config-attention-value-9084, unsupported-dspark-markov-head-type-d8db]
  - rule: sglang-dspark-markov-head
    guards:
      [dspark-requires-markov-rank-0-in-b341, dspark-draft-requires-markov-rank-0-5192, dspark-markov-rank-must-be-0-got-fda6,
       dspark-requires-markov-head-type-23c3]
  - rule: sglang-block-draft-variant
    guards:
      [dflash-dflash-config-attention-modes-a597, dflash-drafts-that-mix-mla-with-gqa-963b, dflash-mla-draft-config-missing-1ff0,
       dflash-mla-drafts-do-not-support-547c, dflash-mla-drafts-support-rope-type-eb83, dflash-mla-drafts-support-neither-c8e4,
       speculative-draft-window-size-with-f1bc, speculative-draft-window-size-8fe7, speculative-draft-window-size-with-f626,
       dflash-speculative-draft-window-size-1df7, paged-dflash-draft-kv-ring-needs-dcp-83f7, separate-namespaced-dspark-draft-3176,
       namespaced-dspark-requires-dspark-2bf0, dflash-corrector-requires-domino-8ce1, dflash-with-quantized-draft-lm-head-bdd2]
  - rule: sglang-mask-embedding-not-read
    guards: [dflash-mask-embedding-pt-was-trained-0ed2, dflash-per-position-mask-embeddings-0ff4]
  - rule: sglang-mask-token-named-twice
    guards: [dflash-config-mismatch-dflash-config-76f2]
  - rule: sglang-bundled-draft-revision
    guards: [speculative-draft-model-revision-43fd]
  - rule: sglang-radix-cache-overridden
    guards:
      [disabling-radix-cache-since-b049, disabling-radix-cache-since-f0d1, disabling-radix-cache-since-trtllm-6c67,
       disabling-radix-cache-since-trtllm-6b18, speculative-decoding-for-not-ce05]
  - {rule: sglang-tree-overridden-by-pages, guards: [speculative-eagle-topk-adjusted-to-1-6afb]}
  - {rule: sglang-mtp-with-pages, guards: [speculative-decoding-with-page-size-2f2f]}
  - {rule: sglang-overlap-with-offload, guards: [spec-v2-and-decode-offload-kv-cache-075a]}
  - {rule: sglang-skip-mlp-sync-method, guards: [speculative-skip-dp-mlp-sync-only-09ec]}
  - {rule: sglang-cutedsl-a2a-budget, guards: [flashinfer-moe-a2a-with-flashinfer-d021]}
  - rule: sglang-three-numbers
    guards: [assert-speculative-eagle-topk-none-391a]
  - rule: sglang-tree-with-pages
    guards: [speculative-eagle-topk-1-with-page-6eff, speculative-eagle-topk-1-with-page-e1a5]
  - rule: sglang-tree-on-chain-backend
    guards: [trtllm-mha-backend-only-supports-fcd9]
  - rule: sglang-tree-with-overlap
    guards: [spec-v2-only-supports-topk-1-for-f309]
  - rule: sglang-pipeline-parallel
    guards:
      [pipeline-parallel-requires-021a, pipeline-parallelism-only-supports-844e, pp-speculative-decoding-mtp-only-79dd,
       dflash-pipeline-parallelism-requires-ed88, dspark-pipeline-parallelism-requires-1643, dflash-speculative-decoding-only-0b94,
       dspark-speculative-decoding-only-92fb, pipeline-parallel-dspark-requires-7f8c, pipeline-parallelism-not-compatible-939a,
       pipeline-parallelism-not-compatible-2f56]
  - rule: sglang-attention-dp
    guards:
      [standalone-speculative-decoding-does-7b27, ngram-speculative-decoding-does-not-d6cf, dflash-speculative-decoding-does-not-cd38,
       dflash-speculative-decoding-does-not-28ef]
  - rule: sglang-token-map-ignored
    guards: [speculative-token-map-specified-but-b645]
  - rule: draft-context-shorter
    guards: [overriding-draft-model-s-max-c376]
  - rule: sglang-target-no-eagle3
    guards: [model-does-not-implement-set-eagle3-da18]
  - rule: sglang-target-no-dflash
    guards: [model-implements-neither-set-dspark-5a43]
  - rule: option-bad-value
    guards:
      [unknown-speculative-algorithm-name-1e2b, speculative-draft-window-size-must-4064, dflash-requires-speculative-dflash-9178,
       dflash-requires-speculative-dflash-c658, dspark-requires-speculative-dspark-5585, mtp-requires-positive-speculative-c363]
  - rule: option-missing
    guards: [dflash-speculative-decoding-requires-a207, dspark-dense-speculative-decoding-c199]
  - rule: target-depth-differs
    guards: [draft-config-num-target-layers-73ac]
  - rule: target-config-invalid
    guards:
      [block-draft-with-target-kv-spec-f9cc, num-target-layers-must-be-positive-5d59, target-num-layers-must-be-positive-db3b,
       index-kpool-must-be-positive-got-e22b]
  - rule: draft-config-invalid
    guards:
      [num-draft-layers-must-be-positive-a99e, dflash-requires-draft-num-hidden-aacb, value-none-valueerror-invalid-field-ec84, must-be-got-dfd5,
       dflash-dflash-config-target-layer-0a6a, dflash-dflash-config-target-layer-ceeb, dflash-dflash-config-mask-token-id-625b,
       dflash-dflash-config-mask-token-id-ee2d, dspark-mask-token-id-must-be-non-175a, dspark-dspark-target-layer-ids-must-7250,
       failed-to-infer-dflash-block-size-d53c, failed-to-read-dspark-draft-config-4fd9, failed-to-read-dspark-gamma-from-2e29]
  - rule: captured-layers-out-of-range
    guards: [dflash-target-layer-ids-contains-out-3321, dflash-layer-selection-requires-num-67b9]
  - rule: mask-token-out-of-range
    guards: [dflash-mask-token-id-outside-target-f2c5, dspark-mask-token-id-outside-target-be67]
  - rule: mask-token-missing
    guards: [dspark-requires-mask-token-id-to-be-6782, dflash-requires-tokenizer-ff4c, dflash-requires-resolving-mask-token-ddf0]
  - rule: tensor-missing
    guards: [nemotron-3-5-dflash-draft-requires-4a1e, dflash-drafter-declares-lm-head-but-e4d9]
  - rule: target-tensor-missing
    guards: [no-input-embedding-found-in-2815]
  - rule: draft-variant-unknown
    guards:
      [assert-shape-0-org-vocab-size-padded-3840, dflash-corrector-must-be-positive-2dc7, dflash-corrector-requires-even-888e,
       dflash-domino-does-not-support-added-bf81, dflash-domino-does-not-support-added-d5b7, dflash-domino-emb-dim-differs-d075,
       dflash-domino-embedding-original-b631, dflash-domino-embedding-tp-size-does-b95f, dflash-domino-embedding-weight-6bef,
       dflash-domino-gru-input-size-does-6962, dflash-domino-gru-requires-pure-3e1c, dflash-domino-lm-head-original-vocab-66c4,
       dflash-domino-lm-head-original-vocab-76df, dflash-domino-lm-head-row-count-must-8a28, dflash-domino-lm-head-shard-metadata-9dd1,
       dflash-domino-lm-head-tp-size-does-bd7f, dflash-domino-lm-head-vocab-shard-f3ba, dflash-domino-lm-head-weight-smaller-4ca8,
       dflash-domino-projector-input-shape-0996, dflash-domino-projector-output-vocab-53b3, dflash-domino-requires-0-tp-rank-tp-11eb,
       dflash-domino-requires-bf16-target-46f2, dflash-domino-requires-block-size-1-edfa, dflash-domino-requires-cuda-got-fcd7,
       dflash-domino-requires-dflash-config-0a08, dflash-domino-requires-dflash-config-0dc8, dflash-domino-requires-dflash-config-e38f,
       dflash-domino-requires-embedding-504c, dflash-domino-requires-identical-b11d, dflash-domino-requires-lm-head-shard-9d0a,
       dflash-domino-requires-pure-draft-e316, dflash-domino-requires-speculative-f59c, dflash-domino-requires-target-869b,
       dflash-domino-requires-target-lm-6bd2, dflash-domino-requires-tp-1-got-tp-4a43, dflash-domino-target-embedding-has-dc8e,
       dflash-domino-target-embedding-lm-7e95, dflash-target-model-exposes-no-input-0feb, dflash-transformer-corrector-1f79,
       dflash-transformer-corrector-3b9e, dflash-transformer-corrector-4e3f, dflash-transformer-corrector-5879, dflash-transformer-corrector-7db9,
       dflash-transformer-corrector-7e28, dflash-transformer-corrector-under-8b6b, dflash-with-dp-attention-supports-b47d,
       dflash-with-dp-attention-supports-f9ba, lilicorr-head-kept-eager-reason-5092, lilicorr-s-candidate-head-does-not-6f49,
       speculative-domino-candidate-pool-3ae7, unsupported-dflash-domino-49c8, dmtp-supports-tp-only-without-pd-4083,
       dmtp-needs-target-with-native-hc-mtp-cdb3, dmtp-needs-mtp-model-with-hidden-0a61, dmtp-needs-dual-anchor-t1-mask-x-a22b,
       dmtp-needs-dflash2-selector-draft-4cd9, dmtp-needs-stock-eagle-draft-runtime-48e3]
  - unreachable: Only on an Ascend NPU, an Intel XPU, an MLU, a SAIL device, the CPU or a platform plug-in.
    guards:
      [dcp-size-1-with-speculative-decoding-17ce, mlu-speculative-decoding-not-1d81, unsafe-sail-attention-backend-combo-d076,
       on-sail-does-not-support-kv-cache-5aec, flashmla-draft-extend-backend-1808, disable-dflash-draft-cuda-graph-a0e3,
       sglang-npu-glm-dspark-apply-quarot-bd13, sglang-npu-glm-dspark-apply-quarot-8961, sglang-npu-glm-dspark-apply-quarot-b85f,
       dflash-speculative-decoding-only-1df9, dflash-speculative-decoding-only-c0cc, dflash-speculative-decoding-only-7775,
       dspark-speculative-decoding-only-7814, dspark-speculative-decoding-only-daf7, ngram-speculative-decoding-only-2479,
       ngram-speculative-decoding-only-3906, npu-pp-speculative-decoding-mtp-only-7f4c, deterministic-rejection-sampling-d3ef,
       dflash-speculative-decoding-not-de48, dflash-with-dp-attention-requires-0713, dspark-speculative-decoding-only-e545,
       must-implement-get-default-07f9, ngram-speculative-decoding-only-3056, overlap-schedule-not-implemented-for-1279,
       returned-unsupported-dflash-draft-8302, speculative-algorithm-not-supported-10b6, speculative-decoding-not-supported-0c39,
       speculative-use-block-verification-758d]
  - unreachable: Only for an algorithm that a plug-in registers.
    guards: [speculative-algorithm-declared-max-bde1]
  - unreachable: An earlier step of start-up gives the option a value that passes.
    guards:
      [enable-mixed-chunk-not-supported-eca0, enable-mixed-chunk-required-for-5e0c, topk-1-requires-speculative-num-4989,
       dspark-could-not-resolve-gamma-from-7f8d, dspark-could-not-resolve-speculative-2cb0, missing-adaptive-runtime-state-for-ebe4]
  - unreachable: An invariant of the engine's own tensors and objects. No file or option decides it.
    guards:
      [external-corpus-already-exists-47ef, dflash-aux-graph-buckets-must-be-55b7, assert-contiguous-contiguous-shape-1-50e4,
       shard-order-group-rank-order-02ac, assert-push-plane-none-d328, packed-draft-state-requires-target-88a5,
       packed-mtp-requires-separate-state-2f79, dflash-missing-target-hidden-context-de34, dflash-target-hidden-must-be-2d-got-dfc3,
       dflash-cache-loc-must-be-1d-got-0060, dflash-positions-must-be-1d-got-3efc, dflash-cache-loc-length-mismatch-6c50,
       dflash-positions-length-mismatch-fd2a, dflash-cache-loc-2d-must-be-2d-got-ddaf, dflash-cache-loc-2d-size-mismatch-dbe4,
       dflash-cache-loc-2d-requires-commit-5f50, dflash-full-and-window-cache-8d53, dflash-cache-loc-2d-batch-size-415f,
       dflash-fused-kv-helper-not-f166, assert-shape-max-bs-gamma-58f9, assert-dtype-int64-4cfd, assert-gamma-gamma-ea4b,
       folds-static-verify-commit-but-its-ef3c, assert-require-attn-tp-gather-fabd, assert-all-greedy-temperatures-db8f,
       local-keys-must-be-torch-tensor-or-6e7f, local-keys-have-shape-expected-0774, local-keys-on-expected-logits-device-e5b6,
       rejection-sampling-requires-target-4cd4, runtime-shard-keys-greedy-only-435c, assert-stride-1-1-7c6d, assert-width-mc-width-5beb,
       splits-must-be-positive-got-7c2f, keys-must-have-dtype-torch-int64-got-1385, keys-must-be-contiguous-133f,
       one-split-keys-shape-incompatible-807e, keys-shape-incompatible-with-splits-ff3a, unknown-speculative-phase-89ba,
       positions-required-for-deterministic-98d2, sampling-seeds-and-positions-must-383e, sampling-seeds-must-have-one-value-a77e,
       draft-step-must-be-non-negative-got-d6fc, draft-step-and-vocabulary-size-ff0d, assert-simulate-acc-len-0-0-b89d,
       frozenkvmtpdraftworker-should-only-427d, frozenkvmtpworker-should-only-be-63a1, frozenkvmtpworker-should-only-be-549f,
       dspark-requires-target-model-to-a52b, draft-model-has-no-single-input-efb3,
       draft-model-has-no-single-6aed, draft-model-loaded-input-embedding-8a1b, commit-kv-buffers-made-at-warmup-cb07,
       assert-shape-int-max-bs-gamma-dtype-9f06, assert-shape-max-bs-gamma-dtype-414b, dsv4-compute-confidence-needs-c50f,
       assert-draft-hidden-none-8211, assert-confidence-head-none-a9ed, draft-extend-attn-backend-eaa3]
  - harmless: Reports a default or a mode. Nothing that was asked for is changed.
    guards:
      [beta-spec-enabled-for-eagle-6d2d, checkpoint-declares-no-dfly-block-d81c, compressed-deprecated-use-dsv4-a037,
       deepseek-mtp-does-not-require-6f9a, deprecated-use-instead-08c1, dspark-gamma-not-set-defaulting-to-deec,
       max-running-requests-reset-to-48-for-3e70, max-running-requests-reset-to-48-for-afbe, non-overlap-synchronous-spec-v2-used-22e0,
       overlap-scheduler-disabled-because-475e, overlap-scheduler-disabled-because-b9c1, overlap-scheduler-disabled-because-ee08,
       overlap-scheduler-disabled-when-337c, overlap-scheduler-disabled-when-3502, overlap-scheduler-disabled-when-spec-b84e,
       overlap-spec-v2-enabled-by-default-1415, sglang-cutlass-moe-deprecated-use-aeda, sglang-enable-spec-v2-has-been-5083,
       spec-v1-used-for-eagle-eagle3-3e98, spec-v2-enabled-by-default-for-eagle-a448, spec-v2-enabled-for-eagle-9c65,
       spec-v2-enabled-for-eagle-eagle3-6e46, spec-v2-enabled-for-multi-layer-4220, speculative-num-draft-tokens-not-set-5b8c,
       speculative-num-draft-tokens-set-to-ec9f, sm100-native-nvfp4-speculative-799d, overriding-draft-attention-backend-cd93,
       kimi-k3-dspark-decode-attention-a580, speculative-tp-sync-limited-to-4189]
  - harmless: The engine falls back on a slower path, and the output is the same.
    guards:
      [dflash2-fused-selection-disabled-3b00, dflash2-fused-selection-disabled-e3e9, dflash2-fused-selection-disabled-47d7,
       disable-dflash-draft-cuda-graph-c2e1, dflash-fused-kv-initialization-5419, dflash-target-hidden-has-trailing-f7bd,
       dflash-fused-prefix-direct-kv-append-cdc6, dflash-fused-kv-append-by-loc-failed-463f, disable-dspark-draft-cuda-graph-78cf,
       index-share-for-mtp-iteration-db41, eagle-post-verify-graphs-disabled-3a27, sglang-enable-mtp-boundary-kv-fix-f3aa,
       index-share-for-mtp-iteration-not-6006, sharded-verify-multimem-disabled-7db8, sharded-verify-multimem-setup-failed-81b1,
       sharded-verify-has-no-multicast-9c18, sharded-verify-ll-disabled-because-664c, sharded-verify-ll-setup-failed-50fa,
       sharded-verify-ll-exchange-has-no-091c, sharded-verify-ll-exchange-waiting-0610, sharded-verify-ll-exchange-timed-out-6d66,
       modelrunner-disabling-weights-cpu-bcd2, please-install-mooncake-for-using-0cb9, disable-piecewise-cuda-graph-because-26a2,
       disable-piecewise-cuda-graph-because-f749, disable-piecewise-cuda-graph-because-a103, disable-prefill-cuda-graph-because-f838,
       disable-prefill-cuda-graph-because-a5f3, disable-prefill-cuda-graph-because-e801, disable-dflash-draft-cuda-graph-2a42,
       dspark-folded-sampling-disabled-its-bcf6, sglang-dspark-defer-context-kv-f3b5, disabling-overlap-schedule-since-dec1,
       disable-hybrid-swa-memory-for-gpt-7a86]
  - unreachable: The setting has no flag.
    guards: [disabling-mamba-decode-tracking-does-b5d9]
  - unreachable: It only passes on an error from capturing a CUDA graph, and tests nothing itself.
    guards: [capture-cuda-graph-failed-e425, capture-single-cg-draft-extend-1d31, capture-cuda-graph-failed-possible-c4cf]

  # Of earlier releases.
  - {rule: sglang-ragged-verify-draft, guards: [dspark-ragged-verify-mode-schedules-6283]}
  - {rule: sglang-ragged-verify-conflict, guards: [dspark-dense-draft-compact-verify-d8ff, dspark-ragged-verify-mode-requires-1f87]}
  - {rule: sglang-target-excludes-option, guards: [m3-1-nvfp4-requires-blackwell-26e9]}
  - {rule: sglang-prefill-context-parallel-method, guards: [cp-tp-group-sharing-only-supports-4375]}
  - {rule: sglang-pipeline-parallel, guards: [pp-not-compatible-with-mtp-models-eb52]}
  - {rule: sglang-target-no-dflash, guards: [model-does-not-implement-set-dflash-e968]}
  - {rule: target-depth-differs, guards: [dflash-draft-config-num-target-d439]}
  - {rule: target-config-invalid, guards: [dflash-requires-target-num-hidden-def7]}
  - {rule: option-bad-value, guards: [unknown-speculative-algorithm-7a28]}
  - unreachable: The worker catches it and writes the draft's KV cache layer by layer instead.
    guards:
      [head-dim-mismatch-across-layers-for-ee89, invalid-fused-kv-rotary-head-dim-689c, num-kv-heads-mismatch-across-layers-45f3,
       only-neox-style-rope-supported-64d5, rope-config-mismatch-across-layers-26ab, rope-cos-sin-cache-too-short-for-d9c2]
  - unreachable: An invariant of the draft worker, which the target's worker has established.
    guards: [draft-worker-requires-memory-pool-936b, assert-draft-worker-1aa2]
  - harmless: The engine falls back on another backend or on an estimate, and the output is the same.
    guards: [flashmla-prefill-backend-not-yet-1242, could-not-resolve-dflash-draft-kv-a90a]
