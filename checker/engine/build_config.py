"""The draft that a loader builds from a config, and how that takes tensors."""

from collections.abc import Mapping
from functools import cached_property

from ..checkpoint.quantization import Quantization
from ..files.json_types import Json, JsonObject
from ..memo import memoized
from ..methods.method import Method
from ..models.config import DraftConfig, updated, with_implied_heads
from ..record import record
from ..rulebook.conditions import Unknown, applicable
from ..rulebook.name_rules import Renamer
from ..rulebook.schema import Loader, NameRule, Reaction, Resizing
from ..rulebook.schema_base import Source
from .facts import Facts
from .model_facts import NO_TARGET


@record(eq=False)
class Build:
    """Holds nothing of the release, so releases that build alike are equal and share their results."""

    loader: Loader
    method: Method
    values: JsonObject  # the config fields that the loader states
    unknown: Mapping[str, Unknown]
    invalid: JsonObject
    quantization: Quantization | Unknown | None
    weight_names: tuple[NameRule, ...]
    written_names: tuple[NameRule, ...]
    unquantized: tuple[NameRule, ...]
    zero_initialized: tuple[NameRule, ...]
    on_missing: tuple[Reaction, ...]
    on_unexpected: tuple[Reaction, ...]
    on_shape_mismatch: tuple[Reaction, ...]
    on_later_layer: tuple[Reaction, ...]
    resized: tuple[Resizing, ...]
    variants: tuple[Json, ...]
    target_layers: int  # engines number a draft's layers on from the target's
    exclusions: str | None  # the name of a matcher; None: the lists are read in every way
    module_names: tuple[NameRule, ...]
    exclusion_names: tuple[NameRule, ...]
    unsplit: tuple[NameRule, ...]

    @cached_property
    def config(self) -> DraftConfig:
        config = updated(DraftConfig(), self.values)
        return config if config.kv_lora_rank else with_implied_heads(config)

    def states(self, field: str) -> bool:
        """A loader that only repeats what was trained says nothing of what the engine does."""
        return _states(self.loader, field)

    def name_for(self, canonical: str) -> str:
        return Renamer(self.written_names).rename(canonical) or canonical

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        names = (*self.weight_names, *self.written_names, *self.unquantized, *self.zero_initialized)
        rules = (
            self.loader,
            self.method,
            *names,
            *self.on_missing,
            *self.on_unexpected,
            *self.on_shape_mismatch,
            *self.on_later_layer,
            *self.resized,
            *self.module_names,
            *self.exclusion_names,
            *self.unsplit,
        )
        return (
            repr(
                (self.values, self.unknown, self.invalid, self.variants, self.target_layers, self.exclusions)
            ),
            id(self.quantization),
            *map(id, rules),
        )

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Build) and self._identity == other._identity


@memoized
def _states(loader: Loader, field: str) -> bool:
    return loader.config.get(field) not in (None, (Source(fact=f"trained.{field}"),))


def build_config(loader: Loader, method: Method, facts: Facts) -> Build:
    values: dict[str, Json] = {}
    unknown = {}
    for field in loader.config:
        if isinstance(value := facts[f"built.{field}"], Unknown):
            unknown[field] = value
        else:
            values[field] = value
    return Build(
        loader=loader,
        method=method,
        values=values,
        unknown=unknown,
        invalid=dict(facts.invalid),
        quantization=unknown.get("quantization") or _quantization(values.get("quantization"), facts),
        weight_names=tuple(applicable(loader.weight_names, facts)),
        written_names=tuple(applicable(loader.convert_to.weight_names if loader.convert_to else (), facts)),
        unquantized=tuple(applicable(loader.unquantized, facts)),
        zero_initialized=tuple(applicable(loader.zero_initialized, facts)),
        on_missing=tuple(applicable(loader.on_missing, facts)),
        on_unexpected=tuple(applicable(loader.on_unexpected, facts)),
        on_shape_mismatch=tuple(applicable(loader.on_shape_mismatch, facts)),
        on_later_layer=tuple(applicable(loader.on_later_layer, facts)),
        resized=tuple(applicable(facts.deployment.release.backend.draft_loading.resized, facts)),
        target_layers=(target.config.num_hidden_layers or 0) if (target := facts.deployment.target) else 0,
        variants=tuple(each.value for each in applicable(loader.variants, facts)),
        exclusions=next((str(each.value) for each in applicable(loader.exclusions, facts)), None),
        module_names=tuple(applicable(loader.module_names, facts)),
        exclusion_names=tuple(applicable(loader.exclusion_names, facts)),
        unsplit=tuple(applicable(loader.unsplit, facts)),
    )


def _quantization(whose: Json, facts: Facts) -> Quantization | Unknown | None:
    target, draft = facts.deployment.target, facts.deployment.draft
    if whose == "target":
        return target.quantization if target else NO_TARGET
    return draft.quantization if draft and whose == "own" else None
