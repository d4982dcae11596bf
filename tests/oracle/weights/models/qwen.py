"""Qwen's models, and those that keep their MTP layers under `mtp.` as Qwen3-Next does."""

import re

from .blocks import (
    COMMON,
    GQA,
    MOE,
    NARROW,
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
    linears,
    mlp,
    named,
    norms,
    routed,
    stack,
    under,
    weights,
)

KINDS = (["linear_attention"] * 3 + ["full_attention"]) * 2
HYBRID = (
    COMMON
    | GQA
    | {
        "full_attention_interval": 4,
        "partial_rotary_factor": 0.25,
        "linear_conv_kernel_dim": 4,
        "linear_key_head_dim": 128,
        "linear_value_head_dim": 128,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
        "layer_types": KINDS,
    }
)
SPARSE = MOE | {
    "num_experts": E,
    "shared_expert_intermediate_size": NARROW,
    "decoder_sparse_step": 1,
    "mlp_only_layers": [],
}
MROPE = {
    "rope_parameters": {
        "rope_type": "default",
        "rope_theta": 10000.0,
        "partial_rotary_factor": 0.25,
        "mrope_section": [6, 5, 5],
        "mrope_interleaved": True,
    }
}
TOKENS = {
    "image_token_id": V - 2,
    "video_token_id": V - 3,
    "vision_start_token_id": V - 4,
    "vision_end_token_id": V - 5,
}
VISION = {
    "depth": 1,
    "hidden_size": 128,
    "intermediate_size": 128,
    "num_heads": 2,
    "out_hidden_size": H,
    "num_position_embeddings": 16,
    "deepstack_visual_indexes": [],
    "patch_size": 16,
    "spatial_merge_size": 2,
    "temporal_patch_size": 2,
    "in_channels": 3,
    "hidden_act": "gelu_pytorch_tanh",
}
GLUE = weights(fc=(H, 2 * H)) | norms("norm", "pre_fc_norm_embedding", "pre_fc_norm_hidden")


def sparse():
    return experts() | weights(gate=(E, H), shared_expert_gate=(1, H)) | under("shared_expert", mlp(NARROW))


def delta_net(packed=False):
    inputs = (
        linears(in_proj_qkvz=(1536, H)) | weights(in_proj_ba=(8, H))
        if packed
        else (
            linears(in_proj_qkv=(1024, H), in_proj_z=(512, H)) | weights(in_proj_b=(4, H), in_proj_a=(4, H))
        )
    )
    return (
        inputs
        | linears(out_proj=(H, 512))
        | weights(conv1d=(1024, 1, 4), norm=(128,))
        | {"A_log": Float32((4,)), "dt_bias": (4,)}
    )


def hybrid(config, at, feed_forward, depth, packed=False):
    full = decoder(gqa(qk_norm=True, gated=True), feed_forward)
    linear = {name: shape for name, shape in full.items() if "self_attn" not in name} | under(
        "linear_attn", delta_net(packed)
    )
    base = ends(at) | stack(f"{at}.layers", range(L), lambda n: full if n % 4 == 3 else linear)
    return Model(config, base, under("mtp", GLUE | stack("layers", range(depth), lambda n: full)))


def qwen3_next(depth=1):
    config = (
        named("Qwen3NextForCausalLM", "qwen3_next")
        | HYBRID
        | SPARSE
        | ({"num_nextn_predict_layers": depth} if depth != 1 else {})
    )
    return hybrid(config, "model", sparse(), depth, packed=True)


def with_vision(architecture, model_type, text, vision=VISION):
    return (
        named(architecture, model_type)
        | TOKENS
        | {
            "tie_word_embeddings": False,
            "torch_dtype": "bfloat16",
            "text_config": text,
            "vision_config": vision,
        }
    )


def vision_tower():
    block = (
        biased(norm1=(128,), norm2=(128,))
        | under("attn", biased(qkv=(384, 128), proj=(128, 128)))
        | under("mlp", biased(linear_fc1=(128, 128), linear_fc2=(128, 128)))
    )
    merger = biased(norm=(128,), linear_fc1=(512, 512), linear_fc2=(H, 512))
    return (
        under("blocks.0", block)
        | under("merger", merger)
        | under("patch_embed", biased(proj=(128, 3, 2, 16, 16)))
        | weights(pos_embed=(16, 128))
    )


def qwen3_5(depth=1):
    text = (
        HYBRID
        | MROPE
        | {"model_type": "qwen3_5_text", "mtp_num_hidden_layers": depth, "attn_output_gate": True}
    )
    return hybrid(
        with_vision("Qwen3_5ForConditionalGeneration", "qwen3_5", text), "model.language_model", mlp(), depth
    )


def qwen3_5_moe(depth=1):
    text = qwen3_5(depth).config["text_config"] | SPARSE | {"model_type": "qwen3_5_moe_text"}
    return hybrid(
        with_vision("Qwen3_5MoeForConditionalGeneration", "qwen3_5_moe", text),
        "model.language_model",
        sparse(),
        depth,
    )


def qwen3():
    return Model(
        named("Qwen3ForCausalLM", "qwen3") | COMMON | GQA,
        ends() | stack("model.layers", range(L), lambda n: decoder(gqa(qk_norm=True))),
    )


def qwen3_moe(depth=1):
    config = (
        named("Qwen3MoeForCausalLM", "qwen3_moe")
        | COMMON
        | GQA
        | MOE
        | {"num_experts": E, "decoder_sparse_step": 1, "mlp_only_layers": []}
    )
    layer = decoder(gqa(qk_norm=True), experts() | weights(gate=(E, H)))
    draft = under("mtp", GLUE | stack("layers", range(depth), lambda n: layer)) if depth else {}
    return Model(config, ends() | stack("model.layers", range(L), lambda n: layer), draft)


def exaone_moe(depth=1):
    config = (
        named("ExaoneMoEForCausalLM", "exaone_moe")
        | COMMON
        | GQA
        | MOE
        | {
            "num_experts": E,
            "num_shared_experts": 1,
            "n_group": 1,
            "topk_group": 1,
            "routed_scaling_factor": 2.5,
            "scoring_func": "sigmoid",
            "first_k_dense_replace": 1,
            "is_moe_layer": [False] + [True] * 7,
            "sliding_window": 128,
            "sliding_windows": [128, 128, 128, 0] * 2,
            "layer_types": (["sliding_attention"] * 3 + ["full_attention"]) * 2,
            "num_nextn_predict_layers": depth,
            "rope_parameters": {"rope_type": "default", "rope_theta": 10000.0},
        }
    )
    base = ends() | stack(
        "model.layers",
        range(L),
        lambda n: decoder(gqa(qk_norm=True), n and routed("e_score_correction_bias")),
    )
    return Model(
        config, base, under("mtp", GLUE | stack("layers", range(depth), lambda n: decoder(gqa(qk_norm=True))))
    )


def exaone4_5(depth=1):
    text = (
        COMMON
        | GQA
        | {
            "model_type": "exaone4",
            "sliding_window": 128,
            "layer_types": (["sliding_attention"] * 3 + ["full_attention"]) * 2,
        }
    )
    config = with_vision(
        "Exaone4_5_ForConditionalGeneration",
        "exaone4_5",
        text,
        VISION | {"num_key_value_heads": 2, "hidden_act": "silu"},
    ) | {"num_nextn_predict_layers": depth, "vocab_size": V}
    layer = (
        under("self_attn", gqa(qk_norm=True))
        | under("mlp", mlp())
        | norms("post_attention_layernorm", "post_feedforward_layernorm")
    )
    base = ends("model.language_model") | stack("model.language_model.layers", range(L), lambda n: layer)
    return Model(config, base, under("mtp", GLUE | stack("layers", range(depth), lambda n: layer)))


def gated_residual(injects=True):
    shapes = weights(hc_norm=(4 * H,), input_mix_weight_down=(128, 4 * H), input_mix_weight_up=(4 * H, 128))
    return shapes | (weights(block_inject_weight=(4, 4 * H)) if injects else {})


def qwen4_exp(depth=1):
    text = qwen3_5_moe(depth).config["text_config"] | {
        "model_type": "qwen4_exp_text",
        "hc_count": 4,
        "hc_lowrank": 128,
        "head_dim": 256,
        "output_gate_type": "sigmoid",
        "indexer_n_heads": 4,
        "indexer_kv_heads": 1,
        "indexer_head_dim": 128,
        "indexer_budget": 2048,
        "indexer_compress_ratio": 4,
        "ple_layer_ids": [],
        "rope_parameters": MROPE["rope_parameters"] | {"mrope_section": [11, 11, 10]},
    }
    index = weights(index_qk_proj=(5 * 128, H)) | norms("q_layernorm", "k_layernorm", size=128)
    rest = (
        under("mlp", sparse())
        | under("attn_hyper_connection", gated_residual())
        | under("mlp_hyper_connection", gated_residual())
    )
    full = under("self_attn", gqa(size=256, qk_norm=True, gated=True) | under("indexer", index)) | rest
    last = under("hyper_connection_mixer", gated_residual(injects=False))
    base = (
        weights(embed_tokens=(V, H))
        | last
        | stack(
            "layers", range(L), lambda n: full if n % 4 == 3 else under("linear_attn", delta_net()) | rest
        )
    )
    glue = (
        weights(
            fc_embedding=(H, H), fc_hidden=(H, H), pre_fc_norm_embedding=(H,), pre_fc_norm_hidden=(4 * H,)
        )
        | last
    )
    config = with_vision("Qwen4ExpForConditionalGeneration", "qwen4_exp", text)
    return Model(
        config,
        under("model.language_model", base) | weights(lm_head=(V, H)),
        under("mtp", glue | stack("layers", range(depth), lambda n: full)),
    )


def qwen4_moe(depth=1):
    """The same model under its later names, which both engines turn into the earlier ones."""
    model = qwen4_exp(depth)
    text = model.config["text_config"] | {"model_type": "qwen4_moe_text"}
    return Model(with_vision("Qwen4MoeForConditionalGeneration", "qwen4_moe", text), model.base, model.draft)


def qwen4_dense(depth=1):
    model, width = qwen4_exp(depth), {"model_type": "qwen4_text", "intermediate_size": WIDE}
    text = {
        key: value for key, value in model.config["text_config"].items() if not re.search("expert|moe", key)
    }

    def dense(shapes):
        layers = [name.removesuffix(".gate.weight") for name in shapes if name.endswith(".mlp.gate.weight")]
        kept = {name: shape for name, shape in shapes.items() if ".mlp." not in name}
        return kept | {name: shape for at in layers for name, shape in under(at, mlp()).items()}

    config = with_vision("Qwen4ForConditionalGeneration", "qwen4", text | width)
    return Model(config, dense(model.base), dense(model.draft))


def interns2_mobius(depth=1):
    """Its layers take turns on a few banks of experts."""
    sound = qwen3_5_moe(depth)
    text = sound.config["text_config"] | {
        "model_type": "interns2_mobius_text",
        "mtp_num_experts": E,
        "mtp_num_experts_per_tok": 2,
        "num_blocks": 2,
    }
    base = {
        name: shape for name, shape in sound.base.items() if ".experts." not in name and ".gate." not in name
    }
    base |= stack(
        "model.language_model.meta_mlp",
        range(2),
        lambda n: (
            weights(gate=(E, H))
            | {"experts.gate_up_proj": (E, 2 * NARROW, H), "experts.down_proj": (E, H, NARROW)}
        ),
    )
    base |= under("model.visual", vision_tower())
    return Model(
        with_vision("InternS2MobiusForConditionalGeneration", "interns2_mobius", text),
        base,
        sound.draft,
        remote_code=True,
    )
