"""One case for each kind of rewrite that tests/oracle's own cases do not call for."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from eagle_doctor.verdict.steps import Step

from .cases import Case, Checkpoint
from .folders import fill
from .models import drafts, qwen
from .models.blocks import COMMON, GQA, H, L, V, decoder, ends, gqa, named, stack, under, weights
from .records import NEWEST
from .storage import store

LLAMA = named("LlamaForCausalLM", "llama") | COMMON | GQA
LLAMA_TENSORS = ends() | stack("model.layers", range(L), lambda n: decoder(gqa()))
EAGLE_TENSORS = under("layers.0", decoder(gqa())) | weights(fc=(H, 2 * H))


def unquantized(config, shapes):
    return Checkpoint(config, store(shapes, lambda name: None))


def training_checkpoint():
    """As ModelOpt 0.33 saves target and draft together."""
    own = (
        COMMON
        | GQA
        | {"num_hidden_layers": 1, "use_input_layernorm_in_first_layer": True, "use_last_layernorm": False}
    )
    config = LLAMA | {"architectures": ["EagleLlamaForCausalLM"], "eagle": own}
    draft = under("eagle_module", EAGLE_TENSORS | {"fc.bias": (H,)})
    return {"target": unquantized(config, LLAMA_TENSORS | draft)}


def eagle_with_spare_head():
    shapes = {name: shape for name, shape in EAGLE_TENSORS.items() if "input_layernorm" not in name}
    draft = unquantized(LLAMA | {"num_hidden_layers": 1}, shapes | weights(lm_head=(V, H)))
    return {"target": unquantized(LLAMA, LLAMA_TENSORS), "draft": draft}


def eagle_with_input_norm():
    draft = unquantized(LLAMA | {"num_hidden_layers": 1}, EAGLE_TENSORS)
    return {"target": unquantized(LLAMA, LLAMA_TENSORS), "draft": draft}


def medusa_without_heads():
    config = named("MedusaModel", "medusa") | {
        "hidden_size": H,
        "vocab_size": V,
        "num_heads": 1,
        "num_hidden_layers": 1,
    }
    target = qwen.qwen3()
    return {
        "target": unquantized(target.config, target.base),
        "draft": unquantized(config, {"blocks.0.layers.0.weight": (H, H)}),
    }


LAYOUTS = {
    "training-checkpoint": (training_checkpoint, "eagle"),
    "eagle-with-spare-head": (eagle_with_spare_head, "eagle"),
    "eagle-with-input-norm": (eagle_with_input_norm, "eagle"),
    "medusa-without-heads": (medusa_without_heads, "medusa"),
}


@dataclass(frozen=True)
class OlderDraft(Case):
    """Its subject is one of LAYOUTS, on vLLM."""

    @cached_property
    def checkpoints(self):
        return LAYOUTS[self.subject][0]()

    def arguments(self, engine):
        model = "draft" if "draft" in self.checkpoints else "target"
        speculation = {"method": LAYOUTS[self.subject][1], "num_speculative_tokens": 1, "model": model}
        return ["target", "--speculative-config", json.dumps(speculation)]


@dataclass(frozen=True)
class WithByteOrderMark(Case):
    def write(self, folder):
        super().write(folder)
        config = folder / ("draft" if "draft" in self.checkpoints else "target") / "config.json"
        config.write_text(config.read_text(), "utf-8-sig")


@dataclass(frozen=True)
class WithNarrowD2t(Case):
    """Engines widen `d2t` themselves, so it takes another fault to bring on the rewrite."""

    OFFSETS = np.arange(V // 2, dtype="<i4") // 2

    @cached_property
    def checkpoints(self):
        model, rows = drafts.eagle3("NoSuchForCausalLM"), len(self.OFFSETS)
        draft = unquantized(
            model.config | {"draft_vocab_size": rows}, model.base | weights(lm_head=(rows, H))
        )
        draft.tensors["d2t"] = "I32", [rows]
        return Case(self.subject).checkpoints | {"draft": draft}

    def write(self, folder):
        super().write(folder)
        fill(folder / "draft" / "model.safetensors", "d2t", self.OFFSETS.tobytes())


@dataclass(frozen=True)
class WithLeftover(Case):
    """The class raises on a tensor that a training tool left behind."""

    @cached_property
    def checkpoints(self):
        checkpoints = Case(self.subject).checkpoints
        checkpoints["draft"].tensors["verifier_norm.weight"] = "BF16", [H]
        return checkpoints


class Kind(NamedTuple):
    case: Case
    steps: tuple[Step, ...]  # that the plan must have
    quotes: str = ""  # what it must say besides
    backends: tuple[str, ...] = NEWEST


def unlisted(subject, scheme):
    return Case(subject, scheme=scheme, treatment="unlisted")


SET, VLLM = (Step.SET_KEYS,), NEWEST[:1]
KINDS = {
    "mtp-block-fp8": Kind(unlisted("deepseek-v3", "block-fp8"), SET, "modules_to_not_convert"),
    "mtp-modelopt": Kind(unlisted("nemotron-h", "nvfp4"), SET, "hf_quant_config.json"),
    "mtp-compressed-tensors": Kind(unlisted("qwen3.5", "channel-fp8"), SET, "ignore"),
    "mtp-index": Kind(Case("qwen3.5", fault=["leave_out_of_index", "draft", "mtp"]), (Step.LIST_IN_INDEX,)),
    "mtp-encoding": Kind(WithByteOrderMark("glm-4.5"), (Step.UTF_8,)),
    "mla-architecture": Kind(
        Case("eagle3-mla", fault=["declare", "draft", "architectures", ["LlamaForCausalLM"]]),
        (Step.SET_KEYS, Step.STATE_DEFAULTS),
        "architectures",
    ),
    "mla-names": Kind(
        Case("eagle3-mla", fault=["rename", "draft", "layers.0", "model.model.layers.0"]), (Step.RENAME,)
    ),
    "dequantize": Kind(
        Case("dflash", scheme="channel-fp8", fault=["declare", "draft", "quantization_config", None]),
        (Step.DEQUANTIZE,),
    ),
    "widen-d2t": Kind(WithNarrowD2t("eagle3"), (Step.WIDEN_D2T,)),
    "draft-encoding": Kind(WithByteOrderMark("eagle3"), (Step.SAVE_AFRESH,)),
    "drop-unused": Kind(WithLeftover("eagle3"), (Step.DROP_UNUSED,), backends=VLLM),
    "split": Kind(
        OlderDraft("training-checkpoint"),
        (Step.SPLIT, Step.OWN_CONFIG, Step.ZERO_LAYER_FOR_BIAS),
        backends=VLLM,
    ),
    "input-norm": Kind(OlderDraft("eagle-with-input-norm"), (Step.ZERO_LAYER_FOR_NORM,), backends=VLLM),
    "drop-spare": Kind(OlderDraft("eagle-with-spare-head"), (Step.DROP_COPY,), backends=VLLM),
    "copy-from-target": Kind(
        OlderDraft("medusa-without-heads"), (Step.COPY_FROM_TARGET,), backends=("vllm@0.28.0",)
    ),
}
