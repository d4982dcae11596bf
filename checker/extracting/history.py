"""A backend's tables release by release, and the version spans that they are stored as."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from packaging.version import Version

from .tables import Entries

Span = dict[str, str | int]


@dataclass
class TableHistory:
    evidence: list[dict[str, Any]]
    by_release: dict[str, Entries] = field(default_factory=dict)

    @classmethod
    def from_spans(cls, table: dict[str, Any]) -> "TableHistory":
        versions = {release: Version(release) for release in table["releases"]}
        by_release: dict[str, dict[str, str | int | None]] = {release: {} for release in versions}
        for key, spans in table["entries"].items():
            for span in spans:
                since, until = Version(span["since"]), span.get("until") and Version(span["until"])
                for release, version in versions.items():
                    if since <= version and (not until or version < until):
                        by_release[release][key] = span.get("value")
        return cls(table["evidence"], dict(by_release))

    @property
    def releases(self) -> list[str]:
        return sorted(self.by_release, key=Version)

    def spans(self) -> dict[str, list[Span]]:
        """Half-open: `until` is the first release read in which the entry is gone or has another value."""
        releases = self.releases
        keys = sorted({key for entries in self.by_release.values() for key in entries})
        return {key: self._spans_of(key, releases) for key in keys}

    def _spans_of(self, key: str, releases: list[str]) -> list[Span]:
        states = groupby(releases, lambda r: (key in self.by_release[r], self.by_release[r].get(key)))
        runs = [(next(run), present, value) for (present, value), run in states]
        ends = [start for start, _, _ in runs[1:]]
        return [
            {name: v for name, v in (("since", start), ("until", end), ("value", value)) if v is not None}
            for (start, present, value), end in zip(runs, [*ends, None], strict=True)
            if present
        ]


def latest(releases: Iterable[str]) -> str | None:
    return max(releases, key=Version, default=None)
