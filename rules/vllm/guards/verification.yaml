# How drafts are sampled and verified.
backend: vllm
rules:
  - id: vllm-synthetic-acceptance
    title: the acceptance for synthetic rejection is not well given
    severity: error
    symptom: crash
    since: "0.20.0"
    traits: [speculative]
    when: {given.speculative_config.rejection_sample_method: synthetic, vllm.synthetic_fault: {is_set: true}}
    message: "It is refused because {vllm.synthetic_fault}."
    help: Give synthetic_acceptance_length alone, as the mean number of tokens that a step is to yield.
    evidence: &arguments [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/speculative.py _verify_args"}]

  - id: vllm-synthetic-acceptance-unused
    title: a synthetic acceptance is given without synthetic rejection
    severity: error
    symptom: crash
    since: "0.20.0"
    traits: [speculative]
    when:
      not: {given.speculative_config.synthetic_acceptance_rates: null, given.speculative_config.synthetic_acceptance_length: null}
      given.speculative_config.rejection_sample_method: {differs_from: synthetic}
    message: The keys are only taken with rejection_sample_method synthetic, which fakes acceptance for benchmarks.
    help: Remove them.
    fixes: [{options: {speculative_config.synthetic_acceptance_rates: null, speculative_config.synthetic_acceptance_length: null}}]
    evidence: *arguments

  - id: vllm-fly-window
    title: "FLy's window must be shorter than the draft length, {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.33.0"
    traits: [speculative]
    when:
      any:
        - {given.speculative_config.rejection_sample_method: fly}
        - {since: "0.35.0", given.speculative_config.rejection_sample_method: synthetic, given.speculative_config.fly_window_size: {is_set: true}}
      not: {option.draft_length: {above: 1}, not: {given.speculative_config.fly_window_size: {above: {fact: option.draft_length, add: -1}}}}
    message: FLy looks at later draft tokens before it rejects one, so it needs at least two, and a window below their number.
    help: Leave fly_window_size out, and draft at least two tokens.
    fixes: [{when: {option.draft_length: {above: 1}}, options: {speculative_config.fly_window_size: null}}]
    evidence: *arguments

  - id: vllm-fly-is-lossy
    title: FLy verification changes what the model writes
    severity: note
    since: "0.33.0"
    traits: [speculative]
    when: {given.speculative_config.rejection_sample_method: fly}
    message: It accepts some draft tokens that the target would have rejected.
    help: Measure quality before you serve with it.
    evidence: *arguments

  - id: vllm-masked-tokens-rejection
    title: "masked token ids are refused with {given.speculative_config.rejection_sample_method} rejection"
    severity: error
    symptom: crash
    since: "0.35.0"
    traits: [speculative]
    when: {given.masked_token_ids: {is_set: true}, given.speculative_config.rejection_sample_method: [synthetic, fly]}
    message: That method can accept a token which the target may not write.
    help: Use standard rejection.
    evidence: [{grade: read, source: "vllm 0.35.0 config/speculative.py _verify_args"}]

  - id: vllm-draft-temperature-greedy
    title: "draft_temperature_scale {given.speculative_config.draft_temperature_scale} needs a draft that samples"
    severity: error
    symptom: crash
    since: "0.36.0"
    traits: [speculative]
    unless: [vllm-key-of-another-method]
    when: {given.speculative_config.draft_temperature_scale: {above: 0}, option.draft_sampling: {differs_from: probabilistic}}
    message: A greedy draft has no temperature to scale.
    help: Set draft_sample_method to probabilistic.
    fixes: [{options: {speculative_config.draft_sample_method: probabilistic}, costs: &logits-kept [the draft's logits are kept for verification]}]
    evidence: &temperature [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/speculative.py __post_init__"}]

  - id: vllm-draft-temperature-negative
    title: "draft_temperature_scale {given.speculative_config.draft_temperature_scale} is negative"
    severity: error
    symptom: crash
    since: "0.36.0"
    traits: [speculative]
    unless: [vllm-key-of-another-method]
    when: {given.speculative_config.draft_temperature_scale: {below: 0}}
    message: It multiplies each request's temperature for the draft.
    help: Leave the key out.
    fixes: [{options: {speculative_config.draft_temperature_scale: null}}]
    evidence: *temperature

  - id: vllm-draft-temperature-zero
    title: a draft_temperature_scale of 0 makes the draft greedy
    severity: warning
    since: "0.36.0"
    traits: [has_draft]
    when: {given.speculative_config.draft_sample_method: probabilistic, option.draft_sampling: greedy}
    message: vLLM overrides draft_sample_method.
    found: greedy
    needed: probabilistic
    help: Remove one of the two keys.
    evidence: *temperature

  - id: vllm-adaptive-verification
    title: "adaptive verification is refused with {option.adaptive_obstacle}"
    severity: error
    symptom: crash
    since: "0.28.0"
    traits: [speculative]
    when: {given.speculative_config.enable_adaptive_verification: true, option.adaptive_obstacle: {is_set: true}}
    message: It trims each request's draft on the GPU, inside full CUDA graphs, from the draft's logits or confidence head.
    help: Remove enable_adaptive_verification.
    fixes: &whole-drafts [{options: {speculative_config.enable_adaptive_verification: null}, costs: [every draft token is verified]}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _validate_adaptive_verification"}]

  - id: vllm-adaptive-verification-backend
    title: "{kernel.attention_backend} cannot verify adaptively on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.28.0"
    traits: [speculative]
    unless: [vllm-adaptive-verification]
    when:
      given.speculative_config.enable_adaptive_verification: true
      option.verifies_nothing: {differs_from: true}
      draft.family: {differs_from: ngram}   # it takes the key and does not use it
      kernel.adaptive_refusal: {is_set: true}
    message: "The engine says: {kernel.adaptive_refusal}"
    help: Remove enable_adaptive_verification.
    fixes: *whole-drafts
    evidence: [{grade: ran, source: "vllm, run on a CPU; v1/worker/gpu/spec_decode/adaptive_verification.py"}]

  - id: vllm-adaptive-verification-dropped
    title: enable_adaptive_verification is switched off
    severity: warning
    since: "0.35.0"
    traits: [speculative]
    when: {given.speculative_config.enable_adaptive_verification: true, option.verifies_nothing: true}
    message: This prefill server verifies no draft, so vLLM overrides enable_adaptive_verification.
    help: Set the key on the decode server only.
    evidence: [{grade: ran, source: "vllm 0.35.0 and 0.36.0, run on a CPU; config/speculative.py __post_init__"}]

  - id: vllm-local-argmax
    title: "use_local_argmax_reduction is refused with {option.local_argmax_obstacle}"
    severity: error
    symptom: crash
    since: "0.17.0"
    traits: [has_draft]
    when: {given.speculative_config.use_local_argmax_reduction: true, option.local_argmax_obstacle: {is_set: true}}
    message: It needs greedy drafting, by a class that can name each rank's best token without gathering the logits.
    help: Remove the key.
    fixes: [{options: {speculative_config.use_local_argmax_reduction: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; get_top_tokens of each draft class, 0.17.0 to 0.35.0"}]

  - id: vllm-watermark-method
    title: "watermarking is refused with {option.watermark_obstacle}"
    severity: error
    symptom: crash
    since: "0.30.0"
    traits: [speculative]
    when: {given.watermark_config: {is_set: true}, option.watermark_obstacle: {is_set: true}}
    message: The draft must carry the watermark too, which takes EAGLE, MTP or a plain block draft, standard rejection, and the dual_key_gumbel algorithm.
    help: Use such a set-up, or set allow_target_only_watermarking if a weaker mark will do.
    evidence: &watermarks [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _check_supports_watermarking"}]

  - id: vllm-watermark-greedy-draft
    title: watermarking needs a draft that samples
    severity: error
    symptom: crash
    since: "0.30.0"
    traits: [speculative]
    unless: [vllm-watermark-method]
    when: {given.watermark_config: {is_set: true}, option.draft_sampling: {differs_from: probabilistic}}
    message: A greedy draft leaves no randomness for the watermark to steer.
    help: Set draft_sample_method to probabilistic.
    fixes:
      - when: {given.speculative_config.draft_temperature_scale: 0}
        options: {speculative_config.draft_sample_method: probabilistic, speculative_config.draft_temperature_scale: null}
        costs: *logits-kept
      - {options: {speculative_config.draft_sample_method: probabilistic}, costs: *logits-kept}
    evidence: *watermarks

  - id: vllm-watermark-weakened
    title: speculation weakens or changes this watermark
    severity: warning
    since: "0.30.0"
    traits: [speculative]
    when:
      given.watermark_config: {is_set: true}
      any:
        - {given.watermark_config.allow_target_only_watermarking: true, given.watermark_config.algorithm: {differs_from: dual_key_gumbel}}
        - {given.watermark_config.alpha: {is_set: true}, given.watermark_config.algorithm: dual_key_gumbel}
        - {until: "0.32.0", given.watermark_config.deduplicate_contexts: {differs_from: none}}
    message: With a target-only mark, accepted draft tokens carry none; with dual_key_gumbel, alpha is ignored. Before vLLM 0.32, repeated contexts are not skipped either.
    help: Use dual_key_gumbel without alpha.
    evidence: *watermarks

  - id: vllm-sampling-mask-speculation
    title: --return-sampling-mask is refused with speculation
    severity: error
    symptom: crash
    since: "0.28.0"
    until: "0.32.0"
    traits: [speculative]
    when: {given.return_sampling_mask: true}
    message: The two work together from 0.32.
    help: Use a later release.
    evidence: [{grade: read, source: "vllm 0.28.0 to 0.31.0 config/vllm.py _verify_sampling_replay_config"}]

  - id: vllm-sampling-mask-logprobs
    title: --return-sampling-mask needs --logprobs-mode processed_logprobs
    severity: error
    symptom: crash
    since: "0.28.0"
    when: {given.return_sampling_mask: true, given.logprobs_mode: {differs_from: processed_logprobs}}
    message: The logprobs that are returned must be normalized over the same tokens as the mask.
    help: Set that mode.
    fixes: [{options: {logprobs_mode: processed_logprobs}, costs: [logprobs are those after temperature and top-p]}]
    log: ["sampling distribution replay requires logprobs_mode"]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _verify_sampling_replay_config of 0.28.0 to 0.35.0"}]

  - id: vllm-batch-sharded-sampling
    title: "--enable-batch-sharded-sampling is refused with {option.sharded_sampling_obstacle}"
    severity: error
    symptom: crash
    since: "0.29.0"
    when: {given.enable_batch_sharded_sampling: true, option.sharded_sampling_obstacle: {is_set: true}}
    message: Each rank then samples whole requests, and only results of a fixed width are gathered.
    help: Remove the flag.
    fixes: [{options: {enable_batch_sharded_sampling: null}, costs: [every rank samples the whole batch]}]
    log: ['Batch-sharded sampling was explicitly enabled']
    evidence: [{grade: read, source: "vllm 0.29.0 to 0.35.0 config/vllm.py _validate_batch_sharded_sampling"}]

  - id: vllm-logits-processors-speculation
    title: custom logits processors are refused with speculation
    severity: error
    symptom: crash
    since: "0.11.1"
    until: "0.34.0"
    traits: [speculative]
    when: {given.logits_processors: {is_set: true}, option.model_runner: 1}
    message: The V1 model runner applies them to one token of each request, and verification samples several.
    help: Use a later release.
    log: ['Custom logits processors are not support']
    evidence: [{grade: read, source: "vllm 0.11.1 to 0.33.0 v1/sample/logits_processor/__init__.py build_logitsprocs"}]

serving:
  options:
    draft_sampling:
      forced:
        - {value: greedy, since: "0.36.0", when: {given.speculative_config.draft_temperature_scale: 0}}
        - {fact: given.speculative_config.draft_sample_method}
    verifies_nothing:   # a prefill server, whose draft only fills its cache
      forced:
        - {value: true, since: "0.35.0", when: {given.speculative_config.prefill_context_kv_only: true}}
        - {value: true, since: "0.36.0", when: {given.speculative_config.prefill_skip_draft_verification: true}}
    verifies_adaptively:
      forced: [{value: true, when: {given.speculative_config.enable_adaptive_verification: true, option.verifies_nothing: {differs_from: true}}}]
    adaptive_obstacle:
      forced:
        - {value: null, when: {option.verifies_nothing: true}}
        - {fact: draft.title, until: "0.30.0", when: {draft.family: {differs_from: dspark}}}
        - {value: a draft without a confidence head, until: "0.30.0", when: {not: {draft.names: {matches: confidence_head}}}}
        - {value: the V1 model runner, when: {option.model_runner: 1}}
        - {value: LoRA, when: {given.enable_lora: true}}
        - {value: pipeline parallelism, when: {option.pipeline_parallel_size: {above: 1}}}
        - {value: eager execution, when: {option.cudagraph_mode: NONE}}
        - {value: piecewise CUDA graphs, since: "0.30.0", when: {option.cudagraph_mode: PIECEWISE}}
        - {value: an empty list of decode graphs, since: "0.34.0", when: {given.compilation_config.decode_cudagraph_capture_request_sizes: {equals: []}}}
        - {value: --enable-return-routed-experts, since: "0.31.0", when: {given.enable_return_routed_experts: true}}
        - {value: --return-sampling-mask, since: "0.32.0", when: {given.return_sampling_mask: true}}
        - value: use_local_argmax_reduction
          since: "0.30.0"
          when:
            given.speculative_config.use_local_argmax_reduction: true
            draft.family: {differs_from: suffix}
            not: {draft.family: dspark, draft.names: {matches: confidence_head}}
    sharded_sampling_obstacle:
      forced:
        - {value: a TP size of 1, when: {option.tensor_parallel_size: 1}}
        - {value: fewer requests than ranks, when: {given.max_num_seqs: {below: {fact: option.tensor_parallel_size}}}}
        - {value: --max-logprobs -1, when: {given.max_logprobs: {below: 0}}}
        - {value: --return-sampling-mask, when: {given.return_sampling_mask: true}}
        - {value: adaptive verification, until: "0.33.0", when: {given.speculative_config.enable_adaptive_verification: true}}
        - value: LoRA on lm_head
          since: "0.35.0"
          when:
            given.enable_lora: true
            any:
              - {given.lora_target_modules: {is_set: false}, any: [{until: "0.36.0"}, {given.enable_lora_embedding_modules: true}]}
              - {given.lora_target_modules: {contains_any: [lm_head]}}
              - {given.lora_target_modules: lm_head}
    local_argmax_obstacle:
      forced:
        - {value: probabilistic drafting, since: "0.25.0", when: {option.draft_sampling: probabilistic}}
        - {value: null, when: {any: [{draft.family: medusa}, {draft.family: draft-model, option.model_runner: 1}]}}
        - {value: null, when: {draft.family: eagle, target.text_model_type: {matches: ^llama4}}}
        - {value: this draft's class, until: "0.24.0", when: {draft.model_type: {differs_from: gemma4_assistant}}}
        - {value: this draft's class, since: "0.35.0", when: {draft.family: draft-model, "table.transformers_served[draft.architecture]": {is_set: true}}}
        - {value: this draft's class, when: {draft.family: draft-model, draft.model_type: qwen2}}
        - value: this draft's class
          until: "0.36.0"
          when: {draft.family: mtp, draft.model_type: [deepseek_v32, glm_moe_dsa], any: [{until: "0.29.0"}, {since: "0.31.0", gpu.amd: true}]}
        - {value: null, since: "0.36.0", when: {draft.family: mtp, draft.model_type: {matches: ^nemotron_h}}}
        - value: this draft's class
          when:
            draft.family: mtp
            not: {draft.model_type: {matches: '^(qwen3_5|gemma4|inkling|deepseek_v32|glm_moe_dsa|deepseek_v4|glm5_next|nemotron_shortcut|step5)'}}
    watermark_obstacle:
      forced:
        - {fact: draft.title, when: {draft.family: {none_of: [eagle, eagle3, mtp, dspark, dflash]}}}
        - {fact: draft.title, until: "0.33.0", when: {draft.family: dflash}}
        - {fact: draft.architecture, when: {draft.architecture: {matches: DFlash2|LiLiCorr}}}
        - {value: this rejection method, when: {given.speculative_config.rejection_sample_method: {none_of: [null, standard]}}}
        - value: this algorithm
          when: {given.watermark_config.algorithm: {differs_from: dual_key_gumbel}, given.watermark_config.allow_target_only_watermarking: {differs_from: true}}
