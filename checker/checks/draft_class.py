"""What stops a release before a draft's loader runs: its class, its files, or its being of another method."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from ..drafts.draft import Draft, shareable
from ..engine.build_config import build_config
from ..engine.facts import Facts
from ..engine.resolve_class import DraftClass
from ..memo import memoized
from ..methods import METHODS
from ..report import Fate, NotChecked, TensorFate
from ..rulebook.conditions import Unknown, applicable
from ..rulebook.messages import some
from ..rulebook.name_rules import first_reaction
from ..rulebook.schema import Loader
from .issue import Found, Issue


def why_no_loader(resolved: DraftClass, facts: Facts) -> Issue:
    release = facts.deployment.release
    loading = release.backend.draft_loading
    values = {"name": resolved.architecture, "class": resolved.name or facts["draft.title"]}
    if not resolved.candidates:
        return Issue("loader-not-profiled", values)
    if resolved.name is not None:
        profiled = any(resolved.name in loader.classes for loader in release.backend.loaders)
        return Issue("architecture-of-other-family" if profiled else "loader-not-profiled", values)
    if release.look_up("architectures", resolved.architecture) is True:
        return Issue(
            "plain-architecture", values, reaction=next(applicable(loading.plain_architecture, facts), None)
        )
    return Issue(
        "unknown-architecture", values, reaction=next(applicable(loading.unknown_architecture, facts), None)
    )


def stuck_in_target(draft: Draft, loader: Loader | None, facts: Facts) -> Issue | None:
    if not draft.inside_target or draft.mtp or (loader and loader.reads_from_target):
        return None
    reactions = applicable(facts.deployment.release.backend.draft_loading.unknown_architecture, facts)
    values = {"name": draft.architecture, "prefix": draft.stored[0].name.partition(".")[0]}
    return Issue("head-inside-target", values, reaction=next(reactions, None))


def unread_files(draft: Draft, facts: Facts) -> Issue | None:
    """The draft's weight files that the release passes over."""
    reading = next(applicable(facts.deployment.release.backend.draft_loading.weight_files, facts), None)
    if reading is None or not draft.stored:
        return None
    return _unread_files(draft, reading.patterns, reading.despite_index if reading.index else None)


@memoized
def _unread_files(
    draft: Draft, patterns: tuple[str, ...], despite_index: tuple[str, ...] | None
) -> Issue | None:
    """`despite_index` is None for a release that reads no index."""
    checkpoint, files = draft.checkpoint, sorted({item.tensor.file for item in draft.stored})
    if foreign := [f for f in files if not any(fnmatchcase(f, pattern) for pattern in patterns)]:
        return Issue("weight-file-not-read", {"files": some(foreign), "patterns": ", ".join(patterns)})
    if despite_index is None or checkpoint.index is None or not files[0].endswith(".safetensors"):
        return None
    listed = {*checkpoint.index.values(), *despite_index}
    unlisted = [file for file in files if file not in listed]
    return (
        Issue("weight-file-not-in-index", {"files": some(unlisted), "index": checkpoint.index_file})
        if unlisted
        else None
    )


def changed_source(loader: Loader, facts: Facts) -> Iterator[Found]:
    """In a release that a team has extracted, the class may no longer be as the loader describes it."""
    release = facts.deployment.release
    backend = release.backend
    if release.version not in backend.extracted_by_team or "source_digests" not in backend.tables:
        return
    if any(review.release == release.version and loader.id in review.loaders for review in backend.reviewed):
        return
    ours = backend.tables["source_digests"][-1]
    digests = {
        path: release.look_up("source_digests", path) for path in loader.rests_on if path in ours.entries
    }
    if absent := [path for path, digest in digests.items() if digest is None or isinstance(digest, Unknown)]:
        yield NotChecked(
            "loader-not-reviewed", f"{some(absent)} was not extracted from this release", "draft_weights"
        )
    known = {span.value for path in digests for span in ours.entries[path]}
    if changed := [
        path for path, digest in digests.items() if isinstance(digest, str) and digest not in known
    ]:
        yield Issue("loader-not-reviewed", {"files": some(changed)})


def as_other_method(draft: Draft, loader: Loader, facts: Facts) -> tuple[Issue, list[TensorFate]]:
    """In the loader of another method, with every benefit: its names put right, and its own sizes."""
    method = METHODS[loader.families[0]]
    build = build_config(loader, method, facts)
    config = replace(
        draft.config, use_aux_hidden_state=True, num_aux_hidden_states=build.config.num_aux_hidden_states
    )
    needed = method.expected_weights(config, most=8)
    fates = []
    for item in draft.stored:
        wanted = needed.get(item.canonical)
        fate: Fate = "dropped" if wanted is None else "loaded" if wanted.fits(item.shape) else "misshapen"
        shape = wanted.known_shape if wanted and fate == "misshapen" else None
        fates.append(TensorFate(item.name, fate, item.shape, item.tensor.dtype, shape))
    misfits = [
        f"{f.name} is {list(f.shape or ())}, not {list(f.needed_shape or ())}"
        for f in fates
        if f.fate == "misshapen"
    ]
    absent = {
        build.name_for(name): needed[name]
        for name in needed
        if name not in draft.weights and not shareable(name)
    }
    fates += [TensorFate(name, "empty", None, None, wanted.known_shape) for name, wanted in absent.items()]
    # The method's own tensor, rather than one that both may have.
    name = next((name for name in absent if "hidden_norm" in name), next(iter(absent), ""))
    values = {
        "other": method.title,
        "absent": some(list(absent)) or "nothing",
        "misfits": some(misfits, 2) or "the same shapes",
        "name": name,
        "module": name.rpartition(".")[0],
    }
    return Issue("wrong-family", values, reaction=first_reaction(name, build.on_missing)), fates
