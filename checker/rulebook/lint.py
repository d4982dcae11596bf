"""What the schema cannot say of a file's structure: that spans are real, and conditions and patterns sound.

The names of facts, options and methods are held against the code in checks/lint.py.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from ..errors import did_you_mean
from ..files.json_types import Json
from .conditions import OPERATORS, Fact, Unknown, holds
from .ledger import GuardLink, Ledger
from .models_schema import Architecture
from .schema import Loader, NameRule, Reaction, Resizing, Review, Rule, RuleFile, Table, TableSpan
from .schema_base import Span

_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class ParsedFile(NamedTuple):
    path: Path
    content: RuleFile
    ours: bool


def backends_of(file: RuleFile) -> tuple[str, ...]:
    return (file.backend,) if isinstance(file.backend, str) else file.backend or ()


def nodes_in(node: object, owner: str = "") -> Iterator[tuple[str, object]]:
    """Every part of a file, with the id of what it belongs to as the start of a message."""
    if is_dataclass(node):
        label = getattr(node, "id", None) or getattr(node, "name", None)
        owner = f"{label}: " if isinstance(label, str) else owner
        yield owner, node
        node = [getattr(node, field.name) for field in fields(node)]
    if isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from nodes_in(child, owner)


def structure_problems(linted: Sequence[ParsedFile], everything: Sequence[ParsedFile]) -> Iterator[str]:
    first_seen: dict[tuple[Path | None, str], Path] = {}
    for path, file, ours in linted:
        linter = _FileLinter(file, [other.content for other in everything])
        yield from (f"{path}: {problem}" for problem in dict.fromkeys(linter.problems()))
        folder = None if ours else path.parent  # a team's rule may replace another by using its id
        for rule in file.rules:
            if (folder, rule.id) in first_seen:
                yield f"{path}: rule {rule.id} is already defined in {first_seen[folder, rule.id]}"
            first_seen[folder, rule.id] = path


class _StatedFacts(dict[str, Fact]):
    """A rule's `fires` or `near_miss`. Options and config keys that it leaves out are unset."""

    def __missing__(self, name: str) -> Fact:
        return None if name.startswith(("option.", "given.", "config.")) else Unknown(name)

    def in_span(self, since: str | None, until: str | None) -> bool:
        if "release" not in self:
            return False
        version = Version(str(self["release"]))
        return (not since or Version(since) <= version) and (not until or version < Version(until))


class _FileLinter:
    def __init__(self, file: RuleFile, everything: Sequence[RuleFile]) -> None:
        self.file, self.everything = file, everything
        own = set(backends_of(file))
        self.related = [other for other in everything if own & set(backends_of(other)) or not other.backend]
        self.releases = {release.version for other in self.related for release in other.releases}
        self.rules = {
            name for other in everything for rule in other.rules for name in (rule.id, *rule.former_ids)
        }
        self.loaders = {loader.id: loader.parents for other in self.related for loader in other.loaders}

    def problems(self) -> Iterator[str]:
        for name in backends_of(self.file):
            for section in ("engine", "draft_loading", "releases"):
                if not any(getattr(f, section) and name in backends_of(f) for f in self.everything):
                    yield f"backend {name!r} has no `{section}` in any rule file"
        for release in self.file.releases:
            try:
                Version(release.version)
            except InvalidVersion:
                yield f"{release.version!r} is not a version"
                return
        yield from (owner + problem for owner, node in nodes_in(self.file) for problem in self._node(node))

    def _node(self, node: object) -> Iterator[str]:
        if isinstance(node, Span):
            yield from self._span(node.since, node.until)
        when = getattr(node, "when", None)
        faults = [] if when is None else list(self._condition(when))
        yield from faults
        if getattr(node, "evidence", None) == () and not isinstance(node, TableSpan):
            yield "needs evidence"
        if isinstance(node, NameRule | Reaction | Resizing):
            yield from _pattern(node.match)
        elif isinstance(node, Table):
            yield from self._table(node)
        elif isinstance(node, Ledger):
            yield from (problem for version in node.releases for problem in self._span(version, None))
        elif isinstance(node, GuardLink):
            yield from self._link(node)
        elif isinstance(node, Loader):
            yield from _lineage((node.id,), self.loaders)
        elif isinstance(node, Architecture):
            parents = {
                each.id: (each.extends,) if each.extends else ()
                for other in self.everything
                for each in other.architectures
            }
            yield from _lineage((node.id,), parents)
        elif isinstance(node, Review):
            yield from self._span(node.release, None)
            yield from (f"no loader is called {name}" for name in node.loaders if name not in self.loaders)
        elif isinstance(node, Rule) and not faults:
            yield from self._rule(node)

    def _span(self, since: str | None, until: str | None) -> Iterator[str]:
        unlisted = [bound for bound in (since, until) if bound is not None and bound not in self.releases]
        for bound in unlisted:
            yield f"{bound!r} is not a listed release.{did_you_mean(str(bound), self.releases)}"
        if since and until and not unlisted and Version(since) >= Version(until):
            yield f"the span from {since} to {until} is empty"

    def _condition(self, condition: Json) -> Iterator[str]:
        if not isinstance(condition, dict):
            yield f"{condition!r} is not a condition"
            return
        yield from self._span(condition.get("since"), condition.get("until"))
        for name, matcher in condition.items():
            if name in ("any", "not"):
                for branch in matcher if name == "any" and isinstance(matcher, list) else [matcher]:
                    yield from self._condition(branch)
                if name == "any" and not isinstance(matcher, list):
                    yield "`any` takes a list of conditions"
            elif isinstance(matcher, dict):
                yield from _operators(matcher)

    def _table(self, table: Table) -> Iterator[str]:
        for version in table.releases or ():
            yield from self._span(version, None)
        for key, spans in table.entries.items():
            listed = [s for s in spans if {s.since, s.until} - {None} <= self.releases]
            if any(_overlap(a, b) and _overlap(b, a) for a, b in combinations(listed, 2)):
                yield f"the spans of {key} overlap"

    def _link(self, link: GuardLink) -> Iterator[str]:
        if sum(map(bool, (link.rule, link.unreachable, link.harmless))) != 1:
            yield "a guard link has one of `rule`, `unreachable` and `harmless`"
        if link.rule and not any(rule.id == link.rule for other in self.related for rule in other.rules):
            yield f"no rule is called {link.rule}"
        ledgers = [other.ledger.guards for other in self.related if other.ledger]
        for name in link.guards:
            guard = next((guards[name] for guards in ledgers if name in guards), None)
            if guard is None:
                yield f"no guard is called {name}.{did_you_mean(name, [n for each in ledgers for n in each])}"
            elif link.harmless and guard.kind != "warns":
                yield f"the guard {name} refuses, so it is not harmless"

    def _rule(self, rule: Rule) -> Iterator[str]:
        if not _SLUG.fullmatch(rule.id):
            yield "an id is lower-case words joined by hyphens"
        for pattern in rule.log:
            yield from _pattern(pattern)
        yield from (
            f"no rule is called {name}" for name in (*rule.unless, *rule.replaces) if name not in self.rules
        )
        if rule.when is None:
            return
        if all(item.grade == "inferred" for item in rule.evidence) and "inferred" not in rule.message:
            yield "a rule that is only inferred must say so in its message"
        fires = rule.fires or {}
        if rule.fires is not None and holds(rule.when, _StatedFacts(fires)) is not True:
            yield "does not fire on its `fires` case"
        elif rule.near_miss and holds(rule.when, _StatedFacts({**fires, **rule.near_miss})) is not False:
            yield "is not ruled out by its `near_miss` case"


def _lineage(chain: tuple[str, ...], parents: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    for parent in parents[chain[-1]]:
        if parent in chain or parent not in parents:
            yield f"cannot extend {parent!r}: it is not defined, or extends this one"
        else:
            yield from _lineage((*chain, parent), parents)


def _overlap(a: Span, b: Span) -> bool:
    return not a.since or not b.until or Version(a.since) < Version(b.until)


def _operators(matcher: dict[str, Json]) -> Iterator[str]:
    for operator, operand in matcher.items():
        if operator not in OPERATORS:
            yield f"{operator!r} is not an operator.{did_you_mean(str(operator), OPERATORS)}"
        elif operator == "matches":
            yield from _pattern(operand)
        elif operator in ("one_of", "none_of") and not isinstance(operand, list):
            yield f"`{operator}` takes a list"


def _pattern(pattern: Json) -> Iterator[str]:
    if not isinstance(pattern, str):
        yield f"{pattern!r} is not a regular expression"
        return
    try:
        re.compile(pattern)
    except re.error as error:
        yield f"{pattern!r} is not a regular expression: {error}"
