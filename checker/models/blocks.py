"""The weights of the blocks that drafts, MTP layers and targets are made of."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple

from .config import ModelConfig
from .sizes import Size, size

HIDDEN = "hidden_size"
Q_SIZE, KV_SIZE = "num_attention_heads * head_dim", "num_key_value_heads * head_dim"
EMBEDDING, LM_HEAD = "embed_tokens.weight", "lm_head.weight"


class Weight(NamedTuple):
    name: str
    sizes: tuple[Size, ...]
    if_set: str | None = None  # the config field without which there is no such weight
    unless_set: str | None = None
    optional: bool = False  # engines do without it
    linear: bool = False  # engines quantize it unless it is excluded
    flat: bool = False  # only its number of elements counts

    def exists_in(self, config: ModelConfig) -> bool:
        return bool(self.if_set is None or config.get(self.if_set)) and not (
            self.unless_set and config.get(self.unless_set)
        )


class Expected(NamedTuple):
    """A weight at the sizes of one config."""

    shape: tuple[int | None, ...]  # None where the config does not say
    weight: Weight

    @property
    def known_shape(self) -> tuple[int, ...] | None:
        sizes = tuple(each for each in self.shape if each is not None)
        return sizes if len(sizes) == len(self.shape) else None

    def fits(self, shape: tuple[int, ...]) -> bool:
        shape = (prod(shape),) if self.weight.flat else shape
        return shape == self.shape or (
            len(shape) == len(self.shape)
            and all(ours in (None, theirs) for ours, theirs in zip(self.shape, shape, strict=True))
        )


def expected(weights: Iterable[Weight], config: ModelConfig) -> dict[str, Expected]:
    shapes: dict[tuple[Size, ...], tuple[int | None, ...]] = {}
    found = {}
    for weight in weights:
        if weight.exists_in(config):
            if weight.sizes not in shapes:
                shapes[weight.sizes] = tuple([each.of(config) for each in weight.sizes])
            found[weight.name] = Expected(shapes[weight.sizes], weight)
    return found


def under(prefix: str, weights: Iterable[Weight]) -> Iterator[Weight]:
    return (Weight(prefix + weight.name, *weight[1:]) for weight in weights)


@lru_cache(maxsize=4096)
def tensor(name: str, *sizes: str | int, if_set: str | None = None, unless_set: str | None = None) -> Weight:
    return Weight(name, tuple(map(size, sizes)), if_set, unless_set)


def norm(module: str, width: str = HIDDEN, if_set: str | None = None) -> Weight:
    return tensor(f"{module}.weight", width, if_set=if_set)


@lru_cache(maxsize=4096)
def matrix(
    module: str, outputs: str, inputs: str, if_set: str | None = None, unless_set: str | None = None
) -> Weight:
    return Weight(f"{module}.weight", (size(outputs), size(inputs)), if_set, unless_set, linear=True)


def linear(module: str, outputs: str, inputs: str, bias: str) -> list[Weight]:
    return [matrix(module, outputs, inputs), tensor(f"{module}.bias", outputs, if_set=bias)]


def gqa(inputs: str = HIDDEN, values: str = "head_dim") -> list[Weight]:
    return [
        *linear("q_proj", Q_SIZE, inputs, "qkv_bias"),
        *linear("k_proj", KV_SIZE, inputs, "qkv_bias"),
        *linear("v_proj", f"num_key_value_heads * {values}", inputs, "qkv_bias"),
        *linear("o_proj", HIDDEN, f"num_attention_heads * {values}", "o_bias"),
        norm("q_norm", "head_dim", "qk_norm"),
        norm("k_norm", "head_dim", "qk_norm"),
    ]


def mla(inputs: str = HIDDEN) -> list[Weight]:
    keys = "num_attention_heads * qk_nope_head_dim"
    queries, values = f"{keys} + num_attention_heads * qk_rope_head_dim", "num_attention_heads * v_head_dim"
    return [
        matrix("q_proj", queries, inputs, unless_set="q_lora_rank"),
        matrix("q_a_proj", "q_lora_rank", inputs, if_set="q_lora_rank"),
        norm("q_a_layernorm", "q_lora_rank", "q_lora_rank"),
        matrix("q_b_proj", queries, "q_lora_rank", if_set="q_lora_rank"),
        matrix("kv_a_proj_with_mqa", "kv_lora_rank + qk_rope_head_dim", inputs),
        norm("kv_a_layernorm", "kv_lora_rank"),
        matrix("kv_b_proj", f"{keys} + {values}", "kv_lora_rank"),
        matrix("o_proj", HIDDEN, values),
    ]


def mlp() -> list[Weight]:
    return [*linear("gate_proj", "intermediate_size", HIDDEN, "mlp_bias"), *ungated_mlp()]


def ungated_mlp() -> list[Weight]:
    return [
        *linear("up_proj", "intermediate_size", HIDDEN, "mlp_bias"),
        *linear("down_proj", HIDDEN, "intermediate_size", "mlp_bias"),
    ]


def decoder_layer(config: ModelConfig, inputs: str = HIDDEN) -> tuple[Weight, ...]:
    """A Llama layer but for its input norm, which drafts vary."""
    return _decoder_layer(mla if config.kv_lora_rank else gqa, inputs)


@cache
def _decoder_layer(attention: Callable[[str], list[Weight]], inputs: str) -> tuple[Weight, ...]:
    return (*under("self_attn.", attention(inputs)), norm("post_attention_layernorm"), *under("mlp.", mlp()))
