"""Parts of `config.json` that several producers write alike."""

from ..drafts import draft_vocab
from ..targets import decoder_config
from ..tensors import TORCH_NAMES, without

LAYER_IDS = "eagle_aux_hidden_state_layer_ids"
MIDLAYER = (("layers.0.", "midlayer."),)


def transformers4(model, target, architecture, model_type="llama"):
    config = {"architectures": [architecture], "model_type": model_type, "attention_bias": False}
    config |= decoder_config(model, target.context) | {"torch_dtype": TORCH_NAMES[target.dtype]}
    if model_type == "llama":
        config["mlp_bias"] = False
    return config | {"transformers_version": "4.53.3"}


def transformers5(config, keep_rope_theta=False):
    """The same config as transformers 5 saves it."""
    rope = {"rope_theta": config["rope_theta"], **(config["rope_scaling"] or {"rope_type": "default"})}
    saved = without(config, "rope_scaling", "torch_dtype", *(() if keep_rope_theta else ("rope_theta",)))
    return saved | {"rope_parameters": rope, "dtype": config["torch_dtype"], "transformers_version": "5.8.1"}


def flat_eagle3(model, target, architecture="LlamaForCausalLMEagle3"):
    config = transformers4(model, target, architecture) | {"draft_vocab_size": draft_vocab(model)}
    if model.sizes.hidden != target.model.sizes.hidden:
        config["target_hidden_size"] = target.model.sizes.hidden
    return config
