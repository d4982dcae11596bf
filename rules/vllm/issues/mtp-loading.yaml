# MTP layers and drafts that a release fails to load.
backend: vllm
rules:
  - id: vllm-deepseek-mtp-unfused-projections
    title: DeepSeek's MTP layer fails to load on vLLM 0.10.0
    severity: error
    symptom: crash
    since: "0.10.0"
    until: "0.10.1"
    families: [mtp]
    when: {target.mla: true, target.q_lora_rank: {is_set: true}}
    message: The model fuses `q_a_proj` and `kv_a_proj_with_mqa`, and the MTP loader still looks for each alone.
    help: Use vLLM 0.10.2 or later.
    log: ['KeyError: ''.*mtp_block\.self_attn\.(q_a_proj|kv_a_proj_with_mqa)\.']
    evidence:
      - {grade: read, source: "vllm 0.10.0 model_executor/models/deepseek_mtp.py load_weights"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/21941"}

  - id: vllm-mtp-kv-scales-not-renamed
    title: an MTP layer with KV cache scales fails to load before vLLM 0.11.1
    severity: error
    symptom: crash
    until: "0.11.1"
    families: [mtp]
    when: {target.mla: true, draft.names: {matches: 'self_attn\.([kv]_proj\.)?[kv]_scale'}}
    message: The MTP loader does not rename `k_scale` and `v_scale` as the target's does.
    help: Use vLLM 0.11.1 or later.
    log: ['KeyError: ''.*mtp_block\.self_attn\..*[kv]_scale''']
    evidence:
      - {grade: read, source: "vllm 0.9.0 to 0.11.1 model_executor/models/deepseek_mtp.py load_weights"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/27227"}

  - id: vllm-mtp-fused-shared-experts
    title: DeepSeek's MTP layer fails to load with AITER's fused shared experts
    severity: error
    symptom: crash
    since: "0.11.1"
    until: "0.12.0"
    families: [mtp]
    when:
      given.env.VLLM_ROCM_USE_AITER: true
      gpu.nvidia: false
      target.mla: true
      given.env.VLLM_ROCM_USE_AITER_FUSION_SHARED_EXPERTS: {none_of: [false, "0", 0]}
      given.env.VLLM_ROCM_USE_AITER_MOE: {none_of: [false, "0", 0]}
    message: The layer keeps its shared expert among the routed ones, and the MTP loader looks for it on its own.
    help: Use vLLM 0.12.0 or later.
    log: ['KeyError: ''.*mtp_block\.mlp\.shared_experts\.']
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.12.0 model_executor/models/deepseek_mtp.py load_weights"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/27563"}

  - id: vllm-gptq-mtp-exclusion-ignored
    title: a GPTQ checkpoint's unquantized MTP experts are built quantized
    severity: warning
    symptom: crash
    since: "0.17.0"
    until: "0.27.0"
    families: [mtp]
    when:
      draft.mtp_layout: qwen3.5
      target_config.quantization_config.dynamic: {is_set: true}
      draft.quant_method: [gptq, gptq_marlin]
      draft.expert_dtype: [BF16, F16]
    message: The checkpoint excludes the MTP layer by a `dynamic` pattern, which this release does not apply to that layer's experts. Loading them is expected to fail.
    help: Use vLLM 0.27.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.27.0 model_executor/models/qwen3_5_mtp.py Qwen3_5MultiTokenPredictor"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/48816"}

  - id: vllm-quark-mtp-exclusion-ignored
    title: a Quark checkpoint's unquantized MTP experts are built quantized
    severity: warning
    symptom: crash
    since: "0.11.1"
    until: "0.26.0"
    families: [mtp]
    when: {draft.quant_method: quark, draft.expert_dtype: [BF16, F16], target_config.quantization_config.exclude: {is_set: true}}
    message: The checkpoint excludes each expert by name, and this release matches only the name of the whole layer of experts. Loading them is expected to fail.
    help: Use vLLM 0.26.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.26.0 model_executor/layers/quantization/quark/quark.py get_quant_method"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46757"}
