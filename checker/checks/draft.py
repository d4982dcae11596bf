"""The draft that a release would build, against the draft that was trained."""

from collections.abc import Sequence
from dataclasses import replace

from ..deployment.model import Deployment
from ..deployment.speculation import has_method
from ..drafts.draft import Draft
from ..engine.build_config import Build
from ..engine.facts import Facts
from ..engine.load_weights import load_weights
from ..engine.resolve_class import resolve_class
from ..engine.shared_builds import facts_and_build
from ..memo import memoized
from ..methods.method import Method
from ..record import record
from ..report import NotChecked, TensorFate
from ..rulebook.conditions import applicable
from ..rulebook.messages import listed
from ..rulebook.schema import Loader
from .config import config_issues, refused_values, unusable_value
from .draft_class import as_other_method, changed_source, stuck_in_target, unread_files, why_no_loader
from .issue import Found, Issue
from .quantization import quantization_issues
from .weights import weight_issues


@record
class DraftCheck:
    facts: Facts  # with the config as the release sees it, and the loader
    found: Sequence[Found]
    fates: Sequence[TensorFate] = ()
    loaders: Sequence[Loader] = ()  # those that a rewrite could aim at
    compared: bool = False


def check_draft(deployment: Deployment, draft: Draft, method: Method) -> DraftCheck:
    has_loaders = has_method(deployment.release, method.name)
    check = (_check_loading if has_loaders else _check_foreign_method)(deployment, draft, method)
    loader = check.facts.loader
    evidence = (loader or deployment.release.backend.draft_loading).evidence
    fixes = loader.fixes if loader else {}
    found = [
        replace(each, evidence=evidence, fixes=fixes.get(each.config_field or "", ()))
        if isinstance(each, Issue)
        else each
        for each in check.found
    ]
    is_target = deployment.target is not None and deployment.target.checkpoint is draft.checkpoint
    return replace(check, found=found if is_target else [*refused_values(draft), *found])


def _check_loading(deployment: Deployment, draft: Draft, method: Method) -> DraftCheck:
    resolved = resolve_class(deployment, draft)
    facts = Facts(deployment, resolved.config)
    if stuck := stuck_in_target(draft, resolved.loader, facts):
        facts["loader"] = resolved.candidates[0].id if resolved.candidates else None
        dropped = [TensorFate(item.name, "dropped", item.shape, item.tensor.dtype) for item in draft.stored]
        return DraftCheck(facts, [stuck], dropped, resolved.candidates)
    fault = None if resolved.loader else why_no_loader(resolved, facts)
    if fault and fault.rule == "loader-not-profiled":
        return DraftCheck(facts, [fault], loaders=resolved.candidates)
    # When the config leads to no loader, each that it might have meant is tried, to show every cause.
    trials = []
    for loader in [resolved.loader] if resolved.loader else resolved.candidates:
        its_facts, build = facts_and_build(deployment, resolved.config, loader, method)
        trials.append((its_facts, loader, *_compare(draft, build)))
    nearest, loader, found, fates = min(trials, key=lambda trial: sum(isinstance(f, Issue) for f in trial[2]))
    has_foreign_parts = any(isinstance(each, Issue) and each.rule == "tensor-dropped" for each in found)
    if fault and has_foreign_parts and draft.producer is None:
        # It is a variant with a class of its own, so what other classes want of it says nothing.
        return DraftCheck(facts, [fault])
    earlier = filter(None, (fault, unread_files(draft, nearest), *changed_source(loader, nearest)))
    return DraftCheck(nearest, [*earlier, *found], fates, resolved.candidates, compared=True)


@memoized
def _compare(draft: Draft, build: Build) -> tuple[list[Found], Sequence[TensorFate]]:
    if (own := draft.own_layers) and own.id not in build.variants:
        return [
            Issue("variant-not-built", {**listed([own.title]), "name": "", "module": "", "part": own.title})
        ], ()
    if unusable := unusable_value(build):
        return [unusable], ()
    found: list[Found] = []
    fates: Sequence[TensorFate] = ()
    if draft.has_weights and (draft.has_blocks or (draft.mtp and not draft.stored)):
        result = load_weights(draft, build)
        found += [*weight_issues(draft, build, result), *quantization_issues(draft, build, result.loaded)]
        fates = result.fates
    elif draft.has_weights:
        found.append(
            NotChecked(
                "tensor-missing", f"the rules do not know the tensors of {draft.model_type}", "draft_weights"
            )
        )
    if draft.has_blocks and not draft.mtp:
        found += config_issues(draft, build)
    # Tensors and config can show the same cause, and the tensors say more about it.
    by_cause: dict[object, Found] = {}
    for each in found:
        by_cause.setdefault((isinstance(each, Issue) and each.config_field) or each, each)
    if "aux_layer_ids" in by_cause:
        by_cause.pop("num_aux_hidden_states", None)
    return list(by_cause.values()), fates


def _check_foreign_method(deployment: Deployment, draft: Draft, method: Method) -> DraftCheck:
    """The release has no such method. It may still take the draft for one that it knows."""
    facts, loaders = Facts(deployment), deployment.release.backend.loaders
    stuck = list(filter(None, [stuck_in_target(draft, None, facts)]))
    loader = next(applicable((each for each in loaders if method.name in each.also_receives), facts), None)
    if loader is None or not draft.stored:
        return DraftCheck(facts, [Issue("family-not-supported"), *stuck])
    facts = Facts(deployment, loader=loader)
    issue, fates = as_other_method(draft, loader, facts)
    return DraftCheck(facts, [issue, *stuck], fates, compared=True)
