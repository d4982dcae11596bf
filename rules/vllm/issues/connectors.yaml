# KV connectors beside a draft.
backend: vllm
rules:
  - id: vllm-mooncake-mla-draft-block-size
    title: MooncakeConnector can fail to start with an MLA target and a draft without MLA
    severity: warning
    symptom: crash
    since: "0.16.0"
    until: "0.20.0"
    families: [eagle3]
    when:
      any: [{given.kv_transfer_config: {matches: MooncakeConnector}}, {given.kv_transfer_config.kv_connector: MooncakeConnector}]
      target.mla: true
      draft.mla: false
    message: The two attention kernels use different block sizes, and the connector registers every layer with the target's.
    help: Use vLLM 0.20.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.16.0 to 0.20.0 distributed/kv_transfer/kv_connector/v1/mooncake/mooncake_connector.py"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/39596"}

  - id: vllm-offloading-stores-volatile-block
    title: KV offloading can crash on the draft's last block, which is still being written
    severity: warning
    symptom: crash
    since: "0.19.0"
    until: "0.24.0"
    traits: [reads_hidden_states]
    when:
      any: [{given.kv_offloading_size: {is_set: true}, given.kv_offloading_backend: [null, native]}, {given.kv_transfer_config: {matches: OffloadingConnector}}, {given.kv_transfer_config.kv_connector: OffloadingConnector}]
    message: The connector stores and loads that block like any other. Under load the copy can end in a segmentation fault.
    help: Use vLLM 0.24.0 or later.
    log: ['cuMemcpyBatchAsync']
    evidence:
      - {grade: read, source: "vllm 0.19.0 to 0.24.0 distributed/kv_transfer/kv_connector/v1/offloading/scheduler.py is_eagle_group"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/44784"}

  - id: vllm-offloading-never-hits
    title: KV offloading never serves a hit for a hybrid target with a draft
    severity: warning
    symptom: silent
    since: "0.24.0"
    until: "0.30.0"
    traits: [reads_hidden_states]
    when:
      any: [{given.kv_offloading_size: {is_set: true}, given.kv_offloading_backend: [null, native]}, {given.kv_transfer_config: {matches: OffloadingConnector}}, {given.kv_transfer_config.kv_connector: OffloadingConnector}]
      target.hybrid: true
    message: Every cache group is taken for the draft's and loses its last chunk, which leaves the recurrent layers none. Blocks are stored, and every prompt is computed again.
    help: Use vLLM 0.30.0 or later.
    seen: the external prefix cache hit rate stays at 0%
    evidence:
      - {grade: read, source: "vllm 0.24.0 to 0.30.0 distributed/kv_transfer/kv_connector/v1/offloading/scheduler.py eagle_groups"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/issues/52735"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/52771"}

  - id: vllm-moriio-lookahead-blocks
    title: MoRIIOConnector fails to send a prompt's KV cache beside a draft
    severity: warning
    symptom: crash
    since: "0.26.0"
    until: "0.31.0"
    traits: [has_draft]
    when:
      any: [{given.kv_transfer_config: {matches: MoRIIOConnector}}, {given.kv_transfer_config.kv_connector: MoRIIOConnector}]
    message: In write mode the prefill worker also sends the blocks reserved for drafts, which the decode worker has not allocated.
    help: Use vLLM 0.31.0 or later.
    log: ['local_block_ids longer than remote_block_ids']
    evidence:
      - {grade: read, source: "vllm 0.26.0 to 0.31.0 distributed/kv_transfer/kv_connector/v1/moriio"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/55053"}

  - id: vllm-nixl-lookahead-block-shifts-prompt
    title: NIXL can load a prompt's KV cache one block off beside a draft
    severity: warning
    symptom: silent
    since: "0.23.0"
    until: "0.25.0"
    traits: [has_draft]
    when:
      any: [{given.kv_transfer_config: {matches: NixlConnector}}, {given.kv_transfer_config.kv_connector: NixlConnector}]
    message: For a prompt that ends near a block's end, the prefill worker also offers the block reserved for drafts. The decode worker takes the last blocks of that list, and answers from a shifted prompt.
    help: Use vLLM 0.25.0 or later.
    evidence:
      - {grade: read, source: "vllm 0.23.0 to 0.25.0 v1/core/sched/scheduler.py _connector_finished; distributed/kv_transfer/kv_connector/v1/nixl"}
      - {grade: reported, source: "https://github.com/vllm-project/vllm/pull/46694"}
