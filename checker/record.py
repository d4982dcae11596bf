"""`@record`: a dataclass that is quick to define. mypy, not the run time, keeps it frozen.

`dataclass(frozen=True)` compiles six methods for each class, which was a third of a whole `check`.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, overload

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:  # it is in `typing` only from Python 3.11

    def dataclass_transform(**_):
        return lambda decorator: decorator


Class = TypeVar("Class", bound=type)


class Sparse:
    """For records unpickled by the thousand: defaults stay on the class, and `__init__` is shared."""

    def __init__(self: Any, **values: object) -> None:
        made = {f.name: f.default_factory() for f in fields(self) if f.default_factory is not MISSING}
        vars(self).update(made | values)

    def __getstate__(self) -> dict[str, object]:
        return {k: v for k, v in vars(self).items() if v is not getattr(type(self), k, MISSING)}


@overload
def record(cls: Class, /) -> Class: ...
@overload
def record(*, kw_only: bool = False, eq: bool = True) -> Callable[[Class], Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: Any = None, /, *, kw_only: bool = False, eq: bool = True) -> Any:
    def define(cls: Any) -> Any:
        doc, cls.__doc__ = cls.__doc__, "-"  # without one, a signature is worked out for it
        dataclass(cls, init=not issubclass(cls, Sparse), eq=False, repr=False, kw_only=kw_only)
        cls.__doc__, cls.__repr__ = doc, _repr
        if eq:
            cls.__eq__, cls.__hash__ = _eq, _hash
        return cls

    return define(cls) if cls else define


def _values(self: Any) -> tuple[object, ...]:
    return tuple([getattr(self, name) for name in _compared(self.__class__)])


@cache
def _compared(cls: Any) -> list[str]:
    return [each.name for each in fields(cls) if each.compare]


def _eq(self: object, other: object) -> bool:
    return self is other or (type(self) is type(other) and _values(self) == _values(other))


def _hash(self: object) -> int:
    return hash(_values(self))


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__name__}({', '.join(shown)})"
