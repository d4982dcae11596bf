# Options that a release refuses with or without speculation.
backend: sglang
rules:
  - id: sglang-context-beyond-target
    title: "--context-length {given.context_length} is beyond the target's {target.context_length}"
    severity: error
    symptom: crash
    when:
      given.context_length: {above: {fact: target.context_length}}
      given.env.SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN: {differs_from: true}
      given.json_model_override_args: null
      not: {until: "0.5.1"}
    message: The target's config allows no longer context, and SGLang refuses to go beyond it.
    help: Remove --context-length, or extend the target's RoPE.
    fixes: [{options: {context_length: {fact: target.context_length}}, costs: ["the context is {target.context_length} tokens"]}]
    log: [User-specified context_length \(\d+\) is greater]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/configs/model_config.py _derive_context_length}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-hicache-needs-radix-cache
    title: the hierarchical cache needs the radix cache
    severity: error
    symptom: crash
    since: "0.5.1"
    when: {given.enable_hierarchical_cache: true, any: [{given.disable_radix_cache: true}, {option.radix_cache_dropped: true}]}
    message: It keeps the radix cache's prefixes in host memory, and with the radix cache off there are none.
    help: Remove --enable-hierarchical-cache.
    fixes: [{options: {enable_hierarchical_cache: null}}]
    log: [enable-hierarchical-cache and disable-radix-cache are mutually exclusive]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/kv_cache_hook.py handle_cache_compatibility}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-two-batch-overlap
    title: two-batch overlap needs an all-to-all backend or data-parallel attention
    severity: error
    symptom: crash
    since: "0.5.7"
    when: {given.enable_two_batch_overlap: true, option.moe_a2a_backend: none, any: [{until: "0.5.15"}, {option.attention_dp: false}]}
    message: It hides communication between ranks, and this launch has none of the kinds that it can hide.
    help: Remove --enable-two-batch-overlap.
    fixes: [{options: {enable_two_batch_overlap: null}}]
    log: [When enabling two batch overlap]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_two_batch_overlap}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-layernorm-sp-target
    title: "--enable-layernorm-sp does not work for {target.architecture} at TP size {option.tp_size}"
    severity: error
    symptom: crash
    since: "1.0.1"
    unless: [sglang-layernorm-sp]
    when:
      given.enable_layernorm_sp: true
      any: [{option.tp_size: 1}, {not: {target.architecture: {matches: '^(MuseSpark|KimiK31?For|Glm5Next|Qwen3ForCausalLM|Qwen4)'}}}]
    message: It needs several ranks, and one of the few models that it was made for.
    help: Remove the flag.
    fixes: [{options: {enable_layernorm_sp: null}}]
    log: [--enable-layernorm-sp (is only supported for|requires tp_size)]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/layernorm_sp_hook.py validate_layernorm_sp}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-mamba-no-buffer
    title: the Mamba strategy no_buffer needs page size 1 and no overlap scheduler
    severity: error
    symptom: crash
    since: "0.5.14"
    when:
      given.mamba_radix_cache_strategy: no_buffer
      target.hybrid: true
      given.disable_radix_cache: null
      any: [{given.disable_overlap_schedule: null}, {option.preferred_page_size: {above: 1}}, {option.preferred_backend: trtllm_mha}]
    message: Without spare states, the radix cache can follow neither overlapped steps nor pages, which trtllm_mha always has.
    help: Remove --mamba-radix-cache-strategy.
    fixes: [{options: {mamba_radix_cache_strategy: null}}]
    log: [no_buffer (do not support|only supports)]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/mamba_hook.py validate_mamba_no_buffer}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-ranks-not-divisible
    title: "TP size {option.tp_size} does not divide into the groups that are asked for"
    severity: error
    symptom: crash
    when:
      any:
        - given.ep_size: {above: 1}
          option.moe_a2a_backend: none
          since: "0.5.1"
          target.moe: true
          option.tp_size: {not_multiple_of: {fact: given.ep_size}}
        - {given.attn_dp_size: {above: 1}, option.tp_size: {not_multiple_of: {fact: given.attn_dp_size}}}
        - {given.enable_dp_attention: true, given.dp_size: {above: 1}, option.tp_size: {not_multiple_of: {fact: given.dp_size}}}
        - {given.dcp_size: {above: 1}, since: "1.0.1", option.tp_size: {not_multiple_of: {fact: given.dcp_size}}}
    message: Expert groups, attention groups and context-parallel groups are all made of the tensor-parallel ranks, so each number must divide the TP size.
    help: Choose sizes that divide --tp-size.
    log: [parallel topology is inconsistent]
    evidence:
      - {grade: read, source: 'sglang 1.0.1 srt/arg_groups/parallel_hook.py handle_data_parallelism, handle_context_parallelism; srt/runtime_context.py'}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-hicache-context-parallel-target
    title: the hierarchical cache with decode context parallelism needs MLA
    severity: error
    symptom: crash
    since: "0.5.17"
    unless: [sglang-hicache-context-parallel]
    when: {given.dcp_size: {above: 1}, given.enable_hierarchical_cache: true, target.mla: false}
    message: Only the host pool for MLA knows which rank holds which position.
    help: Remove --enable-hierarchical-cache.
    fixes: [{options: {enable_hierarchical_cache: null}, costs: [no KV cache in host memory]}]
    log: [HiCache with --dcp-size > 1 is only supported for MLA]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/arg_groups/hicache_hook.py resolve_hicache_dcp_compatibility}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-nvfp4-expert-parallel
    title: "NVFP4 experts on {gpu.arch} do not work with --ep-size {given.ep_size} here"
    severity: error
    symptom: crash
    since: "0.5.23"
    when:
      given.ep_size: {above: 1}
      given.moe_runner_backend: [null, auto]
      target.quant_format: nvfp4
      target.moe: true
      option.moe_a2a_backend: none
      any:
        - {since: "1.0.1", gpu.sm: {above: 109}, option.tp_size: {differs_from: {fact: given.ep_size}}}
        - {gpu.sm: {above: 109}, option.uses_lora: true}
    message: The MoE runner that SGLang picks for them on SM 120 cannot serve LoRA adapters across expert groups, and wants as many groups as ranks.
    help: Remove --ep-size.
    fixes: [{options: {ep_size: null}, costs: [every rank holds a slice of every expert]}]
    log: ['Under auto, NVFP4 MoE layers', LoRA with expert parallelism requires]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/layers/quantization/modelopt_quant.py; srt/layers/moe/token_dispatcher/standard.py}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-awq-needs-float16
    title: AWQ runs in float16 only on AMD GPUs
    severity: error
    symptom: crash
    since: "1.0.1"
    when: {given.dtype: bfloat16, target.quant_method: awq, gpu.amd: true}
    message: There is no Marlin kernel for it there, and the plain AWQ kernel refuses bfloat16.
    help: Set --dtype float16.
    fixes: [{options: {dtype: float16}}]
    log: [bfloat16 is not supported for quantization method awq]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/model_loader/loader.py _get_quantization_config}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-dp-lm-head-needs-attention-dp
    title: --enable-dp-lm-head needs data-parallel attention
    severity: error
    symptom: crash
    since: "0.4.7"
    when:
      given.enable_dp_lm_head: true
      given.dp_size: {above: 1}
      given.enable_dp_attention: {differs_from: true}
      option.attention_dp: false
    message: It splits the lm_head within each attention group, and --dp-size alone makes whole replicas instead.
    help: Add --enable-dp-attention, or remove the flag.
    fixes: [{options: {enable_dp_lm_head: null}}]
    log: [Please enable dp attention when setting enable_dp_lm_head, --enable-dp-lm-head requires attention DP]
    evidence: [{grade: read, source: sglang 0.4.7 srt/server_args.py; 1.0.1 srt/arg_groups/overrides.py}]

  - id: sglang-served-name-has-colon
    title: --served-model-name cannot hold a colon
    severity: error
    symptom: crash
    since: "0.5.6"
    when: {given.served_model_name: {matches: '^(?!\w+://).*:'}}
    message: SGLang keeps the colon for naming a LoRA adapter, as in model:adapter.
    help: Choose a name without one.
    log: [served_model_name cannot contain a colon]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_server_args}]

  - id: sglang-compile-needs-graph-padding
    title: --enable-torch-compile excludes --disable-cuda-graph-padding
    severity: error
    symptom: crash
    since: "0.5.12"
    when: {given.disable_cuda_graph_padding: true, given.enable_torch_compile: true}
    message: Without padding, every batch size would be compiled by itself.
    help: Remove --disable-cuda-graph-padding.
    fixes: [{options: {disable_cuda_graph_padding: null}}]
    log: [--disable-cuda-graph-padding is incompatible with]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/validation_hook.py check_server_args}]

  - id: sglang-hisparse-needs-no-radix-cache
    title: HiSparse needs --disable-radix-cache
    severity: error
    symptom: crash
    since: "0.5.10"
    when: {given.enable_hisparse: true, given.disable_radix_cache: {differs_from: true}, given.disaggregation_mode: {differs_from: decode}}
    message: It moves a request's KV cache to the host, where the radix cache cannot share it.
    help: Add --disable-radix-cache.
    fixes: [{options: {disable_radix_cache: true}, costs: [prefixes are not reused]}]
    log: [Hierarchical sparse attention currently requires]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/hisparse_hook.py}]

  - id: sglang-routed-experts-of-dense-target
    title: "{target.architecture} has no routed experts to return"
    severity: error
    symptom: crash
    since: "0.5.12"
    when: {given.enable_return_routed_experts: true, target.moe: false, target_config.num_experts_per_tok: null}
    message: --enable-return-routed-experts sizes its buffers by num_experts_per_tok, which a dense model's config lacks.
    help: Remove the flag.
    fixes: [{options: {enable_return_routed_experts: null}}]
    log: ["object has no attribute 'num_experts_per_tok'"]
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/state_capturer/routed_experts.py}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}
