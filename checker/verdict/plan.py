"""A rewrite of a checkpoint, as data. `check` proves it on the tensor table; `convert` writes it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal

from ..checkpoint.types import Checkpoint
from ..files.json_types import JsonObject
from ..record import record
from .steps import StepText


@record
class Copied:
    """A tensor's values unchanged, from the draft's or the target's checkpoint."""

    source: Checkpoint
    name: str

    @property
    def dtype(self) -> str:
        return self.source.tensors[self.name].dtype

    @property
    def shape(self) -> tuple[int, ...]:
        return self.source.tensors[self.name].shape


@record
class Filled:
    value: Literal[0, 1]
    dtype: str
    shape: tuple[int, ...]


@record
class Integers:
    values: Sequence[int]
    dtype: str = "I64"

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self.values),)


@record
class Dequantized:
    """A weight times its scales, rounded to `dtype`.

    FP8 has one scale for the tensor, for each row or for each `block`. NVFP4 (two values to a byte)
    has one for each 16 values of a row, and `second_scale` for the tensor.
    """

    source: Checkpoint
    name: str
    scale: str
    dtype: str
    shape: tuple[int, ...]
    block: tuple[int, int] | None = None
    second_scale: str | None = None
    divide_by_second: bool = False  # compressed-tensors stores its reciprocal


Recipe = Copied | Filled | Integers | Dequantized


@record(eq=False)
class Rewrite:
    """One new checkpoint folder."""

    source: Checkpoint  # its other files, such as the tokenizer's, come along
    tensors: Mapping[str, Recipe]
    documents: Mapping[str, JsonObject]  # config.json and hf_quant_config.json, where there is one
    whole_model: bool = False  # a target or a model with its MTP layer, rather than a draft


@record(eq=False)
class Plan:
    draft: Rewrite | None  # None where only the target is wanted
    target: Rewrite | None = None  # when a draft is split from its target
    steps: tuple[StepText, ...] = field(default=())
    costs: tuple[str, ...] = field(default=())
