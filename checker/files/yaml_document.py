"""PyYAML's safe loader, narrowed to what JSON can hold. It refuses duplicate keys and alias bombs."""

import json
import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml.composer import Composer

from ..errors import InputError
from . import limits

_TAG = "tag:yaml.org,2002:"
_LONGEST_NUMBER = 100  # base-60 integers take quadratic time
# What JSON allows and libyaml does not, besides tabs: these in a string, and floats such as 1e-5.
_JSON_ONLY_TEXT = r"\\\\|(\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\x7f-\x9f\u2028\u2029\ufffe\uffff])"
_JSON_ONLY_FLOAT = r"-?[0-9]+(\.[0-9]+)?[eE][-+]?[0-9]+|NaN|-?Infinity"
# The composer that comes with libyaml cannot be hooked, and before PyYAML 6.0.5 deep nesting crashes it.
_BASES: Any = (Composer, yaml.CSafeLoader) if yaml.__with_libyaml__ else (yaml.SafeLoader,)
_DUMPER = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper


def dump_yaml(document: object) -> str:
    return yaml.dump(document, Dumper=_DUMPER, sort_keys=False)


def parse_yaml(text: str, name: str, *, floats_as_text: bool = False) -> Any:
    return load_yaml(lambda: PlainLoader(text, floats_as_text), text, name)


def load_yaml(make_loader: Callable[[], "PlainLoader"], text: str, name: str) -> Any:
    """For a subclass of the loader, with the same limits and errors."""
    try:
        value = make_loader().get_single_data()
        limits.refuse_deep_nesting(value)
    except yaml.MarkedYAMLError as error:
        mark, start = error.problem_mark, error.context_mark
        place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        context = f" ({error.context}, from line {start.line + 1})" if start and error.context else ""
        problem = limits.TOO_DEEP if "nesting depth" in str(error.problem) else str(error.problem)[:200]
        problem = re.sub(r"(?<=for the tag) .*", "", problem)  # an unquoted password may start with `!`
        raise InputError(f"{name}{place}: invalid YAML: {problem}{context}.") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise InputError(f"{name}, line {line}: invalid YAML: {error.reason}.") from None
    except RecursionError:
        raise InputError(f"{name}: is {limits.TOO_DEEP}.") from None
    except ValueError:
        raise InputError(f"{name}: invalid YAML: it holds text that is not Unicode.") from None
    return value


class PlainLoader(*_BASES):  # type: ignore[misc]
    def __init__(self, text: str, floats_as_text: bool = False) -> None:
        self.is_json = text.lstrip().startswith(("{", "["))
        if self.is_json:
            text = re.sub(_JSON_ONLY_TEXT, _yaml_escape, text.expandtabs(1))
        _BASES[-1].__init__(self, text)
        self.anchors: dict[str, yaml.Node] = {}
        self.values = 0  # so far, counting an alias as what it stands for
        self.values_in: dict[str, int] = {}  # by anchor, once its node is complete
        as_text = ["str", "timestamp", "value", "merge", *["float"] * floats_as_text]
        self.yaml_constructors: dict[Any, Any] = {
            **{tag: yaml.SafeLoader.yaml_constructors[tag] for tag in (None, _TAG + "seq", _TAG + "map")},
            **{_TAG + kind: _typed_scalar for kind in ("null", "bool", "int", "float")},
            **{_TAG + kind: yaml.SafeLoader.construct_yaml_str for kind in as_text},
        }

    def resolve(self, kind: type, text: str | None, implicit: Any) -> Any:
        if self.is_json and text and implicit[0] and re.fullmatch(_JSON_ONLY_FLOAT, text):
            return _TAG + "float"
        return super().resolve(kind, text, implicit)

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        event, before = self.peek_event(), self.values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.values_in:
                raise _refusal(event, "an alias refers to nothing complete before it")
            self.count(event, self.values_in[event.anchor])
            return super().compose_node(parent, index)
        self.count(event, 1 + len(getattr(event, "value", "")) // 128)  # aliases can multiply a string too
        if self.anchors.pop(event.anchor, None):  # YAML lets an anchor be used again; PyYAML does not
            self.values_in.pop(event.anchor, None)
        node = super().compose_node(parent, index)
        if event.anchor:
            self.values_in[event.anchor] = self.values - before
        if isinstance(node, yaml.MappingNode):
            self.refuse_duplicate_keys(node)
        return node

    def count(self, event: yaml.Event, values: int) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            raise _refusal(event, f"more than the limit of {limits.YAML_VALUES:,} values, aliases expanded")

    def refuse_duplicate_keys(self, mapping: yaml.MappingNode) -> None:
        seen = set()
        for node, _ in mapping.value:
            key = self.construct_object(node)
            if isinstance(key, dict | list):
                raise _refusal(node, "a key must be a single value")
            if key in seen and node.tag != _TAG + "merge":
                raise _refusal(node, f"the key {key!r} appears twice")
            seen.add(key)


def _typed_scalar(loader: Any, node: yaml.Node) -> Any:
    if len(node.value) > _LONGEST_NUMBER:
        return loader.construct_scalar(node)
    try:
        return yaml.SafeLoader.yaml_constructors[node.tag](loader, node)
    except (ValueError, LookupError):
        raise _refusal(node, f"this is not a valid {node.tag.removeprefix(_TAG)}") from None


def _yaml_escape(match: re.Match[str]) -> str:
    return ascii(json.loads(f'"{match[1]}"'))[1:-1] if match[1] else match[0]


def _refusal(place: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=place.start_mark)
