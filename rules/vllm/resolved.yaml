# What vLLM works out from its options, the models and the GPU. No release takes the names that are `forced`.
backend: vllm
serving:
  suggested:   # the default budget cannot hold a block for every request
    - until: "0.28.0"
      when: {draft.family: [dflash, dspark, peagle], option.draft_length: {above: 8}}
      options: {max_num_batched_tokens: [{fact: vllm.ample_tokens}]}
  options:
    # Token budgets, as in engine/arg_utils.py get_batch_defaults. The arithmetic is in the `vllm.` facts.
    max_num_batched_tokens: {default: [{fact: vllm.default_batched_tokens}]}
    max_num_seqs: {default: [{fact: vllm.default_sequences}]}
    large_gpu:
      forced:
        - {value: false, when: {any: [{gpu.name: {matches: '(?i)a100|^sm80$'}}, {gpu.sm: 121, since: "0.33.0"}]}}
        - {value: true, when: {gpu.memory: {above: 69}}}
        - {value: false}
    default_batched_tokens:
      forced:
        - {value: 256, since: "0.20.0", when: {given.all2all_backend: deepep_low_latency, option.enable_expert_parallel: true, option.data_parallel_size: {above: 1}}}
        - {value: 16384, since: "0.28.0", when: {gpu.memory: {above: 159}}}
        - {value: 8192, when: {option.large_gpu: true}}
        - {value: 2048}
    default_sequences: {forced: [{value: 1024, when: {option.large_gpu: true}}, {value: 256}]}
    budget_factor: {forced: [{value: 2, since: "0.17.0", when: {given.performance_mode: throughput}}]}
    budgets_bound_each_other: {forced: [{value: true, since: "0.11.1"}]}
    enable_chunked_prefill: {type: switch, forced: [{value: true, until: "0.11.1"}], default: [{value: true}]}

    draft_length:
      forced:
        - {option: speculative_config.num_speculative_tokens}
        - {value: null, when: {trait.speculative: false}}
        - {value: 8, when: {draft.family: suffix}}
        - {fact: draft.mtp_layers, when: {draft.family: mtp}}
        - {fact: draft.block_tokens}
    # The tokens that drafting takes from a step, as in config/vllm.py _set_max_num_scheduled_tokens.
    draft_slots:
      forced:
        - {value: null, until: "0.17.0"}
        - {option: draft_length, add: 1, since: "0.33.0", when: {draft.family: dflash}}
        - {option: draft_length, since: "0.33.0", when: {trait.has_draft: true}}
        - {option: draft_length, since: "0.28.0", when: {draft.family: dflash}}
        - {option: draft_length, add: -1, when: {draft.family: [dflash, dspark, peagle]}}
        - {option: draft_length, when: {draft.family: draft-model, option.speculative_config.parallel_drafting: true}}
        - {value: 1, when: {draft.family: draft-model}}
    reserves_per_request: {forced: [{value: true, until: "0.28.0"}]}

    # As in config/vllm.py use_v2_model_runner.
    model_runner:
      forced:
        - {value: 2, since: "0.34.0"}
        - {value: 1, until: "0.12.0"}
        - {value: 2, since: "0.30.0", when: {given.watermark_config: {is_set: true}}}
        - {value: 2, when: {given.env.VLLM_USE_V2_MODEL_RUNNER: true}}
        - {value: 1, when: {any: [{given.env.VLLM_USE_V2_MODEL_RUNNER: false}, {until: "0.22.0"}]}}
        - {value: 2, when: {option.needs_v2_runner: {is_set: true}}}
        - {value: 1, when: {option.needs_v1_runner: {is_set: true}}}
        - {value: 2, since: "0.29.0"}
        - {value: 2, since: "0.25.0", when: {target.moe: false, target.hybrid: false}}
        - {value: 1, until: "0.24.0", when: {target.quant_method: {is_set: true}}}
        - {value: 2, since: "0.23.0", when: {target.architecture: [LlamaForCausalLM, MistralForCausalLM]}}
        - {value: 2, since: "0.24.0", when: {target.architecture: [DeepseekV2ForCausalLM, Qwen2MoeForCausalLM, GraniteMoeForCausalLM]}}
        - {value: 2, since: "0.26.0", when: {target.architecture: {matches: ^Inkling}}}
        - {value: 2, since: "0.27.0", when: {target.architecture: KimiK3ForConditionalGeneration}}
        - {value: 2, since: "0.28.0", when: {target.architecture: DeepseekV4ForCausalLM}}
        - {value: 2, when: {target.architecture: Qwen3ForCausalLM}}
        - {value: 1}
    needs_v2_runner:
      forced:
        - {value: DSpark, when: {draft.family: dspark}}
        - {value: DFlash2, since: "0.28.0", when: {draft.family: dflash, draft.architecture: DFlash2DraftModel}}
        - value: a draft with both sliding and full attention
          since: "0.26.0"
          when: {draft.family: dflash, config.layer_types: {contains_any: [sliding_attention]}, any: [{config.layer_types: {contains_any: [full_attention]}}]}
        - {value: prefill context parallelism, since: "0.26.0", when: {given.prefill_context_parallel_size: {above: 1}}}
    needs_v1_runner:
      forced:
        - {fact: draft.title, when: {draft.family: [suffix, medusa, peagle]}}
        - {fact: draft.title, until: "0.32.0", when: {draft.family: ngram}}
        - {fact: draft.title, until: "0.31.0", when: {draft.family: draft-model}}
        - {fact: draft.title, until: "0.24.0", when: {draft.family: dflash}}
        - {value: EAGLE-3 with pipeline parallelism, until: "0.30.0", when: {draft.family: eagle3, option.pipeline_parallel_size: {above: 1}}}
        - {value: dual batch overlap, until: "0.30.0", when: {given.enable_dbo: true}}
        - {value: custom logits processors, until: "0.29.0", when: {given.logits_processors: {is_set: true}}}
        - {value: fast prefill with KV sharing, until: "0.29.0", when: {given.kv_sharing_fast_prefill: true}}
        - {value: a reasoning parser, since: "0.22.0", until: "0.23.0", when: {given.reasoning_parser: {is_set: true}}}
        - {value: --mamba-cache-mode all, since: "0.30.0", when: {given.mamba_cache_mode: all}}

    dbo_schedule:
      default:
        - value: all-reduce-overlap
          since: "0.35.0"
          when: &pure-tp {option.tensor_parallel_size: {above: 1}, option.data_parallel_size: [null, 1], option.enable_expert_parallel: {differs_from: true}}
    pure_tensor_parallel: {forced: [{value: true, when: *pure-tp}]}
    cudagraph_mode:
      case: upper
      forced:
        - {value: NONE, when: {given.enforce_eager: true}}
        - {fact: given.compilation_config.cudagraph_mode}
        - {value: NONE, when: {given.optimization_level: [0, "0"]}}
        - {value: PIECEWISE, when: {given.optimization_level: [1, "1"]}}
        - {value: FULL_AND_PIECEWISE}
    cudagraph_capture_sizes: {default: [{fact: given.compilation_config.cudagraph_capture_sizes}]}
    max_cudagraph_capture_size: {default: [{fact: given.compilation_config.max_cudagraph_capture_size}]}

    activation_dtype:
      forced:
        - {value: float16, when: {option.dtype: [float16, half]}}
        - {value: float32, when: {option.dtype: [float32, float]}}
        - {value: bfloat16, when: {option.dtype: bfloat16}}
        - {value: float16, when: {any: [{target.dtype: float16}, {gpu.nvidia: true, gpu.sm: {below: 80}}]}}
        - {value: bfloat16}
    cache_dtype:
      forced:
        - {value: fp8_e4m3, since: "0.14.0", when: {option.kv_cache_dtype: auto, target.kv_cache_quant: fp8}}
        # TurboQuant leaves the first layer at `auto`, and that layer sets the format of all.
        - {value: fp8_ds_mla, since: "0.35.0", when: {option.kv_cache_dtype: {matches: ^turboquant}, target.sparse_attention: true, gpu.sm: [120, 121]}}
        # A recipe, whose sliding-window layers get FP8.
        - {value: nvfp4, since: "0.36.0", when: {given.kv_cache_dtype: nvfp4_swa_fp8}}
        - {value: nvfp4_4over6, since: "0.36.0", when: {given.kv_cache_dtype: nvfp4_4over6_swa_fp8}}
        - {option: kv_cache_dtype}
    draft_cache_dtype: {forced: [{fact: given.speculative_config.kv_cache_dtype}, {option: cache_dtype}]}
    state_alignment: {forced: [{value: 64, since: "0.33.0", when: {given.enable_prefix_caching: {differs_from: false}}}]}
    ssm_dtype:
      forced:
        - {fact: given.mamba_ssm_cache_dtype, when: {given.mamba_ssm_cache_dtype: {differs_from: auto}}}
        - {fact: target_config.text_config.mamba_ssm_dtype}

    # What the `kernel.` facts choose an attention backend from.
    attention_asked:
      forced:
        - {value: FLASHINFER, since: "0.36.0", when: {any: [{given.attention_backend: &cake {matches: (?i)^cake$}}, {given.attention_config.backend: *cake}]}}
        - {fact: given.attention_backend}
        - {fact: given.attention_config.backend}
        - {fact: given.env.VLLM_ATTENTION_BACKEND, until: "0.15.0"}
    draft_attention_asked:
      forced:
        - {value: FLASHINFER, since: "0.36.0", when: {given.speculative_config.attention_backend: *cake}}
        - {fact: given.speculative_config.attention_backend, when: {any: [{since: "0.30.0"}, {option.draft_chooses_attention: true}]}}
        - {value: null, when: {option.draft_chooses_attention: true}}
        - {option: attention_asked}
    draft_chooses_attention:   # rather than taking the target's backend
      forced:
        - {value: true, since: "0.25.0", when: {draft.family: [dflash, dspark]}}
        - {value: true, since: "0.21.0", when: {option.model_runner: 1}}
    draft_non_causal:
      forced:
        - {value: false, when: {any: [{until: "0.21.0"}, {draft.family: {none_of: [dflash, dspark]}}, {trained.is_causal: true}]}}
        - value: false
          since: "0.25.0"
          when: {trained.is_causal: null, config.layer_types: {contains_any: [sliding_attention]}, not: {config.layer_types: {contains_any: [full_attention]}}}
        - {value: true}
    block_size_asked:   # before 0.18, CUDA fits it to the MLA backend
      forced: [{value: null, until: "0.18.0", when: {given.block_size: {is_set: true}, gpu.amd: false, target.mla: true}}, {fact: given.block_size}]
    attention_has_sinks: {forced: [{value: true, when: {target.text_model_type: gpt_oss}}]}
    attention_is_its_own:
      forced:
        - {option: class_picks_kernels}
        - {value: true, since: "0.31.0", when: {gpu.amd: true, target.text_model_type: [deepseek_v32, glm_moe_dsa]}}
    class_picks_kernels:   # for attention and for experts
      forced: [{value: true, when: {target.text_model_type: {matches: '^(gemma4|deepseek_v4|minimax_m3|mimo_v2|step5|qwen4|inkling|kimi_k3|glm5_next)'}}}]
    env.VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT: {type: switch}
    env.VLLM_ROCM_USE_AITER: {type: switch}

    expert_backend: {forced: [{fact: given.moe_backend}, {fact: given.kernel_config.moe_backend}]}
    expert_format:
      forced:
        - {value: its own, when: {option.class_picks_kernels: true}}
        - {value: its own, when: {target.quant_format: mxfp4, target.text_model_type: {differs_from: gpt_oss}}}
        - {value: nvfp4-a16, when: {vllm.expert_algorithm: W4A16_NVFP4}}
        - {value: nvfp4, when: {vllm.expert_algorithm: NVFP4}}
        - {fact: target.quant_format}
        - {value: online, when: {given.quantization: {is_set: true}}}
        - {value: none}
    draft_expert_backend: {forced: [{fact: given.speculative_config.moe_backend}]}
    draft_expert_format: {forced: [{value: none, when: {draft.expert_dtype: [BF16, F16], given.quantization: null}}, {option: expert_format}]}
