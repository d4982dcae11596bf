# The hierarchical cache and its storage backends.
backend: sglang
rules:
  - id: sglang-hicache-skips-draft
    title: HiCache does not restore all of the draft's KV cache, so acceptance falls
    severity: warning
    symptom: silent
    until: "0.5.18"
    traits: &eagle [autoregressive, reads_hidden_states]
    when:
      given.enable_hierarchical_cache: true
      any: [{until: "0.5.11"}, {until: "0.5.14", target.hybrid: true}, {draft.family: mtp, target.text_model_type: [deepseek_v32, glm_moe_dsa]}]
    message: The draft's pages are not offloaded before 0.5.11, or 0.5.14 beside linear attention, nor a sparse MTP layer's index before 0.5.18. Acceptance falls as prefixes come back from the host, until the cache is flushed.
    help: Use SGLang 0.5.18 or later.
    evidence:
      - {grade: read, source: "sglang 0.5.11 srt/managers/cache_controller.py; 0.5.18 srt/mem_cache/kv_cache_builder.py"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/32176"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/27953"}

  - id: sglang-hicache-mooncake-draft-pages
    title: HiCache does not store the draft's KV cache in Mooncake
    severity: warning
    symptom: silent
    since: "0.5.11"
    until: "0.5.13"
    traits: *eagle
    when: {given.enable_hierarchical_cache: true, given.hicache_storage_backend: mooncake}
    message: >-
      HiCache writes the draft's pages through a call that this store rejects, and skips them. Prefixes that
      come back from storage are drafted from empty pages.
    help: Use SGLang 0.5.13 or later.
    log: ['assert target_locations is not None and target_sizes is not None', 'Draft L3 write failed']
    evidence:
      - {grade: read, source: "sglang 0.5.11 to 0.5.13 srt/managers/cache_controller.py _draft_page_set"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/issues/24956"}

  - id: sglang-hicache-storage-cannot-hash
    title: a HiCache storage backend crashes with EAGLE or MTP
    severity: error
    symptom: crash
    since: "0.5.3"
    until: "0.5.5"
    traits: *eagle
    when: &stored {given.enable_hierarchical_cache: true, given.hicache_storage_backend: {is_set: true}}
    message: With a draft the keys are pairs of tokens, and the hash takes single ones.
    help: Use SGLang 0.5.10 or later, or leave the storage backend out.
    fixes: &no-storage [{options: {hicache_storage_backend: null}, costs: [the cache stays on this host]}]
    log: ["'tuple' object has no attribute 'to_bytes'"]
    evidence:
      - {grade: read, source: "sglang 0.5.3 to 0.5.5 srt/mem_cache/hicache_storage.py get_hash_str"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/12025"}

  - id: sglang-hicache-storage-never-hit
    title: a HiCache storage backend is never hit with EAGLE or MTP
    severity: warning
    symptom: silent
    since: "0.5.5"
    until: "0.5.10"
    traits: *eagle
    when: *stored
    message: Pages are stored under hashes of token pairs, and looked up under hashes of single tokens.
    help: Use SGLang 0.5.10 or later, or leave the storage backend out.
    fixes: *no-storage
    seen: no prefix is ever read from storage
    evidence:
      - {grade: read, source: "sglang 0.5.5 to 0.5.10 srt/mem_cache/hiradix_cache.py prefetch_from_storage"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/19570"}
      - {grade: reported, source: "https://github.com/sgl-project/sglang/pull/17193"}
