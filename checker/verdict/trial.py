"""A plan's outcome as checkpoints in memory, so that it can be judged before a byte is written."""

from dataclasses import replace

from ..checkpoint.reader import CONFIG, QUANT_CONFIG
from ..checkpoint.types import Checkpoint, Tensor
from ..deployment.model import Deployment, Speculation
from ..drafts.draft import Draft
from ..engine.config_edits import keys_removed, keys_set
from ..files.json_types import Json, JsonObject, dig
from ..models.target import Target
from ..record import record
from ..rulebook.messages import show, some
from .plan import Copied, Plan, Rewrite
from .steps import Step, StepText

_ONE_FILE = "model.safetensors"

STATES_DEFAULTS = "as false"


@record
class Trial:
    plan: Plan
    draft: Draft
    target: Target | None

    def applied_to(self, deployment: Deployment) -> Deployment:
        speculation = Speculation(self.draft.method, self.draft, deployment.asked)
        return replace(deployment, target=self.target, speculation=speculation)


def preview(rewrite: Rewrite) -> Checkpoint:
    tensors = {
        name: Tensor(recipe.dtype, recipe.shape, _ONE_FILE, 0) for name, recipe in rewrite.tensors.items()
    }
    return replace(
        rewrite.source,
        config=rewrite.documents[CONFIG],
        quant_config=rewrite.documents.get(QUANT_CONFIG),
        tensors=tensors,
        modelopt_state=None,
        index_file=None,
        index=None,
        warnings=(),
    )


def documents(config: JsonObject, quant_config: JsonObject | None) -> dict[str, JsonObject]:
    return {CONFIG: config} if quant_config is None else {CONFIG: config, QUANT_CONFIG: quant_config}


def unchanged(checkpoint: Checkpoint) -> dict[str, Copied]:
    return {name: Copied(checkpoint, name) for name in checkpoint.tensors}


def config_steps(file: str, old: JsonObject, new: JsonObject) -> list[StepText]:
    changes = dict(keys_set(old, new))
    # Most of these only state a default, and would hide the change that matters.
    off = [path for path, value in changes.items() if value is False and dig(old, path) is None]
    written = [f"{path} = {_as_json(value)}" for path, value in changes.items() if path not in off]
    removed = list(keys_removed(old, new))
    steps = [Step.SET_KEYS(file=file, keys=some(written, 8))] if written else []
    steps += [Step.REMOVE_KEYS(file=file, keys=some(removed, 6))] if removed else []
    return steps + ([Step.STATE_DEFAULTS(file=file, keys=some(off, 4))] if off else [])


def _as_json(value: Json) -> str:
    return "null" if value is None else show(value)
