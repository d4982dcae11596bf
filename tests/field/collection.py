"""Where the collection lies, and the scripts that build its checkpoints."""

import json
import runpy
from functools import cache
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(__file__).parents[3] / "shared" / "field"
ABSENT = "the collection is not at ../shared/field, beside the repository"


@cache
def script(name):
    return SimpleNamespace(**runpy.run_path(str(FOLDER / f"{name}.py")))


def read(path):
    return json.loads((FOLDER / path).read_text())


def entries(folder):
    return {path.stem: read(path) for path in sorted((FOLDER / folder).glob("*.json"))}
