"""Runs whole commands in turns, so that a busy machine slows each of them alike."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    exit_codes: tuple[int, ...] = (0,)
    afterwards: Callable[[], None] = lambda: None  # not timed


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # peak resident memory


def eagle_doctor(*arguments: str | Path) -> list[str | Path]:
    return [Path(sys.executable).with_name("eagle-doctor"), *arguments]


def run(command: Command) -> Cost:
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command.words, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in command.exit_codes:
            log.seek(0)
            words = " ".join(map(str, command.words))
            raise SystemExit(f"`{words}` exited with {process.returncode}:\n{log.read(4000)}")
    command.afterwards()
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT / 1e6)


def compare(commands: Mapping[str, Command], rounds: int) -> dict[str, Cost]:
    """The median times and the largest memory of each. A first round warms the caches and is not counted."""
    costs = [{name: run(command) for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    return {
        name: Cost(
            median(each[name].wall for each in costs),
            median(each[name].cpu for each in costs),
            max(each[name].megabytes for each in costs),
        )
        for name in commands
    }
