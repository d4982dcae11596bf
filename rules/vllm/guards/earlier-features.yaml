# Guards of earlier releases on the V0 engine, and on features that speculation excluded or changed.
backend: vllm
serving:
  options:
    env.VLLM_USE_V1: {type: switch}
    v0_obstacle:
      forced:
        - {value: the V0 engine, since: "0.10.0", when: {given.env.VLLM_USE_V1: false}}
        - {value: multi-step scheduling, until: "0.10.1", when: {given.num_scheduler_steps: {above: 1}}}
        - value: chunked prefill on the V0 engine
          when: {given.env.VLLM_USE_V1: false, given.enable_chunked_prefill: true, draft.family: [eagle, eagle3]}
        - value: the V1 engine on ROCm
          until: "0.10.0"
          when:
            gpu.amd: true
            any:
              - {given.env.VLLM_USE_V1: true}
              - {since: "0.9.2", given.env.VLLM_USE_V1: null, draft.family: [ngram, medusa, eagle, eagle3]}
    key_out_of_range:
      forced:
        - value: disable_by_batch_size must be 2 or more
          until: "0.17.0"
          when: {given.speculative_config.disable_by_batch_size: {below: 2}}
        - value: acceptance_method must be rejection_sampler or typical_acceptance_sampler
          until: "0.10.0"
          when: {given.speculative_config.acceptance_method: {none_of: [null, rejection_sampler, typical_acceptance_sampler]}}
        - value: posterior_threshold and posterior_alpha must not be negative
          until: "0.10.0"
          when:
            given.speculative_config.acceptance_method: typical_acceptance_sampler
            any: [{given.speculative_config.posterior_threshold: {below: 0}}, {given.speculative_config.posterior_alpha: {below: 0}}]
        - value: synthetic rejection needs a synthetic_acceptance_rate from 0 to 1
          since: "0.19.0"
          when:
            given.speculative_config.rejection_sample_method: synthetic
            option.model_runner: 2
            any:
              - {given.speculative_config.synthetic_acceptance_rate: null}
              - {given.speculative_config.synthetic_acceptance_rate: {below: 0}}
              - {given.speculative_config.synthetic_acceptance_rate: {above: 1}}
rules:
  - id: vllm-speculation-and-v0
    title: "{draft.title} is refused with {option.v0_obstacle}"
    severity: error
    symptom: crash
    until: "0.11.1"
    traits: [speculative]
    when: {option.v0_obstacle: {is_set: true}}
    message: These releases have two engines, and speculation runs on only some of their combinations of engine, scheduler and platform.
    help: Leave VLLM_USE_V1 and --num-scheduler-steps unset, on vLLM 0.10.0 or later.
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.11.0 platforms/cuda.py and rocm.py check_and_update_config; engine/arg_utils.py create_engine_config; SpeculativeConfig.__post_init__"}]

  - id: vllm-speculative-key-out-of-range
    title: "{option.key_out_of_range}"
    severity: error
    symptom: crash
    until: "0.20.0"
    traits: [speculative]
    when: {option.key_out_of_range: {is_set: true}}
    message: This release refuses any other value in the speculative config.
    help: Correct the key.
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.16.0 SpeculativeConfig._verify_args; 0.19.1 v1/worker/gpu/spec_decode/rejection_sampler.py"}]

  - id: vllm-interleaved-cache-speculation
    title: speculation is refused with a KV cache interleave size above 1
    severity: error
    symptom: crash
    since: "0.11.1"
    until: "0.13.0"
    traits: [speculative]
    when:
      any:
        - {given.cp_kv_cache_interleave_size: {above: 1}}
        - {given.dcp_kv_cache_interleave_size: {above: 1}, any: [{until: "0.12.0"}, {given.decode_context_parallel_size: {above: 1}}]}
    message: This release verifies drafts only where context parallelism deals the KV cache out token by token.
    help: Leave the interleave size out.
    fixes: [{options: {cp_kv_cache_interleave_size: null, dcp_kv_cache_interleave_size: null}}]
    evidence: [{grade: read, source: "vllm 0.11.1 to 0.12.0 config/vllm.py VllmConfig.__post_init__"}]

  - id: vllm-elastic-experts-draft
    title: elastic expert parallelism is refused for a draft with experts
    severity: error
    symptom: crash
    since: "0.17.0"
    until: "0.34.0"
    traits: [has_draft]
    when: {given.enable_elastic_ep: true, given.enable_eplb: true, draft.moe: true, option.model_runner: 1}
    message: The V1 model runner balances the draft's experts too, and cannot rescale them.
    help: Remove --enable-elastic-ep.
    fixes: [{options: {enable_elastic_ep: null}, costs: [the number of ranks is fixed]}]
    evidence: [{grade: read, source: "vllm 0.17.0 to 0.33.0 v1/worker/gpu_model_runner.py load_model"}]

  - id: vllm-transformers-mtp-multimodal
    title: the Transformers backend has no MTP for a multimodal model
    severity: error
    symptom: crash
    since: "0.33.0"
    until: "0.35.0"
    families: [mtp]
    when: {given.model_impl: transformers, target_config.text_config.num_mtp_layers: {is_set: true}}
    message: It builds MTP layers only for a model whose config is that of the language model.
    help: Use vLLM's own class of the model, or another method.
    evidence: [{grade: read, source: "vllm 0.33.0 to 0.34.0 v1/worker/gpu/spec_decode/mtp/config.py transformers_backend_hf_overrides"}]

  - id: vllm-draft-length-schedule-piecewise
    title: "a schedule of draft lengths turns {option.cudagraph_mode} CUDA graphs into PIECEWISE"
    severity: warning
    since: "0.24.0"
    until: "0.34.0"
    traits: [speculative]
    unless: [vllm-draft-length-schedule-dropped]
    when:
      given.speculative_config.num_speculative_tokens_per_batch_size: {is_set: true}
      option.rounds_capture_sizes: true
    message: The number of tokens to verify changes from step to step, which the V1 model runner's full graphs cannot follow.
    found: PIECEWISE
    needed: "{option.cudagraph_mode}"
    help: From vLLM 0.25.0, set VLLM_USE_V2_MODEL_RUNNER=1 to keep full graphs.
    evidence: [{grade: read, source: "vllm 0.24.0 to 0.33.0 config/vllm.py _maybe_override_dynamic_sd_cudagraph_mode"}]

  - id: vllm-cascade-attention-dropped
    title: cascade attention is turned off under asynchronous speculation
    severity: warning
    since: "0.19.0"
    until: "0.32.0"
    traits: [speculative]
    when: {given.disable_cascade_attn: false, given.async_scheduling: {differs_from: false}, option.async_obstacle: null}
    message: vLLM overrides --no-disable-cascade-attn while it schedules ahead of the drafts.
    help: Remove the flag, or add --no-async-scheduling.
    evidence: [{grade: read, source: "vllm 0.19.0 to 0.31.0 config/vllm.py VllmConfig.__post_init__"}]

guard_links:
  - rule: vllm-speculation-and-v0
    guards: [speculative-decoding-not-supported-f717, speculative-decoding-not-supported-1dc4, chunked-prefill-and-eagle-not-08c7,
      speculative-decoding-not-yet-d938]
  - rule: vllm-speculative-key-out-of-range
    guards: [expect-batch-size-threshold-of-3c52, acceptance-method-not-set-expected-34be, expected-acceptance-method-to-be-0d7c,
      expected-posterior-threshold-and-8397, synthetic-acceptance-rate-must-be-in-9d85]
  - rule: vllm-interleaved-cache-speculation
    guards: [mtp-with-cp-kv-cache-interleave-size-8fa9, mtp-with-dcp-kv-cache-interleave-bda1]
  - {rule: vllm-elastic-experts-draft, guards: [elastic-ep-not-supported-with-512a]}
  - {rule: vllm-transformers-mtp-multimodal, guards: [transformers-modeling-backend-does-396b]}
  - rule: vllm-draft-length-schedule-piecewise
    guards: [dynamic-speculative-decoding-changes-1881, dynamic-speculative-decoding-changes-a160]
  - {rule: vllm-cascade-attention-dropped, guards: [disabling-cascade-attention-not-yet-a2e6]}
  - {rule: vllm-watermark-weakened, guards: [context-deduplication-not-supported-a5e7]}
  - {rule: vllm-draft-spans-cache-groups, guards: [all-drafting-layers-should-belong-to-05e1]}
  - {rule: vllm-block-draft-context-parallel, guards: [mla-dspark-does-not-support-decode-b279]}
  - unreachable: An internal invariant, which the checks before it have established.
    guards: [qwen3-omni-dspark-could-not-resolve-84ef, assert-hasattr-drafter-set-eplb-d26c, eaglecudagraphmanager-does-not-f88c]
  - harmless: The engine falls back on a slower path, and the output is the same.
    guards: [fastsafetensors-cannot-load-draft-e801, use-local-argmax-reduction-enabled-260a, no-valid-cudagraph-sizes-after-ba67]
  - harmless: Advice on the tokens that two vocabularies do not share; no option is changed.
    guards: [very-small-vocabulary-intersection-79c6, vocabmapping-has-no-unk-token-id-1ddf]
