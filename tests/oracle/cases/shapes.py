"""Tensor names and shapes of the models that the cases are made of."""

from dataclasses import dataclass

from .tensors import prefixed, without


@dataclass(frozen=True)
class Sizes:
    hidden: int
    heads: int
    kv_heads: int
    head_dim: int
    mlp: int
    vocab: int

    def config(self):
        return {
            "hidden_size": self.hidden,
            "intermediate_size": self.mlp,
            "num_attention_heads": self.heads,
            "num_key_value_heads": self.kv_heads,
            "head_dim": self.head_dim,
            "vocab_size": self.vocab,
        }


def norms(width, *names):
    return {f"{name}.weight": (width,) for name in names}


def attention_biases(sizes):
    heads = {"q": sizes.heads, "k": sizes.kv_heads, "v": sizes.kv_heads}
    return {f"self_attn.{name}_proj.bias": (count * sizes.head_dim,) for name, count in heads.items()}


def head_norms(sizes):
    return norms(sizes.head_dim, "self_attn.q_norm", "self_attn.k_norm")


def decoder_layer(sizes, *, inputs=1, qkv_bias=False, qk_norm=False):
    """A Llama-like layer whose attention reads `inputs` hidden states side by side."""
    hidden, queries, keys = sizes.hidden, sizes.heads * sizes.head_dim, sizes.kv_heads * sizes.head_dim
    return {
        "self_attn.q_proj.weight": (queries, inputs * hidden),
        "self_attn.k_proj.weight": (keys, inputs * hidden),
        "self_attn.v_proj.weight": (keys, inputs * hidden),
        "self_attn.o_proj.weight": (hidden, queries),
        "mlp.gate_proj.weight": (sizes.mlp, hidden),
        "mlp.up_proj.weight": (sizes.mlp, hidden),
        "mlp.down_proj.weight": (hidden, sizes.mlp),
        **norms(hidden, "input_layernorm", "post_attention_layernorm"),
        **(attention_biases(sizes) if qkv_bias else {}),
        **(head_norms(sizes) if qk_norm else {}),
    }


def stack(layer, count, prefix="layers"):
    return {f"{prefix}.{index}.{name}": shape for index in range(count) for name, shape in layer.items()}


def embedding(sizes):
    return {"embed_tokens.weight": (sizes.vocab, sizes.hidden)}


def target_layer(model_type, sizes):
    layer = decoder_layer(
        sizes, qkv_bias=model_type in ("qwen2", "glm4"), qk_norm=model_type.startswith("qwen3")
    )
    if model_type == "glm4":
        layer |= norms(sizes.hidden, "post_self_attn_layernorm", "post_mlp_layernorm")
    if model_type in ("glm4", "phi3"):
        layer = without(layer, "gate_proj", "up_proj")
        layer["mlp.gate_up_proj.weight"] = (2 * sizes.mlp, sizes.hidden)
    if model_type == "phi3":
        rows = (sizes.heads + 2 * sizes.kv_heads) * sizes.head_dim
        layer = without(layer, "q_proj", "k_proj", "v_proj")
        layer["self_attn.qkv_proj.weight"] = (rows, sizes.hidden)
    if model_type == "qwen3_moe":
        mlp = {name.removeprefix("mlp."): shape for name, shape in layer.items() if "mlp." in name}
        layer = without(layer, "mlp.") | stack(mlp, 2, "mlp.experts") | {"mlp.gate.weight": (2, sizes.hidden)}
    return layer


def target(model_type, sizes, layers, tied=False):
    body = embedding(sizes) | stack(target_layer(model_type, sizes), layers) | norms(sizes.hidden, "norm")
    if model_type == "stablelm":  # LayerNorm, which has a bias
        body |= {name.replace("weight", "bias"): shape for name, shape in body.items() if "norm" in name}
    return prefixed("model.", body) | ({} if tied else {"lm_head.weight": (sizes.vocab, sizes.hidden)})


def eagle3(sizes, draft_vocab, features, layers=1, **options):
    first = decoder_layer(sizes, inputs=2, **options) | norms(sizes.hidden, "hidden_norm")
    return {
        **stack(decoder_layer(sizes, **options), layers),
        **prefixed("layers.0.", first),
        **norms(sizes.hidden, "norm"),
        "fc.weight": (sizes.hidden, features),
        "lm_head.weight": (draft_vocab, sizes.hidden),
    }


def eagle1(sizes, layers=1, fc_bias=False, **options):
    body = without(stack(decoder_layer(sizes, **options), layers), "layers.0.input_layernorm")
    bias = {"fc.bias": (sizes.hidden,)} if fc_bias else {}
    return body | {"fc.weight": (sizes.hidden, 2 * sizes.hidden)} | bias


def dflash(sizes, features, layers):
    body = stack(decoder_layer(sizes, qk_norm=True), layers) | norms(sizes.hidden, "hidden_norm", "norm")
    return body | {"fc.weight": (sizes.hidden, features)}


def mimo_mtp(sizes):
    layer = target_layer("qwen2", sizes) | {"input_proj.weight": (sizes.hidden, 2 * sizes.hidden)}
    layer |= norms(sizes.hidden, "token_layernorm", "hidden_layernorm", "final_layernorm")
    return prefixed("model.mtp_layers.0.", layer)
