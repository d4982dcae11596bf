"""What the engines' parsers take for each type in the `option_types` and `environment` tables."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from ..files.json_types import Json

_SWITCH_WORDS = {"true", "false", "1", "0", "yes", "no", "on", "off", "y", "n", "t", "f"}


class ParserType(NamedTuple):
    description: str
    takes: Callable[[Json], bool]


def _converts(convert: Callable[[str], object], value: Json) -> bool:
    try:
        convert(str(value)[:4000])
    except (ValueError, RecursionError):
        return False
    return True


def _is_integer(value: Json) -> bool:
    return (
        isinstance(value, bool) or (isinstance(value, float) and value.is_integer()) or _converts(int, value)
    )


def _size(suffixes: str, *words: str) -> Callable[[Json], bool]:
    pattern = rf"\d+(\.\d+)?({suffixes})"
    return lambda value: _is_integer(value) or value in words or re.fullmatch(pattern, str(value)) is not None


# The types that have choices, each with what the engine makes of a word before it looks for it among them.
CHOICE_TYPES: dict[str, Callable[[str], str]] = {
    "choice": str,
    "upper_choice": str.upper,
    "lower_choice": lambda word: word.lower().replace("-", "_"),
}
PARSER_TYPES = {
    "integer": ParserType("a whole number", _is_integer),
    "count": ParserType(
        "a whole number above 0", lambda v: _is_integer(v) and str(v)[0] != "-" and v not in (0, "0")
    ),
    "number": ParserType("a number", lambda value: isinstance(value, bool) or _converts(float, value)),
    "text": ParserType("text", lambda value: isinstance(value, str)),
    "switch": ParserType("true or false", lambda value: str(value).lower() in _SWITCH_WORDS),
    "size": ParserType("a whole number, such as 8192 or 8K", _size("[kmgtKMGT]")),
    "length": ParserType("a number of tokens, such as 8192 or 8K", _size("[kmgtKMGT]", "auto")),
    "si_size": ParserType("a whole number, such as 8192 or 8Ki", _size("[kMGT]|[KMGT]i")),
    "json": ParserType(
        "JSON", lambda value: not isinstance(value, str) or len(value) > 4000 or _converts(json.loads, value)
    ),
}
