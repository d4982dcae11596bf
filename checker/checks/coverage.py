"""What a diagnosis has and has not examined."""

from typing import get_args

from ..deployment.model import Deployment
from ..engine.plan_memory import weights_in_all
from ..report import Aspect, Coverage
from ..rulebook.messages import gib, some
from .diagnosis import Diagnosis
from .target import stands_for_its_config


def coverage(diagnosis: Diagnosis) -> tuple[Coverage, ...]:
    rows = []
    for aspect in get_args(Aspect):
        reasons = dict.fromkeys(each.reason for each in diagnosis.not_checked if each.aspect == aspect)
        unreached = "a finding ended the check before it" if aspect in diagnosis.unreached else None
        reason = _left_out(aspect, diagnosis.deployment) or unreached or some(list(reasons), separator="; ")
        rows.append(Coverage(aspect, not reason, reason or None))
    return tuple(rows)


def nothing_covered(reason: str) -> tuple[Coverage, ...]:
    return tuple(Coverage(aspect, False, reason) for aspect in get_args(Aspect))


def _left_out(aspect: Aspect, deployment: Deployment) -> str | None:
    """Why the question itself gives nothing to check."""
    target, draft, gpu = deployment.target, deployment.draft, deployment.gpu
    if aspect.startswith("draft"):
        if draft is None:
            return "there is no draft"
        return "the draft has no weights" if aspect == "draft_weights" and not draft.has_weights else None
    if aspect in ("kernels", "memory") and gpu is None:
        return "no GPU was given"
    if aspect in ("options", "kernels"):
        return None
    if target is None:
        return "no target was given"
    if aspect == "target_weights" and stands_for_its_config(target, deployment.args.served is not None):
        return "the target was given as its config"
    if aspect == "memory" and gpu and not gpu.memory:
        size = gib(weights_in_all(deployment) or 0)
        return f"{gpu.name} does not tell the GPU's size; the weights take {size}"
    return None
