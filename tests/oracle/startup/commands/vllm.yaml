# The notation is explained in __init__.py. An aimed piece is written from a guard, with values on both sides of it.
program: vllm serve {target}
tp_flags: [--tensor-parallel-size, --tensor-parallel-size, -tp]
always:
  vision: [--language-model-only]   # the processor's files are not written

methods:
  none: {weight: 1.5, pieces: [""]}
  eagle: {pieces: ["@method=eagle @model={draft} @num_speculative_tokens=<2|3|5>"]}
  eagle3: {weight: 4, pieces: ["@method=eagle3 @model={draft} @num_speculative_tokens=<2|3|3|5>"]}
  peagle: {releases: ">=0.16,<0.34", pieces: ["@method=eagle3 @model={draft} @num_speculative_tokens=5 @parallel_drafting=true"]}
  medusa: {releases: "<0.33", pieces: ["@method=medusa @model={draft} @num_speculative_tokens=3"]}
  dflash: {weight: 4, releases: ">=0.20", pieces: ["@method=dflash @model={draft} @num_speculative_tokens=<15|15|7>"]}
  dspark: {weight: 3, releases: ">=0.25", pieces: ["@method=dspark @model={draft} @num_speculative_tokens=7"]}
  mtp: {weight: 7, pieces: ["@method=mtp @num_speculative_tokens=<1|2|3>"]}
  draft_model: {weight: 1.5, releases: ">=0.15", pieces: ["@method=draft_model @model={draft} @num_speculative_tokens=<3|5>"]}
  ngram: {pieces: ["@method=ngram @num_speculative_tokens=<3|5> @prompt_lookup_max=<4|5>"]}
  suffix: {weight: 0.6, releases: ">=0.12", pieces: ["@method=suffix @num_speculative_tokens=<8|16>"]}

everyday:
  any:
    - --max-model-len <4096|8192|16384|32768>
    - --max-model-len <9280|32768|65536|131072>
    - --gpu-memory-utilization <0.8|0.9|0.92>
    - --max-num-seqs <4|8|64|256|512>
    - --max-num-batched-tokens <2048|8192|16384|32768>
    - --max-num-seqs <32|128|512> --max-num-batched-tokens <4096|16384>
    - --kv-cache-dtype fp8
    - --kv-cache-dtype <fp8|fp8_e4m3|fp8_e5m2|auto>
    - <--enable-prefix-caching|--no-enable-prefix-caching>
    - <--enable-chunked-prefill|--enable-chunked-prefill|--no-enable-chunked-prefill>
    - <--async-scheduling|--async-scheduling|--no-async-scheduling>
    - --enforce-eager
    - --block-size <16|32|64|128|256>
    - --trust-remote-code
    - --served-model-name model --host 0.0.0.0 --port 8000
    - --enable-auto-tool-choice --tool-call-parser hermes --reasoning-parser <qwen3|deepseek_r1>
    - --compilation-config '{"cudagraph_mode":"<FULL_AND_PIECEWISE|FULL_DECODE_ONLY|PIECEWISE>"}'
    - --max-cudagraph-capture-size <512|2048>
    - <--stream-interval 20|--seed 42|--enable-prompt-tokens-details|--no-enable-flashinfer-autotune>
    - <--load-format fastsafetensors|--safetensors-load-strategy lazy|--distributed-executor-backend mp>
    - --dtype <auto|bfloat16|float16>
    - <--pipeline-parallel-size 1|--pipeline-parallel-size 2|--data-parallel-size 1|--data-parallel-size 2>
    - --enable-lora --max-lora-rank <16|64>
    - <VLLM_ENGINE_READY_TIMEOUT_S=3600|VLLM_WORKER_MULTIPROC_METHOD=spawn|VLLM_ALLOW_LONG_MAX_MODEL_LEN=1>
  cuda -mla: ["--attention-backend <FLASH_ATTN|FLASHINFER|TRITON_ATTN|flashinfer>"]
  cuda mla -sparse: ["--attention-backend <FLASHMLA|FLASHINFER_MLA|CUTLASS_MLA|TRITON_MLA|FLASH_ATTN_MLA>"]
  rocm: [VLLM_ROCM_USE_AITER=1, VLLM_ROCM_USE_AITER=1 VLLM_ROCM_USE_AITER_MHA=<0|1>]
  rocm -mla: ["--attention-backend <ROCM_AITER_FA|TRITON_ATTN|ROCM_ATTN>"]
  moe: [--enable-expert-parallel, --enable-expert-parallel --data-parallel-size <2|4>]
  moe cuda: ["--moe-backend <auto|triton|marlin|flashinfer_trtllm|flashinfer_cutlass>"]
  hybrid: ["<--mamba-ssm-cache-dtype float32|--enable-prefix-caching --mamba-cache-mode align>"]
  -quantized: [--quantization fp8]
  drafted: ["@draft_tensor_parallel_size=1", "<@max_model_len=2048|@enforce_eager=true>"]

aimed:
  any:
    - --max-num-seqs <64|512> --max-num-batched-tokens <64|256|512>
    - --no-enable-chunked-prefill --max-num-batched-tokens <4096|32768> --max-model-len <4096|32768>
    - --max-model-len <40960|163840|262144|1000000>
    - --tensor-parallel-size <3|7|8|16>
    - --enable-expert-parallel
    - --tensor-parallel-size <2|8|16> --decode-context-parallel-size <2|4>
    - --kv-cache-dtype <bfloat16|float16|nvfp4|fp8_ds_mla|fp8_inc|turboquant_4bit_nc|int8_per_token_head>
    - --block-size <1|8|24|48|512>
    - --dtype <float16|float32>
    - --quantization <fp8|awq|modelopt|modelopt_fp4|compressed-tensors|gptq_marlin>
    - --attention-backend <FLASH_ATTN|FLASHINFER|TRITON_ATTN|FLEX_ATTENTION> --kv-cache-dtype <auto|fp8|fp8_e5m2>
    - --attention-backend <TRITON_MLA|FLASHMLA_SPARSE|FLASHINFER_MLA|ROCM_AITER_FA|FLASH_ATTN|XFORMERS>
    - VLLM_ATTENTION_BACKEND=<FLASH_ATTN|FLASHINFER|TRITON_ATTN>
    - --per-request-spec-decode-metrics summary
    - <--enable-auto-tool-choice|--tool-call-parser hermes>
    - --enable-dbo --data-parallel-size 2 <--enable-expert-parallel --all2all-backend deepep_low_latency|>
    - VLLM_USE_V2_MODEL_RUNNER=<0|1>
    - --attention-backend CAKE <--kv-cache-dtype fp8|>
    - --kv-cache-dtype <nvfp4_swa_fp8|nvfp4_4over6_swa_fp8>
    - --no-enable-chunked-prefill --max-model-len 4096 --max-num-scheduled-tokens <2048|4094|4095|8192>
    - --enable-prefill-hold <--data-parallel-size 2|--data-parallel-size 2|> <--prefill-schedule-interval 2||>
    - --all2all-timeout-seconds 60 <--enable-expert-parallel --data-parallel-size 2|> <--all2all-backend deepep_v2|>
    - --weight-transfer-config '{"backend":"sharded_rdt"}' <--enable-lora --max-num-seqs 8|--cpu-offload-gb 4|VLLM_RELOAD_MODE=layerwise|>
    - --enable-batch-sharded-sampling <--enable-lora --max-num-seqs 8|--enable-lora --max-num-seqs 8 --enable-lora-embedding-modules|>
  mla: ["--attention-backend <FLASHMLA|FLASHINFER_MLA|CUTLASS_MLA|FLASH_ATTN_MLA|FLASHMLA_SPARSE|FLASHINFER_MLA_SPARSE> --kv-cache-dtype <auto|fp8>"]
  moe:
    - --moe-backend <triton|deep_gemm|cutlass|flashinfer_trtllm|flashinfer_cutlass|flashinfer_cutedsl|marlin|aiter>
    - --enable-lora --max-num-seqs 8 --moe-backend <triton|deep_gemm|cutlass|flashinfer_trtllm|flashinfer_cutlass|marlin>
    - --enable-eplb <--enable-expert-parallel|>
    - --enable-eplb --enable-expert-parallel <--enable-lora --max-num-seqs 8|>
  moe speculating:
    - --enable-expert-parallel --enable-eplb --eplb-config '{"draft_num_redundant_experts":<2|8>}' <@draft_enable_eplb=false|>
    - --enable-return-routed-experts <@enable_adaptive_verification=true|>
    - --data-parallel-size 2 @num_speculative_tokens_per_batch_size=[[1,16,1],[17,256,0]]
  moe mtp: ["@moe_backend=<triton|flashinfer_trtllm|flashinfer_cutlass|marlin>"]
  hybrid: ["<--mamba-ssm-cache-dtype int8|--prefix-cache-retention-interval 4096|VLLM_BATCH_INVARIANT=1>"]
  mla speculating: ["--prefill-context-parallel-size 2 <@enable_adaptive_verification=true||>"]
  hybrid speculating: ["--use-replayssm --replayssm-buffer-len <2|4|16>"]
  speculating:
    - --pipeline-parallel-size 2
    - --async-scheduling
    - --kv-sharing-fast-prefill
    - --prefill-context-parallel-size 2
    - --enable-lora --max-num-seqs <64|512> --max-num-batched-tokens <1024|4096>
    - --max-num-seqs 2 --max-num-batched-tokens <2|4|16>
    - "<@num_speculative_tokens=0|!@num_speculative_tokens|@num_speculative_tokens=1|@num_speculative_tokens=20>"
    - "<@tensor_parallel_size=1|@num_spec_tokens=3|@speculative_token_tree=[(0,),(0,0),(0,0,0)]|@disable_by_batch_size=32>"
    - "@disable_padded_drafter_batch=true <--async-scheduling|>"
    - "@parallel_drafting=<true|false>"
    - "@enable_adaptive_verification=true <|--enforce-eager|--enable-lora --max-num-seqs 8|--pipeline-parallel-size 2>"
    - "@enable_adaptive_verification=true <@use_local_argmax_reduction=true|--return-sampling-mask|-O1|>"
    - "@enable_adaptive_verification=true --compilation-config '{\"cudagraph_mode\":\"<PIECEWISE|FULL_DECODE_ONLY>\"}'"
    - "@use_local_argmax_reduction=true <@draft_sample_method=probabilistic|>"
    - "@rejection_sample_method=<standard|strict|probabilistic|synthetic|block>"
    - "@rejection_sample_method=fly @num_speculative_tokens=<1|3> <@fly_window_size=2|@fly_window_size=6|>"
    - "<@rejection_sample_method=synthetic|@rejection_sample_method=synthetic|> @synthetic_acceptance_length=<0.5|1.8|30.0>"
    - "@rejection_sample_method=synthetic @num_speculative_tokens=2 @synthetic_acceptance_rates=<[0.8,0.5]|[0.5,0.8]|[0.9]|[2.0,0.5]>"
    - "<@index_share_for_mtp_iteration=true|@dspark_draft_topk=64|@xpress_topc=8|@draft_lm_head_quantization=fp8>"
    - "@prefill_context_kv_only=true <--kv-transfer-config '{\"kv_connector\":\"NixlConnector\",\"kv_role\":\"kv_both\"}'|>"
    - "@prefill_skip_draft_verification=true <--kv-transfer-config '{\"kv_connector\":\"NixlConnector\",\"kv_role\":\"kv_both\"}'|> <@enable_adaptive_verification=true|>"
    - "@draft_temperature_scale=<0.0|0.7|0.7|-1.0> <@draft_sample_method=probabilistic|>"
    - "@draft_temperature_scale=0.0 @draft_sample_method=probabilistic <@use_local_argmax_reduction=true|>"
    - "--watermark-config '{\"key\":7<|,\"allow_target_only_watermarking\":true|,\"algorithm\":\"dual_key_gumbel\">}' <@draft_sample_method=probabilistic|@draft_sample_method=probabilistic|>"
    - "@num_speculative_tokens_per_batch_size=<[[1,8,1],[9,64,0]]|[[8,1,1]]|[]>"
    - <--spec-tokens 3|--spec-tokens 3 !@num_speculative_tokens>
    - --logits-processors vllm.v1.sample.logits_processor:MinPLogitsProcessor
  drafted|mtp:
    - --tensor-parallel-size 4 @draft_tensor_parallel_size=<1|2|4>
    - "--max-model-len <4096|16384> @max_model_len=<1024|8192>"
    - "@attention_backend=<FLASH_ATTN|FLASHINFER|TRITON_ATTN|TRITON_MLA> <--kv-cache-dtype fp8|>"
    - "@kv_cache_dtype=<auto|fp8> <--kv-cache-dtype fp8|>"
    - "@quantization=<awq|fp8>"
    - "@draft_decode_context_parallel_size=<1|2>"
  drafted: ["!@method", "!@model", "@subfolder=draft"]
  dflash|dspark:
    - --max-num-batched-tokens <2048|4096|16384> --max-num-seqs <256|512>
    - --kv-cache-dtype <fp8|fp8_e5m2>
    - --attention-backend <FLASH_ATTN|FLASHINFER|TRITON_ATTN|FLEX_ATTENTION>
  dspark: ["@dspark_draft_topk=<256|200000>", "!@num_speculative_tokens"]
  mtp: ["@method=<deepseek_mtp|qwen3_next_mtp|nextn>"]
  ngram: ["@prompt_lookup_min=<2|6>", "<!@prompt_lookup_max|@method=ngram_gpu>"]
  suffix: ["<@suffix_decoding_max_tree_depth=0|@suffix_decoding_max_cached_requests=-1|@suffix_decoding_max_tree_depth=16>"]
