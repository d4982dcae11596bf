"""Brings the generated rule files up to date with releases, and says what changed."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from ..errors import InputError, did_you_mean
from . import digests
from .history import TableHistory, latest
from .package import Package, open_packages, public_version
from .release import extractors, read_tables
from .store import Store
from .tables import Entries


@dataclass(frozen=True)
class TableChange:
    """A table held against the nearest earlier release that it was read from."""

    table: str
    size: int
    earlier: str | None
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Extraction:
    backend: str
    version: str
    folder: Path
    tables: tuple[TableChange, ...]
    # Loader profile -> the paths it rests on that differ, or that have no earlier digest to compare with.
    changed_loaders: dict[str, list[str]]
    uncompared_loaders: dict[str, list[str]]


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
                yield updaters[package.backend].add(package, public_version(version or package.version()))


class _Updater:
    def __init__(self, backend: str, output: Path, bundled: Path, only: Collection[str]) -> None:
        self.store = Store(output, backend)
        self.base = Store(bundled, backend) if output.resolve() != bundled.resolve() else None
        self.profiles = (self.base.loader_profiles() if self.base else {}) | self.store.loader_profiles()
        rested_on = {path for paths in self.profiles.values() for path in paths}
        known = {extractor.table: extractor for extractor in extractors(backend, rested_on)}
        for name in set(only) - set(known):
            raise InputError(f"{backend} has no table {name!r}.{did_you_mean(name, known)}")
        self.extractors = {name: known[name] for name in known if name in only or not only}

    def add(self, package: Package, version: str) -> Extraction:
        tables = read_tables(package, version, self.extractors.values())
        version = self.store.add_release(version)
        for name, entries in tables.items():
            self._record(name, version, entries)
        self.store.save()
        changes = {name: self._change(name, version, e) for name, e in tables.items() if e is not None}
        source = changes.pop(digests.TABLE, TableChange(digests.TABLE, 0, None))
        uncompared = source.added if source.earlier else tables.get(digests.TABLE) or ()
        return Extraction(
            package.backend,
            version,
            self.store.folder,
            tuple(changes.values()),
            self._resting_on(source.changed),
            self._resting_on(uncompared),
        )

    def _record(self, name: str, version: str, entries: Entries | None) -> None:
        table = self.store.tables.setdefault(name, TableHistory([]))
        table.evidence = [{"grade": "read", "source": self.extractors[name].evidence}]
        table.by_release.pop(version, None)
        if entries is not None:
            table.by_release[version] = entries
        if not table.by_release:
            del self.store.tables[name]

    def _change(self, name: str, version: str, now: Entries) -> TableChange:
        own, ours = (
            s.tables[name].by_release if s and name in s.tables else {} for s in (self.store, self.base)
        )
        # A fork is best compared with the release that it carries the number of.
        known = {
            release: entries for release, entries in ours.items() if Version(release) <= Version(version)
        }
        known |= {release: entries for release, entries in own.items() if Version(release) < Version(version)}
        if (earlier := latest(known)) is None:
            return TableChange(name, len(now), None)
        before = known[earlier]
        added, removed = sorted(set(now) - set(before)), sorted(set(before) - set(now))
        changed = sorted(key for key in now if key in before and now[key] != before[key])
        return TableChange(name, len(now), earlier, tuple(added), tuple(removed), tuple(changed))

    def _resting_on(self, paths: Collection[str]) -> dict[str, list[str]]:
        touched = {name: [path for path in rests if path in paths] for name, rests in self.profiles.items()}
        return {name: found for name, found in sorted(touched.items()) if found}
