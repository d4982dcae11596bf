"""Random targets."""

from dataclasses import dataclass

from . import shapes
from .folder import Folder
from .network import Model
from .tensors import TORCH_NAMES, random_tensors

ARCHITECTURES = {
    "llama": "LlamaForCausalLM",
    "qwen2": "Qwen2ForCausalLM",
    "qwen3": "Qwen3ForCausalLM",
    "mistral": "MistralForCausalLM",
    "phi3": "Phi3ForCausalLM",
    "granite": "GraniteForCausalLM",
    "glm4": "Glm4ForCausalLM",
}
SHARES = {"llama": 44, "qwen2": 18, "qwen3": 22, "mistral": 8, "phi3": 2, "granite": 3, "glm4": 3}
TOKEN_IDS = {"bos_token_id": 1, "eos_token_id": 2}


def pick(rng, shares):
    return rng.choices(list(shares), list(shares.values()))[0]


def random_sizes(rng, hidden, vocab, free_heads=False):
    """With `free_heads`, the heads need not add up to the hidden size."""
    head_dim = rng.choice([32, 64]) if hidden == 128 else 32
    heads = rng.choice([2, 4]) if free_heads else hidden // head_dim
    kv_heads = rng.choice([count for count in (1, 2, heads) if heads % count == 0])
    return shapes.Sizes(hidden, heads, kv_heads, head_dim, rng.choice([80, 96, 160]), vocab)


def decoder_config(model, context):
    """What transformers 4 writes for any Llama-like model."""
    return {
        **model.sizes.config(),
        **TOKEN_IDS,
        "num_hidden_layers": model.depth,
        "hidden_act": model.activation,
        "max_position_embeddings": context,
        "rms_norm_eps": model.eps,
        "rope_theta": model.rope_base,
        "rope_scaling": model.rope_scaling,
        "tie_word_embeddings": False,
    }


@dataclass
class Target:
    model: Model
    context: int
    dtype: str
    tied: bool

    @property
    def architecture(self):
        return ARCHITECTURES[self.model.family]

    @property
    def embedding(self):
        return self.model.weights["model.embed_tokens.weight"]

    @property
    def head(self):
        return self.model.weights.get("lm_head.weight", self.embedding)

    def config(self):
        model = self.model
        config = {"architectures": [self.architecture], "model_type": model.family}
        config |= decoder_config(model, self.context) | {"tie_word_embeddings": self.tied}
        config["torch_dtype"] = TORCH_NAMES[self.dtype]
        if model.family in ("qwen2", "phi3", "granite"):
            del config["head_dim"]
        return config | {
            "mistral": {"sliding_window": None},
            "phi3": {"pad_token_id": 0, "original_max_position_embeddings": self.context},
            "granite": {"attention_multiplier": model.sizes.head_dim**-0.5},
            "glm4": {"pad_token_id": 0, "attention_bias": True, "partial_rotary_factor": 0.5},
        }.get(model.family, {})

    def folder(self):
        return Folder("target", self.config(), self.model.weights)


def random_target(rng, shares=SHARES, hidden=None, vocab=None, depth=None):
    family, dtype, tied = pick(rng, shares), rng.choice(["BF16", "BF16", "F16"]), rng.random() < 0.15
    hidden, vocab = hidden or rng.choice([64, 64, 128]), vocab or rng.choice([256, 300, 384])
    sizes, depth = random_sizes(rng, hidden, vocab, family == "qwen3"), depth or rng.choice([7, 8, 8, 10])
    weights = random_tensors(shapes.target(family, sizes, depth, tied), dtype, str(rng.getrandbits(32)))
    base = rng.choice([10000.0, 500000.0, 1000000.0])
    model = Model(family, sizes, weights, depth, rng.choice([1e-5, 1e-6]), base)
    return Target(model, rng.choice([1024, 2048]), dtype, tied)
