"""The speculators format: sizes nested in `transformer_layer_config`, layer ids as inputs."""

from .. import drafts, shapes
from ..drafts import HEAD, Draft, chosen_layers, default_layers, draft_vocab, maps, shipped_embedding, storage
from ..reference import MASK_TOKEN
from ..tensors import TORCH_NAMES, without
from .configs import LAYER_IDS, transformers4, transformers5

FLAGS = ("norm_before_residual", "norm_before_fc", "fc_norm", "norm_output")
WINDOW = 2048


def wrap(model, target, architecture, algorithm, version="0.9.0", tokens=3):
    model_type = "qwen3" if "layers.0.self_attn.q_norm.weight" in model.weights else "llama"
    layer = transformers4(model, target, architecture, model_type)
    layer["attention_bias"] = "layers.0.self_attn.o_proj.bias" in model.weights
    if version == "0.9.0":
        layer = transformers5(layer)
    if architecture.endswith("DraftModel"):  # written by the trainer, not by a converter
        kind = "sliding_attention" if model.window else "full_attention"
        layer |= {"layer_types": [kind] * model.depth, "use_sliding_window": bool(model.window)}
        layer["sliding_window"] = model.window or WINDOW
    return {
        "architectures": [architecture],
        "speculators_model_type": algorithm,
        "speculators_version": version,
        "speculators_config": {
            "algorithm": algorithm,
            "default_proposal_method": "greedy",
            "proposal_methods": [{"proposal_type": "greedy", "speculative_tokens": tokens}],
            "verifier": {"architectures": [target.architecture], "name_or_path": "target"},
        },
        "transformer_layer_config": without(layer, "architectures", "dtype", "transformers_version"),
        "dtype" if version == "0.9.0" else "torch_dtype": TORCH_NAMES[target.dtype],
        "transformers_version": layer["transformers_version"],
    }


def vocabulary_and_width(model, target):
    width = target.model.sizes.hidden
    return {
        "draft_vocab_size": draft_vocab(model),
        "target_hidden_size": None if model.sizes.hidden == width else width,
    }


def eagle3_draft(rng, model, target, config, flags=FLAGS):
    config |= vocabulary_and_width(model, target) | {flag: flag in model.flags for flag in flags}
    return Draft(model, target, config, maps(model) | shipped_embedding(model, target), file=storage(rng))


def trained_eagle3(rng, target):
    fusion = rng.choice(["norm_before_fc", "fc_norm"])
    chances = {"norm_before_residual": 0.65, "norm_output": 0.25, fusion: 0.35}
    model = drafts.eagle3(
        rng,
        target,
        chosen_layers(rng, target, share=0.4),
        narrow=0.1,
        qk_norm=rng.random() < 0.15,
        biased=rng.random() < 0.08,
        depth=2 if rng.random() < 0.2 else 1,
        flags={flag for flag, chance in chances.items() if rng.random() < chance},
        window=rng.choice([None] * 6 + [WINDOW] * 3 + [16]),  # only the short one is inside the prompt
    )
    config = wrap(model, target, "Eagle3DraftModel", "eagle3") | {LAYER_IDS: list(model.layers)}
    return eagle3_draft(rng, model, target, config | {"embed_requires_grad": False})


def converted_eagle3(rng, target):
    flags = {"norm_before_residual"} if rng.random() < 0.5 else set()
    model = drafts.eagle3(rng, target, default_layers(target), flags=flags)
    if rng.random() < 0.5:
        return eagle3_draft(
            rng, model, target, wrap(model, target, "Eagle3Speculator", "eagle3", "0.1.0"), FLAGS[:1]
        )
    return eagle3_draft(
        rng, model, target, wrap(model, target, "Eagle3Speculator", "eagle3") | {LAYER_IDS: None}
    )


def eagle1(rng, target):
    fc_bias = rng.random() < 0.3
    model = drafts.eagle1(rng, target, fc_bias)
    config = wrap(model, target, "EagleSpeculator", "eagle", "0.1.0")
    config |= {
        "fusion_bias": fc_bias,
        "layernorms": False,
        "transformer_layer_architecture": "LlamaDecoderLayer",
    }
    return Draft(model, target, config, names=(("fc.", "fusion_fc."), ("layers.0.", "transformer.")))


def peagle(rng, target):
    flags = {"norm_before_residual"} if rng.random() < 0.6 else set()
    layers = chosen_layers(rng, target)
    model = drafts.eagle3(rng, target, layers, qk_norm=rng.random() < 0.4, depth=2, flags=flags)
    model.family = "peagle"
    learnt = shapes.embedding(model.sizes) | {"mask_hidden": (1, 1, len(layers) * model.sizes.hidden)}
    drafts.train(rng, model, learnt, target.dtype)
    config = wrap(model, target, "PEagleDraftModel", "peagle") | {LAYER_IDS: list(layers)}
    return eagle3_draft(
        rng, model, target, config | {"mask_token_id": MASK_TOKEN, "embed_requires_grad": True}
    )


def dflash(rng, target):
    model = drafts.dflash(rng, target, window=WINDOW, causal=rng.random() < 0.5)
    drafts.reduce_vocabulary(rng, model, share=0.6)
    if model.kept:
        drafts.train(rng, model, {HEAD: (len(model.kept), model.sizes.hidden)}, target.dtype)
    config = wrap(model, target, "DFlashDraftModel", "dflash") | vocabulary_and_width(model, target)
    config |= {"aux_hidden_state_layer_ids": list(model.layers), "block_size": 4, "mask_token_id": MASK_TOKEN}
    config |= {"sample_from_anchor": False, "sliding_window_non_causal": not model.causal}
    return Draft(model, target, config, maps(model), tokens=3)
