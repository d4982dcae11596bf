# DP attention and expert parallelism.
backend: sglang
rules:
  - id: sglang-dspark-expert-recorder
    title: DeepSeek-V4's DSpark draft cannot start with --enable-eplb
    severity: error
    symptom: crash
    since: "0.5.16"
    until: "0.5.22"
    families: [dspark]
    when:
      any: [{given.enable_eplb: true}, {given.expert_distribution_recorder_mode: [stat, stat_approx]}]
      config.dspark_block_size: {is_set: true}
      given.disable_cuda_graph: {differs_from: true}
    message: The expert distribution recorder has no layer index for the draft's experts, and CUDA graph capture fails.
    help: Use SGLang 0.5.22 or later, or leave --enable-eplb out.
    fixes: [{options: {enable_eplb: null, expert_distribution_recorder_mode: null}, costs: [no expert load balancing]}]
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.22 srt/models/deepseek_v4_dspark.py, disable_this_region"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/34974"}

  - id: sglang-dspark-dp-token-counts
    title: DeepSeek-V4's DSpark draft crashes with DP attention
    severity: error
    symptom: crash
    since: "0.5.16"
    until: "0.5.17"
    families: [dspark]
    when: {option.attention_dp: true, option.dp_size: {above: 1}, config.dspark_block_size: {is_set: true}, given.moe_a2a_backend: [null, none]}
    message: The draft's batch lacks the token counts of the other ranks, which CUDA graphs and expert parallelism read.
    help: Use SGLang 0.5.17 or later.
    log: ['max\(forward_batch\.original_global_num_tokens_cpu\)']
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.17 srt/speculative/dspark_components, original_global_num_tokens_cpu"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/33098"}

  - id: sglang-sparse-mtp-padded-queries
    title: sparse-attention MTP can crash with DP attention and attention TP together
    severity: warning
    symptom: crash
    since: "0.5.14"
    until: "0.5.21"
    families: [mtp]
    when:
      option.attention_dp: true
      target.text_model_type: [deepseek_v32, glm_moe_dsa]
      option.dp_size: {above: 1, below: {fact: option.tp_size}}
    message: Queries are padded to a multiple of the attention TP size, and the sparse attention metadata describes only the real ones.
    help: "Set --dp-size to {option.tp_size}, or use SGLang 0.5.21 or later."
    evidence:
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/30296"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32196"}
      - {grade: inferred, source: "sglang 0.5.21 srt/layers/attention/dsa_backend.py, which trims the padding"}

  - id: sglang-dp-attention-before-speculation
    title: speculation crashes with DP attention before SGLang 0.4.8
    severity: error
    symptom: crash
    until: "0.4.8"
    traits: [autoregressive]
    when: {option.attention_dp: true}
    message: The draft worker has no step for a rank without requests, which the other ranks wait for.
    help: Use SGLang 0.4.8 or later.
    evidence:
      - {grade: read, source: "sglang 0.4.7 and 0.4.8 srt/speculative/eagle_worker.py and eagle_utils.py create_idle_input"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/6081"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/6891"}

  - id: sglang-multi-layer-idle-rank
    title: multi-layer MTP can crash on an idle rank under DP attention
    severity: warning
    symptom: crash
    since: "0.5.16"
    until: "0.5.18"
    traits: [autoregressive]
    when: {option.attention_dp: true, given.enable_multi_layer_eagle: true}
    message: When a step runs without a CUDA graph, a rank that has no requests plans attention for an empty batch.
    help: Use SGLang 0.5.18 or later.
    log: ['max\(\): Expected reduction dim to be specified for input\.numel\(\) == 0']
    evidence:
      - {grade: read, source: "sglang 0.5.15 to 0.5.18 srt/speculative/multi_layer_eagle_worker_v2.py _draft_extend_for_decode"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/33892"}

  - id: sglang-context-parallel-eager-verify
    title: with --dcp-size, a verify step outside a CUDA graph crashes
    severity: warning
    symptom: crash
    since: "0.5.18"
    until: "0.5.22"
    traits: [speculative]
    when: {given.dcp_size: {is_set: true, above: 1}, target.mla: true}
    message: It is planned as a prefill, whose prefix lengths it lacks. This happens without CUDA graphs, or once a batch outgrows the largest.
    help: Keep --max-running-requests within the CUDA graphs' batch size, or use SGLang 0.5.22 or later.
    log: ['cumsum\(\): argument ''input'' \(position 1\) must be Tensor, not NoneType']
    evidence:
      - {grade: read, source: "sglang 0.5.18 to 0.5.22 srt/model_executor/runner/eager_runner.py _execute_extend"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/34920"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/38991"}

  - id: sglang-prefill-context-parallel-mtp-positions
    title: --enable-nsa-prefill-context-parallel can crash the MTP layer
    severity: warning
    symptom: crash
    since: "0.5.9"
    until: "0.5.10"
    families: [mtp]
    when: {given.enable_nsa_prefill_context_parallel: true}
    message: The layer splits its hidden states among the ranks but not their positions.
    help: Use SGLang 0.5.10 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.9 to 0.5.10 srt/models/deepseek_nextn.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19367"}

  - id: sglang-two-batch-overlap-verify-lengths
    title: two-batch overlap can crash a verify step under the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.12"
    traits: [autoregressive]
    when:
      given.enable_two_batch_overlap: true
      any: [{given.env.SGLANG_ENABLE_SPEC_V2: true}, {since: "0.5.11", given.env.SGLANG_ENABLE_SPEC_V2: {differs_from: false}}]
      given.disable_overlap_schedule: {differs_from: true}
    message: Splitting the batch needs its sequence lengths on the CPU, which the verify input does not carry.
    help: Remove --enable-two-batch-overlap, or use SGLang 0.5.12 or later.
    log: ['in split_spec_info']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.12 srt/speculative/eagle_info_v2.py prepare_for_v2_verify"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/24319"}

  - id: sglang-mtp-expert-recorder
    title: DeepSeek's MTP layer cannot run with --enable-eplb before SGLang 0.4.9
    severity: error
    symptom: crash
    since: "0.4.7"
    until: "0.4.9"
    families: [mtp]
    when: {given.enable_eplb: true, target.mla: true}
    message: The expert distribution recorder has no layer index for the MTP layer's experts.
    help: Leave --enable-eplb out, or use SGLang 0.4.9 or later.
    fixes: [{options: {enable_eplb: null}, costs: [no expert load balancing]}]
    evidence:
      - {grade: read, source: "sglang 0.4.7 to 0.4.9 srt/models/deepseek_nextn.py, disable_this_region"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/6940"}

  - id: sglang-triton-idle-rank-draft-extend
    title: an idle DP rank crashes the draft on the Triton backend without the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.12"
    until: "0.5.13"
    traits: [autoregressive, reads_hidden_states]
    when:
      option.attention_dp: true
      option.speculative_draft_attention_backend: triton
      any: [{given.env.SGLANG_ENABLE_SPEC_V2: false}, {given.disable_overlap_schedule: true}]
    message: The backend reads indices that the draft's empty batch does not have.
    help: Leave the overlap scheduler on, or use SGLang 0.5.13 or later.
    log: ['''EagleDraftExtendInput'' object has no attribute ''kv_indptr''']
    evidence:
      - {grade: read, source: "sglang 0.5.12 srt/speculative/eagle_worker.py forward_draft_extend_after_decode; srt/layers/attention/triton_backend.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/28221"}
