"""Reading `--options`: an engine's own options file, or a mapping that describes the same."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..knowledge.rulebook import Backend
from ..reading.documents import read_document
from .catalogue import catalogue_of, keys_in_any_release
from .gathering import Gatherer
from .launchers import selected
from .setup import Launch, Setup, with_options
from .spelling import speller_of


def as_mapping(document: Any, name: str) -> Mapping[Any, Any]:
    if document is not None and not isinstance(document, Mapping):
        raise InputError(f"{name}: an options file holds a mapping of option names to values.")
    return document or {}


def launch_of_options(source: Path | Mapping[str, Any], backends: Sequence[Backend]) -> Launch:
    document = as_mapping(read_document(source), str(source)) if isinstance(source, Path) else source
    readings = [(backend, _described(document, backend)) for backend in backends]
    backend, setup = max(readings, key=lambda reading: _fit(*reading))
    backend = selected(setup, backend, backends)
    catalogue = catalogue_of(backend)
    paths = (catalogue.speculation.draft_option, catalogue.command.target_option)
    draft, target = (path if isinstance(path := setup.options.get(name), str) else None for name in paths)
    setup = with_options(setup, {catalogue.command.target_option: None})
    return Launch(backend.name, setup, draft=draft, target=target)


def _described(document: Mapping[Any, Any], backend: Backend) -> Setup:
    gatherer = Gatherer(backend)
    parent, dot, key = gatherer.catalogue.speculation.method_option.rpartition(".")
    # People also save the speculative object by itself.
    gatherer.add_document({parent: document} if dot and key in document else document, "described")
    return gatherer.setup()


def _fit(backend: Backend, setup: Setup) -> tuple[int, int]:
    """How many of the options the backend has ever had, and of those how many we model."""
    catalogue, speller = catalogue_of(backend), speller_of(backend)

    def is_known(name: str) -> bool:
        head, _, key = name.partition(".")
        if table := key and catalogue.option(head).keys_table:
            return key.partition(".")[0] in keys_in_any_release(backend, table)
        if speller.table is not None:
            return speller.default_flag(head) in speller.all_flags
        return catalogue.is_modelled(name) or catalogue.is_irrelevant(name)

    return sum(map(is_known, setup.options)), sum(map(catalogue.is_modelled, setup.options))
