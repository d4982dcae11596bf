"""Checks every deployment of a gate file with one Doctor, so that each checkpoint is read once."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, timezone
from pathlib import Path

from .. import __version__
from ..api import Doctor
from ..api.inputs import Inputs, fits, read_launches
from ..api.servers import Checked
from ..deployment.engine_args import Launch
from ..errors import InputError
from .decision import decide
from .gate_file import BadEntry, Request, read_gate
from .gate_report import Entry, GateReport
from .upgrade import Upgrades, compared
from .waivers import Waivers


def run_gate(
    file: str | os.PathLike[str],
    *,
    rules: Iterable[str | os.PathLike[str]] = (),
    today: date | None = None,
    upgrades: Iterable[str] = (),
) -> GateReport:
    """Raises InputError only when the gate file itself, a folder of rules or an upgrade is bad."""
    gate = read_gate(Path(file))
    doctor = Doctor(rules=[*gate.rules, *rules])
    waivers = Waivers(gate.waivers, doctor.book, today or datetime.now(timezone.utc).date())
    runner = _Runner(doctor, gate.base, waivers, Upgrades(upgrades, doctor.book))
    entries = [entry for request in gate.requests for entry in runner.entries(request)]
    names = _distinct(entry.name for entry in entries)
    return GateReport(
        passed=all(entry.status == "passed" for entry in entries),
        file=os.fspath(file),
        entries=tuple(replace(entry, name=name) for name, entry in zip(names, entries, strict=True)),
        notices=(*runner.upgrades.notices(), *waivers.notices()),
        tool_version=__version__,
        rules_date=doctor.book.date,
    )


def refusal(file: str, problem: str) -> GateReport:
    """The report of a gate that could not even be read."""
    entries = (Entry(file, "error", (problem,)),)
    return GateReport(passed=False, file=file, entries=entries, tool_version=__version__, rules_date="")


class _Runner:
    def __init__(self, doctor: Doctor, base: Path, waivers: Waivers, upgrades: Upgrades) -> None:
        self.doctor, self.base, self.waivers, self.upgrades = doctor, base, waivers, upgrades
        self._launches: dict[int, list[Launch]] = {}  # by deployment, since a pipe is read only once

    def entries(self, request: Request | BadEntry) -> list[Entry]:
        if isinstance(request, BadEntry):
            return [Entry(request.name, "error", (request.problem,))]
        try:
            return list(self._entries(request))
        except InputError as error:
            return [Entry(request.name, "error", (str(error),))]
        except Exception as error:  # one entry must not hide the others; its text may hold a secret
            reason = f"a bug in eagle-doctor ({type(error).__name__}). Please report it."
            return [Entry(request.name, "error", (reason,), internal_error=True)]

    def _entries(self, request: Request) -> Iterator[Entry]:
        own, book = request.deployment, self.doctor.book
        backends = [request.backend] if request.backend else []
        asked = own.draft, own.target, request.gpu, backends, own.method, own.options, own.launch
        inputs = Inputs(*asked, env=own.env, map=own.map, base=self.base, driver=own.driver)
        if id(own) not in self._launches:
            self._launches[id(own)] = read_launches(book, replace(inputs, backends=own.backend or ()))
        every = self._launches[id(own)]
        # With a list of backends, each takes the servers of its engine; the others have their own turn.
        launches = [each for each in every if not self._is_for_another(each, request)] or every

        def now(launch: Launch | None) -> Inputs:
            return self._adapted(inputs, launch, request)

        def upgraded(launch: Launch | None) -> Inputs:
            return self.upgrades.applied_to(now(launch), launch)

        before = self.doctor.servers.each(inputs, launches, now)
        after = self.doctor.servers.each(inputs, launches, upgraded) if self.upgrades else before
        for index, checked in enumerate(after):
            entry = self._entry(request, checked, len(after) > 1)
            old = next((each for each in before[index:] if each.launch == checked.launch), checked)
            yield compared(self._entry(request, old, False), entry) if self.upgrades.concern(entry) else entry

    def _is_for_another(self, launch: Launch, request: Request) -> bool:
        fitting = [text for text in request.deployment.backend or () if fits(text, launch, self.doctor.book)]
        return bool(fitting) and request.backend not in fitting

    def _adapted(self, inputs: Inputs, launch: Launch | None, request: Request) -> Inputs:
        """What the launch itself says comes before the defaults."""
        if launch is None:
            return inputs
        if request.gpu_is_default and launch.gpus:
            inputs = replace(inputs, gpu=None)
        fitting = request.backend is None or fits(request.backend, launch, self.doctor.book)
        if not fitting:
            engine = self.doctor.book.backends[launch.backend].engine.title
            where = f"{launch.origin}: " if launch.origin else ""
            if not (request.backend_is_default and launch.version):
                raise InputError(
                    f"{where}the launch starts {engine}, but the `backend` is {request.backend}."
                )
        return replace(inputs, backends=()) if request.backend_is_default and launch.image else inputs

    def _entry(self, request: Request, checked: Checked, of_several: bool) -> Entry:
        launch, name = checked.launch, request.name
        if launch and of_several:
            own = launch.name or launch.origin
            name = f"{name} [{own}]" if request.deployment.name or not launch.origin else str(own)
        if isinstance(checked.outcome, InputError):
            return Entry(name, "error", (str(checked.outcome),))
        return decide(name, checked.outcome, request.deployment, self.waivers)


def _distinct(names: Iterable[str]) -> list[str]:
    """CI servers keep only the first of two tests with one name."""
    taken: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        candidate = name
        while candidate in taken:
            repeats[name] += 1
            candidate = f"{name} ({repeats[name] + 1})"
        taken[candidate] = None
    return list(taken)
