# The flags of each release are in generated/. Here is what they mean, and their defaults.
backend: vllm
serving:
  speculation:
    prefix: speculative_config
    method_option: speculative_config.method
    draft_option: speculative_config.model
    draft_free: [ngram, "[ngram]", ngram_gpu, suffix]
    serves_draft: {when: {"table.speculators_types[config.speculators_model_type]": true}}

  methods:
    - family: eagle
      asked_by: {when: {option.speculative_config.method: eagle}}
      options: {speculative_config.method: [{value: eagle}]}
      suggested: &three [{options: {speculative_config.num_speculative_tokens: [{value: 3}]}}]
    - family: eagle3
      asked_by: {when: {option.speculative_config.method: eagle3, option.speculative_config.parallel_drafting: false}}
      options: {speculative_config.method: [{value: eagle3}]}
      suggested: *three
    - family: peagle
      since: "0.16.0"
      until: "0.34.0"
      asked_by: {when: {option.speculative_config.method: eagle3, option.speculative_config.parallel_drafting: true}}
      options: {speculative_config.method: [{value: eagle3}], speculative_config.parallel_drafting: [{value: true}]}
      suggested: *three
    - family: mtp
      asked_by: {when: {option.speculative_config.method: {matches: '(^|_)mtp$'}}}
      options: {speculative_config.method: [{value: mtp, since: "0.11.0"}, {value: deepseek_mtp}]}
      suggested: [{options: {speculative_config.num_speculative_tokens: [{fact: draft.mtp_layers}, {value: 1}]}}]
      path_optional: {}
    - family: medusa
      table_keys: [medusa]
      asked_by: {when: {option.speculative_config.method: medusa}}
      options: {speculative_config.method: [{value: medusa}]}
      suggested: [{options: {speculative_config.num_speculative_tokens: [{fact: trained.medusa_num_heads}, {value: 3}]}}]
    - family: dflash
      table_keys: [dflash]
      asked_by: {when: {option.speculative_config.method: dflash}}
      options: {speculative_config.method: [{value: dflash}]}
      suggested: &block [{options: {speculative_config.num_speculative_tokens: [{fact: draft.block_tokens}, {value: 7}]}}]
    - family: dspark
      table_keys: [dspark]
      asked_by: {when: {option.speculative_config.method: dspark}}
      options: {speculative_config.method: [{value: dspark}]}
      suggested: *block
    - family: draft-model
      since: "0.15.0"
      asked_by: {when: {option.speculative_config.method: draft_model}}
      options: {speculative_config.method: [{value: draft_model}]}
      suggested: *three
    - family: ngram
      asked_by: {when: {option.speculative_config.method: [ngram, ngram_gpu]}}
      options: {speculative_config.method: [{value: ngram}]}
      suggested: *three
    - family: suffix
      table_keys: [suffix]
      asked_by: {when: {option.speculative_config.method: suffix}}
      options: {speculative_config.method: [{value: suffix}]}
      suggested: [{options: {speculative_config.num_speculative_tokens: [{value: 8}]}}]

  options:
    model: {type: text}
    config: {type: text}
    speculative_config: {type: object, flags: [{text: -sc}], keys_table: speculative_config_keys, dashed_keys: {since: "0.26.0"}}
    speculative_config.method:
      type: text
      flags: [{text: --spec-method}]
      choices_table: methods
      # Without a method, the draft's path is searched for one.
      default:
        - {value: mtp, when: {given.speculative_config.model: {is_set: false}, given.speculative_config.num_speculative_tokens: {is_set: true}, draft.family: mtp}}
        - {value: null, when: {given.speculative_config.model: {is_set: false}}}
        - {value: ngram, when: {given.speculative_config.model: [ngram, "[ngram]"]}}
        - {value: eagle, when: {given.speculative_config.model: {matches: '(?i)eagle-'}}}
        - {value: eagle, until: "0.10.0", when: {given.speculative_config.model: {matches: '(?i)eagle3-'}}}
        - {value: eagle3, since: "0.10.0", when: {given.speculative_config.model: {matches: '(?i)eagle3'}}}
        - {value: dflash, since: "0.20.0", when: {given.speculative_config.model: {matches: '(?i)dflash'}}}
        - {value: dspark, since: "0.25.0", when: {given.speculative_config.model: {matches: '(?i)dspark'}}}
        - {value: medusa, when: {config.model_type: medusa}}
        - {value: mtp, when: {draft.family: mtp}}
        - {value: draft_model}
    speculative_config.model:
      type: text
      flags: [{text: --spec-model}, {text: --speculative-model, mistake: true}]
    speculative_config.num_speculative_tokens:
      type: count
      flags: [{text: --spec-tokens}, {text: --num-speculative-tokens, mistake: true}]
      # The documented default for MTP is never reached: the value is compared while it is still None.
      required: {when: {draft.family: {none_of: [suffix]}, not: {draft.family: dspark, since: "0.31.0"}}}
    speculative_config.parallel_drafting: {type: switch, families: [peagle, dflash, dspark, draft-model], default: [{value: false}]}
    speculative_config.draft_tensor_parallel_size: {type: count}
    speculative_config.tensor_parallel_size: {type: count}
    speculative_config.max_model_len: {type: count}
    speculative_config.prompt_lookup_max: {type: count, families: [ngram]}
    speculative_config.prompt_lookup_min: {type: count, families: [ngram]}
    speculative_config.speculative_token_tree: {type: text}
    tensor_parallel_size: {type: count, flags: [{text: -tp}], default: [{value: 1}]}
    pipeline_parallel_size: {type: count, flags: [{text: -pp}], default: [{value: 1}]}
    data_parallel_size: {type: count, flags: [{text: -dp}]}
    enable_expert_parallel: {type: switch, flags: [{text: -ep}]}
    max_model_len: {type: length, default: [{fact: target.context_length}]}
    dtype: {type: text, case: lower}
    quantization: {type: text, flags: [{text: -q}]}
    kv_cache_dtype: {type: text, case: lower, default: [{value: auto}]}
    env.VLLM_USE_V2_MODEL_RUNNER: {type: switch}
    # Read as JSON, so that rules see their keys.
    engram_config: {type: object}
    eplb_config: {type: object}
    kernel_config: {type: object}
    watermark_config: {type: object}
    weight_transfer_config: {type: object}
    # Names for what follows from the options above. No release takes them.
    attention_tp: {forced: [{option: tensor_parallel_size}]}
    # Short flags of options that no rule reads.
    compilation_config: {flags: [{text: -cc}]}
    optimization_level: {flags: [{text: -O, unlisted: true}]}
