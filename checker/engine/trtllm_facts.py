"""The facts that start with `trtllm.`: what TensorRT-LLM makes of its schedules, trees and buffers."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from ..files.json_types import Json
from ..rulebook.conditions import Unknown
from ..rulebook.facts import fact

if TYPE_CHECKING:
    from .facts import Facts

_RESERVED_GIB = 4 + 6  # for the runtime and for activations
_BUFFER_BYTES = 2 * 2  # keys and values, in 16 bits
_FORMAT_NAMES = {  # those that need the newest GPU first
    "nvfp4": "NVFP4",
    "mxfp4": "MXFP4",
    "fp8-block": "block FP8",
    "fp8-rowwise": "row-wise FP8",
    "fp8": "FP8",
    "int4": "INT4",
}


def _whole(value: object) -> int | None:
    """A JSON file's keys are text, which pydantic takes for the number."""
    text = str(value)
    return int(text) if len(text) < 10 and text.removeprefix("-").isdecimal() else None


class TrtllmFacts:
    def __init__(self, facts: "Facts") -> None:
        self._facts = facts

    def _number(self, name: str) -> int:
        value = self._facts[name]
        return value if isinstance(value, int) else 0

    def _schedule(self) -> dict[int, int] | None:
        """Draft lengths by batch size, the smallest batch first. None if it is no such mapping."""
        given = self._facts["given.speculative_config.draft_len_schedule"]
        if not isinstance(given, Mapping) or not given:
            return None
        rows = [(_whole(batch), _whole(length)) for batch, length in given.items()]
        if any(None in row for row in rows):
            return None
        return dict(sorted(cast("list[tuple[int, int]]", rows)))

    def _paths(self) -> list[list[Json]]:
        given = self._facts["option.speculative_config.eagle_choices"]
        return [path if isinstance(path, list) else [] for path in given] if isinstance(given, list) else []

    def _formats(self) -> list[str]:
        used = (self._facts["target.quant_format"], self._facts["draft.quant_format"])
        return [name for key, name in _FORMAT_NAMES.items() if key in used]

    @fact
    def cuda_graphs(self) -> bool:
        """cuda_graph_config is not null, which would switch the graphs off"""
        return self._facts.deployment.args.options.get("cuda_graph_config", {}) is not None

    @fact
    def formats(self) -> str | None:
        """the target's and the draft's quantization, such as `block FP8`"""
        return " or ".join(self._formats()) or None

    @fact
    def newest_format(self) -> str | None:
        """the one of those that needs the newest GPU"""
        return next(iter(self._formats()), None)

    @fact
    def newest_format_sm(self) -> int | None:
        """the SM that it needs"""
        return {None: None, "INT4": 80, "FP8": 89}.get(self.newest_format, 90)

    @fact
    def other_backend(self) -> str | None:
        """the launch's own `--backend`, if it is judged for another flow"""
        return self._facts.deployment.args.other_backend

    @fact
    def schedule_fault(self) -> str | None:
        """what the engine's validator refuses in `draft_len_schedule`"""
        if (schedule := self._schedule()) is None:
            given = self._facts["given.speculative_config.draft_len_schedule"]
            return None if given is None else "does not map batch sizes to draft lengths"
        batch, length = next(iter(schedule.items()))
        longest = self._number("given.speculative_config.max_draft_len")
        if batch < 1:
            return f"has the batch size {batch}"
        if min(schedule.values()) < 0:
            return f"has the draft length {min(schedule.values())}"
        if longest and length != longest:
            return f"starts at length {length}, and max_draft_len is {longest}"
        if longest and max(schedule.values()) > longest:
            return f"has the length {max(schedule.values())}, above max_draft_len {longest}"
        return None

    @fact
    def schedule_start(self) -> int | None:
        """the smallest batch size in `draft_len_schedule`"""
        return next(iter(self._schedule() or ()), None)

    @fact
    def drafting_stops_at(self) -> int | None:
        """the smallest batch, within `max_batch_size`, at which a schedule stops drafting"""
        limit = self._number("option.speculative_config.max_concurrency")
        schedule, below = self._schedule() or ({limit: 1} if limit else {}), 0
        for batch, length in schedule.items():
            if length == 0:
                break
            below = batch
        return below + 1 if schedule and below < self._number("option.max_batch_size") else None

    @fact
    def tree_depth(self) -> int | None:
        """the longest path in `eagle_choices`"""
        return max(map(len, self._paths()), default=None)

    @fact
    def tree_is_chain(self) -> bool:
        """whether `eagle_choices` has one node on each level"""
        paths = self._paths()
        return bool(paths) and len(set(map(str, paths))) == self.tree_depth

    @fact
    def tree_is_connected(self) -> bool:
        """whether each entry of `eagle_choices` is a path whose parent is listed too"""
        paths = self._paths()
        listed = {"[]", *map(str, paths)}
        return all(path and str(path[:-1]) in listed for path in paths)

    @fact
    def context_buffer_gib(self) -> int | None:
        """GiB that DFlash's own context buffers take on each GPU"""
        lengths = [self._number("option.max_seq_len") or self._number("target.context_length")]
        lengths.append(self._number("config.max_position_embeddings"))
        step = self._number("option.tokens_per_step")
        if not any(lengths) or not step:
            return None
        batch = min(self._number("option.max_batch_size"), self._number("option.max_num_tokens") // step)
        heads = -(
            -self._number("trained.num_key_value_heads") // (self._number("option.tensor_parallel_size") or 1)
        )
        per_token = self._number("trained.num_hidden_layers") * heads * self._number("trained.head_dim")
        return (batch + 1) * (min(filter(None, lengths)) + step) * per_token * _BUFFER_BYTES >> 30

    @fact
    def context_buffer_room_gib(self) -> int | Unknown | None:
        """GiB that the engine leaves for those buffers and the weights together"""
        if (gpu := self._facts.deployment.gpu) is None:
            return Unknown("no GPU was given", "memory")
        return None if gpu.memory is None else int(gpu.memory) - _RESERVED_GIB
