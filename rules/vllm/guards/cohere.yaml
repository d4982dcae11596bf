# Cohere's DSpark draft, which vLLM holds to one target class and one way of running.
backend: vllm
rules:
  - id: vllm-cohere-dspark-model-type
    title: a Cohere DSpark draft must have the model_type cohere_dspark
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [dspark]
    when: {draft.architecture: &cohere CohereDSparkModel, draft.model_type: {differs_from: cohere_dspark}}
    message: "Its config says {draft.model_type}, and the class takes no config but its own."
    help: Use the config.json that the draft was published with.
    evidence: &options [{grade: ran, source: "vllm 0.36.0, run on a CPU; v1/worker/gpu/spec_decode/dspark/cohere_config.py apply_options"}]

  - id: vllm-cohere-dspark-target
    title: "a Cohere DSpark draft does not fit this {target.architecture}"
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [dspark]
    when:
      draft.architecture: *cohere
      any:
        - {target.architecture: {differs_from: Cohere2MoeForCausalLM}}
        - {config.vocab_size: {differs_from: {fact: target.vocab_size}}}
        - {config.hidden_size: {differs_from: {fact: target.hidden_size}}}
        - {config.target_hidden_size: {differs_from: {fact: target.hidden_size}}}
    message: The target must be a Cohere2MoeForCausalLM with the draft's vocab_size, and its hidden size must be the draft's hidden_size and target_hidden_size.
    help: Use the target that the draft was trained on.
    evidence: *options

  - id: vllm-cohere-dspark-quantized
    title: a Cohere DSpark draft cannot be quantized
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [dspark]
    when:
      draft.architecture: *cohere
      any: [{draft.quant_method: {is_set: true}}, {given.speculative_config.quantization: {is_set: true}}]
    message: vLLM refuses both a quantized checkpoint and speculative_config.quantization for this class.
    help: Use the unquantized draft, without that key.
    fixes: [{when: {draft.quant_method: {is_set: false}}, options: {speculative_config.quantization: null}}]
    evidence: *options

  - id: vllm-cohere-dspark-ranks
    title: a Cohere DSpark draft needs one pipeline stage and the target's TP size
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [dspark]
    when:
      draft.architecture: *cohere
      any:
        - &stages {option.pipeline_parallel_size: {above: 1}}
        - {given.speculative_config.draft_tensor_parallel_size: {is_set: true, differs_from: {fact: option.tensor_parallel_size}}}
    message: vLLM refuses pipeline parallelism and a draft_tensor_parallel_size of its own for this class.
    help: Use tensor parallelism alone, and leave draft_tensor_parallel_size out.
    fixes:
      - when: *stages
        options: {pipeline_parallel_size: null, speculative_config.draft_tensor_parallel_size: null}
        costs: [the target must fit without pipeline parallelism]
      - {options: {speculative_config.draft_tensor_parallel_size: null}}
    evidence: *options

  - id: vllm-cohere-dspark-length
    title: "this draft's block has {config.block_size} tokens, not {option.draft_length}"
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [dspark]
    when: {draft.architecture: *cohere, given.speculative_config.num_speculative_tokens: {above: {fact: config.block_size}}}
    message: For a Cohere DSpark draft, num_speculative_tokens may not exceed the block size that it was trained with.
    help: Set it to the block size.
    fixes: [{options: {speculative_config.num_speculative_tokens: {fact: config.block_size}}}]
    evidence: *options
