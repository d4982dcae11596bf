# Read in srt/server_args.py. Without --mem-fraction-static, SGLang picks a share by the GPU and the options.
backend: sglang
memory:
  tp_option: tp_size
  pp_size: [{option: pp_size}]
  usable_fraction: [{fact: given.mem_fraction_static}]
  offloaded_gib: [{option: cpu_offload_gb}]
  offloads_otherwise:
    any: [{given.offload_group_size: {above: 0}}, {given.kt_weight_path: {is_set: true}}, {given.ple_offload_embedding: true}, {given.engram_config: {is_set: true}}]
  quantized_at_load: [{fact: given.quantization}, {fact: given.torchao_config}]
  bits_at_load: {fp8: 8, mxfp8: 8, w8a8_fp8: 8, w8a8_int8: 8, modelopt_fp8: 8, int8wo: 8, int8dq: 8, fp8wo: 8}
