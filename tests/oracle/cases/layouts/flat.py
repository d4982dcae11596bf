"""EAGLE drafts with a plain Llama config: the original code, SpecForge, AngelSlim and TorchSpec."""

from .. import drafts
from ..drafts import Draft, chosen_layers, default_layers, maps, output_ids, shipped_embedding, storage
from ..folder import PICKLED
from ..tensors import without
from .configs import LAYER_IDS, MIDLAYER, flat_eagle3, transformers4, transformers5


def from_template(config):
    """The original templates predate these keys."""
    config = without(config, "attention_bias", "mlp_bias", "rope_scaling") | {"pad_token_id": 0}
    if config["head_dim"] * config["num_attention_heads"] == config["hidden_size"]:
        del config["head_dim"]
    return config | {"transformers_version": "4.28.1"}


def original_eagle1(rng, target, suffix="", bias_share=0.3):
    qwen2, fc_bias = target.model.family == "qwen2", rng.random() < bias_share
    model = drafts.eagle1(rng, target, fc_bias, qwen2, depth=2 if rng.random() < 0.1 else 1)
    architecture, model_type = ("Qwen2ForCausalLM", "qwen2") if qwen2 else ("LlamaForCausalLM", "llama")
    config = from_template(transformers4(model, target, architecture + suffix, model_type))
    if qwen2:
        config["qkv_bias"] = True
    if not fc_bias or rng.random() < 0.3:  # absent means true
        config["bias"] = fc_bias
    return Draft(
        model, target, config, shipped_embedding(model, target), file=rng.choice([PICKLED, storage(rng)])
    )


def eagle1_for_sglang(rng, target):
    """The original checkpoint under the class name that SGLang looks for."""
    return original_eagle1(rng, target, suffix="Eagle", bias_share=0.8)


def original_eagle3(rng, target):
    model = drafts.eagle3(rng, target, default_layers(target), rope_base=10000.0)
    config = without(from_template(flat_eagle3(model, target, "LlamaForCausalLM")), "rope_theta")
    return Draft(model, target, config, maps(model, always=True), MIDLAYER, PICKLED)


def specforge(rng, target):
    flags = {"fc_norm"} if rng.random() < 0.12 else set()
    base = rng.choice([10000.0, target.model.rope_base])
    model = drafts.eagle3(rng, target, chosen_layers(rng, target), narrow=0.1, flags=flags, rope_base=base)
    config = flat_eagle3(model, target) | dict.fromkeys(flags, True)
    if flags and rng.random() < 0.4:
        config["norm_output"] = True  # here: `norm` precedes the head. The next step gets the raw state.
    if model.layers != default_layers(target) or rng.random() < 0.4:
        config["eagle_config"] = {LAYER_IDS: output_ids(model)}
    if rng.random() < 0.6:
        config = transformers5(config, keep_rope_theta=True)
    shipped = maps(model, always=True) | (shipped_embedding(model, target) if rng.random() < 0.3 else {})
    ambiguous = "norm_output means something else to SpecForge" if "norm_output" in config else ""
    return Draft(model, target, config, shipped, MIDLAYER, storage(rng), ambiguous=ambiguous)


def angelslim(rng, target):
    model = drafts.eagle3(rng, target, chosen_layers(rng, target, share=0.15))
    config = flat_eagle3(model, target, "Eagle3LlamaForCausalLM") | {"target_model_type": target.model.family}
    if model.layers != default_layers(target):
        config["aux_hidden_states_layer_ids"] = output_ids(model)
    if rng.random() < 0.6:
        config = transformers5(config)
    shipped = maps(model, always=True) | shipped_embedding(model, target)
    return Draft(model, target, config, shipped, MIDLAYER, storage(rng))


def torchspec(rng, target):
    model = drafts.eagle3(rng, target, chosen_layers(rng, target), narrow=0.1)
    config = flat_eagle3(model, target) | {"_torchspec_version": "0.1.0"}
    config["eagle_config"] = {LAYER_IDS: output_ids(model), "use_aux_hidden_state": True}
    names = () if rng.random() < 0.3 else MIDLAYER  # its export for vLLM says `layers.0`
    return Draft(model, target, config, maps(model) | shipped_embedding(model, target), names, storage(rng))
