"""What the engines did: one folder per release, one JSON-lines file per batch."""

from pathlib import Path
from typing import NamedTuple

from ...records import batches, read_lines
from ..cases import Case
from ..labels import LOADS

ROOT = Path(__file__).parent
NEWEST = ("vllm@0.36.0", "sglang@1.0.1")
SOUND = "sound"  # the batch that holds every subject as it is published
FORMATS = "formats"  # every subject in every number format
HEADS = "heads"  # every subject with a quantized `lm_head`
COUNTS = "counts"  # every MTP subject with more layers than its config counts
FRESH = "fresh"  # begins the name of a batch that no rule was corrected against


class Outcome(NamedTuple):
    backend: str
    batch: str
    number: int
    recipe: dict
    digest: str  # of the case as it was when the engine ran
    label: str
    detail: str = ""
    draft_class: str | None = None

    @property
    def engine(self):
        return self.backend.partition("@")[0]

    @property
    def is_fresh(self):
        return self.batch.startswith(FRESH)

    @property
    def id(self):
        return f"{self.backend}/{self.batch}/{self.number}"

    @property
    def case(self):
        return Case(**self.recipe)


def load(engine="*", version="*", batch="*", root=ROOT):
    """Yield the outcomes of the batches that match these glob patterns."""
    for found in batches(engine, version, batch, root):
        for number, line in enumerate(read_lines(found.path(root))):
            yield Outcome(f"{found.engine}@{found.version}", found.name, number, **line)


def subjects_that_load(backend, root=ROOT):
    return [
        outcome.recipe["subject"]
        for outcome in load(*backend.split("@"), SOUND, root)
        if outcome.label == LOADS
    ]
