"""Stores a table of shapes in a number format, as the tools that quantize do."""

from .models.blocks import Float32, Int64


def blocks(shape):
    return [-(-size // 128) for size in shape]


def unquantized(shape):
    return {Float32: "F32", Int64: "I64"}.get(type(shape), "BF16"), list(shape)


def linear(shape, scheme):
    """The tensors of one quantized linear layer, by their last name."""
    if len(shape) == 3:  # all experts in one tensor, each with its own scales
        return {
            last: (dtype, [shape[0], *sizes]) for last, (dtype, sizes) in linear(shape[1:], scheme).items()
        }
    rows, columns = shape
    fp8, scalar = ("F8_E4M3", [rows, columns]), ("F32", [])
    packed, group_scales = ("U8", [rows, columns // 2]), ("F8_E4M3", [rows, columns // 16])
    return {
        "block-fp8": {"weight": fp8, "weight_scale_inv": ("F32", blocks(shape))},
        "fp8": {"weight": fp8, "weight_scale": scalar, "input_scale": scalar},
        "channel-fp8": {"weight": fp8, "weight_scale": ("F32", [rows, 1])},
        "nvfp4": {
            "weight": packed,
            "weight_scale": group_scales,
            "weight_scale_2": scalar,
            "input_scale": scalar,
        },
        "ue8m0-fp8": {"weight": fp8, "scale": ("F8_E8M0", blocks(shape))},
        "ue8m0-fp8-32": {"weight": fp8, "scale": ("F8_E8M0", [rows // 32, columns // 32])},
        "mistral-fp8": {"weight": fp8, "qscale_weight": scalar, "qscale_act": scalar},
        "mxfp4": {"weight": ("I8", [rows, columns // 2]), "scale": ("F8_E8M0", [rows, columns // 32])},
    }[scheme]


def store(shapes, scheme_of):
    """`scheme_of(name)` is None for a tensor that stays unquantized."""
    tensors = {}
    for name, shape in shapes.items():
        if scheme := scheme_of(name):
            tensors |= {
                name.removesuffix("weight") + last: stored for last, stored in linear(shape, scheme).items()
            }
        else:
            tensors[name] = unquantized(shape)
    return tensors
