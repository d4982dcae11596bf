"""The model that is served."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import count

from ..checkpoint.quantization import declared_quantization
from ..checkpoint.types import Checkpoint, Tensor
from ..errors import InputError
from ..files.json_types import list_at, text_at
from ..memo import memoized
from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.conditions import Unknown
from ..rulebook.facts import fact
from ..rulebook.models_schema import Architecture
from .architecture import architecture_of, read_config
from .blocks import EMBEDDING
from .config import EAGLE3_DEFAULT, default_layer_ids, size_in, text_config_of
from .layer_kinds import Kinds, kinds_of_layer
from .model import LENGTH_KEYS, Model
from .stored import FLOAT_DTYPES
from .validation import SIZE_KEYS

_WRAPPER_PREFIXES = ("Eagle", "Medusa")  # ModelOpt renames a model that it has added a draft to
MTP_LAYER_KEYS = ("num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules")
_MOST_LAYERS = 4096
_NUMBER = re.compile(r"\.\d+\.")


@record(eq=False)
class Target(Model):
    blocks: Architecture
    draft_tensors: Mapping[str, Tensor]  # of a draft that a training tool saved inside it
    named_as_draft: bool = False  # the user gave one checkpoint as both, to ask about its MTP layer

    @cached_property
    def layer_kinds(self) -> list[Kinds]:
        depth = min(self.config.num_hidden_layers or 0, _MOST_LAYERS)
        return [kinds_of_layer(self.config, index, self.blocks) for index in range(depth)]

    def shared_tensor(self, name: str) -> str | None:
        """Where it keeps its unquantized `embed_tokens.weight` or `lm_head.weight`."""
        leaf, tensors = EMBEDDING if self.config.tie_word_embeddings else name, self.checkpoint.tensors
        names = (prefix + leaf for prefix in ("", *self.blocks.prefixes, "language_model."))
        return next((each for each in names if each in tensors and tensors[each].dtype in FLOAT_DTYPES), None)

    @fact
    def architecture(self) -> str | None:
        """first entry of `architectures`, without a training tool's wrapper"""
        name = text_at(self.config_file, "architectures.0")
        if name and self.draft_tensors:
            return name.removeprefix(next((p for p in _WRAPPER_PREFIXES if name.startswith(p)), ""))
        return name

    @fact
    def holds_draft(self) -> bool:
        """whether a training tool saved a draft in its checkpoint"""
        return bool(self.draft_tensors)

    @fact
    def declares_mtp(self) -> bool:
        """whether its config counts any MTP layers"""
        return bool(self.counted_mtp_layers)

    @cached_property
    def counted_mtp_layers(self) -> int:
        return size_in({**self.config_file, **self.config.raw}, *MTP_LAYER_KEYS) or 0

    @fact
    def uncounted_mtp_layers(self) -> int:
        """MTP layers that are numbered on from its own, beyond those that its config counts"""
        first, tensors = len(self.layer_kinds) + self.counted_mtp_layers, self.checkpoint.tensors

        def is_stored(number: int) -> bool:
            return any(f"{at}layers.{number}.eh_proj.weight" in tensors for at in self.blocks.prefixes)

        return next(more for more in count() if not is_stored(first + more))

    @fact
    def text_model_type(self) -> str | None:
        """`model_type` of the language model"""
        return text_at(self.config.raw, "model_type")

    @fact
    def multimodal(self) -> bool:
        """whether the language model sits under `text_config`"""
        return text_config_of(self.config_file) is not self.config_file

    @fact
    def sliding_window(self) -> bool:
        """whether any layer has a sliding window"""
        if layer_types := list_at(self.config.raw, "layer_types"):
            return "sliding_attention" in layer_types
        return bool(self.config.get("sliding_window")) and self.config.get("use_sliding_window") is not False

    @fact
    def hybrid(self) -> bool:
        """whether it has linear-attention or Mamba layers"""
        kinds = frozenset().union(*self.layer_kinds)
        return not kinds.isdisjoint(("linear_attention", "mamba")) or "linear_attn_config" in self.config.raw

    @fact
    def sparse_attention(self) -> bool:
        """whether an indexer picks the tokens to attend to, as in DeepSeek-V3.2"""
        return bool(self.config.size("index_topk"))

    @fact
    def quantized_weights(self) -> str:
        """one line for each kind of weight stored quantized: its name without numbers, and its dtype"""
        kinds = {
            _NUMBER.sub(".", name): tensor.dtype
            for name, tensor in self._samples
            if tensor.dtype not in FLOAT_DTYPES
        }
        return "\n".join(
            f"{name} {dtype}" for name, dtype in kinds.items() if name.endswith(("weight", "weight_packed"))
        )

    @fact
    def partly_quantized_weights(self) -> str:
        """one line for each kind of weight that is stored quantized in some layers and not in others"""
        kinds: dict[bool, set[str]] = {True: set(), False: set()}
        for name, tensor in self._samples:
            kinds[tensor.dtype in FLOAT_DTYPES].add(_NUMBER.sub(".", name))
        return "\n".join(sorted(kinds[True] & kinds[False]))

    @fact
    def fused_experts(self) -> bool:
        """whether any layer outside MTP keeps its experts in one `experts.gate_up_proj`"""
        beyond = f"layers.{self.config.num_hidden_layers}."
        return any(
            name.endswith("experts.gate_up_proj") and "mtp" not in name and beyond not in name
            for name, _ in self._samples
        )

    @cached_property
    def _samples(self) -> list[tuple[str, Tensor]]:
        """Its tensors, with the first expert standing for the rest."""
        return [
            (n, t)
            for n, t in self.checkpoint.tensors.items()
            if ".experts." not in n or ".experts.0." in n or n.endswith("_proj")
        ]

    @fact
    def mistyped_key(self) -> str | None:
        """a size in its config that is text, not a number"""
        return next((key for key in (*SIZE_KEYS, *LENGTH_KEYS) if text_at(self.config.raw, key)), None)

    @fact
    def default_aux_layer_ids(self) -> tuple[int, ...] | Unknown:
        """the layers whose inputs an EAGLE-3 draft gets by default"""
        depth = self.config.num_hidden_layers
        return default_layer_ids(EAGLE3_DEFAULT, depth) if depth else absent_size("num_hidden_layers")


def absent_size(key: str) -> Unknown:
    return Unknown(f"the target's config has no {key}", "target_class")


def read_target(checkpoint: Checkpoint, book: RuleBook) -> Target:
    if checkpoint.config is None:
        raise InputError(f"{checkpoint.location}: a target needs a config.json, and there is none.")
    return Target(
        checkpoint,
        read_config(checkpoint.config, book),
        declared_quantization(checkpoint),
        architecture_of(checkpoint.config, book),
        draft_tensors_in(checkpoint, book),
    )


@memoized
def draft_tensors_in(checkpoint: Checkpoint, book: RuleBook) -> dict[str, Tensor]:
    """The tensors of a draft that shares this checkpoint with its target."""
    tensors, draft = checkpoint.tensors, checkpoint.tensors_under(book.formats.merged_prefixes)
    return draft if draft and any(".layers." in name for name in tensors if name not in draft) else {}
