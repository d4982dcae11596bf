# DeepSeek-V4's compressed attention under speculation.
backend: sglang
rules:
  - id: sglang-deepseek-v4-verify-window
    title: DeepSeek-V4 can corrupt its output with more than 4 draft tokens
    severity: warning
    symptom: silent
    since: "0.5.12"
    until: "0.5.18"
    traits: [speculative]
    when: {target.model_type: deepseek_v4, option.speculative_num_draft_tokens: {above: 4}}
    message: >-
      The compressor keeps its state for the last 4 verified tokens only, and each step verifies
      {option.speculative_num_draft_tokens}. Reports show misspelt identifiers and loops under load, with no error.
    help: Use SGLang 0.5.18 or later, or set --speculative-num-draft-tokens to 4.
    evidence:
      - {grade: read, source: "sglang 0.5.12, 0.5.16, 0.5.17 and 0.5.18 csrc/deepseek_v4/c_plan.cuh, mtp_pad"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32183"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32038"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33800"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/34959"}

  - id: sglang-deepseek-v4-dspark-sm120
    title: DeepSeek-V4's DSpark has no attention kernel on SM 120 or 121
    severity: warning
    symptom: crash
    since: "0.5.16"
    until: "0.5.19"
    families: [dspark]
    when: {target.model_type: deepseek_v4, gpu.sm: [120, 121]}
    message: The draft needs a sparse attention kernel from FlashInfer 0.6.18. With the earlier FlashInfer that this release pins, start-up fails.
    help: Use SGLang 0.5.19 or later.
    log: ['must go through sparse_mla_sm120_decode']
    evidence:
      - {grade: read, source: "sglang 0.5.17 to 0.5.19, the wheels' requirements"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33985"}
      - {grade: reported, source: "https://github.com/flashinfer-ai/flashinfer/pull/4380"}

  - id: sglang-deepseek-v4-eager-draft-steps
    former_ids: [sglang-deepseek-v4-rocm-stale-state]
    title: DeepSeek-V4's multi-step drafts can crash with --disable-cuda-graph on SGLang 0.5.12
    severity: warning
    symptom: crash
    since: "0.5.12"
    until: "0.5.13"
    traits: [autoregressive]
    when:
      target.model_type: deepseek_v4
      given.disable_cuda_graph: true
      option.speculative_num_steps: {above: 1}
    message: Outside a graph, each draft step is given the KV slots of all steps.
    help: Remove --disable-cuda-graph, or use SGLang 0.5.13 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.12 srt/layers/attention/deepseek_v4_backend.py init_forward_metadata"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/26239"}

  - id: sglang-dspark-compact-capture
    title: DSpark's compact verification can crash while CUDA graphs are captured
    severity: warning
    symptom: crash
    since: "0.5.16"
    until: "0.5.18"
    families: [dspark]
    when:
      option.ragged_verify: true
      target.model_type: deepseek_v4
      given.disable_cuda_graph: {differs_from: true}
    message: Capture may end in an illegal memory access, on Hopper and on Blackwell. Static verification is not affected.
    help: Unset SGLANG_RAGGED_VERIFY_MODE.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33356"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/31023"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33412"}
