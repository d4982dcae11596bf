"""From an engine's report to a label. The checker has no say."""

import re

ACCEPTS, OVERRIDES, REFUSES, NO_VERDICT = "accepts", "overrides", "refuses", "no verdict"
BEFORE_THE_DEVICE = ("parser", "config")
STAND_IN_FAULT = re.compile(
    r"oracle limit|^(ImportError|ModuleNotFoundError)(?!.*custom proposer)|meta tensor|not installed"
    r"|LogitsProcessor plugin"
    r"|MoE kernel NoneType|no attribute '_attn_layers'",  # these two are set when weights are loaded
    re.I,
)
OUT_OF_MEMORY = re.compile(r"Not enough (host |GPU )?memory|leave no GPU memory|KV cache is needed")
# SGLang 0.5 falls back on Transformers where a model's module wants ROCm's library as it is imported.
CLASS_NOT_IMPORTED = re.compile(r"'Transformers(MoE)?ForCausalLM' object|NextN' is not a registered model")
WRONG_CLASS = re.compile(
    r"AttributeError: '\w+(ForCausalLM(MTP|NextN)?|Model)' object has no attribute"
    r"|AttributeError: 'ModelConfig' object has no attribute 'kv_lora_rank'"  # an MLA backend without MLA
)
LEFT_TO_THE_ENGINE = ("auto", -1)
RESPELLED = (["bf16", "bfloat16"], ["bfloat16", "auto"])  # `auto` is the model's dtype
RENAMED_ONLY = re.compile(
    r"speculative_(algorithm|config\.method|draft_model_quantization)|quantization|tool_call_parser"
)


def overridden(report):
    """What was asked and what is used, of each option that the engine changed."""
    changes = report.get("changed", {}).items()
    return {
        name: values
        for name, values in changes
        if values[0] not in LEFT_TO_THE_ENGINE
        and not RENAMED_ONLY.fullmatch(name)
        and values not in RESPELLED
    }


def label(report):
    """Once stand-ins are at work, an error is a refusal only if it is plainly the engine's own."""
    if (error := report.get("error")) is None:
        return OVERRIDES if overridden(report) else ACCEPTS
    if any(each.search(error) for each in (STAND_IN_FAULT, OUT_OF_MEMORY, CLASS_NOT_IMPORTED)):
        return NO_VERDICT
    if error.startswith("ZeroDivisionError") and "layers/attention/" in report["where"]:
        return REFUSES  # a count of heads, which no stand-in touches
    own = report["written"] or report["stage"] in BEFORE_THE_DEVICE or WRONG_CLASS.match(error)
    return REFUSES if own else NO_VERDICT
