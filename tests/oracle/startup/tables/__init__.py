"""The tables under rules/ENGINE/surveyed/, made by asking a release about every entry.

A key is a condition such as `backend=FLASH_ATTN gpu=sm80,sm89 kv_cache_dtype!=auto`; its value is the answer.
"""

import json
from itertools import groupby
from pathlib import Path

import yaml
from packaging.version import Version

RULES = Path(__file__).parents[4] / "rules"
HEADER = """\
# Written by `python -m tests.oracle.startup tables`. Do not edit: run it again.
backend: {engine}
tables:
- name: {name}
  releases: {releases}
  evidence: [{{grade: ran, source: "each of these releases{but}, run on a CPU and told its GPU"}}]
  entries:
"""
# Releases whose answers hold for the one before: the source of the platforms, the attention backends, the
# choice of MoE kernels and the quantization methods is the same in both.
TWINS = {"0.19.1": "0.19.0", "0.20.2": "0.20.1", "0.22.1": "0.22.0", "0.25.1": "0.25.0", "0.27.1": "0.27.0"}


def merged(rows, name):
    """Rows (a mapping of conditions, and an answer) that differ only in one condition become one."""
    groups = {}
    for conditions, answer in rows:
        rest = tuple((key, None if key == name else value) for key, value in conditions.items())
        groups.setdefault((rest, answer), []).append(conditions.get(name))
    return [
        ({key: ",".join(map(str, values)) if key == name else value for key, value in rest}, answer)
        for (rest, answer), values in groups.items()
    ]


def keyed(rows):
    return {
        " ".join(f"{name}={value}" for name, value in conditions.items()): answer
        for conditions, answer in rows
    }


def read(path):
    """The entries of each release."""
    if not path.exists():
        return {}
    (table,) = yaml.load(path.read_text(), yaml.CSafeLoader)["tables"]

    def holds(span, version):
        return Version(span["since"]) <= Version(version) < Version(span.get("until", "9999"))

    return {
        version: {
            key: span["value"]
            for key, spans in table["entries"].items()
            for span in spans
            if holds(span, version)
        }
        for version in table["releases"]
    }


def path_of(engine, name, root=RULES):
    return root / engine / "surveyed" / f"{name}.yaml"


def update(backend, name, entries, root=RULES):
    engine, version = backend.split("@")
    path = path_of(engine, name, root)
    known = read(path) | dict.fromkeys([version, TWINS.get(version, version)], entries)
    versions = sorted(known, key=Version)
    twins = ", ".join(each for each in versions if each in TWINS.values())
    but = f" but {twins}, which have the next patch release's source for this" * bool(twins)
    text = HEADER.format(engine=engine, name=name, releases=json.dumps(versions), but=but)
    for key in sorted({key for entries in known.values() for key in entries}):
        runs = [
            (value, next(run)) for value, run in groupby(versions, lambda each, key=key: known[each].get(key))
        ]
        ends = [{"until": start} for _, start in runs[1:]] + [{}]
        spans = [
            {"since": start, **end, "value": value} for (value, start), end in zip(runs, ends, strict=True)
        ]
        text += f"    {json.dumps(key)}: {json.dumps([span for span in spans if span['value']])}\n"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
