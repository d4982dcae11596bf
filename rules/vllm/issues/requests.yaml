# Options that invite a kind of request which then fails.
backend: vllm
rules:
  - id: vllm-lora-with-speculation
    title: LoRA adapters crash under speculation
    severity: warning
    symptom: crash
    until: "0.11.1"
    traits: [speculative]
    when: {given.enable_lora: true}
    message: Adapters are mapped for one sampled token a request, and verification samples several.
    help: Use vLLM 0.11.1 or later.
    evidence:
      - {grade: read, source: "vllm 0.11.1 v1/worker/gpu_model_runner.py set_active_loras"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/21068"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/20284"}

  - id: vllm-grammar-after-reasoning
    title: structured output can go unenforced after reasoning
    severity: note
    symptom: silent
    since: "0.11.0"
    until: "0.27.0"
    traits: [speculative]
    when: {given.reasoning_parser: {is_set: true}}
    message: When reasoning ends among accepted draft tokens, the grammar misses the end or the tokens after it. Only requests with a schema or a forced tool call are affected.
    help: Use vLLM 0.27.0 or later for such requests.
    log: ['Failed to advance FSM for request']
    evidence:
      - {grade: read, source: "vllm 0.27.0 v1/structured_output/__init__.py should_advance"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/44993"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/44297"}

  - id: vllm-gpu-lookup-ignores-grammar
    title: with ngram_gpu, requests for structured output can fail under load
    severity: warning
    symptom: silent
    since: "0.18.0"
    until: "0.34.0"
    families: [ngram]
    when: {given.speculative_config.method: ngram_gpu, given.async_scheduling: {differs_from: false}, option.model_runner: 1}
    message: With async scheduling, draft tokens that the grammar forbids are accepted. The request then ends with an HTTP 500, or is cut short.
    help: Use the method `ngram` for such requests.
    log: ['Failed to advance FSM for request']
    seen: a request for structured output fails or is cut short
    evidence:
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/49694"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/52620"}
      - {grade: inferred, source: "vllm 0.18.0 to 0.33.0 v1/spec_decode/ngram_proposer_gpu.py, which only the V1 runner uses"}

  - id: vllm-streamed-tool-call-dropped
    title: "the {given.tool_call_parser} parser can lose a streamed tool call's arguments"
    severity: warning
    symptom: silent
    until: "0.24.0"
    traits: [speculative]
    when:
      given.tool_call_parser: [qwen3_coder, gemma4, glm45, glm47, kimi_k2, step3p5]
      any:
        - {given.tool_call_parser: gemma4}
        - {given.tool_call_parser: qwen3_coder, until: "0.17.0"}
        - {given.tool_call_parser: [glm45, glm47], since: "0.16.0", until: "0.20.0"}
        - {given.tool_call_parser: kimi_k2, until: "0.20.0"}
        - {given.tool_call_parser: step3p5, until: "0.16.0"}
    message: It expects about one token at a time, and speculation delivers several. Requests that do not stream are not affected.
    help: Use vLLM 0.24.0 or later.
    seen: a streamed tool call's JSON is cut short
    evidence:
      - {grade: read, source: "vllm 0.17.0 tool_parsers/qwen3coder_tool_parser.py extract_tool_calls_streaming; 0.24.0 replaces both parsers"}
      - {grade: read, source: "vllm 0.16.0 to 0.20.0 tool_parsers/glm4_moe_tool_parser.py and kimi_k2_tool_parser.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/41967"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/42006"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/35615"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/39253"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/38274"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/33690"}

  - id: vllm-sleep-discards-draft
    title: after a level 2 sleep, no draft token is accepted
    severity: note
    symptom: silent
    until: "0.34.0"
    traits: [has_draft]
    when: {given.enable_sleep_mode: true}
    message: Level 2 discards the draft's weights with the target's, and reload_weights restores only the target's. Level 1 is not affected.
    help: Sleep at level 1.
    evidence:
      - {grade: read, source: "vllm 0.9.0 to 0.34.0 v1/worker/gpu_worker.py sleep, wake_up"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/52479"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/52487"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/49774"}

  - id: vllm-gpt-oss-stream-drops-tokens
    title: gpt-oss's streamed answers lose tokens under speculation
    severity: warning
    symptom: silent
    since: "0.10.1"
    until: "0.11.1"
    traits: [speculative]
    when: {target.model_type: gpt_oss}
    message: Of the tokens that a step accepts, only the last one's text is sent.
    help: Use vLLM 0.15.0 or later.
    seen: words are missing from streamed text
    evidence:
      - {grade: read, source: "vllm 0.10.1 to 0.11.1 entrypoints/openai/serving_chat.py chat_completion_stream_generator"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/26027"}

  - id: vllm-gpt-oss-stream-mixes-channels
    title: gpt-oss's streamed reasoning, answer and tool calls can run into each other
    severity: warning
    symptom: silent
    since: "0.11.1"
    until: "0.15.0"
    traits: [speculative]
    when: {target.model_type: gpt_oss}
    message: The tokens that a step accepts are all sent on the channel of the last one. Requests that do not stream are not affected.
    help: Use vLLM 0.15.0 or later.
    seen: streamed text arrives on the wrong channel
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.15.0 entrypoints/openai/serving_chat.py chat_completion_stream_generator"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/26291"}

  - id: vllm-image-freed-before-draft
    title: an image at the end of a prefill chunk can crash the draft
    severity: note
    symptom: crash
    since: "0.11.1"
    until: "0.24.0"
    traits: [reads_hidden_states, autoregressive]
    when: {target.multimodal: true, given.language_model_only: {differs_from: true}}
    message: The draft reads one position further than the target, where the image's embedding may not be in the encoder cache. Text requests are not affected.
    help: Use vLLM 0.24.0 or later for requests with images.
    log: ['Encoder cache miss for']
    evidence:
      - {grade: read, source: "vllm 0.11.1 to 0.24.0 v1/core/sched/scheduler.py _try_schedule_encoder_inputs, _free_encoder_inputs"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/29750"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/34220"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46315"}

  - id: vllm-lora-embedding-shared
    title: --enable-lora can crash a draft that shares the target's embedding on Model Runner V2
    severity: warning
    symptom: crash
    since: "0.22.0"
    until: "0.24.0"
    families: [eagle, eagle3, mtp]
    when:
      given.enable_lora: true
      option.model_runner: 2
      option.draft_length: {above: 1}
      draft.has_embed_tokens: false
    message: The wrapper's metadata is sized for the target's batch, so later draft steps read out of bounds.
    help: Use vLLM 0.24.0 or later.
    log: ['an illegal memory access was encountered']
    evidence:
      - {grade: read, source: "vllm 0.24.0 v1/worker/gpu/spec_decode/eagle/utils.py"}

  - id: vllm-stale-drafts-break-grammar
    title: structured output past the draft's context stops the engine
    severity: note
    symptom: crash
    since: "0.11.0"
    until: "0.11.1"
    traits: [has_draft]
    when:
      any: [{draft.context_length: {below: {fact: option.max_model_len}}}, {given.speculative_config.max_model_len: {is_set: true, below: {fact: option.max_model_len}}}]
    message: Once a request outgrows the draft's context, the batch gets no new drafts. The old ones are scheduled again, and the grammar asserts on them.
    help: Lower --max-model-len to the draft's context, or use vLLM 0.11.1 or later.
    log: ['assert structured_output_request\.grammar\.accept_tokens']
    evidence:
      - {grade: read, source: "vllm 0.11.0 to 0.11.1 v1/core/sched/scheduler.py schedule; v1/worker/gpu_model_runner.py input_fits_in_drafter"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/27969"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/28298"}
