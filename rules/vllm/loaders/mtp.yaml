backend: vllm
loaders:
  # What the MTP classes have in common: as many layers as the config declares, under the checkpoint's own names.
  - id: vllm-mtp-layers
    extends: vllm-quantization
    evidence: [{grade: ran, source: "vllm 0.20.2 to 0.35.0 model_executor/models/deepseek_mtp.py, run on a CPU"}]
    config:
      quantization: [{value: own}]
      num_hidden_layers:
        - {fact: draft.mtp_layers}
        # The config class's default: vLLM's own, or that of Transformers 5.19 and later.
        - value: 1
          when:
            config.num_nextn_predict_layers: {is_set: false}
            any: [{draft.model_type: [deepseek_v4, hy_v4]}, {since: "0.35.0", draft.model_type: [deepseek_v3, glm4_moe]}]
    unquantized:
      - &head {match: 'shared_head', action: skip}
      - &unchecked {match: '^(embed_tokens|emb\.|head\.|lm_head)|embed_tokens|\.gate\.weight$|shared_expert_gate|weights_proj|hyper_connection|conv|compressor|markov_head|confidence_head|gate_(up|down)_projection|^masked_', action: skip}
      - &projection {match: '(^|\.)(eh_proj|input_proj)\.|linear_proj'}
    weight_names: [{match: 'experts\.(gate_up|down)_proj$', action: reject}]
    # Only an unquantized model's parameters are counted, and a fused one counts as loaded by any of its parts.
    on_missing:
      - {symptom: silent, match: 'experts\.\d|\b([qkv]|gate|up|q_a)_proj\.|kv_a_proj'}
      - {symptom: silent, since: "0.21.0", match: '(self_attn|mlp)\..*_proj\.'}  # the engine's own linear layers are exempt
      - {symptom: crash, seen: "ValueError: Following weights were not initialized from checkpoint", when: {draft.quant_method: null}}
      - {symptom: silent}
    on_unexpected:
      - {symptom: silent, match: '\.bias$'}
      - {symptom: crash, seen: "KeyError: '{name}'"}
    on_shape_mismatch: [{symptom: crash, seen: "AssertionError: a weight of size {shape} does not fit {needed_shape}"}]

  - id: vllm-mtp
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [deepseek_mtp.DeepSeekMTP, deepseek_v32.DeepseekV32MTP, glm4_moe_mtp.Glm4MoeMTP, glm4_moe_lite_mtp.Glm4MoeLiteMTP, openpangu_mtp.OpenPanguMTP, hy_v3_mtp.HYV3MTP]
    rests_on: [model_executor/models/deepseek_mtp.py, models/deepseek_v32/nvidia/mtp.py, model_executor/models/glm4_moe_mtp.py, model_executor/models/glm4_moe_lite_mtp.py, model_executor/models/openpangu_mtp.py, model_executor/models/hy_v3_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/deepseek_mtp.py, run on a CPU"}]
    reads_from_target: true
    # ModelOpt quantizes a head that is not excluded. The target's replaces it later, but a packed one fails first.
    unquantized: &with-packed-head
      - {<<: *head, when: {any: [{until: "0.23.0"}, {draft.quant_method: {differs_from: modelopt_fp4}}, {draft.model_type: pangu_ultra_moe}]}}
      - *unchecked
      - *projection
    module_names:
      - &bare-head {match: 'shared_head\.head', replace: head}
      - &qkv {match: '\.[qkv]_proj$', replace: .qkv_proj, when: {draft.mla: false}}
      - &gate-up {match: '\.(gate|up)_proj$', replace: .gate_up_proj}
      - &latent {match: '\.(q_a_proj|kv_a_proj_with_mqa)$', replace: .fused_qkv_a_proj, when: {trained.q_lora_rank: {is_set: true}}}

  # These build the layer under a name without the multimodal wrapper's, while the config's lists keep the wrapper's.
  - id: vllm-mtp-unwrapped
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [glm5next.Glm5NextMTP, glm_ocr_mtp.GlmOcrMTP, kimi_k3.KimiK3MTP, bailing_moe_mtp.BailingMoeV25MTPModel]
    rests_on: [model_executor/models/glm_ocr_mtp.py, models/glm5next/common/mtp.py, models/kimi_k3/nvidia/mtp.py, model_executor/models/bailing_moe_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/glm_ocr_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: *with-packed-head
    exclusion_names:
      - {match: '^model\.language_model\.', replace: language_model.model.}
      - {match: '^model\.(?=layers\.\d+\.self_attn\.)', replace: language_model.model., when: {draft.model_type: glm5_next}}
    module_names:
      - *bare-head
      - {match: 'language_model\.', replace: ''}
      - {match: '\.attention\.dense', replace: .attention.o_proj}
      - {match: '\.attention\.', replace: .self_attn.}
      - *qkv
      - *gate-up
      - *latent

  - id: vllm-mtp-quantized-projection
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [bailing_moe_v3_mtp.BailingMoeV3MTPModel, dots3_note.Dots3NoteMTP]
    rests_on: [model_executor/models/bailing_moe_v3_mtp.py, models/dots3_note/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/bailing_moe_v3_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}, {value: 1, when: {draft.model_type: dots3_note, config.num_nextn_predict_layers: {is_set: false}}}]}
    unquantized: [*head, *unchecked]
    # The target's wrapper has already moved the config's lists under its own prefix.
    exclusion_names:
      - {match: '^model\.', replace: language_model.model., when: {draft.model_type: dots3_note}}
      - {<<: &wrapped-expression {match: '^(re:\^?)(?=model\\?\.)', replace: '\1language_model.', since: "0.35.0"}, when: {draft.model_type: dots3_note}}

  - id: vllm-mtp-deepseek-v4
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [deepseek_v4.DeepSeekV4MTP, deepseek_v4_mtp.DeepSeekV4MTP]
    rests_on: [models/deepseek_v4/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/deepseek_v4/nvidia/mtp.py, run on a CPU"}]
    reads_from_target: true
    exclusions: []

  - id: vllm-mtp-qwen3-next
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [qwen3_next_mtp.Qwen3NextMTP]
    rests_on: [model_executor/models/qwen3_next_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_next_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}, {value: 1, when: {config.num_nextn_predict_layers: {is_set: false}}}]}
    unquantized: [*head, *unchecked, {match: '^fc\.', since: "0.25.0", when: {draft.quant_method: modelopt_fp4}}]
    weight_names: [{match: 'experts\.(gate_up|down)_proj$', action: reject, until: "0.25.0"}]
    on_unexpected: &no-such-module [{symptom: crash, seen: "ValueError: There is no module or parameter named '{name}'"}]
    on_later_layer: *no-such-module

  - id: vllm-mtp-qwen3.5
    extends: vllm-mtp-qwen3-next
    families: [mtp]
    classes: [qwen3_5.Qwen3_5MTP, qwen3_5.Qwen3_5MoeMTP, qwen3_5_mtp.Qwen3_5MTP, qwen3_5_mtp.Qwen3_5MoeMTP, interns2_mobius.InternS2MobiusMTP, qwen4_exp.Qwen4ExpMTP]
    rests_on: [model_executor/models/qwen3_5_mtp.py, models/qwen3_5/nvidia/mtp.py, model_executor/models/interns2_mobius.py, models/qwen4_exp/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/qwen3_5_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}, {value: 1, when: {config.text_config.mtp_num_hidden_layers: {is_set: false}, config.mtp_num_hidden_layers: {is_set: false}}}]}
    unquantized: [*head, *unchecked, {match: '^fc\.', since: "0.20.0", when: {draft.quant_method: modelopt_fp4}}]
    module_names:
      - {match: '^mtp\.layers\.(\d+)', replace: 'mtp.layers.{layers}+\1', when: &renumbered {draft.mtp_layout: qwen4-exp, draft.quant_method: compressed-tensors}}
      - *qkv
      - *gate-up
    # So are the lists' names, and expressions that begin with such a name.
    exclusion_names: [{match: '^((?:re:\^?)?mtp\\?\.layers\\?\.)(\d+)(?=\\?\.)', replace: '\1{layers}+\2', since: "0.36.0", when: *renumbered}]
    weight_names: []

  - id: vllm-mtp-exaone
    extends: vllm-mtp-qwen3-next
    families: [mtp]
    classes: [exaone_moe_mtp.ExaoneMoeMTP, exaone4_5_mtp.Exaone4_5_MTP]
    rests_on: [model_executor/models/exaone_moe_mtp.py, model_executor/models/exaone4_5_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/exaone_moe_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*head, *unchecked]

  - id: vllm-mtp-mimo
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [mimo_mtp.MiMoMTP]
    rests_on: [model_executor/models/mimo_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mimo_mtp.py, run on a CPU"}]
    reads_from_target: true
    module_names: [{match: '^model\.mtp_layers\.0\.', replace: 'model.layers.{layers}+0.'}, *qkv, *gate-up]
    on_later_layer: *no-such-module

  - id: vllm-mtp-mimo-v2
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [mimo_v2_mtp.MiMoV2MTP, mimo_v2_mtp.MiMoV2OmniMTP]
    rests_on: [model_executor/models/mimo_v2_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/mimo_v2_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{value: 1}]}
    unquantized: [*head, *unchecked, {match: '^eh_proj|o_proj'}]
    exclusion_names:  # by the target's wrapper
      - {match: '^model\.', replace: language_model.model., when: &wrapped {config.vision_config: {is_set: true}}}
      - {<<: *wrapped-expression, when: *wrapped}
    on_unexpected: &silent [{symptom: silent}]

  - id: vllm-mtp-ernie
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [ernie_mtp.ErnieMTP]
    rests_on: [model_executor/models/ernie_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/ernie_mtp.py, run on a CPU"}]
    reads_from_target: true
    module_names: [{match: '^model\.mtp_block\.(\d+)', replace: 'model.layers.{layers}+\1'}, *qkv, *gate-up]
    on_later_layer: *no-such-module

  - id: vllm-mtp-nemotron-h
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [nemotron_h_mtp.NemotronHMTP, nemotron_h.NemotronHMTP]
    rests_on: [model_executor/models/nemotron_h_mtp.py, models/nemotron_h/common/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/nemotron_h_mtp.py and 0.36.0 models/nemotron_h/common/mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*head, *unchecked]
    module_names: [*qkv]
    on_unexpected: *silent

  - id: vllm-mtp-nemotron-4
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [nemotron_shortcut.NemotronShortcutMTP]
    rests_on: [models/nemotron_shortcut/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/nemotron_shortcut/nvidia/mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*head, *unchecked]
    module_names: [{match: '(?<=self_attn)\.[qkv]_proj$', replace: .qkv_proj}]
    weight_names: []
    on_unexpected: *no-such-module
    on_later_layer: *no-such-module

  - id: vllm-mtp-step
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [step3p5_mtp.Step3p5MTP, step5.Step5MTP]
    rests_on: [model_executor/models/step3p5_mtp.py, models/step5/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/step3p5_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [{<<: *head, when: {any: [{until: "0.23.0"}, {draft.quant_method: {none_of: [modelopt, modelopt_fp4]}}]}}, *unchecked, *projection]
    module_names: [{match: '(layers\.\d+)\.', replace: '\1.mtp_block.'}, {match: 'mtp_block\.transformer\.shared_head\.output', replace: shared_head.head}, *qkv, *gate-up]

  - id: vllm-mtp-minimax-m3
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [minimax_m3.MiniMaxM3MTP]
    rests_on: [models/minimax_m3/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/minimax_m3/nvidia/mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*head, *unchecked]
    module_names: [{match: '^.*mtp\.layers\.(\d+)\.(transformer_layer\.)?', replace: 'model.layers.\1.'}, {match: '\.index_', replace: .}, *qkv, *gate-up]

  - id: vllm-mtp-hy4
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [hy_v4.HYV4MTP]
    rests_on: [models/hy_v4/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/hy_v4/nvidia/mtp.py, run on a CPU"}]
    reads_from_target: true
    # It renames the entries of an exclusion list that go on beyond the layer's own name.
    exclusion_names: [{match: '^(?!model\.mtp_layers\.\d+(\.|\*$))', action: skip}, {match: '', action: skip, when: {draft.quant_method: [compressed-tensors, modelopt_mixed]}}]
    config: {quantization: [{value: null, when: {config.mtp_quant_algo: {matches: '(?i)^(bf|fp)16$'}}}, {value: own}]}
    weight_names: []

  - id: vllm-mtp-longcat
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [longcat_flash_mtp.LongCatFlashMTP]
    rests_on: [model_executor/models/longcat_flash_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/longcat_flash_mtp.py, run on a CPU"}]
    reads_from_target: true
    unquantized: [*head, *unchecked]
    module_names:
      - {match: '^.*eh_proj', replace: eh_proj}
      - *gate-up
      - *latent
    # The layer is numbered on from twice the target's layers, which no list of the checkpoint's names matches.
    exclusion_names: [{match: 'mtp', action: skip}]
    config:
      num_hidden_layers: [{value: 1}]
      quantization: [{value: null, when: {config.disable_quant_module: {contains_any: [mtp]}}}, {value: own}]

  - id: vllm-mtp-inkling
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [inkling.InklingMTP]
    rests_on: [models/inkling/nvidia/mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 models/inkling/nvidia/mtp.py, run on a CPU"}]
    reads_from_target: true
    config:
      num_hidden_layers:
        - {option: speculative_config.num_speculative_tokens, when: {option.speculative_config.num_speculative_tokens: {below: {fact: draft.mtp_layers}}}}
        - {fact: draft.mtp_layers}
    exclusions: []

  - id: vllm-gemma-4-assistant
    extends: vllm-mtp-layers
    families: [mtp]
    classes: [gemma4_mtp.Gemma4MTP]
    rests_on: [model_executor/models/gemma4_mtp.py]
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/gemma4_mtp.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{key: text_config.num_hidden_layers}]}
    unquantized: [*head, *unchecked]
    module_names: [{match: '^(model\.)?', replace: draft_model.}, *gate-up]
    on_unexpected: *no-such-module
