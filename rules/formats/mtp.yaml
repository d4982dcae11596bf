# Where models keep their multi-token prediction layers.
mtp_layouts:
  - id: next-layer
    prefix: &next "{base}layers.{layers}."
    projection: eh_proj.weight
    norms: &deepseek-norms [enorm.weight, hnorm.weight, shared_head.norm.weight]
    parts: &tables
      - {at: [embed_tokens.weight, shared_head.head.weight], shape: [vocab_size, hidden_size], optional: true}
    kinds: {linear_attention: false}
    model_types: [deepseek_v3, deepseek_v32, glm4_moe, glm4_moe_lite, glm_moe_dsa, glm5_next_text, glm_ocr_text, kimi_k2, kimi_linear, pangu_ultra_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/deepseek_mtp.py, glm4_moe_mtp.py"}]
  - id: next-layer-final-norm
    prefix: *next
    projection: eh_proj.weight
    norms: &final-norms [enorm.weight, hnorm.weight, final_layernorm.weight]
    kinds: {linear_attention: false}
    model_types: [hy_v3, bailing_moe, bailing_hybrid]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/hy_v3_mtp.py, bailing_moe_mtp.py"}]
  - id: dots3
    prefix: *next
    projection: eh_proj.weight
    norms: *deepseek-norms
    once: [{at: model.mtp.embed_tokens.weight, shape: [vocab_size, hidden_size], optional: true}]
    kinds: {sliding: true, moe: false}
    model_types: [dots3_note]
    always_present: true
    evidence: [{grade: ran, source: "vllm 0.35.0 models/dots3_note/nvidia/mtp.py"}]
  - id: gigachat
    prefix: *next
    projection: eh_proj.weight
    norms: *deepseek-norms
    parts: [{at: [enorm, hnorm, shared_head.norm], block: gated_norm}]
    kinds: {linear_attention: false, moe: false}
    model_types: [gigachat3_5, gigachat4]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gigachat35_mtp.py"}]
  - id: step
    prefix: *next
    projection: eh_proj.weight
    norms: [enorm.weight, hnorm.weight, transformer.shared_head.norm.weight]
    parts: [{at: transformer.shared_head.output.weight, shape: [vocab_size, hidden_size]}]
    model_types: [step3p5, step5]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/step3p5_mtp.py"}]
  - id: qwen3-next
    prefix: mtp.
    projection: fc.weight
    norms: &qwen-norms [pre_fc_norm_embedding.weight, pre_fc_norm_hidden.weight, norm.weight]
    layer: layers.{index}.
    model_types: [qwen3_next]
    always_present: true
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_next_mtp.py"}]
  - id: qwen3.5
    prefix: mtp.
    projection: fc.weight
    norms: *qwen-norms
    layer: layers.{index}.
    model_types: [qwen3_5, qwen3_5_text, qwen3_5_moe, qwen3_5_moe_text, qwen3_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/qwen3_5/nvidia/mtp.py"}]
  - id: intern-s2-mobius
    prefix: mtp.
    projection: fc.weight
    norms: *qwen-norms
    layer: layers.{index}.
    layer_parts:
      - {at: [input_layernorm, post_attention_layernorm], block: norm}
      - {at: self_attn, block: gated_gqa}
      - {at: mlp.gate.weight, shape: [mtp_num_experts, hidden_size]}
      - either:
          - [{at: mlp.experts, block: mlp, repeat: mtp_num_experts, sizes: {intermediate_size: moe_intermediate_size}}]
          - [{at: mlp.experts, block: fused_experts, sizes: {num_experts: mtp_num_experts}}]
      - {at: mlp.shared_expert, block: mlp, sizes: {intermediate_size: shared_expert_intermediate_size}}
      - {at: mlp.shared_expert_gate.weight, shape: [1, hidden_size]}
    model_types: [interns2_mobius_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/interns2_mobius.py"}]
  - id: qwen4-exp
    prefix: mtp.
    projection: fc_embedding.weight
    projection_inputs: 1
    norms: [pre_fc_norm_embedding.weight]
    parts:
      - {at: fc_hidden.weight, shape: [hidden_size, hidden_size]}
      - {at: pre_fc_norm_hidden.weight, shape: [hc_count * hidden_size]}
      - {at: hyper_connection_mixer, block: gated_residual}
    layer: layers.{index}.
    model_types: [qwen4_exp_text, qwen4_moe, qwen4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/qwen4_exp/nvidia/mtp.py"}]
  - id: exaone
    prefix: mtp.
    projection: fc.weight
    norms: *qwen-norms
    layer: layers.{index}.
    kinds: {moe: false}
    model_types: [exaone_moe, exaone4, exaone4_5_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/exaone_moe_mtp.py, exaone4_5_mtp.py"}]
  - id: mimo
    prefix: model.mtp_layers.{index}.
    projection: input_proj.weight
    norms: &mimo-norms [token_layernorm.weight, hidden_layernorm.weight, final_layernorm.weight]
    model_types: [mimo]
    architectures: [MiMoForCausalLM]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mimo_mtp.py"}]
  - id: speculators
    prefix: mtp_layers.0.
    projection: input_proj.weight
    norms: *mimo-norms
    evidence: [{grade: ran, source: "speculators 0.9.0 MTPConverter"}]
  - id: mimo-v2
    prefix: model.mtp.layers.{index}.
    projection: eh_proj.weight
    norms: *final-norms
    kinds: {sliding: true, moe: false}
    model_types: [mimo_v2_flash, mimo_v2]
    always_present: true
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mimo_v2_mtp.py"}]
  - id: hy4
    prefix: model.mtp_layers.{index}.
    projection: eh_proj.weight
    norms: *final-norms
    model_types: [hy_v4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/hy_v4/nvidia/mtp.py"}]
  - id: minimax-m3
    prefix: "{base}mtp.layers.{index}."
    projection: eh_proj.weight
    norms: *final-norms
    layer: transformer_layer.
    kinds: {moe: true, indexer: true}
    model_types: [minimax_m3_vl, minimax_m3_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/minimax_m3/nvidia/mtp.py"}]
  - id: inkling
    prefix: model.mtp.layers.{index}.
    projection: input_proj.weight
    norms: [hidden_norm.weight, embed_norm.weight]
    layer: transformer_block.
    once: [{at: model.mtp.chain_norm, block: norm, if_set: mtp_config.chain_hidden_post_norm}]
    kinds: {moe: false}
    sliding_layers: mtp_config.local_layer_ids
    count: [mtp_config.num_nextn_predict_layers]
    model_types: [inkling_text, inkling_mm_model]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/inkling/nvidia/mtp.py"}]
  - id: longcat
    prefix: model.mtp.layers.{index}.
    projection: eh_proj.weight
    norms: [enorm.m.weight, hnorm.m.weight]
    layer_parts:
      - {at: [input_layernorm, post_attention_layernorm], block: norm}
      - {at: self_attn, block: mla}
      - {at: transformer_layer.mlp, block: mlp}
    once:
      - {at: model.mtp.norm, block: norm}
      - {at: model.mtp.embed_tokens.weight, shape: [vocab_size, hidden_size], optional: true}
    model_types: [longcat_flash]
    always_present: true
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/longcat_flash_mtp.py"}]
  - id: nemotron-h
    prefix: mtp.
    projection: layers.{first_block}.eh_proj.weight
    norms: ["layers.{first_block}.enorm.weight", "layers.{first_block}.hnorm.weight", "layers.{last_block}.final_layernorm.weight"]
    layer: layers.{index}.
    once:
      - {at: masked_embedding.centroids.weight, shape: [num_centroids, hidden_size], if_set: use_ordered_embeddings}
      - {at: masked_embedding.token_ordering, shape: [vocab_size], if_set: use_ordered_embeddings}
    model_types: [nemotron_h, nemotron_h_puzzle]
    evidence: [{grade: ran, source: "vllm 0.36.0 models/nemotron_h/common/mtp.py"}]
  - &nemotron-4
    id: nemotron-4-repeated
    if_set: mtp_use_repeated_layer
    count: [n_mtp_layers]  # the usual key counts the steps
    layers: 1
    prefix: "{base}mtp.layers.{index}."
    projection: eh_proj.weight
    norms: *final-norms
    layer: block.
    kinds: {moe: true, attention: true}
    model_types: [nemotron4_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/nemotron_shortcut/nvidia/mtp.py"}]
  - {<<: *nemotron-4, id: nemotron-4, if_set: null, count: [], layers: null}
  - id: deepseek-v4-dspark
    method: dspark
    if_set: dspark_block_size
    prefix: mtp.{index}.
    layers: 3
    count: [n_mtp_layers]
    norms: [attn_norm.weight]
    once:
      - &main-projection {at: mtp.0.main_proj.weight, shape: [hidden_size, dspark_target_layer_ids * hidden_size], linear: true}
      - &stage-norms {at: [mtp.0.main_norm, "mtp.{last}.norm"], block: norm}
      - {at: "mtp.{last}.hc_head", block: hyper_connection_head}
      - {at: ["mtp.{last}.markov_head.markov_w1.weight", "mtp.{last}.markov_head.markov_w2.weight"], shape: [vocab_size, dspark_markov_rank]}
      - &confidence {at: "mtp.{last}.confidence_head.proj.weight", shape: [1, hidden_size + dspark_markov_rank], optional: true}
    config: &dspark-keys
      block_size: [{key: dspark_block_size}]
      markov_rank: [{key: dspark_markov_rank}]
      mask_token_id: [{key: dspark_noise_token_id}]
      aux_layer_ids: [{key: dspark_target_layer_ids, add: 1}]
      sample_from_anchor: [{value: true}]
    model_types: [deepseek_v4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v4/nvidia/dspark.py"}]
  - id: deepseek-v4.1-dspark
    method: dspark
    if_set: dspark_block_size
    prefix: mtp.{index}.
    layers: 3
    count: [n_mtp_layers, num_nextn_predict_layers]
    norms: [attn_norm.weight]
    once:
      - *main-projection
      - *stage-norms
      - {at: ["mtp.{last}.markov_head.embed.weight", "mtp.{last}.markov_head.head.weight"], shape: [vocab_size, dspark_markov_rank]}
      - *confidence
    config:
      block_size: [{key: text_config.dspark_block_size}, {key: dspark_block_size}]
      markov_rank: [{key: text_config.dspark_markov_rank}, {key: dspark_markov_rank}]
      mask_token_id: [{key: text_config.dspark_noise_token_id}, {key: dspark_noise_token_id}]
      aux_layer_ids: [{key: text_config.dspark_target_layer_ids, add: 1}, {key: dspark_target_layer_ids, add: 1}]
      sample_from_anchor: [{value: true}]
    model_types: [deepseek_v41, deepseek_v41_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v41/nvidia/dspark.py"}]
  - id: deepseek-v4
    prefix: mtp.{index}.
    projection: e_proj.weight
    projection_inputs: 1
    norms: [enorm.weight, hnorm.weight, norm.weight]
    parts:
      - {at: [e_proj.weight, h_proj.weight], shape: [hidden_size, hidden_size], linear: true}
      - {at: hc_head, block: hyper_connection_head}
      - {at: [emb.tok_emb.weight, head.weight], shape: [vocab_size, hidden_size], optional: true}
    model_types: [deepseek_v4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v4/nvidia/mtp.py"}]
  - id: ernie
    prefix: model.mtp_
    projection: linear_proj.{index}.weight
    norms: ["emb_norm.{index}.weight", "hidden_norm.{index}.weight"]
    layer: block.{index}.
    kinds: {moe: false}
    model_types: [ernie4_5_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/ernie_mtp.py"}]
  - id: ernie-5.5-dspark
    method: dspark
    if_set: dspark_block_size
    prefix: model.mtp.{index}.
    count: [dspark_target_layer_ids]
    norms: [input_layernorm.weight]
    kinds: {moe: true, indexer: false, pools_128: false}
    once:
      - {at: model.mtp.feature_projection.weight, shape: [hidden_size, dspark_target_layer_ids * hidden_size]}
      - {at: model.mtp.feature_norm, block: norm}
      - {at: model.mtp.norm, block: norm}
      - {at: model.mtp.mhc_contract, block: transposed_hyper_connection_head}
      - {at: model.mtp.markov_head.markov_w1.weight, shape: [dspark_markov_rank, vocab_size]}
      - {at: model.mtp.markov_head.markov_w2.weight, shape: [vocab_size, dspark_markov_rank]}
      - {at: model.mtp.confidence_head.projection.weight, shape: [1, hidden_size + dspark_markov_rank], optional: true}
    config: *dspark-keys
    model_types: [ernie5_5_moe]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55_dspark.py"}]
  - id: ernie-5.5
    prefix: *next
    projection: e_proj.weight
    projection_inputs: 1
    norms: *deepseek-norms
    layer: transformer_layer.
    kinds: {moe: true, indexer: true, pools_128: false}
    parts:
      - {at: [e_proj.weight, h_proj.weight], shape: [hidden_size, hidden_size], linear: true}
      - {at: hc_head_fn, shape: [hc_mult * hidden_size, hc_mult]}
      - {at: hc_head_base, shape: [hc_mult]}
      - {at: hc_head_scale, shape: [1]}
    model_types: [ernie5_5_moe]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55_nextn.py"}]
  # A checkpoint of its own, whose layers all read the target's KV cache.
  - id: gemma-4-assistant
    if_set: backbone_hidden_size
    prefix: ""
    projection: pre_projection.weight
    target_hidden_size: backbone_hidden_size
    norms: [model.norm.weight]
    layer: model.layers.{index}.
    count: [num_hidden_layers]
    kinds: {shares_kv: true}
    parts:
      - {at: model.embed_tokens.weight, shape: [vocab_size, hidden_size]}
      - {at: lm_head.weight, shape: [vocab_size, hidden_size], unless_set: tie_word_embeddings}
      - {at: post_projection.weight, shape: [backbone_hidden_size, hidden_size]}
      - {at: masked_embedding.centroids.weight, shape: [num_centroids, hidden_size], if_set: use_ordered_embeddings}
      - {at: masked_embedding.token_ordering, shape: [vocab_size], if_set: use_ordered_embeddings}
    model_types: [gemma4_assistant, gemma4_unified_assistant]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/gemma4_mtp.py"}]
  - id: iquest-q1
    if_set: target_config
    prefix: ""
    projection: mtp.eh_proj.weight
    norms: [mtp.enorm.weight, mtp.hnorm.weight, mtp.final_layernorm.weight]
    layer: mtp.mtp_model_layer.
    count: [num_hidden_layers]
    layers: 1
    kinds: {moe: true, first: true}
    parts:
      - {at: [embed_tokens.weight, lm_head.weight], shape: [vocab_size, hidden_size]}
      - {at: target_final_norm, block: norm, optional: true}
    model_types: [iquest_q1_mtp]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/iquest_q1_mtp.py"}]
