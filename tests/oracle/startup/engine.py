"""One warm process of a release on one GPU; the engines look at the device as they are imported."""

import json
import os
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

from ..engines import HERE, LONG_TAILS, install, venv_of

LONGEST_MESSAGE, LONGEST_WARNING = 400, 140
WORTH_KEEPING = re.compile(r"specul|draft|eagle|dflash|dspark|overrid|chang(ing|ed)|fall(ing|s)? back", re.I)


class Engine(ExitStack):
    def __init__(self, backend, gpu, folder, log=subprocess.DEVNULL, probe="startup"):
        super().__init__()
        self.backend, self.folder = backend, Path(folder).resolve()
        python = install(backend)
        env = os.environ | {"PYTHONPATH": str(HERE), "PYTHONDONTWRITEBYTECODE": "", "PYTHONHASHSEED": "0"}
        command = [python, Path(__file__).parent / "probes", f"{backend.split('@')[0]}_{probe}", gpu]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        self.process = self.enter_context(
            subprocess.Popen(command, cwd=python.parent, env=env, text=True, **pipes)
        )

    def ask(self, **job):
        print(json.dumps(job | {"folder": str(self.folder), "env": {}}), file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise RuntimeError(f"{self.backend} stopped without an answer; its log says why (--log)")
        return json.loads(answer)

    def vocabulary(self):
        """The flags and speculative keys (`@method`) that this release knows, with their choices."""
        return self.ask()["vocabulary"]

    def judge(self, launch, **job):
        """What the engine did with a command whose paths start from the folder."""
        report = self.ask(launch=launch, **job)
        if "error" in report:
            report["error"] = self.portable(report["error"])
        warnings = filter(WORTH_KEEPING.search, report.get("warnings", ()))
        report["warnings"] = list(dict.fromkeys(self.portable(text)[:LONGEST_WARNING] for text in warnings))
        report["resolved"] = {
            key: value for key, value in report.get("resolved", {}).items() if value is not None
        }
        return {key: value for key, value in report.items() if value not in (None, [], {})}

    def portable(self, text):
        for place in (self.folder, venv_of(self.backend)):
            text = text.replace(f"{place}/", "")
        text = re.sub(r" at 0x[0-9a-f]+|(?<=AttentionSelectorConfig)\(.*\)(?=\. Reasons)", "", text)
        return LONG_TAILS.split(text)[0][:LONGEST_MESSAGE]
