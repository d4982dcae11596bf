# Buffers that hold one row for each request or token, beside padding and disaggregation.
backend: trtllm
rules:
  - id: trtllm-padding-overwrites-draft-context
    title: "CUDA graph padding overwrites one request's {draft.title} context"
    severity: warning
    symptom: silent
    until: 1.3.0rc23
    traits: [drafts_blocks]
    when: {given.cuda_graph_config.enable_padding: true, option.max_batch_size: {above: 1}}
    message: The dummy requests that pad a batch share slot 0 with a real one, whose drafts are then rejected. The output stays right.
    where: cuda_graph_config.enable_padding
    seen: one request of a batch accepts almost nothing
    help: Use 1.3.0rc23 or later, or turn enable_padding off.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16548, pull/16772"}]

  - id: trtllm-dspark-disaggregated
    title: DSpark accepts little on a disaggregated decode worker
    severity: warning
    symptom: silent
    until: 1.3.0rc27
    families: [dspark]
    when:
      given.cache_transceiver_config.backend: {is_set: true}
      any: [{until: 1.3.0rc25}, {draft.inside_target: false}]
    message: A request gets its slot in the draft's context during prefill, which this worker skips. Requests then share one slot, or draft from entries that were never written.
    seen: acceptance is lower than on one server
    help: Use 1.3.0rc27 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/16767, pull/16772, pull/17619, pull/18343"}]

  - id: trtllm-padding-overruns-hidden-states
    title: "a padded batch can overrun EAGLE-3's buffer of {option.max_num_tokens} tokens"
    severity: warning
    symptom: crash
    until: 1.3.0rc21
    families: [eagle3]
    when:
      given.cuda_graph_config.enable_padding: true
      given.max_batch_size: {is_set: true}
      option.one_model: true
      option.max_num_tokens: {below: {fact: option.max_batch_size, times: option.tokens_per_step}}
    message: "The aux hidden states of every row are copied, padding included, and {option.max_batch_size} requests of {option.tokens_per_step} tokens exceed max_num_tokens."
    where: max_num_tokens
    help: Use 1.3.0rc21 or later, or raise max_num_tokens.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15708"}]

  - id: trtllm-suffix-prompt-near-limit
    title: with SA, a prompt near max_seq_len stops the server
    severity: warning
    symptom: crash
    until: 1.3.0rc24
    families: [suffix]
    when: {option.draft_length: {above: 0}}
    message: A request without max_tokens may also fill the room that is kept for draft tokens, and the executor's event loop then dies.
    help: Use 1.3.0rc24 or later, or give every request a max_tokens that fits.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/16826, pull/16897"}]

  - id: trtllm-chunk-overruns-token-budget
    title: "with MTP, chunked prefill can overrun max_num_tokens {option.max_num_tokens}"
    severity: warning
    symptom: crash
    until: 1.3.0rc22
    families: [mtp]
    when:
      given.enable_chunked_prefill: true
      option.one_model: true
      option.disable_overlap_scheduler: false
      option.max_batch_size: {above: 1}
    message: The overlap scheduler keeps no room for the draft tokens of running requests. When a long prompt's chunk fills the rest of a step, requests are aborted.
    where: enable_chunked_prefill
    seen: "AssertionError: total_num_tokens (N) should be less than or equal to max_num_tokens (M)"
    help: Use 1.3.0rc22 or later, or turn enable_chunked_prefill off.
    log: ['total_num_tokens \(\d+\) should be less than or equal to max_num_tokens']
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16101, pull/9499"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-padding-overruns-sparse-blocks
    title: MTP on sparse attention may crash in a padded CUDA graph
    severity: warning
    symptom: crash
    since: 1.3.0rc8
    until: 1.3.0rc11
    families: [mtp]
    when: {given.cuda_graph_config.enable_padding: true, config.index_topk: {is_set: true}, option.max_batch_size: {above: 1}}
    message: The rows that pad a batch keep a stale map from tokens to requests, so the indexer can read past the end of its block table.
    where: cuda_graph_config.enable_padding
    seen: "CUDA error: an illegal memory access was encountered"
    help: Use 1.3.0rc11 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12657"}
      - {grade: inferred, source: "the first release, and the fixing one, from the dates of changes to the indexer"}
