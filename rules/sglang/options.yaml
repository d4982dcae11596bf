# The flags of each release are in generated/. Here is what they mean, and their defaults.
backend: sglang
serving:
  speculation:
    prefix: speculative
    method_option: speculative_algorithm
    draft_option: speculative_draft_model_path
    draft_free: [NGRAM]

  methods:
    - family: eagle
      asked_by: {when: {option.speculative_algorithm: [EAGLE, NEXTN]}}
      options: {speculative_algorithm: [{value: EAGLE}]}
      # A chain works with every attention backend; the default for a Llama target is a tree.
      suggested: &chain
        - options: {speculative_num_steps: [{value: 3}], speculative_eagle_topk: [{value: 1}], speculative_num_draft_tokens: [{value: 4}]}
    - family: mtp
      asked_by: {when: {option.speculative_algorithm: [EAGLE, NEXTN]}}
      options: {speculative_algorithm: [{value: EAGLE}]}
      suggested: *chain
      path_optional: {since: "0.4.7"}
    - family: eagle3
      asked_by: {when: {option.speculative_algorithm: EAGLE3}}
      options: {speculative_algorithm: [{value: EAGLE3}]}
      suggested: *chain
    - family: draft-model
      table_keys: [STANDALONE]
      asked_by: {when: {option.speculative_algorithm: STANDALONE}}
      options: {speculative_algorithm: [{value: STANDALONE}]}
      path_optional: {}
      suggested: *chain
    - family: dflash
      table_keys: [DFLASH]
      asked_by: {when: {option.speculative_algorithm: DFLASH}}
      options: {speculative_algorithm: [{value: DFLASH}]}
    - family: dspark
      table_keys: [DSPARK]
      asked_by: {when: {option.speculative_algorithm: DSPARK}}
      options: {speculative_algorithm: [{value: DSPARK}]}
    - family: ngram
      table_keys: [NGRAM]
      asked_by: {when: {option.speculative_algorithm: NGRAM}}
      options: {speculative_algorithm: [{value: NGRAM}]}
  suggested:
    - when: {since: "0.5.1", draft.context_length: {below: {fact: target.context_length}}}
      options: {context_length: [{fact: draft.context_length}]}
      why: SGLang refuses a context longer than the draft's
    - when: {since: "0.5.10", until: "0.5.14", target.hybrid: true}
      options: {disable_radix_cache: [{value: true}]}
      why: this release's default radix cache cannot keep linear-attention states through rejected tokens

  options:
    model_path: {type: text, flags: [{text: --model}]}
    config: {type: text}
    speculative_algorithm: {type: text, choices_table: methods, case: upper, any_case: {since: "0.5.12"}}
    speculative_draft_model_path: {type: text, flags: [{text: --speculative-draft-model}]}
    speculative_num_steps:
      type: count
      families: &stepwise [eagle, eagle3, mtp, draft-model]
      default: [{value: 5, when: &tree-by-default {target.architecture: [LlamaForCausalLM, Grok1ForCausalLM], draft.family: [eagle, eagle3], option.adapts: false}}, {value: 3}]
    speculative_eagle_topk:
      type: count
      families: *stepwise
      forced:
        - {value: 1, when: {trait.drafts_blocks: true}}
        - {option: speculative_ngram_max_bfs_breadth, when: {draft.family: ngram}}
      default:
        - {value: 4, when: {given.speculative_num_steps: {is_set: false}, <<: *tree-by-default}}
        - {value: 1}
    speculative_num_draft_tokens:
      type: count
      forced:
        - {option: speculative_num_steps, add: 1, when: {trait.autoregressive: true, option.speculative_eagle_topk: 1}}
        - {option: speculative_dflash_block_size, when: {draft.family: dflash}}
        - {option: speculative_dspark_block_size, add: 1, when: {draft.family: dspark}}
      default:
        - {value: null, when: {trait.speculative: false}}
        - {value: 12, when: {draft.family: ngram}}
        - {value: 8, when: {trait.autoregressive: true}}
        - {fact: trained.block_size}
        - {value: 16}
    speculative_dflash_block_size: {type: count, families: [dflash]}
    speculative_dspark_block_size: {type: count, families: [dspark], default: [{fact: trained.block_size}]}
    speculative_ngram_max_bfs_breadth: {type: count, default: [{value: 10}]}
    speculative_draft_window_size: {type: count}
    speculative_token_map: {type: text}
    speculative_draft_model_quantization: {type: text}
    tp_size: {type: count, flags: [{text: --tensor-parallel-size}], default: [{value: 1}]}
    pp_size: {type: count, flags: [{text: --pipeline-parallel-size}], default: [{value: 1}]}
    dp_size: {type: count, flags: [{text: --data-parallel-size}]}
    ep_size: {type: count, flags: [{text: --expert-parallel-size}, {text: --ep}]}
    enable_dp_attention: {type: switch}
    attn_dp_size: {type: count}
    context_length: {type: length, default: [{fact: target.context_length}]}
    max_running_requests: {default: [{value: 48, when: {trait.speculative: true}}]}
    mamba_track_interval: {default: [{value: 256}]}
    disaggregation_transfer_backend: {default: [{value: mooncake}]}
    moe_a2a_backend: {default: [{value: none}]}
    dtype: {type: text, case: lower}
    quantization: {type: text}
    env.SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN: &switch {type: switch}
    env.SGLANG_DSPARK_USE_GREEDY_DRAFT: *switch
    env.SGLANG_DSPARK_USE_ONLINE_ESTIMATOR: *switch
    env.SGLANG_DSPARK_OPT_INT8_MARKOV_WALK: *switch
    env.SGLANG_ENABLE_DFLASH_DRAFT_KV_RING: *switch
    env.SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION: *switch
    env.SGLANG_ENABLE_LILICORR_SAMPLING: *switch
    env.SGLANG_ENABLE_OVERLAP_PLAN_STREAM: *switch
    env.SGLANG_ENABLE_PP_SPEC: *switch
    env.SGLANG_ENABLE_SPEC_V2: *switch
    env.SGLANG_LILICORR_REQUIRE_SAMPLING: *switch
    env.SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE: *switch
    env.SGLANG_PREP_IN_CUDA_GRAPH: *switch
    env.SGLANG_USE_MODELSCOPE: *switch
    env.SGLANG_AMD_FLYDSL_MEGA_MOE_DECODE_MTPR: &number {type: number}
    env.SGLANG_DEEPEP_V2_NUM_MAX_DISPATCH_TOKENS_PER_RANK: {type: number, default: [{value: 128}]}
    env.SGLANG_FLASHINFER_NUM_MAX_DISPATCH_TOKENS_PER_RANK: *number
    env.SGLANG_OPT_DEEPGEMM_MEGA_MOE_NUM_MAX_TOKENS_PER_RANK: {type: number, default: [{value: 8192, since: "1.0.1"}]}
    env.SGLANG_SIMULATE_ACC_LEN: *number
    env.SGLANG_RAGGED_VERIFY_MODE: {type: text, default: [{value: static}]}

    # Names for what follows from the options above. No release takes them.
    attention_dp:
      forced: [{value: true, when: {any: [{given.enable_dp_attention: true, given.dp_size: {above: 1}}, {given.attn_dp_size: {above: 1}}]}}, {value: false}]
    draft_window: {forced: [{fact: given.speculative_draft_window_size}, {fact: given.speculative_dflash_draft_window_size}]}
    attention_tp: {forced: [{value: 1, when: {option.attention_dp: true}}, {option: tp_size}]}
    disaggregated: {forced: [{value: true, when: {given.disaggregation_mode: [prefill, decode]}}, {value: false}]}
    uses_lora: {forced: [{value: true, when: {any: [{given.enable_lora: true}, {given.lora_paths: {is_set: true}}]}}, {value: false}]}
    ragged_verify: {forced: [{value: true, when: {given.env.SGLANG_RAGGED_VERIFY_MODE: [compact, cap-accept]}}, {value: false}]}
    minimax_nvfp4:
      forced:
        - {value: true, when: {target_given: true, target.architecture: {matches: ^MiniMaxM3Sparse}, any: [{given.quantization: minimax_m3_nvfp4}, {target.quant_method: minimax_m3_nvfp4}]}}
        - {value: false}
    rejection_sampling:
      forced:
        - {value: true, when: {given.speculative_use_rejection_sampling: true}}
        - {value: true, when: {given.speculative_use_block_verification: true, draft.family: [eagle, eagle3, mtp]}}
        - {value: false}
    adapts:  # --speculative-adaptive is given, and the engine keeps it
      forced:
        - value: true
          when:
            given.speculative_adaptive: true
            draft.family: [eagle, eagle3, mtp]
            given.speculative_eagle_topk: [null, 1]
            option.attention_dp: false
            given.enable_multi_layer_eagle: {differs_from: true}
            given.enable_two_batch_overlap: {differs_from: true}
        - {value: false}
