"""A draft as it was trained."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from functools import cached_property

from ..files.json_types import JsonObject
from ..methods.method import Method
from ..models.blocks import EMBEDDING, LM_HEAD, Expected
from ..models.config import DraftConfig
from ..models.model import Model
from ..models.mtp_layers import MtpLayers
from ..models.stored import FLOAT_DTYPES, Stored
from ..models.vocab_map import D2T, NO_VOCAB_MAP, VocabMap
from ..record import record
from ..rulebook.facts import fact
from ..rulebook.models_schema import DraftVariant
from ..rulebook.schema import Producer

UNUSED = "unused:"  # starts the canonical name of a tensor that plays no part in drafting


@record(eq=False)
class Draft(Model):
    config: DraftConfig
    method: Method | None = None  # None: the tensors are of no method that we know
    in_target: bool = False
    training_tool: Producer | None = None
    stored: tuple[Stored, ...] = ()
    expected: Mapping[str, Expected] = field(default_factory=dict)  # by canonical name
    vocab_map: VocabMap = NO_VOCAB_MAP
    copies: Mapping[str, bool] = field(default_factory=dict)  # is a shipped module the target's, if known
    mtp: MtpLayers | None = None
    variants: tuple[DraftVariant, ...] = ()
    layer_id_source: str | None = None
    missing_config: str | None = None
    target_name: str | None = None
    declared_keys: JsonObject = field(
        default_factory=dict
    )  # `config.raw` without the config class's defaults

    @cached_property
    def weights(self) -> dict[str, Stored]:
        return {item.canonical: item for item in self.stored}

    @property
    def own_layers(self) -> DraftVariant | None:
        """The variant that only a class of its own computes."""
        return next((each for each in self.variants if each.own_class), None)

    def needs(self, name: str) -> bool:
        """Whether the draft is another function without this weight."""
        if name not in self.expected or self.expected[name].weight.optional:
            return False
        module = shareable(name)
        return module is None or self.config.get(module) != "target"

    @fact
    def inside_target(self) -> bool:
        """whether it shares a checkpoint with its target"""
        return self.in_target

    @fact
    def producer(self) -> str | None:
        """id of the tool that wrote it"""
        return self.training_tool.id if self.training_tool else None

    @fact
    def named_target(self) -> str | None:
        """the target that its config names"""
        return self.target_name

    @fact
    def absent_config(self) -> str | None:
        """the file or key that should hold its config and is not there"""
        return self.missing_config

    @fact
    def layer_ids(self) -> str | None:
        """how its aux layer ids are known: `default`, `declared` or `guessed`"""
        return self.layer_id_source

    @fact
    def dtype(self) -> str | None:
        """`float16`, `bfloat16` or `float32`, as most of its weights are stored"""
        return FLOAT_DTYPES.get(self.stored_dtype or "") or self.declared_dtype

    @property
    def stored_dtype(self) -> str | None:
        weights = (item.tensor.dtype for item in self.stored if item.canonical.endswith(".weight"))
        return next((dtype for dtype, _ in Counter(weights).most_common() if dtype in FLOAT_DTYPES), None)

    @fact
    def names(self) -> str:
        """one tensor name per line"""
        return "\n".join(name for item in self.stored for name in (item.name, *item.scales))

    @fact
    def has_training_state(self) -> bool:
        """whether there is a modelopt_state.pth"""
        return self.checkpoint.modelopt_state is not None

    @fact
    def has_mask_embedding(self) -> bool:
        """whether there is a mask_embedding.pt"""
        return "mask_embedding.pt" in self.checkpoint.files.sizes

    @fact
    def has_fc(self) -> bool:
        """whether it has a tensor named `fc.weight`"""
        return "fc.weight" in self.checkpoint.tensors

    @fact
    def has_embed_tokens(self) -> bool:
        """whether it ships `embed_tokens`"""
        return EMBEDDING in self.weights

    @fact
    def layer_has_embed_tokens(self) -> bool:
        """whether an MTP layer ships its own `embed_tokens`"""
        return any(name.endswith("." + EMBEDDING) for name in self.weights)

    @fact
    def embed_tokens_is_copy(self) -> bool | None:
        """whether sampled rows of its `embed_tokens` are the target's; unset where they settle nothing"""
        return self.copies.get("embed_tokens")

    @fact
    def has_lm_head(self) -> bool:
        """whether it ships `lm_head`"""
        return any(shareable(name) == "lm_head" for name in self.weights)

    @fact
    def has_spare_norm(self) -> bool:
        """whether a later layer has both `input_layernorm` and `hidden_norm`"""
        return any(name.startswith(f"{UNUSED}layers.") and ".hidden_norm." in name for name in self.weights)

    @fact
    def quantized(self) -> bool:
        """whether any tensor is stored quantized"""
        return any(item.quantized for item in self.stored)

    @fact
    def quantizes_lm_head(self) -> bool:
        """whether its quantization config takes in `lm_head`, or a next-layer MTP's `shared_head.head`"""
        head = "lm_head"
        if self.mtp and self.mtp.layout and "{layers}" in self.mtp.layout.prefix:
            head = f"{self.mtp.prefixes[0]}shared_head.head"
        return self.quantization is not None and self.quantization.covers_head(head)

    @fact
    def d2t(self) -> str | None:
        """what `d2t` holds: `offsets`, `identity`, `ids`, `zeros`, `ambiguous`, `invalid` or nothing"""
        return self.vocab_map.kind

    @fact
    def d2t_dtype(self) -> str | None:
        """dtype of `d2t`"""
        return self.weights[D2T].tensor.dtype if D2T in self.weights else None

    @fact
    def highest_token(self) -> int | None:
        """highest target token id that it can propose"""
        return self.vocab_map.highest

    @fact
    def expert_dtype(self) -> str | None:
        """dtype in which its experts' weights are stored"""
        return next((item.tensor.dtype for item in self.stored if ".experts." in item.canonical), None)

    @fact
    def block_tokens(self) -> int | None:
        """tokens that one block drafts"""
        block = self.config.block_size
        return block - (not self.config.sample_from_anchor) if block else None

    @fact
    def mtp_layout(self) -> str | None:
        """id of its MTP layout"""
        return self.mtp.layout.id if self.mtp and self.mtp.layout else None

    @fact
    def mtp_layers(self) -> int | None:
        """number of MTP layers that its config declares; 1 where all its layers run in each step"""
        if self.mtp and self.mtp.layout and not self.mtp.layout.prefix:
            return 1
        return self.mtp.declared if self.mtp else None

    @fact
    def variant_ids(self) -> tuple[str, ...]:
        """ids of the `draft_variants` that its config selects"""
        return tuple(each.id for each in self.variants)

    @fact
    def has_blocks(self) -> bool:
        """whether the rules say which tensors it should have"""
        return self.mtp.has_blocks if self.mtp else bool(self.expected)


def shareable(name: str) -> str | None:
    """For a weight that can be the target's instead, the config field that says whose it is."""
    if name == EMBEDDING:
        return "embed_tokens"
    return "lm_head" if name == LM_HEAD or name.startswith("lm_heads.") else None
