# The blocks that a disaggregated worker keeps for draft tokens, and the transfer of the prompt's blocks.
backend: trtllm
rules:
  - id: trtllm-transfer-counts-draft-tokens
    title: the Python transceiver can put a prompt's KV cache one block off
    severity: warning
    symptom: silent
    since: 1.3.0rc19
    until: 1.3.0rc21
    traits: [has_draft]
    when: {given.cache_transceiver_config.transceiver_runtime: PYTHON, option.one_model: true, option.draft_length: {above: 1}}
    message: It counts the room for draft tokens as part of the prompt. A prompt that ends just before a block's end is then transferred wrongly.
    where: cache_transceiver_config.transceiver_runtime
    seen: starts, and answers some prompts with wrong text
    help: Use 1.3.0rc21 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/15824, pull/14546"}
      - {grade: inferred, source: "the span, from the dates of the two changes"}

  - id: trtllm-transfer-drops-first-block
    title: a decode worker of DeepSeek-V4 with MTP corrupts some prompts in 1.3.0rc25
    severity: warning
    symptom: silent
    since: 1.3.0rc25
    until: 1.3.0rc26
    families: [mtp]
    when: {option.cache_transceiver_config: {is_set: true}, draft.model_type: deepseek_v4}
    message: Where the draft tokens reach into a new block, the prompt's sliding window is written to the wrong blocks. Longer drafts meet this more often.
    seen: starts, and answers some prompts with wrong text
    help: Use 1.3.0rc26 or later.
    evidence:
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18554"}
      - {grade: inferred, source: "the span, from the dates of that change and of https://github.com/NVIDIA/TensorRT-LLM/pull/17619"}
