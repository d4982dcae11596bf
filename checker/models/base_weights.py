"""Holding a whole model's tensors against its config."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from ..checkpoint.quantization import Quantization
from ..checkpoint.types import Tensor
from ..memo import memoized
from ..rulebook.name_rules import Renamer, replacements
from .architecture import compose
from .blocks import Expected, expected
from .layer_kinds import Kinds
from .stored import FLOAT_DTYPES, Stored, group_weights
from .target import Target
from .weight_bytes import stored_bytes

_FIRST_LAYER = re.compile(r"(.*?\b(?:layers|h|blocks)\.)\d+\.")
_OTHER_TOWERS = re.compile("vis|audio|mtp|image|projector|adapter")
_HARMLESS = re.compile(
    r"(rotary_emb\..*|\.[qkv]_(scale|zero_point)|prob_scale|kv_scale|_(input|weight)_scale(_2)?|_proj_scale(_inv)?)$"
)

_LISTS_WHAT_IS_LEFT_OUT = ("fp8", "modelopt", "modelopt_fp4", "modelopt_mixed", "compressed-tensors")
_MULTIMODAL_SPELLINGS = ("model.", "model.language_model.", "language_model.model.")
_FUSED = re.compile(r"(?:([qkv]_proj)|((?:gate|up)_proj)|(q_a_proj|kv_a_proj_with_mqa))$")
_FUSED_NAMES = ("", "qkv_proj", "gate_up_proj", "fused_qkv_a_proj")
_FUSED_EXPERTS = re.compile(r"\.experts\.(gate_up_proj|w13_weight|fc)$")
_LATER_EXPERT = re.compile(r"experts\.[1-9]")
_LAYOUT = itemgetter(0, 1)  # of a tensor: its dtype and shape

Table = dict[str, Tensor]


class Mismatch(NamedTuple):
    name: str
    file: str
    shape: tuple[int, ...]
    needed: tuple[int | None, ...]


class _Form(NamedTuple):
    """How a layer is stored. Most layers repeat an earlier one."""

    kinds: Kinds
    layouts: Mapping[str, tuple[str, tuple[int, ...]]]
    linears: dict[str, bool]
    share: float  # of the expected weights
    size: int  # in bytes


@dataclass(eq=False, repr=False)
class BaseWeights:
    """What is amiss. Of layers that are stored alike, the first stands for the rest."""

    found_layers: int = 0
    missing_layers: list[int] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    mismatched: list[Mismatch] = field(default_factory=list)
    unexpected: list[str] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)  # of those, the ones in a layer that is built
    unscaled: list[str] = field(default_factory=list)
    quantized: dict[str, None] = field(default_factory=dict)  # the weights that are stored so
    unquantized: list[str] = field(default_factory=list)  # though the config does not exclude them
    excluded: list[str] = field(default_factory=list)  # though they are quantized
    limit: str | None = None  # why only a part could be compared
    held: float = 0  # layers' worth of the expected weights that are there
    stored_bytes: int | None = None  # of the whole checkpoint, where its layers were gone through


@memoized
def compare_base_weights(target: Target) -> BaseWeights:
    tensors, blocks, result = target.checkpoint.tensors, target.blocks, BaseWeights()
    known = _known_prefix(target)
    prefix = _any_prefix(tensors) if known is None else f"{known}layers."
    layers, outside = _by_layer(tensors, prefix) if prefix else ({}, {})
    depth = len(target.layer_kinds)
    result.missing_layers = [index for index in range(depth) if str(index) not in layers]
    result.found_layers = depth - len(result.missing_layers)
    packed_oddly = target.quantization is not None and target.quantization.method in ("bitsandbytes", "gguf")
    if known is None or not blocks.layer or packed_oddly:
        kind = target.quant_method if packed_oddly else target.text_model_type or target.architecture
        result.limit = f"the rules do not know the tensors of {kind}; its layers and embedding were counted"
        result.mismatched += _embedding_mismatches(target)
        result.held = result.found_layers
        return result
    if blocks.names:
        outside, layers = _respelled(blocks.names, outside, layers)
    _compare_ends(target, known, outside, result)
    if (declared := target.quantization) and declared.method in _LISTS_WHAT_IS_LEFT_OUT:
        heads = (name.removesuffix(".weight") for name in result.quantized if "lm_head" in name)
        result.excluded += [head for head in heads if not declared.covers_head(head)]
        banks = _fused_experts({name: each for name, each in outside.items() if name.startswith(known)})
        result.unquantized += [name for name in banks if "mtp" not in name and declared.covers(name)]
    forms: list[_Form] = []
    size = stored_bytes(outside.values())
    for index, kinds in enumerate(target.layer_kinds):
        if not (layer := layers.pop(str(index), None)):
            continue
        layouts = dict(zip(layer, map(_LAYOUT, layer.values()), strict=True))
        if (form := next((f for f in forms if f.kinds == kinds and f.layouts == layouts), None)) is None:
            weights = expected(compose(blocks.layer, target.config, kinds, layer), target.config)
            result.foreign += _compare(target, layer, weights, f"{prefix}{index}.", result)
            share = min(len(layer) / (len(weights) or 1), 1)
            form = _Form(kinds, layouts, _linears(layer, weights), share, stored_bytes(layer.values()))
            forms.append(form)
        result.held += form.share
        size += form.size
        if target.quantization and target.quantization.method in _LISTS_WHAT_IS_LEFT_OUT:
            _compare_formats(target.quantization, form.linears, f"{prefix}{index}.", result)
    result.stored_bytes = size + sum(stored_bytes(layer.values()) for layer in layers.values())
    result.unexpected += result.foreign
    # An MTP layer may follow the last one, whether or not the config counts it.
    beyond = depth + target.counted_mtp_layers
    result.unexpected += [
        f"{prefix}{number}.{next(iter(layer))}"
        for number, layer in layers.items()
        if number.isdecimal() and int(number[:9]) >= beyond and not any("eh_proj" in name for name in layer)
    ]
    return result


def is_mtp_excerpt(target: Target) -> bool:
    """An MTP layer with little or nothing of its base model, such as the last shards of a download."""
    weights = compare_base_weights(target)
    mostly_absent = target.named_as_draft and 2 * weights.held < len(target.layer_kinds)
    return target.declares_mtp and (mostly_absent or not weights.found_layers)


def _linears(layer: Table, weights: Mapping[str, Expected]) -> dict[str, bool]:
    """Whether each linear module is stored quantized. The first expert stands for the others like it."""
    found = {
        name.removesuffix(".weight"): tensor is None or tensor.dtype not in FLOAT_DTYPES
        for name, wanted in weights.items()
        if wanted.weight.linear and ((tensor := layer.get(name)) or f"{name}_packed" in layer)
    }
    found |= _fused_experts(layer)
    usual = {quantized for name, quantized in found.items() if "experts.0." in name}
    return {name: each for name, each in found.items() if each not in usual or not _LATER_EXPERT.search(name)}


def _fused_experts(tensors: Table) -> dict[str, bool]:
    """The modules that keep all their experts in one unquantized tensor."""
    fused = (name for name, each in tensors.items() if len(each.shape) == 3 and each.dtype in FLOAT_DTYPES)
    return {name.rpartition(".")[0]: False for name in fused if _FUSED_EXPERTS.search(name)}


def _compare_formats(
    declared: Quantization, linears: Mapping[str, bool], prefix: str, result: BaseWeights
) -> None:
    local = prefix[prefix.index("layers.") :]
    spellings = [prefix, *(base + local for base in _MULTIMODAL_SPELLINGS if "language_model" in prefix)]
    for module, quantized in linears.items():
        if quantized and not declared.only and not declared.covers(prefix + module):
            result.excluded.append(prefix + module)
        elif not quantized and declared.covers(prefix + module):
            fused = _FUSED.sub(lambda found: _FUSED_NAMES[found.lastindex or 0], module)
            parts = (f"{module}.0.gate_proj", f"{module}.gate_up_proj") if module.endswith(".experts") else ()
            if declared.only or all(
                declared.covers(each + name) for each in spellings for name in (module, fused, *parts)
            ):
                result.unquantized.append(prefix + module)


def _known_prefix(target: Target) -> str | None:
    starts = tuple(f"{prefix}layers." for prefix in target.blocks.prefixes)
    first = next((name for name in target.checkpoint.tensors if name.startswith(starts)), "")
    return next((prefix for prefix in target.blocks.prefixes if first.startswith(f"{prefix}layers.")), None)


def _any_prefix(tensors: Mapping[str, Tensor]) -> str | None:
    found = (match[1] for match in map(_FIRST_LAYER.match, tensors) if match)
    return next((prefix for prefix in found if not _OTHER_TOWERS.search(prefix)), None)


def _by_layer(tensors: Mapping[str, Tensor], prefix: str) -> tuple[dict[str, Table], Table]:
    """Also those outside the layers."""
    layers: dict[str, Table] = {}
    start, skip, layer, outside = "\0", 0, Table(), Table()
    for name, tensor in tensors.items():
        if name.startswith(start):  # a layer's tensors mostly come together
            layer[name[skip:]] = tensor
        elif name.startswith(prefix):
            number, _, rest = name[len(prefix) :].partition(".")
            start = f"{prefix}{number}."
            skip, layer = len(start), layers.setdefault(number, {})
            layer[rest] = tensor
        else:
            outside[name] = tensor
    return layers, outside


def _respelled(
    names: Mapping[str, str], outside: Table, layers: Mapping[str, Table]
) -> tuple[Table, dict[str, Table]]:
    rename, start = Renamer(replacements(names)).rename, "layers.0."
    in_layer = cache(lambda name: (rename(start + name) or name).removeprefix(start))
    return {rename(name) or name: tensor for name, tensor in outside.items()}, {
        number: {in_layer(name): tensor for name, tensor in layer.items()} for number, layer in layers.items()
    }


def _compare_ends(target: Target, prefix: str, tensors: Table, result: BaseWeights) -> None:
    """A vision tower, MTP or a draft also lies outside the layers, and is not the base model's."""
    config, none = target.config, frozenset[str]()
    weights = expected(compose(target.blocks.ends, config, none, tensors, prefix), config)
    places = dict.fromkeys(("", prefix.removesuffix("model."), prefix))
    heads = [expected(compose(target.blocks.head, config, none, tensors, place), config) for place in places]
    weights |= next((head for head in heads if not tensors.keys().isdisjoint(head)), heads[0])
    others = _compare(target, tensors, weights, "", result)
    if not target.multimodal:
        own = (name for name in others if name not in target.draft_tensors)
        result.unexpected += [name for name in own if not _OTHER_TOWERS.search(name) and "nextn" not in name]


def _compare(
    target: Target, tensors: Table, weights: Mapping[str, Expected], prefix: str, result: BaseWeights
) -> list[str]:
    """Returns the names of the tensors that were not expected."""
    declared = target.quantization
    stored = {each.canonical: each for each in group_weights(tensors, str, declared)}
    unchecked = re.compile("|".join(target.blocks.unchecked) or "(?!)").search
    for name, wanted in weights.items():
        item = stored.get(name)
        if item and item.quantized:
            result.quantized[prefix + item.name] = None
        if item is None:
            result.missing += [] if wanted.weight.optional else [prefix + name]
        elif not wanted.fits(item.shape) and not unchecked(name):
            result.mismatched.append(Mismatch(prefix + item.name, item.tensor.file, item.shape, wanted.shape))
        elif (
            item.quantized
            and (item.lacks_scale or _lacks_more_scales(item, prefix, declared))
            and not unchecked(f"{name}.scale")
        ):
            result.unscaled.append(prefix + item.name)
        elif (needed := item.needed_scale_shape(tensors, declared)) and not unchecked(
            scale := item.weight_scale or ""
        ):
            result.mismatched.append(Mismatch(prefix + scale, item.tensor.file, tensors[scale].shape, needed))
    return [
        prefix + name
        for name in stored
        if name not in weights and not _HARMLESS.search(name) and not unchecked(name)
    ]


def _lacks_more_scales(item: Stored, prefix: str, declared: Quantization | None) -> bool:
    needed = declared.needed_scales(prefix + item.module) if declared else ()
    return any(f"{item.module}.{leaf}" not in item.scales for leaf in needed)


def _embedding_mismatches(target: Target) -> list[Mismatch]:
    width = target.config.hidden_size
    return [
        Mismatch(name, tensor.file, tensor.shape, (tensor.shape[0], width))
        for prefix in target.blocks.prefixes
        if (tensor := target.checkpoint.tensors.get(name := f"{prefix}embed_tokens.weight"))
        if len(tensor.shape) == 2
        and width
        and tensor.shape[1] != width
        and "embedding_size" not in target.config.raw
    ]
