"""What a draft's config declares, read by its producer's conventions."""

from collections.abc import Iterable, Mapping

from ..checkpoint.types import Checkpoint
from ..files.json_types import Json, JsonObject, list_at, object_at, text_at
from ..methods.method import Method
from ..models.config import DraftConfig, updated
from ..models.config_keys import FileFacts, read_fields, with_class_defaults
from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.conditions import Fact, applicable, holds
from ..rulebook.schema import Formats, Producer

_MODELOPT_STATE = "modelopt_state:"


@record
class Declared:
    producer: Producer | None
    keys: JsonObject  # the draft's own, flat
    config: DraftConfig
    guessed_layer_ids: bool
    missing_part: str | None  # where the producer keeps the draft's config, if that is not there


def family_named_by(checkpoint: Checkpoint, formats: Formats) -> str | None:
    known = {"draft.has_weights": bool(checkpoint.tensors), "draft.has_fc": "fc.weight" in checkpoint.tensors}
    facts = FileFacts(checkpoint.config or {}, known)
    return next((str(hint.value) for hint in applicable(formats.family_hints, facts)), None)


def named_target(checkpoint: Checkpoint, formats: Formats) -> str | None:
    return next(filter(None, (text_at(checkpoint.config, path) for path in formats.target_keys)), None)


def producer_of(
    checkpoint: Checkpoint, method: Method, known: Mapping[str, Fact], book: RuleBook
) -> Producer | None:
    facts = FileFacts(checkpoint.config or {}, known)
    candidates = (each for each in book.producers if not each.families or method.name in each.families)
    return next((each for each in candidates if holds(each.when, facts) is True), None)


def read_declared(
    checkpoint: Checkpoint, method: Method, known: Mapping[str, Fact], book: RuleBook
) -> Declared:
    producer = producer_of(checkpoint, method, known, book)
    keys, missing_part = _flatten(checkpoint, producer.config_from if producer else ("",))
    places = book.formats.config | (producer.config if producer else {})
    values, sources = read_fields(places, FileFacts(keys, known))
    config = updated(DraftConfig(with_class_defaults(keys, book.formats)), values)
    return Declared(producer, keys, config, any(source.guess for source in sources), missing_part)


def _flatten(checkpoint: Checkpoint, paths: Iterable[str]) -> tuple[JsonObject, str | None]:
    flat: dict[str, Json] = {}
    missing = None
    for path in paths:
        if (part := _part(checkpoint, path)) is not None:
            flat |= part
        else:
            missing = "modelopt_state.pth" if path.startswith(_MODELOPT_STATE) else path or "config.json"
    return flat, missing


def _part(checkpoint: Checkpoint, path: str) -> JsonObject | None:
    if not path.startswith(_MODELOPT_STATE):
        return object_at(checkpoint.config, path)
    modes = list_at(checkpoint.modelopt_state, "modelopt_state_dict")
    return next(filter(None, (object_at(mode, path.removeprefix(_MODELOPT_STATE)) for mode in modes)), None)
