"""From an engine's report to a label. The checker has no say here."""

import re

from .faults import within

LOADS, RAISES, SILENT, NO_VERDICT = "loads", "raises", "silent", "no_verdict"

ORACLE_LIMIT = re.compile(
    r"oracle limit|ImportError|ModuleNotFoundError|_OpNamespace|failed to be inspected|Could not run"
    r"|'Kernel' object"
)
# An older release, beside a transformers that is newer than any it was made for.
TOO_NEW = re.compile(r"StrictDataclass|AmbiguousGlobalPerLayer|load image processor|step3p5.py:__init__")
TOWER = re.compile(
    r"visual|vision|projector|audio|patch_merge|^image_"
)  # the cases hold the language model alone
HAS_DEFAULT = re.compile(
    r"\._?([qkv]|prob)_(scale|zero_point)$|mask_embedding|draft_id_to_target_id|confidence_head"
)
# A draft's copies of the target's tensors, a head that only optional scheduling reads, and an indexer in
# whose place SGLang attends to every token.
SPARE = re.compile(
    r"embed_tokens|lm_head(?!\.weight_scale)|shared_head\.head|target_final_norm|confidence_head"
    r"|mtp\.layers\.0\.block\.self_attn\.indexer"
)
STACKED = re.compile(r"context_w?kv_proj")
PADDED = re.compile(r"attn_sink|in_proj_qkvgfab")
TWIN_SCALE = re.compile(
    r"kv_a_proj_with_mqa\.(weight|input)_scale(_2)?$"
)  # ModelOpt makes it equal to q_a_proj's
BUFFERS = (
    "layer_scalar",
    "token_ordering",
)  # learnt, but no parameters: nothing shows that they were not loaded
LAYER = re.compile(r"(.*?)\.(\d+)\.")


def spare_indexers(config):
    """Some releases build an indexer for a layer that reuses an earlier one's choice, and never run it."""
    kinds = enumerate(config.get("indexer_types", ()))
    return tuple(f"model.layers.{n}.self_attn.indexer." for n, kind in kinds if kind == "shared")


def unloaded(model, dropped=""):
    found = {
        name: share
        for name, share in model["unloaded"].items()
        if not TOWER.search(name) and not HAS_DEFAULT.search(name)
    }
    # A scale that is left over where the weight became the target's.
    found = {
        name: share
        for name, share in found.items()
        if f"{name.rpartition('.')[0]}.weight" not in model["shared"]
    }
    # Padded to suit a kernel, unless a part is known to be missing.
    found = {
        name: share
        for name, share in found.items()
        if not (share and PADDED.search(name) and "self_attn" not in dropped)
    }
    if "DeepseekV4" in model["class"]:  # built by some releases, and never run
        found = {name: share for name, share in found.items() if "indexer.k_norm" not in name}
    if (
        "Assistant" in model["class"]
    ):  # SGLang builds key and value projections, and reads the target's cache instead
        found = {
            name: share
            for name, share in found.items()
            if "k_norm" not in name and not ("qkv_proj" in name and share)
        }
    return sorted(found)


def bare_head(draft, target):
    """The target's quantized `lm_head.weight`, put into a module of the draft's own."""
    is_quantized = any("lm_head.weight_scale" in name for name in target["used"])
    shared = [name for name in draft["shared"] if "head" in name]
    return shared if is_quantized and not any("scale" in name for name in shared) else []


def overwritten(draft):
    """Parameters that were filled from the same tensor of several layers, but for those that stack them."""
    found = []
    for name, (_, sources) in draft.get("parameters", {}).items():
        if len({LAYER.sub(r"\1.", each, count=1) for each in sources}) < len(sources):
            found.append(name)
    return [name for name in found if not SPARE.search(name) and not STACKED.search(name)]


def in_unbuilt_layer(name, used):
    """An engine may draft every token with the first MTP layers, and leave the later ones in the file."""
    found = LAYER.match(name)
    if not found or any(within(other, f"{found[1]}.{found[2]}") for other in used):
        return False
    return any(
        (first := LAYER.match(other)) and first[1] == found[1] and int(first[2]) < int(found[2])
        for other in used
    )


def ignored(case, models):
    target, drafts = set(models[0]["used"]), {name for model in models[1:] for name in model["used"]}
    if "draft" in case.checkpoints:
        names = [name for name in case.checkpoints["target"].tensors if name not in target]
        names += [
            name
            for name in case.checkpoints["draft"].tensors
            if name not in drafts and not SPARE.search(name)
        ]
    else:
        unused = (
            name for name in case.checkpoints["target"].tensors if name not in target and name not in drafts
        )
        names = [name for name in unused if not SPARE.search(name) and not in_unbuilt_layer(name, drafts)]
    return [name for name in names if not TOWER.search(name) and not TWIN_SCALE.search(name)]


def label(case, report):
    """Returns (label, reason). `loads`: every parameter was filled, with the whole of its tensor."""
    if error := report.get("error"):
        ours = ORACLE_LIMIT.search(error) or (
            not case.fault and not case.depth and TOO_NEW.search(f"{error} {report.get('where')}")
        )
        return NO_VERDICT if ours else RAISES, error
    models = report["models"]
    if len(models) < 2:
        return SILENT, "no draft was built"
    kind, _, name, *_ = case.fault or [None] * 3
    used = {name for model in models for name in model["used"]}
    empty = [each for model in models for each in unloaded(model, name if kind == "drop" else "")]
    reasons = {
        "unloaded": [
            each for each in empty if not each.startswith(spare_indexers(case.checkpoints["target"].config))
        ],
        "ignored": ignored(case, models),
        "overwritten": overwritten(models[1]),
        "cut": [name for model in models for name in model["cut"]],
        "fitted": [name] if kind == "resize" and name in used and not SPARE.search(name) else [],
        "shared without its scale": [name for model in models[1:] for name in bare_head(model, models[0])],
        "lost": [name] if kind == "drop" and name.endswith(BUFFERS) else [],
    }
    for reason, names in reasons.items():
        if names:
            return SILENT, f"{reason}: {names[0]}" + f" and {len(names) - 1} more" * (len(names) > 1)
    return LOADS, ""
