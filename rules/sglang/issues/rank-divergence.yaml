# Tensor-parallel ranks that accept different tokens, and data-parallel ranks that disagree.
backend: sglang
rules:
  - id: sglang-rocm-verify-not-broadcast
    title: on AMD GPUs, TP ranks can accept different drafts and deadlock
    severity: note
    symptom: hang
    since: "0.5.1"
    until: "0.5.18"
    traits: [autoregressive]
    when: {gpu.nvidia: false, option.attention_tp: {above: 1}}
    message: Each rank verifies alone. Where rounding breaks a tie differently, their batches drift apart and the next collective never returns, while /health still answers.
    help: Use SGLang 0.5.18 or later if the server hangs under load.
    evidence:
      - {grade: read, source: "sglang 0.5.1 to 0.5.18 srt/speculative/eagle_utils.py eagle_sample"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/31071"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/28815"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/34238"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/31478"}
      - {grade: reported, source: "SemiAnalysisAI/InferenceX configs/amd-master.yaml, which benchmarks such servers on 0.5.12 to 0.5.16"}

  - id: sglang-sampled-verify-not-broadcast
    title: TP ranks can sample different tokens while verifying, and deadlock
    severity: note
    symptom: hang
    until: "0.5.11"
    traits: [autoregressive]
    when: {option.attention_tp: {above: 1}, gpu.nvidia: true}
    message: Each rank samples from its own probabilities, which can differ by rounding. It is rare, and greedy requests are not affected.
    help: Use SGLang 0.5.11 or later if the server hangs in a collective.
    evidence:
      - {grade: read, source: "sglang 0.4.6 to 0.5.11 srt/speculative/eagle_info.py verify"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/22458"}

  - id: sglang-dspark-sampling-not-broadcast
    title: with DSpark, TP ranks can sample different tokens and deadlock
    severity: warning
    symptom: hang
    since: "0.5.16"
    until: "0.5.19"
    families: [dspark]
    when: {option.attention_tp: {above: 1}, target.model_type: deepseek_v4}
    message: Each rank samples alone. Once one of them ends a request earlier, their batches differ and the next collective never returns.
    help: Use SGLang 0.5.19 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.19 srt/speculative/dspark_components; 0.5.19 srt/speculative/spec_tp_sync.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33549"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33289"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/33614"}

  - id: sglang-deepseek-v4-dp-token-dtype
    title: DeepSeek-V4's MTP can hang with DP attention under the overlap scheduler
    severity: warning
    symptom: hang
    since: "0.5.12"
    until: "0.5.14"
    traits: [autoregressive]
    when:
      target.model_type: deepseek_v4
      option.attention_dp: true
      given.moe_a2a_backend: [null, none]
      given.disable_overlap_schedule: {differs_from: true}
      given.env.SGLANG_ENABLE_SPEC_V2: {differs_from: false}
    message: The ranks gather the draft's token ids, which can be 32-bit on one rank and 64-bit on another. The collective then never returns.
    help: Add --disable-overlap-schedule, or use SGLang 0.5.14 or later.
    fixes: [{options: {disable_overlap_schedule: true}, costs: [no overlap scheduling]}]
    evidence:
      - {grade: read, source: "sglang 0.5.12 to 0.5.14 srt/speculative/eagle_info_v2.py prepare_for_extend_to_fill_draft_kvcache"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/27938"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/29144"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/28043"}

  - id: sglang-overlap-dp-loses-acceptance
    title: acceptance falls with DP attention under the overlap scheduler
    severity: warning
    symptom: silent
    since: "0.5.6"
    until: "0.5.8"
    traits: [autoregressive]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, option.attention_dp: true, given.enable_dp_lm_head: {differs_from: true}}
    message: After a verify step the draft gathers logits for one token of each request, and then picks among all that were verified.
    help: Unset SGLANG_ENABLE_SPEC_V2, or use SGLang 0.5.8 or later.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.8 srt/speculative/eagle_worker_v2.py _draft_extend_for_decode"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/16310"}

  - id: sglang-sparse-lengths-not-padded
    title: sparse attention can crash with DP attention under the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.9"
    families: [mtp]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, option.attention_dp: true, target.sparse_attention: true}
    message: The queries are padded to the size of the other ranks' batches, and their lengths are not.
    help: Unset SGLANG_ENABLE_SPEC_V2, or use SGLang 0.5.9 or later.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    log: ['seqlens_k must have shape \(batch_size\)']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.9 srt/layers/attention/nsa/utils.py pad_nsa_cache_seqlens"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/18943"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19134"}

  - id: sglang-trtllm-mha-padded-batch
    title: trtllm_mha can crash with DP attention under the overlap scheduler
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.10"
    traits: [autoregressive]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, option.attention_dp: true, option.uses_trtllm_mha: true}
    message: The kernel is told the padded batch size, and reads past the lengths of the real one.
    help: Use SGLang 0.5.10 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.10 srt/layers/attention/trtllm_mha_backend.py forward_extend"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/21649"}

  - id: sglang-draft-graph-stale-padding
    title: stale padding in the draft's CUDA graph can crash a decode worker with DP attention
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.11"
    families: [mtp]
    when:
      given.disaggregation_mode: decode
      option.attention_dp: true
      given.disable_cuda_graph: {differs_from: true}
      target.sparse_attention: true
    message: The rows that pad the graph keep token ids and request slots from earlier batches. Under load the server may end in an illegal memory access.
    help: Use SGLang 0.5.11 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "sglang 0.5.6 to 0.5.11 srt/speculative/eagle_draft_cuda_graph_runner.py replay"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/23037"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/15399"}

  - id: sglang-dflash2-rocm-autotune
    title: with DFlash2 on AMD GPUs, TP ranks can draft different blocks and deadlock
    severity: warning
    symptom: hang
    since: "0.5.19"
    until: "1.0.1"
    families: [dflash]
    when:
      draft.architecture: DFlash2DraftModel
      gpu.nvidia: false
      option.attention_tp: {above: 1}
      given.env.TORCHINDUCTOR_MAX_AUTOTUNE: {none_of: [false, "0", 0]}
    message: The ROCm images autotune the candidate selector in each process, and the chosen kernels round differently.
    help: Set TORCHINDUCTOR_MAX_AUTOTUNE=0, or use SGLang 1.0.1 or later.
    evidence:
      - {grade: read, source: "sglang 1.0.1 srt/models/dflash.py _RANK_IDENTICAL_COMPILE_OPTIONS"}

  - id: sglang-dflash-padded-hidden-states
    title: DFlash may crash on prompts that an all-to-all MoE backend pads
    severity: warning
    symptom: crash
    since: "0.5.11"
    until: "0.5.20"
    families: [dflash]
    when: {given.moe_a2a_backend: {is_set: true, differs_from: none}, option.tp_size: {above: 1}}
    message: The target's hidden states are padded to a multiple of the TP size, and the draft wants one row for each KV slot. The crash is inferred.
    help: Use SGLang 0.5.20 or later.
    log: ['DFLASH cache_loc length mismatch']
    evidence:
      - {grade: inferred, source: "sglang 0.5.11 to 0.5.20 srt/speculative/dflash_worker_v2.py, which trims those rows from 0.5.20"}
