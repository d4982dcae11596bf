# Ways of storing a model that vLLM's class for it does not load.
backend: vllm
rules:
  - id: vllm-fused-experts
    title: "vLLM {release} does not load this model's experts from fused tensors"
    severity: error
    symptom: crash
    final: true
    when:
      target.fused_experts: true
      any:
        - target.text_model_type: [deepseek_v3, deepseek_v32, glm_moe_dsa, glm4_moe_lite, glm5_next_text, hy_v3, bailing_hybrid]
        - {until: "0.25.0", target.text_model_type: [glm4_moe, pangu_ultra_moe, qwen3_next, qwen3_moe]}
    message: "The checkpoint has `experts.gate_up_proj`, and {target.architecture} looks for one tensor for each expert."
    seen: "KeyError: 'layers.1.mlp.experts.down_proj'"
    help: Save the model with its experts one by one, as it was published.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU"}]

  - id: vllm-quantized-head
    title: "vLLM {release} cannot take this model's quantized `lm_head`"
    severity: error
    symptom: crash
    final: true
    when:
      target.quantized_weights: {matches: 'lm_head\.weight'}
      any:
        - {target.text_model_type: qwen3_next}
        - {target.architecture: [GptOssForCausalLM, FalconH1ForCausalLM, PhiMoEForCausalLM, Step3TextForCausalLM], target.tie_word_embeddings: {differs_from: true}}
        - {draft.mtp_layout: [exaone, mimo, mimo-v2, ernie, hy4]}
        - {draft.mtp_layout: qwen4-exp, until: "0.36.0"}
    message: The class builds an unquantized head, and has no place for the scales.
    seen: "ValueError: There is no module or parameter named 'lm_head.weight_scale'"
    help: Use a checkpoint whose `lm_head` is unquantized.
    evidence:
      - {grade: ran, source: "vllm 0.35.0 and 0.36.0, run on a CPU"}
      - {grade: read, source: "vllm 0.9.0 to 0.36.0, each class's call of ParallelLMHead"}

  - id: vllm-packed-head-copied
    title: "vLLM {release} copies the target's packed `lm_head` into an unquantized MTP head"
    severity: error
    symptom: crash
    final: true
    families: [mtp]
    when:
      any:
        - {draft.quant_method: modelopt_mixed}
        # The layer's own 16-bit copy of the head needs the unquantized one.
        - {draft.quant_method: modelopt_fp4, draft.architecture: [Glm4MoeForCausalLM, GlmOcrForConditionalGeneration], draft.names: {matches: '(?s)^(?!.*shared_head\.head\.weight_scale).*shared_head\.head\.weight'}}
      draft.architecture: [Glm4MoeForCausalLM, GlmOcrForConditionalGeneration, HYV3ForCausalLM, BailingMoeV3ForCausalLM]
      draft.inside_target: true
      target.quantized_weights: {matches: 'lm_head\.weight U8'}
    message: The MTP class fills its own head from `lm_head.weight`, and this checkpoint's config cannot have both built packed.
    seen: "RuntimeError: The size of tensor a must match the size of tensor b"
    help: Use a checkpoint whose `lm_head` is unquantized.
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/glm4_moe_mtp.py, glm_ocr_mtp.py, hy_v3_mtp.py and bailing_moe_v3_mtp.py, run on a CPU"}]

  - id: vllm-fp8-head-compared
    title: vLLM fails to compare the draft's `lm_head` with the target's FP8 one
    severity: error
    symptom: crash
    final: true
    traits: [separate_draft, reads_hidden_states]
    when:
      target.quantized_weights: {matches: 'lm_head\.weight F8'}
      draft.has_lm_head: true
      trained.draft_vocab_size: {equals: {fact: target.vocab_size}}
      loader: [vllm-eagle3, vllm-eagle3-qwen3, vllm-eagle3-mla, vllm-dflash, vllm-dspark, vllm-dspark-muse-spark, vllm-eagle-llama-4, vllm-eagle-deepseek, vllm-eagle-minicpm]
    message: It tests whether the two heads are equal, to keep only one, and torch does not compare FP8 with 16 bits.
    seen: "RuntimeError: Promotion for Float8 Types is not supported"
    help: Use a target whose `lm_head` is unquantized.
    log: ['Promotion for Float8 Types is not supported']
    evidence: [{grade: ran, source: "vllm 0.35.0 v1/worker/gpu/spec_decode/eagle/utils.py, run on a CPU"}]

  - id: vllm-one-mtp-layer
    title: "vLLM takes one MTP layer for this model; the config declares {draft.mtp_layers}"
    severity: error
    symptom: crash
    final: true
    families: [mtp]
    when:
      draft.mtp_layers: {above: 1}
      any: [{loader: vllm-mtp-nemotron-h}, {since: "0.20.0", loader: vllm-mtp-ernie}]  # ERNIE's, by Transformers 5.25
    message: "Its MTP class or its config class insists that `num_nextn_predict_layers` is 1."
    seen: "AssertionError: Only one MTP layer is supported for NemotronH-MTP"
    help: Set it to 1 in config.json; the first MTP layer then drafts every token.
    log: ['Only one MTP layer is supported']
    evidence: [{grade: ran, source: "vllm 0.28.0 model_executor/models/nemotron_h_mtp.py, run on a CPU"}]

  - id: vllm-uncounted-mtp-layer
    title: the checkpoint holds more MTP layers than num_nextn_predict_layers counts
    severity: error
    symptom: crash
    final: true
    when:
      target_given: true
      target.uncounted_mtp_layers: {above: 0}
      target.text_model_type: [deepseek_v3, deepseek_v32, kimi_k2, kimi_linear, glm4_moe, glm4_moe_lite, glm_moe_dsa, glm5_next_text, glm_ocr_text, hy_v3, dots3_note, pangu_ultra_moe, step3p5]
      # Without the key, the config class may count one.
      any:
        - {target_config.num_nextn_predict_layers: {is_set: true}}
        - {target_config.text_config.num_nextn_predict_layers: {is_set: true}}
        - {target.uncounted_mtp_layers: {above: 1}}
        - {since: "0.35.0", target.text_model_type: [deepseek_v32, glm4_moe_lite, glm_moe_dsa, glm_ocr_text, hy_v3]}
      given.hf_overrides: {is_set: false}
      given.load_format: {differs_from: dummy}
    message: The target's loader passes over the MTP layers that the config counts and raises on any other, also without speculation.
    where: config.json
    seen: "KeyError: 'layers.N.eh_proj.weight'"
    help: Use the config.json that was published with these weights.
    evidence:
      - {grade: ran, source: "vllm 0.36.0, run on a CPU"}
      - {grade: read, source: "vllm 0.9.0 to 0.36.0 get_spec_layer_idx_from_weight_name"}

  - id: vllm-longcat-mtp-tensors
    title: "vLLM {release} raises on the MTP tensors in a LongCat checkpoint"
    severity: error
    symptom: crash
    final: true
    since: "0.21.0"
    until: "0.32.0"
    families: [mtp]
    when: {draft.mtp_layout: longcat, draft.inside_target: true}
    message: The target's loader looks for `.mtp.` in names that have already lost their `model.` prefix.
    seen: "KeyError: 'mtp.embed_tokens.weight'"
    help: Use vLLM 0.32.0 or later.
    evidence: [{grade: ran, source: "vllm 0.28.0 model_executor/models/longcat_flash.py, run on a CPU"}]

  - id: vllm-glm-ocr-mtp-not-found
    title: "vLLM {release} does not find GLM-OCR's MTP layer"
    severity: error
    symptom: crash
    final: true
    since: "0.26.0"
    until: "0.30.0"
    families: [mtp]
    when: {draft.model_type: glm_ocr, draft.names: {matches: '^model\.language_model\.'}}
    message: "It looks under `model.layers`, and the checkpoint keeps the layer under `model.language_model.layers`."
    seen: "ValueError: Following weights were not initialized from checkpoint"
    help: Use vLLM 0.30.0 or later.
    evidence: [{grade: ran, source: "vllm 0.28.0 model_executor/models/utils.py get_spec_layer_idx_from_weight_name, run on a CPU"}]

  - id: vllm-indexer-needs-block-scales
    title: "vLLM {release} takes this model's indexer in FP8 only with block scales"
    severity: error
    symptom: crash
    final: true
    since: "0.20.0"
    until: "0.29.0"
    when:
      target.quant_method: {is_set: true}
      target.quant_format: {differs_from: fp8-block}
      target.text_model_type: [deepseek_v32, glm_moe_dsa]
      target.quantized_weights: {matches: 'indexer\.wk\.weight F8'}
    message: The loader dequantizes `indexer.wk` in blocks, to join it with `weights_proj`.
    seen: "KeyError: 'layers.0.self_attn.indexer.wk_weights_proj.input_scale'"
    help: Leave the indexer unquantized.
    evidence: [{grade: ran, source: "vllm 0.28.0 model_executor/models/deepseek_v2.py, run on a CPU"}]

  - id: vllm-head-built-quantized
    title: "vLLM {release} quantizes an `lm_head` that is stored in 16 bits"
    severity: error
    final: true
    since: "0.23.0"
    when:
      any:
        # These heads are built without a name, so no exclusion reaches them.
        - target.quant_method: [modelopt, modelopt_fp4]
          not: {target.quantized_weights: {matches: 'lm_head\.weight'}}
          any: [{target.text_model_type: exaone_moe}, {target.quant_method: modelopt_fp4, draft.model_type: hy_v3, draft.family: mtp}]
        - draft.quant_method: modelopt_fp4
          draft.family: mtp
          draft.model_type: [bailing_hybrid, minimax_m3_vl]
          draft.quantizes_lm_head: true
          not: {draft.architecture: BailingMoeV3ForCausalLM, target.quantized_weights: {matches: 'lm_head\.weight U8'}}  # which fills it
        - {loader: vllm-gemma-4-assistant, draft.quant_method: [modelopt, modelopt_fp4], draft.quantizes_lm_head: true}
    message: ModelOpt's method takes in every head that no exclusion matches. NVFP4 then fails on the shape, and FP8 has no scales for it.
    seen: "RuntimeError: The size of tensor a must match the size of tensor b"
    help: Exclude the head (`lm_head`, or Ling's whole MTP layer). EXAONE-MoE and Hy3 need another format.
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/layers/quantization/modelopt.py get_quant_method, run on a CPU"}]

  - id: vllm-step5-indexer-not-quantized
    title: "Step 5's `q_proj` is quantized, and the indexer that vLLM fuses with it is not"
    severity: error
    symptom: crash
    final: true
    when:
      target.text_model_type: step5
      target_config.sparse_config.enabled: true
      target.excluded_leaves: {contains_any: [sparse_indexer_q]}
      target.quantized_weights: {matches: 'self_attn\.q_proj'}
      not: {target.excluded_leaves: {contains_any: [q_proj]}}
    message: Queries, keys, values, the gate and the indexer's projections are one matrix, which has one number format.
    seen: "ValueError: Detected some but not all shards of model.layers.0.self_attn.qkv_indexer_proj are quantized"
    help: Use a checkpoint that quantizes all of these, or none.
    evidence: [{grade: ran, source: "vllm 0.35.0 models/step5/nvidia/model.py, run on a CPU"}]

  - id: vllm-quantized-model-untried
    title: "no {target.architecture} quantized in this way was seen to load on vLLM"
    severity: warning
    verdict: unknown
    when:
      target.quant_method: {is_set: true}
      any:
        - {target.text_model_type: step5, target.quantized_weights: {matches: 'self_attn\.'}}
        - {target.architecture: [LongcatFlashForCausalLM, BailingMoeV2_5ForCausalLM], target.quant_method: modelopt_mixed, target.quantized_weights: {matches: 'att(n|ention)\.'}}
        - {target.architecture: [LongcatFlashForCausalLM, BailingMoeV2_5ForCausalLM], target.quant_method: modelopt_fp4, target.has_weights: true}
        - {loader: vllm-mtp-longcat, draft.quantized: true, draft.quant_format: {differs_from: fp8-block}}
        - {target.model_type: glm5_next, target.quant_format: fp8-block, target.quantized_weights: {matches: 'indexer\.wq_b'}}
        - {target.text_model_type: minimax_m2, target.quant_method: modelopt_mixed, target.quantized_weights: {matches: 'block_sparse_moe\.experts'}}
        # A layer whose keys serve as values has no `v_proj` to list, and a tied head no `lm_head`.
        - {target_config.text_config.attention_k_eq_v: true, target.excluded_leaves: {contains_any: [k_proj]}}
        - {target.text_model_type: gemma4_text, target.quant_method: [modelopt, modelopt_fp4], target.has_weights: true, not: {target.excluded_leaves: {contains_any: [lm_head, lm_head*]}}}
        - {target.model_type: minimax_m3_vl, target.quant_format: fp8-block, target.has_weights: true}
        - {target.model_type: minimax_m3_vl, target.quant_algorithms: {contains_any: [FP8]}, target.quantized_weights: {matches: 'index_q_proj'}}
    message: "Its class renames or fuses projections as it loads them, and the rules do not know which quantized layouts it takes."
    help: Start the server once, and compare a few answers with the unquantized model's.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU"}]

  - id: vllm-minimax-dspark-format
    title: "vLLM {release} cannot load MiniMax's DSpark draft in this number format"
    severity: error
    symptom: crash
    families: [dspark]
    when: {loader: vllm-dspark-minimax, any: [{draft.quant_method: modelopt_mixed}, {draft.quant_format: fp8-block}]}
    message: The class renames tensors and modules as it loads them, after which the scales find no parameter.
    seen: "ValueError: There is no module or parameter named 'layers.0.mlp.down_proj.weight_scale'"
    help: Use the unquantized draft.
    evidence: [{grade: ran, source: "vllm 0.35.0 models/minimax_m3/common/dspark.py, run on a CPU"}]

  - id: vllm-mtp-needs-own-tables
    title: "vLLM {release} wants an embedding and a head inside the MTP layer"
    severity: error
    symptom: crash
    final: true
    until: "0.21.0"
    families: [mtp]
    when:
      draft.model_type: [deepseek_v3, deepseek_v32, glm_moe_dsa]
      draft.quant_method: null
      given.quantization: {is_set: false}
      draft.names: {matches: 'eh_proj'}
      not: {draft.names: {matches: '(?s)^(?=.*embed_tokens)(?=.*shared_head\.head)'}}
    message: It replaces both with the target's, but first checks that an unquantized checkpoint fills every parameter.
    seen: "ValueError: Following weights were not initialized from checkpoint"
    help: Use vLLM 0.21.0 or later.
    evidence: [{grade: ran, source: "vllm 0.20.2 model_executor/model_loader/default_loader.py, run on a CPU"}]

  - id: vllm-shared-indexers-built
    title: "vLLM {release} builds an indexer for layers that have none"
    severity: error
    final: true
    until: "0.24.0"
    when:
      target_config.indexer_types: {contains_any: [shared]}
      # 0.23 no longer runs them, and only counts the parameters of an unquantized model.
      any: [{until: "0.23.0"}, {target.quant_method: null, given.quantization: {is_set: false}}]
    message: These layers reuse an earlier layer's choice of tokens, so the checkpoint has no weights for their indexers.
    seen: "ValueError: Following weights were not initialized from checkpoint"
    help: Use vLLM 0.24.0 or later.
    evidence:
      - {grade: ran, source: "vllm 0.20.2, run on a CPU"}
      - {grade: read, source: "vllm 0.21.0 to 0.24.0 model_executor/models/deepseek_v2.py DeepseekV2MLAAttention"}

  - id: vllm-llama4-eagle-config
    title: the Llama 4 EAGLE draft's config lacks what vLLM's class insists on
    severity: error
    symptom: crash
    final: true
    families: [eagle]
    when:
      loader: vllm-eagle-llama-4
      any:
        - {has_key.yoco_global_kv_layer: false}
        - {has_key.yoco_local_kv_layer: false}
        - {config.yoco_global_kv_layer: {is_set: true}}
        - {config.yoco_local_kv_layer: {is_set: true}}
        - {config.moe_layers.0: {is_set: true}}
        - {config.interleave_moe_layer_step: [null, 1]}
        - {since: "0.13.0", config.draft_vocab_size: {is_set: false}}
    message: The class takes only dense layers with a KV cache of their own, and reads these keys without defaults.
    help: "Set `interleave_moe_layer_step` to 0, `moe_layers` to [], both `yoco_` keys to null, and `draft_vocab_size`."
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/llama4_eagle.py validate_and_update_config, run on a CPU"}]

  - id: vllm-muse-spark-draft-incomplete
    title: the Muse Spark draft lacks what vLLM's class insists on
    severity: error
    symptom: crash
    final: true
    families: [dspark]
    when:
      loader: vllm-dspark-muse-spark
      any:
        - {draft.has_weights: true, draft.d2t_dtype: null, draft.quant_method: null}
        - {config.target_hidden_size: {is_set: false}}
    message: The class always builds `d2t`, even for the whole vocabulary, and reads `target_hidden_size` without a default.
    help: Use the draft as it was published.
    evidence: [{grade: ran, source: "vllm 0.35.0 models/muse_spark/nvidia/dspark.py, run on a CPU"}]

  - id: vllm-cohere-dspark-config
    title: the Cohere DSpark draft's config is one that vLLM's config class refuses
    severity: error
    symptom: crash
    final: true
    families: [dspark]
    when:
      loader: vllm-dspark-cohere
      any:
        - not:
            config.draft_vocab_size: {above: 0, below: {fact: config.vocab_size}}
            config.mask_token_id: {above: -1, below: {fact: config.vocab_size}}
            config.num_hidden_layers: {above: 0}
            config.sliding_window: {above: 0}
            config.block_size: {above: 1}
            config.markov_rank: {above: 0}
            config.markov_head_type: rnn
            config.rope_style: interleave
            config.rope_theta: {is_set: true}
            config.head_dim: {is_set: true}
            config.max_position_embeddings: {is_set: true}
            config.target_hidden_size: {is_set: true}
            config.target_layer_ids.0: {above: -1}
            config.layer_types.0: sliding_attention
        - {config.layer_types: {contains_any: [full_attention]}}
        - {not: {built.sliding_layers: {contains_any: {fact: config.num_hidden_layers, add: -1}}}}
        - {config.target_layer_ids.1: {below: {fact: config.target_layer_ids.0, add: 1}}}
        - {config.target_layer_ids.2: {below: {fact: config.target_layer_ids.1, add: 1}}}
        - {config.rope_parameters.rope_type: {none_of: [null, default]}}
        - {config.rope_parameters.rope_theta: {is_set: true, differs_from: {fact: config.rope_theta}}}
        - {draft.rotary_fraction: {none_of: [null, 1]}}
        - {config.rotary_pct: {none_of: [null, 1]}}
        - {config.logit_scale: {none_of: [null, 1]}}
        - {config.dspark_draft_topk: {is_set: true}}
        - {config.hidden_act: {none_of: [null, silu]}}
        - {config.transformer_block_type: {none_of: [null, vanilla]}}
        - {config.norm_type: {none_of: [null, rms_norm]}}
        - {config.use_gated_activation: false}
        - {config.use_aux_hidden_state: false}
        - {config.sample_from_anchor: false}
        - {config.attention_bias: true}
        - {config.use_qk_norm: true}
        - {config.is_causal: true}
        - {config.tie_word_embeddings: true}
    message: >-
      It takes one design: sliding layers without biases or QK norms, plain interleaved RoPE, ascending
      `target_layer_ids`, a recurrent Markov head, and an `lm_head` smaller than the vocabulary.
    seen: "ValueError: Cohere DSpark requires a block and a compact head."
    help: Use the config.json that was published with these weights.
    log: ['Cohere DSpark requires (sliding|ascending|a block|a recurrent|default)']
    evidence: [{grade: ran, source: "vllm 0.36.0 transformers_utils/configs/cohere_dspark.py, run on a CPU"}]

  - id: vllm-cohere-dspark-tensors
    title: the Cohere DSpark draft lacks what vLLM's class insists on
    severity: error
    symptom: crash
    final: true
    families: [dspark]
    when:
      loader: vllm-dspark-cohere
      draft.has_weights: true
      any:
        - {draft.d2t_dtype: {differs_from: I64}}
        - config.enable_confidence_head: true
          not: {draft.names: {matches: '(?s)^(?=.*confidence_head\.proj\.weight)(?=.*confidence_head\.proj\.bias)'}}
    message: The class wants `d2t` in int64, and the confidence head whenever the config enables it.
    seen: "ValueError: Cohere DSpark checkpoint is missing: ['confidence_head.proj.bias']"
    help: Use the draft as it was published.
    log: ['Cohere DSpark (checkpoint is missing|requires one int64 d2t)']
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/cohere_dspark.py load_weights, run on a CPU"}]

  - id: vllm-exaone-mtp-vocabulary
    title: EXAONE 4.5's MTP class needs the language model's `vocab_size` at the top of the config
    severity: error
    symptom: crash
    final: true
    families: [mtp]
    when:
      draft.model_type: exaone4_5
      config.text_config.vocab_size: {is_set: true}
      any:
        - {config.vocab_size: {is_set: true, differs_from: {fact: config.text_config.vocab_size}}}
        - {config.vocab_size: {is_set: false}, since: "0.36.0"}
    message: It sizes its embedding and head by that key, and fills them from the target's, which have {config.text_config.vocab_size} rows.
    seen: "AttributeError: 'Exaone4_5_Config' object has no attribute 'vocab_size'"
    help: Repeat `text_config.vocab_size` at the top of config.json.
    evidence: [{grade: ran, source: "vllm 0.36.0 model_executor/models/exaone4_5_mtp.py, run on a CPU"}]

  - id: vllm-deepseek-eagle-no-mtp-layers
    title: vLLM divides by the DeepSeek EAGLE draft's `num_nextn_predict_layers`, which is 0
    severity: error
    symptom: crash
    final: true
    families: [eagle]
    when: {loader: vllm-eagle-deepseek, config.num_nextn_predict_layers: 0}
    message: A config of this type is first read as an MTP layer's, whose number the draft length must be a multiple of.
    seen: "ZeroDivisionError: integer modulo by zero"
    help: Set it to 1 in the draft's config.json.
    evidence: [{grade: ran, source: "vllm 0.36.0 v1/worker/gpu/spec_decode/speculator_config.py resolve_num_speculative_tokens, run on a CPU"}]

  - id: vllm-nemotron-4-kv-heads
    title: "Nemotron 4's sparse attention takes one KV head, not {target.num_key_value_heads}"
    severity: error
    symptom: crash
    final: true
    when: {target.text_model_type: nemotron4_text, target_config.index_topk: {is_set: true}, target.num_key_value_heads: {above: 1}}
    message: With `index_topk` set, vLLM builds an attention that reads a single key-value head.
    seen: "AssertionError: SDSA attends over one KV head"
    help: Use the config.json that was published with these weights.
    evidence: [{grade: ran, source: "vllm 0.35.0 models/nemotron_shortcut/nvidia/model.py, run on a CPU"}]

  - id: vllm-nemotron-4-expert-format
    title: "vLLM takes Nemotron 4's experts in MXFP8 or NVFP4, not in {target.quant_format}"
    severity: error
    symptom: crash
    final: true
    when:
      target.text_model_type: nemotron4_text
      target.quant_format: [fp8, fp8-block, fp8-rowwise]
      target.quantized_weights: {matches: 'moe\.experts\.'}
    message: Their clamped squared ReLU has kernels for only those two of ModelOpt's formats.
    seen: "NotImplementedError: Nemotron Shortcut quantized experts require ModelOpt MXFP8 or NVFP4"
    help: Use a checkpoint in one of those formats, or the unquantized one.
    log: ['Nemotron Shortcut quantized experts require']
    evidence: [{grade: ran, source: "vllm 0.35.0 models/nemotron_shortcut/nvidia/moe/experts.py, run on a CPU"}]

  - id: vllm-muse-spark-gate-scales
    title: vLLM cannot load the Muse Spark draft's gated attention with per-tensor scales
    severity: error
    symptom: crash
    final: true
    families: [dspark]
    when: {loader: vllm-dspark-muse-spark, draft.names: {matches: 'o_gate_proj\.input_scale'}}
    message: It fuses `o_gate_proj` with queries, keys and values, and slices each scale by rows.
    seen: "RuntimeError: narrow() cannot be applied to a 0-dim tensor."
    help: Use the unquantized draft.
    evidence: [{grade: ran, source: "vllm 0.35.0 models/muse_spark/common/layers.py, run on a CPU"}]
