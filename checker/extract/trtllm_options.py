"""What `trtllm-serve` takes: its flags, and the pydantic fields that its options file may set."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from .hints import ANY, SCALARS, Key, Member, members
from .symbols import Source, Symbol, keywords, last_name, strings
from .tables import UNVERIFIED, Entries, Extractor
from .trtllm_configs import ARGUMENTS, choices_of, spellings

_COMMAND = "commands/serve.py"
_FLOWS = ("trtllm", "trtllm-autodeploy", "trtllm-engine")  # one command starts all three
_TYPES = SCALARS | {
    "PositiveInt": "count",
    "NonNegativeInt": "integer",
    "PositiveFloat": "number",
    "NonNegativeFloat": "number",
    "Path": "text",
}
_FLAG_TYPES = {"int": "integer", "IntRange": "integer", "float": "number", "FloatRange": "number"}
_MAX_NESTING = 4


def _flags(source: Source) -> Entries:
    found: dict[str, str | None] = {}
    for call in getattr(source.require("serve", _COMMAND).node, "decorator_list", []):
        if not (isinstance(call, ast.Call) and last_name(call.func).endswith("option")):
            continue
        names = [name for argument in call.args for name in strings(argument) if name.startswith("-")]
        settings = keywords(call)
        kind = settings.get("type", call.func)
        is_switch = "is_flag" in settings or any("/" in name for name in names)
        value = "switch" if is_switch else _FLAG_TYPES.get(last_name(getattr(kind, "func", kind)))
        found |= {flag: value for name in names for flag in name.split("/")}
    return found


def _server_keys(source: Source) -> Iterator[str]:
    """Keys that are taken out of the file, or renamed, before pydantic sees it."""
    aliases = source.find("SERVE_CONFIG_ALIASES", ARGUMENTS)
    yield from (name for key in getattr(aliases and aliases.value, "keys", ()) for name in strings(key))
    readers = (source.find("serve", _COMMAND), source.find("update_llm_args_with_extra_dict", ARGUMENTS))
    for call in (node for reader in readers if reader for node in ast.walk(reader.node)):
        if isinstance(call, ast.Call) and "pop" in last_name(call.func) and "llm_args" in ast.unparse(call):
            yield from [name for argument in call.args for name in strings(argument)][:1]


def _early_validators(cls: Symbol) -> Iterator[tuple[ast.Call, Symbol]]:
    """Those that see a value before its type does."""
    for member in cls.members.values():
        for call in getattr(member.node, "decorator_list", []):
            if isinstance(call, ast.Call) and {"before", "wrap", "plain"} & set(strings(call)):
                yield call, member


def _is_model(member: Member) -> bool:
    bases = (base for cls in member.cls.lineage() for base in _bases(cls)) if member.cls else ()
    return any(base.endswith("BaseModel") for base in bases)


def _bases(cls: Symbol) -> list[str]:
    return [last_name(base) for base in getattr(cls.node, "bases", ())]


def _keys(cls: Symbol, prefix: str, depth: int) -> Iterator[Key]:
    converted: set[str] = set()
    for call, validator in _early_validators(cls):
        if (
            last_name(call.func) == "model_validator"
        ):  # it may take former names, and convert any that it names
            named = {text for text in strings(validator.node) if text.isidentifier()} - set(strings(call))
            converted |= named
            yield from (Key(prefix + name, ANY) for name in sorted(named - cls.fields().keys()))
        else:
            converted |= set(strings(call))
    for name, field in cls.fields().items():
        if name.startswith("_") or name == "model_config":
            continue
        admitted = [
            each for each in members(cls.members[name].module, field.annotation) if each.name != "None"
        ]
        for key in (prefix + spelling for spelling in spellings(name, field)):
            if key == "speculative_config":  # each method has keys of its own, in `method_keys`
                yield Key(key, ANY)
            elif admitted and all(map(_is_model, admitted)) and depth < _MAX_NESTING:
                yield from _object(key, [each.cls for each in admitted if each.cls], depth + 1)
            else:
                yield Key(key, ANY) if name in converted else _value(key, field, admitted)


def _object(name: str, classes: list[Symbol], depth: int) -> Iterator[Key]:
    """A union has the keys of all its classes, and the class variable that tells them apart."""
    strict = all(any(_forbids_others(each) for each in cls.lineage()) for cls in classes)
    yield Key(name, "object" if strict else "open_object")
    found: dict[str, Key] = {}
    for key in (key for cls in classes for key in _keys(cls, f"{name}.", depth)):
        found[key.name] = _either(found.get(key.name, key), key)
    for tag, member in classes[0].members.items() if len(classes) > 1 else ():
        is_tag = (
            isinstance(member.node, ast.AnnAssign) and ast.unparse(member.node.annotation) == "ClassVar[str]"
        )
        if is_tag and all(tag in cls.members for cls in classes):
            found[f"{name}.{tag}"] = Key(f"{name}.{tag}", "text")
    yield from found.values()


def _forbids_others(cls: Symbol) -> bool:
    own = cls.own_members()
    settings = (own[name].node for name in ("Config", "model_config") if name in own)
    return "StrictBaseModel" in _bases(cls) or any("forbid" in strings(node) for node in settings)


def _either(one: Key, other: Key) -> Key:
    if one.type != other.type:
        return Key(one.name, "integer" if {one.type, other.type} == {"count", "integer"} else ANY)
    return Key(one.name, one.type, tuple(dict.fromkeys(one.choices + other.choices)))


def _value(name: str, field: ast.AnnAssign, admitted: list[Member]) -> Key:
    if all(map(choices_of, admitted)):
        return Key(name, "choice", tuple(value for each in admitted for value in choices_of(each)))
    if all(each.cls is None and each.name.endswith("Config") for each in admitted):
        return Key(name, UNVERIFIED)  # its class is not in this copy of the source
    kinds = {_TYPES.get(each.name, ANY) for each in admitted}
    kind = kinds.pop() if len(kinds) == 1 else ANY
    settings = keywords(field.value) if isinstance(field.value, ast.Call) else {}
    positive = {f"{bound}={ast.unparse(value)}" for bound, value in settings.items()} & {"gt=0", "ge=1"}
    return Key(name, "count" if kind == "integer" and positive else kind)


@lru_cache(maxsize=1)
def _options(source: Source) -> list[Key]:
    arguments = source.find("TorchLlmArgs", ARGUMENTS) or source.require("LlmArgs", ARGUMENTS)
    fields = {key.name: key for key in _keys(arguments, "", 0)}
    return [*fields.values(), *(Key(name, ANY) for name in _server_keys(source) if name not in fields)]


def _choices(source: Source) -> Entries:
    return dict.fromkeys(f"{key.name}={value}" for key in _options(source) for value in key.choices)


_EVIDENCE = f"tensorrt_llm/{ARGUMENTS} TorchLlmArgs and its config classes"
EXTRACTORS = (
    Extractor("serve_flags", f"tensorrt_llm/{_COMMAND} serve", _flags, backends=_FLOWS),
    Extractor("option_types", _EVIDENCE, lambda source: {key.name: key.type for key in _options(source)}),
    Extractor("option_choices", _EVIDENCE, _choices),
)
