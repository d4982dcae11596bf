"""A rule's condition, taken apart as the rules are compiled, so that most are passed over quickly."""

from collections.abc import Mapping
from typing import NamedTuple

from ..files.json_types import Json
from .conditions import Fact, Unknown, facts_named_in, holds
from .facts import MODEL_SCOPES
from .schema import Rule
from .schema_base import Condition


class KnownIssue(NamedTuple):
    rule: Rule
    since: int  # as positions among the backend's releases
    until: int
    needed_options: frozenset[str]
    model_clauses: tuple[str, ...]  # those that the checkpoints alone decide


def known_issue(rule: Rule, order: Mapping[str, int]) -> KnownIssue:
    when = rule.when or {}
    return KnownIssue(
        rule,
        order[rule.since] if rule.since else 0,
        order[rule.until] if rule.until else len(order),
        _options_needed_by(when),
        tuple(name for name in when if _is_on_models({name: when[name]})),
    )


def _is_on_models(condition: Condition) -> bool:
    nested = [each for name in ("any", "not") for each in _branches(condition.get(name))]
    return (
        condition.keys().isdisjoint(("since", "until"))
        and all(name.partition(".")[0] in MODEL_SCOPES for name in facts_named_in(condition))
        and all(map(_is_on_models, nested))
    )


def _branches(matcher: Json) -> list[Condition]:
    return [each for each in (matcher if isinstance(matcher, list) else [matcher]) if isinstance(each, dict)]


def _options_needed_by(condition: Condition) -> frozenset[str]:
    """Top-level options, of which a launch must give one for the condition to hold. Empty: it needs none."""
    if holds(condition, _NothingGiven()) is not False:
        return frozenset()
    return frozenset(name.split(".")[1] for name in facts_named_in(condition) if name.startswith("given."))


class _NothingGiven:
    def __getitem__(self, name: str, /) -> Fact:
        return None if name.startswith("given.") else Unknown("it depends")

    def in_span(self, since: str | None, until: str | None) -> Unknown:
        return Unknown("it depends")
