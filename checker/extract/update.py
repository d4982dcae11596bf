"""Brings the generated rule files up to date with releases, and says what changed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from packaging.version import Version

from ..errors import InputError, did_you_mean
from ..record import record
from ..report import Evidence
from ..rulebook.ledger import Guard
from . import digests
from .guards.history import GUARDS, Guards
from .history import TableHistory, covers, latest
from .package import Package, open_packages, parse_version
from .release import extractors, read_release
from .store import Profile, Store
from .tables import Entries, Extractor

Content = TypeVar("Content")


@record
class TableChange:
    """A table held against the nearest earlier release that it was read from."""

    table: str
    size: int
    earlier: str | None
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()


@record
class GuardChange:
    """Guards by id, held against the nearest earlier release. One that `changed` now holds in other cases."""

    size: int
    earlier: str | None
    came: Guards
    went: Guards
    changed: Guards


@record
class Extraction:
    backend: str
    version: str
    folder: Path
    tables: tuple[TableChange, ...]
    # Loader profile -> the paths it rests on that differ, or that are not found or have no earlier digest.
    changed_loaders: dict[str, list[str]]
    uncompared_loaders: dict[str, list[str]]
    guards: GuardChange | None


def extract(
    paths: Iterable[Path], output: Path, bundled: Path, version: str | None = None, only: Collection[str] = ()
) -> Iterator[Extraction]:
    """Each release is saved before it is reported. `bundled` holds the rules that `output` is laid over."""
    updaters: dict[str, _Updater] = {}
    for path in paths:
        with open_packages(path) as packages:
            if version and len(packages) > 1:
                raise InputError(f"{path}: holds several engines. With --version, name one package's folder.")
            for package in packages:
                if package.backend not in updaters:
                    updaters[package.backend] = _Updater(package.backend, output, bundled, only)
                release = str(parse_version(version)) if version else package.version()
                yield updaters[package.backend].add(package, release)


class _Updater:
    def __init__(self, backend: str, output: Path, bundled: Path, only: Collection[str]) -> None:
        self.store = Store(output, backend)
        self.base = Store(bundled, backend) if output.resolve() != bundled.resolve() else None
        self.profiles = (self.base.loader_profiles() if self.base else {}) | self.store.loader_profiles()
        self.only = only
        known = [GUARDS, *(extractor.table for extractor in extractors(backend, ()))]
        for name in set(only) - set(known):
            raise InputError(f"{backend} has no table {name!r}.{did_you_mean(name, known)}")

    def add(self, package: Package, version: str) -> Extraction:
        profiles = {name: profile for name, profile in self.profiles.items() if covers(profile, version)}
        rested_on = {path for profile in profiles.values() for path in profile.rests_on}
        wanted = [e for e in extractors(package.backend, rested_on) if e.table in self.only or not self.only]
        reading = read_release(package, version, wanted, GUARDS in self.only or not self.only)
        tables = reading.tables
        # The release goes first: listed without tables it is merely unknown, while the reverse is invalid.
        version = self.store.list_release(version)
        for extractor in wanted:
            self._record(extractor, version, tables[extractor.table])
        self.store.save_tables(tables)
        guards = None if reading.guards is None else self._record_guards(version, reading.guards)
        changes = {name: self._change(name, version, e) for name, e in tables.items() if e is not None}
        source = changes.pop(digests.TABLE, TableChange(digests.TABLE, 0, None))
        now = tables.get(digests.TABLE) or {}
        uncompared = [path for path in now if not source.earlier or path in source.added]
        uncompared += [path for path in now if now[path] == digests.ABSENT and path not in source.changed]
        if source.earlier:  # a profile that starts after that release was written from newer source
            profiles = {name: p for name, p in profiles.items() if covers(p, source.earlier)}
        return Extraction(
            package.backend,
            version,
            self.store.folder,
            tuple(changes.values()),
            _resting_on(source.changed, profiles),
            _resting_on(uncompared, profiles),
            guards,
        )

    def _record(self, extractor: Extractor, version: str, entries: Entries | None) -> None:
        name = extractor.table
        table = self.store.tables.setdefault(name, TableHistory(()))
        table.evidence = (Evidence(grade="read", source=extractor.evidence),)
        table.backends = () if self.base else extractor.backends  # a team's folder lists its release for one
        table.by_release.pop(version, None)
        if entries is not None:
            table.by_release[version] = entries
        if not table.by_release:
            del self.store.tables[name]

    def _change(self, name: str, version: str, now: Entries) -> TableChange:
        own, ours = (
            s.tables[name].by_release if s and name in s.tables else {} for s in (self.store, self.base)
        )
        earlier, before = _nearest_earlier(version, own, ours)
        if before is None:
            return TableChange(name, len(now), None)
        added, removed = sorted(set(now) - set(before)), sorted(set(before) - set(now))
        changed = sorted(key for key in now if key in before and now[key] != before[key])
        return TableChange(name, len(now), earlier, tuple(added), tuple(removed), tuple(changed))

    def _record_guards(self, version: str, now: Guards) -> GuardChange:
        own = self.store.guards.by_release
        own[version] = now
        self.store.save_guards()
        earlier, before = _nearest_earlier(version, own, self.base.guards.by_release if self.base else {})
        if before is None:
            return GuardChange(len(now), None, {}, {}, {})
        return GuardChange(
            len(now),
            earlier,
            came={name: guard for name, guard in now.items() if name not in before},
            went={name: guard for name, guard in before.items() if name not in now},
            changed={
                name: g for name, g in now.items() if name in before and _cases(g) != _cases(before[name])
            },
        )


def _cases(guard: Guard) -> list[tuple[tuple[str, ...], ...]]:
    return [(span.reads, span.methods, span.targets) for span in guard.spans]


def _nearest_earlier(
    version: str, own: Mapping[str, Content], ours: Mapping[str, Content]
) -> tuple[str | None, Content | None]:
    """A fork is best compared with the release that it carries the number of."""
    known = {release: content for release, content in ours.items() if Version(release) <= Version(version)}
    known |= {release: content for release, content in own.items() if Version(release) < Version(version)}
    earlier = latest(known)
    return earlier, known[earlier] if earlier else None


def _resting_on(paths: Collection[str], profiles: Mapping[str, Profile]) -> dict[str, list[str]]:
    touched = {name: [path for path in p.rests_on if path in paths] for name, p in sorted(profiles.items())}
    return {name: found for name, found in touched.items() if found}
