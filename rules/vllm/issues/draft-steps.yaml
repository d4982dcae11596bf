# Attention backends that cannot run the draft's second and later steps.
backend: vllm
rules:
  - id: vllm-later-steps-need-flash-attention
    title: vLLM 0.10 drafts more than one token only with FlashAttention
    severity: error
    symptom: crash
    since: "0.10.0"
    until: "0.11.0"
    families: [eagle, eagle3, mtp]
    when:
      gpu.nvidia: true
      option.draft_length: {above: 1}
      any:
        - {target.mla: true}
        - {given.env.VLLM_ATTENTION_BACKEND: {matches: '^(FLASHINFER|TRITON_ATTN|FLEX_ATTENTION|XFORMERS)'}}
    message: MLA and the other backends fail an assertion at the draft's second step, on the first request.
    help: Set num_speculative_tokens to 1, or use vLLM 0.11.0 or later.
    fixes: &one [{options: {speculative_config.num_speculative_tokens: 1}, costs: [a shorter draft]}]
    log: ['assert isinstance\(attn_metadata, (FlashAttentionMetadata|self\.allowed_attn_types)\)']
    evidence: &propose [{grade: read, source: "vllm 0.10.0 to 0.11.0 v1/spec_decode/eagle.py propose; platforms/cuda.py"}]

  - id: vllm-later-steps-on-blackwell
    title: on SM 100, vLLM 0.10 picks FlashInfer, which drafts only one token
    severity: warning
    symptom: crash
    since: "0.10.0"
    until: "0.11.0"
    families: [eagle, eagle3, mtp]
    unless: [vllm-later-steps-need-flash-attention]
    when: {gpu.sm: 100, option.draft_length: {above: 1}, given.env.VLLM_ATTENTION_BACKEND: {is_set: false}}
    message: Where FlashInfer is installed, as in the official image, an assertion fails at the draft's second step.
    help: Set num_speculative_tokens to 1, or use vLLM 0.11.0 or later.
    fixes: *one
    evidence: *propose

  - id: vllm-later-steps-on-rocm
    title: on ROCm, this attention backend drafts only one token in vLLM {release}
    severity: error
    symptom: crash
    since: "0.10.0"
    until: "0.20.0"
    families: [eagle, eagle3, mtp]
    unless: [vllm-sparse-mla-one-draft-token]
    when:
      gpu.nvidia: false
      option.draft_length: {above: 1}
      any:
        - {until: "0.13.0", target.mla: true, draft.family: mtp}
        - {since: "0.11.1", until: "0.14.0", given.env.VLLM_ATTENTION_BACKEND: ROCM_ATTN}
        - {since: "0.11.1", until: "0.14.0", given.attention_backend: ROCM_ATTN}
        - {target.text_model_type: [deepseek_v32, glm_moe_dsa], draft.family: mtp, any: [{until: "0.18.0"}, {since: "0.19.0"}]}
    message: The drafter takes a fixed list of backends for its later steps. MLA joins it in 0.13.0, ROCM_ATTN in 0.14.0 and sparse MLA in 0.20.0.
    help: Set num_speculative_tokens to 1, or use a later release.
    fixes: *one
    log: ['Unsupported attention metadata type for speculative decoding']
    evidence:
      - {grade: read, source: "vllm 0.10.0 to 0.20.0 v1/spec_decode/eagle.py and llm_base_proposer.py allowed_attn_types"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/28222"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/30430"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/31714"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/37887"}

  - id: vllm-graph-size-not-whole-requests
    title: "MTP with {option.draft_length} draft tokens can crash in full CUDA graphs on vLLM 0.11.0"
    severity: warning
    symptom: crash
    since: "0.11.0"
    until: "0.11.1"
    families: [mtp]
    when:
      target.mla: true
      option.draft_length: {none_of: [1, 3, 7]}
      option.cudagraph_mode: [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
    message: The graphs' sizes are not multiples of the tokens that a request verifies, and a padded batch can end in an illegal memory access.
    help: Draft 1 or 3 tokens, or use vLLM 0.11.1 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.11.1 config/compilation.py adjust_cudagraph_sizes_for_spec_decode"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/28315"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/28207"}

  - id: vllm-indexer-block-table-width
    title: sparse MLA with MTP can crash unless --max-model-len is a multiple of 128
    severity: warning
    symptom: crash
    since: "0.21.0"
    until: "0.27.0"
    families: [mtp]
    when:
      target.text_model_type: [deepseek_v32, glm_moe_dsa]
      option.draft_length: {above: 1}
      gpu.sm: {none_of: [100, 103]}
      vllm.indexer_blocks: {not_multiple_of: 2}
    message: The block table is padded to an even number of 64-token blocks and the indexer's copy is not. A batch whose requests verify different numbers of tokens stops the server.
    help: Make --max-model-len a multiple of 128, or use vLLM 0.27.0 or later.
    log: ['The expanded size of the tensor \(\d+\) must match the existing size \(\d+\) at non-singleton dimension 1', 'self\.expanded_block_table_buffer\[:actual_expanded\] = ']
    evidence:
      - {grade: read, source: "vllm 0.21.0 to 0.27.0 v1/attention/backends/mla/indexer.py; v1/worker/block_table.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/46074"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/43970"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/50302"}

  - id: vllm-indexer-block-table-auto-length
    title: sparse MLA with MTP can crash once --max-model-len has been fitted to memory
    severity: warning
    symptom: crash
    since: "0.17.0"
    until: "0.27.0"
    families: [mtp]
    when:
      given.max_model_len: [-1, auto]
      target.text_model_type: [deepseek_v32, glm_moe_dsa]
      option.draft_length: {above: 1}
      option.model_runner: 1
    message: If the context is shortened, the block table keeps its first width and the indexer's copy gets the new one.
    help: Give --max-model-len as a multiple of 128, or use vLLM 0.27.0 or later.
    log: ['self\.expanded_block_table_buffer\[:actual_expanded\] = ']
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.27.0 v1/attention/backends/mla/indexer.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/46787"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46794"}

  - id: vllm-shared-indices-of-other-tokens
    title: GLM-5.2's later draft steps attend with other tokens' sparse indices
    severity: warning
    symptom: silent
    since: "0.23.0"
    until: "0.25.0"
    families: [mtp]
    when:
      target_config.index_share_for_mtp_iteration: true
      option.draft_length: {above: 1}
      option.model_runner: 1
    message: The indices of the first step are reused by row, without picking each request's last token. Acceptance falls on long contexts.
    help: Use vLLM 0.25.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.23.0 to 0.25.0 v1/spec_decode/llm_base_proposer.py compact_topk_indices"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/47238"}
