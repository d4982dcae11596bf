"""All the rules, merged and ready to be asked."""

import pickle
from collections.abc import Iterator, Mapping
from functools import cached_property

from ..errors import InputError, did_you_mean
from ..record import record
from .conditions import Fact, Unknown
from .guards import Guards
from .known_issue import KnownIssue
from .memory_schema import MemoryRules
from .models_schema import Architecture, DraftVariant, MtpLayout
from .options_schema import ServingRules
from .schema import (
    DraftLoading,
    Engine,
    Formats,
    GeneralWording,
    GpuModel,
    Loader,
    Producer,
    Review,
    Rule,
    Table,
)


class Tables(Mapping[str, tuple[Table, ...]]):
    """By name, a team's own first. They are most of the rules' bulk, so each is unpacked on first use."""

    def __init__(self, tables: Mapping[str, tuple[Table, ...]]) -> None:
        self._packed = {name: pickle.dumps(layers) for name, layers in tables.items()}
        self._unpacked: dict[str, tuple[Table, ...]] = {}

    def __getitem__(self, name: str) -> tuple[Table, ...]:
        if name not in self._unpacked:
            self._unpacked[name] = pickle.loads(self._packed[name])
        return self._unpacked[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


@record(eq=False)
class Backend:
    name: str
    engine: Engine
    # Oldest first. Positions are ordered as `Version` objects once, so that span tests compare integers.
    order: dict[str, int]
    dates: dict[str, str | None]
    newest_stable: str
    tables: Tables
    guards: Guards
    draft_loading: DraftLoading
    loaders: tuple[Loader, ...]
    reviewed: tuple[Review, ...]
    extracted_by_team: frozenset[str]  # releases whose tables are not ours
    serving: tuple[ServingRules, ...]  # ours first
    memory: MemoryRules | None
    rules: tuple[Rule, ...]
    known_issues: tuple[KnownIssue, ...]  # the rules that have a condition

    @cached_property
    def releases(self) -> dict[str, "Release"]:
        return {version: Release(self, version, position) for version, position in self.order.items()}


@record(eq=False)
class Release:
    backend: Backend
    version: str
    position: int

    @property
    def is_stable(self) -> bool:
        return self.version.replace(".", "").replace("post", "").isdecimal()

    def in_span(self, since: str | None, until: str | None) -> bool:
        order = self.backend.order
        return (since is None or order[since] <= self.position) and (
            until is None or self.position < order[until]
        )

    def table(self, name: str) -> Table | None:
        """A fork, such as 0.35.0+ours, has its upstream's table where it has none of its own."""
        if name not in self._tables:
            layers, versions = (
                self.backend.tables.get(name, ()),
                (self.version, self.version.partition("+")[0]),
            )
            covering = (t for version in versions for t in layers if not t.releases or version in t.releases)
            self._tables[name] = next(covering, None)
        return self._tables[name]

    def look_up(self, name: str, key: Fact) -> Fact:
        """The entry's value, True if it has none, None if there is no entry, Unknown without a table."""
        table = self.table(name)
        if table is None:
            return self._no_table(name)
        for span in table.entries.get(key, ()) if isinstance(key, str) else ():
            if self.in_span(span.since, span.until):
                return True if span.value is None else span.value
        return None

    def keys(self, name: str) -> list[str] | Unknown:
        table = self.table(name)
        if table is None:
            return self._no_table(name)
        if name not in self._keys:
            self._keys[name] = [key for key in table.entries if self.look_up(name, key) is not None]
        return self._keys[name]

    @cached_property
    def _tables(self) -> dict[str, Table | None]:
        return {}

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        return {}

    def _no_table(self, name: str) -> Unknown:
        return Unknown(f"the rules have no `{name}` table for {self.backend.name} {self.version}")


@record(eq=False)
class RuleBook:
    backends: dict[str, Backend]
    rules: dict[str, Rule]
    pages: dict[str, GeneralWording]
    formats: Formats
    producers: tuple[Producer, ...]
    architectures: tuple[Architecture, ...]
    mtp_layouts: tuple[MtpLayout, ...]
    gpus: tuple[GpuModel, ...]
    date: str  # of the newest release that the rules know
    draft_variants: tuple[DraftVariant, ...] = ()

    def rule_id(self, name: str) -> str:
        """Today's id for one that may be retired."""
        if name in self.rules:
            return name
        return next((rule.id for rule in self.rules.values() if name in rule.former_ids), name)

    def backend(self, name: str) -> Backend:
        wanted = name.strip().lower().replace("_", "-")
        if wanted in self.backends:
            return self.backends[wanted]
        for backend in self.backends.values():
            if wanted == backend.engine.title.lower():
                return backend
        raise InputError(
            f"unknown backend {name!r}.{did_you_mean(name, self.backends)}"
            f" The backends are {', '.join(self.backends)}."
        )
