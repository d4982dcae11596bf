"""vLLM's own CUDA or ROCm platform, for the stated GPU. Import this before anything else of vLLM."""

import importlib.metadata
import os
import sys

from . import device, standins
from .device import ROCM, always, torch
from .reporting import first

os.environ.update(VLLM_LOGGING_LEVEL="WARNING", TRITON_INTERPRET="1", CUDA_VISIBLE_DEVICES="")
os.environ["HIP_VISIBLE_DEVICES"] = ""  # with none visible, vLLM keeps Triton on without a driver
os.environ["VLLM_CONFIGURE_LOGGING"] = "0"  # slow, and repeated for every engine
os.environ["VLLM_CACHE_ROOT"] = f"{sys.prefix}/cache"

standins.install(["torchvision", "arctic_inference", "deep_ep", "cv2", "triton_kernels"])
if ROCM:
    standins.install(["aiter", "amdsmi", "flash_attn", "quark"])
else:
    standins.install(
        ["flashinfer", "flashinfer_cubin", "tokenspeed_mla", "cutlass", "cuda", "quack", "humming"]
    )
    standins.install(["deep_gemm"])
for _name in ("_C", "_C_stable_libtorch", "_moe_C", "_moe_C_stable_libtorch", "_rocm_C"):
    standins.replace(f"vllm.{_name}")
for _name in ("_flashmla_C", "_flashmla_extension_C", *(f"vllm_flash_attn._vllm_fa{n}_C" for n in (2, 3))):
    standins.replace(f"vllm.{_name}")

# Compiled code answers these, from the compute capability alone.
for _op, _least in {"fp8": 89, "block_fp8": 90, "fp4": 100}.items():
    setattr(torch.ops._C, f"cutlass_scaled_mm_supports_{_op}", lambda sm, least=_least: sm >= least)
torch.ops._C.cutlass_group_gemm_supported = lambda sm: sm >= 90


class PlatformPlugin:
    """Some releases settle their platform during `import vllm`; a plug-in is asked first."""

    name, value = "oracle", __name__
    platform = "vllm.platforms.rocm.RocmPlatform" if ROCM else "vllm.platforms.cuda.NonNvmlCudaPlatform"

    def load(self):
        return always(self.platform)


def entry_points(real=importlib.metadata.entry_points, **selection):
    return [PlatformPlugin()] if selection.get("group") == "vllm.platform_plugins" else real(**selection)


importlib.metadata.entry_points = entry_points
if ROCM:
    import amdsmi

    amdsmi.amdsmi_get_processor_handles = always(range(device.COUNT))
    amdsmi.amdsmi_get_gpu_memory_total = always(device.PROPERTIES.total_memory)
    amdsmi.amdsmi_get_gpu_asic_info = always(
        {
            "target_graphics_version": device.PROPERTIES.gcnArchName,
            "device_id": "",
            "market_name": device.NAME,
        }
    )

from vllm.platforms import current_platform  # noqa: E402

assert current_platform.is_rocm() if ROCM else current_platform.is_cuda()
type(current_platform).device_count = staticmethod(always(device.COUNT))
for _module in ("vllm.utils", "vllm.utils.torch_utils"):
    if first(f"{_module}:_cuda_device_count_stateless"):
        first(_module)._cuda_device_count_stateless = always(device.COUNT)


def finish():
    """Once vLLM is imported. From here on every compiled op exists; none is run."""
    for namespace in (torch.ops._C, torch.ops._moe_C, torch.ops._rocm_C):
        members = {"__getattr__": lambda self, name: getattr(standins.InertModule("ops"), name)}
        namespace.__class__ = type("Ops", (type(namespace),), members)
    torch.ops._C_cuda_utils.get_max_shared_memory_per_block_device_attribute = always(device.SHARED_KIB << 10)
    first("vllm.model_executor.models.registry")._run_in_subprocess = lambda function: function()
    if ROCM:
        aiter = first("aiter")
        aiter.get_mla_metadata_info_v1 = aiter.get_ps_metadata_info_v1 = always([((1,), torch.int32)] * 6)
        first("aiter.mla").mla_decode_fwd = lambda *args, causal=True: None  # its signature is inspected
        first("aiter.ops.triton.utils.gemm_config_utils").get_gemm_config = always(({}, False))
    else:
        first("flashinfer.utils").get_trtllm_gen_multi_ctas_kv_counter_bytes = always(1024)
