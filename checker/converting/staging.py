"""Outputs are built in hidden, locked workspaces and renamed into place together."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .destinations import Destination, refuse_occupied
from .layout import RECEIPT
from .outcome import Refusal
from .signals import uninterrupted, unwinding_on_termination

_LOCK = "lock"


@contextmanager
def staged(destinations: Sequence[Destination], run: str) -> Iterator[dict[Destination, Path]]:
    """A new folder for each destination. They take their places if the block ends without an error."""
    with unwinding_on_termination():
        claims = ExitStack()
        try:
            with uninterrupted():
                for destination in destinations:
                    claims.enter_context(_parents_of(destination.path))
                    claims.enter_context(_workspace(destination))
                _finish_killed_run(destinations)
            folders = {}
            for destination in destinations:
                _empty(destination.workspace)
                refuse_occupied(destination)
                folders[destination] = destination.workspace / run / destination.path.name
                folders[destination].mkdir(parents=True)
            yield folders
            with uninterrupted():
                _put_in_place(folders)
        finally:
            with uninterrupted():
                claims.close()


@contextmanager
def _parents_of(path: Path) -> Iterator[None]:
    missing = [parent for parent in path.parents if not os.path.lexists(parent)]
    try:
        if missing:
            path.parent.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        with suppress(OSError):  # they stay if they now hold an output
            for parent in missing:
                parent.rmdir()


@contextmanager
def _workspace(destination: Destination) -> Iterator[None]:
    """The lock dies with its process, which tells a killed run's workspace from a live one's."""
    import fcntl

    folder = destination.workspace
    lock_path = folder / _LOCK
    busy = Refusal(f"{destination.typed}: another conversion is writing it. If none is, remove {folder}.")
    is_new = not os.path.lexists(folder)
    folder.mkdir(mode=0o700, exist_ok=True)
    names = os.listdir(folder)
    if folder.is_symlink() or (names and _LOCK not in names):
        raise Refusal(f"{folder} is in the way, and no conversion left it there. Move it.")
    lock = os.open(lock_path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    with ExitStack() as held:
        held.callback(os.close, lock)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if isinstance(error, BlockingIOError) or not is_new:  # else the file system has no locks
                raise busy from None
        if os.fstat(lock).st_nlink == 0:  # its holder removed it just now
            raise busy
        try:
            yield
        finally:
            with suppress(OSError):
                _empty(folder)
                lock_path.unlink()
                held.close()  # NFS keeps an open file, under another name
                folder.rmdir()


def _empty(workspace: Path) -> None:
    for entry in workspace.iterdir():
        if entry.is_dir():
            shutil.rmtree(entry)


def _finish_killed_run(destinations: Sequence[Destination]) -> None:
    """Two renames are not one step. Equal receipts show that a run was killed between them."""
    receipts = [path.read_bytes() for each in destinations if (path := each.path / RECEIPT).is_file()]
    for destination in destinations if receipts else ():
        for leftover in destination.workspace.glob(f"*/*/{RECEIPT}"):
            if leftover.read_bytes() in receipts:
                _put_in_place({destination: leftover.parent})
                raise Refusal(
                    f"an earlier conversion was killed in its last step. {destination.typed} has now been "
                    "put in place, so both outputs are whole and nothing new was written."
                )


def _put_in_place(folders: dict[Destination, Path]) -> None:
    """The first goes last, so that a draft never appears before its target."""
    with ExitStack() as undo:
        for destination, folder in reversed(folders.items()):
            refuse_occupied(destination)
            was_there = destination.path.exists()
            if was_there:
                shutil.copymode(destination.path, folder)
            folder.rename(destination.path)  # fails, rather than replaces, if it is no longer empty
            if was_there:
                undo.callback(destination.path.mkdir)
            undo.callback(destination.path.rename, folder)
        undo.pop_all()
