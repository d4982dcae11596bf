"""The types of a parsed document, and looking into one."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

if TYPE_CHECKING:
    Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
else:
    Json = object  # pydantic cannot follow a recursive alias before Python 3.12
JsonObject: TypeAlias = Mapping[str, Json]


def dig(tree: Json, path: str) -> Json:
    """The value at a dotted path, or None. A number indexes a list."""
    for step in path.split(".") if path else ():
        if tree is None:
            return None
        if isinstance(tree, (dict, Mapping)):
            tree = tree.get(step)
        elif isinstance(tree, (list, tuple)) and step.lstrip("-").isdecimal():
            tree = tree[int(step)] if -len(tree) <= int(step) < len(tree) else None
        else:
            return None
    return tree


def object_at(tree: Json, path: str) -> JsonObject | None:
    return value if isinstance(value := dig(tree, path), dict) else None


def text_at(tree: Json, path: str) -> str | None:
    return value if isinstance(value := dig(tree, path), str) else None


def list_at(tree: Json, path: str) -> Sequence[Json]:
    return value if isinstance(value := dig(tree, path), (list, tuple)) else ()


def is_number(value: object) -> TypeGuard[int | float]:
    return isinstance(value, (int, float)) and not isinstance(value, bool)
