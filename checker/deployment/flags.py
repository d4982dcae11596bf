"""Between an option's one name and the flags and keys that a release has for it."""

from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from ..memo import memoized
from ..rulebook.book import Backend, Release
from ..rulebook.conditions import Unknown
from .catalog import catalog_of, keys_in_any_release, taken
from .engine_args import ENVIRONMENT, EngineArgs

_OPPOSITES = {"--enable-": "--disable-", "--disable-": "--enable-"}


class Meaning(NamedTuple):
    name: str
    negated: bool = False


class Speller:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.catalog = catalog_of(backend)
        self.table = self.catalog.command.flags_table
        options = self.catalog.options.items()
        self.aliases = {flag.text: name for name, option in options for flag in option.flags}
        self.unlisted = {flag.text for _, option in options for flag in option.flags if flag.unlisted}
        self.key_aliases = {
            _with_last_part(name, key.text): name for name, option in options for key in option.keys
        }

    @cached_property
    def all_flags(self) -> dict[str, None]:
        return dict.fromkeys([*keys_in_any_release(self.backend, self.table), *self.aliases])

    @memoized
    def full_flag(self, typed: str) -> str | None:
        """The flag of any release that was meant, through a wrong separator or an abbreviation."""
        for flag in (typed, dashed(typed), "--" + typed[2:].replace("-", "_")):
            if flag in self.all_flags:
                return flag
        start = dashed(typed)
        longer = [flag for flag in self.all_flags if flag.startswith(start)]
        if self.table is None or not typed.startswith("--") or not longer:
            return None
        for release in reversed(self.backend.releases.values()):
            present = [flag for flag in longer if self.has_flag(flag, release)]
            if len({self.meaning(flag) for flag in present}) == 1:
                return present[0]
        return None

    @memoized
    def meaning(self, flag: str) -> Meaning:
        if flag in self.aliases:
            return Meaning(self.aliases[flag])
        if (name := self._listed_aliases.get(flag)) and self._stands_for(flag, name):
            return Meaning(name)
        if flag.startswith("--no-") and f"--{flag[5:]}" in self.all_flags:
            return Meaning(self.meaning(f"--{flag[5:]}").name, negated=True)
        for prefix, opposite in _OPPOSITES.items():
            other = opposite + flag.removeprefix(prefix)
            if flag.startswith(prefix) and self._is_negatable(other) and not self._is_negatable(flag):
                return Meaning(self.meaning(other).name, negated=True)
        return Meaning(flag.lstrip("-").replace("-", "_"))

    @cached_property
    def _listed_aliases(self) -> dict[str, str]:
        tables = reversed(self.backend.tables.get("option_aliases", ()))
        return {flag: str(spans[-1].value) for table in tables for flag, spans in table.entries.items()}

    def _stands_for(self, flag: str, name: str) -> bool:
        """A long flag keeps its own name unless rules know the option by another."""
        own = flag.lstrip("-").replace("-", "_")
        return not flag.startswith("--") or (
            self.catalog.is_modelled(name) and not self.catalog.is_modelled(own)
        )

    def _is_negatable(self, flag: str) -> bool:
        return f"--no-{flag[2:]}" in self.all_flags

    @memoized
    def arity(self, flag: str) -> str | None:
        """`switch`, `list` or `value`, as the newest release with this flag has it."""
        for table in self.backend.tables.get(self.table or "", ()):
            if spans := table.entries.get(flag):
                return str(spans[-1].value or "value")
        if flag in self.aliases:
            return "switch" if self.catalog.option(self.aliases[flag]).type == "switch" else "value"
        return "switch" if flag in self.catalog.command.switches else None

    def has_flag(self, flag: str, release: Release) -> bool:
        if self.table is not None:
            return release.look_up(self.table, flag) is not None or flag in self.unlisted
        return flag not in self.aliases or flag in taken(
            self.catalog.option(self.aliases[flag]).flags, release
        )

    @memoized
    def completions(self, typed: str, release: Release) -> list[str]:
        """The flags that the release's parser would match with what was typed."""
        flag = dashed(typed) if self.catalog.command.underscores else typed
        if self.table is None:
            return [flag] if self.full_flag(flag) in (flag, None) and self.has_flag(flag, release) else []
        if self.has_flag(flag, release):
            return [flag]
        return [known for known in self.flags_of(release) if known.startswith(flag) and flag.startswith("--")]

    def flags_of(self, release: Release) -> list[str]:
        flags = release.keys(self.table) if self.table else []
        return [] if isinstance(flags, Unknown) else flags

    @memoized
    def flag(self, name: str, release: Release) -> str | None:
        """The flag that the release has for an option, the plainest first."""
        declared = [flag.text for flag in self.catalog.option(name).flags if not flag.mistake]
        own = [dashed(f"--{name}")] if self.table and "." not in name else []
        listed = (flag for flag, meant in self._listed_aliases.items() if meant == name)
        return next((flag for flag in chain(own, declared, listed) if self.has_flag(flag, release)), None)

    @memoized
    def key(self, name: str, release: Release) -> str:
        keys = taken(self.catalog.option(name).keys, release)
        return _with_last_part(name, keys[0]) if keys else name

    def printed(self, name: str, release: Release) -> str:
        """The option as our own commands spell it."""
        if name.startswith(ENVIRONMENT):
            return name.removeprefix(ENVIRONMENT)
        if self.catalog.file_name and name not in self.catalog.command.flags_only:
            return self.key(name, release)
        head, dot, keys = self.key(name, release).partition(".")
        return (self.flag(head, release) or self.default_flag(head)) + dot + keys

    def default_flag(self, name: str) -> str:
        return dashed(f"--{name}") if self.table else f"--{name}"

    def typed(self, name: str, args: EngineArgs, release: Release) -> str:
        """The option in the user's own spelling, if it has one."""
        return str(args.spelled[name]) if name in args.spelled else self.printed(name, release)


@lru_cache(maxsize=32)
def speller_of(backend: Backend) -> Speller:
    return Speller(backend)


def dashed(flag: str) -> str:
    return flag.replace("_", "-")


def _with_last_part(name: str, part: str) -> str:
    parent, dot, _ = name.rpartition(".")
    return parent + dot + part
