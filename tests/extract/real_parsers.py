"""Holds the option and pipeline tables against installed engines: python -m tests.extract.real_parsers"""

import json
import os
import subprocess
import sys
from pathlib import Path

from eagle_doctor.rulebook import load_rules
from tests.oracle.engines import HERE, VENVS, venv_of

# For each type, the probe's samples that we must let through. An engine may refuse more, but never fewer.
WORDS = {
    "integer": {"7", "0"},
    "number": {"7", "0", "0.5"},
    "size": {"7", "0", "2k", "2K"},
    "length": {"7", "0", "2k", "2K", "auto"},
    "si_size": {"7", "0", "2k", "2Ki"},
    "json": {"7", "0", "0.5", "{}"},
}
VALUES = {
    "integer": {"7", "0", "false"},
    "count": {"7"},
    "number": {"7", "0", "0.5", "false"},
    "switch": {"0", "false"},
    "text": {'"word"'},
    "choice": set(),
}


def ask(backend):
    command = [
        venv_of(backend) / "bin" / "python",
        Path(__file__).with_name("parser_probe.py"),
        backend.split("@")[0],
    ]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(HERE)}, capture_output=True, check=True
    )
    return json.loads(done.stdout)


def compare(release, real):
    """Each comparison, as what was compared and whether the table is right about it."""
    choices = {}
    for name, _, value in (key.partition("=") for key in release.keys("option_choices")):
        choices.setdefault(name, set()).add(value)
    for action in (
        action for action in real["actions"] if not action["removed"] and action["name"] != "help"
    ):
        yield from ((f"flag {f}", bool(release.look_up("server_options", f))) for f in action["flags"])
        name = release.look_up("option_aliases", action["flags"][0]) or action["name"]
        own = "--" + name.replace("_", "-") in action["flags"]
        kind = release.look_up("option_types", name)
        yield f"name {name}", kind is not None
        if own and (kind == "switch" or action["switch"]):
            yield f"type of {name}", kind == "switch" and action["switch"]
        elif own and kind in WORDS:
            yield f"type of {name}", set(action["takes"]) <= WORDS[kind]
        if own and name in choices and (kind == "choice" or action["choices"]):  # else a validator has them
            yield f"choices of {name}", choices[name] - {"None"} >= set(action["choices"]) - {"None"} != set()
    for name, key in real["keys"].items():
        kind = release.look_up("option_types", name)
        yield (
            f"name {name}",
            kind is not None or release.look_up("option_types", name.partition(".")[0]) == "any",
        )
        if "closed" in key and kind == "object":
            yield f"type of {name}", key["closed"]
        elif "takes" in key and kind == "choice":
            yield (
                f"choices of {name}",
                choices[name] >= set(map(str, key["literals"])) and not key["any_word"],
            )
        elif "takes" in key and kind in VALUES:
            yield f"type of {name}", set(key["takes"]) <= VALUES[kind]
    for name, supported in real["pipeline"].items():
        listed = release.look_up("pipeline_targets", name)
        if release.look_up("architectures", name) and listed != "unverified":
            yield f"pipeline of {name}", bool(listed) == supported


def disagreements(backend, real=None, folders=()):
    engine, version = backend.split("@")
    results = list(compare(load_rules(folders).backend(engine).releases[version], real or ask(backend)))
    return len(results), [what for what, agrees in results if not agrees]


if __name__ == "__main__":
    for backend in sys.argv[1:] or sorted(venv.name.replace("-", "@", 1) for venv in VENVS.iterdir()):
        print(backend, "compared {}, disagree {}".format(*disagreements(backend)))
