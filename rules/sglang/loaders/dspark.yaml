backend: sglang
loaders:
  - id: sglang-dspark
    extends: sglang-dflash
    families: [dspark]
    classes: [dspark.Qwen3DSparkModel, dspark.DSparkDraftModel, dspark.LingDSparkModel, lfm2_dspark.Lfm2DSparkDraftModel]
    rests_on: [srt/models/dspark.py, srt/models/lfm2_dspark.py]
    evidence: [{grade: ran, source: "sglang 0.5.16 to 1.0.1 srt/models/dspark.py"}]
    config:
      markov_rank: [{key: markov_rank}, {key: dflash_config.markov_rank}]
      mask_token_id: [{key: dflash_config.mask_token_id}, {key: mask_token_id}]
      sample_from_anchor: [{key: sample_from_anchor, since: "0.5.19"}, {value: true}]
      lm_head: [{value: target}]
    variants: [{value: attention-sinks, since: "0.5.19"}, {value: gated-markov-head}, {value: recurrent-markov-head}]

  - id: sglang-dspark-minimax
    extends: sglang-dspark
    families: [dspark]
    classes: [dspark_minimax.DSparkMiniMaxDraftModel]
    rests_on: [srt/models/dspark_minimax.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dspark_minimax.py, run on a CPU"}]
    config:
      num_hidden_layers: [{key: dflash_config.num_hidden_layers}]
      intermediate_size: [{key: dspark_ffn_hidden_size}]
      markov_rank: [{key: dspark_markov_rank}]
    unquantized: [{match: '^(embed_tokens|lm_head|markov_head|confidence_head)', action: skip}]
    module_names:
      - {match: '^layers\.(\d+)', replace: 'layers.\1.decoder_layer'}
      - {match: '^', replace: language_model.model.dspark.}
      - {match: '\b[qkv]_proj$', replace: qkv_proj}
      - {match: '\b(gate|up)_proj$', replace: gate_up_proj}
    weight_names:
      - {match: '^(?!(language_model\.)?(model\.)?dspark\.)', action: skip}
      - {match: '^.*dspark\.', replace: ''}
      - {match: '\.decoder_layer\.', replace: .}
      - {match: '^final_norm\.', replace: norm.}
      - {match: confidence_head, action: skip}
    on_missing: [{symptom: crash, seen: "ValueError: Missing DSpark checkpoint tensors"}]
    on_unexpected: [{symptom: crash, seen: "ValueError: Unexpected DSpark checkpoint tensor: {name}"}]
    convert_to: {config: {architectures: [{key: architectures}], model_type: [{key: model_type}]}}

  - id: sglang-dspark-ling-mla
    extends: [sglang-dspark, deepseek-layer, own-class]
    families: [dspark]
    classes: [ling_v3_dspark.LingV3ForCausalLMDSparkMLA]
    rests_on: [srt/models/ling_v3_dspark.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ling_v3_dspark.py, run on a CPU"}]
    config: {quantization: [{value: null}]}
    weight_names: [{match: '^(fc|hidden_norm)\.|\.self_attn\.', action: reject}, {match: confidence_head, action: skip}]
    variants: [{value: ling}, {value: gated-markov-head}, {value: recurrent-markov-head}]
    on_missing: &mismatch [{symptom: crash, seen: "ValueError: Ling DSpark checkpoint mismatch"}]
    on_unexpected: *mismatch

  - id: sglang-dspark-deepseek-v4
    extends: sglang-mtp-deepseek-v4
    families: [dspark]
    classes: [deepseek_v4_dspark.DeepseekV4ForCausalLMDSpark]
    rests_on: [srt/models/deepseek_v4_dspark.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/deepseek_v4_dspark.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}]}

  - id: sglang-dspark-mistral-large-4
    extends: sglang-mtp-layer
    families: [dspark]
    classes: [dspark_mla.MistralLarge4DSparkModel]
    rests_on: [srt/models/dspark_mla.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/dspark_mla.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}], quantization: [{value: null}]}
    on_missing: [{symptom: crash, seen: "ValueError: MLA DSpark draft checkpoint is missing weights"}]
    on_unexpected: &raises [{symptom: crash}]
    on_later_layer: *raises

  - id: sglang-dspark-ernie-5.5
    extends: sglang-mtp-ernie-5.5
    families: [dspark]
    classes: [ernie55_dspark.Ernie5_5_MoeForCausalLMDSpark]
    rests_on: [srt/models/ernie55_dspark.py]
    evidence: [{grade: ran, source: "sglang 1.0.1 srt/models/ernie55_dspark.py, run on a CPU"}]
    reads_from_target: true
    config: {num_hidden_layers: [{fact: draft.mtp_layers}]}
    on_later_layer: *raises
