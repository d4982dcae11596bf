"""The building blocks that every part of the rule schema shares."""

from functools import cached_property
from typing import ClassVar

from ..files.json_types import Json, JsonObject
from ..record import Sparse, record

Family = str  # the name of a module of methods/, such as `eagle3`

# Fact names mapped to matchers, plus `any`, `not`, `since` and `until`. See conditions.py.
Condition = JsonObject


class Strict(Sparse):
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@record(kw_only=True)
class Span(Strict):
    """Releases from `since` up to but excluding `until`."""

    since: str | None = None
    until: str | None = None


@record(kw_only=True)
class Guarded(Span):
    when: Condition | None = None


@record(kw_only=True)
class Source(Guarded):
    """One place that a value may come from. In a list, the first source that has a value wins.

    A source with none of `key`, `option` and `fact` is the constant `value`, which may be null.
    """

    key: str | None = None  # a dotted path into the draft's config
    option: str | None = None
    fact: str | None = None
    value: Json = None
    add: int = 0  # added to a number, or to each of a list
    count: bool = False  # take the length of the list
    negate: bool = False
    guess: bool = False  # the files leave room for another reading, so nothing is rewritten on it
    if_true: bool = False  # false counts as absent, as in `a or b`

    @cached_property
    def fact_read(self) -> str | None:
        if self.key is not None:
            return f"config.{self.key}"
        return f"option.{self.option}" if self.option is not None else self.fact
