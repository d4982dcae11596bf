"""A backend's `serving` sections, merged and indexed."""

import re
from collections.abc import Iterable, Iterator, KeysView
from dataclasses import fields, is_dataclass, replace
from fnmatch import translate
from functools import cached_property, lru_cache
from typing import Any

from ..errors import InputError
from ..rulebook.book import Backend, Release
from ..rulebook.options_schema import Command, Option, Overrides, Selector, SpeculationOptions, Spelling
from ..rulebook.schema_base import Source, Span

NO_OPTION = Option()
_OPTION_FACT = re.compile(r"(?:option|given)\.([\w.]+)")


class Catalog:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.sections = backend.serving[::-1]  # a team's own first
        self.options: dict[str, Option] = {}
        for section in backend.serving:
            for name, option in section.options.items():
                self.options[name] = (
                    _laid_over(self.options[name], option) if name in self.options else option
                )
        self.demanded = [(name, o) for name, o in self.options.items() if o.required or o.required_in_command]
        self.methods = tuple(method for section in self.sections for method in section.methods)
        self.suggested = tuple(group for section in self.sections for group in section.suggested)
        self.images = tuple(image for section in self.sections for image in section.images)
        self.selector: Selector | None = self._first("selector")
        self.file_name: str | None = self._first("file_name")
        self.draft_overrides: Overrides | None = self._first("draft_overrides")
        self.has_launcher = bool(self._first("command") and self._first("speculation"))

    def _first(self, name: str) -> Any:
        return next((value for section in self.sections if (value := getattr(section, name))), None)

    def _needed(self, name: str) -> Any:
        if not self.has_launcher:
            raise InputError(
                f"backend {self.backend.name!r} needs `serving.command` and `serving.speculation`."
            )
        return self._first(name)

    @cached_property
    def command(self) -> Command:
        command: Command = self._needed("command")
        return command

    @cached_property
    def speculation(self) -> SpeculationOptions:
        speculation: SpeculationOptions = self._needed("speculation")
        return speculation

    def option(self, name: str) -> Option:
        return self.options.get(name, NO_OPTION)

    def is_irrelevant(self, name: str) -> bool:
        return name not in self.options and self._irrelevant.match(name) is not None

    def is_unchecked(self, name: str) -> bool:
        return self._unchecked.match(name) is not None

    def is_secret(self, name: str) -> bool:
        return self._secret.match(name) is not None

    def is_modelled(self, name: str) -> bool:
        return name in self.options or name in self._named_by_rules

    def is_listed(self, name: str) -> bool:
        """Whether any release whose parser was read has this key, or a flag of this name."""
        return name in self._listed

    @cached_property
    def _listed(self) -> frozenset[str]:
        flags = (flag.removeprefix("--") for flag in keys_in_any_release(self.backend, "serve_flags"))
        return frozenset([*keys_in_any_release(self.backend, "option_types"), *flags])

    @cached_property
    def _irrelevant(self) -> re.Pattern[str]:
        return _any_of(name for section in self.sections for name in section.irrelevant)

    @cached_property
    def _unchecked(self) -> re.Pattern[str]:
        return _any_of(name for section in self.sections for name in section.unchecked)

    @cached_property
    def _secret(self) -> re.Pattern[str]:
        return _any_of(name for section in self.sections for name in section.secret)

    @cached_property
    def _named_by_rules(self) -> frozenset[str]:
        conditions = [rule.when for rule in self.backend.rules]
        return frozenset(_options_named_in([conditions, self.backend.loaders, self.backend.draft_loading]))


@lru_cache(maxsize=32)
def catalog_of(backend: Backend) -> Catalog:
    return Catalog(backend)


def within(span: Span | None, release: Release) -> bool:
    return span is not None and release.in_span(span.since, span.until)


def taken(spellings: Iterable[Spelling], release: Release) -> list[str]:
    return [spelling.text for spelling in spellings if not spelling.mistake and within(spelling, release)]


@lru_cache(maxsize=32)
def keys_in_any_release(backend: Backend, table: str | None) -> KeysView[str]:
    return {key: None for found in backend.tables.get(table or "", ()) for key in found.entries}.keys()


def _laid_over(under: Option, over: Option) -> Option:
    changed = {field.name: value for field in fields(over) if (value := getattr(over, field.name))}
    lists = {name: value + getattr(under, name) for name, value in changed.items() if type(value) is tuple}
    return replace(under, **(changed | lists))


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    patterns = [translate(pattern) for name in names for pattern in (name, f"{name}.*")]
    return re.compile("|".join(patterns) or "(?!)")


def _options_named_in(node: object) -> Iterator[str]:
    if isinstance(node, str):
        if match := _OPTION_FACT.fullmatch(node):
            yield match[1]
    elif isinstance(node, dict | list | tuple):
        for child in node.items() if isinstance(node, dict) else node:
            yield from _options_named_in(child)
    elif is_dataclass(node):
        if isinstance(node, Source) and node.option:
            yield node.option
        yield from _options_named_in([getattr(node, field.name) for field in fields(node)])
