"""Applying a list of name rules."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from .schema import NameRule, Reaction

_MATCHES_NOTHING = "\0"


class Renamer:
    def __init__(self, rules: Iterable[NameRule]) -> None:
        self._rules = tuple(rules)
        self.rename = _renaming(tuple((rule.match, rule.replace, rule.action) for rule in self._rules))

    def first_match(self, name: str) -> NameRule | None:
        return next((rule for rule in self._rules if re.search(rule.match, name)), None)


@lru_cache(maxsize=128)
def _renaming(rules: tuple[tuple[str, str | None, str | None], ...]) -> Callable[[str], str | None]:
    """Kept, since drafts of one kind have the same names."""
    compiled = [(re.compile(match), replace, action) for match, replace, action in rules]

    @lru_cache(maxsize=512)
    def rename(name: str) -> str | None:
        """The name after every rule in turn, or None if one skips it."""
        for pattern, replace, action in compiled:
            if replace is not None:
                name = pattern.sub(replace, name, count=1)
            elif pattern.search(name):
                return None if action == "skip" else _MATCHES_NOTHING
        return name

    return rename


def first_reaction(name: str, reactions: Iterable[Reaction]) -> Reaction | None:
    return next((reaction for reaction in reactions if re.search(reaction.match, name)), None)


def replacements(names: Mapping[str, str]) -> list[NameRule]:
    return [NameRule(match=old, replace=new) for old, new in names.items()]
