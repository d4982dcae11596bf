# Guided decoding, whose grammar must follow the accepted tokens.
backend: trtllm
rules:
  - id: trtllm-grammar-not-rolled-back
    title: "with {draft.title}, the grammar keeps rejected draft tokens"
    severity: warning
    symptom: silent
    until: 1.3.0rc28
    families: [dflash, suffix]
    when: {given.guided_decoding_backend: {is_set: true}}
    message: The matcher advances over the whole draft and is not rolled back after verification, so later tokens are masked for the wrong position.
    where: guided_decoding_backend
    seen: answers break the requested schema
    help: Use 1.3.0rc28 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/19296"}
      - {grade: inferred, source: "the effect on answers, and the fixing release, from the date of the change"}

  - id: trtllm-guided-callback-deadlock
    title: guided decoding can deadlock with one-model speculation
    severity: warning
    symptom: hang
    since: 1.3.0rc14
    until: 1.3.0rc29
    traits: [speculative]
    when: {given.guided_decoding_backend: {is_set: true}, option.one_model: true}
    message: The grammar runs in a CUDA callback that waits for Python's lock, while the thread that holds the lock waits for CUDA.
    where: guided_decoding_backend
    seen: stops in warm-up or while serving, with no error
    help: Use 1.3.0rc29 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15855, pull/19455, pull/13251"}
      - {grade: inferred, source: "the first release and the fixing one, from the order and dates of the changes"}

  - id: trtllm-kimi-guided-decoding
    title: guided decoding cannot start on Kimi K2.5 and K2.6 before 1.3.0rc20
    severity: error
    symptom: crash
    until: 1.3.0rc20
    when: {given.guided_decoding_backend: {is_set: true}, target_given: true, target.architecture: KimiK25ForConditionalGeneration}
    message: The multimodal class passes neither its vocabulary size nor the guided decoder on to its language model.
    where: guided_decoding_backend
    help: Use 1.3.0rc20 or later.
    log: ["'KimiK25ForConditionalGeneration' object has no attribute 'vocab_size_padded'"]
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/15179, pull/15180"}
      - {grade: inferred, source: "the fixing release, from the date of the change"}

  - id: trtllm-glm-llguidance
    title: llguidance does not work with GLM-4.5 to 4.7
    severity: warning
    since: 1.3.0rc29
    when: {given.guided_decoding_backend: llguidance, target_given: true, target.architecture: Glm4MoeForCausalLM}
    message: NVIDIA supports guided decoding on this architecture with xgrammar only.
    where: guided_decoding_backend
    help: Set guided_decoding_backend to xgrammar.
    evidence:
      - {grade: reported, source: "docs/source/models/supported-models.md, autumn 2026"}
      - {grade: inferred, source: "the first release"}
