# Read in config/cache.py, config/offload.py and config/parallel.py.
backend: vllm
memory:
  tp_option: tensor_parallel_size
  pp_size: [{option: pipeline_parallel_size}]
  expert_dp_size: [{option: data_parallel_size}]  # with or without expert parallelism
  usable_fraction:
    - {value: 1, when: {given.kv_cache_memory_bytes: {is_set: true}}}
    - {fact: given.gpu_memory_utilization}
    - {value: 1, since: "0.34.0"}  # the KV cache is sized from what is measured to be free
    - {value: 0.92, since: "0.20.0"}
    - {value: 0.9}
  offloaded_gib: [{option: cpu_offload_gb}]
  on_host:  # config/engram.py
    - value: 'engram\.embed\.|ngram_embedding\.shard_'
      since: "0.30.0"
      when: {target.model_type: [deepseek_v41, qwen4_exp, qwen4_moe], given.engram_config.cpu_offload: {differs_from: false}}
  offloads_otherwise: {given.offload_group_size: {above: 0}}
  quantized_at_load: [{option: quantization}]
  bits_at_load: {fp8: 8, fp8_per_tensor: 8, fp8_per_block: 8, mxfp8: 8, experts_int8: 8}
  kv_cache_dtype: [{option: kv_cache_dtype}]
  context_length:
    - {value: null, when: {any: [{given.max_model_len: [auto, -1]}, {given.decode_context_parallel_size: {above: 1}}]}}
    - {option: max_model_len}
