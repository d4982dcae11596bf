"""Makes torch report the GPU that is named on the command line. Import this before an engine."""

import contextlib
import functools
import gc
import math
import mmap
import os
import sys
import types

from . import standins

os.environ.update(TORCHDYNAMO_DISABLE="1", OMP_NUM_THREADS="1", XDG_CACHE_HOME=f"{sys.prefix}/cache")

import psutil
import torch
import torch._dynamo  # before a GPU seems to exist
import torch.fx.experimental._config
import transformers.integrations.flash_attention  # noqa: F401  (must see which packages are really installed)

# name, compute capability, GiB, multiprocessors, KiB of shared memory for a block
CARDS = {
    "sm70": ("Tesla V100", 70, 32, 80, 96),
    "sm75": ("Tesla T4", 75, 15, 40, 64),
    "sm80": ("NVIDIA A100-SXM4-80GB", 80, 80, 108, 163),
    "sm86": ("NVIDIA A40", 86, 45, 84, 99),
    "sm89": ("NVIDIA L40S", 89, 45, 142, 99),
    "sm90": ("NVIDIA H200", 90, 140, 132, 227),
    "sm100": ("NVIDIA B200", 100, 179, 148, 227),
    "sm103": ("NVIDIA B300", 103, 268, 148, 227),
    "sm120": ("NVIDIA RTX PRO 6000 Blackwell", 120, 95, 188, 99),
    "sm121": ("NVIDIA GB10", 121, 119, 48, 99),
    "gfx942": ("AMD Instinct MI300X", 94, 192, 304, 64),
    "gfx950": ("AMD Instinct MI355X", 95, 288, 256, 160),
}
NAME, SM, GIB, UNITS, SHARED_KIB = CARDS[sys.argv[2]]
ROCM = NAME.startswith("AMD")
COUNT = 16
MAP_NORESERVE = 0x4000
READS = {
    getattr(torch.Tensor, name) for name in ("item", "tolist", "cpu", "__bool__", "__int__", "__float__")
}
META = torch.device("meta")
PROPERTIES = types.SimpleNamespace(
    name=NAME,
    major=SM // 10,
    minor=SM % 10,
    total_memory=GIB << 30,
    multi_processor_count=UNITS,
    shared_memory_per_block_optin=SHARED_KIB << 10,
    L2_cache_size=50 << 20,
    warp_size=64 if ROCM else 32,
    max_threads_per_multi_processor=2048,
    is_integrated=False,
    uuid="0",
    gcnArchName=sys.argv[2],
)


def nothing(*args, **kwargs):
    return None


def always(value):
    return lambda *args, **kwargs: value


class Idle(contextlib.nullcontext):
    """A stream or an event."""

    cuda_stream, device = 0, torch.device("cpu")
    record = wait = synchronize = wait_stream = wait_event = record_event = nothing

    def __init__(self, *args, **kwargs):
        super().__init__(self)


def decorator(name, inert=standins.inert):
    """A stand-in whose instances have every attribute too, and hand back what they decorate."""
    members = {"num_bits": 16}  # Humming's number types are compared by it
    members |= {"__call__": lambda self, function=None, *args, **kwargs: function}
    return type(name, (inert(name),), members | {"__getattr__": lambda self, name: getattr(type(self), name)})


def is_large(sizes):
    sizes = sizes[0] if sizes and isinstance(sizes[0], tuple | list) else sizes
    return math.prod(sizes) > 2**22


def untouched(like):
    """Zeros on the host that cost nothing until they are written; the runners keep gigabytes of them."""
    pages = mmap.mmap(-1, like.nbytes, flags=mmap.MAP_PRIVATE | MAP_NORESERVE)
    return torch.frombuffer(pages, dtype=like.dtype).view(like.shape)


class NoGpu(torch.overrides.TorchFunctionMode):
    """Whatever would be put on the GPU is put on the meta device."""

    def __torch_function__(self, function, _types, args=(), kwargs=None):
        kwargs = kwargs or {}

        def moved(value):
            on_gpu = isinstance(value, str | torch.device) and str(value).partition(":")[0] == "cuda"
            return META if on_gpu else value

        if function is torch.Tensor.cuda:
            return args[0].to(META)
        if function in READS and args[0].is_meta:  # start-up code reads back only tables and addresses
            args = (torch.ones(args[0].shape, dtype=args[0].dtype, device="cpu"), *args[1:])
        if isinstance(kwargs.get("device"), int):  # the index of a GPU
            kwargs["device"] = META
        large = function in (torch.empty, torch.zeros) and is_large(args)
        if large and str(kwargs.get("device") or torch.get_default_device()) == "cpu":
            dtype = kwargs.get("dtype") or torch.get_default_dtype()
            return untouched(torch.empty(*args, dtype=dtype, device=META))
        kwargs = {name: moved(value) for name, value in kwargs.items() if name != "pin_memory"}
        return function(*map(moved, args), **kwargs)


def become(gpu):
    """Take another compute capability, and make vLLM forget the answers that it cached for the last."""
    capability = divmod(CARDS[gpu][1], 10)
    if capability != (PROPERTIES.major, PROPERTIES.minor):
        PROPERTIES.major, PROPERTIES.minor = capability
        for function in cached_functions(len(sys.modules)):
            function.cache_clear()


@functools.cache
def cached_functions(_modules):
    """Walking the heap is slow, so it is done again only when more modules were imported."""
    cached = [each for each in gc.get_objects() if type(each) is functools._lru_cache_wrapper]
    return [each for each in cached if str(getattr(each, "__module__", "")).startswith("vllm.")]


def stand_in_for_streams():
    torch.Event = torch.Stream = torch.cuda.Event = torch.cuda.Stream = torch.cuda.stream = Idle
    for api in (torch.cuda, torch.accelerator):
        api.current_stream = api.default_stream = Idle
        api.synchronize = api.empty_cache = api.set_stream = api.reset_peak_memory_stats = nothing
        api.max_memory_allocated = api.memory_allocated = api.current_device_index = always(0)
    torch.get_device_module = always(torch.cuda)
    torch.cuda.set_device, torch.cuda.graph_pool_handle = nothing, always((0, 0))
    torch.Tensor.pin_memory = lambda self, *args, **kwargs: self
    torch.accelerator.current_accelerator = always(META)


def stand_in_for_peers():
    """Torch's fake process group: this rank alone exists, and collectives do nothing."""
    from torch.testing._internal.distributed.fake_pg import FakeStore

    init, new_group = torch.distributed.init_process_group, torch.distributed.new_group
    torch.distributed.init_process_group = lambda *args, rank, world_size, **how: init(
        "fake", store=FakeStore(), rank=rank, world_size=world_size
    )
    torch.distributed.new_group = lambda ranks=None, **how: new_group(ranks, backend="fake")


torch.version.cuda, torch.version.hip = (None, "7.2.0") if ROCM else ("13.0", None)
torch.cuda.device_count = always(COUNT)
torch.backends.cuda.preferred_blas_library = nothing
torch.cuda.current_device = always(0)
torch.cuda.get_device_properties = always(PROPERTIES)
torch.cuda.get_device_name = always(NAME)
torch.cuda.get_device_capability = lambda *args, **kwargs: (PROPERTIES.major, PROPERTIES.minor)
torch.cuda.mem_get_info = torch.accelerator.get_memory_info = always((GIB << 30, GIB << 30))
torch.fx.experimental._config.meta_nonzero_assume_all_nonzero = True
torch.compile = lambda function=None, **how: function or (lambda function: function)
torch.library.Library._register_fake = nothing  # of compiled ops, which do not exist
psutil.virtual_memory = always(psutil.virtual_memory()._replace(total=2 << 40))  # the host of such GPUs
standins.inert, standins.InertModule.__file__, standins.InertModule.__version__ = decorator, "inert", "99.0.0"
