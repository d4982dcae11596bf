# How many tokens are drafted, and how they are verified.
backend: sglang
rules:
  - id: sglang-ngram-tree-with-pages
    title: "n-gram trees need flashinfer at page size {option.page_size}"
    severity: error
    symptom: crash
    since: "0.5.3"
    families: [ngram]
    when: {option.speculative_ngram_max_bfs_breadth: {above: 1}, option.page_size: {above: 1}, option.attention_backend: {differs_from: flashinfer}}
    message: "N-gram drafts a tree of breadth {option.speculative_ngram_max_bfs_breadth}, which {option.attention_backend} cannot verify on pages of {option.page_size} tokens."
    help: Add --speculative-ngram-max-bfs-breadth 1.
    fixes: [{options: {speculative_ngram_max_bfs_breadth: 1}, costs: [one continuation is drafted instead of a tree]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_ngram}]

  - id: sglang-block-steps
    title: "{draft.title} drafts in one step, not {given.speculative_num_steps}"
    severity: error
    symptom: crash
    since: "1.0.1"
    traits: [drafts_blocks]
    when: {given.speculative_num_steps: {above: 1}}
    message: A block draft proposes all its tokens in one pass, and this release refuses any other number of steps.
    help: Remove --speculative-num-steps.
    fixes: [{options: {speculative_num_steps: null}}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash, _handle_dspark'}]

  - id: sglang-block-steps-overridden
    title: "--speculative-num-steps {given.speculative_num_steps} becomes 1 for {draft.title}"
    severity: warning
    since: "0.5.11"
    until: "1.0.1"
    traits: [drafts_blocks]
    when: {given.speculative_num_steps: {above: 1}}
    message: "A block draft proposes all its tokens in one pass, so SGLang uses 1 step instead of {given.speculative_num_steps}."
    help: Remove the flag; SGLang 1.0.1 refuses it.
    evidence: [{grade: read, source: 'sglang 0.5.23 srt/arg_groups/speculative_hook.py _handle_dflash, _handle_dspark'}]

  - id: sglang-block-topk-overridden
    title: "--speculative-eagle-topk {given.speculative_eagle_topk} becomes 1 for {draft.title}"
    severity: warning
    since: "0.5.11"
    traits: [drafts_blocks]
    when: {given.speculative_eagle_topk: {above: 1}}
    message: "A block draft is a chain, so SGLang uses a top-k of 1 instead of {given.speculative_eagle_topk}."
    help: Remove the flag.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash, _handle_dspark'}]

  - id: sglang-ngram-topk-overridden
    title: "--speculative-eagle-topk {given.speculative_eagle_topk} becomes {option.speculative_eagle_topk} for n-gram"
    severity: warning
    since: "0.5.3"
    families: [ngram]
    when: {given.speculative_eagle_topk: {is_set: true, differs_from: {fact: option.speculative_eagle_topk}}}
    message: "N-gram takes its top-k from --speculative-ngram-max-bfs-breadth, so SGLang uses {option.speculative_eagle_topk} instead of {given.speculative_eagle_topk}."
    help: Set --speculative-ngram-max-bfs-breadth instead.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_ngram}]

  - id: sglang-draft-tokens-overridden
    title: "--speculative-num-draft-tokens {given.speculative_num_draft_tokens} becomes {option.speculative_num_draft_tokens}"
    severity: warning
    traits: [autoregressive]
    unless: [sglang-three-numbers]
    when:
      given.speculative_num_draft_tokens: {is_set: true, differs_from: {fact: option.speculative_num_draft_tokens}}
      given.speculative_num_steps: {is_set: true}
    message: "A chain verifies one token more than it has steps, so SGLang uses {option.speculative_num_draft_tokens} instead of {given.speculative_num_draft_tokens}."
    help: Change --speculative-num-steps to draft more or fewer tokens.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_eagle_family}]

  - id: sglang-multi-layer-eagle-tokens
    title: multi-layer EAGLE verifies exactly one token more than it has steps
    severity: error
    symptom: crash
    since: "0.5.13"
    families: [eagle, eagle3, mtp]
    when: {given.enable_multi_layer_eagle: true, option.speculative_num_draft_tokens: {differs_from: {fact: option.speculative_num_steps, add: 1}}}
    message: "The launch verifies {option.speculative_num_draft_tokens} tokens after {option.speculative_num_steps} steps."
    help: Draft a chain.
    fixes: [{options: {speculative_num_steps: {fact: option.speculative_num_steps}, speculative_eagle_topk: 1, speculative_num_draft_tokens: {fact: option.speculative_num_steps, add: 1}}, costs: [a chain is drafted instead of a tree]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/multi_layer_eagle_worker_v2.py MultiLayerEagleDraftWorker.__init__}]

  - id: sglang-dflash-block-sizes-differ
    title: "the DFlash block is given as both {given.speculative_dflash_block_size} and {given.speculative_num_draft_tokens}"
    severity: error
    symptom: crash
    since: "0.5.11"
    families: [dflash]
    when:
      given.speculative_dflash_block_size: {above: 0}
      given.speculative_num_draft_tokens: {is_set: true, differs_from: {fact: given.speculative_dflash_block_size}}
    message: --speculative-dflash-block-size and --speculative-num-draft-tokens are two names for one number.
    help: Remove --speculative-num-draft-tokens.
    fixes: [{options: {speculative_num_draft_tokens: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash}]

  - id: sglang-dspark-draft-tokens
    title: "DSpark verifies {option.speculative_num_draft_tokens} tokens, not {given.speculative_num_draft_tokens}"
    severity: error
    symptom: crash
    since: "0.5.16"
    families: [dspark]
    when:
      given.speculative_num_draft_tokens: {is_set: true}
      any:
        - {given.speculative_num_draft_tokens: 1}
        - {given.speculative_num_draft_tokens: {differs_from: {fact: option.speculative_num_draft_tokens}}}
    message: --speculative-num-draft-tokens must be one more than the tokens that a block drafts.
    help: Remove it. To draft fewer tokens, set --speculative-dspark-block-size.
    fixes: [{options: {speculative_num_draft_tokens: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dspark}]

  - id: sglang-block-size-differs
    title: "the draft runs with another block size than its trained {trained.block_size}"
    severity: warning
    since: "0.5.11"
    traits: [drafts_blocks]
    when:
      any:
        - {draft.family: dflash, trained.block_size: {is_set: true, differs_from: {fact: option.speculative_num_draft_tokens}}}
        - since: "0.5.16"
          given.speculative_dspark_block_size: {is_set: true, differs_from: {fact: trained.block_size}}
          draft.family: dspark
          trained.block_size: {is_set: true}
    message: "SGLang verifies {option.speculative_num_draft_tokens} tokens a step, and the draft was trained on blocks of {trained.block_size}. Positions beyond the trained block are seldom accepted."
    help: Leave the size out to use the trained one, or measure the acceptance length.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/dflash_worker_v2.py DFlashWorkerV2.__init__; srt/speculative/dspark_components/dspark_config.py resolve_runtime_config}]

  - id: sglang-window-below-block
    title: "the draft window of {option.draft_window} is below the block of {option.speculative_num_draft_tokens}"
    severity: error
    symptom: crash
    since: "0.5.11"
    families: [dflash]
    when: {option.draft_window: {above: 0, below: {fact: option.speculative_num_draft_tokens}}}
    message: The window of the draft's KV cache must hold at least one block.
    help: Raise --speculative-draft-window-size, or remove it.
    fixes: [{options: {speculative_draft_window_size: null, speculative_dflash_draft_window_size: null, speculative_draft_sink_size: null}, costs: [the draft attends to the whole context]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dflash}]

  - id: sglang-window-ignored
    title: "--speculative-draft-window-size has no effect on {draft.title}"
    severity: warning
    since: "0.5.13"
    traits: [speculative]
    when:
      given.speculative_draft_window_size: {is_set: true}
      any: [{since: "0.5.21", draft.family: [dspark, draft-model, ngram]}, {until: "0.5.21", draft.family: {none_of: [eagle3, dflash]}}]
    message: This method's draft attends to the whole context whatever the window.
    help: Remove the flag.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py handle_speculative_decoding}]

  - id: sglang-sink-size
    title: --speculative-draft-sink-size needs a window and cannot be negative
    severity: error
    symptom: crash
    since: "0.5.21"
    when:
      given.speculative_draft_sink_size: {is_set: true}
      any: [{given.speculative_draft_window_size: null}, {given.speculative_draft_sink_size: {below: 0}}]
    message: The sink is the first tokens that a draft with a sliding window keeps attending to.
    help: Add --speculative-draft-window-size, or remove the sink.
    fixes: [{options: {speculative_draft_sink_size: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py handle_speculative_decoding}]

  - id: sglang-rejection-sampling-unsupported
    title: "this release has no rejection sampling for this {draft.title} draft"
    severity: error
    symptom: crash
    since: "0.5.14"
    traits: [autoregressive]
    when:
      option.rejection_sampling: true
      any:
        - {draft.family: draft-model}
        - {until: "1.0.1", draft.d2t: {is_set: true}, trained.draft_vocab_size: {below: {fact: trained.vocab_size}}}
        - {since: "1.0.1", given.disaggregation_mode: decode, draft.d2t: {is_set: true}}
        - {until: "0.5.23", given.enable_deterministic_inference: true}
        - {until: "0.5.16", given.enable_multi_layer_eagle: true}
    message: It needs an EAGLE or MTP draft. A reduced draft vocabulary needs SGLang 1.0.1 and no decode server; deterministic inference needs 0.5.23, and multi-layer EAGLE 0.5.16.
    help: Remove --speculative-use-rejection-sampling.
    fixes: [{options: {speculative_use_rejection_sampling: null, speculative_use_block_verification: null}, costs: [tokens are verified by the target's own sampling]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_eagle_family; srt/speculative/eagle_worker_v2.py EagleDraftWorker.alloc_memory_pool}]

  - id: sglang-rejection-sampling-tree
    title: "rejection sampling needs a chain; top-k is {option.speculative_eagle_topk}"
    severity: error
    symptom: crash
    since: "0.5.14"
    families: [eagle, eagle3, mtp]
    when: {option.rejection_sampling: true, option.speculative_eagle_topk: {above: 1}}
    message: Rejection sampling, which block verification turns on too, cannot verify a tree. A Llama target drafts one by default.
    help: Draft a chain.
    fixes: [{options: {speculative_num_steps: {fact: option.speculative_num_steps}, speculative_eagle_topk: 1, speculative_num_draft_tokens: {fact: option.speculative_num_steps, add: 1}}, costs: [a chain is drafted instead of a tree]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_eagle_family; srt/speculative/eagle_worker_v2.py EagleDraftWorker.__init__}]

  - id: sglang-rejection-sampling-thresholds
    title: rejection sampling takes no acceptance thresholds
    severity: error
    symptom: crash
    since: "0.5.14"
    families: [eagle, eagle3, mtp]
    when:
      option.rejection_sampling: true
      any:
        - {given.speculative_accept_threshold_single: {none_of: [null, 1]}}
        - {given.speculative_accept_threshold_acc: {none_of: [null, 1]}}
    message: A threshold other than 1 changes which tokens are accepted, and rejection sampling decides that by itself.
    help: Remove the --speculative-accept-threshold flags.
    fixes: [{options: {speculative_accept_threshold_single: null, speculative_accept_threshold_acc: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_eagle_family}]

  - id: sglang-block-verification-method
    title: block verification needs an EAGLE, MTP, DFlash or DSpark draft
    severity: error
    symptom: crash
    since: "0.5.22"
    when: {given.speculative_use_block_verification: true, draft.family: [null, ngram, draft-model]}
    message: It needs the draft's probabilities, which this launch does not have.
    seen: --speculative-use-block-verification only supports EAGLE / EAGLE3 / NEXTN / DFLASH / DSPARK.
    help: Remove --speculative-use-block-verification.
    fixes: [{options: {speculative_use_block_verification: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py handle_speculative_decoding}]

  - id: sglang-block-verification-ignored
    title: block verification has no effect on a greedy DFlash draft
    severity: warning
    since: "0.5.22"
    families: [dflash]
    when: {given.speculative_use_block_verification: true, config.dflash_config.selector_rank: null}
    message: A draft without a selector proposes its likeliest tokens, so there are no probabilities to verify with.
    help: Remove --speculative-use-block-verification.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/dflash_worker_v2.py DFlashWorkerV2.__init__}]

  - id: sglang-adaptive-steps
    title: "adaptive speculation cannot start at {given.speculative_num_steps} steps"
    severity: error
    symptom: crash
    since: "0.5.13"
    when:
      given.speculative_adaptive: true
      given.speculative_adaptive_config: null
      given.speculative_num_steps: {above: 0, none_of: [1, 3, 7]}
      option.adapts: true
      any: [{until: "0.5.20"}, {given.speculative_num_steps: {differs_from: 5}}]
    message: The first number of steps must be one of those that it chooses among, such as 1, 3 or 7.
    help: Start at 3 steps.
    fixes: [{options: {speculative_num_steps: 3, speculative_num_draft_tokens: 4}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _init_adaptive_speculative_params}]

  - id: sglang-adaptive-overridden
    title: --speculative-adaptive is turned off for this launch
    severity: warning
    since: "0.5.11"
    when: {given.speculative_adaptive: true, option.adapts: false}
    message: SGLang drops --speculative-adaptive unless the draft is an EAGLE or MTP chain without data-parallel attention, multi-layer EAGLE or two-batch overlap.
    help: Remove the flag, or what keeps it off.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _maybe_disable_adaptive}]

  - id: sglang-mixed-chunk-overridden
    title: "--enable-mixed-chunk is turned off for {draft.title}"
    severity: warning
    since: "0.4.7"
    traits: [speculative]
    when: {given.enable_mixed_chunk: true, any: [{since: "0.5.14", draft.family: [ngram, draft-model]}, {until: "0.5.19"}]}
    message: SGLang drops --enable-mixed-chunk, so prefill and decode run in separate batches.
    help: Remove the flag.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_ngram, _handle_eagle_family'}]

  - id: sglang-mamba-track-interval
    title: "the Mamba track interval of {option.mamba_track_interval} is below {option.speculative_num_draft_tokens} draft tokens"
    severity: error
    symptom: crash
    since: "0.5.7"
    traits: [speculative]
    when: {given.mamba_track_interval: {below: {fact: option.speculative_num_draft_tokens}}, option.mamba_extra_buffer: true}
    message: The radix cache saves one linear-attention state per interval, so one verification must not pass two of them.
    help: Remove --mamba-track-interval; the default is 256.
    fixes: [{options: {mamba_track_interval: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/mamba_hook.py validate_mamba_extra_buffer}]

  - id: sglang-mamba-track-interval-pages
    title: "the Mamba track interval of {option.mamba_track_interval} is not whole pages of {option.preferred_page_size}"
    severity: error
    symptom: crash
    since: "0.5.7"
    unless: [sglang-mamba-track-interval]
    when:
      any: [{given.mamba_track_interval: {is_set: true}}, {given.page_size: {above: 256}}]
      option.mamba_extra_buffer: true
      option.mamba_track_interval: {not_multiple_of: {fact: option.preferred_page_size}}
    message: The radix cache saves a linear-attention state at the end of a page only.
    help: Make --mamba-track-interval a multiple of the page size; the default is 256.
    fixes: [{options: {mamba_track_interval: null}}]
    log: [must be divisible by page_size \d+]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/mamba_hook.py validate_mamba_extra_buffer}]

  - id: sglang-ngram-corpus-budget
    title: the external n-gram corpus needs a budget below the draft tokens
    severity: error
    symptom: crash
    since: "0.5.11"
    families: [ngram]
    when:
      given.speculative_ngram_external_corpus_path: {is_set: true}
      any:
        - {not: {given.speculative_ngram_external_sam_budget: {above: 0, below: {fact: option.speculative_num_draft_tokens}}}}
        - {given.speculative_ngram_external_corpus_max_tokens: {below: 1}}
        - {given.skip_tokenizer_init: true}
    message: "--speculative-ngram-external-sam-budget must be above 0 and below {option.speculative_num_draft_tokens}. The corpus also needs a tokenizer and a positive token limit."
    help: Give the corpus a budget of at least one draft token.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_ngram; srt/speculative/cpp_ngram/external_corpus.py iter_external_corpus_chunks}]

  - id: sglang-option-file-not-read
    title: a file that a speculative option names was not examined
    severity: warning
    since: "0.5.11"
    traits: [speculative]
    when:
      any:
        - {given.speculative_adaptive_config: {is_set: true}}
        - {given.speculative_ngram_external_corpus_path: {is_set: true}}
        - {since: "0.5.16", given.speculative_dspark_confidence_sts_path: {is_set: true}}
    message: SGLang reads the adaptive configuration, the n-gram corpus and the DSpark calibration as it starts, and stops if one is missing, malformed or made for another block size.
    help: Start the server once with this file before you deploy it.
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/speculative/adaptive_spec_params.py _load_adaptive_config, AdaptiveStepSlot.__init__; srt/speculative/cpp_ngram/external_corpus.py iter_external_corpus_chunks; srt/speculative/dspark_components/dspark_planner.py DSparkVerifyPlanner.__init__'}]

  - id: sglang-ragged-verify-mode
    title: SGLANG_RAGGED_VERIFY_MODE must be static, cap-accept or compact
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [speculative]
    when: {given.env.SGLANG_RAGGED_VERIFY_MODE: {none_of: [null, static, cap-accept, compact]}}
    message: SGLang knows no other way to choose how many tokens of a block to verify.
    help: Unset the variable.
    fixes: [{options: {env.SGLANG_RAGGED_VERIFY_MODE: null}, costs: [every block is verified whole]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/ragged_verify.py read_ragged_verify_mode}]

  - id: sglang-ragged-verify-draft
    title: "this draft has no confidences for {option.env.SGLANG_RAGGED_VERIFY_MODE} verification"
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [drafts_blocks]
    when:
      option.ragged_verify: true
      any:
        - {since: "1.0.1", draft.family: dflash, config.dflash_config.selector_rank: null}
        - draft.family: dspark
          draft.has_weights: true
          not: {any: [{draft.names: {matches: confidence}}, {since: "1.0.1", given.env.SGLANG_DSPARK_USE_ONLINE_ESTIMATOR: true}]}
    message: Verifying only part of a block needs a DFlash draft with a selector, or a DSpark draft with a confidence head.
    help: Unset SGLANG_RAGGED_VERIFY_MODE.
    fixes: [{options: {env.SGLANG_RAGGED_VERIFY_MODE: null}, costs: [every block is verified whole]}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/dflash_worker_v2.py DFlashWorkerV2._init_verify_planner; srt/speculative/dspark_components/dspark_planner.py DSparkVerifyPlanner.__init__}]

  - id: sglang-ragged-verify-conflict
    title: this launch needs SGLANG_RAGGED_VERIFY_MODE=static
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [drafts_blocks]
    when:
      option.ragged_verify: true
      any:
        - {since: "1.0.1", draft.family: dflash, option.attention_dp: true}
        - since: "1.0.1"
          draft.family: dflash
          given.env.SGLANG_RAGGED_VERIFY_MODE: compact
          option.attention_backend: [triton, aiter, torch_native, flashmla, dsa]
        - since: "1.0.1"
          draft.family: dflash
          given.env.SGLANG_RAGGED_VERIFY_MODE: compact
          option.attention_backend: flashinfer
          target.mla: false
        - since: "0.5.18"
          draft.family: dspark
          option.attention_dp: true
          any: [{option.moe_a2a_backend: {differs_from: none}}, {given.env.SGLANG_ENABLE_DP_SPEC_PREFILL_COORDINATION: true}]
        - draft.family: dspark
          option.attention_dp: true
          given.env.SGLANG_RAGGED_VERIFY_MODE: compact
          draft.moe: false
          given.disable_cuda_graph: null
          given.disable_decode_cuda_graph: null
          any: [{since: "0.5.22", until: "1.0.1"}, {option.attention_backend: [triton, aiter, flashinfer]}]
        - {until: "0.5.18", draft.family: dspark, given.env.SGLANG_PREP_IN_CUDA_GRAPH: false}
        - since: "0.5.17"
          draft.family: dspark
          given.dcp_size: {above: 1}
          any: [{target.sparse_attention: true}, {target.architecture: {matches: ^KimiK3}}]
        - {since: "0.5.17", given.enable_linear_replayssm_spec: true, given.linear_attn_verify_backend: {none_of: [null, triton, nv_cutedsl]}}
        - given.env.SGLANG_SIMULATE_ACC_LEN: {above: 1}
          any: [{given.speculative_dspark_sps_table_path: {is_set: true}}, {given.env.SGLANG_RAGGED_VERIFY_MODE: cap-accept}]
        - since: "1.0.1"
          target.architecture: {matches: ^Inkling2}
          given.kv_cache_dtype: mxfp8
          given.env.SGLANG_RAGGED_VERIFY_MODE: compact
          option.sm100: false
        - {since: "0.5.23", option.minimax_nvfp4: true}
    message: "Mode {option.env.SGLANG_RAGGED_VERIFY_MODE} verifies a different number of tokens for each request, which this parallelism, attention backend or target cannot do."
    help: Unset SGLANG_RAGGED_VERIFY_MODE.
    fixes: [{options: {env.SGLANG_RAGGED_VERIFY_MODE: null}, costs: [every block is verified whole]}]
    evidence: [{grade: read, source: 'sglang 1.0.1 srt/speculative/dflash_worker_v2.py DFlashWorkerV2._init_verify_planner, DFlashWorkerV2.init_attention_backends; srt/arg_groups/speculative_hook.py _handle_dspark; srt/speculative/dspark_components/dspark_worker_v2.py DSparkWorkerV2.__init__, DSparkWorkerV2.init_attention_backends'}]

  - id: sglang-dspark-schedule-ignored
    title: DSpark's verification schedule has no effect in this mode
    severity: warning
    since: "0.5.16"
    families: [dspark]
    when:
      any:
        - {given.speculative_dspark_align_verify_tokens_to_graph_tier: true, given.env.SGLANG_RAGGED_VERIFY_MODE: {differs_from: compact}}
        - {given.speculative_dspark_sps_table_path: {is_set: true}, option.ragged_verify: false}
        - {given.env.SGLANG_RAGGED_VERIFY_MODE: [compact, cap-accept], given.speculative_dspark_sps_table_path: null}
    message: Verifying only part of a block takes both SGLANG_RAGGED_VERIFY_MODE and a profiled --speculative-dspark-sps-table-path; aligning to graph sizes takes the mode compact.
    help: Give both, or neither.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _handle_dspark; srt/speculative/dspark_components/dspark_planner.py DSparkVerifyPlanner.__init__}]

  - id: sglang-dspark-lm-head-dtype
    title: "this GPU has no {given.speculative_dspark_lm_head_dtype} lm_head for DSpark"
    severity: error
    symptom: crash
    since: "1.0.1"
    families: [dspark]
    when:
      any:
        - {given.speculative_dspark_lm_head_dtype: fp8, gpu.arch: {differs_from: gfx950}}
        - {given.speculative_dspark_lm_head_dtype: mxfp8, any: [{gpu.nvidia: false}, {gpu.sm: {below: 100}}]}
    message: fp8 needs an MI355X, and mxfp8 a Blackwell GPU.
    help: Remove --speculative-dspark-lm-head-dtype.
    fixes: [{options: {speculative_dspark_lm_head_dtype: null}}]
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _resolve_dspark_lm_head_dtype}]

  - id: sglang-variables-conflict
    title: two of SGLang's speculative variables contradict each other
    severity: error
    symptom: crash
    since: "0.5.16"
    traits: [drafts_blocks]
    when:
      any:
        - since: "1.0.1"
          given.env.SGLANG_DSPARK_USE_GREEDY_DRAFT: true
          given.env.SGLANG_DSPARK_USE_ONLINE_ESTIMATOR: true
          option.ragged_verify: true
          draft.family: dspark
        - {since: "0.5.21", given.env.SGLANG_LILICORR_REQUIRE_SAMPLING: true, given.env.SGLANG_ENABLE_LILICORR_SAMPLING: {differs_from: true}}
        - given.env.SGLANG_DSPARK_BLOCK_ACCEPT_ESTIMATE_PATH: {is_set: true}
          given.env.SGLANG_SIMULATE_ACC_LEN: {above: 0}
          draft.family: dspark
    message: The online estimator needs a sampled draft, a requirement for sampling needs sampling to be on, and acceptance cannot be both recorded and simulated.
    help: Unset one of the two.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/dspark_components/dspark_worker_v2.py DSparkWorkerV2.__init__; srt/speculative/lilicorr_utils.py resolve_sampling_enabled; srt/speculative/dspark_components/dspark_observability.py DsparkStepObservers.__init__}]

  - id: sglang-variable-value
    title: a speculative variable has a value that SGLang does not know
    severity: error
    symptom: crash
    since: "0.5.22"
    traits: [speculative]
    when:
      any:
        - since: "1.0.1"
          given.env.SGLANG_SIMULATE_ACC_METHOD: {none_of: [null, multinomial, match-expected]}
          given.env.SGLANG_SIMULATE_ACC_LEN: {above: 0}
        - {given.env.SGLANG_SIMULATE_ACC_TOKEN_MODE: {none_of: [null, fixed, real-draft-token]}, given.env.SGLANG_SIMULATE_ACC_LEN: {above: 0}}
        - since: "1.0.1"
          given.env.SGLANG_SIMULATE_ACC_TOKEN_MODE: real-draft-token
          given.env.SGLANG_SIMULATE_ACC_LEN: {above: 0}
          option.speculative_eagle_topk: {above: 1}
    message: SGLANG_SIMULATE_ACC_METHOD is multinomial or match-expected. SGLANG_SIMULATE_ACC_TOKEN_MODE is fixed or, for a chain, real-draft-token.
    help: Correct the variable.
    evidence: [{grade: read, source: sglang 1.0.1 srt/speculative/spec_utils.py sample_simulated_acc_len; srt/speculative/eagle_utils.py _tree_accept}]

  - id: sglang-experiment-not-covered
    title: the rules do not cover this experimental speculative switch
    severity: warning
    verdict: unknown
    since: "0.5.15"
    traits: [speculative]
    when:
      any:
        - {since: "1.0.1", given.env.SGLANG_ENABLE_DFLASH_DRAFT_KV_RING: true, draft.family: dflash}
        - {since: "1.0.1", given.env.SGLANG_DSPARK_OPT_INT8_MARKOV_WALK: true, draft.family: dspark}
        - {since: "0.5.16", given.env.SGLANG_DSPARK_DEBUG_DUMP: {is_set: true}}
        - {since: "0.5.16", given.env.SGLANG_DSPARK_STS_COLLECT_PATH: {is_set: true}}
        - {since: "0.5.19", given.env.SGLANG_SPEC_TP_SYNC: {is_set: true}}
        - {given.decoupled_spec_role: {none_of: [null, 'null']}}
    message: Whether SGLang starts with a forced KV ring, an INT8 Markov walk, debug dumps, chosen TP sync sites or decoupled speculation depends on more than files and options show.
    help: Try it on the engine.
    evidence: [{grade: read, source: sglang 1.0.1 srt/arg_groups/speculative_hook.py _resolve_dflash_draft_kv_ring; srt/speculative/dspark_components/dspark_draft_sampler.py _build_int8_markov_walker; srt/speculative/dspark_components/dspark_observability.py resolve_components}]

  - id: sglang-target-drafts-for-itself
    title: without a draft path, STANDALONE loads the target a second time
    severity: warning
    families: [draft-model]
    when: {draft_given: false, given.speculative_draft_model_path: null}
    message: The target then drafts for itself, which takes twice its memory and gains no speed.
    help: Name a smaller model with --speculative-draft-model-path.
    evidence:
      - {grade: read, source: sglang 1.0.1 srt/configs/model_config.py ModelConfig.from_server_args}
      - {grade: ran, source: 'sglang 1.0.1, run on a CPU'}
