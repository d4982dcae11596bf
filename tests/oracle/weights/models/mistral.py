"""Models and EAGLE drafts in Mistral's own file format. Each `config` is a params.json."""

from .blocks import MLA, NARROW, WIDE, E, H, L, Model, V, experts, linears, mlp, norms, stack, under, weights

NAMES = ("w1", "w3", "w2")
DENSE = {"dim": H, "n_layers": L, "n_heads": 4, "n_kv_heads": 2, "head_dim": 128, "hidden_dim": WIDE}
DENSE |= {"norm_eps": 1e-5, "rope_theta": 10000.0, "vocab_size": V, "max_position_embeddings": 4096}
LATENT = DENSE | {key: value for key, value in MLA.items() if key != "num_key_value_heads"}
LATENT |= {
    "n_kv_heads": 4,
    "head_dim": 192,
    "llama_4_scaling": {"beta": 0.1, "original_max_position_embeddings": 1024},
    "yarn": {
        "alpha": 1,
        "apply_scale": False,
        "beta": 32,
        "factor": 4,
        "original_max_position_embeddings": 1024,
    },
}
MOE = {"num_experts": E, "num_experts_per_tok": 2, "num_shared_experts": 1, "expert_hidden_dim": NARROW}
MOE |= {"first_k_dense_replace": 1, "route_every_n": 1, "routed_scale": 1.0}
MOE |= {"num_expert_groups": 1, "num_expert_groups_per_tok": 1}

GQA_LAYER = under("attention", linears(wq=(512, H), wk=(256, H), wv=(256, H), wo=(H, 512)))
MLA_LAYER = under(
    "attention",
    linears(wq_a=(384, H), wq_b=(768, 384), wkv_a_with_mqa=(576, H), wkv_b=(1024, 512), wo=(H, 512))
    | weights(q_a_norm=(384,), kv_a_norm=(512,)),
)
SPARSE = experts(NAMES) | under("shared_experts", mlp(NARROW, NAMES)) | weights(gate=(E, H))
ENDS = weights(tok_embeddings=(V, H), output=(V, H), norm=(H,))


def layer(attention, sparse=False):
    feed_forward = SPARSE if sparse else under("feed_forward", mlp(names=NAMES))
    return attention | feed_forward | norms("attention_norm", "ffn_norm")


def mistral():
    return Model(DENSE, ENDS | stack("layers", range(L), lambda n: layer(GQA_LAYER)))


def large_3():
    return Model(LATENT | {"moe": MOE}, ENDS | stack("layers", range(L), lambda n: layer(MLA_LAYER, n > 0)))


def draft(params, *layers):
    shapes = stack("layers", range(len(layers)), layers.__getitem__) | linears(eagle_linear=(H, 2 * H))
    return Model(params | {"n_layers": len(layers)}, shapes | norms("norm"))


def eagle():
    return draft(DENSE, layer(GQA_LAYER))


def dense_mla_eagle():
    return draft(LATENT, layer(MLA_LAYER), layer(MLA_LAYER))


def large_3_eagle():
    return draft(LATENT | {"moe": MOE}, layer(MLA_LAYER), layer(MLA_LAYER, sparse=True))


SOURCES = [0, 1, 1, 3, 4, 5, 5, 7]


def large_4_attention(rope=True, own_kv=True, indexes=False, scaled=False):
    shapes = linears(wq=(768, H), wo=(H, 512)) | weights(wkv_b=(1024 if rope else 1280, 512))
    if own_kv:
        shapes |= weights(wkv_a_with_mqa=(576 if rope else 512, H), kv_a_norm=(512,))
    if scaled:
        shapes |= {"ssmax_scaling.s": (4,), "ssmax_scaling.b": (4,)}
    if indexes:
        own = linears(wq_b=(32 * 128, H)) | weights(wk=(128, H), weights_proj=(32, H))
        own |= {
            f"{name}.{part}": (size,)
            for name, size in (("q_input_norm", H), ("k_norm", 128))
            for part in ("weight", "bias")
        }
        shapes |= under("indexer", own)
    return under("attention", shapes)


def large_4():
    dsa = {"topk": 2048, "n_heads": 32, "head_dim": 128, "norm_eps": 1e-6, "ssmax_scaling": False}
    params = LATENT | {"moe": MOE, "q_lora_rank": None, "dsa": dsa | {"sharing": "full,full,shared,full"}}
    params |= {
        "nope": "rope,rope,rope,nope",
        "kv_sharing": {"source_layers_str": ",".join(map(str, SOURCES))},
    }
    params["mtp"] = {
        "n_layers": 2,
        "depth": 7,
        "target_activation_layers": "1,3,5",
        "dspark": {"markov_rank": 128},
    }
    params |= {"ssmax_scaling": True, "lerope": False, "softmax_tanh_gating": None}
    del params["llama_4_scaling"]
    base = ENDS | stack(
        "layers",
        range(L),
        lambda n: layer(large_4_attention(n % 4 != 3, SOURCES[n] == n, n % 4 != 2, True), n > 0),
    )
    backbone = stack("layers", range(2), lambda n: layer(large_4_attention())) | {"mask_embedding": (H,)}
    backbone |= weights(target_projection=(H, 3 * H)) | norms("target_norm", "final_norm")
    head = under("autoregressive_head", weights(embedding=(V, 128), output=(V, 128)))
    return Model(params, base, under("mtp_dspark", under("backbone", backbone) | head))
