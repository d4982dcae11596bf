"""Repairing a model's index and quantization config so that its MTP layer loads. No tensor changes."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..checkpoint.quantization import EXCLUSION_KEYS
from ..checkpoint.reader import CONFIG, QUANT_CONFIG
from ..checks.draft_class import unread_files
from ..deployment.model import Deployment
from ..drafts.draft import Draft
from ..drafts.recognize import read_draft
from ..engine.build_config import build_config
from ..engine.config_edits import with_key
from ..engine.facts import Facts
from ..engine.load_weights import load_weights
from ..engine.quantized_modules import BuiltModule, built_modules
from ..engine.resolve_class import resolve_class
from ..files.json_types import JsonObject, list_at, object_at
from ..memo import memoized
from ..methods.mtp import METHOD
from ..models.stored import FLOAT_DTYPES
from ..models.target import Target, read_target
from ..rulebook.book import RuleBook
from ..rulebook.schema import Loader
from .plan import Plan, Rewrite
from .steps import Step
from .trial import Trial, config_steps, documents, preview, unchanged

_QUANTIZATION_BLOCKS = ("quantization_config", "text_config.quantization_config", "compression_config")


def mtp_repairs(deployment: Deployment, draft: Draft, loader: Loader) -> Iterator[Trial]:
    """Lists every file in the index, and excludes from quantization the MTP modules that are unquantized."""
    if loader is not resolve_class(deployment, draft).loader:
        return  # no repair selects another class, and its names would exclude other modules
    facts = Facts(deployment, loader=loader)
    build = build_config(loader, draft.method or METHOD, facts)
    modules = _names_to_exclude(built_modules(draft, build, load_weights(draft, build).loaded), draft)
    if any(_is_in_base_model(name, draft) for name in modules):
        return  # the engine gives the MTP layer a name of the base model's, so one entry would exclude both
    unread = unread_files(draft, facts)
    if modules or unread or draft.encoding_fault:
        yield _trial(
            draft,
            deployment.target,
            deployment.book,
            modules,
            str(unread.values["files"]) if unread else None,
        )


@memoized
def _trial(
    draft: Draft, target: Target | None, book: RuleBook, modules: tuple[str, ...], unread: str | None
) -> Trial:
    source = draft.checkpoint
    config, quant_config = (
        _excluding(modules, draft, book) if modules else (draft.config_file, source.quant_config)
    )
    steps = config_steps(CONFIG, draft.config_file, config)
    steps += config_steps(QUANT_CONFIG, source.quant_config or {}, quant_config or {})
    steps += [Step.LIST_IN_INDEX(files=unread)] if unread else []
    steps += [Step.UTF_8(file=draft.encoding_fault)] if draft.encoding_fault else []
    rewrite = Rewrite(source, unchanged(source), documents(config, quant_config), whole_model=True)
    repaired = preview(rewrite)
    if target is not None and target.checkpoint is source:
        target = read_target(repaired, book)
    return Trial(Plan(rewrite, steps=tuple(steps)), read_draft(repaired, target, book), target)


def _is_in_base_model(module: str, draft: Draft) -> bool:
    tensor = draft.checkpoint.tensors.get(name := f"{module}.weight")
    return tensor is not None and tensor.dtype not in FLOAT_DTYPES and name not in draft.weights


def _names_to_exclude(modules: Iterable[BuiltModule], draft: Draft) -> tuple[str, ...]:
    """By the checkpoint's names, for other readers, and by those that this engine asks about."""
    names: list[str] = []
    for each in modules:
        if each.quantized and len(each.misfits) == len(each.items):
            module = each.module
            names += [item.name.removesuffix(".weight") for item in each.items]
            names += [module.name, *(module.first_expert if module.is_experts else module.parts)]
            # Experts without a gate are asked about under a third name too, which only a pattern reaches.
            is_ungated = module.is_experts and not any("gate" in item.name for item in each.items)
            if is_ungated and draft.quant_method == "compressed-tensors":
                names.append(f"re:{re.escape(module.name)}\\..*")
    return tuple(dict.fromkeys(names))


def _excluding(modules: Sequence[str], draft: Draft, book: RuleBook) -> tuple[JsonObject, JsonObject | None]:
    config, quant_config = draft.config_file, draft.checkpoint.quant_config
    usual_key = book.formats.exclusion_keys.get(draft.quant_method or "")
    for path in _QUANTIZATION_BLOCKS:
        if (block := object_at(config, path)) is not None:
            config = with_key(config, path, _extended(block, modules, usual_key))
    return config, quant_config and _extended(quant_config, modules, usual_key)


def _extended(block: JsonObject, modules: Sequence[str], usual_key: str | None) -> JsonObject:
    if (inner := object_at(block, "quantization")) is not None:
        return {**block, "quantization": _extended(inner, modules, "exclude_modules")}
    keys = [key for key in EXCLUSION_KEYS if list_at(block, key)] or ([usual_key] if usual_key else [])
    return {**block, **{key: [*list_at(block, key), *modules] for key in keys}}
