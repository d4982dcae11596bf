"""ModelOpt's exports, and its training checkpoints, which hold target and head together."""

from .. import drafts, shapes
from ..drafts import HEAD, Draft, chosen_layers, default_layers, maps, output_ids, storage
from ..tensors import without
from .configs import LAYER_IDS, MIDLAYER, flat_eagle3

LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 8192,
}
YARN = {"rope_type": "yarn", "factor": 32.0, "original_max_position_embeddings": 2048}
OLD_ROPE = {"rope_base": 500000.0, "rope_scaling": LLAMA3_ROPE}
# Trained without YaRN, but exported to be served with it: the export is what counts as trained.
NEW_ROPE = {"rope_base": 10000, "rope_scaling": YARN}
SWITCHES = {
    "use_aux_hidden_state": True,
    "use_input_layernorm_in_first_layer": True,
    "use_last_layernorm": True,
    "use_mtp_layernorm": False,
}
INSIDE = ("", "eagle_module.")


def head(rng, target, rope, deep=0.0):
    """With the full vocabulary, the head uses the target's `lm_head`."""
    depth = 2 if rng.random() < deep else 1
    model = drafts.eagle3(rng, target, chosen_layers(rng, target), eps=1e-5, depth=depth, **rope)
    if not model.kept:
        del model.weights[HEAD]
    return model, without(maps(model), "t2d")


def export(model, target, shipped, ids, **fields):
    config = flat_eagle3(model, target) | {"eagle_config": {LAYER_IDS: ids, **SWITCHES}}
    return Draft(model, target, config, shipped | ({} if model.kept else {HEAD: target.head}), **fields)


def export_037(rng, target):
    model, shipped = head(rng, target, OLD_ROPE)
    ids = output_ids(model)
    if model.layers == default_layers(target) and rng.random() < 0.2:
        ids = [ids[-1], *ids[:-1]]  # the defaults pass through a set
    unquantised = {"quant_algo": None, "kv_cache_quant_algo": None, "quantized_layers": {}}
    quant = {"producer": {"name": "modelopt", "version": "0.37.0"}, "quantization": unquantised}
    return export(model, target, shipped, ids, names=MIDLAYER, extras={"hf_quant_config.json": quant})


def export_049(rng, target):
    model, shipped = head(rng, target, NEW_ROPE, deep=0.2)
    draft = export(model, target, shipped, output_ids(model))
    draft.config["eagle_config"] |= {"next_layer_regular": True, "parallel_draft_step": 1}
    return draft


def merged(rng, model, target, keys, **fields):
    config = target.config() | {"architectures": [f"Eagle{target.architecture}"]} | keys
    return Draft(model, target, config, body=target.model.weights, file=storage(rng), **fields)


def training(rng, target, version, rope, names, **options):
    model, shipped = head(rng, target, rope)
    ids = [] if model.layers == default_layers(target) else output_ids(model)
    config = without(
        flat_eagle3(model, target), "architectures", "model_type", "_token_id", "tie_", "_version"
    )
    config |= SWITCHES | {LAYER_IDS: ids, "parallel_draft_step": 1, "has_lm_head": False}
    if model.rope_scaling is YARN:
        config["rope_scaling"] = {"rope_type": "default", "rope_theta": model.rope_base}
        model.rope_scaling = None  # only the export adds YaRN
    mode = {"config": {"eagle_architecture_config": config, **options}, "metadata": {}}
    extras = {"modelopt_state.pth": {"modelopt_state_dict": [("eagle", mode)], "modelopt_version": version}}
    return merged(rng, model, target, {}, shipped=shipped, names=(*names, INSIDE), extras=extras)


def training_035(rng, target):
    names = (
        ("layers.0.input_layernorm", "input_embeds_norm"),
        ("layers.0.hidden_norm", "hidden_norm"),
        ("lm_head", "eagle_lm_head"),
    )
    return training(rng, target, "0.35.0", OLD_ROPE, names)


def training_049(rng, target):
    return training(
        rng, target, "0.49.0", NEW_ROPE, (), eagle_decoder_type="llama", eagle_export_rope_scaling=YARN
    )


def training_033(rng, target):
    """An EAGLE-1 head, whatever the preset was called: one of the target's layers, and an `fc` bias."""
    theirs, last_norm = target.model, rng.random() < 0.6
    model = drafts.untrained(rng, "eagle1", target)
    model.sizes, model.activation = theirs.sizes, theirs.activation
    table = shapes.eagle1(theirs.sizes, fc_bias=True) | shapes.stack(
        shapes.target_layer(theirs.family, theirs.sizes), 1
    )
    drafts.train(
        rng, model, table | (shapes.norms(theirs.sizes.hidden, "norm") if last_norm else {}), target.dtype
    )
    keys = without(theirs.sizes.config(), "vocab_size") | {
        "num_hidden_layers": 1,
        "max_position_embeddings": target.context,
        "rms_norm_eps": model.eps,
        "rope_theta": model.rope_base,
        "use_input_layernorm_in_first_layer": True,
        "use_last_layernorm": last_norm,
    }
    return merged(rng, model, target, {"eagle": keys}, names=(INSIDE,))
