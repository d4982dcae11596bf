# Written by `python -m tests.oracle.startup tables`. Do not edit: run it again.
backend: vllm
tables:
- name: adaptive_refusals
  releases: ["0.35.0", "0.36.0"]
  evidence: [{grade: ran, source: "each of these releases, run on a CPU and told its GPU"}]
  entries:
    "backend=CAKE gpu=sm100,sm103": [{"since": "0.36.0", "value": "no refusal"}]
    "backend=CUTLASS_MLA gpu=sm100,sm103": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but CutlassMLABackend allows none"}]
    "backend=FLASHINFER gpu=sm100,sm103": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=FLASHINFER_MLA gpu=sm100,sm103": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=FLASHINFER_MLA_SPARSE gpu=sm100,sm103": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=FLASHINFER_MLA_SPARSE_SM120 gpu=sm120,sm121": [{"since": "0.35.0", "until": "0.36.0", "value": "Adaptive verification trims verification requests on device, which the DeepseekV32IndexerBackend attention backend does not support"}, {"since": "0.36.0", "value": "no refusal"}]
    "backend=FLASHINFER_TS gpu=sm100,sm103": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but FlashInferTSBackend allows none"}]
    "backend=FLASHMLA gpu=sm90": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but FlashMLABackend allows none"}]
    "backend=FLASHMLA_SPARSE gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "Adaptive verification trims verification requests on device, which the DeepseekV32IndexerBackend attention backend does not support"}]
    "backend=FLASHMLA_SPARSE gpu=sm90,sm100,sm103": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but FlashMLASparseBackend allows none"}]
    "backend=FLASH_ATTN gpu=sm80,sm86,sm89,sm120,sm121,gfx942,gfx950": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but FlashAttentionBackend allows none"}]
    "backend=FLASH_ATTN gpu=sm90,sm100,sm103": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=FLASH_ATTN_MLA_SPARSE gpu=sm90": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but FlashAttnMLASparseBackend allows none"}]
    "backend=FLEX_ATTENTION gpu=sm70,sm75,sm80,sm86,sm89,sm90,sm100,sm103,sm120,sm121,gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=ROCM_AITER_FA gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but AiterFlashAttentionBackend allows none"}]
    "backend=ROCM_AITER_MLA gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=ROCM_AITER_MLA_SPARSE gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "Adaptive verification trims verification requests on device, which the DeepseekV32IndexerBackend attention backend does not support"}]
    "backend=ROCM_AITER_TRITON_MLA gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=ROCM_AITER_UNIFIED_ATTN gpu=gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=ROCM_ATTN gpu=sm70,sm75,sm80,sm86,sm89,sm90,sm100,sm103,sm120,sm121,gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=TRITON_ATTN gpu=sm70,sm75,sm80,sm86,sm89,sm90,sm100,sm103,sm120,sm121,gfx942,gfx950": [{"since": "0.35.0", "value": "no refusal"}]
    "backend=TRITON_MLA gpu=sm89,sm90,sm100,sm103,sm120,sm121,gfx942,gfx950": [{"since": "0.35.0", "value": "Adaptive verification replays decode cudagraphs whose per-request query lengths vary, but TritonMLABackend allows none"}]
