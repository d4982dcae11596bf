"""The collection's three sets, written to disk and checked."""

import json
import re
import shutil
from typing import NamedTuple

from eagle_doctor.errors import InputError

from ..oracle.product import doctor, without_alternatives
from . import completions
from .collection import FOLDER, entries, read, script


class Outcome(NamedTuple):
    name: str
    holds: bool
    strict: bool  # supported under --strict too
    summary: str


def judge(name, **inputs):
    """The outcome for an input that is known to work, and its result, if it could be read."""
    try:
        with without_alternatives():
            report = doctor().check(**inputs)
    except InputError as error:
        return Outcome(name, False, False, str(error)), None
    passes = (not report.exit_code(strict=strict) for strict in (False, True))
    return Outcome(name, *passes, report.results[0].summary), report.results[0]


def lacks_a_mount(recipe):
    """It was published with a Hub id, which a container fetches. Our folder in its place needs a mount."""
    return recipe["launch"].startswith("docker run") and not re.search(
        r" (-v|--volume|--mount)\b", recipe["launch"]
    )


def completion_of(recipe):
    """The target of a separate draft is only a config."""
    model_type = None if recipe["draft"] else read(f"configs/{recipe['target']}").get("model_type")
    return completions.OF_RECIPES.get(model_type)


def is_incomplete(recipe):
    return (
        lacks_a_mount(recipe) or recipe["id"] in completions.MORE_FLAGS or completion_of(recipe) is not None
    )


def write_completed(recipe, root):
    """Where the collection's script would build the target, which it then leaves alone."""
    folder, recipes = root / "weights" / recipe["target"].removesuffix(".json"), script("recipes")
    if folder.exists():
        return
    config = read(f"configs/{recipe['target']}")
    model, architecture = recipes.Model(config), config["architectures"][0]
    next(make for pattern, make in recipes.BUILDERS if re.search(pattern, architecture))(model, config, True)
    completion_of(recipe)(config, model.tensors)
    folder.mkdir(parents=True)
    (folder / "config.json").write_text(json.dumps(config))
    recipes.write_tensors(folder, model.tensors)


def check_recipe(recipe, root, completed=False):
    root = root / ("completed" if completed else "collected")
    if completed and completion_of(recipe):
        write_completed(recipe, root)
    if completed and lacks_a_mount(recipe):
        recipe = recipe | {"launch": recipe["launch"].replace("run", "run -v {target}:{target}", 1)}
    if completed and (flags := completions.MORE_FLAGS.get(recipe["id"])):
        recipe = recipe | {"launch": f"{recipe['launch']} {flags}"}
    folder, (_, launch, *_) = script("recipes").prepare(recipe, root, FOLDER / "configs", True)
    return judge(recipe["id"], launch=launch, backends=[recipe["backend"]], gpu=recipe["gpu"], base=folder)[0]


def check_published(name, entry, root, completed=False):
    """An outcome for each release that it is known to work on."""
    if completed and name in completions.OF_PUBLISHED:
        entry, root = completions.OF_PUBLISHED[name](entry), root / "completed"
    draft, _, target = script("published").build(entry, root / name)
    for each in entry["works_on"]:
        inputs = {"draft": draft, "target": target, "backends": [each["backend"]], "gpu": each["gpu"]}
        yield judge(f"{name} on {each['backend']}, {each['gpu']}", base=root / name, **inputs)[0]


def write_model(model, folder, completed):
    if "specimen" in model:
        shutil.copytree(FOLDER.parent / "specimens" / "tiny" / model["specimen"], folder)
        return
    model = json.loads(json.dumps(model))
    if completed and (complete := completions.OF_REPORTS.get(model["config"].get("model_type"))):
        complete(model["config"], model.get("tensors", {}))
    folder.mkdir()
    for key in model.keys() & {"config", "hf_quant_config"}:
        (folder / f"{key}.json").write_text(json.dumps(model[key]))
    if "tensors" in model:
        script("published").write_safetensors(folder / "model.safetensors", model["tensors"])


def names_the_cause(report, finding):
    severities = ("error",) if report["need"] == "refused" else ("error", "warning")
    keys = ("title", "message", "help", "where", "found", "needed")
    text = " ".join(str(getattr(finding, key) or "") for key in keys)
    return finding.severity in severities and all(
        re.search(each, text, re.I) for each in report["names_the_cause"]
    )


def check_report(name, report, root, completed=False):
    """`works` must be supported, and `fails` must get a finding that names the reported cause."""
    for side in sorted(report.keys() & {"fails", "works"}):
        case, folder = report[side], root / f"{name}-{side}-{completed}"
        folder.mkdir()
        for role, model in case["models"].items():
            write_model(model, folder / role, completed and name in completions.INCOMPLETE_REPORTS)
        for file, text in case["files"].items():
            (folder / file).write_text(text)
        inputs = {"launch": case["launch"], "backends": [case["backend"]], "gpu": case["gpu"], "base": folder}
        outcome, result = judge(f"{name} ({side})", **inputs)
        if side == "fails":
            findings = result.findings if result else ()
            outcome = outcome._replace(holds=any(names_the_cause(report, each) for each in findings))
        yield outcome


def all_published(root, completed):
    return [
        each
        for name, entry in entries("published").items()
        for each in check_published(name, entry, root, completed)
    ]


def all_reports(root, completed):
    return [
        each
        for name, report in entries("reports").items()
        for each in check_report(name, report, root, completed)
    ]
