# Gates that vLLM and SGLang share.
backend: [vllm, sglang]
rules:
  - id: target-quantization-needs-newer-gpu
    title: "the target's {target.quant_method} needs a newer GPU"
    severity: error
    symptom: crash
    when:
      target.quant_method: {is_set: true}
      any:
        - {gpu.sm: {below: {fact: "table.min_sm[target.quant_method]"}}}
        - {target.quant_scheme: {is_set: true}, gpu.sm: {below: {fact: "table.min_sm[target.quant_scheme]"}}}
    message: "{backend} {release} refuses the target's quantisation, {target.quant_method}, on {gpu.name} (SM {gpu.sm})."
    seen: &refusal "ValueError: The quantization method is not supported for the current GPU."
    help: Use a newer GPU, or a target in another format.
    log: ['quantization (method \S+|scheme) is not supported for the current GPU']
    evidence: [{grade: read, source: "get_min_capability of each quantisation class (table min_sm)"}]
    fires: {target.quant_method: fp8, target.quant_scheme: null, gpu.sm: 70, "table.min_sm[target.quant_method]": 75}
    near_miss: {gpu.sm: 75}

  - id: draft-quantization-needs-newer-gpu
    title: "the draft's {draft.quant_method} needs a newer GPU"
    severity: error
    symptom: crash
    families: [eagle, eagle3, peagle, dflash, dspark, draft-model]
    when:
      draft.quant_method: {is_set: true}
      built.quantization: own
      any:
        - {gpu.sm: {below: {fact: "table.min_sm[draft.quant_method]"}}}
        - {draft.quant_scheme: {is_set: true}, gpu.sm: {below: {fact: "table.min_sm[draft.quant_scheme]"}}}
    message: "{backend} {release} refuses the draft's quantisation, {draft.quant_method}, on {gpu.name} (SM {gpu.sm})."
    seen: *refusal
    help: Use a newer GPU, or an unquantised draft.
    log: ['quantization (method \S+|scheme) is not supported for the current GPU']
    evidence: [{grade: ran, source: "vllm 0.15.1 to 0.35.0, case fp8_on_sm70 (tests/oracle); table min_sm"}]
    fires: {draft.quant_method: fp8, draft.quant_scheme: null, built.quantization: own, gpu.sm: 70, "table.min_sm[draft.quant_method]": 75}
    near_miss: {gpu.sm: 75}

  - id: activation-not-silu
    title: only SiLU is built
    severity: error
    symptom: crash
    when: {built.hidden_act: {none_of: [null, silu]}}
    message: "The draft's MLP uses {built.hidden_act}."
    seen: "ValueError: Unsupported activation: {built.hidden_act}. Only silu is supported for now."
    help: If the config is mistaken, correct `hidden_act`. Otherwise no conversion is exact.
    log: ['Unsupported activation: \w+']
    evidence: [{grade: ran, source: "vllm and sglang models/llama.py LlamaMLP (tests/oracle)"}]
    fires: {built.hidden_act: gelu}
    near_miss: {built.hidden_act: silu}
