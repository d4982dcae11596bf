"""Reading a typed config from a file's keys, by the rules' lists of where each value may stand."""

from collections.abc import Mapping
from contextlib import suppress

from ..files.json_types import Json, JsonObject, dig
from ..rulebook.conditions import Fact, Unknown, first_value
from ..rulebook.schema import Formats
from ..rulebook.schema_base import Source
from .config import as_meant, parse_field


class FileFacts(dict[str, Fact]):
    """The facts that a config gives by itself. No release is involved."""

    def __init__(self, config: JsonObject, known: Mapping[str, Fact] | None = None) -> None:
        super().__init__(known or {})
        self._config = config

    def __missing__(self, name: str) -> Fact:
        kind, _, path = name.partition(".")
        if kind == "config":
            return as_meant(dig(self._config, path)) if path.partition(".")[0] in self._config else None
        return path in self._config if kind == "has_key" else Unknown(f"{name} is not known")

    def in_span(self, since: str | None, until: str | None) -> bool:
        return True


def read_fields(
    keys: Mapping[str, tuple[Source, ...]], facts: FileFacts
) -> tuple[dict[str, Json], list[Source]]:
    """The fields that have a usable value, and the sources that gave them."""
    values, used = {}, []
    for name, sources in keys.items():
        raw, source = first_value(sources, facts)
        if source is not None and not isinstance(raw, Unknown):
            with suppress(ValueError):
                values[name] = parse_field(name, raw)
                used.append(source)
    return values, used


def with_class_defaults(config: JsonObject, formats: Formats) -> JsonObject:
    """Transformers fills a key that is left out from the config class."""
    model_type = config.get("model_type")
    defaults = formats.config_defaults.get(model_type) if isinstance(model_type, str) else None
    return {**defaults, **config} if defaults else config
