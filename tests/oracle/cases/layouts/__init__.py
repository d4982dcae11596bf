"""The producers' layouts, and how often each is tried on each engine."""

from collections.abc import Callable
from typing import NamedTuple

from ..targets import SHARES
from . import flat, modelopt, others, speculators


class Layout(NamedTuple):
    build: Callable
    vllm: float
    sglang: float
    targets: dict = SHARES


MOSTLY_LLAMA = SHARES | {"llama": 120}
LAYOUTS = {
    "original EAGLE-3": Layout(flat.original_eagle3, 8, 2),
    "SpecForge EAGLE-3": Layout(flat.specforge, 13, 27),
    "AngelSlim EAGLE-3": Layout(flat.angelslim, 7, 2),
    "TorchSpec EAGLE-3": Layout(flat.torchspec, 7, 13),
    "ModelOpt 0.37 export": Layout(modelopt.export_037, 7, 13),
    "ModelOpt 0.49 export": Layout(modelopt.export_049, 7, 11),
    "speculators EAGLE-3, trained": Layout(speculators.trained_eagle3, 12, 2),
    "speculators EAGLE-3, converted": Layout(speculators.converted_eagle3, 6, 1),
    "original EAGLE-1": Layout(flat.original_eagle1, 11, 2, MOSTLY_LLAMA),
    "EAGLE-1 named for SGLang": Layout(flat.eagle1_for_sglang, 1, 14),
    "speculators EAGLE-1": Layout(speculators.eagle1, 1, 0.5),
    "ModelOpt 0.33 training": Layout(modelopt.training_033, 1.5, 1, {"llama": 1, "qwen2": 1}),
    "ModelOpt 0.35 training": Layout(modelopt.training_035, 1, 1),
    "ModelOpt 0.49 training": Layout(modelopt.training_049, 1, 1),
    "flat DFlash": Layout(others.dflash, 5, 4, SHARES | {"qwen3": 80}),
    "speculators DFlash": Layout(speculators.dflash, 2, 0.5, SHARES | {"qwen3": 80}),
    "speculators P-EAGLE": Layout(speculators.peagle, 2.5, 0),
    "original Medusa": Layout(others.original_medusa, 0.5, 0),
    "Medusa named for vLLM": Layout(others.medusa_for_vllm, 2, 0),
    "MiMo MTP": Layout(others.mimo, 3, 4, {"qwen2": 1}),
    "plain draft model": Layout(others.plain, 3, 0),
}
