"""EAGLE-3: `fc` joins the target's aux hidden states, and the first layer reads that beside the embedding."""

from collections.abc import Iterator

from ..models.blocks import EMBEDDING, HIDDEN, LM_HEAD, Weight, decoder_layer, linear, norm, tensor, under
from ..models.config import DraftConfig
from ..models.sizes import size
from ..models.vocab_map import D2T
from .method import ATTENTION_FIELDS, Match, Method, Weights

AUX_SIZE = "num_aux_hidden_states * target_hidden_size"
FC_INPUTS = size(AUX_SIZE)
_FIRST_INPUTS = tuple(
    f"layers.0.self_attn.{name}.weight"
    for name in ("q_proj", "k_proj", "v_proj", "q_a_proj", "kv_a_proj_with_mqa")
)
_OF_HIDDEN_SIZE = (
    "layers.0.post_attention_layernorm.weight",
    "layers.0.self_attn.o_proj.weight",
    "norm.weight",
)


class Eagle3(Method):
    name, title = "eagle3", "EAGLE-3"
    traits: tuple[str, ...] = (
        *("has_draft", "separate_draft", "has_attention", "reads_hidden_states", "uses_aux_hidden_states"),
        "autoregressive",
    )
    silent_fields: tuple[str, ...] = (
        *ATTENTION_FIELDS,
        "norm_before_residual",
        "norm_output",
        "tie_word_embeddings",
    )

    def detect(self, weights: Weights, named: str | None) -> Match:
        return Match.CERTAIN if joins_embedding(weights) and not is_parallel(weights, named) else Match.NONE

    def weights(self, config: DraftConfig) -> Iterator[Weight]:
        yield from aux_inputs()
        yield norm("input_norm", AUX_SIZE, "norm_before_fc")
        for index in range(config.num_aux_hidden_states or 1):
            yield norm(f"fc_norm.{index}", "target_hidden_size", "fc_norm")
        yield tensor("mask_hidden", AUX_SIZE, if_set="mask_hidden")._replace(flat=True)
        first = [norm("input_layernorm"), norm("hidden_norm"), *decoder_layer(config, f"2 * {HIDDEN}")]
        yield from under("layers.0.", first)
        for index in range(1, config.num_hidden_layers or 1):
            yield from under(f"layers.{index}.", [norm("input_layernorm"), *decoder_layer(config)])
        yield norm("norm")

    def usual_aux_count(self, config: DraftConfig) -> int:
        return 3


def aux_inputs() -> list[Weight]:
    """The two ends of every draft that reads aux hidden states."""
    weight, bias = linear("fc", HIDDEN, AUX_SIZE, "fc_bias")
    return [
        tensor(EMBEDDING, "vocab_size", HIDDEN),
        tensor(LM_HEAD, "draft_vocab_size", HIDDEN),
        tensor(D2T, "draft_vocab_size", if_set="d2t"),
        weight._replace(if_set="use_aux_hidden_state"),
        bias,
    ]


def is_parallel(weights: Weights, named: str | None) -> bool:
    return "mask_hidden" in weights or named == "peagle"


def joins_embedding(weights: Weights) -> bool:
    """Whether the first layer's inputs are twice the hidden size. Its own norm is one more vote."""
    widths = {weights[name].shape[0] for name in _OF_HIDDEN_SIZE if name in weights and weights[name].shape}
    inputs = [weights[name].shape[-1] for name in _FIRST_INPUTS if name in weights and weights[name].shape]
    has_norm = "layers.0.hidden_norm.weight" in weights
    if not inputs or not widths:
        return has_norm
    doubled = sum(each % 2 == 0 and each // 2 in widths and each not in widths for each in inputs)
    return 2 * doubled + has_norm > len(inputs)


METHOD = Eagle3()
