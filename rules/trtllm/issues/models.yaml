# Faults in the code of one family of targets.
backend: trtllm
rules:
  - id: trtllm-deepseek-v4-draft-cache
    title: DeepSeek-V4's MTP may not start without attention DP before 1.3.0rc25
    severity: warning
    symptom: crash
    until: 1.3.0rc25
    families: [mtp]
    when: {draft.model_type: deepseek_v4, option.separate_draft_cache: true}
    message: The MTP layer then gets a cache manager of its own, whose sliding block tables are never built. Warm-up failed so on 1.3.0rc21 and 1.3.0rc24.
    seen: "AttributeError: 'DeepseekV4CacheManager' object has no attribute '_num_tables'"
    help: Use 1.3.0rc25 or later.
    log: ["has no attribute '_num_tables'"]
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/17024, pull/16887, pull/17892"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-deepseek-v4-sequence-slots
    title: DeepSeek-V4 can run out of sequence slots with the overlap scheduler
    severity: warning
    symptom: crash
    until: 1.3.0rc22
    families: [mtp]
    when: {draft.model_type: deepseek_v4, option.disable_overlap_scheduler: false, option.pipeline_parallel_size: 1}
    message: "A new request is admitted one step before a finished one frees its slot, so a full batch needs more than the {option.max_batch_size} that there are."
    seen: "ValueError: No free slots"
    help: "Use 1.3.0rc22 or later, or set disable_overlap_scheduler: true."
    log: ['ValueError: No free slots']
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16279, pull/16278, pull/17282"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-dspark-load-balancer
    title: DSpark cannot start with the MoE load balancer before 1.3.0rc24
    severity: error
    symptom: crash
    until: 1.3.0rc24
    families: [dspark]
    when: {given.moe_config.load_balancer: {is_set: true}, draft.inside_target: true}
    message: The draft's expert layers find the balancer running, but are not given its config.
    where: moe_config.load_balancer
    seen: assert moe_load_balancer_config is not None
    help: Use 1.3.0rc24 or later.
    log: ['assert moe_load_balancer_config is not None']
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16938"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-dspark-mixed-precision
    title: the DSpark draft of an NVFP4 DeepSeek-V4 does not load before 1.3.0rc24
    severity: error
    symptom: crash
    until: 1.3.0rc24
    families: [dspark]
    when: {target_config.quantization_config.quant_algo: MIXED_PRECISION, draft.inside_target: true}
    message: The checkpoint declares MIXED_PRECISION, which is resolved to FP8 for the target's layers but not for the draft's.
    seen: MIXED_PRECISION is ambiguous
    help: Use 1.3.0rc24 or later.
    log: ['MIXED_PRECISION is ambiguous']
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16831"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-kimi-k3-verify-heads
    title: Kimi K3 cannot verify drafts with attention DP in 1.3.0rc25
    severity: warning
    symptom: crash
    since: 1.3.0rc25
    until: 1.3.0rc26
    traits: [speculative]
    when: {given.enable_attention_dp: true, target_given: true, target.architecture: {matches: ^Kimi(K3|Linear)}, target.num_attention_heads: {above: 64, below: 128}}
    message: "Each rank keeps all {target.num_attention_heads} heads, and the MLA kernel that is chosen for draft tokens refuses between 65 and 127. Warm-up fails."
    where: enable_attention_dp
    help: Use 1.3.0rc26 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18164, pull/18226"}
      - {grade: inferred, source: "that 1.3.0rc25 lies between the change that caused it and the fix, from their dates"}

  - id: trtllm-gpt-oss-window-mask
    title: "one-model EAGLE-3 ignores gpt-oss's sliding window on SM {gpu.sm}"
    severity: error
    symptom: silent
    since: 1.2.0rc0
    until: 1.2.0rc6
    families: [eagle3]
    when: &windowed {target.text_model_type: gpt_oss, gpu.sm: 90, option.one_model: true, option.attn_backend: TRTLLM}
    message: The kernel that verifies drafts does not mask by the window, so the answers are worse. GSM8K falls from 90 to 62.
    seen: starts, and answers with wrong text
    help: Use 1.2.0 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/8383"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-gpt-oss-window-mask-suspected
    title: "one-model EAGLE-3 probably ignores gpt-oss's sliding window on SM {gpu.sm}"
    severity: warning
    symptom: silent
    until: 1.2.0rc0
    families: [eagle3]
    when: *windowed
    message: The verifying kernel got its mask during 1.2, so it is inferred that 1.1 lacks it. GSM8K then falls from 90 to 62.
    seen: starts, and answers with wrong text
    help: Use 1.2.0 or later.
    evidence: [{grade: inferred, source: "that 1.1 lacks https://github.com/NVIDIA/TensorRT-LLM/pull/8383"}]

  - id: trtllm-nemotron-quantized-mtp
    title: Nemotron's quantized MTP layer may not load before 1.4
    severity: warning
    symptom: crash
    until: 1.4.0rc0
    families: [mtp]
    when: {draft.model_type: nemotron_h, draft.quantized: true}
    message: The layer is built unquantized, whatever the checkpoint holds.
    help: Use 1.4.0rc0 or later, or an export that leaves the MTP layer unquantized.
    evidence:
      - {grade: read, source: "tensorrt_llm/_torch/models/modeling_nemotron_h.py NemotronHMTP._get_mtp_sublayer_quant_config, early 2026"}
      - {grade: inferred, source: "the fixing release, from the title and date of https://github.com/NVIDIA/TensorRT-LLM/pull/19558"}

  - id: trtllm-mamba-replay-overflow
    title: MTP can poison a 16-bit Mamba state with stochastic rounding
    severity: warning
    symptom: silent
    since: 1.3.0rc14
    until: 1.3.0rc19
    families: [mtp]
    when:
      given.kv_cache_config.mamba_ssm_stochastic_rounding: true
      given.kv_cache_config.mamba_ssm_cache_dtype: float16
      draft.model_type: nemotron_h
    message: In long runs with many requests, stale or infinite values get into the state that accepted tokens are replayed on.
    where: kv_cache_config.mamba_ssm_cache_dtype
    seen: answers collapse into <unk> tokens, or do not end
    help: Use 1.3.0rc19 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/14509, pull/14841"}
      - {grade: inferred, source: "the first release and the fixing one, from the dates of the changes"}

  - id: trtllm-ple-offload-mtp
    title: Qwen3.8-Flash-Next in FP8 may not start with PLE offload, attention DP and MTP
    severity: warning
    symptom: crash
    since: 1.4.0rc4
    families: [mtp]
    when:
      given.env.TRTLLM_QWEN4_EXP_PLE_HOST_OFFLOAD: {matches: '^(1|[Tt]rue)$'}
      option.enable_attention_dp: true
      draft.model_type: [qwen4_exp, qwen4_exp_text]
      target.quant_format: [fp8, fp8-block]
    message: NVIDIA lists the combination as a known issue.
    where: TRTLLM_QWEN4_EXP_PLE_HOST_OFFLOAD
    help: Keep the PLE table on the GPU, or turn attention DP off.
    evidence: [{grade: reported, source: "release notes of TensorRT-LLM 1.4.0rc4, known issues"}]

  - id: trtllm-disaggregated-mtp-overlap
    title: disaggregated MTP loses accuracy with the overlap scheduler in 0.21
    severity: warning
    symptom: silent
    until: 1.0.0rc4
    families: [mtp]
    when: {given.cache_transceiver_config: {is_set: true}, option.disable_overlap_scheduler: false}
    message: The positions of a batch's requests are corrected in the wrong order where dummy requests pad it.
    seen: starts, and answers with wrong text
    help: "Use 1.0.0 or later, or set disable_overlap_scheduler: true."
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/6136; release notes of TensorRT-LLM 0.21.0, known issues"}]
