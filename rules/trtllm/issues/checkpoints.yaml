# What the PyTorch backend asks of the draft's checkpoint.
backend: trtllm
rules:
  - id: trtllm-two-model-architecture
    title: "two-model mode has no class for {config.architectures.0}"
    severity: error
    symptom: crash
    families: [eagle3]
    unless: [speculators-format-not-read, head-inside-target]
    when:
      option.speculative_config.eagle3_one_model: false
      not:
        any:
          - {config.architectures.0: [LlamaForCausalLM, LlamaForCausalLMEagle3, Eagle3LlamaForCausalLM], has_key.draft_vocab_size: true}
          - {config.architectures.0: [Eagle3DeepSeekV3ForCausalLM, MistralLarge3EagleForCausalLM], has_key.draft_vocab_size: false}
    message: It loads only Llama drafts that have a `draft_vocab_size`, and DeepSeek-V3 or Mistral Large 3 drafts that have none.
    seen: "ValueError: Unknown architecture for AutoModelForCausalLM: {config.architectures.0}"
    help: Convert the checkpoint, or use one-model mode.
    fixes: [{when: {"table.eagle3_one_model_targets[target.architecture]": works}, options: {speculative_config.eagle3_one_model: null}}]
    log: ['Unknown architecture for AutoModelForCausalLM: \w*Eagle3']
    evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@f0c873f5ffdd:tensorrt_llm/_torch/models/modeling_auto.py"}]

  - id: trtllm-mla-architecture-name
    title: an MLA draft must be named Eagle3DeepSeekV3ForCausalLM
    severity: warning
    symptom: crash
    families: [eagle3]
    unless: [trtllm-two-model-architecture]
    when: {config.architectures.0: Eagle3DeepseekV2ForCausalLM}
    message: This one is named Eagle3DeepseekV2ForCausalLM, as vLLM and SGLang spell it, and TensorRT-LLM may not find its class.
    seen: "ValueError: Unknown architecture for AutoModelForCausalLM: Eagle3DeepseekV2ForCausalLM"
    help: If it crashes, set `architectures` to Eagle3DeepSeekV3ForCausalLM.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15426"}]

  - id: trtllm-draft-config-attribute
    title: "the draft's config {option.draft_config_fault}"
    severity: error
    symptom: crash
    families: [eagle3]
    unless: [speculators-format-not-read, head-inside-target]
    when: {option.draft_config_fault: {is_set: true}}
    message: TensorRT-LLM's EAGLE-3 class does not take such a config, so a crash while it is built is inferred.
    help: Convert the checkpoint.
    log: ["Config' object has no attribute 'attention_bias'"]
    evidence: [{grade: inferred, source: "tensorrt_llm/_torch/models/modeling_speculative.py; modeling_utils.py DecoderModelForCausalLM"}]

  - id: trtllm-loader-unconfirmed
    title: "{option.unconfirmed_draft_kind} is not confirmed on {release}"
    severity: warning
    symptom: silent
    families: [eagle3]
    when: {option.unconfirmed_draft_kind: {is_set: true}}
    message: Near releases load such drafts. This one may build it otherwise, and then accepts little.
    help: Measure the acceptance rate before you rely on it.
    evidence: [{grade: read, source: "tensorrt_llm/_torch/models/modeling_speculative.py Eagle3DraftModel"}]

  - id: trtllm-block-draft-window
    title: the draft's sliding windows or causal mask may not be applied
    severity: warning
    symptom: silent
    traits: [drafts_blocks]
    when: {any: [{until: 1.3.0rc25, trained.sliding_layers: {none_of: [null], differs_from: []}}, {trained.is_causal: true}]}
    message: Sliding windows in a block draft came in 1.3.0rc25, and a causal block may be run without its mask.
    help: Measure the acceptance rate before you rely on it.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16914"}
      - {grade: read, source: "NVIDIA/TensorRT-LLM@7c7504c08f1f:tensorrt_llm/_torch/models/modeling_dflash.py"}

  - id: trtllm-llama4-rotary-layout
    title: a Llama 4 draft may get the wrong RoPE layout
    severity: warning
    symptom: silent
    since: 1.3.0rc0
    families: [eagle3]
    when: {target.text_model_type: [llama4, llama4_text]}
    message: The engine always rotates NeoX-style. A draft that was trained with interleaved RoPE then reaches an acceptance length of 1.01.
    help: Measure the acceptance rate.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/19036, pull/5146"}]

  - id: trtllm-mtp-expert-format
    title: the MTP experts are MXFP4; the config says NVFP4
    severity: error
    symptom: crash
    final: true
    families: [mtp]
    when: {draft.quant_format: nvfp4, draft.expert_dtype: I8}
    message: They are built with the base model's NVFP4 settings, so their scales do not load.
    help: Use a checkpoint whose MTP layer was quantized with the rest.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16276"}]

  - id: trtllm-separate-mtp
    title: an MTP layer is read only from the target's own checkpoint
    severity: error
    final: true
    families: [mtp]
    until: 1.3.0rc27
    unless: [trtllm-target-no-mtp]
    when: {draft.inside_target: false, draft.has_weights: true}
    message: The target builds the layer and fills it from its own files, so it is inferred that this checkpoint is passed over.
    help: Use vLLM or SGLang for a separate MTP checkpoint.
    evidence: [{grade: inferred, source: "tensorrt_llm/_torch/models/modeling_speculative.py MTPForCausalLM"}]

  - id: trtllm-separate-mtp-unknown
    title: "{release} may not read a separate MTP checkpoint"
    severity: warning
    verdict: unknown
    families: [mtp]
    since: 1.3.0rc27
    unless: [trtllm-target-no-mtp]
    when: {draft.inside_target: false, draft.has_weights: true}
    message: Late releases take only tensors named `mtp.*` from one, and earlier ones pass it over.
    help: Use vLLM or SGLang for a separate MTP checkpoint.
    evidence: [{grade: read, source: "tensorrt_llm/_torch/models/modeling_speculative.py MTPForCausalLM"}]
