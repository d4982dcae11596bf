"""What each of vLLM's attention backends says to a layer, on each GPU of one vendor."""

import inspect
import typing

from vllm.config import cache, set_current_vllm_config
from vllm.platforms import current_platform

from .device import become, torch
from .reporting import first

# A target that has such layers, and how they differ from plain attention.
LAYERS = {
    "standard": ("qwen3-8b", {"head_size": 128}),
    "mla": ("deepseek-v3", {"head_size": 576, "use_mla": True}),
    "sparse": ("deepseek-v3.2", {"head_size": 576, "use_mla": True, "use_sparse": True}),
}
SWITCHES = (
    "has_sink",
    "has_sliding_window",
    "use_non_causal",
    "use_dcp",
    "use_pcp",
    "use_adaptive_verification",
)
BLOCK_SIZES = (1, 8, 16, 24, 32, 48, 64, 128, 256, 512)
HEAD_SIZES = (32, 64, 72, 80, 96, 112, 128, 160, 192, 256, 512)
VARIATIONS = [
    *(("block_size", size) for size in BLOCK_SIZES),
    *(("dtype", name) for name in ("float16", "float32")),
    *((name, True) for name in SWITCHES),
]


def backends():
    names = first(
        *(f"vllm.{path}.backends.registry:AttentionBackendEnum" for path in ("v1.attention", "attention"))
    )
    for name, member in names.__members__.items():
        try:
            yield name, member.get_class() if ".attention.backends." in str(member.value) else None
        except Exception:  # it is of another platform, whose packages are not stood in
            yield name, None


def validator(backend, layer):
    """Takes the settings that differ from a plain layer, and ignores those that the release lacks."""
    known = inspect.signature(backend.validate_configuration).parameters
    plain = dict.fromkeys(known, False) | {"block_size": None, "attn_type": "decoder"} | layer
    plain["device_capability"] = current_platform.get_device_capability()

    def reasons(dtype="bfloat16", **settings):
        settings = plain | settings | {"dtype": getattr(torch, dtype)}
        return backend.validate_configuration(**{name: settings[name] for name in known})

    return reasons


def refusals(backend, layer):
    reasons = validator(backend, layer)
    for kv in typing.get_args(cache.CacheDType):
        if said := reasons(kv_cache_dtype=kv):
            yield kv, None, None, said[0]
            continue
        for name, value in VARIATIONS + [
            ("head_size", size) for size in HEAD_SIZES if "use_mla" not in layer
        ]:
            if said := reasons(kv_cache_dtype=kv, **{name: value}):
                yield kv, name, value, said[0]


def preference(layer, non_causal):
    """The order in which backends are tried, for 16 heads on a rank and an unquantized KV cache."""
    if function := first(f"{type(current_platform).__module__}:_get_backend_priorities"):
        known = {"use_mla": False, "use_sparse": False, "num_heads": 16, "use_non_causal": non_causal} | layer
        known["device_capability"] = current_platform.get_device_capability()
        wanted = inspect.signature(function).parameters
        return [each.name for each in function(**{name: known[name] for name in wanted if name in known})]
    return None


def survey(gpus, configuration):
    classes, found = dict(backends()), {"refusals": [], "preferences": [], "backends": {}}
    found["backends"] = dict.fromkeys(classes)
    classes = {
        name: backend for name, backend in classes.items() if hasattr(backend, "validate_configuration")
    }
    configs = {kind: configuration(target, "-tp", "8") for kind, (target, _) in LAYERS.items()}
    for gpu in gpus:
        become(gpu)
        for kind, (_, layer) in LAYERS.items():
            with set_current_vllm_config(configs[kind]):
                found["preferences"] += [[gpu, kind, flag, preference(layer, flag)] for flag in (False, True)]
                for name, backend in classes.items():
                    if (backend.is_mla(), backend.is_sparse()) == ("use_mla" in layer, "use_sparse" in layer):
                        found["backends"][name] = kind
                        found["refusals"] += [[gpu, name, *row] for row in refusals(backend, layer)]
    sizes = {"block_size": BLOCK_SIZES, "head_size": HEAD_SIZES}
    return found | {"kv_cache_dtypes": typing.get_args(cache.CacheDType), "sizes": sizes}
