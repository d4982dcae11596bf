"""Seeded cases: a producer's layout, a target, sizes and at most one fault."""

import random
from dataclasses import replace

from . import faults, key_faults
from .case import Case, Truth
from .drafts import EMBEDDING
from .folder import Folder
from .layouts import LAYOUTS
from .targets import pick, random_target

SOUND_SHARE = 0.5
TENSOR_FAULTS = {
    faults.missing_tensor: 18,
    faults.misshapen_tensor: 15,
    faults.undeclared_part: 7,
    faults.stray_tensor: 4,
    faults.prefixed_names: 3,
    faults.wrong_d2t: 7,
    faults.other_target: 7,
}
KEY_FAULTS = {
    key_faults.absent_key: 15,
    key_faults.nested_key: 8,
    key_faults.changed_key: 15,
    key_faults.layers_out_of_range: 3,
    key_faults.shorter_context: 3,
}
METHODS = {
    "vllm": {"eagle1": "eagle", "peagle": "eagle3", "plain": "draft_model"},
    "sglang": {"eagle1": "EAGLE", "eagle3": "EAGLE3", "dflash": "DFLASH", "mtp": "EAGLE"},
}


def inject(rng, draft, numeric):
    """Without logits to compare, what a config key changed cannot be seen, so only tensors are touched."""
    shares = TENSOR_FAULTS | (KEY_FAULTS if numeric else {})
    while True:
        kind = pick(rng, shares)
        if fault := kind(rng, draft):
            if kind in (faults.missing_tensor, faults.misshapen_tensor) and not numeric:
                draft.misfit = fault.description  # also if only a part of a fused parameter is affected
            return fault


def truth_of(draft, target):
    model = draft.model
    return Truth(
        layers=model.layers,
        token_map=bool(model.kept),
        own_embedding=EMBEDDING in model.weights,
        misfit=draft.misfit,
        # Copies of the target's tensors may be skipped; the logits show it if a trained one was.
        spare=("embed_tokens", "lm_head", *(("model.layers.", "model.norm.") if draft.body else ())),
        models=None if model.family == "mtp" or draft.target is not target else (target.model, model),
    )


def generate(engine, seed, index):
    rng = random.Random(f"{engine}/{seed}/{index}")
    layout = pick(rng, {name: getattr(layout, engine) for name, layout in LAYOUTS.items()})
    target = random_target(rng, LAYOUTS[layout].targets)
    draft = LAYOUTS[layout].build(rng, target)
    family = draft.model.family
    numeric = family != "mtp" and (engine, family) != ("sglang", "dflash")
    fault = faults.Fault("") if rng.random() < SOUND_SHARE else inject(rng, draft, numeric)
    folder = Folder("draft", draft.config, draft.body | draft.tensors, draft.file, draft.extras)
    pair = (replace(folder, name="target"), None) if family == "mtp" else (draft.target.folder(), folder)
    return Case(
        f"{seed}-{index}",
        *pair,
        method=METHODS[engine].get(family, family),
        truth=truth_of(draft, target),
        layout=layout,
        fault=fault.description,
        hidden=fault.hidden or draft.ambiguous,
        tokens=draft.tokens,
        options={"parallel_drafting": True} if family == "peagle" else {},
    )
