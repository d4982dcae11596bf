backend: sglang
loaders:
  # What the MTP classes have in common: one layer, which they call `model.decoder` whatever the checkpoint does.
  - id: sglang-mtp-layer
    extends: sglang-quantization
    evidence: [{grade: ran, source: "sglang 0.5.12 to 1.0.1 srt/models/deepseek_nextn.py, run on a CPU"}]
    config:
      quantization: [{value: own}]
      num_hidden_layers: [{value: 1}]
    unquantized:
      - &unchecked {match: '^(embed_tokens|emb\.|head\.|shared_head|transformer\.shared_head|lm_head)|embed_tokens|\.gate\.weight$|shared_expert_gate|weights_proj|hyper_connection|conv|compressor|markov_head|confidence_head|index_qk_proj|gate_(up|down)_projection|^masked_', action: skip}
      - &projection {match: '(^|\.)(eh_proj|input_proj|fc|fc_embedding|fc_hidden)\.|linear_proj'}
    module_names:
      - {match: '^.*layers\.\d+\.', replace: model.decoder.}
      - &qkv {match: '\.[qkv]_proj$', replace: .qkv_proj}
      - &gate-up {match: '(?<!self_attn)\.(gate|up)_proj$', replace: .gate_up_proj}
      - &latent {match: '\.(q_a_proj|kv_a_proj_with_mqa)$', replace: .fused_qkv_a_proj_with_mqa}
    weight_names: [{match: 'experts\.(gate_up|down)_proj$', action: reject}]
    on_missing: [{symptom: silent}]
    on_unexpected: [{symptom: silent}]
    on_shape_mismatch: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]

  - id: sglang-mtp
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [deepseek_nextn.DeepseekV3ForCausalLMNextN]
    rests_on: [srt/models/deepseek_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/deepseek_nextn.py, run on a CPU"}]
    reads_from_target: true
    config:
      # The MTP layer of an NVFP4 model is taken to be unquantized.
      quantization: &not-nvfp4 [{value: null, since: "0.4.8", when: {draft.quant_method: modelopt_fp4}}, {value: own}]
    exclusion_names: [{match: 'model\.layers\.61', replace: model.decoder, since: "0.5.10"}]
    weight_names:
      - {match: 'experts\.(gate_up|down)_proj$', action: reject, when: {any: [{until: "0.5.20"}, {draft.model_type: {none_of: [deepseek_v3, deepseek_v32, glm_moe_dsa]}}]}}
    unsplit: &only-latent [{match: 'qkv_proj|gate_up_proj', when: &no-fallback {any: [{draft.quant_method: modelopt_mixed}, {until: "0.5.11"}, {draft.quant_method: compressed-tensors, until: "1.0.1"}]}}]

  - id: sglang-mtp-glm
    extends: sglang-mtp
    families: [mtp]
    classes: [glm4_moe.GlmMoeDsaForCausalLMNextN, glm4_moe_nextn.Glm4MoeForCausalLMNextN, glm4_moe_lite_nextn.Glm4MoeLiteForCausalLMNextN, glm_ocr_nextn.GlmOcrForConditionalGenerationNextN]
    rests_on: [srt/models/glm4_moe_nextn.py, srt/models/glm4_moe.py, srt/models/glm4_moe_lite_nextn.py, srt/models/glm_ocr_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/glm4_moe_nextn.py, run on a CPU"}]
    reads_from_target: true
    exclusion_names: []

  - id: sglang-mtp-glm-5-next
    extends: sglang-mtp
    families: [mtp]
    classes: [glm5_next_nextn.Glm5NextForConditionalGenerationNextN]
    rests_on: [srt/models/glm5_next_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/glm5_next_nextn.py, run on a CPU"}]
    reads_from_target: true
    exclusion_names: [{match: 'model\.(language_model\.)?layers\.{layers}', replace: model.decoder}]
    unsplit: [{match: fused_qkv_a}]

  - id: sglang-mtp-ling
    extends: sglang-mtp
    families: [mtp]
    classes: [bailing_moe_nextn.BailingMoeForCausalLMNextN]
    rests_on: [srt/models/bailing_moe_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/bailing_moe_nextn.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*unchecked, {<<: *projection, until: "0.5.9"}]
    module_names:
      - {match: '^.*layers\.\d+\.(?!eh_proj)', replace: model.decoder., when: {draft.model_type: bailing_moe}}
      - *gate-up
      - *latent
    # The list is renamed for the later models' sake, and Ling 2's module is not.
    exclusion_names: [{match: 'attention\.dense', replace: attention.o_proj, since: "0.5.9", when: {draft.model_type: bailing_moe}}]
    unsplit: []

  - id: sglang-mtp-hy3
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [hunyuan_v3_nextn.HYV3ForCausalLMNextN]
    rests_on: [srt/models/hunyuan_v3_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/hunyuan_v3_nextn.py, run on a CPU"}]
    reads_from_target: true
    weight_names:
      - {match: 'experts\.(gate_up|down)_proj$', action: reject}
      - {match: 'final_layernorm', action: reject, until: "0.5.16"}
    unsplit: *only-latent

  - id: sglang-mtp-hy4
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [hunyuan_v4_nextn.HYV4ForCausalLMNextN]
    rests_on: [srt/models/hunyuan_v4_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/hunyuan_v4_nextn.py, run on a CPU"}]
    weight_names: []
    reads_from_target: true
    exclusions: []

  - id: sglang-mtp-deepseek-v4
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [deepseek_v4_nextn.DeepseekV4ForCausalLMNextN]
    rests_on: [srt/models/deepseek_v4_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/deepseek_v4_nextn.py, run on a CPU"}]
    reads_from_target: true
    exclusions: []

  - id: sglang-mtp-qwen3.5
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [qwen3_5_mtp.Qwen3_5ForCausalLMMTP, qwen4_exp_mtp.Qwen4ExpForCausalLMMTP]
    rests_on: [srt/models/qwen3_5_mtp.py, srt/models/qwen4_exp_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/qwen3_5_mtp.py, run on a CPU"}]
    reads_from_target: true
    config:
      quantization:
        - {value: null, when: {draft.quant_method: modelopt_fp4}}
        - {value: null, since: "0.5.15", until: "0.5.20", when: {draft.quant_method: modelopt_mixed}}
        - {value: own}
    unquantized: [*unchecked, {match: '^fc_'}, {match: '^fc\.', until: "1.0.1"}]
    module_names: [*qkv, *gate-up]
    unsplit: [{match: '', until: "0.5.21", when: *no-fallback}]
    on_later_layer: [{symptom: crash, match: 'experts\.(gate_up|down)_proj$', seen: "KeyError: 'model.layers.1.mlp.experts.w2_weight'"}]
    weight_names: []

  - id: sglang-mtp-as-layer-0
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [qwen3_next_mtp.Qwen3NextForCausalLMMTP, qwen3_moe_mtp.Qwen3MoeForCausalLMMTP, exaone_moe_mtp.ExaoneMoEForCausalLMMTP]
    rests_on: [srt/models/qwen3_next_mtp.py, srt/models/qwen3_moe_mtp.py, srt/models/exaone_moe_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/qwen3_next_mtp.py, run on a CPU"}]
    reads_from_target: true
    module_names: [{match: '^mtp\.', replace: model.}, *qkv, *gate-up]
    on_later_layer: [{symptom: crash, seen: "KeyError: '{name}'", when: {draft.model_type: qwen3_next}}]

  - id: sglang-mtp-mimo
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [mimo_mtp.MiMoMTP]
    rests_on: [srt/models/mimo_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/mimo_mtp.py, run on a CPU"}]
    reads_from_target: true
    module_names: [{match: '^model\.mtp_layers\.\d+\.', replace: ''}, *qkv, *gate-up]
    unsplit: *only-latent

  - id: sglang-mtp-mimo-v2
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [mimo_v2_nextn.MiMoV2MTP, mimo_v2_flash_nextn.MiMoV2MTP]
    rests_on: [srt/models/mimo_v2_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/mimo_v2_nextn.py, run on a CPU"}]
    reads_from_target: true
    config: &one-for-each-step
      num_hidden_layers: [{option: speculative_num_steps, when: {any: [{option.enable_multi_layer_eagle: true}, {given.speculative_algorithm: EAGLE, draft.model_type: {none_of: [inkling_mm_model, gigachat4]}}]}}, {value: 1}]
    unsplit: *only-latent

  - id: sglang-mtp-step
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [step3p5_mtp.Step3p5MTP]
    rests_on: [srt/models/step3p5_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/step3p5_mtp.py, run on a CPU"}]
    reads_from_target: true
    config:
      quantization: [{value: null}]
      <<: *one-for-each-step
    on_missing: [{symptom: crash, seen: "RuntimeError: Some parameters like {name} are not in the checkpoint"}]

  - id: sglang-mtp-each-step
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [gigachat35_mtp.GigaChat35ForCausalLMNextN, gigachat4_mtp.GigaChat4ForCausalLMNextN]
    rests_on: [srt/models/gigachat35_mtp.py, srt/models/gigachat4_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gigachat35_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: *one-for-each-step
    exclusion_names: [{match: '^model\.layers\.{layers}(?=\.|$)', replace: model.decoder, when: {draft.quant_method: fp8}}]
    unsplit: [{match: fused_qkv_a}]

  - id: sglang-mtp-inkling
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [inkling.InklingForConditionalGenerationMTP]
    rests_on: [srt/models/inkling.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/inkling.py, run on a CPU"}]
    reads_from_target: true
    config: *one-for-each-step
    exclusions: []

  - id: sglang-mtp-dots3
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [nextn.Dots3NoteForCausalLMNextN]
    rests_on: [srt/models/dots3_nextn.py, srt/models/dots3_common/nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dots3_nextn.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}, {value: 1}]}
    unquantized: [*unchecked]
    exclusions: []

  - id: sglang-mtp-ernie
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [ernie4_eagle.Ernie4_5_MoeForCausalLMMTP]
    rests_on: [srt/models/ernie4_eagle.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie4_eagle.py, run on a CPU"}]
    reads_from_target: true
    module_names: [{match: 'mtp_block\.\d+', replace: mtp_block}, *qkv, *gate-up]
    on_unexpected: [{symptom: crash, seen: "KeyError: Parameter '{name}' not found in MTP model."}]

  - id: sglang-mtp-ernie-5.5
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [ernie55_nextn.Ernie5_5_MoeForCausalLMNextN]
    rests_on: [srt/models/ernie55_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55_nextn.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*unchecked, {match: 'mapping_proj|group_proj|indexer\.wk|feature_projection', action: skip}]
    module_names:
      - {match: '^model\.mtp\.', replace: stages.}
      - {match: '^.*layers\.\d+\.transformer_layer\.', replace: model.decoder.}
      - {match: '^.*layers\.\d+\.', replace: model.}
      - {match: block_sparse_moe, replace: mlp}
      - {match: 'core_attention\.', replace: ''}
      - {match: '\.w[13]$', replace: .gate_up_proj}
      - {match: '\.w2$', replace: .down_proj}
      - {match: linear_q_down_proj, replace: wq_a}
      - {match: linear_kv_proj, replace: wkv}
      - {match: '^(stages.*)\.(linear_q_up|gate)_proj$', replace: '\1.wq_b'}
      - {match: '^(stages.*)\.o_proj$', replace: '\1.wo_b'}
      - *latent
    unsplit: [{match: ''}]
    on_missing: [{symptom: crash, seen: "RuntimeError: ERNIE 5.5 Flash parameters were never loaded"}]
    on_unexpected: [{symptom: crash, seen: "KeyError: '{name}'"}]

  - id: sglang-mtp-nemotron-h
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [nemotron_h_mtp.NemotronHForCausalLMMTP]
    rests_on: [srt/models/nemotron_h_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/nemotron_h_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*unchecked]
    module_names: [*qkv]

  - id: sglang-mtp-nemotron-4
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [nemotron_shortcut_mtp.NemotronShortcutForCausalLMMTP]
    rests_on: [srt/models/nemotron_shortcut_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/nemotron_shortcut_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*unchecked, {match: indexer, action: skip}]
    module_names: [*qkv]
    weight_names: []

  - id: sglang-mtp-longcat
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [longcat_flash_nextn.LongcatFlashForCausalLMNextN]
    rests_on: [srt/models/longcat_flash_nextn.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/longcat_flash_nextn.py, run on a CPU"}]
    reads_from_target: true
    config: {quantization: [{value: null, when: {config.disable_quant_module: {contains_any: [mtp]}}}, {value: own}]}
    unquantized: [*unchecked]
    module_names:
      - {match: '^.*eh_proj', replace: model.eh_proj}
      - {match: '^.*transformer_layer\.mlp\.', replace: mlps.}
      - {match: '^.*layers\.\d+\.', replace: model.decoder.}
      - *gate-up
      - *latent
    exclusion_names: [{match: 'decoder', action: skip}]  # its attention is built under another prefix still

  - id: sglang-gemma-4-assistant
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [gemma4_mtp.Gemma4AssistantForCausalLM, gemma4_mtp.Gemma4UnifiedAssistantForCausalLM]
    rests_on: [srt/models/gemma4_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/gemma4_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{key: text_config.num_hidden_layers}]}
    exclusions: []

  - id: sglang-mtp-iquest
    extends: sglang-mtp-layer
    families: [mtp]
    classes: [iquest_q1_mtp.IQuestQ1MTP]
    rests_on: [srt/models/iquest_q1_mtp.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/iquest_q1_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*unchecked, {match: router, action: skip}, *projection]
    module_names: [{match: '^mtp\.', replace: model.mtp_layer.}, *qkv]
    on_missing: [{symptom: crash}]
    on_unexpected: [{symptom: crash, seen: "ValueError: Unexpected IQuest Q1 weight: {name}"}]
