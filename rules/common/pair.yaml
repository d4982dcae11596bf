# The draft against its target, whatever the engine.
rules:
  - id: target-width-differs
    title: the draft was trained for another target width
    severity: error
    symptom: crash
    final: true
    families: [eagle, eagle3, peagle, mtp, medusa, dflash, dspark]
    when: {trained.target_hidden_size: {is_set: true, differs_from: {fact: target.hidden_size}}}
    message: "The draft reads states of width {trained.target_hidden_size}, and {target.location} produces {target.hidden_size}."
    where: "{target.location}: hidden_size"
    found: "{target.hidden_size}"
    needed: "{trained.target_hidden_size}"
    seen: "RuntimeError: mat1 and mat2 shapes cannot be multiplied"
    help: Use the target that this draft was trained on.
    log: ['mat1 and mat2 shapes cannot be multiplied', 'must have the same last dimension']
    evidence: &records [{grade: ran, source: "tests/oracle/records: vLLM and SGLang on a CPU"}]
    fires: {trained.target_hidden_size: 4096, target.hidden_size: 5120}
    near_miss: {target.hidden_size: 4096}

  - id: target-vocabulary-differs
    title: the draft was trained for another vocabulary
    severity: error
    symptom: silent
    final: true
    when:
      any:
        - {pair.vocab_gap: {above: 0.005}}
        - {draft.highest_token: {above: {fact: target.vocab_size, add: -1}}}
    message: "The draft was trained for a vocabulary of {trained.vocab_size}, and {target.location} has {target.vocab_size}. Its token ids mean other tokens there, or none."
    where: "{target.location}: vocab_size"
    found: "{target.vocab_size}"
    needed: "{trained.vocab_size}"
    help: Use the target that this draft was trained on.
    evidence: *records
    fires: {pair.vocab_gap: 0.16, draft.highest_token: null, target.vocab_size: 151936}
    near_miss: {pair.vocab_gap: 0.001}

  - id: vocabulary-padding-differs
    title: the two vocabularies differ slightly in size
    severity: warning
    unless: [target-vocabulary-differs]
    when: {target_given: true, pair.vocab_gap: {above: 0}}
    message: "The draft has {trained.vocab_size} tokens and the target {target.vocab_size}. So small a gap is usually padding of one tokenizer, but it suggests another size of the model."
    help: Check that this is the target that the draft was trained on.
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/pull/42775"}]
    fires: {target_given: true, pair.vocab_gap: 0.001}
    near_miss: {pair.vocab_gap: 0}

  - id: captured-layers-out-of-range
    title: the draft reads a layer that the target does not have
    severity: error
    symptom: crash
    final: true
    replaces: [captured-layers-differ]
    families: [eagle3, peagle, dflash, dspark]
    when:
      draft.layer_ids: [declared, guessed]
      any: [{trained.captured_layers.-1: {above: {fact: target.layers}}}, {trained.captured_layers.0: {below: 0}}]
    message: "Its config names the inputs of layers {trained.captured_layers}, and {target.location} has {target.layers} layers."
    where: config.json
    found: "{trained.captured_layers}"
    needed: "ids from 0 to {target.layers}"
    seen: "RuntimeError: mat1 and mat2 shapes cannot be multiplied"
    help: Use the target that this draft was trained on.
    evidence: *records
    fires: {draft.layer_ids: declared, trained.captured_layers.-1: 45, trained.captured_layers.0: 2, target.layers: 32}
    near_miss: {target.layers: 48}

  - id: target-too-shallow
    title: the target has too few layers for the default capture
    severity: error
    symptom: crash
    final: true
    families: [eagle3, peagle]
    when: {draft.layer_ids: default, target.layers: {below: 7}}
    message: "With {target.layers} layers the default ids are {pair.default_layers}, which are not three distinct layers."
    help: Use the target that this draft was trained on.
    log: ['Not enough hidden layers for']
    evidence: [{grade: read, source: "vllm 0.35.0 model_executor/models/interfaces.py get_eagle3_default_aux_hidden_state_layers"}]
    fires: {draft.layer_ids: default, target.layers: 4}
    near_miss: {target.layers: 8}

  - id: target-depth-differs
    title: the draft was trained on a target of another depth
    severity: warning
    symptom: silent
    families: [dflash, dspark]
    when: {config.num_target_layers: {is_set: true, differs_from: {fact: target.layers}}}
    message: "Its config says {config.num_target_layers} target layers, and {target.location} has {target.layers}."
    help: Check that this is the target that the draft was trained on.
    evidence: [{grade: read, source: "sglang 1.0.1 srt/speculative/dflash_utils.py"}]
    fires: {config.num_target_layers: 36, target.layers: 32}
    near_miss: {target.layers: 36}

  - id: mask-token-out-of-range
    title: the mask token is outside the vocabulary
    severity: error
    symptom: crash
    final: true
    families: [peagle, dflash, dspark]
    unless: [target-vocabulary-differs]
    when: {trained.mask_token_id: {above: {fact: trained.vocab_size, add: -1}}}
    message: "`mask_token_id` is {trained.mask_token_id}, and the embedding has {trained.vocab_size} rows."
    help: Restore the id that the draft was trained with.
    evidence: *records
    fires: {trained.mask_token_id: 512, trained.vocab_size: 512}
    near_miss: {trained.mask_token_id: 511}

  - id: target-holds-head
    title: the target's checkpoint also holds a draft head
    severity: error
    symptom: crash
    unless: [head-inside-target]
    when: {target_given: true, target.holds_head: true, draft.inside_target: false}
    message: "{target.location} is a training checkpoint under its tool's wrapper name, which no engine knows."
    help: Serve the original target, or let `eagle-doctor convert --target-output DIR` write it apart.
    evidence: [{grade: ran, source: "nvidia-modelopt 0.33.0 and 0.49.0 training checkpoints"}]
    fires: {target_given: true, target.holds_head: true, draft.inside_target: false}
    near_miss: {target.holds_head: false}

  - id: bfloat16-draft-in-float16
    title: a bfloat16 draft would run in float16
    severity: warning
    symptom: silent
    when:
      draft.dtype: bfloat16
      any: [{option.dtype: [float16, half]}, {option.dtype: [null, auto], target.dtype: float16}]
    message: The draft takes the target's dtype. Activations that fit bfloat16 can overflow float16, and then no token is accepted.
    found: float16
    needed: bfloat16
    help: Serve in bfloat16 if few tokens are accepted.
    evidence: [{grade: reported, source: "https://github.com/vllm-project/vllm/pull/55294"}]
    fires: {draft.dtype: bfloat16, option.dtype: float16}
    near_miss: {option.dtype: bfloat16}

  - id: draft-context-shorter
    title: the draft's context is shorter than the target's
    severity: note
    families: [eagle, eagle3, peagle, dflash, dspark, draft-model]
    when: {draft.context_length: {below: {fact: target.context_length}}}
    message: "The draft's config gives {draft.context_length} tokens, the target's {target.context_length}. Beyond its own length a draft is skipped or accepts less."
    help: Measure acceptance at the lengths that you serve.
    evidence: [{grade: read, source: "vllm 0.28.0 v1/worker/gpu_model_runner.py effective_drafter_max_model_len"}]
    fires: {draft.context_length: 2048, target.context_length: 131072}
    near_miss: {draft.context_length: 131072}

  - id: target-heads-not-divisible
    title: the target's heads do not divide among the GPUs
    severity: error
    symptom: crash
    when:
      option.tensor_ranks: {above: 1}
      any:
        - {target.heads: {not_multiple_of: {fact: option.tensor_ranks}}}
        - target.mla: false
          target.kv_heads: {not_multiple_of: {fact: option.tensor_ranks}}
          option.tensor_ranks: {not_multiple_of: {fact: target.kv_heads}}
    message: "Tensor parallelism of {option.tensor_ranks} must divide the target's {target.heads} heads, and divide or be a multiple of its {target.kv_heads} key-value heads."
    found: "{option.tensor_ranks} ranks"
    needed: "a divisor of {target.heads}"
    help: Choose another tensor-parallel size.
    fixes: &fewer-ranks
      - {when: {option.tp_size: {above: 1}}, options: {tp_size: {fact: fitting_ranks}}, costs: &fewer ["the pair must fit on {fitting_ranks} GPU(s)"]}
      - {when: {option.world_size: {above: 1}}, options: {world_size: {fact: fitting_ranks}}, costs: *fewer}
      - {options: {tensor_parallel_size: {fact: fitting_ranks}}, costs: *fewer}
    log: ['attention heads \(\d+\) must be divisible by tensor parallel size']
    evidence: &sharding [{grade: read, source: "vllm 0.35.0 and sglang 1.0.1 models/llama.py LlamaAttention"}]
    fires: {option.tensor_ranks: 8, target.heads: 28, target.kv_heads: 4, target.mla: false}
    near_miss: {option.tensor_ranks: 4}

  - id: draft-heads-not-divisible
    title: the draft's heads do not divide among the GPUs
    severity: error
    symptom: crash
    unless: [target-heads-not-divisible]
    when:
      option.tensor_ranks: {above: 1}
      any:
        - {trained.heads: {not_multiple_of: {fact: option.tensor_ranks}}}
        - draft.mla: false
          trained.kv_heads: {not_multiple_of: {fact: option.tensor_ranks}}
          option.tensor_ranks: {not_multiple_of: {fact: trained.kv_heads}}
    message: "The draft is sharded like its target. Tensor parallelism of {option.tensor_ranks} must divide its {trained.heads} heads, and divide or be a multiple of its {trained.kv_heads} key-value heads."
    found: "{option.tensor_ranks} ranks"
    needed: "a divisor of {trained.heads}"
    help: Choose another tensor-parallel size.
    fixes: *fewer-ranks
    log: ['assert self.total_num_(kv_)?heads % tp_size']
    evidence: *sharding
    fires: {option.tensor_ranks: 8, trained.heads: 12, trained.kv_heads: 4, draft.mla: false}
    near_miss: {option.tensor_ranks: 4}
