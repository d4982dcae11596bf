backend: trtllm-autodeploy
engine: {title: TensorRT-LLM AutoDeploy, package: tensorrt_llm, checked_by_default: false}
opening:
  evidence: [{grade: read, source: "NVIDIA/TensorRT-LLM@149b221391ed:tensorrt_llm/_torch/models/checkpoints/hf/weight_loader.py HfWeightLoader"}]
  weight_files:
    - {patterns: ["*.safetensors", "*.bin", "*.pth"], index: false}
