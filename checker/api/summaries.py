"""What a report says about its inputs."""

from ..drafts.draft import Draft
from ..memo import memoized
from ..models.model import Model
from ..models.target import Target
from ..report import DraftSummary, TargetSummary


def draft_summary(draft: Draft | None, target: Target | None) -> DraftSummary:
    if draft is None:
        return DraftSummary(target.location if target else "", None)
    return _of_draft(draft)


@memoized
def _of_draft(draft: Draft) -> DraftSummary:
    config = draft.config
    return DraftSummary(
        **vars(target_summary(draft)),
        family=draft.method.name if draft.method else None,
        producer=draft.training_tool.title if draft.training_tool else None,
        draft_vocab_size=config.draft_vocab_size,
        captured_layers=config.aux_layer_ids if isinstance(config.aux_layer_ids, tuple) else None,
        named_target=draft.named_target,
    )


@memoized
def target_summary(model: Model) -> TargetSummary:
    return TargetSummary(
        location=model.location,
        architecture=model.architecture,
        hidden_size=model.config.hidden_size,
        layers=model.config.num_hidden_layers,
        vocab_size=model.config.vocab_size,
        context_length=model.context_length if isinstance(model.context_length, int) else None,
        dtype=model.dtype,
        quantization=model.quantization.label if model.quantization else None,
        commit=model.checkpoint.commit,
    )
