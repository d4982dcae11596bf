# Recurrent state under speculation.
backend: sglang
rules:
  - id: sglang-hybrid-idle-rank-commits-state
    title: an idle rank can crash a hybrid target under DP attention
    severity: warning
    symptom: crash
    since: "0.5.7"
    until: "0.5.10"
    traits: [autoregressive]
    when:
      option.attention_dp: true
      target.hybrid: true
      given.env.SGLANG_ENABLE_SPEC_V2: {differs_from: true}
    message: A rank without requests still commits the recurrent state of the accepted tokens, for which it has no metadata.
    help: Use SGLang 0.5.10 or later.
    log: ['in _mamba_verify_update']
    evidence:
      - {grade: read, source: "sglang 0.5.7 to 0.5.10 srt/speculative/eagle_worker.py _mamba_verify_update"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/20167"}

  - id: sglang-qwen3-next-mtp-dp-attention
    title: Qwen3-Next's MTP cannot run with DP attention on SGLang 0.5.2
    severity: error
    symptom: crash
    since: "0.5.2"
    until: "0.5.3"
    families: [mtp]
    when: {option.attention_dp: true, target.model_type: qwen3_next}
    message: This release sizes neither the MTP layer nor the recurrent cache for data-parallel attention.
    help: Use SGLang 0.5.3 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.3 srt/configs/model_config.py; srt/mem_cache/memory_pool.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/10392"}

  - id: sglang-stale-mamba-track-mask
    title: the `extra_buffer` Mamba cache can crash a verify step
    severity: warning
    symptom: crash
    since: "0.5.7"
    until: "0.5.10"
    traits: [autoregressive]
    when: {option.mamba_extra_buffer: true}
    message: The verify batch keeps the tracking mask of the last prefill, which has another size. The server may end in an illegal memory access.
    help: Use SGLang 0.5.10 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "sglang 0.5.7 to 0.5.10 srt/speculative/eagle_info.py prepare_for_verify"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19415"}

  - id: sglang-ngram-hybrid-state-not-committed
    title: n-gram drafts corrupt the output of a target with linear attention
    severity: error
    symptom: silent
    since: "0.5.11"
    until: "0.5.14"
    families: [ngram]
    when: {target.hybrid: true}
    message: The recurrent state is not advanced by the accepted tokens, so the text drifts and repeats.
    help: Use the model's MTP layer, or SGLang 0.5.14 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.14 srt/speculative/ngram_worker.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/26351"}

  - id: sglang-adaptive-steps-hybrid-state
    title: "--speculative-adaptive corrupts a Gated DeltaNet target's state"
    severity: warning
    symptom: silent
    since: "0.5.11"
    until: "0.5.13"
    traits: [autoregressive]
    when:
      given.speculative_adaptive: true
      target.text_model_type: [qwen3_next, qwen3_5_text, qwen3_5_moe_text]
    message: The kernel steps through the saved states by the current draft length, while they are laid out by the longest.
    help: Remove --speculative-adaptive, or use SGLang 0.5.13 or later.
    fixes: [{options: {speculative_adaptive: null}, costs: [one draft length]}]
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.13 srt/layers/attention/fla/fused_sigmoid_gating_recurrent.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/23331"}

  - id: sglang-qwen-mtp-expert-recorder
    title: Qwen3.5's MTP layer can fail with --enable-eplb
    severity: warning
    symptom: crash
    since: "0.5.9"
    until: "0.5.10"
    families: [mtp]
    when: {given.enable_eplb: true, draft.mtp_layout: qwen3.5}
    message: Its experts are routed and counted as if they were those of the target's first layer.
    help: Use SGLang 0.5.10 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.9 to 0.5.10 srt/models/qwen3_5_mtp.py; srt/models/qwen2_moe.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19767"}

  - id: sglang-prefill-graph-skips-state-tracking
    title: a radix cache hit gives Inkling an empty convolution state under speculation
    severity: warning
    symptom: silent
    since: "0.5.16"
    until: "0.5.18"
    traits: [drafts_blocks]
    when: {target.model_type: {matches: ^inkling}, given.disable_radix_cache: {differs_from: true}}
    message: With speculation on, prefill CUDA graphs do not save the state for the radix cache. Long conversations forget their context.
    help: Add --disable-radix-cache, or use SGLang 0.5.18 or later.
    fixes: [{options: {disable_radix_cache: true}, costs: [no prefix caching]}]
    seen: long conversations forget their context
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.18 srt/model_executor/runner/prefill_cuda_graph_runner.py _is_mamba_track_enabled"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/34043"}

  - id: sglang-dspark-hybrid-state-not-committed
    title: DSpark corrupts the output of a target with linear attention on SGLang 0.5.16
    severity: error
    symptom: silent
    since: "0.5.16"
    until: "0.5.17"
    families: [dspark]
    when: {target.hybrid: true}
    message: The recurrent state is not advanced by the accepted tokens, so it drifts from the text at every step.
    help: Use SGLang 0.5.17 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.17 srt/speculative/dspark_components/dspark_worker_v2.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32828"}

  - id: sglang-split-backends-cannot-commit-state
    title: a hybrid target cannot verify drafts when the prefill and decode backends differ
    severity: error
    symptom: crash
    since: "0.5.3"
    until: "0.5.14"
    traits: [autoregressive, reads_hidden_states]
    when:
      target.hybrid: true
      given.disaggregation_mode: {differs_from: prefill}
      any: [{option.prefill_attention_backend: {differs_from: {fact: option.decode_attention_backend}}}, {since: "0.5.8", given.enable_hierarchical_cache: true, option.attention_backend: fa3, given.decode_attention_backend: null, given.hicache_io_backend: [null, kernel], given.hicache_mem_layout: {differs_from: page_first_direct}}]
    message: The wrapper of a prefill and a decode backend lacks the method that commits the recurrent state, so the first request fails. HiCache's kernel I/O brings in a second backend by itself beside fa3.
    help: Give one --attention-backend, with HiCache also --hicache-io-backend direct; or use SGLang 0.5.14 or later.
    log: ['''HybridAttnBackend'' object has no attribute ''update_mamba_state_after_mtp_verify''']
    evidence:
      - {grade: read, source: "sglang 0.5.3 to 0.5.14 srt/layers/attention/hybrid_attn_backend.py; srt/server_args.py _handle_hicache"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/25766"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/25883"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/20777"}

  - id: sglang-split-backends-skip-dflash-state
    title: DFlash corrupts a hybrid target's output when the prefill and decode backends differ
    severity: error
    symptom: silent
    since: "0.5.11"
    until: "0.5.14"
    families: [dflash]
    when:
      target.hybrid: true
      option.prefill_attention_backend: {differs_from: {fact: option.decode_attention_backend}}
    message: The wrapper of a prefill and a decode backend lacks the method that commits the recurrent state. DFlash silently skips that step.
    help: Give one --attention-backend, or use SGLang 0.5.14 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.14 srt/layers/attention/hybrid_attn_backend.py; srt/speculative/dflash_worker.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/25883"}
