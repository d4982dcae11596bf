"""Keeps compiled rules: in the package, where they are put as it is built, and in the user's cache.

A file that is stale, damaged or unwritable is simply not used.
"""

import contextlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

from ..errors import InputError

Value = TypeVar("Value")
_SEAL_BYTES = 4
_PROTOCOL = 5  # the same for every Python that we support


def cached(name: str, files: Sequence[Path], shipped_in: Path, compile_files: Callable[[], Value]) -> Value:
    try:
        inputs = _digest_inputs(files)
    except OSError:
        return compile_files()
    for path in chain([shipped_in / f"{name}.compiled"], _slot(name, files)):
        with contextlib.suppress(OSError), path.open("rb") as file:
            seal, payload = file.read(_SEAL_BYTES), file.read()
            # One seal covers both the inputs and the payload, so it fails on a stale and on a damaged file.
            if seal == _seal(inputs, payload):
                found: Value = pickle.loads(payload)
                return found
    value = compile_files()
    with contextlib.suppress(OSError, InputError):
        for path in _slot(name, files) if inputs == _digest_inputs(files) else ():  # unless edited meanwhile
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            store(path, files, value)
    return value


def store(path: Path, files: Sequence[Path], value: object) -> None:
    from ..files.atomic import write_atomically

    payload = pickle.dumps(value, _PROTOCOL)
    write_atomically(path, _seal(_digest_inputs(files), payload) + payload)


def _seal(inputs: int, payload: bytes) -> bytes:
    return zlib.crc32(payload, inputs).to_bytes(_SEAL_BYTES, "big")


def _slot(name: str, files: Sequence[Path]) -> Iterator[Path]:
    """One file per set of rule folders, so that editing rules does not grow the cache."""
    folders = sorted({os.path.abspath(os.path.dirname(file)) for file in files})
    with contextlib.suppress(RuntimeError):  # no home
        root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        yield root / "eagle-doctor" / f"{name}-{zlib.crc32(ascii(folders).encode()):08x}"


def _digest_inputs(files: Sequence[Path]) -> int:
    here = Path(__file__).parent
    readers = ("record.py", "report.py", "files/documents.py", "files/yaml_document.py")
    code = [*sorted(here.glob("*.py")), *(here.parent / name for name in readers)]
    digest = 0
    for file in (*files, *code):
        with open(file, "rb", buffering=0) as stream:
            content = stream.read()
        digest = zlib.crc32(content, zlib.crc32(f"{file.name!a} {len(content)}".encode(), digest))
    return digest
