"""Writing a draft in the layout of one loader."""

from collections.abc import Iterator
from dataclasses import field

from ..checkpoint.reader import CONFIG
from ..deployment.model import Deployment
from ..drafts.draft import UNUSED, Draft
from ..drafts.recognize import Values, read_draft
from ..engine.build_config import Build
from ..engine.config_edits import with_sources
from ..engine.facts import Facts
from ..engine.resolve_class import config_as_seen
from ..engine.shared_builds import facts_and_build
from ..files.json_types import JsonObject, list_at
from ..memo import memoized
from ..models.config import FIELDS, DraftConfig
from ..models.stored import as_weight_name
from ..models.target import Target
from ..models.vocab_map import T2D
from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.messages import some
from ..rulebook.name_rules import Renamer, first_reaction
from ..rulebook.schema import Loader
from .plan import Copied, Dequantized, Plan, Recipe, Rewrite
from .split import split_target
from .steps import Step, StepText
from .transforms import Transformed
from .trial import STATES_DEFAULTS, Trial, config_steps, documents, preview

_QUANTIZATION_KEYS = ("quantization_config", "compression_config")
# A copy of the target's tensor reads as the draft's own, which is the same function.
_MAY_CHANGE = ("embed_tokens", "lm_head")


@record
class _Layout:
    """Equal for the releases that want the same files."""

    build: Build
    quantized: bool
    config_text: str
    config: JsonObject = field(compare=False)
    transformed: Transformed = field(compare=False)


def draft_rewrites(deployment: Deployment, draft: Draft, loader: Loader) -> Iterator[Trial]:
    """First with its weights as they are, then dequantized."""
    assert draft.method
    if draft.own_layers:
        return
    for dequantize in (False, True) if draft.quantized else (False,):
        transformed = Transformed(draft, draft.method, deployment.target)
        if not dequantize or transformed.dequantize():
            transformed.settle_vocab_map()
            layout = _fit(transformed, deployment, loader)
            yield from filter(None, [_trial(draft, deployment.target, deployment.book, layout)])


def _fit(transformed: Transformed, deployment: Deployment, loader: Loader) -> _Layout:
    """Writes the config, sees what the loader would build from it, and adds what that insists on."""

    def written() -> tuple[JsonObject, Build]:
        config = _config_for(transformed, deployment, loader)
        seen = config_as_seen(deployment, config)
        return config, facts_and_build(deployment, seen, loader, transformed.method, transformed.config)[1]

    config, build = written()
    for transform in (transformed.add_leading_zero_layer, transformed.add_zero_biases):
        if transform(build.config):
            config, build = written()
    transformed.settle_sharing(build.config)
    return _Layout(build, transformed.quantized, repr(config), config, transformed)


def _config_for(transformed: Transformed, deployment: Deployment, loader: Loader) -> JsonObject:
    draft, formats = transformed.draft, deployment.book.formats
    left_out = (*formats.producer_keys, *formats.draft_keys, *_QUANTIZATION_KEYS)
    config = {key: value for key, value in draft.config.raw.items() if key not in left_out}
    if transformed.quantized:
        config |= {key: draft.config_file[key] for key in _QUANTIZATION_KEYS if key in draft.config_file}
    facts = Facts(deployment, config, loader, transformed.config)
    return with_sources(config, loader.convert_to.config if loader.convert_to else {}, facts, remove=True)


@memoized
def _trial(draft: Draft, target: Target | None, book: RuleBook, layout: _Layout) -> Trial | None:
    transformed, config, source = layout.transformed, layout.config, draft.checkpoint
    tensors, naming_steps = _named(transformed, layout.build)
    rewrite = Rewrite(source, tensors, documents(config, source.quant_config if layout.quantized else None))
    split = split_target(target, book) if target and target.holds_draft else None
    target = split.target if split else target
    is_plain = not transformed.method.has("reads_hidden_states")
    fresh = read_draft(
        preview(rewrite),
        target,
        book,
        as_draft_model=is_plain,
        values=Values(transformed.vocab_map, transformed.copies),
    )
    if fresh.method is not draft.method or not _same_function(transformed.config, fresh.config):
        return None
    steps = [*([split.step] if split else []), *transformed.steps, *naming_steps]
    if draft.inside_target or "hidden_size" not in config or "hidden_size" not in draft.config_file:
        name = some([str(each) for each in list_at(config, "architectures")])
        steps.append(Step.OWN_CONFIG(name=name))
    else:
        steps += config_steps(CONFIG, draft.config_file, config)
    if any(not item.tensor.file.endswith(".safetensors") for item in draft.stored):
        steps.insert(0, Step.SAFETENSORS())
    if all(step.endswith(STATES_DEFAULTS) for step in steps):
        steps.insert(0, Step.SAVE_AFRESH())
    plan = Plan(rewrite, split and split.rewrite, tuple(steps), tuple(transformed.costs))
    return Trial(plan, fresh, target)


def _named(transformed: Transformed, build: Build) -> tuple[dict[str, Recipe], list[StepText]]:
    """The tensors under the names that they will have. Names that all work already are kept."""
    draft, reader = transformed.draft, Renamer(build.weight_names)
    sources = {
        canonical: recipe.name
        for canonical, recipe in transformed.weights.items()
        if isinstance(recipe, Copied | Dequantized) and recipe.source is draft.checkpoint
    }
    kept = {c: name for c, name in sources.items() if c in draft.weights and draft.weights[c].name == name}
    keep_names = not draft.inside_target and all(
        reader.rename(as_weight_name(name)) == canonical
        for canonical, name in kept.items()
        if draft.needs(canonical)
    )
    in_use = {
        build.name_for(canonical) for canonical in transformed.weights if not canonical.startswith(UNUSED)
    }
    tensors: dict[str, Recipe] = {}
    renamed, dropped = [], []
    for canonical, recipe in transformed.weights.items():
        works = canonical in kept and keep_names and isinstance(recipe, Copied)
        name = kept[canonical] if works else build.name_for(canonical.removeprefix(UNUSED))
        taken = canonical.startswith(UNUSED) and name in in_use and not works
        if taken or _is_in_the_way(canonical, name, draft, build, reader):
            dropped.append(kept.get(canonical, name))
            continue
        if transformed.quantized and canonical in kept and draft.weights[canonical].quantized:
            module, scales = name.rpartition(".")[0], draft.weights[canonical].scales
            name = f"{module}.{kept[canonical].rpartition('.')[2]}"
            tensors |= {
                f"{module}.{scale.rpartition('.')[2]}": Copied(draft.checkpoint, scale) for scale in scales
            }
        tensors[name] = recipe
        if sources.get(canonical, name) != name:
            renamed.append(f"{sources[canonical]} to {name}")
    steps = [Step.RENAME(count=len(renamed), example=max(renamed, key=len))] if renamed else []
    return tensors, steps + ([Step.DROP_UNUSED(names=some(dropped))] if dropped else [])


def _is_in_the_way(canonical: str, name: str, draft: Draft, build: Build, reader: Renamer) -> bool:
    """A tensor that the draft can do without, and that this loader would raise on."""
    is_spare = (
        canonical.startswith(UNUSED)
        or canonical == T2D
        or (canonical in draft.expected and not draft.needs(canonical))
    )
    if not is_spare or reader.rename(name) in (None, canonical):
        return False
    reaction = first_reaction(name, build.on_unexpected)
    return reaction is not None and reaction.symptom == "crash"


def _same_function(goal: DraftConfig, fresh: DraftConfig) -> bool:
    free = (*_MAY_CHANGE, *(() if goal.sliding_layers else ("sliding_window",)))
    return all((goal.get(name) or None) == (fresh.get(name) or None) for name in FIELDS if name not in free)
