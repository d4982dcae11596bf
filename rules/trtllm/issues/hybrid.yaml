# Targets with Mamba or linear-attention layers, whose state must follow the accepted draft tokens.
backend: trtllm
rules:
  - id: trtllm-suffix-state-not-committed
    title: SA drafts corrupt a hybrid target's recurrent state
    severity: error
    symptom: silent
    until: 1.3.0rc24
    families: [suffix]
    when: {target.hybrid: true}
    message: The Mamba or linear-attention state of the accepted tokens is never written back, so the target goes on from a stale one.
    seen: starts, and answers with wrong text
    help: Use 1.3.0rc24 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16759"}]

  - id: trtllm-padding-takes-mamba-slots
    title: CUDA graph padding takes the Mamba slots of live requests
    severity: warning
    symptom: crash
    until: 1.3.0rc15
    traits: [speculative]
    when:
      given.cuda_graph_config.enable_padding: true
      target.hybrid: true
      option.max_batch_size: {above: 1}
      any: [{until: 1.3.0rc14}, {option.kv_cache_config.enable_block_reuse: true}]
    message: The Mamba cache has no slots for the dummy requests that pad a batch under speculation. A full batch runs out of slots, or a dummy overwrites a waiting request's state.
    where: cuda_graph_config.enable_padding
    seen: run out of mamba cache blocks
    help: Use 1.3.0rc15 or later, or turn enable_padding off.
    log: ['run out of mamba cache blocks', 'Run out of available slots for padding']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13151, pull/13278, pull/14003"}]
