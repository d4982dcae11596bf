# Drafts with the layers of one family of models. Only a class that lists the variant computes what was trained.
draft_variants:
  - id: llama-4
    title: Llama 4 layers
    families: [eagle]
    own_class: true
    when: {config.architectures.0: [Llama4ForCausalLM, EagleLlama4ForCausalLM]}
    names: {'\.feed_forward\.': .mlp.}
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/llama4_eagle.py"}]

  - id: cohere
    title: Cohere layers
    families: [eagle]
    own_class: true
    when: {config.architectures.0: {matches: '^(Eagle)?Cohere2?ForCausalLM$'}}
    without: 'post_attention_layernorm|\.[qk]_norm'
    layer:
      - {at: self_attn.q_norm.weight, shape: [num_attention_heads, head_dim], if_set: use_qk_norm}
      - {at: self_attn.k_norm.weight, shape: [num_key_value_heads, head_dim], if_set: use_qk_norm}
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/cohere_eagle.py"}]

  - id: minicpm
    title: MiniCPM layers
    families: [eagle]
    own_class: true
    when: {config.architectures.0: [MiniCPMForCausalLM, EagleMiniCPMForCausalLM]}
    names: {'\beagle_layers\.': layers.}
    parts: [{at: [input_norm1, input_norm2], block: norm}]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/minicpm_eagle.py"}]

  # They are numbered on from the target's, and so lie past the dense ones.
  - id: deepseek
    title: DeepSeek layers
    families: [eagle]
    own_class: true
    when: {config.model_type: deepseek_v3, config.dim: {is_set: false}}
    defaults: {n_shared_experts: 1}
    without: '\.mlp\.'
    parts: [{at: [enorm, hnorm], block: norm}]
    layer:
      - &router {at: mlp.gate.weight, shape: [num_experts, hidden_size]}
      - {at: mlp.gate.e_score_correction_bias, shape: [num_experts], if_set: topk_method}
      - &experts {at: mlp.experts, block: mlp, repeat: num_experts, sizes: {intermediate_size: moe_intermediate_size}}
      - {at: mlp.shared_experts, block: mlp, if_set: n_shared_experts, sizes: {intermediate_size: n_shared_experts * moe_intermediate_size}}
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/deepseek_eagle.py"}]

  - id: gigachat
    title: GigaChat norms and attention gates
    families: [dflash]
    own_class: true
    when: {config.architectures.0: GigaChat4DFlash2DraftModel}
    defaults: {gated_attention: true}
    parts: [{at: [norm, hidden_norm], block: gated_norm}]
    layer:
      - {at: [input_layernorm, post_attention_layernorm], block: gated_norm}
      - {at: self_attn.q_a_layernorm, block: gated_norm, if_set: q_lora_rank, sizes: {hidden_size: q_lora_rank}}
      - {at: self_attn.kv_a_layernorm, block: gated_norm, sizes: {hidden_size: kv_lora_rank}}
      - {at: self_attn.gate_proj.weight, shape: [num_attention_heads * v_head_dim, hidden_size], if_set: gated_attention}
    evidence: &gigachat [{grade: ran, source: "sglang 1.0.1 srt/models/gigachat4_dflash2.py"}]

  - id: gigachat-output-norms
    title: norms on the outputs of attention and MLP
    families: [dflash]
    when: {config.architectures.0: GigaChat4DFlash2DraftModel, config.layernorm_type: {none_of: [pre, post]}}
    layer: [{at: [post_self_attn_layernorm, post_feedforward_layernorm], block: gated_norm}]
    evidence: *gigachat

  - id: ling
    title: Ling layers
    families: [dspark]
    own_class: true
    when: {config.architectures.0: LingV3ForCausalLMDSparkMLA}
    names: {'^target_proj\.': fc., '^target_norm\.': hidden_norm., '^final_layernorm\.': norm., '\.attention\.dense\.': .attention.o_proj., '\.attention\.': .self_attn.}
    without: '\.mlp\.'
    layer:
      - {at: self_attn.g_proj.weight, shape: [num_attention_heads, hidden_size], if_set: gated_attention_proj_granularity_type}
      - {at: mlp, block: mlp, layers: [dense]}
      - {<<: *router, layers: [moe]}
      - {at: mlp.gate.expert_bias, shape: [num_experts], layers: [moe], if_set: moe_router_enable_expert_bias}
      - {<<: *experts, layers: [moe]}
      - {at: mlp.shared_experts, block: mlp, layers: [moe], if_set: num_shared_experts, sizes: {intermediate_size: num_shared_experts * moe_intermediate_size}}
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ling_v3_dspark.py"}]

  - id: muse-spark
    title: Muse Spark layers
    families: [dspark]
    own_class: true
    when: {config.architectures.0: MuseSparkDSparkModel}
    defaults: {ffn_dim_multiplier: 1, norm_affine: true, post_norm_affine: true}
    names: {'\.feed_forward\.': .mlp.}
    without: '\.mlp\.|norm\.weight$'
    parts: [{at: [norm, hidden_norm], block: norm, if_set: norm_affine}]
    layer:
      - {at: [self_attn.pre_qkv_proj_norm, pre_ffn_norm], block: norm, if_set: norm_affine}
      - {at: [post_attn_norm, post_ffn_norm], block: norm, if_set: post_norm_affine}
      - {at: post_ffn_norm, block: norm, if_set: use_ffn_learnable_scales}
      - {at: self_attn.o_gate_proj.weight, shape: [num_attention_heads * head_dim, hidden_size], if_set: use_attn_o_gate}
      - {at: [add_attn.gate, add_ffn.gate], shape: [hidden_size], if_set: use_residual_gate}
      - {at: mlp, block: mlp, sizes: {intermediate_size: ffn_dim_multiplier * hidden_size}}
    evidence: [{grade: ran, source: "vllm 0.35.0 models/muse_spark/nvidia/dspark.py"}]

  - id: cohere-dspark
    title: Cohere layers
    families: [dspark]
    own_class: true
    when: {config.architectures.0: CohereDSparkModel}
    names: {'\.norm_layer_2\.': .post_attention_layernorm.}
    without: '\.[qk]_norm'
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/cohere_dspark.py"}]
