# Kinds of request that fail under speculation.
backend: sglang
rules:
  - id: sglang-image-across-prefill-chunks
    title: an image that spans two prefill chunks crashes the draft on SGLang 0.5.13
    severity: note
    symptom: crash
    since: "0.5.13"
    until: "0.5.14"
    traits: [autoregressive, reads_hidden_states]
    when: {target.multimodal: true, given.chunked_prefill_size: {differs_from: -1}}
    message: The draft embeds the first token of the next chunk, which inside an image is an id far outside the vocabulary. Text requests are not affected.
    help: Use SGLang 0.5.14 or later for requests with images.
    evidence:
      - {grade: read, source: "sglang 0.5.13 srt/managers/schedule_batch.py _compute_chunked_req_next_prompt_token"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/27863"}

  - id: sglang-grammar-ends-after-reasoning
    title: structured output with a reasoning parser can crash speculation on SGLang 0.5.6
    severity: warning
    symptom: crash
    since: "0.5.6"
    until: "0.5.7"
    traits: [speculative]
    when: {given.reasoning_parser: {is_set: true}}
    message: The wrapper that waits for the end of reasoning never says that its grammar has finished, so drafts past the end are still masked. Only requests with a schema or a forced tool call are affected.
    help: Use SGLang 0.5.7 or later.
    log: ['GrammarMatcher has terminated after accepting the stop token, but is trying to find the next token mask']
    evidence:
      - {grade: read, source: "sglang 0.5.6 srt/constrained/reasoner_grammar_backend.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/14464"}

  - id: sglang-overlap-samples-from-garbage
    title: sampled answers repeat themselves under the overlap scheduler on SGLang 0.5.4
    severity: warning
    symptom: silent
    since: "0.5.4"
    until: "0.5.5"
    traits: [autoregressive]
    when: {given.env.SGLANG_ENABLE_SPEC_V2: true, gpu.nvidia: true}
    message: The verify kernel subtracts draft probabilities that were never initialized. Only greedy requests are right.
    help: Unset SGLANG_ENABLE_SPEC_V2, or use SGLang 0.5.5 or later.
    fixes: [{options: {env.SGLANG_ENABLE_SPEC_V2: null}, costs: [no overlap scheduling]}]
    seen: sampled answers repeat themselves
    evidence:
      - {grade: read, source: "sglang 0.5.4 srt/speculative/eagle_info_v2.py sample"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/12561"}

  - id: sglang-paged-retraction-undercounts
    title: with a page size above 1, a full KV cache can crash speculation
    severity: warning
    symptom: crash
    since: "0.4.8"
    until: "0.5.6"
    traits: [autoregressive]
    when: {given.page_size: {is_set: true, above: 1}}
    message: The scheduler counts the pages that one token needs, not a draft's, and retracts too few requests.
    help: Use SGLang 0.5.6 or later.
    log: ['Decode out of memory\. Try to lower your batch size']
    evidence:
      - {grade: read, source: "sglang 0.4.8 to 0.5.6 srt/managers/schedule_batch.py new_page_count_next_decode"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/14180"}

  - id: sglang-block-draft-row-too-narrow
    title: a request that runs up to the context limit can corrupt another's KV cache
    severity: note
    symptom: silent
    since: "0.5.16"
    until: "1.0.1"
    traits: [drafts_blocks]
    when: {option.page_size: 1}
    message: With a page size of 1, a request's row of slots has no room for the two draft blocks that are reserved, and they spill into the next row.
    help: Keep requests short of the limit by twice the draft's block, or raise --page-size.
    evidence:
      - {grade: read, source: "sglang 0.5.16 to 0.5.23 srt/mem_cache/allocation_sizing.py get_req_to_token_extra_context_len"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/33579"}
