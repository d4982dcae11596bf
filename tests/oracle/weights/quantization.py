"""Quantizes a model as the tools do, and lists the modules that were left out, rightly or wrongly."""

import re

from .models.blocks import Linear
from .storage import store

SCHEMES = ("block-fp8", "fp8", "channel-fp8", "nvfp4", "mixed")
# What is done with the draft's own layers. The first three are sound.
TREATMENTS = (
    "quantized",
    "listed",
    "listed-by-pattern",
    "unlisted",
    "listed-but-quantized",
    "joint-quantized",
)
JOINT = re.compile(r"(eh_proj|fc|input_proj|linear_proj\.\d)\.weight$")
FEED_FORWARD = re.compile(r"mlp|moe|ffn|expert")
BLOCK_FP8 = {
    "quant_method": "fp8",
    "fmt": "e4m3",
    "activation_scheme": "dynamic",
    "weight_block_size": [128, 128],
}


def scheme_for(scheme, name):
    """NVFP4 checkpoints keep attention unquantized, and mixed ones keep it in FP8."""
    if scheme.startswith("fp4-experts"):
        return "mxfp4" if ".experts." in name else scheme.replace("fp4-experts", "ue8m0-fp8")
    if scheme in ("nvfp4", "mixed") and not (
        FEED_FORWARD.search(name) or JOINT.search(name) or "lm_head" in name
    ):
        return "fp8" if scheme == "mixed" else None
    return "nvfp4" if scheme == "mixed" else scheme


def roots(names):
    """`model.layers.8` or `mtp`: the shortest prefixes that hold these tensors and no others."""
    found = (re.match(r".*?\bmtp\w*|.*?layers\.\d+|[^.]+", name)[0] for name in names)
    return list(dict.fromkeys(found))


def pattern(scheme, root):
    return {"block-fp8": root, "channel-fp8": f"re:{root}\\..*"}.get(scheme, f"{root}*")


def modules(shapes, names):
    return [
        name.removesuffix(".weight") for name in names if name.endswith(".weight") and len(shapes[name]) > 1
    ]


def documents(scheme, excluded, schemes):
    """`quantization_config`, and the content of hf_quant_config.json if the tool writes one."""
    if scheme == "fp4-experts":
        return BLOCK_FP8 | {"scale_fmt": "ue8m0"}, None
    if scheme == "fp4-experts-32":
        return BLOCK_FP8 | {"scale_fmt": "ue8m0", "weight_block_size": [32, 32], "expert_dtype": "fp4"}, None
    if scheme == "mistral-fp8":
        return {"qformat_weight": "fp8_e4m3", "qscheme_act": "TENSOR"}, None
    if scheme == "block-fp8":
        return BLOCK_FP8 | {"modules_to_not_convert": excluded}, None
    if scheme == "channel-fp8":
        fp8 = {"num_bits": 8, "type": "float", "symmetric": True}
        group = {
            "targets": ["Linear", *(["re:.*lm_head"] if any("lm_head" in name for name in schemes) else [])],
            "weights": fp8 | {"strategy": "channel", "dynamic": False},
            "input_activations": fp8 | {"strategy": "token", "dynamic": True},
        }
        return {
            "quant_method": "compressed-tensors",
            "format": "float-quantized",
            "ignore": excluded,
            "config_groups": {"group_0": group},
        }, None
    modelopt = {
        "quant_algo": "MIXED_PRECISION" if scheme == "mixed" else scheme.upper(),
        "kv_cache_quant_algo": None,
    }
    if scheme == "nvfp4":
        modelopt["group_size"] = 16
    if scheme == "mixed":
        entries = {"fp8": {"quant_algo": "FP8"}, "nvfp4": {"quant_algo": "NVFP4", "group_size": 16}}
        modelopt["quantized_layers"] = {
            re.sub(r"(?<=experts)\.\d+\..*|\.weight$", "", name): entries[kind]
            for name, kind in schemes.items()
        }
    producer = {"producer": {"name": "modelopt", "version": "0.43.0"}}
    return modelopt | producer | {"quant_method": "modelopt", "ignore": excluded}, producer | {
        "quantization": modelopt | {"exclude_modules": excluded}
    }


def quantize(base, draft, scheme, treatment="quantized", head=False, misdeclared=None):
    """Returns the tensors and both documents. `misdeclared` is a matrix that stays unquantized, unlisted."""
    shapes = base | draft
    chosen = [
        name
        for name, shape in shapes.items()
        if isinstance(shape, Linear) or (head and name.endswith("lm_head.weight"))
    ]
    if treatment == "joint-quantized":
        chosen += filter(JOINT.search, draft)
    would_be = {name: kind for name in chosen if (kind := scheme_for(scheme, name))}
    without_draft = {name: kind for name, kind in would_be.items() if name not in draft}
    stored = without_draft if treatment in ("listed", "listed-by-pattern", "unlisted") else would_be
    declared = without_draft if treatment.startswith("listed") else would_be
    if treatment in ("listed-by-pattern", "listed-but-quantized"):
        excluded = modules(shapes, (name for name in base if name not in declared)) + [
            pattern(scheme, root) for root in roots(draft)
        ]
    else:
        excluded = modules(shapes, (name for name in shapes if name not in declared))
    tensors = store(shapes, lambda name: stored.get(name) if name != misdeclared else None)
    return tensors, *documents(scheme, excluded, declared)
