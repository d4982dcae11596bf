"""Whether the weights fit on the GPUs, with room for a KV cache."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.facts import Facts
from ..engine.plan_memory import MemoryPlan, plan_memory, smallest_tp_size
from ..report import NotChecked
from ..rulebook.conditions import Fact
from ..rulebook.messages import gib
from ..rulebook.schema import Fix
from .issue import Found, Issue

_GPUS_IN_A_NODE = 8


def check_memory(facts: Facts) -> Iterator[Found]:
    deployment = facts.deployment
    gpu, rules = deployment.gpu, deployment.release.backend.memory
    if deployment.target is None or gpu is None or not gpu.memory:
        return
    if rules is None or (plan := plan_memory(facts)) is None:
        reason = "the options offload weights by an amount that they do not state"
        yield NotChecked("weights-do-not-fit", reason if rules else "the rules do not estimate it", "memory")
        return
    values = _in_words(plan)
    if plan.cannot_fit:
        size = smallest_tp_size(deployment)
        costs = (f"{size} GPUs for each replica instead of {plan.tp_size}",)
        fixes = (Fix(options={rules.tp_option: size}, costs=costs),) if size and size > plan.tp_size else ()
        enough = size or smallest_tp_size(replace(deployment, gpu=replace(gpu, counted=False)))
        values["enough"] = enough if enough and enough > plan.tp_size else "more"
        yield Issue("weights-do-not-fit", values, option=rules.tp_option, fixes=fixes)
    elif plan.rough and plan.is_thin:
        reason = f"the config gives only a rough size for the weights: {values['weights']} on each GPU"
        yield NotChecked("weights-do-not-fit", reason, "memory")
    elif not plan.holds_a_request:
        yield Issue("context-does-not-fit", values)
    elif plan.is_thin:
        yield Issue("memory-margin-thin", values)
    if plan.tp_size > _GPUS_IN_A_NODE and not deployment.args_given and not gpu.counted:
        yield Issue("needs-several-nodes", values)


def _in_words(plan: MemoryPlan) -> dict[str, Fact]:
    about = "about " if plan.estimated else ""
    return {
        "weights": about + gib(plan.target + plan.draft),
        "usable": gib(plan.usable),
        "room": about + gib(max(0, plan.room)),
        "tp_size": plan.tp_size,
        "one_request": gib(plan.one_request or 0),
        "context_length": plan.context_length,
    }
