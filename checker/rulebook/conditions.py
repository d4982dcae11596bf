"""Three-valued conditions over named facts: true, false, or not known."""

import re
from collections.abc import Callable, Iterable, Iterator
from operator import gt, lt
from typing import Protocol, TypeAlias, TypeVar

from ..files.json_types import Json, is_number
from ..record import record
from ..report import Aspect
from .schema_base import Condition, Guarded, Source


@record
class Unknown:
    """Stands in for a fact that we lack. Null is different: it is a fact, such as an option left unset."""

    reason: str
    aspect: Aspect | None = None  # what goes unchecked for want of it; None: whatever the rule is about


Fact: TypeAlias = Json | Unknown
_COMBINATORS = frozenset(("any", "not", "since", "until"))


class Facts(Protocol):
    def __getitem__(self, name: str, /) -> Fact: ...

    def in_span(self, since: str | None, until: str | None) -> bool | Unknown: ...


def _equal(value: Json, operand: Json) -> bool:
    if isinstance(value, (list, tuple)) and isinstance(operand, (list, tuple)):
        return list(value) == list(operand)
    return value == operand


def _among(value: Json, choices: Json) -> bool:
    return isinstance(choices, (list, tuple)) and value in choices


def _contains_any(value: Json, operand: Json) -> bool:
    parts = operand if isinstance(operand, (list, tuple)) else [operand]
    if isinstance(value, str):
        return any(isinstance(part, str) and part in value for part in parts)
    return isinstance(value, (list, tuple)) and any(part in value for part in parts)


def _numeric(compare: Callable[[float, float], bool]) -> Callable[[Json, Json], bool]:
    return lambda value, operand: is_number(value) and is_number(operand) and compare(value, operand)


OPERATORS: dict[str, Callable[[Json, Json], bool]] = {
    "equals": _equal,
    "differs_from": lambda value, operand: not _equal(value, operand),
    "one_of": _among,
    "none_of": lambda value, operand: not _among(value, operand),
    "above": _numeric(gt),
    "below": _numeric(lt),
    "not_multiple_of": _numeric(lambda value, operand: operand > 0 and value % operand != 0),
    "is_set": lambda value, operand: (value is not None) == operand,
    "matches": lambda value, operand: isinstance(value, str) and re.search(str(operand), value) is not None,
    "contains_any": _contains_any,
}


def holds(condition: Condition, facts: Facts) -> bool | Unknown:
    """Every clause must hold. One false clause settles it, even when another is unknown."""
    outcome: bool | Unknown = True
    for name, matcher in condition.items():
        if name in _COMBINATORS:
            answer = _combined(name, matcher, facts)
        elif isinstance(value := facts[name], Unknown):
            answer = value
        elif isinstance(matcher, dict):
            answer = _matches(value, matcher, facts)
        elif isinstance(matcher, list):
            answer = value in matcher
        else:
            answer = value == matcher
        if answer is False:
            return False
        if outcome is True:
            outcome = answer
    return outcome


def _combined(name: str, matcher: Json, facts: Facts) -> bool | Unknown:
    """Lint has seen to the matcher's shape."""
    if isinstance(matcher, list):  # any
        outcome: bool | Unknown = False
        for branch in matcher:
            if (answer := holds(branch, facts)) is True:
                return True
            outcome = outcome or answer
        return outcome
    if isinstance(matcher, dict):  # not
        answer = holds(matcher, facts)
        return answer if isinstance(answer, Unknown) else not answer
    return facts.in_span(str(matcher), None) if name == "since" else facts.in_span(None, str(matcher))


def _matches(value: Json, operators: Condition, facts: Facts) -> bool | Unknown:
    for operator, written in operators.items():
        operand = resolve(written, facts) if isinstance(written, dict) else written
        if isinstance(operand, Unknown):
            return operand
        if not OPERATORS[operator](value, operand):
            return False
    return True


def resolve(written: Json, facts: Facts) -> Fact:
    """An operand or option value: itself, or `{fact: NAME}`, `times` another fact and plus `add`."""
    if not isinstance(written, dict) or "fact" not in written:
        return written
    value = facts[written["fact"]]
    if "times" in written and is_number(value):
        factor = facts[written["times"]]
        value = value * factor if is_number(factor) else factor
    return value if isinstance(value, Unknown) else _shifted(value, written.get("add", 0))


def applies(item: Guarded, facts: Facts) -> bool | Unknown:
    if (item.since or item.until) and not facts.in_span(item.since, item.until):
        return False
    return True if item.when is None else holds(item.when, facts)


AnyGuarded = TypeVar("AnyGuarded", bound=Guarded)


def applicable(items: Iterable[AnyGuarded] | None, facts: Facts) -> Iterator[AnyGuarded]:
    """The items that are known to apply."""
    return (item for item in items or () if applies(item, facts) is True)


def first_value(sources: Iterable[Source], facts: Facts) -> tuple[Fact, Source | None]:
    """The value of the first source that has one, and that source."""
    for source in sources:
        if (source.since or source.until) and not facts.in_span(source.since, source.until):
            continue
        if (guard := holds(source.when, facts) if source.when else True) is False:
            continue
        name = source.fact_read
        value = source.value if name is None else facts[name]
        if name is None or (value is not None and (value := _adjusted(value, source)) is not None):
            return (guard if isinstance(guard, Unknown) else value), source
    return None, None


def _adjusted(value: Fact, source: Source) -> Fact:
    if isinstance(value, Unknown):
        return value
    if not value and (source.if_true or value == []):
        return None
    if source.negate:
        return not value
    if isinstance(value, (list, tuple)):
        return len(value) if source.count else _shifted(value, source.add)
    return _shifted(value, source.add) if source.add else value


def _shifted(value: Json, by: int) -> Json:
    if isinstance(value, (list, tuple)):
        return [item + by if is_number(item) else item for item in value]
    return value + by if by and is_number(value) else value


def clauses_in(condition: Condition) -> Iterator[tuple[str, Json]]:
    """Each fact's name with its matcher, however deep."""
    for name, matcher in condition.items():
        if name in ("any", "not"):
            for branch in matcher if isinstance(matcher, list) else [matcher]:
                yield from clauses_in(branch) if isinstance(branch, dict) else ()
        elif name not in ("since", "until"):
            yield name, matcher


def facts_named_in(condition: Condition) -> Iterator[str]:
    for name, matcher in clauses_in(condition):
        yield name
        for operand in matcher.values() if isinstance(matcher, dict) else ():
            if isinstance(operand, dict) and "fact" in operand:
                yield from (operand[key] for key in ("fact", "times") if key in operand)


def turns_only_on(starts: tuple[str, ...], condition: Condition) -> bool:
    """Whether it has no span of releases, and the name of each fact starts with one of these."""
    return not _has_span(condition) and all(name.startswith(starts) for name in facts_named_in(condition))


def _has_span(condition: Json) -> bool:
    if isinstance(condition, list):
        return any(map(_has_span, condition))
    return isinstance(condition, dict) and (
        "since" in condition
        or "until" in condition
        or _has_span([condition.get("any"), condition.get("not")])
    )
