# Expert, context and pipeline parallelism, and overlapped batches.
backend: vllm
rules:
  - id: vllm-expert-parallel-dense-target
    title: --enable-expert-parallel needs experts, and the target has none
    severity: error
    symptom: crash
    when: {given.enable_expert_parallel: true, target.moe: false}
    message: "{target.location} is a dense model."
    help: Remove the flag.
    fixes: [{options: {enable_expert_parallel: null}}]
    log: ['Number of experts in the model must be greater than 0']
    evidence: &ranks [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/model.py verify_with_parallel_config"}]

  - id: vllm-decode-context-parallel
    title: "--decode-context-parallel-size {given.decode_context_parallel_size} does not fit TP size {option.tensor_parallel_size}"
    severity: error
    symptom: crash
    since: "0.11.1"
    when:
      given.decode_context_parallel_size: {above: 1}
      any:
        - {given.prefill_context_parallel_size: [null, 1], option.tensor_parallel_size: {not_multiple_of: {fact: given.decode_context_parallel_size}}}
        - {target.mla: false, vllm.largest_dcp_size: {below: {fact: given.decode_context_parallel_size}}}
        - target.mla: false
          given.prefill_context_parallel_size: [null, 1]
          target.num_attention_heads: {not_multiple_of: {fact: target.num_key_value_heads, times: given.decode_context_parallel_size}}
    message: It must divide the TP size. Without MLA it splits only the ranks that hold the same KV head, and must divide that head's query heads.
    help: Remove the flag.
    fixes: [{options: {decode_context_parallel_size: null}, costs: [ranks that share a KV head each keep a copy of its cache]}]
    log: ['must be divisible by dcp_size', 'Decode context parallelism for GQA/MQA requires', 'decode-context-parallel-size` \(\d+\) exceeds the maximum']
    evidence: *ranks

  - id: vllm-draft-decode-context-parallel
    title: "the draft cannot run at a decode context parallel size of {given.speculative_config.draft_decode_context_parallel_size}"
    severity: error
    symptom: crash
    since: "0.34.0"
    traits: [has_draft]
    when:
      given.speculative_config.draft_decode_context_parallel_size: {above: 1}
      any:
        - {given.speculative_config.draft_decode_context_parallel_size: {differs_from: {fact: given.decode_context_parallel_size}}}
        - {draft.family: [dflash, dspark], config.layer_types: {contains_any: [sliding_attention]}}
    message: It must be 1 or the target's, and 1 for a block draft with a sliding window.
    help: Leave the key out.
    fixes: [{options: {speculative_config.draft_decode_context_parallel_size: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/speculative.py _verify_and_get_draft_dcp"}]

  - id: vllm-prefill-context-parallel
    title: prefill context parallelism needs MLA, no LoRA, and a method that takes it
    severity: error
    symptom: crash
    since: "0.13.0"
    when:
      given.prefill_context_parallel_size: {above: 1}
      any:
        - {until: "0.26.0"}
        - {target.mla: false}
        - {given.enable_lora: true}
        - trait.speculative: true
          any: [{until: "0.30.0"}, {draft.family: {none_of: [mtp, dspark]}}]
          not:
            since: "0.36.0"
            draft.family: dflash
            given.decode_context_parallel_size: [null, 1]
            option.verifies_adaptively: {differs_from: true}
            not: {draft.architecture: {matches: XPress|LiLiCorr|DSpine}}
    message: >-
      MTP and DSpark take it from 0.30, and DFlash from 0.36, without decode context parallelism or adaptive verification.
      Before 0.26 every attention backend refuses it.
    help: Remove --prefill-context-parallel-size.
    fixes: [{options: {prefill_context_parallel_size: null}, costs: [long prompts are prefilled on fewer GPUs]}]
    log: ['MRV2 PCP ', 'PCP requires attention']
    evidence: [{grade: ran, source: "vllm 0.20.2 and 0.35.0, run on a CPU; v1/worker/cp_utils.py, v1/worker/gpu/pcp_manager.py"}]

  - id: vllm-aux-states-over-pipeline
    title: "{target.architecture} cannot pass aux hidden states between pipeline stages"
    severity: error
    symptom: crash
    since: "0.30.0"
    traits: [uses_aux_hidden_states]
    when:
      given.pipeline_parallel_size: {above: 1}
      option.model_runner: 2
      "table.transformers_served[target.architecture]": {is_set: false}
      not:
        any:
          - {target.text_model_type: {matches: '^(llama|mi(ni)?stral|phi3|glm$|qwen2$|qwen2_5_vl|qwen3$|qwen3_vl_text|deepseek_v4|kimi_(k3|linear)|minimax_m3|sarvam|ricursive)'}}
          - {since: "0.35.0", target.text_model_type: {matches: '^(gpt_oss|gemma4|qwen3_vl_moe|lfm3|minicpm5)'}}
    message: "{draft.title} reads layers of every stage, and this class does not send them on to the last, where the draft runs."
    help: Use tensor parallelism instead.
    fixes: [{options: {pipeline_parallel_size: null}, costs: [the target must fit without pipeline parallelism]}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; supports_aux_hidden_states_over_pp of each model class, 0.30.0 to 0.35.0"}]

  - id: vllm-embedding-not-on-last-stage
    title: the draft has no embedding, and the target's lies on another pipeline stage
    severity: error
    symptom: crash
    since: "0.30.0"
    families: [eagle, eagle3, dflash]
    unless: [vllm-aux-states-over-pipeline]
    when:
      given.pipeline_parallel_size: {above: 1}
      option.model_runner: 2
      draft.has_embed_tokens: false
      "table.transformers_served[target.architecture]": {is_set: false}
      not: {target.text_model_type: {matches: '^(llama|mi(ni)?stral|phi3|glm$|qwen|gpt_oss|nemotron_h|gemma3|granitemoehybrid|minicpm5|minimax_m3|deepseek_v4|kimi_(k3|linear)|sarvam|ricursive)'}}
    message: "The draft runs on the last stage, and {target.architecture} keeps its embedding only on the first."
    help: Use tensor parallelism instead.
    fixes: [{options: {pipeline_parallel_size: null}, costs: [the target must fit without pipeline parallelism]}]
    evidence: [{grade: read, source: "vllm 0.35.0 v1/worker/gpu/spec_decode/eagle/utils.py maybe_share_target_embed; spec_decode_needs_target_embed"}]

  - id: vllm-routed-experts-returned
    title: --enable-return-routed-experts needs a MoE target on one stage, with prefix caching
    severity: error
    symptom: crash
    since: "0.31.0"
    when:
      given.enable_return_routed_experts: true
      any:
        - {target.moe: false}
        - {draft.family: draft-model}
        - {given.enable_prefix_caching: false}
        - {option.pipeline_parallel_size: {above: 1}}
        - {until: "0.36.0", given.decode_context_parallel_size: {above: 1}}
        - {given.prefill_context_parallel_size: {above: 1}}
    message: It is refused for a dense target, with a draft model, without prefix caching, and with pipeline or context parallelism, of which 0.36 takes that of decoding.
    help: Remove the flag, or what it clashes with.
    log: ['AuxOutput Connector (only supports|requires)']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _verify_aux_output_compatibility"}]

  - id: vllm-dual-batch-overlap
    title: --enable-dbo needs a DeepEP-like all-to-all backend and a plain text model
    severity: error
    symptom: crash
    since: "0.11.0"
    when:
      given.enable_dbo: true
      any:
        - option.dbo_schedule: &not-all-reduce {differs_from: all-reduce-overlap}
          given.env.VLLM_ALL2ALL_BACKEND: {is_set: false}
          given.all2all_backend: {none_of: [deepep_low_latency, deepep_high_throughput, nixl_ep, mooncake_ep]}
          not: {since: "0.35.0", gpu.amd: true, given.all2all_backend: [null, allgather_reducescatter]}
        - since: "0.34.0"
          any:
            - {given.enable_lora: true}
            - {option.pipeline_parallel_size: {above: 1}}
            - {given.prefill_context_parallel_size: {above: 1}}
            - {option.cudagraph_mode: PIECEWISE}
            - {target.hybrid: true}
            - {target.multimodal: true, option.dbo_schedule: *not-all-reduce}
            - {target_config.engram_layer_ids: {is_set: true}}
    message: Microbatches are refused with other backends, and from 0.34 with LoRA, pipeline or prefill context parallelism, piecewise graphs, and hybrid, multimodal or Engram models.
    help: Remove the flag.
    fixes: [{options: {enable_dbo: null}, costs: [communication is not overlapped with computation]}]
    log: ['Microbatching currently only supports']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py __post_init__, _get_dbo_unsupported_features"}]

  - id: vllm-all-reduce-overlap
    title: --dbo-schedule all-reduce-overlap needs tensor parallelism alone
    severity: error
    symptom: crash
    since: "0.35.0"
    when: {given.dbo_schedule: all-reduce-overlap, option.pure_tensor_parallel: {differs_from: true}}
    message: It takes a TP size above 1, one data-parallel rank and no expert parallelism.
    help: Leave the schedule for vLLM to choose.
    fixes: [{options: {dbo_schedule: null}}]
    log: &all-reduce ['dbo_schedule=all-reduce-overlap needs tensor parallelism']
    evidence: [{grade: read, source: "vllm 0.35.0 config/parallel.py"}]

  - id: vllm-all2all-timeout
    title: --all2all-timeout-seconds needs an all-to-all backend that has a timeout
    severity: error
    symptom: crash
    since: "0.36.0"
    when:
      given.all2all_timeout_seconds: {is_set: true}
      given.all2all_backend: {none_of: [nixl_ep, deepep_v2]}
      not:
        option.enable_expert_parallel: true
        any: [{given.all2all_backend: flashinfer_nvlink_one_sided}, {given.all2all_backend: [null, auto], gpu.sm: [100, 103, 107]}]
    message: Only nixl_ep, deepep_v2 and, under expert parallelism, flashinfer_nvlink_one_sided have one.
    help: Remove the flag.
    fixes: [{options: {all2all_timeout_seconds: null}}]
    log: ['--all2all-timeout-seconds needs an all2all backend']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/vllm.py __post_init__, config/parallel.py _resolve_all2all_backend"}]

  - id: vllm-dspark-draft-on-one-rank
    title: "a DSpark draft cannot have a TP size of 1 beside a target's {option.tensor_parallel_size}"
    severity: error
    symptom: crash
    since: "0.35.0"
    families: [dspark]
    when: {given.speculative_config.draft_tensor_parallel_size: 1, option.dbo_schedule: all-reduce-overlap}
    message: The draft copies the target's default for --dbo-schedule, which needs several ranks, even without --enable-dbo.
    help: Leave draft_tensor_parallel_size out.
    fixes: [{options: {speculative_config.draft_tensor_parallel_size: null}}]
    log: *all-reduce
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/worker/gpu/spec_decode/dspark/utils.py _get_dspark_parallel_config"}]

  - id: vllm-external-launcher-pipeline
    title: the external launcher cannot do pipeline parallelism
    severity: error
    symptom: crash
    since: "0.34.0"
    when: {given.distributed_executor_backend: external_launcher, option.pipeline_parallel_size: {above: 1}}
    message: The only model runner that is left refuses the pair.
    help: Use the mp or ray executor.
    evidence: [{grade: read, source: "vllm 0.34.0 and 0.35.0 config/vllm.py _get_model_runner_unsupported_features"}]

  - id: vllm-async-scheduling-pipeline
    title: --async-scheduling is refused with pipeline parallelism
    severity: error
    symptom: crash
    since: "0.10.0"
    until: "0.15.0"
    when: {given.async_scheduling: true, option.pipeline_parallel_size: {above: 1}}
    message: The two work together from 0.15.
    help: Remove the flag.
    fixes: [{options: {async_scheduling: null}}]
    log: ['Async scheduling is not (supported|yet compatible) with pipeline']
    evidence: [{grade: read, source: "vllm 0.10.0 to 0.14.1 engine/arg_utils.py, config/vllm.py"}]
