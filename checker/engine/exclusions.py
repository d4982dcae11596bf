"""Whether an engine builds a module quantized. Each quantization config reads its lists its own way."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

from ..checkpoint.module_patterns import ModulePatterns
from ..record import record

_MLA_PROJECTIONS = ("q_a_proj", "q_b_proj", "kv_a_proj_with_mqa", "kv_b_proj")


@record
class Module:
    """By the engine's names. `parts` are the projections that it fuses, if the engine looks those up too."""

    name: str
    parts: tuple[str, ...] = ()
    gated: bool = True  # of experts: whether each has a gate beside its two other projections

    @property
    def is_experts(self) -> bool:
        return self.name.endswith(".experts")

    @property
    def first_expert(self) -> tuple[str, ...]:
        return tuple(f"{self.name}.0.{part}_proj" for part in ("gate", "up", "down"))


def _whole_or_parts(module: Module, matches: Callable[[str], bool], parts: Sequence[str] = ()) -> bool:
    parts = parts or module.parts
    return matches(module.name) or (bool(parts) and all(map(matches, parts)))


def _lists_an_expert(module: Module, names: ModulePatterns) -> bool:
    return module.is_experts and any(module.name in entry for entry in names.entries)


def exact(module: Module, names: ModulePatterns) -> bool:
    return _whole_or_parts(module, names.entries.__contains__) or _lists_an_expert(module, names)


def suffix(module: Module, names: ModulePatterns) -> bool:
    return _whole_or_parts(module, names.ends)


def path(module: Module, names: ModulePatterns) -> bool:
    """An entry is any run of the name's steps, with or without `model.`."""
    return _whole_or_parts(module, lambda name: names.is_within(f"model.{name}")) or _lists_an_expert(
        module, names
    )


def substring_or_glob(module: Module, names: ModulePatterns) -> bool:
    in_name = any(entry in module.name for entry in names.entries)
    return in_name or exact(module, names) or any(fnmatchcase(module.name, glob) for glob in names.globs)


def substring_or_glob_by_part(module: Module, names: ModulePatterns) -> bool:
    """A fused module is also left out where each of its parts would be."""
    return substring_or_glob(module, names) or (
        bool(module.parts) and all(substring_or_glob(Module(part), names) for part in module.parts)
    )


def glob(module: Module, names: ModulePatterns) -> bool:
    """An entry matches the whole name or one step. One for an MLA projection holds for every layer."""
    candidates = (module.name, module.name.removeprefix("language_model."), *module.name.split("."))
    if any(
        name in names.entries or any(fnmatchcase(name, each) for each in names.globs) for name in candidates
    ):
        return True
    is_mla = any(tail in candidates[-1] and tail in names.last_steps for tail in _MLA_PROJECTIONS)
    return is_mla or (not module.is_experts and _whole_or_parts(module, names.is_within))


def expression(module: Module, names: ModulePatterns) -> bool:
    if module.is_experts:
        return all(name in names.entries or names.fits_expression(name) for name in module.first_expert)
    return _whole_or_parts(module, lambda name: name in names.entries or names.fits_expression(name))


def expression_by_part(module: Module, names: ModulePatterns) -> bool:
    """Experts without a gate are looked up by the two projections that they have."""
    if module.is_experts and not module.gated:
        return all(expression(Module(part), names) for part in module.first_expert[1:])
    return expression(module, names)


def suffix_or_expression(module: Module, names: ModulePatterns) -> bool:
    parts = module.first_expert if module.is_experts else ()
    return _whole_or_parts(module, lambda name: names.ends(name) or names.fits_expression(name), parts)


def is_listed(module: Module, layers: ModulePatterns) -> bool:
    """In a mixed-precision config, which names what is quantized."""

    def listed(name: str) -> bool:
        others = (new + name[len(old) :] for old, new in _SPELLINGS if name.startswith(old))
        return any(each in layers.entries or each in layers.parents for each in (name, *others))

    return listed(module.name) or any(map(listed, module.parts))


# A multimodal model's prefix, and another under which its modules are also looked up.
_SPELLINGS = (
    ("language_model.model.", "model.language_model."),
    ("model.language_model.", "language_model.model."),
    ("model.", "model.language_model."),
)
# By the names that rule files use.
MATCHERS: dict[str, Callable[[Module, ModulePatterns], bool]] = {
    each.__name__: each
    for each in (
        *(exact, suffix, path, substring_or_glob, substring_or_glob_by_part, glob),
        *(expression, expression_by_part, suffix_or_expression),
    )
}
