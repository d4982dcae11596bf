"""Applying a list of name rules."""

import re
from collections.abc import Iterable, Mapping

from .schema import NameRule, Reaction

_MATCHES_NOTHING = "\0"


class Renamer:
    def __init__(self, rules: Iterable[NameRule]) -> None:
        self._rules = [(re.compile(rule.match), rule) for rule in rules]

    def rename(self, name: str) -> str | None:
        """The name after every rule in turn, or None if one skips it."""
        for pattern, rule in self._rules:
            if rule.replace is not None:
                name = pattern.sub(rule.replace, name, count=1)
            elif pattern.search(name):
                return None if rule.action == "skip" else _MATCHES_NOTHING
        return name

    def first_match(self, name: str) -> NameRule | None:
        return next((rule for pattern, rule in self._rules if pattern.search(name)), None)


def first_reaction(name: str, reactions: Iterable[Reaction]) -> Reaction | None:
    return next((reaction for reaction in reactions if re.search(reaction.match, name)), None)


def replacements(names: Mapping[str, str]) -> list[NameRule]:
    return [NameRule(match=old, replace=new) for old, new in names.items()]
