# What several draft classes have in common. These have no `families`, so they are only extended.
backend: vllm
loaders:
  - id: vllm-rope
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama.py LlamaDecoderLayer"}]
    config:
      # Transformers 5, which the releases take from 0.19.1, moves `rope_theta` into `rope_parameters`.
      rope_theta:
        - {key: rope_scaling.rope_theta, since: "0.19.1"}
        - {key: rope_parameters.rope_theta, since: "0.19.1"}
        - {key: rope_theta}
        - {key: rope_parameters.rope_theta, since: "0.12.0", when: {has_key.speculators_config: true}}
        - {value: 10000}
      rope_scaling: [{key: rope_scaling}, {key: rope_parameters, since: "0.12.0"}]

  - id: vllm-llama
    extends: vllm-rope
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama.py LlamaDecoderLayer"}]
    config:
      o_bias: [{key: attention_bias, if_true: true}, {key: bias}]
      mlp_bias: [{key: mlp_bias}]
      sliding_layers: [{key: layer_types, since: "0.10.2"}, {value: null}]
      sliding_window: [{key: sliding_window}]
    on_unexpected:
      - {symptom: silent, match: '\.bias$', since: "0.25.0"}
      - {symptom: silent, match: 'rotary_emb\.'}
      - {symptom: crash, seen: "KeyError or ValueError: there is no module or parameter named '{name}'"}

  - id: vllm-layer
    extends: [llama-layer, vllm-llama]
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.35.0 model_executor/models/llama.py LlamaDecoderLayer"}]

  - id: vllm-quantization
    evidence:
      - grade: read
        source: "vllm 0.35.0 and 0.36.0 model_executor/layers/quantization: utils/quant_utils.py is_layer_skipped, modelopt.py is_layer_excluded, compressed_tensors/utils.py should_ignore_layer and compressed_tensors_moe.py get_moe_method"
    exclusions:
      # models/bailing_moe_v3.py sets this mode, in which the names of single experts match nothing.
      - {value: suffix, since: "0.28.0", when: {draft.architecture: BailingMoeV3ForCausalLM, draft.quant_method: fp8, draft.quant_format: fp8-block}}
      - {value: exact, when: {draft.quant_method: fp8}}
      - &by-part {value: substring_or_glob_by_part, since: "0.36.0", when: {draft.quant_method: &modelopt [modelopt, modelopt_fp4, modelopt_mixed]}}
      - {value: substring_or_glob, when: {draft.quant_method: *modelopt}}
      - {value: expression_by_part, since: "0.36.0", when: {draft.quant_method: compressed-tensors}}
      - {value: expression, when: {draft.quant_method: compressed-tensors}}
    module_names:
      - &qkv {match: '\.[qkv]_proj$', replace: .qkv_proj, when: {draft.mla: false}}
      - &gate-up {match: '\.(gate|up)_proj$', replace: .gate_up_proj}
      - &latent {match: '\.(q_a_proj|kv_a_proj_with_mqa)$', replace: .fused_qkv_a_proj, when: {trained.q_lora_rank: {is_set: true}}}

  # A draft of its own is built under `model.`, with its layers numbered on from the target's, and its quantization
  # config is not told which modules are fused. Only DFlash renames ModelOpt's lists to match.
  - id: vllm-own-quantization
    evidence: [{grade: ran, source: "vllm 0.35.0 model_executor/models/utils.py get_draft_quant_config, map_draft_quant_config, run on a CPU"}]
    exclusions:
      - {value: exact, since: "0.20.0", when: {draft.quant_method: fp8}}
      - *by-part
      - {value: substring_or_glob, since: "0.20.0", when: {draft.quant_method: *modelopt}}
      - {value: expression, since: "0.20.0", when: {draft.quant_method: compressed-tensors}}
    module_names:
      - {match: '^layers\.(\d+)', replace: 'layers.{layers}+\1', when: &unmapped {not: {since: "0.33.0", draft.family: [dflash, dspark], draft.quant_method: *modelopt}}}
      - {match: '^', replace: model., when: *unmapped}
      - *qkv
      - *gate-up
      - *latent
      - {match: '(lilicorr\..*)gate_up_proj$', replace: '\1up_proj'}
    unsplit: [{match: '', when: {draft.quant_method: {differs_from: modelopt_mixed}}}]
