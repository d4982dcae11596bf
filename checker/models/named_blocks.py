"""The blocks that rule files compose models of, beyond those of a Llama or DeepSeek layer."""

from collections.abc import Callable

from .blocks import (
    HIDDEN,
    KV_SIZE,
    Q_SIZE,
    Weight,
    gqa,
    linear,
    matrix,
    mla,
    mlp,
    norm,
    tensor,
    under,
    ungated_mlp,
)


def gated_gqa() -> list[Weight]:
    """Half of `q_proj` gates the attention's output."""
    return [*linear("q_proj", f"2 * {Q_SIZE}", HIDDEN, "qkv_bias"), *gqa()[2:]]


def packed_gqa() -> list[Weight]:
    """With queries, keys and values in one matrix."""
    rows = f"{Q_SIZE} + {KV_SIZE} + num_key_value_heads * v_head_dim"
    return [matrix("qkv_proj", rows, HIDDEN), matrix("o_proj", HIDDEN, "num_attention_heads * v_head_dim")]


def part_of_gqa(*initials: str) -> list[Weight]:
    return [weight for weight in gqa() if weight.name.startswith(initials)]


def relative_attention() -> list[Weight]:
    """Inkling's: learnt relative positions instead of RoPE, and short convolutions on keys and values."""
    rows = {"wq_du": Q_SIZE, "wk_dv": KV_SIZE, "wv_dv": KV_SIZE, "wr_du": "num_attention_heads * d_rel"}
    return [
        *(tensor(f"{name}.weight", outputs, HIDDEN) for name, outputs in rows.items()),
        tensor("wo_ud.weight", HIDDEN, Q_SIZE),
        tensor("rel_logits_proj.proj", "d_rel", "rel_extent"),
        *(norm(f"{name}_norm", "head_dim") for name in "qk"),
        *(tensor(f"{name}_sconv.weight", KV_SIZE, 1, "sconv_kernel_size") for name in "kv"),
    ]


def sparse_indexer() -> list[Weight]:
    return [
        matrix("wq_b", "index_n_heads * index_head_dim", "q_lora_rank"),
        tensor("wk.weight", "index_head_dim", HIDDEN),
        norm("k_norm", "index_head_dim"),
        tensor("k_norm.bias", "index_head_dim"),
        tensor("weights_proj.weight", "index_n_heads", HIDDEN),
    ]


def linear_attention(*, fused: bool = False) -> list[Weight]:
    """A gated delta net. Qwen3-Next stores its four input projections as two."""
    heads = "linear_num_value_heads"
    values = f"{heads} * linear_value_head_dim"
    qkv = f"2 * linear_num_key_heads * linear_key_head_dim + {values}"
    inputs = {"qkv": qkv, "z": values, "b": heads, "a": heads}
    if fused:
        inputs = {"qkvz": f"{qkv} + {values}", "ba": f"2 * {heads}"}
    return [
        *(
            matrix(f"in_proj_{name}", rows, HIDDEN)._replace(linear=name[0] in "qz")
            for name, rows in inputs.items()
        ),
        tensor("conv1d.weight", qkv, 1, "linear_conv_kernel_dim"),
        tensor("A_log", heads),
        tensor("dt_bias", heads),
        norm("norm", "linear_value_head_dim"),
        matrix("out_proj", HIDDEN, values),
    ]


def delta_attention() -> list[Weight]:
    """Kimi's, without the projections of its gates, which vary."""
    heads = "num_attention_heads"
    return [
        *(matrix(f"{name}_proj", Q_SIZE, HIDDEN) for name in "qkv"),
        *(tensor(f"{name}_conv1d.weight", Q_SIZE, 1, "short_conv_kernel_size") for name in "qkv"),
        tensor("b_proj.weight", heads, HIDDEN),
        tensor("A_log", heads)._replace(flat=True),
        tensor("dt_bias", Q_SIZE),
        norm("o_norm", "head_dim"),
        matrix("o_proj", HIDDEN, Q_SIZE),
    ]


def delta_product() -> list[Weight]:
    """A gated delta net that takes several Householder steps for each token."""
    heads, steps = "gdp_num_heads", "gdp_num_householder"
    keys, values = "gdp_num_groups * gdp_key_head_dim", f"{heads} * gdp_head_dim"
    convolved = f"{steps} * {values} + {steps} * {keys} + {keys}"
    return [
        matrix("in_proj", f"{values} + {convolved} + {steps} * {heads} + {heads}", HIDDEN),
        tensor("conv1d.weight", convolved, 1, "gdp_conv_kernel"),
        *(tensor(name, heads) for name in ("A_log", "dt_bias")),
        norm("norm", values),
        matrix("out_proj", HIDDEN, values),
    ]


def hyper_connection(rows: str, scales: int) -> list[Weight]:
    """Mixes several residual streams. Its names go on from the module's without a dot."""
    return [tensor("_fn", rows, f"hc_mult * {HIDDEN}"), tensor("_base", rows), tensor("_scale", scales)]


def transposed_hyper_connection() -> list[Weight]:
    columns = "2 * hc_mult + hc_mult * hc_mult"
    scales = (tensor(f"alpha_{name}", 1)._replace(flat=True) for name in ("pre", "post", "res"))
    return [tensor("mapping_proj.weight", f"hc_mult * {HIDDEN}", columns), tensor("bias", columns), *scales]


def gated_residual() -> list[Weight]:
    streams = f"hc_count * {HIDDEN}"
    return [
        norm("hc_norm", streams),
        tensor("input_mix_weight_down.weight", "hc_lowrank", streams),
        tensor("input_mix_weight_up.weight", streams, "hc_lowrank"),
    ]


def compressor() -> list[Weight]:
    """DeepSeek-V4 pools every `ratio` keys into one; `overlap` is 2 where neighboring pools share keys."""
    rows = "overlap * head_dim"
    matrices = (tensor(f"{name}.weight", rows, HIDDEN) for name in ("wkv", "wgate"))
    return [*matrices, tensor("ape", "ratio", rows), norm("norm", "head_dim")]


def gated_norm() -> list[Weight]:
    gate = [
        tensor("gate_up_projection.weight", 16, HIDDEN),
        tensor("gate_down_projection.weight", HIDDEN, 16),
    ]
    return [tensor("weight", HIDDEN), *gate]


def mamba2() -> list[Weight]:
    heads = "mamba_num_heads"
    inner = f"{heads} * mamba_head_dim"
    convolved = f"{inner} + 2 * n_groups * ssm_state_size"
    return [
        *linear("in_proj", f"{inner} + {convolved} + {heads}", HIDDEN, "use_bias"),
        tensor("conv1d.weight", convolved, 1, "conv_kernel"),
        tensor("conv1d.bias", convolved, if_set="use_conv_bias"),
        *(tensor(name, heads) for name in ("A_log", "D", "dt_bias")),
        norm("norm", inner),
        *linear("out_proj", HIDDEN, inner, "use_bias"),
    ]


def fused_experts() -> list[Weight]:
    return [
        tensor("gate_up_proj", "num_experts", "2 * moe_intermediate_size", HIDDEN),
        tensor("down_proj", "num_experts", HIDDEN, "moe_intermediate_size"),
    ]


def encoder_layer() -> list[Weight]:
    """With torch's own multi-head attention, and biases throughout."""
    inputs = [
        tensor("attn.in_proj_weight", f"3 * {HIDDEN}", HIDDEN),
        tensor("attn.in_proj_bias", f"3 * {HIDDEN}"),
    ]
    rest = [*linear("attn.out_proj", HIDDEN, HIDDEN, ""), *under("mlp.", ungated_mlp())]
    return [norm("attn_norm"), norm("mlp_norm"), *inputs, *(weight._replace(if_set=None) for weight in rest)]


# By the names that rule files use.
BLOCKS: dict[str, Callable[[], list[Weight]]] = {
    "norm": lambda: [tensor("weight", HIDDEN)],
    "gated_norm": gated_norm,
    "biased": lambda: [tensor("weight", "outputs", "inputs"), tensor("bias", "outputs")],
    "matrix": lambda: [tensor("weight", "outputs", "inputs")],
    "encoder_layer": encoder_layer,
    "gqa": gqa,
    "uneven_gqa": lambda: gqa(values="v_head_dim"),
    "packed_gqa": packed_gqa,
    "queries": lambda: part_of_gqa("q", "o"),
    "keys": lambda: part_of_gqa("k"),
    "keys_and_values": lambda: part_of_gqa("k", "v"),
    "relative_attention": relative_attention,
    "gated_gqa": gated_gqa,
    "mla": mla,
    "sparse_indexer": sparse_indexer,
    "linear_attention": linear_attention,
    "fused_linear_attention": lambda: linear_attention(fused=True),
    "delta_attention": delta_attention,
    "delta_product": delta_product,
    "wide_residual": lambda: [
        tensor(f"{name}_logit", "wide_residual_num_streams") for name in ("read", "write", "retention")
    ],
    "mamba2": mamba2,
    "compressor": compressor,
    "hyper_connection": lambda: hyper_connection("2 * hc_mult + hc_mult * hc_mult", 3),
    "hyper_connection_input": lambda: hyper_connection("2 * hc_mult", 2),
    "hyper_connection_head": lambda: hyper_connection("hc_mult", 1),
    "transposed_hyper_connection": transposed_hyper_connection,
    "transposed_hyper_connection_head": lambda: [
        weight._replace(sizes=weight.sizes[::-1])
        for weight in under("hc_head", hyper_connection("hc_mult", 1))
    ],
    "gated_residual": gated_residual,
    "mlp": mlp,
    "ungated_mlp": ungated_mlp,
    "fused_experts": fused_experts,
    "expert_bank": lambda: [
        tensor("gate.weight", "num_experts", HIDDEN),
        *under("experts.", fused_experts()),
    ],
}
