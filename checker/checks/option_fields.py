"""For a launcher with flags and a typed options file, where only some releases' parsers were read."""

from collections.abc import Iterator
from dataclasses import replace

from ..deployment.catalog import catalog_of
from ..deployment.dotted import is_within
from ..deployment.engine_args import ENVIRONMENT, PROGRAM, EngineArgs, Unexpanded
from ..deployment.flags import speller_of
from ..deployment.parser_types import PARSER_TYPES
from ..errors import did_you_mean
from ..files.json_types import Json
from ..memo import memoized
from ..rulebook.book import Release
from .issue import Issue, option_issue
from .option_names import meant_among
from .option_tables import CHOICES, TYPES

FLAGS = "serve_flags"
_UNREAD = "unverified"  # an object whose class was not read
_MOST_HINTS = 10  # looking for a similar name is slow


@memoized
def _witnesses(release: Release) -> dict[str, tuple[Release, ...]]:
    """By table, the releases that speak for this one: itself, or else the nearest read on both sides."""
    found: dict[str, tuple[Release, ...]] = {}
    for table in (FLAGS, TYPES):
        read = [each for each in release.backend.releases.values() if each.table(table)]
        earlier = [each for each in read if each.position < release.position]
        later = [each for each in read if each.position > release.position]
        neighbors = (earlier[-1], later[0]) if earlier and later else ()
        found[table] = (release,) if release.table(table) else neighbors
    return found


class FieldChecker:
    def __init__(self, args: EngineArgs, release: Release) -> None:
        self.args, self.release = args, release
        self.catalog, self.speller = catalog_of(release.backend), speller_of(release.backend)

    def issues(self, settled: list[str]) -> Iterator[Issue]:
        """Flags and top-level keys. `TableChecker` has the keys within them."""
        seen = set(settled)
        for name, value in self.args.options.items():
            if name.startswith(ENVIRONMENT) or any(is_within(name, other) for other in seen):
                continue
            table, listed = self._listed(name)
            kind = self.release.look_up(table, listed.partition(".")[0])
            # A wrapper, or a later release of it, may have flags that the server lacks.
            if kind is None and (table == TYPES or PROGRAM in self.args.spelled):
                if not self._stands_for_flag(name) and not self.catalog.is_irrelevant(name):
                    at_fault = name if table == FLAGS else name.partition(".")[0]
                    seen.add(at_fault)
                    yield replace(self._unlisted(at_fault, table, len(seen) <= _MOST_HINTS), option=name)
            elif (
                isinstance(kind, str) and self._is_ours_to_type(name, table, kind) and not _fits(kind, value)
            ):
                values = {"name": listed, "value": value, "needed": PARSER_TYPES[kind].description}
                yield replace(option_issue("option-bad-value", values, None), option=name)

    def is_known(self, name: str) -> bool:
        """Whether the option was held against a parser, or is one that the parsers on both sides take."""
        if name.startswith(ENVIRONMENT) or self._stands_for_flag(name):
            return True
        table, listed = self._listed(name)
        witnesses, value = _witnesses(self.release)[table], self.args.options[name]
        return bool(witnesses) and all(_takes(each, table, listed, value) for each in witnesses)

    def _listed(self, name: str) -> tuple[str, str]:
        spelled = self.args.spelled.get(name)
        return (FLAGS, spelled.head) if spelled and spelled.origin == "flag" else (TYPES, name)

    def _stands_for_flag(self, name: str) -> bool:
        """Options that are only described do not say whether each is a flag or a key."""
        spelled = self.args.spelled.get(name)
        return (not spelled or spelled.origin == "described") and _is_flag(self.release, name)

    def _is_ours_to_type(self, name: str, table: str, kind: str) -> bool:
        if table == FLAGS:
            return kind != "switch" and self.release.look_up(TYPES, name) not in (
                "integer",
                "count",
                "number",
            )
        return kind in ("text", "switch") and "." not in name

    def _unlisted(self, name: str, table: str, with_hint: bool) -> Issue:
        typed = self._listed(name)[1]
        having = [v for v, each in self.release.backend.releases.items() if _lists(each, table, typed)]
        if having:
            releases = " to ".join(dict.fromkeys([having[0], having[-1]]))
            return option_issue("option-not-in-release", {"name": typed, "releases": releases}, {name: None})
        known = self.release.keys(table)
        names = [key for key in known if "." not in key] if isinstance(known, list) and with_hint else []
        hint, fix = did_you_mean(typed, names), self._respelt(name, meant_among(typed, names))
        if table == TYPES and self.release.look_up(FLAGS, f"--{name}"):
            hint, fix = f" It is a flag, --{name}, and no key of the options file.", None
        return option_issue("option-unknown", {"name": typed, "hint": hint}, fix)

    def _respelt(self, name: str, meant: str | None) -> dict[str, Json] | None:
        if meant is None:
            return {name: None}
        key = self.speller.meaning(meant).name
        if not self.release.look_up(TYPES, key) or key == name:
            return None  # a remedy is written into the options file, which cannot hold this flag
        own = {given: value for given, value in self.args.options.items() if is_within(given, name)}
        moved = {key + given[len(name) :]: value for given, value in own.items()}
        return {name: None} | {
            given: value for given, value in moved.items() if given not in self.args.options
        }


def _lists(release: Release, table: str, name: str) -> bool:
    return release.table(table) is not None and release.look_up(table, name) is not None


def _fits(kind: str, value: Json) -> bool:
    return (
        value is None
        or isinstance(value, Unexpanded)
        or kind not in PARSER_TYPES
        or PARSER_TYPES[kind].takes(value)
    )


@memoized
def _is_flag(release: Release, name: str) -> bool:
    witnesses = _witnesses(release)[FLAGS]
    return bool(witnesses) and all(each.look_up(FLAGS, f"--{name}") for each in witnesses)


@memoized
def _kind(release: Release, table: str, listed: str) -> str | None:
    """The type of the option, or of the plain value that it lies in. None if that was not read."""
    parts, kind = listed.split("."), None
    for depth in range(1, len(parts) + 1):
        kind = release.look_up(table, ".".join(parts[:depth]))
        if kind is None or (kind == _UNREAD and depth < len(parts)):
            return None
        if kind not in ("object", "open_object"):
            break
    return str(kind)


def _takes(release: Release, table: str, listed: str, value: Json) -> bool:
    if (kind := _kind(release, table, listed)) is None:
        return False
    if kind == "choice" and value is not None and not isinstance(value, Unexpanded):
        return release.look_up(CHOICES, f"{listed}={value}") is True
    return _fits(kind, value)
