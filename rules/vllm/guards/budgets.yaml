# Token budgets, context lengths and CUDA graph sizes.
backend: vllm
rules:
  - id: vllm-budget-below-requests
    title: "--max-num-batched-tokens {given.max_num_batched_tokens} is below --max-num-seqs {option.max_num_seqs}"
    severity: error
    symptom: crash
    when:
      given.max_num_batched_tokens: {is_set: true}
      any: [{given.max_num_seqs: {is_set: true}}, {until: "0.11.1"}]
      option.max_num_seqs: {above: {fact: given.max_num_batched_tokens}}
    message: Every running request takes at least one token of each step.
    help: Raise the budget, or run fewer requests at once.
    fixes: &ample [{options: {max_num_batched_tokens: {fact: vllm.ample_tokens}}, costs: ["steps of up to {vllm.ample_tokens} tokens take more memory"]}]
    log: ['max_num_batched_tokens \(\d+\) must be greater than or equal to max_num_seqs']
    evidence: &scheduler [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/scheduler.py verify_max_model_len"}]

  - id: vllm-budget-below-context
    title: "without chunked prefill, a step of {given.max_num_batched_tokens} tokens cannot hold {option.max_model_len}"
    severity: error
    symptom: crash
    when:
      given.max_num_batched_tokens: {is_set: true}
      option.enable_chunked_prefill: false
      option.max_model_len: {above: {fact: given.max_num_batched_tokens}}
    message: A prompt that is not chunked must fit into one step, so the budget must be as long as the context.
    help: Leave chunked prefill on.
    fixes: [{options: {enable_chunked_prefill: null}, costs: [long prompts are prefilled in chunks]}]
    log: ['max_num_batched_tokens \(\d+\) is smaller than max_model_len']
    evidence: *scheduler

  - id: vllm-unchunked-prompt-not-scheduled
    title: "without chunked prefill, --max-num-scheduled-tokens {given.max_num_scheduled_tokens} cannot hold the longest prompt"
    severity: error
    symptom: crash
    since: "0.36.0"
    unless: [vllm-scheduled-tokens-not-positive]
    when:
      given.max_num_scheduled_tokens: {is_set: true, below: {fact: option.max_model_len, add: -1}}
      option.enable_chunked_prefill: false
      not: {trait.separate_draft: true, vllm.draft_length_limit: {is_set: true, below: {fact: given.max_num_scheduled_tokens, add: 2}}}
    message: "A prompt that is not chunked is scheduled in one step, and may be one token shorter than the context of {option.max_model_len}."
    help: Leave --max-num-scheduled-tokens out.
    fixes: [{options: {max_num_scheduled_tokens: null}, costs: [a step may take the whole of --max-num-batched-tokens]}]
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/vllm.py resolve_unchunked_prefill"}]

  - id: vllm-drafting-takes-whole-budget
    title: "drafting reserves {vllm.reserved_tokens} tokens of a step of {option.max_num_batched_tokens}"
    severity: error
    symptom: crash
    since: "0.20.0"
    traits: [has_draft]
    when:
      any: [{given.max_num_batched_tokens: {is_set: true}}, {option.reserves_per_request: true}]
      vllm.reserved_tokens: {above: 0}
      option.max_num_batched_tokens: {below: {fact: vllm.reserved_tokens, add: 1}}
    message: The draft's slots come out of --max-num-batched-tokens, and no token is left to schedule.
    found: "{option.max_num_batched_tokens} tokens"
    needed: "more than {vllm.reserved_tokens}"
    help: Raise --max-num-batched-tokens, or lower --max-num-seqs.
    fixes: *ample
    evidence: &reserving [{grade: ran, source: "vllm 0.20.2 and 0.35.0, run on a CPU; config/vllm.py _set_max_num_scheduled_tokens"}]

  - id: vllm-scheduled-tokens-not-positive
    title: "--max-num-scheduled-tokens {given.max_num_scheduled_tokens} lets nothing be scheduled"
    severity: error
    symptom: crash
    since: "0.28.0"
    traits: [speculative]
    when: {given.max_num_scheduled_tokens: {below: 1}}
    message: With speculation on, vLLM refuses a budget that is not positive.
    help: Leave the flag out.
    fixes: [{options: {max_num_scheduled_tokens: null}}]
    evidence: [{grade: read, source: "vllm 0.28.0 to 0.35.0 config/vllm.py _set_max_num_scheduled_tokens"}]

  - id: vllm-lora-budget
    title: "LoRA with speculation needs steps of {vllm.verified_tokens} tokens, not {option.max_num_batched_tokens}"
    severity: error
    symptom: crash
    since: "0.11.1"
    traits: [speculative]
    when: {given.enable_lora: true, vllm.verified_tokens: {above: {fact: option.max_num_batched_tokens}}}
    message: "All {option.max_num_seqs} requests must be able to verify {option.draft_length} draft tokens and one more in a single step."
    found: "{option.max_num_batched_tokens} tokens"
    needed: "{vllm.verified_tokens} tokens"
    help: Raise --max-num-batched-tokens, or lower --max-num-seqs.
    fixes: *ample
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; engine/arg_utils.py create_engine_config"}]

  - id: vllm-fewer-requests-run
    title: "only {vllm.drafted_sequences} requests run at once, not {given.max_num_seqs}"
    severity: warning
    since: "0.33.0"
    families: [dflash, dspark]
    when: {given.max_num_seqs: {is_set: true, above: {fact: vllm.drafted_sequences}}}
    message: "One draft pass takes {option.draft_slots} tokens for each request out of a budget of {option.max_num_batched_tokens}, so vLLM overrides the limit."
    found: "{vllm.drafted_sequences}"
    needed: "{given.max_num_seqs}"
    help: "Raise --max-num-batched-tokens to {vllm.ample_tokens}."
    evidence: *reserving

  - id: vllm-context-cut-to-draft
    title: "the context is cut from {option.max_model_len} to the draft's {vllm.draft_length_limit} tokens"
    severity: warning
    since: "0.33.0"
    traits: [separate_draft, has_attention]
    replaces: [draft-context-shorter]
    when: {vllm.draft_length_limit: {is_set: true, below: {fact: option.max_model_len}}, option.model_runner: 2}
    message: The model runner cannot skip speculation for long sequences, so the server refuses requests beyond the draft's length.
    found: "{vllm.draft_length_limit} tokens"
    needed: "{option.max_model_len} tokens"
    help: Use a draft with a longer context, if you serve longer requests.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _limit_max_model_len_to_draft"}]

  - id: vllm-hybrid-block-size-raised
    title: "--block-size {given.block_size} becomes {vllm.hybrid_block_size} on this hybrid model"
    severity: warning
    since: "0.10.2"
    when: {given.block_size: {is_set: true}, target.hybrid: true, vllm.hybrid_block_size: {above: {fact: given.block_size}}}
    message: An attention page must be as large as the recurrent state of one layer, so prefixes are cached in much larger blocks.
    found: "{vllm.hybrid_block_size}"
    needed: "{given.block_size}"
    help: Leave --block-size out.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; platforms/interface.py _align_hybrid_block_size"}]

  - id: vllm-prefill-hold
    title: --enable-prefill-hold needs data parallelism over a MoE target, on one stage
    severity: error
    symptom: crash
    since: "0.36.0"
    when:
      given.enable_prefill_hold: true
      any:
        - {option.data_parallel_size: [null, 1]}
        - {target.moe: false}
        - {option.pipeline_parallel_size: {above: 1}}
        - {given.prefill_schedule_interval: {above: 1}}
    message: It is refused with one data-parallel rank, a dense target, pipeline parallelism, and a --prefill-schedule-interval above 1.
    help: Remove the flag.
    fixes: [{options: {enable_prefill_hold: null}, costs: [a prefill may stall the other ranks' decoding]}]
    log: ['enable_prefill_hold (requires|cannot be combined)']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/vllm.py _verify_prefill_hold, config/scheduler.py"}]

  - id: vllm-draft-length-schedule
    title: num_speculative_tokens_per_batch_size is no valid schedule
    severity: error
    symptom: crash
    since: "0.29.0"
    traits: [speculative]
    when:
      given.speculative_config.num_speculative_tokens_per_batch_size: {is_set: true}
      vllm.schedule_fault: {is_set: true}
      option.verifies_nothing: {differs_from: true}
      not: {option.data_parallel_size: {above: 1}, any: [{until: "0.35.0"}, {target.moe: true}]}
    message: "It is refused because {vllm.schedule_fault}."
    help: Write it as [[1, 16, 3], [17, 128, 1]].
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/spec_decode/dynamic/utils.py"}]

  - id: vllm-draft-length-schedule-dropped
    title: num_speculative_tokens_per_batch_size is dropped
    severity: warning
    since: "0.26.0"
    traits: [speculative]
    when:
      given.speculative_config.num_speculative_tokens_per_batch_size: {is_set: true}
      any:
        - {option.data_parallel_size: {above: 1}, any: [{until: "0.35.0"}, {target.moe: true}]}
        - {option.verifies_nothing: true}
        - {since: "0.33.0", option.model_runner: 1, option.speculative_config.method: [suffix, ngram_gpu, dspark]}
    message: "It is not taken with data parallelism, on a prefill server that verifies nothing or, on the V1 model runner, this method. Every batch gets {option.draft_length} draft tokens."
    help: Remove the key.
    evidence: [{grade: read, source: "vllm 0.26.0 to 0.35.0 config/vllm.py _maybe_disable_dynamic_sd_for_data_parallel"}]

  - id: vllm-capture-sizes-disagree
    title: "the largest CUDA graph size is given as {option.max_cudagraph_capture_size}, which is refused"
    severity: error
    symptom: crash
    since: "0.13.0"
    when:
      option.max_cudagraph_capture_size: {is_set: true}
      option.cudagraph_mode: {differs_from: NONE}
      any:
        - {option.max_cudagraph_capture_size: {below: 1}}
        - {vllm.largest_capture_size: {is_set: true, differs_from: {fact: option.max_cudagraph_capture_size}}}
    message: It must be positive, and equal to the largest of cudagraph_capture_sizes where those are listed.
    help: Leave the maximum out.
    fixes: [{options: {max_cudagraph_capture_size: null, compilation_config.max_cudagraph_capture_size: null}}]
    evidence: &graphs [{grade: read, source: "vllm 0.13.0 to 0.35.0 config/vllm.py _set_cudagraph_sizes"}]

  - id: vllm-capture-sizes-mixed
    title: CUDA graph sizes are given both in the old keys and in the new
    severity: error
    symptom: crash
    since: "0.34.0"
    when:
      given.compilation_config: {is_set: true}
      option.cudagraph_mode: {differs_from: NONE}
      not: {option.max_cudagraph_capture_size: null, option.cudagraph_capture_sizes: null}
      any:
        - {given.compilation_config.prefill_cudagraph_capture_token_sizes: {is_set: true}}
        - {given.compilation_config.max_prefill_cudagraph_capture_tokens: {is_set: true}}
        - {given.compilation_config.decode_cudagraph_capture_request_sizes: {is_set: true}}
        - {given.compilation_config.max_decode_cudagraph_capture_requests: {is_set: true}}
    message: cudagraph_capture_sizes and max_cudagraph_capture_size cannot be combined with the keys for prefill and decode graphs.
    help: Keep only the new keys.
    fixes:
      - options:
          {max_cudagraph_capture_size: null, cudagraph_capture_sizes: null,
           compilation_config.max_cudagraph_capture_size: null, compilation_config.cudagraph_capture_sizes: null}
    evidence: [{grade: read, source: "vllm 0.34.0 and 0.35.0 config/vllm.py _split_cudagraph_capture_sizes"}]

  - id: vllm-capture-sizes-cut
    title: "CUDA graphs are captured up to {given.max_num_batched_tokens} tokens at most"
    severity: note
    since: "0.13.0"
    when:
      given.max_num_batched_tokens: {is_set: true}
      any:
        - {option.max_cudagraph_capture_size: {above: {fact: given.max_num_batched_tokens}}}
        - {vllm.largest_capture_size: {above: {fact: given.max_num_batched_tokens}}}
      option.cudagraph_mode: {differs_from: NONE}
    message: Larger sizes were asked for, and are dropped because no step is that long.
    help: Lower the capture sizes, or raise --max-num-batched-tokens.
    evidence: *graphs
