"""Finding a model's MTP layers, and the weights that each should have."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache

from ..checkpoint.types import Checkpoint, Tensor
from ..files.json_types import list_at, text_at
from ..memo import memoized
from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.models_schema import Architecture, MtpLayout
from .architecture import architecture_of, compose, read_config
from .blocks import HIDDEN, Expected, Weight, expected, tensor
from .config import ModelConfig
from .layer_kinds import kinds_of_layer, single_block_layers, switched
from .target import MTP_LAYER_KEYS

MOST_LAYERS = 16
_FEW_TENSORS = 200  # their names are quicker to go through than the layouts
_SLOT = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=4096)
def _filled(template: str, base: str, first: int, index: int, count: int, blocks: int) -> str:
    numbers = {"first_block": index * blocks, "last_block": (index + 1) * blocks - 1, "last": count - 1}
    values = {"base": base, "layers": first + index, "index": index, **numbers}
    return _SLOT.sub(lambda found: str(values.get(found[1], found[0])), template)


@record
class FilledLayout:
    """A layout as one model fills in its names."""

    layout: MtpLayout
    config: ModelConfig
    base: str
    first: int  # the number of the first MTP layer, where they go on from the base model's

    def name(self, template: str, index: int, count: int = 1) -> str:
        if "{" not in template:
            return template
        blocks = ("_block}" in template and len(single_block_layers(self.config, "mtp_"))) or 1
        return _filled(template, self.base, self.first, index, count, blocks)

    def marks(self, index: int) -> list[str]:
        """Tensors by which a layer shows that it is there."""
        layout, prefix = self.layout, self.name(self.layout.prefix, index)
        return [prefix + self.name(each, index) for each in (layout.projection, *layout.norms) if each]

    def weights(
        self, index: int, architecture: Architecture | None, stored: Mapping[str, Tensor]
    ) -> Iterator[Weight]:
        layout, config, prefix = self.layout, self.config, self.name(self.layout.prefix, index)
        if layout.projection:
            inputs = f"{layout.projection_inputs} * {layout.target_hidden_size}"
            yield tensor(prefix + self.name(layout.projection, index), HIDDEN, inputs)
        yield from (tensor(prefix + self.name(name, index), HIDDEN) for name in layout.norms)
        if architecture is None:
            return
        # An MTP layer exported on its own still is of the kind of the deep layers.
        deep = replace(config, raw={**config.raw, "first_k_dense_replace": 0})
        number = index if layout.prefix == "" else (config.num_hidden_layers or 0) + index
        switches = {"mtp": True, **layout.kinds}
        if layout.sliding_layers:
            switches["sliding"] = index in list_at(config.raw, layout.sliding_layers)
        kinds = switched(kinds_of_layer(deep, number, architecture), switches)
        yield from compose(layout.parts, config, kinds, stored, prefix)
        blocks = single_block_layers(config, "mtp_") or [kinds]
        for step, its_kinds in enumerate(blocks):
            at = prefix + self.name(layout.layer, index * len(blocks) + step)
            yield from compose(layout.layer_parts or architecture.layer, config, its_kinds, stored, at)


@record(eq=False)
class MtpLayers:
    place: FilledLayout | None  # None: the config declares MTP in a layout that the rules lack
    architecture: Architecture | None  # None: only the projection and the norms are expected
    declared: int | None
    count: int  # declared or stored, whichever is more
    prefixes: tuple[str, ...]
    tensors: Mapping[str, Tensor]
    has_base_model: bool

    @property
    def layout(self) -> MtpLayout | None:
        return self.place.layout if self.place else None

    @property
    def has_blocks(self) -> bool:
        return self.architecture is not None

    @cached_property
    def expected(self) -> dict[str, Expected]:
        return self.expected_of(self.count)

    def expected_of(self, count: int) -> dict[str, Expected]:
        """The weights of the first so many layers."""
        if (place := self.place) is None:
            return {}
        layers = range(min(count, MOST_LAYERS))
        weights = [
            weight for index in layers for weight in place.weights(index, self.architecture, self.tensors)
        ]
        once = compose(place.layout.once, place.config, frozenset(), self.tensors)
        weights += [weight._replace(name=place.name(weight.name, 0, count)) for weight in once]
        return expected(weights, place.config)

    def starts_of(self, layers: range) -> tuple[str, ...]:
        """What the names of these layers' tensors, and of no others, start with."""
        if (place := self.place) is None:
            return ()
        prefix, blocks = place.layout.prefix, len(single_block_layers(place.config, "mtp_")) or 1
        if "{index}" in prefix or "{layers}" in prefix:
            return tuple(place.name(prefix, index) for index in layers)
        numbers = range(layers.start * blocks, layers.stop * blocks)
        return tuple(place.name(prefix + place.layout.layer, number) for number in numbers)

    def is_unchecked(self, name: str) -> bool:
        return any(
            re.search(pattern, name) for pattern in (self.architecture.unchecked if self.architecture else ())
        )

    def local_name(self, name: str) -> str:
        starts = (prefix for prefix in self.prefixes if name.startswith(prefix) and name != prefix)
        return name.removeprefix(next(starts, ""))


@memoized
def find_mtp(checkpoint: Checkpoint, book: RuleBook) -> MtpLayers | None:
    """A layer that the config declares counts even when its tensors are gone."""
    whole, tensors = checkpoint.config or {}, checkpoint.tensors
    config, architecture = read_config(whole, book), architecture_of(whole, book)
    types = {
        text_at(config.raw, "model_type"),
        text_at(whole, "model_type"),
    }
    config = replace(config, raw={**whole, **config.raw})
    place = _locate(tensors, config, architecture, types, book)
    keys = (place and place.layout.count) or MTP_LAYER_KEYS
    declared = next(filter(None, map(config.size, keys)), place.layout.layers if place else None)
    stored = next(
        (n for n in range(MOST_LAYERS) if not place or not _is_stored(tensors, place, n)), MOST_LAYERS
    )
    if not stored and not declared and not (place and place.layout.always_present):
        return None
    depth = config.num_hidden_layers or 0
    if place is None and tensors and not any(_could_be_mtp(name, depth) for name in tensors):
        # The layer is gone, whichever layout it had, so the commonest stands for it.
        place = FilledLayout(book.mtp_layouts[0], config, architecture.prefixes[0], depth)
    if place is None:
        return MtpLayers(None, None, declared, 0, (), {}, True)
    layout, count = place.layout, min(max(declared or 1, stored), MOST_LAYERS)
    starts = [place.name(layout.prefix, index) for index in range(count)]
    starts += [place.name(part.at, 0, count) for part in layout.once if isinstance(part.at, str)]
    prefixes = tuple(dict.fromkeys(starts))
    own = checkpoint.tensors_under(prefixes)
    has_blocks = bool(layout.layer_parts or architecture.layer) and (
        _is_for(layout, config, types) or not own
    )
    others = (name for name in tensors if name not in own)
    has_base_model = (not tensors and layout.prefix != "") or any(".layers." in f".{name}" for name in others)
    return MtpLayers(
        place, architecture if has_blocks else None, declared, count, prefixes, own, has_base_model
    )


def _is_for(layout: MtpLayout, config: ModelConfig, types: set[str | None]) -> bool:
    return (
        not types.isdisjoint(layout.model_types)
        or text_at(config.raw, "architectures.0") in layout.architectures
    )


def _could_be_mtp(name: str, depth: int) -> bool:
    return any(sign in name.lower() for sign in ("mtp", "nextn", "predict", f".{depth}."))


def _is_stored(tensors: Mapping[str, Tensor], place: FilledLayout, index: int) -> bool:
    """Where all layers share the projection and the norms, a later one shows by its own input norm."""
    marks = set(place.marks(index)).difference(place.marks(0) if index else ())
    if not marks and "{" in (layer := place.layout.layer):
        at = place.name(place.layout.prefix + layer, index)
        marks = {f"{at}{name}.weight" for name in ("post_attention_layernorm", "self_attn.o_proj")}
    return any(name in tensors for name in marks)


def _may_start_with(layout: MtpLayout, roots: set[str]) -> bool:
    root, dot, _ = layout.prefix.partition(".")
    return not dot or "{" in root or root in roots


def _locate(
    tensors: Mapping[str, Tensor],
    config: ModelConfig,
    architecture: Architecture,
    types: set[str | None],
    book: RuleBook,
) -> FilledLayout | None:
    """This model type's layout if its tensors are there, else another whose tensors are, else this type's."""
    depth = config.num_hidden_layers or 0
    numbers = (depth, 0) if depth == 1 else (depth,)  # a layer exported on its own may be numbered 0
    bases = [
        base for base in architecture.prefixes if f"{base}norm.weight" in tensors
    ] or architecture.prefixes
    layouts = [each for each in book.mtp_layouts if each.if_set is None or config.get(each.if_set)]

    def places(candidates: Iterable[MtpLayout]) -> Iterator[FilledLayout]:
        for layout in candidates:
            names = (layout.prefix, layout.projection, layout.layer, *layout.norms)
            its_bases = bases if any("{base}" in name for name in names if name) else bases[:1]
            yield from (FilledLayout(layout, config, base, n) for base in its_bases for n in numbers)

    usual = [layout for layout in layouts if _is_for(layout, config, types)]
    roots = {name.partition(".")[0] for name in tensors} if len(tensors) < _FEW_TENSORS else None
    possible = (each for each in (*usual, *layouts) if roots is None or _may_start_with(each, roots))
    stored = (place for place in places(possible if tensors else ()) if _is_stored(tensors, place, 0))
    return next(stored, None) or next(places(usual), None)
