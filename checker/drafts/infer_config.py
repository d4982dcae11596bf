"""The config that a draft was trained with: what its tensors show, and what it declares for the rest."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from ..methods.eagle3 import FC_INPUTS
from ..methods.method import Method, Weights
from ..models.blocks import EMBEDDING, KV_SIZE, Q_SIZE
from ..models.config import FEATURES, DraftConfig, ModelConfig, updated, with_implied_heads
from ..models.sizes import Size, size
from ..models.vocab_map import T2D

_LAYER = re.compile(r"(?:blocks\.\d+\.)?layers\.(\d+)\.")
_MEDUSA_HEAD = re.compile(r"(?:blocks|lm_heads)\.(\d+)\.")
_FC_NORM = re.compile(r"fc_norm\.(\d+)\.")
# Trainers copy these keys from the target and build no such tensors, so the key alone proves nothing.
_SHOWN_BY_TENSORS_ONLY = ("o_bias", "mlp_bias", "qk_norm", "d2t")
_HEAD_FIELDS = ("num_attention_heads", "num_key_value_heads", "head_dim")
_VOCAB = size("vocab_size")

Votes = dict[Size, Counter[int]]


def infer_config(
    method: Method, weights: Weights, declared: DraftConfig, target: ModelConfig | None, *, one_layer: bool
) -> DraftConfig:
    """`one_layer`: the tensor names have no room for a second layer, so none can have been lost."""
    layers, heads, norms = (_count(pattern, weights) for pattern in (_LAYER, _MEDUSA_HEAD, _FC_NORM))
    config = _with_counts(declared, method, layers, heads, one_layer) if weights else declared
    mla = (
        any(".kv_a_" in name or ".kv_b_" in name for name in weights)
        if weights
        else bool(config.kv_lora_rank)
    )
    if not mla:
        config = replace(config, kv_lora_rank=None, q_lora_rank=None)
    structure = DraftConfig(
        num_hidden_layers=layers, medusa_num_heads=heads, num_aux_hidden_states=norms, kv_lora_rank=int(mla)
    )
    votes, present = _poll(method, structure, weights)
    stated = {
        name for name in FEATURES if declared.get(name) and not (weights and name in _SHOWN_BY_TENSORS_ONLY)
    }
    config = updated(config, {name: name in present or name in stated for name in FEATURES})
    config = _with_elected_sizes(config, votes, target)
    if not mla:
        config = _with_fitting_heads(config, votes)
    return _with_aux_sizes(config, method, votes, norms, target, EMBEDDING in weights)


def _count(pattern: re.Pattern[str], weights: Weights) -> int:
    """From 0 up to the first gap, so that a stray index costs nothing."""
    seen = {match[1] for match in map(pattern.match, weights) if match}
    return next(index for index in range(len(seen) + 1) if str(index) not in seen)


def _with_counts(
    config: DraftConfig, method: Method, layers: int, heads: int, one_layer: bool
) -> DraftConfig:
    present = max(1, layers)
    if not method.has("has_attention"):  # Medusa's config is known to miscount both
        return replace(config, num_hidden_layers=present, medusa_num_heads=max(1, heads))
    lost_one = not one_layer and (config.num_hidden_layers or 0) > present
    return replace(config, num_hidden_layers=present + lost_one)


def _poll(method: Method, structure: DraftConfig, weights: Weights) -> tuple[Votes, set[str | None]]:
    """Each tensor votes on the sizes in its shape, and shows that its feature is on."""
    votes: Votes = defaultdict(Counter)
    present = set()
    for weight in method.weights(structure):
        if stored := weights.get(weight.name):
            present.add(weight.if_set)
            if len(stored.shape) == len(weight.sizes):
                for dimension, length in zip(weight.sizes, stored.shape, strict=True):
                    votes[dimension][length] += 1
    if (mask := weights.get(T2D)) and len(mask.shape) == 1:
        votes[_VOCAB][mask.shape[0]] += 1
    return dict(votes), present


def _winner(votes: Counter[int] | None, stated: int | None, favorite: int | None = None) -> int | None:
    """The size that most tensors have. The config has one vote, and wins a tie unless `favorite` does."""
    tally: dict[int, int] = dict(votes or {})
    if stated:
        tally[stated] = tally.get(stated, 0) + 1
    return max(tally, key=lambda each: (tally[each], each == favorite, each == stated), default=None) or None


def _with_elected_sizes(config: DraftConfig, votes: Votes, target: ModelConfig | None) -> DraftConfig:
    target_vocab = target.vocab_size if target else None
    elected = {
        name: _winner(votes[dimension], config.size(name), target_vocab if dimension == _VOCAB else None)
        for dimension in votes
        if (name := dimension.field) and name not in ("head_dim", "target_hidden_size")
    }
    config = updated(config, elected)
    vocab = config.vocab_size or target_vocab
    return replace(config, vocab_size=vocab, draft_vocab_size=config.draft_vocab_size or vocab)


def _with_fitting_heads(config: DraftConfig, votes: Votes) -> DraftConfig:
    """Tensors show heads times head size only. A wrong key is put right if just one correction fits."""
    stated = with_implied_heads(config)
    polled = (dimension for dimension in map(size, (Q_SIZE, KV_SIZE, "head_dim")) if dimension in votes)
    seen = {dimension: _winner(votes[dimension], dimension.of(stated)) for dimension in polled}

    def fits(trial: DraftConfig) -> bool:
        return all(dimension.of(trial) == length for dimension, length in seen.items())

    if fits(stated):
        return stated
    numbers = [n for n in (*seen.values(), *map(stated.size, _HEAD_FIELDS)) if n]
    guesses = {a // b for a in numbers for b in numbers if a % b == 0}
    guesses |= {a // b for a in numbers for b in guesses if a % b == 0}
    trials = (with_implied_heads(updated(config, {name: n})) for name in _HEAD_FIELDS for n in guesses)
    fitting = {tuple(map(trial.size, _HEAD_FIELDS)): trial for trial in trials if fits(trial)}
    return next(iter(fitting.values())) if len(fitting) == 1 else stated


def _with_aux_sizes(
    config: DraftConfig,
    method: Method,
    votes: Votes,
    norms: int,
    target: ModelConfig | None,
    has_embedding: bool,
) -> DraftConfig:
    """Splits the inputs of `fc` into a number of aux hidden states and their size."""
    hidden, stated, ids = config.hidden_size, config.target_hidden_size, config.aux_layer_ids
    if not method.has("uses_aux_hidden_states"):
        return replace(config, target_hidden_size=hidden)
    unlisted = config.num_aux_hidden_states or method.usual_aux_count(config) or norms
    count = (len(ids) if isinstance(ids, tuple) else unlisted) if config.use_aux_hidden_state else 1
    inputs = _winner(votes.get(FC_INPUTS), None)
    width = inputs // count if inputs and count and inputs % count == 0 else None
    of_target = target.hidden_size if target else width if has_embedding else None
    width = width if width and width in (stated, hidden, of_target) else stated or hidden
    return replace(config, num_aux_hidden_states=count, target_hidden_size=width)
