"""The facts that follow from the checkpoints and the method alone, whatever the release, GPU and options."""

from typing import cast

from ..deployment.model import Deployment
from ..drafts.draft import Draft
from ..files.json_types import dig
from ..memo import memoized
from ..methods.method import Method
from ..models.config import MODEL_FIELDS, DraftConfig, ModelConfig
from ..models.model import Model
from ..models.target import Target, absent_size
from ..rulebook.conditions import Fact, Unknown

NO_TARGET = Unknown("no target was given", "target_class")
NO_DRAFT = Unknown("no draft was given", "draft_config")
_IN_EVERY_TARGET = (
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "vocab_size",
)


class ModelFacts(dict[str, Fact]):
    """Filled as they are asked for."""

    def __init__(
        self, draft: Draft | None, target: Target | None, method: Method | None, trained: DraftConfig | None
    ) -> None:
        self.draft, self.target, self.method, self.trained = draft, target, method, trained

    @property
    def without_draft(self) -> Unknown | None:
        """What a fact about the draft is where there is none."""
        return NO_DRAFT if self.method and self.method.has("has_draft") else None

    def __missing__(self, name: str) -> Fact:
        self[name] = value = self._work_out(*name.partition(".")[::2])
        return value

    def _work_out(self, scope: str, path: str) -> Fact:
        method, draft, target = self.method, self.draft, self.target
        if scope in ("target", "target_config"):
            return _of_target(target, scope, path)
        if scope == "trait":
            return method is not None and method.has(path)
        if scope == "draft" and path in ("family", "title"):
            return None if method is None else method.name if path == "family" else method.title
        if draft is None or self.trained is None:
            return self.without_draft
        if scope == "draft":
            return cast(Fact, getattr(draft, path))
        if scope == "pair":
            return _vocab_gap(self.trained, target.config) if target else NO_TARGET
        field, _, index = path.partition(".")
        if index:
            return layer_id_at(self[f"trained.{field}"], index)
        value = self.trained.get(field)
        return NO_TARGET if field == "aux_layer_ids" and isinstance(value, str) else value


def model_facts(deployment: Deployment, trained: DraftConfig | None) -> ModelFacts:
    """Shared by all deployments of the same models. `trained` is given for a draft being rewritten."""
    draft, target, method = deployment.draft, deployment.target, deployment.method
    if (owner := draft or target) is None or (trained and not (draft and trained is draft.config)):
        return ModelFacts(draft, target, method, trained)
    return _shared(owner, draft, target, method)


@memoized
def _shared(owner: Model, draft: Draft | None, target: Target | None, method: Method | None) -> ModelFacts:
    return ModelFacts(draft, target, method, draft.config if draft else None)


def layer_id_at(ids: Fact, index: str) -> Fact:
    return NO_TARGET if isinstance(ids, Unknown | str) else dig(ids, index)


def _of_target(target: Target | None, scope: str, path: str) -> Fact:
    if target is None:
        return NO_TARGET
    if scope == "target_config":
        return dig(target.config_file, path)
    if path not in MODEL_FIELDS:
        return cast(Fact, getattr(target, path))
    value = target.config.get(path)
    return absent_size(path) if value is None and path in _IN_EVERY_TARGET else value


def _vocab_gap(draft: ModelConfig, target: ModelConfig) -> float | Unknown:
    if draft.vocab_size and target.vocab_size:
        return abs(draft.vocab_size - target.vocab_size) / target.vocab_size
    return Unknown("a vocabulary size is not known", "draft_config")
