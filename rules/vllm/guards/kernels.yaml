# MoE and quantization kernels, and the dtypes that they take. surveyed/ has the tables.
backend: vllm
rules:
  - id: vllm-moe-backend-refused
    title: "the MoE backend {option.expert_backend} cannot run the target's experts on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.17.0"
    when:
      option.expert_backend: {none_of: [null, auto]}
      target.moe: true
      option.mega_moe: {differs_from: true}
      kernel.moe_refusal: {is_set: true}
    message: "The engine says: {kernel.moe_refusal}"
    help: Leave the backend for vLLM to choose.
    fixes: &any-backend [{options: {moe_backend: null, kernel_config.moe_backend: null}}]
    log: ['MoE backend \S+( \S+)? does not support the deployment configuration', "moe_backend='\\w+' is not supported for"]
    evidence: &swept [{grade: ran, source: "vllm, run on a CPU for each SM and weight format"}]

  - id: vllm-moe-backend-lora
    title: "the MoE backend {option.expert_backend} cannot apply LoRA to the target's experts"
    severity: error
    symptom: crash
    since: "0.17.0"
    when:
      given.enable_lora: true
      option.expert_backend: {none_of: [null, auto]}
      target.moe: true
      option.mega_moe: {differs_from: true}
      kernel.moe_refusal: {is_set: false}
      kernel.moe_lora_refusal: {is_set: true}
    message: "The engine says: {kernel.moe_lora_refusal}"
    help: Leave the backend for vLLM to choose.
    fixes: *any-backend
    evidence: *swept

  - id: vllm-mega-moe-refused
    title: "deep_gemm_mega_moe is refused with {option.mega_moe_obstacle}"
    severity: error
    symptom: crash
    since: "0.20.0"
    when: {option.mega_moe: true, option.mega_moe_obstacle: {is_set: true}}
    message: >-
      DeepSeek-V4 takes it with expert parallelism on SM 100, and from 0.35 on SM 90, for FP4 experts whose sizes are
      multiples of 128 and sqrtsoftplus routing.
    help: Leave the backend for vLLM to choose.
    fixes: *any-backend
    log: ['DeepSeek V4 MegaMoE (currently|only supports|requires)', 'DeepGEMM MegaMoE requires (SM|hidden)', "LoRA is not supported with moe_backend='deep_gemm_mega_moe'"]
    evidence:
      - {grade: ran, source: "vllm 0.36.0, run on a CPU, for expert parallelism and LoRA"}
      - {grade: read, source: "vllm 0.20.0 to 0.36.0 DeepseekV4MoE; model_executor/layers/fused_moe/deep_gemm_mega_moe.py; config/lora.py"}

  - id: vllm-draft-moe-backend-refused
    title: "the MoE backend {option.draft_expert_backend} cannot run the draft's experts on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.19.0"
    traits: [has_draft]
    when: {option.draft_expert_backend: {none_of: [null, auto]}, draft.moe: true, kernel.draft_moe_refusal: {is_set: true}}
    message: "The engine says: {kernel.draft_moe_refusal}"
    help: Leave the draft's backend for vLLM to choose.
    fixes: [{options: {speculative_config.moe_backend: auto}}]
    evidence: *swept

  - id: vllm-batched-experts-no-kernel
    title: "{given.all2all_backend} has no kernel for {option.expert_format} experts on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.15.0"
    when:
      given.all2all_backend: [deepep_low_latency, nixl_ep, pplx]
      option.enable_expert_parallel: true
      option.data_parallel_size: {above: 1}
      target.moe: true
      any:
        - {option.expert_format: [fp8, fp8-block, fp8-rowwise], gpu.sm: {below: 89}}
        - {option.expert_format: [nvfp4, nvfp4-a16], gpu.sm: {none_of: [null, 100, 103, 107, 110]}}
    message: It hands each expert its tokens as one batch. The kernels that take those need SM 89 for FP8 and SM 100 for NVFP4; Marlin, which serves these weights here otherwise, is not among them.
    help: Leave the all-to-all backend for vLLM to choose.
    fixes: [{options: {all2all_backend: null, enable_dbo: null}, costs: [tokens are exchanged by all-gather, without overlap]}]
    log: ['No (FP8|NvFp4) MoE backend supports the deployment configuration']
    evidence: [{grade: ran, source: "vllm 0.20.2 and 0.35.0, run on a CPU; model_executor/layers/fused_moe/oracle/fp8.py and nvfp4.py"}]

  - id: vllm-lora-nvfp4-experts-rocm
    title: "LoRA cannot be applied to NVFP4 experts on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.25.0"
    when: {given.enable_lora: true, gpu.amd: true, option.expert_format: nvfp4, target.moe: true}
    message: ROCm only emulates NVFP4, with a kernel that has no LoRA.
    help: Serve the model in another format, or without --enable-lora.
    evidence: [{grade: ran, source: "vllm 0.28.0 and 0.35.0, run on a CPU; model_executor/layers/fused_moe/experts/nvfp4_emulation_moe.py"}]

  - id: vllm-weight-only-nvfp4-experts-rocm
    title: "W4A16 NVFP4 experts have no kernel on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.24.0"
    when: {gpu.amd: true, option.expert_format: nvfp4-a16, target.moe: true}
    message: ROCm only emulates NVFP4, with a kernel that needs quantized activations too.
    help: Serve the model in another format.
    evidence: [{grade: ran, source: "vllm 0.24.0, 0.28.0, 0.35.0 and 0.36.0, run on a CPU; model_executor/layers/fused_moe/experts/nvfp4_emulation_moe.py"}]

  - id: vllm-modelopt-algorithm-in-old-file
    title: "this ModelOpt format is not taken from hf_quant_config.json alone"
    severity: error
    symptom: crash
    since: "0.10.1"
    when:
      target_given: true
      target.quant_method: {matches: ^modelopt}
      target_config.quantization_config: {is_set: false}
      target_config.text_config.quantization_config: {is_set: false}
      given.hf_overrides: {is_set: false}
      any:
        - {until: "0.33.0", target.quant_method: modelopt_mixed}
        - {target.quant_method: modelopt_fp4, target.quant_algorithms: {contains_any: [W4A16_NVFP4]}}
        - {until: "0.14.0", target.quant_format: [fp8-rowwise, fp8-block]}
    message: Without a quantization_config in config.json, vLLM reads that file, and knows fewer values of quant_algo there.
    help: Use the config.json of the export, which states the quantization too.
    log: ['Unknown ModelOpt quant algo']
    evidence: [{grade: ran, source: "vllm 0.24.0 and 0.28.0, run on a CPU; _normalize_quantization_config of 0.10.1 to 0.36.0"}]

  - id: vllm-quantization-differs
    title: "--quantization {given.quantization} does not fit a checkpoint in {target.quant_method}"
    severity: error
    symptom: crash
    when:
      given.quantization: {is_set: true}
      target.quant_method: {is_set: true, differs_from: {fact: given.quantization}}
      not:
        any:
          - {target.quant_method: {matches: ^modelopt}}
          - {target.quant_method: {matches: awq}, given.quantization: {matches: awq|marlin|moe_wna16|humming}}
          - {target.quant_method: {matches: gptq}, given.quantization: {matches: gptq|marlin|moe_wna16|humming}}
          - {target.quant_method: {none_of: [awq, gptq, fp8, compressed-tensors]}}
          - {given.quantization: {matches: humming|deepseek_v4}}
    message: The flag must name the method in the checkpoint's config; it does not convert between them.
    help: Remove the flag.
    fixes: &as-stored [{options: {quantization: null}}]
    log: ['Quantization method specified in the model config \(\S+\) does not match']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/model.py _verify_quantization"}]

  - id: vllm-quantization-needs-checkpoint
    title: "--quantization {given.quantization} needs a checkpoint that was quantized so"
    severity: error
    symptom: crash
    when: {given.quantization: &offline {matches: '^(auto_)?(awq|gptq)|^modelopt|^compressed-tensors'}, given.hf_overrides: {is_set: false}, target.quant_method: {is_set: false}}
    message: "That method loads weights that are already quantized, and {target.location} is unquantized."
    help: Remove the flag, or serve a quantized checkpoint.
    fixes: [{options: {quantization: null}, costs: [the model is served unquantized]}]
    log: ['Cannot find the config file for']
    evidence: &offline-methods [{grade: ran, source: "vllm 0.35.0, run on a CPU; model_executor/model_loader/weight_utils.py get_quant_config"}]

  - id: vllm-draft-quantization-needs-checkpoint
    title: "quantization {given.speculative_config.quantization} needs a draft that was quantized so"
    severity: error
    symptom: crash
    since: "0.12.0"
    traits: [has_draft]
    when: {given.speculative_config.quantization: *offline, draft.quant_method: {is_set: false}}
    message: That method loads weights that are already quantized, and the draft is unquantized.
    help: Remove the key.
    fixes: [{options: {speculative_config.quantization: null}}]
    evidence: *offline-methods

  - id: vllm-dtype-not-for-quantization
    title: "{option.weight_method} weights cannot be computed in {option.activation_dtype}"
    severity: error
    symptom: crash
    when:
      given.dtype: {is_set: true}
      any:
        - {option.activation_dtype: float32, option.weight_method: {is_set: true, differs_from: compressed-tensors}}
        - {option.activation_dtype: float16, target.quant_method: [mxfp4, gpt_oss_mxfp4]}
    message: The method's kernels take only some activation dtypes.
    help: Leave --dtype out.
    fixes: [{options: {dtype: null}}]
    log: ['torch\.\w+ is not supported for quantization method']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; get_supported_act_dtypes of each quantization class"}]

  - id: vllm-fp8-blocks-split
    title: "an expert's {vllm.expert_shard} rows on a rank split a block of FP8 weights"
    severity: error
    symptom: crash
    when:
      option.one_expert_rank: {differs_from: true}
      target.quant_format: fp8-block
      target.moe: true
      any:   # from 0.29 the scales are refined to smaller blocks
        - {until: "0.29.0", vllm.expert_shard: {not_multiple_of: 128}}
        - {option.expert_backend: [null, auto], vllm.expert_shard: {not_multiple_of: 32}}
        - {option.expert_backend: [null, auto], vllm.expert_shard: {not_multiple_of: 128}, gpu.sm: {below: 89}}   # which only Triton takes
    message: "Tensor parallelism cuts each expert's {target.moe_intermediate_size} rows, and a block shares one scale."
    help: Keep the experts whole with --enable-expert-parallel.
    fixes: [{options: {enable_expert_parallel: true}, costs: [each rank holds whole experts]}]
    log: ['is not divisible by weight quantization block_[nk]']
    evidence: [{grade: ran, source: "vllm 0.20.2 and 0.35.0, run on a CPU; model_executor/layers/quantization/fp8.py Fp8MoEMethod"}]

serving:
  options:
    weight_method: {forced: [{fact: target.quant_method}, {value: fp8, when: {given.quantization: fp8}}]}
    mega_moe:   # DeepSeek-V4 builds these experts itself, so the surveyed tables do not apply
      forced:
        - value: true
          since: "0.20.0"
          when:
            option.expert_backend: deep_gemm_mega_moe
            target.text_model_type: deepseek_v4
            gpu.amd: false
            any: [{since: "0.20.1"}, {option.enable_expert_parallel: true}]
    mega_moe_obstacle:
      forced:
        - {value: this GPU, when: {gpu.sm: {none_of: [100, 103, 107]}, not: {since: "0.35.0", gpu.sm: 90}}}
        - {value: expert parallelism switched off, when: {option.enable_expert_parallel: {differs_from: true}}}
        - {value: LoRA, since: "0.33.0", when: {given.enable_lora: true}}
        - {value: this expert_dtype, since: "0.20.1", when: {target_config.expert_dtype: {none_of: [null, fp4]}}}
        - {value: this scoring_func, when: {target_config.scoring_func: {none_of: [null, sqrtsoftplus]}}}
        - {value: norm_topk_prob switched off, since: "0.31.0", when: {target_config.norm_topk_prob: false}}
        - value: experts of these sizes
          when: {any: [{target.hidden_size: {not_multiple_of: 128}}, {target.moe_intermediate_size: {not_multiple_of: 128}}]}
