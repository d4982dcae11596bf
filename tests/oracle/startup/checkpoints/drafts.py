"""Sound drafts for a target: each function gives a config and its tensors."""

from ...cases.tensors import prefixed, vocabulary_maps
from .shapes import language_model, layer, norms, typed
from .targets import decoder

DRAFT_VOCAB = 32000


def sized_like(target, architecture, model_type, layers, **own):
    c = target.get("text_config", target)
    sizes = c["hidden_size"], c["intermediate_size"], c["num_attention_heads"], c["num_key_value_heads"]
    limits = c["vocab_size"], c["max_position_embeddings"], c.get("rope_theta", 1e7)
    return decoder(architecture, model_type, layers, *sizes, *limits, head_dim=c.get("head_dim", 128)) | own


def eagle(target):
    config = sized_like(target, "LlamaForCausalLM", "llama", 1, max_position_embeddings=2048)
    hidden = config["hidden_size"]
    shapes = prefixed("layers.0.", layer(config)) | {"fc.weight": (hidden, 2 * hidden)}
    del shapes["layers.0.input_layernorm.weight"]
    return config, typed(config, shapes | {"embed_tokens.weight": (config["vocab_size"], hidden)})


def eagle_for_sglang(target):
    """SGLang takes the class from the config as it is, and always builds a bias on `fc`."""
    config, tensors = eagle(target)
    bias = typed(config, {"fc.bias": (config["hidden_size"],)})
    return config | {"architectures": ["LlamaForCausalLMEagle"]}, tensors | bias


def eagle3(target, **own):
    config = sized_like(target, "LlamaForCausalLMEagle3", "llama", 1, draft_vocab_size=DRAFT_VOCAB, **own)
    hidden = config["hidden_size"]
    shapes = prefixed("midlayer.", layer(config, inputs=2 * hidden) | norms(hidden, "hidden_norm"))
    shapes |= norms(hidden, "norm") | {
        "fc.weight": (hidden, 3 * hidden),
        "lm_head.weight": (DRAFT_VOCAB, hidden),
    }
    return config, typed(config, shapes) | vocabulary_maps(range(DRAFT_VOCAB), config["vocab_size"])


def peagle(target):
    config, tensors = eagle3(target, ptd_token_id=151669)
    return config, tensors | typed(config, {"mask_hidden": (1, 3 * config["hidden_size"])})


def block_draft(target, architecture, layer_ids, **own):
    depth = target.get("text_config", target)["num_hidden_layers"]
    own |= {"num_target_layers": depth, "layer_types": ["full_attention"] * 5}
    config = sized_like(target, architecture, "qwen3", 5, **own)
    hidden = config["hidden_size"]
    shapes = norms(hidden, "norm", "hidden_norm") | {"fc.weight": (hidden, hidden * len(layer_ids))}
    for n in range(config["num_hidden_layers"]):
        shapes |= prefixed(f"layers.{n}.", layer(config))
    return config, shapes


def dflash(target, layer_ids, mask_token_id=151669, **own):
    own["dflash_config"] = {"mask_token_id": mask_token_id, "target_layer_ids": layer_ids}
    config, shapes = block_draft(target, "DFlashDraftModel", layer_ids, block_size=16, **own)
    return config, typed(config, shapes)


def dspark(target, layer_ids, rank=256):
    own = {"block_size": 7, "mask_token_id": 151669, "target_layer_ids": layer_ids}
    own |= {"markov_rank": rank, "markov_head_type": "vanilla"}
    own |= {"enable_confidence_head": True, "confidence_head_with_markov": True}
    config, shapes = block_draft(target, "Qwen3DSparkModel", layer_ids, **own)
    hidden, vocab = config["hidden_size"], config["vocab_size"]
    shapes |= {f"markov_head.markov_w{n}.weight": (vocab, rank) for n in (1, 2)}
    shapes |= {"confidence_head.proj.weight": (1, hidden + rank), "confidence_head.proj.bias": (1,)}
    shapes |= dict.fromkeys(("embed_tokens.weight", "lm_head.weight"), (vocab, hidden))
    return config, typed(config, shapes)


def medusa(target, heads=3):
    hidden, vocab = target["hidden_size"], target["vocab_size"]
    config = {"architectures": ["MedusaModel"], "model_type": "medusa", "torch_dtype": "bfloat16"}
    config |= {"hidden_size": hidden, "vocab_size": vocab, "num_heads": heads, "num_hidden_layers": 1}
    shapes = {f"blocks.{n}.layers.0.weight": (hidden, hidden) for n in range(heads)}
    return config, typed(config, shapes | {f"lm_heads.{n}.weight": (vocab, hidden) for n in range(heads)})


def whole(config):
    return config, typed(config, language_model(config))
