# MoE runners, GEMM backends and weight formats that a release refuses on a GPU, or with each other.
backend: sglang
serving:
  options:
    # Names for what follows from the options. No release takes them.
    stated_quantization:  # all that the checks of the MoE runner know, as they run before the checkpoint is read
      forced:
        - {fact: given.quantization}
        - fact: target.quant_method
          since: "0.5.6"
          when:
            option.sm100: true
            target.quant_method: [fp8, compressed-tensors]
            target.architecture: {matches: &fills-in '^(DeepseekV32?For|KimiK25|GlmMoeDsa|Glm4Moe|Qwen3(Moe|VLMoe|Next|_5))'}
    weight_quantization: {forced: [{fact: target.quant_method}, {fact: given.quantization}]}
rules:
  - id: sglang-quantization-not-on-amd
    title: "SGLang {release} does not run {option.weight_quantization} on the {gpu.name}"
    severity: error
    symptom: crash
    when:
      gpu.nvidia: false
      gpu.amd: true
      given.quantization: {none_of: [quark_mxfp4, quark_int4fp8_moe, petit_nvfp4]}
      any:
        - {since: "0.5.4", option.weight_quantization: [modelopt_fp4, modelopt_mixed, nvfp4_online]}
        - {option.weight_quantization: [modelopt, modelopt_fp8], not: {since: "1.0.1", gpu.arch: gfx950}}
        - {given.quantization: modelopt, target.quant_method: {is_set: false}}   # only an FP8 checkpoint makes it modelopt_fp8
        - {option.weight_quantization: [awq_marlin, gptq_marlin, bitsandbytes, blockwise_int8, moe_wna16, w4afp8, w8a8_int8]}
        - {since: "0.5.20", until: "1.0.1", option.weight_quantization: gptq}
        - {since: "0.5.1", option.weight_quantization: mxfp4, gpu.arch: gfx942}
        - {since: "0.5.9", until: "0.5.14", option.weight_quantization: mxfp8}
    message: Its ROCm build has no kernels for this format on this GPU.
    help: Serve the model in FP8, or in MXFP4 on an MI355X.
    log: [quantization is currently not supported in ROCm]
    evidence:
      - {grade: read, source: sglang 0.4.6 to 1.0.1 srt/configs/model_config.py _verify_quantization; srt/layers/quantization/__init__.py}
      - &ran {grade: ran, source: 'sglang 1.0.1, run on a CPU'}

  - id: sglang-weight-only-nvfp4-runner
    title: "the MoE runner {given.moe_runner_backend} does not take W4A16 NVFP4 experts"
    severity: error
    symptom: crash
    since: "0.5.20"
    when:
      given.moe_runner_backend: {none_of: [null, auto, marlin, lora_marlin, lora_cutedsl]}
      not: {given.moe_runner_backend: flashinfer_cutedsl, given.env.SGLANG_FLASHINFER_CUTEDSL_NVFP4_W4A16: {is_set: true}}
      option.sm100: true
      target.architecture: {matches: '^(Qwen3(Moe|VLMoe|Next|_5)|Qwen4|InternS2Preview)'}
      target.quant_method: modelopt_mixed
      vllm.expert_algorithm: W4A16_NVFP4
    message: Its kernels need quantized activations. Marlin takes these weights, and so does flashinfer_cutedsl with SGLANG_FLASHINFER_CUTEDSL_NVFP4_W4A16=1.
    help: Leave the runner to SGLang.
    fixes: [{options: {moe_runner_backend: null}}]
    log: [W4A16_NVFP4 MoE layers require]
    evidence: [{grade: read, source: sglang 0.5.20 to 1.0.1 srt/arg_groups/model_overrides/qwen3_moe.py}, *ran]

  - id: sglang-moe-runner-format
    title: "the MoE runner {given.moe_runner_backend} does not take {option.stated_quantization}"
    severity: error
    symptom: crash
    since: "0.5.1"
    when:
      given.moe_runner_backend: {none_of: [null, auto]}
      option.stated_quantization: {is_set: true}
      any:
        - {given.moe_runner_backend: flashinfer_cutlass, option.stated_quantization: {none_of: [modelopt_fp4, modelopt_fp8, modelopt_mixed]}}
        - since: "0.5.2"
          given.moe_runner_backend: [flashinfer_trtllm, experimental_sgl_trtllm]
          option.stated_quantization: {none_of: [modelopt_fp4, nvfp4_online, fp8, mxfp8, modelopt_fp8, modelopt_mixed, compressed-tensors]}
        - given.moe_runner_backend: flashinfer_trtllm_routed
          option.stated_quantization: {none_of: [fp8, mxfp8, modelopt_fp4, modelopt_mixed, nvfp4_online, minimax_m3_nvfp4]}
        - since: "0.5.11"
          given.moe_runner_backend: flashinfer_cutedsl
          option.stated_quantization: {none_of: [modelopt_fp4, modelopt_mixed, nvfp4_online, mxfp8, minimax_m3_nvfp4]}
          target.model_type: {differs_from: deepseek_v4}
    message: It has kernels for a few weight formats only, and this is not one of them.
    help: Leave the MoE runner to SGLang.
    fixes: &any-runner [{options: {moe_runner_backend: null}}]
    log: ['FlashInfer (Cutlass|TRTLLM|TRTLLM routed|CuteDSL) MOE (currently )?supports only']
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/moe_hook.py handle_moe_kernel_config}, *ran]

  - id: sglang-moe-runner-experts
    title: "the MoE runner {given.moe_runner_backend} cannot run this target's experts"
    severity: error
    symptom: crash
    since: "0.5.5"
    unless: [sglang-moe-runner-format]
    when:
      given.moe_runner_backend: {none_of: [null, auto]}
      target.moe: true
      target.model_type: {differs_from: deepseek_v4}
      any:
        - {given.moe_runner_backend: cutlass, option.weight_quantization: fp8, target.quant_format: {differs_from: fp8-block}}
        - {since: "0.5.16", given.moe_runner_backend: cutlass, option.weight_quantization: modelopt_fp4}
        - {given.moe_runner_backend: hpc_ops, option.weight_quantization: {differs_from: fp8}}
        - {since: "0.5.11", given.moe_runner_backend: flashinfer_cutedsl, option.weight_quantization: [null, fp8, mxfp4]}
        - {since: "0.5.7", target.quant_method: [awq, gptq], given.quantization: [null, awq_marlin, gptq_marlin], gpu.sm: {above: 79}}
        - since: "0.5.20"
          given.moe_runner_backend: [cutlass, flashinfer_cutlass, flashinfer_trtllm, flashinfer_trtllm_routed]
          target.model_type: gpt_oss
          option.weight_quantization: mxfp4
    message: cutlass needs FP8 in blocks, hpc_ops needs FP8, and flashinfer_cutedsl needs NVFP4 or MXFP8. Of FlashInfer's runners only flashinfer_mxfp4 takes MXFP4, and AWQ and GPTQ take no named runner at all.
    help: Leave the MoE runner to SGLang.
    fixes: *any-runner
    log: [cutlass_fp8 MoE requires block quantization, cutlass is not supported for NVFP4 MoE, hpc_ops only supports Fp8MoEMethod, Mxfp4MoEMethod has no MoeRunner]
    evidence:
      - {grade: read, source: 'sglang 1.0.1 srt/layers/quantization/fp8.py Fp8MoEMethod, modelopt_quant.py create_moe_runner, awq/schemes/awq_moe.py; srt/layers/moe/fused_moe_triton/layer.py'}
      - *ran

  - id: sglang-cutedsl-needs-quantization-flag
    title: the MoE runner flashinfer_cutedsl needs --quantization modelopt_fp4
    severity: error
    symptom: crash
    since: "0.5.11"
    unless: [sglang-moe-runner-needs-other-gpu]
    when:
      given.moe_runner_backend: flashinfer_cutedsl
      given.quantization: null
      target.quant_method: modelopt_fp4
      target.architecture: {matches: *fills-in}
      any: [{option.sm100: false}, {target_config.quantization_config: null}]
    message: SGLang checks the runner before it reads the checkpoint's format, and takes this target for unquantized.
    help: Add --quantization modelopt_fp4.
    fixes: [{options: {quantization: modelopt_fp4}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/moe_hook.py handle_moe_kernel_config}, *ran]

  - id: sglang-moe-runner-needs-other-gpu
    title: "the MoE runner {given.moe_runner_backend} has no kernels for the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.5.1"
    unless: [sglang-moe-runner-format, sglang-moe-runner-experts, sglang-quantization-not-on-amd]
    when:
      given.moe_runner_backend: {none_of: [null, auto]}
      target.moe: true
      any:
        - since: "0.5.13"
          option.weight_quantization: modelopt_fp4
          gpu.sm: {below: 100}
          given.moe_runner_backend: {none_of: [marlin, lora_marlin, lora_cutedsl, lora_triton]}
        - {since: "0.5.10", given.moe_runner_backend: cutlass, option.weight_quantization: fp8, gpu.sm: {none_of: [90, 100, 103, 120, 121]}}
        - {given.moe_runner_backend: hpc_ops, gpu.sm: {differs_from: 90}}
        - since: "0.5.12"
          given.moe_runner_backend: flashinfer_mxfp4
          option.weight_quantization: mxfp4
          any: [{gpu.sm: {below: 90}}, {until: "0.5.17", gpu.sm: [120, 121]}]
    message: hpc_ops is for SM 90 only; cutlass and flashinfer_mxfp4 start at SM 90. Below SM 100, only marlin runs NVFP4 experts.
    help: Leave the MoE runner to SGLang.
    fixes: *any-runner
    log: [does not support NVFP4 quantization with the selected MoE backend, cutlass_fp8 MoE requires (SM|CUDA), hpc_ops requires an SM90, flashinfer_mxfp4 requires SM]
    evidence:
      - {grade: read, source: 'sglang 1.0.1 srt/layers/quantization/fp8.py Fp8MoEMethod, modelopt_quant.py ModelOptNvFp4FusedMoEMethod, mxfp4.py Mxfp4MoEMethod'}
      - {grade: read, source: sglang 1.0.1 srt/layers/moe/moe_runner/runner.py}
      - *ran

  - id: sglang-moe-runner-expert-parallel
    title: "the MoE runner {given.moe_runner_backend} does not work with --ep-size {given.ep_size}"
    severity: error
    symptom: crash
    since: "0.5.1"
    unless: [sglang-moe-runner-format, sglang-ranks-not-divisible]
    when:
      given.moe_runner_backend: [flashinfer_cutlass, cutlass]
      given.ep_size: {above: 1}
      any:
        - {given.moe_runner_backend: flashinfer_cutlass, given.ep_size: {differs_from: {fact: option.tp_size}}}
        - {since: "0.5.5", given.moe_runner_backend: cutlass, option.stated_quantization: [fp8, mxfp8]}
    message: flashinfer_cutlass takes one expert group, or one for each rank; cutlass with FP8 takes one only.
    help: Remove --ep-size.
    fixes: [{options: {ep_size: null}, costs: [every rank holds a slice of every expert]}]
    log: [The expert parallel size must be 1 or the same as, Cutlass MoE is only supported with ep_size]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/moe_hook.py handle_moe_kernel_config}, *ran]

  - id: sglang-experts-split-fp8-blocks
    title: "TP size {option.tp_size} leaves {sglang.expert_shard} columns of an expert; FP8 blocks have 128"
    severity: error
    symptom: crash
    when:
      given.tp_size: {above: 1}
      target_given: true
      target.quant_method: fp8
      target_config.quantization_config.weight_block_size.0: 128
      sglang.expert_shard: {not_multiple_of: 128}
      target.model_type: {differs_from: deepseek_v4}
      not:  # these pad the experts
        any:
          - {since: "0.5.11", gpu.nvidia: false}
          - {since: "0.5.12", given.env.SGLANG_SHARED_EXPERT_TP1: {is_set: true}, given.moe_runner_backend: [null, auto, flashinfer_trtllm, flashinfer_trtllm_routed], option.sm100: true}
      any: [{until: "1.0.1"}, {given.moe_runner_backend: [cutlass, marlin]}, {given.moe_runner_backend: deep_gemm, gpu.sm: 90}]
    message: Each rank must hold whole blocks of scales. SGLang 1.0.1 splits the blocks itself on its default runner.
    help: Split the experts by --ep-size instead.
    fixes:
      - {since: "0.5.1", when: {target.num_experts: {is_set: true}, not: {target.num_experts: {not_multiple_of: {fact: option.tp_size}}}}, options: {ep_size: {fact: option.tp_size}}, costs: [each rank holds whole experts]}
    log: [The (output_size of gate's and up's|input_size of down's) weight = \d+ is not divisible, 'For quantized MoE models, please make sure']
    evidence: [{grade: read, source: sglang 0.4.6 to 1.0.1 srt/layers/quantization/fp8.py Fp8MoEMethod.create_weights}, *ran]

  - id: sglang-fp8-gemm-needs-other-gpu
    title: "--fp8-gemm-backend {given.fp8_gemm_runner_backend} has no kernels for the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.5.7"
    when:
      given.fp8_gemm_runner_backend: {none_of: [null, auto]}
      target.quant_format: fp8-block
      any:
        - {given.fp8_gemm_runner_backend: flashinfer_trtllm, gpu.sm: {none_of: [100, 103, 120, 121]}}
        - {since: "0.5.10", given.fp8_gemm_runner_backend: flashinfer_trtllm, option.sm100: false}
        - {given.fp8_gemm_runner_backend: flashinfer_cutlass, gpu.sm: {none_of: [100, 103, 110, 120, 121]}}
        - {given.fp8_gemm_runner_backend: flashinfer_deepgemm, gpu.sm: {differs_from: 90}}
        - {given.fp8_gemm_runner_backend: deep_gemm, gpu.sm: {below: 90}}
        - {since: "0.5.16", given.fp8_gemm_runner_backend: cutlass, gpu.sm: {none_of: [120, 121]}}
    message: flashinfer_trtllm is for SM 100, flashinfer_cutlass for Blackwell, flashinfer_deepgemm for SM 90, and cutlass for SM 120; deep_gemm starts at SM 90.
    help: Remove --fp8-gemm-backend.
    fixes: [{options: {fp8_gemm_runner_backend: null}}]
    log: ['requested via --fp8-gemm-backend=', '--fp8-gemm-backend=cutlass is deprecated on this hardware']
    evidence: [{grade: read, source: sglang 0.5.7 to 1.0.1 srt/layers/quantization/fp8_utils.py _dispatch_explicit_backend}, *ran]

  - id: sglang-mla-draft-tree
    title: "an MLA draft on {option.speculative_draft_attention_backend} drafts chains only; top-k is {option.speculative_eagle_topk}"
    severity: error
    symptom: crash
    traits: [autoregressive]
    unless: [sglang-tree-with-pages]
    when: {option.speculative_eagle_topk: {above: 1}, draft.mla: true, option.speculative_draft_attention_backend: [flashinfer, flashmla, trtllm_mla]}
    message: That backend's MLA kernels cannot follow the branches of a tree.
    help: Draft a chain.
    fixes: [{options: {speculative_num_steps: {fact: option.speculative_num_steps}, speculative_eagle_topk: 1, speculative_num_draft_tokens: {fact: option.speculative_num_steps, add: 1}}, costs: [a chain is drafted instead of a tree]}]
    log: ['Currently (Flashinfer MLA|FlashMLA) only supports topk=1']
    evidence: [{grade: read, source: 'sglang 0.4.6 to 1.0.1 srt/layers/attention/flashinfer_mla_backend.py, flashmla_backend.py'}, *ran]
