# Features that SGLang refuses together with speculation, or with some methods.
backend: sglang
rules:
  - id: sglang-pipeline-speculation-conflict
    title: SGLANG_ENABLE_PP_SPEC does not work with this launch's other options
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [speculative]
    unless: [sglang-pipeline-parallel]
    when:
      given.env.SGLANG_ENABLE_PP_SPEC: true
      option.pp_size: {above: 1}
      any:
        - {option.disaggregated: true}
        - {option.adapts: true}
        - {option.attention_dp: true}
        - {since: "1.0.1", given.enable_return_routed_experts: true}
    message: Speculation across pipeline stages excludes disaggregation, --speculative-adaptive, data-parallel attention and returned routed experts.
    help: Use tensor parallelism instead.
    fixes: [{options: {pp_size: null}, costs: [the target must fit without pipeline parallelism]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_pipeline_parallel_compat}]

  - id: sglang-pipeline-load-format
    title: "a pipelined draft cannot read its embedding with --load-format {given.load_format}"
    severity: error
    symptom: crash
    since: "0.5.21"
    families: [eagle, mtp]
    unless: [sglang-pipeline-parallel]
    when: {given.load_format: [sharded_state, gguf, bitsandbytes, remote, remote_instance, npcache, layered], option.pp_size: {above: 1}}
    message: The last stage reopens the target's checkpoint for the embedding, which takes safetensors or PyTorch files.
    help: Load the target from safetensors.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/pp_draft_embedding.py prepare_checkpoint_files}]

  - id: sglang-target-no-pipeline
    title: "{target.architecture} has no pipeline parallelism in SGLang {release}"
    severity: error
    symptom: crash
    since: "0.4.7"
    unless: [sglang-pipeline-parallel]
    when: {option.pp_size: {above: 1}, 'table.architectures[target.architecture]': true, 'table.pipeline_targets[target.architecture]': null}
    message: Its class cannot take hidden states from an earlier stage.
    help: Use tensor parallelism instead.
    fixes: [{options: {pp_size: null}, costs: [the target must fit without pipeline parallelism]}]
    log: [Pipeline Parallel is not compatible with this model]
    evidence: [{grade: read, source: sglang 1.0.1 srt/model_executor/model_runner.py support_pp}]

  - id: sglang-attention-dp-needs-dp-lm-head
    title: "{draft.title} with data-parallel attention needs --enable-dp-lm-head"
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [drafts_blocks]
    unless: [sglang-attention-dp]
    when:
      option.attention_dp: true
      given.enable_dp_lm_head: {differs_from: true}
      any: [{since: "0.5.23", draft.family: dflash}, {draft.family: dspark}]
    message: The draft borrows the target's lm_head, which must then be whole within each attention group.
    help: Add --enable-dp-lm-head.
    fixes: [{options: {enable_dp_lm_head: true}}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash, _handle_dspark'}]

  - id: sglang-attention-dp-conflict
    title: "{draft.title} with data-parallel attention excludes this parallel layout"
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [drafts_blocks]
    when:
      option.attention_dp: true
      any:
        - {since: "0.5.23", draft.family: dflash, given.attn_cp_size: {above: 1}}
        - {draft.family: dspark, given.attn_cp_size: {above: 1}}
        - {draft.family: dspark, given.speculative_moe_a2a_backend: {is_set: true, differs_from: {fact: option.moe_a2a_backend}}}
        - draft.family: dspark
          draft.moe: true
          any: [{given.attn_dp_size: {below: {fact: option.tp_size}}}, {given.dp_size: {above: 1, below: {fact: option.tp_size}}}]
    message: It takes no context parallelism. DSpark also needs the target's all-to-all backend for its draft and, if the draft has experts, one GPU in each attention group.
    help: Remove --attn-cp-size and --speculative-moe-a2a-backend, and give an MoE draft as many attention groups as GPUs.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash, _handle_dspark; srt/speculative/dspark_components/dspark_worker_v2.py DSparkWorkerV2.__init__'}]

  - id: sglang-dspark-attention-dp-a2a
    title: "DSpark with data-parallel attention cannot use {given.moe_a2a_backend} here"
    severity: error
    symptom: crash
    since: "0.5.16"
    families: [dspark]
    when:
      given.moe_a2a_backend: {none_of: [null, none]}
      option.attention_dp: true
      any:
        - {until: "0.5.18"}
        - {since: "0.5.18", until: "0.5.21", given.moe_a2a_backend: {differs_from: megamoe}}
        - {since: "0.5.21", until: "1.0.1", given.moe_a2a_backend: {none_of: [megamoe, mori]}}
        - since: "1.0.1"
          not:
            any:
              - {given.moe_a2a_backend: [megamoe, mori], target.architecture: {differs_from: ErgoForCausalLM}}
              - {given.moe_a2a_backend: deepep_v2, target.architecture: ErgoForCausalLM}
              - {given.moe_a2a_backend: deepep, target.architecture: DeepseekV4ForCausalLM}
              - given.moe_a2a_backend: deepep
                target.architecture: {matches: ^BailingMoeV3}
                gpu.arch: sm90
                given.env.SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION: {differs_from: true}
    message: Each release allows only a few all-to-all backends with DSpark, and DeepEP only for a few targets.
    help: Remove --moe-a2a-backend.
    fixes: [{options: {moe_a2a_backend: null}, costs: [experts exchange tokens without an all-to-all library]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dspark; srt/speculative/dspark_components/dspark_worker_v2.py _validate_dp_deepep_draft}]

  - id: sglang-prefill-coordination
    title: SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION does not work with this method
    severity: error
    symptom: crash
    since: "0.5.21"
    when:
      given.env.SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION: true
      any:
        - {since: "0.5.22", any: [{draft.family: {none_of: [eagle, eagle3, mtp, dspark]}}, {given.enable_multi_layer_eagle: true}]}
        - {until: "0.5.22", any: [{draft.family: {none_of: [eagle, eagle3, mtp]}}, {given.enable_multi_layer_eagle: true}]}
    message: It needs single-layer EAGLE, EAGLE-3, MTP or, from SGLang 0.5.22, DSpark.
    help: Unset the variable.
    fixes: [{options: {env.SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION: null}}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py handle_speculative_decoding, _handle_dflash'}]

  - id: sglang-lora-method
    title: "SGLang {release} serves no LoRA adapters with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.6"
    traits: [has_draft]
    when: {option.uses_lora: true, any: [{until: "0.5.19"}, {since: "0.5.19", draft.family: draft-model}]}
    message: N-gram always works with LoRA. EAGLE, MTP, DFlash and DSpark do from SGLang 0.5.19, and a separate draft model never.
    help: Use n-gram, or a method and release that take adapters.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/lora_hook.py check_lora_speculative_compatibility}]

  - id: sglang-lora-conflict
    title: LoRA with speculation excludes one of this launch's options
    severity: error
    symptom: crash
    since: "0.5.19"
    traits: [has_draft]
    unless: [sglang-lora-method]
    when:
      option.uses_lora: true
      any:
        - {option.adapts: true}
        - {given.env.SGLANG_ENABLE_OVERLAP_PLAN_STREAM: true}
        - {option.ragged_verify: true, draft.family: dspark}
        - {given.moe_runner_backend: experimental_sgl_trtllm}
        - {given.speculative_moe_runner_backend: experimental_sgl_trtllm}
    message: Adapters cannot be served with --speculative-adaptive, SGLANG_ENABLE_OVERLAP_PLAN_STREAM, DSpark's ragged verification or the experimental_sgl_trtllm MoE runner.
    help: Remove that option.
    fixes: [{options: {speculative_adaptive: null, env.SGLANG_ENABLE_OVERLAP_PLAN_STREAM: null, env.SGLANG_RAGGED_VERIFY_MODE: null}, costs: ['steps are fixed, planning is not overlapped, and blocks are verified whole']}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/lora_hook.py check_lora_speculative_compatibility}]

  - id: sglang-draft-moe-runner
    title: "the draft cannot run on the MoE runner {given.speculative_moe_runner_backend}"
    severity: error
    symptom: crash
    since: "0.5.7"
    traits: [speculative]
    when:
      any:
        - {since: "0.5.23", given.speculative_moe_runner_backend: {matches: ^lora}}
        - {until: "0.5.12", given.speculative_moe_runner_backend: flashinfer_trtllm}
    message: This release keeps that runner for the target.
    help: Remove --speculative-moe-runner-backend.
    fixes: [{options: {speculative_moe_runner_backend: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/lora_hook.py check_lora_moe_runner_args}]

  - id: sglang-draft-moe-runner-needed
    title: FlashInfer MegaMoE on SM 120 needs a MoE runner for the draft
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [speculative]
    when: {given.moe_a2a_backend: flashinfer_megamoe, given.speculative_moe_runner_backend: null, gpu.arch: sm120}
    message: The draft's default runner, flashinfer_trtllm, exists for SM 100 only.
    help: Set --speculative-moe-runner-backend.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/moe_hook.py validate_flashinfer_megamoe_sm120}]

  - id: sglang-draft-moe-a2a
    title: the draft's all-to-all backend is not one that it can use here
    severity: error
    symptom: crash
    since: "0.5.10"
    traits: [has_draft]
    when:
      any:
        - {since: "0.5.19", given.speculative_moe_a2a_backend: deepep_v2, target.architecture: {differs_from: ErgoForCausalLM}}
        - since: "0.5.19"
          given.moe_a2a_backend: deepep_v2
          given.speculative_moe_a2a_backend: null
          target.architecture: {differs_from: ErgoForCausalLM}
        - since: "1.0.1"
          given.speculative_moe_a2a_backend: megamoe
          given.moe_a2a_backend: {differs_from: megamoe}
          target.architecture: Ernie5_5_MoeForCausalLM
        - given.env.SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE: true
          gpu.nvidia: false
          given.quantization: modelopt_fp4
          given.ep_size: [null, 1]
          given.speculative_moe_a2a_backend: null
    message: A draft inherits the target's backend. It cannot run on DeepEP v2, on DeepEP without expert parallelism, or for ERNIE 5.5 on MegaMoE unless the target does.
    help: Add --speculative-moe-a2a-backend none.
    fixes: [{options: {speculative_moe_a2a_backend: none}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/moe_hook.py validate_deepep_v2_speculative_draft; srt/arg_groups/model_overrides/ernie55.py _ernie55_overrides; srt/arg_groups/overrides.py _deepseek_spec_moe_resolution}]

  - id: sglang-ascend-moe
    title: the ascend_ops MoE backend needs an Ascend NPU
    severity: error
    symptom: crash
    since: "1.0.1"
    when: {any: [{given.moe_a2a_backend: ascend_ops}, {given.speculative_moe_a2a_backend: ascend_ops}, {given.moe_ascend_ops_config: {is_set: true}}]}
    message: It has no kernels for NVIDIA or AMD GPUs.
    help: Choose another all-to-all backend.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/moe_hook.py validate_ascend_ops_config, resolve_ascend_ops_speculative_draft'}]

  - id: sglang-a2a-token-budget
    title: "verifying {option.speculative_num_draft_tokens} tokens a request may exceed the all-to-all buffer"
    severity: warning
    since: "0.5.19"
    traits: [speculative]
    when:
      any:
        - since: "0.5.21"
          given.moe_a2a_backend: megamoe
          given.disaggregation_mode: {differs_from: prefill}
          option.env.SGLANG_OPT_DEEPGEMM_MEGA_MOE_NUM_MAX_TOKENS_PER_RANK: {below: {fact: sglang.verify_tokens}}
        - {given.moe_a2a_backend: deepep_v2, option.env.SGLANG_DEEPEP_V2_NUM_MAX_DISPATCH_TOKENS_PER_RANK: {below: {fact: sglang.verify_tokens}}}
        - since: "0.5.22"
          given.moe_a2a_backend: flashinfer_nvlink_one_sided
          given.env.SGLANG_FLASHINFER_NUM_MAX_DISPATCH_TOKENS_PER_RANK: {below: {fact: sglang.verify_tokens}}
        - since: "0.5.23"
          given.env.SGLANG_AMD_FLYDSL_MEGA_MOE_DECODE_MTPR: {above: 0}
          gpu.nvidia: false
          any: [{given.attn_cp_size: {above: 1}}, {given.env.SGLANG_AMD_FLYDSL_MEGA_MOE_DECODE_MTPR: {below: {fact: sglang.verify_tokens}}}]
    message: "One rank may verify up to {sglang.verify_tokens} tokens at once, more than the backend's variable for tokens per rank allows. SGLang refuses to start if its largest CUDA graph is that large."
    help: Raise that variable, or lower --max-running-requests.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/mega_moe_hook.py validate_mega_moe_token_budget, validate_flydsl_decode_capacity; srt/arg_groups/moe_hook.py validate_deepep_v2_dispatch_token_budget, validate_flashinfer_a2a_token_budget'}]

  - id: sglang-unified-memory-method
    title: "unified memory does not work with {draft.title} on this target"
    severity: error
    symptom: crash
    since: "0.5.15"
    traits: [speculative]
    when:
      given.enable_unified_memory: true
      any:
        - {until: "0.5.18"}
        - {since: "0.5.18", until: "0.5.22", draft.family: {differs_from: dspark}}
        - {since: "0.5.22", draft.family: [ngram, draft-model]}
        - {since: "0.5.22", draft.family: [eagle, eagle3, mtp], target.hybrid: false, target.sliding_window: false}
        - {since: "1.0.1", target.sparse_attention: true}
    message: From SGLang 0.5.22 it takes DFlash and DSpark, and EAGLE or MTP for a target with linear attention or sliding windows. Earlier releases take at most DSpark.
    help: Remove --enable-unified-memory.
    fixes: [{options: {enable_unified_memory: null}, costs: [each kind of cache has a pool of fixed size]}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_unified_memory_pool, _validate_unified_sparse_attention'}]

  - id: sglang-unified-memory-conflict
    title: unified memory with speculation excludes one of this launch's options
    severity: error
    symptom: crash
    since: "0.5.18"
    traits: [speculative]
    unless: [sglang-unified-memory-method]
    when:
      given.enable_unified_memory: true
      any:
        - {option.speculative_eagle_topk: {above: 1}}
        - {since: "0.5.22", given.enable_hierarchical_cache: true, draft.family: [eagle, eagle3, mtp]}
        - {since: "0.5.22", given.disaggregation_decode_retraction_backup: host_pool, draft.family: [eagle, eagle3, mtp]}
        - {since: "0.5.21", until: "1.0.1", option.disaggregated: true, option.disaggregation_transfer_backend: mooncake}
        - since: "1.0.1"
          option.disaggregated: true
          not:
            draft.family: dflash
            gpu.nvidia: true
            option.disaggregation_transfer_backend: mooncake
            option.speculative_draft_attention_backend: [trtllm_mha, fa4]
        - {since: "1.0.1", given.dcp_size: {above: 1}, option.attention_backend: {none_of: [trtllm_mla, cutedsl_mla]}}
    message: It needs a chain. With EAGLE or MTP it excludes the hierarchical cache, and with any method most forms of disaggregation and of decode context parallelism.
    help: Remove --enable-unified-memory.
    fixes: [{options: {enable_unified_memory: null}, costs: [each kind of cache has a pool of fixed size]}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_unified_memory_pool, _validate_unified_memory_dcp; srt/model_executor/model_runner_components/attention_backend_setup.py _require_dcp_target_verify'}]

  - id: sglang-hicache-context-parallel
    title: "the hierarchical cache with --dcp-size {given.dcp_size} does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.17"
    traits: [speculative]
    when:
      given.dcp_size: {above: 1}
      given.enable_hierarchical_cache: true
      any:
        - {until: "0.5.18"}
        - {since: "0.5.18", until: "1.0.1", draft.family: {differs_from: dspark}}
        - {since: "1.0.1", trait.drafts_blocks: false, not: {draft.family: mtp, target.sparse_attention: true, gpu.nvidia: false}}
    message: The draft's pages in host memory are not split across the context-parallel ranks.
    help: Remove --enable-hierarchical-cache.
    fixes: [{options: {enable_hierarchical_cache: null}, costs: [no KV cache in host memory]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/hicache_hook.py resolve_hicache_dcp_compatibility; srt/speculative/base_spec_worker.py _check_hicache_draft_dcp_layout}]

  - id: sglang-context-parallel-method
    title: "decode context parallelism does not work with this {draft.title} launch"
    severity: error
    symptom: crash
    since: "0.5.15"
    traits: [speculative]
    when:
      given.dcp_size: {above: 1}
      any:
        - {until: "0.5.17", gpu.nvidia: true}
        - {since: "0.5.22", given.speculative_eagle_topk: {above: 1}, target.sparse_attention: true}
        - {since: "1.0.1", option.speculative_eagle_topk: {above: 1}, trait.autoregressive: true, option.page_size: {above: 1}, draft.mla: true}
        - {since: "1.0.1", target.architecture: KimiK31ForConditionalGeneration, trait.drafts_blocks: false}
        - since: "1.0.1"
          target.architecture: KimiK31ForConditionalGeneration
          draft.family: dflash
          given.speculative_draft_attention_backend: {none_of: [null, cutedsl_mla, triton]}
        - since: "0.5.17"
          option.decode_attention_backend: trtllm_mla
          target.architecture: {none_of: [KimiK3ForConditionalGeneration, KimiK31ForConditionalGeneration]}
    message: With the KV cache split by position, trtllm_mla cannot verify, paged or sparse MLA cannot verify a tree, and Kimi-K3.1 takes only block drafts.
    help: Remove --dcp-size.
    fixes: [{options: {dcp_size: null}, costs: [every rank holds the KV cache of the whole context]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/model_overrides/deepseek_v2.py _dsa_dcp_overrides; srt/speculative/eagle_worker_common.py check_draft_branch_tail_copy; srt/arg_groups/model_overrides/kimi_k3.py _kimi_k31_overrides; srt/layers/attention/attention_registry.py create_trtllm_mla_backend}]

  - id: sglang-prefill-context-parallel-method
    title: "prefill context parallelism for {target.architecture} excludes this draft"
    severity: error
    symptom: crash
    since: "0.5.22"
    traits: [speculative]
    when:
      given.enable_prefill_cp: true
      given.attn_cp_size: {above: 1}
      any:
        - {since: "1.0.1", target.architecture: KimiK31ForConditionalGeneration, draft.family: {differs_from: dflash}}
        - since: "0.5.23"
          target.architecture: [KimiK3ForConditionalGeneration, KimiK3LinearForCausalLM, KimiLinearForCausalLM,
            Qwen4ExpForConditionalGeneration, Qwen4MoeForConditionalGeneration, Qwen4ForConditionalGeneration]
        - target.architecture: Glm5NextForConditionalGeneration
          not: {any: [{since: "0.5.23", draft.family: dflash}, {draft.family: mtp, given.speculative_eagle_topk: [null, 1]}]}
    message: Models with linear attention share their ranks between context and tensor parallelism, which only DFlash, and for GLM an MTP chain, can follow.
    help: Remove --enable-prefill-cp.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/cp_tp_group_sharing_hook.py resolve_cp_tp_group_sharing}]

  - id: sglang-hisparse-method
    title: HiSparse needs a fixed chain of EAGLE, MTP or DFlash tokens
    severity: error
    symptom: crash
    since: "0.5.22"
    traits: [speculative]
    when:
      given.enable_hisparse: true
      any: [{since: "1.0.1", draft.family: [ngram, draft-model, dspark]}, {option.speculative_eagle_topk: {above: 1}}, {option.adapts: true}]
    message: Its buffers are sized once, for a chain, so it excludes trees, --speculative-adaptive and other methods.
    help: Remove --enable-hisparse.
    fixes: [{options: {enable_hisparse: null}, costs: [the whole KV cache stays on the GPU]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/hisparse_hook.py validate_hisparse}]

  - id: sglang-replayssm-needs-chain
    title: --enable-linear-replayssm-spec needs a chain of draft tokens
    severity: error
    symptom: crash
    since: "0.5.17"
    when:
      given.enable_linear_replayssm_spec: true
      any:
        - {given.speculative_eagle_topk: {above: 1}}
        - {since: "1.0.1", trait.speculative: false, target.model_type: nemotron_h}
        - {since: "1.0.1", target.model_type: nemotron_h, given.speculative_num_draft_tokens: {above: 8}}
        - since: "1.0.1"
          target.model_type: nemotron_h
          any: [{target_config.mtp_layers_block_type: {contains_any: mamba}}, {target_config.mtp_hybrid_override_pattern: {contains_any: M}}]
    message: Its verification kernel replays tokens in order. For Mamba-2 it also needs speculation, at most 8 draft tokens, and no Mamba in the MTP layer.
    help: Remove --enable-linear-replayssm-spec.
    fixes: [{options: {enable_linear_replayssm_spec: null}, costs: [a linear-attention state is kept for each draft token]}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/attention_hook.py handle_linear_attn_backend, _validate_mamba2_replayssm_spec'}]

  - id: sglang-watermark-method
    title: "watermarking does not work with this {draft.title} launch"
    severity: error
    symptom: crash
    since: "0.5.22"
    traits: [speculative]
    when:
      given.enable_watermark: true
      any:
        - {until: "1.0.1", draft.family: [draft-model, dflash, dspark]}
        - {until: "1.0.1", given.speculative_use_rejection_sampling: true}
        - {since: "1.0.1", draft.family: draft-model}
        - {option.pp_size: {above: 1}}
        - {since: "1.0.1", draft.family: dflash, given.env.SGLANG_SIMULATE_ACC_LEN: {above: 0}}
        - since: "1.0.1"
          draft.family: dflash
          any:
            - {given.speculative_accept_threshold_single: {none_of: [null, 1]}}
            - {given.speculative_accept_threshold_acc: {none_of: [null, 1]}}
        - {since: "1.0.1", draft.family: dflash, gpu.nvidia: false}
    message: The watermark is applied while tokens are verified, which takes a supported method, exact acceptance and no pipeline parallelism.
    help: Use n-gram, EAGLE or MTP on one pipeline stage.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_watermark_server_args; srt/speculative/dflash_worker_v2.py DFlashWorkerV2.__init__}]

  - id: sglang-aux-capture-with-draft
    title: --enable-return-aux-hidden-states runs without a draft
    severity: error
    symptom: crash
    since: "0.5.23"
    when:
      given.enable_return_aux_hidden_states: true
      any:
        - {given.speculative_draft_model_path: {is_set: true}}
        - {option.speculative_algorithm: {none_of: [EAGLE3, DFLASH, DSPARK]}}
        - {option.speculative_algorithm: [DFLASH, DSPARK], given.return_aux_hidden_state_layer_ids: null}
    message: It collects training data. The algorithm, which must be EAGLE3, DFLASH or DSPARK, then only names the layers, and the last two need their ids.
    help: Remove the flag to serve with speculation.
    fixes: [{options: {enable_return_aux_hidden_states: null, return_aux_hidden_state_layer_ids: null}, costs: [no aux hidden states are returned]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py handle_aux_hidden_state_capture}]

  - id: sglang-decode-radix-cache
    title: "a decode server's radix cache does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.11"
    traits: [speculative]
    when:
      given.disaggregation_decode_enable_radix_cache: true
      given.disaggregation_mode: decode
      any:
        - {until: "0.5.21"}
        - {until: "0.5.23", draft.family: {differs_from: dspark}}
        - {until: "1.0.1", draft.family: dflash}
        - {draft.family: [ngram, draft-model]}
    message: The cache's prefixes do not account for this draft's own state.
    help: Remove --disaggregation-decode-enable-radix-cache.
    fixes: [{options: {disaggregation_decode_enable_radix_cache: null}, costs: [prefixes are transferred again]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py handle_speculative_decoding}]

  - id: sglang-hybrid-radix-cache
    title: "speculation on {target.architecture} needs extra Mamba buffers or no radix cache"
    severity: error
    symptom: crash
    since: "0.5.10"
    until: "0.5.18"
    traits: [speculative]
    when:
      target.hybrid: true
      given.disable_radix_cache: null
      any:
        - {option.mamba_without_buffers: true, any: [{until: "0.5.11"}, {gpu.nvidia: true}]}
        - {since: "0.5.13", until: "0.5.17", option.mamba_strategy: extra_buffer_lazy}
        - {since: "0.5.17", option.mamba_strategy: extra_buffer_lazy, draft.family: dflash}
    message: The radix cache can keep linear-attention states through rejected tokens only with the strategy extra_buffer.
    help: Add --disable-radix-cache, or choose the strategy extra_buffer.
    fixes: [{options: {disable_radix_cache: true, mamba_scheduler_strategy: null}, costs: [prefixes are not reused]}]
    evidence: [{grade: read, source: sglang 0.5.17 srt/server_args.py ServerArgs._validate_mamba_extra_buffer}]

  - id: sglang-split-attention-backends
    title: separate prefill and decode backends exclude speculation in this release
    severity: error
    symptom: crash
    since: "0.4.10"
    until: "0.5.2"
    traits: [speculative]
    when:
      any: [{given.prefill_attention_backend: {is_set: true}}, {given.decode_attention_backend: {is_set: true}}]
      option.prefill_attention_backend: {differs_from: {fact: option.decode_attention_backend}}
    message: SGLang verifies with two backends from 0.5.2.
    seen: Currently HybridAttentionBackend does not support speculative decoding.
    help: Give one --attention-backend.
    fixes: [{options: {prefill_attention_backend: null, decode_attention_backend: null}}]
    evidence: [{grade: read, source: sglang 0.5.1 srt/model_executor/model_runner.py ModelRunner._get_attention_backend}]

  - id: sglang-elastic-graph-recapture
    title: growing an elastic expert group excludes speculation
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [speculative]
    when:
      given.elastic_ep_backend: {none_of: [null, none]}
      given.max_ep_size: {above: {fact: option.tp_size}}
      given.disable_cuda_graph: null
      given.disable_decode_cuda_graph: null
    message: CUDA graphs are captured again when ranks join, and only those of plain decoding.
    help: Remove --max-ep-size.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/parallel_hook.py handle_elastic_ep; srt/model_executor/model_runner_components/cuda_graph_setup.py validate_elastic_cuda_graph_recapture, sync_elastic_cuda_graph_config'}]

  - id: sglang-external-linker-drafts
    title: the external cache linker takes only one draft KV pool
    severity: error
    symptom: crash
    since: "0.5.20"
    traits: [has_draft]
    when:
      given.enable_unified_cache_external_linker: true
      any:
        - {until: "0.5.23", trait.separate_draft: true}
        - {since: "0.5.23", given.enable_multi_layer_eagle: true, trait.separate_draft: true}
    message: A draft whose layers are not packed into the target's pool needs a pool of its own.
    help: Remove --enable-unified-cache-external-linker.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/base_spec_worker.py BaseSpecWorker._build_hicache_draft_plan}]

  - id: sglang-lmcache
    title: "--enable-lmcache does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [speculative]
    when: {given.enable_lmcache: true}
    message: LMCache does not store a draft's KV cache.
    seen: LMCacheUnifiedRadixCache does not yet support speculative decoding
    help: Remove --enable-lmcache.
    fixes: [{options: {enable_lmcache: null}, costs: [no KV cache is shared through LMCache]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_cache_compatibility}]

  - id: sglang-unified-key-scheme
    title: "--hicache-storage-key-scheme unified does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [speculative]
    when: {given.hicache_storage_key_scheme: unified}
    message: The draft's layers have no place among the stored layers.
    seen: "--hicache-storage-key-scheme unified does not support speculative decoding: the draft layers are not part of the L3 layer grid."
    help: Remove --hicache-storage-key-scheme.
    fixes: [{options: {hicache_storage_key_scheme: null}, costs: [stored pages are tied to this parallel layout]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/hicache_hook.py resolve_hicache_key_scheme}]

  - id: sglang-dwdp
    title: "--dwdp-size does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.17"
    traits: [speculative]
    when: {given.dwdp_size: {above: 1}}
    message: Weights that are fetched from other ranks are not fetched for a draft.
    seen: DWDP does not support speculative decoding (MTP/draft workers)
    help: Remove --dwdp-size.
    fixes: [{options: {dwdp_size: null}, costs: [each rank keeps its own weights]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/parallel_hook.py handle_dwdp}]

  - id: sglang-elastic-graph-reuse
    title: "--elastic-ep-reuse-cuda-graph does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [speculative]
    when: {given.elastic_ep_reuse_cuda_graph: true}
    message: The graphs of draft and verification cannot be reused after ranks change.
    seen: --elastic-ep-reuse-cuda-graph does not support speculative decoding.
    help: Remove --elastic-ep-reuse-cuda-graph.
    fixes: [{options: {elastic_ep_reuse_cuda_graph: null}, costs: [graphs are captured again]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/parallel_hook.py handle_elastic_ep}]

  - id: sglang-role-switch
    title: "--enable-pd-role-switch does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.21"
    traits: [speculative]
    when: {given.enable_pd_role_switch: true, option.disaggregated: true}
    message: Switching between prefill and decode does not rebuild the draft's state.
    help: Remove --enable-pd-role-switch.
    fixes: [{options: {enable_pd_role_switch: null}, costs: [each server keeps its role]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/pd_disaggregation_hook.py handle_pd_disaggregation}]

  - id: sglang-weight-cache
    title: "--weight-cache-mode does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.17"
    traits: [speculative]
    when: {given.weight_cache_mode: {none_of: [null, 'off']}}
    message: The weight cache does not hold a draft's weights.
    help: Remove --weight-cache-mode.
    fixes: [{options: {weight_cache_mode: null}, costs: [weights are loaded at each start]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/model_path_hook.py handle_load_format}]

  - id: sglang-overlapped-loading
    title: "--startup-weight-load-mode does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.18"
    traits: [speculative]
    when: {given.startup_weight_load_mode: overlap}
    message: Weights are loaded beside graph capture for one model only.
    help: Remove --startup-weight-load-mode.
    fixes: [{options: {startup_weight_load_mode: null}, costs: [the server starts more slowly]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/model_executor/model_runner_components/startup_weight_load.py StartupWeightLoadManager.create}]

  - id: sglang-training-free-loop
    title: "--training-free-loop does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [speculative]
    when: {given.training_free_loop: {is_set: true}}
    message: Looped layers change the hidden states, and verification does not loop.
    help: Remove --training-free-loop.
    fixes: [{options: {training_free_loop: null}, costs: [layers are run once]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py validate_training_free_loop}]

  - id: sglang-prefill-weight-versions
    title: "--enable-prefill-weight-versions does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [speculative]
    when: {given.enable_prefill_weight_versions: true, draft.family: [ngram, draft-model, dspark]}
    message: Weight versions are tracked for EAGLE, MTP and DFlash only.
    help: Remove --enable-prefill-weight-versions.
    fixes: [{options: {enable_prefill_weight_versions: null}, costs: [the weight version of cached prefixes is not reported]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_cache_compatibility}]

  - id: sglang-kv-cache-sharding
    title: "--enable-kv-cache-sharding does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.22"
    traits: [speculative]
    when:
      given.enable_kv_cache_sharding: true
      not:
        since: "0.5.23"
        draft.family: mtp
        target.architecture: GlmMoeDsaForCausalLM
        option.speculative_eagle_topk: 1
        given.enable_multi_layer_eagle: null
    message: Only GLM's own MTP chain can follow a sharded KV cache.
    help: Remove --enable-kv-cache-sharding.
    fixes: [{options: {enable_kv_cache_sharding: null}, costs: [every rank holds the whole KV cache]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/kv_shard_hook.py handle_kv_cache_sharding}]

  - id: sglang-layernorm-sp
    title: "--enable-layernorm-sp does not work with {draft.title}"
    severity: error
    symptom: crash
    since: "0.5.19"
    traits: [speculative]
    when:
      given.enable_layernorm_sp: true
      not:
        any:
          - {since: "0.5.23", draft.family: dflash, target.architecture: MuseSparkForConditionalGeneration}
          - {since: "1.0.1", trait.drafts_blocks: true, target.architecture: [KimiK3ForConditionalGeneration, KimiK31ForConditionalGeneration]}
    message: Hidden states stay split along the sequence, and only block drafts for Muse Spark and Kimi-K3 gather them.
    help: Remove --enable-layernorm-sp.
    fixes: [{options: {enable_layernorm_sp: null}, costs: [norms are computed on every rank]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/layernorm_sp_hook.py validate_layernorm_sp}]
