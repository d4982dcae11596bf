# One-model mode needs the SpecDecOneEngineForCausalLM base class, and layers that call maybe_capture_hidden_states.
# Two-model mode needs only those layers.
backend: trtllm
tables:
  - name: eagle3_one_model_targets
    evidence: [{grade: read, source: "xguannv/TensorRT-LLM@0bd52d35efa9:tensorrt_llm/_torch/models/modeling_speculative.py SpecDecOneEngineForCausalLM"}]
    entries:
      LlamaForCausalLM:
        - {since: "0.21.0", until: "1.0.0rc4", value: unverified, evidence: [&pr5146 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/5146"}]}
        - {since: "1.0.0rc4", value: works, evidence: [*pr5146, &llama {grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_llama.py LlamaForCausalLM"}]}
      Llama4ForConditionalGeneration:
        - {since: "0.21.0", until: "1.0.0", value: unverified, evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/4289"}]}
        - {since: "1.0.0", value: works, evidence: [&matrix-1_0_0 {grade: reported, source: "https://nvidia.github.io/TensorRT-LLM/1.0.0/models/supported-models.html"}, &matrix-1_3_0rc29 {grade: reported, source: "https://nvidia.github.io/TensorRT-LLM/1.3.0rc29/models/supported-models.html"}]}
      Qwen3ForCausalLM:
        - {since: "0.21.0", until: "1.0.0rc5", value: fails, evidence: [&pr6827 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/6827"}, &pr5879 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/5879"}]}
        - {since: "1.0.0rc5", until: "1.1.0", value: unverified, evidence: [*pr6827, &qwen3 {grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_qwen3.py Qwen3ForCausalLM"}]}
        - {since: "1.1.0", value: works, evidence: [*qwen3, &gsm8k {grade: reported, source: "NVIDIA/TensorRT-LLM@0028cf1a200a:tests/integration/defs/accuracy/references/gsm8k.yaml"}]}
      Qwen3MoeForCausalLM:
        - {since: "0.21.0", until: "1.0.0", value: unverified, evidence: [*matrix-1_0_0]}
        - {since: "1.0.0", value: works, evidence: [*matrix-1_0_0, *matrix-1_3_0rc29]}
      GptOssForCausalLM:
        - {since: "1.0.0", until: "1.1.0", value: unverified, evidence: [*matrix-1_0_0, {grade: inferred, source: "the model's code is first seen on the 1.1.0 line"}]}
        - {since: "1.1.0", value: works, evidence: [*matrix-1_0_0, &matrix-1_2_0 {grade: reported, source: "https://nvidia.github.io/TensorRT-LLM/1.2.0/models/supported-models.html"}, *matrix-1_3_0rc29]}
      MistralLarge3ForCausalLM: [{since: "1.2.0", value: works, evidence: [{grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/9971"}, *gsm8k]}]
      DeciLMForCausalLM:
        - {since: "0.21.0", until: "1.1.0", value: fails, evidence: [&nemotron_nas {grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_nemotron_nas.py NemotronNASForCausalLM"}]}
        - {since: "1.1.0", until: "1.3.0rc27", value: unverified, evidence: [*nemotron_nas, &nemotron_nas-2 {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_nemotron_nas.py NemotronNASForCausalLM"}]}
        - {since: "1.3.0rc27", value: works, evidence: [*nemotron_nas-2]}
      SeedOssForCausalLM:
        - {since: "1.1.0", until: "1.3.0rc27", value: unverified, evidence: [&seedoss {grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_seedoss.py SeedOssForCausalLM"}]}
        - {since: "1.3.0rc27", value: works, evidence: [*seedoss]}
      MiniMaxM3SparseForCausalLM:
        - {since: "1.3.0rc17", until: "1.3.0rc23.post1", value: unverified, evidence: [&supported-models {grade: reported, source: "NVIDIA/TensorRT-LLM@35dd990dce41:latest/_sources/models/supported-models.md.txt"}, *matrix-1_3_0rc29]}
        - {since: "1.3.0rc23.post1", until: "1.3.0rc24", value: works, evidence: [&m3-branch {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/16021, and SemiAnalysisAI/InferenceX@843c625 benchmarks/single_node/agentic/minimaxm3_fp4_b300_trt_mtp.sh"}]}
        - {since: "1.3.0rc24", until: "1.3.0rc28", value: unverified, evidence: [*supported-models]}
        - {since: "1.3.0rc28", value: works, evidence: [&m3-main {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18872"}, *matrix-1_3_0rc29, *gsm8k]}
      MiniMaxM3SparseForConditionalGeneration:
        - {since: "1.3.0rc17", until: "1.3.0rc23.post1", value: unverified, evidence: [*supported-models, *matrix-1_3_0rc29]}
        - {since: "1.3.0rc23.post1", until: "1.3.0rc24", value: works, evidence: [*m3-branch]}
        - {since: "1.3.0rc24", until: "1.3.0rc28", value: unverified, evidence: [*supported-models]}
        - {since: "1.3.0rc28", value: works, evidence: [*m3-main, *matrix-1_3_0rc29, *gsm8k]}
      DeepseekV3ForCausalLM:
        - {since: "0.21.0", until: "1.1.0rc0", value: fails, evidence: [*matrix-1_0_0, &pr6210 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/6210"}]}
        - {since: "1.1.0rc0", value: unverified, evidence: [&deepseekv3 {grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_deepseekv3.py DeepseekV3DecoderLayer"}, &matrix-1_3_0rc12 {grade: reported, source: "https://nvidia.github.io/TensorRT-LLM/1.3.0rc12/models/supported-models.html"}]}
      DeepseekV32ForCausalLM: [{since: "1.2.0rc0", value: unverified, evidence: [*deepseekv3, *matrix-1_3_0rc12]}]
      GlmMoeDsaForCausalLM: [{since: "1.3.0rc0", value: unverified, evidence: [*deepseekv3, *matrix-1_3_0rc29]}]
      Glm4MoeForCausalLM: [{since: "1.2.0rc0", value: unverified, evidence: [&glm {grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_glm.py Glm4DecoderLayer"}, *matrix-1_3_0rc12]}]
      KimiK25ForConditionalGeneration: [{since: "1.3.0rc0", value: unverified, evidence: [&kimi_k25 {grade: read, source: "NVIDIA/TensorRT-LLM@010373d3b4e9:tensorrt_llm/_torch/models/modeling_kimi_k25.py load_draft_weights"}, *deepseekv3]}]
      DeepseekV4ForCausalLM: [{since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29]}]
      Qwen3NextForCausalLM:
        - {since: "0.21.0", until: "1.3.0rc0", value: fails, evidence: [*matrix-1_2_0]}
        - {since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29, &pr18553 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/18553"}]}
      Qwen3_5ForCausalLM: [{since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29, *pr18553]}]
      Qwen3_5MoeForCausalLM: [{since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29, *pr18553]}]
      Qwen3_5ForConditionalGeneration: [{since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29, *pr18553]}]
      Qwen3_5MoeForConditionalGeneration: [{since: "1.3.0rc0", value: unverified, evidence: [*matrix-1_3_0rc29, *pr18553]}]
      Qwen3VLForConditionalGeneration:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [&qwen3vl {grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_qwen3vl.py Qwen3VLModelBase.forward"}]}
        - {since: "1.3.0rc17", value: unverified, evidence: [*qwen3vl, &speculative {grade: read, source: "xguannv/TensorRT-LLM@0bd52d35efa9:tensorrt_llm/_torch/models/modeling_speculative.py SpecDecOneEngineForCausalLM.forward"}]}
      Qwen3VLMoeForConditionalGeneration:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [*qwen3vl]}
        - {since: "1.3.0rc17", value: unverified, evidence: [*qwen3vl, *speculative]}
      NemotronHForCausalLM: [{since: "1.2.0", value: unverified, evidence: [*matrix-1_3_0rc12, *matrix-1_3_0rc29]}]
      Gemma4ForCausalLM:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [&matrix-1_3_0rc16 {grade: reported, source: "https://nvidia.github.io/TensorRT-LLM/1.3.0rc16/models/supported-models.html"}]}
        - {since: "1.3.0rc17", value: unverified, evidence: [*matrix-1_3_0rc16, *matrix-1_3_0rc29]}
      Gemma4ForConditionalGeneration:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [*matrix-1_3_0rc16]}
        - {since: "1.3.0rc17", value: unverified, evidence: [*matrix-1_3_0rc16, *matrix-1_3_0rc29]}
      Qwen2ForCausalLM: [{since: "0.21.0", value: fails, evidence: [{grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_qwen.py Qwen2ForCausalLM"}, &qwen {grade: read, source: "NVIDIA/TensorRT-LLM@0f029ab75493:tensorrt_llm/_torch/models/modeling_qwen.py Qwen2ForCausalLM"}, {grade: inferred, source: "releases after mid-2026 are taken to match"}]}]
      Qwen2VLForConditionalGeneration: [{since: "0.21.0", value: fails, evidence: [&note {grade: inferred, source: "its language model is Qwen2ForCausalLM"}, *qwen]}]
      Qwen2_5_VLForConditionalGeneration: [{since: "0.21.0", value: fails, evidence: [*note, *qwen]}]
      MistralForCausalLM: [{since: "0.21.0", value: fails, evidence: [{grade: read, source: "QiJune/TensorRT-LLM@37d67b937656:tensorrt_llm/_torch/models/modeling_mistral.py MistralForCausalLM"}, &pr6158 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/6158"}]}]
      Starcoder2ForCausalLM: [{since: "0.21.0", value: fails, evidence: [{grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_starcoder2.py Starcoder2ForCausalLM"}, &note-2 {grade: inferred, source: "other releases are taken to match this mid-2026 source"}]}]
      MixtralForCausalLM: [{since: "0.21.0", value: fails, evidence: [&mixtral {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_mixtral.py MixtralForCausalLM"}, *note-2]}]
      Qwen2MoeForCausalLM: [{since: "0.21.0", value: fails, evidence: [&qwen_moe {grade: read, source: "QiJune/TensorRT-LLM@6174b2c9db7f:tensorrt_llm/_torch/models/modeling_qwen_moe.py Qwen2MoeForCausalLM"}, *note-2]}]
      Gemma3ForCausalLM: [{since: "0.21.0", value: fails, evidence: [&gemma3 {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_gemma3.py Gemma3ForCausalLM"}, &pr7488 {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/issues/7488"}, *note-2]}]
      Gemma3ForConditionalGeneration: [{since: "0.21.0", value: fails, evidence: [&note-3 {grade: inferred, source: "its language model is Gemma3ForCausalLM"}, *pr7488]}]
      Phi3ForCausalLM: [{since: "0.21.0", value: fails, evidence: [&phi3 {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_phi3.py Phi3ForCausalLM"}, *note-2]}]
      NemotronForCausalLM: [{since: "0.21.0", value: fails, evidence: [&nemotron {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_nemotron.py NemotronForCausalLM"}, *note-2]}]
      Exaone4ForCausalLM: [{since: "0.21.0", value: fails, evidence: [&exaone4 {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_exaone4.py Exaone4ForCausalLM"}, *note-2]}]
      ExaoneMoEForCausalLM: [{since: "0.21.0", value: fails, evidence: [&exaone_moe {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_exaone_moe.py ExaoneMoeModel.forward"}, *note-2]}]
      MiniMaxM2ForCausalLM: [{since: "0.21.0", value: fails, evidence: [&minimaxm2 {grade: read, source: "NVIDIA/TensorRT-LLM@099929cbf08c:tensorrt_llm/_torch/models/modeling_minimaxm2.py MiniMaxM2ForCausalLM"}, *note-2]}]
      Cohere2ForCausalLM: [{since: "0.21.0", value: fails, evidence: [&cohere2 {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_cohere2.py Cohere2ForCausalLM"}, *note-2]}]
  - name: eagle3_two_model_targets
    evidence: [{grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_llama.py LlamaDecoderLayer"}, {grade: reported, source: "https://github.com/NVIDIA/TensorRT-LLM/pull/17366"}]
    entries:
      LlamaForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: works, evidence: [*llama]}]
      Llama4ForConditionalGeneration:
        - {since: "0.21.0", until: "1.0.0", value: unverified, evidence: [*matrix-1_0_0]}
        - {since: "1.0.0", until: "1.3.0rc25", value: works, evidence: [*matrix-1_0_0, *matrix-1_3_0rc12]}
      Qwen3ForCausalLM:
        - {since: "0.21.0", until: "1.0.0rc4", value: fails, evidence: [*pr5879]}
        - {since: "1.0.0rc4", until: "1.0.0rc5", value: unverified, evidence: [*pr5879]}
        - {since: "1.0.0rc5", until: "1.3.0rc25", value: works, evidence: [*pr5879, *qwen3]}
      Qwen3MoeForCausalLM:
        - {since: "0.21.0", until: "1.0.0", value: unverified, evidence: [*matrix-1_0_0]}
        - {since: "1.0.0", until: "1.3.0rc25", value: works, evidence: [*matrix-1_0_0, *matrix-1_3_0rc12]}
      GptOssForCausalLM:
        - {since: "1.0.0", until: "1.1.0rc0", value: fails, evidence: [*matrix-1_0_0]}
        - {since: "1.1.0rc0", until: "1.2.0", value: unverified, evidence: [*matrix-1_0_0, *matrix-1_2_0]}
        - {since: "1.2.0", until: "1.3.0rc25", value: works, evidence: [*matrix-1_2_0, *matrix-1_3_0rc12]}
      MistralForCausalLM:
        - {since: "0.21.0", until: "1.1.0", value: unverified, evidence: [*pr6158]}
        - {since: "1.1.0", until: "1.3.0rc25", value: works, evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@002f3cc3d055:tensorrt_llm/_torch/models/modeling_mistral.py MistralDecoderLayer"}, *pr6158]}
      Qwen2ForCausalLM:
        - {since: "0.21.0", until: "1.1.0", value: fails, evidence: [&qwen-2 {grade: read, source: "Ataraksia/TensorRT-LLM@a451bf93888e:tensorrt_llm/_torch/models/modeling_qwen.py QwenDecoderLayer"}]}
        - {since: "1.1.0", until: "1.3.0rc25", value: unverified, evidence: [*qwen-2, {grade: read, source: "QiJune/TensorRT-LLM@bfd6ac3f27c7:tensorrt_llm/_torch/models/modeling_qwen.py QwenDecoderLayer"}]}
      DeciLMForCausalLM:
        - {since: "0.21.0", until: "1.1.0", value: fails, evidence: [*nemotron_nas]}
        - {since: "1.1.0", until: "1.3.0rc25", value: unverified, evidence: [*nemotron_nas, *nemotron_nas-2]}
      SeedOssForCausalLM: [{since: "1.1.0", until: "1.3.0rc25", value: unverified, evidence: [*seedoss]}]
      DeepseekV3ForCausalLM:
        - {since: "0.21.0", until: "1.1.0rc0", value: fails, evidence: [*matrix-1_0_0, *pr6210]}
        - {since: "1.1.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*deepseekv3, *matrix-1_3_0rc12]}
      DeepseekV32ForCausalLM: [{since: "1.2.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*deepseekv3, *matrix-1_3_0rc12]}]
      GlmMoeDsaForCausalLM: [{since: "1.3.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*deepseekv3, *matrix-1_3_0rc29]}]
      Glm4MoeForCausalLM: [{since: "1.2.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*glm, *matrix-1_3_0rc12]}]
      KimiK25ForConditionalGeneration: [{since: "1.3.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*kimi_k25, *deepseekv3]}]
      Qwen3NextForCausalLM:
        - {since: "0.21.0", until: "1.3.0rc0", value: fails, evidence: [*matrix-1_2_0]}
        - {since: "1.3.0rc0", until: "1.3.0rc25", value: unverified, evidence: [*matrix-1_3_0rc12, *pr18553]}
      Qwen3VLForConditionalGeneration:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [*qwen3vl]}
        - {since: "1.3.0rc17", until: "1.3.0rc25", value: unverified, evidence: [*qwen3vl, *speculative]}
      Qwen3VLMoeForConditionalGeneration:
        - {since: "0.21.0", until: "1.3.0rc17", value: fails, evidence: [*qwen3vl]}
        - {since: "1.3.0rc17", until: "1.3.0rc25", value: unverified, evidence: [*qwen3vl, *speculative]}
      NemotronHForCausalLM: [{since: "1.2.0", until: "1.3.0rc25", value: unverified, evidence: [*matrix-1_3_0rc12]}]
      MixtralForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*mixtral, *note-2]}]
      Qwen2MoeForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*qwen_moe, *note-2]}]
      Gemma3ForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*gemma3, *pr7488, *note-2]}]
      Gemma3ForConditionalGeneration: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*note-3, *pr7488]}]
      Phi3ForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*phi3, *note-2]}]
      NemotronForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*nemotron, *note-2]}]
      Exaone4ForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*exaone4, *note-2]}]
      ExaoneMoEForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*exaone_moe, *note-2]}]
      MiniMaxM2ForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*minimaxm2, *note-2]}]
      Cohere2ForCausalLM: [{since: "0.21.0", until: "1.3.0rc25", value: fails, evidence: [*cohere2, *note-2]}]
