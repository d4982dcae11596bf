"""Checks and matrices, from the user's inputs to a typed report."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar, cast

from ..errors import InputError
from ..report import Matrix, Report
from .checkpoints import Checkpoints
from .inputs import (
    Inputs,
    Location,
    Options,
    default_backends,
    path_text,
    read_launches,
)
from .rules import open_rules
from .servers import Plans, Servers, one_report

Item = TypeVar("Item")


class Doctor:
    """Reads each checkpoint once in its lifetime, so make a new one after the files have changed."""

    def __init__(self, rules: Iterable[Location] = ()) -> None:
        folders = [os.fspath(folder) for folder in _several(rules)]
        self.book = open_rules(folders)
        self._checkpoints = Checkpoints(self.book)
        self.servers = Servers(self.book, self._checkpoints, folders)

    def check(
        self,
        draft: Location | None = None,
        *,
        target: Location | None = None,
        gpu: str | None = None,
        backends: Sequence[str] = (),
        method: str | None = None,
        options: Options | None = None,
        launch: str | None = None,
        env: Mapping[str, str] | None = None,
        map: Mapping[str, str] | None = None,
        driver: str | None = None,
        base: Location | None = None,
    ) -> Report:
        """Arguments are as for `eagle-doctor check`; relative paths start from `base`. Raises InputError."""
        locations = path_text(draft), path_text(target)
        inputs = Inputs(
            *locations,
            gpu,
            _several(backends),
            method,
            options,
            launch,
            env or {},
            map or {},
            Path(base or ""),
            driver,
        )
        return one_report(self.servers.each(inputs, read_launches(self.book, inputs)))

    def plan(self, inputs: Inputs) -> tuple[Report, Plans]:
        """The report, and the rewrite that each of its results calls for."""
        checked = self.servers.each(inputs, read_launches(self.book, inputs))
        if len(checked) > 1:
            raise InputError(
                f"the launch starts {len(checked)} servers. `check` prints the conversion for each of them."
            )
        return one_report(checked), checked[0].plans

    def matrix(
        self,
        draft: Location | None = None,
        *,
        target: Location | None = None,
        gpus: Sequence[str] = (),
        backends: Sequence[str] = (),
        method: str | None = None,
        options: Options | None = None,
        launch: str | None = None,
        env: Mapping[str, str] | None = None,
        map: Mapping[str, str] | None = None,
        shown_as: tuple[str | None, str | None] = (None, None),
    ) -> Matrix:
        """Every release of the backends on the GPUs. `shown_as` renames draft and target in the result."""
        from .matrix import matrix_of

        locations = path_text(draft), path_text(target)
        inputs = Inputs(*locations, None, _several(backends), method, options, launch, env or {}, map or {})
        return matrix_of(self.book, self.servers, inputs, _several(gpus), shown_as)

    @property
    def main_backends(self) -> list[str]:
        return [backend.name for backend in default_backends(self.book)]


def _several(values: Iterable[Item]) -> list[Item]:
    """One name where several are taken is not meant letter by letter."""
    return [cast(Item, values)] if isinstance(values, str | os.PathLike) else list(values)
