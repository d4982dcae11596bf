"""Random drafts as they are trained, before any producer gives them names and a config."""

from dataclasses import dataclass, field, replace

from . import shapes
from .folder import SHARDED, Folder
from .network import Model
from .targets import Target, random_sizes
from .tensors import random_tensors, renamed, vocabulary_maps

EMBEDDING, HEAD = "embed_tokens.weight", "lm_head.weight"


@dataclass
class Draft:
    """A trained model and the checkpoint written for it. Faults change it in place."""

    model: Model
    target: Target
    config: dict
    shipped: dict = field(default_factory=dict)  # tensors beside the trained ones
    names: tuple[tuple[str, str], ...] = ()  # replacements that give the producer's tensor names
    file: str = Folder.file
    extras: dict = field(default_factory=dict)
    body: dict = field(default_factory=dict)  # the target's tensors, where one folder holds both
    tokens: int = 2
    misfit: str = ""
    ambiguous: str = ""

    def __post_init__(self):
        self.tensors = self.exported(self.model.weights | self.shipped)

    def exported(self, tensors):
        for old, new in self.names:
            tensors = renamed(tensors, old, new)
        return tensors


def storage(rng):
    return SHARDED if rng.random() < 0.15 else Folder.file


def untrained(rng, family, target, hidden=None, **fields):
    """A model without weights yet, by default with the target's epsilon and RoPE base."""
    theirs = target.model.sizes
    sizes = theirs if rng.random() < 0.7 else random_sizes(rng, theirs.hidden, theirs.vocab)
    fields = {"eps": target.model.eps, "rope_base": target.model.rope_base} | fields
    model = Model(family, replace(sizes, hidden=hidden or sizes.hidden), {}, **fields)
    model.activation = "gelu" if rng.random() < 0.015 else "silu"
    return model


def train(rng, model, table, dtype):
    model.weights |= random_tensors(table, dtype, str(rng.getrandbits(32)))
    return model


def default_layers(target):
    return 2, target.model.depth // 2, target.model.depth - 3


def chosen_layers(rng, target, share=0.25):
    if rng.random() >= share:
        return default_layers(target)
    return tuple(sorted(rng.sample(range(1, target.model.depth), rng.choice([3, 3, 3, 3, 2, 4]))))


def output_ids(model):
    return [index - 1 for index in model.layers]


def reduce_vocabulary(rng, model, share=0.75):
    if rng.random() < share:
        model.kept = tuple(sorted(rng.sample(range(model.sizes.vocab), rng.choice([64, 100, 128]))))


def draft_vocab(model):
    return len(model.kept) if model.kept else model.sizes.vocab


def maps(model, always=False):
    if model.kept or always:
        return vocabulary_maps(model.kept or range(model.sizes.vocab), model.sizes.vocab)
    return {}


def shipped_embedding(model, target):
    return {EMBEDDING: model.weights.get(EMBEDDING, target.embedding)}


def eagle3(rng, target, layers, *, narrow=0.0, qk_norm=False, biased=False, **fields):
    """`narrow` is the chance that the draft is narrower than the target, with an embedding of its own."""
    width = target.model.sizes.hidden
    hidden = width * 3 // 4 if rng.random() < narrow else width
    model = untrained(rng, "eagle3", target, hidden, layers=layers, **fields)
    reduce_vocabulary(rng, model)
    features, sizes = len(layers) * width, model.sizes
    table = shapes.eagle3(sizes, draft_vocab(model), features, model.depth, qk_norm=qk_norm, qkv_bias=biased)
    if biased:
        table |= shapes.stack({"self_attn.o_proj.bias": (hidden,)}, model.depth)
    if hidden != width:
        table |= shapes.embedding(sizes)
    if "norm_before_fc" in model.flags:
        table |= shapes.norms(features, "input_norm")
    if "fc_norm" in model.flags:
        table |= shapes.stack({"weight": (width,)}, len(layers), "fc_norm")
    return train(rng, model, table, target.dtype)


def eagle1(rng, target, fc_bias, qkv_bias=False, depth=1):
    model = untrained(rng, "eagle1", target, depth=depth)
    train(rng, model, shapes.eagle1(model.sizes, depth, fc_bias, qkv_bias=qkv_bias), target.dtype)
    # A small residual stream makes the norm's epsilon matter; large queries and keys keep attention sharp.
    gains = {"fc.": 1 / 32, "layers.0.self_attn.q_proj.w": 32, "layers.0.self_attn.k_proj.w": 32}
    for name, tensor in model.weights.items():
        gain = next((gain for start, gain in gains.items() if name.startswith(start)), 1)
        model.weights[name] = tensor._replace(scale=tensor.scale * gain)
    return model


def dflash(rng, target, **fields):
    layers = chosen_layers(rng, target, share=0.8)
    model = untrained(rng, "dflash", target, layers=layers, depth=rng.choice([1, 2]), **fields)
    table = shapes.dflash(model.sizes, len(layers) * model.sizes.hidden, model.depth)
    return train(rng, model, table, target.dtype)
