# Attention backends and the KV caches that they take. surveyed/ has the tables.
backend: vllm
rules:
  - id: vllm-attention-backend-refused
    title: "{option.attention_asked} cannot run the target's attention on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.11.1"
    when: {option.attention_asked: {is_set: true}, kernel.attention_refusal: {is_set: true}}
    message: "The backend's reason: {kernel.attention_refusal}."
    help: Leave the backend for vLLM to choose.
    fixes: [{options: &any-backend {attention_backend: null, attention_config.backend: null, env.VLLM_ATTENTION_BACKEND: null}}]
    log: ['Selected backend \S+ is not valid for this configuration']
    evidence: &asked [{grade: ran, source: "validate_configuration of every backend of vllm, run on a CPU for each SM"}]

  - id: vllm-no-attention-backend
    title: "no attention backend takes the target with these settings on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.11.1"
    unless: [option-bad-value, vllm-nvfp4-cache-mla, vllm-cache-dtype-differs]
    when:
      any: &unusual
        - {given.kv_cache_dtype: {is_set: true}}
        - {given.block_size: {is_set: true}}
        - {given.dtype: [float32, float]}
        - {given.speculative_config.enable_adaptive_verification: true}
        - {given.decode_context_parallel_size: {above: 1}}
        - {target_given: true, any: [{target.mla: true}, {target.kv_cache_quant: {is_set: true}}]}
      option.attention_asked: {is_set: false}
      option.attention_as_published: {is_set: false}
      kernel.attention_refusal: {is_set: true}
    message: "Their reasons: {kernel.attention_refusal}."
    help: Leave the KV cache's dtype and block size at their defaults, or use another GPU.
    fixes:
      - {when: {kernel.attention_obstacle: block_size}, options: {block_size: null}}
      - when: {kernel.attention_obstacle: kv_cache_dtype}
        options: {kv_cache_dtype: {fact: option.plain_cache_dtype}}
        costs: [the KV cache is kept in 16 bits]
      - {when: {kernel.attention_obstacle: dtype}, options: {dtype: null}, costs: [the model runs in its own dtype]}
    log: ['No valid attention backend found for']
    evidence: *asked

  - id: vllm-draft-attention-backend-refused
    title: "{option.draft_attention_asked} cannot run the draft's attention on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.11.1"
    traits: [has_draft, has_attention]
    unless: [vllm-attention-backend-refused]
    when: {option.draft_attention_asked: {is_set: true}, kernel.draft_attention_refusal: {is_set: true}}
    message: "The draft gets the target's backend unless speculative_config names another. The backend's reason: {kernel.draft_attention_refusal}."
    help: Leave the backend for vLLM to choose.
    fixes:
      - {when: {given.speculative_config.attention_backend: {is_set: true}}, options: {speculative_config.attention_backend: null}}
      - {options: *any-backend}
    evidence: *asked

  - id: vllm-no-draft-attention-backend
    title: "no attention backend takes the draft with these settings on the {gpu.name}"
    severity: error
    symptom: crash
    since: "0.11.1"
    traits: [separate_draft, has_attention]
    unless: [option-bad-value, vllm-no-attention-backend, vllm-nvfp4-cache-mla, vllm-cache-dtype-differs]
    when:
      any: [{any: *unusual}, {given.speculative_config.kv_cache_dtype: {is_set: true}}]
      option.draft_attention_asked: {is_set: false}
      not: {option.attention_as_published: true, draft.model_type: deepseek_v4, given.speculative_config.kv_cache_dtype: null}
      kernel.draft_attention_refusal: {is_set: true}
    message: "The draft takes the target's KV cache dtype and block size. The backends' reasons: {kernel.draft_attention_refusal}."
    help: Leave the KV cache's dtype and block size at their defaults.
    fixes:
      - {when: {kernel.draft_attention_obstacle: block_size}, options: {block_size: null}}
      - when: {kernel.draft_attention_obstacle: kv_cache_dtype}
        options: {kv_cache_dtype: {fact: option.plain_cache_dtype}, speculative_config.kv_cache_dtype: null}
        costs: [the KV cache is kept in 16 bits]
    evidence: *asked

  - id: vllm-cache-layouts-clash
    title: "{kernel.attention_backend} and the draft's {kernel.draft_attention_backend} share no KV cache layout"
    severity: error
    symptom: crash
    since: "0.35.0"
    traits: [has_draft, has_attention]
    when:
      any:
        - option.attention_asked: &flex {matches: (?i)^flex_attention}
          any: [{kernel.draft_attention_backend: &by-head [ROCM_ATTN, ROCM_AITER_FA]}, {gpu.sm: [100, 103], kernel.draft_attention_backend: FLASHINFER}]
        - option.draft_attention_asked: *flex
          any: [{kernel.attention_backend: *by-head}, {gpu.sm: [100, 103], kernel.attention_backend: FLASHINFER}]
      kernel.attention_backend: {is_set: true}
      kernel.draft_attention_backend: {is_set: true}
    message: Target and draft keep their caches in one layout. FlexAttention takes only tokens before heads, and the other backend only heads before tokens.
    help: Leave the backends for vLLM to choose.
    fixes: [{options: {<<: *any-backend, speculative_config.attention_backend: null}}]
    log: ['No KV cache layout satisfies every supported set']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; supported_kv_cache_layouts of each backend"}]

  - id: vllm-triton-fp8-cache
    title: "Triton attention needs SM 89 for an FP8 KV cache; the {gpu.name} is SM {gpu.sm}"
    severity: error
    symptom: crash
    since: "0.24.0"
    when:
      gpu.sm: {below: 89}
      any:
        - option.cache_dtype: &fp8 {matches: ^fp8}
          any: [{kernel.attention_backend: TRITON_ATTN}, {since: "0.26.0", kernel.attention_backend: TRITON_MLA}]
        - trait.has_attention: true
          option.draft_cache_dtype: *fp8
          any: [{kernel.draft_attention_backend: TRITON_ATTN}, {since: "0.26.0", kernel.draft_attention_backend: TRITON_MLA}]
    message: vLLM settles on a Triton backend here, which passes the selection and then refuses the cache as it is built.
    help: Keep the KV cache in 16 bits.
    fixes:
      - options: {kv_cache_dtype: {fact: option.plain_cache_dtype}, speculative_config.kv_cache_dtype: null}
        costs: [the KV cache is kept in 16 bits]
    log: ['FP8 KV cache is not supported by the Triton (attention|MLA) backend']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; v1/attention/backends/triton_attn.py and mla/triton_mla.py from 0.24.0 and 0.26.0"}]

  - id: vllm-cake-needs-sm100
    title: "FlashInfer's Cake kernels need SM 100; the {gpu.name} is another kind"
    severity: error
    symptom: crash
    since: "0.36.0"
    unless: [vllm-attention-backend-refused, vllm-draft-attention-backend-refused]
    when:
      any:
        - {given.attention_backend: &cake {matches: (?i)^cake$}}
        - {given.attention_config.backend: *cake}
        - {given.speculative_config.attention_backend: *cake, trait.has_attention: true}
        - {given.attention_config.flashinfer_paged_backend: cake, kernel.attention_backend: FLASHINFER}
      gpu.sm: {none_of: [100, 103, 107]}
    message: CAKE is FlashInfer with other kernels in place of TensorRT-LLM's, which only that family of GPUs uses.
    help: Leave the backend for vLLM to choose.
    fixes: [{options: {<<: *any-backend, speculative_config.attention_backend: null, attention_config.flashinfer_paged_backend: null}}]
    log: ['--attention-backend CAKE needs an SM100-family GPU']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; v1/attention/backends/flashinfer.py FlashInferImpl"}]

  - id: vllm-indexer-block-size
    title: "sparse MLA's indexer needs blocks of a multiple of 64 tokens, not {given.block_size}"
    severity: error
    symptom: crash
    since: "0.18.0"
    unless: [vllm-no-attention-backend, vllm-attention-backend-refused]
    when: {given.block_size: {is_set: true, not_multiple_of: 64}, target.text_model_type: [deepseek_v32, glm_moe_dsa], gpu.amd: false}
    message: The indexer keeps a cache of its own in the same blocks, and its kernel takes only 64 tokens.
    help: Leave --block-size out.
    fixes: [{options: {block_size: null}}]
    log: ['No common block size for \d+']
    evidence: [{grade: ran, source: "vllm 0.24.0, run on a CPU; v1/attention/backends/mla/indexer.py of 0.15.1 to 0.35.0"}]

  - id: vllm-sparse-cache-format
    title: "--kv-cache-dtype {given.kv_cache_dtype} becomes fp8_ds_mla"
    severity: note
    since: "0.17.0"
    when:
      given.kv_cache_dtype: {matches: '^(fp8(_e4m3)?$|turboquant)'}
      target.sparse_attention: true
      target.mla: true
      option.attention_is_its_own: {differs_from: true}
      any:
        - {option.attention_asked: {matches: (?i)^flashmla_sparse$}}
        - {option.attention_asked: null, any: [{gpu.sm: 90}, {since: "0.24.0", gpu.sm: [120, 121]}]}
    message: This backend for sparse MLA keeps a quantized cache only in DeepSeek's own format, with scales for each token.
    found: fp8_ds_mla
    needed: "{given.kv_cache_dtype}"
    help: Name fp8_ds_mla, to say what is used.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; model_executor/layers/attention/mla_attention.py"}]

  - id: vllm-cache-recipe
    title: "--kv-cache-dtype {given.kv_cache_dtype} is {option.cache_dtype} in the layers with full attention"
    severity: note
    since: "0.36.0"
    when: {given.kv_cache_dtype: {matches: _swa_fp8$}, target.mla: false}
    message: The name is a recipe, which gives FP8 only to layers with a sliding window.
    found: "{option.cache_dtype}"
    needed: "{given.kv_cache_dtype}"
    help: "For a model without such layers, name {option.cache_dtype}."
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/cache.py _expand_kv_cache_dtype_recipe"}]

  - id: vllm-e5m2-cache-scaled-checkpoint
    title: "an fp8_e5m2 KV cache is refused for a checkpoint in {target.quant_method}"
    severity: error
    symptom: crash
    when:
      given.kv_cache_dtype: fp8_e5m2
      any:
        - {target.quant_method: {matches: '^(fp8|modelopt|quark)'}}
        - {target.quant_method: compressed-tensors, any: [{until: "0.24.0"}, {target.kv_cache_quant: {is_set: true}}]}
    message: That method loads scales for the cache, which are meant for E4M3.
    help: Use --kv-cache-dtype fp8.
    fixes: [{options: {kv_cache_dtype: fp8}}]
    log: ['fp8_e5m2 kv-cache is not supported with fp8 checkpoints']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; model_executor/layers/attention/attention.py"}]

  - id: vllm-cache-dtype-differs
    title: "a {given.kv_cache_dtype} KV cache is refused for a model in {option.activation_dtype}"
    severity: error
    symptom: crash
    since: "0.35.0"
    when: {given.kv_cache_dtype: {one_of: [float16, bfloat16], differs_from: {fact: option.activation_dtype}}}
    message: An unquantized cache must have the model's dtype.
    help: Leave --kv-cache-dtype out.
    fixes: [{options: {kv_cache_dtype: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/vllm.py _reject_mismatched_float_kv_cache"}]

  - id: vllm-nvfp4-cache-mla
    title: MLA has no NVFP4 KV cache
    severity: error
    symptom: crash
    since: "0.21.0"
    when: {given.kv_cache_dtype: {matches: ^nvfp4(_4over6)?(_swa_fp8)?$}, target.mla: true}
    message: "The layout of that cache is for separate keys and values, and {target.location} caches one latent vector."
    help: Use an FP8 cache.
    fixes: [{options: {kv_cache_dtype: fp8}, costs: [the KV cache takes 8 bits for a value]}]
    log: ['nvfp4 KV cache is not supported with MLA']
    evidence: [{grade: read, source: "vllm 0.21.0 to 0.35.0 config/vllm.py validate_nvfp4_kv_cache_with_mla"}]

serving:
  options:
    attention_as_published:   # DeepSeek-V4 sets its own backend, which is made for these settings
      forced:
        - value: true
          when:
            target.text_model_type: deepseek_v4
            option.kv_cache_dtype: [fp8, fp8_ds_mla]
            given.block_size: [null, 256]
            given.decode_context_parallel_size: [null, 1]
            gpu.sm: {above: 89}
    plain_cache_dtype: {forced: [{option: activation_dtype, when: {target.kv_cache_quant: {is_set: true}}}]}
