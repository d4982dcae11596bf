# The attention backends and the page size that a release arrives at. tests/rules/test_sglang.py holds them
# against what the engine resolved in each recorded start.
backend: sglang
serving:
  options:
    kv_cache_dtype: {type: text, default: [{value: auto}]}
    attention_backend:
      type: text
      forced:
        - {value: triton, when: {given.kv_cache_dtype: fp8_e5m2, option.preferred_backend: fa3}}
        - {option: preferred_backend}
    prefill_attention_backend:
      type: text
      default:
        - {value: flashinfer, since: "0.5.21", when: {given.kv_cache_dtype: nvfp4, option.native_nvfp4: false}}
        - {value: trtllm_mla, when: {given.attention_backend: cutedsl_mla}}
        - {option: attention_backend}
    decode_attention_backend:
      type: text
      default: [{value: trtllm_mha, since: "0.5.21", when: {given.kv_cache_dtype: nvfp4}}, {option: attention_backend}]
    speculative_draft_attention_backend:
      type: text
      default:
        - {value: trtllm_mha, since: "0.5.21", when: {given.kv_cache_dtype: nvfp4, option.sm100: true}}
        - {option: attention_backend}
    page_size:
      type: count
      forced:
        - {value: 128, since: "0.5.4", when: {option.uses_fa4: true, option.sm100: true, target.mla: false, given.speculative_eagle_topk: [null, 1]}}
        - {value: 64, when: {option.decode_attention_backend: [flashmla, hpc_ops]}}
        - {value: 64, when: {option.decode_attention_backend: [trtllm_mla, cutedsl_mla], option.preferred_page_size: {none_of: [32, 64]}}}
        - {value: 64, until: "0.5.17", when: {option.uses_trtllm_mha: true, option.preferred_page_size: {none_of: [16, 32, 64]}}}
        - value: 64
          since: "0.5.17"
          when:
            option.preferred_page_size: {none_of: [16, 32, 64, 128]}
            any: [{option.uses_trtllm_mha: true}, {given.speculative_draft_attention_backend: trtllm_mha}]
        - {option: preferred_page_size}

    # Names for what follows from the options. No release takes them.
    sm100: {forced: [{value: true, when: {gpu.nvidia: true, gpu.sm: [100, 103]}}, {value: false}]}
    native_nvfp4:
      forced:
        - value: true
          when:
            given.kv_cache_dtype: nvfp4
            option.sm100: true
            given.prefill_kv_cache_dequant_dtype: {differs_from: fp8_e4m3}
            given.prefill_attention_backend: {differs_from: flashinfer}
            given.attention_backend: {differs_from: flashinfer}
        - {value: false}
    uses_trtllm_mha:
      forced:
        - {value: true, when: {any: [{option.prefill_attention_backend: trtllm_mha}, {option.decode_attention_backend: trtllm_mha}]}}
        - {value: false}
    uses_fa4:
      forced: [{value: true, when: {any: [{option.prefill_attention_backend: fa4}, {option.decode_attention_backend: fa4}]}}, {value: false}]
    chain_as_given:  # the default backend is chosen before the engine's own top-k
      forced:
        - {value: true, when: {any: [{given.speculative_eagle_topk: null}, {given.speculative_eagle_topk: 1, given.page_size: [null, 1]}]}}
        - {value: false}
    trtllm_mha_by_default:
      forced:
        - {value: false, when: {any: [{until: "0.5.6"}, {option.chain_as_given: false}, {option.sm100: false}, {target.mla: true}]}}
        - {value: true, when: {any: [{until: "0.5.7"}, {trait.speculative: false}, {given.speculative_eagle_topk: 1}, {since: "0.5.23", draft.family: dflash}]}}
        - {value: false}
    no_backend_given:
      forced:
        - {value: true, when: {given.attention_backend: null, given.prefill_attention_backend: null, given.decode_attention_backend: null}}
        - {value: false}
    preferred_backend:  # before the fallback for the KV dtype
      forced:
        - {value: dsv4, since: "0.5.12", when: {target_given: true, target.architecture: DeepseekV4ForCausalLM}}
        - {fact: given.prefill_attention_backend, when: {given.prefill_attention_backend: {is_set: true, equals: {fact: given.decode_attention_backend}}}}
        - {value: trtllm_mha, since: "0.5.21", when: {option.native_nvfp4: true}}
        - {fact: given.attention_backend}
        - {value: dsa, since: "0.5.13", when: &sparse {target.sparse_attention: true, option.no_backend_given: true}}
        - {value: nsa, since: "0.5.3", when: *sparse}
        - {value: trtllm_mha, when: {target.model_type: &own-default [gpt_oss, llama4, llama4_text, gemma4, gemma4_text], option.sm100: true}}
        - {value: triton, when: {target.model_type: [gemma4, gemma4_text]}}
        - {value: aiter, when: {gpu.nvidia: false, any: [{given.enable_deterministic_inference: null}, {target.model_type: *own-default}]}}
        - {value: fa3, when: {target.model_type: *own-default, gpu.sm: 90}}
        - {value: triton, when: {target.model_type: *own-default}}
        - {value: trtllm_mla, since: "0.5.4", when: {target.mla: true, option.sm100: true, option.no_backend_given: true}}
        - value: trtllm_mha
          since: "0.5.10"
          when:
            target.model_type: &gated-delta-net [qwen3_next, qwen3_5, qwen3_5_moe]
            option.trtllm_mha_by_default: true
            any: [{trait.speculative: true}, {given.disable_radix_cache: true}, {option.mamba_strategy: [extra_buffer, extra_buffer_lazy]}]
        - {value: triton, when: {target.model_type: *gated-delta-net, option.sm100: true}}
        - {value: trtllm_mha, since: "1.0.1", when: {target.model_type: nemotron_h, option.sm100: true, given.speculative_eagle_topk: [null, 1], option.no_backend_given: true}}
        - {value: triton, since: "1.0.1", when: {target.model_type: nemotron_h, trait.speculative: true, gpu.nvidia: true, gpu.sm: {above: 99}, option.no_backend_given: true}}
        - {value: triton, when: {given.enable_deterministic_inference: true, any: [{gpu.nvidia: false}, {target.mla: true, gpu.sm: {above: 99}}]}}
        - {value: flashinfer, when: {given.enable_deterministic_inference: true, gpu.sm: {above: 99}}}
        - {value: fa3, when: {given.enable_deterministic_inference: true}}
        - {value: trtllm_mha, when: {option.trtllm_mha_by_default: true}}
        - {value: fa3, when: {gpu.sm: 90, any: [{target.mla: true}, {option.chain_as_given: true}]}}
        - {value: triton, when: {target.mla: true, option.sm100: false}}
        - {value: flashinfer}
    preferred_page_size:  # before the backend has its say
      forced:
        - {value: 256, when: {option.preferred_backend: dsv4}}
        - {value: 64, since: "0.5.3", when: {target.sparse_attention: true}}
        - {value: 64, since: "0.5.10", when: &hybrid-default {target.model_type: *gated-delta-net, given.attention_backend: null, option.sm100: true, option.preferred_backend: trtllm_mha}}
        - {value: 1, since: "0.5.10", when: {<<: *hybrid-default, option.preferred_backend: triton}}
        - {value: 1, since: "0.5.11", when: {given.page_size: {above: 1}, given.disable_radix_cache: null, option.mamba_without_buffers: true}}
        - {fact: given.page_size}
        - {value: 1}
    mamba_strategy: {forced: [{fact: given.mamba_radix_cache_strategy}, {fact: given.mamba_scheduler_strategy}]}
    mamba_without_buffers:  # before SGLang chose the strategy itself
      forced:
        - {value: true, until: "0.5.14", when: {target.hybrid: true, option.mamba_strategy: [null, auto, no_buffer], given.disaggregation_mode: {differs_from: decode}}}
        - {value: false}
    mamba_extra_buffer:
      forced:
        - {value: false, when: {any: [{target.hybrid: false}, {given.disable_radix_cache: true}]}}
        - {value: true, when: {option.mamba_strategy: [extra_buffer, extra_buffer_lazy]}}
        - {value: true, since: "0.5.14", when: {option.mamba_strategy: [null, auto], any: [{given.disable_overlap_schedule: null}, {given.page_size: {above: 1}}]}}
        - {value: false}
    named_backends:  # only a backend that was asked for can be one without kernels
      forced: [{value: true, when: {any: [{option.no_backend_given: false}, {given.speculative_draft_attention_backend: {is_set: true}}]}}, {value: false}]
    uses_mla_kernels:
      forced:
        - {value: true, when: {any: [{option.prefill_attention_backend: &mla [trtllm_mla, cutedsl_mla, flashmla, cutlass_mla]}, {option.decode_attention_backend: *mla}]}}
        - {value: false}
    backend_without_kernels:
      forced:
        - {value: null, when: {option.named_backends: false}}
        - {option: prefill_attention_backend, when: {gpu.nvidia: false, option.prefill_attention_backend: [fa3, flashinfer, flashmla]}}
        - {option: decode_attention_backend, when: {gpu.nvidia: false, option.decode_attention_backend: [fa3, flashinfer, flashmla]}}
        - value: fa3
          when:
            gpu.nvidia: true
            any:
              - any: [{option.prefill_attention_backend: fa3}, {option.decode_attention_backend: fa3}]
                not: {any: [{gpu.sm: 90}, {since: "0.4.7", gpu.sm: &ampere [80, 86, 87, 89], target.mla: false}]}
              - {given.speculative_draft_attention_backend: fa3, trait.has_draft: true, not: {any: [{gpu.sm: 90}, {gpu.sm: *ampere, draft.mla: false}]}}
        - value: trtllm_mla
          when: {option.decode_attention_backend: trtllm_mla, option.sm100: false, not: {since: "0.5.9", gpu.sm: [110, 120, 121]}}
        - {value: cutedsl_mla, when: {option.decode_attention_backend: cutedsl_mla, option.sm100: false}}
        - value: trtllm_mha
          when:
            option.sm100: false
            any:
              - {option.prefill_attention_backend: trtllm_mha, not: {since: "0.5.19", gpu.sm: &xqa [90, 120, 121]}}
              - {option.decode_attention_backend: trtllm_mha, not: {since: "0.5.10", gpu.sm: *xqa}}
