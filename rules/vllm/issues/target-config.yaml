backend: vllm
rules:
  - id: vllm-target-activation
    title: "the target's MLP uses {target_config.hidden_act}, and only silu is built"
    severity: error
    symptom: crash
    final: true
    when:
      target_given: true
      target_config.hidden_act: {none_of: [null, silu]}
      any:
        - {target.architecture: [LlamaForCausalLM, MistralForCausalLM, Qwen3ForCausalLM, MiMoForCausalLM, DeepseekV2ForCausalLM, DeepseekV3ForCausalLM, Glm4MoeForCausalLM, Qwen3MoeForCausalLM]}
        - {until: "0.35.0", target.architecture: [Qwen2ForCausalLM, Qwen2MoeForCausalLM]}  # then Transformers' own classes
      given.hf_overrides.hidden_act: {is_set: false}
      given.model_impl: {differs_from: transformers}
    message: "The class {target.architecture} raises on any other `hidden_act` while it is built."
    where: "{target.location}: hidden_act"
    found: "{target_config.hidden_act}"
    needed: silu
    seen: "ValueError: Unsupported activation: {target_config.hidden_act}. Only silu is supported for now."
    help: If the config is mistaken, restore `hidden_act` from the model's published config.json.
    evidence: [{grade: read, source: "vllm 0.9.0 to 0.36.0 model_executor/models/llama.py LlamaMLP, and the MLP of each of these classes"}]

  - id: vllm-target-without-model-type
    title: "the target's config.json has no `model_type`"
    severity: error
    symptom: crash
    final: true
    since: "0.24.0"  # from here it needs a Transformers that no longer guesses
    when: &untyped
      target_given: true
      target.model_type: {is_set: false}
      target_config.auto_map: {is_set: false}
      target_config.speculators_config: {is_set: false}
      given.hf_overrides.model_type: {is_set: false}
    message: "Transformers picks the config class by `model_type`, and {target.location} has none at its top level."
    where: "{target.location}"
    seen: "ValueError: Unrecognized model in {target.location}. Should have a `model_type` key in its config.json."
    help: Restore `model_type` from the model's published config.json.
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU"}]

  - id: vllm-target-model-type-guessed
    title: "the target's config.json has no `model_type`"
    severity: warning
    verdict: unknown
    until: "0.24.0"
    when: *untyped
    message: "Transformers 4 then guesses the config class from a word in the model's path, and raises if it finds none."
    where: "{target.location}"
    help: Restore `model_type` from the model's published config.json.
    evidence: [{grade: read, source: "transformers 4.57 models/auto/configuration_auto.py AutoConfig.from_pretrained"}]
