"""The launch command for a set of options, and the options file that it needs."""

import json
import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from ..checkpoint.hub_ids import REPOSITORY_ID
from ..files.json_types import Json, JsonObject
from ..rulebook.book import Release
from ..rulebook.options_schema import Program
from .catalog import catalog_of, within
from .dotted import children, nested
from .engine_args import ENVIRONMENT, DockerRun, EngineArgs, Unexpanded
from .flags import Speller, speller_of
from .option_values import OptionFacts
from .revisions import with_revisions
from .sources.mounts import translated
from .speculation import method_for, requested_families, selection

_SLOT = "\U000ffffd"  # the readers refuse text that holds it
_VERSION_SUFFIX = re.compile(r"\.post\d+$")


def write_launch(
    args: EngineArgs, release: Release, draft: str | None, target: str
) -> tuple[str, dict[str, str]]:
    speller = speller_of(release.backend)
    catalog = speller.catalog
    args, draft, target, downloads = with_revisions(args, release, draft, target)
    container, placed_draft, target = _placed(args, release, draft or target, target)
    args = _with_draft(args, release, placed_draft, target) if draft else args
    options = {**selection(args, release), **args.passed_over, **args.options}
    if within(catalog.command.file_wins, release):
        options |= args.shadowed
    variables = [
        _assignment(name.removeprefix(ENVIRONMENT), value)
        for name, value in options.items()
        if name.startswith(ENVIRONMENT) and value is not None
    ]
    options = {name: value for name, value in options.items() if not name.startswith(ENVIRONMENT)}

    files: dict[str, str] = {}
    mounts: list[str] = []
    if catalog.file_name is None:
        flags = list(_flags(options, speller, release))
    else:
        flags, document = _flags_and_document(options, args, speller, release)
        if document:
            files[catalog.file_name] = _yaml(document)
            path = f"/{catalog.file_name}" if container else catalog.file_name
            flags += [str(speller.flag(catalog.command.file_option, release)), quoted(path)]
            mounts = ["-v", f'"$PWD"/{quoted(catalog.file_name)}:{quoted(path)}']

    program = catalog.command.programs[0]
    if container is None:
        return " ".join([*downloads, *variables, program.words, *_target(program, target), *flags]), files
    words = [
        *downloads,
        *map(quoted, container.words),
        *mounts,
        *(f"-e {variable}" for variable in variables),
    ]
    started = next((p for p in catalog.command.programs if p.words == container.entrypoint), None)
    words += [quoted(container.image), *([] if started else [program.words])]
    return " ".join([*words, *_target(started or program, target), *flags]), files


def quoted(word: str) -> str:
    return word if isinstance(word, Unexpanded) else shlex.quote(word)


def environment_text(value: Json) -> str:
    return _text(int(value) if isinstance(value, bool) else value)


def _assignment(name: str, value: Json) -> str:
    return f"{name}={quoted(environment_text(value))}"


def _text(value: Json) -> str:
    """JSON with a withheld value in it is a shell word already, in which that value's variable expands."""
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    variables: list[Unexpanded] = []
    pieces = json.dumps(_with_slots(value, variables), ensure_ascii=False, default=str).split(f'"{_SLOT}"')
    if len(pieces) == 1:
        return pieces[0]
    if len(pieces) != len(variables) + 1:
        return json.dumps(value, ensure_ascii=False, default=str)
    quotes = ["", *("" if variable.is_json else '"' for variable in variables), ""]
    literals = [shlex.quote(quotes[n] + piece + quotes[n + 1]) for n, piece in enumerate(pieces)]
    return Unexpanded("".join(part for pair in zip(literals, [*variables, ""], strict=True) for part in pair))


def _with_slots(value: Json, variables: list[Unexpanded], slot: str | None = _SLOT) -> Json:
    """Without a slot, each variable stands there by its name."""
    if isinstance(value, Unexpanded):
        variables.append(value)
        return slot or value.text
    if isinstance(value, Mapping):
        return {key: _with_slots(item, variables, slot) for key, item in value.items()}
    return [_with_slots(item, variables, slot) for item in value] if isinstance(value, list) else value


def _target(program: Program, target: str) -> list[str]:
    return [*([program.target_flag] if program.target_flag else []), quoted(target)]


def _placed(args: EngineArgs, release: Release, *paths: str) -> tuple[DockerRun | None, str, str]:
    """The user's container, if it holds this release and sees both checkpoints, and their paths there."""
    outside = [f"./{path}" if path.startswith("-") else path for path in paths]
    container = args.container
    if container and _VERSION_SUFFIX.sub("", container.version or "") == release.version:
        given = (args.served, args.options.get(catalog_of(release.backend).speculation.draft_option))
        draft, target = (
            path if path in given and REPOSITORY_ID.fullmatch(path) else translated(path, container.mounts)
            for path in outside
        )
        if draft and target:
            return container, draft, target
    return None, outside[0], outside[1]


def _with_draft(args: EngineArgs, release: Release, draft: str, target: str) -> EngineArgs:
    speculation = catalog_of(release.backend).speculation
    options = dict(args.options)
    given = options.get(speculation.draft_option)
    if given not in (None, draft) and options.get(speculation.method_option) is None:
        # The engine guessed the method from a path that is no longer the one it gets.
        guess = OptionFacts(args, release).value(speculation.method_option)
        options |= {speculation.method_option: guess} if isinstance(guess, str) else {}
    if given is not None or draft != target or not _finds_draft_in_target(args, release):
        options[speculation.draft_option] = draft
    return replace(args, options=options)


def _finds_draft_in_target(args: EngineArgs, release: Release) -> bool:
    methods = (method_for(release, family) for family in requested_families(args, release))
    return any(method and within(method.path_optional, release) for method in methods)


def _flags(options: JsonObject, speller: Speller, release: Release) -> Iterator[str]:
    keyed = {speller.key(name, release): value for name, value in options.items()}
    for name in dict.fromkeys(name.partition(".")[0] for name in keyed):
        value = keyed[name] if name in keyed else children(keyed, name)
        flag = speller.flag(name, release) or speller.default_flag(name)
        yield from _flag(flag, value, speller, release)


def _flag(flag: str, value: Json, speller: Speller, release: Release) -> list[str]:
    arity = speller.arity(flag)
    if value is None or value == []:
        return []
    if isinstance(value, bool) and arity in ("switch", None):
        negation = f"--no-{flag[2:]}"
        has_negation = speller.table is not None and speller.has_flag(negation, release)
        return [quoted(flag)] if value else [negation] if has_negation else []
    items = value if isinstance(value, list) and arity in ("list", None) else [value]
    texts = [_text(item) for item in items]
    if len(texts) == 1 and texts[0].startswith("-"):
        return [f"{quoted(flag)}={quoted(texts[0])}"]
    return [quoted(flag), *map(quoted, texts)]


def _flags_and_document(
    options: JsonObject, args: EngineArgs, speller: Speller, release: Release
) -> tuple[list[str], dict[str, Json]]:
    """What was a flag stays one. The rest goes into the file, which takes every option of the engine."""
    flags: list[str] = []
    in_file = {}
    for name, value in options.items():
        spelled = args.spelled.get(name)
        if spelled and spelled.origin == "flag":
            typed = spelled.head if speller.completions(spelled.head, release) else None
            flag = typed or speller.flag(name, release)
        else:
            flag = speller.printed(name, release) if name in speller.catalog.command.flags_only else None
        if flag:
            flags += _flag(flag, value, speller, release)
        else:
            in_file[speller.key(name, release)] = value
    return flags, nested(in_file)


def _yaml(document: JsonObject) -> str:
    variables: list[Unexpanded] = []
    text = _dumped(json.dumps(_with_slots(document, variables, None), default=str))
    names = ", ".join(dict.fromkeys(variable.text for variable in variables))
    return f"# Write your own values in place of {names}.\n{text}" if variables else text


@lru_cache(maxsize=256)
def _dumped(as_json: str) -> str:
    """A matrix asks for the same few files a thousand times."""
    from ..files.yaml_document import dump_yaml

    return dump_yaml(json.loads(as_json))
