"""Models whose MTP layers have a layout of their own."""

from .blocks import (
    COMMON,
    GQA,
    NARROW,
    ROUTED,
    SIGMOID,
    WIDE,
    E,
    Float32,
    H,
    L,
    Model,
    V,
    decoder,
    ends,
    gqa,
    joint,
    linears,
    mlp,
    named,
    norms,
    routed,
    stack,
    under,
    weights,
)
from .qwen import with_vision


def mimo(depth=1):
    config = (
        named("MiMoForCausalLM", "mimo")
        | COMMON
        | {
            "num_key_value_heads": 2,
            "head_dim": 64,
            "attention_bias": True,
            "num_nextn_predict_layers": depth,
            "use_sliding_window": False,
            "max_window_layers": L,
        }
    )
    layer = decoder(gqa(size=64, bias=True))
    glue = norms("token_layernorm", "hidden_layernorm", "final_layernorm") | weights(input_proj=(H, 2 * H))
    return Model(
        config,
        ends() | stack("model.layers", range(L), lambda n: layer),
        stack("model.mtp_layers", range(depth), lambda n: layer | glue),
        remote_code=True,
    )


def mimo_v2(depth=3):
    sliding = [0, 1, 1, 1] * 2
    config = (
        named("MiMoV2FlashForCausalLM", "mimo_v2_flash")
        | COMMON
        | ROUTED
        | SIGMOID
        | {
            "num_key_value_heads": 2,
            "head_dim": 192,
            "v_head_dim": 128,
            "swa_num_attention_heads": 4,
            "swa_num_key_value_heads": 4,
            "swa_head_dim": 192,
            "swa_v_head_dim": 128,
            "swa_rope_theta": 10000.0,
            "partial_rotary_factor": 0.334,
            "sliding_window": 128,
            "sliding_window_size": 128,
            "attention_chunk_size": 128,
            "hybrid_layer_pattern": sliding,
            "moe_layer_freq": [0] + [1] * 7,
            "n_shared_experts": None,
            "routed_scaling_factor": None,
            "layernorm_epsilon": 1e-5,
            "attention_value_scale": 0.707,
            "add_swa_attention_sink_bias": True,
            "add_full_attention_sink_bias": False,
        }
    )
    windowed = gqa(kv=4, size=192, v_size=128) | {"attention_sink_bias": (4,)}
    base = ends() | stack(
        "model.layers",
        range(L),
        lambda n: decoder(windowed if sliding[n] else gqa(size=192, v_size=128), n and routed(shared=None)),
    )
    layer = (
        under("self_attn", windowed)
        | under("mlp", mlp())
        | joint("input_layernorm", "pre_mlp_layernorm", "final_layernorm")
    )
    return Model(config, base, stack("model.mtp.layers", range(depth), lambda n: layer), remote_code=True)


def mimo_v2_omni(depth=3):
    model = mimo_v2(depth)
    vision = {"depth": 1, "hidden_size": 128, "intermediate_size": 128, "num_heads": 2, "out_hidden_size": H}
    vision |= {"num_key_value_heads": 2, "use_sink": False, "vit_window_attn_types": [-1]}
    config = model.config | named("MiMoV2OmniForCausalLM", "mimo_v2") | {"vision_config": vision}
    return Model(config, model.base, model.draft, remote_code=True)


def ernie(depth=1):
    config = (
        named("Ernie4_5_MoeForCausalLM", "ernie4_5_moe")
        | COMMON
        | {
            "num_key_value_heads": 2,
            "use_bias": False,
            "moe_intermediate_size": NARROW,
            "moe_k": 2,
            "moe_num_experts": E,
            "moe_num_shared_experts": 1,
            "moe_layer_start_index": 1,
            "moe_layer_end_index": L - 1,
            "moe_layer_interval": 1,
            "num_nextn_predict_layers": depth,
        }
    )
    sparse = routed("moe_statics.e_score_correction_bias") | {
        "moe_statics.e_score_correction_bias": Float32((1, E))
    }
    draft = stack("model.mtp_block", range(depth), lambda n: decoder(gqa(size=64)))
    for name, shape in {"emb_norm": (H,), "hidden_norm": (H,), "linear_proj": (H, 2 * H)}.items():
        draft |= {f"model.mtp_{name}.{n}.weight": shape for n in range(depth)}
    return Model(
        config, ends() | stack("model.layers", range(L), lambda n: decoder(gqa(size=64), n and sparse)), draft
    )


def glm_ocr(depth=1):
    text = (
        COMMON
        | GQA
        | {
            "model_type": "glm_ocr_text",
            "num_nextn_predict_layers": depth,
            "rope_parameters": {
                "rope_type": "default",
                "rope_theta": 10000.0,
                "partial_rotary_factor": 1.0,
                "mrope_section": [16, 24, 24],
            },
        }
    )
    layer = under("self_attn", gqa()) | under("mlp", linears(gate_up_proj=(2 * WIDE, H), down_proj=(H, WIDE)))
    layer |= norms(
        "input_layernorm", "post_attention_layernorm", "post_self_attn_layernorm", "post_mlp_layernorm"
    )
    glue = joint("shared_head.norm") | {"embed_tokens.weight": (V, H), "shared_head.head.weight": (V, H)}
    at = "model.language_model"
    return Model(
        with_vision("GlmOcrForConditionalGeneration", "glm_ocr", text),
        ends(at) | stack(f"{at}.layers", range(L), lambda n: layer),
        stack(f"{at}.layers", range(L, L + depth), lambda n: layer | glue),
    )


def inkling(depth=1):
    local = [0, 1, 2, 4, 5, 6]
    text = (
        COMMON
        | GQA
        | ROUTED
        | {
            "swa_num_attention_heads": 4,
            "swa_num_key_value_heads": 2,
            "swa_head_dim": 128,
            "sliding_window_size": 512,
            "d_rel": 16,
            "rel_extent": 1024,
            "local_layer_ids": local,
            "dense_mlp_idx": 1,
            "dense_intermediate_size": WIDE,
            "intermediate_size": NARROW,
            "n_shared_experts": 2,
            "use_embed_norm": True,
            "use_sconv": True,
            "q_bias": False,
            "o_bias": False,
            "use_gate_bias": True,
            "use_global_scale": True,
            "norm_after_topk": True,
            "gate_activation": "sigmoid",
            "sconv_kernel_size": 4,
            "final_logit_softcapping": None,
            "shared_expert_sink": True,
            "inference_moe_w13_interleaved": True,
        }
    )
    dense = weights(w13_dn=(2 * WIDE, H), w2_md=(H, WIDE)) | {"global_scale": (1,)}
    sparse = {
        "gate.weight": (E + 2, H),
        "gate.bias": Float32((E,)),
        "gate.global_scale": Float32((1,)),
        "experts.w13_weight": (E, 2 * NARROW, H),
        "experts.w2_weight": (E, H, NARROW),
        "shared_experts.shared_w13_weight": (2, 2 * NARROW, H),
        "shared_experts.shared_w2_weight": (2, H, NARROW),
    }

    def layer(extent, feed_forward):
        attention = weights(
            wq_du=(512, H),
            wk_dv=(256, H),
            wv_dv=(256, H),
            wr_du=(64, H),
            wo_ud=(H, 512),
            q_norm=(128,),
            k_norm=(128,),
            k_sconv=(256, 1, 4),
            v_sconv=(256, 1, 4),
        ) | {"rel_logits_proj.proj": (16, extent)}
        return (
            under("attn", attention)
            | under("mlp", feed_forward)
            | norms("attn_norm", "mlp_norm")
            | weights(attn_sconv=(H, 1, 4), mlp_sconv=(H, 1, 4))
        )

    base = (
        weights(embed=(V, H), unembed=(V, H))
        | norms("embed_norm", "norm")
        | stack("layers", range(L), lambda n: layer(512 if n in local else 1024, sparse if n else dense))
    )
    block = (
        under("transformer_block", layer(1024, dense))
        | norms("hidden_norm", "embed_norm")
        | weights(input_proj=(H, 2 * H))
    )
    config = named("InklingForConditionalGeneration", "inkling_mm_model") | {
        "text_config": text,
        "mtp_config": {"num_nextn_predict_layers": depth, "local_layer_ids": []},
    }
    return Model(config, under("model.llm", base), stack("model.mtp.layers", range(depth), lambda n: block))
