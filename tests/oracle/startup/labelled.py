"""Launch commands on published configs, which an earlier oracle labelled. They lie beside the collection."""

import json
import runpy
from pathlib import Path

from ...field import collection
from ..cases.folder import Folder
from .checkpoints import drafts
from .commands import Command
from .records import Outcome
from .scoring import workshop

SHARED = collection.FOLDER.parent
CASES = SHARED / "oracle" / "startup" / "options-cases.json"
ABSENT = f"{CASES} is not there; it is no part of this repository"


def cases():
    return json.loads(CASES.read_text())


def write_target(path, whole, root):
    """Its config alone, unless its MTP layer is the draft. The name must not suggest a method to vLLM."""
    source = SHARED / "specimens" / path
    folder = root / (source.stem + "-whole" * whole)
    if not folder.exists():
        config = json.loads(source.read_text())
        if every := config.get("full_attention_interval"):
            layers = range(1, config["num_hidden_layers"] + 1)
            config["layer_types"] = ["linear_attention" if n % every else "full_attention" for n in layers]
        if whole:
            Folder(folder.name, *drafts.whole(config)).write(root, weights=False)
        folder.mkdir(exist_ok=True)
        (folder / "config.json").write_text(source.read_text())
    return folder


def report_of(case):
    if case["engine"] == "refuses":
        return {"stage": case["stage"], "error": case["error"], "written": True}
    if case["engine"] == "accepts":
        return {}
    name, _, values = case["error"].partition(": ")
    return {"changed": {name: [json.loads(value.lower()) for value in values.split(" -> ")]}}


def outcomes(chosen):
    root = Path(workshop()[1].name)
    write_draft = runpy.run_path(CASES.with_name("full_size.py"))["folder_of"]
    for case in chosen:
        launch = case["launch"].replace(
            "{target}", f"./{write_target(case['target'], case['method'] == 'mtp', root).name}"
        )
        if case["draft"]:
            launch = launch.replace("{draft}", write_draft(SHARED / "specimens", case["draft"], root).name)
        command = Command(case["stratum"], case["gpu"], case["method"], case["target"], case["draft"], launch)
        yield Outcome(case["backend"], "labelled", int(case["id"][-3:]), command, report_of(case))
