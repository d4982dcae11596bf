# What most draft classes share: a Llama-style layer built from a Transformers config.
# These have no `families`, so they are only there to be extended.
loaders:
  - id: llama-layer
    evidence: [{grade: read, source: "transformers 4.57 and 5.8 models/llama/configuration_llama.py"}]
    config:
      hidden_size: [{key: hidden_size}]
      intermediate_size: [{key: intermediate_size}]
      num_hidden_layers: [{key: num_hidden_layers}]
      num_attention_heads: [{key: num_attention_heads}]
      num_key_value_heads: [{key: num_key_value_heads}]
      head_dim: [{key: head_dim}]
      vocab_size: [{key: vocab_size}]
      draft_vocab_size: [{key: vocab_size}]
      target_hidden_size: [{key: hidden_size}]
      rms_norm_eps: [{key: rms_norm_eps}]
      hidden_act: [{key: hidden_act}]
      use_aux_hidden_state: [{value: true}]
      embed_tokens: [{value: target}]
      lm_head: [{value: target}]
      norm_before_residual: [{value: false}]
      norm_output: [{value: false}]
      sliding_layers: [{value: null}]
      quantization: [{value: own}]
    unquantized: [{match: '^(embed_tokens|lm_head|markov_head)', action: skip}]
    on_missing: [{symptom: silent}]
    on_unexpected: [{symptom: silent}]
    on_shape_mismatch: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]
    convert_to:
      config:
        model_type: [{value: llama}]
        hidden_size: [{fact: trained.hidden_size}]
        intermediate_size: [{fact: trained.intermediate_size}]
        num_hidden_layers: [{fact: trained.num_hidden_layers}]
        num_attention_heads: [{fact: trained.num_attention_heads}]
        num_key_value_heads: [{fact: trained.num_key_value_heads}]
        head_dim: [{fact: trained.head_dim}]
        vocab_size: [{fact: trained.vocab_size}]
        rms_norm_eps: [{fact: trained.rms_norm_eps}]
        hidden_act: [{fact: trained.hidden_act}]
        rope_theta: [{fact: trained.rope_theta}]
        rope_scaling: [{fact: trained.rope_scaling}]
        rope_parameters: []
        tie_word_embeddings: [{value: false}]
        attention_bias: [{fact: trained.qkv_bias, if_true: true}, {fact: trained.o_bias}]
        mlp_bias: [{fact: trained.mlp_bias}]
        bias: []
        qkv_bias: []
        layer_types: [{key: layer_types, when: &windowed {trained.sliding_layers: {differs_from: []}}}]
        sliding_window: [{fact: trained.sliding_window, when: *windowed}]
        use_sliding_window: [{value: true, when: {trained.sliding_layers: {differs_from: []}, trained.sliding_window: {is_set: true}}}]

  - id: eagle3-layout
    extends: llama-layer
    evidence: [{grade: ran, source: "specforge 0.2.0 export_to_sglang"}]
    convert_to:
      config:
        architectures: [{value: [Eagle3DeepseekV2ForCausalLM], when: &mla {draft.mla: true}}, {value: [LlamaForCausalLMEagle3]}]
        model_type: [{value: kimi_k2, when: *mla}, {value: llama}]  # vLLM takes deepseek_v3 for MTP
        num_key_value_heads: [{fact: trained.num_attention_heads, when: *mla}, {fact: trained.num_key_value_heads}]
        head_dim: [{key: head_dim, when: *mla}, {fact: trained.head_dim, when: {draft.mla: false}}]
        q_lora_rank: [{fact: trained.q_lora_rank}, {value: null, when: *mla}]
        kv_lora_rank: [{fact: trained.kv_lora_rank}]
        draft_vocab_size: [{fact: trained.draft_vocab_size}]
        target_hidden_size: [{fact: trained.target_hidden_size, when: {trained.target_hidden_size: {differs_from: {fact: trained.hidden_size}}}}]
        num_aux_hidden_states: [{fact: trained.num_aux_hidden_states, when: {trained.use_aux_hidden_state: true, trained.num_aux_hidden_states: {differs_from: 3}}}]
        # Both keys, each in its own convention, suit every reader. A guess is left as it was.
        eagle_aux_hidden_state_layer_ids:
          - {fact: trained.aux_layer_ids, when: &declared {draft.layer_ids: declared}}
          - {key: eagle_aux_hidden_state_layer_ids, when: &guessed {draft.layer_ids: guessed}}
        eagle_config.eagle_aux_hidden_state_layer_ids:
          - {fact: trained.aux_layer_ids, add: -1, when: *declared}
          - {key: eagle_config.eagle_aux_hidden_state_layer_ids, when: *guessed}
        eagle_config.use_aux_hidden_state: [{value: false, when: {trained.use_aux_hidden_state: false}}, {key: eagle_config.use_aux_hidden_state}]
        eagle_config.norm_before_fc: [{fact: trained.norm_before_fc, if_true: true}]
        norm_before_fc: [{fact: trained.norm_before_fc, if_true: true}]
        fc_norm: [{fact: trained.fc_norm, if_true: true}]
        norm_before_residual: [{fact: trained.norm_before_residual, if_true: true}]
        norm_output: [{fact: trained.norm_output, if_true: true}]

  - id: block-layout
    extends: llama-layer
    evidence: [{grade: ran, source: "specforge 0.2.0 and nvidia-modelopt 0.49.0 DFlash exports"}]
    config:
      qk_norm: [{value: true}]
      qkv_bias: [{key: attention_bias}]
      o_bias: [{key: attention_bias}]
      num_aux_hidden_states: [{key: dflash_config.target_layer_ids, count: true}, {key: target_layer_ids, count: true}, {key: num_hidden_layers}]
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id}]
      sample_from_anchor: [{value: false}]
      is_causal: [{value: false}]
      sliding_window:
        - {value: null, when: {config.model_type: qwen3, config.speculators_config: {is_set: false}, config.use_sliding_window: {differs_from: true}}}
        - {key: sliding_window}
    convert_to:
      config:
        architectures: [{value: [Qwen3DSparkModel], when: {draft.family: dspark}}, {value: [DFlashDraftModel]}]
        model_type: [{value: qwen3}]
        draft_vocab_size: [{fact: trained.draft_vocab_size}]
        target_hidden_size: [{fact: trained.target_hidden_size, when: {trained.target_hidden_size: {differs_from: {fact: trained.hidden_size}}}}]
        block_size: [{fact: trained.block_size}]
        markov_rank: [{fact: trained.markov_rank}]
        num_target_layers: [{fact: target.num_hidden_layers}]
        mask_token_id: [{fact: trained.mask_token_id}]
        sample_from_anchor: [{fact: trained.sample_from_anchor}]
        is_causal: [{fact: trained.is_causal}]
        target_layer_ids: [{fact: trained.aux_layer_ids, add: -1, when: {draft.family: dspark, draft.layer_ids: declared}}]
        eagle_aux_hidden_state_layer_ids: [{fact: trained.aux_layer_ids, when: *declared}]
        dflash_config.target_layer_ids: [{fact: trained.aux_layer_ids, add: -1, when: *declared}]
        dflash_config.mask_token_id: [{fact: trained.mask_token_id}]
        dflash_config.causal: [{fact: trained.is_causal}]

  # For a class that takes one variant of a method and no rewritten draft.
  - id: own-class
    evidence: [{grade: read, source: "vllm 0.35.0 model_executor/models/registry.py"}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: deepseek-layer
    evidence: [{grade: read, source: "vllm 0.35.0 model_executor/models/deepseek_v2.py DeepseekV2DecoderLayer"}]
    config:
      num_key_value_heads: []
      head_dim: []
      qkv_bias: []
      o_bias: []
      mlp_bias: []
      qk_norm: []
      q_lora_rank: [{key: q_lora_rank}]
      kv_lora_rank: [{key: kv_lora_rank}]
      qk_nope_head_dim: [{key: qk_nope_head_dim}]
      qk_rope_head_dim: [{key: qk_rope_head_dim}]
      v_head_dim: [{key: v_head_dim}]
      num_experts: [{key: n_routed_experts}, {key: num_experts}]
      moe_intermediate_size: [{key: moe_intermediate_size}]

  - id: plain-model
    extends: llama-layer
    evidence: [{grade: read, source: "transformers 4.57 models/llama, mistral, qwen2 and qwen3"}]
    config:
      embed_tokens: [{value: own}]
      lm_head: [{value: own}]
      tie_word_embeddings: [{key: tie_word_embeddings}]
      qkv_bias: [{value: true, when: {config.architectures.0: Qwen2ForCausalLM}}, {key: attention_bias}]
      o_bias: [{value: false, when: {config.architectures.0: [Qwen2ForCausalLM, Qwen3ForCausalLM]}}, {key: attention_bias}]
      mlp_bias: [{key: mlp_bias}]
      qk_norm: [{value: true, when: {config.architectures.0: Qwen3ForCausalLM}}]
      sliding_layers: [{key: layer_types}]
      sliding_window: [{fact: trained.sliding_window}]
    weight_names:
      - {match: 'rotary_emb\.', action: skip}
      - {match: '^lm_head\.', action: skip, when: {config.tie_word_embeddings: true}}
      - {match: '^(?!model\.|lm_head\.)|^model\.lm_head', action: reject}
      - {match: '^model\.', replace: ''}
    convert_to:
      weight_names: [{match: '^(?!lm_head)', replace: model.}]
      config:
        architectures:
          - {value: [Qwen3ForCausalLM], when: &qwen3 {trained.qk_norm: true}}
          - {value: [Qwen2ForCausalLM], when: &qwen2 {trained.qkv_bias: true, trained.o_bias: false}}
          - {value: [LlamaForCausalLM]}
        model_type: [{value: qwen3, when: *qwen3}, {value: qwen2, when: *qwen2}, {value: llama}]
        tie_word_embeddings: [{fact: trained.tie_word_embeddings}]

tables:
  # Types that Transformers or all three engines have a config class for.
  - name: config_classes
    evidence: [{grade: read, source: "transformers 4.57 models/auto/configuration_auto.py CONFIG_MAPPING_NAMES"}]
    entries:
      {llama: [{}], llama4: [{}], llama4_text: [{}], mistral: [{}], mixtral: [{}], qwen2: [{}], qwen2_moe: [{}], qwen3: [{}],
       qwen3_moe: [{}], qwen3_next: [{}], gpt_oss: [{}], gemma: [{}], gemma2: [{}], gemma3_text: [{}], phi3: [{}], glm4: [{}],
       glm4_moe: [{}], granite: [{}], cohere2: [{}], deepseek_v2: [{}], deepseek_v3: [{}], kimi_k2: [{}],
       gemma4_text: [{}], laguna: [{}], muse_glimmer_assistant: [{}], k3_dspark: [{}], minimax_m3_vl: [{}],
       cohere: [{}], gigachat4: [{}], bailing_hybrid: [{}], muse_spark_dspark: [{}], cohere_dspark: [{}]}
