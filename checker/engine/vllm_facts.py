"""The facts that start with `vllm.`: its token budgets, lengths and schedules."""

import math
from itertools import pairwise

from ..deployment.model import Deployment
from ..files.json_types import Json, is_number, text_at
from ..rulebook.conditions import Facts, Unknown
from ..rulebook.facts import fact

_SPECULATIVE = "given.speculative_config."
_ROPE_WITHOUT_LIMIT = (None, "default", "linear", "llama3", "ntk", "proportional")
_BYTES = {"float32": 4, "bfloat16": 2, "float16": 2}
_ROOM_FOR_PROMPTS = 2048  # tokens that a remedy leaves in each step, the smallest default budget


class _Undecided(Exception):
    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class VllmFacts:
    def __init__(self, deployment: Deployment, facts: Facts) -> None:
        self._deployment, self._facts = deployment, facts

    def value(self, name: str) -> Json | Unknown:
        """A number that is not known leaves every fact that is worked out from it unknown."""
        try:
            found: Json = getattr(self, name)
        except _Undecided as undecided:
            return undecided.unknown
        return found

    def _number(self, name: str, otherwise: int = 0) -> int:
        if isinstance(value := self._facts[name], Unknown):
            raise _Undecided(value)
        return value if isinstance(value, int) else otherwise

    def _default(self, name: str) -> int:
        return self._number(f"option.default_{name}") * self._number("option.budget_factor", 1)

    @fact
    def default_batched_tokens(self) -> int:
        """`max_num_batched_tokens` where it is not given"""
        tokens, context = self._default("batched_tokens"), self._facts["option.max_model_len"]
        if not isinstance(context, int):
            return tokens
        if self._facts["option.enable_chunked_prefill"] is False:
            tokens = max(tokens, context)
        sequences = self._number("given.max_num_seqs") or self._default("sequences")
        return min(tokens, sequences * context) if self._facts["option.budgets_bound_each_other"] else tokens

    @fact
    def default_sequences(self) -> int:
        """`max_num_seqs` where it is not given"""
        bound = (
            self._number("option.max_num_batched_tokens")
            if self._facts["option.budgets_bound_each_other"]
            else 0
        )
        return min(self._default("sequences"), bound or self._default("sequences"))

    @fact
    def verified_tokens(self) -> int:
        """tokens of a step in which every request verifies a whole draft"""
        return self._number("option.max_num_seqs") * (self._number("option.draft_length") + 1)

    @fact
    def reserved_tokens(self) -> int:
        """tokens of each step that are kept back for drafting"""
        slots = self._number("option.draft_slots")
        return slots and slots * (
            self._number("option.max_num_seqs") if self._facts["option.reserves_per_request"] else 1
        )

    @fact
    def schedulable_tokens(self) -> int:
        """tokens of each step that drafting leaves"""
        return self._number("option.max_num_batched_tokens") - self.reserved_tokens

    @fact
    def ample_tokens(self) -> int:
        """a budget with room for every request's draft and for prompts, whatever the GPU"""
        sequences = self._number("given.max_num_seqs") or 1024 * self._number("option.budget_factor", 1)
        wanted = sequences * (self._number("option.draft_length") + 1) + _ROOM_FOR_PROMPTS
        context = (
            self._facts["option.max_model_len"]
            if self._facts["option.enable_chunked_prefill"] is False
            else 0
        )
        return max(1 << (wanted - 1).bit_length(), context if isinstance(context, int) else 0)

    @fact
    def drafted_sequences(self) -> int | None:
        """requests whose blocks fit into one draft pass"""
        block = self._number("option.draft_slots")
        return self._number("option.max_num_batched_tokens") // block if block else None

    @fact
    def draft_length_limit(self) -> int | None:
        """the context to which the draft holds the server; unset where its RoPE table just grows"""
        if (
            (draft := self._deployment.draft) is None
            or draft.mtp
            or not isinstance(draft.context_length, int)
        ):
            return None
        scaling = draft.config.rope_scaling or {}
        kind = text_at(scaling, "rope_type") or text_at(scaling, "type")
        if self._facts["draft.family"] != "draft-model":
            if kind in _ROPE_WITHOUT_LIMIT:
                return None
            before, factor = scaling.get("original_max_position_embeddings"), scaling.get("factor")
            if "yarn" in str(kind) and is_number(before) and is_number(factor):
                return int(before * factor)
        return min(draft.context_length, self._number(f"{_SPECULATIVE}max_model_len") or draft.context_length)

    @fact
    def hybrid_block_size(self) -> int | None:
        """the least multiple of the given block size whose attention page holds a Gated DeltaNet state"""
        if (target := self._deployment.target) is None or not (block := self._number("given.block_size")):
            return None
        block = math.lcm(block, self._number("option.state_alignment", 1))
        names = ("num_key_heads", "key_head_dim", "num_value_heads", "value_head_dim", "conv_kernel_dim")
        key_heads, key, value_heads, value, kernel = (
            target.config.size(f"linear_{name}") or 0 for name in names
        )
        ranks = self._number("option.tensor_parallel_size", 1)
        window = (2 * key_heads * key + value_heads * value) * (
            kernel - 1 + self._number("option.draft_length")
        )
        width = _BYTES.get(str(self._facts["option.activation_dtype"]), 2)
        state = value_heads * value * key * _BYTES.get(str(self._facts["option.ssm_dtype"]), width)
        heads = max((target.config.num_key_value_heads or 0) // ranks, 1)
        quantized = str(self._facts["option.cache_dtype"]).startswith("fp8")
        token = 2 * heads * (target.config.head_dim or 0) * (1 if quantized else width)
        return (
            block * math.ceil((window * width + state) / ranks / (block * token)) if state and token else None
        )

    @fact
    def largest_dcp_size(self) -> int:
        """without MLA, the ranks that hold the same KV head"""
        copies = self._number("option.tensor_parallel_size", 1) // self._number(
            "target.num_key_value_heads", 1
        )
        return max(copies, 1) * self._number("given.prefill_context_parallel_size", 1)

    @fact
    def indexer_blocks(self) -> int:
        """blocks of 64 tokens that the longest request takes on one rank, under sparse MLA"""
        ranks = self._number("given.decode_context_parallel_size", 1)
        return math.ceil(self._number("option.max_model_len") / (64 * max(ranks, 1)))

    @fact
    def expert_shard(self) -> int | None:
        """inner size of one expert on one rank"""
        size = self._number("target.moe_intermediate_size")
        if not size or self._facts["option.enable_expert_parallel"] is True:
            return size or None
        return (
            size
            // self._number("option.tensor_parallel_size", 1)
            // self._number("option.data_parallel_size", 1)
        )

    @fact
    def expert_algorithm(self) -> str | None:
        """ModelOpt's `quant_algo` for the target's routed experts, where all have the same"""
        if (target := self._deployment.target) is None or target.quantization is None:
            return None
        named = target.quantization.algorithms
        own = {algorithm for module, algorithm in named.items() if "experts" in module.split(".")}
        found = own or {algorithm for module, algorithm in named.items() if not module}
        return found.pop() if len(found) == 1 else None

    @fact
    def expert_ranks(self) -> int:
        """the ranks that share the experts out under expert parallelism"""
        sizes = ("tensor_parallel_size", "data_parallel_size", "prefill_context_parallel_size")
        return math.prod(self._number(f"option.{name}", 1) for name in sizes)

    @fact
    def balanced_experts(self) -> int:
        """the target's routed experts and the redundant ones of EPLB"""
        return self._number("target.num_experts") + self._number("given.eplb_config.num_redundant_experts")

    @fact
    def balanced_draft_experts(self) -> int:
        """likewise for the draft"""
        redundant = self._number("given.eplb_config.draft_num_redundant_experts")
        return self._number("trained.num_experts") + redundant

    @fact
    def schedule_fault(self) -> str | None:
        """what is wrong with `num_speculative_tokens_per_batch_size`"""
        rows = self._facts[f"{_SPECULATIVE}num_speculative_tokens_per_batch_size"]
        if not isinstance(rows, list):
            return None
        ranges = sorted(row for row in rows if _is_three_integers(row))
        if not rows or len(ranges) < len(rows):
            return "it must list [first batch size, last batch size, tokens] at least once"
        if any(first > last or tokens < 0 for first, last, tokens in ranges):
            return "a range ends before it starts, or has a negative length"
        if any(later[0] <= earlier[1] for earlier, later in pairwise(ranges)):
            return "its ranges overlap"
        return "its first range must start at 1" if ranges[0][0] != 1 else None

    @fact
    def synthetic_fault(self) -> str | None:
        """what is wrong with the acceptance that synthetic rejection is to fake"""
        rates, length = (
            self._facts[f"{_SPECULATIVE}synthetic_acceptance_{name}"] for name in ("rates", "length")
        )
        tokens = self._number("option.draft_length")
        if (rates is None) == (length is None):
            return "it takes exactly one of synthetic_acceptance_rates and synthetic_acceptance_length"
        if not isinstance(rates, list):
            fits = not isinstance(length, int | float) or 1 <= length <= tokens + 1
            return None if fits else f"synthetic_acceptance_length must lie between 1 and {tokens + 1}"
        if len(rates) != tokens:
            return f"it takes one rate for each of the {tokens} draft tokens"
        falling = all(map(is_number, rates)) and all(a >= b for a, b in pairwise([1, *rates, 0]))
        return None if falling else "the rates must lie between 0 and 1, and never rise"

    @fact
    def key_given_twice(self) -> str | None:
        """a key of speculative_config that is also given by a flag of its own, such as --spec-tokens"""
        keys = ("method", "model", "num_speculative_tokens")
        spelled = ((key, self._deployment.args.spelled.get(f"speculative_config.{key}")) for key in keys)
        return next((key for key, how in spelled if how and how.twice), None)

    @fact
    def largest_capture_size(self) -> int | None:
        """the largest of the CUDA graph sizes that were listed"""
        sizes = self._facts["option.cudagraph_capture_sizes"]
        listed = sizes if isinstance(sizes, list) else [sizes]
        return max((int(size) for size in map(str, listed) if size.isdecimal()), default=None)


def _is_three_integers(row: Json) -> bool:
    return isinstance(row, list) and len(row) == 3 and all(isinstance(each, int) for each in row)
