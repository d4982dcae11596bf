# The balancing of experts between ranks.
backend: vllm
rules:
  - id: vllm-eplb-without-expert-parallel
    title: --enable-eplb needs expert parallelism over several GPUs
    severity: error
    symptom: crash
    since: "0.10.0"
    when:
      given.enable_eplb: true
      any: [{option.enable_expert_parallel: {differs_from: true}}, {option.one_expert_rank: true}]
    message: It moves experts between ranks, so there must be more than one, with --enable-expert-parallel.
    help: Remove the flag, or spread the experts.
    fixes: [{options: {enable_eplb: null, eplb_config: null}, costs: [the experts' load is not balanced]}]
    log: ['enable_expert_parallel must be True to use EPLB', 'EPLB requires tensor']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/parallel.py _validate_parallel_config"}]

  - id: vllm-eplb-lora
    title: --enable-eplb is refused with LoRA
    severity: error
    symptom: crash
    since: "0.36.0"
    unless: [vllm-eplb-without-expert-parallel]
    when: {given.enable_eplb: true, given.enable_lora: true}
    message: An adapter's weights would not follow an expert that is moved.
    help: Remove --enable-eplb.
    fixes: [{options: {enable_eplb: null, eplb_config: null}, costs: [the experts' load is not balanced]}]
    log: ['EPLB is not supported with LoRA']
    evidence: [{grade: ran, source: "vllm 0.36.0, run on a CPU; config/lora.py verify_with_parallel_config"}]

  - id: vllm-draft-redundant-experts
    title: draft_num_redundant_experts needs EPLB on a draft that has experts
    severity: error
    symptom: crash
    since: "0.35.0"
    traits: [speculative]
    when:
      given.eplb_config.draft_num_redundant_experts: {is_set: true}
      any:
        - {given.enable_eplb: {differs_from: true}}
        - {given.speculative_config.draft_enable_eplb: false}
        - {option.draft_takes_eplb: {differs_from: true}}
    message: It is refused unless --enable-eplb and draft_enable_eplb are on and the draft's experts can be moved.
    help: Remove the key.
    fixes: [{options: {eplb_config.draft_num_redundant_experts: null}}]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/speculative.py _verify_draft_eplb_config"}]

  - id: vllm-eplb-gpt-oss
    title: "EPLB cannot move gpt-oss's MXFP4 experts"
    severity: error
    symptom: crash
    since: "0.24.0"
    unless: [vllm-eplb-without-expert-parallel]
    when: {given.enable_eplb: true, target.text_model_type: gpt_oss, target.quant_format: mxfp4}
    message: Their quantization method does not implement the rearranging of experts.
    help: Remove --enable-eplb.
    fixes: [{options: {enable_eplb: null, eplb_config: null}, costs: [the experts' load is not balanced]}]
    log: ['EPLB is not supported GptOssMxfp4MoEMethod']
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; model_executor/layers/quantization/mxfp4.py of 0.24.0, 0.28.0 and 0.35.0"}]

  - id: vllm-experts-uneven
    title: "EPLB cannot spread {vllm.balanced_experts} experts evenly over {vllm.expert_ranks} ranks"
    severity: error
    symptom: crash
    since: "0.10.1"
    unless: [vllm-eplb-without-expert-parallel]
    when:
      given.enable_eplb: true
      given.eplb_config.num_redundant_experts: {is_set: true}
      target.moe: true
      vllm.balanced_experts: {not_multiple_of: {fact: vllm.expert_ranks}}
    message: "The target's {target.num_experts} routed experts and the redundant ones together must be a multiple of the ranks."
    help: Change num_redundant_experts.
    log: ['EPLB currently only supports even distribution', &uneven "EPLB requires each model's routed experts plus redundant experts"]
    evidence: [{grade: read, source: "vllm 0.10.1 to 0.35.0 model_executor/layers/fused_moe/layer.py; 0.35.0 config/model.py verify_eplb_config"}]

  - id: vllm-draft-experts-uneven
    title: "EPLB cannot spread the draft's {vllm.balanced_draft_experts} experts evenly over {vllm.expert_ranks} ranks"
    severity: error
    symptom: crash
    since: "0.35.0"
    traits: [has_draft]
    unless: [vllm-draft-redundant-experts, vllm-eplb-without-expert-parallel]
    when:
      given.eplb_config.draft_num_redundant_experts: {is_set: true}
      vllm.balanced_draft_experts: {not_multiple_of: {fact: vllm.expert_ranks}}
    message: Its routed experts and draft_num_redundant_experts together must be a multiple of the ranks.
    help: Leave the key out, and vLLM chooses a count that fits.
    fixes: [{options: {eplb_config.draft_num_redundant_experts: null}}]
    log: [*uneven]
    evidence: [{grade: ran, source: "vllm 0.35.0, run on a CPU; config/speculative.py _verify_draft_eplb_config"}]

  - id: vllm-dspark-eplb
    title: a DSpark draft cannot be balanced with elastic EP or on a single rank
    severity: error
    symptom: crash
    since: "0.35.0"
    families: [dspark]
    when:
      given.enable_eplb: true
      given.speculative_config.draft_enable_eplb: {differs_from: false}
      option.draft_takes_eplb: true
      any:
        - {given.enable_elastic_ep: true}
        - {given.speculative_config.draft_tensor_parallel_size: 1, option.data_parallel_size: [null, 1], given.prefill_context_parallel_size: [null, 1]}
    message: EPLB is on for the draft too unless it is switched off for it.
    help: Set draft_enable_eplb to false.
    fixes: [{options: {speculative_config.draft_enable_eplb: false}, costs: [the draft's experts are not balanced]}]
    evidence: [{grade: read, source: "vllm 0.35.0 v1/worker/gpu/spec_decode/dspark/config.py verify_draft_eplb"}]

serving:
  options:
    one_expert_rank:
      forced: [{value: true, when: {option.tensor_parallel_size: 1, option.data_parallel_size: [null, 1], given.prefill_context_parallel_size: [null, 1]}}]
    draft_takes_eplb:
      forced:
        - {value: true, when: {draft.family: [eagle, eagle3, mtp, dflash], draft.moe: true}}
        - {value: true, when: {draft.family: dspark, gpu.amd: false, draft.model_type: [deepseek_v4, deepseek_v41]}}
