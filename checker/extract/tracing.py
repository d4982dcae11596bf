"""Follows an engine's set-up code over stand-in values, by walking its AST.

Only literals, containers, comparisons and calls within the package are modelled. Everything else
is UNKNOWN, so nothing that the source says can reach a file, a process or the network.
"""

import ast
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..record import record
from .symbols import Module, Symbol, bound_names, last_name, on_cuda


class _Unknown:
    pass


UNKNOWN: Any = _Unknown()
Hook = Callable[[list[Any], dict[str, Any]], Any]

_MAX_DEPTH = 8
_MISUSE = (TypeError, LookupError, AttributeError, ValueError)
_METHODS = {"get", "items", "keys", "values", "pop", "update", "setdefault", "append", "extend"}
_METHODS |= {"replace", "lower", "upper", "startswith", "endswith", "intersection"}
_BUILTINS: dict[str, Callable[..., Any]] = {f.__name__: f for f in (dict, list, tuple, set, frozenset)}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, container: item in container,
    ast.NotIn: lambda item, container: item not in container,
    ast.Add: operator.add,
    ast.BitOr: operator.or_,
}


@dataclass(eq=False)
class StandIn:
    """An object of which some attributes are known."""

    attributes: dict[str, Any] = field(default_factory=dict)


@record
class _Exit:
    value: Any
    raised: bool = False


def truth(value: Any) -> bool | None:
    return None if value is UNKNOWN else bool(value)


def constant(symbol: Symbol | None, depth: int = 0) -> Any:
    """The value of an assignment; a class or function stands for itself."""
    if symbol is None or depth > _MAX_DEPTH:
        return UNKNOWN
    if symbol.value is None:
        return symbol
    used = {node.id for node in ast.walk(symbol.value) if isinstance(node, ast.Name)} - {symbol.name}
    beside = symbol.owner.members if symbol.owner else {}  # a class's body sees its own names
    names = {name: constant(beside[name], depth + 1) for name in used & beside.keys()}
    return Tracer(symbol.module, names, depth=depth + 1).value(symbol.value)


@dataclass
class Tracer:
    """One frame. `hooks` stand in for functions and methods, by name."""

    module: Module
    names: dict[str, Any] = field(default_factory=dict)
    hooks: Mapping[str, Hook] = field(default_factory=dict)
    enter_undecided: bool = False  # whether the body of an `if` with an unknown test is followed
    depth: int = 0
    function: Symbol | None = None

    def run(self, body: Iterable[ast.stmt]) -> _Exit | None:
        return next((stop for node in body if (stop := self._step(node))), None)

    def call(self, function: Symbol, args: list[Any], named: Mapping[str, Any] | None = None) -> Any:
        node = function.node
        if not isinstance(node, ast.FunctionDef) or self.depth > _MAX_DEPTH:
            return UNKNOWN
        frame = Tracer(function.module, {}, self.hooks, self.enter_undecided, self.depth + 1, function)
        parameters = [parameter.arg for parameter in node.args.args]
        frame.names = dict.fromkeys(parameters, UNKNOWN)
        frame.names |= zip(parameters[::-1], map(frame.value, node.args.defaults[::-1]), strict=False)
        frame.names |= {**dict(zip(parameters, args, strict=False)), **(named or {})}
        stop = frame.run(node.body)
        return stop.value if stop else None

    def _step(self, node: ast.stmt) -> _Exit | None:
        match node:
            case ast.If(test, body, orelse):
                taken = truth(self.value(test))
                if taken is None and self.enter_undecided:
                    self.run(body)
                return self.run(body if taken else orelse)
            case ast.Try(body=body) | ast.With(body=body):
                return self.run(body)
            case ast.For(target, iterable, body):
                items = self.value(iterable)
                for item in list(items) if isinstance(items, Iterable) else [UNKNOWN]:
                    self._assign(target, item)
                    self.run(body)
            case ast.Return(value):
                return _Exit(self.value(value) if value else None)
            case ast.Raise():
                return _Exit(UNKNOWN, raised=True)
            case ast.Assign(targets, value):
                result = self.value(value)
                for target in targets:
                    self._assign(target, result)
            case ast.AnnAssign(target, _, value) if value:
                self._assign(target, self.value(value))
            case ast.AugAssign(target, op, value):
                self._assign(target, self.value(ast.BinOp(target, op, value)))
            case ast.Delete([ast.Subscript(container, key)]):
                _apply(operator.delitem, self.value(container), self.value(key))
            case ast.ImportFrom():
                self.names |= {name: _Import(self.module, node, name) for name in bound_names(node)}
            case ast.Expr(value):
                self.value(value)
        return None

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name):
                self.names[name] = value
            case ast.Attribute(owner, name) if isinstance(held := self.value(owner), StandIn):
                held.attributes[name] = value
            case ast.Subscript(container, key) if isinstance(held := self.value(container), dict | list):
                _apply(lambda index: held.__setitem__(index, value), self.value(key))
            case ast.Tuple(parts):
                for index, part in enumerate(parts):
                    self._assign(part, _apply(operator.getitem, value, index))

    def value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name | ast.Call) and (platform := on_cuda(node)) is not None:
            return platform
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                held = (
                    self.names[name] if name in self.names else constant(self.module.find(name), self.depth)
                )
                return constant(held.symbol(), self.depth) if isinstance(held, _Import) else held
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(container, key):
                return _apply(operator.getitem, self.value(container), self.value(key))
            case ast.List(items) | ast.Tuple(items):
                return self._items(items)
            case ast.Set(items):
                return _apply(set, self._items(items))
            case ast.Dict(keys, values):
                return self._mapping([key and self.value(key) for key in keys], values)
            case ast.JoinedStr(parts):
                return _apply(lambda *texts: "".join(texts), *map(self.value, parts))
            case ast.FormattedValue(value):
                return self.value(value)
            case ast.NamedExpr(target, value):
                self._assign(target, self.value(value))
                return self.value(target)
            case ast.UnaryOp(ast.Not(), operand):
                return _apply(operator.not_, self.value(operand))
            case ast.BoolOp(op, operands):
                return self._short_circuit(operands, deciding=isinstance(op, ast.Or))
            case ast.Compare(left, [op], [right]) | ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _apply(_OPERATORS[type(op)], self.value(left), self.value(right))
            case ast.IfExp(test, body, orelse):
                taken = truth(self.value(test))
                return UNKNOWN if taken is None else self.value(body if taken else orelse)
            case ast.Call():
                return self._call(node)
        return UNKNOWN

    def _items(self, nodes: list[ast.expr]) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            if not isinstance(node, ast.Starred):
                items.append(self.value(node))
            elif _apply(items.extend, self.value(node.value)) is UNKNOWN:
                items.append(UNKNOWN)
        return items

    def _mapping(self, keys: list[Any], nodes: list[ast.expr]) -> dict[Any, Any]:
        """A key of None stands for `**`."""
        mapping: dict[Any, Any] = {}
        for key, node in zip(keys, nodes, strict=True):
            _apply(mapping.update, self.value(node) if key is None else [(key, self.value(node))])
        return mapping

    def _short_circuit(self, operands: list[ast.expr], deciding: bool) -> Any:
        undecided = False
        for operand in operands:
            value = self.value(operand)
            if truth(value) is deciding:
                return value
            undecided |= value is UNKNOWN
        return UNKNOWN if undecided else value

    def _attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Symbol):
            return constant(owner.members.get(name), self.depth)
        return owner.attributes.get(name, UNKNOWN) if isinstance(owner, StandIn) else UNKNOWN

    def _call(self, node: ast.Call) -> Any:
        name, args = last_name(node.func), self._items(node.args)
        named = self._mapping([k.arg for k in node.keywords], [k.value for k in node.keywords])
        if name in self.hooks:
            return self.hooks[name](args, {**named, "<call>": node})
        if isinstance(node.func, ast.Attribute):
            return self._call_method(node.func, args, named)
        if name == "getattr" and len(args) > 1:
            return self._attribute(args[0], args[1])
        if name == "hasattr" and len(args) > 1:
            return self._attribute(args[0], args[1]) is not UNKNOWN or UNKNOWN
        if name in _BUILTINS:
            return _apply(lambda *given: _BUILTINS[name](*given, **named), *args)
        # Only a function that is handed a stand-in can change the outcome; the rest need no parsing.
        if any(isinstance(arg, StandIn) for arg in args) and isinstance(
            function := self.value(node.func), Symbol
        ):
            return self.call(function, args, named)
        return UNKNOWN

    def _call_method(self, func: ast.Attribute, args: list[Any], named: dict[str, Any]) -> Any:
        if isinstance(func.value, ast.Call) and last_name(func.value.func) == "super":
            cls = self.names.get("cls")
            parent = cls.overridden(self.function) if isinstance(cls, Symbol) and self.function else None
            return self.call(parent, [cls, *args], named) if parent else UNKNOWN
        if func.attr not in _METHODS and not any(isinstance(arg, StandIn | dict) for arg in args):
            return UNKNOWN
        owner = self.value(func.value)
        if isinstance(owner, Symbol) and (method := owner.members.get(func.attr)):
            bound = "classmethod" in map(last_name, getattr(method.node, "decorator_list", []))
            return self.call(method, [owner, *args] if bound else args, named)
        if isinstance(owner, StandIn) and func.attr == "update":
            owner = owner.attributes
        if isinstance(owner, str | dict | list | set | frozenset) and func.attr in _METHODS:
            return _apply(lambda *given: getattr(owner, func.attr)(*given), *args)
        return UNKNOWN


@record
class _Import:
    """An import inside a function, followed only if the name is used."""

    module: Module
    node: ast.ImportFrom
    name: str

    def symbol(self) -> Symbol | None:
        return self.module.imported(self.node, self.name)


def _apply(function: Callable[..., Any], *args: Any) -> Any:
    if any(arg is UNKNOWN for arg in args):
        return UNKNOWN
    try:
        return function(*args)
    except _MISUSE:
        return UNKNOWN
