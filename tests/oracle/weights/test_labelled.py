"""Checkpoints that an earlier oracle labelled. They lie beside the collection, with their builder."""

import json
import runpy
import sys

import pytest

from tests.field import collection
from tests.oracle.product import doctor

FOLDER = collection.FOLDER.parent / "oracle" / "startup"


@pytest.mark.skipif(not FOLDER.is_dir(), reason="../shared/oracle/startup is no part of this repository")
def test_exactly_those_that_load_are_supported(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    cases = runpy.run_path(str(FOLDER / "weights_cases.py"))["build"](tmp_path)
    ours, theirs = {}, {}
    for row in filter(lambda row: row["engine"], json.loads((FOLDER / "weights-labels.json").read_text())):
        case, name = cases[row["id"]], f"{row['id']} on {row['backend']}"
        launch = row["launch"].replace("{target}", case["target"].name)
        launch = launch.replace("{draft}", (case["draft"] or case["target"]).name)
        report = doctor().check(launch=launch, gpu=row["gpu"], backends=[row["backend"]], base=tmp_path)
        ours[name], theirs[name] = report.verdict == "supported", row["engine"] == "loads"
    assert set(theirs.values()) == {True, False}
    assert ours == theirs
