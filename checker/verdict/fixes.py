"""Looking for an exact remedy: each candidate is applied in memory and checked again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ..checks.diagnosis import Diagnosis, diagnose
from ..checks.issue import first_fix
from ..deployment.engine_args import with_options
from ..deployment.model import Deployment
from ..memo import memoized
from ..record import record
from ..rulebook.conditions import facts_named_in
from ..rulebook.schema import Rule

if TYPE_CHECKING:
    from .plan import Plan
    from .trial import Trial

_MOST_ROUNDS = 4  # one option's fix can call for another's
_BESIDE_THE_DRAFT = {"gpu", "given", "option", "target", "target_given", "trait"}


@record
class Attempt:
    after: Diagnosis
    plan: "Plan | None" = None
    costs: tuple[str, ...] = ()

    @property
    def works(self) -> bool:
        return not self.after.blockers


def best_attempt(first: Diagnosis) -> Attempt:
    """The first attempt that works, or else the one that comes nearest."""
    if any(first.rule(issue).final for issue in first.blockers):
        return Attempt(first)
    start = first.deployment
    nearest = _with_option_fixes(diagnose(start) if first.method_corrected else first)
    for trial in () if _leaves_nothing_to_rewrite(nearest.after) else trials(first):
        attempt = attempt_after(trial, start)
        if attempt.works:
            return attempt
        # What is left after a rewrite is the real obstacle, even where the list is no shorter.
        if nearest.plan is None or len(attempt.after.blockers) < len(nearest.after.blockers):
            nearest = attempt
    return nearest


def _leaves_nothing_to_rewrite(diagnosis: Diagnosis) -> bool:
    """Where only the GPU stands in the way, no other form of the draft gets past it."""
    return all(_is_about_the_gpu(diagnosis.rule(issue)) for issue in diagnosis.blockers)


@memoized
def _is_about_the_gpu(rule: Rule) -> bool:
    scopes = {name.partition(".")[0] for name in facts_named_in(rule.when or {})}
    return "gpu" in scopes and scopes <= _BESIDE_THE_DRAFT


def attempt_after(trial: "Trial", deployment: Deployment) -> Attempt:
    attempt = _with_option_fixes(diagnose(trial.applied_to(deployment)))
    return Attempt(attempt.after, trial.plan, trial.plan.costs + attempt.costs)


def _with_option_fixes(diagnosis: Diagnosis) -> Attempt:
    costs: dict[str, None] = {}
    for _ in range(_MOST_ROUNDS):
        args = before = diagnosis.deployment.args
        for changes, its_costs in filter(None, (first_fix(i, diagnosis.facts) for i in diagnosis.blockers)):
            args = with_options(args, changes)
            costs |= dict.fromkeys(its_costs)
        if args == before:
            break
        diagnosis = diagnose(replace(diagnosis.deployment, args=args))
    return Attempt(diagnosis, None, tuple(costs))


def trials(diagnosis: Diagnosis) -> Iterator["Trial"]:
    from .mtp_repair import mtp_repairs  # late, since most checks rewrite nothing
    from .rewrite import draft_rewrites

    deployment, in_use = diagnosis.deployment, diagnosis.facts.loader
    if (draft := deployment.draft) is None or not draft.stored:
        return
    for loader in sorted(diagnosis.loaders, key=lambda loader: loader is not in_use):
        if draft.mtp:
            yield from mtp_repairs(deployment, draft, loader)
        elif loader.convert_to:
            yield from draft_rewrites(deployment, draft, loader)
