# Keys and flags that a method, or speculation as such, does not take.
backend: vllm
rules:
  - id: vllm-async-scheduling-method
    title: "--async-scheduling is refused with {option.async_obstacle}"
    severity: error
    symptom: crash
    since: "0.10.0"
    until: "0.34.0"
    traits: [speculative]
    when: {given.async_scheduling: true, option.async_obstacle: {is_set: true}}
    message: The next step is scheduled before the drafts are known, which this release can do only where they stay on the GPU, in padded batches.
    help: Leave the flag out, and vLLM turns it on where it can.
    fixes: [{options: {async_scheduling: null}}]
    evidence: [{grade: ran, source: "vllm 0.11.0 to 0.28.0, run on a CPU; config/vllm.py __post_init__"}]

  - id: vllm-v2-runner-forced
    title: "VLLM_USE_V2_MODEL_RUNNER=1 is refused with {option.needs_v1_runner}"
    severity: error
    symptom: crash
    since: "0.20.0"
    until: "0.34.0"
    when: {given.env.VLLM_USE_V2_MODEL_RUNNER: true, option.needs_v1_runner: {is_set: true}}
    message: Only the V1 model runner has that in this release.
    help: Unset the variable.
    fixes: &own-runner [{options: {env.VLLM_USE_V2_MODEL_RUNNER: null}}]
    evidence: &runners [{grade: read, source: "vllm 0.20.0 to 0.33.0 config/vllm.py _validate_v2_model_runner, _validate_v1_model_runner"}]

  - id: vllm-v1-runner-forced
    title: VLLM_USE_V2_MODEL_RUNNER=0 asks for a model runner that cannot serve this
    severity: error
    symptom: crash
    since: "0.29.0"
    when: {given.env.VLLM_USE_V2_MODEL_RUNNER: false, any: [{since: "0.35.0"}, {until: "0.34.0", option.needs_v2_runner: {is_set: true}}]}
    message: The V1 model runner lacks DSpark, newer DFlash drafts and prefill context parallelism, and is gone from 0.34.
    help: Unset the variable.
    fixes: *own-runner
    log: ['VLLM_USE_V2_MODEL_RUNNER=0 is no longer supported']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _validate_v1_model_runner of 0.29.0 to 0.33.0"}]

  - id: vllm-unpadded-drafter-batch
    title: "{draft.title} needs padded draft batches"
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.34.0"
    families: [draft-model, dflash, peagle]
    when: {given.speculative_config.disable_padded_drafter_batch: true, option.model_runner: 1}
    message: It adds slots to each request, which only the padded path can do.
    help: Remove disable_padded_drafter_batch.
    fixes: [{options: {speculative_config.disable_padded_drafter_batch: null}}]
    evidence: [{grade: read, source: "vllm 0.15.0 to 0.33.0 v1/spec_decode, _raise_if_padded_drafter_batch_disabled"}]

  - id: vllm-fast-prefill-hidden-states
    title: "--kv-sharing-fast-prefill is refused with {draft.title}"
    severity: error
    symptom: crash
    since: "0.10.2"
    families: [eagle, eagle3, peagle, mtp, dflash, dspark]
    when: {given.kv_sharing_fast_prefill: true}
    message: Fast prefill skips the last layers for prompt tokens, whose hidden states the draft reads.
    help: Remove the flag.
    fixes: [{options: {kv_sharing_fast_prefill: null}, costs: [prompts go through every layer]}]
    evidence: &post-init [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py __post_init__"}]

  - id: vllm-speculation-metrics-without-speculation
    title: --per-request-spec-decode-metrics needs speculation
    severity: error
    symptom: crash
    since: "0.29.0"
    when: {given.per_request_spec_decode_metrics: {none_of: [null, none]}, trait.speculative: false}
    message: There are no drafts to count.
    help: Remove the flag.
    fixes: [{options: {per_request_spec_decode_metrics: null}}]
    evidence: *post-init

  - id: vllm-parallel-drafting-method
    title: "{draft.title} cannot draft in parallel"
    severity: error
    symptom: crash
    since: "0.34.0"
    families: [eagle, mtp, ngram, suffix, draft-model]
    when: {given.speculative_config.parallel_drafting: true}
    message: Only DFlash and DSpark do, and they need no key for it.
    help: Remove parallel_drafting.
    fixes: [{options: {speculative_config.parallel_drafting: null}}]
    evidence: &speculative [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/speculative.py SpeculativeConfig"}]

  - id: vllm-key-of-another-method
    title: "{draft.title} does not take {option.foreign_key}"
    severity: error
    symptom: crash
    since: "0.28.0"
    traits: [speculative]
    when: {option.foreign_key: {is_set: true}}
    message: The key belongs to another method or another kind of draft.
    help: Remove it.
    fixes:
      - {when: {option.foreign_key: index_share_for_mtp_iteration}, options: {speculative_config.index_share_for_mtp_iteration: null}}
      - {when: {option.foreign_key: dspark_draft_topk}, options: {speculative_config.dspark_draft_topk: null}}
      - {when: {option.foreign_key: xpress_topc}, options: {speculative_config.xpress_topc: null}}
      - {when: {option.foreign_key: draft_lm_head_quantization}, options: {speculative_config.draft_lm_head_quantization: null}}
      - {when: {option.foreign_key: prefill_context_kv_only}, options: {speculative_config.prefill_context_kv_only: null}}
      - {when: {option.foreign_key: draft_temperature_scale}, options: {speculative_config.draft_temperature_scale: null}}
      - {options: {speculative_config.speculator_options: null}}
    evidence: *speculative

  - id: vllm-draft-candidates-beyond-vocabulary
    title: "more candidates are asked for than the draft has tokens"
    severity: error
    symptom: crash
    since: "0.28.0"
    families: [dspark, dflash]
    unless: [vllm-key-of-another-method]
    when:
      any:
        - {given.speculative_config.dspark_draft_topk: {is_set: true, above: {fact: option.draft_tokens_known}}}
        - {given.speculative_config.xpress_topc: {is_set: true, above: {fact: option.draft_tokens_known}}}
    message: "dspark_draft_topk and xpress_topc may not exceed the draft's vocabulary of {option.draft_tokens_known}."
    help: Leave the key out.
    fixes: [{options: {speculative_config.dspark_draft_topk: null, speculative_config.xpress_topc: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/worker/gpu/spec_decode/dspark/config.py apply_options"}]

  - id: vllm-quantized-lm-head-not-shared
    title: draft_lm_head_quantization needs the target's lm_head, in the model's dtype
    severity: error
    symptom: crash
    since: "0.33.0"
    families: [eagle, eagle3, mtp]
    when:
      given.speculative_config.draft_lm_head_quantization: {is_set: true}
      any:
        - {draft.family: [eagle, eagle3], draft.has_lm_head: true, trained.draft_vocab_size: {below: {fact: target.vocab_size}}}
        - {given.hf_overrides.head_dtype: float32}
        - {config.head_dtype: float32}
        - {since: "0.34.0", given.env.VLLM_RELOAD_MODE: direct}
    message: It quantizes a copy of the shared head, so it is refused for a draft with its own vocabulary, a float32 head, and direct weight reloading.
    help: Remove the key.
    fixes: [{options: {speculative_config.draft_lm_head_quantization: null}}]
    evidence: [{grade: read, source: "vllm 0.33.0 to 0.35.0 v1/worker/gpu/spec_decode/eagle/utils.py share_target_lm_head"}]

  - id: vllm-context-only-draft-without-producer
    title: prefill_context_kv_only is for a prefill server that hands its KV cache on
    severity: error
    symptom: crash
    since: "0.35.0"
    families: [dflash, dspark]
    when:
      given.speculative_config.prefill_context_kv_only: true
      not: {any: [{given.kv_transfer_config.kv_role: &producer {matches: kv_(producer|both)}}, {given.kv_transfer_config: *producer}]}
    message: The draft then only fills its cache and proposes nothing, so --kv-transfer-config must make this server a producer.
    help: Remove the key.
    fixes: [{options: {speculative_config.prefill_context_kv_only: null}}]
    evidence: *post-init

  - id: vllm-unverified-draft-without-producer
    title: prefill_skip_draft_verification is for a prefill server that hands its KV cache on
    severity: error
    symptom: crash
    since: "0.36.0"
    traits: [speculative]
    when:
      given.speculative_config.prefill_skip_draft_verification: true
      not: {any: [{given.kv_transfer_config.kv_role: *producer}, {given.kv_transfer_config: *producer}]}
    message: No draft token is then verified, so --kv-transfer-config must make this server a producer.
    help: Remove the key.
    fixes: [{options: {speculative_config.prefill_skip_draft_verification: null}}]
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/vllm.py __post_init__"}]

  - id: vllm-direct-reload
    title: "direct weight reloading is refused with {option.direct_reload_obstacle}"
    severity: error
    symptom: crash
    since: "0.35.0"
    unless: [vllm-quantized-lm-head-not-shared]
    when:
      any: [{given.env.VLLM_RELOAD_MODE: direct}, {since: "0.36.0", given.weight_transfer_config.backend: sharded_rdt}]
      option.direct_reload_obstacle: {is_set: true}
    message: VLLM_RELOAD_MODE=direct and, from 0.36, the weight transfer backend sharded_rdt write new weights into the storage of the old ones, which must stay in place.
    help: Reload layer by layer with another backend, or do without what it clashes with.
    log: ['sharded_rdt weight-transfer backend requires direct reload']
    evidence: [{grade: ran, source: "vllm 0.35.0 and 0.36.0, run on a CPU; config/vllm.py _verify_direct_reload_compat"}]

  - id: vllm-subfolder-and-model
    title: the draft is named both by `subfolder` and by `model`
    severity: error
    symptom: crash
    since: "0.35.0"
    when: {given.speculative_config.subfolder: {is_set: true}, given.speculative_config.model: {is_set: true}}
    message: "`subfolder` names a draft inside the target's repository."
    help: Keep one of them.
    fixes: [{options: {speculative_config.subfolder: null}}]
    evidence: *speculative

  - id: vllm-key-given-twice
    title: "{vllm.key_given_twice} is given both by a --spec flag and in --speculative-config"
    severity: error
    symptom: crash
    since: "0.22.0"
    when: {vllm.key_given_twice: {is_set: true}}
    message: vLLM takes only one of the two, even if their values are the same.
    help: Keep the one that you mean.
    fixes:
      - when: {vllm.key_given_twice: method}
        options: {speculative_config.method: {fact: given.speculative_config.method}}
        costs: &later [the later of the two values is kept]
      - {when: {vllm.key_given_twice: model}, options: {speculative_config.model: {fact: given.speculative_config.model}}, costs: *later}
      - {options: {speculative_config.num_speculative_tokens: {fact: given.speculative_config.num_speculative_tokens}}, costs: *later}
    evidence: [{grade: read, source: "vllm 0.22.0 to 0.35.0 engine/arg_utils.py create_speculative_config"}]

  - id: vllm-prompt-lookup-range
    title: "prompt_lookup_min {given.speculative_config.prompt_lookup_min} is above prompt_lookup_max {given.speculative_config.prompt_lookup_max}"
    severity: error
    symptom: crash
    families: [ngram]
    when: {given.speculative_config.prompt_lookup_min: {above: {fact: given.speculative_config.prompt_lookup_max}}}
    message: They bound the length of the n-gram that is looked up.
    help: Leave the minimum out.
    fixes: [{options: {speculative_config.prompt_lookup_min: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/worker/gpu/spec_decode/ngram/config.py"}]

  - id: vllm-suffix-limits
    title: a limit of suffix decoding is out of range
    severity: error
    symptom: crash
    since: "0.11.1"
    families: [suffix]
    when:
      any:
        - {given.speculative_config.suffix_decoding_max_tree_depth: {below: 1}}
        - {given.speculative_config.suffix_decoding_max_cached_requests: {below: 0}}
        - {given.speculative_config.suffix_decoding_corpus_tokens: {below: 0}}
        - {given.speculative_config.suffix_decoding_corpus_tokens: {above: 2147483647}}
        - until: "0.35.0"
          any:
            - {given.speculative_config.suffix_decoding_max_spec_factor: {below: 0}}
            - {given.speculative_config.suffix_decoding_min_token_prob: {below: 0}}
            - {given.speculative_config.suffix_decoding_min_token_prob: {above: 1}}
    message: The tree's depth must be at least 1, the other sizes not negative, the corpus below 2**31 tokens, and the probability between 0 and 1.
    help: Correct the suffix_decoding key, or leave it out.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/worker/gpu/spec_decode/suffix/config.py"}]

  - id: vllm-suffix-depth-one
    title: a suffix tree of depth 1 does not look at other requests
    severity: warning
    since: "0.34.0"
    families: [suffix]
    when: {given.speculative_config.suffix_decoding_max_tree_depth: 1, given.speculative_config.suffix_decoding_corpus_tokens: {differs_from: 0}}
    message: Matching across requests needs a depth of 2, so each request drafts from its own history only.
    help: Raise suffix_decoding_max_tree_depth.
    evidence: [{grade: read, source: "vllm 0.34.0 and 0.35.0 v1/worker/gpu/spec_decode/suffix/speculator.py"}]

  - id: vllm-tool-choice-without-parser
    title: --enable-auto-tool-choice needs --tool-call-parser
    severity: error
    symptom: crash
    when: {given.enable_auto_tool_choice: true, given.tool_call_parser: {is_set: false}}
    message: Without a parser, the server cannot find tool calls in what the model writes.
    help: Name the parser for this model.
    log: ['--enable-auto-tool-choice requires --tool-call-parser']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; validate_parsed_serve_args of 0.9.0 to 0.35.0"}]

serving:
  options:
    async_obstacle:
      forced:
        - {value: speculation, until: "0.11.1"}
        - {value: null, since: "0.33.0", when: {option.model_runner: 2}}
        - {value: disable_padded_drafter_batch, when: {given.speculative_config.disable_padded_drafter_batch: true}}
        - {fact: draft.title, when: {draft.family: [ngram, suffix, medusa], given.speculative_config.method: {differs_from: ngram_gpu}}}
        - {fact: draft.title, until: "0.16.0", when: {draft.family: draft-model}}
    direct_reload_obstacle:
      forced:
        - {value: VLLM_RELOAD_MODE=layerwise, when: {given.env.VLLM_RELOAD_MODE: layerwise}}
        - {value: sharded_rdt, until: "0.36.0", when: {given.weight_transfer_config.backend: sharded_rdt}}
        - value: weight offloading
          when: {any: [{given.offload_backend: {none_of: [null, auto]}}, {given.offload_group_size: {above: 0}}, {given.cpu_offload_gb: {above: 0}}]}
        - {value: torchao quantization, when: {any: [{given.quantization: torchao}, {target_given: true, target.quant_method: torchao}]}}
        - {value: draft_lm_head_quantization, when: {given.speculative_config.draft_lm_head_quantization: {is_set: true}}}
        - {value: LoRA, when: {given.enable_lora: true, given.env.VLLM_RELOAD_MODE: {differs_from: direct}}}
    draft_tokens_known: {forced: [{fact: trained.draft_vocab_size}, {fact: trained.vocab_size}]}
    foreign_key:
      forced:
        - value: index_share_for_mtp_iteration
          since: "0.29.0"
          when: {given.speculative_config.index_share_for_mtp_iteration: {is_set: true}, draft.family: {differs_from: mtp}}
        - value: dspark_draft_topk
          when:
            given.speculative_config.dspark_draft_topk: {is_set: true}
            any: [{since: "0.34.0"}, {trait.has_draft: true}]
            not: {draft.family: dspark, any: [{draft.architecture: {matches: ^Qwen3}}, {config.speculators_config: {is_set: true}}]}
        - value: xpress_topc
          since: "0.33.0"
          when: {given.speculative_config.xpress_topc: {is_set: true}, not: {draft.architecture: {matches: XPress}}}
        - value: draft_lm_head_quantization
          since: "0.33.0"
          when:
            given.speculative_config.draft_lm_head_quantization: {is_set: true}
            not:
              any:
                - {draft.family: [eagle, eagle3, mtp], draft.model_type: {differs_from: gemma4_assistant}}
                - {since: "0.34.0", draft.family: dspark, target.model_type: [deepseek_v4, deepseek_v41]}
                - {since: "0.35.0", gpu.amd: true, draft.architecture: MuseSparkDSparkModel, given.speculative_config.draft_lm_head_quantization: fp8}
        - value: prefill_context_kv_only
          since: "0.35.0"
          when: {given.speculative_config.prefill_context_kv_only: true, draft.family: {none_of: [dflash, dspark]}}
        - value: draft_temperature_scale
          since: "0.36.0"
          when: {given.speculative_config.draft_temperature_scale: {is_set: true}, any: [{draft.family: [ngram, suffix]}, {draft.architecture: {matches: XPress}}]}
        - {value: speculator_options, since: "0.34.0", when: {given.speculative_config.speculator_options: {is_set: true}}}
