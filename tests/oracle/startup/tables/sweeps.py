"""Tables that need a model to be built: MoE backends and adaptive verification."""

import re

from eagle_doctor.engine.kernel_tables import NO_REFUSAL

from .. import checkpoints
from ..labels import NO_VERDICT, REFUSES, label
from . import keyed, merged

MOE = {
    "none": ("qwen3-30b", "qwen3_moe"),
    "fp8-block": ("qwen3-30b-fp8", "qwen3_moe"),
    "nvfp4": ("qwen3-235b-nvfp4", "qwen3_moe"),
    "nvfp4-a16": ("qwen3-30b-w4a16", "qwen3_moe"),
    "mxfp4": ("gpt-oss-20b", "gpt_oss"),
}
LAYERS = {"standard": "qwen3-8b", "mla": "deepseek-v3-nvfp4 -tp 8", "sparse": "deepseek-v3.2 -tp 8"}
ADAPTIVE = """-sc '{"method":"suffix","num_speculative_tokens":3,"enable_adaptive_verification": true}'"""
LONGEST_REASON = 170
GENERAL = re.compile(
    r"is not supported for \w+ MoE|quantization scheme|is disabled for"
    r"|^Adaptive verification (trims|replays)|LoRA"
    r"|only supported for DeepSeek-V4|SWIGLUOAI|expert biases"  # the rules take MXFP4 rows for gpt-oss alone
)
# These want a package or a variable that the survey lacks.
NEEDS_MORE = re.compile(r"^hpc sm(9|10)|^b12x sm12|^(aiter|flydsl)\w* gfx")


def start(engine, launch, **job):
    """Two layers choose the same kernels as all."""
    checkpoints.write_named_in(launch, engine.folder)
    kinds = ', "layer_types": ["sliding_attention", "full_attention"]' * ("gpt-oss" in launch)
    small = f"""--max-model-len 2048 --max-num-seqs 8 --hf-overrides '{{"num_hidden_layers": 2{kinds}}}'"""
    return engine.judge(f"vllm serve {launch} {small}", **job)


def answer(report):
    """The first sentences of a refusal. None if a stand-in kept the engine from a verdict."""
    if label(report) != REFUSES:
        return None if label(report) == NO_VERDICT else NO_REFUSAL
    said = re.split(r" (?:Expected|Must be) one of| Pass ", report["error"].partition(": ")[2])[0]
    return said[:LONGEST_REASON] or report["error"]


def moe_backends(engine, gpus, flags=""):
    """SM 75 gets a start of its own, because its configuration settles on float16."""
    backends = engine.vocabulary().get("--moe-backend")
    groups = [["sm75"] * ("sm75" in gpus), [gpu for gpu in gpus if gpu not in ("sm70", "sm75")]]
    for group in filter(None, groups) if backends else ():
        for name, (target, model_type) in MOE.items():
            experts = {"model_type": model_type, "gpus": group, "backends": backends}
            rows = start(engine, f"{target} {flags}", gpu=group[0], experts=experts).get("experts", ())
            served = {gpu for gpu, backend, report in rows if backend == "auto" and "error" not in report}
            for gpu, backend, report in rows:
                if gpu in served and backend != "auto":
                    yield {"backend": backend, "format": name, "gpu": gpu}, answer(report)


def moe_backends_with_lora(engine, gpus, plain):
    """Only where the backend runs without LoRA; `plain` holds those rows."""
    running = [conditions for conditions, said in plain if said == NO_REFUSAL]
    return [row for row in moe_backends(engine, gpus, "--enable-lora") if row[0] in running]


def adaptive(engine, runnable):
    for gpu, backend, kind in runnable:
        report = start(engine, f"{LAYERS[kind]} --attention-backend {backend} {ADAPTIVE}")
        yield {"backend": backend, "gpu": gpu}, answer(report)


def is_general(conditions, said):
    """A refusal for one model's shape or parallelism, or for want of a package, says nothing of others."""
    if "current device" in said:
        return not NEEDS_MORE.search(f"{conditions.get('backend')} {conditions['gpu']}")
    return GENERAL.search(said)


def entries(found):
    """What has no row was not settled."""
    tables = {}
    for name, rows in found.items():
        kept = [(row, said) for row, said in rows if said == NO_REFUSAL or (said and is_general(row, said))]
        if kept:
            tables[f"{name}_refusals"] = keyed(merged([(row, shortened(said)) for row, said in kept], "gpu"))
    return tables


def shortened(said):
    said = re.sub(r"(?<=DeepSeek-V4 models) .*", "", said)
    said = re.sub(r"vary up to \d+", "vary", said)
    return re.sub(r"(?<=current device) .*|(?<=quantization scheme) .*", "", said).rstrip(". ")
