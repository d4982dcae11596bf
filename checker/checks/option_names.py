"""Option names that a release does not have, or spells another way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from ..deployment.catalog import keys_in_any_release, taken, within
from ..deployment.dotted import is_within
from ..deployment.engine_args import ENVIRONMENT, PROGRAM, EngineArgs, Spelled
from ..deployment.flags import dashed, speller_of
from ..deployment.option_values import given_value
from ..errors import did_you_mean
from ..files.json_types import Json
from ..memo import memoized
from ..rulebook.book import Backend, Release
from ..rulebook.messages import some
from .issue import Issue, option_issue

_SLIP = 0.92  # how alike a name must be to a known one to be taken for a slip of the finger
_MOST_HINTS = 10  # looking for a similar name is slow


class NameChecker:
    def __init__(self, args: EngineArgs, release: Release) -> None:
        self.args, self.release = args, release
        self.speller = speller_of(release.backend)
        self.catalog = self.speller.catalog
        self.unknown_so_far = 0

    def issues(self) -> dict[str, Issue]:
        """By the name that is at fault, which for an object that the release lacks is the parent's."""
        found: dict[str, Issue] = {}
        sound, program = _sound_names(self.release), self.args.spelled.get(PROGRAM)
        for name in {**self.args.spelled, **self.args.options}:
            typed = name, self.args.spelled.get(name), program
            if name.startswith(ENVIRONMENT) or typed in sound:
                continue
            if first := next(self._faults(name), None):
                found.setdefault(first[0], replace(first[1], option=first[0]))
            else:
                sound.add(typed)
        return found

    def _faults(self, name: str) -> Iterator[tuple[str, Issue]]:
        spelled = self.args.spelled.get(name)
        if name == PROGRAM:
            yield from self._program(str(spelled))
            return
        head = name.partition(".")[0]
        for owner in (head, name):
            if not within(option := self.catalog.option(owner), self.release):
                yield owner, self._absent(owner, option.rule)
        if self.speller.table is None:
            yield from self._slip(name)
        elif self.speller.flag(head, self.release) is None and not self._typed_flag_works(name):
            yield head, self._unlisted(head, self.speller.default_flag(head), self.speller.table)
        key = name.split(".")[1:2]
        table = self.catalog.option(head).keys_table
        if key and table and self.release.look_up(table, key[0]) is None:
            yield f"{head}.{key[0]}", self._unlisted(f"{head}.{key[0]}", key[0], table)
        if spelled:
            yield from self._head_spelling(name, spelled)
            yield from self._key_spelling(name, spelled)

    def _program(self, words: str) -> Iterator[tuple[str, Issue]]:
        programs = self.catalog.command.programs
        if not any(program.words == words and within(program, self.release) for program in programs):
            values = {"name": words, "spelling": programs[0].words}
            yield PROGRAM, option_issue("option-renamed", values, {PROGRAM: None})

    def _typed_flag_works(self, name: str) -> bool:
        spelled = self.args.spelled.get(name)
        if spelled is None:
            return False
        flags = self.speller.completions(_as_flag(spelled), self.release)
        meanings = {self.speller.meaning(flag).name for flag in flags}
        return len(meanings) == 1 and is_within(name, meanings.pop())

    def _head_spelling(self, name: str, spelled: Spelled) -> Iterator[tuple[str, Issue]]:
        command = self.catalog.command
        if name == command.target_option and not self._takes_target_flag():
            values = {"name": spelled.head, "spelling": "the model as the first argument"}
            yield name, option_issue("option-renamed", values, {name: None})
        if spelled.origin == "described":
            return
        if spelled.origin == "file" and self.speller.table is None:
            if spelled.head != name.partition(".")[0]:
                yield name, self._renamed(name)
            return
        owner = name.partition(".")[0] if spelled.keys else name
        flags = self.speller.completions(_as_flag(spelled), self.release)
        if len({self.speller.meaning(flag) for flag in flags}) > 1:
            values = {"name": spelled.head, "flags": some(flags), "spelling": self._printed(owner)}
            yield owner, option_issue("option-ambiguous", values, self._respelt(owner))
        elif not flags:
            yield owner, self._renamed(owner, typed=spelled.head)
        elif (
            spelled.origin == "file" and spelled.nested and not within(command.objects_in_file, self.release)
        ):
            values = {"name": spelled.head, "spelling": self._printed(owner)}
            yield owner, option_issue("option-nested-in-file", values, self._respelt(owner))

    def _takes_target_flag(self) -> bool:
        words = str(self.args.spelled.get(PROGRAM))
        program = next((p for p in self.catalog.command.programs if p.words == words), None)
        return program is None or bool(program.target_flag) or within(program.takes_target_flag, self.release)

    def _key_spelling(self, name: str, spelled: Spelled) -> Iterator[tuple[str, Issue]]:
        if not spelled.keys:
            return
        typed = spelled.keys[-1]
        if within(self.catalog.option(name.partition(".")[0]).dashed_keys, self.release):
            typed = typed.replace("-", "_")
        keys = self.catalog.option(name).keys
        own = name.rpartition(".")[2]
        if typed in taken(keys, self.release) or (typed == own and all(key.text != own for key in keys)):
            return
        issue = self._renamed(name)
        essential = name == self.catalog.speculation.draft_option or self.catalog.option(name).required
        yield name, issue if essential else self._softened(name, issue)

    def _slip(self, name: str) -> Iterator[tuple[str, Issue]]:
        """Without a list of every option, only a name that is nearly a known one is surely wrong."""
        parts = name.split(".")
        for owner in (parts[0], ".".join(parts[:2])):
            if self.catalog.is_modelled(owner) or self.catalog.is_irrelevant(owner):
                continue
            if self.catalog.is_listed(owner):
                continue
            parent, _, last = owner.rpartition(".")
            siblings = (known.rpartition(".") for known in self.catalog.options)
            meant = _nearest(last, [key for above, _, key in siblings if above == parent], _SLIP)
            if meant is not None:
                yield owner, self._unknown(owner, meant, did_you_mean(last, [meant]))
            return

    def _unlisted(self, name: str, listed_as: str, table: str) -> Issue:
        ever = keys_in_any_release(self.release.backend, table)
        if listed_as in ever or any(flag.text in ever for flag in self.catalog.option(name).flags):
            return self._absent(name)
        self.unknown_so_far += 1
        alike = _alike(listed_as, self.release.backend, table) if self.unknown_so_far <= _MOST_HINTS else []
        present = [key for key in alike if self.release.look_up(table, key)]
        meant = _nearest(listed_as, present, _SLIP)
        key = self.speller.meaning(meant).name if meant and meant.startswith("-") else meant
        return self._unknown(name, key, did_you_mean(listed_as, present))

    def _unknown(self, name: str, meant: str | None, hint: str) -> Issue:
        fix: dict[str, Json] = {name: None}
        parent, dot, _ = name.rpartition(".")
        if meant is not None and given_value(self.args, parent + dot + meant) is None:
            fix[parent + dot + meant] = given_value(self.args, name)
        issue = option_issue("option-unknown", {"name": self._typed(name), "hint": hint}, fix)
        return self._softened(name, issue)

    def _absent(self, name: str, rule: str | None = None) -> Issue:
        values = {"name": self._typed(name), "releases": self._releases_with(name)}
        return self._softened(name, option_issue(rule or "option-not-in-release", values, {name: None}))

    def _softened(self, name: str, issue: Issue) -> Issue:
        parent = self.catalog.option(name.rpartition(".")[0])
        if within(parent.unknown_keys_ignored, self.release):
            return option_issue("option-ignored", {"hint": "", **issue.values}, issue.option_changes)
        return issue

    def _releases_with(self, name: str) -> str:
        head, _, key = name.partition(".")
        table = self.catalog.option(head).keys_table if key else None

        def has(release: Release) -> bool:
            if not within(self.catalog.option(name), release):
                return False
            if table:
                return release.look_up(table, key) is True
            return self.speller.table is None or self.speller.flag(head, release) is not None

        versions = [version for version, release in self.release.backend.releases.items() if has(release)]
        return " to ".join(dict.fromkeys(versions[:1] + versions[-1:])) or "no listed release"

    def _renamed(self, name: str, typed: str | None = None) -> Issue:
        spelled = self.args.spelled.get(name)
        as_flag = spelled is not None and spelled.origin == "flag" and not spelled.keys
        spelling = (self.speller.flag(name, self.release) if as_flag else None) or self._printed(name)
        values = {"name": typed or self._typed(name), "spelling": spelling}
        return option_issue("option-renamed", values, self._respelt(name))

    def _respelt(self, name: str) -> dict[str, Json]:
        own = {given: value for given, value in self.args.options.items() if is_within(given, name)}
        return own or {name: None}

    def _printed(self, name: str) -> str:
        return self.speller.printed(name, self.release)

    def _typed(self, name: str) -> str:
        if name not in self.args.spelled:
            depth = name.count(".")
            for child, spelled in self.args.spelled.items():
                if is_within(child, name):
                    return ".".join((spelled.head, *spelled.keys[:depth]))
        return self.speller.typed(name, self.args, self.release)


@memoized
def _sound_names(release: Release) -> set[tuple[str, Spelled | None, Spelled | None]]:
    """Options found right so far, with their spelling and launcher. A fleet repeats the same few."""
    return set()


def _as_flag(spelled: Spelled) -> str:
    if spelled.origin == "flag":
        return spelled.head
    return f"--{spelled.head}" if spelled.origin == "file" else dashed(f"--{spelled.head.lstrip('-')}")


@lru_cache(maxsize=256)
def _alike(typed: str, backend: Backend, table: str) -> list[str]:
    """The likeliest names of any release, so that the search is made once for all of them."""
    from difflib import get_close_matches

    return get_close_matches(typed.lower()[:200], keys_in_any_release(backend, table), n=8)


def meant_among(typed: str, known: Iterable[str]) -> str | None:
    return _nearest(typed, known, _SLIP)


def _nearest(typed: str, known: Iterable[str], cutoff: float) -> str | None:
    from difflib import get_close_matches

    by_letters = {_letters(name): name for name in known}
    close = get_close_matches(_letters(typed)[:200], by_letters, n=1, cutoff=cutoff)
    return by_letters[close[0]] if close else None


def _letters(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")
