"""Lets a conversion tidy up before a signal ends the process."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


class _Terminated(BaseException):
    pass


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """SIGTERM and SIGHUP run the `finally` blocks inside, and then end the process as they would have."""

    def stop(number: int, frame: FrameType | None) -> None:
        raise _Terminated(number)

    fatal = [
        number for number in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(number) == signal.SIG_DFL
    ]
    try:
        with _handled(fatal, stop):
            yield
    except _Terminated as terminated:
        signal.raise_signal(terminated.args[0])
        raise SystemExit(128 + terminated.args[0]) from None  # a container's first process survives the above


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Signals that arrive inside are delivered at its end."""
    received: list[int] = []
    try:
        with _handled(
            [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], lambda number, _: received.append(number)
        ):
            yield
    finally:
        for number in received:
            signal.raise_signal(number)


@contextmanager
def _handled(
    numbers: list[signal.Signals], handler: Callable[[int, FrameType | None], None]
) -> Iterator[None]:
    on_main_thread = threading.current_thread() is threading.main_thread()
    ours = [number for number in numbers if on_main_thread and signal.getsignal(number) is not None]
    earlier = {number: signal.signal(number, handler) for number in ours}
    try:
        yield
    finally:
        for number, previous in earlier.items():
            signal.signal(number, previous)
