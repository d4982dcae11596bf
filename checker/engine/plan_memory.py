"""What the weights take of each GPU, and the fewest GPUs on which they fit."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..deployment.engine_args import with_options
from ..deployment.model import Deployment
from ..drafts.draft import Draft
from ..drafts.recognize import read_mtp
from ..files.json_types import JsonObject, is_number
from ..memo import memoized
from ..models.base_weights import compare_base_weights, is_mtp_excerpt
from ..models.target import Target
from ..models.weight_bytes import Estimate, estimate_bytes, kv_values_per_token, stored_bytes
from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.conditions import first_value, holds
from ..rulebook.memory_schema import MemoryRules
from ..rulebook.schema_base import Source
from .facts import Facts, heads_divide

GIB = 1 << 30
_TP_SIZES = (1, 2, 4, 8, 16, 32, 64)
_THIN = 0.05  # of the GPU: less than this for activations and KV cache is hardly enough to start


@record
class MemoryPlan:
    """Bytes on one GPU."""

    tp_size: int
    target: int
    draft: int
    usable: int
    total: int
    one_request: int | None  # its KV cache at the longest context, where the engine insists on that
    context_length: int | None
    estimated: bool  # from the config, for want of tensors
    rough: bool

    @property
    def room(self) -> int:
        return self.usable - self.target - self.draft

    @property
    def cannot_fit(self) -> bool:
        return self.room + (self.target // 2 if self.rough else 0) <= 0

    @property
    def is_thin(self) -> bool:
        return self.room < _THIN * self.total

    @property
    def holds_a_request(self) -> bool:
        return self.room >= (self.one_request or 0)


@memoized
def plan_memory(facts: Facts) -> MemoryPlan | None:
    """None where the question or the rules give too little to go on."""
    deployment = facts.deployment
    target, gpu, rules = deployment.target, deployment.gpu, deployment.release.backend.memory
    if target is None or gpu is None or not gpu.memory or rules is None:
        return None
    if rules.offloads_otherwise and holds(rules.offloads_otherwise, facts) is True:
        return None
    weights, estimated = _target_bytes(target, deployment.book)
    if isinstance(on_host := first_value(rules.on_host, facts)[0], str) and not estimated:
        weights = weights._replace(total=weights.total - _bytes_matching(target, on_host))
    tp, attention_tp = (_count(facts[f"option.{name}"]) for name in (rules.tp_option, "attention_tp"))
    pp, expert_dp = (_count(_number(sources, facts)) for sources in (rules.pp_size, rules.expert_dp_size))
    share = weights.experts / weights.total if weights.total else 0
    # The best case, so that an error is certain: with DP attention, some of the rest is on every rank.
    per_byte = (share / expert_dp + 1 - share) / tp
    on_gpu = weights.total * per_byte / pp * _kept_at_load(target, rules, facts)
    draft = deployment.draft
    drafting = _draft_bytes(draft) * (per_byte if draft.mtp else 1 / tp) if draft else 0
    context = _number(rules.context_length, facts)
    return MemoryPlan(
        tp_size=tp,
        target=int(max(0, on_gpu - (_number(rules.offloaded_gib, facts) or 0) * GIB)),
        draft=int(drafting),
        usable=int(gpu.memory * GIB * min(1, _number(rules.usable_fraction, facts) or 1)),
        total=int(gpu.memory * GIB),
        one_request=_kv_bytes(target, int(context), attention_tp, rules, facts) // pp if context else None,
        context_length=int(context) if context else None,
        estimated=estimated,
        rough=estimated and weights.rough,
    )


def smallest_tp_size(deployment: Deployment) -> int | None:
    """That leaves room to work in; else, that fits at all."""
    rules, gpu = deployment.release.backend.memory, deployment.gpu
    if rules is None or gpu is None:
        return None
    tight = None
    for size in _TP_SIZES:
        if (gpu.counted and size > gpu.count * gpu.nodes) or not heads_divide(deployment, size):
            continue
        plan = plan_memory(Facts(_with_tp_size(deployment, size)))
        if plan is None:
            return None
        if not plan.is_thin and plan.holds_a_request:
            return size
        tight = tight or (None if plan.cannot_fit else size)
    return tight


def with_fitting_tp_size(deployment: Deployment) -> Deployment:
    """For a command of ours. Where nothing fits, all the GPUs there are, to show by how much."""
    gpu = deployment.gpu
    if gpu is None or not gpu.memory or deployment.target is None:
        return deployment
    allowed = [size for size in _TP_SIZES if size <= gpu.count * gpu.nodes and heads_divide(deployment, size)]
    return _with_tp_size(deployment, smallest_tp_size(deployment) or max(allowed, default=1))


def weights_in_all(deployment: Deployment) -> int | None:
    target, draft = deployment.target, deployment.draft
    if target is None:
        return None
    return int(_target_bytes(target, deployment.book)[0].total) + (_draft_bytes(draft) if draft else 0)


def _with_tp_size(deployment: Deployment, size: int) -> Deployment:
    rules = deployment.release.backend.memory
    changes: JsonObject = {rules.tp_option: size if size > 1 else None} if rules else {}
    return replace(deployment, args=with_options(deployment.args, changes))


@memoized
def _target_bytes(target: Target, book: RuleBook) -> tuple[Estimate, bool]:
    """Without its MTP layers, which count as the draft; and whether only the config was there to go by."""
    estimate = estimate_bytes(target)
    if not target.has_weights or compare_base_weights(target).missing_layers or is_mtp_excerpt(target):
        return estimate, True
    mtp = read_mtp(target.checkpoint, book)
    drafts = [*target.draft_tensors.values(), *(mtp.mtp.tensors.values() if mtp and mtp.mtp else ())]
    whole = compare_base_weights(target).stored_bytes or stored_bytes(target.checkpoint.tensors.values())
    total = whole - stored_bytes(drafts)
    return Estimate(total, total * estimate.experts / (estimate.total or 1), False), False


@memoized
def _bytes_matching(target: Target, pattern: str) -> int:
    tensors = target.checkpoint.tensors
    return stored_bytes(tensors[name] for name in filter(re.compile(pattern).search, tensors))


@memoized
def _draft_bytes(draft: Draft) -> int:
    """A copy of the target's embedding or `lm_head` is not loaded twice."""
    tensors = draft.checkpoint.tensors
    own = [
        item for item in draft.stored if item.canonical not in draft.expected or draft.needs(item.canonical)
    ]
    names = [name for item in own for name in (item.name, *item.scales)] if draft.stored else list(tensors)
    return stored_bytes(tensors[name] for name in names) if draft.stored or not draft.mtp else 0


def _kept_at_load(target: Target, rules: MemoryRules, facts: Facts) -> float:
    method, _ = first_value(rules.quantized_at_load, facts)
    return (
        rules.bits_at_load.get(method, 4) / 16 if isinstance(method, str) and not target.quantization else 1
    )


def _kv_bytes(target: Target, tokens: int, tp_size: int, rules: MemoryRules, facts: Facts) -> int:
    """At the least: layers with a window or a state of their own are not counted."""
    unlisted_windows = target.sliding_window and not any("sliding" in kinds for kinds in target.layer_kinds)
    if unlisted_windows or not target.blocks.layer:
        return 0
    layers = sum("attention" in kinds and "sliding" not in kinds for kinds in target.layer_kinds)
    dtype = str(first_value(rules.kv_cache_dtype, facts)[0] or "auto")
    dtype = str(target.kv_cache_quant or "16") if dtype == "auto" else dtype
    bits = 16 if "16" in dtype else 8 if "8" in dtype else 4
    return tokens * kv_values_per_token(target.config, layers, tp_size) * bits // 8


def _number(sources: Iterable[Source], facts: Facts) -> float | None:
    value, _ = first_value(sources, facts)
    return value if is_number(value) and 0 < value < 1e12 else None


def _count(value: object) -> int:
    return int(value) if is_number(value) and 1 <= value < 1e6 else 1
