# The rejection sampler.
backend: vllm
rules:
  - id: vllm-target-cut-to-draft-vocabulary
    title: with probabilistic drafts, tokens beyond the draft's vocabulary are never generated
    severity: note
    symptom: silent
    since: "0.25.0"
    until: "0.36.0"
    traits: [separate_draft]
    when:
      given.speculative_config.draft_sample_method: probabilistic
      option.model_runner: 2
      config.vocab_size: {is_set: true, below: {fact: target.vocab_size}}
    message: "The rejection sampler reads only the first {config.vocab_size} of the target's {target.vocab_size} logits. That does no harm where the rest is padding."
    help: If the tokenizer has tokens up there, leave draft_sample_method at greedy or use vLLM 0.36.0 or later.
    seen: the target's last tokens never appear in an answer
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.36.0 v1/worker/gpu/spec_decode/rejection_sampler_utils.py rejection_sample"}

  - id: vllm-draft-logits-wider-than-target
    title: probabilistic drafts need a vocabulary no larger than the target's
    severity: error
    symptom: crash
    since: "0.36.0"
    families: [eagle, eagle3, dflash, dspark]
    when:
      given.speculative_config.draft_sample_method: probabilistic
      given.speculative_config.draft_temperature_scale: {differs_from: 0}
      config.vocab_size: {is_set: true, above: {fact: target.vocab_size}}
    message: "The draft's `vocab_size` is {config.vocab_size} and the target's {target.vocab_size}, so the rejection sampler asserts at the first verification."
    help: Leave draft_sample_method at greedy.
    fixes: [{options: {speculative_config.draft_sample_method: null}, costs: [lower acceptance at high temperatures]}]
    log: ['assert draft_vocab_size <= vocab_size']
    evidence:
      - {grade: read, source: "vllm 0.36.0 v1/worker/gpu/spec_decode/rejection_sampler_utils.py rejection_sample; speculator.py _init_draft_logits"}
