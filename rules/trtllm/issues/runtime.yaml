# Options that clash with speculation in the PyTorch backend.
backend: trtllm
rules:
  - id: trtllm-build-config-refused
    title: the PyTorch backend refuses `build_config`
    severity: error
    symptom: crash
    message: It belongs to the engine flow. Releases from 1.2.0rc5 raise on it, and from 1.3.0rc21 it does not exist.
    seen: "The following arguments are specific to TensorRT backend and cannot be used with PyTorch backend: ['build_config']"
    help: Remove it, and give any size limits in it at the top level.
    log: ['arguments are specific to TensorRT backend']
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/9249, pull/15918"}]

  - id: trtllm-two-model-ignored
    title: "two-model mode is gone from {release}"
    severity: warning
    since: 1.3.0rc25
    until: 1.3.0rc27
    when: {any: [{given.speculative_config.eagle3_one_model: false}, {given.speculative_config.mtp_eagle_one_model: false}]}
    message: The key is forced to true, so the draft runs in one-model mode. 1.3.0rc27 refuses the key.
    help: Remove the key.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17366"}]

  - id: trtllm-two-model-overlap
    title: two-model mode does not work with the overlap scheduler
    severity: error
    symptom: crash
    until: 1.1.0rc0
    when:
      option.disable_overlap_scheduler: false
      any: [{draft.family: eagle3, option.speculative_config.eagle3_one_model: false}, {draft.family: draft-model}]
    message: The overlap scheduler is on by default, and this release refuses it with a draft that runs as a second model.
    help: "Set disable_overlap_scheduler: true."
    fixes: &no-overlap [{options: {disable_overlap_scheduler: true}, costs: [no overlap scheduling]}]
    log: ['overlap scheduler is not supported for']
    evidence: &combinations [{grade: reported, source: "NVIDIA/TensorRT-LLM@8dd945b5367a:docs/source/features/feature-combination-matrix.md, and that of 1.2"}]

  - id: trtllm-two-model-overlap-off
    title: the overlap scheduler will be switched off
    severity: note
    traits: [speculative]
    unless: [trtllm-two-model-overlap]
    when:
      option.disable_overlap_scheduler: false
      any:
        - {since: 1.1.0rc0, draft.family: ngram}
        - option.one_model: false
          trait.has_draft: true
          any:
            - {until: 1.2.0rc0}
            - {option.attn_backend: {differs_from: TRTLLM}}
            - {option.guided_decoding_backend: {is_set: true}}
            - {option.speculative_config.draft_len_schedule: {is_set: true}}
    message: N-gram drafting runs without it. So does two-model mode in 1.1, and later with guided decoding, a schedule or other attention than TRTLLM.
    help: "Use one-model mode, or set disable_overlap_scheduler: true to say so."
    evidence: &creator [{grade: read, source: "tensorrt_llm/_torch/pyexecutor/py_executor_creator.py, January and October 2026"}]

  - id: trtllm-two-model-exact-match
    title: with the overlap scheduler, two-model mode accepts only exact matches
    severity: note
    since: 1.2.0rc0
    traits: [has_draft]
    unless: [trtllm-two-model-overlap-off]
    when: {option.one_model: false, option.disable_overlap_scheduler: false}
    message: Rejection sampling falls back to greedy sampling, so sampled requests accept fewer draft tokens.
    help: "Set disable_overlap_scheduler: true if most requests sample."
    evidence: *creator

  - id: trtllm-guided-decoding
    title: guided decoding does not work with speculation before 1.1
    severity: error
    symptom: crash
    until: 1.1.0rc0
    traits: [speculative]
    when: {option.guided_decoding_backend: {is_set: true}}
    message: "{release} refuses guided_decoding_backend beside a speculative_config."
    help: Use 1.1.0 or later.
    fixes: [{options: {guided_decoding_backend: null}, costs: [no guided decoding]}]
    log: ['Guided decoding is not supported with speculative decoding', 'Guided decoding is only supported with speculative decoding that has a dedicated drafter']
    evidence: *combinations

  - id: trtllm-untested-combination
    title: chunked prefill or block reuse is untested with speculation before 1.2
    severity: warning
    until: 1.2.0rc0
    traits: [speculative]
    when:
      any:
        - {option.enable_chunked_prefill: true}
        - {option.kv_cache_config.enable_block_reuse: true, draft.family: eagle3, option.speculative_config.eagle3_one_model: false}
    message: NVIDIA lists chunked prefill with speculation as untested, and block reuse in two-model mode as unsupported.
    help: Use 1.2.0 or later, or turn the feature off.
    evidence: *combinations

  - id: trtllm-pipeline-parallel
    title: speculation does not work with pipeline parallelism
    severity: error
    traits: [speculative]
    when: {option.pipeline_parallel_size: {above: 1}, draft.family: {differs_from: mtp}}
    message: "NVIDIA rules the pair out for {draft.title}, and start-up does not always refuse it."
    help: &use-tp Use tensor parallelism instead.
    fixes: &no-pipeline [{options: {pipeline_parallel_size: null}, costs: [the target must fit without pipeline parallelism]}]
    evidence: *combinations

  - id: trtllm-mtp-pipeline-hang
    title: MTP hangs with pipeline parallelism before 1.3.0rc13
    severity: error
    symptom: hang
    since: 1.3.0rc0
    until: 1.3.0rc13
    families: [mtp]
    when: {option.pipeline_parallel_size: {above: 1}}
    message: The MTP layer's weights are freed on every stage, even on the last, which runs the draft.
    help: Use 1.3.0rc13 or later.
    fixes: *no-pipeline
    evidence: &mtp-pipeline [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12555"}]

  - id: trtllm-mtp-pipeline-undocumented
    title: MTP with pipeline parallelism is not officially supported
    severity: warning
    families: [mtp]
    unless: [trtllm-mtp-pipeline-hang]
    when: {option.pipeline_parallel_size: {above: 1}}
    message: NVIDIA's feature matrix rules it out, although the engine runs it.
    help: *use-tp
    evidence: *mtp-pipeline

  - id: trtllm-flashinfer-with-dflash
    title: "FLASHINFER attention is refused with one-model {draft.title}"
    severity: error
    symptom: crash
    since: 1.3.0rc14
    traits: [speculative]
    when:
      option.attn_backend: FLASHINFER
      option.one_model: true
      not: {target_given: true, target.text_model_type: {matches: ^gemma4}}  # its draft shares the target's KV cache
      any: [{trait.drafts_blocks: true}, {option.separate_draft_cache: true}, {option.disable_overlap_scheduler: false}]
    message: It has no KV cache for a draft, and with the overlap scheduler it does not correct for rejected tokens.
    help: &default-attention Use TRTLLM attention, the default.
    fixes: [{options: {attn_backend: null}}]
    log: ['FLASHINFER target attention is not qualified for', 'FLASHINFER attention backend is not supported with one-engine']
    evidence: *creator

  - id: trtllm-attention-backend-unverified
    title: "{option.attn_backend} attention may not work with speculation"
    severity: warning
    unless: [trtllm-flashinfer-with-dflash]
    traits: [speculative]
    when: {option.attn_backend: {differs_from: TRTLLM}}
    message: Only TRTLLM attention supports every speculative mode.
    help: *default-attention
    evidence: *creator

  - id: trtllm-expert-ranks
    title: "expert-parallel size {option.moe_expert_parallel_size} does not divide TP size {option.tensor_parallel_size}"
    severity: error
    symptom: crash
    when: {option.moe_expert_parallel_size: {above: 1}, option.tensor_parallel_size: {not_multiple_of: {fact: option.moe_expert_parallel_size}}}
    message: The experts are shared out among the tensor-parallel GPUs in groups of equal size.
    help: Choose a divisor, or leave it out.
    fixes: [{options: {moe_expert_parallel_size: null}, costs: [the experts are split by tensor parallelism instead]}]
    log: ['tp_size.* must equal to moe_tp_size \* moe_ep_size']
    evidence: [{grade: read, source: "tensorrt_llm/mapping.py Mapping"}]

  - id: trtllm-context-parallel
    title: speculation does not work with context parallelism
    severity: error
    traits: [speculative]
    when: {given.context_parallel_size: {above: 1}}
    message: NVIDIA rules out Helix, the only kind of context parallelism, for every method.
    where: context_parallel_size
    help: Use tensor parallelism instead.
    fixes: [{options: {context_parallel_size: null, cp_config: null}, costs: [the KV cache must fit without context parallelism]}]
    evidence:
      - {grade: reported, source: "NVIDIA/TensorRT-LLM@6c88484acb99:1.4.0rc4/_sources/features/feature-combination-matrix.md.txt"}
      - {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16003"}

  - id: trtllm-lora
    title: "LoRA crashes with {draft.title} in {release}"
    severity: error
    symptom: crash
    since: 1.3.0rc9
    until: 1.3.0rc13
    traits: [speculative]
    when: {option.uses_lora: true, any: [{until: 1.3.0rc12}, {draft.family: eagle3}]}
    message: The adapters' buffers are laid out for one token of each request, and verifying a draft takes several.
    help: Use 1.3.0rc13 or later.
    evidence: &lora [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/12617, pull/12661, pull/13005"}]

  - id: trtllm-lora-suspected
    title: LoRA probably does not work with speculation before 1.3.0rc13
    severity: warning
    symptom: crash
    until: 1.3.0rc9
    traits: [speculative]
    when: {option.uses_lora: true}
    message: The adapters' buffers are laid out for one token of each request, and verifying a draft takes several.
    help: Use 1.3.0rc13 or later.
    evidence: *lora

  - id: trtllm-compiled-streams
    title: "torch.compile on {given.torch_compile_config.max_num_streams} streams lowers EAGLE-3's acceptance"
    severity: warning
    symptom: silent
    since: 1.3.0rc29
    until: 1.4.0rc1
    families: [eagle3]
    when: {given.torch_compile_config.max_num_streams: {above: 1}}
    message: The output stays right, but fewer draft tokens are accepted.
    where: torch_compile_config.max_num_streams
    help: Set it to 1, or use 1.4.0rc1 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/19899"}]

  - id: trtllm-minimax-reference-attention
    title: "MiniMax-M3's {given.sparse_attention_config.implementation} attention cannot verify drafts in a CUDA graph"
    severity: warning
    symptom: crash
    since: 1.3.0rc28
    families: [eagle3]
    when: {given.sparse_attention_config.implementation: {is_set: true, differs_from: msa}, trtllm.cuda_graphs: true}
    message: "Start-up fails unless cuda_graph_config is null."
    where: sparse_attention_config.implementation
    help: Set it to msa.
    evidence: *creator
