"""What each layer of a model is, from the many ways in which configs say so."""

from collections.abc import Mapping

from ..files.json_types import list_at, text_at
from ..rulebook.models_schema import Architecture, LayerTest
from .config import ModelConfig

Kinds = frozenset[str]
KINDS = (
    "attention",
    "sliding",
    "linear_attention",
    "mamba",
    "indexer",
    "dense",
    "moe",
    "hashed",
    "pools_4",
    "pools_128",
    "shares_kv",
    "first",
    "nope",
    "stores_kv",
    "pools_2",
    "engram",
    "mtp",
)
_OPPOSITES = {"moe": "dense", "linear_attention": "attention"}
_BY_LETTER = {"M": "mamba", "*": "attention", "E": "moe", "-": "dense"}
_BY_NAME = {"full_attention": "attention", "mlp": "dense"}


def kinds_of_layer(config: ModelConfig, index: int, architecture: Architecture) -> Kinds:
    answers = {
        kind: next((answer for test in tests if (answer := _answer(test, config, index)) is not None), None)
        for kind, tests in architecture.kinds.items()
    }
    return switched(
        usual_kinds(config, index), {k: answer for k, answer in answers.items() if answer is not None}
    )


def switched(kinds: Kinds, switches: Mapping[str, bool]) -> Kinds:
    every = {**switches, **{_OPPOSITES[kind]: not on for kind, on in switches.items() if kind in _OPPOSITES}}
    return frozenset(kind for kind in (*kinds, *every) if every.get(kind, True))


def _answer(test: LayerTest, config: ModelConfig, index: int) -> bool | None:
    value = config.get(test.key)
    if isinstance(value, list) and test.by == "item" and index < len(value):
        found = value[index] in test.values if test.values else bool(value[index])
    elif isinstance(value, list) and test.by in ("listed", "listed_from_1"):
        found = index + (test.by == "listed_from_1") in value
    elif isinstance(value, int) and test.by == "below":
        found = index < value
    elif isinstance(value, int) and test.by == "last":
        found = index >= (config.num_hidden_layers or 0) - value
    elif isinstance(value, int) and value > 0 and test.by == "every":
        found = (index + 1) % value == 0
    else:
        return None
    return found != test.negate


def usual_kinds(config: ModelConfig, index: int) -> Kinds:
    """A layer beyond the last, as an MTP layer is, has full attention unless the config's lists reach it."""
    if blocks := single_block_layers(config, ""):
        return blocks[min(index, len(blocks) - 1)]
    kinds = {"moe" if _has_experts(config, index) else "dense"}
    listed = text_at(config.raw, f"layer_types.{index}")
    interval, depth = config.size("full_attention_interval"), config.num_hidden_layers or 0
    if listed is None and interval and index < depth and (index + 1) % interval:
        listed = "linear_attention"
    kinds.add(listed if listed in ("linear_attention", "mamba") else "attention")
    if listed == "sliding_attention":
        kinds.add("sliding")
    if config.size("index_topk") and not _shares_indexer(config, index):
        kinds.add("indexer")
    return frozenset(kinds)


def single_block_layers(config: ModelConfig, key_prefix: str) -> list[Kinds]:
    """For a model such as Nemotron-H, each of whose layers is one block."""
    names = [
        _BY_NAME.get(str(name), str(name)) for name in list_at(config.raw, f"{key_prefix}layers_block_type")
    ]
    letters = text_at(config.raw, f"{key_prefix}hybrid_override_pattern") or ""
    return [frozenset([name]) for name in names or [_BY_LETTER.get(letter, letter) for letter in letters]]


def _shares_indexer(config: ModelConfig, index: int) -> bool:
    if listed := text_at(config.raw, f"indexer_types.{index}"):
        return listed == "shared"
    return (text_at(config.raw, "index_topk_pattern") or "")[index : index + 1] == "S"


def _has_experts(config: ModelConfig, index: int) -> bool:
    if not config.num_experts:
        return False
    if listed := text_at(config.raw, f"mlp_layer_types.{index}"):
        return listed != "dense"
    if flags := list_at(config.raw, "moe_layer_freq"):
        return bool(flags[min(index, len(flags) - 1)])
    if numbers := text_at(config.raw, "moe_layers_enum"):
        return str(index) in numbers.split(",")
    return (
        index >= (config.size("first_k_dense_replace") or 0)
        and index not in list_at(config.raw, "mlp_only_layers")
        and index % (config.size("moe_layer_freq") or 1) == 0
        and (index + 1) % (config.size("decoder_sparse_step") or 1) == 0
    )
