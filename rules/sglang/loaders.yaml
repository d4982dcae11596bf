# What each draft class builds. `rests_on` names the source that `rules extract` watches for changes.
backend: sglang
loaders:
  - id: sglang-eagle3
    extends: eagle3-layout
    families: [eagle3]
    classes: [llama_eagle3.LlamaForCausalLMEagle3]
    rests_on: [srt/models/llama_eagle3.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.5 to 1.0.1 on the CPU (tests/oracle)"}
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/llama_eagle3.py"}
    settings:
      o_bias: &bias [{key: attention_bias, if_true: true}, {key: bias}]
      rope_theta: &theta
        - {key: rope_scaling.rope_theta, since: "0.5.10"}
        - {key: rope_parameters.rope_theta, since: "0.5.10"}
        - {key: rope_theta}
        - {value: 10000}
      rope_scaling: &scaling [{key: rope_scaling}, {key: rope_parameters, since: "0.5.10"}]
      # MLP weights that are too small are padded with zeros, which changes nothing.
      intermediate_size: &padded
        - {fact: trained.intermediate_size, since: "0.5.3", when: {config.intermediate_size: {above: {fact: trained.intermediate_size}}}}
        - {key: intermediate_size}
      draft_vocab_size: [{key: draft_vocab_size}, {key: vocab_size, since: "0.5.2", when: {has_key.draft_vocab_size: true}}]
      target_hidden_size: [{key: target_hidden_size}, {value: null, when: {has_key.target_hidden_size: true}}, {key: hidden_size}]
      token_map: [{value: true}]
      fc_bias: [{value: true, until: "0.4.9"}, {key: bias}]
      uses_fc: [{key: eagle_config.use_aux_hidden_state, since: "0.5.8"}, {value: true}]
      captured_count:
        - {key: num_aux_hidden_states, since: "0.5.12"}
        - {key: eagle_config.eagle_aux_hidden_state_layer_ids, count: true, since: "0.5.12"}
        - {value: 3}
      # Only the nested key is read. Most targets add one to each id.
      captured_layers:
        - {value: null, when: {built.uses_fc: false}}
        - key: eagle_config.eagle_aux_hidden_state_layer_ids
          since: "0.5.13"
          when: {target_given: true, target.mla: true, config.eagle_config.eagle_aux_hidden_state_layer_ids.0: {differs_from: 1}}
        - key: eagle_config.eagle_aux_hidden_state_layer_ids
          since: "0.5.17"
          when: {target_given: true, target.text_model_type: gpt_oss, config.eagle_config.eagle_aux_hidden_state_layer_ids: {contains_any: {fact: target.layers}}}
        - {key: eagle_config.eagle_aux_hidden_state_layer_ids, add: 1, since: "0.4.9"}
        - {value: eagle3-default}
      norm_before_fc: [{key: eagle_config.norm_before_fc, if_true: true, since: "0.5.17"}, {key: norm_before_fc, since: "0.5.17"}]
      fc_norm: [{key: fc_norm, if_true: true, since: "0.5.12"}, {key: use_aux_norm, since: "0.5.12"}]
      norm_output: [{key: norm_output, since: "0.5.12"}, {value: false}]
      embedding: [{value: own, when: {built.target_hidden_size: {differs_from: {fact: built.hidden_size}}}}, {value: target}]
      head: [{value: target, since: "0.5.2", when: {config.draft_vocab_size: {is_set: false}}}, {value: own}]
      tied_head: [{key: tie_word_embeddings}, {value: false}]
    names:
      - {match: '^model\.(?=lm_head)', action: reject}
      - {match: '^model\.', replace: '', since: "0.4.9"}
      - {match: '^layers\.', action: reject, until: "0.5.12"}
      - {match: '^midlayer\.', replace: layers.0.}
      - {match: '^aux_norm_low\.', replace: fc_norm.0., since: "0.5.12"}
      - {match: '^aux_norm_mid\.', replace: fc_norm.1., since: "0.5.12"}
      - {match: '^aux_norm_high\.', replace: fc_norm.2., since: "0.5.12"}
      # After the first layer, the norm that is used is `hidden_norm`. See spare-norm-ambiguous.
      - {match: '^layers\.[1-9]\d*\.input_layernorm\.', action: skip, when: &known {any: [{draft.has_spare_norm: false}, {draft.producer: speculators}]}}
      - {match: '^(layers\.[1-9]\d*)\.hidden_norm\.', replace: '\1.input_layernorm.', when: *known}
    zeroed: &biases [{match: '_proj\.bias$', since: "0.5.9"}]
    unquantized: &plain-fc
      - {match: '^(embed_tokens|lm_head|markov_head)', action: skip}
      - {match: '^fc\.'}
    writes:
      names:
        - {match: '^layers\.0\.', replace: midlayer., when: {trained.layers: 1}}
        - {match: '^(layers\.[1-9]\d*)\.input_layernorm\.', replace: '\1.hidden_norm.'}
      config:
        draft_vocab_size:
          - {value: null, since: "0.5.2", when: {trained.head: target}}
          - {fact: trained.draft_vocab_size}
        bias: [{fact: trained.fc_bias, if_true: true, since: "0.4.9"}]

  - id: sglang-eagle3-mla
    extends: sglang-eagle3
    families: [eagle3]
    classes: [kimi_k25_eagle3.Eagle3DeepseekV2ForCausalLM]
    since: "0.5.12"
    rests_on: [srt/models/kimi_k25_eagle3.py]
    evidence: [{grade: read, source: "sglang 0.5.12 to 1.0.1 srt/models/kimi_k25_eagle3.py"}]
    settings:
      layers: [{value: 1}]
      kv_heads: []
      head_dim: []
      o_bias: []
      q_lora_rank: [{key: q_lora_rank}]
      kv_lora_rank: [{key: kv_lora_rank}]
      nope_dim: [{key: qk_nope_head_dim}]
      rope_dim: [{key: qk_rope_head_dim}]
      v_dim: [{key: v_head_dim}]
      norm_before_fc: []

  - id: sglang-eagle
    extends: llama-layer
    families: [eagle]
    classes: [llama_eagle.LlamaForCausalLMEagle]
    rests_on: [srt/models/llama_eagle.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.5 to 1.0.1 on the CPU (tests/oracle)"}
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/llama_eagle.py"}
    settings:
      intermediate_size: *padded
      o_bias: *bias
      rope_theta: *theta
      rope_scaling: *scaling
      fc_bias: [{value: true}]
      first_layer_norm: [{value: false}]
      final_norm: [{value: false}]
      embedding_norm: [{value: false}]
    names: [{match: lm_head, action: skip}]
    zeroed: *biases
    unquantized: *plain-fc
    writes:
      config: {architectures: [{value: [LlamaForCausalLMEagle]}], draft_vocab_size: []}

  - id: sglang-eagle-qwen2
    extends: sglang-eagle
    families: [eagle]
    classes: [qwen2_eagle.Qwen2ForCausalLMEagle]
    rests_on: [srt/models/qwen2_eagle.py]
    evidence: [{grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/qwen2_eagle.py"}]
    settings: {qkv_bias: [{value: true}], o_bias: [{value: false}]}
    writes:
      config: {architectures: [{value: [Qwen2ForCausalLMEagle]}], model_type: [{value: qwen2}], attention_bias: []}

  - id: sglang-dflash
    extends: block-layout
    families: [dflash]
    classes: [dflash.DFlashDraftModel]
    rests_on: [srt/models/dflash.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.12 and 1.0.1 on the CPU (tests/oracle)"}
      - {grade: read, source: "sglang 0.5.11 to 1.0.1 srt/models/dflash.py; srt/speculative/dflash_utils.py"}
    settings:
      rope_theta:
        - {key: rope_scaling.rope_theta, since: "0.5.13"}
        - {key: rope_parameters.rope_theta, since: "0.5.13"}
        - {key: rope_theta, since: "0.5.13"}
        - {value: 10000, since: "0.5.13"}
        - {value: 1000000}
      rope_scaling: *scaling
      captured_layers: [{key: dflash_config.target_layer_ids, add: 1}, {key: target_layer_ids, add: 1}, {value: spread}]
      mask_token_id: [{key: dflash_config.mask_token_id}]
      sliding_layers: [{key: layer_types, since: "0.5.14"}, {value: null}]
      causal: [{key: is_causal, since: "0.5.17"}, {value: false, until: "0.5.14"}]
      head: [{value: own, since: "1.0.1", when: {config.has_own_lm_head: true}}, {value: target}]
    names: [{match: '^model\.', replace: ''}]
    unquantized: *plain-fc

  - id: sglang-dspark
    extends: sglang-dflash
    families: [dspark]
    classes: [dspark.Qwen3DSparkModel, dspark.DSparkDraftModel]
    rests_on: [srt/models/dspark.py]
    evidence: [{grade: read, source: "sglang 0.5.16 to 1.0.1 srt/models/dspark.py"}]
    settings:
      markov_rank: [{key: markov_rank}, {key: dflash_config.markov_rank}]
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id}]
      sample_from_anchor: [{key: sample_from_anchor, since: "0.5.19"}, {value: true}]
      head: [{value: target}]

  - id: sglang-mtp
    families: [mtp]
    reads_merged: true
    rests_on: [srt/models/deepseek_nextn.py, srt/models/qwen3_5_mtp.py]
    evidence:
      - {grade: ran, source: "sglang 0.5.5 to 1.0.1 on the CPU, with MiMo (tests/oracle)"}
      - {grade: read, source: "sglang 0.4.6 to 1.0.1 srt/models/deepseek_nextn.py, glm4_moe_nextn.py, qwen3_5_mtp.py"}
    settings:
      # These classes take the MTP layer of an NVFP4 model to be unquantised.
      quantization:
        - value: null
          when:
            draft.quant_method: modelopt_fp4
            any:
              - {since: "0.4.8", draft.model_type: [deepseek_v3, deepseek_v32]}
              - {since: "0.4.10", draft.model_type: glm4_moe}
              - {since: "0.5.9", draft.mtp_layout: qwen3.5}
        - {value: own}
    unquantized:
      - {match: '^(embed_tokens|shared_head|lm_head)|\.gate\.weight$|shared_expert_gate', action: skip}
      - {match: '^(eh_proj|input_proj|fc)\.'}
    missing: [{symptom: silent}]
    unexpected: [{symptom: silent}]
    misshapen: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]

  - id: sglang-draft-model
    extends: plain-model
    families: [draft-model]
    evidence: [{grade: ran, source: "sglang 0.5.5 to 1.0.1 on the CPU (tests/oracle)"}]
    settings: {rope_theta: *theta, rope_scaling: *scaling, intermediate_size: *padded}
    zeroed: *biases
