"""ERNIE 5.5, with an MTP layer or with DSpark stages."""

from .blocks import (
    COMMON,
    INDEXER,
    MLA,
    NARROW,
    ROUTED,
    SIGMOID,
    YARN,
    E,
    Float32,
    H,
    L,
    Model,
    V,
    ends,
    experts,
    indexer,
    linears,
    mla,
    mlp,
    named,
    norms,
    stack,
    under,
    weights,
)
from .deepseek_v4 import mixer

RATIOS = [128, 128, 128, -2] * 2
HEADS, LATENT, NAMES = 16, 128, ("w1", "w3", "w2")
CONFIG = named("Ernie5_5_MoeForCausalLM", "ernie5_5_moe") | COMMON | ROUTED | SIGMOID | INDEXER | YARN
CONFIG |= {f"hybrid_mla_{key}": value for key, value in MLA.items()} | {"hybrid_mla_num_attention_heads": 4}
CONFIG |= {"num_attention_heads": HEADS, "num_key_value_heads": 1, "head_dim": 512, "qk_rope_head_dim": 64}
CONFIG |= {"q_lora_rank": 384, "o_lora_rank": 128, "o_groups": 2, "compress_rope_theta": 160000}
CONFIG |= {"hc_mult": 4, "hc_eps": 1e-6, "hc_sinkhorn_iters": 20, "multimax": "lm_head", "hidden_act": "situ"}
CONFIG |= {"activation_situ_beta": 4.0, "activation_situ_linear_beta": 25.0, "moe_latent_size": LATENT}
CONFIG |= dict.fromkeys(
    ("latent_moe_use_norm", "moe_split_feature_routing", "routed_scaling_factor_learnable"), True
)


def post_mix(heads):
    return {f"vha_postmix_{name}": (heads, heads // 4) for name in "UV"}


WINDOWED = linears(linear_q_down_proj=(384, H), linear_kv_proj=(512, H), linear_q_up_proj=(HEADS * 512, 384))
WINDOWED |= linears(gate_proj=(256, 384), o_proj=(H, 256)) | {"linear_o_group_proj": (256, HEADS * 256)}
WINDOWED |= weights(q_layernorm=(384,), kv_layernorm=(512,)) | post_mix(HEADS)
WINDOWED |= {"core_attention.attn_sink": Float32((HEADS,))}
COMPRESSOR = weights(linear_wkv=(512, H), linear_wgate=(512, H), norm=(512,)) | {"ape": Float32((128, 512))}
COMPRESSED = WINDOWED | under("core_attention.compressor", COMPRESSOR)
LATENT_ATTENTION = mla() | linears(gate_proj=(512, 384)) | post_mix(4)
LATENT_ATTENTION |= under(
    "core_attention", indexer() | weights(**{"indexer.wk": (128, H)}) | {"softmax_offset": Float32((4,))}
)
SPARSE = experts(NAMES, LATENT) | under("shared_experts", mlp(NARROW, NAMES)) | weights(latent_norm=(LATENT,))
SPARSE |= linears(fc1_latent_proj=(LATENT, H), fc2_latent_proj=(H, LATENT)) | weights(gate=(E, H))
SPARSE |= {"gate.weight_1": (E, H), "gate.routed_scaling_factor_param": Float32((E,))}
SPARSE |= {"e_score_correction_bias": Float32((E,))}
CONNECTION = weights(mapping_proj=(4 * H, 24)) | {"bias": (24,)}
CONNECTION |= {f"alpha_{name}": (1,) for name in ("pre", "post", "res")}
CONTRACTION = mixer("hc_head", 4, 1) | {"hc_head_fn": Float32((4 * H, 4))}


def layer(attention, sparse=True):
    shapes = under("self_attn", attention) | norms("input_layernorm", "post_attention_layernorm")
    shapes |= under("block_sparse_moe", SPARSE) if sparse else under("mlp", mlp())
    return (
        shapes
        | under("self_attention_hyper_connection", CONNECTION)
        | under("mlp_hyper_connection", CONNECTION)
    )


BASE = ends() | under("model.mhc_contract", CONTRACTION)
BASE |= {f"model.lm_head.multimax_{name}": (4,) for name in ("ranges", "ts")}
BASE |= stack(
    "model.layers", range(L), lambda n: layer(COMPRESSED if RATIOS[n] > 0 else LATENT_ATTENTION, n > 0)
)


def with_mtp(depth=1):
    shapes = under("transformer_layer", layer(LATENT_ATTENTION)) | linears(e_proj=(H, H), h_proj=(H, H))
    shapes |= norms("enorm", "hnorm", "shared_head.norm") | CONTRACTION
    config = CONFIG | {"num_nextn_predict_layers": depth, "compress_ratios": RATIOS + [-2] * depth}
    return Model(config, BASE, stack("model.layers", range(L, L + depth), lambda n: shapes))


def with_dspark():
    config = CONFIG | {"num_nextn_predict_layers": 0, "compress_ratios": RATIOS, "dspark_block_size": 5}
    config |= {"dspark_target_layer_ids": [6, 7], "dspark_markov_rank": 128, "dspark_noise_token_id": V - 1}
    shapes = linears(feature_projection=(H, 2 * H)) | norms("feature_norm", "norm")
    shapes |= under("markov_head", weights(markov_w1=(128, V), markov_w2=(V, 128)))
    shapes |= under("mhc_contract", CONTRACTION) | under("confidence_head", weights(projection=(1, H + 128)))
    return Model(
        config, BASE, under("model.mtp", shapes) | stack("model.mtp", range(2), lambda n: layer(WINDOWED))
    )
