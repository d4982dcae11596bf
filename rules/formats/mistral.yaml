# Mistral's own file format: params.json, which has `dim`, and consolidated*.safetensors.
architectures:
  - id: mistral-format
    extends: llama
    model_types: [mistral]
    if_set: dim
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral.py MistralForCausalLM"}]
    prefixes: [""]
    names: &names
      '^tok_embeddings\.': embed_tokens.
      '^output\.': lm_head.
      '^eagle_linear\.': fc.
      '\.attention_norm\.': .input_layernorm.
      '\.ffn_norm\.': .post_attention_layernorm.
      '\.attention\.w([qkvo]|q_[ab]|kv_b)\.': '.self_attn.\1_proj.'
      '\.attention\.wkv_a_with_mqa\.': .self_attn.kv_a_proj_with_mqa.
      '\.attention\.(q|kv)_a_norm\.': '.self_attn.\1_a_layernorm.'
      '(?<=\d)\.(feed_forward\.|(?=gate\.|experts\.|shared_experts\.))': .mlp.
      '\.w1\.': .gate_proj.
      '\.w2\.': .down_proj.
      '\.w3\.': .up_proj.
    unchecked: [_fake_quantizer, ada_rms_norm]

  - id: mistral-format-mla
    extends: mistral-format
    model_types: [deepseek_v3]
    if_set: dim
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_large_3.py"}]
    layer:
      - {at: [input_layernorm, post_attention_layernorm], block: norm}
      - {at: self_attn, block: mla}
      - &dense {at: mlp, block: mlp, layers: [dense]}
      - &router {at: mlp.gate.weight, shape: [num_experts, hidden_size], layers: [moe]}
      - &experts {at: mlp.experts, block: mlp, layers: [moe], repeat: num_experts, sizes: {intermediate_size: moe_intermediate_size}}
      - &shared {at: mlp.shared_experts, block: mlp, layers: [moe], sizes: {intermediate_size: n_shared_experts * moe_intermediate_size}}

  - id: mistral-large-4
    extends: mistral-format
    model_types: [mistral_large_4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/mistral/mistral_large4/nvidia/model.py"}]
    kinds: {nope: [{key: nope_layers}], shares_kv: [{key: shared_kv_layers}]}
    ends:
      - {at: embed_tokens.weight, shape: [vocab_size, hidden_size]}
      - {at: norm, block: norm}
      - {at: lerope.alpha, shape: [lerope_size], flat: true, if_set: lerope}
    layer:
      - {at: [input_layernorm, post_attention_layernorm], block: norm}
      - {at: self_attn.q_proj.weight, shape: [num_attention_heads * qk_nope_head_dim + num_attention_heads * qk_rope_head_dim, hidden_size], linear: true}
      - {at: self_attn.kv_a_proj_with_mqa.weight, shape: [kv_lora_rank + qk_rope_head_dim, hidden_size], unless_layers: [shares_kv, nope]}
      - {at: self_attn.kv_a_proj_with_mqa.weight, shape: [kv_lora_rank, hidden_size], layers: [nope], unless_layers: [shares_kv]}
      - {at: self_attn.kv_a_layernorm.weight, shape: [kv_lora_rank], unless_layers: [shares_kv]}
      - {at: self_attn.kv_b_proj.weight, shape: [num_attention_heads * qk_nope_head_dim + num_attention_heads * v_head_dim, kv_lora_rank], unless_layers: [nope]}
      - {at: self_attn.kv_b_proj.weight, shape: [num_attention_heads * qk_nope_head_dim + num_attention_heads * qk_rope_head_dim + num_attention_heads * v_head_dim, kv_lora_rank], layers: [nope]}
      - {at: self_attn.o_proj.weight, shape: [hidden_size, num_attention_heads * v_head_dim], linear: true}
      - {at: [attention.ssmax_scaling.s, attention.ssmax_scaling.b], shape: [num_attention_heads], if_set: ssmax_scaling}
      - {at: attention.indexer, block: sparse_indexer, layers: [indexer], sizes: {q_lora_rank: hidden_size}}
      - {at: [attention.indexer.q_input_norm.weight, attention.indexer.q_input_norm.bias], shape: [hidden_size], layers: [indexer]}
      - {at: [attention.indexer.ssmax_scaling.s, attention.indexer.ssmax_scaling.b], shape: [index_n_heads], layers: [indexer], if_set: indexer_ssmax_scaling}
      - *dense
      - *router
      - *experts
      - *shared

mtp_layouts:
  - id: mistral-large-4-dspark
    method: dspark
    if_set: dspark_markov_rank
    prefix: mtp_dspark.backbone.layers.{index}.
    count: [n_mtp_layers]
    norms: [attention_norm.weight, ffn_norm.weight]
    layer_parts:
      - {at: attention, block: mla, names: {q_proj: wq, kv_a_proj_with_mqa: wkv_a_with_mqa, kv_a_layernorm: kv_a_norm, kv_b_proj: wkv_b, o_proj: wo}}
      - {at: feed_forward, block: mlp, names: {gate_proj: w1, up_proj: w3, down_proj: w2}}
    once:
      - {at: mtp_dspark.backbone.target_projection.weight, shape: [hidden_size, dspark_target_layer_ids * hidden_size], if_set: dspark_joins_layers}
      - {at: mtp_dspark.backbone.target_norm, block: norm}
      - {at: mtp_dspark.backbone.final_norm, block: norm}
      - {at: mtp_dspark.backbone.mask_embedding, shape: [hidden_size], unless_set: dspark_mask_by_position}
      - {at: mtp_dspark.backbone.mask_embedding, shape: [dspark_block_size + -1, hidden_size], if_set: dspark_mask_by_position}
      - {at: mtp_dspark.autoregressive_head.embedding.weight, shape: [vocab_size, dspark_markov_rank]}
      - {at: mtp_dspark.autoregressive_head.output.weight, shape: [vocab_size, dspark_markov_rank]}
      - {at: mtp_dspark.autoregressive_head.joint_proj, block: biased, if_set: dspark_is_recurrent, sizes: {outputs: 3 * dspark_markov_rank, inputs: hidden_size + 2 * dspark_markov_rank}}
    config:
      block_size: [{key: text_config.dspark_block_size}, {key: dspark_block_size}]
      markov_rank: [{key: text_config.dspark_markov_rank}, {key: dspark_markov_rank}]
      aux_layer_ids: [{key: text_config.dspark_target_layer_ids, add: 1}, {key: dspark_target_layer_ids, add: 1}]
      sample_from_anchor: [{value: true}]
    model_types: [mistral_large_4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/mistral/mistral_large4/nvidia/dspark.py"}]

draft_variants:
  - id: mistral
    title: Mistral layers
    families: [eagle]
    own_class: true
    when: {config.dim: {is_set: true}, config.model_type: mistral}
    names: *names
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_eagle.py"}]

  - id: mistral-large-3
    title: Mistral Large 3 layers
    families: [eagle]
    own_class: true
    when: {config.dim: {is_set: true}, config.model_type: deepseek_v3}
    names: *names
    without: '\.mlp\.'
    layer: [*dense, *router, *experts, *shared]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mistral_large_3_eagle.py"}]
