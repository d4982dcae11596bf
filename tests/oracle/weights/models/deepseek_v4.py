"""DeepSeek-V4, with its MTP layer or with the DSpark draft that takes its place."""

from .blocks import (
    COMMON,
    INDEXER,
    MOE,
    YARN,
    E,
    Float32,
    H,
    Int64,
    L,
    Model,
    V,
    experts,
    linears,
    mlp,
    named,
    norms,
    stack,
    under,
    weights,
)


def mixer(name, rows, scales):
    return {
        f"{name}_fn": Float32((rows, 4 * H)),
        f"{name}_base": Float32((rows,)),
        f"{name}_scale": Float32((scales,)),
    }


def compressor(ratio, size):
    rows = size * (2 if ratio == 4 else 1)
    return under(
        "compressor", weights(wkv=(rows, H), wgate=(rows, H), norm=(size,)) | {"ape": Float32((ratio, rows))}
    )


V4_RATIOS = [0, 0, 4, 128, 4, 128, 4, 128, 0, 0, 0]


def v4_layer(n):
    attention = linears(
        wq_a=(384, H), wq_b=(16 * 512, 384), wkv=(512, H), wo_a=(2 * 128, 8 * 512), wo_b=(H, 2 * 128)
    )
    attention |= weights(q_norm=(384,), kv_norm=(512,)) | {"attn_sink": Float32((16,))}
    if ratio := V4_RATIOS[n]:
        attention |= compressor(ratio, 512)
    if ratio == 4:
        attention |= under(
            "indexer", linears(wq_b=(32 * 128, 384)) | weights(weights_proj=(32, H)) | compressor(4, 128)
        )
    names = ("w1", "w3", "w2")
    ffn = experts(names, width=512) | under("shared_experts", mlp(512, names)) | weights(gate=(E, H))
    ffn |= {"gate.tid2eid": Int64((V, 2))} if n < 2 else {"gate.bias": Float32((E,))}
    return (
        under("attn", attention)
        | under("ffn", ffn)
        | norms("attn_norm", "ffn_norm")
        | mixer("hc_attn", 24, 3)
        | mixer("hc_ffn", 24, 3)
    )


def deepseek_v4(depth=1):
    config = (
        named("DeepseekV4ForCausalLM", "deepseek_v4")
        | COMMON
        | MOE
        | INDEXER
        | YARN
        | {
            "num_attention_heads": 16,
            "num_key_value_heads": 1,
            "head_dim": 512,
            "q_lora_rank": 384,
            "o_lora_rank": 128,
            "o_groups": 2,
            "qk_rope_head_dim": 64,
            "n_routed_experts": E,
            "n_shared_experts": 1,
            "num_hash_layers": 2,
            "moe_intermediate_size": 512,
            "hc_mult": 4,
            "hc_eps": 1e-6,
            "hc_sinkhorn_iters": 20,
            "index_topk": 512,
            "routed_scaling_factor": 1.5,
            "scoring_func": "sqrtsoftplus",
            "topk_method": "noaux_tc",
            "sliding_window": 128,
            "swiglu_limit": 10.0,
            "expert_dtype": "fp4",
            "compress_rope_theta": 160000,
            "compress_ratios": V4_RATIOS[: L + depth],
            "num_nextn_predict_layers": depth,
        }
    )
    del config["intermediate_size"]  # read as the experts' width
    last = norms("norm") | mixer("hc_head", 4, 1)
    glue = last | norms("enorm", "hnorm") | linears(e_proj=(H, H), h_proj=(H, H))
    base = weights(embed=(V, H), head=(V, H)) | last | stack("layers", range(L), v4_layer)
    return Model(config, base, stack("mtp", range(depth), lambda n: v4_layer(L) | glue))


def deepseek_v4_dspark():
    model = deepseek_v4()
    config = model.config | {
        "compress_ratios": V4_RATIOS,
        "dspark_block_size": 5,
        "dspark_target_layer_ids": [5, 6, 7],
        "dspark_markov_rank": 128,
        "dspark_noise_token_id": V - 1,
    }
    draft = stack("mtp", range(3), lambda n: v4_layer(L)) | under(
        "mtp.0", linears(main_proj=(H, 3 * H)) | norms("main_norm")
    )
    heads = {
        "markov_head.markov_w1.weight": (V, 128),
        "markov_head.markov_w2.weight": (V, 128),
        "confidence_head.proj.weight": (1, H + 128),
    }
    return Model(config, model.base, draft | under("mtp.2", norms("norm") | mixer("hc_head", 4, 1) | heads))


V41_RATIOS = [0, 0, 2, 2, 2, 1, 1, 1, 0, 0, 0]
KV_SOURCES, INDEX_SOURCES = [2, 5], [2, 5, 7]


def v41_layer(n, count=E):
    shapes = {
        name: shape for name, shape in v4_layer(L).items() if not name.startswith(("ffn.experts", "ffn.gate"))
    }
    shapes |= stack("ffn.experts", range(count), lambda _: mlp(512, ("w1", "w3", "w2")))
    shapes |= {"ffn.gate.weight": (count, H), "ffn.gate.bias": Float32((count,))}
    if n in KV_SOURCES:
        gate = weights(wgate=(512, H)) if V41_RATIOS[n] == 2 else {}
        shapes |= under("attn.compressor", weights(wkv=(512, H), norm=(512,)) | gate)
        shapes |= under("attn.indexer", weights(wk=(128, 512), k_norm=(128,)))
    if n in INDEX_SOURCES:
        shapes |= under("attn.indexer", linears(wq_b=(32 * 128, 384)) | weights(weights_proj=(32, H)))
    return shapes


def deepseek_v41():
    """Without Engram layers, whose hashes need the tokenizer."""
    left_out = ("architectures", "num_hash_layers", "expert_dtype")
    text = {key: value for key, value in deepseek_v4_dspark().config.items() if key not in left_out}
    text |= {"model_type": "deepseek_v41_text", "compress_ratios": V41_RATIOS, "num_nextn_predict_layers": 3}
    text |= {"kv_source_layer_ids": KV_SOURCES, "index_source_layer_ids": INDEX_SOURCES}
    text |= {"candidate_source_layer_id": 5, "candidate_topk_blocks": 2048, "candidate_block_size": 8}
    text |= {"dspark_n_routed_experts": 2 * E, "dspark_num_experts_per_tok": 2}
    text |= {"engram_layer_ids": [], "engram_num_embeddings": []}
    base = weights(embed=(V, H), head=(V, H), norm=(H,)) | stack("layers", range(L), v41_layer)
    heads = under("markov_head", weights(embed=(V, 128), head=(V, 128)))
    heads |= under("confidence_head", weights(proj=(1, H + 128))) | norms("norm")
    draft = stack("mtp", range(3), lambda n: v41_layer(L, 2 * E)) | under("mtp.2", heads)
    draft |= under("mtp.0", linears(main_proj=(H, 3 * H)) | norms("main_norm"))
    config = named("DeepseekV41ForCausalLM", "deepseek_v41") | {
        "text_config": text,
        "torch_dtype": "bfloat16",
    }
    return Model(config, base, draft)
