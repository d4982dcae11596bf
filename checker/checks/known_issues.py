"""The rules that have a condition."""

from collections.abc import Iterator

from ..engine.facts import Facts
from ..engine.model_facts import ModelFacts
from ..memo import memoized
from ..methods.method import Method
from ..report import Aspect, NotChecked
from ..rulebook.book import Backend, Release
from ..rulebook.conditions import facts_named_in, holds
from ..rulebook.known_issue import KnownIssue
from ..rulebook.schema import Rule
from ..rulebook.schema_base import Condition
from .issue import Found, Issue

_ASPECT_BY_SCOPE: dict[str, Aspect] = {"gpu": "kernels", "option": "options", "given": "options"}


def check_known_issues(facts: Facts, *, before_loading: bool = False) -> Iterator[Found]:
    """Those `before_loading` leave nothing else about the draft to be said."""
    deployment = facts.deployment
    release, given = deployment.release, deployment.args.top_level_names
    left_to_decide = _left_to_decide(facts.models, release.backend)
    for known in _in_release(release, deployment.method, deployment.draft is not None, before_loading):
        rule, needed = known.rule, known.needed_options
        if needed and given.isdisjoint(needed):
            continue
        if rule.id not in left_to_decide:
            left_to_decide[rule.id] = _beyond_the_models(known, facts)
        if (condition := left_to_decide[rule.id]) is None:
            continue
        outcome = holds(condition, facts)
        if outcome is True:
            yield Issue(rule.id)
        elif outcome:
            yield NotChecked(rule.id, outcome.reason, outcome.aspect or _aspect(rule))


@memoized
def _left_to_decide(models: ModelFacts, backend: Backend) -> dict[str, Condition | None]:
    """By rule, for every other release, GPU and set of options."""
    return {}


def _beyond_the_models(known: KnownIssue, facts: Facts) -> Condition | None:
    """The clauses that the checkpoints leave open; None if they rule it out."""
    when = known.rule.when or {}
    if not known.model_clauses:
        return when
    outcome = holds({name: when[name] for name in known.model_clauses}, facts)
    if outcome is True:
        return {name: matcher for name, matcher in when.items() if name not in known.model_clauses}
    return when if outcome else None


@memoized
def _in_release(
    release: Release, method: Method | None, has_draft: bool, before_loading: bool
) -> list[KnownIssue]:
    concerning, position = _concerning(release.backend, method, has_draft, before_loading), release.position
    return [known for known in concerning if known.since <= position < known.until]


@memoized
def _concerning(
    backend: Backend, method: Method | None, has_draft: bool, before_loading: bool
) -> list[KnownIssue]:
    def concerns(rule: Rule) -> bool:
        if method is None:  # no speculation, or a draft that is not recognized
            return not rule.families and (
                set(rule.traits) <= {"speculative", "has_draft"} if has_draft else not rule.traits
            )
        return (not rule.families or method.name in rule.families) and all(map(method.has, rule.traits))

    return [
        known
        for known in backend.known_issues
        if (known.rule.final and known.rule.stops_loading) == before_loading and concerns(known.rule)
    ]


def _aspect(rule: Rule) -> Aspect:
    names = " ".join(facts_named_in(rule.when or {}))
    for scope, aspect in _ASPECT_BY_SCOPE.items():
        if f"{scope}." in names:
            return aspect
    if "target.quant" in names:
        return "target_quantization"
    return (
        "draft_config"
        if any(f"{scope}." in names for scope in ("draft", "trained", "built"))
        else "target_class"
    )
