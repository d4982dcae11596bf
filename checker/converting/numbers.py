"""Stored floating-point codes to exact values, and values to their nearest codes."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

NATIVE = {
    "BOOL": "?",
    **{f"{kind}{8 * size}": f"<{kind.lower()}{size}" for kind in "IU" for size in (1, 2, 4, 8)},
    **{f"F{8 * size}": f"<f{size}" for size in (2, 4, 8)},
}
# Exponent bits, mantissa bits and bias.
_SMALL_FLOATS = {
    "F4": (2, 1, 1),
    "F8_E4M3": (4, 3, 7),
    "F8_E5M2": (5, 2, 15),
    "F8_E4M3FNUZ": (4, 3, 8),
    "F8_E5M2FNUZ": (5, 2, 16),
}
_NOT_FINITE = {
    "F8_E4M3": [0x7F, 0xFF],
    "F8_E5M2": [*range(0x7C, 0x80), *range(0xFC, 0x100)],
    "F8_E4M3FNUZ": [0x80],
    "F8_E5M2FNUZ": [0x80],
}
FP8 = frozenset(_NOT_FINITE)
FLOATS = frozenset({*FP8, "F8_E8M0", "BF16", "F16", "F32", "F64"})


@cache
def code_values(dtype: str) -> Array:
    """The value of each code of a 4-bit or 8-bit float. Infinities are NaN too."""
    if dtype == "F8_E8M0":
        return np.append(np.ldexp(1.0, np.arange(255) - 127), np.nan)
    exponent_bits, mantissa_bits, bias = _SMALL_FLOATS[dtype]
    exponent, mantissa = np.divmod(np.arange(1 << (exponent_bits + mantissa_bits)), 1 << mantissa_bits)
    positive = np.ldexp((exponent > 0) + mantissa / (1 << mantissa_bits), np.maximum(exponent, 1) - bias)
    values: Array = np.concatenate([positive, -positive])
    values[_NOT_FINITE.get(dtype, [])] = np.nan
    return values


def decode(codes: Array, dtype: str) -> Array:
    """`codes` are unsigned integers of the dtype's width."""
    if dtype == "BF16":
        codes, dtype = codes.astype("<u4") << 16, "F32"
    if dtype in NATIVE:
        return codes.view(NATIVE[dtype]).astype(np.float64)
    return code_values(dtype).take(codes)


def encode(values: Array, dtype: str) -> Array:
    """Rounded once, to the nearest value, and to the even one in a tie."""
    with np.errstate(over="ignore"):
        return _to_bfloat16(values) if dtype == "BF16" else values.astype(NATIVE[dtype])


def all_finite(encoded: Array, dtype: str) -> bool:
    if dtype == "BF16":
        return not ((encoded & 0x7F80) == 0x7F80).any()
    return bool(np.isfinite(encoded).all())


def one(dtype: str) -> bytes:
    if dtype == "BF16" or dtype in NATIVE:
        return encode(np.ones(1), dtype).tobytes()
    code = int(np.flatnonzero(code_values(dtype) == 1)[0])
    return bytes([code * 0x11 if dtype == "F4" else code])


def _to_bfloat16(values: Array) -> Array:
    single = values.astype("<f4")
    bits = single.view("<u4")
    round_up = (bits >> 16) & 1
    # Rounding to 32 bits can itself land on a tie, which the exact value then decides.
    ties = np.nonzero((bits & 0xFFFF) == 0x8000)
    excess = np.abs(values[ties]) - np.abs(single[ties])
    round_up[ties] = np.where(excess == 0, round_up[ties], excess > 0)
    return np.asarray((bits + 0x7FFF + round_up) >> 16, "<u2")
