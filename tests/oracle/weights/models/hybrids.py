"""Models with recurrent layers between those of attention."""

from .blocks import (
    COMMON,
    GQA,
    INDEXER,
    MLA,
    NARROW,
    ROUTED,
    SIGMOID,
    WIDE,
    E,
    Float32,
    H,
    Int64,
    L,
    Model,
    V,
    decoder,
    ends,
    experts,
    gqa,
    indexer,
    joint,
    linears,
    mla,
    mlp,
    named,
    norms,
    routed,
    stack,
    under,
    weights,
)
from .deepseek import OWN_TABLES
from .deepseek_v4 import mixer
from .drafts import dflash2
from .qwen import VISION, delta_net, with_vision


def nemotron_h(depth=1, latent=None):
    pattern = "MEM*EM-E"
    config = (
        named("NemotronHForCausalLM", "nemotron_h")
        | COMMON
        | GQA
        | ROUTED
        | {
            "hybrid_override_pattern": pattern,
            "mtp_hybrid_override_pattern": "*E",
            "num_nextn_predict_layers": depth,
            "conv_kernel": 4,
            "expand": 2,
            "chunk_size": 128,
            "mamba_head_dim": 64,
            "mamba_num_heads": 8,
            "n_groups": 8,
            "ssm_state_size": 32,
            "layer_norm_epsilon": 1e-5,
            "mlp_hidden_act": "relu2",
            "mamba_hidden_act": "silu",
            "mlp_bias": False,
            "use_bias": False,
            "use_conv_bias": True,
            "moe_shared_expert_intermediate_size": H,
            "moe_latent_size": latent,
        }
    )

    def ungated(width, hidden=H):
        return linears(up_proj=(width, hidden), down_proj=(hidden, width))

    mamba = (
        weights(in_proj=(1544, H), conv1d=(1024, 1, 4), norm=(512,))
        | linears(out_proj=(H, 512))
        | {"conv1d.bias": (1024,), "A_log": (8,), "D": (8,), "dt_bias": (8,)}
    )
    sparse = stack("experts", range(E), lambda n: ungated(NARROW, latent or H)) | under(
        "shared_experts", ungated(H)
    )
    sparse |= weights(gate=(E, H)) | {"gate.e_score_correction_bias": Float32((E,))}
    sparse |= linears(fc1_latent_proj=(latent, H), fc2_latent_proj=(H, latent)) if latent else {}
    layers = {
        kind: under("mixer", mixer) | norms("norm")
        for kind, mixer in {"M": mamba, "E": sparse, "*": gqa(), "-": ungated(WIDE)}.items()
    }
    base = ends("backbone", "embeddings", "norm_f") | stack(
        "backbone.layers", range(L), lambda n: layers[pattern[n]]
    )
    return Model(
        config,
        base,
        stack(
            "mtp.layers",
            range(2 * depth),
            lambda n: layers["E"] | norms("final_layernorm") if n % 2 else layers["*"] | joint(),
        ),
    )


def nemotron_h_with_centroids():
    """The MTP layer in a folder of its own, with a router that picks a few clusters of tokens to score."""
    model = nemotron_h()
    config = {"use_ordered_embeddings": True, "num_centroids": 16, "centroid_intermediate_top_k": 4}
    router = under("masked_embedding", weights(centroids=(16, H)) | {"token_ordering": Int64((V,))})
    return Model(model.config | config, model.draft | router)


def kimi_k3(depth=1):
    text = (
        named("KimiLinearForCausalLM", "kimi_linear")
        | COMMON
        | MLA
        | {
            "hidden_act": "situ",
            "activation_situ_beta": 4.0,
            "activation_situ_linear_beta": 25.0,
            "attn_res_block_size": 4,
            "first_k_dense_replace": 1,
            "latent_moe_use_norm": True,
            "routed_expert_hidden_size": 128,
            "mla_use_nope": True,
            "mla_use_output_gate": True,
            "moe_intermediate_size": NARROW,
            "moe_layer_freq": 1,
            "moe_renormalize": True,
            "moe_router_activation_func": "sigmoid",
            "num_expert_group": 1,
            "topk_group": 1,
            "num_experts": E,
            "num_experts_per_token": 2,
            "num_shared_experts": 2,
            "routed_scaling_factor": 1.0,
            "topk_method": "noaux_tc",
            "use_grouped_topk": True,
            "num_nextn_predict_layers": depth,
            "linear_attn_config": {
                "full_attn_layers": [4, 8],
                "kda_layers": [1, 2, 3, 5, 6, 7],
                "head_dim": 128,
                "num_heads": 4,
                "short_conv_kernel_size": 4,
                "use_full_rank_gate": True,
                "gate_lower_bound": -5.0,
            },
        }
    )
    config = named("KimiK3ForConditionalGeneration", "kimi_k3") | {
        "text_config": text,
        "torch_dtype": "bfloat16",
        "tie_word_embeddings": False,
        "vision_config": {"vt_num_hidden_layers": 1, "text_hidden_size": H},
    }
    linear = delta_attention({"f_a_proj": (128, H), "f_b_proj": (512, 128), "g_proj": (512, H)})
    moe = (
        experts(("w1", "w3", "w2"), 128)
        | under("shared_experts", mlp(2 * NARROW))
        | {"gate.e_score_correction_bias": Float32((E,))}
    )
    moe |= weights(
        gate=(E, H),
        routed_expert_down_proj=(128, H),
        routed_expert_up_proj=(H, 128),
        routed_expert_norm=(128,),
    )

    def layer(n):
        attention = mla() | linears(g_proj=(512, H)) if n % 4 == 3 or n >= L else linear
        feed_forward = under("block_sparse_moe", moe) if n else under("mlp", mlp())
        return (
            under("self_attn", attention)
            | feed_forward
            | norms("input_layernorm", "post_attention_layernorm")
        )

    def residual(*names):
        return {
            f"{name}_res_{part}.weight": shape
            for name in names
            for part, shape in {"norm": (H,), "proj": (1, H)}.items()
        }

    base = (
        ends()
        | residual("model.output_attn")
        | stack("model.layers", range(L), lambda n: layer(n) | residual("self_attention", "mlp"))
    )
    draft = stack(
        "model.layers", range(L, L + depth), lambda n: layer(n) | joint("shared_head.norm") | OWN_TABLES
    )
    return Model(config, under("language_model", base), under("language_model", draft))


def glm5_next(depth=1):
    text = (
        COMMON
        | MLA
        | ROUTED
        | INDEXER
        | SIGMOID
        | {
            "model_type": "glm5_next_text",
            "qk_rope_head_dim": 0,
            "qk_nope_head_dim": 256,
            "v_head_dim": 256,
            "num_nextn_predict_layers": depth,
            "linear_num_heads": 4,
            "index_kpool": 4,
            "indexer_rope_interleave": True,
            "index_kpool_always_select_tail": True,
            "index_kpool_compress": True,
            "hc_eps": 1e-6,
            "hc_sinkhorn_iters": 20,
            "swiglu_limit": 10.0,
            "mlp_layer_types": ["dense"] + ["sparse"] * 7,
            "layer_types": (["linear_attention"] * 3 + ["deepseek_sparse_attention"]) * 2,
            "mhc": True,
            "hc_mult": 4,
            "mla_use_nope": True,
            "linear_attn_config": {
                "full_attn_layers": [3, 7],
                "kda_layers": [0, 1, 2, 4, 5, 6],
                "head_dim": 128,
                "num_heads": 4,
                "short_conv_kernel_size": 4,
                "gate_lower_bound": -5.0,
            },
        }
    )
    linear = delta_attention(
        {"f_a_proj": (128, H), "f_b_proj": (512, 128), "g_a_proj": (128, H), "g_b_proj": (512, 128)}
    )
    full = (
        mla(text)
        | indexer()
        | under(
            "indexer", {"index_kpool_compress_ape": Float32((4, 128)), "index_kpool_compress_gate": (128, H)}
        )
    )
    streams, at = mixer("hc_attn", 24, 3) | mixer("hc_ffn", 24, 3), "model.language_model"
    base = ends(at) | stack(
        f"{at}.layers", range(L), lambda n: decoder(full if n % 4 == 3 else linear, n and routed()) | streams
    )
    draft = stack(
        f"{at}.layers", range(L, L + depth), lambda n: decoder(full, routed()) | joint("shared_head.norm")
    )
    return Model(
        with_vision("Glm5NextForConditionalGeneration", "glm5_next", text, VISION | {"swiglu_limit": 10.0}),
        base,
        draft,
    )


def delta_attention(gates, a_log=(4,)):
    """Kimi's delta attention. `gates` are the projections of its forget and output gates."""
    shapes = weights(q_proj=(512, H), k_proj=(512, H), v_proj=(512, H), o_proj=(H, 512)) | weights(
        b_proj=(4, H), o_norm=(128,), **gates
    )
    return (
        shapes
        | {f"{name}_conv1d.weight": (512, 1, 4) for name in "qkv"}
        | {"A_log": Float32(a_log), "dt_bias": Float32((512,))}
    )


def gated(*names, size=H):
    return {
        f"{name}.{part}": shape
        for name in names
        for part, shape in weights(gate_up_projection=(16, size), gate_down_projection=(size, 16)).items()
    } | norms(*names, size=size)


def gigachat(config, index, depth):
    config |= (
        COMMON
        | MLA
        | ROUTED
        | {
            "full_attention_layers": [3, 7],
            "linear_num_key_heads": 2,
            "linear_num_value_heads": 4,
            "linear_key_head_dim": 128,
            "linear_value_head_dim": 128,
            "linear_conv_kernel_dim": 4,
            "num_nextn_predict_layers": depth,
            "linear_attention_type": "GigaChat35GatedDeltaNet",
        }
    )
    full = (
        mla()
        | index
        | linears(gate_proj=(512, H))
        | gated("q_a_layernorm", size=384)
        | gated("kv_a_layernorm", size=512)
    )
    around = gated(
        "input_layernorm",
        "post_attention_layernorm",
        "post_self_attn_layernorm",
        "post_feedforward_layernorm",
    )
    base = (
        ends()
        | gated("model.norm")
        | stack(
            "model.layers",
            range(L),
            lambda n: decoder(full if n % 4 == 3 else delta_net(packed=True), n and routed()) | around,
        )
    )
    layer = decoder(full) | around | joint() | gated("enorm", "hnorm", "shared_head.norm")
    return Model(config, base, stack("model.layers", range(L, L + depth), lambda n: layer))


def gigachat35(depth=1):
    return gigachat(named("GigaChat35ForCausalLM", "gigachat3_5"), {}, depth)


def gigachat4(depth=1):
    index = {name: shape for name, shape in indexer().items() if not name.endswith("bias")}
    return gigachat(named("GigaChat4ForCausalLM", "gigachat4") | INDEXER, index, depth)


def gigachat4_dflash2():
    model = dflash2("GigaChat4DFlash2DraftModel", model_type="gigachat4", **MLA)
    attention = mla() | linears(gate_proj=(512, H))
    attention |= gated("q_a_layernorm", size=384) | gated("kv_a_layernorm", size=512)
    layer = under("self_attn", attention) | gated("input_layernorm", "post_attention_layernorm")
    layer |= gated("post_self_attn_layernorm", "post_feedforward_layernorm")
    shapes = {name: shape for name, shape in model.base.items() if "self_attn" not in name}
    own = model.config["dflash_config"] | {"attention_mode": "mla"}
    shapes |= stack("layers", range(2), lambda n: layer) | gated("norm", "hidden_norm")
    return Model(model.config | {"dflash_config": own}, shapes)
