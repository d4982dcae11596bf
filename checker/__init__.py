"""Will this speculative-decoding checkpoint work with this target, engine release and GPU?"""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, Any

from .errors import InputError

if TYPE_CHECKING:
    from .report import Matrix, Report

__all__ = ["InputError", "check", "matrix"]
__version__ = "0.1.0"

_Location = str | PathLike[str]


def check(draft: _Location | None = None, *, rules: Iterable[_Location] = (), **inputs: Any) -> "Report":
    """The report of `eagle-doctor check`. See `api.Doctor.check` for the inputs."""
    from .api import Doctor  # on first use, so that `--help` stays quick

    return Doctor(rules).check(draft, **inputs)


def matrix(draft: _Location, *, rules: Iterable[_Location] = (), **inputs: Any) -> "Matrix":
    """The result of `eagle-doctor matrix`. See `api.Doctor.matrix` for the inputs."""
    from .api import Doctor

    return Doctor(rules).matrix(draft, **inputs)
