# Which of several causes of one finding holds, in the words of its headline. No release takes these names.
backend: trtllm
serving:
  options:
    rules_out_confidence_scheduling:
      forced:
        - {value: pipeline parallelism, when: {option.pipeline_parallel_size: {above: 1}}}
        - {value: context parallelism, when: {option.context_parallel_size: {above: 1}}}
        - {value: guided decoding, when: {option.guided_decoding_backend: {is_set: true}}}
        - {value: LoRA, when: {option.uses_lora: true}}
        - value: the acceptance gate
          when: {option.speculative_config.acceptance_rate_window_size: {above: 0}, option.speculative_config.acceptance_rate_threshold: {is_set: true}}
        - {value: per-layer dynamic load balancing, when: {option.moe_config.load_balancer.mode: per_layer_dynamic}}
        - {value: enable_heuristic_topk, when: {option.sparse_attention_config.enable_heuristic_topk: true}}
        - {value: use_cute_dsl_topk, when: {option.sparse_attention_config.use_cute_dsl_topk: true}}

    rules_out_rejection_sampling:
      forced:
        - {value: a method without a draft, when: {trait.has_draft: false}}
        - {value: sa_config, when: {given.speculative_config.sa_config: {is_set: true}}}
        - value: a dynamic_tree_max_topK above 32
          when: {option.speculative_config.use_dynamic_tree: true, option.speculative_config.dynamic_tree_max_topK: {above: 32}}
        - value: attention DP
          until: 1.3.0rc23
          when: {option.enable_attention_dp: true, any: [{draft.family: [dflash, dspark, draft-model]}, {option.speculative_config.use_mtp_vanilla: true}]}
        - value: guided decoding
          when:
            option.guided_decoding_backend: {is_set: true}
            any: &later-methods [{draft.family: [dflash, dspark, draft-model]}, {option.speculative_config.use_mtp_vanilla: true}, {draft.mtp_layers: {above: 1}}]
        - {value: context parallelism, when: {option.context_parallel_size: {above: 1}, any: *later-methods}}
        - {value: relaxed acceptance, when: {option.speculative_config.use_relaxed_acceptance_for_thinking: true, any: *later-methods}}

    dynamic_tree_fault:
      forced:
        - {value: needs dynamic_tree_max_topK, when: {option.speculative_config.dynamic_tree_max_topK: {is_set: false}}}
        - {value: takes no eagle_choices, when: {option.speculative_config.eagle_choices: {is_set: true}}}
        - value: has max_total_draft_tokens below max_draft_len
          when: {option.speculative_config.max_total_draft_tokens: {below: {fact: option.speculative_config.max_draft_len}}}
        - value: has max_total_draft_tokens above top-k times max_draft_len
          when: {option.speculative_config.max_total_draft_tokens: {above: {fact: option.speculative_config.max_draft_len, times: option.speculative_config.dynamic_tree_max_topK}}}

    draft_config_fault:
      forced:
        - {value: ties its embeddings, when: {config.tie_word_embeddings: true}}
        - {value: lacks attention_bias, when: {config.model_type: [qwen2, mistral], has_key.attention_bias: false}}
        - {value: has a null eagle_config, since: 1.2.0, when: {has_key.eagle_config: true, config.eagle_config: {is_set: false}}}

    unconfirmed_draft_kind:
      forced:
        - {value: a draft of several layers, when: {trained.num_hidden_layers: {above: 1}}}
        - {value: an MLA draft, until: 1.3.0rc12, when: {draft.mla: true}}
        - {value: a quantized draft, when: {draft.quantized: true}}
