"""Which method a checkpoint's tensors belong to, and the draft that they make."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..checkpoint.quantization import declared_quantization
from ..checkpoint.types import Checkpoint, Tensor
from ..files.json_types import object_at, text_at
from ..memo import memoized
from ..methods import METHODS
from ..methods.method import Match, Method, Weights
from ..models.architecture import read_config
from ..models.blocks import EMBEDDING
from ..models.config import MODEL_FIELDS, DraftConfig, default_layer_ids, text_config_of, updated
from ..models.config_keys import FileFacts, read_fields
from ..models.mtp_layers import find_mtp
from ..models.stored import Stored, group_weights
from ..models.target import Target, draft_tensors_in
from ..models.vocab_map import D2T, T2D, VocabMap, read_vocab_map
from ..rulebook.book import RuleBook
from ..rulebook.conditions import Fact, applicable, holds
from ..rulebook.facts import facts_of
from ..rulebook.name_rules import Renamer
from .copies import compare_with_target
from .declared import family_named_by, named_target, producer_of, read_declared
from .draft import UNUSED, Draft, shareable
from .infer_config import infer_config
from .variants import own_names, with_variants

_WHOLE_MODELS = ("LM", "LMHeadModel", "ForConditionalGeneration")
_MOST_TENSORS_IN_A_DRAFT = 20_000  # beyond this it is a whole model, and its names are not gone through


class Values(NamedTuple):
    """All that is learned from a draft's tensor data."""

    vocab_map: VocabMap
    copies: Mapping[str, bool]


def read_draft(
    checkpoint: Checkpoint,
    target: Target | None,
    book: RuleBook,
    *,
    as_draft_model: bool = False,
    values: Values | None = None,
) -> Draft:
    """`as_draft_model` passes over an MTP layer. A planned checkpoint comes with its `values`."""
    inside, named = draft_tensors_in(checkpoint, book), family_named_by(checkpoint, book.formats)
    mtp = None if inside or as_draft_model else read_mtp(checkpoint, book)
    if mtp and (mtp.stored or named in (None, "mtp")):
        return mtp
    bare = _as_declared(checkpoint, bool(inside), book)
    tensors = inside or checkpoint.tensors
    if len(tensors) > _MOST_TENSORS_IN_A_DRAFT:
        return replace(bare, method=METHODS["draft-model"])
    known = _known_facts(bare, tensors, target)
    facts = FileFacts(bare.config_file, known)
    respelled = (each for each in book.draft_variants if each.names and holds(each.when, facts) is True)
    spelling = Renamer([*applicable(book.formats.spellings, facts), *own_names(respelled)])
    stored = group_weights(tensors, lambda name: spelling.rename(name) or UNUSED + name, bare.quantization)
    draft = replace(bare, stored=tuple(_one_norm_per_later_layer(stored)))
    method = _best_match(draft.weights, named)
    if method is None and not inside and bare.model_type:
        is_whole = as_draft_model or (bare.architecture or "").endswith(_WHOLE_MODELS)
        method = METHODS["draft-model"] if is_whole else None
    if method is None:
        return draft
    return _as_trained(draft, method, target, book, {**known, "draft.family": method.name}, values)


def _as_declared(checkpoint: Checkpoint, in_target: bool, book: RuleBook) -> Draft:
    """With the sizes that it would have as an ordinary model."""
    whole = checkpoint.config or {}
    keys = text_config_of(object_at(whole, "transformer_layer_config") or whole)
    plain = read_config(keys, book)
    config = updated(DraftConfig(plain.raw), {name: plain.get(name) for name in MODEL_FIELDS})
    return Draft(
        checkpoint,
        config,
        declared_quantization(checkpoint),
        in_target=in_target,
        target_name=named_target(checkpoint, book.formats),
        declared_keys=keys,
    )


def _known_facts(bare: Draft, tensors: Mapping[str, Tensor], target: Target | None) -> dict[str, Fact]:
    """What the rules on formats may ask before the draft is understood."""
    early = ("inside_target", "has_weights", "has_training_state")
    known: dict[str, Fact] = {f"draft.{name}": getattr(bare, name) for name in early}
    known |= {"draft.names": "\n".join(tensors), "target_given": target is not None}
    if target:
        known |= {f"target.{name}": getattr(target, name) for name in facts_of(Target)}
        known |= {f"target.{name}": target.config.get(name) for name in MODEL_FIELDS}
    return known


def _best_match(weights: Weights, named: str | None) -> Method | None:
    def match(method: Method) -> Match:
        return max(method.detect(weights, named), Match.NAMED if method.name == named else Match.NONE)

    best = max(METHODS.values(), key=match)
    return best if match(best) else None


def _one_norm_per_later_layer(stored: list[Stored]) -> list[Stored]:
    """After the first layer, some trainers call the one input norm `hidden_norm`, and some save both."""
    names = {item.canonical for item in stored}
    renamed = []
    for item in stored:
        layer, _, rest = item.canonical.removeprefix("layers.").partition(".")
        if rest == "hidden_norm.weight" and layer != "0":
            usual = f"layers.{layer}.input_layernorm.weight"
            item = item._replace(canonical=UNUSED + item.canonical if usual in names else usual)
        renamed.append(item)
    return renamed


@memoized
def read_mtp(checkpoint: Checkpoint, book: RuleBook) -> Draft | None:
    """The model's own MTP layers, if it has or declares any."""
    if (mtp := find_mtp(checkpoint, book)) is None:
        return None
    bare, layout = _as_declared(checkpoint, False, book), mtp.layout
    method = METHODS[layout.method if layout else "mtp"]
    values, _ = read_fields(layout.config if layout else {}, FileFacts(bare.config_file))
    width = (
        mtp.place.config.size(mtp.place.layout.target_hidden_size) if mtp.place else bare.config.hidden_size
    )
    return replace(
        bare,
        config=updated(
            bare.config, {"num_hidden_layers": mtp.declared or 1, "target_hidden_size": width, **values}
        ),
        method=method,
        in_target=mtp.has_base_model,
        training_tool=producer_of(bare.checkpoint, method, {}, book),
        stored=tuple(group_weights(mtp.tensors, str, bare.quantization)),
        expected=mtp.expected,
        mtp=mtp,
    )


def _as_trained(
    draft: Draft,
    method: Method,
    target: Target | None,
    book: RuleBook,
    known: Mapping[str, Fact],
    values: Values | None,
) -> Draft:
    declared, weights = read_declared(draft.checkpoint, method, known, book), draft.weights
    draft = replace(draft, method=method, missing_config=declared.missing_part)
    if (
        method.name == "draft-model"
        and text_at(declared.keys, "model_type") not in book.formats.plain_model_types
    ):
        return replace(draft, stored=())
    one_layer = any(book.formats.single_layer_name in item.name for item in draft.stored)
    config = infer_config(
        method, weights, declared.config, target.config if target else None, one_layer=one_layer
    )
    if values is None:
        vocab_map, config = _read_vocab_map(draft, config, declared.config.vocab_size)
        values = Values(
            vocab_map, compare_with_target(draft, target if method.has("reads_hidden_states") else None)
        )
    vocab_map, copies = values
    reduced = config.draft_vocab_size != config.vocab_size
    config = replace(config, d2t=reduced or vocab_map.kind not in (None, "identity"))
    config, source = _with_layer_ids(
        _with_sharing(config, method, weights, copies), target, declared.guessed_layer_ids
    )
    keys = FileFacts(declared.keys, known)
    variants = tuple(
        each
        for each in book.draft_variants
        if method.name in each.families and holds(each.when, keys) is True
    )
    return replace(
        draft,
        config=config,
        variants=variants,
        training_tool=declared.producer,
        expected=with_variants(
            method.expected_weights(config, max(len(weights), 8)), variants, config, weights
        ),
        vocab_map=vocab_map,
        copies=copies,
        layer_id_source=source,
        declared_keys=declared.keys,
    )


def _read_vocab_map(draft: Draft, config: DraftConfig, stated: int | None) -> tuple[VocabMap, DraftConfig]:
    d2t, t2d = (draft.weights[name].name if name in draft.weights else None for name in (D2T, T2D))
    found = read_vocab_map(draft.checkpoint, d2t, t2d, config.draft_vocab_size, config.vocab_size)
    if found.kind == "invalid" and EMBEDDING not in draft.weights and stated:
        # The config and `d2t` together outweigh a `t2d` of another length.
        again = read_vocab_map(draft.checkpoint, d2t, t2d, config.draft_vocab_size, stated)
        if again.kind == "offsets":
            return again, replace(config, vocab_size=stated)
    return found, config


def _with_sharing(
    config: DraftConfig, method: Method, weights: Weights, copies: Mapping[str, bool]
) -> DraftConfig:
    """Whose embedding and `lm_head` it was trained with. A shipped embedding is usually a frozen copy."""
    narrow = config.target_hidden_size != config.hidden_size
    reduced = config.draft_vocab_size != config.vocab_size
    shipped = "own" if any(shareable(name) == "lm_head" for name in weights) else "target"
    config = updated(config, {module: "target" if same else "own" for module, same in copies.items()})
    return replace(
        config,
        embed_tokens="own" if narrow else config.embed_tokens or "target",
        lm_head="own" if narrow or reduced else config.lm_head or shipped,
        tie_word_embeddings=config.tie_word_embeddings and not method.has("reads_hidden_states"),
    )


def _with_layer_ids(
    config: DraftConfig, target: Target | None, guessed: bool
) -> tuple[DraftConfig, str | None]:
    ids = config.aux_layer_ids
    if ids is None or not config.use_aux_hidden_state:
        return replace(config, aux_layer_ids=None), None
    if isinstance(ids, tuple):
        return config, "guessed" if guessed else "declared"
    if target and (depth := target.config.num_hidden_layers):
        config = replace(
            config, aux_layer_ids=default_layer_ids(ids, depth, config.num_aux_hidden_states or 1)
        )
    return config, "default"
