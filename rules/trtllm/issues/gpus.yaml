# Which GPUs and number formats the three flows take.
backend: [trtllm, trtllm-autodeploy, trtllm-engine]
rules:
  - id: trtllm-gpu-not-supported
    title: "TensorRT-LLM {release} does not run on SM {gpu.sm}"
    severity: error
    symptom: crash
    when: {any: [{gpu.sm: {below: 80}}, {gpu.sm: 103, until: 1.1.0rc0}, {gpu.sm: 121, until: 1.0.0rc4}]}
    message: It needs SM 80 or later. SM 121 needs release 1.0, and SM 103 release 1.1.
    help: Use another GPU or release; `eagle-doctor matrix` shows them.
    evidence: [{grade: reported, source: "NVIDIA/TensorRT-LLM@001eaecea63d:docs/source/release-notes.md; the hardware list of 1.2.1"}]

  - id: trtllm-gpu-unlisted
    title: "SM {gpu.sm} is not on TensorRT-LLM's hardware list"
    severity: warning
    when: {gpu.sm: {above: 80, none_of: [86, 89, 90, 100, 103, 120, 121]}, not: {since: 1.3.0rc29, gpu.sm: 107}}
    message: "{release} may have no kernels for it."
    help: Try it before you rely on it.
    evidence: [{grade: reported, source: "the hardware lists of 1.2.1 and 1.4.0rc4, and the support matrix of 1.3.0rc29; https://github.com/NVIDIA/TensorRT-LLM/pull/18612"}]

  - id: trtllm-format-not-on-gpu
    title: "{trtllm.newest_format} needs SM {trtllm.newest_format_sm}; the {gpu.name} is SM {gpu.sm}"
    severity: error
    symptom: crash
    when:
      any:
        - {gpu.sm: {below: 89}, any: [{target.quant_format: fp8}, {draft.quant_format: fp8}]}
        - gpu.sm: {below: 90}
          any: [{target.quant_format: &hopper-up [fp8-block, fp8-rowwise, nvfp4, mxfp4]}, {draft.quant_format: *hopper-up}]
    message: "The target or the draft is quantized so, and TensorRT-LLM has no kernel for that format on SM {gpu.sm}."
    help: Use a newer GPU, or checkpoints in another format.
    log: ['fp8 blockscale gemm only support Hopper', 'Unsupported SM version for FP8 block scaling GEMM']
    evidence: &formats [{grade: reported, source: "NVIDIA/TensorRT-LLM@f53fb4c8032c:docs/source/features/quantization.md"}]

  - id: trtllm-block-fp8-needs-release
    title: "block FP8 on SM {gpu.sm} needs release 1.0"
    severity: error
    symptom: crash
    until: 1.0.0rc4
    when: {gpu.sm: {above: 90}, any: &block [{target.quant_format: fp8-block}, {draft.quant_format: fp8-block}]}
    message: "The target or the draft is quantized so, and {release} has those kernels for Hopper only."
    help: Use 1.0.0 or later.
    log: ['fp8 blockscale gemm only support Hopper']
    evidence: *formats

  - id: trtllm-format-undocumented-on-gpu
    title: "{trtllm.formats} is not documented for SM {gpu.sm}"
    severity: warning
    when:
      any:
        - {gpu.sm: [120, 121], any: *block}
        - {gpu.sm: {above: 90}, any: [{target.quant_format: fp8-rowwise}, {draft.quant_format: fp8-rowwise}]}
        - {gpu.sm: 90, any: [{target.quant_format: nvfp4}, {draft.quant_format: nvfp4}]}
        - {gpu.sm: 90, target.quant_format: mxfp4, target.text_model_type: {differs_from: gpt_oss}}
        - {any: [{gpu.sm: [120, 121]}, {gpu.sm: [100, 103], until: 1.2.0rc0}], target.quant_format: int4}
    message: The target or the draft is quantized so, and NVIDIA's table of formats lacks the pair. Some such pairs run all the same.
    help: Try the target by itself on this GPU first.
    evidence: *formats

  - id: trtllm-nvfp4-cache-gpu
    title: "an NVFP4 KV cache needs SM 100 or 103; the {gpu.name} is SM {gpu.sm}"
    severity: error
    symptom: crash
    when: {option.kv_cache_config.dtype: nvfp4, gpu.sm: {none_of: [100, 103]}}
    message: No attention kernel reads that format on this GPU.
    help: Use an FP8 cache.
    fixes: [{options: {kv_cache_config.dtype: fp8}, costs: [the KV cache takes twice the memory]}]
    evidence: *formats

  - id: trtllm-mla-on-ampere
    title: "MLA needs SM 90; the {gpu.name} is SM {gpu.sm}"
    severity: error
    symptom: crash
    when: {gpu.sm: [80, 86], target.mla: true}
    message: "{target.architecture} has multi-head latent attention, which has no kernel for SM {gpu.sm}."
    help: Use SM 90 or later.
    evidence: &deepseek [{grade: reported, source: "NVIDIA/TensorRT-LLM@000a01de66f0:examples/models/core/deepseek_v3/README.md"}]

  - id: trtllm-mla-on-ada
    title: MLA is not documented for SM 89
    severity: warning
    when: {gpu.sm: 89, target.mla: true}
    message: NVIDIA supports it on Hopper and Blackwell.
    help: Try the target by itself on this GPU first.
    evidence: *deepseek

  - id: trtllm-quantization-unknown
    title: "TensorRT-LLM may not read {target.quant_method} checkpoints"
    severity: warning
    verdict: unknown
    when:
      target_given: true
      target.quant_method: {is_set: true, none_of: [modelopt, modelopt_fp4, modelopt_mixed, compressed-tensors, mxfp4, mxfp8, nvfp4]}
      target.quant_format: {differs_from: fp8-block}
    message: It reads ModelOpt's exports, compressed-tensors, MXFP4, MXFP8, NVFP4 and block FP8. For any other method its layers are built unquantized.
    where: "{target.location}: quantization_config"
    help: Use an export in one of those formats.
    evidence: [{grade: read, source: "tensorrt_llm/_torch/model_config.py ModelConfig.load_hf_quant_config, summer 2026"}]

  - id: trtllm-target-needs-blackwell
    title: "{target.architecture} needs SM 100; this GPU is SM {gpu.sm}"
    severity: error
    symptom: crash
    when:
      target_given: true
      target.architecture: [DeepseekV4ForCausalLM, KimiK3ForConditionalGeneration]
      gpu.sm: {below: 100}
      not: {since: 1.3.0rc23, target.architecture: DeepseekV4ForCausalLM, gpu.sm: 90}
    message: TensorRT-LLM has its kernels for Blackwell only.
    help: Use a Blackwell GPU, or another engine.
    evidence: [{grade: reported, source: "NVIDIA/TensorRT-LLM@bf0ee2fb9e63:1.3.0rc29/_sources/models/supported-models.md.txt"}]
