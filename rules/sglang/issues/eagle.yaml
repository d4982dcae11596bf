# EAGLE, EAGLE-3 and MTP: trees, token maps and parallelism.
backend: sglang
rules:
  - id: sglang-tree-too-small
    title: "the draft tree has {draft_tree_size} nodes; --speculative-num-draft-tokens is {given.speculative_num_draft_tokens}"
    severity: error
    symptom: crash
    traits: [autoregressive]
    when:
      given.speculative_eagle_topk: {is_set: true, above: 1}
      given.speculative_num_draft_tokens: {is_set: true, above: {fact: draft_tree_size}}
    message: "That many of the best nodes are picked for verification, and {given.speculative_num_steps} steps of top-{given.speculative_eagle_topk} give too few."
    found: "{given.speculative_num_draft_tokens}"
    needed: "at most {draft_tree_size}"
    help: Lower --speculative-num-draft-tokens.
    fixes: [{options: {speculative_num_draft_tokens: {fact: draft_tree_size}}}]
    log: ['torch\.topk\(score_list, num_draft_token - 1']
    evidence: [{grade: read, source: "sglang srt/speculative/eagle_utils.py organize_draft_results"}]

  - id: sglang-overlap-tree-unguarded
    title: "the overlap scheduler breaks a draft tree of top-k {option.speculative_eagle_topk}"
    severity: error
    symptom: crash
    since: "0.5.5"
    until: "0.5.7"
    traits: [autoregressive]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, option.speculative_eagle_topk: {above: 1}}
    message: It takes the accepted tokens for the first ones verified, which holds only for a chain.
    help: Unset SGLANG_ENABLE_SPEC_V2, or draft a chain.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    evidence:
      - {grade: read, source: "sglang 0.5.5 to 0.5.7 srt/server_args.py; srt/speculative/eagle_worker_v2.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/13352"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/15360"}

  - id: sglang-token-map-tensor-parallel
    title: --speculative-token-map does not work with tensor parallelism
    severity: error
    symptom: crash
    families: [eagle, mtp]
    when: {given.speculative_token_map: {is_set: true}, option.tp_size: {above: 1}, given.enable_dp_lm_head: {differs_from: true}}
    message: Its token ids index the whole vocabulary, and each rank holds a part of `lm_head`.
    help: Leave the token map out.
    fixes: [{options: {speculative_token_map: null}, costs: [the draft scores the whole vocabulary]}]
    log: ['head\.data = head\.data\[self\.hot_token_id\]']
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/speculative/eagle_worker_v2.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/4328"}

  - id: sglang-eagle-draft-dp-attention
    title: an EAGLE-1 draft can crash under DP attention
    severity: warning
    symptom: crash
    since: "0.5.5"
    until: "1.0.1"
    families: [eagle]
    when: {option.attention_dp: true, draft.mla: false}
    message: With EAGLE the draft is built across all ranks and its KV cache for the attention group, so their widths differ.
    help: Turn DP attention off, or use an EAGLE-3 draft with the EAGLE3 algorithm.
    fixes: [{options: {enable_dp_attention: null, attn_dp_size: null}, costs: [attention is split by tensor parallelism instead]}]
    evidence:
      - {grade: read, source: "sglang 0.5.5 to 0.5.23 srt/speculative/eagle_worker_v2.py draft_tp_context"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/23498"}

  - id: sglang-aux-states-gathered-across-dp
    title: EAGLE-3 fails with DP attention and an all-to-all MoE backend
    severity: warning
    symptom: crash
    since: "0.5.7"
    until: "0.5.10"
    families: [eagle3]
    when: {target.mla: true, option.attention_dp: true, given.moe_a2a_backend: {is_set: true, differs_from: none}}
    message: >-
      The target's aux hidden states are gathered over all ranks, though under DP attention those hold
      different requests.
    help: Use SGLang 0.5.10 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.7 to 0.5.10 srt/models/deepseek_v2.py layers_to_capture"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/20492"}

  - id: sglang-multi-layer-draft-class
    title: --enable-multi-layer-eagle needs a draft class made for it
    severity: error
    symptom: crash
    since: "0.5.7"
    families: [eagle, mtp]
    when:
      given.enable_multi_layer_eagle: true
      any: [{draft.family: eagle}, {draft.mtp_layout: [next-layer, qwen3-next, qwen3.5, mimo, nemotron-h, deepseek-v4]}]
      not: {target.text_model_type: {matches: 'mimo_v2|step3|gigachat|inkling'}}
    message: Each step's draft is built with a `draft_model_idx`, which only the MTP classes of MiMo-V2, Step, GigaChat and Inkling take.
    help: Leave the flag out.
    fixes: [{options: {enable_multi_layer_eagle: null}}]
    log: ["unexpected keyword argument 'draft_model_idx'"]
    evidence:
      - {grade: read, source: "sglang 0.5.7 to 1.0.1 srt/model_loader/loader.py _initialize_model"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/36536"}

  - id: sglang-adaptive-logits-buffer
    title: "--speculative-adaptive can fail at start-up"
    severity: warning
    symptom: crash
    since: "0.5.15"
    until: "0.5.19"
    traits: [speculative]
    when: {given.speculative_adaptive: true}
    message: >-
      The logits buffer is sized for the starting draft length, and graphs are captured for longer ones too.
    help: Use SGLang 0.5.19 or later, or leave --speculative-adaptive out.
    fixes: [{options: {speculative_adaptive: null}, costs: [a fixed draft length]}]
    evidence:
      - {grade: read, source: "sglang 0.5.15 to 0.5.19 srt/model_executor/model_runner.py max_decode_logits_rows"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/35275"}

  - id: sglang-overlap-drops-image-embeddings
    title: an image crashes Qwen3.5 MTP under the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.9"
    until: "0.5.10"
    families: [mtp]
    when: {draft.mtp_layout: qwen3.5, given.env.SGLANG_ENABLE_SPEC_V2: true}
    message: The MTP layer is not handed the image's embeddings, and asserts that it has them.
    help: Use SGLang 0.5.10 or later, or unset SGLANG_ENABLE_SPEC_V2.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    evidence:
      - {grade: read, source: "sglang 0.5.9 to 0.5.10 srt/speculative/eagle_worker_v2.py; srt/models/qwen3_5_mtp.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19391"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19730"}

  - id: sglang-mrope-draft-extend-positions
    title: a draft with M-RoPE crashes on batched requests
    severity: warning
    symptom: crash
    until: "0.5.14"
    families: [eagle3]
    when: {any: [{config.rope_scaling.mrope_section: {is_set: true}}, {config.rope_parameters.mrope_section: {is_set: true}}]}
    message: Its catch-up pass builds one position a request instead of one a token. Single requests pass, and batches read out of bounds.
    help: Use SGLang 0.5.14 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.14 srt/model_executor/forward_batch_info.py compute_spec_mrope_positions"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/34152"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/34154"}

  - id: sglang-overlap-eagle3-logprobs
    title: a request for logprobs crashes EAGLE-3 under the overlap scheduler
    severity: note
    symptom: crash
    since: "0.5.4"
    until: "0.5.11"
    families: [eagle3]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true}
    message: The draft's prefill also computes logprobs, on a path that drops its hidden states. One such request stops the server.
    help: Use SGLang 0.5.11 or later, or unset SGLANG_ENABLE_SPEC_V2.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    log: ['cannot access local variable .aux_pruned_states.', 'torch\.cat\(aux_pruned_states, dim=-1\)']
    evidence:
      - {grade: read, source: "sglang 0.5.4 to 0.5.11 srt/speculative/eagle_worker_v2.py and srt/layers/logits_processor.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/17349"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/21589"}
