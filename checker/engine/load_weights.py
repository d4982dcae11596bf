"""Where each of a draft's tensors ends up in what a loader has built."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..drafts.draft import UNUSED, Draft, shareable
from ..drafts.variants import own_names, with_variants
from ..memo import memoized
from ..models.blocks import Expected
from ..models.mtp_layers import MOST_LAYERS, MtpLayers
from ..models.stored import Stored, as_weight_name
from ..models.vocab_map import D2T, T2D
from ..report import Fate, TensorFate
from ..rulebook.name_rules import Renamer, first_reaction
from .build_config import Build

_LATER_EXPERT = re.compile(r"\.experts\.[1-9]\d*\.")

# misnamed: built, but looked for under another name. not_built: trained, and no such parameter was built.
# foreign: neither we nor the loader know it. refused: of no use, but the loader raises on it.
# later_layer: the same, of an MTP layer beyond those that are built.
Why = Literal["misnamed", "not_built", "foreign", "refused", "later_layer"]


class Missing(NamedTuple):
    name: str  # canonical
    trained: bool  # and lost since; otherwise it was built and never trained


class Unexpected(NamedTuple):
    item: Stored
    why: Why


class Mismatched(NamedTuple):
    item: Stored
    expected: Expected
    damaged: bool  # at odds with the draft's other tensors; otherwise sound, but built in another size


@dataclass(eq=False, repr=False)
class LoadResult:
    built: Mapping[str, Expected]
    loaded: list[Stored] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)  # the target's is used instead
    missing: list[Missing] = field(default_factory=list)
    unexpected: list[Unexpected] = field(default_factory=list)
    mismatched: list[Mismatched] = field(default_factory=list)
    fates: list[TensorFate] = field(default_factory=list)  # all of the above, for the report's picture


@memoized
def load_weights(draft: Draft, build: Build) -> LoadResult:
    result = LoadResult(_built(draft, build))
    renamer = Renamer([*build.weight_names, *own_names(draft.variants)])
    for item in draft.stored:
        fate, needed = _load(item, renamer.rename(as_weight_name(item.name)), draft, build, result)
        if fate == "shared":
            result.shared.append(item.canonical)
        if fate != "loaded" or not _LATER_EXPERT.search(item.name):  # the first expert stands for the rest
            result.fates.append(TensorFate(item.name, fate, item.shape, item.tensor.dtype, needed))
    _account_for_absent(draft, build, result)
    return result


def _built(draft: Draft, build: Build) -> Mapping[str, Expected]:
    if draft.mtp:  # built from the very config that describes it, but not always as many layers
        count = build.config.num_hidden_layers or draft.mtp.count
        return draft.expected if count == draft.mtp.count else draft.mtp.expected_of(count)
    weights = build.method.expected_weights(build.config, max(len(draft.stored), 8))
    variants = [each for each in draft.variants if each.id in build.variants]
    return with_variants(weights, variants, replace(build.config, raw=draft.config.raw), draft.weights)


def _load(
    item: Stored, arrives_as: str | None, draft: Draft, build: Build, result: LoadResult
) -> tuple[Fate, tuple[int, ...] | None]:
    name = item.canonical
    if draft.mtp and name not in result.built and _is_in_later_layer(name, draft.mtp, build):
        return _pass_over(item, build, result), None
    if draft.mtp and name not in result.built and draft.mtp.is_unchecked(name):
        return "loaded", None
    trained, built = draft.expected.get(name), result.built.get(name)
    arrives = built is not None and arrives_as == name
    if trained and not trained.fits(item.shape) and (arrives or draft.needs(name)):
        result.mismatched.append(Mismatched(item, trained, damaged=True))
        return "misshapen", trained.known_shape
    if built and arrives:
        if not built.fits(item.shape):
            result.mismatched.append(Mismatched(item, built, damaged=False))
            return "misshapen", built.known_shape
        result.loaded.append(item)
        return ("shared" if _takes_targets(name, build, shipped=True) else "loaded"), None
    if why := _why_it_matters(item, arrives_as, built is not None, draft, build):
        result.unexpected.append(Unexpected(item, why))
        return "dropped", None
    return ("shared" if shareable(name) else "unused"), None


def _is_in_later_layer(name: str, mtp: MtpLayers, build: Build) -> bool:
    count = build.config.num_hidden_layers or mtp.count
    # A class that passes over the later layers does so whatever their numbers.
    end = MOST_LAYERS if count < mtp.count else count
    return name in mtp.expected or name.startswith(mtp.starts_of(range(count, end)))


def _pass_over(item: Stored, build: Build, result: LoadResult) -> Fate:
    """An engine may draft every token with the first MTP layers, if it does not stumble over the rest."""
    reaction = first_reaction(item.name, build.on_later_layer)
    if reaction and reaction.symptom == "crash":
        result.unexpected.append(Unexpected(item, "later_layer"))
        return "dropped"
    return "unused"


def _why_it_matters(
    item: Stored, arrives_as: str | None, built: bool, draft: Draft, build: Build
) -> Why | None:
    """For a tensor that reaches no parameter."""
    name = item.canonical
    if draft.needs(name) and not _takes_targets(name, build, shipped=True):
        return "misnamed" if built else "not_built"
    if name not in draft.expected and not name.startswith(UNUSED) and name not in (D2T, T2D):
        return "foreign"
    reaction = first_reaction(item.name, build.on_unexpected)
    if arrives_as is not None and reaction and reaction.symptom == "crash":
        return "refused"
    return (
        "misnamed" if built and shareable(name) and not _takes_targets(name, build, shipped=False) else None
    )


def _account_for_absent(draft: Draft, build: Build, result: LoadResult) -> None:
    zeros = Renamer(build.zero_initialized)
    for name, expected in (result.built if draft.mtp else {**draft.expected, **result.built}).items():
        if name in draft.weights or expected.weight.optional:
            continue
        fate: Fate = "empty"
        if draft.mtp or draft.needs(name):
            if name != D2T:  # it may follow from `t2d`, so a rule has it
                result.missing.append(Missing(name, trained=True))
        elif name not in result.built or name == D2T or zeros.first_match(name):
            continue  # offsets too start as zeros, which is no mapping
        elif _takes_targets(name, build, shipped=False):
            fate = "shared"
            result.shared.append(name)
        else:
            result.missing.append(Missing(name, trained=False))
        result.fates.append(TensorFate(build.name_for(name), fate, None, None, expected.known_shape))


def _takes_targets(name: str, build: Build, *, shipped: bool) -> bool:
    module = shareable(name)
    whose = build.config.get(module) if module else None
    tied = module == "lm_head" and build.config.tie_word_embeddings
    return tied or whose == "target" or (whose == "either" and not shipped)
