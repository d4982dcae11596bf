# Which rule stands for each of the engine's guards (generated/guards.yaml), or why none is needed.
backend: vllm
guard_links:
  - rule: vllm-drafting-takes-whole-budget
    guards: [vllmconfig-does-not-have-enough-fa32, vllmconfig-does-not-have-enough-3352, max-num-scheduled-tokens-set-to-abd0]
  - rule: vllm-scheduled-tokens-not-positive
    guards: [max-num-scheduled-tokens-set-to-5a5a]
  - rule: vllm-lora-budget
    guards: [consider-increasing-max-num-batched-a6b7]
  - rule: vllm-fewer-requests-run
    guards: [draft-pass-fits-at-most-requests-3d91]
  - rule: vllm-context-cut-to-draft
    guards: [draft-model-s-max-model-len-smaller-78e1]
  - rule: vllm-draft-length-schedule
    guards: [num-speculative-tokens-per-batch-c9ce, num-speculative-tokens-per-batch-406b, num-speculative-tokens-per-batch-debe,
      each-num-speculative-tokens-per-6d30, batch-size-range-must-be-positive-6b25, batch-size-range-start-must-be-end-9bab,
      num-speculative-tokens-per-batch-f6b7, batch-size-ranges-must-be-non-2fa2, first-batch-size-range-must-start-at-6ee9]
  - rule: vllm-draft-length-schedule-dropped
    guards: [dynamic-speculative-decoding-not-98bc, prefill-context-kv-only-schedules-no-0b7b, prefill-context-kv-only-or-prefill-a279]
  - rule: vllm-adaptive-verification-dropped
    guards: [prefill-context-kv-only-schedules-no-0b7b, prefill-context-kv-only-or-prefill-a279]
  - rule: vllm-unchunked-prompt-not-scheduled
    guards: [chunked-prefill-disabled-but-one-5f12]
  - rule: vllm-draft-temperature-greedy
    guards: [positive-draft-temperature-scale-15f8]
  - rule: vllm-direct-reload
    guards: [sharded-rdt-weight-transfer-backend-98cb, direct-reload-does-not-support-use-efa3]
  - rule: vllm-capture-sizes-disagree
    guards: [maximum-cudagraph-size-should-be-6aaa, customized-max-cudagraph-capture-20a9]
  - rule: vllm-capture-sizes-mixed
    guards: [deprecated-cudagraph-capture-sizes-d785]
  - rule: vllm-capture-sizes-cut
    guards: [truncating-max-cudagraph-capture-bed6, cudagraph-capture-sizes-specified-in-3d8d]
  - rule: vllm-draft-redundant-experts
    guards: [eplb-config-draft-num-redundant-aa29, eplb-config-draft-num-redundant-b5e8, eplb-config-draft-num-redundant-4bcf]
  - rule: vllm-dspark-eplb
    guards: [eplb-for-dspark-draft-not-supported-5ed6, eplb-for-dspark-draft-requires-its-2b65]
  - rule: vllm-draft-decode-context-parallel
    guards: [draft-dcp-must-be-1-or-14a3, draft-layers-use-sliding-window-9c48]
  - rule: vllm-aux-states-over-pipeline
    guards: [does-not-support-with-pipeline-64a9]
  - rule: vllm-embedding-not-on-last-stage
    guards: [needs-target-input-embedding-but-it-b477]
  - rule: vllm-pipeline-parallel
    guards: [eagle3-with-pipeline-parallel-not-9786, with-pipeline-parallel-not-supported-2c46, dspark-does-not-support-pipeline-ddcc]
  - rule: vllm-dual-batch-overlap
    guards: [gpu-model-runner-does-not-support-4b54, engram-does-not-support-dbo-or-e623, deepseek-v4-1-engram-does-not-8c48,
      qwen4exp-engram-pool-does-not-f5ea]
  - rule: vllm-external-launcher-pipeline
    guards: [gpu-model-runner-does-not-support-4b54]
  - rule: vllm-synthetic-acceptance
    guards: [rejection-sample-method-synthetic-98e1, synthetic-acceptance-rates-must-have-25fe, synthetic-acceptance-rates-entries-bb4a,
      synthetic-acceptance-rates-must-be-e82b, synthetic-acceptance-length-must-be-a5ce]
  - rule: vllm-synthetic-acceptance-unused
    guards: [synthetic-acceptance-rates-synthetic-28e0]
  - rule: vllm-fly-window
    guards: [fly-requires-num-speculative-tokens-fcd1, fly-requires-fly-window-size-to-be-7aeb, fly-cost-on-synthetic-requires-num-b67a,
      fly-cost-on-synthetic-requires-fly-a938]
  - rule: vllm-fly-is-lossy
    guards: [fly-verification-lossy-speculative-f00e]
  - rule: vllm-masked-tokens-rejection
    guards: [masked-token-ids-not-supported-with-a89c]
  - rule: vllm-adaptive-verification
    guards: [adaptive-verification-estimates-per-bcdd, adaptive-verification-not-compatible-ddb3, adaptive-verification-not-compatible-e0f4,
      adaptive-verification-requires-full-16ad, adaptive-verification-needs-decode-9979, enable-return-routed-experts-7af5,
      sampling-distribution-replay-with-9879, adaptive-verification-without-874c, adaptive-verification-not-compatible-b3f5,
      adaptive-verification-only-supported-739a]
  - rule: vllm-adaptive-verification-backend
    guards: [adaptive-verification-trims-dbf4, adaptive-verification-replays-decode-f755]
  - rule: vllm-local-argmax
    guards: [use-local-argmax-reduction-enabled-f0ee, use-local-argmax-reduction-not-f29b]
  - rule: vllm-watermark-method
    guards: [speculative-decoding-with-3360, watermarking-algorithm-does-not-2078, watermarking-supports-only-dflash-4de9,
      parallel-speculative-drafting-not-61ca, watermarking-supports-only-6128, watermarking-supports-only-dflash-a2f7,
      watermarking-does-not-support-ea02]
  - rule: vllm-watermark-greedy-draft
    guards: [speculative-decoding-with-b737]
  - rule: vllm-watermark-weakened
    guards: [target-only-watermarking-leaves-6a34, speculative-decoding-selects-ce24]
  - rule: vllm-sampling-mask-speculation
    guards: [sampling-distribution-replay-does-0531]
  - rule: vllm-async-scheduling-method
    guards: [async-scheduling-only-supported-with-250d, async-scheduling-for-eagle-mtp-kind-e741, async-scheduling-not-compatible-with-7a83,
      async-scheduling-only-supported-with-18bf, async-scheduling-only-supported-with-95ee, async-scheduling-only-supported-with-3d01,
      async-scheduling-only-supported-with-5d25, async-scheduling-not-supported-by-v1-0248, speculative-decoding-not-supported-61a5]
  - rule: vllm-v2-runner-forced
    guards: [vllm-use-v2-model-runner-does-not-9b79, model-runner-v2-does-not-yet-support-786d]
  - rule: vllm-v1-runner-forced
    guards: [model-runner-v1-does-not-support-d6ff]
  - rule: vllm-unpadded-drafter-batch
    guards: [speculative-decoding-with-draft-2786, speculative-decoding-with-draft-55a9]
  - rule: vllm-fast-prefill-hidden-states
    guards: [fast-prefill-optimization-for-kv-c592]
  - rule: vllm-speculation-metrics-without-speculation
    guards: [per-request-spec-decode-metrics-0f27]
  - rule: vllm-parallel-drafting-method
    guards: [parallel-drafting-not-supported-by-9caa, parallel-drafting-only-supported-by-23c1]
  - rule: vllm-key-of-another-method
    guards: [not-supported-with-speculative-5a12, prefill-context-kv-only-not-695e, dspark-draft-topk-only-supported-by-1360,
      draft-lm-head-quantization-only-d172, index-share-for-mtp-iteration-only-b81b, dspark-draft-topk-only-supported-by-63ce,
      dspark-draft-topk-only-supported-by-4081, xpress-topc-only-supported-by-xpress-ee6d, draft-lm-head-quantization-not-001d,
      draft-lm-head-quantization-only-5f7d]
  - rule: vllm-draft-candidates-beyond-vocabulary
    guards: [dspark-draft-topk-must-be-between-1-b00a, xpress-topc-must-be-between-0-and-5374]
  - rule: vllm-quantized-lm-head-not-shared
    guards: [draft-lm-head-quantization-needs-lm-db5c, draft-lm-head-quantization-needs-67f8, direct-reload-does-not-support-use-efa3,
      direct-reload-does-not-support-draft-91ed]
  - rule: vllm-context-only-draft-without-producer
    guards: [prefill-context-kv-only-for-p-d-4802, prefill-context-kv-only-or-prefill-bfb5]
  - rule: vllm-unverified-draft-without-producer
    guards: [prefill-context-kv-only-or-prefill-bfb5]
  - rule: vllm-subfolder-and-model
    guards: [speculative-config-subfolder-7d28]
  - rule: vllm-key-given-twice
    guards: [and-speculative-config-mutually-6e14]
  - rule: vllm-prompt-lookup-range
    guards: [prompt-lookup-min-must-be-prompt-53f9]
  - rule: vllm-suffix-limits
    guards: [suffix-decoding-max-tree-depth-must-ff7b, suffix-decoding-max-cached-requests-468d, suffix-decoding-corpus-tokens-must-bb14,
      suffix-decoding-max-spec-factor-must-f31b, suffix-decoding-min-token-prob-must-e12d]
  - rule: vllm-suffix-depth-one
    guards: [suffix-decoding-max-tree-depth-too-55ae]
  - rule: vllm-suffix-needs-arctic
    guards: [arctic-inference-required-for-suffix-bc96]
  - rule: vllm-cache-dtype-differs
    guards: [kv-cache-dtype-incompatible-with-23f6]
  - rule: vllm-replayssm
    guards: [flashinfer-replayssm-with-prefix-72c5, does-not-support-enable-mamba-cache-b189,
      does-not-support-microbatching-0fe0, requires-pipeline-parallel-size-1-c616, replayssm-speculative-decoding-7fbd,
      use-replayssm-does-not-support-baf0, flashinfer-replayssm-speculative-dc48, mamba2-replayssm-speculative-3037]
  - rule: vllm-target-refuses-method
    guards: [qwen4exp-speculative-decoding-f71d, deepseek-v4-1-has-no-classic-mtp-1365, aliceai-does-not-support-speculative-1b9c,
      aliceai-checkpoint-declares-mtp-57d0]
  - rule: vllm-mtp-config-refused
    guards: [inkling-checkpoint-does-not-contain-0b83, mtp-layer-types-must-have-one-entry-57aa]
  - rule: vllm-one-mtp-step
    guards: [parse-3-5-has-only-one-trained-mtp-6698, inkling-mtp-supports-exactly-one-f591]
  - rule: vllm-anchor-sampling-refused
    guards: [conflicting-sample-from-anchor-6fbd, sample-from-anchor-true-not-d9af, sample-from-anchor-true-not-81f0]
  - rule: vllm-omni-dspark-draft
    guards: [qwen3-omni-dspark-requires-9db7, qwen3-omni-dspark-requires-positive-4f55, qwen3-omni-dspark-draft-target-a3e1,
      qwen3-omni-dspark-requires-positive-19f2, qwen3-omni-dspark-draft-must-match-1e98, qwen3-omni-dspark-requires-non-empty-9e86,
      qwen3-omni-dspark-target-layer-ids-674a, qwen3-omni-dspark-target-layer-ids-50ab, qwen3-omni-dspark-requires-use-aux-26e1,
      qwen3-omni-dspark-requires-positive-fa7f, qwen3-omni-dspark-requires-markov-32b0, qwen3-omni-dspark-requires-sample-ea1e,
      qwen3-omni-dspark-input-vocab-size-1eff, qwen3-omni-dspark-draft-vocab-size-2d4a, qwen3-omni-dspark-draft-checkpoints-b215]
  - rule: vllm-omni-dspark-length
    guards: [qwen3-omni-dspark-requires-num-a8c3]
  - rule: vllm-cohere-dspark-model-type
    guards: [cohere-dspark-requires-model-type-33b3]
  - rule: vllm-cohere-dspark-target
    guards: [incompatible-cohere-dspark-target-c6f4]
  - rule: vllm-cohere-dspark-quantized
    guards: [cohere-dspark-requires-unquantized-e561]
  - rule: vllm-cohere-dspark-ranks
    guards: [cohere-dspark-requires-pp1-and-506a]
  - rule: vllm-cohere-dspark-length
    guards: [cohere-dspark-width-must-be-within-82a4]
  - rule: bfloat16-draft-in-float16
    guards: [draft-was-trained-in-bfloat16-which-5653]
  - rule: vllm-muse-draft-quantization
    guards: [speculative-config-quantization-only-1b54, muse-spark-dspark-drafter-does-not-4f46]
  - rule: target-width-differs
    guards: [qwen3-omni-dspark-draft-hidden-size-4dba]
  - rule: captured-layers-out-of-range
    guards: [qwen3-omni-dspark-target-layer-ids-8b8f]
  - rule: mask-token-out-of-range
    guards: [qwen3-omni-dspark-requires-valid-15f7]
  - rule: vllm-speculative-length-too-long
    guards: [speculative-max-model-len-cannot-be-b393, speculative-max-model-len-cannot-be-cdd9]
  - rule: vllm-draft-tensor-parallel
    guards: [speculative-draft-tensor-parallel-ecaa, draft-tensor-parallel-size-and-6bbb]
  - rule: vllm-speculative-tensor-parallel-key
    guards: [tensor-parallel-size-not-valid-8ea0]
  - rule: vllm-mtp-tokens-not-multiple
    guards: [num-speculative-tokens-must-be-04b1]
  - rule: vllm-draft-model-vocabulary
    guards: [target-and-draft-model-should-have-ca59]
  - rule: vllm-target-no-eagle3
    guards: [model-does-not-support-eagle3-2506, model-does-not-support-eagle3-4494, eagle3-only-supported-for-models-got-28e6,
      only-supported-for-models-got-target-b742]
  - rule: option-missing
    guards: [num-speculative-tokens-must-be-0ca2, speculative-model-was-provided-but-dfcb, num-speculative-tokens-was-provided-e298,
      speculative-model-was-provided-but-72a4, found-no-draft-checkpoint-in-9ea7]
  - rule: option-bad-value
    guards: [unknown-speculative-method-built-in-9133, expected-num-speculative-tokens-to-0a4d, unsupported-speculative-method-809b,
      unknown-speculative-decoding-method-c36e]
  - rule: wrong-method
    guards: [speculative-config-requested-method-f015]
  - rule: method-not-in-release
    guards: [speculative-decoding-with-draft-1af6, draft-model-speculative-decoding-not-9e5b]
  - rule: mask-token-missing
    guards: [model-config-must-specify-dflash-41c4, for-parallel-drafting-draft-model-415e, for-parallel-drafting-draft-model-de34,
      for-parallel-drafting-draft-model-a20c, model-config-must-specify-dflash-9393]
  - rule: method-not-modelled
    guards: [dfly-does-not-support-adaptive-c6fa, dfly-requires-dfly-block-size-in-2-420c, dfly-requires-num-speculative-tokens-3bb7,
      dfly-requires-standard-or-synthetic-d6b3, dfly-requires-target-model-config-26e5, no-dfly-configuration-registered-for-2cb0,
      extract-hidden-states-only-supports-b11c, extract-hidden-states-requires-num-5462, extracthiddenstatesmodel-should-have-40e6,
      eagle-aux-hidden-state-layer-ids-c6a9, assert-isinstance-dtype-dtype-e860, fly-not-compatible-with-method-94c8,
      using-custom-speculative-method-this-0e2c, must-be-number-got-5f97, must-lie-in-got-08a3, set-draft-temperature-scale-or-draft-e26a,
      draft-temperature-scale-table-must-06ec, unknown-speculator-options-supported-db12, double-forward-ar-seed-needs-num-21cd]
  - rule: vllm-engram-config
    guards: [engramconfig-requires-model-with-23ef, engramconfig-requires-model-with-9f05, engramconfig-requires-model-with-8112,
      disk-offload-requires-qwen4exp-model-273e, peer-group-size-requires-model-with-751a, qwen4exp-engram-pool-requires-peer-e823,
      qwen4exp-engram-pool-incompatible-f024, qwen4exp-engram-pool-does-not-28ab, qwen4exp-engram-pool-does-not-9c42,
      disk-offload-requires-qwen4exp-model-3cf4]
  - rule: vllm-head-dtype-unknown
    guards: [unknown-dtype-ce45]
  - rule: loader-not-profiled
    guards: [dspine-requires-independent-causal-588f, dspine-requires-matching-serial-last-c4dc, lilicorr-does-not-support-added-0984,
      lilicorr-requires-target-input-4332, lilicorr-target-embedding-width-must-6427]

  - unreachable: An internal invariant, which the checks before it have established.
    guards: [assert-length-none-7bd4, assert-draft-model-config-none-7253, assert-text-config-none-3c73, assert-max-requests-none-58fb,
      assert-attn-page-size-mamba-page-b229, assert-has-full-cudagraphs-e66f, assert-isinstance-speculator-config-f9a2,
      no-draft-attention-groups-found-1df7, assert-target-model-config-none-2249, assert-draft-parallel-config-none-e071,
      assert-base-method-none-5c45, assert-method-none-b7cd, expected-model-instance-for-eagle3-281c, assert-prompt-lookup-max-none-f4e3,
      assert-prompt-lookup-min-none-8f2e, prompt-lookup-min-must-be-configured-6280, prompt-lookup-max-must-be-configured-7792,
      assert-1-prompt-lookup-min-prompt-0779, assert-synthetic-acceptance-rates-3d7e, assert-isinstance-sampler-c38f,
      assert-fly-window-size-none-3f43, assert-speculative-config-none-8f14, assert-issubclass-declared-cls-2e84, assert-custom-cls-none-0db2,
      assert-spec-none-20f4, target-model-config-must-be-present-e12a, target-model-config-must-be-present-9b56, vllm-max-batch-size-must-be-0-91d7,
      vllm-num-speculative-tokens-must-be-07be, num-speculative-tokens-per-batch-fec0, not-supported-yet-1b25,
      assert-target-none-14b3]
  - unreachable: Only with a plug-in that registers a method or a rejection sampler of its own.
    guards: [speculator-class-of-must-be-subclass-6331, config-of-speculative-method-must-be-cb8e, config-of-speculative-method-must-54ab,
      target-config-must-specialize-method-16a2, built-in-speculative-method-6117, speculative-method-already-bdcb,
      custom-rejection-sampler-cannot-read-78af]
  - unreachable: Only on the CPU, or without Triton, which every GPU build has.
    guards: [cpu-model-runner-without-triton-does-3d63, ngram-gpu-speculative-decoding-715e, suffix-speculative-decoding-requires-aff4]
  - unreachable: Only for a pooling model as the draft, which is refused earlier, for its class.
    guards: [embedding-models-do-not-support-eb89]
  - unreachable: Only for a model with neither a KV cache nor a recurrent state, such as an encoder, which generates nothing.
    guards: [lowering-max-model-len-from-to-for-a9b4]
  - harmless: Only says that an older spelling is still taken.
    guards: [method-deprecated-and-replaced-with-5c3d, parallel-drafting-deprecated-and-has-ece1]
  - harmless: Reports a default.
    guards: [defaulted-num-speculative-tokens-to-d1dd]
  - harmless: Advice on speed or acceptance; no option is changed.
    guards: [max-num-scheduled-tokens-set-to-f3ea, enabling-num-speculative-tokens-1-67fe, draft-attention-does-not-support-4c8a,
      draft-model-does-not-support-feab, fly-cost-overlay-enabled-with-bb94, no-target-layer-of-type-for-draft-d030,
      eplb-disabled-for-dspark-draft-model-7001]
  - harmless: Raises an internal threshold of microbatching to its least usable value.
    guards: [raising-from-to-number-of-e8b0]
  - harmless: Only for a head dtype that the GPU lacks, where the model's is used.
    guards: [current-platform-does-not-support-06c9]
