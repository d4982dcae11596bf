"""The `serving` section of a rule file: a backend's options, their defaults and its launch command."""

from dataclasses import field
from typing import Literal

from ..record import record
from ..report import Evidence
from .schema_base import Family, Guarded, Source, Span, Strict

# `count` is a whole number above zero; `length` is a count that may also be `8k`, `auto` or -1.
OptionType = Literal["text", "count", "length", "number", "switch", "list", "integers", "object"]


@record(kw_only=True)
class Spelling(Span):
    """A flag, key or value, and the releases that take it. A `mistake` is understood, but none takes it."""

    text: str
    mistake: bool = False
    unlisted: bool = False  # the launcher rewrites this flag before its parser sees it


@record(kw_only=True)
class Option(Span):
    """An option that we model, in the releases that have it. A later file adds to its namesake."""

    type: OptionType | None = None
    flags: tuple[Spelling, ...] = ()  # besides the one made from its name, where flags are in a table
    keys: tuple[Spelling, ...] = ()  # replace the last part of its name; the first that is taken is printed
    choices: tuple[Spelling, ...] = ()
    choices_table: str | None = None
    keys_table: str | None = None  # the keys that this object may have
    unknown_keys_ignored: Span | None = None
    dashed_keys: Span | None = None  # when `a-b` is taken for `a_b` in this object
    case: Literal["upper", "lower"] | None = None  # how rules see it
    any_case: Span | None = None
    default: tuple[Source, ...] = ()
    forced: tuple[Source, ...] = ()  # holds whatever is given
    null_differs: bool = False  # from leaving it out, so it is printed again
    required: Guarded | None = None
    required_in_command: Span | None = None
    families: tuple[Family, ...] = ()  # none: all
    refused_by_others: bool = False  # an error, rather than idle, with another family's method
    rule: str | None = None  # words its absence from a release


@record(kw_only=True)
class Suggestion(Guarded):
    """Options that belong together. They are added when the user has given none of them."""

    options: dict[str, tuple[Source, ...]]
    why: str | None = None  # printed beside the command, for options that would surprise


@record(kw_only=True)
class MethodOptions(Span):
    """How a family is asked for, in the releases that have it."""

    family: Family
    asked_by: Guarded
    options: dict[str, tuple[Source, ...]]
    suggested: tuple[Suggestion, ...] = ()
    table_keys: tuple[str, ...] = ()  # one of these must be in the release's `methods` table
    path_optional: Span | None = None  # when a draft inside its target needs no path


@record(kw_only=True)
class Program(Span):
    words: str
    target_flag: str | None = None  # none: the target is positional
    takes_target_flag: Span | None = None  # when a positional target may be given by flag too


@record(kw_only=True)
class Image(Strict):
    """A container image. With `entrypoint`, the image starts that program itself."""

    repository: str  # a regular expression for the end of its name
    entrypoint: str | None = None
    versioned: bool = True  # whether its tags are the engine's versions
    tag: str | None = (
        None  # a regular expression for the whole tag; its group is the version, or a key of `holds`
    )
    holds: dict[str, str] = field(default_factory=dict)  # the engine's version, by the image's own
    evidence: tuple[Evidence, ...] | None = None  # for `holds`


@record(kw_only=True)
class Wrapper(Strict):
    """Another project's program that starts the engine, and hands it the flags that are not its own."""

    words: str
    own_flags: tuple[str, ...] = ()  # with `*`
    renamed: dict[str, str] = field(default_factory=dict)  # its flag, and the engine's option
    overrides_flag: str | None = None  # takes JSON that is laid over all other options
    implies: dict[str, str] = field(default_factory=dict)
    evidence: tuple[Evidence, ...] = ()


@record(kw_only=True)
class Agreement(Span):
    """What prefill and decode workers must share. Of several for one thing, the first that applies holds."""

    about: str  # release, sizes, model (as it is spelled), speculation, or an option
    rule: str
    both_given: bool = False  # whether an option that one side leaves at its default is passed over
    options_match: str | None = None  # a regular expression for the decode worker's options, as JSON


@record(kw_only=True)
class Command(Strict):
    """How the launcher reads its command line."""

    programs: tuple[Program, ...]  # the first is printed
    target_option: str
    file_option: str
    other_programs: tuple[str, ...] = ()  # start alike, but serve no single model
    flags_table: str | None = None  # with it, flags may be abbreviated and a file's keys are flags
    underscores: bool = False  # whether `--a_b` is taken for `--a-b`
    objects_in_file: Span | None = None  # when a file may nest the keys of an object
    file_wins: Span | None = None  # when the file overrides flags
    flags_only: tuple[str, ...] = ()  # never written to the file
    switches: tuple[str, ...] = ()  # unmodelled flags that take no value
    wrappers: tuple[Wrapper, ...] = ()
    classes: tuple[str, ...] = ()  # that start the engine in Python; the first argument is the model
    method_class: str | None = None  # a regular expression for a config class, whose group is the method
    revision_option: str | None = None
    draft_revision_option: str | None = None
    portable: dict[str, str] = field(default_factory=dict)  # options that every engine has, by a common name
    addresses: tuple[
        str, ...
    ] = ()  # names, with `*`, of options that say where a process is; may stay undecided
    workers_agree: tuple[Agreement, ...] = ()


@record(kw_only=True)
class SpeculationOptions(Strict):
    method_option: str
    draft_option: str
    prefix: str  # of every speculative option
    false_switches: tuple[str, ...] = ()  # look as if they turned speculation on
    draft_free: tuple[str, ...] = ()  # methods that load no draft
    serves_draft: Guarded | None = None  # when a draft given as the model brings its own options


@record(kw_only=True)
class Selector(Strict):
    """The option that picks this backend from those that share a launcher."""

    option: str
    values: tuple[str, ...]
    printed: tuple[Source, ...] = ()


@record(kw_only=True)
class Overrides(Span):
    option: str


@record(kw_only=True)
class ServingRules(Strict):
    command: Command | None = None
    speculation: SpeculationOptions | None = None
    selector: Selector | None = None
    file_name: str | None = None  # options go into a file of this name rather than into flags
    draft_overrides: Overrides | None = None
    images: tuple[Image, ...] = ()
    methods: tuple[MethodOptions, ...] = ()
    suggested: tuple[Suggestion, ...] = ()  # for every family
    options: dict[str, Option] = field(default_factory=dict)
    irrelevant: tuple[str, ...] = ()  # names, with `*`; a name covers its children
    unchecked: tuple[str, ...] = ()  # likewise; they bear on speculation in ways that no rule follows
    secret: tuple[str, ...] = ()  # likewise; their values are never printed
    harmless: tuple[str, ...] = ()  # names, where `*` spans no dot, of options whose plain words are printed
