"""The one way in: a command, or `@` and a file or folder, read by what it is. Nothing is ever executed."""

import os
import re

from ...errors import InputError
from ...files.documents import read_text, refuse_oversize
from . import limits
from .bash.scanner import Scanner, Unreadable
from .bash.tokens import Literal
from .commands import start
from .pasted import repaired
from .reading import Context, Reading
from .server import Process
from .word import Place, Word

_MANIFEST = re.compile(r"""(?m)^(?:apiVersion|kind|services|backend|base|x-[\w.-]+):|\A\s*\{\s*"\w""")
_INVISIBLE = re.compile(r"[\x00-\x08\x1b\xa0\u200b]")
_PYTHON = re.compile(r"(?m)\A#!.*python|^(?:from|import) (?:vllm|sglang|tensorrt_llm)\b")
_HAS_HERE_DOCUMENT = re.compile(r"<<-?[ \t]*['\"]?\w")


def read_servers(launch: str, context: Context) -> Reading:
    reading = Reading(context)
    for name, value in context.variables.items():
        reading.checked(value, f"the variable {name}")
    if launch == "@":
        raise InputError("name a file or folder after the @.")
    try:
        if not launch.startswith("@"):
            refuse_oversize(len(launch), limits.MANIFEST_BYTES, "the launch command")
            _read(reading, reading.checked(launch, "").replace("\r\n", "\n"), "")
        elif launch in ("@-", "@/dev/stdin") or launch.startswith("@/dev/fd/"):
            text = read_text(launch[1:], limits.MANIFEST_BYTES)
            _read(reading, reading.checked(text, launch[1:]), "", "stdin")
        elif os.path.isdir(path := os.path.join(reading.base, os.path.expanduser(launch[1:]))):
            from .manifests import read_folder

            read_folder(reading, os.path.normpath(path))
        else:
            path = os.path.normpath(path)
            reading.folders.append(os.path.dirname(path))
            _read(reading, reading.contents(path, limits.MANIFEST_BYTES), path)
    except RecursionError:
        name = launch[1:] if launch.startswith("@") else "the launch command"
        raise InputError(f"{name}: is nested too deeply to be read.") from None
    return reading


def _read(reading: Reading, text: str, path: str, name: str = "") -> None:
    try:
        _read_by_kind(reading, text, path, name)
    except InputError as error:
        found = (
            _INVISIBLE.search(text) if re.search("as shell|invalid YAML|valid Python", str(error)) else None
        )
        if found is None:
            raise
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(
            f"{error} Line {line} holds the invisible character U+{ord(found[0]):04X}."
        ) from None


def _read_by_kind(reading: Reading, text: str, path: str, name: str) -> None:
    name, suffix = reading.shown(path) if path else name, os.path.splitext(path)[1].lower()
    is_script = suffix in (".sh", ".bash", ".slurm", ".sbatch") or re.match(r"#!.*sh\b", text) is not None
    kind = suffix if suffix in (".yaml", ".yml", ".json", ".py") else None if is_script else _kind(text)
    if kind in (".yaml", ".yml", ".json"):
        from .manifests import read_manifests

        read_manifests(reading, {name: text})
        return
    if re.match(r"(?:\s*(?:#|ARG ).*\n)*\s*FROM \S", text[:2000]):
        raise InputError(
            f"{name or 'the launch'}: is a Dockerfile. Give the command or manifest that runs it."
        )
    refuse_oversize(len(text), limits.SCRIPT_BYTES, name or "the launch command")
    first = Place(name, 1)
    variables = {key: Word.at(value, first) for key, value in reading.context.variables.items()}
    exported = {key: value for key, value in variables.items() if key.isidentifier()}
    process = Process(environment=exported, folder=reading.base, group=name)
    if kind == ".py":
        from .python import read_python

        read_python(reading, text, name, process)
        return
    reading.spend(text.count("\n") / 10, first)
    script = Word.of_lines(text if is_script else repaired(text), first)
    if words := _plain_command(script):
        start(reading, words, process)
        return
    from .bash.script import read_script
    from .slurm import with_directives

    read_script(reading, script, with_directives(script, process), path or "sh", None)


def _kind(text: str) -> str | None:
    """A manifest or a program in a here-document does not make the script one."""
    signs = {
        ".yaml": _MANIFEST.search(text),
        ".py": _PYTHON.search(text),
        "": _HAS_HERE_DOCUMENT.search(text),
    }
    return (
        min((found.start(), kind) for kind, found in signs.items() if found)[1]
        if any(signs.values())
        else None
    )


def _plain_command(script: Word) -> list[Word] | None:
    """One command with nothing to expand, which needs no parser."""
    if len(script) > 20_000:
        return None
    try:
        tokens, redirects = Scanner(
            script, len(script) - len(script.lstrip()), len(script.rstrip())
        ).command()
    except Unreadable:
        return None
    words = []
    for token in tokens:
        texts = [part for part in token.parts if isinstance(part, Literal)]
        is_array = token.assignment and token.assignment.elements is not None
        if is_array or len(texts) < len(token.parts) or any("{" in t.text and not t.quoted for t in texts):
            return None
        whole = texts[0].text if len(texts) == 1 else None
        words.append(whole if isinstance(whole, Word) else Word.joined((t.text for t in texts), token.place))
    return None if redirects or words[:1] in (["eval"], ["source"], ["."], ["command"]) else words
