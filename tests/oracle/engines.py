"""Install an engine release and let it judge pairs of checkpoints."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from .cases.reference import PROMPT, Expected, logit_errors

HERE = Path(__file__).parent
VENVS = Path(os.environ.get("ORACLE_VENVS", Path.home() / ".cache" / "eagle-doctor" / "oracle"))
LONG_TAILS = re.compile(r" (?:Supported architectures:|The available parameters|Built-in methods:|\[type=)")


@dataclass(frozen=True)
class Job:
    """A pair on disk and its launch. The fields from `tokens` to `dtype` are those of a Case."""

    target: Path
    draft: Path | None
    method: str | None
    expected: Expected | None = None
    tokens: int = 2
    flags: tuple[str, ...] = ()
    options: dict = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)
    sm: int = 90
    dtype: str = "float32"
    arguments: dict = field(default_factory=dict)  # further arguments of `vllm.LLM`

    @classmethod
    def of(cls, case, target, draft):
        """Launch these folders as `case` is launched, and hold them to what it was trained as."""
        names = ("method", "tokens", "flags", "options", "env", "sm", "dtype")
        launch = {name: getattr(case, name) for name in names} | {"expected": case.expected()}
        return cls(target, draft, **launch)

    def request(self):
        """Paths are relative, because vLLM guesses the method from every part of them."""
        paths = {name: path.resolve() for name in ("target", "draft") if (path := getattr(self, name))}
        folder = os.path.commonpath([path.parent for path in paths.values()])
        relative = {name: str(path.relative_to(folder)) for name, path in paths.items()}
        return vars(self) | relative | {"folder": folder, "expected": None, "prompt": PROMPT}


def venv_of(backend):
    return VENVS.resolve() / backend.replace("@", "-")


def install(backend):
    """The interpreter that has this release (`vllm@0.35.0`), installed now if need be."""
    engine, version = backend.split("@")
    venv = venv_of(backend)
    unfinished = venv / "unfinished"
    if unfinished.exists() or not venv.exists():
        venv.mkdir(parents=True, exist_ok=True)
        unfinished.touch()
        subprocess.run(
            ["bash", HERE / "install" / f"{engine}.sh", version, venv], check=True, stdout=sys.stderr
        )
        unfinished.unlink()
    return venv / "bin" / "python"


def summarise(report, job, places=()):
    """Replace raw output by its distance from the reference, and drop what differs between machines."""
    token, logits = report.pop("token", None), report.pop("logits", None)
    if job.expected and "error" not in report and logits is not None:
        report["target_agrees"] = token == job.expected.token
        report["logit_error"] = logit_errors(logits, job.expected)
    if text := report.get("error"):
        for place in places:
            text = text.replace(f"{place}/", "")
        report["error"] = re.sub(r" at 0x[0-9a-f]+", "", LONG_TAILS.split(text)[0])[:300]
    return {key: value for key, value in report.items() if value is not None and value != []}


class Engine(ExitStack):
    """One warm process of a release, started by the first job."""

    def __init__(self, backend, log=subprocess.DEVNULL):
        super().__init__()
        self.backend, self.log = backend, log

    @cached_property
    def process(self):
        python = install(self.backend)
        env = os.environ | {"PYTHONPATH": str(HERE), "PYTHONDONTWRITEBYTECODE": "", "PYTHONHASHSEED": "0"}
        command = [python, "-m", "probes", self.backend.split("@")[0]]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self.log}
        return self.enter_context(subprocess.Popen(command, cwd=python.parent, env=env, text=True, **pipes))

    def judge(self, job):
        request = job.request()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise RuntimeError(f"{self.backend} stopped without an answer; its log says why (--log)")
        return summarise(json.loads(answer), job, (request["folder"], venv_of(self.backend)))
