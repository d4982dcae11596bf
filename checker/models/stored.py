"""A checkpoint's tensors as weights: each with its scales, at the shape that it has unpacked."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..checkpoint.quantization import Quantization
from ..checkpoint.types import Tensor

FLOAT_DTYPES = {"BF16": "bfloat16", "F16": "float16", "F32": "float32", "F64": "float64"}
_PACKED_NAMES = ("qweight", "weight_packed")
_WEIGHT_SCALES = ("weight_scale", "weight_scale_inv", "scales", "scale", "qscale_weight")
_SCALES = frozenset(
    (
        *_WEIGHT_SCALES,
        *("weight_scale_2", "weight_global_scale", "weight_zero_point", "weight_shape", "weight_g_idx"),
        *("input_scale", "input_global_scale", "input_zero_point", "pre_quant_scale", "qscale_act"),
        *("qzeros", "g_idx", "k_scale", "v_scale", "k_bias", "v_bias", "output_scale"),
    )
)
_FP4_GROUPS = {"F8_E4M3": 16, "F8_E8M0": 32, "U8": 32}  # values to a scale, by the scale's dtype


class Stored(NamedTuple):
    name: str
    canonical: str  # the name that the blocks give it, whatever its producer called it
    tensor: Tensor
    shape: tuple[int, ...]
    quantized: bool = False
    scales: tuple[str, ...] = ()  # with zero points and the like

    @property
    def module(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def weight_scale(self) -> str | None:
        return next((name for name in self.scales if name.rpartition(".")[2] in _WEIGHT_SCALES), None)

    @property
    def lacks_scale(self) -> bool:
        return self.quantized and self.weight_scale is None

    def absent_scale(self, declared: Quantization | None) -> str | None:
        if not self.quantized:
            return None
        needed = (
            f"{self.module}.{leaf}" for leaf in (declared.needed_scales(self.module) if declared else ())
        )
        return (
            f"{self.module}.weight_scale"
            if self.lacks_scale
            else next((n for n in needed if n not in self.scales), None)
        )

    def needed_scale_shape(
        self, tensors: Mapping[str, Tensor], declared: Quantization | None
    ) -> tuple[int, ...] | None:
        """The shape that its scale should have and has not."""
        if not self.quantized or len(self.shape) != 2 or (name := self.weight_scale) is None:
            return None
        (rows, columns), scale, needed = self.shape, tensors[name], None
        if self.shape != self.tensor.shape and self.tensor.dtype in ("U8", "I8"):
            group = _FP4_GROUPS.get(scale.dtype)
            needed = (rows, -(-columns // group)) if group else None
        elif self.tensor.dtype == "F8_E4M3" and declared and len(declared.block) == 2:
            needed = (-(-rows // declared.block[0]), -(-columns // declared.block[1]))
        elif (
            self.tensor.dtype == "F8_E4M3"
            and scale.shape[1:] == (1,)
            and scale.shape[0] > 1
            and declared
            and declared.format != "fp8-block"
        ):
            needed = (rows, 1)
        return None if needed == scale.shape else needed


def as_weight_name(name: str) -> str:
    module, _, leaf = name.rpartition(".")
    return f"{module}.weight" if leaf in _PACKED_NAMES else name


def group_weights(
    tensors: Mapping[str, Tensor], canonical: Callable[[str], str], declared: Quantization | None
) -> list[Stored]:
    weights = {as_weight_name(name) for name in tensors}
    scales: dict[str, list[str]] = {}
    own = []
    for name in tensors:
        module, _, leaf = name.rpartition(".")
        if leaf in _SCALES and f"{module}.weight" in weights:
            scales.setdefault(f"{module}.weight", []).append(name)
        else:
            own.append(name)
    grouped = []
    for name in own:
        tensor, weight_name = tensors[name], as_weight_name(name)
        quantized = tensor.dtype not in FLOAT_DTYPES and weight_name.endswith(".weight")
        its_scales = tuple(scales.get(weight_name, ()))
        shape = _unpacked(name, tensors, its_scales, declared) if quantized else tensor.shape
        grouped.append(Stored(name, canonical(weight_name), tensor, shape, quantized, its_scales))
    return grouped


def _unpacked(
    name: str, tensors: Mapping[str, Tensor], scales: tuple[str, ...], declared: Quantization | None
) -> tuple[int, ...]:
    tensor = tensors[name]
    if len(tensor.shape) != 2:
        return (
            (*tensor.shape[:-1], 2 * tensor.shape[-1])
            if tensor.dtype == "U8" and tensor.shape
            else tensor.shape
        )
    rows, columns = tensor.shape
    per_word = 32 // (declared.bits if declared else 4)
    if name.endswith(".qweight"):  # stored transposed; AWQ packs outputs, GPTQ inputs
        is_awq = declared and declared.method == "awq"
        return (columns * per_word, rows) if is_awq else (columns, rows * per_word)
    if tensor.dtype == "I32":
        return rows, columns * per_word
    is_mxfp4 = tensor.dtype == "I8" and any(tensors[scale].dtype == "F8_E8M0" for scale in scales)
    return (rows, columns * 2) if tensor.dtype == "U8" or is_mxfp4 else tensor.shape
