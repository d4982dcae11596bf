"""What an option is in a release: as given, else by default."""

from ..files.json_types import Json, JsonObject, dig
from ..rulebook.book import Release
from ..rulebook.conditions import Fact, Facts, Unknown, first_value
from ..rulebook.options_schema import Option
from .catalog import catalog_of, within
from .dotted import children
from .engine_args import EngineArgs
from .option_types import AUTOMATIC_LENGTHS, fits

_CIRCULAR = Unknown("the default of an option depends on itself")


class OptionFacts(dict[str, Fact]):
    """The caller's facts, with the options answered from one set of them."""

    def __init__(self, args: EngineArgs, release: Release, outer: Facts | None = None) -> None:
        self.args, self.release, self.outer = args, release, outer
        self.catalog = catalog_of(release.backend)
        self.in_span = release.in_span

    def __missing__(self, name: str) -> Fact:
        kind, _, option = name.partition(".")
        if kind == "given":
            return self.given(option)
        if kind != "option":
            return Unknown(f"{name} is not known here") if self.outer is None else self.outer[name]
        if (declared := self.catalog.options.get(option)) is None:
            return self.given(option)
        self[name] = _CIRCULAR
        value = self._resolved(option, declared)
        if declared.case and isinstance(value, str):
            value = value.upper() if declared.case == "upper" else value.lower()
        self[name] = value
        return value

    def given(self, name: str) -> Json:
        return given_value(self.args, name) if name.partition(".")[0] in self.args.top_level_names else None

    def value(self, name: str) -> Fact:
        return self[f"option.{name}"]

    def _resolved(self, name: str, option: Option) -> Fact:
        forced, source = first_value(option.forced, self) if option.forced else (None, None)
        if source is not None:
            return forced
        value = self.given(name)
        if name in self.args.shadowed and within(self.catalog.command.file_wins, self.release):
            value = self.args.shadowed[name]
        # A value of the wrong type is one finding of its own, not a cause for every rule that reads it.
        usable = value is not None and fits(value, option.type)
        if usable and not (option.type == "length" and value in AUTOMATIC_LENGTHS):
            return value
        return first_value(option.default, self)[0] if option.default else None


def given_value(args: EngineArgs, name: str) -> Json:
    """The option as given. A parent gives the mapping of its children."""
    if name in args.options:
        return args.options[name]
    if name in args.parents:
        return children(args.options, name)
    given = name
    while given := given.rpartition(".")[0]:
        if given in args.options:
            return dig(args.options[given], name[len(given) + 1 :])
    return None


def draft_path(args: EngineArgs, release: Release) -> Json:
    return given_value(args, catalog_of(release.backend).speculation.draft_option) or args.served


def draft_overrides(args: EngineArgs, release: Release) -> JsonObject:
    """Config values that the engine lays over the draft's own."""
    overrides = catalog_of(release.backend).draft_overrides
    if overrides is None or not within(overrides, release):
        return {}
    value = given_value(args, overrides.option)
    return value if isinstance(value, dict) else {}
