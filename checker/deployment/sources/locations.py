"""From the path that a server is given to the place where we can read that checkpoint."""

import os
import re

from ...checkpoint.hub_ids import REPOSITORY_ID, as_hub_id, parse_hub_id
from ...errors import InputError
from ..secrets import without_login
from .gaps import Gaps
from .mounts import translated
from .reading import MARK, Reading, is_decided
from .server import Process
from .word import Word


def locate(reading: Reading, word: Word, process: Process, what: str, revision: object) -> str:
    """Raises InputError if that cannot be told."""
    given = _with_own_variables(reading, word)
    path, container = process.path(given), process.container
    source = container and translated(
        path, [(mount.inside, mount.source or "\0") for mount in container.mounts]
    )
    source = source and _with_own_variables(reading, source)
    is_hub_id = bool(REPOSITORY_ID.fullmatch(given)) and not source
    location = next(filter(None, map(reading.replaced, filter(None, (given, path, source)))), None)
    if location is None:
        if not is_decided(
            found := given if is_hub_id or (given.startswith("/") and not source) else source or path
        ):
            raise InputError(Gaps(reading).sentence(what, word.saying(found)))
        _refuse_address(word, given)
        location = _unmapped(reading, word, given, process, source)
    elif _is_below_a_mapped_folder(reading, location) and not os.path.lexists(
        reading.context.base / location
    ):
        raise InputError(f"{word.place}: --map leads to {without_login(location)}: no such file or folder.")
    is_pinned = isinstance(revision, str | int) and parse_hub_id(location) and "@" not in location
    return f"{as_hub_id(location)}@{revision}" if is_pinned else location


def _is_below_a_mapped_folder(reading: Reading, location: str) -> bool:
    """Then it is no Hub id, though `models/name` looks like one."""
    folders = (
        each for each in reading.context.replacements.values() if os.path.isdir(reading.context.base / each)
    )
    return any(location.startswith(f"{folder.rstrip('/')}/") for folder in folders)


def _unmapped(reading: Reading, word: Word, given: str, process: Process, source: str | None) -> str:
    container, shown = process.container, without_login(given)[:300]
    advice = f"Say where to read it with --map {shown}=FOLDER_OR_HUB_ID."
    if source and source.startswith("hf://"):  # KServe's, with its revision after a colon
        return "@".join(source.removeprefix("hf://").split(":"))
    if source and (source.startswith("\0") or "://" in source):
        raise InputError(f"{word.place}: {shown} lies on a volume that cannot be read here. {advice}")
    if container and not container.sees_host and not source:
        if REPOSITORY_ID.fullmatch(given) and not os.path.lexists(os.path.join(reading.base, given)):
            return given
        if os.path.isabs(given) and os.path.isdir(given):
            advice = f"This machine has that folder: mount it, as with -v {shown}:{shown}."
        raise InputError(f"{word.place}: no mount supplies {shown} to the container. {advice}")
    if source:
        paths = [source]
    elif process.folder == reading.base:
        paths = [os.path.join(folder, os.path.expanduser(given)) for folder in reading.folders]
    else:
        paths = [process.path(given)]
    found = next((path for path in paths if os.path.lexists(os.path.expanduser(path))), None)
    if found is None and word.place.file and (source or not parse_hub_id(given)):
        raise InputError(
            f"{word.place}: {without_login(reading.shown(source or given))}: no such file or folder. {advice}"
        )
    stays = not source and (
        found is None
        or os.path.isabs(given)
        or given[0] == "~"
        or (process.folder == reading.base and found == paths[0])
    )
    return given if stays else reading.shown(os.path.normpath(found or paths[0]))


def _refuse_address(word: Word, given: str) -> None:
    if (hub := parse_hub_id(given)) and given != hub[0]:
        pinned = f", and {hub[1]} as its revision option" if hub[1] != "main" else ""
        raise InputError(
            f"{word.place}: engines take no address and no `@` in a model. Give {hub[0]}{pinned}."
        )


def _with_own_variables(reading: Reading, text: str) -> str:
    """A path may use the variables that eagle-doctor itself was started with."""

    def value(mark: re.Match[str]) -> str:
        (undecided,) = reading.undecided_in(mark[0])
        name = "".join(undecided.variables[:1])
        return os.environ.get(name, mark[0]) if name and reading.unset(name) == mark[0] else mark[0]

    return MARK.sub(value, text)
