# Attention backends, page sizes and KV dtypes that a release refuses or replaces.
backend: sglang
rules:
  - id: sglang-backend-cannot-speculate
    title: "the attention backend {option.attention_backend} cannot verify drafts"
    severity: error
    symptom: crash
    since: "0.5.3"
    traits: [speculative]
    when: {any: [{given.attention_backend: flex_attention}, {since: "0.5.17", given.attention_backend: hpc_ops}]}
    message: It has no kernel for several new tokens of one request.
    help: Remove --attention-backend.
    fixes: [{options: {attention_backend: null, prefill_attention_backend: null, decode_attention_backend: null}}]
    log: [hpc_ops backend does not support speculative]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/attention_hook.py handle_attention_backend_compatibility; srt/layers/attention/attention_registry.py create_hpc_ops_backend}]

  - id: sglang-draft-backend-unsupported
    title: "an autoregressive draft cannot run on {option.speculative_draft_attention_backend}"
    severity: error
    symptom: crash
    traits: [autoregressive]
    unless: [sglang-backend-cannot-speculate, sglang-torch-native-cannot-verify]
    when:
      any:
        - {given.speculative_draft_attention_backend: [torch_native, flex_attention, hpc_ops, wave, dual_chunk_flash_attn]}
        - given.speculative_draft_attention_backend: null
          any:
            - {given.attention_backend: [torch_native, flex_attention, hpc_ops, wave, dual_chunk_flash_attn]}
            - {given.decode_attention_backend: [torch_native, flex_attention, hpc_ops, wave, dual_chunk_flash_attn]}
    message: That backend has no form for the draft's successive steps.
    help: Leave the attention backends to SGLang.
    fixes: [{options: {speculative_draft_attention_backend: null, attention_backend: null, decode_attention_backend: null}}]
    log: ['EAGLE is not supported in (decode )?attention backend']
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/draft_utils.py DraftBackendFactory._create_backend}]

  - id: sglang-draft-backend-needs-mla
    title: "{given.speculative_draft_attention_backend} is for MLA, and the draft has ordinary attention"
    severity: error
    symptom: crash
    since: "0.5.1"
    traits: [autoregressive]
    unless: [sglang-draft-on-mla-backend]
    when: {given.speculative_draft_attention_backend: [trtllm_mla, cutedsl_mla, tokenspeed_mla, flashmla], draft.mla: false}
    message: The backend reads a latent KV cache, which this draft does not have.
    help: Remove --speculative-draft-attention-backend.
    fixes: [{options: {speculative_draft_attention_backend: null}}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/speculative/draft_utils.py DraftBackendFactory._create_trtllm_mla_decode_backend, DraftBackendFactory._create_cutedsl_mla_decode_backend'}]

  - id: sglang-block-draft-backend-overridden
    title: "the {draft.title} draft does not run on {given.speculative_draft_attention_backend}"
    severity: warning
    since: "0.5.11"
    traits: [drafts_blocks]
    when:
      any:
        - {given.speculative_draft_attention_backend: {none_of: [null, flashinfer, fa3, fa4, triton, trtllm_mha]}, draft.mla: false}
        - given.speculative_draft_attention_backend: trtllm_mha
          draft.family: dflash
          config.is_causal: {differs_from: true}
          not: {since: "0.5.17", config.layer_types.0: sliding_attention, not: {config.layer_types: {contains_any: full_attention}}}
        - {since: "1.0.1", given.speculative_draft_attention_backend: trtllm_mha, draft.mla: true}
    message: "A block attends in both directions, which {given.speculative_draft_attention_backend} cannot do for this draft. SGLang uses flashinfer instead, or fa4 on SM 100 and triton on AMD."
    help: Remove --speculative-draft-attention-backend.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _resolve_dflash_draft_attention_backend, _keep_mla_draft_off_trtllm_mha; srt/speculative/draft_worker_common.py resolve_draft_worker_attention_backend'}]

  - id: sglang-backend-needs-other-gpu
    title: "{option.backend_without_kernels} has no kernels for {gpu.arch}"
    severity: error
    symptom: crash
    when: {option.backend_without_kernels: {is_set: true}}
    message: fa3 runs on SM 90, and without MLA on SM 80 to 89. trtllm_mla and cutedsl_mla need Blackwell. trtllm_mha needs SM 100, or in later releases SM 90 or 120. None of them, nor flashinfer or flashmla, runs on AMD.
    help: Leave the attention backends to SGLang.
    fixes: [{options: {attention_backend: null, prefill_attention_backend: null, decode_attention_backend: null, speculative_draft_attention_backend: null}}]
    log: [FlashAttention v3 Backend requires SM, 'TRTLLM M[LH]A backend (for \w+ )?(is only supported on|requires)']
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/layers/attention/attention_registry.py; srt/arg_groups/attention_hook.py handle_attention_backend_compatibility}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-backend-other-attention
    title: "this attention backend does not fit {target.architecture}"
    severity: error
    symptom: crash
    since: "0.5.1"
    when:
      option.no_backend_given: false
      any:
        - {option.uses_mla_kernels: true, target.mla: false}
        - {target.mla: true, any: [{option.uses_trtllm_mha: true}, {given.attention_backend: hpc_ops}]}
        - target.model_type: gpt_oss
          any:
            - {option.prefill_attention_backend: {none_of: [triton, trtllm_mha, fa3, fa4, aiter]}}
            - {option.decode_attention_backend: {none_of: [triton, trtllm_mha, fa3, fa4, aiter]}}
        - since: "0.5.16"
          target.model_type: [qwen3_next, qwen3_5, qwen3_5_moe]
          gpu.arch: [sm100, sm103, sm120, sm121]
          any:
            - {option.decode_attention_backend: {none_of: [triton, trtllm_mha, flashinfer, fa4]}}
            - {given.attention_backend: fa4, option.sm100: false}
    message: The MLA backends need a target with MLA, and trtllm_mha one without. gpt-oss needs a backend with attention sinks, and Qwen's hybrid models take only a few on Blackwell.
    help: Leave the attention backends to SGLang.
    fixes: [{options: {attention_backend: null, prefill_attention_backend: null, decode_attention_backend: null}}]
    log: ['backend can only be used with (non-)?MLA models', GptOssForCausalLM requires one of, backends are supported on Blackwell GPUs for hybrid]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/layers/attention/attention_registry.py; srt/arg_groups/model_hook.py handle_model_specific_adjustments}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-backend-not-deterministic
    title: "deterministic inference does not run on {option.decode_attention_backend}"
    severity: error
    symptom: crash
    since: "1.0.1"
    when:
      given.enable_deterministic_inference: true
      any:
        - {given.attention_backend: {none_of: [null, fa3, fa4, flashinfer, triton]}}
        - {given.prefill_attention_backend: {none_of: [null, fa3, fa4, flashinfer, triton]}, not: {gpu.arch: gfx950, trait.speculative: false}}
        - {given.decode_attention_backend: {none_of: [null, fa3, fa4, flashinfer, triton]}, not: {gpu.arch: gfx950, trait.speculative: false}}
    message: Only fa3, fa4, flashinfer and triton give the same result for every batch.
    help: Leave the attention backends to SGLang.
    fixes: [{options: {attention_backend: null, prefill_attention_backend: null, decode_attention_backend: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/overrides.py _deterministic_attention_backend}]

  - id: sglang-backend-overridden
    title: "--attention-backend {given.attention_backend} becomes {option.attention_backend}"
    severity: warning
    when: {given.attention_backend: {is_set: true, differs_from: {fact: option.attention_backend}}}
    message: "SGLang uses {option.attention_backend} instead of {given.attention_backend}, because of the KV dtype, the target, or the backends given for prefill and decode."
    help: Remove --attention-backend.
    evidence:
      - {grade: read, source: 'sglang 1.0.1 srt/arg_groups/overrides.py _attention_backend_default, _attention_backend_fa3_fp8_fallback'}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-page-size-overridden
    title: "--page-size {given.page_size} becomes {option.page_size}"
    severity: warning
    when: {given.page_size: {is_set: true, differs_from: {fact: option.page_size}}}
    message: "This target on {option.decode_attention_backend} gets pages of {option.page_size} tokens instead of {given.page_size}."
    help: Remove --page-size.
    evidence:
      - {grade: read, source: 'sglang 1.0.1 srt/arg_groups/overrides.py _mla_backend_page_constraints, _fa4_page_constraint'}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-chunk-not-whole-pages
    title: "a prefill chunk of {given.chunked_prefill_size} is not whole pages of {option.page_size}"
    severity: error
    symptom: crash
    when:
      given.chunked_prefill_size: {above: 0}
      given.disaggregation_mode: {differs_from: decode}
      sglang.prefill_chunk: {not_multiple_of: {fact: option.page_size}}
    message: "--chunked-prefill-size, divided among the attention groups, must be a multiple of the page size {option.page_size}."
    help: Remove --chunked-prefill-size, or round it.
    fixes: [{options: {chunked_prefill_size: null}}]
    log: [chunked_prefill_size must be divisible by page_size]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_server_args}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-chunk-divided
    title: "--chunked-prefill-size {given.chunked_prefill_size} becomes {sglang.prefill_chunk} for each attention group"
    severity: note
    when: {given.chunked_prefill_size: {above: 0}, option.attention_dp: true}
    message: "With data-parallel attention SGLang divides the chunk, so one group prefills {sglang.prefill_chunk} tokens instead of {given.chunked_prefill_size}."
    help: Multiply the size by the number of groups if each is to have it whole.
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/parallel_hook.py handle_data_parallelism}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-kv-dtype-unsupported
    title: "a KV cache in {given.kv_cache_dtype} does not work on this GPU, backend or target"
    severity: error
    symptom: crash
    since: "0.5.1"
    when:
      given.kv_cache_dtype: {none_of: [null, auto]}
      any:
        - {since: "0.5.16", given.kv_cache_dtype: nvfp4, gpu.arch: {none_of: [sm100, sm103, sm120, sm121]}}
        - since: "0.5.21"
          given.kv_cache_dtype: nvfp4
          any:
            - {given.prefill_attention_backend: null, given.attention_backend: {none_of: [null, flashinfer, trtllm_mha]}}
            - {given.prefill_attention_backend: {none_of: [null, flashinfer, trtllm_mha]}}
            - {given.decode_attention_backend: {none_of: [null, trtllm_mha]}}
            - {given.attention_backend: trtllm_mha, option.sm100: false}
            - {given.enable_deterministic_inference: true}
            - {target.mla: true}
            - {option.sm100: true, any: [{given.enable_hierarchical_cache: true}, {option.disaggregated: true}]}
            - {given.enable_unified_memory: true}
        - {since: "0.5.5", target.sparse_attention: true, given.kv_cache_dtype: {none_of: [bf16, bfloat16, fp8_e4m3]}}
        - {given.kv_cache_dtype: [fp8_e5m2, bfloat16], option.decode_attention_backend: trtllm_mla}
        - {since: "0.5.19", given.kv_cache_dtype: fp8_e4m3, option.prefill_attention_backend: trtllm_mha, gpu.arch: [sm120, sm121]}
    message: NVFP4 needs Blackwell, ordinary attention and trtllm_mha, with no second cache. Sparse attention and trtllm_mla take bf16 or fp8_e4m3, and trtllm_mha on SM 120 prefills without FP8.
    help: Remove --kv-cache-dtype.
    fixes: [{options: {kv_cache_dtype: null}, costs: [the KV cache takes more memory]}]
    log: [kv-cache-dtype=nvfp4 requires, NVFP4 prefill supports an FP8, only supports bf16/bfloat16 or fp8_e4m3, MLA backend only supports kv-cache-dtype]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility; srt/arg_groups/overrides.py _mla_kv_cache_dtype_checks}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-nvfp4-cache-method
    title: "an NVFP4 KV cache on SM 100 does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [has_draft]
    when: {given.kv_cache_dtype: nvfp4, draft.family: [dflash, dspark, draft-model], option.sm100: true}
    message: Only EAGLE, MTP and n-gram chains are verified on its kernels.
    help: Remove --kv-cache-dtype.
    fixes: [{options: {kv_cache_dtype: null}, costs: [the KV cache takes more memory]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility}]

  - id: sglang-nvfp4-cache-ngram-tree
    title: an NVFP4 KV cache on SM 100 verifies no n-gram tree
    severity: error
    symptom: crash
    since: "0.5.21"
    families: [ngram]
    replaces: [sglang-ngram-tree-with-pages]
    when: {given.kv_cache_dtype: nvfp4, option.speculative_ngram_max_bfs_breadth: {above: 1}, option.sm100: true}
    message: "It runs on trtllm_mha, which verifies chains only; the breadth is {option.speculative_ngram_max_bfs_breadth}."
    help: Add --speculative-ngram-max-bfs-breadth 1.
    fixes: [{options: {speculative_ngram_max_bfs_breadth: 1}, costs: [one continuation is drafted instead of a tree]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility}]

  - id: sglang-nvfp4-cache-draft-backend
    title: "with an NVFP4 KV cache the draft needs trtllm_mha, not {given.speculative_draft_attention_backend}"
    severity: error
    symptom: crash
    since: "0.5.21"
    families: [eagle, eagle3, mtp]
    when: {given.kv_cache_dtype: nvfp4, given.speculative_draft_attention_backend: {none_of: [null, trtllm_mha]}, option.sm100: true}
    message: The draft's cache has the same layout, which only that backend reads.
    help: Remove --speculative-draft-attention-backend.
    fixes: [{options: {speculative_draft_attention_backend: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility}]

  - id: sglang-verify-mode-overridden
    title: --speculative-attention-mode prefill becomes decode
    severity: warning
    since: "0.5.21"
    traits: [speculative]
    when: {given.speculative_attention_mode: prefill, given.kv_cache_dtype: nvfp4, option.sm100: true, option.native_nvfp4: false}
    message: flashinfer cannot verify on an NVFP4 KV cache, so SGLang verifies on the decode backend instead of the prefill one.
    help: Remove --speculative-attention-mode.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility}]

  - id: sglang-block16-cache
    title: the fp4_e4m3_block16 KV cache does not fit this launch
    severity: error
    symptom: crash
    since: "1.0.1"
    when:
      given.kv_cache_dtype: fp4_e4m3_block16
      any:
        - {target.architecture: {none_of: [Qwen4ExpForConditionalGeneration, Qwen4MoeForConditionalGeneration, Qwen4ForConditionalGeneration]}}
        - {gpu.arch: {none_of: [sm100, sm103, sm120, sm121]}}
        - {option.disaggregated: true}
        - {given.enable_hierarchical_cache: true}
        - {given.enable_lmcache: true}
        - {given.enable_nvidia_megakernel: true}
        - {given.attn_cp_size: {above: 1}}
        - {given.dcp_size: {above: 1}}
        - {draft.family: dflash, any: [{given.speculative_draft_kv_cache_dtype: null}, {config.dflash_config.mtp_t1_residual: true}]}
        - {draft.family: {differs_from: dflash}, given.speculative_draft_kv_cache_dtype: {is_set: true}}
    message: It is for Qwen4-Exp on Blackwell, without context parallelism, disaggregation or a host cache. An MTP draft must share it, and a DFlash draft needs another dtype.
    help: Remove --kv-cache-dtype.
    fixes: [{options: {kv_cache_dtype: null}, costs: [the KV cache takes more memory]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_kv4_compatibility; srt/arg_groups/model_overrides/qwen4_exp.py _qwen4_exp_overrides}]
