"""The quantization that a checkpoint's configs declare."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property

from ..files.json_types import Json, JsonObject, dig, list_at, object_at, text_at
from ..record import record
from .module_patterns import ModulePatterns
from .types import Checkpoint

EXCLUSION_KEYS = ("exclude_modules", "ignore", "ignored_layers", "modules_to_not_convert", "exclude")
_MODELOPT = {
    "FP8": ("modelopt", "fp8"),
    "FP8_PER_CHANNEL_PER_TOKEN": ("modelopt", "fp8-rowwise"),
    "FP8_PB_WO": ("modelopt", "fp8-block"),
    "NVFP4": ("modelopt_fp4", "nvfp4"),
    "W4A16_NVFP4": ("modelopt_fp4", "nvfp4"),
    "MIXED_PRECISION": ("modelopt_mixed", "other"),
}
_MORE_SCALES = {
    "FP8": ("input_scale",),
    "NVFP4": ("weight_scale_2", "input_scale"),
    "W4A16_NVFP4": ("weight_scale_2",),
}
_FORMATS = {"awq": "int4", "gptq": "int4", "mxfp4": "mxfp4", "fp8": "fp8", "fbgemm_fp8": "fp8-rowwise"}
# (type, weight bits, activation bits) to format and scheme class.
_COMPRESSED: dict[tuple[Json, Json, Json], tuple[str, str]] = {
    ("float", 8, 8): ("fp8", "W8A8Fp8"),
    ("float", 8, None): ("fp8", "W8A16Fp8"),
    ("float", 4, 4): ("nvfp4", "W4A4Fp4"),
    ("float", 4, None): ("nvfp4", "W4A16Fp4"),
    ("int", 8, 8): ("int8", "W8A8Int8"),
    ("int", 8, None): ("int8", "WNA16"),
    ("int", 4, None): ("int4", "WNA16"),
    ("int", 4, 8): ("int4", "W4A8Fp8"),
}


@record
class Quantization:
    method: str
    format: str
    scheme: str
    bits: int
    excluded: tuple[str, ...]
    only: tuple[str, ...] = ()  # when set, nothing else is quantized
    kv_cache: str | None = None
    block: tuple[int, ...] = ()  # rows and columns to one scale
    head_patterns: tuple[str, ...] | None = None  # `lm_head` is quantized only if one of these names it
    algorithms: Mapping[str, str] = field(
        default_factory=dict, compare=False
    )  # ModelOpt's, by module; "" for all
    scales: tuple[str, ...] = ()  # what every quantized weight has beside its own scale

    @property
    def label(self) -> str:
        return self.method if self.format in ("other", self.method) else f"{self.method} ({self.format})"

    def covers(self, module: str) -> bool:
        """By the checkpoint's own names, and whichever way the lists are read."""
        return not self._excluded.match(module) and (not self.only or self._only.match(module))

    def covers_head(self, module: str) -> bool:
        if self.method == "fp8":
            return False
        if self.head_patterns is not None:
            return ModulePatterns(self.head_patterns).match(module) or "ParallelLMHead" in self.head_patterns
        return bool(self.only) or self.covers(module)

    def needed_scales(self, module: str) -> tuple[str, ...]:
        """What ModelOpt stores beside a quantized weight, apart from its own scale."""
        names = (module, module.partition(".experts.")[0] + ".experts", "")
        return _MORE_SCALES.get(
            next((self.algorithms[each] for each in names if each in self.algorithms), ""), self.scales
        )

    @cached_property
    def _excluded(self) -> ModulePatterns:
        return ModulePatterns(self.excluded)

    @cached_property
    def _only(self) -> ModulePatterns:
        return ModulePatterns(self.only)


def declared_quantization(checkpoint: Checkpoint) -> Quantization | None:
    config = checkpoint.config or {}
    in_config = config.get("quantization_config") or dig(config, "text_config.quantization_config")
    blocks = (in_config or config.get("compression_config"), checkpoint.quant_config)
    return next(filter(None, (_read(block) for block in blocks if isinstance(block, dict))), None)


def _read(outer: JsonObject) -> Quantization | None:
    block = object_at(outer, "quantization") or outer
    excluded = tuple(pattern for key in EXCLUSION_KEYS for pattern in _strings(block.get(key)))
    excluded += tuple(f"re:{key[2:]}" for key in _strings(block.get("dynamic")) if key.startswith("-:"))
    kv_scheme = block.get("kv_cache_quant_algo") or (block.get("kv_cache_scheme") and "fp8")
    kv_cache = kv_scheme.lower() if isinstance(kv_scheme, str) else None
    if isinstance(algorithm := block.get("quant_algo"), str):
        method, form = _MODELOPT.get(algorithm.upper(), ("modelopt", "other"))
        only = tuple(_strings(block.get("quantized_layers")))
        layers = object_at(block, "quantized_layers") or {}
        algorithms = {
            "": algorithm.upper(),
            **{name: text_at(entry, "quant_algo") or "" for name, entry in layers.items()},
        }
        return Quantization(
            method, form, method, 4 if form == "nvfp4" else 8, excluded, only, kv_cache, algorithms=algorithms
        )
    if not isinstance(named := block.get("quant_method"), str) or not named or "quant_algo" in block:
        return None
    method = named.lower().replace("compressed_tensors", "compressed-tensors")
    if method == "compressed-tensors":
        return _compressed_tensors(block, excluded, kv_cache)
    bits = 8 if block.get("bits") == 8 else 4
    sizes = tuple(each for each in list_at(block, "weight_block_size") if type(each) is int and each > 0)
    form = "fp8-block" if block.get("weight_block_size") else _FORMATS.get(method, "other")
    form = "int8" if (form, bits) == ("int4", 8) else form
    scales = ("qscale_act",) if block.get("qscheme_act") == "TENSOR" else ()  # Mistral's static FP8
    return Quantization(method, form, method, bits, excluded, (), kv_cache, sizes, scales=scales)


def _compressed_tensors(block: JsonObject, excluded: tuple[str, ...], kv_cache: str | None) -> Quantization:
    method = "compressed-tensors"
    groups = list((object_at(block, "config_groups") or {}).values())
    paths = ("0.weights.type", "0.weights.num_bits", "0.input_activations.num_bits")
    kind, bits, activations = (v if isinstance(v := dig(groups, path), str | int) else None for path in paths)
    form, scheme = _COMPRESSED.get((kind, bits, activations), ("other", "Other"))
    if form == "fp8" and dig(groups, "0.weights.strategy") == "block":
        form = "fp8-block"
    if form == "nvfp4" and dig(groups, "0.weights.group_size") == 32:
        form, scheme = "mxfp4", "W4A16Mxfp4"
    targets = tuple(target for group in groups for target in _strings(dig(group, "targets")))
    only = () if "Linear" in targets else targets
    scheme = f"{method}/CompressedTensors{scheme}"
    return Quantization(
        method, form, scheme, 8 if bits == 8 else 4, excluded, only, kv_cache, head_patterns=targets
    )


def _strings(value: Json) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list | dict) else []
