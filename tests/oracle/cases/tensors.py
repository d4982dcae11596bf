"""Tensors that are described first and given values only when somebody needs them."""

import zlib
from math import prod
from typing import NamedTuple

import numpy as np

NUMPY_TYPES = {
    "F32": "<f4",
    "F16": "<f2",
    "BF16": "<u2",
    "I64": "<i8",
    "BOOL": "?",
    "F8_E4M3": "u1",
    "U8": "u1",
    "I8": "i1",
}
ITEM_BYTES = {name: np.dtype(code).itemsize for name, code in NUMPY_TYPES.items()}
TORCH_NAMES = {"F32": "float32", "F16": "float16", "BF16": "bfloat16"}


class Tensor(NamedTuple):
    """Equal descriptions give equal values, so a copy is just the same description."""

    shape: tuple[int, ...]
    dtype: str
    key: str = ""
    scale: float = 0.0
    mean: float = 0.0
    data: tuple[int, ...] | None = None

    @property
    def nbytes(self):
        return prod(self.shape) * ITEM_BYTES[self.dtype]

    def values(self):
        if self.data is not None:
            return np.array(self.data, NUMPY_TYPES[self.dtype])
        noise = np.random.default_rng(zlib.crc32(self.key.encode())).standard_normal(self.shape)
        # Coarse enough to be exact in all three float types: the stored dtype never moves a logit.
        coarse = (np.round((self.mean + self.scale * noise) * 2**14) / 2**14).astype("<f4")
        return (coarse.view("<u4") & 0xFFFF0000).view("<f4")

    def encode(self):
        values = self.values()
        if self.dtype == "BF16":
            values = values.view("<u4") >> 16
        return values.astype(NUMPY_TYPES[self.dtype]).tobytes()


def random_tensor(name, shape, dtype, salt=""):
    """Norm weights and biases are far from their defaults, so that losing one changes the output."""
    if "embed_tokens" in name:
        scale, mean = 0.02, 0.0  # small, as in real models: the norm's epsilon then matters
    elif len(shape) == 1:
        scale, mean = 0.3, float(not name.endswith("bias"))
    else:
        scale, mean = round(shape[-1] ** -0.5, 4), 0.0
    return Tensor(tuple(shape), dtype, f"{salt}/{name}", scale, mean)


def random_tensors(shapes, dtype, salt=""):
    return {name: random_tensor(name, shape, dtype, salt) for name, shape in shapes.items()}


def integers(values, dtype="I64"):
    data = tuple(map(int, values))
    return Tensor((len(data),), dtype, data=data)


def vocabulary_maps(kept, vocab):
    """`d2t` (offsets) and `t2d` (membership) for the sorted target ids that a draft keeps."""
    members = set(kept)
    return {
        "d2t": integers(token - index for index, token in enumerate(kept)),
        "t2d": integers((token in members for token in range(vocab)), "BOOL"),
    }


def without(mapping, *parts):
    return {name: value for name, value in mapping.items() if not any(part in name for part in parts)}


def renamed(mapping, old, new):
    return {name.replace(old, new, 1): value for name, value in mapping.items()}


def prefixed(prefix, mapping):
    return renamed(mapping, "", prefix)
