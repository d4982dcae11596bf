"""EAGLE-1 drafts, one for each family of layers."""

from .blocks import (
    COMMON,
    GQA,
    NARROW,
    ROPE,
    WIDE,
    H,
    Model,
    V,
    decoder,
    gqa,
    mla,
    mlp,
    named,
    norms,
    routed,
    under,
    weights,
)
from .deepseek import deepseek_v3

ONE_LAYER = COMMON | GQA | {"num_hidden_layers": 1}
FC = weights(fc=(H, 2 * H))


def without(name, shapes):
    return {key: shape for key, shape in shapes.items() if name not in key}


def eagle(architecture="LlamaForCausalLM", model_type="llama", fc_bias=False):
    layer = without("input_layernorm", decoder(gqa(bias=model_type == "qwen2")))
    bias = {"fc.bias": (H,)} if fc_bias else {}
    return Model(named(architecture, model_type) | ONE_LAYER, under("layers.0", layer) | FC | bias)


def with_norms():
    """What `convert` writes for vLLM's Mistral class."""
    shapes = under("layers.0", decoder(gqa())) | FC | norms("norm")
    return Model(named("EagleMistralForCausalLM", "llama") | ONE_LAYER, under("model", shapes))


def llama4():
    config = named("Llama4ForCausalLM", "llama4_text") | ONE_LAYER
    config |= {"intermediate_size": NARROW, "intermediate_size_mlp": WIDE, "draft_vocab_size": V}
    config |= {"interleave_moe_layer_step": 0, "moe_layers": [], "no_rope_layers": [1]}
    config |= {"yoco_global_kv_layer": None, "yoco_local_kv_layer": None}
    layer = under("self_attn", gqa()) | under("feed_forward", mlp())
    layer |= norms("input_layernorm", "post_attention_layernorm")
    return Model(config, under("layers.0", layer) | FC | norms("norm"))


def cohere():
    config = named("CohereForCausalLM", "cohere2") | without("rms_norm_eps", ONE_LAYER)
    config |= {"layer_norm_eps": 1e-5, "layer_types": ["sliding_attention"], "sliding_window": 1024}
    config |= {"tie_word_embeddings": True, "logit_scale": 0.25}
    layer = without("post_attention_layernorm", decoder(gqa()))
    return Model(config, under("model", under("layers.0", layer) | FC | {"fc.bias": (H,)} | norms("norm")))


def minicpm():
    config = named("MiniCPMForCausalLM", "minicpm") | without("head_dim", ONE_LAYER) | ROPE
    config |= {"scale_emb": 12, "scale_depth": 1.4, "dim_model_base": 256}
    shapes = under("eagle_layers.0", decoder(gqa(size=64))) | FC | norms("input_norm1", "input_norm2", "norm")
    shapes = under("model", shapes | weights(embed_tokens=(V, H))) | weights(lm_head=(V, H))
    return Model(config, shapes, remote_code=True)


def deepseek():
    config = deepseek_v3().config | {"num_hidden_layers": 1}
    return Model(config, under("layers.0", decoder(mla(), routed())) | FC | norms("enorm", "hnorm", "norm"))
