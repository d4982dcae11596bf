# Separate drafts: their positions, their classes, and multimodal targets.
backend: vllm
rules:
  - id: vllm-draft-rotary-table-too-short
    title: "requests beyond the draft's context of {draft.context_length} tokens crash the server"
    severity: error
    symptom: crash
    until: "0.33.0"
    families: [eagle, eagle3, dflash, dspark]
    replaces: [draft-context-shorter]
    when:
      draft.context_length: {below: {fact: option.max_model_len}}
      any:
        - {until: "0.11.0"}
        - {option.model_runner: 2, until: "0.27.0"}
        - {option.model_runner: 2, draft.family: [dflash, dspark]}
    message: The draft's RoPE table is sized by its max_position_embeddings, and this model runner keeps drafting past its end.
    found: "{draft.context_length}"
    needed: "{option.max_model_len}"
    help: Lower --max-model-len, raise max_position_embeddings in the draft's config, or use vLLM 0.27.0 or later (0.33.0 for DFlash and DSpark).
    fixes: [{options: {max_model_len: {fact: draft.context_length}}, costs: ["the context is {draft.context_length} tokens"]}]
    log: ['index out of bounds: 0 <= .{1,60} < (2048|4096|8192)\b']
    evidence:
      - {grade: read, source: "vllm 0.11.0 v1/worker/gpu_model_runner.py input_fits_in_drafter; 0.27.0 and 0.33.0 config/speculative.py _maybe_override_draft_max_position_embeddings"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/48894"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/57964"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/24662"}

  - id: vllm-mrope-draft-no-positions
    title: a draft with M-RoPE fails on its first request
    severity: error
    symptom: crash
    since: "0.15.0"
    until: "0.16.0"
    families: [eagle, eagle3]
    when: {any: [{config.rope_scaling.mrope_section: {is_set: true}}, {config.rope_parameters.mrope_section: {is_set: true}}]}
    message: The drafter keeps three-dimensional positions for such a draft, and then reads the one-dimensional ones.
    help: Use vLLM 0.16.0 or later.
    log: ["'EagleProposer' object has no attribute 'positions'"]
    evidence:
      - {grade: read, source: "vllm 0.15.0 to 0.16.0 v1/spec_decode/eagle.py propose"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/34607"}

  - id: vllm-target-image-token-unknown
    title: EAGLE fails to start on a Qwen3-VL MoE target
    severity: error
    symptom: crash
    since: "0.12.0"
    until: "0.15.0"
    families: [eagle, eagle3]
    when: {target.architecture: Qwen3VLMoeForConditionalGeneration, target_config.image_token_index: {is_set: false}}
    message: The drafter reads `image_token_index` from the target's config, which names it `image_token_id`.
    help: Use vLLM 0.15.0 or later.
    log: ["Config' object has no attribute 'image_token_index'"]
    evidence: [{grade: read, source: "vllm 0.12.0 to 0.15.0 v1/spec_decode/eagle.py load_model"}]

  - id: vllm-llama4-eagle-ships-head
    title: a Llama 4 EAGLE draft that ships an `lm_head` fails to load
    severity: error
    symptom: crash
    since: "0.11.1"
    until: "0.13.0"
    families: [eagle]
    when: {draft.model_type: [llama4, llama4_text], draft.has_lm_head: true}
    message: vLLM sees the tensor and expects the draft to have its own `lm_head`, which this class never builds.
    help: Use vLLM 0.13.0 or later.
    log: ["'EagleLlama4ForCausalLM' object has no attribute 'lm_head'"]
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.13.0 models/llama4_eagle.py; v1/spec_decode/eagle.py load_model"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/29109"}

  - id: vllm-mistral-large-eagle-broken
    title: "Mistral Large 3's EAGLE draft crashes on vLLM {release}"
    severity: error
    symptom: crash
    since: "0.18.0"
    until: "0.24.0"
    traits: [has_draft]
    when: {draft.architecture: [EagleMistralLarge3ForCausalLM, MistralLarge3ForCausalLM], draft.family: eagle, any: [{until: "0.19.0"}, {since: "0.21.0"}]}
    message: The draft's class is not initialized fully in this release, whatever the checkpoint.
    help: Use vLLM 0.24.0 or later.
    log: ["'EagleMistralLarge3Model' object has no attribute '(use_mha|aux_hidden_state_layers)'"]
    evidence:
      - {grade: read, source: "vllm 0.18.0 to 0.24.0 models/mistral_large_3_eagle.py; models/deepseek_v2.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/43298"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/44846"}

  - id: vllm-dflash-quantized-projections
    title: a DFlash draft with quantized attention cannot run
    severity: error
    symptom: crash
    since: "0.22.0"
    until: "0.31.0"
    families: [dflash]
    when: {draft.names: {matches: 'self_attn\.k_proj\.(weight_packed|qweight|weight_scale)'}}
    message: The context's keys and values are computed from a slice of the stored weight, without its scales. Packed weights crash; FP8 ones can give wrong drafts.
    help: Use vLLM 0.31.0 or later, or a draft whose attention is unquantized.
    log: ["'QKVParallelLinear' object has no attribute 'weight'"]
    evidence:
      - {grade: read, source: "vllm 0.22.0 to 0.31.0 models/qwen3_dflash.py _build_fused_kv_buffers"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/51581"}

  - id: vllm-dflash-odd-batch
    title: DFlash fails to start with an odd --max-num-seqs
    severity: error
    symptom: crash
    since: "0.20.0"
    until: "0.27.0"
    families: [dflash]
    when:
      given.max_num_seqs: {is_set: true, not_multiple_of: 2, above: 2, below: 128}
      given.speculative_config.num_speculative_tokens: 3
      given.enforce_eager: {differs_from: true}
      option.model_runner: 1
    message: >-
      The draft's buffers hold {given.max_num_seqs} blocks of 4 tokens, and CUDA graphs pad a batch to a
      multiple of 8 tokens.
    help: Make --max-num-seqs even, or use vLLM 0.27.0 or later.
    fixes: [{options: {max_num_seqs: {fact: given.max_num_seqs, add: 1}}}]
    log: ['expected size \d+==\d+, stride 1==1 at dim=0']
    evidence:
      - {grade: read, source: "vllm 0.20.0 to 0.27.0 v1/spec_decode/dflash.py max_query_tokens"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/50065"}

  - id: vllm-draft-load-config-ignored
    title: Model Runner V2 ignores draft_load_config
    severity: warning
    since: "0.17.0"
    until: "0.30.0"
    families: [eagle, eagle3]
    when: {given.speculative_config.draft_load_config.load_format: {is_set: true}, option.model_runner: 2}
    message: The draft is loaded in the target's load format.
    help: Use vLLM 0.30.0 or later, or set VLLM_USE_V2_MODEL_RUNNER=0.
    fixes: [{options: {env.VLLM_USE_V2_MODEL_RUNNER: false}}]
    evidence:
      - {grade: read, source: "vllm 0.17.0 to 0.30.0 v1/worker/gpu/spec_decode/eagle/utils.py load_eagle_model"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/55337"}

  - id: vllm-v2-multimodal-head-not-shared
    title: the draft is left without an `lm_head` on a multimodal target
    severity: error
    symptom: silent
    since: "0.24.0"
    until: "0.26.0"
    families: [eagle, eagle3, dflash, dspark]
    when:
      option.model_runner: 2
      target.multimodal: true
      target.model_type: {differs_from: minimax_m3_vl}
      draft.has_weights: true
      draft.has_lm_head: false
    message: >-
      The draft ships none, and Model Runner V2 looks for the target's on the multimodal wrapper instead of its language
      model. The draft then crashes or has nothing accepted.
    help: Use vLLM 0.26.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.24.0 to 0.26.0 v1/worker/gpu/spec_decode/{eagle,dflash,dspark}/utils.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/48700"}

  - id: vllm-target-has-no-head
    title: the draft ships no `lm_head`, and the target's class has none to share
    severity: error
    symptom: silent
    families: [eagle, eagle3, dflash, dspark]
    when:
      target.architecture: [Cohere2MoeForCausalLM, CohereForCausalLM, Cohere2ForCausalLM]
      draft.has_weights: true
      draft.has_lm_head: false
      built.lm_head: either
    message: "{target.architecture} computes its logits from the embedding, so the draft's own head stays uninitialized."
    help: Use a draft that ships its `lm_head`.
    evidence:
      - {grade: ran, source: "vllm 0.36.0, run on a CPU"}
      - {grade: read, source: "vllm 0.21.0 to 0.36.0 model_executor/models/cohere2_moe.py, commandr.py"}

  - id: vllm-v2-dflash-attention-ignored
    title: DFlash's own attention_backend is ignored on Model Runner V2
    severity: warning
    symptom: crash
    since: "0.24.0"
    until: "0.25.0"
    families: [dflash]
    when: {option.model_runner: 2, given.speculative_config.attention_backend: {is_set: true}}
    message: The draft gets the target's backend, and fails if that cannot attend in both directions.
    help: Use vLLM 0.25.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.24.0 and 0.25.0 v1/worker/gpu/spec_decode/dflash/utils.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46770"}

  - id: vllm-dflash-stays-bfloat16
    title: the DFlash draft runs in bfloat16 beside a float16 target
    severity: note
    since: "0.36.0"
    families: [dflash]
    replaces: [bfloat16-draft-in-float16]
    when:
      draft.dtype: bfloat16
      any: [{option.dtype: [float16, half]}, {option.dtype: [null, auto], target.dtype: float16}]
      not: {any: [{draft.variant_ids: {contains_any: [xpress]}}, {gpu.sm: {below: 80}}]}
    message: Its activations can overflow float16, so vLLM keeps the draft's dtype and casts what passes between the two.
    help: Nothing needs to change.
    evidence: [{grade: read, source: "vllm 0.36.0 v1/worker/gpu/spec_decode/dflash/config.py resolve_draft_dtype"}]
