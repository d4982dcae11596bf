"""IQuest Q1, whose MTP layer is a checkpoint of its own."""

from .blocks import (
    COMMON,
    GQA,
    NARROW,
    WIDE,
    E,
    H,
    L,
    Model,
    V,
    ends,
    gqa,
    joint,
    mlp,
    named,
    norms,
    stack,
    under,
    weights,
)

CONFIG = named("IQuestQ1ForCausalLM", "iquest_q1") | COMMON | GQA
CONFIG |= {"intermediate_size": NARROW, "dense_intermediate_size": WIDE, "num_experts": E}
CONFIG |= {"num_experts_per_tok": 2, "num_hybrid_layers_block": 1, "mlp_only_layers": [0]}
SPARSE = under("experts", {"fc": (E, 2 * NARROW, H), "proj": (E, H, NARROW)}) | weights(router=(E, H))


def layer(feed_forward, *more_norms):
    shapes = under("self_attn", gqa(qk_norm=True) | {"sink_k": (2, 128)}) | under("mlp", feed_forward)
    return shapes | norms("attention_norm", "attn_out_norm", "feed_forward_norm", *more_norms)


def iquest_q1():
    layers = stack("model.layers", range(L), lambda n: layer(SPARSE) if n else layer(mlp(), "ffn_out_norm"))
    return Model(CONFIG, ends() | layers)


def mtp():
    shapes = under("mtp_model_layer", layer(SPARSE, "ffn_out_norm")) | joint("final_layernorm")
    tables = weights(embed_tokens=(V, H), lm_head=(V, H), target_final_norm=(H,))
    config = named("IQuestQ1MTP", "iquest_q1_mtp") | {"target_config": CONFIG, "num_draft_slots": 7}
    return Model(config, under("mtp", shapes) | tables)
