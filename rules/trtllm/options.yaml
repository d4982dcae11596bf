# `trtllm-serve` and its options file, for all three flows. Each flow's engine.yaml adds its methods.
# Read in tensorrt_llm/llmapi/llm_args.py and commands/serve.py; bounds inside 1.3 rest on merge dates,
# and the long spellings of the parallelism flags are taken to have come with `--config`.
backend: [trtllm, trtllm-autodeploy, trtllm-engine]
serving:
  file_name: speculative.yaml
  options:
    model: {type: text}
    backend:
      type: text
      flags: [{text: --backend}]
      choices: [{text: pytorch}, {text: trt, until: 1.3.0rc21}, {text: tensorrt, until: 1.3.0rc21}, {text: _autodeploy, until: 1.3.0rc29}]
    extra_llm_api_options: {type: text, flags: [{text: --extra_llm_api_options}, {text: --config, since: 1.2.0rc5}]}
    build_config: {type: object}
    build_config.speculative_decoding_mode: {}
    dtype: {type: text, case: lower}
    env_overrides: {type: object}

    tensor_parallel_size: {type: count, flags: [{text: --tp_size}, {text: --tensor_parallel_size, since: 1.2.0rc5}], default: [{value: 1}]}
    pipeline_parallel_size: {type: count, flags: [{text: --pp_size}, {text: --pipeline_parallel_size, since: 1.2.0rc5}], default: [{value: 1}]}
    context_parallel_size: {type: count, flags: [{text: --cp_size}, {text: --context_parallel_size}], default: [{value: 1}]}
    moe_expert_parallel_size: {type: count, flags: [{text: --ep_size}, {text: --moe_expert_parallel_size, since: 1.2.0rc5}]}
    moe_tensor_parallel_size: {type: count}
    cp_config: {type: object}
    enable_attention_dp: {type: switch, default: [{value: false}]}
    enable_lm_head_tp_in_adp: {type: switch}

    max_seq_len: {type: count, flags: [{text: --max_seq_len}]}
    max_batch_size: {type: count, flags: [{text: --max_batch_size}], default: [{value: 2048}]}
    max_num_tokens: {type: count, flags: [{text: --max_num_tokens}], default: [{value: 8192}]}
    disable_overlap_scheduler: {type: switch, default: [{value: false}]}
    enable_chunked_prefill: {type: switch, default: [{value: false}]}
    cuda_graph_config: {type: object, null_differs: true}  # null switches the graphs off
    cuda_graph_config.enable_padding: {type: switch}
    guided_decoding_backend: {type: text, choices: [{text: xgrammar}, {text: llguidance}]}
    sampler_type: {type: text}
    enable_lora: {type: switch}
    lora_config: {type: object}

    attn_backend: {type: text}
    moe_config.backend: {type: text, case: upper}
    moe_config.load_balancer.mode: {type: text}
    sparse_attention_config.implementation: {type: text}
    sparse_attention_config.enable_heuristic_topk: {type: switch}
    sparse_attention_config.use_cute_dsl_topk: {type: switch}
    sparse_attention_config.use_cute_dsl_paged_mqa_logits: {type: switch}
    torch_compile_config.max_num_streams: {type: count}

    kv_cache_config: {type: object}
    kv_cache_config.enable_block_reuse: {type: switch, default: [{value: true}]}
    kv_cache_config.dtype: {type: text, case: lower, flags: [{text: --kv_cache_dtype, since: 1.3.0rc0}]}
    kv_cache_config.host_cache_size: {type: number}
    kv_cache_config.max_attention_window: {type: integers}
    kv_cache_config.use_kv_cache_manager_v2: {default: [{value: true, since: 1.4.0rc1}]}  # a switch, or `auto`
    kv_connector_config: {type: object}
    cache_transceiver_config: {type: object}
    cache_transceiver_config.backend: {type: text}

    # Names for what follows from other options. No release takes them.
    attention_tp: {forced: [{value: 1, when: {option.enable_attention_dp: true}}, {option: tensor_parallel_size}]}
    uses_lora: {forced: [{value: true, when: {any: [{option.enable_lora: true}, {option.lora_config: {is_set: true}}]}}]}

  # These replace the target's config, other options or the engine's code, or are variables of the speculation code.
  unchecked:
    [model_kwargs, set, decoding_config, custom_module_dirs, checkpoint_format, checkpoint_loader, speculative_config,
     "env*.*LLM*_SPEC_*", "env*.*LLM*_SPECUL*", "env*.*LLM*_SPEC", "env*.*LLM*MTP*", "env*.*LLM*EAGLE*", "env*.*LLM*DRAFT*",
     "env*.*LLM*DFLASH*", "env*.*LLM*DSPARK*", "env*.*LLM*NGRAM*", "env*.*LLM*_SA_*"]
