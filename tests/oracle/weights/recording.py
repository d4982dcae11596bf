"""Lets an engine load cases, and keeps what it did."""

import re
from dataclasses import replace

from ..records import Batch, append_line, read_lines
from . import records
from .cases import Case
from .engine import brief
from .generator import every_format, every_head, every_undercount, generate
from .labels import label
from .subjects import SUBJECTS

SWEEPS = {records.FORMATS: every_format, records.HEADS: every_head, records.COUNTS: every_undercount}


def sound_cases(backend, root=records.ROOT):
    """Those that are recorded come first, so that a new subject is added at the end."""
    recorded = [
        outcome.recipe["subject"] for outcome in records.load(*backend.split("@"), records.SOUND, root)
    ]
    names = [name for name, subject in SUBJECTS.items() if backend.partition("@")[0] in subject.engines]
    return [Case(name) for name in dict.fromkeys(recorded + names)]


def drawn_cases(backend, seed, count, root=records.ROOT, subjects=""):
    """Only of subjects that the release loads when they are sound: the others would all fail alike."""
    names = [name for name in records.subjects_that_load(backend, root) if re.search(subjects, name)]
    return list(generate(seed, count, names))


def swept_cases(backend, batch, root=records.ROOT):
    return list(SWEEPS[batch](records.subjects_that_load(backend, root)))


def unrecorded(backend, cases, root=records.ROOT):
    """Each once. Cases that differ only in the draft length count as one."""
    seen = {repr(replace(each.case, tokens=1)) for each in records.load(*backend.split("@"), root=root)}
    for case in cases:
        if (key := repr(replace(case, tokens=1))) not in seen:
            seen.add(key)
            yield case


def line_for(case, engine, report):
    outcome, detail = label(case, report)
    line = {"recipe": case.recipe(), "digest": case.digest(engine), "label": outcome}
    line |= {"detail": brief(detail)} if detail else {}
    return line | ({"draft_class": report["models"][1]["class"]} if len(report.get("models", ())) > 1 else {})


def record(backend, batch, cases, load, root=records.ROOT):
    """Goes on where an earlier run stopped. `load` takes a case and returns the probe's report."""
    engine, version = backend.split("@")
    path = Batch(engine, version, batch).path(root)
    for case in cases[len(read_lines(path)) :]:
        append_line(path, line := line_for(case, engine, load(case)))
        yield line
