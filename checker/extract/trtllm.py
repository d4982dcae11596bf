"""The tables that are read from a TensorRT-LLM source tree, for its PyTorch backend."""

import ast
import re
from functools import lru_cache

from .models import DRAFT_NAME, built_as, mentions, reached
from .symbols import Source, SourceMoved, Symbol, last_name, strings
from .tables import Entries, Extractor
from .tracing import Tracer
from .trtllm_configs import ARGUMENTS, decoding_configs
from .trtllm_configs import EXTRACTORS as CONFIG_EXTRACTORS
from .trtllm_options import EXTRACTORS as OPTION_EXTRACTORS

_MODELS = "_torch/models"
_SPECULATIVE = f"{_MODELS}/modeling_speculative.py"
_REGISTER = "register_auto_model"
_CAPTURE = "maybe_capture_hidden_states"
_OVERRIDE = r"""eagle3_one_model(['"]\])? = True|setattr\w*\(.*eagle3_one_model"""
_WORKS, _FAILS = "works", "fails"


@lru_cache(maxsize=1)
def _registered(source: Source) -> dict[str, Symbol]:
    found: dict[str, Symbol] = {}
    for module in source.modules_with(_REGISTER, _MODELS, deep=True):
        for cls in module.classes():
            for decorator in getattr(cls.node, "decorator_list", []):
                if isinstance(decorator, ast.Call) and last_name(decorator.func) == _REGISTER:
                    names = [Tracer(module).value(argument) for argument in decorator.args]
                    found |= {name: cls for name in names if isinstance(name, str)}
    return found


def _targets(source: Source) -> dict[str, Symbol]:
    return {name: cls for name, cls in _registered(source).items() if not DRAFT_NAME.search(name)}


def _draft_architectures(source: Source) -> Entries:
    return {name: built_as(cls) for name, cls in _registered(source).items() if DRAFT_NAME.search(name)}


def _captures(cls: Symbol) -> bool | None:
    """Whether the layers hand their states over. None for a wrapper, or for layers chosen at run time."""
    if not cls.inherits("DecoderModelForCausalLM"):
        return None
    parts = [cls]
    for whole in parts:
        # The speculative base class builds the draft, whose layers capture whatever the target's do.
        for method in (m for m in reached(whole, "__init__") if m.module.path != _SPECULATIVE):
            calls = (node for node in ast.walk(method.node) if isinstance(node, ast.Call))
            for built in (method.module.resolve(call.func) for call in calls):
                if built and built.module.path.startswith(_MODELS) and _is_part(built) and built not in parts:
                    parts.append(built)
    if any(mentions(part, "forward", _CAPTURE) for part in parts[1:]):
        return True
    package = cls.module.source.package
    may_capture = len(parts) == 1 or any(_CAPTURE in package.text(part.module.path) for part in parts)
    return None if may_capture else False


def _is_part(built: Symbol) -> bool:
    return built.is_class and not DRAFT_NAME.search(built.name)


def _eagle3_targets(source: Source, one_model: bool) -> Entries:
    captures = {name: (cls, _captures(cls)) for name, cls in _targets(source).items()}
    if not any(capturing for _, capturing in captures.values()):
        raise SourceMoved(f"no model's layers call {_CAPTURE}")
    found = {}
    for name, (cls, capturing) in captures.items():
        if one_model and cls.inherits("DecoderModelForCausalLM") and not _hosts_draft(cls):
            found[name] = _FAILS
        elif capturing is not None:
            found[name] = _WORKS if capturing else _FAILS
    return found


def _hosts_draft(cls: Symbol) -> bool:
    return cls.inherits("SpecDecOneEngineForCausalLM") or mentions(cls, "__init__", "^Eagle3")


def _two_model_targets(source: Source) -> Entries | None:
    """Nothing once the option that chose this mode is gone, or is overridden."""
    fields = {name for cls in decoding_configs(source).values() for name in cls.fields()}
    removed = source.package.has(_SPECULATIVE) and "eagle3_one_model" not in fields
    overridden = re.search(_OVERRIDE, source.package.text(ARGUMENTS))
    return None if overridden or removed else _eagle3_targets(source, one_model=False)


def _dflash_targets(source: Source) -> Entries:
    """DFlash asks of a target what one-model EAGLE-3 does."""
    return _eagle3_targets(source, one_model=True) if "DFlash" in decoding_configs(source) else {}


def _branches(node: ast.AST) -> list[tuple[ast.AST, list[ast.stmt]]]:
    """For a `match` or `if` on the model type: the names that each branch tests for, and its body."""
    match node:
        case ast.Match(subject, cases) if last_name(subject) == "model_type":
            return [(case.pattern, case.body) for case in cases]
        case ast.If(ast.Compare(subject, [ast.Eq() | ast.In()], [names]), body):
            return [(names, body)] if last_name(subject) == "model_type" else []
    return []


def _mtp_targets(source: Source) -> Entries:
    """The model types that choose an MTP layer. Before there was a choice, it was DeepSeek's."""
    chooser = source.find("MTPForCausalLM", _SPECULATIVE)
    types: list[str] = []
    for method in reached(chooser, "__init__") if chooser else ():
        for node in ast.walk(method.node):
            accepted = (names for names, body in _branches(node) if not isinstance(body[0], ast.Raise))
            types += [name for names in accepted for name in strings(names)]
    unconditional = not chooser or not mentions(chooser, "__init__", "model_type")
    if unconditional and source.find("DeepseekV3MTP", f"{_MODELS}/modeling_deepseekv3.py"):
        types.append("deepseek_v3")
        if "DeepseekV32ForCausalLM" in _registered(source):
            types.append("deepseek_v32")
    return dict.fromkeys(types, _WORKS)


_LAYERS = f"tensorrt_llm/{_MODELS}/ {_CAPTURE}"
_REGISTRY = f"tensorrt_llm/{_MODELS}/ {_REGISTER}"
EXTRACTORS = (
    *CONFIG_EXTRACTORS,
    *OPTION_EXTRACTORS,
    Extractor("architectures", _REGISTRY, lambda source: dict.fromkeys(_targets(source))),
    Extractor("draft_architectures", _REGISTRY, _draft_architectures),
    Extractor(
        "eagle3_one_model_targets",
        f"{_LAYERS}, SpecDecOneEngineForCausalLM",
        lambda source: _eagle3_targets(source, one_model=True),
    ),
    Extractor("eagle3_two_model_targets", _LAYERS, _two_model_targets, expected_until="1.3.0.dev0"),
    Extractor("dflash_targets", f"{_LAYERS}, SpecDecOneEngineForCausalLM", _dflash_targets, "1.3.0rc14"),
    Extractor("mtp_targets", f"tensorrt_llm/{_SPECULATIVE} MTPForCausalLM", _mtp_targets),
)
