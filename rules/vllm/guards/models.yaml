# Guards of single models and kinds of draft.
backend: vllm
rules:
  - id: vllm-replayssm
    title: "--use-replayssm is refused with {option.replayssm_obstacle}"
    severity: error
    symptom: crash
    since: "0.27.0"
    when: {given.use_replayssm: true, option.replayssm_obstacle: {is_set: true}}
    message: ReplaySSM keeps a ring of recent inputs for each Mamba state, and only some models, backends and schedules can use it.
    help: Remove the flag.
    fixes: [{options: {use_replayssm: null}, costs: [recurrent states are written at every step]}]
    evidence: [{grade: ran, source: "vllm 0.35.0 and 0.36.0, run on a CPU; config/vllm.py validate_mamba_cached_kernel; _replayssm_unsupported_reason"}]

  - id: vllm-quantized-ssm-state
    title: "--mamba-ssm-cache-dtype {given.mamba_ssm_cache_dtype} needs Mamba-2 layers and FlashInfer's ReplaySSM"
    severity: error
    symptom: crash
    since: "0.36.0"
    when:
      given.mamba_ssm_cache_dtype: [int8, fp8]
      not:
        given.use_replayssm: true
        given.mamba_backend: [flashinfer, FLASHINFER]
        given.mamba_prefill_backend: [null, triton, TRITON]
        given.mamba_ssu_algorithm: [null, auto]
        option.activation_dtype: bfloat16
        target.text_model_type: {matches: ^nemotron_h}
    message: An 8-bit state takes --use-replayssm, --mamba-backend flashinfer, the default prefill backend and SSU algorithm, and bfloat16.
    help: Leave the flag out.
    fixes: [{options: {mamba_ssm_cache_dtype: null}, costs: [recurrent states are not quantized]}]
    log: ['--mamba-ssm-cache-dtype \w+ (is not supported by the|is supported only for Mamba2|requires)']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/vllm.py validate_mamba_ssm_cache_dtype"}]

  - id: vllm-retention-interval-hybrid
    title: --prefix-cache-retention-interval is refused for a model with recurrent layers
    severity: error
    symptom: crash
    since: "0.36.0"
    when: {given.prefix_cache_retention_interval: {above: 0}, target.hybrid: true}
    message: A positive interval is only for sliding-window attention.
    help: Remove the flag.
    fixes: [{options: {prefix_cache_retention_interval: null}}]
    log: ['prefix_cache_retention_interval \(\d+\) must be 0 or None']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; model_executor/models/config.py"}]

  - id: vllm-batch-invariant-deltanet
    title: VLLM_BATCH_INVARIANT=1 is refused with speculation or ReplaySSM on Gated DeltaNet
    severity: error
    symptom: crash
    since: "0.36.0"
    when:
      given.env.VLLM_BATCH_INVARIANT: [1, "1", true]
      target.hybrid: true
      target.text_model_type: {matches: ^qwen}
      any: [{trait.speculative: true}, {given.use_replayssm: true}]
    message: Those layers are batch-invariant only when they decode one token from a stored state.
    help: Unset the variable.
    fixes: [{options: {env.VLLM_BATCH_INVARIANT: null}, costs: [results may depend on the batch]}]
    log: ['VLLM_BATCH_INVARIANT=1 does not support speculative decoding']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; model_executor/layers/mamba/gdn/qwen_gdn_linear_attn.py"}]

  - id: vllm-target-refuses-method
    title: "{target.architecture} cannot be served with {draft.title}"
    severity: error
    symptom: crash
    since: "0.29.0"
    final: true
    traits: [speculative]
    when:
      target_given: true
      any:
        - {target.architecture: &qwen4 {matches: ^Qwen4(Exp|MoeForConditional)}, draft.family: {none_of: [mtp, ngram]}}
        - {since: "0.30.0", target.model_type: deepseek_v41, draft.family: mtp}
        - {since: "0.33.0", target.architecture: AliceAIForCausalLM, any: [{trait.uses_aux_hidden_states: true}, {draft.family: mtp}]}
    message: vLLM takes only MTP and n-gram for Qwen4Exp, no MTP for DeepSeek-V4.1, whose draft is DSpark, and neither MTP nor aux hidden states for AliceAI.
    help: Use a method that the model takes.
    evidence: [{grade: read, source: "vllm 0.29.0 to 0.35.0 model_executor/models/config.py; v1/worker/gpu/spec_decode/mtp/config.py"}]

  - id: vllm-gpt-oss-kv-heads-not-replicated
    title: "gpt-oss takes a TP size of at most its {target.num_key_value_heads} KV heads, not {option.tensor_parallel_size}"
    severity: error
    symptom: crash
    since: "0.10.1"
    when:
      given.tensor_parallel_size: {above: 1}
      target.text_model_type: gpt_oss
      target.num_key_value_heads: {below: {fact: option.tensor_parallel_size}}
    message: Its class divides the KV heads among the ranks and never copies one, so each rank is left with none.
    seen: "ZeroDivisionError: integer modulo by zero"
    help: Lower the TP size, and use data parallelism for the other GPUs.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; model_executor/models/gpt_oss.py of 0.10.1 to 0.35.0"}]

  - id: vllm-mtp-config-refused
    title: "the config of {target.architecture} does not fit its MTP layers"
    severity: error
    symptom: crash
    since: "0.26.0"
    families: [mtp]
    when:
      target_given: true
      any:
        - {target.model_type: [inkling_mm_model, inkling_text], not: {target_config.mtp_config.num_nextn_predict_layers: {above: 0}}}
        - {since: "0.28.0", target.model_type: dots3_note, option.mtp_layer_type_count: {is_set: true, differs_from: {fact: draft.mtp_layers}}}
    message: Inkling must count its MTP layers under mtp_config, and dots3 must give one type for each in mtp_layer_types.
    help: Use the checkpoint's own config.json.
    evidence: [{grade: read, source: "vllm 0.26.0 to 0.35.0 config/speculative.py hf_config_override"}]

  - id: vllm-one-mtp-step
    title: "{target.architecture} drafts one token, not {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.26.0"
    families: [mtp]
    when:
      given.speculative_config.num_speculative_tokens: {above: 1}
      any:
        - {since: "0.33.0", target.architecture: RadioMBartPrefixForCausalLM}
        - {until: "0.28.0", target.model_type: [inkling_mm_model, inkling_text]}
    message: vLLM does not run its MTP layer more than once.
    help: Set num_speculative_tokens to 1.
    evidence: [{grade: read, source: "vllm 0.33.0 to 0.35.0 v1/worker/gpu/spec_decode/mtp/config.py; 0.26.0 config/speculative.py"}]

  - id: vllm-ordered-embeddings-head
    title: this MTP layer's hierarchical lm_head takes one rank and unquantized weights
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [mtp]
    when:
      draft.model_type: {matches: ^nemotron_h}
      not: {config.use_ordered_embeddings: [null, false], config.text_config.use_ordered_embeddings: [null, false]}
      any: [{option.tensor_parallel_size: {above: 1}}, {given.speculative_config.draft_lm_head_quantization: {is_set: true}}]
    message: With use_ordered_embeddings, Nemotron-H's draft is refused at a TP size above 1 and with draft_lm_head_quantization.
    help: Serve it at a TP size of 1, without that key.
    log: ['Hierarchical Nemotron head requires TP=1', 'The hierarchical head requires floating-point vocabulary weights']
    evidence: [{grade: read, source: "vllm 0.36.0 models/nemotron_h/common/mtp.py NemotronHMTP"}]

  - id: vllm-shared-index-refused
    title: this MTP draft cannot share its indexer's choice between steps
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [mtp]
    when:
      target.text_model_type: nemotron4_text
      option.shares_index: true
      any:
        - {given.decode_context_parallel_size: {above: 1}}
        - {draft.mtp_layers: {above: 1}, draft.mtp_layout: nemotron-4}
    message: Nemotron 4 takes index_share_for_mtp_iteration only with a single MTP block and without decode context parallelism.
    help: Set index_share_for_mtp_iteration to false.
    log: ['Nemotron Shortcut MTP index sharing requires']
    evidence: [{grade: read, source: "vllm 0.36.0 models/nemotron_shortcut/nvidia/mtp.py"}]

  - id: vllm-anchor-sampling-refused
    title: the draft's sample_from_anchor is contradictory, or not taken for this draft
    severity: error
    symptom: crash
    since: "0.27.0"
    families: [dflash]
    when:
      any:
        - {until: "0.35.0", config.dflash_config.sample_from_anchor: true}
        - {since: "0.33.0", config.sample_from_anchor: true, draft.architecture: {matches: XPress}}
        - {since: "0.35.0", config.sample_from_anchor: {is_set: true}, config.dflash_config.sample_from_anchor: {is_set: true, differs_from: {fact: config.sample_from_anchor}}}
    message: DFlash takes it from 0.35, where the key at the top must agree with the one in dflash_config. XPress never does.
    help: State in the draft's config, once, how it was trained.
    evidence: [{grade: read, source: "vllm 0.27.0 to 0.35.0 v1/worker/gpu/spec_decode/dflash, xpress"}]

  - id: vllm-omni-dspark-draft
    title: Qwen3-Omni takes only a DSpark draft that was made for it
    severity: error
    symptom: crash
    since: "0.29.0"
    families: [dspark]
    when:
      target.model_type: &omni [qwen3_omni_moe, qwen3_omni_moe_thinker]
      not:
        draft.architecture: Qwen3OmniDSparkModel
        draft.block_tokens: {above: 0}
        config.target_hidden_size: {equals: {fact: target.hidden_size}}
        trained.num_attention_heads: {equals: {fact: target.num_attention_heads}}
        trained.num_key_value_heads: {equals: {fact: target.num_key_value_heads}}
        trained.head_dim: {equals: {fact: target.head_dim}}
        draft.layer_ids: declared
        any: [{config.use_aux_hidden_state: true}, {config.dflash_config.use_aux_hidden_state: true}]
        config.markov_rank: {above: 0}
        config.markov_head_type: vanilla
        config.sample_from_anchor: [null, true]
        config.dspark_bonus_anchor: [null, false]
        config.vocab_size: {above: 0}
        option.draft_tokens_known: {below: {fact: target.vocab_size, add: 1}}
        config.mrope_section: null
        config.rope_parameters.mrope_section: null
    message: It must be a Qwen3OmniDSparkModel with the thinker's sizes, declared layer ids, a vanilla Markov head, sampling from the anchor, and RoPE without mrope_section.
    help: Use the draft as its authors exported it for this target.
    evidence: &omni-source [{grade: read, source: "vllm 0.29.0 to 0.35.0 config/speculative.py _validate_qwen3_omni_dspark"}]

  - id: vllm-omni-dspark-length
    title: "this draft's block has {draft.block_tokens} tokens, not {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.29.0"
    families: [dspark]
    unless: [vllm-omni-dspark-draft]
    when: {target.model_type: *omni, option.draft_length: {differs_from: {fact: draft.block_tokens}}}
    message: For Qwen3-Omni, num_speculative_tokens must be the block size that the draft was trained with.
    help: Set it to the block size.
    evidence: *omni-source

  - id: vllm-muse-draft-quantization
    title: the Muse Spark draft is quantized only on ROCm, and only by channel
    severity: error
    symptom: crash
    since: "0.35.0"
    families: [dspark]
    when:
      given.speculative_config.quantization: {is_set: true}
      draft.architecture: MuseSparkDSparkModel
      any: [{gpu.amd: false}, {given.speculative_config.quantization: [fp8, fp8_per_tensor]}]
    message: "speculative_config.quantization is {given.speculative_config.quantization}, which this draft's class refuses here."
    help: Remove the key.
    evidence: [{grade: read, source: "vllm 0.35.0 v1/worker/gpu/spec_decode/dspark/config.py apply_options"}]

  - id: vllm-engram-config
    title: "--engram-config does not fit {target.architecture}"
    severity: error
    symptom: crash
    since: "0.30.0"
    when:
      given.engram_config: {is_set: true}
      any:
        - not: {target.architecture: {matches: ^(DeepseekV41|HYV4Flash|Qwen4Exp|Qwen4MoeForConditional)}}
        - {given.engram_config.disk_offload: true, not: {target.architecture: *qwen4, gpu.amd: false}}
        - given.engram_config.peer_group_size: {above: 0}
          target.architecture: *qwen4
          any:
            - {given.engram_config.peer_group_fetch: {none_of: [null, sync]}}
            - {given.engram_config.disk_offload: true}
            - {given.engram_config.embedding_across_dp: true}
            - {given.enable_dbo: true}
            - {given.load_format: [ipc_cache, sharded_state]}
            - {given.weight_transfer_config: {is_set: true}}
    message: It is for models with n-gram embeddings. Only Qwen4Exp on CUDA offloads them to disk, and its pool takes neither that nor microbatches, partial loading or weight transfer.
    help: Leave the option out.
    fixes: [{options: {engram_config: null}}]
    evidence: [{grade: read, source: "vllm 0.30.0 to 0.35.0 config/engram.py; config/vllm.py _resolve_and_verify_engram_config"}]

  - id: vllm-head-dtype-unknown
    title: "head_dtype {option.head_dtype} is no dtype"
    severity: error
    symptom: crash
    since: "0.28.0"
    when: {option.head_dtype: {is_set: true}, not: {option.head_dtype: {matches: '(?i)^(model|half|float|float16|float32|bfloat16)$'}}}
    message: It names the dtype in which lm_head is computed.
    help: Use float32, or `model`.
    evidence: [{grade: read, source: "vllm 0.28.0 to 0.35.0 config/model.py _get_head_dtype"}]

serving:
  options:
    head_dtype: {forced: [{fact: given.hf_overrides.head_dtype}, {fact: target_config.head_dtype, when: {target_given: true}}]}
    shares_index:
      forced:
        - {fact: given.speculative_config.index_share_for_mtp_iteration}
        - {fact: target_config.text_config.index_share_for_mtp_iteration}
        - {fact: target_config.index_share_for_mtp_iteration}
    mtp_layer_type_count: {forced: [{fact: target_config.mtp_layer_types, count: true}]}
    replayssm_obstacle:
      forced:
        - {value: speculation, until: "0.29.0", when: {trait.speculative: true}}
        - {value: pipeline parallelism, since: "0.35.0", when: {option.pipeline_parallel_size: {above: 1}, any: [{trait.speculative: true}, &flashinfer {given.mamba_backend: [flashinfer, FLASHINFER]}]}}
        - {value: null, when: {target.architecture: {matches: ^Kimi(Linear|K3)}}}
        - {value: this target, when: {not: {any: [{target.text_model_type: {matches: ^nemotron_h}}, {since: "0.35.0", target.text_model_type: {matches: ^qwen(3_5|4)}}]}}}
        - {value: a KV connector, when: {given.kv_transfer_config: {is_set: true}}}
        - value: "a buffer shorter than the draft and one token"
          since: "0.32.0"
          when: {trait.speculative: true, option.replayssm_buffer_len: {below: {fact: option.draft_length, add: 1}}}
        - {value: speculation on Gated DeltaNet, until: "0.36.0", when: {trait.speculative: true, target.text_model_type: &deltanet {matches: ^qwen}}}
        - {value: more than 7 draft tokens on Gated DeltaNet, when: {option.draft_length: {above: 7}, target.text_model_type: *deltanet}}
        - {value: FlashInfer on Gated DeltaNet, when: {<<: *flashinfer, target.text_model_type: *deltanet}}
        - {value: stochastic rounding, when: {given.enable_mamba_cache_stochastic_rounding: true, target.text_model_type: *deltanet}}
        - {value: a buffer above 32 on Gated DeltaNet, when: {option.replayssm_buffer_len: {above: 32}, target.text_model_type: *deltanet}}
        - {value: speculation, until: "0.32.0", when: {trait.speculative: true}}
        - {value: speculation on the Triton backend, until: "0.35.0", when: {trait.speculative: true, not: *flashinfer}}
        - {value: prefix caching, since: "0.32.0", until: "0.34.0", when: {trait.speculative: true, given.enable_prefix_caching: {differs_from: false}}}
        - {value: dual batch overlap, since: "0.35.0", when: {given.enable_dbo: true, any: [{trait.speculative: true}, *flashinfer]}}
        - {value: stochastic rounding, since: "0.35.0", when: {given.enable_mamba_cache_stochastic_rounding: true, trait.speculative: true, not: *flashinfer}}
        - value: prefix caching outside bfloat16
          since: "0.35.0"
          when: {<<: *flashinfer, given.enable_prefix_caching: {differs_from: false}, option.activation_dtype: {differs_from: bfloat16}}
    replayssm_buffer_len: {default: [{value: 16}]}
