"""The rules that have a condition."""

from collections.abc import Iterator

from ..engine.facts import Facts
from ..memo import memoized
from ..methods.method import Method
from ..report import Aspect, NotChecked
from ..rulebook.book import Backend, Release
from ..rulebook.conditions import facts_named_in, holds
from ..rulebook.schema import Rule
from .issue import Found, Issue

_ASPECT_BY_SCOPE: dict[str, Aspect] = {"gpu": "kernels", "option": "options", "given": "options"}


def check_known_issues(facts: Facts, *, before_loading: bool = False) -> Iterator[Found]:
    """Those `before_loading` leave nothing else about the draft to be said."""
    deployment = facts.deployment
    has_draft = deployment.draft is not None
    given, needed = deployment.args.top_level_names, deployment.release.backend.needed_options
    for rule in _rules_in(deployment.release, deployment.method, has_draft, before_loading):
        if rule.id in needed and given.isdisjoint(needed[rule.id]):
            continue
        outcome = holds(rule.when or {}, facts)
        if outcome is True:
            yield Issue(rule.id)
        elif outcome:
            yield NotChecked(rule.id, outcome.reason, outcome.aspect or _aspect(rule))


@memoized
def _rules_in(release: Release, method: Method | None, has_draft: bool, before_loading: bool) -> list[Rule]:
    rules = _rules_of(release.backend, method, has_draft, before_loading)
    return [rule for rule in rules if release.in_span(rule.since, rule.until)]


@memoized
def _rules_of(backend: Backend, method: Method | None, has_draft: bool, before_loading: bool) -> list[Rule]:
    def concerns(rule: Rule) -> bool:
        if method is None:  # no speculation, or a draft that is not recognized
            return not rule.families and (
                set(rule.traits) <= {"speculative", "has_draft"} if has_draft else not rule.traits
            )
        return (not rule.families or method.name in rule.families) and all(map(method.has, rule.traits))

    conditional = (rule for rule in backend.rules if rule.when is not None)
    return [r for r in conditional if (r.final and r.stops_loading) == before_loading and concerns(r)]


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
