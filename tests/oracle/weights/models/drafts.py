"""Drafts that are checkpoints of their own."""

from .blocks import (
    COMMON,
    GQA,
    MLA,
    WIDE,
    YARN,
    H,
    Int64,
    L,
    Model,
    V,
    biased,
    decoder,
    gqa,
    linears,
    mla,
    mlp,
    named,
    norms,
    stack,
    under,
    weights,
)
from .minimax import minimax_m3

AUX = [1, 3, 5]
RANK = 128
BLOCK = (
    COMMON
    | GQA
    | {"num_hidden_layers": 2, "block_size": 8, "num_target_layers": L, "layer_types": ["full_attention"] * 2}
)
MARKOV = {"markov_head.markov_w1.weight": (V, RANK), "markov_head.markov_w2.weight": (V, RANK)}
CONFIDENCE = {"confidence_head.proj.weight": (1, H + RANK), "confidence_head.proj.bias": (1,)}
HEADS = {
    "markov_rank": RANK,
    "markov_head_type": "vanilla",
    "enable_confidence_head": True,
    "confidence_head_with_markov": True,
}
TABLES = weights(embed_tokens=(V, H), lm_head=(V, H))


def block_draft(architecture, layer=None, own=(), more=None, model_type="qwen3", **config):
    layer = layer or decoder(gqa(qk_norm=True))
    shapes = (
        stack("layers", range(2), lambda n: layer)
        | norms("norm", "hidden_norm")
        | weights(fc=(H, len(AUX) * H))
    )
    own = {"mask_token_id": V - 1, "target_layer_ids": AUX} | dict(own)
    return Model(
        named(architecture, model_type) | BLOCK | {"dflash_config": own} | config, shapes | (more or {})
    )


def dflash():
    return block_draft("DFlashDraftModel")


def dflash_with_sinks():
    layer = decoder(gqa(qk_norm=True) | {"attention_sink_bias": (4,)})
    return block_draft("DFlashDraftModel", layer, {"attention_sink_bias": True})


def mla_dflash():
    return block_draft("DFlashDraftModel", decoder(mla()), {"attention_mode": "mla"}, **MLA)


def muse_glimmer():
    model = block_draft(
        "MuseGlimmerAssistantModel",
        model_type="muse_glimmer_assistant",
        target_layer_ids=AUX,
        mask_token_id=V - 1,
        sliding_window=2048,
        layer_types=["sliding_attention"] * 2,
    )
    renamed = {"fc.weight": "encoder.fc.weight", "hidden_norm.weight": "encoder.output_norm_enc.weight"}
    return Model(
        {k: v for k, v in model.config.items() if k != "dflash_config"},
        {renamed.get(name, name): shape for name, shape in model.base.items()},
    )


def laguna_dflash():
    layer = decoder(
        linears(qkv_proj=(1024, H), o_proj=(H, 512))
        | weights(g_proj=(4, H))
        | norms("q_norm", "k_norm", size=128)
    )
    return block_draft(
        "DFlashLagunaForCausalLM",
        layer,
        more=norms(*(f"aux_hidden_norms.{n}" for n in range(3))),
        model_type="laguna",
        gating="per-head",
        draft_vocab_size=V,
        num_experts=0,
        sliding_window=512,
        layer_types=["sliding_attention"] * 2,
    )


CONVOLUTION = {
    f"{side}_conv.{name}": shape
    for side in ("attention", "mlp")
    for name, shape in {"base_kernel": (2, 2, H), "kernel_projection.weight": (2 * 2 * H // 16, H)}.items()
}
SELECTOR = under(
    "candidate_selector",
    {
        "hidden_projection.weight": (RANK, H),
        "predecessor_codebook": (V, RANK),
        "successor_codebook": (V, RANK),
    },
)


def dflash2(architecture="DFlash2DraftModel", **config):
    own = {
        "block_size": 8,
        "conv_kernel_size": 2,
        "conv_group_size": 16,
        "selector_rank": RANK,
        "selector_top_k": 16,
        "final_logit_softcapping": 20.0,
        "output_multiplier": 1.0,
    }
    return block_draft(architecture, decoder(gqa(qk_norm=True)) | CONVOLUTION, own, SELECTOR, **config)


def beam_dflash2():
    return dflash2(
        "DFlash2BeamDraftModel",
        layer_types=["sliding_attention"] * 2,
        sliding_window=2048,
        use_sliding_window=True,
        is_causal=False,
    )


def domino(architecture="DFlashDraftModel"):
    more = {
        "prefix_gru.weight_ih_l0": (3 * 64, H),
        "prefix_gru.weight_hh_l0": (3 * 64, 64),
        "embed_proj.0.weight": (RANK, H + 64),
        "embed_proj.2.weight": (V, RANK),
    }
    return block_draft(
        architecture,
        own={
            "projector_type": "domino",
            "gru_hidden_dim": 64,
            "emb_dim": RANK,
            "pure_draft_prefix_len": 1,
            "shift_label": True,
        },
        more=more,
    )


def dspark(architecture="Qwen3DSparkModel", head="vanilla"):
    more = {
        "vanilla": {},
        "gated": {"gate_proj.weight": (RANK, H + RANK), "gate_proj.bias": (RANK,)},
        "rnn": {"joint_proj.weight": (3 * RANK, H + 2 * RANK), "joint_proj.bias": (3 * RANK,)},
    }[head]
    return block_draft(
        architecture,
        more=MARKOV | CONFIDENCE | TABLES | under("markov_head", more),
        **HEADS | {"markov_head_type": head},
        block_size=7,
        mask_token_id=V - 1,
        target_layer_ids=AUX,
    )


def muse_spark():
    layer = under("self_attn", gqa() | linears(o_gate_proj=(512, H)) | norms("pre_qkv_proj_norm"))
    layer |= under("feed_forward", mlp()) | norms("pre_ffn_norm", "post_attn_norm", "post_ffn_norm")
    layer |= {"add_attn.gate": (H,), "add_ffn.gate": (H,)}
    model = block_draft(
        "MuseSparkDSparkModel", layer, more=MARKOV | CONFIDENCE, model_type="muse_spark_dspark"
    )
    config = {
        key: value for key, value in model.config.items() if key not in ("intermediate_size", "hidden_act")
    }
    config |= HEADS | {"block_size": 7, "mask_token_id": V - 1, "target_layer_ids": AUX}
    config |= {
        "ffn_dim_multiplier": WIDE / H,
        "target_hidden_size": H,
        "draft_vocab_size": V,
        "use_attn_o_gate": True,
        "use_residual_gate": True,
    }
    return Model(
        config | {"use_qk_norm": False, "moe": {"interleave_moe_layer_step": 0}},
        model.base | {"d2t": Int64((V,)), "lm_head.weight": (V, H)},
    )


def cohere_dspark():
    """Its head is always smaller than the vocabulary, and its config class fixes most other choices."""
    config = named("CohereDSparkModel", "cohere_dspark") | BLOCK | HEADS | {"markov_head_type": "rnn"}
    config |= {"block_size": 7, "mask_token_id": V - 1, "target_layer_ids": AUX, "target_hidden_size": H}
    config |= {"layer_types": ["sliding_attention"] * 2, "sliding_window": 1024, "rope_style": "interleave"}
    shapes = block_draft("", decoder(gqa()), more=MARKOV | CONFIDENCE).base | {"d2t": Int64((V // 2,))}
    shapes |= under(
        "markov_head", weights(markov_w2=(V // 2, RANK)) | biased(joint_proj=(3 * RANK, H + 2 * RANK))
    )
    return Model(config | {"draft_vocab_size": V // 2}, shapes | weights(lm_head=(V // 2, H)))


def k3_dspark():
    config = (
        named("K3DSparkModel", "k3_dspark")
        | COMMON
        | MLA
        | HEADS
        | {
            "num_hidden_layers": 2,
            "draft_vocab_size": V,
            "mask_token_id": V - 1,
            "num_target_layers": len(AUX),
            "target_hidden_size": H,
            "target_layer_ids": AUX,
            "target_num_hidden_layers": L,
            "mla_use_nope": False,
            "mla_use_output_gate": False,
            "rope_parameters": {"rope_type": "default", "rope_theta": 10000.0},
        }
    )
    shapes = (
        stack("layers", range(2), lambda n: decoder(mla()))
        | norms("context_norm", "final_norm")
        | weights(context_proj=(H, 3 * H), embed_tokens=(V, H))
    )
    return Model(config, shapes | MARKOV | CONFIDENCE)


def dspine():
    injection = weights(message=(64, RANK), receiver_gate=(64, RANK), predecessor_gate=(64, RANK)) | {
        "gate_bias": (64,)
    }
    injection |= {
        f"{name}.{n}.weight": shape
        for name, shape in {"readouts": (RANK, H), "writes": (H, 64)}.items()
        for n in range(2)
    }
    return block_draft(
        "DSpineDraftModel",
        own={"block_size": 8, "transfer_dim": RANK, "message_dim": 64, "transition_top_k": 16},
        more=under("injection", injection) | {"transfer_codebook": (V, RANK)},
    )


def xpress():
    head = weights(
        w1=(V, RANK), down_h=(RANK, H), down_g=(RANK, H), in_proj=(RANK, 3 * RANK), w2=(V, RANK)
    ) | {"mix.L": (RANK, 8, 8)}
    head |= under("mlp", weights(gate_proj=(64, RANK), up_proj=(64, RANK), down_proj=(RANK, 64)))
    return block_draft(
        "Qwen3XPressModel",
        more=under("xpress_head", head),
        xpress_rank=RANK,
        xpress_mlp_hidden=64,
        xpress_block_size=8,
    )


def lilicorr():
    own = {
        "block_size": 8,
        "projector_type": "lilicorr",
        "lilicorr_enabled": True,
        "lilicorr_hidden_size": RANK,
        "lilicorr_candidate_topk": 8,
        "lilicorr_num_heads": 2,
        "lilicorr_mlp_ratio": 2.0,
        "lilicorr_factor_dim": 64,
        "lilicorr_vector_eps": 1e-4,
        "lilicorr_logit_scale": 8.0,
        "lilicorr_num_layers": 1,
    }
    layer = norms("attn_norm", "mlp_norm", size=RANK) | under(
        "attn",
        biased(out_proj=(RANK, RANK)) | {"in_proj_weight": (3 * RANK, RANK), "in_proj_bias": (3 * RANK,)},
    )
    layer |= under("mlp", biased(up_proj=(2 * RANK, RANK), down_proj=(RANK, 2 * RANK)))
    head = biased(
        token_proj=(RANK, H),
        pass_hidden_proj=(RANK, H),
        context_proj=(RANK, H),
        feature_norm=(5,),
        factor_input_proj=(RANK, 3 * RANK),
        out_head=(64, RANK),
        in_head=(64, RANK),
        anchor_out_head=(64, RANK),
    )
    head |= (
        under("feature_mlp", biased(up_proj=(RANK, 5), down_proj=(RANK, RANK)))
        | under("layers.0", layer)
        | norms("output_norm", "anchor_norm", size=RANK)
    )
    head |= {
        "slot_embedding": (1, 1, 7, 1, RANK),
        "rank_embedding": (1, 1, 1, 8, RANK),
        "relative_slot_bias": (2, 15),
        "same_slot_bias": (2,),
    }
    return block_draft("LiLiCorrDraftModel", own=own, more=under("lilicorr", head))


def minimax_dspark():

    text = minimax_m3().config["text_config"] | {
        "num_hidden_layers": 2,
        "dspark_ffn_hidden_size": WIDE,
        "dspark_use_dense_ffn": True,
        "dspark_markov_rank": RANK,
        "dspark_block_size": 7,
        "dspark_noise_token_id": V - 1,
        "dspark_target_layer_ids": AUX,
        "enable_confidence_head": True,
        "confidence_head_with_markov": True,
        "dflash_config": {
            "mask_token_id": V - 1,
            "target_layer_ids": AUX,
            "num_target_layers": L,
            "num_hidden_layers": 2,
        },
        "moe_layer_freq": [0, 0],
        "sparse_attention_config": None,
    }
    shapes = (
        stack("layers", range(2), lambda n: under("decoder_layer", decoder(gqa(qk_norm=True))))
        | norms("final_norm", "hidden_norm")
        | weights(fc=(H, 3 * H))
    )
    return Model(
        named("DSparkMiniMaxDraftModel", "minimax_m3_vl") | {"text_config": text, "torch_dtype": "bfloat16"},
        under("language_model.model.dspark", shapes | MARKOV | CONFIDENCE),
    )


def mla_eagle3():
    config = (
        named("Eagle3DeepseekV2ForCausalLM", "kimi_k2")
        | COMMON
        | MLA
        | YARN
        | {"num_hidden_layers": 1, "draft_vocab_size": V}
    )
    layer = decoder(mla(inputs=2 * H)) | norms("hidden_norm")
    return Model(config, under("layers.0", layer) | norms("norm") | weights(fc=(H, 3 * H)) | TABLES)


def eagle3(architecture="LlamaForCausalLMEagle3", model_type="llama"):
    config = named(architecture, model_type) | COMMON | GQA | {"num_hidden_layers": 1, "draft_vocab_size": V}
    layer = decoder(gqa(inputs=2 * H, qk_norm=model_type == "qwen3")) | norms("hidden_norm")
    return Model(config, under("midlayer", layer) | norms("norm") | weights(fc=(H, 3 * H), lm_head=(V, H)))
