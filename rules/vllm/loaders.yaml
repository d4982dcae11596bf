# What each draft class builds. `rests_on` names the source that `rules extract` watches for changes.
backend: vllm
loaders:
  - id: vllm-layer
    extends: llama-layer
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama.py LlamaDecoderLayer"}]
    settings: &llama-settings
      o_bias: [{key: attention_bias, if_true: true}, {key: bias}]
      mlp_bias: [{key: mlp_bias}]
      # Transformers 5, which the releases take from 0.19.1, moves `rope_theta` into `rope_parameters`.
      rope_theta: &theta
        - {key: rope_scaling.rope_theta, since: "0.19.1"}
        - {key: rope_parameters.rope_theta, since: "0.19.1"}
        - {key: rope_theta}
        - {key: rope_parameters.rope_theta, since: "0.12.0", when: {has_key.speculators_config: true}}
        - {value: 10000}
      rope_scaling: &scaling [{key: rope_scaling}, {key: rope_parameters, since: "0.12.0"}]
      sliding_layers: [{key: layer_types, since: "0.10.2"}, {value: null}]
      sliding_window: [{key: sliding_window}]
    unexpected: &strict
      - {symptom: silent, match: '\.bias$', since: "0.25.0"}
      - {symptom: silent, match: 'rotary_emb\.'}
      - {symptom: crash, seen: "KeyError or ValueError: there is no module or parameter named '{name}'"}

  - id: vllm-eagle3
    extends: eagle3-layout
    families: [eagle3, peagle]
    classes: [llama_eagle3.Eagle3LlamaForCausalLM]
    rests_on: [model_executor/models/llama_eagle3.py]
    evidence:
      - {grade: ran, source: "vllm 0.11.0 to 0.35.0 on the CPU (tests/oracle)"}
      - {grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama_eagle3.py"}
    settings:
      <<: *llama-settings
      layers: [{value: 1, until: "0.11.1"}, {key: num_hidden_layers}]
      draft_vocab_size: [{key: draft_vocab_size}, {key: vocab_size, since: "0.11.0"}]
      target_hidden_size: [{key: target_hidden_size}, {value: null, when: {has_key.target_hidden_size: true}}, {key: hidden_size}]
      token_map:
        - {value: false, until: "0.9.1"}
        - {value: false, since: "0.30.0", when: {built.draft_vocab_size: {equals: {fact: built.vocab_size}}}}
        - {value: true}
      qkv_bias: [{key: attention_bias, since: "0.16.0"}]
      uses_fc: [{key: eagle_config.use_aux_hidden_state, since: "0.12.0"}, {value: true}]
      captured_count:
        - {key: num_aux_hidden_states, since: "0.22.0"}
        - {key: eagle_config.eagle_aux_hidden_state_layer_ids, count: true, since: "0.22.0"}
        - {value: 3}
      captured_layers:
        - {value: null, when: {built.uses_fc: false}}
        - {key: eagle_aux_hidden_state_layer_ids, since: "0.11.1"}
        # Only the first model runner reads the nested key, and it takes the ids as they stand.
        - {key: eagle_config.eagle_aux_hidden_state_layer_ids, since: "0.22.0", when: {option.model_runner: 1}}
        - {key: eagle_config.layer_ids, since: "0.27.0"}
        - {value: eagle3-default}
      norm_before_residual: [{key: norm_before_residual, since: "0.10.1"}, {value: false}]
      norm_before_fc: [{key: eagle_config.norm_before_fc, since: "0.22.0"}, {key: norm_before_fc, since: "0.18.0"}]
      fc_norm: [{key: fc_norm, since: "0.22.0"}]
      norm_output: [{key: norm_output, since: "0.22.0"}, {value: false}]
      mask_hidden: [{option: speculative_config.parallel_drafting}]
      mask_token_id: [{key: pard_token}, {key: ptd_token_id}]
      embedding:
        - {value: either, since: "0.11.1"}
        - {value: own, since: "0.9.1", when: &other-shape {any: [{built.target_hidden_size: {differs_from: {fact: built.hidden_size}}}, {target_given: true, pair.vocab_gap: {above: 0}}]}}
        - {value: target}
      head:
        - {value: either, since: "0.11.1"}
        - {value: own, when: {any: [{until: "0.11.0"}, *other-shape, {built.draft_vocab_size: {differs_from: {fact: built.vocab_size}}}]}}
        - {value: target}
      quantization: [{value: own, since: "0.11.1"}, {value: target, since: "0.11.0"}]
    names:
      - {match: 't2d', action: skip}
      - {match: '^d2t', action: skip, until: "0.9.1"}
      - {match: '^embed_tokens', action: reject, until: "0.9.1"}
      - {match: 'mask_hidden', action: skip, since: "0.16.0", when: {built.mask_hidden: {differs_from: true}}}
      - {match: '^fc\.', action: skip, when: {built.uses_fc: false}}
      - {match: '^input_norm\.', action: skip, since: "0.18.0", when: {built.norm_before_fc: {differs_from: true}}}
      - {match: 'midlayer\.', replace: layers.0.}
      - {match: '^layers\.[1-9]\d*\.hidden_norm\.', action: skip}  # built, but never used
    unquantized:
      - {match: '^(embed_tokens|lm_head)', action: skip}
      - {match: '^fc\.', until: "0.11.1"}
    unexpected: *strict
    writes:
      config:
        architectures: [{value: [LlamaForCausalLMEagle3], when: {table.draft_architectures: {contains_any: [LlamaForCausalLMEagle3]}}}, {value: [Eagle3LlamaForCausalLM]}]
        pard_token: [{fact: trained.mask_token_id, when: {draft.family: peagle}}]

  - id: vllm-eagle3-qwen3
    extends: vllm-eagle3
    families: [eagle3, peagle]
    classes: [qwen3_eagle3.Eagle3Qwen3ForCausalLM]
    since: "0.24.0"
    rests_on: [model_executor/models/qwen3_eagle3.py]
    evidence: [{grade: read, source: "vllm 0.24.0 to 0.35.0 model_executor/models/qwen3_eagle3.py"}]
    settings:
      qk_norm: [{value: true}]
      o_bias: []
      mlp_bias: []
      rope_theta: [{key: rope_scaling.rope_theta}, {key: rope_parameters.rope_theta}, {key: rope_theta}, {value: 10000}]
      captured_count:
        - {key: num_aux_hidden_states}
        - {key: eagle_config.eagle_aux_hidden_state_layer_ids, count: true}
        - {key: eagle_aux_hidden_state_layer_ids, count: true}
        - {value: 3}
    writes:
      config: {architectures: [{value: [Eagle3Qwen3ForCausalLM]}], model_type: [{value: qwen3}]}

  - id: vllm-eagle3-mla
    extends: vllm-eagle3
    families: [eagle3]
    classes: [deepseek_eagle3.Eagle3DeepseekV2ForCausalLM]
    since: "0.18.0"
    rests_on: [model_executor/models/deepseek_eagle3.py]
    evidence: [{grade: read, source: "vllm 0.18.0 to 0.35.0 model_executor/models/deepseek_eagle3.py"}]
    settings:
      kv_heads: []
      head_dim: []
      qkv_bias: []
      o_bias: []
      mlp_bias: []
      q_lora_rank: [{key: q_lora_rank}]
      kv_lora_rank: [{key: kv_lora_rank}]
      nope_dim: [{key: qk_nope_head_dim}]
      rope_dim: [{key: qk_rope_head_dim}]
      v_dim: [{key: v_head_dim}]
      norm_before_fc: []
      sliding_layers: [{value: null}]
    writes:
      config: {architectures: [{value: [Eagle3DeepseekV2ForCausalLM]}]}

  - id: vllm-eagle
    extends: vllm-layer
    families: [eagle]
    classes: [llama_eagle.EagleLlamaForCausalLM]
    rests_on: [model_executor/models/llama_eagle.py]
    evidence:
      - {grade: ran, source: "vllm 0.11.0 to 0.35.0 on the CPU (tests/oracle)"}
      - {grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama_eagle.py"}
    settings:
      qkv_bias: [{key: qkv_bias}, {fact: built.o_bias}]
      fc_bias: [{value: false}]
      first_layer_norm: [{value: false}]
      final_norm: [{value: false}]
      embedding_norm: [{value: false}]
      embedding: [{value: either, since: "0.12.0"}, {value: target}]
      quantization: [{value: own, since: "0.11.1"}]
    names:
      - {match: '^lm_head', action: reject}
      - {match: '^embed_tokens', action: skip, until: "0.12.0"}
    writes:
      config:
        architectures: [{value: [LlamaForCausalLM]}]
        draft_vocab_size: []
        attention_bias: [{fact: trained.o_bias}]
        qkv_bias: [{fact: trained.qkv_bias}]

  - id: vllm-eagle-mistral
    extends: vllm-eagle
    families: [eagle]
    classes: [mistral_eagle.EagleMistralForCausalLM]
    since: "0.21.0"
    rests_on: [model_executor/models/mistral_eagle.py]
    evidence: [{grade: read, source: "vllm 0.21.0 to 0.35.0 model_executor/models/mistral_eagle.py"}]
    settings:
      first_layer_norm: [{value: true}]
      final_norm: [{value: true}]
    names:
      - {match: '^(?!model\.)', action: reject}
      - {match: '^model\.', replace: ''}
    writes:
      names: [{match: '^', replace: model.}]
      config: {architectures: [{value: [EagleMistralForCausalLM]}]}

  - id: vllm-medusa
    families: [medusa]
    until: "0.33.0"
    rests_on: [model_executor/models/medusa.py]
    evidence:
      - {grade: ran, source: "vllm 0.11.0 to 0.28.0 on the CPU (tests/oracle)"}
      - {grade: read, source: "vllm 0.9.0 to 0.32.0 model_executor/models/medusa.py; transformers_utils/configs/medusa.py"}
    settings:
      hidden_size: [{key: hidden_size}, {value: 4096}]
      target_hidden_size: [{fact: built.hidden_size}]
      vocab_size: [{key: vocab_size}, {value: 32001}]
      draft_vocab_size: [{fact: built.vocab_size}]
      layers: [{key: medusa_num_layers}, {key: num_hidden_layers}, {value: 1}]
      medusa_heads: [{option: speculative_config.num_speculative_tokens}, {key: num_heads}, {value: 5}]
      fc_bias: [{key: medusa_fc_bias}]
      head: [{value: own}]
    fixes:
      medusa_heads: [{options: {speculative_config.num_speculative_tokens: {fact: trained.medusa_heads}}}]
    names:
      - {match: 'medusa_heads\.', replace: ''}
      - {match: '^(\d+)\.(\d+)\.linear\.', replace: 'blocks.\1.layers.\2.', since: "0.25.0"}
      - {match: '^(\d+)\.\d+\.weight$', replace: 'lm_heads.\1.weight', since: "0.25.0"}
    missing: [{symptom: crash, seen: "ValueError: Following weights were not initialized from checkpoint: {names}"}]
    unexpected: [{symptom: silent}]
    misshapen: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]
    writes:
      config:
        architectures: [{value: [MedusaModel]}]
        model_type: [{value: medusa}]
        hidden_size: [{fact: trained.hidden_size}]
        vocab_size: [{fact: trained.vocab_size}]
        num_heads: [{fact: trained.medusa_heads}]
        num_hidden_layers: [{fact: trained.layers}]
        medusa_fc_bias: [{fact: trained.fc_bias}]

  - id: vllm-dflash
    extends: block-layout
    families: [dflash]
    classes: [qwen3_dflash.DFlashQwen3ForCausalLM]
    rests_on: [model_executor/models/qwen3_dflash.py]
    evidence:
      - {grade: ran, source: "vllm 0.20.2 to 0.35.0 on the CPU (tests/oracle)"}
      - {grade: read, source: "vllm 0.20.0 to 0.35.0 model_executor/models/qwen3_dflash.py"}
    settings:
      rope_theta: *theta
      rope_scaling: *scaling
      draft_vocab_size: [{key: draft_vocab_size}, {key: vocab_size}]
      target_hidden_size: [{key: target_hidden_size}, {key: hidden_size}]
      token_map: [{value: true, when: {built.draft_vocab_size: {differs_from: {fact: built.vocab_size}}}}]
      captured_layers:
        - {key: eagle_aux_hidden_state_layer_ids}
        - {key: dflash_config.target_layer_ids, until: "0.22.0"}
        - {key: dflash_config.target_layer_ids, add: 1}
        - {key: target_layer_ids, add: 1, when: {draft.family: dspark}}
        - {key: dflash_config.layer_ids, since: "0.27.0"}
        - {value: eagle3-default}
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id, since: "0.25.0"}]
      sliding_layers: [{key: layer_types, since: "0.25.0"}, {value: null}]
      causal: [{value: false, until: "0.25.0"}, {key: is_causal, since: "0.28.0"}, {key: dflash_config.causal}]
      embedding: [{value: either}]
      head: [{value: either}]
    names:
      - {match: 't2d', action: skip}
      - {match: 'midlayer\.', replace: layers.0.}
    unexpected:
      - {symptom: silent, match: '\.bias$', since: "0.26.0"}
      - {symptom: crash, seen: "KeyError or ValueError: there is no module or parameter named '{name}'"}

  - id: vllm-dspark
    extends: vllm-dflash
    families: [dspark]
    classes: [qwen3_dspark.Qwen3DSparkForCausalLM]
    rests_on: [model_executor/models/qwen3_dspark.py]
    evidence: [{grade: read, source: "vllm 0.25.0 to 0.35.0 model_executor/models/qwen3_dspark.py"}]
    settings:
      markov_rank: [{key: markov_rank}]
      sample_from_anchor: [{key: sample_from_anchor}, {value: true}]
    names:
      - {match: 't2d|confidence_head', action: skip}

  - id: vllm-mtp
    families: [mtp]
    reads_merged: true
    rests_on: [model_executor/models/deepseek_mtp.py, model_executor/models/qwen3_5_mtp.py]
    evidence:
      - {grade: ran, source: "vllm 0.11.0 to 0.35.0 on the CPU, with MiMo (tests/oracle)"}
      - {grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/deepseek_mtp.py, qwen3_next_mtp.py, qwen3_5_mtp.py"}
    settings: {quantization: [{value: own}]}
    unquantized:
      - {match: '^(embed_tokens|shared_head|lm_head)|\.gate\.weight$|shared_expert_gate', action: skip}
      - {match: '^(eh_proj|input_proj)\.'}
      - match: '^fc\.'
        when: {draft.quant_method: modelopt_fp4, any: [{since: "0.25.0"}, {since: "0.20.0", draft.mtp_layout: qwen3.5}]}
    missing: [{symptom: silent}]
    unexpected: [{symptom: crash, seen: "KeyError: '{name}'"}]
    misshapen: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]

  - id: vllm-draft-model
    extends: plain-model
    families: [draft-model]
    evidence: [{grade: ran, source: "vllm 0.15.1 to 0.35.0 on the CPU (tests/oracle)"}]
    settings:
      rope_theta: *theta
      rope_scaling: *scaling
      qkv_bias: [{value: true, when: {any: [{config.architectures.0: Qwen2ForCausalLM}, {config.model_type: qwen2}]}}, {key: attention_bias}]
    missing: [{symptom: crash, seen: "ValueError: Following weights were not initialized from checkpoint: {names}"}]
    unexpected: *strict
