"""Backends that share one launcher, and the option that picks between them."""

from collections.abc import Iterable

from ..knowledge.rulebook import Backend
from .catalogue import catalogue_of
from .setup import Launch, Setup, with_options


def share_launcher(one: Backend, other: Backend) -> bool:
    return catalogue_of(one).command.programs[0].words == catalogue_of(other).command.programs[0].words


def selected(setup: Setup, backend: Backend, among: Iterable[Backend]) -> Backend:
    """The backend that the options pick, of those that start like this one."""
    siblings = [other for other in among if share_launcher(backend, other)]
    picked = (other for other in siblings if _picks(setup, other))
    return next(picked, None) or max(siblings, key=lambda other: other.engine.checked_by_default)


def for_backend(launch: Launch, written_for: Backend, backend: Backend) -> Setup | None:
    """The launch's options as another backend would get them, if it can take them at all."""
    if not share_launcher(written_for, backend):
        return None
    selector = catalogue_of(backend).selector
    if selector is None or backend is written_for or _picks(launch.setup, backend):
        return launch.setup
    return with_options(launch.setup, {selector.option: selector.values[0]})


def _picks(setup: Setup, backend: Backend) -> bool:
    selector = catalogue_of(backend).selector
    return selector is not None and setup.options.get(selector.option) in selector.values
