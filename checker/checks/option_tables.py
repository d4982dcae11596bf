"""Holds options against the types, choices and keys that were read from the release's own parser."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..deployment.dotted import leaves, nested
from ..deployment.engine_args import ENVIRONMENT, EngineArgs, Unexpanded
from ..deployment.flags import speller_of
from ..deployment.parser_types import CHOICE_TYPES, PARSER_TYPES
from ..errors import InputError, did_you_mean
from ..files.documents import parse_json
from ..files.json_types import Json, JsonObject
from ..memo import memoized
from ..rulebook.book import Release
from ..rulebook.messages import some
from .issue import Issue, option_issue

TYPES, CHOICES, VARIABLES = "option_types", "option_choices", "environment"
CHOICES_SHOWN = 12
_UNSET = ("None", "")  # vLLM's words for no value


class Leaf(NamedTuple):
    """One value among the options, which may lie inside an option's JSON text."""

    option: str
    name: str  # with its keys
    listed: str  # as the release's tables and ledger name it
    value: Json


@memoized
def given_leaves(args: EngineArgs, release: Release) -> list[Leaf]:
    found = []
    for option, value in args.options.items():
        listed = _listed_name(release, option)
        for name, item in leaves(option, _unpacked(value)):
            keys = name[len(option) :].removesuffix("+").replace("-", "_")
            found.append(Leaf(option, name, listed + keys, item))
    return found


@memoized
def _listed_name(release: Release, option: str) -> str:
    if option.startswith(ENVIRONMENT):
        return option
    head, dot, keys = option.partition(".")
    flag = speller_of(release.backend).flag(head, release)
    alias = release.look_up("option_aliases", flag)
    return (alias if isinstance(alias, str) else head) + dot + keys.removesuffix("+").replace("-", "_")


def _unpacked(value: Json) -> Json:
    """Text that is no JSON stays text: the engines take further forms, such as `80m` for a number."""
    if not isinstance(value, str) or isinstance(value, Unexpanded) or not value.lstrip().startswith("{"):
        return value
    try:
        parsed: Json = parse_json(value, "")
    except InputError:
        return value
    return parsed


class TableChecker:
    def __init__(self, args: EngineArgs, release: Release) -> None:
        self.args, self.release, self.speller = args, release, speller_of(release.backend)

    def issues(self, settled: list[str]) -> Iterator[Issue]:
        """`settled` are options that have a finding already."""
        seen = tuple(f"{name}." for name in settled)
        for leaf in given_leaves(self.args, self.release):
            if not f"{leaf.name}.".startswith(seen):
                for name, issue in (
                    self._variable(leaf) if leaf.name.startswith(ENVIRONMENT) else self._option(leaf)
                ):
                    seen += (f"{name}.",)
                    yield replace(issue, option=leaf.option)

    def _variable(self, leaf: Leaf) -> Iterator[tuple[str, Issue]]:
        name = leaf.name.removeprefix(ENVIRONMENT)
        kind = self.release.look_up(VARIABLES, name)
        if kind == "removed":
            yield leaf.name, option_issue("variable-removed", {"name": name}, {leaf.option: None})
        elif isinstance(kind, str):
            yield from self._value(leaf, kind)

    def _option(self, leaf: Leaf) -> Iterator[tuple[str, Issue]]:
        parts = leaf.listed.split(".")
        kind = self.release.look_up(TYPES, parts[0])
        for depth in range(1, len(parts)):
            if kind not in ("object", "open_object"):
                return
            outer, kind = kind, self.release.look_up(TYPES, ".".join(parts[: depth + 1]))
            if kind is None:
                yield self._unknown_key(leaf, depth, refused=outer == "object")
                return
        # The command line has only words, so there anything is text, and a switch takes no value.
        if isinstance(kind, str) and (len(parts) > 1 or kind not in ("text", "switch")):
            yield from self._value(leaf, kind)

    def _unknown_key(self, leaf: Leaf, depth: int, *, refused: bool) -> tuple[str, Issue]:
        *parents, key = leaf.listed.split(".")[: depth + 1]
        name = ".".join(leaf.name.split(".")[: depth + 1])
        siblings = _keys_by_object(self.release).get(".".join(parents), [])
        values = {"name": self._typed(name), "hint": did_you_mean(key, siblings)}
        return name, option_issue(
            "option-key-unknown" if refused else "option-ignored", values, self._set(leaf, name)
        )

    def _value(self, leaf: Leaf, kind: str) -> Iterator[tuple[str, Issue]]:
        items = leaf.value if isinstance(leaf.value, list) and "." not in leaf.name else [leaf.value]
        for item in items:
            if item is None or item in _UNSET or isinstance(item, Unexpanded):
                continue
            if kind == "upper_choice" and not re.search("[a-z]", str(item), re.I):
                continue  # an enum's member may be given by its value
            choices = _choices_by_option(self.release).get(leaf.listed, []) if kind in CHOICE_TYPES else []
            if choices and CHOICE_TYPES[kind](str(item)) not in choices:
                plainly = CHOICE_TYPES["lower_choice"]
                meant = next((choice for choice in choices if plainly(choice) == plainly(str(item))), None)
                fix = self._set(leaf, leaf.name, meant) if meant and item is leaf.value else None
                needed = f"one of {some(_nearest_first(choices, str(item)), CHOICES_SHOWN)}"
            elif kind in PARSER_TYPES and not PARSER_TYPES[kind].takes(item):
                fix, needed = None, PARSER_TYPES[kind].description
            else:
                continue
            shown = "this text" if kind == "json" else item  # free-form, so it may hold a secret
            values = {"name": self._typed(leaf.name), "value": shown, "needed": needed}
            yield leaf.name, option_issue("option-bad-value", values, fix)
            return

    def _set(self, leaf: Leaf, name: str, value: Json = None) -> JsonObject:
        """The change that sets a key, or removes it."""
        whole = self.args.options[leaf.option]
        if name == leaf.option or not isinstance(whole, str) or leaf.option.startswith(f"{name}."):
            return {name: value}
        kept = {n: v for n, v in leaves(leaf.option, _unpacked(whole)) if not f"{n}.".startswith(f"{name}.")}
        inside = {n[len(leaf.option) + 1 :]: v for n, v in (kept | ({name: value} if value else {})).items()}
        return {leaf.option: json.dumps(nested(inside)) if inside else None}

    def _typed(self, name: str) -> str:
        if name in self.args.spelled:
            return self.speller.typed(name, self.args, self.release)
        head, dot, keys = name.partition(".")
        return self.speller.typed(head, self.args, self.release) + dot + keys


def _nearest_first(choices: list[str], word: str) -> list[str]:
    from difflib import SequenceMatcher  # only a fault pays for the import

    return sorted(choices, key=lambda c: -SequenceMatcher(None, c.lower(), word[:100].lower()).ratio())


@memoized
def _choices_by_option(release: Release) -> Mapping[str, list[str]]:
    return _grouped(release, CHOICES, lambda key: key.partition("="))


@memoized
def _keys_by_object(release: Release) -> Mapping[str, list[str]]:
    return _grouped(release, TYPES, lambda key: key.rpartition("."))


def _grouped(
    release: Release, table: str, split: Callable[[str], tuple[str, str, str]]
) -> Mapping[str, list[str]]:
    keys, groups = release.keys(table), defaultdict(list)
    for owner, _, member in map(split, keys if isinstance(keys, list) else ()):
        groups[owner].append(member)
    return groups
