backend: vllm
rules:
  - id: vllm-nixl-workers-differ
    title: "NIXL refuses workers that differ in {name}"
    severity: error
    symptom: crash
    since: "0.13.0"
    quotes: [name, decode, prefill, origin]
    message: "The handshake with the prefill worker at {origin} fails, so no KV cache is ever handed over."
    found: "{decode}"
    needed: "{prefill}, as on the prefill worker"
    seen: NIXL compatibility hash mismatch.
    log: ['NIXL compatibility hash mismatch']
    help: Make the two equal.
    evidence: [{grade: read, source: "vllm 0.13.0 to 0.36.0, compute_nixl_compatibility_hash; speculation counts from 0.28.0"}]
