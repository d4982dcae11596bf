"""What the engines did: one folder per release, one JSON-lines file per batch."""

import json
from dataclasses import dataclass
from pathlib import Path

from ..cases import Case, build
from ..labels import NO_VERDICT, label

ROOT = Path(__file__).parent
NAMED = "named"


@dataclass(frozen=True)
class Outcome:
    engine: str
    version: str
    batch: str  # "named", or "seed-N"
    case: Case
    digest: str  # of the case as it was when the engine ran
    label: str
    report: dict

    @property
    def backend(self):
        return f"{self.engine}@{self.version}"

    @property
    def id(self):
        return f"{self.backend}/{self.batch}/{self.case.name}"

    @property
    def counted(self):
        return self.label != NO_VERDICT

    @property
    def detail(self):
        """The engine's error, or what it silently got wrong."""
        return label(self.report, self.case.truth, self.case.dtype)[1]


def path_of(engine, version, batch, root=ROOT):
    return root / f"{engine}-{version}" / f"{batch}.jsonl"


def line(case, report):
    verdict = label(report, case.truth, case.dtype)[0]
    record = {"case": case.name, "digest": case.digest(), "label": verdict, "report": report}
    return json.dumps(record, separators=(",", ":")) + "\n"


def load(engine="*", version="*", batch="*", root=ROOT):
    """Yield the recorded outcomes. The arguments are glob patterns, as in `batch="seed-*"`."""
    for path in sorted(root.glob(str(path_of(engine, version, batch, Path())))):
        release = path.parent.name.split("-", 1)
        for record in map(json.loads, path.read_text().splitlines()):
            case = build(release[0], record["case"])
            yield Outcome(*release, path.stem, case, record["digest"], record["label"], record["report"])
