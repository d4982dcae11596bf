"""Nemotron 4, which the engines call Nemotron Shortcut."""

from .blocks import (
    COMMON,
    GQA,
    NARROW,
    WIDE,
    E,
    Float32,
    H,
    L,
    Model,
    ends,
    gqa,
    joint,
    linears,
    named,
    norms,
    stack,
    under,
    weights,
)

KINDS = ["linear_attention", "mlp", "shortcut_moe_gdp", "shortcut_moe_attn"] * 2
LATENT = 128
TEXT = COMMON | GQA | {"model_type": "nemotron4_text", "layer_types": KINDS, "mlp_hidden_act": "relu2"}
TEXT |= {"gdp_num_heads": 2, "gdp_num_groups": 2, "gdp_head_dim": 128, "gdp_key_head_dim": 128}
TEXT |= {"gdp_num_householder": 2, "gdp_conv_kernel": 4, "gdp_norm_eps": 1e-5, "gdp_g_clamp_value": 10.0}
TEXT |= {"n_routed_experts": E, "num_experts_per_tok": 2, "routed_scaling_factor": 2.5}
TEXT |= {"moe_intermediate_size": NARROW, "moe_latent_size": LATENT, "moe_shared_expert_intermediate_size": H}
TEXT |= {"moe_router_bias_space": "logit", "moe_shortcut_disable_mtp": True, "moe_shortcut_post_norm": False}
TEXT |= {"moe_use_norm_before_up_proj": True, "residual_in_fp32": True, "activation_clamp_value": 10.0}
TEXT |= {"wide_residual_num_streams": 3, "wide_residual_learned_retention": True}
TEXT |= {"wide_residual_retention_max_forget": 0.1, "index_topk": 2048, "index_head_dim": 128}
TEXT |= {"num_key_value_heads": 1}
VISION = {"model_type": "pixtral", "hidden_size": 128, "intermediate_size": 128, "num_hidden_layers": 1}
VISION |= {"num_attention_heads": 2, "head_dim": 64, "patch_size": 16, "image_size": 64, "num_channels": 3}
VISION |= {"hidden_act": "silu", "rope_parameters": {"rope_type": "axial", "rope_theta": 10000.0}}


def ungated(width, hidden=H):
    return linears(up_proj=(width, hidden), down_proj=(hidden, width))


def connection(name):
    return {f"{name}.{kind}_logit": Float32((3,)) for kind in ("read", "write", "retention")}


GDP = linears(in_proj=(256 + 1280 + 6, H), out_proj=(H, 256)) | weights(conv1d=(1280, 1, 4), norm=(256,))
GDP = under("mixer", GDP | {"A_log": Float32((2,)), "dt_bias": Float32((2,))})
ATTENTION = under("self_attn", gqa(kv=1) | under("indexer", weights(q_proj=(128, H), k_proj=(128, H))))
MOE = stack("experts", range(E), lambda n: ungated(NARROW, LATENT)) | under("shared_experts", ungated(H))
MOE |= linears(fc1_latent_proj=(LATENT, H), fc2_latent_proj=(H, LATENT)) | weights(fc2_norm=(LATENT,))
MOE |= weights(gate=(E, H)) | {"gate.e_score_correction_bias": Float32((E,))}
MOE = under("moe", MOE) | norms("input_layernorm", "pre_moe_layernorm")
SHORTCUT = MOE | connection("mixer_residual_connection") | connection("moe_residual_connection")
SHORTCUT |= norms("shortcut_input_layernorm") | {"shortcut_read.logit": Float32((3,))}
SINGLE = norms("input_layernorm") | connection("residual_connection")
LAYERS = {
    "linear_attention": SINGLE | GDP,
    "mlp": SINGLE | under("mlp", ungated(WIDE)),
    "shortcut_moe_gdp": SHORTCUT | GDP,
    "shortcut_moe_attn": SHORTCUT | ATTENTION,
}


def nemotron4(depth=1):
    """One MTP layer drafts all `depth` tokens."""
    text = TEXT | {"num_nextn_predict_layers": depth, "mtp_use_repeated_layer": True}
    config = named("Nemotron4ForConditionalGeneration", "nemotron4") | {"torch_dtype": "bfloat16"}
    config |= {
        "text_config": text,
        "vision_config": VISION,
        "image_token_id": 700,
        "language_model_only": True,
    }
    config |= {"spatial_merge_size": 2, "multimodal_projector_bias": False, "projector_norm_eps": 1e-5}
    config |= {"vision_feature_layer": -1, "projector_hidden_act": "gelu"}
    at = "model.language_model"
    base = ends(at) | stack(f"{at}.layers", range(L), lambda n: LAYERS[KINDS[n]])
    base[f"{at}.residual_readout.logit"] = Float32((3,))
    draft = under(f"{at}.mtp.layers.0", under("block", MOE | ATTENTION) | joint("final_layernorm"))
    return Model(config, base, draft, remote_code=True)
