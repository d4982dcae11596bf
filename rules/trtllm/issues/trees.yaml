# Tree drafting in the PyTorch backend.
backend: trtllm
rules:
  - id: trtllm-dynamic-tree-no-runtime
    title: "{release} drafts no dynamic tree for {draft.title}"
    severity: error
    symptom: silent
    families: [eagle, eagle3, mtp]
    when:
      option.speculative_config.use_dynamic_tree: true
      any: [{until: 1.3.0rc13}, {draft.family: mtp, until: 1.3.0rc23}]
    message: The dynamic tree runs from 1.3.0rc13 for EAGLE-3, and from 1.3.0rc23 for MTP.
    seen: the options are accepted, and no tree is drafted
    help: Draft a chain, or use a later release.
    fixes: &to-chain
      - options: {speculative_config.use_dynamic_tree: null, speculative_config.dynamic_tree_max_topK: null, speculative_config.max_total_draft_tokens: null, speculative_config.max_batch_size: null}
        costs: &chain [a chain is drafted instead of a tree]
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/12062, pull/13006, pull/13081, pull/15582"}]

  - id: trtllm-dynamic-tree-on-sm100
    title: the dynamic tree does not run on SM100 and SM103 before 1.3.0rc19
    severity: error
    symptom: silent
    since: 1.3.0rc13
    until: 1.3.0rc19
    when: {option.speculative_config.use_dynamic_tree: true, gpu.sm: [100, 103]}
    message: Tree attention is switched off on these GPUs without an error.
    help: Draft a chain, or use 1.3.0rc19 or later.
    fixes: *to-chain
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13081, pull/12958"}]

  - id: trtllm-dynamic-tree-target
    title: the dynamic tree excludes MLA, sliding-window and MiniMax-M3 targets
    severity: error
    since: 1.3.0rc13
    families: [eagle3]
    when:
      option.speculative_config.use_dynamic_tree: true
      any: [{target.mla: true}, {target.sliding_window: true}, {target.architecture: {matches: ^MiniMaxM3}}]
    message: "The attention of {target.architecture} verifies only a chain."
    help: Draft a chain.
    fixes: *to-chain
    evidence: &restored [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13081"}]

  - id: trtllm-dynamic-tree-batch-size
    title: the dynamic tree needs speculative_config.max_batch_size
    severity: error
    symptom: crash
    since: 1.3.0rc13
    until: 1.3.0rc15
    unless: &no-tree [trtllm-dynamic-tree-no-runtime, trtllm-dynamic-tree-on-sm100, trtllm-dynamic-tree-target]
    when: {option.speculative_config.use_dynamic_tree: true, option.speculative_config.max_batch_size: {is_set: false}}
    message: Its buffers are sized from this key in 1.3.0rc13 and rc14.
    help: Set it to the server's max_batch_size.
    fixes:
      - {when: {given.max_batch_size: {is_set: true}}, options: {speculative_config.max_batch_size: {fact: given.max_batch_size}}}
      - {options: {speculative_config.max_batch_size: 64, max_batch_size: 64}, costs: [batches hold at most 64 requests]}
    evidence: *restored

  - id: trtllm-dynamic-tree-options
    title: "the dynamic tree {option.dynamic_tree_fault}"
    severity: error
    symptom: crash
    since: 1.3.0rc13
    traits: [autoregressive]
    unless: *no-tree
    when: {option.speculative_config.use_dynamic_tree: true, option.dynamic_tree_fault: {is_set: true}}
    message: It needs dynamic_tree_max_topK, takes no eagle_choices, and max_total_draft_tokens must lie between max_draft_len and top-k times that.
    help: Give dynamic_tree_max_topK, and leave the other two out.
    fixes:
      - {when: {option.speculative_config.dynamic_tree_max_topK: {is_set: false}}, options: {speculative_config.dynamic_tree_max_topK: 4}}
      - {options: {speculative_config.eagle_choices: null, speculative_config.max_total_draft_tokens: null}}
    log: ['If eagle_choices is provided, use_dynamic_tree should be False', 'dynamic_tree_max_topK should be']
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py EagleDecodingConfig.validate_eagle_config"}]

  - id: trtllm-static-tree-no-runtime
    title: "{release} drafts no static tree"
    severity: error
    symptom: silent
    when: {option.speculative_config.eagle_choices: {is_set: true}, any: [{until: 1.2.0rc5}, {since: 1.3.0rc25}]}
    message: It runs only in two-model mode, from 1.2.0rc5 to 1.3.0rc24.
    seen: the option is accepted, and no tree is drafted
    help: Draft a chain.
    fixes: &drop-choices [{options: {speculative_config.eagle_choices: null}, costs: *chain}]
    evidence: &static [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/8586, pull/17366"}]

  - id: trtllm-static-tree-on-blackwell
    title: the static tree does not run on SM100 and SM103
    severity: error
    symptom: crash
    unless: [trtllm-static-tree-no-runtime]
    when: {option.speculative_config.eagle_choices: {is_set: true}, gpu.sm: [100, 103]}
    message: Tree attention for a static tree is refused on these GPUs up to 1.3.0rc12, and switched off after that.
    seen: "AssertionError: Spec-dec tree is not supported on this machine. Please use a pre-Blackwell machine for a spec-dec tree."
    help: Draft a chain.
    fixes: *drop-choices
    log: ['Spec-dec tree is not supported on this machine']
    evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@9144c0e6a535:tensorrt_llm/_torch/attention_backend/trtllm.py; pull/13006"}]

  - id: trtllm-static-tree-mode
    title: the static tree is ignored in this mode
    severity: error
    symptom: silent
    unless: [trtllm-static-tree-no-runtime, trtllm-static-tree-on-blackwell, trtllm-dynamic-tree-options]
    when:
      option.speculative_config.eagle_choices: {is_set: true}
      any:
        - {option.speculative_config.eagle3_one_model: true}
        - {option.attn_backend: {differs_from: TRTLLM}}
        - {option.guided_decoding_backend: {is_set: true}}
        - {option.speculative_config.draft_len_schedule: {is_set: true}}
    message: "It needs eagle3_one_model: false and attn_backend: TRTLLM, with no guided decoding and no draft_len_schedule."
    seen: the option is accepted, and no tree is drafted
    help: Use two-model mode, or draft a chain.
    fixes:
      - {when: {option.speculative_config.eagle3_one_model: true}, options: {speculative_config.eagle3_one_model: false}, costs: [two-model mode is slower]}
      - {options: {speculative_config.eagle_choices: null}, costs: *chain}
    evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@000429d57d42:tensorrt_llm/_torch/pyexecutor/py_executor_creator.py use_chain_drafter"}]

  - id: trtllm-tree-unverified-gpu
    title: "tree drafting is untested on SM {gpu.sm}"
    severity: warning
    unless: [trtllm-dynamic-tree-no-runtime, trtllm-static-tree-no-runtime]
    when:
      any: [{option.speculative_config.use_dynamic_tree: true}, {option.speculative_config.eagle_choices: {is_set: true}}]
      gpu.sm: [80, 86, 89, 120, 121]
    message: NVIDIA tests it on Hopper and datacenter Blackwell only.
    help: Compare the output with that of a chain.
    evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@a15d88907165:tensorrt_llm/_torch/attention/backends/trtllm.py"}]

  - id: trtllm-top-k-without-tree
    title: dynamic_tree_max_topK is ignored without use_dynamic_tree
    severity: warning
    symptom: silent
    since: 1.3.0rc27
    families: [eagle3, mtp]
    when: {given.speculative_config.dynamic_tree_max_topK: {is_set: true}, option.speculative_config.use_dynamic_tree: {differs_from: true}}
    message: A chain is drafted. In earlier releases this key alone turned the tree on.
    where: speculative_config.dynamic_tree_max_topK
    help: "Add use_dynamic_tree: true, or remove the key."
    evidence: [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py EagleDecodingConfig.validate_eagle_config, 1.3.0"}]

  - id: trtllm-dynamic-tree-mixed-cache
    title: "the dynamic tree does not work with a {option.kv_cache_config.dtype} KV cache"
    severity: error
    symptom: crash
    since: 1.4.0rc4
    when: {given.speculative_config.use_dynamic_tree: true, option.kv_cache_config.dtype: {matches: ^mixed_}}
    message: It moves accepted rows inside the cache, whose parts have different formats.
    help: Draft a chain.
    fixes: *to-chain
    evidence: [{grade: read, source: "arusli-nv/TensorRT-LLM@0d549f89f6f8:tensorrt_llm/llmapi/llm_args.py TorchLlmArgs"}]

  - id: trtllm-dynamic-tree-guided
    title: with a dynamic tree, guided decoding may emit tokens outside the grammar
    severity: warning
    symptom: silent
    since: 1.3.0rc13
    traits: [autoregressive]
    unless: *no-tree
    when: {given.guided_decoding_backend: {is_set: true}, option.speculative_config.use_dynamic_tree: true}
    message: The grammar's masks are built as if the draft were a chain.
    seen: answers break the requested schema
    help: Draft a chain.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/18892"}]

  - id: trtllm-dynamic-tree-accepts-less
    title: "the dynamic tree accepts less than it should in {release}"
    severity: warning
    symptom: silent
    since: 1.3.0rc13
    until: 1.3.0rc21
    unless: *no-tree
    when:
      option.speculative_config.use_dynamic_tree: true
      any: [{option.speculative_config.dynamic_tree_max_topK: 1}, {until: 1.3.0rc17, option.max_batch_size: {above: 1}}]
    message: Before 1.3.0rc17 its positions are wrong in a batch of several requests, and before rc21 a top-k of 1 drafts worse than a chain.
    help: Use 1.3.0rc21 or later.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/13426, pull/15842"}]

  - id: trtllm-static-tree-not-connected
    title: eagle_choices has a path whose parent is missing
    severity: error
    symptom: crash
    since: 1.2.0rc5
    unless: [trtllm-static-tree-no-runtime]
    when: {given.speculative_config.eagle_choices: {is_set: true}, trtllm.tree_is_connected: false}
    message: Each entry is a list of choices from the root, and the same list without its last choice must be an entry too.
    where: speculative_config.eagle_choices
    help: Add the missing paths.
    fixes: *drop-choices
    evidence: &choices [{grade: read, source: "tensorrt_llm/llmapi/llm_args.py EagleDecodingConfig.check_eagle_choices, 1.2.1"}]

  - id: trtllm-static-tree-depth
    title: "max_draft_len {option.draft_length} is replaced by the tree's depth, {trtllm.tree_depth}"
    severity: note
    since: 1.2.0rc5
    unless: [trtllm-static-tree-no-runtime]
    when: {given.speculative_config.eagle_choices: {is_set: true}, trtllm.tree_depth: {above: 0}, option.draft_length: {above: 0, differs_from: {fact: trtllm.tree_depth}}}
    message: The longest path in eagle_choices decides how many steps are drafted.
    help: "Set max_draft_len to {trtllm.tree_depth}."
    evidence: *choices

  - id: trtllm-static-tree-degenerate
    title: a static tree of one level, or of one branch, crashes before 1.2.0rc7
    severity: error
    symptom: crash
    since: 1.2.0rc5
    until: 1.2.0rc7
    when: {given.speculative_config.eagle_choices: {is_set: true}, any: [{trtllm.tree_depth: 1}, {trtllm.tree_is_chain: true}]}
    message: The drafting loop expects at least two levels and a fork.
    where: speculative_config.eagle_choices
    help: Use 1.2.0 or later.
    fixes: *drop-choices
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/10323, pull/10385, pull/10386"}]

  - id: trtllm-static-tree-rewind
    title: a static tree may accept less than it should
    severity: warning
    symptom: silent
    since: 1.2.0rc5
    until: 1.3.0rc25
    unless: [trtllm-static-tree-on-blackwell, trtllm-static-tree-mode, trtllm-static-tree-not-connected, trtllm-static-tree-degenerate, trtllm-dynamic-tree-options]
    when: {given.speculative_config.eagle_choices: {is_set: true}, trtllm.tree_is_chain: false}
    message: The KV cache is rewound by the wrong number of tokens after a tree is verified.
    help: Compare the acceptance length with that of a chain.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/10343"}]
