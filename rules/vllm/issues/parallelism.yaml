# Pipeline, data, expert, tensor and context parallelism.
backend: vllm
rules:
  - id: vllm-pipeline-stage-has-no-drafter
    title: speculation crashes with pipeline parallelism on the V1 model runner
    severity: error
    symptom: crash
    since: "0.11.0"
    until: "0.34.0"
    unless: [vllm-pipeline-parallel]
    traits: [speculative]
    when: {option.pipeline_parallel_size: {above: 1}, option.model_runner: 1}
    message: >-
      Only the last stage has a drafter, and every stage reads it while it builds the attention metadata.
    help: Use tensor parallelism instead.
    fixes: [{options: {pipeline_parallel_size: null}, costs: [the target must fit without pipeline parallelism]}]
    log: ["'GPUModelRunner' object has no attribute 'drafter'"]
    evidence:
      - {grade: read, source: "vllm 0.11.0 to 0.33.0 v1/worker/gpu_model_runner.py _build_attention_metadata"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/30436"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/53575"}

  - id: vllm-data-parallel-drafter-hang
    title: a request that runs up to --max-model-len can hang data-parallel ranks
    severity: note
    symptom: hang
    since: "0.11.0"
    until: "0.25.0"
    traits: [has_draft]
    when: {option.data_parallel_size: {above: 1}, draft.moe: true, option.model_runner: 1}
    message: The rank that holds it skips the draft, and the others wait for it in the draft's expert exchange. Only a request within the draft length of the limit does this.
    help: Use vLLM 0.25.0 or later, or keep requests short of the limit by the draft length.
    evidence:
      - {grade: read, source: "vllm 0.11.0 to 0.25.0 v1/worker/gpu_model_runner.py input_fits_in_drafter"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/44185"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/44954"}

  - id: vllm-block-draft-data-parallel
    title: DFlash and DSpark cannot start with data parallelism
    severity: error
    symptom: crash
    since: "0.29.0"
    until: "0.30.0"
    traits: [drafts_blocks]
    when: {option.data_parallel_size: {above: 1}, target.moe: true, option.model_runner: 2}
    message: The draft's profiling run is given the target's token counts of each rank, and asserts that they are its own.
    help: Use vLLM 0.28.0, or 0.30.0 or later.
    log: ['assert num_tokens_across_dp_cpu\[dp_rank\] == batchsize']
    evidence:
      - {grade: read, source: "vllm 0.29.0 v1/worker/gpu/spec_decode/dflash/speculator.py propose"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/56281"}

  - id: vllm-mtp-sequence-parallel-moe
    title: MTP fails with expert, tensor and data parallelism together
    severity: error
    symptom: crash
    since: "0.25.0"
    until: "0.26.0"
    families: [mtp]
    when:
      draft.mtp_layout: next-layer
      draft.mla: true
      option.enable_expert_parallel: true
      option.tensor_parallel_size: {above: 1}
      option.data_parallel_size: {above: 1}
    message: Each GPU then keeps a share of the tokens, and the drafter indexes all of them. It crashes, or drafts from the wrong rows.
    help: Use vLLM 0.26.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.25.0 to 0.26.0 models/deepseek_mtp.py; models/deepseek_v2.py use_sequence_parallel_moe"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/48036"}

  - id: vllm-dual-batch-overlap-aux-states
    title: "--enable-dbo crashes with a draft that reads aux hidden states"
    severity: error
    symptom: crash
    since: "0.11.0"
    until: "0.22.0"
    traits: [uses_aux_hidden_states]
    when: {given.enable_dbo: true}
    message: The target returns a tuple for this draft, and the two half batches are concatenated as if each were one tensor.
    help: Leave --enable-dbo out, or use vLLM 0.22.0 or later.
    fixes: [{options: {enable_dbo: null}, costs: [no dual batch overlap]}]
    log: ['expected Tensor as element 0 in argument 0, but got tuple']
    evidence:
      - {grade: read, source: "vllm 0.11.0 to 0.22.0 v1/worker/gpu_ubatch_wrapper.py"}

  - id: vllm-wide-draft-fused-allreduce
    title: a draft with a larger hidden_size than its target overflows the fused all-reduce
    severity: error
    symptom: crash
    since: "0.17.0"
    until: "0.29.0"
    families: [draft-model]
    when:
      option.tensor_parallel_size: {above: 1}
      trained.hidden_size: {above: {fact: target.hidden_size}}
      gpu.sm: [90, 100, 103]
      given.enforce_eager: {differs_from: true}
      given.compilation_config.pass_config.fuse_allreduce_rms: {differs_from: false}
    message: Its workspace is sized for the target's hidden_size of {target.hidden_size}, and the draft's is {trained.hidden_size}.
    help: Turn fuse_allreduce_rms off, or use vLLM 0.29.0 or later.
    fixes: [{options: {compilation_config.pass_config.fuse_allreduce_rms: false}, costs: [all-reduce and norm run as two kernels]}]
    log: ['check_trtllm_allreduce_fusion_workspace_metadata']
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.29.0 compilation/passes/fusion/allreduce_rms_fusion.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/52023"}

  - id: vllm-context-parallel-draft-workspace
    title: decode context parallelism crashes a non-MLA draft on an MLA target
    severity: warning
    symptom: crash
    since: "0.20.0"
    until: "0.34.0"
    families: [eagle3]
    when: {given.decode_context_parallel_size: {is_set: true, above: 1}, target.mla: true, draft.mla: false, option.model_runner: 1}
    message: The draft's FlashAttention asks for its workspace on the first request, after the workspace has been locked.
    help: Leave --decode-context-parallel-size out, or use a draft with MLA.
    fixes: [{options: {decode_context_parallel_size: null}, costs: [every rank holds the whole KV cache]}]
    log: ['Workspace is locked but allocation from .{0,80}_forward_with_dcp']
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.33.0 v1/attention/backends/flash_attn.py _forward_with_dcp"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/40791"}

  - id: vllm-context-parallel-full-graphs
    title: decode context parallelism with full CUDA graphs can corrupt the output
    severity: warning
    symptom: silent
    since: "0.13.0"
    traits: [speculative]
    when:
      given.decode_context_parallel_size: {is_set: true, above: 1}
      option.cudagraph_mode: [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
      any:
        - {option.attention_asked: FLASHMLA}
        - {option.attention_asked: FLASHINFER_MLA, since: "0.25.0", until: "0.29.0"}
        - {option.attention_asked: null, target.mla: true, target.sparse_attention: false, gpu.sm: 90, option.cache_dtype: {matches: ^fp8}}
        - {option.attention_asked: null, target.mla: true, target.sparse_attention: false, gpu.sm: [100, 103], since: "0.25.0", until: "0.29.0"}
    message: FLASHMLA, and FLASHINFER_MLA before 0.29.0, then verify drafts on their prefill path, and the graph replays the lengths of its capture.
    seen: answers stop after a few characters, or loop
    help: Set cudagraph_mode to PIECEWISE.
    fixes: [{options: {compilation_config.cudagraph_mode: PIECEWISE}, costs: [slower decoding]}]
    evidence:
      - {grade: read, source: "vllm 0.13.0 to 0.36.0 v1/attention/backend.py _init_reorder_batch_threshold, supports_dcp_with_varlen"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/45425"}

  - id: vllm-block-draft-context-parallel
    title: "{draft.title} accepts almost nothing with decode context parallelism"
    severity: error
    symptom: silent
    since: "0.24.0"
    until: "0.29.0"
    traits: [drafts_blocks]
    when: {given.decode_context_parallel_size: {is_set: true, above: 1}, option.model_runner: 2}
    message: "The draft finds its KV blocks as if one rank held the whole context, which is spread over {given.decode_context_parallel_size}."
    help: Use vLLM 0.29.0 or later, or leave --decode-context-parallel-size out.
    fixes: [{options: {decode_context_parallel_size: null}, costs: [every rank holds the whole KV cache]}]
    evidence:
      - {grade: read, source: "vllm 0.24.0 to 0.29.0 v1/worker/gpu/spec_decode/dflash/speculator.py _prepare_dflash_inputs_kernel"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/48381"}

  - id: vllm-data-parallel-idle-rank
    title: an idle data-parallel rank can hang MTP on vLLM 0.12.0
    severity: warning
    symptom: hang
    since: "0.12.0"
    until: "0.13.0"
    families: [mtp]
    when:
      option.data_parallel_size: {above: 1}
      target.moe: true
      option.cudagraph_mode: [FULL, FULL_AND_PIECEWISE, FULL_DECODE_ONLY]
    message: Under full CUDA graphs a busy rank runs the draft in a graph and an idle one does not, so they pad differently and wait for each other.
    help: Use vLLM 0.13.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.12.0 v1/worker/gpu_model_runner.py _dummy_run"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/30119"}

  - id: vllm-dynamic-length-data-parallel
    title: num_speculative_tokens_per_batch_size can deadlock data-parallel ranks
    severity: warning
    symptom: hang
    since: "0.24.0"
    until: "0.26.0"
    traits: [has_draft]
    when:
      given.speculative_config.num_speculative_tokens_per_batch_size: {is_set: true}
      option.data_parallel_size: {above: 1}
      target.moe: true
    message: Each rank picks a length from its own batch, so they run different numbers of draft steps and wait for each other.
    help: Remove num_speculative_tokens_per_batch_size.
    fixes: [{options: {speculative_config.num_speculative_tokens_per_batch_size: null}, costs: [one draft length for every batch size]}]
    evidence:
      - {grade: read, source: "vllm 0.26.0 config/vllm.py _maybe_disable_dynamic_sd_for_data_parallel"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/45963"}

  - id: vllm-dual-batch-overlap-slot-mappings
    title: "--enable-dbo can crash the draft's warm-up on the V1 model runner"
    severity: warning
    symptom: crash
    since: "0.15.0"
    until: "0.34.0"
    families: [mtp, eagle]
    when: {given.enable_dbo: true, option.data_parallel_size: {above: 1}, option.model_runner: 1}
    message: A split batch has a list of slot mappings, and the draft's dummy run hands it on as one.
    help: Remove --enable-dbo.
    fixes: [{options: {enable_dbo: null}, costs: [no dual batch overlap]}]
    log: ['Expected slot_mapping to be a dict, got <class ''list''>']
    evidence:
      - {grade: inferred, source: "vllm 0.15.0 to 0.33.0 v1/worker/gpu_model_runner.py _dummy_run; v1/spec_decode/llm_base_proposer.py dummy_run"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/46830"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/46834"}

  - id: vllm-one-sided-workspace-of-target
    title: FlashInfer's one-sided all-to-all is too small for unquantized MTP experts
    severity: warning
    symptom: crash
    since: "0.20.1"
    until: "0.22.0"
    families: [mtp]
    when:
      given.all2all_backend: flashinfer_nvlink_one_sided
      target.quant_format: nvfp4
      draft.expert_dtype: [BF16, F16]
    message: Its workspace is sized once, for the target's 4-bit activations, and the MTP layer sends 16-bit ones.
    help: Use another --all2all-backend, or vLLM 0.22.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.20.1 to 0.22.0 distributed/device_communicators/all2all.py FlashInferNVLinkOneSidedManager"}
