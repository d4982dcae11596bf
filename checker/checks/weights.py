"""The draft's tensors against the parameters that the engine builds: one issue for each cause."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from ..drafts.draft import Draft, shareable
from ..drafts.variants import weights_of
from ..engine.build_config import Build
from ..engine.load_weights import LoadResult, Mismatched, Why
from ..engine.resized_tensors import is_made_to_fit, padded_mlps
from ..models.blocks import Expected
from ..models.stored import Stored
from ..rulebook.conditions import Fact
from ..rulebook.messages import listed
from ..rulebook.name_rules import first_reaction
from ..rulebook.schema import Reaction
from .issue import Issue

Item = TypeVar("Item")
_SILENT = Reaction(symptom="silent")


def weight_issues(draft: Draft, build: Build, result: LoadResult) -> Iterator[Issue]:
    def unexpected(why: Why) -> list[Stored]:
        return [each.item for each in result.unexpected if each.why == why]

    if lost := [each.name for each in result.missing if each.trained]:
        yield _missing(
            "mtp-layer-stripped" if draft.mtp and not draft.stored else "tensor-missing", lost, build
        )
    shapes = {each.item.canonical: (each.item.shape, each.expected.shape) for each in result.mismatched}
    padded = set() if draft.quantized or build.quantization else padded_mlps(shapes, build.resized)
    if padded:
        yield Issue("mlp-padded", {**listed(sorted(padded)), "whose": "draft"})
    misfits = [each for each in result.mismatched if each.item.canonical not in padded]
    if damaged := [each for each in misfits if each.damaged]:
        yield _mismatched("tensor-misshapen", damaged, build)
    if misnamed := unexpected("misnamed"):
        # The first is quoted, so it should be one that has another name here.
        misnamed.sort(key=lambda item: item.name == build.name_for(item.canonical))
        yield _unexpected("tensor-name-unknown", misnamed, build)
    if foreign := unexpected("foreign"):
        yield _unexpected("tensor-dropped", foreign, build)
    if refused := unexpected("refused"):
        yield _unexpected("tensor-refused", refused, build)
    if later := unexpected("later_layer"):
        yield _issue("mtp-layer-not-declared", [item.name for item in later], build.on_later_layer, None, {})
    lacking = {
        name: each
        for each in draft.variants
        if each.id not in build.variants
        for name in weights_of(each, draft.config, draft.weights)
    }
    if foreign_parts := [item.name for item in unexpected("not_built") if item.canonical in lacking]:
        title = lacking[
            next(item.canonical for item in unexpected("not_built") if item.canonical in lacking)
        ].title
        yield _issue("variant-not-built", foreign_parts, build.on_unexpected, None, {"part": title})
    resized = ((_size_at_fault(each, draft, build), each) for each in misfits if not each.damaged)
    for field, mismatched in _grouped(resized):
        yield _mismatched("size-differs", mismatched, build, field)
    not_built = (
        (_switch_for(draft.expected[i.canonical], draft, build), i)
        for i in unexpected("not_built")
        if i.canonical not in lacking
    )
    for field, items in _grouped(not_built):
        yield _unexpected("part-not-built", items, build, field)
    untrained = (each.name for each in result.missing if not each.trained)
    for field, names in _grouped((_switch_for(result.built[name], draft, build), name) for name in untrained):
        rule = "target-tensor-not-shared" if shareable(names[0]) == field else "part-not-trained"
        yield _missing(rule, names, build, field)


def _differs(field: str, draft: Draft, build: Build) -> bool:
    return (draft.config.get(field) or None) != (build.config.get(field) or None)


def _size_at_fault(mismatch: Mismatched, draft: Draft, build: Build) -> str:
    expected = mismatch.expected
    sizes = zip(expected.weight.sizes, expected.shape, mismatch.item.shape, strict=False)
    wrong = [size for size, built, stored in sizes if built != stored] or expected.weight.sizes
    suspects = [field for size in wrong for field in size.fields]
    # Other sizes default to the hidden size, so a wrong one explains them all.
    return next((field for field in ("hidden_size", *suspects) if _differs(field, draft, build)), suspects[0])


def _switch_for(expected: Expected, draft: Draft, build: Build) -> str:
    """The config field that decides whether there is such a weight."""
    name, _, if_set, unless_set, *_ = expected.weight
    other_attention = ".self_attn." in name and bool(draft.config.kv_lora_rank) != bool(
        build.config.kv_lora_rank
    )
    suspects = (
        "kv_lora_rank" if other_attention else None,
        if_set or unless_set,
        "num_aux_hidden_states" if name.startswith("fc_norm.") else None,
        "medusa_num_heads" if name.startswith(("blocks.", "lm_heads.")) else None,
    )
    differing = (field for field in suspects if field and _differs(field, draft, build))
    return next(differing, shareable(name) or "num_hidden_layers")


def _missing(rule: str, canonical: Sequence[str], build: Build, field: str | None = None) -> Issue:
    return _issue(rule, [build.name_for(name) for name in canonical], build.on_missing, field, {})


def _unexpected(rule: str, items: Sequence[Stored], build: Build, field: str | None = None) -> Issue:
    more: dict[str, Fact] = {"file": items[0].tensor.file, "expected": build.name_for(items[0].canonical)}
    return _issue(rule, [item.name for item in items], build.on_unexpected, field, more)


def _mismatched(rule: str, mismatched: Sequence[Mismatched], build: Build, field: str | None = None) -> Issue:
    raising = [
        each
        for each in mismatched
        if not is_made_to_fit(each.item.canonical, each.item.shape, each.expected.shape, build.resized)
    ]
    item, expected, _ = (raising or mismatched)[0]
    more: dict[str, Fact] = {
        "name": item.name,
        "file": item.tensor.file,
        "shape": item.shape,
        "needed_shape": expected.shape,
    }
    reactions = build.on_shape_mismatch if raising else ()
    return _issue(rule, [each.item.name for each in mismatched], reactions, field, more)


def _issue(
    rule: str, names: list[str], reactions: Sequence[Reaction], field: str | None, more: dict[str, Fact]
) -> Issue:
    """If any of the tensors makes the loader raise, that is what the user sees."""
    reacted = [(name, first_reaction(name, reactions) or _SILENT) for name in names]
    name, reaction = next((pair for pair in reacted if pair[1].symptom == "crash"), reacted[0])
    values = {**listed(names), "name": name, "module": name.rpartition(".")[0] or name, **more}
    return Issue(rule, values, config_field=field, reaction=reaction)


def _grouped(pairs: Iterable[tuple[str, Item]]) -> Iterable[tuple[str, list[Item]]]:
    groups: dict[str, list[Item]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return groups.items()
