"""The exact operations on a draft's weights. Each keeps the function that the draft computes."""

from dataclasses import replace
from math import prod

from ..checkpoint.tensor_data import ITEM_BITS
from ..checkpoint.types import Checkpoint
from ..drafts.draft import Draft, shareable
from ..methods.method import Method
from ..models.blocks import EMBEDDING, LM_HEAD
from ..models.config import DraftConfig, updated
from ..models.stored import FLOAT_DTYPES, Stored
from ..models.target import Target
from ..models.vocab_map import D2T, NO_VOCAB_MAP, T2D, VocabMap
from ..rulebook.messages import gib, some
from .plan import Copied, Dequantized, Filled, Integers, Recipe
from .steps import Step, StepText

_BIASES = ("fc_bias", "qkv_bias", "o_bias", "mlp_bias")
_FP8_BLOCK = (128, 128)


class Transformed:
    """A draft on its way to another layout: its weights by canonical name, and their config."""

    def __init__(self, draft: Draft, method: Method, target: Target | None) -> None:
        self.draft, self.method, self.target = draft, method, target
        self.config, self.vocab_map, self.quantized = draft.config, draft.vocab_map, draft.quantized
        self.weights: dict[str, Recipe] = {
            i.canonical: Copied(draft.checkpoint, i.name) for i in draft.stored
        }
        # Zeros may stand in for what was never trained, but not for what was trained and is gone.
        self.is_whole = all(
            name in self.weights for name in draft.expected if draft.needs(name) and name != D2T
        )
        self.dtype = draft.stored_dtype or "BF16"
        self.copies = dict(draft.copies)
        self.steps: list[StepText] = []
        self.costs: list[str] = []

    def dequantize(self) -> bool:
        stored = (item for item in self.draft.stored if item.quantized)
        recipes = {item.canonical: _dequantized(self.draft.checkpoint, item, self.dtype) for item in stored}
        before = self._size()
        self.weights |= {name: recipe for name, recipe in recipes.items() if recipe}
        self.quantized = False
        self.steps.append(Step.DEQUANTIZE(count=len(recipes), dtype=FLOAT_DTYPES[self.dtype]))
        self.costs.append(f"rounded to 16 bits, the draft takes {gib(self._size() - before)} more")
        return all(recipes.values())

    def settle_vocab_map(self) -> None:
        """Leaves I64 offsets where there is a mapping, and no `d2t` where there is none."""
        old, stored = self.vocab_map, self.weights.get(D2T)
        if not self.config.d2t:
            self.weights.pop(T2D, None)
            self.vocab_map = NO_VOCAB_MAP
            if self.weights.pop(D2T, None):
                self.steps.append(Step.DROP_D2T())
        elif old.offsets is not None and (old.kind != "offsets" or stored is None or stored.dtype != "I64"):
            self.weights[D2T] = Integers(old.offsets)
            self.vocab_map = VocabMap("offsets", old.offsets, old.highest)
            how = {"ids": Step.D2T_TO_OFFSETS, "offsets": Step.WIDEN_D2T}
            self.steps.append(how.get(old.kind or "", Step.REBUILD_D2T)())

    def add_leading_zero_layer(self, built: DraftConfig) -> bool:
        """A layer of zeros passes its input on. Behind it the trained layer keeps its input norm, and
        the zero layer's output bias can stand in for the bias of `fc`."""
        own = self.config
        moves_bias = own.fc_bias and not built.fc_bias
        if "leading_zero_layer" not in self.method.transforms or self.quantized or not self.is_whole:
            return False
        if not own.first_layer_norm or (built.first_layer_norm and not moves_bias):
            return False
        before = self._size()
        self.weights = {_one_layer_later(name): recipe for name, recipe in self.weights.items()}
        layers = (own.num_hidden_layers or 1) + 1
        self.config = replace(own, num_hidden_layers=layers, first_layer_norm=built.first_layer_norm)
        if moves_bias:
            self.config = replace(self.config, fc_bias=False, o_bias=True)
            self.weights["layers.0.self_attn.o_proj.bias"] = self.weights.pop("fc.bias")
        self._fill_absent()
        self.steps.append(Step.ZERO_LAYER_FOR_BIAS() if moves_bias else Step.ZERO_LAYER_FOR_NORM())
        self.costs.append(
            f"{layers} draft layers to run instead of {layers - 1}, and {gib(self._size() - before)} more"
        )
        return True

    def add_zero_biases(self, built: DraftConfig) -> bool:
        insisted_on = [name for name in _BIASES if built.get(name) and not self.config.get(name)]
        if not self.is_whole or not insisted_on:
            return False
        self.config = updated(self.config, dict.fromkeys(insisted_on, True))
        if added := self._fill_absent():
            self.steps.append(Step.ZERO_BIASES(names=some(added)))
        return True

    def _size(self) -> int:
        return sum(prod(each.shape) * ITEM_BITS[each.dtype] // 8 for each in self.weights.values())

    def _fill_absent(self) -> list[str]:
        needed = self.method.expected_weights(self.config, most=len(self.weights) + 8)
        absent = [name for name in needed if name not in self.weights and not shareable(name) and name != D2T]
        for name in absent:
            self.weights[name] = Filled(
                1 if "norm" in name else 0, self.dtype, needed[name].known_shape or ()
            )
        return absent

    def settle_sharing(self, built: DraftConfig) -> None:
        """Ships a copy of the target's embedding or `lm_head` where the loader will not share it."""
        for name, expected in self.draft.expected.items():
            module = shareable(name)
            if module is None or self.config.get(module) != "target" or self.config.tie_word_embeddings:
                continue
            if module == "lm_head" and built.lm_head == "target" and name in self.weights:
                del self.weights[name]
                self.steps.append(Step.DROP_COPY(name=name))
            elif built.get(module) == "own" and name not in self.weights and self.target:
                theirs = self.target.shared_tensor(EMBEDDING if module == "embed_tokens" else LM_HEAD)
                if theirs and expected.fits(self.target.checkpoint.tensors[theirs].shape):
                    self.weights[name] = Copied(self.target.checkpoint, theirs)
                    self.copies[module] = True
                    self.steps.append(Step.COPY_FROM_TARGET(theirs=theirs, name=name))


def _dequantized(source: Checkpoint, item: Stored, dtype: str) -> Dequantized | None:
    scales = {name.rpartition(".")[2]: name for name in item.scales}
    scale = scales.get("weight_scale") or scales.get("weight_scale_inv")
    if (
        scale is None
        or len(item.shape) != 2
        or not scales.keys().isdisjoint(("pre_quant_scale", "weight_zero_point"))
    ):
        return None
    rows, columns = item.shape
    shape, plain = source.tensors[scale].shape, (source, item.name, scale, dtype, item.shape)
    if item.tensor.dtype == "U8":
        second = scales.get("weight_scale_2") or scales.get("weight_global_scale")
        divide = "weight_scale_2" not in scales
        fits = second is not None and shape == (rows, columns // 16)
        return Dequantized(*plain, second_scale=second, divide_by_second=divide) if fits else None
    if item.tensor.dtype != "F8_E4M3" or source.tensors[scale].dtype not in FLOAT_DTYPES:
        return None
    if shape in ((), (1,), (1, 1), (rows,), (rows, 1)):
        return Dequantized(*plain)
    blocks = (-(-rows // _FP8_BLOCK[0]), -(-columns // _FP8_BLOCK[1]))
    return Dequantized(*plain, block=_FP8_BLOCK) if shape == blocks else None


def _one_layer_later(name: str) -> str:
    if not name.startswith("layers."):
        return name
    _, index, rest = name.split(".", 2)
    return f"layers.{int(index) + 1}.{rest}" if index.isdecimal() else name
