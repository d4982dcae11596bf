# MTP layers and assistants, by model family.
backend: sglang
rules:
  - id: sglang-freed-mamba-slot-verified
    title: a structured-output request can crash a hybrid target
    severity: warning
    symptom: crash
    since: "0.5.13"
    until: "0.5.16"
    traits: [speculative]
    when:
      target.hybrid: true
      given.disable_radix_cache: {differs_from: true}
      given.disable_overlap_schedule: {differs_from: true}
      any:
        - {given.mamba_scheduler_strategy: extra_buffer}
        - {since: "0.5.14", given.mamba_scheduler_strategy: [null, auto], given.mamba_radix_cache_strategy: [null, auto, extra_buffer]}
    message: >-
      With the `extra_buffer` Mamba cache, the default from 0.5.14, a request that has just finished and given
      up its slot can still be in the verify batch.
    help: Use SGLang 0.5.16 or later.
    log: ['\[req\.mamba_next_track_idx for req in batch\.reqs\]', 'in set_mamba_track_indices_from_reqs']
    evidence:
      - {grade: read, source: "sglang 0.5.13 to 0.5.16 srt/managers/schedule_batch.py set_mamba_track_indices_from_reqs"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/28407"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/27998"}

  - id: sglang-glm-mtp-drops-quantization
    title: GLM's FP8 MTP layer is built unquantized
    severity: error
    symptom: silent
    since: "0.5.10"
    until: "0.5.11"
    families: [mtp]
    when:
      given.quantization: {is_set: false}
      given.speculative_draft_model_quantization: {is_set: false}
      draft.architecture: Glm4MoeForCausalLM
      draft.expert_dtype: F8_E4M3
    message: The layer follows only a quantization that the command names. Its weights lose their scales, and no draft is accepted.
    help: Name the checkpoint's method in --speculative-draft-model-quantization, or use SGLang 0.5.11 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.10 to 0.5.11 srt/models/glm4_moe_nextn.py needs_quant_draft"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/24795"}

  - id: sglang-assistant-unknown-to-transformers
    title: "SGLang {release}'s Transformers cannot read a Gemma 4 assistant's config"
    severity: error
    symptom: crash
    since: "0.5.12"
    until: "0.5.13"
    traits: [has_draft]
    when: {config.model_type: gemma4_assistant}
    message: This release has the assistant's class, and pins Transformers 5.6.0, which lacks its `model_type`.
    help: Use SGLang 0.5.13 or later, or install Transformers 5.8.1 over the pin.
    log: ["KeyError: 'gemma4_assistant'", 'model type `gemma4_assistant` but Transformers does not recognize']
    evidence:
      - {grade: read, source: "sglang 0.5.12 to 0.5.13 METADATA; srt/utils/hf_transformers/config.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/26640"}

  - id: sglang-flashinfer-verify-state-dtype
    title: FlashInfer cannot verify drafts with a bfloat16 Mamba state on Hopper
    severity: error
    symptom: crash
    since: "0.5.10"
    until: "1.0.1"
    traits: [speculative]
    when:
      given.mamba_ssm_dtype: bfloat16
      target.text_model_type: {matches: '^(qwen3_next|qwen3_5|qwen4_exp)'}
      gpu.sm: 90
      any: [{given.linear_attn_backend: flashinfer}, {given.linear_attn_decode_backend: flashinfer}, {given.linear_attn_prefill_backend: flashinfer}]
      not: {since: "0.5.18", given.linear_attn_verify_backend: triton}
    message: FlashInfer for Gated DeltaNet's prefill or decode also selects its verify kernel, which takes only float32 on SM 90.
    help: Leave --mamba-ssm-dtype out, or from 0.5.18 add --linear-attn-verify-backend triton.
    fixes:
      - {since: "0.5.18", options: {linear_attn_verify_backend: triton}}
      - {options: {mamba_ssm_dtype: null}, costs: [the Mamba state takes twice the memory]}
    log: ['initial_state must be float32, got torch\.bfloat16']
    evidence:
      - {grade: read, source: "sglang 0.5.10 to 0.5.23 srt/layers/attention/linear/gdn_backend.py GDNKernelDispatcher"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/38793"}

  - id: sglang-sparse-attention-before-speculation
    title: DeepSeek-V3.2's sparse attention cannot speculate before SGLang 0.5.4
    severity: error
    symptom: crash
    since: "0.5.3"
    until: "0.5.4"
    traits: [speculative]
    when: {target.text_model_type: deepseek_v32, given.attention_backend: [null, nsa]}
    message: Its backend has no path for a verify batch, and start-up fails.
    help: Use SGLang 0.5.4 or later.
    log: ['Speculative decoding is not supported for NSA backend now']
    evidence: [{grade: read, source: "sglang 0.5.3 and 0.5.4 srt/layers/attention/nsa_backend.py"}]

  - id: sglang-mtp-exclusions-of-layer-61
    title: a Quark checkpoint's unquantized MTP layer is built quantized
    severity: warning
    symptom: crash
    since: "0.5.10"
    until: "0.5.16"
    families: [mtp]
    when: {draft.quant_method: quark, target.text_model_type: glm_moe_dsa, draft.expert_dtype: [BF16, F16], target_config.quantization_config.exclude: {is_set: true}}
    message: The exclusions are renamed only for an MTP layer that is number 61, as DeepSeek's is. Loading this one is expected to fail.
    help: Use SGLang 0.5.16 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.10 to 0.5.16 srt/models/deepseek_nextn.py hf_to_sglang_mapper"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/30265"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/34906"}

  - id: sglang-glm5-draft-experts-trtllm
    title: an NVFP4 target's unquantized MTP experts can crash in flashinfer_trtllm
    severity: note
    symptom: crash
    since: "0.5.15"
    until: "0.5.20"
    families: [mtp]
    when:
      target.text_model_type: glm_moe_dsa
      target.quant_format: nvfp4
      gpu.sm: [100, 103]
      draft.expert_dtype: [BF16, F16]
      given.speculative_moe_runner_backend: [null, flashinfer_trtllm]
      given.moe_runner_backend: [null, auto, flashinfer_trtllm]
    message: On NVIDIA GPUs they run in its BF16 GEMM by default, which may hang or end in an illegal memory access.
    help: Add --speculative-moe-runner-backend triton.
    fixes: [{options: {speculative_moe_runner_backend: triton}, costs: [a slower draft]}]
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "sglang 0.5.15 srt/arg_groups/overrides.py _deepseek_spec_moe_resolution"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/30209"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32377"}

  - id: sglang-index-share-on-dense-backend
    title: an MTP layer that shares its sparse index fails on a dense attention backend
    severity: warning
    symptom: crash
    since: "0.5.16"
    families: [mtp]
    when:
      target_config.index_share_for_mtp_iteration: true
      given.attention_backend: [flashinfer, fa3, flashmla, trtllm_mla]
      given.speculative_draft_attention_backend: {none_of: [dsa, nsa]}
      option.speculative_eagle_topk: 1
    message: The draft asks its prefill for the indexer's choice of tokens, which only the backend dsa computes. A prompt that is not captured in a CUDA graph then stops every rank.
    help: Leave --attention-backend out, or set it to dsa.
    fixes: [{options: {attention_backend: null}, costs: [attention is sparse]}]
    log: ['DSA MHA indexer did not produce the requested MTP seed']
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 1.0.1 srt/models/deepseek_common/attention_forward_methods/forward_mha.py; srt/speculative/eagle_worker_v2.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32893"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/32969"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/33284"}

  - id: sglang-nemotron-mtp-exclusion-missed
    title: a quantized Nemotron's unquantized MTP layer is built quantized
    severity: warning
    symptom: crash
    since: "0.5.8"
    until: "0.5.10"
    families: [mtp]
    when: {target.model_type: nemotron_h, target.quant_method: {matches: ^modelopt}}
    message: The checkpoint excludes `mtp*`, and this release builds the layer under the name `model`. Loading it is expected to fail.
    help: Use SGLang 0.5.10 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.8 to 0.5.10 srt/models/nemotron_h_mtp.py NemotronHForCausalLMMTP"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19433"}
