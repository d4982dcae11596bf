backend: trtllm
rules:
  - id: trtllm-mistral-draft-not-profiled
    title: the rules do not know how TensorRT-LLM loads Mistral Large 3's draft
    severity: warning
    verdict: unknown
    stops_loading: true
    final: true
    since: "1.2.0"
    families: [eagle]
    when: {draft.variant_ids: {contains_any: [mistral-large-3]}}
    message: It serves this EAGLE draft through its EAGLE-3 path, with a class for which the rules have no loader.
    help: Start the server once, and watch the acceptance length.
    evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/9971"}]
