# How training tools spell what they trained. A `key` is read from the draft's own flat config.
formats:
  merged_prefixes: [eagle_module., medusa_heads., dflash_module.]
  single_layer_name: midlayer.self_attn
  plain_model_types: [llama, mistral, qwen2, qwen3]
  target_keys: [speculators_config.verifier.name_or_path, base_model_name_or_path, target_model_name_or_path]

  spellings:
    - {match: 'rotary_emb\.inv_freq$|^verifier_|_fake_quantizer\.', action: skip}
    - {match: '^language_model\.model\.dspark\.', replace: ''}
    - {match: '^confidence_head\.', action: skip, when: {not: {any: [{config.enable_confidence_head: true}, {config.text_config.enable_confidence_head: true}]}}}
    - {match: '^((eagle_module|dflash_module|medusa_heads|module|_orig_mod|draft_model|model)\.)+', replace: ''}
    - {match: '^draft_id_to_target_id$', replace: d2t}
    - {match: '^midlayer\.(\d+)\.', replace: 'layers.\1.'}
    - {match: '^(midlayer|transformer)\.', replace: layers.0.}
    - {match: '^(fusion_fc|context_proj|encoder\.fc)\.', replace: fc.}
    - {match: '^(context_norm|encoder\.output_norm_enc)\.', replace: hidden_norm.}
    - {match: '^final_norm\.', replace: norm.}
    - {match: '\.decoder_layer\.', replace: .}
    - {match: '^pre_lm_head_layernorm\.', replace: norm.}
    - {match: '^eagle_lm_head\.', replace: lm_head.}
    - {match: '^aux_norm_low\.', replace: fc_norm.0.}
    - {match: '^aux_norm_mid\.', replace: fc_norm.1.}
    - {match: '^aux_norm_high\.', replace: fc_norm.2.}
    # ModelOpt 0.35 to 0.40 keeps the first layer's two input norms outside the layer.
    - {match: '^input_embeds_norm\.', replace: layers.0.input_layernorm.}
    - match: '^hidden_norm\.'
      replace: layers.0.hidden_norm.
      when: {draft.names: {matches: 'input_embeds_norm|eagle_module\.hidden_norm'}}
    - {match: '^(\d+)\.(\d+)\.linear\.', replace: 'blocks.\1.layers.\2.'}
    - {match: '^(\d+)\.\d+\.weight$', replace: 'lm_heads.\1.weight'}

  family_hints:
    - {value: dspark, when: {any: [{config.speculators_model_type: dspark}, {config.architectures.0: {matches: DSpark}}]}}
    - {value: dflash, when: {any: [{config.speculators_model_type: dflash}, {has_key.dflash_config: true}, {config.architectures.0: {matches: DFlash|MuseGlimmerAssistant}}]}}
    - {value: peagle, when: {any: [{config.speculators_model_type: peagle}, {config.architectures.0: {matches: '^P[Ee]agle'}}]}}
    - {value: mtp, when: {config.speculators_model_type: mtp}}
    - {value: medusa, when: {any: [{has_key.medusa_num_heads: true}, {has_key.medusa: true}, {config.model_type: medusa}]}}
    - {value: eagle, when: {config.architectures.0: [Llama4ForCausalLM, EagleLlama4ForCausalLM], has_key.yoco_global_kv_layer: true}}
    # Its config is DeepSeek's, which declares an MTP layer.
    - {value: eagle, when: {config.architectures.0: DeepseekV3ForCausalLM, draft.has_fc: true}}
    - {value: eagle3, when: {any: [{config.speculators_model_type: eagle3}, {has_key.draft_vocab_size: true}, {config.architectures.0: {matches: '(?i)eagle3'}}]}}
    - {value: eagle, when: {any: [{config.speculators_model_type: eagle}, {config.architectures.0: {matches: Eagle}}]}}
    # The first EAGLE heads are named like their target, and only their depth gives them away.
    - {value: eagle, when: {config.num_hidden_layers: 1, config.model_type: [llama, qwen2], draft.has_weights: false}}

  config:
    hidden_size: [{key: hidden_size}, {key: eagle_config.hidden_size}]
    intermediate_size: [{key: dspark_ffn_hidden_size}, {key: intermediate_size_mlp, when: {config.model_type: llama4_text}}, {key: intermediate_size}]
    num_hidden_layers: [{key: medusa_num_layers}, {key: num_medusa_layers}, {key: num_hidden_layers}]
    num_attention_heads: [{key: num_attention_heads}, {key: eagle_config.num_attention_heads}]
    num_key_value_heads: [{key: num_global_key_value_heads, when: {config.attention_k_eq_v: true}}, {key: num_key_value_heads}, {key: eagle_config.num_key_value_heads}]
    head_dim: [{key: global_head_dim}, {key: head_dim}, {key: eagle_config.head_dim}]
    vocab_size: [{key: vocab_size}]
    draft_vocab_size: [{key: draft_vocab_size}]
    target_hidden_size: [{key: target_hidden_size}]
    q_lora_rank: [{key: q_lora_rank}]
    kv_lora_rank: [{key: kv_lora_rank}]
    qk_nope_head_dim: [{key: qk_nope_head_dim}]
    qk_rope_head_dim: [{key: qk_rope_head_dim}]
    v_head_dim: [{key: v_head_dim}]
    num_experts: [{key: n_routed_experts}, {key: num_experts}]
    moe_intermediate_size: [{key: moe_intermediate_size}]
    markov_rank: [{key: markov_rank}, {key: dflash_config.markov_rank}, {key: dspark_markov_rank}]
    medusa_num_heads: [{key: medusa_num_heads}, {key: num_medusa_heads}, {key: num_heads}]
    num_aux_hidden_states: [{key: num_aux_hidden_states}]
    # Stored as input ids. The key tells the convention: flat keys hold input ids, nested ones output ids.
    aux_layer_ids:
      - {value: null, when: {draft.family: {none_of: [eagle3, peagle, dflash, dspark]}}}
      - key: eagle_aux_hidden_state_layer_ids
        guess: true  # one list cannot be right in both conventions
        when: {config.eagle_aux_hidden_state_layer_ids: {equals: {fact: config.eagle_config.eagle_aux_hidden_state_layer_ids}}}
      - {key: eagle_aux_hidden_state_layer_ids}
      - {key: aux_hidden_state_layer_ids}
      - {key: aux_hidden_states_layer_ids, add: 1}
      # No layer has the output id L, so such a list holds input ids.
      - key: eagle_config.eagle_aux_hidden_state_layer_ids
        when: {target_given: true, config.eagle_config.eagle_aux_hidden_state_layer_ids: {contains_any: {fact: target.num_hidden_layers}}}
      # L - 1 reads well in either convention, unless ModelOpt's or TorchSpec's other keys settle it.
      - key: eagle_config.eagle_aux_hidden_state_layer_ids
        guess: true
        when:
          target_given: true
          config.eagle_config.use_last_layernorm: {is_set: false}
          config.eagle_config.eagle_aux_hidden_state_layer_ids: {contains_any: {fact: target.num_hidden_layers, add: -1}}
      - {key: eagle_config.eagle_aux_hidden_state_layer_ids, add: 1}
      - {key: dflash_config.target_layer_ids, add: 1}
      - {key: target_layer_ids, add: 1}
      - {key: eagle_config.layer_ids}
      - {key: dflash_config.layer_ids}
      - {value: spread, when: {draft.family: [dflash, dspark]}}
      - {value: eagle3-default}
    use_aux_hidden_state: [{key: eagle_config.use_aux_hidden_state}, {key: use_aux_hidden_state}, {value: true}]
    fc_bias: [{key: fusion_bias}, {key: medusa_fc_bias}, {key: bias, when: {draft.family: eagle}}]
    qkv_bias: [{key: qkv_bias}]
    norm_before_fc: [{key: norm_before_fc, if_true: true}, {key: eagle_config.norm_before_fc}]
    fc_norm: [{key: fc_norm, if_true: true}, {key: use_aux_norm}]
    mask_hidden: [{value: true, when: {draft.family: peagle}}]
    first_layer_norm: [{key: layernorms}]
    final_norm: [{key: layernorms}]
    embedding_norm: [{key: layernorms}]
    embed_tokens: [{value: own, when: {draft.family: [peagle, draft-model]}}]
    lm_head:
      - {value: target, when: {draft.family: [eagle, dflash, dspark]}}
      - {value: own, when: {draft.family: draft-model, config.tie_word_embeddings: {differs_from: true}}}
      - {value: own, when: {draft.family: medusa, draft.names: {matches: '(?m)lm_heads\.|\d\.\d+\.weight$(?<!layers\.\d\.weight)'}}}
    tie_word_embeddings: [{key: tie_word_embeddings}]
    rope_theta:
      - {value: null, when: {draft.family: medusa}}
      - {key: rope_parameters.rope_theta}
      - {key: rope_scaling.rope_theta}
      - {key: rope_theta}
      - {key: eagle_config.rope_parameters.rope_theta}
      - {key: eagle_config.rope_theta}
      - {value: 10000}
    rope_scaling: [{key: rope_scaling}, {key: rope_parameters}, {key: eagle_config.rope_scaling}, {key: eagle_config.rope_parameters}]
    rms_norm_eps: [{key: rms_norm_eps}, {key: eagle_config.rms_norm_eps}, {key: layer_norm_eps}, {value: 1.0e-6}]
    hidden_act: [{key: hidden_act}, {key: hidden_activation}, {key: eagle_config.hidden_act}, {value: silu}]
    norm_before_residual: [{key: norm_before_residual}, {key: eagle_config.norm_before_residual}, {value: false}]
    norm_output: [{key: norm_output}, {key: eagle_config.norm_output}, {key: eagle_config.return_hidden_post_norm}, {value: false}]
    sliding_layers: [{key: layer_types}, {key: eagle_config.layer_types}, {value: null}]
    sliding_window:
      - {value: null, when: {config.model_type: [qwen2, qwen3], config.use_sliding_window: false}}
      - {key: sliding_window}
      - {key: eagle_config.sliding_window}
    is_causal:
      - {key: dflash_config.causal}
      - {key: is_causal}
      - {value: false, when: {any: [{config.sliding_window_non_causal: true}, {config.model_type: [muse_glimmer_assistant, cohere_dspark]}]}}
    sample_from_anchor: [{key: sample_from_anchor}, {key: dflash_config.sample_from_anchor}, {value: true, when: {draft.family: dspark}}, {value: false}]
    mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id}, {key: pard_token}, {key: ptd_token_id}, {key: eagle_config.mask_token_id}]
    block_size: [{key: dflash_config.block_size}, {key: block_size}, {key: dspark_block_size}]

  # What the Transformers config classes fill in for a key that is left out.
  config_defaults:
    llama: {vocab_size: 32000, hidden_size: 4096, intermediate_size: 11008, num_hidden_layers: 32, num_attention_heads: 32, hidden_act: silu, max_position_embeddings: 2048, rms_norm_eps: 1.0e-6}
    mistral: {vocab_size: 32000, hidden_size: 4096, intermediate_size: 14336, num_hidden_layers: 32, num_attention_heads: 32, num_key_value_heads: 8, hidden_act: silu, max_position_embeddings: 131072, rms_norm_eps: 1.0e-6}
    qwen2: {vocab_size: 151936, hidden_size: 4096, intermediate_size: 22016, num_hidden_layers: 32, num_attention_heads: 32, num_key_value_heads: 32, hidden_act: silu, max_position_embeddings: 32768, rms_norm_eps: 1.0e-6}
    qwen3: {vocab_size: 151936, hidden_size: 4096, intermediate_size: 22016, num_hidden_layers: 32, num_attention_heads: 32, num_key_value_heads: 32, head_dim: 128, hidden_act: silu, max_position_embeddings: 32768, rms_norm_eps: 1.0e-6}
    deepseek_v3: &deepseek {vocab_size: 129280, hidden_size: 7168, intermediate_size: 18432, num_hidden_layers: 61, num_attention_heads: 128, q_lora_rank: 1536, kv_lora_rank: 512, qk_nope_head_dim: 128, qk_rope_head_dim: 64, v_head_dim: 128, hidden_act: silu, max_position_embeddings: 4096, rms_norm_eps: 1.0e-6}
    kimi_k2: *deepseek

  producer_keys:
    [auto_map, transformer_layer_config, transformer_layer_architecture, speculators_config, speculators_model_type,
     speculators_version, has_no_defaults_at_init, embed_requires_grad, fusion_bias, layernorms, _torchspec_version,
     aux_hidden_state_layer_ids, aux_hidden_states_layer_ids, sliding_window_non_causal, use_aux_hidden_state,
     use_aux_norm, use_input_layernorm_in_first_layer, use_last_layernorm, use_mtp_layernorm, has_lm_head,
     attn_implementation, medusa_num_heads, medusa_num_layers, num_medusa_heads, num_medusa_layers, version]
  draft_keys: [eagle, medusa]
  split_target:
    # ModelOpt 0.33 leaves this out, and no engine then sees that the weights are quantized.
    quantization_config.quant_method:
      - {value: modelopt, when: {config.quantization_config.quant_algo: {is_set: true}, config.quantization_config.quant_method: {is_set: false}}}
  exclusion_keys:
    modelopt: ignore
    modelopt_fp4: ignore
    compressed-tensors: ignore
    fp8: ignored_layers
    awq: modules_to_not_convert
    quark: exclude
