# The tensors of base models, as blocks of checker/models/named_blocks.py. A model type that is not here has its
# layers counted and its embedding measured, and the rest is reported as not checked.
architectures:
  - id: transformer
    evidence: [{grade: read, source: "transformers 4.57 configuration_utils.py attribute maps"}]
    config:
      hidden_size: [{key: hidden_size}, {key: n_embd}, {key: d_model}]
      intermediate_size: [{key: intermediate_size}]
      num_hidden_layers: [{key: num_hidden_layers}, {key: n_layer}, {key: num_layers}, {key: layers_block_type, count: true}]
      num_attention_heads: [{key: num_attention_heads}, {key: n_head}]
      num_key_value_heads: [{key: num_key_value_heads}, {key: num_attention_groups}]
      head_dim: [{key: head_dim}]
      vocab_size: [{key: vocab_size}]
      q_lora_rank: [{key: q_lora_rank}]
      kv_lora_rank: [{key: kv_lora_rank}]
      qk_nope_head_dim: [{key: qk_nope_head_dim}]
      qk_rope_head_dim: [{key: qk_rope_head_dim}]
      v_head_dim: [{key: v_head_dim}]
      num_experts: [{key: n_routed_experts}, {key: num_experts}, {key: num_local_experts}, {key: moe_num_experts}]
      moe_intermediate_size: [{key: moe_intermediate_size}, {key: expert_hidden_dim}, {key: expert_ffn_hidden_size}, {key: intermediate_size}]
      qkv_bias: [{key: attention_bias}]
      tie_word_embeddings: [{key: tie_word_embeddings}]
    prefixes: [model., model.language_model., language_model.model.]
    ends:
      - &embedding {at: embed_tokens.weight, shape: [vocab_size, hidden_size]}
      - &final-norm {at: norm, block: norm}
    head:
      - {at: lm_head.weight, shape: [vocab_size, hidden_size], unless_set: tie_word_embeddings}

  - id: llama
    extends: transformer
    model_types: [llama, mistral, ministral, granite]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/llama.py LlamaForCausalLM"}]
    config:
      qkv_bias: [{key: qkv_bias}, {key: attention_bias, if_true: true}, {key: bias}]
      o_bias: [{key: attention_bias, if_true: true}, {key: bias}]
      mlp_bias: [{key: mlp_bias}]
    layer:
      - &norms {at: [input_layernorm, post_attention_layernorm], block: norm}
      - &gqa {at: self_attn, block: gqa}
      - {at: mlp, block: mlp}

  - id: qwen2
    extends: llama
    model_types: [qwen2, mimo]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen2.py Qwen2ForCausalLM"}]
    config: {qkv_bias: [{value: true}], o_bias: [{value: false}], mlp_bias: [{value: false}]}

  - id: qwen3
    extends: llama
    model_types: [qwen3, qwen3_vl_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3.py Qwen3ForCausalLM"}]
    config: {qk_norm: [{value: true}], o_bias: [{value: false}], mlp_bias: [{value: false}]}

  - id: qwen3-moe
    extends: transformer
    model_types: [qwen3_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_moe.py"}]
    config: {qk_norm: [{value: true}]}
    layer:
      - *norms
      - *gqa
      - &dense {at: mlp, block: mlp, layers: [dense]}
      - &router {at: mlp.gate.weight, shape: [num_experts, hidden_size], layers: [moe]}
      - &experts
        layers: [moe]
        either:
          - [{at: mlp.experts, block: mlp, repeat: num_experts, sizes: {intermediate_size: moe_intermediate_size}}]
          - [{at: mlp.experts, block: fused_experts}]

  - id: qwen3-next
    extends: qwen3-moe
    model_types: [qwen3_next, qwen3_5_text, qwen3_5_moe_text, qwen3_5, qwen3_5_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_next.py, qwen3_5.py"}]
    layer:
      - *norms
      - &gated-gqa {at: self_attn, block: gated_gqa, layers: [attention]}
      - &delta-net
        layers: [linear_attention]
        either: [[{at: linear_attn, block: linear_attention}], [{at: linear_attn, block: fused_linear_attention}]]
      - *dense
      - *router
      - *experts
      - &qwen-shared {at: mlp.shared_expert, block: mlp, layers: [moe], if_set: shared_expert_intermediate_size, sizes: {intermediate_size: shared_expert_intermediate_size}}
      - &qwen-shared-gate {at: mlp.shared_expert_gate.weight, shape: [1, hidden_size], layers: [moe]}

  - id: deepseek-v3
    extends: transformer
    model_types: [deepseek_v3, deepseek_v32, kimi_k2, glm_moe_dsa, glm4_moe_lite]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/deepseek_v2.py"}]
    layer:
      - *norms
      - &mla {at: self_attn, block: mla, layers: [attention]}
      - &indexer {at: self_attn.indexer, block: sparse_indexer, layers: [attention, indexer]}
      - &spare-indexer {at: self_attn.indexer, block: sparse_indexer, if_set: index_topk, unless_layers: [indexer], optional: true}
      - *dense
      - *router
      - &router-bias {at: mlp.gate.e_score_correction_bias, shape: [num_experts], layers: [moe]}
      - *experts
      - &shared {at: mlp.shared_experts, block: mlp, layers: [moe], if_set: n_shared_experts, sizes: {intermediate_size: n_shared_experts * moe_intermediate_size}}

  - id: glm4-moe
    extends: transformer
    model_types: [glm4_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/glm4_moe.py"}]
    config: {qk_norm: [{key: use_qk_norm}]}
    layer: [*norms, *gqa, *dense, *router, *router-bias, *experts, *shared]

  - id: cohere2-moe
    extends: transformer
    model_types: [cohere2_moe]
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/cohere2_moe.py"}]
    config: {qkv_bias: [{value: false}], moe_intermediate_size: [{key: intermediate_size}]}
    defaults: {head_dim: 128, num_experts: 8, tie_word_embeddings: true}
    head: []  # the embedding serves, whatever the config says
    layer:
      - {at: input_layernorm, block: norm}
      - *gqa
      - {<<: *dense, if_set: prefix_dense_intermediate_size, sizes: {intermediate_size: prefix_dense_intermediate_size}}
      - {<<: *dense, unless_set: prefix_dense_intermediate_size}
      - *router
      - *experts
      - {at: mlp.shared_experts, block: mlp, layers: [moe], if_set: num_shared_experts, sizes: {intermediate_size: num_shared_experts * moe_intermediate_size}}

  - id: nemotron-h
    extends: transformer
    model_types: [nemotron_h]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/nemotron_h.py"}]
    config: {mlp_bias: [{key: mlp_bias}]}
    defaults: {use_conv_bias: true, n_shared_experts: 1, moe_shared_expert_intermediate_size: 7688}
    prefixes: [backbone., model.]
    ends:
      - either: [[{at: embeddings.weight, shape: [vocab_size, hidden_size]}], [*embedding]]
      - {at: norm_f, block: norm}
    layer:
      - {at: norm, block: norm}
      - {at: mixer, block: gqa, layers: [attention]}
      - {at: mixer, block: mamba2, layers: [mamba]}
      - {at: mixer, block: ungated_mlp, layers: [dense]}
      - {at: mixer.gate.weight, shape: [num_experts, hidden_size], layers: [moe]}
      - {at: mixer.gate.e_score_correction_bias, shape: [num_experts], layers: [moe]}
      - {at: mixer.shared_experts, block: ungated_mlp, layers: [moe], if_set: n_shared_experts, sizes: {intermediate_size: n_shared_experts * moe_shared_expert_intermediate_size}}
      - {at: mixer.experts, block: ungated_mlp, layers: [moe], repeat: num_experts, unless_set: moe_latent_size, sizes: {intermediate_size: moe_intermediate_size}}
      - {at: mixer.experts, block: ungated_mlp, layers: [moe], repeat: num_experts, if_set: moe_latent_size, sizes: {intermediate_size: moe_intermediate_size, hidden_size: moe_latent_size}}
      - {at: mixer.fc1_latent_proj.weight, shape: [moe_latent_size, hidden_size], layers: [moe], if_set: moe_latent_size}
      - {at: mixer.fc2_latent_proj.weight, shape: [hidden_size, moe_latent_size], layers: [moe], if_set: moe_latent_size}

  - id: qwen3-vl-moe
    extends: qwen3-moe
    model_types: [qwen3_vl_moe_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_vl_moe.py"}]
    layer:
      - *norms
      - *gqa
      - *dense
      - *router
      - layers: [moe]
        either:
          - [{at: mlp.experts, block: mlp, repeat: num_experts, sizes: {intermediate_size: moe_intermediate_size}}]
          - - {at: mlp.experts.gate_up_proj, shape: [num_experts, hidden_size, 2 * moe_intermediate_size]}
            - {at: mlp.experts.down_proj, shape: [num_experts, moe_intermediate_size, hidden_size]}

  - id: qwen4-exp
    extends: qwen3-next
    model_types: [qwen4_exp_text, qwen4_exp, qwen4_moe, qwen4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/qwen4_exp/nvidia/model.py"}]
    defaults: {hc_count: 4, hc_lowrank: 320}
    unchecked: ['(^|\.)ple\.', 'hyper_connection_mixer\.block_inject']
    ends: [*embedding, {at: hyper_connection_mixer, block: gated_residual}]
    layer:
      - {at: [attn_hyper_connection, mlp_hyper_connection], block: gated_residual}
      - {at: [attn_hyper_connection.block_inject_weight.weight, mlp_hyper_connection.block_inject_weight.weight], shape: [hc_count, hc_count * hidden_size]}
      - *gated-gqa
      - {at: self_attn.indexer.index_qk_proj.weight, shape: [indexer_n_heads * indexer_head_dim + indexer_kv_heads * indexer_head_dim, hidden_size], layers: [attention], if_set: indexer_n_heads}
      - {at: [self_attn.indexer.q_layernorm.weight, self_attn.indexer.k_layernorm.weight], shape: [indexer_head_dim], layers: [attention], if_set: indexer_n_heads}
      - *delta-net
      - *dense
      - *router
      - *experts
      - *qwen-shared
      - *qwen-shared-gate

  - id: intern-s2-mobius
    extends: qwen3-next
    model_types: [interns2_mobius_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/interns2_mobius.py"}]
    ends:
      - *embedding
      - *final-norm
      - {at: meta_mlp, block: expert_bank, repeat: num_blocks}
    layer: [*norms, *gated-gqa, *delta-net, *qwen-shared, *qwen-shared-gate]

  - id: gpt-oss
    extends: transformer
    model_types: [gpt_oss]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/gpt_oss.py"}]
    config: {qkv_bias: [{value: true}], o_bias: [{value: true}]}
    layer:
      - *norms
      - *gqa
      - {at: self_attn.sinks, shape: [num_attention_heads]}
      - {at: mlp.router, block: biased, sizes: {outputs: num_experts, inputs: hidden_size}}
      - {at: mlp.experts.gate_up_proj_bias, shape: [num_experts, 2 * intermediate_size]}
      - {at: mlp.experts.down_proj_bias, shape: [num_experts, hidden_size]}
      - either:
          - - {at: mlp.experts.gate_up_proj, shape: [num_experts, hidden_size, 2 * intermediate_size]}
            - {at: mlp.experts.down_proj, shape: [num_experts, intermediate_size, hidden_size]}
          - - {at: mlp.experts.gate_up_proj_blocks, shape: [num_experts, 2 * intermediate_size, hidden_size / mxfp4_group_size, 16]}
            - {at: mlp.experts.gate_up_proj_scales, shape: [num_experts, 2 * intermediate_size, hidden_size / mxfp4_group_size]}
            - {at: mlp.experts.down_proj_blocks, shape: [num_experts, hidden_size, intermediate_size / mxfp4_group_size, 16]}
            - {at: mlp.experts.down_proj_scales, shape: [num_experts, hidden_size, intermediate_size / mxfp4_group_size]}
    defaults: {mxfp4_group_size: 32}

  - id: gemma-4
    extends: transformer
    model_types: [gemma4_text, gemma4_unified_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/gemma4.py"}]
    config: {qk_norm: [{value: true}], tie_word_embeddings: [{key: tie_word_embeddings}, {value: true}]}
    defaults: {head_dim: 256, global_head_dim: 512}
    kinds: {shares_kv: [{key: num_kv_shared_layers, by: last}]}
    # The experts and the per-layer embeddings.
    unchecked: ['per_layer', '(^|\.)(experts|router|moe)\.', 'feedforward_layernorm_[12]']
    layer:
      - {at: [input_layernorm, post_attention_layernorm, pre_feedforward_layernorm, post_feedforward_layernorm], block: norm}
      - {at: layer_scalar, shape: [1]}
      - {at: self_attn, block: queries, layers: [sliding]}
      - {at: self_attn, block: queries, unless_layers: [sliding], sizes: {head_dim: global_head_dim}}
      - &gemma-keys {at: self_attn, block: keys_and_values, layers: [sliding], unless_layers: [shares_kv]}
      - &gemma-global-keys {at: self_attn, block: keys_and_values, unless_layers: [sliding, shares_kv], unless_set: attention_k_eq_v, sizes: {head_dim: global_head_dim}}
      - {at: self_attn, block: keys, unless_layers: [sliding, shares_kv], if_set: attention_k_eq_v, sizes: {head_dim: global_head_dim, num_key_value_heads: num_global_key_value_heads}}
      - {<<: *gemma-keys, layers: [sliding, shares_kv], unless_layers: [], optional: true}
      - {<<: *gemma-global-keys, layers: [shares_kv], unless_layers: [sliding], optional: true}
      - {at: mlp, block: mlp, unless_layers: [shares_kv]}
      - {at: mlp, block: mlp, layers: [shares_kv], unless_set: use_double_wide_mlp}
      - {at: mlp, block: mlp, layers: [shares_kv], if_set: use_double_wide_mlp, sizes: {intermediate_size: 2 * intermediate_size}}

  - id: deepseek-v4
    extends: transformer
    model_types: [deepseek_v4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v4/nvidia/model.py"}]
    kinds:
      hashed: [{key: num_hash_layers, by: below}]
      pools_4: [{key: compress_ratios, values: [4]}]
      pools_128: [{key: compress_ratios, values: [128]}]
    prefixes: [""]
    ends: [{at: embed.weight, shape: [vocab_size, hidden_size]}, *final-norm, {at: hc_head, block: hyper_connection_head}]
    head: [{at: head.weight, shape: [vocab_size, hidden_size]}]
    layer:
      - &v4-norms {at: [attn_norm, ffn_norm], block: norm}
      - &v4-mixers {at: [hc_attn, hc_ffn], block: hyper_connection}
      - &wq-a {at: attn.wq_a.weight, shape: [q_lora_rank, hidden_size], linear: true}
      - &q-norm {at: attn.q_norm.weight, shape: [q_lora_rank]}
      - &wq-b {at: attn.wq_b.weight, shape: [num_attention_heads * head_dim, q_lora_rank], linear: true}
      - &wkv {at: attn.wkv.weight, shape: [head_dim, hidden_size], linear: true}
      - &kv-norm {at: attn.kv_norm.weight, shape: [head_dim]}
      - &wo-a {at: attn.wo_a.weight, shape: [o_groups * o_lora_rank, num_attention_heads * head_dim / o_groups]}
      - &wo-b {at: attn.wo_b.weight, shape: [hidden_size, o_groups * o_lora_rank], linear: true}
      - &sink {at: attn.attn_sink, shape: [num_attention_heads]}
      - {at: attn.compressor, block: compressor, layers: [pools_128], sizes: {ratio: "128", overlap: "1"}}
      - {at: attn.compressor, block: compressor, layers: [pools_4], sizes: {ratio: "4", overlap: "2"}}
      - {at: attn.indexer.compressor, block: compressor, layers: [pools_4], sizes: {ratio: "4", overlap: "2", head_dim: index_head_dim}}
      - &index-queries {at: attn.indexer.wq_b.weight, shape: [index_n_heads * index_head_dim, q_lora_rank], layers: [pools_4], linear: true}
      - &index-weights {at: attn.indexer.weights_proj.weight, shape: [index_n_heads, hidden_size], layers: [pools_4]}
      - &v4-router {at: ffn.gate.weight, shape: [num_experts, hidden_size]}
      - {at: ffn.gate.tid2eid, shape: [vocab_size, num_experts_per_tok], layers: [hashed]}
      - &v4-bias {at: ffn.gate.bias, shape: [num_experts], unless_layers: [hashed]}
      - &v4-experts {at: ffn.experts, block: mlp, repeat: num_experts, names: &numbered {gate_proj: w1, up_proj: w3, down_proj: w2}, sizes: &narrow {intermediate_size: moe_intermediate_size}}
      - &v4-shared {at: ffn.shared_experts, block: mlp, names: *numbered, sizes: {intermediate_size: n_shared_experts * moe_intermediate_size}}

  - id: deepseek-v4.1
    extends: deepseek-v4
    model_types: [deepseek_v41, deepseek_v41_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v41/nvidia/model.py, attention.py"}]
    kinds:
      stores_kv: [{key: kv_source_layer_ids, by: listed}]
      indexer: [{key: index_source_layer_ids, by: listed}]
      pools_2: [{key: compress_ratios, values: [2]}]
      engram: [{key: engram_layer_ids, by: listed}]
    unchecked: ['engram\.embed\.(weight|scale)$']  # each table has a length and a format of its own
    ends: [{at: embed.weight, shape: [vocab_size, hidden_size]}, *final-norm]
    layer:
      - *v4-norms
      - *v4-mixers
      - *wq-a
      - *q-norm
      - *wq-b
      - *wkv
      - *kv-norm
      - *wo-a
      - *wo-b
      - *sink
      - {at: attn.compressor.wkv.weight, shape: [head_dim, hidden_size], layers: [stores_kv]}
      - {at: attn.compressor.wgate.weight, shape: [head_dim, hidden_size], layers: [stores_kv, pools_2]}
      - {at: attn.compressor.norm.weight, shape: [head_dim], layers: [stores_kv]}
      - {<<: *index-queries, layers: [indexer]}
      - {<<: *index-weights, layers: [indexer]}
      - {at: attn.indexer.wk.weight, shape: [index_head_dim, head_dim], layers: [indexer, stores_kv]}
      - {at: attn.indexer.k_norm.weight, shape: [index_head_dim], layers: [indexer, stores_kv]}
      - {at: engram.embed.weight, shape: [engram_rows, engram_head_dim], layers: [engram]}
      - {at: engram.wkv.weight, shape: [hc_mult * hidden_size + hidden_size, engram_max_ngram_size * engram_n_heads * engram_head_dim + -1 * engram_n_heads * engram_head_dim], layers: [engram]}
      - {at: [engram.q_weight, engram.k_weight], shape: [hc_mult, hidden_size], layers: [engram]}
      - *v4-shared
      - {<<: *v4-router, unless_layers: [mtp]}
      - {<<: *v4-bias, unless_layers: [mtp]}
      - {<<: *v4-experts, unless_layers: [mtp]}
      - {<<: *v4-bias, at: ffn.gate.bias_vl, unless_layers: [mtp], optional: true}  # routes image tokens
      - {<<: *v4-router, layers: [mtp], shape: [dspark_n_routed_experts, hidden_size]}
      - {<<: *v4-bias, layers: [mtp], shape: [dspark_n_routed_experts]}
      - {<<: *v4-experts, layers: [mtp], repeat: dspark_n_routed_experts, if_set: dspark_n_routed_experts}
      - {<<: *v4-experts, layers: [mtp], unless_set: dspark_n_routed_experts}
      - {at: ffn.gate.bias_vl, layers: [mtp], shape: [dspark_n_routed_experts], optional: true}

  - id: pangu-ultra-moe
    extends: transformer
    model_types: [pangu_ultra_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/openpangu.py"}]
    layer: [*norms, {at: [pre_mlp_layernorm, post_mlp_layernorm], block: norm, if_set: sandwich_norm}, *mla, *dense, *router, *experts, *shared]

  - id: dots3
    extends: transformer
    model_types: [dots3_note]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/dots3_note/nvidia/model.py"}]
    layer:
      - *norms
      - {at: self_attn, block: mla, unless_layers: [sliding]}
      - {at: self_attn.indexer, block: sparse_indexer, unless_layers: [sliding]}
      - {at: self_attn.g_proj.weight, shape: [num_attention_heads, hidden_size], unless_layers: [sliding]}
      - at: self_attn
        block: mla
        layers: [sliding]
        sizes: {num_attention_heads: swa_num_attention_heads, q_lora_rank: swa_q_lora_rank, kv_lora_rank: swa_kv_lora_rank,
                qk_nope_head_dim: swa_qk_nope_head_dim, qk_rope_head_dim: swa_qk_rope_head_dim, v_head_dim: swa_v_head_dim}
      - {at: self_attn.g_proj.weight, shape: [swa_num_attention_heads, hidden_size], layers: [sliding]}
      - {at: self_attn.k_rope_only_layernorm.weight, shape: [qk_rope_head_dim]}
      - *dense
      - *router
      - *router-bias
      - *experts
      - *shared

  - id: longcat-flash
    extends: transformer
    model_types: [longcat_flash]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/longcat_flash.py"}]
    config: {num_hidden_layers: [{key: num_layers}], intermediate_size: [{key: ffn_hidden_size}]}
    layer:
      - {at: [input_layernorm.0, input_layernorm.1, post_attention_layernorm.0, post_attention_layernorm.1], block: norm}
      - {at: [self_attn.0, self_attn.1], block: mla, linear: false}  # `disable_quant_module` can exempt these two
      - {at: [mlps.0, mlps.1], block: mlp, linear: false}
      - {at: mlp.router.classifier.weight, shape: [num_experts + zero_expert_num, hidden_size]}
      - {at: mlp.router.e_score_correction_bias, shape: [num_experts + zero_expert_num]}
      - *experts

  - id: glm-5-next
    extends: transformer
    model_types: [glm5_next_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/glm5next/common/model.py"}]
    defaults: {hc_mult: 4}
    layer:
      - *norms
      - {at: [hc_attn, hc_ffn], block: hyper_connection, unless_layers: [mtp]}
      - *mla
      - {<<: *indexer, linear: false}
      - {at: self_attn.indexer.index_kpool_compress_ape, shape: [index_kpool, index_head_dim], layers: [attention, indexer]}
      - {at: self_attn.indexer.index_kpool_compress_gate, shape: [index_head_dim, hidden_size], layers: [attention, indexer]}
      - &kda
        at: self_attn
        block: delta_attention
        layers: [linear_attention]
        sizes: {num_attention_heads: linear_attn_config.num_heads, head_dim: linear_attn_config.head_dim, short_conv_kernel_size: linear_attn_config.short_conv_kernel_size}
      - &gate-down {at: [self_attn.f_a_proj.weight, self_attn.g_a_proj.weight], shape: [linear_attn_config.head_dim, hidden_size], layers: [linear_attention]}
      - &gate-up {at: [self_attn.f_b_proj.weight, self_attn.g_b_proj.weight], shape: [linear_attn_config.num_heads * linear_attn_config.head_dim, linear_attn_config.head_dim], layers: [linear_attention]}
      - *dense
      - *router
      - *router-bias
      - *experts
      - *shared

  - id: glm-ocr
    extends: transformer
    model_types: [glm_ocr_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/glm4.py"}]
    layer:
      - {at: [input_layernorm, post_attention_layernorm, post_self_attn_layernorm, post_mlp_layernorm], block: norm}
      - *gqa
      - {at: mlp.gate_up_proj.weight, shape: [2 * intermediate_size, hidden_size], linear: true}
      - {at: mlp.down_proj.weight, shape: [hidden_size, intermediate_size], linear: true}

  - id: kimi-linear
    extends: transformer
    model_types: [kimi_linear]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/kimi_k3/nvidia/model.py"}]
    kinds: {linear_attention: [{key: linear_attn_config.kda_layers, by: listed_from_1}]}
    unchecked: ['A_log$']  # the loader takes as many entries as it has heads
    ends:
      - *embedding
      - *final-norm
      - {at: output_attn_res_norm, block: norm, if_set: attn_res_block_size}
      - {at: output_attn_res_proj.weight, shape: [1, hidden_size], if_set: attn_res_block_size}
    layer:
      - *norms
      - {at: [self_attention_res_norm, mlp_res_norm], block: norm, if_set: attn_res_block_size, unless_layers: [mtp]}
      - {at: [self_attention_res_proj.weight, mlp_res_proj.weight], shape: [1, hidden_size], if_set: attn_res_block_size, unless_layers: [mtp]}
      - *mla
      - {at: self_attn.g_proj.weight, shape: [num_attention_heads * v_head_dim, hidden_size], layers: [attention], if_set: mla_use_output_gate, linear: true}
      - *kda
      - {<<: *gate-down, unless_set: &full-rank linear_attn_config.use_full_rank_gate}
      - {<<: *gate-up, unless_set: *full-rank}
      - {<<: *gate-down, at: self_attn.f_a_proj.weight, if_set: *full-rank}
      - {<<: *gate-up, at: self_attn.f_b_proj.weight, if_set: *full-rank}
      - {at: self_attn.g_proj.weight, shape: [linear_attn_config.num_heads * linear_attn_config.head_dim, hidden_size], layers: [linear_attention], if_set: *full-rank}
      - *dense
      - &sparse-router {at: block_sparse_moe.gate.weight, shape: [num_experts, hidden_size], layers: [moe]}
      - {at: block_sparse_moe.gate.e_score_correction_bias, shape: [num_experts], layers: [moe]}
      - {at: block_sparse_moe.shared_experts, block: mlp, layers: [moe], if_set: num_shared_experts, sizes: {intermediate_size: num_shared_experts * moe_intermediate_size}}
      - &sparse-experts {at: block_sparse_moe.experts, block: mlp, layers: [moe], repeat: num_experts, names: *numbered, sizes: *narrow, unless_set: routed_expert_hidden_size}
      - {<<: *sparse-experts, unless_set: null, if_set: routed_expert_hidden_size, sizes: {intermediate_size: moe_intermediate_size, hidden_size: routed_expert_hidden_size}}
      - {at: block_sparse_moe.routed_expert_down_proj.weight, shape: [routed_expert_hidden_size, hidden_size], layers: [moe], if_set: routed_expert_hidden_size}
      - {at: block_sparse_moe.routed_expert_up_proj.weight, shape: [hidden_size, routed_expert_hidden_size], layers: [moe], if_set: routed_expert_hidden_size}
      - {at: block_sparse_moe.routed_expert_norm.weight, shape: [routed_expert_hidden_size], layers: [moe], if_set: latent_moe_use_norm}

  - id: minimax-m2
    extends: transformer
    model_types: [minimax_m2]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/minimax_m2.py"}]
    layer:
      - *norms
      - *gqa
      - {at: self_attn.q_norm.weight, shape: [num_attention_heads * head_dim]}
      - {at: self_attn.k_norm.weight, shape: [num_key_value_heads * head_dim]}
      - *sparse-router
      - &sparse-bias {at: block_sparse_moe.e_score_correction_bias, shape: [num_experts], layers: [moe], if_set: use_routing_bias}
      - *sparse-experts

  - id: minimax-m3
    extends: transformer
    model_types: [minimax_m3_vl, minimax_m3_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/minimax_m3/nvidia/model.py"}]
    config: {qk_norm: [{value: true}]}
    kinds: {indexer: [{key: sparse_attention_config.sparse_attention_freq}]}
    layer:
      - *norms
      - *gqa
      - {at: self_attn.index_q_proj.weight, shape: [sparse_attention_config.sparse_num_index_heads * sparse_attention_config.sparse_index_dim, hidden_size], layers: [indexer], linear: true}
      - {at: self_attn.index_k_proj.weight, shape: [sparse_attention_config.sparse_index_dim, hidden_size], layers: [indexer], linear: true}
      - {at: [self_attn.index_q_norm.weight, self_attn.index_k_norm.weight], shape: [sparse_attention_config.sparse_index_dim], layers: [indexer]}
      - {<<: *dense, sizes: {intermediate_size: dense_intermediate_size}}
      - *sparse-router
      - *sparse-bias
      - *sparse-experts
      - {at: block_sparse_moe.shared_experts, block: mlp, layers: [moe], if_set: n_shared_experts, sizes: {intermediate_size: n_shared_experts * moe_intermediate_size}}

  - id: hy3
    extends: transformer
    model_types: [hy_v3]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/hy_v3.py"}]
    config: {qk_norm: [{key: qk_norm}, {value: true}]}
    layer:
      - *norms
      - *gqa
      - *dense
      - {<<: *router, at: mlp.router.gate.weight}
      - {<<: *router-bias, at: mlp.expert_bias}
      - *experts
      - {at: mlp.shared_mlp, block: mlp, layers: [moe], if_set: num_shared_experts, sizes: {intermediate_size: num_shared_experts * moe_intermediate_size}}

  - id: hy4
    extends: transformer
    model_types: [hy_v4]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/hy_v4/nvidia/model.py"}]
    defaults: {hc_mult: 4, enable_ihc: true, gated_mla: true, learnable_sink: true}
    ends: [*embedding, *final-norm, {at: hc_head.hc_head, block: hyper_connection_head, if_set: enable_ihc}]
    layer:
      - *norms
      - {at: [hc_attn_layer.hc_pre.hc, hc_mlp_layer.hc_pre.hc], block: hyper_connection_input, if_set: enable_ihc, unless_layers: [mtp]}
      - *mla
      - *indexer
      - {at: self_attn.linear_gate.weight, shape: [num_attention_heads * v_head_dim, hidden_size], if_set: gated_mla, linear: true}
      - {at: self_attn.learnable_sink_param, shape: [num_attention_heads], if_set: learnable_sink}
      - *dense
      - *router
      - *router-bias
      - *experts
      - *shared

  - id: mimo-v2
    extends: transformer
    model_types: [mimo_v2_flash, mimo_v2]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mimo_v2.py"}]
    kinds: {sliding: [{key: hybrid_layer_pattern}]}
    unchecked: ['(k|qkv)_proj\.weight_scale_inv$']  # counted for each group of heads that was quantized by itself
    layer:
      - {at: input_layernorm, block: norm}
      - {at: post_attention_layernorm, block: norm, unless_layers: [mtp]}
      - {at: pre_mlp_layernorm, block: norm, layers: [mtp]}
      - unless_layers: [sliding]
        either:
          - [{at: self_attn, block: uneven_gqa}]
          - [{at: self_attn, block: packed_gqa}]
      - layers: [sliding]
        either:
          - [{at: self_attn, block: uneven_gqa, sizes: &swa {num_attention_heads: swa_num_attention_heads, num_key_value_heads: swa_num_key_value_heads, head_dim: swa_head_dim, v_head_dim: swa_v_head_dim}}]
          - [{at: self_attn, block: packed_gqa, sizes: *swa}]
      - {at: self_attn.attention_sink_bias, shape: [swa_num_attention_heads], layers: [sliding], if_set: add_swa_attention_sink_bias}
      - {at: self_attn.attention_sink_bias, shape: [num_attention_heads], unless_layers: [sliding], if_set: add_full_attention_sink_bias}
      - *dense
      - *router
      - *router-bias
      - *experts

  - id: step-3.5
    extends: transformer
    model_types: [step3p5]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/step3p5.py"}]
    config: {qk_norm: [{value: true}]}
    layer:
      - *norms
      - {at: self_attn, block: gqa, unless_layers: [sliding]}
      - {at: self_attn, block: gqa, layers: [sliding], unless_set: attention_other_setting}
      - {at: self_attn, block: gqa, layers: [sliding], if_set: attention_other_setting, sizes: {num_attention_heads: attention_other_setting.num_attention_heads, num_key_value_heads: attention_other_setting.num_attention_groups}}
      - {at: self_attn.g_proj.weight, shape: [num_attention_heads, hidden_size], unless_layers: [sliding]}
      - {at: self_attn.g_proj.weight, shape: [num_attention_heads, hidden_size], layers: [sliding], unless_set: attention_other_setting}
      - {at: self_attn.g_proj.weight, shape: [attention_other_setting.num_attention_heads, hidden_size], layers: [sliding], if_set: attention_other_setting}
      - *dense
      - {<<: *router, at: moe.gate.weight}
      - {<<: *router-bias, at: moe.router_bias}
      - {at: [moe.gate_proj.weight, moe.up_proj.weight], shape: [num_experts, moe_intermediate_size, hidden_size], layers: [moe]}
      - {at: moe.down_proj.weight, shape: [num_experts, hidden_size, moe_intermediate_size], layers: [moe]}
      - {at: share_expert, block: mlp, layers: [moe], sizes: {intermediate_size: share_expert_dim}}

  - id: step-5
    extends: step-3.5
    model_types: [step5]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/step5/nvidia/model.py"}]
    unchecked: ['sparse_indexer|ssmax_s']

  - id: ernie-4.5-moe
    extends: transformer
    model_types: [ernie4_5_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/ernie45_moe.py"}]
    kinds: {moe: [{key: moe_layer_start_index, by: below, negate: true}]}
    layer:
      - *norms
      - *gqa
      - *dense
      - *router
      - {<<: *router-bias, at: mlp.moe_statics.e_score_correction_bias, flat: true}
      - *experts
      - {<<: *shared, if_set: moe_num_shared_experts, sizes: {intermediate_size: moe_num_shared_experts * moe_intermediate_size}}

  - id: exaone-4
    extends: transformer
    model_types: [exaone4, exaone4_5_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/exaone4.py"}]
    config: {qk_norm: [{value: true}]}
    layer: [{at: [post_attention_layernorm, post_feedforward_layernorm], block: norm}, *gqa, *dense]

  - id: exaone-moe
    extends: transformer
    model_types: [exaone_moe]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/exaone_moe.py"}]
    config: {qk_norm: [{value: true}]}
    kinds: {moe: [{key: is_moe_layer}]}
    layer:
      - *norms
      - *gqa
      - *dense
      - *router
      - either: [[{<<: *router-bias, at: mlp.e_score_correction_bias}], [*router-bias]]
      - *experts
      - &counted-shared {<<: *shared, if_set: num_shared_experts, sizes: {intermediate_size: num_shared_experts * moe_intermediate_size}}

  - id: ling-2
    extends: transformer
    model_types: [bailing_moe]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/bailing_moe.py"}]
    ends: [{at: word_embeddings.weight, shape: [vocab_size, hidden_size]}, *final-norm]
    layer:
      - *norms
      - &ling-attention {at: attention, block: packed_gqa, names: {qkv_proj: query_key_value, o_proj: dense}, sizes: {v_head_dim: head_dim}}
      - &ling-norms {at: [attention.query_layernorm.weight, attention.key_layernorm.weight], shape: [head_dim], if_set: use_qk_norm}
      - *dense
      - *router
      - &ling-bias {<<: *router-bias, at: mlp.gate.expert_bias, if_set: moe_router_enable_expert_bias}
      - *experts
      - *counted-shared

  - id: ling-hybrid
    extends: ling-2
    model_types: [bailing_hybrid]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/bailing_moe_linear.py, bailing_moe_v3.py"}]
    kinds: {linear_attention: [{key: layer_group_size, by: every, negate: true}]}
    layer:
      - *norms
      - {at: attention, block: mla, layers: [attention], names: {o_proj: dense}}
      - {at: attention.g_proj.weight, shape: [num_attention_heads, hidden_size], layers: [attention], if_set: gated_attention_proj_granularity_type}
      - {at: attention.g_proj.weight, shape: [num_attention_heads * head_dim, hidden_size], layers: [linear_attention]}
      # Ling 2.5 has lightning attention, and Ling 3, whose config has a convolution, Kimi's.
      - {<<: *ling-attention, layers: [linear_attention], unless_set: &ling-3 short_conv_kernel_size, sizes: {v_head_dim: head_dim, num_key_value_heads: num_attention_heads}}
      - {<<: *ling-norms, layers: [linear_attention], unless_set: *ling-3}
      - {at: attention.g_norm.weight, shape: [num_attention_heads * head_dim], layers: [linear_attention], unless_set: *ling-3}
      - {at: attention, block: delta_attention, layers: [linear_attention], if_set: *ling-3}
      - {at: attention.f_proj.weight, shape: [num_attention_heads * head_dim, hidden_size], layers: [linear_attention], if_set: *ling-3}
      - *dense
      - *router
      - *ling-bias
      - *experts
      - *counted-shared

  - id: gigachat
    extends: transformer
    model_types: [gigachat3_5, gigachat4]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gigachat35.py, gigachat4.py"}]
    kinds: {linear_attention: [{key: full_attention_layers, by: listed, negate: true}]}
    ends: [*embedding, {at: norm, block: gated_norm}]
    layer:
      - {at: [input_layernorm, post_attention_layernorm, post_self_attn_layernorm, post_feedforward_layernorm], block: gated_norm}
      - *mla
      - {at: self_attn.q_a_layernorm, block: gated_norm, layers: [attention], sizes: {hidden_size: q_lora_rank}}
      - {at: self_attn.kv_a_layernorm, block: gated_norm, layers: [attention], sizes: {hidden_size: kv_lora_rank}}
      - {at: self_attn.gate_proj.weight, shape: [num_attention_heads * v_head_dim, hidden_size], layers: [attention], linear: true}
      - *indexer
      - {at: self_attn.indexer.k_norm.bias, shape: [index_head_dim], layers: [attention, indexer], optional: true}
      - {at: self_attn, block: fused_linear_attention, layers: [linear_attention]}
      - *dense
      - *router
      - *router-bias
      - *experts
      - *shared

  - id: inkling
    extends: transformer
    model_types: [inkling_text, inkling_mm_model]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/inkling/nvidia/model.py"}]
    config: {moe_intermediate_size: [{key: intermediate_size}], intermediate_size: [{key: dense_intermediate_size}]}
    kinds:
      sliding: [{key: local_layer_ids, by: listed}]
      moe: [{key: dense_mlp_idx, by: below, negate: true}]
    unchecked: ['w(13|2)_weight\.']  # the experts' scales
    prefixes: [model.llm.]
    ends: [{at: embed.weight, shape: [vocab_size, hidden_size]}, {at: embed_norm, block: norm, if_set: use_embed_norm}, *final-norm]
    head: [{at: unembed.weight, shape: [vocab_size, hidden_size]}]
    layer:
      - {at: [attn_norm, mlp_norm], block: norm}
      - {at: [attn_sconv.weight, mlp_sconv.weight], shape: [hidden_size, 1, sconv_kernel_size]}
      - {at: attn, block: relative_attention, unless_layers: [sliding]}
      - {at: attn, block: relative_attention, layers: [sliding], sizes: {num_attention_heads: swa_num_attention_heads, num_key_value_heads: swa_num_key_value_heads, head_dim: swa_head_dim, rel_extent: sliding_window_size}}
      - {at: mlp.w13_dn.weight, shape: [2 * intermediate_size, hidden_size], layers: [dense]}
      - {at: mlp.w2_md.weight, shape: [hidden_size, intermediate_size], layers: [dense]}
      - {at: mlp.global_scale, shape: [1], layers: [dense], if_set: use_global_scale}
      - {at: mlp.gate.weight, shape: [num_experts + n_shared_experts, hidden_size], layers: [moe]}
      - {at: mlp.gate.bias, shape: [num_experts], layers: [moe], if_set: use_gate_bias}
      - {at: mlp.gate.global_scale, shape: [1], layers: [moe], if_set: use_global_scale}
      - {at: mlp.experts, block: fused_experts, layers: [moe], names: {gate_up_proj: w13_weight, down_proj: w2_weight}}
      - {at: mlp.shared_experts, block: fused_experts, layers: [moe], names: {gate_up_proj: shared_w13_weight, down_proj: shared_w2_weight}, sizes: {num_experts: n_shared_experts}}

  # The MTP checkpoint has the same keys under `target_config`.
  - id: iquest-q1
    extends: transformer
    model_types: [iquest_q1, iquest_q1_mtp]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/iquest_q1.py"}]
    config:
      hidden_size: [{key: hidden_size}, {key: target_config.hidden_size}]
      intermediate_size: [{key: dense_intermediate_size}]
      num_attention_heads: [{key: num_attention_heads}, {key: target_config.num_attention_heads}]
      num_key_value_heads: [{key: num_key_value_heads}, {key: target_config.num_key_value_heads}]
      head_dim: [{key: head_dim}, {key: target_config.head_dim}]
      vocab_size: [{key: vocab_size}, {key: target_config.vocab_size}]
      num_experts: [{key: num_experts}, {key: target_config.num_experts}]
      moe_intermediate_size: [{key: intermediate_size}, {key: target_config.intermediate_size}]
      qk_norm: [{value: true}]
      qkv_bias: []
    defaults: {enable_sink_attention: true, first_layers: 1}
    kinds: {first: [{key: first_layers, by: below}]}
    layer:
      - {at: [attention_norm, attn_out_norm, feed_forward_norm], block: norm}
      - {at: ffn_out_norm, block: norm, layers: [first]}
      - *gqa
      - {at: self_attn.sink_k, shape: [num_key_value_heads, head_dim], if_set: enable_sink_attention}
      - *dense
      - either: [[{<<: *router, at: mlp.router.weight}], [*router]]
      - {at: mlp.experts, block: fused_experts, layers: [moe], names: {gate_up_proj: fc, down_proj: proj}}

  - id: nemotron-4
    extends: transformer
    model_types: [nemotron4_text]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/nemotron_shortcut/nvidia/model.py"}]
    kinds:
      mamba: [{key: layer_types, values: [linear_attention, shortcut_moe_gdp]}]
      attention: [{key: layer_types, values: [full_attention, shortcut_moe_attn]}]
      moe: [{key: layer_types, values: [shortcut_moe_gdp, shortcut_moe_attn]}]
    ends: [*embedding, *final-norm, {at: residual_readout.logit, shape: &streams [wide_residual_num_streams]}]
    layer:
      - {at: input_layernorm, block: norm}
      - {at: residual_connection, block: wide_residual, layers: [dense]}
      - {at: [mixer_residual_connection, moe_residual_connection], block: wide_residual, layers: [moe], unless_layers: [mtp]}
      - {at: shortcut_read.logit, shape: *streams, layers: [moe], unless_layers: [mtp]}
      - {at: shortcut_input_layernorm, block: norm, layers: [moe], unless_layers: [mtp]}
      - {at: shortcut_input_layernorm, block: norm, layers: [mtp], unless_set: moe_shortcut_disable_mtp}
      - {at: mixer, block: delta_product, layers: [mamba]}
      - {at: self_attn, block: gqa, layers: [attention]}
      - &token-indexer {at: [self_attn.indexer.q_proj.weight, self_attn.indexer.k_proj.weight], shape: [index_head_dim, hidden_size], layers: [attention], if_set: index_topk}
      - {<<: *token-indexer, if_set: null, unless_set: index_topk, optional: true}
      - {at: mlp, block: ungated_mlp, layers: [dense], unless_layers: [mamba, attention]}
      - {at: pre_moe_layernorm, block: norm, layers: [moe]}
      - {<<: *router, at: moe.gate.weight}
      - {<<: *router-bias, at: moe.gate.e_score_correction_bias}
      - {at: moe.shared_experts, block: ungated_mlp, layers: [moe], sizes: {intermediate_size: moe_shared_expert_intermediate_size}}
      - {at: moe.fc1_latent_proj.weight, shape: [moe_latent_size, hidden_size], layers: [moe], linear: true}
      - {at: moe.fc2_latent_proj.weight, shape: [hidden_size, moe_latent_size], layers: [moe], linear: true}
      - {at: moe.fc2_norm.weight, shape: [moe_latent_size], layers: [moe], if_set: moe_use_norm_before_up_proj}
      - layers: [moe]
        either:
          - [{at: moe.experts, block: ungated_mlp, repeat: num_experts, sizes: {intermediate_size: moe_intermediate_size, hidden_size: moe_latent_size}}]
          - - {at: moe.experts.up_proj, shape: [num_experts, moe_intermediate_size, moe_latent_size]}
            - {at: moe.experts.down_proj, shape: [num_experts, moe_latent_size, moe_intermediate_size]}

  - id: ernie-5.5
    extends: transformer
    model_types: [ernie5_5_moe]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55.py"}]
    defaults: {heads_to_a_rank: 4}
    kinds:
      indexer: [{key: compress_ratios, values: [-2]}]
      pools_128: [{key: compress_ratios, values: [128]}]
    ends:
      - *embedding
      - *final-norm
      - {at: mhc_contract, block: transposed_hyper_connection_head}
      - {at: [lm_head.multimax_ranges, lm_head.multimax_ts], shape: [4]}
    layer:
      - *norms
      - {at: [self_attention_hyper_connection, mlp_hyper_connection], block: transposed_hyper_connection}
      - at: self_attn
        block: mla
        layers: [indexer]
        sizes: {num_attention_heads: &mla-heads hybrid_mla_num_attention_heads, q_lora_rank: hybrid_mla_q_lora_rank, kv_lora_rank: hybrid_mla_kv_lora_rank, qk_nope_head_dim: hybrid_mla_qk_nope_head_dim, qk_rope_head_dim: hybrid_mla_qk_rope_head_dim, v_head_dim: hybrid_mla_v_head_dim}
      - {at: self_attn.core_attention.indexer, block: sparse_indexer, layers: [indexer], sizes: {q_lora_rank: hybrid_mla_q_lora_rank}}
      - {at: self_attn.core_attention.softmax_offset, shape: [*mla-heads], layers: [indexer]}
      - {at: self_attn.gate_proj.weight, shape: [hybrid_mla_num_attention_heads * hybrid_mla_v_head_dim, hybrid_mla_q_lora_rank], layers: [indexer], linear: true}
      - {at: &post-mix [self_attn.vha_postmix_U, self_attn.vha_postmix_V], shape: [*mla-heads, hybrid_mla_num_attention_heads / heads_to_a_rank], layers: [indexer]}
      - {at: *post-mix, shape: [num_attention_heads, num_attention_heads / heads_to_a_rank], unless_layers: [indexer]}
      - {<<: *wq-a, at: self_attn.linear_q_down_proj.weight, unless_layers: [indexer]}
      - {<<: *q-norm, at: self_attn.q_layernorm.weight, unless_layers: [indexer]}
      - {<<: *wq-b, at: self_attn.linear_q_up_proj.weight, unless_layers: [indexer]}
      - {<<: *wkv, at: self_attn.linear_kv_proj.weight, unless_layers: [indexer]}
      - {<<: *kv-norm, at: self_attn.kv_layernorm.weight, unless_layers: [indexer]}
      - {<<: *wo-a, at: self_attn.linear_o_group_proj, unless_layers: [indexer]}
      - {<<: *wo-b, at: self_attn.o_proj.weight, unless_layers: [indexer]}
      - {<<: *sink, at: self_attn.core_attention.attn_sink, unless_layers: [indexer]}
      - {at: self_attn.gate_proj.weight, shape: [o_groups * o_lora_rank, q_lora_rank], unless_layers: [indexer], linear: true}
      - {at: self_attn.core_attention.compressor, block: compressor, layers: [pools_128], names: {wkv: linear_wkv, wgate: linear_wgate}, sizes: {ratio: "128", overlap: "1"}}
      - *dense
      - {<<: *router, at: [block_sparse_moe.gate.weight, block_sparse_moe.gate.weight_1]}
      - {<<: *router-bias, at: [block_sparse_moe.e_score_correction_bias, block_sparse_moe.gate.routed_scaling_factor_param]}
      - {at: block_sparse_moe.experts, block: mlp, layers: [moe], repeat: num_experts, names: *numbered, sizes: {intermediate_size: moe_intermediate_size, hidden_size: moe_latent_size}}
      - {<<: *shared, at: block_sparse_moe.shared_experts, names: *numbered}
      - {at: block_sparse_moe.fc1_latent_proj.weight, shape: [moe_latent_size, hidden_size], layers: [moe], linear: true}
      - {at: block_sparse_moe.fc2_latent_proj.weight, shape: [hidden_size, moe_latent_size], layers: [moe], linear: true}
      - {at: block_sparse_moe.latent_norm.weight, shape: [moe_latent_size], layers: [moe]}
