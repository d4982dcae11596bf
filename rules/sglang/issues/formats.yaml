# Ways of storing a model that SGLang's class for it does not load.
backend: sglang
rules:
  - id: sglang-fused-experts
    title: "SGLang {release} does not load this model's experts from fused tensors"
    severity: error
    symptom: silent
    final: true
    when:
      target.fused_experts: true
      any:
        - target.text_model_type: [glm4_moe, glm4_moe_lite, glm5_next_text, hy_v3, qwen3_moe, qwen3_next, bailing_moe, bailing_hybrid]
        - {until: "0.5.20", target.text_model_type: [deepseek_v3, deepseek_v32, glm_moe_dsa]}
    message: "The checkpoint has `experts.gate_up_proj`, and {target.architecture} looks for one tensor for each expert."
    help: Save the model with its experts one by one, as it was published.
    evidence: [{grade: ran, source: "sglang 1.0.1, run on a CPU"}]

  - id: sglang-mixed-precision-fused-modules
    title: "SGLang {release} misreads this model's mixed-precision config"
    severity: error
    symptom: crash
    final: true
    when:
      target.quant_method: modelopt_mixed
      any:
        - target.text_model_type: [llama, mistral, qwen2, qwen3, deepseek_v3, deepseek_v32, glm_moe_dsa, glm4_moe, hy_v3, exaone_moe, mimo, mimo_v2_flash, bailing_moe, gigachat3_5, gigachat4, iquest_q1]
          target.quantized_weights: {matches: '(mlp|shared_experts)\.gate_proj'}
        - target.text_model_type: [glm4_moe_lite, glm_ocr_text, glm5_next_text]
          target.quantized_weights: {matches: 'self_attn\.o_proj'}
    message: "The config lists projections one by one. {target.architecture} asks for them under other names, builds them unquantized and has no place for their scales."
    seen: "KeyError: 'model.layers.0.mlp.gate_up_proj.input_scale'"
    help: Use a checkpoint with one format, or one in which only the routed experts are quantized.
    evidence: [{grade: ran, source: "sglang 1.0.1, run on a CPU"}]

  - id: sglang-indexer-needs-block-scales
    title: "SGLang {release} takes this model's indexer in FP8 only with block scales"
    severity: error
    symptom: crash
    final: true
    when:
      target.quant_format: {differs_from: fp8-block}
      target.quantized_weights: {matches: 'indexer\.wk\.weight F8'}
      any: [{target.text_model_type: glm_moe_dsa}, {target.text_model_type: glm5_next_text, target.quant_method: modelopt}]
    message: The loader dequantizes `indexer.wk` in blocks of 128, to join it with `weights_proj`.
    help: Leave the indexer unquantized.
    evidence: [{grade: ran, source: "sglang 1.0.1, run on a CPU"}]

  - id: sglang-quantized-head-not-shared
    title: the draft gets the target's quantized `lm_head` without its scales
    severity: error
    symptom: silent
    final: true
    families: [mtp, eagle, eagle3]
    when:
      target.quantized_weights: {matches: 'lm_head\.weight'}
      any: [{draft.family: mtp, draft.inside_target: true}, {draft.family: [eagle, eagle3], built.lm_head: target}]
      not:  # these take the whole module
        any:
          - {loader: sglang-mtp-qwen3.5, since: "0.5.15"}
          - {loader: sglang-mtp-nemotron-h, since: "0.5.16"}
          - {loader: sglang-mtp-nemotron-4, since: "1.0.1"}
    message: "SGLang {release} hands the draft's class the head's weight alone, so loading fails or the draft's logits are wrong."
    help: Use a checkpoint whose `lm_head` is unquantized.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/speculative/eagle_worker_v2.py init_lm_head, run on a CPU"}]

  - id: sglang-quantized-head
    title: "SGLang {release} cannot take this model's quantized `lm_head`"
    severity: error
    final: true
    when:
      target.architecture: [GptOssForCausalLM, MiniMaxM2ForCausalLM, MixtralForCausalLM, ExaoneForCausalLM, Grok1ForCausalLM, DbrxForCausalLM, MiniCPM3ForCausalLM, StableLmForCausalLM, XverseForCausalLM]
      target.quantized_weights: {matches: 'lm_head\.weight'}
      target.tie_word_embeddings: {differs_from: true}
    message: The class builds an unquantized head. A packed weight fails on its shape, and an FP8 one is loaded without its scales.
    seen: "RuntimeError: The size of tensor a must match the size of tensor b"
    help: Use a checkpoint whose `lm_head` is unquantized.
    evidence:
      - {grade: ran, source: "sglang 1.0.1 srt/models/gpt_oss.py and minimax_m2.py, run on a CPU"}
      - {grade: read, source: "sglang 0.4.6 to 1.0.1, each class's call of ParallelLMHead"}

  - id: sglang-one-mtp-layer
    title: "SGLang {release} takes this model only with exactly one MTP layer"
    severity: error
    symptom: crash
    final: true
    families: [mtp]
    when:
      loader: [sglang-mtp, sglang-mtp-glm, sglang-mtp-ling, sglang-mtp-ernie-5.5]
      any:
        - {draft.mtp_layers: {above: 1}}
        # Transformers 5.19 fills in the key for these types.
        - draft.mtp_layers: {is_set: false}
          not: {since: "1.0.1", config.num_nextn_predict_layers: {is_set: false}, draft.model_type: [deepseek_v3, deepseek_v32, glm4_moe, ernie5_5_moe]}
    message: "The MTP class asserts that `num_nextn_predict_layers` is 1."
    seen: "AssertionError: Only 1 nextn layer is supported"
    help: Set it to 1 in config.json; the first MTP layer then drafts every token.
    log: ['Only 1 nextn layer is supported']
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/deepseek_common/deepseek_weight_loader.py, run on a CPU"}]

  - id: sglang-fused-projections-partly-quantized
    title: SGLang fuses attention projections that this checkpoint stores in two formats
    severity: error
    symptom: crash
    final: true
    when:
      any:
        - target.text_model_type: dots3_note
          target.quantized_weights: {matches: '(?s)^(?!.*\.g_proj).*\.q_a_proj'}
        - loader: sglang-gemma-4-assistant
          draft.quant_method: modelopt_fp4
          draft.excluded_leaves: {contains_any: [q_proj]}
          not: {draft.excluded_leaves: {contains_any: [k_proj, qkv_proj, self_attn*]}}
    message: It builds dots3's `g_proj` with `q_a_proj`, and the Gemma 4 assistant's `q_proj` with keys and values, as one matrix.
    seen: "ValueError: Detected some but not all shards of ... are quantized"
    help: Use the unquantized checkpoint, or one that treats the fused projections alike.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dots3_nextn.py, gemma4_mtp.py, run on a CPU"}]

  - id: sglang-hy4-scale-names
    title: "SGLang {release} does not load HY4 in {target.quant_format} from this tool"
    severity: error
    symptom: crash
    final: true
    when:
      target.text_model_type: hy_v4
      target.quant_method: [modelopt, modelopt_fp4, compressed-tensors]
      target.quant_format: [fp8, nvfp4]
      target.quantized_weights: {matches: '(mlp|shared_experts)\.gate_proj'}
    message: The class renames every `weight_scale` to `weight_scale_inv`, which only formats with block scales build.
    seen: "KeyError: 'model.layers.0.mlp.gate_up_proj.weight_scale_inv'"
    help: Use a checkpoint with block scales, or the unquantized one.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/hunyuan_v4.py load_weights, run on a CPU"}]

  - id: sglang-quantized-model-untried
    title: "no {target.architecture} quantized in this way was seen to load on SGLang"
    severity: warning
    verdict: unknown
    when:
      target.quant_method: {is_set: true}
      any:
        - {target.text_model_type: [hy_v4, dots3_note, longcat_flash, bailing_hybrid, interns2_mobius_text], target.quantized_weights: {matches: 'att(n|ention)\.|gate_proj'}, not: {target.quant_method: modelopt_fp4, target.text_model_type: [longcat_flash]}}
        - {target.text_model_type: [step3p5, glm_ocr_text], target.quant_method: [modelopt, modelopt_fp4, modelopt_mixed]}
        - {target.model_type: inkling_mm_model, target.has_weights: true}
        - {target.model_type: [qwen3_vl, qwen3_vl_moe], target.quant_method: modelopt_mixed, target.quantized_weights: {matches: 'self_attn\.q_proj'}}
        - {target.model_type: minimax_m3_vl, target.quant_algorithms: {contains_any: [FP8]}, target.quantized_weights: {matches: index_q_proj}}
        - {target_config.text_config.attention_k_eq_v: true, target.excluded_leaves: {contains_any: [k_proj]}}  # and no `v_proj` to list
        # It keeps the scale of `wq_a` for the projection that it fuses with that.
        - {target_config.quantization.qformat_weight: fp8_e4m3, target.quant_format: fp8, target.quantized_weights: {matches: wkv_a_with_mqa}}
    message: "Its class renames, fuses or repacks weights as it loads them, and the rules do not know which quantized layouts it takes."
    help: Start the server once, and compare a few answers with the unquantized model's.
    evidence: [{grade: ran, source: "sglang 1.0.1, run on a CPU"}]

  - id: sglang-longcat-mtp-rope-key
    title: "SGLang {release} cannot find the RoPE base for LongCat's MTP layer"
    severity: error
    symptom: crash
    final: true
    since: "0.5.15"  # the first to pin Transformers 5.12; with 5.6 it loads
    until: "0.5.17"
    families: [mtp]
    when: {loader: sglang-mtp-longcat, config.rope_parameters.rope_theta: {is_set: false}, config.rope_scaling.rope_theta: {is_set: false}}
    message: The MTP class reads `rope_parameters.rope_theta`, and the model's config class keeps the base at the top.
    seen: "KeyError: 'rope_theta'"
    help: Use SGLang 0.5.17 or later.
    evidence: [{grade: ran, source: "sglang 0.5.16 srt/models/longcat_flash_nextn.py, run on a CPU"}]

  - id: sglang-ling-mtp-taken-for-mla
    title: "SGLang {release} takes Ling 2's MTP layer for an MLA one"
    severity: error
    symptom: crash
    final: true
    since: "0.5.9"
    until: "0.5.21"
    families: [mtp]
    when: {loader: sglang-mtp-ling, draft.mla: false}
    message: All Ling models share one MTP class, and this release asks each for a `kv_lora_rank`.
    seen: "AttributeError: 'Config' object has no attribute 'kv_lora_rank'"
    help: Use SGLang 0.5.21 or later.
    evidence: [{grade: ran, source: "sglang 0.5.16 srt/configs/model_config.py _derive_model_shapes, run on a CPU"}]

  - id: sglang-quantized-assistant-untried
    title: no partly quantized Gemma 4 assistant was seen to load on SGLang
    severity: warning
    verdict: unknown
    families: [mtp]
    when: {loader: sglang-gemma-4-assistant, draft.quantized: true, not: {draft.names: {matches: 'q_proj\.weight_scale'}}}
    message: SGLang fuses `q_proj` with key and value projections that the assistant lacks, and raises unless the exclusions name all three.
    seen: "ValueError: Detected some but not all shards of model.layers.0.self_attn.qkv_proj are quantized"
    help: Use the unquantized assistant.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gemma4_mtp.py, run on a CPU"}]

  - id: sglang-mixed-precision-taken-for-w4afp8
    title: "SGLang {release} takes this mixed-precision checkpoint for W4AFP8"
    severity: error
    symptom: crash
    final: true
    until: "0.5.15"
    when:
      target.quant_method: modelopt_mixed
      target.quant_algorithms: {contains_any: [NVFP4, W4A16_NVFP4]}
      target_config.quantization_config.moe_quant_algo: {is_set: false}
      given.quantization: {is_set: false}
      not: {since: "0.5.10", target.architecture: {matches: '^NemotronH'}}
    message: Its NVFP4 layers are built for 4-bit integers, and the rest for FP8 in blocks.
    seen: "ValueError: Weight output_partition_size is not divisible by weight quantization block_n = 128."
    help: Use SGLang 0.5.15 or later.
    evidence: [{grade: ran, source: "sglang 0.5.12 srt/configs/model_config.py _parse_modelopt_quant_config, run on a CPU"}]

  - id: sglang-mla-mtp-built-as-gqa
    title: "SGLang {release} builds this model's MLA MTP layer with ordinary attention"
    severity: error
    symptom: silent
    final: true
    until: "0.5.13"
    families: [mtp]
    when: {draft.architecture: Glm4MoeLiteForCausalLM, loader: sglang-mtp-glm}
    message: It uses GLM-4.5's MTP class, whose `qkv_proj` nothing fills, so few tokens are accepted.
    help: Use SGLang 0.5.13 or later.
    evidence: [{grade: ran, source: "sglang 0.5.12 srt/models/glm4_moe_nextn.py, run on a CPU"}]

  - id: sglang-mtp-layers-overwritten
    title: "SGLang {release} loads all of the MTP layers into one"
    severity: error
    symptom: silent
    final: true
    families: [mtp]
    when:
      loader: [sglang-mtp-deepseek-v4, sglang-mtp-mimo]
      any: [{draft.mtp_layers: {above: 1}, draft.has_weights: false}, {draft.names: {matches: '\bmtp(_layers)?\.[1-9]'}}]
    message: It builds one layer and drops the number from every MTP tensor's name, so whichever is read last drafts.
    help: Keep only the first MTP layer in the checkpoint, and set `num_nextn_predict_layers` to 1.
    evidence: [{grade: ran, source: "sglang 0.5.12 srt/models/deepseek_v4.py remap_weight_name_to_dpsk_hf_format and 1.0.1 srt/models/mimo_mtp.py, run on a CPU"}]

  - id: sglang-mla-exclusion-spreads
    title: SGLang applies one layer's MLA exclusion to every layer
    severity: error
    symptom: silent
    final: true
    since: "0.5.2"
    when:
      target.quant_method: [modelopt, modelopt_fp4, modelopt_mixed]
      any:
        - {target.excluded_leaves: {contains_any: [q_a_proj]}, target.quantized_weights: {matches: '\.q_a_proj\.'}}
        - {target.excluded_leaves: {contains_any: [q_b_proj]}, target.quantized_weights: {matches: '\.q_b_proj\.'}}
        - {target.excluded_leaves: {contains_any: [kv_a_proj_with_mqa]}, target.quantized_weights: {matches: '\.kv_a_proj_with_mqa\.'}}
        - {target.excluded_leaves: {contains_any: [kv_b_proj]}, target.quantized_weights: {matches: '\.kv_b_proj\.'}}
    message: The config excludes an MLA projection by name, and other layers store it quantized. Those are built unquantized too, and lose their scales.
    help: "Exclude whole layers by a pattern, such as `model.layers.61*`, in place of single projections."
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/layers/quantization/modelopt_quant.py is_layer_excluded, run on a CPU"}]

  - id: sglang-mistral-format-not-mapped
    title: "SGLang {release} does not load a text-only Mistral from consolidated files"
    severity: error
    symptom: silent
    final: true
    when: {target.architecture: MistralForCausalLM, target_config.dim: {is_set: true}, target.has_weights: true}
    message: Its class looks for Transformers' tensor names, so no weight is filled from Mistral's own format.
    seen: starts, and answers with nonsense
    help: Serve the copy that has a config.json and model*.safetensors.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/mistral.py, run on a CPU"}]

  - id: sglang-nemotron-4-moe-backend
    title: "Nemotron 4's experts need the triton or flashinfer_cutedsl MoE backend"
    severity: error
    symptom: crash
    when:
      target.text_model_type: nemotron4_text
      target.quant_method: null
      given.moe_runner_backend: {none_of: [triton, flashinfer_cutedsl]}
    message: No other backend has their clamped squared ReLU, and SGLang does not choose one of these by itself.
    seen: "ValueError: Nemotron Shortcut experts use a soft-clamped squared ReLU"
    help: Add --moe-runner-backend triton.
    fixes: [{options: {moe_runner_backend: triton}}]
    log: ['Nemotron Shortcut experts use a soft-clamped squared ReLU']
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/nemotron_shortcut.py _check_clamped_relu2_backend, run on a CPU"}]

  - id: sglang-ernie-5-5-drafts
    title: "the rules do not cover this way of drafting for {target.architecture}"
    severity: warning
    verdict: unknown
    stops_loading: true
    final: true
    families: [mtp, dspark]
    when:
      target.model_type: ernie5_5_moe
      target_config.dspark_block_size: {is_set: true}
      method: mtp
    message: Its checkpoint holds DSpark stages, and the rules then look at those alone.
    help: Use DSPARK, or start the server once and watch the acceptance length.
    evidence: [{grade: read, source: "sglang 1.0.1 srt/configs/ernie55.py to_nextn_draft_config"}]

  - id: sglang-ernie-5-5-format
    title: "SGLang takes ERNIE 5.5 in FP8 with block scales, not from {target.quant_method}"
    severity: error
    symptom: crash
    final: true
    when:
      target.model_type: ernie5_5_moe
      target.quant_method: [modelopt, modelopt_fp4, modelopt_mixed, compressed-tensors]
      target.quantized_weights: {matches: 'mlp\.gate_proj|shared_experts|self_attn'}
    message: Outside the routed experts, its loader renames only `weight_scale_inv` along with a weight.
    seen: "KeyError: 'model.layers.0.mlp.gate_proj.input_scale'"
    help: Use the checkpoint as it was published.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55.py Ernie5_5WeightLoader, run on a CPU"}]

  - id: sglang-llama-block-scales
    title: "SGLang {release} drops the block scales of a Llama in FP8"
    severity: error
    symptom: silent
    since: "0.5.7"
    when:
      any:
        - {target.architecture: [LlamaForCausalLM, MistralForCausalLM], target.quant_method: fp8, target.quant_format: fp8-block, target.quantized_weights: {matches: _proj}}
        - {loader: sglang-eagle, draft.quant_method: fp8, draft.quant_format: fp8-block, draft.quantized: true}
    message: The class renames `weight_scale_inv` to `weight_scale`, which its layers then do not have, so the scales stay uninitialized.
    help: Use a checkpoint with per-tensor or per-channel scales, or one from llm-compressor.
    evidence:
      - {grade: ran, source: "sglang 1.0.1, run on a CPU"}
      - {grade: read, source: "sglang 0.5.7 to 1.0.1 srt/models/llama.py LlamaForCausalLM.load_weights"}

  - id: sglang-mixed-precision-without-nvfp4
    title: SGLang takes a mixed-precision checkpoint without NVFP4 layers for W4AFP8
    severity: error
    symptom: crash
    final: true
    when:
      target.quant_method: modelopt_mixed
      target.moe: true
      target.quant_algorithms: {contains_any: [FP8]}
      not: {target.quant_algorithms: {contains_any: [NVFP4, W4A16_NVFP4, W4A8_AWQ]}}
      target_config.quantization_config.moe_quant_algo: {is_set: false}
      given.quantization: {is_set: false}
    message: Its experts are then built for 4-bit integers, which the config does not ask for.
    seen: "RuntimeError: The size of tensor a must match the size of tensor b"
    help: Use a checkpoint with one format, or with NVFP4 experts.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/configs/model_config.py _parse_modelopt_quant_config, run on a CPU"}]

  - id: sglang-deepseek-v4-kv-heads
    title: "DeepSeek-V4's attention takes one KV head, not {target.num_key_value_heads}"
    severity: error
    symptom: crash
    final: true
    when: {target.model_type: [deepseek_v4, deepseek_v41], any: [{target_config.num_key_value_heads: {above: 1}}, {target_config.text_config.num_key_value_heads: {above: 1}}]}
    message: No tensor depends on `num_key_value_heads`, but the class asserts that it is 1.
    seen: AssertionError
    help: Use the config.json that was published with these weights.
    evidence:
      - {grade: ran, source: "sglang 1.0.1, run on a CPU"}
      - {grade: read, source: "sglang 0.5.12 to 1.0.1 srt/models/deepseek_v4.py"}

  - id: sglang-wo-a-partly-quantized
    title: "`wo_a` is quantized in some of the layers only"
    severity: error
    symptom: crash
    final: true
    since: "1.0.1"
    when: {target.model_type: [deepseek_v4, deepseek_v41], target.partly_quantized_weights: {matches: 'wo_a\.weight'}}
    message: SGLang expects this projection in one form throughout, whatever the exclusions say.
    seen: "AssertionError: layers.3.attn.wo_a.scale is missing"
    help: Use a checkpoint that treats all layers alike.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/deepseek_v4.py, run on a CPU"}]

  - id: sglang-step-mtp-not-declared
    title: "`layer_types` lists another number of MTP layers than the config counts"
    severity: error
    symptom: crash
    final: true
    since: "1.0.1"
    families: [mtp]
    when:
      loader: sglang-mtp-step
      target.num_hidden_layers: 45  # as SGLang's class has it
      config.layer_types.45: {is_set: true}
      not:
        any:
          - {draft.mtp_layers: 1, config.layer_types.46: {is_set: false}}
          - {draft.mtp_layers: 2, config.layer_types.46: {is_set: true}, config.layer_types.47: {is_set: false}}
          - {draft.mtp_layers: 3, config.layer_types.47: {is_set: true}, config.layer_types.48: {is_set: false}}
          - {draft.mtp_layers: {above: 3}, config.layer_types.48: {is_set: true}}
    message: Transformers takes more `layer_types` than layers only if `num_nextn_predict_layers` is the difference.
    seen: "ValueError: `num_hidden_layers` (45) must be equal to the number of `layer_types`"
    help: Use the config.json that was published with these weights.
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/configs/step3p5.py, run on a CPU"}]

  - id: sglang-dots3-kv-heads
    title: dots3's attention takes as many KV heads as query heads
    severity: error
    symptom: crash
    final: true
    when: {target.text_model_type: dots3_note, target_config.num_key_value_heads: {is_set: true, differs_from: {fact: target.num_attention_heads}}}
    message: No tensor depends on `num_key_value_heads`, but the class asserts that it is {target.num_attention_heads}.
    seen: "AssertionError: Dots3 Only supports equal number of query and key value heads."
    help: Use the config.json that was published with these weights.
    log: ['Dots3 Only supports equal number of query and key value heads']
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dots3_common/modeling.py, run on a CPU"}]
