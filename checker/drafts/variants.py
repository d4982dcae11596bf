"""The tensors that a variant of a method has besides the method's own."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from ..models.architecture import compose
from ..models.blocks import Expected, expected
from ..models.config import DraftConfig
from ..models.layer_kinds import usual_kinds
from ..rulebook.models_schema import DraftVariant
from ..rulebook.name_rules import replacements
from ..rulebook.schema import NameRule

_MOST_LAYERS = 64


def weights_of(variant: DraftVariant, config: DraftConfig, stored: Container[str]) -> dict[str, Expected]:
    config, none = replace(config, raw={**variant.defaults, **config.raw}), frozenset[str]()
    weights = list(compose(variant.parts, config, none, stored))
    for index in range(min(config.num_hidden_layers or 1, _MOST_LAYERS)):
        weights += compose(variant.layer, config, usual_kinds(config, index), stored, f"layers.{index}.")
    return expected(weights, config)


def with_variants(
    weights: Mapping[str, Expected],
    variants: Iterable[DraftVariant],
    config: DraftConfig,
    stored: Container[str],
) -> Mapping[str, Expected]:
    for variant in variants:
        kept = {
            name: each
            for name, each in weights.items()
            if not (variant.without and re.search(variant.without, name))
        }
        weights = kept | weights_of(variant, config, stored)
    return weights


def own_names(variants: Iterable[DraftVariant]) -> list[NameRule]:
    return [rule for variant in variants for rule in replacements(variant.names)]
