# How the server is started, and in which images.
backend: [trtllm, trtllm-autodeploy, trtllm-engine]
serving:
  command:
    programs: [{words: trtllm-serve}, {words: trtllm-serve serve}]
    other_programs: [trtllm-serve disaggregated]
    target_option: model
    file_option: extra_llm_api_options
    file_wins: {until: 1.3.0rc19}  # NVIDIA/TensorRT-LLM pull 14812
    flags_only: [backend]
    switches: [--trust_remote_code, --enable_chunked_prefill, --enable_attention_dp, --fail_fast_on_attention_window_too_large, --grpc,
               --allow_request_chat_template, --enable_locality_domains, --telemetry, --no-telemetry, --enable_visual_gen,
               --enable_sleep_mode, --openengine-enable-load-metrics]
    wrappers:
      - words: python -m dynamo.trtllm
        own_flags:
          ["--dyn-*", --endpoint, --endpoint-types, --namespace, --discovery-backend, --store-kv, --migration-limit,
           --connector, --request-plane, --response-plane, --event-plane, --dump-config-to, --custom-jinja-template,
           --enable-local-indexer, "--*durable-kv-events", "--multimodal-*", --enable-multimodal, --output-modalities,
           "--media-output-*", "--*exclude-tools-when-tool-choice-none", --health-check-payload, --engine-request-limit,
           --kv-state-endpoint, --fpm-trace, "--tcp-tls-*", "--nats-tls-*", --frontend-decoding, --served-model-name,
           "--disaggregation-*", --next-endpoint, --encode-endpoint, "--publish-*", --use-nixl-connect, --modality,
           --allowed-local-media-path, --max-file-size-mb, --disable-request-abort, "--conversation-affinity*",
           --skip-warmup]
        renamed:
          {--model-path: model, --model: model, --extra-engine-args: extra_llm_api_options, --revision: revision,
           --tensor-parallel-size: tensor_parallel_size, --pipeline-parallel-size: pipeline_parallel_size,
           --expert-parallel-size: moe_expert_parallel_size, --enable-attention-dp: enable_attention_dp,
           --max-batch-size: max_batch_size, --max-num-tokens: max_num_tokens, --max-seq-len: max_seq_len,
           --max-beam-width: max_beam_width, --gpus-per-node: gpus_per_node, --load-format: load_format,
           --kv-block-size: kv_cache_config.tokens_per_block, --guided-decoding-backend: guided_decoding_backend,
           --free-gpu-memory-fraction: kv_cache_config.free_gpu_memory_fraction}
        overrides_flag: --override-engine-args
        implies: {backend: pytorch}
        evidence: [{grade: read, source: "ai-dynamo 0.5.0 to 1.6.1, dynamo/trtllm"}]
    classes: [tensorrt_llm.LLM]
    method_class: '(\w+)DecodingConfig'
    revision_option: revision
    portable: {tp: tensor_parallel_size, pp: pipeline_parallel_size, length: max_seq_len, batch: max_batch_size}
    workers_agree:
      - {about: sizes, rule: workers-serve-other-models}
      - {about: speculation, rule: workers-speculate-differently}
      - {about: release, rule: workers-differ}
      - {about: model, rule: workers-differ}
      - {about: kv_cache_config.dtype, rule: workers-differ}
      - {about: kv_cache_config.tokens_per_block, rule: workers-differ, both_given: true}
    addresses:
      [host, port, "*_host", "*_port", "*_addr", "*_address", "*_ip", node_rank, "*parallel*_rank", nccl_init,
       "*_ib_device", base_gpu_id,
       headless, served_model_name]
  images:
    - {repository: tensorrt-llm/release}
    - repository: 'tritonserver:.*-trtllm-python-py3'
      tag: '(\d\d\.\d\d)-.*'
      holds:
        {"25.05": "0.19.0", "25.06": "0.20.0", "25.07": "0.20.0", "25.08": "0.21.0", "25.09": "1.0.0", "25.10": "1.0.0",
         "25.12": "1.1.0", "26.01": "1.1.0", "26.02": "1.1.0", "26.03": "1.2.0", "26.04": "1.2.1", "26.05": "1.2.1",
         "26.06": "1.2.1", "26.07": "1.2.1"}
      evidence: [{grade: reported, source: "triton-inference-server/server docs/introduction/compatibility.md"}]
    - repository: (tensorrtllm|trtllm)-runtime
      tag: '([\d.]+(?:\.post\d)?)(?:-(?:cuda\d+|efa|amd64|arm64))*'
      holds:
        {"0.5.0": "1.0.0rc6", "0.5.1": "1.1.0rc5", "0.6.0": "1.1.0rc5", "0.6.1": "1.1.0rc5", "0.7.0": "1.2.0rc2",
         "0.7.0.post1": "1.2.0rc3", "0.7.1": "1.2.0rc3", "0.8.0": "1.2.0rc6.post1", "0.8.1": "1.2.0rc6.post1",
         "0.8.1.post1": "1.2.0rc6.post2", "0.8.1.post3": "1.2.0rc6.post3", "0.9.0": "1.3.0rc1", "0.9.1": "1.3.0rc3",
         "1.0.0": "1.3.0rc5.post1", "1.0.1": "1.3.0rc5.post1", "1.0.2": "1.3.0rc5.post1", "1.1.0": "1.3.0rc11",
         "1.1.1": "1.3.0rc11", "1.2.0.post1": "1.3.0rc14", "1.2.0": "1.3.0rc14", "1.2.1": "1.3.0rc14",
         "1.3.0.post1": "1.3.0rc19", "1.3.0": "1.3.0rc19", "1.3.1": "1.3.0rc19", "1.4.0": "1.3.0rc22",
         "1.4.1": "1.3.0rc22", "1.4.2": "1.3.0rc22", "1.5.0": "1.3.0rc25", "1.5.1": "1.3.0rc25", "1.6.0": "1.3.0rc29",
         "1.6.1": "1.3.0rc29"}
      evidence: [{grade: inferred, source: "the version that the ai-dynamo wheel of the same number pins"}]
  secret: ["env.*_TOKEN", "env.*_KEY", "env.*SECRET*", "env.*PASSWORD*"]
  harmless:
    [host, served_model_name, "*_parser", "*_backend", "*_dtype", "*_mode", "*_policy", "*_strategy", "*_format",
     chat_template, download_dir, tokenizer, log_level, custom_tokenizer, server_role, "*_config.backend",
     "*_config.*dtype", "*_config.*_backends", "*_config.*_policy", "*_config.*_mode", "*_config.algorithm",
     "build_config.plugin_config.*", env.TLLM_LOG_LEVEL, env.CUDA_VISIBLE_DEVICES, "env.*_VISIBLE_DEVICES", env.HF_HOME,
     env.HF_HUB_CACHE, env.NCCL_DEBUG, "env.*_SOCKET_IFNAME", env.NCCL_IB_HCA, env.UCX_TLS, env.UCX_NET_DEVICES,
     "env.PYTORCH_*ALLOC_CONF", env.TORCH_CUDA_ARCH_LIST]
  options:
    revision: {type: text, flags: [{text: --hf_revision}, {text: --revision}]}
