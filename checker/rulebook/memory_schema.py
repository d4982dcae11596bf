"""The `memory` section of a rule file: the options that decide how much of a GPU the weights take."""

from dataclasses import field

from ..record import record
from .schema_base import Condition, Source, Strict


@record(kw_only=True)
class MemoryRules(Strict):
    tp_option: str  # the one that a command of ours sets
    pp_size: tuple[Source, ...] = ()
    expert_dp_size: tuple[Source, ...] = ()  # further ranks, besides TP and PP, that share out the experts
    usable_fraction: tuple[Source, ...] = ()  # for weights and KV cache together; by default, all
    offloaded_gib: tuple[Source, ...] = ()  # of each GPU's weights
    on_host: tuple[Source, ...] = ()  # a regular expression of the tensors that stay in the host's memory
    offloads_otherwise: Condition | None = None  # by an amount that the options do not state
    quantized_at_load: tuple[Source, ...] = ()  # the method, for a checkpoint that is unquantized
    bits_at_load: dict[str, int] = field(default_factory=dict)  # by that method; 4 for any other
    kv_cache_dtype: tuple[Source, ...] = ()
    context_length: tuple[Source, ...] = ()  # where the engine will not start unless one such request fits
