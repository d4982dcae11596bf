"""Which of a draft's weights end up in a module that the engine builds quantized."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..checkpoint.module_patterns import ModulePatterns
from ..checkpoint.quantization import Quantization
from ..drafts.draft import Draft
from ..models.stored import FLOAT_DTYPES, Stored
from ..record import record
from ..rulebook.conditions import Unknown
from ..rulebook.name_rules import Renamer
from .build_config import Build
from .exclusions import MATCHERS, Module, is_listed

_COUNTED_ON = re.compile(r"\{layers\}\+(\d+)")
_EXPERT = re.compile(r"(?<=\.experts)\..*")


@record
class BuiltModule:
    module: Module
    items: list[Stored]
    quantized: bool

    @property
    def misfits(self) -> list[Stored]:
        """Its weights that are stored in the other way."""
        if self.quantized:
            return [item for item in self.items if item.tensor.dtype in FLOAT_DTYPES]
        return [item for item in self.items if item.quantized]


def built_modules(draft: Draft, build: Build, items: Iterable[Stored]) -> Iterator[BuiltModule]:
    config = None if isinstance(build.quantization, Unknown) else build.quantization
    if config is None:
        yield BuiltModule(Module(""), list(items), quantized=False)
        return
    exceptions, names, unsplit = map(Renamer, (build.unquantized, build.module_names, build.unsplit))
    groups: dict[str, list[Stored]] = {}
    for item in items:
        if len(item.shape) >= 2 and item.canonical.endswith((".weight", "_proj", "experts.fc")):
            groups.setdefault(_EXPERT.sub("", item.canonical.rpartition(".")[0]), []).append(item)
    fused: dict[str, list[Stored]] = {}
    for name, its_items in groups.items():
        first = its_items[0].canonical
        exception = exceptions.first_match(draft.mtp.local_name(first) if draft.mtp else first)
        if exception is None:
            fused.setdefault(_numbered(names.rename(name) or name, build), []).extend(its_items)
        elif exception.action != "skip":
            yield BuiltModule(Module(name), its_items, quantized=False)
    excluded, only = (_renamed(each, build) for each in (config.excluded, config.only))
    for name, its_items in fused.items():
        parts = dict.fromkeys(
            name.removesuffix(name.rpartition(".")[2]) + item.module.rpartition(".")[2] for item in its_items
        )
        is_split = len(parts) > 1 and not name.endswith(".experts") and not unsplit.first_match(name)
        ungated = {part.rpartition(".")[2] for part in parts} == {"up_proj", "down_proj"}
        module = Module(name, tuple(parts) if is_split else (), gated=not ungated)
        yield BuiltModule(module, its_items, _quantizes(config, build, module, its_items[0], excluded, only))


def _numbered(name: str, build: Build) -> str:
    """In a rule's replacement, `{layers}+N` counts on from the target's layers."""
    return _COUNTED_ON.sub(lambda found: str(build.target_layers + int(found[1][:9])), name)


def _renamed(names: Iterable[str], build: Build) -> ModulePatterns:
    first = str(build.target_layers)
    renamer = Renamer(
        replace(rule, match=rule.match.replace("{layers}", first)) for rule in build.exclusion_names
    )
    renamed = filter(None, map(renamer.rename, names))
    return ModulePatterns(_numbered(name, build) if "{" in name else name for name in renamed)


def _quantizes(
    config: Quantization,
    build: Build,
    module: Module,
    item: Stored,
    excluded: ModulePatterns,
    only: ModulePatterns,
) -> bool:
    if build.exclusions is None:
        return config.covers(item.module)
    if MATCHERS[build.exclusions](module, excluded):
        return False
    if config.method == "modelopt_mixed":
        return is_listed(module, only)
    return not config.only or any(map(only.match, (module.name, *module.parts, *module.first_expert)))
