# FlashInfer's TensorRT-LLM MoE kernels. SGLang takes them on any GPU, and fails in the first forward pass.
backend: sglang
serving:
  options:
    # Names for what follows from the options. No release takes them.
    lacks_trtllm_moe:
      forced:
        - {value: false, when: {any: [{gpu.sm: [100, 103, 107]}, {until: "0.5.9", gpu.sm: 110}]}}
        - {value: true}
    asked_moe_runner:
      forced:
        - value: flashinfer_trtllm
          since: "1.0.1"
          when:
            given.quantization: mxfp8
            given.moe_runner_backend: [null, auto]
            given.moe_a2a_backend: [null, none]
            gpu.sm: [120, 121]  # below SM 100 the format itself is refused
            not: {target.architecture: {matches: ^(MiniMaxM3|Ergo)}}  # these choose a runner themselves
        - {fact: given.moe_runner_backend}
    int4_group_size:
      forced:
        - {fact: target_config.quantization_config.config_groups.group_0.weights.group_size}
        - {fact: target_config.text_config.quantization_config.config_groups.group_0.weights.group_size}
rules:
  - id: sglang-trtllm-moe-needs-sm100
    title: "the MoE runner {option.asked_moe_runner} needs SM 100 or 103, not the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.5.1"
    unless: [sglang-moe-runner-format, sglang-moe-runner-experts, sglang-moe-runner-needs-other-gpu, sglang-quantization-not-on-amd]
    when:
      option.asked_moe_runner: &runners [flashinfer_trtllm, flashinfer_trtllm_routed, experimental_sgl_trtllm]
      option.lacks_trtllm_moe: true
      target.moe: true
      target.model_type: {differs_from: gpt_oss}
      any:  # other formats keep a runner of their own
        - {option.weight_quantization: [null, fp8, mxfp8, modelopt_fp4, modelopt_mixed, nvfp4_online]}
        - {option.weight_quantization: [modelopt, modelopt_fp8], option.asked_moe_runner: {differs_from: flashinfer_trtllm_routed}}
        - option.weight_quantization: compressed-tensors
          any:
            - {until: "1.0.1"}
            - {target.quant_format: [fp8, fp8-block, fp8-rowwise]}
            - option.asked_moe_runner: {differs_from: flashinfer_trtllm_routed}
              any: [{target.quant_format: nvfp4}, {target.quant_format: int4, option.int4_group_size: 32}]
    message: SGLang takes that runner, which is also its default for MXFP8, on any GPU. FlashInfer has its kernels for the SM 100 family only, so the first forward pass fails.
    help: Leave the MoE runner to SGLang, and use FP8 rather than MXFP8 on this GPU.
    fixes: [{options: {moe_runner_backend: null}}]
    log: ['MoE kernel requires (SM )?10\.x', 'trtllm-gen batched GEMM cubin manifest contains no kernels runnable']
    evidence: &evidence
      - {grade: read, source: 'FlashInfer 0.7.7 csrc/trtllm_batched_gemm_runner.cu isArchCompatible; 0.6.3 and 0.7.7 csrc/trtllm_fused_moe_kernel_launcher.cu'}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU, for the weight formats whose layers take that runner'}
      - {grade: reported, source: 'https://github.com/flashinfer-ai/flashinfer/pull/3670'}
      - {grade: reported, source: 'https://github.com/flashinfer-ai/flashinfer/issues/1604'}

  - id: sglang-draft-trtllm-moe-needs-sm100
    title: "the draft's MoE runner {given.speculative_moe_runner_backend} needs SM 100 or 103, not the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.5.12"
    traits: [has_draft]
    when:
      given.speculative_moe_runner_backend: *runners
      option.lacks_trtllm_moe: true
      draft.moe: true
      draft.quant_format: [null, fp8, fp8-block, fp8-rowwise, nvfp4]
    message: SGLang takes the flag on any GPU. FlashInfer has these kernels for the SM 100 family only, so the draft's first forward pass fails.
    help: Leave the draft's MoE runner to SGLang.
    fixes: [{options: {speculative_moe_runner_backend: null}}]
    evidence: *evidence
