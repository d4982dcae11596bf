"""From the servers that a launch starts to the backend, checkpoints and options of each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ...errors import InputError
from ...memo import memoized
from ...rulebook.book import Backend, RuleBook
from ..catalog import catalog_of
from ..engine_args import DockerRun, EngineArgs, Launch, Unexpanded
from ..launchers import selected
from .gaps import Gaps, explanation
from .images import recognize_image
from .locations import locate
from .read import read_servers
from .reading import Context, Reading, is_decided
from .server import Server
from .server_options import ServerOptions
from .word import Word

# Docker's options whose values are no secrets.
_PLAIN_DOCKER_OPTIONS = re.compile(
    r"-[vpwum]|--(gpus|ipc|net|network|pid|uts|publish|volume|mount|shm-size|ulimit|name|workdir|runtime|device"
    r"|cap-add|restart|user|group-add|security-opt|env-file|platform|memory|cpus|cpuset-cpus|pull|tmpfs)"
)


def launches_in(
    text: str,
    book: RuleBook,
    base: Path,
    variables: Mapping[str, str],
    replacements: Mapping[str, str],
    asked: Sequence[Backend] = (),
) -> list[Launch]:
    """`asked` are the backends that the user names, which tell what an unknown image starts."""
    owners, classes = _owners(book)

    def entrypoint(image: str) -> list[str] | None:
        known = recognize_image(image, book)
        return None if known is None else (known.image.entrypoint or "").split()

    context = Context(
        base, [name for name in owners if name not in classes], entrypoint, classes, variables, replacements
    )
    reading = read_servers(text, context)
    routers = [
        s
        for s in reading.servers
        if s.program and s.program in catalog_of(owners[s.program]).command.other_programs
    ]
    servers = [server for server in reading.servers if server not in routers]
    if not servers:
        raise InputError(_why_none(reading, text, routers, book))
    return [
        _launch(reading, each, _backend(each, owners, book, asked), book, len(servers)) for each in servers
    ]


@memoized
def _owners(book: RuleBook) -> tuple[dict[str, Backend], list[str]]:
    """The backend of each program and Python class that starts a server; and those classes."""
    owners: dict[str, Backend] = {}
    for backend in book.backends.values():
        command = catalog_of(backend).command
        programs = [each.words for each in command.programs] + [each.words for each in command.wrappers]
        for name in (*programs, *command.classes, *command.other_programs):
            owners.setdefault(name, backend)
    return owners, [name for name, backend in owners.items() if name in catalog_of(backend).command.classes]


def _why_none(reading: Reading, text: str, routers: Sequence[Server], book: RuleBook) -> str:
    if routers:
        return f"`{routers[0].program}` serves no single model. Give the command of one of its workers."
    if reading.undecided_commands:
        return Gaps(reading).sentence("the command", reading.undecided_commands[0])
    programs = dict.fromkeys(catalog_of(b).command.programs[0].words for b in book.backends.values())
    unread = "".join(f" Not read: {what}." for what in _unread(reading)[:3])
    name = text[1:] if text.startswith("@") else "the launch command"
    return f"{name} starts none of: {', '.join(programs)}.{unread}"


def _unread(reading: Reading) -> list[str]:
    scripts = (f"the script that {place} runs" for place in reading.unread_scripts)
    commands = (f"the undecided command at {word.place}" for word in reading.undecided_commands)
    return list(dict.fromkeys((*reading.unread, *scripts, *commands)))


def _backend(
    server: Server, owners: Mapping[str, Backend], book: RuleBook, asked: Sequence[Backend]
) -> Backend:
    if server.program:
        return owners[server.program]
    image = server.process.container and server.process.container.image
    if known := recognize_image(image or "", book):
        return book.backends[known.backend]
    if len({backend.engine.package for backend in asked}) == 1:
        return asked[0]
    raise InputError(
        f"{server.origin}: the image starts its own program, and its name does not say which."
        " Give --backend NAME@VERSION, or --map IMAGE=KNOWN_IMAGE."
    )


def _launch(reading: Reading, server: Server, backend: Backend, book: RuleBook, of: int) -> Launch:
    process, gaps, (file, line) = server.process, Gaps(reading), server.origin
    launch = Launch(
        backend.name,
        EngineArgs(),
        origin=f"{file or '--launch'}:{line}" if file or of > 1 else None,
        name=process.name and str(process.name),
        gpus=tuple(process.gpu.split("|")) if process.gpu and is_decided(process.gpu) else (),
        gpu_count=process.gpu_count or None,
        role=process.role,
        group=process.group,
        condition=process.condition
        and explanation([(f"{server.origin}: whether it starts", [process.condition])]),
    )
    if server.problem:
        return replace(launch, undecided={"options": f"{server.origin}: {server.problem}."})
    try:
        args, paths = ServerOptions(reading, server, backend, gaps).read()
    except InputError as error:
        return replace(launch, undecided={"options": str(error)})
    catalog = catalog_of(backend)
    undecided: dict[Literal["draft", "target", "release", "options"], str] = {}
    if gaps.needs:
        undecided["options"] = explanation(gaps.needs)

    def located(role: Literal["draft", "target"], name: str, revision: str | None) -> str | None:
        word = paths.get(name)
        if word is None or word in catalog.speculation.draft_free:
            return word and str(word)
        try:
            subject = "the draft" if role == "draft" else "the model"
            return locate(
                reading,
                Word.joined([word], server.origin),
                process,
                subject,
                args.options.get(revision or ""),
            )
        except InputError as error:
            undecided[role] = str(error)
            return None

    target = located("target", catalog.command.target_option, catalog.command.revision_option)
    draft = located("draft", catalog.speculation.draft_option, catalog.command.draft_revision_option)
    if catalog.command.target_option not in paths and file:
        undecided["target"] = f"{server.origin}: the server is given no model. Name one with --target."
    image, version = _release(server, backend, book)
    if image and not is_decided(image) and version is None:
        undecided["release"] = gaps.sentence("the image", image)
    unread = [f"could not read {what}" for what in (*process.unread, *_unread(reading))]
    args = replace(
        args, container=_container(reading, server, book), unread=(*gaps.notes, *unread), nodes=process.nodes
    )
    return replace(
        launch,
        backend=selected(args, backend, book.backends.values()).name,
        args=args,
        version=version,
        image=image and (str(image) if is_decided(image) else "the image"),
        draft=draft,
        target=target,
        undecided=undecided,
    )


def _release(server: Server, backend: Backend, book: RuleBook) -> tuple[Word | None, str | None]:
    """What supplies the engine, and its version if that says so. `pip install` outranks the image."""
    package = backend.engine.package.replace("_", "-")
    installed = server.process.installed
    upgrades = server.process.container is not None and not {"-U", "--upgrade"}.isdisjoint(installed)
    for word in reversed(installed):
        found = re.fullmatch(rf"{package}(?:\[[\w,-]*\])?(?:==([\w.+]+)|[<>=~].*)?", word.replace("_", "-"))
        if found and (found[1] or upgrades):
            return word.saying(f"pip install {package}"), found[1]
    if (container := server.process.container) is None:
        return None, None
    known = recognize_image(container.image or "", book)
    is_its = known is not None and book.backends[known.backend].engine.package == backend.engine.package
    return container.image or Word.at(
        "the platform's own image", server.origin
    ), known.version if known and is_its else None


def _container(reading: Reading, server: Server, book: RuleBook) -> DockerRun | None:
    """Only a `docker run` is printed again."""
    container = server.process.container
    if not (container and container.runner and container.image and is_decided(container.image)):
        return None
    known = recognize_image(container.image, book)
    mounts = tuple(
        (reading.shown(m.source), m.inside) for m in container.mounts if m.source and is_decided(m.source)
    )
    words = _runner(container.runner, Gaps(reading))
    return DockerRun(
        words, str(container.image), known and known.version, known and known.image.entrypoint, mounts
    )


def _runner(typed: Sequence[Word], gaps: Gaps) -> tuple[str, ...]:
    words: list[str] = []
    start = next(index for index, word in enumerate(typed) if word == "run") + 1
    for previous, word in zip(typed[start - 1 :], typed[start:], strict=False):
        is_flag = re.match(r"--?[A-Za-z][\w-]*(=|$)", word)
        flag, value = word.partition("=")[::2] if is_flag else (previous, word)
        if is_flag and not value:
            words.append(str(word))
            continue
        plain = (
            _PLAIN_DOCKER_OPTIONS.fullmatch(flag)
            and re.fullmatch(r"[\w.,:/=~\" -]*", value)
            and "://" not in value
        )
        if plain and value.startswith("~/") and '"' not in value:
            value = Unexpanded.of(f"$HOME{value[1:]}")
        words += [flag] * bool(is_flag)
        words.append(
            value
            if isinstance(value, Unexpanded)
            else str(value)
            if plain
            else gaps.placeholder(flag.lstrip("-"), value)
        )
    return (typed[0].rpartition("/")[2], "run", *words)
