# How the server is started, and in which images.
backend: vllm
serving:
  command:
    programs:
      - {words: vllm serve, takes_target_flag: {since: "0.11.1"}}
      - {words: python -m vllm.entrypoints.openai.api_server, target_flag: --model}
    target_option: model
    file_option: config
    flags_table: server_options
    underscores: true
    objects_in_file: {since: "0.16.0"}
    wrappers:
      - words: python -m dynamo.vllm
        own_flags:
          ["--dyn-*", --endpoint, --endpoint-types, --namespace, --discovery-backend, --store-kv, --migration-limit,
           --connector, --request-plane, --response-plane, --event-plane, --dump-config-to, --custom-jinja-template,
           --enable-local-indexer, "--*durable-kv-events", "--multimodal-*", --enable-multimodal, --output-modalities,
           "--media-output-*", "--*exclude-tools-when-tool-choice-none", --health-check-payload, --engine-request-limit,
           --kv-state-endpoint, --fpm-trace, "--tcp-tls-*", "--nats-tls-*", --frontend-decoding, --is-prefill-worker,
           --is-decode-worker, --disaggregation-mode, "--dynamo-port-*", --mm-prompt-template, --use-vllm-tokenizer,
           --ec-processor, --ec-connector-backend, --ec-storage-path, --ec-extra-config, --ec-consumer-mode,
           --vllm-native-encoder-worker, --sleep-mode-level, --route-to-encoder, "--embedding-*", --classify-worker,
           --realtime, "--omni*", --stage-configs-path, --default-video-fps, --model-express-url, --gms-shadow-mode,
           "--benchmark-*", "--*-samples", --enable-rl, --custom-encoder-class]
        evidence: [{grade: read, source: "ai-dynamo 0.5.0 to 1.6.1, dynamo/vllm"}]
      - words: python -m huggingfaceserver  # KServe's runtime for Hugging Face models
        own_flags: [--model_name, --backend, --http_port, --grpc_port, --task, --return_probabilities, "--predictor_*"]
        renamed: {--model_id: model, --model_dir: model, --model_revision: revision, --max_length: max_model_len}
        evidence: [{grade: read, source: "kserve/kserve python/huggingfaceserver/huggingfaceserver/__main__.py"}]
    classes: [vllm.LLM, vllm.AsyncEngineArgs]
    revision_option: revision
    draft_revision_option: speculative_config.revision
    portable: {tp: tensor_parallel_size, pp: pipeline_parallel_size, length: max_model_len, batch: max_num_seqs}
    workers_agree:
      - {about: sizes, rule: workers-serve-other-models}
      - {about: release, rule: vllm-nixl-workers-differ, since: "0.13.0", options_match: &nixl '^(?!.*enforce_handshake_compat\W+false).*NixlConnector'}
      - {about: model, rule: vllm-nixl-workers-differ, since: "0.13.0", options_match: *nixl}
      - {about: dtype, rule: vllm-nixl-workers-differ, since: "0.13.0", options_match: *nixl, both_given: true}
      - {about: kv_cache_dtype, rule: vllm-nixl-workers-differ, since: "0.13.0", options_match: *nixl, both_given: true}
      - {about: speculation, rule: vllm-nixl-workers-differ, since: "0.28.0", options_match: *nixl}
      - {about: speculation, rule: workers-speculate-differently}
      - {about: release, rule: workers-differ}
      - {about: model, rule: workers-differ}
      - {about: dtype, rule: workers-differ}
      - {about: kv_cache_dtype, rule: workers-differ}
    addresses:
      [host, port, "*_host", "*_port", "*_addr", "*_address", "*_ip", node_rank, "*parallel*_rank", nccl_init,
       "*_ib_device", base_gpu_id,
       headless, served_model_name]
  images:
    - {repository: 'vllm-openai(-\w+)?', entrypoint: python -m vllm.entrypoints.openai.api_server}
    - repository: nvidia/vllm
      tag: '(\d\d\.\d\d)-py3'
      holds:
        {"25.09": "0.10.1.1", "25.10": "0.10.2", "25.11": "0.11.0", "25.12": "0.11.1", "26.02": "0.15.1",
         "26.03": "0.17.1", "26.04": "0.19.0", "26.05": "0.20.1", "26.06": "0.22.1", "26.07": "0.24.0",
         "26.08": "0.27.1", "26.09": "0.29.0", "26.10": "0.31.0"}
      evidence:
        - {grade: reported, source: "docs.nvidia.com/deeplearning/frameworks/vllm-release-notes, for 25.10, 26.03, 26.05 and 26.10"}
        - {grade: inferred, source: "the other months from Triton's image with that month's build; for 26.01 the two disagree"}
    - repository: 'tritonserver:.*-vllm-python-py3'
      tag: '(\d\d\.\d\d)-.*'
      holds:
        {"25.06": "0.9.0rc1", "25.07": "0.9.0rc1", "25.08": "0.9.2", "25.09": "0.10.1.1", "25.10": "0.10.2",
         "25.11": "0.11.0", "25.12": "0.11.1", "26.01": "0.13.0", "26.02": "0.15.1", "26.03": "0.17.1",
         "26.04": "0.19.0", "26.05": "0.19.0", "26.06": "0.22.1", "26.07": "0.24.0", "26.08": "0.27.1",
         "26.09": "0.29.0"}
      evidence: [{grade: reported, source: "triton-inference-server/server docs/introduction/compatibility.md"}]
    - repository: vllm-runtime
      tag: '([\d.]+(?:\.post\d)?)(?:-(?:cuda\d+|efa|amd64|arm64))*'
      holds:
        {"0.5.0": "0.10.1.1", "0.5.1": "0.10.1.1", "0.6.0": "0.10.2", "0.6.1": "0.10.2", "0.7.0": "0.11.0",
         "0.7.0.post1": "0.11.0", "0.7.1": "0.11.0", "0.8.0": "0.12.0", "0.8.1": "0.12.0", "0.8.1.post1": "0.12.0",
         "0.8.1.post3": "0.12.0", "0.9.0": "0.14.1", "0.9.1": "0.14.1", "1.0.0": "0.16.0", "1.0.1": "0.16.0",
         "1.0.2": "0.16.0", "1.1.0": "0.19.0", "1.1.1": "0.19.0", "1.2.0.post1": "0.20.1", "1.2.0": "0.20.1",
         "1.2.1": "0.20.1", "1.3.0.post1": "0.23.0", "1.3.0": "0.23.0", "1.3.1": "0.23.0", "1.4.0": "0.26.0",
         "1.4.1": "0.26.0", "1.4.2": "0.26.0", "1.5.0": "0.28.0", "1.5.1": "0.28.0", "1.6.0": "0.31.0",
         "1.6.1": "0.31.0"}
      evidence: [{grade: inferred, source: "the version that the ai-dynamo wheel of the same number pins"}]
    - {repository: rocm/vllm, tag: 'rocm[\d.]+_(?:\w+_)?vllm_([\d.]+)(?:_.*)?'}
    - {repository: vllm}  # a mirror or a build of one's own, tagged with vLLM's version
  secret: [api_key, hf_token, "env.*_TOKEN", "env.*_KEY", "env.*SECRET*", "env.*PASSWORD*"]
  harmless:
    [host, served_model_name, "*_parser", "*_backend", "*_dtype", "*_mode", "*_policy", "*_strategy", "*_format",
     chat_template, download_dir, tokenizer, "*_method", generation_config, config_format, lora_target_modules,
     kv_transfer_config.kv_connector, compilation_config.cudagraph_mode, compilation_config.custom_ops,
     "*_config.backend", "*_config.*_backend", "*_config.*_dtype", "env.VLLM_*_BACKEND", env.VLLM_LOGGING_LEVEL,
     env.VLLM_WORKER_MULTIPROC_METHOD, hf_overrides.architectures, "hf_overrides.*.rope_type", env.CUDA_VISIBLE_DEVICES,
     "env.*_VISIBLE_DEVICES", env.HF_HOME, env.HF_HUB_CACHE, env.NCCL_DEBUG, "env.*_SOCKET_IFNAME", env.NCCL_IB_HCA,
     env.UCX_TLS, env.UCX_NET_DEVICES, "env.PYTORCH_*ALLOC_CONF", env.TORCH_CUDA_ARCH_LIST]
  options:
    revision: {type: text}
    speculative_config.revision: {type: text}
