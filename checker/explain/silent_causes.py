"""Why a draft that loads and runs is never accepted, likeliest first."""

import re
from collections.abc import Iterator

from ..methods import METHODS
from ..report import Result
from ..rulebook.book import RuleBook
from ..rulebook.schema import Rule
from .causes import Cause, page_for
from .log_facts import LogFacts

# In an order that we judged from public reports. No checkpoint is needed to be told of them.
FROM_THE_START = (
    "target-depth-differs",
    "captured-layers-differ",
    "tensor-missing",
    "plain-weights-built-quantized",
    "token-map-missing",
    "rope-differs",
    "bfloat16-draft-in-float16",
    "setting-differs",
    "block-layout-not-stated",
)
# A fault in the files would have shown from the first request.
AFTER_A_WHILE = ("draft-context-shorter",)
# These rules only word what a check finds, and so name no trait themselves.
_NEEDS = {"captured-layers-differ": "uses_aux_hidden_states", "token-map-missing": "uses_aux_hidden_states"}
_MOST = 6
_OF_ACCEPTANCE = re.compile(r"acceptance|accepts|tokens? (is|are) accepted")


def silent_causes(
    line: int, book: RuleBook, facts: LogFacts | None, checked: Result | None, began_well: bool
) -> Iterator[Cause]:
    """With the checkpoints, what the check found or had to leave; without, what the log does not rule out."""
    if checked is not None:
        ranked = [(name, "confirmed") for name in _found(checked, book)]
        ranked += [(each.rule, "likely") for each in checked.not_checked if _is_silent(each.rule, book)]
    else:
        ranked = [(name, "likely") for name in _not_ruled_out(book, facts, began_well)]
    for name, standing in list(dict(ranked).items())[:_MOST]:
        page = page_for(book.rules[name], book, facts)
        yield Cause(line, "", page, "confirmed" if standing == "confirmed" else "likely")


def _is_silent(name: str, book: RuleBook, symptom: str | None = None) -> bool:
    """`symptom` is a finding's, which may be the loader's and not the rule's."""
    if (rule := book.rules.get(name)) is None:
        return False
    if name in (*FROM_THE_START, *AFTER_A_WHILE):
        return True
    return "silent" in (rule.symptom, symptom) and not _states_another_symptom(rule)


def _states_another_symptom(rule: Rule) -> bool:
    """Such as text lost from a stream, which does not lower acceptance."""
    return rule.when is not None and rule.seen is not None and not _OF_ACCEPTANCE.search(rule.seen)


def _found(checked: Result, book: RuleBook) -> list[str]:
    findings = [each for each in checked.findings if each.severity != "note"]
    silent = [each for each in findings if _is_silent(each.rule, book, each.symptom)]
    return [each.rule for each in sorted(silent, key=lambda each: each.severity != "error")]


def _not_ruled_out(book: RuleBook, facts: LogFacts | None, began_well: bool) -> list[str]:
    usual = [book.rules[book.rule_id(name)] for name in (AFTER_A_WHILE if began_well else FROM_THE_START)]
    if facts is None:
        return [rule.id for rule in usual]
    own = facts.release.backend.rules
    answers = {rule.id: facts.bear_out(rule) for rule in own if _is_silent(rule.id, book)}
    known = [rule for rule in own if rule.id in answers and rule.when and rule.severity != "note"]
    held = [rule.id for rule in known if answers[rule.id] is True]
    # A bug of a few releases says more about this one than a fault that any release can meet.
    recent = [rule.id for rule in known if rule.since and facts.suggest(rule)]
    possible = [rule.id for rule in usual if answers.get(rule.id) is not False and _fits(rule.id, facts)]
    return [*held, *possible[:3], *recent, *possible[3:]]


def _fits(name: str, facts: LogFacts) -> bool:
    trait = _NEEDS.get(name, "has_draft")
    return any(METHODS[family].has(trait) for family in facts.families)
