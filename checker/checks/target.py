"""The served model in itself: a config that the engine can open, and every weight that it calls for."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.facts import Facts
from ..engine.resized_tensors import is_made_to_fit, padded_mlps
from ..memo import memoized
from ..models.base_weights import compare_base_weights, is_mtp_excerpt
from ..models.config import text_config_of
from ..models.target import Target
from ..models.validation import bad_sizes, bad_values
from ..report import NotChecked
from ..rulebook.conditions import Fact, applicable
from ..rulebook.messages import listed, some
from ..rulebook.name_rules import first_reaction
from ..rulebook.schema import Reaction
from .issue import Found, Issue

_SERVES_NONSENSE = Reaction(symptom="silent", seen="starts, and answers with nonsense")


def check_target(facts: Facts) -> list[Found]:
    deployment = facts.deployment
    if (target := deployment.target) is None:
        return []
    found = _found(target, deployment.args.served is not None)
    return [_in_this_engine(each, target, facts) if isinstance(each, Issue) else each for each in found]


def _in_this_engine(issue: Issue, target: Target, facts: Facts) -> Issue:
    loading = facts.deployment.release.backend.draft_loading
    if issue.rule == "target-tensor-shape":
        resized, mismatched = (
            list(applicable(loading.resized, facts)),
            compare_base_weights(target).mismatched,
        )
        shapes = {each.name: (each.shape, each.needed) for each in mismatched}
        if target.quantization is None and padded_mlps(shapes, resized) == shapes.keys():
            return Issue("mlp-padded", {**listed(list(shapes)), "whose": "target"})
        if all(is_made_to_fit(each.name, each.shape, each.needed, resized) for each in mismatched):
            return replace(issue, reaction=_SERVES_NONSENSE)
    elif issue.rule == "target-tensor-unexpected":
        reactions = list(applicable(loading.unexpected_in_target, facts))
        for name in compare_base_weights(target).foreign:
            if reaction := first_reaction(name, reactions):
                return Issue("target-tensor-refused", {**issue.values, "name": name}, reaction=reaction)
    return issue


def stands_for_its_config(target: Target, served: bool) -> bool:
    """A config alone, or an MTP layer exported without its base model that no launch command serves."""
    return not target.has_weights or (not served and is_mtp_excerpt(target))


@memoized
def _found(target: Target, served: bool) -> list[Found]:
    text = text_config_of(target.config_file)
    refused = [*bad_values({**target.config_file, **text}), *bad_sizes(text)]
    found: list[Found] = [Issue("target-config-invalid", bad._asdict()) for bad in refused]
    if not stands_for_its_config(target, served):
        return [*found, *_weights(target)]
    has_remnants = target.has_weights and compare_base_weights(target).found_layers
    return [*found, Issue("mtp-without-base-model")] if has_remnants else found


def _weights(target: Target) -> Iterator[Found]:
    weights, depth = compare_base_weights(target), len(target.layer_kinds)
    if weights.limit:
        yield NotChecked("target-tensor-missing", weights.limit, "target_weights")
    if weights.missing_layers and (weights.found_layers or not weights.limit or target.blocks.layer):
        values: dict[str, Fact] = {
            "layers": some([str(index) for index in weights.missing_layers]),
            "count": weights.found_layers,
        }
        if 2 * weights.found_layers < depth:
            yield Issue("target-is-excerpt", values)
            return
        yield Issue("target-layer-missing", values)
    if weights.missing:
        yield Issue("target-tensor-missing", listed(weights.missing))
    if weights.mismatched:
        names = some([each.name for each in weights.mismatched])
        yield Issue("target-tensor-shape", {**weights.mismatched[0]._asdict(), "names": names})
    if weights.unscaled:
        yield Issue("target-scale-missing", {"names": some(weights.unscaled)})
    elif weights.quantized and target.quantization is None:
        yield Issue("target-quantization-undeclared", {"name": next(iter(weights.quantized))})
    if weights.unquantized and target.quantization:
        values = {"names": some(weights.unquantized), "format": target.quantization.label}
        yield Issue("target-unquantized-not-excluded", values)
    if weights.excluded:
        yield Issue("target-quantized-but-excluded", {"names": some(weights.excluded)})
    if weights.unexpected:
        yield Issue("target-tensor-unexpected", {"names": some(weights.unexpected)})
