"""FlashInfer's check of the GPU for its TensorRT-LLM MoE kernels, which the inert package cannot make.

SGLang meets it in the first forward pass, before it serves. Mirrored from `isArchCompatible` in FlashInfer
0.7.7's csrc/trtllm_batched_gemm_runner.cu, through which every such kernel is chosen. Which layers call them
is SGLang's own decision, read from the layers that it built.
"""

from sglang.srt.layers.moe.fused_moe_triton.layer import FusedMoE

from .device import ROCM, SM

HAS_CUBINS = (100, 103, 107)
RUNNERS = ("flashinfer_trtllm", "flashinfer_trtllm_routed", "experimental_sgl_trtllm")
CLASSES = ("FlashInferFusedMoE", "FlashInferFP4MoE")  # before the kernels had a runner


def watch_experts():
    """The list that every MoE layer joins, the draft's too."""
    layers, build = [], FusedMoE.__init__

    def noted(self, *args, **kwargs):
        build(self, *args, **kwargs)
        layers.append(self)

    FusedMoE.__init__ = noted
    return layers


def calls_the_kernels(layer):
    owner = layer if hasattr(layer, "runner_backend") else getattr(layer.quant_method, "runner", None)
    backend = getattr(owner, "runner_backend", None)
    return type(layer).__name__ in CLASSES or getattr(backend, "value", None) in RUNNERS


def first_forward_pass(layers, report):
    if SM in HAS_CUBINS or not any(map(calls_the_kernels, layers)):
        return
    report["stage"] = "first_forward"
    if ROCM:
        import flashinfer  # noqa: F401  (fails here as it does in the ROCm images)
    said = f"The trtllm-gen batched GEMM cubin manifest contains no kernels runnable on sm{SM}"
    report |= {"error": f"RuntimeError: {said}", "where": "flashinfer (mirrored)", "written": True}
