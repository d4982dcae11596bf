"""Which family a set of options asks for, and the options that ask for a given one."""

from collections.abc import Mapping

from ..files.json_types import Json
from ..memo import memoized
from ..rulebook.book import Release
from ..rulebook.conditions import Facts, Unknown, applies, first_value
from ..rulebook.options_schema import MethodOptions
from ..rulebook.schema_base import Family, Source
from .catalog import catalog_of, within
from .engine_args import EngineArgs, with_options
from .option_values import OptionFacts, given_value


@memoized
def method_for(release: Release, family: Family | None) -> MethodOptions | None:
    for method in catalog_of(release.backend).methods:
        listed = not method.table_keys or any(release.look_up("methods", key) for key in method.table_keys)
        if method.family == family and within(method, release) and listed:
            return method
    return None


def has_method(release: Release, family: Family) -> bool:
    return method_for(release, family) is not None


def requested_families(args: EngineArgs, release: Release) -> tuple[Family, ...]:
    """By the options alone, before any checkpoint is read."""
    return tuple(dict.fromkeys(method.family for method, asked in _asked(args, release) if asked is True))


def families_asked_by(options: OptionFacts) -> tuple[Family, ...]:
    """Includes a family that the options name and this release lacks."""
    return tuple(
        dict.fromkeys(
            method.family
            for method, asked in _asked(options.args, options.release)
            if asked is True or applies(method.asked_by, options) is True
        )
    )


@memoized
def _asked(args: EngineArgs, release: Release) -> list[tuple[MethodOptions, bool | Unknown]]:
    """The methods that the options ask for, and those that only the checkpoints can settle."""
    options = OptionFacts(args, release)
    return [(each, asked) for each in options.catalog.methods if (asked := applies(each.asked_by, options))]


def plain_args(release: Release, family: Family, facts: Facts) -> EngineArgs:
    return with_method(EngineArgs(), release, family, facts)


def complete(args: EngineArgs, release: Release, family: Family, facts: Facts) -> EngineArgs:
    """Adds the plain speculative options, unless the user has said how (or whether) to speculate."""
    speculation = catalog_of(release.backend).speculation
    decisive = (speculation.method_option, speculation.draft_option, *speculation.false_switches)
    automatic = args.serves_draft and speculation.serves_draft and applies(speculation.serves_draft, facts)
    if (args.is_command and automatic is not True) or any(
        given_value(args, name) is not None for name in decisive
    ):
        return args
    if args.options.get(speculation.prefix) not in (None, {}):
        return args  # not an object, which is a finding
    changes = method_changes(args, release, family, facts)
    return with_options(args, {name: value for name, value in changes.items() if name not in args.options})


def with_method(args: EngineArgs, release: Release, family: Family, facts: Facts) -> EngineArgs:
    return with_options(args, method_changes(args, release, family, facts))


def method_changes(args: EngineArgs, release: Release, family: Family, facts: Facts) -> dict[str, Json]:
    """The changes that ask for this family. For one that the release lacks: as other releases ask for it."""
    own = OptionFacts(args, release, facts)
    catalog = own.catalog
    method = method_for(release, family) or next((m for m in catalog.methods if m.family == family), None)
    if method is None:
        return {}
    changes: dict[str, Json] = {
        name: None
        for name in args.options
        if (families := catalog.option(name).families) and family not in families
    }
    changes |= selection(args, release) | _values(method.options, own)
    for group in (*method.suggested, *catalog.suggested):
        unset = all(changes.get(name, args.options.get(name)) is None for name in group.options)
        if unset and applies(group, own) is True:
            changes |= _values(group.options, own)
    return changes


def selection(args: EngineArgs, release: Release) -> dict[str, Json]:
    """The option that picks this backend, if it shares its launcher and the set of options lacks it."""
    selector = catalog_of(release.backend).selector
    if selector is None or args.options.get(selector.option) is not None:
        return {}
    return _values({selector.option: selector.printed}, OptionFacts(args, release))


def _values(options: Mapping[str, tuple[Source, ...]], facts: Facts) -> dict[str, Json]:
    """Of each option, the first value that is known: a command cannot say "unknown"."""
    found: dict[str, Json] = {}
    for name, sources in options.items():
        values = (first_value([source], facts)[0] for source in sources)
        known = (value for value in values if value is not None and not isinstance(value, Unknown))
        if (value := next((v for v in known if type(v) is not int or v > 0), None)) is not None:
            found[name] = value
    return found


def names_speculation(args: EngineArgs, release: Release) -> bool:
    """Whether any option is about speculation, whether or not it turns that on."""
    speculation = catalog_of(release.backend).speculation
    return any(name.startswith((speculation.prefix, *speculation.false_switches)) for name in args.options)
