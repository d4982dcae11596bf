"""What a config class's pydantic validators do to a value before its type is checked."""

import ast
import re

from .symbols import Symbol, last_name, strings

UPPER, LOWER = "upper_choice", "lower_choice"  # types whose choices hold for the value as it is respelled
OTHER = "other"
_EARLY = {"before", "wrap", "plain"}
_PASSES_ON = re.compile(
    r"if value is None:\s+return value\s+return handler\(value\)"
    r"|return None if value is None else handler\(value\)"
)
_LOWERS = re.compile(
    r"if isinstance\(value, str\):\s+return value\.lower\(\)\.replace\('-', '_'\)\s+return value"
)
_LOOKS_UP = re.compile(r"return \w+\[value\.upper\(\)\]|(\w+) = value\.upper\(\).*return \w+\[\1\]", re.S)


def validators(cls: Symbol, field: str, *, early: bool) -> list[ast.FunctionDef]:
    """Those that see the field before its type does, or those that see it afterwards."""
    return [
        member.node
        for member in cls.members.values()
        if isinstance(member.node, ast.FunctionDef)
        for call in member.node.decorator_list
        if isinstance(call, ast.Call) and bool(_EARLY & set(strings(call))) is early
        if {field, "*"} & set(strings(call)) or last_name(call.func) == "model_validator"
    ]


def conversion(cls: Symbol, field: str) -> str | None:
    """UPPER, LOWER or OTHER; None if the type sees the value as it was given."""
    bodies = [
        body for body in map(_body, validators(cls, field, early=True)) if not _PASSES_ON.fullmatch(body)
    ]
    if len(bodies) != 1:
        return OTHER if bodies else None
    return LOWER if _LOWERS.fullmatch(bodies[0]) else UPPER if _LOOKS_UP.search(bodies[0]) else OTHER


def enum_names(cls: Symbol, field: str, enum: Symbol) -> tuple[str, ...]:
    """The words that an UPPER field takes. Some validators read `auto` as no value."""
    names = [name for name, member in enum.own_members().items() if isinstance(member.node, ast.Assign)]
    automatic = any("auto" in strings(function) for function in validators(cls, field, early=True))
    return (*(name for name in names if not name.startswith("_")), *["AUTO"] * automatic)


def refuses_other_text(cls: Symbol, field: str) -> bool:
    """vLLM types a field `Literal[...] | str` for other platforms, and checks it in `validate_FIELD`."""
    return any(f"validate_{field}(value)" in _body(each) for each in validators(cls, field, early=False))


def _body(function: ast.FunctionDef) -> str:
    return "\n".join(map(ast.unparse, function.body[1:] if ast.get_docstring(function) else function.body))
