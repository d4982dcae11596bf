# Guards of earlier releases on token budgets, CUDA graph sizes and the KV cache manager.
backend: vllm
serving:
  options:
    rounds_capture_sizes:  # to whole requests, for full decode graphs
      forced:
        - {value: true, when: {option.cudagraph_mode: [FULL, FULL_DECODE_ONLY, FULL_AND_PIECEWISE], option.model_runner: 1}}
        - {value: false}
    env.VLLM_ALLOW_CHUNKED_LOCAL_ATTN_WITH_HYBRID_KV_CACHE: {type: switch, default: [{value: true, since: "0.14.0"}, {value: false}]}
    request_tokens: {forced: [{option: draft_length, add: 1}]}
rules:
  - id: vllm-scheduled-tokens-leave-no-slots
    title: "--max-num-scheduled-tokens {given.max_num_scheduled_tokens} leaves no room for the draft's {vllm.reserved_tokens} tokens"
    severity: error
    symptom: crash
    since: "0.26.0"
    until: "0.28.0"
    traits: [speculative]
    when: {given.max_num_scheduled_tokens: {above: {fact: vllm.schedulable_tokens}}}
    message: "Scheduled tokens and the draft's slots must together fit into a step of {option.max_num_batched_tokens}."
    help: Remove --max-num-scheduled-tokens.
    fixes: [{options: {max_num_scheduled_tokens: null}}]
    evidence: [{grade: read, source: vllm 0.26.0 to 0.27.1 config/vllm.py _set_max_num_scheduled_tokens}]

  - id: vllm-capture-sizes-fit-no-request
    title: "no CUDA graph size may fit a request's {option.request_tokens} tokens"
    severity: warning
    verdict: unknown
    since: "0.11.1"
    until: "0.34.0"
    traits: [speculative]
    when:
      any:
        - {since: "0.12.0", option.max_cudagraph_capture_size: &short {above: 0, below: {fact: option.request_tokens}}}
        - {since: "0.12.0", option.cudagraph_capture_sizes: {is_set: true}, vllm.largest_capture_size: *short}
        - {since: "0.12.0", given.max_num_batched_tokens: *short}
        - until: "0.32.0"
          given.compilation_config.pass_config.enable_sp: true
          option.tensor_parallel_size: {not_multiple_of: {fact: option.request_tokens}}
          option.request_tokens: {not_multiple_of: {fact: option.tensor_parallel_size}}
      option.rounds_capture_sizes: true
    message: If the attention backend takes full graphs, their sizes are rounded to whole requests, and with sequence parallelism to the TP size too. vLLM stops when none is left.
    help: "Let the largest capture size be a multiple of {option.request_tokens}, without enable_sp."
    evidence: [{grade: read, source: vllm 0.11.1 to 0.33.0 config/compilation.py adjust_cudagraph_sizes_for_spec_decode}]

  - id: vllm-hybrid-manager-refused
    title: the hybrid KV cache manager cannot be forced on for this launch
    severity: error
    symptom: crash
    since: "0.13.0"
    until: "0.35.0"
    when:
      given.disable_hybrid_kv_cache_manager: false
      any:
        - {until: "0.20.0", given.kv_events_config: {is_set: true}}
        - not: {target_config.attention_chunk_size: null, target_config.text_config.attention_chunk_size: null}
          any: [{trait.reads_hidden_states: true}, {option.env.VLLM_ALLOW_CHUNKED_LOCAL_ATTN_WITH_HYBRID_KV_CACHE: false}]
    message: On chunked local attention it excludes EAGLE and MTP, and needs its variable left on. Nor does it work with KV events before vLLM 0.20.
    help: Leave the choice of the manager to vLLM.
    fixes: [{options: {disable_hybrid_kv_cache_manager: null}}]
    evidence: [{grade: read, source: vllm 0.13.0 to 0.34.0 config/vllm.py VllmConfig.__post_init__}]

guard_links:
  - {rule: vllm-scheduled-tokens-leave-no-slots, guards: [vllmconfig-received-max-num-af0b]}
  - {unreachable: Only with a max_num_scheduled_tokens that has no flag yet., until: "0.26.0", guards: [vllmconfig-received-max-num-af0b]}
  - {rule: vllm-capture-sizes-fit-no-request, guards: [can-t-determine-cudagraph-shapes-d2cd, no-valid-cudagraph-sizes-after-3aaa, no-valid-cudagraph-sizes-after-224b]}
  - {rule: vllm-hybrid-manager-refused, guards: [hybrid-kv-cache-manager-was-d018, hybrid-kv-cache-manager-was-2c96]}
