"""Configs as typed values, under Hugging Face's own key names."""

import math
from collections.abc import Mapping
from dataclasses import field, fields, replace
from typing import Any, Literal, NamedTuple, TypeVar, cast

from ..files.json_types import Json, JsonObject, dig, is_number, object_at
from ..record import record

# A `feature` is a switch that adds tensors.
Kind = Literal[
    "size", "feature", "switch", "choice", "real", "token", "text", "layer_ids", "layer_types", "rope"
]
# Stand-ins for layer ids that depend on the target's depth.
EAGLE3_DEFAULT, SPREAD_DEFAULT = "eagle3-default", "spread"
LayerIds = tuple[int, ...] | str

_LARGEST = 2**62


def _key(kind: Kind, meaning: str, default: Json = None) -> Any:
    default = False if kind in ("feature", "switch") else default
    return field(default=default, metadata={"kind": kind, "meaning": meaning})


@record(eq=False)
class ModelConfig:
    """None stands for a value that the files do not give."""

    raw: JsonObject = field(default_factory=dict)  # the language model's own keys, however they were nested
    hidden_size: int | None = _key("size", "size of the hidden states")
    intermediate_size: int | None = _key("size", "inner size of the MLP")
    num_hidden_layers: int | None = _key("size", "number of layers")
    num_attention_heads: int | None = _key("size", "attention heads")
    num_key_value_heads: int | None = _key("size", "key-value heads")
    head_dim: int | None = _key("size", "size of one attention head")
    vocab_size: int | None = _key("size", "size of the vocabulary")
    q_lora_rank: int | None = _key("size", "MLA query rank")
    kv_lora_rank: int | None = _key("size", "MLA key-value rank")
    qk_nope_head_dim: int | None = _key("size", "MLA head size without RoPE")
    qk_rope_head_dim: int | None = _key("size", "MLA head size with RoPE")
    v_head_dim: int | None = _key("size", "size of one value head")
    num_experts: int | None = _key("size", "routed experts")
    moe_intermediate_size: int | None = _key("size", "inner size of one expert")
    qkv_bias: bool = _key("feature", "biases on q, k and v")
    o_bias: bool = _key("feature", "a bias on the attention output")
    mlp_bias: bool = _key("feature", "biases in the MLP")
    qk_norm: bool = _key("feature", "norms on q and k")
    tie_word_embeddings: bool = _key("switch", "whether the embedding serves as `lm_head`")

    def get(self, name: str) -> Json:
        """A field, or else a key that only some architectures have."""
        if name in FIELDS and hasattr(self, name):
            value: Json = getattr(self, name)
            return value
        return dig(self.raw, name) if "." in name else self.raw.get(name)

    def size(self, name: str) -> int | None:
        """A list stands for its length."""
        value = self.get(name)
        value = len(value) if isinstance(value, list) else value
        value = int(value) if isinstance(value, float) and value.is_integer() else value
        return value if type(value) is int and 0 < value < _LARGEST else None

    def divides_among(self, tp_size: int) -> bool:
        """With fewer key-value heads than ranks, each is copied to several."""
        heads, kv_heads = self.num_attention_heads or tp_size, self.num_key_value_heads or tp_size
        return heads % tp_size == 0 and bool(
            self.kv_lora_rank or not kv_heads % tp_size or not tp_size % kv_heads
        )


@record(eq=False)
class DraftConfig(ModelConfig):
    """Describes a draft as it was trained, or as an engine builds it."""

    draft_vocab_size: int | None = _key("size", "rows of the draft's `lm_head`")
    target_hidden_size: int | None = _key("size", "size of one of the target's hidden states")
    num_aux_hidden_states: int | None = _key("size", "number of aux hidden states")
    aux_layer_ids: LayerIds | None = _key("layer_ids", "target layers whose inputs the draft reads")
    markov_rank: int | None = _key("size", "rank of DSpark's Markov head")
    medusa_num_heads: int | None = _key("size", "number of Medusa heads")
    use_aux_hidden_state: bool = _key("feature", "an `fc` over aux hidden states")
    fc_bias: bool = _key("feature", "a projection bias")
    norm_before_fc: bool = _key("feature", "a norm before `fc`")
    fc_norm: bool = _key("feature", "a norm for each aux hidden state")
    first_layer_norm: bool = _key("feature", "an input norm in its first layer")
    final_norm: bool = _key("feature", "a norm after its last layer")
    embedding_norm: bool = _key("feature", "a norm on its embedding")
    mask_hidden: bool = _key("feature", "a learnt state for masked positions")
    d2t: bool = _key("feature", "a d2t map to the target's tokens")
    embed_tokens: str | None = _key(
        "text", "`own`, `target` or, when built, `either`: the draft's if shipped"
    )
    lm_head: str | None = _key("text", "`own`, `target` or, when built, `either`: the draft's if shipped")
    rope_theta: float | None = _key("real", "RoPE base")
    rope_scaling: JsonObject | None = _key("rope", "RoPE scaling")
    rms_norm_eps: float | None = _key("real", "norm epsilon")
    hidden_act: str | None = _key("text", "MLP activation")
    norm_before_residual: bool = _key("switch", "whether the residual is taken after `hidden_norm`")
    norm_output: bool = _key("switch", "whether the next step gets the normed state")
    sliding_layers: tuple[int, ...] = _key("layer_types", "draft layers with a sliding window", ())
    sliding_window: int | None = _key("size", "size of the sliding window")
    is_causal: bool | None = _key("choice", "causal attention in a block; by default only in sliding layers")
    sample_from_anchor: bool = _key("switch", "whether a block's first slot is a prediction")
    mask_token_id: int | None = _key("token", "token that fills masked positions")
    block_size: int | None = _key("size", "positions in a block")
    quantization: str | None = _key("text", "whose quantization config builds the layers: `own` or `target`")


class Field(NamedTuple):
    kind: Kind
    meaning: str
    default: Json


FIELDS = {
    each.name: Field(each.metadata["kind"], each.metadata["meaning"], cast(Json, each.default))
    for each in fields(DraftConfig)
    if each.metadata
}
MODEL_FIELDS = [each.name for each in fields(ModelConfig) if each.metadata]
FEATURES = [name for name, each in FIELDS.items() if each.kind == "feature"]
AnyConfig = TypeVar("AnyConfig", bound=ModelConfig)


def updated(config: AnyConfig, values: JsonObject) -> AnyConfig:
    """For fields that are named at run time. The values come from `parse_field`, or from another config."""
    return replace(config, **cast("Mapping[str, Any]", values)) if values else config


def parse_field(name: str, raw: Json) -> Json:
    """The value as an engine takes it. Raises ValueError for one of the wrong type, such as "64"."""
    kind, _, default = FIELDS[name]
    if raw is None:
        return default
    if kind in ("size", "token") and _is_whole(raw) and (kind == "token" or cast(int, raw) > 0):
        return raw
    if kind in ("feature", "switch", "choice") and isinstance(raw, int):
        return bool(raw)
    if kind == "real" and is_number(raw) and abs(raw) < _LARGEST and math.isfinite(raw):
        return raw
    if isinstance(raw, str) and (
        kind == "text" or (kind == "layer_ids" and raw in (EAGLE3_DEFAULT, SPREAD_DEFAULT))
    ):
        return raw
    if kind == "layer_ids" and isinstance(raw, list | tuple) and all(map(_is_whole, raw)):
        return tuple(sorted(raw))  # engines and trainers collect states in layer order, whatever the list's
    if kind == "layer_types" and isinstance(raw, list | tuple):
        return tuple(index for index, layer in enumerate(raw) if layer == "sliding_attention")
    if kind == "rope" and isinstance(raw, dict):
        return _rope_scaling(raw)
    raise ValueError(name)


def _is_whole(raw: Json) -> bool:
    return type(raw) is int and abs(raw) < _LARGEST


def _rope_scaling(raw: JsonObject) -> JsonObject | None:
    kind = raw.get("rope_type") or raw.get("type") or "default"
    if kind in ("default", "mrope"):
        return None
    rest = {key: value for key, value in raw.items() if key not in ("type", "rope_type", "rope_theta")}
    if any(isinstance(value, str) and is_number(as_meant(value)) for value in rest.values()):
        raise ValueError("rope_scaling")
    return {"rope_type": kind, **rest}


def as_meant(raw: Json) -> Json:
    """As the value's author meant it: "64" and 64.0 are 64."""
    if isinstance(raw, list):
        return [as_meant(item) if isinstance(item, (str, float)) else item for item in raw]
    if isinstance(raw, str) and len(raw) < 30:
        if raw.lower() in ("true", "false"):
            return raw.lower() == "true"
        try:
            raw = float(raw)
        except ValueError:
            return raw
    return int(raw) if isinstance(raw, float) and raw.is_integer() and abs(raw) < _LARGEST else raw


def size_in(config: JsonObject, *keys: str) -> int | None:
    """The first of these keys that holds a positive whole number."""
    values = (as_meant(config.get(key)) for key in keys)
    return next((value for value in values if type(value) is int and 0 < value < _LARGEST), None)


def text_config_of(config: JsonObject) -> JsonObject:
    nested = (object_at(config, path) for path in ("text_config", "llm_config", "thinker_config.text_config"))
    return next((inner for inner in nested if inner is not None), config)


def with_implied_heads(config: AnyConfig) -> AnyConfig:
    """What a config means by leaving out the key-value heads or the head size."""
    heads, width = config.num_attention_heads, config.hidden_size
    if config.num_key_value_heads and config.head_dim:
        return config
    even_share = width // heads if heads and width else None
    return replace(
        config,
        num_key_value_heads=config.num_key_value_heads or heads,
        head_dim=config.head_dim or even_share or None,
    )


def default_layer_ids(kind: str, target_layers: int, count: int = 3) -> tuple[int, ...]:
    if kind == EAGLE3_DEFAULT:
        return tuple(sorted((2, target_layers // 2, target_layers - 3)))
    if count == 1:
        return (target_layers // 2 + 1,)
    return tuple(round(1 + i * (target_layers - 4) / (count - 1)) + 1 for i in range(min(count, 1024)))
