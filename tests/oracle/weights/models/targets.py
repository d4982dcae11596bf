"""Models that have no draft of their own, and are served with someone else's."""

from .blocks import (
    COMMON,
    GQA,
    MOE,
    NARROW,
    ROPE,
    WIDE,
    E,
    Float32,
    H,
    L,
    Model,
    V,
    biased,
    decoder,
    ends,
    experts,
    gqa,
    mlp,
    named,
    norms,
    stack,
    under,
    weights,
)
from .qwen import MROPE, VISION, with_vision


def llama():
    layers = stack("model.layers", range(L), lambda n: decoder(gqa()))
    return Model(named("LlamaForCausalLM", "llama") | COMMON | GQA, ends() | layers)


def cohere2_moe():
    """Attention and MLP run side by side after one norm, and the embedding serves as the head."""
    config = named("Cohere2MoeForCausalLM", "cohere2_moe") | COMMON | GQA | ROPE
    config |= {
        "intermediate_size": NARROW,
        "prefix_dense_intermediate_size": WIDE,
        "first_k_dense_replace": 1,
    }
    config |= {"num_experts": E, "num_experts_per_tok": 2, "num_shared_experts": 1}
    config |= {"tie_word_embeddings": True, "logit_scale": 1.0, "sliding_window": 1024}
    sparse = experts() | weights(gate=(E, H)) | under("shared_experts", mlp(NARROW))
    rest = under("self_attn", gqa()) | norms("input_layernorm")
    layers = stack("layers", range(L), lambda n: rest | under("mlp", sparse if n else mlp()))
    return Model(config, under("model", layers | weights(embed_tokens=(V, H)) | norms("norm")))


def gpt_oss():
    config = (
        named("GptOssForCausalLM", "gpt_oss")
        | COMMON
        | {"num_key_value_heads": 2, "head_dim": 64, "attention_bias": True}
    )
    config |= {
        "intermediate_size": H,
        "num_local_experts": E,
        "num_experts_per_tok": 2,
        "sliding_window": 128,
        "swiglu_limit": 7.0,
    }
    config["layer_types"] = ["sliding_attention", "full_attention"] * 4
    attention = gqa(size=64, bias=True) | {"o_proj.bias": (H,), "sinks": (4,)}
    fused = {
        "gate_up_proj": (E, H, 2 * H),
        "gate_up_proj_bias": (E, 2 * H),
        "down_proj": (E, H, H),
        "down_proj_bias": (E, H),
    }
    layer = decoder(attention, under("experts", fused) | biased(router=(E, H)))
    return Model(config, ends() | stack("model.layers", range(L), lambda n: layer))


def minimax_m2():
    config = (
        named("MiniMaxM2ForCausalLM", "minimax_m2")
        | COMMON
        | GQA
        | ROPE
        | {"intermediate_size": NARROW, "rotary_dim": 64}
    )
    config |= {
        "num_local_experts": E,
        "num_experts_per_tok": 2,
        "scoring_func": "sigmoid",
        "use_routing_bias": True,
    }
    config |= {"use_qk_norm": True, "qk_norm_type": "per_layer"}
    moe = experts(("w1", "w3", "w2")) | weights(gate=(E, H)) | {"e_score_correction_bias": Float32((E,))}
    layer = under("self_attn", gqa() | weights(q_norm=(512,), k_norm=(256,))) | under("block_sparse_moe", moe)
    layer |= norms("input_layernorm", "post_attention_layernorm")
    return Model(config, ends() | stack("model.layers", range(L), lambda n: layer))


def qwen3_vl_moe():
    """Its fused experts are stored transposed."""
    rope = MROPE["rope_parameters"] | {"partial_rotary_factor": 1.0, "mrope_section": [24, 20, 20]}
    text = (
        COMMON
        | GQA
        | MOE
        | {"model_type": "qwen3_vl_moe_text", "rope_parameters": rope, "rope_scaling": rope}
    )
    text |= {"num_experts": E, "moe_intermediate_size": WIDE, "decoder_sparse_step": 1, "mlp_only_layers": []}
    fused = under("experts", {"gate_up_proj": (E, H, 2 * WIDE), "down_proj": (E, WIDE, H)})
    layer, at = decoder(gqa(qk_norm=True), fused | weights(gate=(E, H))), "model.language_model"
    config = with_vision("Qwen3VLMoeForConditionalGeneration", "qwen3_vl_moe", text, VISION)
    return Model(config, ends(at) | stack(f"{at}.layers", range(L), lambda n: layer))
