"""The options that a user gave, and how they were typed."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from ..files.json_types import JsonObject
from ..record import record
from .dotted import is_within, leaves, overlaps

ENVIRONMENT = "env."
PROGRAM = "(program)"  # in `EngineArgs.spelled`: the words that start the launcher

# `file` is an options file that the engine reads; `described` is one that only we do, so any alias will do.
Origin = Literal["flag", "file", "described", "environment"]
Value = TypeVar("Value")


class Unexpanded(str):
    """A value that is withheld or undecided, as a shell word in which a variable stands for it."""

    text: str  # without its quotes
    is_json: bool  # within JSON, it is not itself a string

    @classmethod
    def of(cls, text: str, *, is_json: bool = False) -> "Unexpanded":
        word = cls(f'"{text}"')
        word.text, word.is_json = text, is_json
        return word


class Spelled(NamedTuple):
    origin: Origin
    head: str  # the flag, or the top-level key
    keys: tuple[str, ...] = ()  # within its object
    nested: bool = False  # the object was written as a mapping, not as JSON text
    twice: bool = False  # given both as a key of its object and by a flag of its own

    def __str__(self) -> str:
        return ".".join((self.head, *self.keys))


@record
class DockerRun:
    """The `docker run` around a launcher."""

    words: tuple[str, ...]  # up to the image, without variables and entry point
    image: str
    version: str | None
    entrypoint: str | None  # the program that the image starts by itself
    mounts: tuple[tuple[str, str], ...]  # host path, container path


@record(eq=False)
class Worker:
    """A prefill worker, as a decode worker of the same deployment is held against it."""

    origin: str
    version: str | None
    args: "EngineArgs"
    sizes: tuple[int | None, ...]  # of its model, as far as they shape the KV cache


@record
class EngineArgs:
    options: JsonObject = field(default_factory=dict)
    spelled: Mapping[str, Spelled] = field(default_factory=dict)
    shadowed: JsonObject = field(default_factory=dict)  # a file's values that a flag contradicts
    is_command: bool = False  # the whole launch, so what is not in it is not set
    served: str | None = None  # the model that the launcher was given
    serves_draft: bool = False  # that model is a draft
    container: DockerRun | None = None
    places: Mapping[str, str] = field(default_factory=dict)  # each option's `file:line`
    unread: tuple[str, ...] = ()  # what may change the options, and is undecided or was not at hand
    passed_over: JsonObject = field(default_factory=dict)  # undecided hosts and ports: only printed
    nodes: int = 1  # that the job or manifest spreads the server over
    prefills: tuple[Worker, ...] = ()
    other_backend: str | None = None  # that the launch picks, where it is judged for a sibling

    @cached_property
    def top_level_names(self) -> frozenset[str]:
        """Rules ask for hundreds of options that are not given, which this answers at once."""
        return frozenset(name.partition(".")[0] for name in self.options)

    @cached_property
    def parents(self) -> frozenset[str]:
        """The objects that the given options lie in."""
        dotted = (name for name in self.options if "." in name)
        return frozenset(name[:end] for name in dotted for end, char in enumerate(name) if char == ".")


@record
class Launch:
    """One server, or the options for one."""

    backend: str
    args: EngineArgs
    version: str | None = None
    image: str | None = None
    draft: str | None = None
    target: str | None = None
    # What cannot be told from the launch, and why: an error unless the user names it themselves.
    undecided: Mapping[Literal["draft", "target", "release", "options"], str] = field(default_factory=dict)
    origin: str | None = None  # `file:line`
    name: str | None = None  # of its workload or service
    gpus: tuple[str, ...] = ()  # the kinds that it may get
    gpu_count: int | None = None
    role: str | None = None
    group: str = ""  # workers of one deployment share it
    condition: str | None = None  # the undecided branch that starts it, as an error would name it


def with_options(args: EngineArgs, changes: JsonObject) -> EngineArgs:
    """None removes an option and its children. Setting one, even to its own value, forgets its spelling."""
    options, spelled, shadowed = dict(args.options), dict(args.spelled), dict(args.shadowed)
    for name, value in changes.items():
        added = {} if value is None else dict(leaves(name, value))
        is_replaced = is_within if value is None else overlaps
        options = {old: kept for old, kept in options.items() if old in added or not is_replaced(old, name)}
        options.update(added)
        spelled = {old: kept for old, kept in spelled.items() if not is_replaced(old, name)}
        shadowed = {old: kept for old, kept in shadowed.items() if not is_replaced(old, name)}
    return replace(args, options=options, spelled=spelled, shadowed=shadowed)


def merged(under: EngineArgs, over: EngineArgs) -> EngineArgs:
    def survives(name: str) -> bool:
        ancestors = (name[:end] for end, char in enumerate(f"{name}.") if char == ".")
        return name not in over.parents and not any(ancestor in over.options for ancestor in ancestors)

    def laid(lower: Mapping[str, Value], upper: Mapping[str, Value]) -> dict[str, Value]:
        return {name: value for name, value in lower.items() if survives(name)} | dict(upper)

    return replace(
        under,
        places={**under.places, **over.places},
        unread=(*under.unread, *over.unread),
        options=laid(under.options, over.options),
        spelled=laid(under.spelled, over.spelled),
        shadowed=laid(under.shadowed, over.shadowed),
        is_command=under.is_command or over.is_command,
        served=over.served or under.served,
        container=over.container or under.container,
        other_backend=over.other_backend or under.other_backend,
    )
