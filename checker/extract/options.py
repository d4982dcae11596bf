"""A launcher's command-line flags, found by tracing the code that builds its argparse parser."""

import ast
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from ..record import record
from .hints import ANY, COLLECTIONS, SCALARS, Member, config_class, members, object_type, respelled_choices
from .models import always_raises
from .symbols import Module, SourceMoved, Symbol, keywords, last_name, strings
from .tracing import UNKNOWN, Hook, StandIn, Tracer, constant

SWITCH, LIST = "switch", "list"
_SWITCH_ACTIONS = {"store_true", "store_false", "store_const", "count", "version", "help"}
_NEGATABLE = "BooleanOptionalAction"
# Functions given as `type`. Those that are `text` hand the word on as it is, so `choices` hold for it.
_CONVERTERS = {"int": "integer", "float": "number", "loads": "json", "json_list_type": "json"}
_CONVERTERS |= dict.fromkeys(
    ("str", "nullable_str", "reject_removed_choice", "parse_cuda_graph_backend_arg"), "text"
)


@record
class _Type:
    name: str


@record
class Argument:
    flags: tuple[str, ...]
    name: str
    type: str
    choices: tuple[object, ...]
    stores: bool  # what follows the flag, or true for a switch, becomes the option's value
    default: ast.expr | None
    field: str | None  # of the config class that it fills
    cls: Symbol | None  # the config class of its JSON object


def name_of(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")


class Parser:
    """Stands in for the parser, and for the helpers that derive flags from a dataclass."""

    def __init__(self, inverse_prefixes: Mapping[str, str], size_type: str, fields: Collection[str]) -> None:
        self.fields = fields
        self.inverse_prefixes = inverse_prefixes
        self.converters = {**_CONVERTERS, "human_readable_int": size_type}
        self.arguments: list[Argument] = []
        self.flags: dict[str, str | None] = {"-h": SWITCH, "--help": SWITCH}

    def add_argument(self, flags: list[Any], settings: dict[str, Any]) -> None:
        call, action = settings["<call>"], settings.get("action")
        if not all(isinstance(flag, str) for flag in flags):
            raise SourceMoved(f"the flag's name is unknown in {ast.unparse(call)[:120]}")
        if _always_refuses(action) or "error_message" in settings:
            return
        if action is UNKNOWN:  # one of argparse's own classes
            action = last_name(keywords(call).get("action", call))
        for flag in (flag for flag in flags if flag.startswith("-")):
            self.flags[flag] = _kind(action, settings)
            if action == _NEGATABLE and flag.startswith("--"):
                for prefix, inverse in {"--": "--no-", **self.inverse_prefixes}.items():
                    if flag.startswith(prefix):
                        self.flags[inverse + flag.removeprefix(prefix)] = SWITCH
        if flags and flags[0].startswith("-"):
            self.arguments.append(self._argument(flags, action, settings))

    def _argument(self, flags: list[str], action: Any, settings: dict[str, Any]) -> Argument:
        written = keywords(settings["<call>"]) if isinstance(settings["<call>"], ast.Call) else {}
        kind, cls = self._type(settings, written), settings.get("<class>")
        choices = settings.get("choices")
        if kind not in ("text", "integer") or not isinstance(choices, list | set | frozenset | dict):
            choices = ()
        if _kind(action, settings) == SWITCH:
            kind = SWITCH
        elif cls:
            kind = object_type(cls)
        elif isinstance(action, Symbol) and "Store" not in action.name and not choices:
            kind = ANY
        elif kind == ANY:  # the flag's own converter, if it has one, repeats that of its field
            kind, choices = settings.get("<respelled>", (ANY, ()))
        names = [dest] if isinstance(dest := settings.get("dest"), str) else []
        names += [name_of(flag) for flag in sorted(flags, key=lambda flag: not flag.startswith("--"))]
        return Argument(
            tuple(flags),
            next((name for name in names if name in self.fields), names[0]),  # SGLang renames `tp_size` later
            kind,
            tuple(choices) if all(isinstance(c, str | int | None) for c in choices) else (),
            action not in ("store_false", "store_const") and "const_value" not in settings,
            settings.get("<default>", written.get("default")),
            settings.get("<field>"),
            cls,
        )

    def _type(self, settings: dict[str, Any], written: Mapping[str | None, ast.expr]) -> str:
        if function := written.get("type") or written.get("type_parser"):
            return self.converters.get(last_name(getattr(function, "func", function)), ANY)
        derived = settings.get("type", _Type("text"))
        return derived.name if isinstance(derived, _Type) else ANY

    def add_annotated_fields(self, args: list[Any], settings: dict[str, Any]) -> None:
        """SGLang: a field is a flag if its annotation carries a help text or an `Arg`."""
        namespaces = constant(args[1].module.find("_INPUT_NAMESPACES"))
        for cls in [*(namespaces if isinstance(namespaces, list) else []), args[1]]:
            if not isinstance(cls, Symbol):
                raise SourceMoved("a class in _INPUT_NAMESPACES is not found")
            for name, node in cls.fields().items():
                self._add_annotated_field(cls.members[name].module, name, node)

    def _add_annotated_field(self, module: Module, name: str, field: ast.AnnAssign) -> None:
        annotation = field.annotation
        if not (isinstance(annotation, ast.Subscript) and last_name(annotation.value) in ("A", "Annotated")):
            return
        hint, *notes = getattr(annotation.slice, "elts", [annotation.slice])
        tracer = Tracer(module, hooks={"Arg": lambda _, named: named})
        described = [n for n in notes if not isinstance(n, ast.Call) or last_name(n.func) != "NS"]
        if not described:
            return
        arg = value if isinstance(value := tracer.value(described[0]), dict) else {}
        if arg.get("no_cli"):
            return
        hinted = [member for member in members(module, hint) if member.name != "None"]
        types = {member.name for member in hinted}
        settings = {"<call>": arg.get("<call>", annotation), "nargs": arg.get("nargs")}
        if arg.get("action"):
            settings = {"<call>": arg["<call>"], "action": arg["action"], **arg.get("action_kwargs", {})}
        elif types == {"bool"}:
            settings["action"] = "store_true"
        elif types in ({"list"}, {"List"}) and "type_parser" not in arg:
            settings["nargs"] = arg.get("nargs") or "+"
        if not arg.get("action"):
            settings |= _derived(hinted, choices=True) if len(hinted) == 1 else {}
            settings |= {"choices": arg["choices"]} if arg.get("choices") else {}
            if settings.get("type") == _Type("json"):  # only vLLM parses JSON for a bare `dict`
                del settings["type"]
        settings |= {"dest": name, "<default>": field.value}
        flag = arg.get("cli_name") or "--" + name.replace("_", "-")
        self.add_argument([flag, *(arg.get("aliases") or [])], settings)


def traced_parser(
    builder: Symbol, *leading: Any, size_type: str, inverse_prefixes: Mapping[str, str] | None = None
) -> Parser:
    """What a function adds to the parser which follows its `leading` arguments."""
    parser, stand_in = (
        Parser(inverse_prefixes or {}, size_type, builder.owner.fields() if builder.owner else ()),
        StandIn(),
    )
    source, path = builder.module.source, "engine/arg_utils.py"
    lookup = source.find("_compute_kwargs", path) or source.find("get_kwargs", path)
    hooks: dict[str, Hook] = {
        "add_argument": parser.add_argument,
        "add_cli_args_from_dataclass": parser.add_annotated_fields,
        "add_parser": lambda *_: stand_in,
        "get_kwargs": lambda args, _: _settings_by_field(args, lookup),
    }
    for node in builder.module.statements:  # SGLang: `_tool_call_parser_choices()`
        if isinstance(node, ast.FunctionDef) and node.name.endswith("_choices") and not node.args.args:
            hooks[node.name] = partial(_result, Symbol(builder.module, node.name, node))
    Tracer(builder.module, hooks=hooks, enter_undecided=True).call(builder, [*leading, stand_in])
    if "--tensor-parallel-size" not in parser.flags or "--port" not in parser.flags:
        raise SourceMoved(f"{builder.name} no longer leads to the engine's and the server's flags")
    return parser


def _result(function: Symbol, *_: object) -> Any:
    return Tracer(function.module).call(function, [])


def _settings_by_field(args: list[Any], lookup: Symbol | None) -> Any:
    """vLLM: `get_kwargs` derives each field's argparse settings from its type."""
    if not (args and isinstance(cls := args[0], Symbol)):
        raise SourceMoved("a class given to get_kwargs is not found")
    found: dict[str, dict[str, Any]] = {}
    sizes = strings(lookup.node) if lookup else []
    automatic = lookup is not None and lookup.module.find("human_readable_int_or_auto") is not None
    for name, node in cls.fields().items():
        hinted = members(cls.members[name].module, node.annotation)
        types = {member.name for member in hinted}
        default = keywords(node.value).get("default") if isinstance(node.value, ast.Call) else node.value
        found[name] = {"<field>": name, "<default>": default, "<class>": config_class(hinted)}
        found[name]["<respelled>"] = respelled_choices(cls, name, hinted)
        if types == {"bool", "str", "None"}:
            found[name]["nargs"] = "?"
        elif "bool" in types:
            found[name]["action"] = _NEGATABLE
        else:
            if types & COLLECTIONS and "Literal" not in types:
                found[name]["nargs"] = "+"
            found[name] |= _derived(hinted, choices="str" not in types)
            if found[name]["type"] == _Type("integer") and name in sizes:
                found[name]["type"] = _Type("length" if name == "max_model_len" and automatic else "size")
    return found


def _derived(hinted: list[Member], choices: bool) -> dict[str, Any]:
    """The `type` and `choices` that both engines derive from an annotation."""
    by_name = {member.name: member for member in hinted}
    if literal := by_name.get("Literal"):
        values = list(literal.values or ()) if choices and len(by_name) == len(hinted) else []
        return {"type": _Type("text"), "choices": values}
    if collection := next((member for member in hinted if member.name in COLLECTIONS), None):
        items = list(collection.items)
        return _derived(items, choices) if len(items) == 1 else {"type": _Type("text")}
    first = next((name for name in ("int", "float") if name in by_name), None)
    if first is None and by_name.keys() - {"None"} == {"dict"}:
        return {"type": _Type("json")}
    return {"type": _Type(SCALARS[first] if first else "text" if by_name.keys() <= {"str", "None"} else ANY)}


def _kind(action: Any, settings: dict[str, Any]) -> str | None:
    nargs = settings.get("nargs")
    if isinstance(action, Symbol) and "nargs" not in settings:
        nargs = _default_nargs(action)
    if nargs == 0 or action == _NEGATABLE or (isinstance(action, str) and action in _SWITCH_ACTIONS):
        return SWITCH
    return LIST if nargs in ("+", "*") or (isinstance(nargs, int) and nargs > 1) else None


def _default_nargs(action: Symbol) -> Any:
    """What a custom action's constructor takes `nargs` to be."""
    constructor = action.members.get("__init__")
    if constructor is None:
        return None
    passed: dict[str, Any] = {}
    Tracer(action.module, hooks={"__init__": lambda _, named: passed.update(named)}).call(constructor, [])
    return passed.get("nargs")


def _always_refuses(action: Any) -> bool:
    """A flag kept only to say that it has been removed is not one that the release accepts."""
    handler = action.members.get("__call__") if isinstance(action, Symbol) else None
    return handler is not None and always_raises(handler)
