"""A rule's condition, taken apart as the rules are compiled, so that most are passed over quickly."""

from collections.abc import Mapping
from typing import NamedTuple

from .conditions import Fact, Unknown, facts_named_in, holds, turns_only_on
from .facts import MODEL_SCOPES
from .schema import Rule
from .schema_base import Condition

_MODELS = tuple(f"{scope}." for scope in MODEL_SCOPES)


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
        tuple(name for name in when if turns_only_on(_MODELS, {name: when[name]})),
    )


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
