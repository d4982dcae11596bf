vllm-speculation-and-v0:
  backend: vllm@0.10.0
  options: {num_scheduler_steps: 4, speculative_config: &ngram {method: ngram, num_speculative_tokens: 3}}
  near_miss: {options: {num_scheduler_steps: 1}}
vllm-speculative-key-out-of-range:
  backend: vllm@0.15.1
  options: {speculative_config: {<<: *ngram, disable_by_batch_size: 1}}
  near_miss: {options: {speculative_config: {disable_by_batch_size: 2}}}
vllm-interleaved-cache-speculation:
  backend: vllm@0.12.0
  options: {cp_kv_cache_interleave_size: 16, speculative_config: *ngram}
  near_miss: {backend: vllm@0.13.0}
vllm-elastic-experts-draft:
  backend: vllm@0.28.0
  target: glm
  options:
    data_parallel_size: 2
    enable_expert_parallel: true
    enable_eplb: true
    enable_elastic_ep: true
    speculative_config: &mtp {method: mtp, num_speculative_tokens: 1}
  near_miss: {options: {speculative_config: {method: ngram}}}
vllm-transformers-mtp-multimodal:
  backend: vllm@0.34.0
  target: {from: glm, config: {text_config: {num_mtp_layers: 1}}}
  options: {model_impl: transformers, speculative_config: *mtp}
  near_miss: {options: {model_impl: null}}
vllm-draft-length-schedule-piecewise:
  backend: vllm@0.28.0
  options: {speculative_config: {<<: *ngram, num_speculative_tokens_per_batch_size: [[1, 8, 3]]}}
  near_miss: {options: {enforce_eager: true}}
vllm-cascade-attention-dropped:
  backend: vllm@0.28.0
  target: glm
  options: {disable_cascade_attn: false, speculative_config: *mtp}
  near_miss: {options: {async_scheduling: false}}
