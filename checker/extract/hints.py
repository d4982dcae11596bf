"""What a field's annotation admits, and the keys of the config objects that options take."""

import ast
from collections.abc import Iterator

from ..record import record
from .symbols import Module, Symbol, keywords, last_name, strings
from .validators import LOWER, UPPER, conversion, enum_names, refuses_other_text, validators

COLLECTIONS = {"list", "List", "tuple", "Tuple", "set", "Set"}
SCALARS = {"int": "integer", "float": "number", "str": "text", "bool": "switch"}
ANY = "any"
_WRAPPERS = ("Annotated", "SkipValidation", "InitVar")
_MAX_HOPS = 5
_MAX_NESTING = 2


@record
class Member:
    """One member of a union."""

    name: str  # the outermost type: `list` for `list[str]`
    items: tuple["Member", ...] = ()  # of a collection
    values: tuple[object, ...] | None = None  # of a Literal, when all are known
    cls: Symbol | None = None


def members(module: Module, hint: ast.expr, hops: int = 0) -> list[Member]:
    if isinstance(hint, ast.BinOp):
        return members(module, hint.left, hops) + members(module, hint.right, hops)
    if isinstance(hint, ast.Subscript):
        outer, inner = last_name(hint.value), getattr(hint.slice, "elts", [hint.slice])
        if outer in _WRAPPERS:
            return members(module, inner[0], hops)
        if outer in ("Union", "Optional"):
            found = [member for part in inner for member in members(module, part, hops)]
            return [*found, Member("None")] if outer == "Optional" else found
        if outer == "Literal":
            return [Member(outer, values=_literal_values(module, inner, hops))]
        return [Member(outer, tuple(members(module, inner[0], hops)) if inner else ())]
    alias = module.resolve(hint)
    if alias and alias.value and hops < _MAX_HOPS:
        found = members(alias.module, alias.value, hops + 1)
        # At run time such a name is something looser, most often `str`.
        return [Member(m.name) for m in found] if _only_for_type_checkers(module, hint) else found
    cls = alias if alias and alias.is_class and not _only_for_type_checkers(module, hint) else None
    return [Member(last_name(hint) or ast.unparse(hint), cls=cls)]


def _literal_values(module: Module, parts: list[ast.expr], hops: int) -> tuple[object, ...] | None:
    values: list[object] = []
    for part in parts:
        if isinstance(part, ast.Constant):
            values.append(part.value)
        elif (nested := members(module, part, hops + 1)[0].values) is not None:
            values += nested
        else:
            return None
    return tuple(values)


def _only_for_type_checkers(module: Module, hint: ast.expr) -> bool:
    blocks = (n for n in module.tree.body if isinstance(n, ast.If) and last_name(n.test) == "TYPE_CHECKING")
    imports = (node for block in blocks for node in block.body if isinstance(node, ast.ImportFrom))
    return any((alias.asname or alias.name) == last_name(hint) for node in imports for alias in node.names)


def config_class(found: list[Member]) -> Symbol | None:
    """The dataclass among the members, which a JSON object is made into."""
    return next((m.cls for m in found if m.cls and _decorators(m.cls) & {"dataclass", "config"}), None)


@record
class Key:
    """An option, or a key of one."""

    name: str
    type: str
    choices: tuple[object, ...] = ()
    default: ast.expr | None = None


def object_type(cls: Symbol) -> str:
    """An `object` refuses a key that it does not know."""
    texts = [text for decorator in getattr(cls.node, "decorator_list", []) for text in strings(decorator)]
    return "object" if "forbid" in texts or _is_validated(cls) == "config" else "open_object"


def keys_of(cls: Symbol, parent: str, depth: int = 1) -> Iterator[Key]:
    """The fields of a config class, as pydantic validates them."""
    for name, node in cls.fields().items():
        settings = keywords(node.value) if isinstance(node.value, ast.Call) else {}
        default = settings.get("default") if settings else node.value
        found = [m for m in members(cls.members[name].module, node.annotation) if m.name != "None"]
        key, nested = f"{parent}.{name}", config_class(found)
        if "SkipValidation" in ast.unparse(node.annotation) or "init" in settings or not _is_validated(cls):
            yield Key(key, ANY, default=default)
        elif conversion(cls, name) and not (nested and _builds(cls, name, nested)):
            yield Key(key, *respelled_choices(cls, name, found), default)
        elif nested and len(found) == 1 and depth < _MAX_NESTING:
            yield Key(key, object_type(nested), default=default)
            yield from keys_of(nested, key, depth + 1)
        elif literals := _literals(cls, name, found):
            yield Key(key, ANY, literals, default)
        else:
            kind = SCALARS.get(found[0].name, ANY) if len(found) == 1 else ANY
            bounds = {f"{bound}={ast.unparse(value)}" for bound, value in settings.items()}
            positive = kind == "integer" and bounds & {"gt=0", "ge=1"}
            yield Key(key, "count" if positive else kind, default=default)


def respelled_choices(cls: Symbol, field: str, found: list[Member]) -> tuple[str, tuple[object, ...]]:
    """The type and choices of a field whose validator changes a word's case, and does nothing else."""
    kind, found = conversion(cls, field), [member for member in found if member.name != "None"]
    if kind == LOWER and (literals := _literals(cls, field, found)):
        return LOWER, literals
    if kind == UPPER and len(found) == 1 and (enum := found[0].cls):
        return UPPER, enum_names(cls, field, enum)
    return ANY, ()


def _literals(cls: Symbol, field: str, found: list[Member]) -> tuple[object, ...]:
    closed = [member for member in found if member.name != "str" or not refuses_other_text(cls, field)]
    listed = all(member.values for member in closed)
    return tuple(value for member in closed for value in member.values or ()) if listed else ()


def _decorators(symbol: Symbol) -> set[str]:
    return {last_name(getattr(node, "func", node)) for node in getattr(symbol.node, "decorator_list", [])}


def _is_validated(cls: Symbol) -> str | None:
    """The decorator that makes a pydantic dataclass of it. vLLM's own `config` once only marked the class."""
    names = _decorators(cls)
    if "dataclass" not in names:
        return "config" if "config" in names else None
    imports = (node for node in cls.module.statements if isinstance(node, ast.ImportFrom))
    origins = [node.module for node in imports if any(alias.name == "dataclass" for alias in node.names)]
    return "dataclass" if origins[-1:] == ["pydantic.dataclasses"] else None


def _builds(cls: Symbol, field: str, nested: Symbol) -> bool:
    """Whether the field's validator hands the keys to the class as they are."""
    early = validators(cls, field, early=True)
    return any(f"return {nested.name}(**" in ast.unparse(function) for function in early)
