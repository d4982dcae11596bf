"""TensorRT-LLM's speculative config classes, one for each method: their keys, types and choices."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from .hints import ANY, COLLECTIONS, SCALARS, Key, Member, members
from .symbols import Source, Symbol, keywords, strings
from .tables import Entries, Extractor
from .tracing import Tracer

ARGUMENTS = "llmapi/llm_args.py"
_TYPES = SCALARS | {
    "PositiveInt": "count",
    "NonNegativeInt": "integer",
    "NonNegativeFloat": "number",
    "Path": "text",
    **dict.fromkeys(COLLECTIONS, "list"),
}


@lru_cache(maxsize=1)
def decoding_configs(source: Source) -> dict[str, Symbol]:
    """By the `decoding_type` that an options file gives: a look-up table's key, later a union's tag."""
    base = source.require("DecodingBaseConfig", ARGUMENTS)
    dispatch = base.members.get("from_dict")
    for node in ast.walk(dispatch.node) if dispatch else ():
        rows = Tracer(base.module).value(node).items() if isinstance(node, ast.Dict) else ()
        if table := {tag: cls for tag, cls in rows if isinstance(tag, str) and isinstance(cls, Symbol)}:
            return table
    union = source.require("SpeculativeConfig", ARGUMENTS)
    found: dict[str, Symbol] = {}
    for node in ast.walk(union.value or union.node):
        cls = union.module.find(node.id) if isinstance(node, ast.Name) else None
        if cls and (tag := cls.fields().get("decoding_type")):
            found |= dict.fromkeys(strings(tag.annotation), cls)
    return found


def methods_by_class(source: Source) -> dict[str, list[str]]:
    """A class's validators run for its own method and for those of its heirs."""
    found: dict[str, list[str]] = {}
    for method, cls in decoding_configs(source).items():
        for ancestor in cls.lineage():
            if ancestor.inherits("DecodingBaseConfig"):
                found.setdefault(ancestor.name, []).append(method)
    return found


def _keys(cls: Symbol) -> Iterator[Key]:
    for name, field in cls.fields().items():
        if name.startswith("_") or name == "decoding_type":
            continue
        admitted = [
            each for each in members(cls.members[name].module, field.annotation) if each.name != "None"
        ]
        choices = tuple(value for each in admitted for value in choices_of(each))
        kinds = {_TYPES.get(each.name, ANY) for each in admitted}
        kind = "choice" if choices else kinds.pop() if len(kinds) == 1 else ANY
        yield from (Key(spelling, kind, choices) for spelling in spellings(name, field))


def spellings(name: str, field: ast.AnnAssign) -> list[str]:
    settings = keywords(field.value) if isinstance(field.value, ast.Call) else {}
    aliases = (settings[key] for key in ("alias", "validation_alias") if key in settings)
    return list(dict.fromkeys([name, *(text for alias in aliases for text in strings(alias))]))


def choices_of(member: Member) -> tuple[object, ...]:
    bases = getattr(member.cls.node, "bases", ()) if member.cls else ()
    if member.cls and any(ast.unparse(base).endswith("Enum") for base in bases):
        values = (each.value for each in member.cls.members.values())
        return tuple(value.value for value in values if isinstance(value, ast.Constant))
    return member.values or ()


def _keys_by_method(source: Source) -> Iterator[tuple[str, Key]]:
    return ((method, key) for method, cls in decoding_configs(source).items() for key in _keys(cls))


def methods(source: Source) -> Entries:
    return dict.fromkeys(decoding_configs(source))


def speculative_config_keys(source: Source) -> Entries:
    names = [key.name for _, key in _keys_by_method(source)]
    return dict.fromkeys(["decoding_type", *names] if names else ())


def _method_keys(source: Source) -> Entries:
    return {f"{method}.{key.name}": key.type for method, key in _keys_by_method(source)}


def _method_choices(source: Source) -> Entries:
    pairs = ((method, key, value) for method, key in _keys_by_method(source) for value in key.choices)
    return dict.fromkeys(f"{method}.{key.name}={value}" for method, key, value in pairs)


_EVIDENCE = f"tensorrt_llm/{ARGUMENTS} DecodingBaseConfig and its subclasses"
EXTRACTORS = (
    Extractor("methods", _EVIDENCE, methods),
    Extractor("speculative_config_keys", _EVIDENCE, speculative_config_keys),
    Extractor("method_keys", _EVIDENCE, _method_keys),
    Extractor("method_choices", _EVIDENCE, _method_choices, expected_since="1.3.0rc27"),
)
