"""Composing blocks into a model, as an `architectures` entry of the rules describes it."""

from collections.abc import Container, Iterable, Iterator

from ..files.json_types import JsonObject
from ..rulebook.book import RuleBook
from ..rulebook.models_schema import Architecture, Part
from .blocks import Weight, tensor, under
from .config import ModelConfig, text_config_of, updated, with_implied_heads
from .config_keys import FileFacts, read_fields, with_class_defaults
from .layer_kinds import Kinds
from .named_blocks import BLOCKS
from .sizes import size

_MOST_REPEATS = 4096  # a config may claim a billion experts


def architecture_of(config: JsonObject, book: RuleBook) -> Architecture:
    """The one for the language model's type, else the entry that only says where the usual keys are."""
    text = text_config_of(config)
    types = (text.get("model_type"), config.get("model_type"))
    known = [each for name in types for each in book.architectures if name in each.model_types]
    fitting = [each for each in known if each.if_set in text] or [each for each in known if not each.if_set]
    return next(iter(fitting), None) or next(each for each in book.architectures if each.id == "transformer")


def read_config(config: JsonObject, book: RuleBook) -> ModelConfig:
    text = with_class_defaults(text_config_of(config), book.formats)
    # A multimodal config may keep such a key as `tie_word_embeddings` at its top.
    architecture = architecture_of(config, book)
    text = {**architecture.defaults, **text} if architecture.defaults else text
    values, _ = read_fields(architecture.config, FileFacts({**config, **text}))
    return with_implied_heads(updated(ModelConfig(text), values))


def compose(
    parts: Iterable[Part], config: ModelConfig, kinds: Kinds, stored: Container[str], prefix: str = ""
) -> Iterator[Weight]:
    """Where a part can be stored in several forms, the names in `stored` choose one."""
    for part in parts:
        if not kinds.issuperset(part.layers) or not kinds.isdisjoint(part.unless_layers):
            continue
        if not Weight("", (), part.if_set, part.unless_set).exists_in(config):
            continue
        if not part.either:
            yield from under(prefix, _weights(part, config))
            continue
        usual, *others = (list(compose(form, config, kinds, stored, prefix)) for form in part.either)
        common = {weight.name for weight in usual}
        found = (form for form in others if any(w.name in stored and w.name not in common for w in form))
        yield from next(found, usual)


def _weights(part: Part, config: ModelConfig) -> Iterator[Weight]:
    block = BLOCKS[part.block]() if part.block else [tensor("", *part.shape)]
    weights = [w._replace(name=f".{w.name}") if w.name[:1].isalpha() else w for w in block]
    for field, text in part.sizes.items():
        weights = [
            w._replace(sizes=tuple(s.substituted(field, size(text)) for s in w.sizes)) for w in weights
        ]
    for old, new in part.names.items():
        weights = [w._replace(name=w.name.replace(old, new)) for w in weights]
    weights = [
        w._replace(optional=part.optional, flat=part.flat or w.flat) for w in weights if w.exists_in(config)
    ]
    if part.linear is not None:
        weights = [w._replace(linear=part.linear and len(w.sizes) > 1) for w in weights]
    for place in (part.at,) if isinstance(part.at, str) else part.at:
        if part.repeat is None:
            yield from under(place, weights)
        for index in range(min(config.size(part.repeat or "") or 0, _MOST_REPEATS)):
            yield from under(f"{place}.{index}", weights)
