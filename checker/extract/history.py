"""A backend's tables release by release, and the version spans that they are stored as."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from packaging.version import Version

from ..report import Evidence
from ..rulebook.schema import Table, TableSpan
from ..rulebook.schema_base import Span
from .tables import Entries


def covers(span: Span, release: str) -> bool:
    started = span.since is None or _version(span.since) <= _version(release)
    return started and (span.until is None or _version(release) < _version(span.until))


_version = cache(Version)


@dataclass
class TableHistory:
    evidence: tuple[Evidence, ...]
    by_release: dict[str, Entries] = field(default_factory=dict)
    backends: tuple[str, ...] = ()

    @classmethod
    def from_spans(cls, table: Table) -> "TableHistory":
        rows = [(key, span) for key, spans in table.entries.items() for span in spans]
        releases = table.releases or ()
        return cls(table.evidence, {r: {key: s.value for key, s in rows if covers(s, r)} for r in releases})

    @property
    def releases(self) -> list[str]:
        return sorted(self.by_release, key=Version)

    def spans(self) -> dict[str, list[TableSpan]]:
        """Half-open: `until` is the first release read in which the entry is gone or has another value."""
        releases = self.releases
        keys = sorted({key for entries in self.by_release.values() for key in entries})
        return {key: self._spans_of(key, releases) for key in keys}

    def _spans_of(self, key: str, releases: list[str]) -> list[TableSpan]:
        states = groupby(releases, lambda r: (key in self.by_release[r], self.by_release[r].get(key)))
        runs = [(next(run), present, value) for (present, value), run in states]
        ends = [start for start, _, _ in runs[1:]]
        return [
            TableSpan(since=start, until=end, value=value)
            for (start, present, value), end in zip(runs, [*ends, None], strict=True)
            if present
        ]


def latest(releases: Iterable[str]) -> str | None:
    return max(releases, key=Version, default=None)
