"""Draws cases at random. It knows the layouts in models/, and nothing of the checker."""

import random
import re
from dataclasses import replace

from .cases import SPLIT_EXPERT, Case
from .quantization import SCHEMES, TREATMENTS, roots
from .subjects import SUBJECTS

DEPTH_KEYS = ("num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules")
SIZE_KEYS = (
    "intermediate_size",
    "moe_intermediate_size",
    "n_routed_experts",
    "num_experts",
    "num_key_value_heads",
    "q_lora_rank",
    "markov_rank",
    "vocab_size",
    *("hidden_dim", "n_kv_heads", "intermediate_size_mlp", "dspark_n_routed_experts"),
)
BUILT_AS_THE_TARGET = ("eagle-deepseek", "eagle-minicpm")
FIRST_NUMBER = re.compile(r"(.*?\.)(\d+)(?=\.)")


def paths(config, keys, at=""):
    for key, value in config.items():
        if key in ("text_config", "mtp_config", "moe", "target_config"):
            yield from paths(value, keys, f"{key}.")
        elif key in keys and value:
            yield at + key, value


def sound(rng, name):
    """Not every engine takes every one of these, but each is a checkpoint that a tool could have written."""
    case, subject = Case(name), SUBJECTS[name]
    if subject.method == "mtp":
        case = replace(case, tokens=rng.choice([1, 2, 3]))
        if not subject.draft and rng.random() < 0.25:
            case = replace(case, depth=rng.choice([2, 3]))
    if subject.storage:
        return case
    if rng.random() < 0.4:
        treatment = rng.choices(TREATMENTS, [4, 2, 2, 1, 1, 1])[0]
        if subject.draft and treatment != "joint-quantized":
            treatment = "quantized"
        head = rng.random() < 0.15
        if subject.draft and not head and rng.random() < 0.3:
            return replace(case, scheme=rng.choice(SCHEMES), only_target=True)
        return replace(
            case,
            scheme=rng.choice(SCHEMES),
            treatment="quantized" if head and subject.draft else treatment,
            head=head,
        )
    if any(map(SPLIT_EXPERT.fullmatch, case.models["target"].draft)) and rng.random() < 0.25:
        return replace(case, fused=rng.choice(["draft", "base", "base draft"]))
    return case


def damage(rng, case):
    """A fault that fits the case, or None if the one that was drawn does not."""
    part = rng.choice(["draft", "draft", "draft", "base"])
    model, checkpoint = case.holder(part, case.models), case.holder(part, case.checkpoints)
    own = roots(model.draft)
    names = [
        name
        for name in checkpoint.tensors
        if "visual" not in name and (roots([name])[0] in own) == (part == "draft")
    ]
    name = rng.choice(names)
    shape, layer = checkpoint.tensors[name][1], FIRST_NUMBER.match(name)
    kind = rng.choice(
        [
            "tensor",
            "tensor",
            "shape",
            "shape",
            "expert",
            "layer",
            "junk",
            "renumbered",
            "stripped",
            "depth",
            "size",
            "format",
            "index",
        ]
    )
    if kind == "tensor":
        return ["drop", part, name]
    if kind == "shape" and shape and shape[axis := rng.randrange(len(shape))] > 1:
        return ["resize", part, name, axis, rng.choice([0.5, 2])]
    if kind == "expert" and (expert := re.match(r".*\.experts\.\d+", name)):
        return ["drop", part, expert[0]]
    if kind == "layer" and layer:
        return ["drop", part, layer[0]]
    if kind == "junk" and layer:
        return ["add", part, f"{layer[0]}.{rng.choice(['extra_norm.weight', 'adapter.bias'])}"]
    if kind == "renumbered" and layer and part == "draft":
        return ["rename", part, layer[0], f"{layer[1]}{int(layer[2]) + 4}"]
    if kind == "stripped" and part == "draft" and model.base:
        return ["drop", part, *own]
    if kind == "index" and part == "draft" and model.base:
        return ["leave_out_of_index", part, *own]
    if kind == "depth" and part == "draft" and (found := list(paths(model.config, DEPTH_KEYS))):
        return ["declare", part, found[0][0], rng.choice([None, 0, found[0][1] + 1])]
    if kind == "size" and (found := list(paths(model.config, SIZE_KEYS))):
        path, value = rng.choice(found)
        return ["declare", part, path, rng.choice([value * 2, max(value // 2, 1)])]
    if kind == "format" and checkpoint.tensors[name][0] in ("F8_E4M3", "U8") and name.endswith(".weight"):
        return ["leave_unquantized", part, name]
    return None


def generate(seed, count, subjects):
    """Every subject comes once before any comes twice. Half of the cases are damaged."""
    rng, waiting = random.Random(seed), []
    for _ in range(count):
        waiting = waiting or rng.sample(sorted(subjects), len(subjects))
        case, fault = sound(rng, waiting.pop()), []
        if rng.random() < 0.5:
            while not (fault := damage(rng, case)):
                pass
        yield replace(case, fault=fault)


def every_format(subjects):
    """Undamaged. Classes differ most in the quantization that they take, which chance covers too slowly."""
    names = [name for name in subjects if not SUBJECTS[name].storage]
    separate = [name for name in names if SUBJECTS[name].draft]
    for turn in range(len(SCHEMES)):
        for number, name in enumerate(names):
            treatment = (
                "quantized" if SUBJECTS[name].draft else TREATMENTS[(number // len(SCHEMES) + turn) % 3]
            )
            yield Case(name, scheme=SCHEMES[(number + turn) % len(SCHEMES)], treatment=treatment)
    # Each target once, and again for the drafts that are built by its quantization config.
    targets = {Case(name).models["target"].config["architectures"][0]: name for name in reversed(separate)}
    for name in dict.fromkeys(
        [*targets.values(), *(each for each in separate if each in BUILT_AS_THE_TARGET)]
    ):
        yield from (Case(name, scheme=scheme, only_target=True) for scheme in SCHEMES)


def every_head(subjects):
    """Undamaged, with the target's `lm_head` quantized too, which each class shares in its own way."""
    names = [name for name in subjects if not SUBJECTS[name].storage]
    return (Case(name, scheme=scheme, head=True) for name in names for scheme in SCHEMES)


def every_undercount(subjects):
    """Two MTP layers, and a config that counts one or none. The second may reach the target's loader."""
    for name in (each for each in subjects if SUBJECTS[each].method == "mtp" and not SUBJECTS[each].draft):
        case = Case(name, depth=2, tokens=1)
        for path, _ in list(paths(case.models["target"].config, DEPTH_KEYS))[:1]:
            yield from (replace(case, fault=["declare", "draft", path, count]) for count in (1, None))
