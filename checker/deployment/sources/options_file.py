"""Reading `--options`: an engine's own options file, or a mapping that describes the same."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ...errors import InputError
from ...files.documents import parse_document, read_text
from ...files.json_types import Json, JsonObject
from ...rulebook.book import Backend
from ..catalog import catalog_of, keys_in_any_release
from ..engine_args import EngineArgs, Launch, with_options
from ..flags import speller_of
from ..launchers import selected
from ..parse_args import ArgsParser
from .word import Place, Word

_OTHER_FILES = {
    r'(?m)^(apiVersion:|kind: *[A-Z])|"apiVersion"': "a Kubernetes manifest",
    r"(?m)^services:": "a Compose file",
    r"(?m)^ +(sglang|vllm|trtllm)_config:": "a recipe of srt-slurm",
    r"\A#!": "a script",
}


def as_mapping(document: Json, name: str) -> JsonObject:
    if document is not None and not isinstance(document, Mapping):
        raise InputError(f"{name}: an options file holds a mapping of option names to values.")
    return document or {}


def launch_of_options(
    source: Path | JsonObject, asked: Sequence[Backend], others: Iterable[Backend], name: str = "the options"
) -> Launch:
    """For whichever backend they are written for. In doubt, that is one of those asked about."""
    text = None
    if isinstance(source, Path):
        text = Word.of_lines(read_text(source), Place(name, 1))
        _refuse_manifest(text, name)
        source = as_mapping(parse_document(text, str(source)), str(source))
    backends = list(dict.fromkeys((*asked, *others)))
    readings, fits = {}, {}
    for backend in backends:
        readings[backend] = args = _described(source, backend, text)
        fits[backend] = _fit(backend, args)
        if len(asked) == 1 and backend in asked and 0 < fits[backend][0] == len(args.options):
            break  # no other could fit better
    backend = max(fits, key=fits.__getitem__)
    if own := list(fits)[: len(asked)]:
        known = fits[nearest := max(own, key=fits.__getitem__)][0]
        if known + 1 >= fits[backend][0] and known * 2 > len(readings[backend].options):
            backend = nearest
    args = readings[backend]
    backend = selected(args, backend, backends)
    catalog = catalog_of(backend)
    paths = (catalog.speculation.draft_option, catalog.command.target_option)
    draft, target = (path if isinstance(path := args.options.get(name), str) else None for name in paths)
    args = with_options(args, {catalog.command.target_option: None})
    return Launch(backend.name, args, draft=draft, target=target)


def _refuse_manifest(text: str, name: str) -> None:
    for sign, kind in _OTHER_FILES.items():
        if re.search(sign, text):
            raise InputError(f"{name}: is {kind}, not an engine's options. Give it as --launch @{name}.")


def _described(document: JsonObject, backend: Backend, text: Word | None) -> EngineArgs:
    parser = ArgsParser(backend)
    parent, dot, key = parser.catalog.speculation.method_option.rpartition(".")
    # People also save the speculative object by itself.
    parser.add_document({parent: document} if dot and key in document else document, "described", text)
    return parser.args()


def _fit(backend: Backend, args: EngineArgs) -> tuple[int, int]:
    """How many of the options the backend has ever had, and of those how many we model."""
    catalog, speller = catalog_of(backend), speller_of(backend)

    def is_known(name: str) -> bool:
        head, _, key = name.partition(".")
        if table := key and catalog.option(head).keys_table:
            return key.partition(".")[0] in keys_in_any_release(backend, table)
        if speller.table is not None:
            return speller.default_flag(head) in speller.all_flags
        return catalog.is_modelled(name) or catalog.is_irrelevant(name) or catalog.is_listed(head)

    return sum(map(is_known, args.options)), sum(map(catalog.is_modelled, args.options))
