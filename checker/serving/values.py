"""What an option is in a release: as given, else by default."""

from collections.abc import Mapping
from typing import Any

from ..knowledge.conditions import Facts, Unknown, dig, first_value
from ..knowledge.rulebook import Release
from .catalogue import catalogue_of, within
from .option_types import AUTOMATIC_LENGTHS, fits
from .setup import Setup
from .trees import children


class SetupFacts:
    """The caller's facts, with the options answered from one set-up."""

    def __init__(self, setup: Setup, release: Release, outer: Facts | None = None) -> None:
        self.setup, self.release, self.outer = setup, release, outer
        self.catalogue = catalogue_of(release.backend)
        self._pending: set[str] = set()

    def in_span(self, since: str | None, until: str | None) -> bool:
        return self.release.in_span(since, until)

    def __getitem__(self, name: str, /) -> Any:
        kind, _, option = name.partition(".")
        if kind == "option":
            return self.value(option)
        if kind == "given":
            return given_value(self.setup, option)
        return Unknown(f"{name} is not known here") if self.outer is None else self.outer[name]

    def value(self, name: str) -> Any:
        if name in self._pending:
            return Unknown(f"the default of {name} depends on itself")
        self._pending.add(name)
        try:
            value = self._value(name)
        finally:
            self._pending.discard(name)
        case = self.catalogue.option(name).case
        if case and isinstance(value, str):
            return value.upper() if case == "upper" else value.lower()
        return value

    def _value(self, name: str) -> Any:
        option = self.catalogue.option(name)
        forced, source = first_value(option.forced, self)
        if source is not None:
            return forced
        value = given_value(self.setup, name)
        if name in self.setup.shadowed and within(self.catalogue.command.file_wins, self.release):
            value = self.setup.shadowed[name]
        # A value of the wrong type is one finding of its own, not a cause for every rule that reads it.
        usable = value is not None and fits(value, option.type)
        if usable and not (option.type == "length" and value in AUTOMATIC_LENGTHS):
            return value
        return first_value(option.default, self)[0]


def given_value(setup: Setup, name: str) -> Any:
    """The option as given. A parent gives the mapping of its children."""
    if name in setup.options:
        return setup.options[name]
    for given, value in setup.options.items():
        if given.startswith(f"{name}."):
            return children(setup.options, name)
        if name.startswith(f"{given}."):
            return dig(value, name[len(given) + 1 :])
    return None


def option_value(setup: Setup, release: Release, name: str, facts: Facts) -> Any:
    return SetupFacts(setup, release, facts).value(name)


def draft_path(setup: Setup, release: Release) -> Any:
    return given_value(setup, catalogue_of(release.backend).speculation.draft_option) or setup.served


def draft_overrides(setup: Setup, release: Release) -> Mapping[str, Any]:
    """Config values that the engine lays over the draft's own."""
    overrides = catalogue_of(release.backend).draft_overrides
    if overrides is None or not within(overrides, release):
        return {}
    value = given_value(setup, overrides.option)
    return value if isinstance(value, Mapping) else {}
