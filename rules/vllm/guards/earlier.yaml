# Guards that only earlier releases have.
backend: vllm
rules:
  - id: vllm-extra-slots-multimodal-target
    title: "{draft.title} is refused for a multimodal target"
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.21.0"
    families: [draft-model, peagle]
    when:
      target.multimodal: true
      given.language_model_only: {differs_from: true}
      given.limit_mm_per_prompt: {is_set: false}
      option.model_runner: 1
    message: "The drafter adds slots to each request, which this release cannot do while {target.architecture} takes images or audio."
    help: Use vLLM 0.21 or later, which drafts from the text alone.
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.20.2 v1/spec_decode, _raise_if_multimodal"}]

  - id: vllm-extra-slots-mrope-draft
    title: "{draft.title} is refused for a draft with M-RoPE"
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.34.0"
    families: [draft-model, peagle, dflash]
    replaces: [vllm-mrope-draft-no-positions]
    when:
      any: [{config.rope_scaling.mrope_section: {is_set: true}}, {config.rope_parameters.mrope_section: {is_set: true}}]
      option.model_runner: 1
    message: The V1 model runner adds slots only to positions of one dimension, and the draft's config has mrope_section.
    help: Use a draft with plain RoPE.
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.33.0 v1/spec_decode, _raise_if_mrope"}]

  - id: vllm-mamba-align-speculation
    title: speculation is refused with prefix caching in Mamba cache mode `align`
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.17.0"
    traits: [speculative]
    when:
      given.enable_prefix_caching: true
      target.hybrid: true
      any: [{given.mamba_cache_mode: align}, {target.text_model_type: {matches: ^qwen3_next}}]
    message: That mode, the only one for Gated DeltaNet, keeps no slots for drafts before 0.17.
    help: Turn prefix caching off, or use a later release.
    fixes: [{options: {enable_prefix_caching: false, mamba_cache_mode: null}, costs: [no prefix caching]}]
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.16.0 model_executor/models/config.py MambaModelConfig"}]

  - id: vllm-mamba-cache-needs-chunked-prefill
    title: prefix caching on a hybrid model needs chunked prefill
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.35.0"
    when:
      given.enable_chunked_prefill: false
      target.hybrid: true
      given.enable_prefix_caching: {differs_from: false}
      any:
        - {since: "0.28.0", given.mamba_cache_mode: {differs_from: all}}
        - {given.enable_prefix_caching: true, any: [{given.mamba_cache_mode: align}, {target.text_model_type: {matches: ^qwen3}}]}
    message: Recurrent states are cached where a chunk ends on a block. From 0.28 prefix caching is on unless it is switched off.
    help: Leave chunked prefill on.
    fixes: [{options: {enable_chunked_prefill: null}, costs: [long prompts are prefilled in chunks]}]
    log: ['Chunked prefill is required for [Mm]amba']
    evidence: [{grade: ran, source: "vllm 0.28.0, run on a CPU; model_executor/models/config.py of 0.15.0 to 0.34.0"}]

  - id: vllm-mla-block-size-forced
    title: "--block-size {given.block_size} becomes {option.mla_block_size} for this MLA backend"
    severity: warning
    since: "0.15.0"
    until: "0.18.0"
    when: {given.block_size: {is_set: true}, target.mla: true, gpu.amd: false, option.mla_block_size: {is_set: true}}
    message: Its kernel takes no other size, so vLLM overrides the flag.
    found: "{option.mla_block_size}"
    needed: "{given.block_size}"
    help: Leave --block-size out.
    evidence: [{grade: read, source: "vllm 0.15.1 platforms/cuda.py check_and_update_config"}]

  - id: vllm-modelopt-on-rocm
    title: "vLLM {release} does not load {target.quant_method} checkpoints on ROCm"
    severity: error
    symptom: crash
    until: "0.21.0"
    when: {gpu.amd: true, any: [{target.quant_method: modelopt}, {until: "0.20.0", target.quant_method: modelopt_fp4}]}
    message: The platform's list of quantization methods has ModelOpt's NVFP4 from 0.20, and its FP8 from 0.21.
    help: Use a later release.
    log: ['modelopt\w* quantization is currently not supported in rocm']
    evidence: [{grade: ran, source: "vllm 0.20.2, run on a CPU; platforms/rocm.py supported_quantization of 0.9.0 to 0.21.0"}]

  - id: vllm-routed-experts-wider-draft
    title: --enable-return-routed-experts fails with a draft whose KV cache is wider
    severity: error
    symptom: crash
    since: "0.28.0"
    until: "0.29.0"
    traits: [separate_draft, has_attention]
    when:
      given.enable_return_routed_experts: true
      draft_kv_is_wider: true
      trained.num_key_value_heads: {above: {fact: option.tensor_parallel_size}}
      target.hybrid: false
      target.sliding_window: false
    message: Layers of two sizes share a KV cache group of mixed type, which this release does not take for full attention.
    help: Use a later release.
    log: ['Routed-experts capture requires a full-attention KV cache group']
    evidence: [{grade: ran, source: "vllm 0.28.0, run on a CPU; model_executor/layers/fused_moe/routed_experts_capturer.py"}]

  - id: vllm-dspark-shorter-than-block
    title: "DSpark needs its whole block of {config.dspark_block_size} tokens, not {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.26.0"
    until: "0.28.0"
    families: [dspark]
    when: {config.dspark_block_size: {is_set: true, above: {fact: option.draft_length}}}
    message: This release refuses a num_speculative_tokens below the checkpoint's dspark_block_size.
    help: Draft the whole block.
    fixes: [{options: {speculative_config.num_speculative_tokens: {fact: config.dspark_block_size}}, costs: [a longer draft]}]
    evidence: [{grade: read, source: "vllm 0.26.0 to 0.27.1 config/speculative.py SpeculativeConfig.__post_init__"}]

  - id: vllm-draft-path-taken-for-class
    title: the draft's folder is taken for a Python class, because of the dot in its name
    severity: error
    symptom: crash
    since: "0.22.0"
    until: "0.26.0"
    traits: [has_draft]
    when: {given.speculative_config.model: {matches: '^[^/]*\.[^/]*$'}}
    message: "With a dot and no slash, {given.speculative_config.model} is imported as a custom proposer, whatever the method."
    help: "Write it as ./{given.speculative_config.model}."
    evidence: [{grade: ran, source: "vllm 0.24.0, run on a CPU; config/speculative.py __post_init__ of 0.22.0 to 0.25.1"}]

  - id: vllm-mixed-vocabularies
    title: use_heterogeneous_vocab is only for a greedy draft model
    severity: error
    symptom: crash
    since: "0.25.0"
    until: "0.34.0"
    traits: [speculative]
    when:
      given.speculative_config.use_heterogeneous_vocab: true
      any:
        - {draft.family: {differs_from: draft-model}}
        - {given.speculative_config.draft_sample_method: {none_of: [null, greedy]}}
        - {since: "0.33.0", given.speculative_config.use_local_argmax_reduction: true}
    message: It is refused with other methods, with probabilistic drafting and, from 0.33, with use_local_argmax_reduction.
    help: Remove the key.
    fixes: [{options: {speculative_config.use_heterogeneous_vocab: null}}]
    evidence: [{grade: read, source: "vllm 0.25.0 to 0.33.0 config/speculative.py _verify_args"}]

serving:
  options:
    mla_block_size:
      forced:
        - {value: 64, when: {target.sparse_attention: true, given.block_size: {differs_from: 64}}}
        - {value: 128, when: {option.attention_asked: CUTLASS_MLA, given.block_size: {not_multiple_of: 128}}}
        - value: 64
          when:
            given.block_size: {not_multiple_of: 64}
            any: [{option.attention_asked: [null, FLASHMLA], gpu.sm: 90}, {option.attention_asked: FLASHINFER_MLA, given.block_size: {differs_from: 32}}]

guard_links:
  - rule: vllm-extra-slots-multimodal-target
    guards: [speculative-decoding-with-draft-ff28, speculative-decoding-with-draft-9b59]
  - {rule: vllm-extra-slots-mrope-draft, guards: [speculative-decoding-with-draft-e4b7, speculative-decoding-with-draft-c8c5]}
  - {rule: vllm-mamba-align-speculation, guards: [mamba-cache-mode-align-not-4d70]}
  - {rule: vllm-dspark-shorter-than-block, guards: [dspark-requires-num-speculative-c87e]}
  - {rule: vllm-draft-path-taken-for-class, guards: [cannot-import-module-for-custom-8435]}
  - rule: vllm-mixed-vocabularies
    guards: [use-heterogeneous-vocab-only-c663, use-heterogeneous-vocab-only-works-514b, use-heterogeneous-vocab-not-6641]

  # Earlier wordings of what the newest release has too.
  - {rule: vllm-context-cut-to-draft, guards: [draft-model-s-max-model-len-smaller-f0ad]}
  - {rule: vllm-fewer-requests-run, guards: [draft-pass-needs-query-tokens-per-d8df]}
  - rule: vllm-draft-length-schedule-dropped
    guards: [dynamic-speculative-decoding-not-bebb, dynamic-speculative-decoding-not-076e]
  - {rule: vllm-replayssm, guards: [flashinfer-replayssm-speculative-2f95, flashinfer-replayssm-speculative-07a0]}
  - {rule: vllm-adaptive-verification, guards: [adaptive-verification-needs-dspark-a6a5]}
  - {rule: vllm-adaptive-verification-backend, guards: [adaptive-verification-captures-5862, adaptive-verification-captures-9929]}
  - {rule: vllm-batch-sharded-sampling, guards: [batch-sharded-sampling-was-1c49]}
  - {rule: vllm-target-no-eagle3, guards: [eagle3-only-supported-for-llama-60e2]}
  - {rule: method-not-in-release, guards: [speculative-decoding-with-draft-573d]}
  - rule: option-missing
    guards: [num-speculative-tokens-was-provided-7b44, minimax-m3-dspark-found-no-draft-7b60]
  - {rule: option-bad-value, guards: [prompt-lookup-max-must-be-0-cf26, prompt-lookup-min-must-be-0-5163]}
  - rule: method-not-modelled
    guards: [assert-isinstance-drafter-6551, assert-len-attn-layer-names-1-0b94, assert-num-speculative-tokens-1-dbd4,
      disable-padded-drafter-batch-not-a762, no-attention-layers-found-for-f391, cache-only-layer-not-in-any-kv-cache-cffc,
      assert-backend-none-e7ac, cannot-import-module-for-custom-8435, custom-proposer-class-has-propose-9b51,
      custom-proposer-class-must-have-17a5, failed-to-instantiate-custom-f1f9, invalid-custom-proposer-module-path-70ff,
      method-custom-class-requires-model-4fab, module-has-no-attribute-speculative-6f50, using-custom-class-based-proposer-0ad7,
      cannot-be-run-with-tp-1-setting-b079]

  - unreachable: An internal invariant, which the checks before it have established.
    guards: [assert-max-cudagraph-capture-size-270c, either-prompt-lookup-max-or-prompt-58c9, assert-spec-config-none-0a39,
      assert-hasattr-target-model-config-8e3a, speculative-config-must-be-set-e007, assert-method-dflash-879d,
      assert-isinstance-drafter-50f3, assert-isinstance-drafter-2de1, assert-isinstance-drafter-27ad, assert-isinstance-drafter-3c4d,
      assert-isinstance-drafter-cfdd, assert-isinstance-drafter-534b, assert-isinstance-drafter-a297, assert-isinstance-drafter-6b1a,
      assert-schedule-none-ae08, assert-spec-token-tree-none-1860, assert-parallel-drafting-hidden-f75b, speculative-config-not-set-52cb,
      assert-compilation-config-none-cab1, num-lookahead-slots-must-be-greater-3c5e]
  - unreachable: Only for a Medusa draft with experts, which no class builds.
    guards: [eplb-for-medusa-not-supported-6b45]
  - harmless: Only says that an older spelling is still taken.
    guards: [parallel-drafting-deprecated-and-has-9ab7]
  - harmless: Reports a default, where the option was not given.
    guards: [model-runner-v2-does-not-yet-support-9299, defaulting-to-v1-model-runner-on-4e2b, skipping-rocm-v1-model-runner-13e9,
      async-scheduling-disabled-because-v1-a119, async-scheduling-disabled-because-v1-981d, async-scheduling-not-compatible-with-cd7c,
      async-scheduling-not-supported-with-efca, async-scheduling-will-be-disabled-f79a, async-scheduling-will-be-disabled-0e71,
      async-scheduling-disabled-for-rocm-a39d, async-scheduling-not-compatible-with-9b15, async-scheduling-not-yet-supported-f6a4,
      mamba-cache-mode-set-to-align-for-by-7233, chunked-prefill-enabled-by-default-1220]
  - harmless: Advice on speed or acceptance; no option is changed.
    guards: [max-num-scheduled-tokens-set-to-5dc0, enabling-num-speculative-tokens-1-1abc, longcat-mtp-models-only-have-one-b189,
      all-deepseek-mtp-models-only-have-dfa7, all-ernie-mtp-models-only-have-one-009b, all-qwen3next-mtp-models-only-have-03d9,
      speculative-decoding-with-draft-2ed9, draft-model-does-not-support-30c7, eagle-proposer-only-supports-b019,
      eplb-disabled-for-dspark-draft-model-e0c7]
