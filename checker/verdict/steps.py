"""Every kind of rewrite, with what a plan says of it."""

from enum import Enum
from typing import NewType

StepText = NewType("StepText", str)  # so that a plan takes no step that is not listed here


class Step(Enum):
    SPLIT = "write the target apart, as a plain {architecture} without the draft's {count} tensors"
    SAFETENSORS = "store the tensors as safetensors"
    SAVE_AFRESH = "save the files afresh, in UTF-8 and with every tensor where the engine looks"
    DEQUANTIZE = "dequantize {count} weights to {dtype} and drop their scales"
    DROP_D2T = "drop `d2t` and `t2d`, which map every token to itself"
    D2T_TO_OFFSETS = "turn `d2t` from token ids into offsets"
    WIDEN_D2T = "store `d2t` as 64-bit integers"
    REBUILD_D2T = "rebuild `d2t` from `t2d`"
    ZERO_LAYER_FOR_BIAS = (
        "put a layer of zeros before the trained one, "
        "to carry `fc.bias`, for which the engine's `fc` has no place"
    )
    ZERO_LAYER_FOR_NORM = (
        "put a layer of zeros before the trained one, "
        "whose input norm the engine would leave out in a first layer"
    )
    ZERO_BIASES = "add zeros as {names}"
    DROP_COPY = "drop {name}, a copy of the target's"
    COPY_FROM_TARGET = "copy the target's {theirs} as {name}"
    RENAME = "rename {count} tensors, such as {example}"
    DROP_UNUSED = "drop {names}, of no use in drafting"
    OWN_CONFIG = "write the draft's own config.json as {name}, the class that has a place for all its tensors"
    SET_KEYS = "in {file}, set {keys}"
    REMOVE_KEYS = "in {file}, remove {keys}"
    STATE_DEFAULTS = "in {file}, write out {keys} as false"
    LIST_IN_INDEX = "list {files} in the index, as safetensors"
    UTF_8 = "save {file} as plain UTF-8"

    def __call__(self, **values: object) -> StepText:
        return StepText(self.value.format(**values))
