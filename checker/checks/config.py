"""The draft's config: values that cannot be used, and those that change no shape, so that nothing raises."""

from collections.abc import Iterator

from ..drafts.draft import Draft
from ..engine.build_config import Build
from ..engine.model_facts import NO_TARGET
from ..models.config import EAGLE3_DEFAULT, DraftConfig, LayerIds, default_layer_ids
from ..models.validation import bad_values
from ..report import NotChecked
from .issue import Found, Issue

_ESSENTIAL = (
    *("hidden_size", "intermediate_size", "num_attention_heads", "num_hidden_layers", "vocab_size"),
    *("draft_vocab_size", "target_hidden_size", "rms_norm_eps", "hidden_act"),
)


def refused_values(draft: Draft) -> Iterator[Issue]:
    for bad in bad_values({**draft.config_file, **draft.declared_keys}):
        yield Issue("draft-config-invalid", bad._asdict())


def unusable_value(build: Build) -> Issue | None:
    """Only the first, since what follows from it is noise."""
    for field in build.loader.config:
        if field in build.invalid:
            return Issue("config-value-invalid", {"value": repr(build.invalid[field])}, field)
        if (
            field in _ESSENTIAL
            and field in build.values
            and build.values[field] is None
            and build.method.has("has_attention")
        ):
            return Issue("config-value-invalid", {"value": "no value"}, field)
    return None


def config_issues(draft: Draft, build: Build) -> Iterator[Found]:
    trained, built = draft.config, build.config
    for field in build.method.silent_fields:
        rule = "rope-differs" if field.startswith("rope_") else "setting-differs"
        if (trained.get(field) is None and field != "rope_scaling") or (field == "head_dim" and draft.mla):
            continue
        if not_checked := _not_checked(rule, field, draft, build):
            yield not_checked
        elif (
            build.states(field)
            and built.get(field) != trained.get(field)
            and not _follows_from_sizes(field, trained, built)
        ):
            yield Issue(rule, config_field=field)
    if not built.tie_word_embeddings or trained.tie_word_embeddings:
        for field in ("embed_tokens", "lm_head"):
            if trained.get(field) == "own" and built.get(field) == "target":
                yield Issue("own-tensor-replaced", config_field=field)
    if not_checked := _not_checked("captured-layers-differ", "aux_layer_ids", draft, build):
        yield not_checked
    elif trained.aux_layer_ids and built.aux_layer_ids:
        yield from _aux_layer_ids(trained.aux_layer_ids, built.aux_layer_ids)
    if build.method.silent_fields:
        yield from _attention_pattern(draft, build)


def _not_checked(rule: str, field: str, draft: Draft, build: Build) -> NotChecked | None:
    if unknown := build.unknown.get(field):
        return NotChecked(rule, unknown.reason, unknown.aspect or "draft_config")
    if draft.config.get(field) and not build.states(field):
        return NotChecked(rule, f"the loader {build.loader.id} does not state {field}", "draft_config")
    return None


def _follows_from_sizes(field: str, trained: DraftConfig, built: DraftConfig) -> bool:
    causes = {
        "num_attention_heads": ["hidden_size"],
        "head_dim": ["hidden_size", "kv_lora_rank", "num_attention_heads"],
    }
    return any(trained.get(cause) != built.get(cause) for cause in causes.get(field, ()))


def _aux_layer_ids(trained: LayerIds, built: LayerIds) -> Iterator[Found]:
    if _could_be_default(trained, built) or _could_be_default(built, trained):
        yield NotChecked("captured-layers-differ", NO_TARGET.reason, "draft_config")
    elif trained != built:
        yield Issue("captured-layers-differ", config_field="aux_layer_ids")


def _could_be_default(ids: LayerIds, kind: LayerIds) -> bool:
    """Without a target the default is not known, but most lists are the default of no depth at all."""
    if not isinstance(kind, str) or isinstance(ids, str):
        return False
    spread = (ids[-1] + 2, 2 * ids[0] - 2, 2 * ids[0] - 1)
    depths = range(ids[-1], ids[-1] + 6) if kind == EAGLE3_DEFAULT else spread
    return any(default_layer_ids(kind, depth, len(ids)) == ids for depth in depths)


def _attention_pattern(draft: Draft, build: Build) -> Iterator[Found]:
    trained, built = draft.config, build.config
    layers = range(min(trained.num_hidden_layers or 1, 256))
    longest = draft.context_length if isinstance(draft.context_length, int) else None
    windows = _windows(trained, layers, longest)
    if "sliding_layers" in build.values and windows != _windows(built, layers, longest):
        same_layers = trained.sliding_layers == built.sliding_layers
        yield Issue("setting-differs", config_field="sliding_window" if same_layers else "sliding_layers")
    elif "is_causal" in build.values and _causal(trained, layers) != _causal(built, layers):
        yield Issue("setting-differs", config_field="is_causal")
    else:
        fields = (*(("sliding_layers", "sliding_window") if any(windows) else ()), "is_causal")
        yield from filter(None, (_not_checked("setting-differs", field, draft, build) for field in fields))


def _windows(config: DraftConfig, layers: range, longest: int | None) -> list[int | None]:
    window = config.sliding_window
    if window and longest and window >= longest:
        window = None  # a window as long as the context hides nothing
    return [window if index in config.sliding_layers else None for index in layers]


def _causal(config: DraftConfig, layers: range) -> list[bool]:
    stated = config.is_causal
    return [index in config.sliding_layers if stated is None else stated for index in layers]
