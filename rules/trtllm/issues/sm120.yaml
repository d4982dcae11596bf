# Speculation on SM120 and SM121 in the PyTorch backend.
backend: trtllm
rules:
  - id: trtllm-sm120-hang
    title: one-model EAGLE-3 hangs across several SM 120 GPUs
    severity: error
    symptom: hang
    since: 1.3.0rc10
    until: 1.3.0rc15
    families: [eagle3]
    when:
      option.tensor_parallel_size: {above: 1}
      option.speculative_config.eagle3_one_model: true
      gpu.sm: 120
      target.mla: false
    message: The fused all-reduce launches thread clusters, which fail on this GPU with an illegal instruction or a hang.
    help: Use 1.3.0rc15 or later.
    fixes: [{options: {tensor_parallel_size: 1, moe_expert_parallel_size: null}, costs: [the target must fit on one GPU]}]
    evidence: &hang
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12795"}
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13169"}

  - id: trtllm-sm120-hang-window
    title: speculation may hang across several SM 120 GPUs
    severity: warning
    symptom: hang
    since: 1.2.0rc0
    until: 1.3.0rc15
    unless: [trtllm-sm120-hang]
    traits: [speculative]
    when: {option.tensor_parallel_size: {above: 1}, gpu.sm: 120}  # an SM 121 machine has one GPU, so it never runs that kernel
    message: The fused all-reduce launches thread clusters, which can fail on this GPU with an illegal instruction or a hang.
    help: Use 1.3.0rc15 or later.
    evidence: *hang

  - id: trtllm-sm120-wrong-output
    title: "one-model EAGLE-3 gives wrong output on SM {gpu.sm}"
    severity: error
    symptom: silent
    families: [eagle3]
    when:
      <<: &one-model {gpu.sm: [120, 121], option.speculative_config.eagle3_one_model: true, not: {target_given: true, target.mla: true}}
      any: [{until: 1.2.0rc3}, {since: 1.2.0rc8, until: 1.2.0}]
    message: Attention over several tokens of a request is switched off on SM 120 and 121.
    seen: starts, but the text loops or is garbage
    help: Use 1.2.0rc3 to rc7, 1.2.0, 1.2.1, or 1.3.0rc15 or later.
    evidence: &wrong-output
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/8615, issues/11125"}
      - {grade: read, source: "NVIDIA/TensorRT-LLM@9144c0e6a535:tensorrt_llm/_torch/attention_backend/trtllm.py is_spec_decoding_enabled"}

  - id: trtllm-sm120-wrong-output-suspected
    title: "one-model EAGLE-3 probably gives wrong output on SM {gpu.sm}"
    severity: warning
    symptom: silent
    since: 1.3.0rc0
    until: 1.3.0rc5
    families: [eagle3]
    when: *one-model
    message: Attention over several tokens of a request is likely to be switched off on SM 120 and 121, which garbles the text.
    help: Use 1.2.1, or 1.3.0rc15 or later.
    evidence: *wrong-output

  - id: trtllm-sm120-mla-mtp
    title: "MTP on an MLA model needs 1.2.0rc8 on SM {gpu.sm}"
    severity: error
    symptom: crash
    until: 1.2.0rc8
    families: [mtp]
    when: {gpu.sm: [120, 121], draft.mla: true}
    message: The MLA kernel for this GPU cannot verify several tokens of a request.
    help: Use 1.2.0 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/10049"}]

  - id: trtllm-sm120-mla-mtp-compiled
    title: MTP on an MLA model can crash on SM 120 with several streams or piecewise CUDA graphs
    severity: warning
    symptom: crash
    since: 1.3.0rc24
    until: 1.3.0rc25
    families: [mtp]
    when:
      gpu.sm: 120
      draft.mla: true
      any: [{given.torch_compile_config.max_num_streams: {above: 1}}, {given.torch_compile_config.enable_piecewise_cuda_graph: true}]
    message: NVIDIA lists this as a known issue of 1.3.0rc24, and names neither a cause nor a fixing release.
    where: torch_compile_config
    seen: an illegal memory access
    help: Leave torch_compile_config unset.
    evidence: [{grade: reported, source: "release notes of TensorRT-LLM 1.3.0rc24, known issues"}]

  - id: trtllm-sm121-mtp-experts
    title: no kernel runs the MTP experts of an NVFP4 model on SM121
    severity: error
    symptom: crash
    since: 1.3.0rc15
    until: 1.3.0rc16
    families: [mtp]
    when: &nvfp4-experts {gpu.sm: 121, draft.quant_format: nvfp4, draft.moe: true, target.hybrid: true}
    message: The grouped GEMM needs more shared memory than this GPU has, and the fallback does not compile for it.
    help: Use another GPU.
    evidence: &no-kernel [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/14575"}]

  - id: trtllm-sm121-mtp-experts-suspected
    title: the MTP experts of an NVFP4 model may have no kernel on SM121
    severity: warning
    symptom: crash
    families: [mtp]
    unless: [trtllm-sm121-mtp-experts]
    since: 1.3.0rc10
    when: *nvfp4-experts
    message: Their grouped GEMM can need more shared memory than this GPU has.
    help: Use 1.3.0rc9, or try it before you rely on it.
    evidence: *no-kernel
