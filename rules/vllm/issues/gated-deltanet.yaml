# Batches of a hybrid target that the recurrent layers' metadata gets wrong.
backend: vllm
rules:
  - id: vllm-gdn-mixed-batch-assertion
    title: a Gated DeltaNet target can crash when only some requests have drafts
    severity: warning
    symptom: crash
    since: "0.17.0"
    until: "0.18.0"
    traits: [speculative]
    when:
      target.text_model_type: &gdn [qwen3_next, qwen3_5_text, qwen3_5_moe_text]
      option.max_num_seqs: {above: 1}
    message: The layers assert that every decoding request has drafts or none has. One that is near its token limit, or whose drafts a grammar dropped, stops the server.
    help: Use vLLM 0.18.0 or later.
    log: ['num_decodes: \d+, num_spec_decodes: \d+']
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.18.0 v1/attention/backends/gdn_attn.py build"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/34871"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/36917"}

  - id: vllm-gdn-unstable-token-order
    title: Qwen3-Next's answers can degrade when prefill and verification share a batch
    severity: warning
    symptom: silent
    since: "0.11.1"
    until: "0.13.0"
    traits: [speculative]
    when: {target.text_model_type: qwen3_next, option.max_num_seqs: {above: 1}}
    message: The tokens of such a batch are split by a sort that does not keep their order, so the recurrent layers can read a request's tokens shuffled.
    help: Use vLLM 0.13.0 or later.
    seen: answers are worse under concurrent requests
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.13.0 v1/attention/backends/gdn_attn.py build"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/30632"}

  - id: vllm-gdn-padding-taken-for-prompts
    title: Qwen3-Next's answers can degrade in batches that are padded for a CUDA graph
    severity: warning
    symptom: silent
    since: "0.12.0"
    until: "0.17.0"
    traits: [speculative]
    when:
      target.text_model_type: qwen3_next
      option.cudagraph_mode: &full-graphs [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
      option.max_num_seqs: {above: 2}
    message: The empty requests that fill a batch up to a graph's size are counted as prompts, and the graph then replays with the state slots of an earlier step.
    help: Set cudagraph_mode to PIECEWISE, or use vLLM 0.17.0 or later.
    fixes: [{options: {compilation_config.cudagraph_mode: PIECEWISE}, costs: [no full CUDA graphs]}]
    seen: answers are worse under concurrent requests
    evidence:
      - {grade: read, source: "vllm 0.12.0 to 0.17.0 v1/attention/backends/gdn_attn.py build; v1/worker/gpu_model_runner.py num_reqs_padded"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/34077"}

  - id: vllm-short-prompt-taken-for-verify-step
    title: a prompt of exactly num_speculative_tokens + 1 tokens gives garbage on a hybrid target
    severity: note
    symptom: silent
    since: "0.17.0"
    until: "0.34.0"
    traits: [speculative]
    when:
      target.hybrid: true
      option.cudagraph_mode: *full-graphs
      any: [{option.model_runner: 1}, {until: "0.28.0"}]
    message: Such a prompt has the shape of a verify step and replays its CUDA graph, which never writes the prompt's recurrent state. Other prompts are not affected.
    help: Set cudagraph_mode to PIECEWISE if prompts can be that short.
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.33.0 v1/worker/gpu_model_runner.py _is_uniform_decode; 0.28.0 v1/worker/gpu/model_runner.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/49918"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/53051"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/47123"}

  - id: vllm-mamba-one-token-chunk
    title: a last prefill chunk of one token crashes Nemotron-H under speculation
    severity: warning
    symptom: crash
    since: "0.17.0"
    until: "0.19.0"
    traits: [speculative]
    when: {target.text_model_type: nemotron_h, given.enable_chunked_prefill: {differs_from: false}}
    message: The chunk is taken for a decode step, which must have a count of accepted tokens, and it has none.
    help: Use vLLM 0.19.0 or later.
    log: ['assert num_accepted_tokens is not None']
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.19.0 v1/attention/backends/mamba_attn.py _compute_common_metadata"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/35447"}

  - id: vllm-mamba-state-seeded-by-draft-block
    title: a prefix cache hit can crash a hybrid target whose draft has smaller KV blocks
    severity: warning
    symptom: crash
    since: "0.26.0"
    until: "0.32.0"
    traits: [separate_draft]
    when:
      target.hybrid: true
      config.layer_types: {is_set: true, contains_any: [sliding_attention]}
      option.model_runner: 2
      any: [{given.enable_prefix_caching: true}, {since: "0.28.0", given.enable_prefix_caching: {differs_from: false}}]
      given.distributed_executor_backend: [null, uni]
      gpu.ranks: 1
      # A draft with the target's KV size gets the target's block size.
      not:
        trained.num_key_value_heads: {equals: {fact: target.num_key_value_heads}}
        trained.head_dim: {equals: {fact: target.head_dim}}
        given.speculative_config.kv_cache_dtype: null
    message: On one GPU the cached state is looked up with the smallest block size of any layer, which can be the sliding-window draft's. The request resumes from another state, or ends in an illegal memory access.
    help: Turn prefix caching off, or use vLLM 0.32.0 or later.
    fixes: [{options: {enable_prefix_caching: false, mamba_cache_mode: null}, costs: [no prefix caching]}]
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.26.0 to 0.32.0 v1/worker/gpu/model_states/mamba_hybrid.py add_request; v1/engine/core.py _initialize_kv_caches; v1/core/kv_cache_utils.py unify_kv_cache_spec_page_size"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/55600"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/53142"}

  - id: vllm-gdn-gates-of-other-tokens
    title: a Gated DeltaNet target's logits drift when only some requests have drafts
    severity: note
    symptom: silent
    since: "0.18.0"
    until: "0.28.0"
    traits: [speculative]
    when: {target.text_model_type: *gdn, option.max_num_seqs: {above: 1}}
    message: If a request without drafts comes first in the batch, the others are verified with the gates of other tokens. The drift is small, but greedy output can change.
    help: Use vLLM 0.28.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.18.0 to 0.28.0 model_executor/layers/mamba, the Gated DeltaNet layer's _forward_core"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/51812"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/54928"}
