"""The Ling models, which the engines call Bailing."""

from .blocks import (
    COMMON,
    GQA,
    MLA,
    MOE,
    NARROW,
    E,
    H,
    L,
    Model,
    V,
    ends,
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
from .drafts import AUX, CONFIDENCE, HEADS, MARKOV
from .hybrids import delta_attention


def bailing(config, attention, depth):
    config = (
        COMMON
        | GQA
        | MOE
        | {
            "rope_scaling": None,
            "rope_parameters": {"rope_type": "default", "rope_theta": 10000.0, "partial_rotary_factor": 0.5},
            "num_experts": E,
            "num_shared_experts": 1,
            "n_group": 1,
            "topk_group": 1,
            "first_k_dense_replace": 1,
            "routed_scaling_factor": 2.5,
            "score_function": "sigmoid",
            "moe_router_enable_expert_bias": True,
            "moe_shared_expert_intermediate_size": NARROW,
            "router_dtype": "fp32",
            "use_qk_norm": True,
            "use_qkv_bias": False,
            "use_bias": False,
            "embedding_dropout": 0.0,
            "output_dropout": 0.0,
            "attention_dropout": 0.0,
            "partial_rotary_factor": 0.5,
            "num_nextn_predict_layers": depth,
        }
        | config
    )

    def layer(n):
        return (
            under("attention", attention(n))
            | under("mlp", routed("gate.expert_bias") if n else mlp())
            | norms("input_layernorm", "post_attention_layernorm")
        )

    base = ends(embedding="word_embeddings") | stack("model.layers", range(L), layer)
    return Model(
        config,
        base,
        stack("model.layers", range(L, L + depth), lambda n: layer(n) | joint("final_layernorm")),
        remote_code=True,
    )


def packed_attention(kv):
    return linears(query_key_value=((4 + 2 * kv) * 128, H), dense=(H, 512)) | norms(
        "query_layernorm", "key_layernorm", size=128
    )


def bailing_v2(depth=1):
    return bailing(named("BailingMoeV2ForCausalLM", "bailing_moe"), lambda n: packed_attention(2), depth)


def bailing_v2_5(depth=1):
    config = (
        named("BailingMoeV2_5ForCausalLM", "bailing_hybrid")
        | MLA
        | {"layer_group_size": 4, "group_norm_size": 1, "rope_interleave": True, "linear_silu": False}
    )
    linear = packed_attention(4) | linears(g_proj=(512, H)) | norms("g_norm", size=512)
    return bailing(config, lambda n: mla(output="dense") if n % 4 == 3 or n >= L else linear, depth)


def bailing_v3(depth=1):
    config = (
        named("BailingMoeV3ForCausalLM", "bailing_hybrid")
        | MLA
        | {
            "layer_group_size": 4,
            "rope_interleave": True,
            "short_conv_kernel_size": 4,
            "no_kda_lora": True,
            "kda_safe_gate": True,
            "kda_lower_bound": -5.0,
            "q_lora_rank": None,
            "gated_attention_proj_granularity_type": "head_wise",
        }
    )
    linear = delta_attention({"f_proj": (512, H), "g_proj": (512, H)})
    return bailing(
        config,
        lambda n: mla(config, output="dense") | weights(g_proj=(4, H)) if n % 4 == 3 or n >= L else linear,
        depth,
    )


def dspark():
    config = bailing_v3(0).config | HEADS | named("LingV3ForCausalLMDSparkMLA", "bailing_hybrid")
    config |= {
        "num_hidden_layers": 2,
        "layer_group_size": 1,
        "attention_type": 1,
        "full_attention_type": "mla",
    }
    config |= {"block_size": 7, "mask_token_id": V - 1, "target_layer_ids": AUX, "num_target_layers": L}
    shared = under("attention", mla(config, output="dense") | weights(g_proj=(4, H)))
    shared |= norms("input_layernorm", "post_attention_layernorm")
    layers = stack(
        "layers", range(2), lambda n: shared | under("mlp", routed("gate.expert_bias") if n else mlp())
    )
    ends = weights(target_proj=(H, len(AUX) * H)) | norms("target_norm", "final_layernorm")
    return Model(config, layers | ends | MARKOV | CONFIDENCE)
