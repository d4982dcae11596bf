# Public reports and what a check should say about each. Model-labelled, and fixed before the rules were written.
#
# `release` is the one that the report names. Otherwise it is the newest release on the report's date or,
# where the report concerns code that no release had yet, the first one after it.
# `severity` is `error` where the set-up is known to fail, and `warning` where the files cannot tell
# a failing set-up from a healthy one, or the report shows only a trigger.
failures:
  trtllm-15426: {release: trtllm@1.3.0rc18, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/pull/15426", cause: an MLA head under an architecture name that the engine lacks}
  trtllm-19036: {release: trtllm@1.3.0rc26, severity: warning, url: "https://github.com/NVIDIA/TensorRT-LLM/pull/19036", cause: a Llama 4 head rotated in the NeoX layout}
  trtllm-14575: {release: trtllm@1.3.0rc15, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/issues/14575", cause: no MoE kernel for the MTP layer of an NVFP4 model on SM121}
  trtllm-12555: {release: trtllm@1.3.0rc9, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/pull/12555", cause: pipeline parallelism drops the MTP layer}
  trtllm-18662: {release: trtllm@1.3.0rc25, severity: warning, url: "https://github.com/NVIDIA/TensorRT-LLM/issues/18662", cause: MTP on sparse attention with the older KV-cache manager}
  trtllm-10396: {release: trtllm-engine@1.2.0rc6, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/issues/10396", cause: EAGLE on a Qwen target in the engine flow}
  trtllm-6492: {release: trtllm@1.0.0rc4, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/issues/6492", cause: dense Qwen3 in one-model mode}
  trtllm-16276: {release: trtllm@1.3.0rc24, severity: error, url: "https://github.com/NVIDIA/TensorRT-LLM/pull/16276", cause: MXFP4 MTP experts under an NVFP4 config}
  vllm-angelslim15: {release: vllm@0.9.2, severity: error, url: "https://github.com/Tencent/AngelSlim/issues/15", cause: "an EAGLE-3 head launched as `eagle`"}
  vllm-18906: {release: vllm@0.9.0, severity: error, url: "https://github.com/vllm-project/vllm/issues/18906", cause: a narrower head whose own embedding is not built}
  vllm-21177: {release: vllm@0.9.2, severity: error, url: "https://github.com/vllm-project/vllm/issues/21177", cause: the draft does not follow an FP8 KV cache}
  vllm-42775: {release: vllm@0.21.0, severity: error, url: "https://github.com/vllm-project/vllm/pull/42775", cause: a draft model with a shorter vocabulary}
  vllm-38832: {release: vllm@0.18.1, severity: error, url: "https://github.com/vllm-project/vllm/pull/38832", cause: "a BF16 `mtp.fc` that the quantisation config does not exclude"}
  vllm-49293: {release: vllm@0.25.1, severity: error, url: "https://github.com/vllm-project/vllm/pull/49293", cause: DFlash on SM100 under a target that brings an FP8 KV cache}
  vllm-56930: {release: vllm@0.30.0, severity: error, url: "https://github.com/vllm-project/vllm/pull/56930", cause: a dense draft inherits expert parallelism}
  vllm-50170: {release: vllm@0.26.0, severity: warning, url: "https://github.com/vllm-project/vllm/pull/50170", cause: the config names no captured layers}
  vllm-42143: {release: vllm@0.20.1, severity: error, url: "https://github.com/vllm-project/vllm/pull/42143", cause: "a nested `norm_before_fc` is not read"}
  vllm-54373: {release: vllm@0.28.0, severity: error, url: "https://github.com/vllm-project/vllm/pull/54373", cause: a DFlash draft is given the target's interleaved rotary layout}
  vllm-55294: {release: vllm@0.28.0, severity: warning, url: "https://github.com/vllm-project/vllm/pull/55294", cause: a bfloat16 draft overflows in float16}
  vllm-56792: {release: vllm@0.27.1, severity: warning, url: "https://github.com/vllm-project/vllm/issues/56792", cause: "a DSpark config without `sample_from_anchor`"}
  sglang-32226: {release: sglang@0.5.15, severity: error, url: "https://github.com/sgl-project/sglang/issues/32226", cause: the last captured layer is shifted off the end}
  sglang-33966: {release: sglang@0.5.16, severity: error, url: "https://github.com/sgl-project/sglang/pull/33966", cause: a head under the plain model's architecture name}
  sglang-23490: {release: sglang@0.5.10, severity: error, url: "https://github.com/sgl-project/sglang/issues/23490", cause: the draft inherits an MLA-only attention backend}
  sglang-15127: {release: sglang@0.5.6, severity: error, url: "https://github.com/sgl-project/sglang/pull/15127", cause: "the default tree on the chain-only `trtllm_mha` backend"}
  sglang-35797: {release: sglang@0.5.18, severity: error, url: "https://github.com/sgl-project/sglang/issues/35797", cause: fused MTP modules miss the unfused names in the ignore list}
  sglang-36158: {release: sglang@0.5.18, severity: error, url: "https://github.com/sgl-project/sglang/pull/36158", cause: BF16 MTP tensors that the quantisation config does not exclude}
  sglang-17166: {release: sglang@0.5.7, severity: error, url: "https://github.com/sgl-project/sglang/pull/17166", cause: the MTP file is not in the index}
  sglang-35784: {release: sglang@0.5.16, severity: error, url: "https://github.com/sgl-project/sglang/pull/35784", cause: the target has no DFlash hook}
  sglang-30982: {release: sglang@0.5.16, severity: error, url: "https://github.com/sgl-project/sglang/pull/30982", cause: a DSpark draft with another slot order}

working:
  trtllm-blog11: {release: trtllm@1.1.0rc0, url: "https://github.com/NVIDIA/TensorRT-LLM/blob/2772a81b730f15d1bd0f8fe2163e3e50c98d99c7/docs/source/blogs/tech_blog/blog11_GPT_OSS_Eagle3.md"}
  trtllm-blog6: {release: trtllm@1.0.0, url: "https://github.com/NVIDIA/TensorRT-LLM/blob/174b943e0b6f4a1380f2696c9fdcdd28a4e2a706/docs/source/blogs/tech_blog/blog6_Llama4_maverick_eagle_guide.md"}  # undated
  trtllm-5146-works: {release: trtllm@0.21.0, url: "https://github.com/NVIDIA/TensorRT-LLM/pull/5146"}
  vllm-llmcompressor3118: {release: vllm@0.28.0, url: "https://github.com/vllm-project/llm-compressor/pull/3118"}
  sglang-32334: {release: sglang@0.5.17, url: "https://github.com/sgl-project/sglang/pull/32334"}

# Not scored.
older_than_the_rules:
  trtllm-5146: TensorRT-LLM before 0.21, which has the fix
  vllm-11126: vLLM of December 2024
  sglang-4425: SGLang 0.4.4.post1
  sglang-3574: SGLang 0.4.2.post4
  vllm-16937: a working set-up, on vLLM of April 2025
  sglang-eagle173: a working set-up, on SGLang of January 2025

not_reproducible:
  trtllm-6158: names neither method nor draft, and no cause
  trtllm-6067: names neither method nor draft, and ran patched code
  trtllm-tensorrt4667: the checkpoint is private, and the cause is a guess
  sglang-18216: gives no release and no error line, and the cause is a guess
  sglang-25673: the draft's config is not shown, and the flags contradict the method
  sglang-specforge129: the draft's config is not shown
  sglang-8230: the cause is a guess from an error fragment
