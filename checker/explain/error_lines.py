"""The lines of a log that a rule or a guard knows."""

import re
from collections import Counter

from ..record import record
from ..rulebook.book import RuleBook
from ..rulebook.ledger import Guard, log_pattern

# PyTorch, CUDA and Python print these for a thousand reasons.
_GENERIC = re.compile(
    r"The (expanded )?size of (the )?tensor .*must match.*|Sizes of tensors must match.*|size mismatch.*"
    r"|mat1 and mat2 .*|a and b must have same reduction dim.*|shape '.*' is invalid for input.*"
    r"|(an )?illegal memory access.*|device-side assert.*|index out of bounds.*|(CUDA )?out of memory.*"
    r"|expected Tensor as element.*|unsupported operand type.*|expected size \d+==.*|view size is not.*"
    r"|expected mat1 and mat2 .*|Decode out of memory.*|Memory access fault by GPU.*|cuMemcpyBatchAsync.*"
    r"|query and key must have the same dtype|list index out of range|AssertionError"
    r"|'NoneType' object (is not \w+|has no attribute '(shape|size|device|dtype)')"
)
_PREAMBLE = re.compile(r"(\w*(Error|Exception): )?(CUDA error: )?")
_IDS_AND_NUMBERS = re.compile(r"[0-9][0-9a-f]*")
_REPEATS = 3
_MOST_SHAPES = 50_000
_CONTEXT = 200  # characters kept on each side of a match
_SHORTEST_CODE = 30


@record
class Hit:
    line: int
    text: str
    name: str  # of a rule, or of a guard of `backend`
    backend: str | None
    generic: bool


class ErrorLineReader:
    def __init__(self, book: RuleBook) -> None:
        self._pending: dict[tuple[str, str | None], list[re.Pattern[str]]] = {
            (rule.id, None): [re.compile(pattern) for pattern in rule.log]
            for rule in book.rules.values()
            if rule.log
        }
        for backend in book.backends.values():
            for name, guard in backend.guards.by_id.items():
                if pattern := pattern_of(guard):
                    self._pending[name, backend.name] = [re.compile(pattern)]
        self._hits: dict[tuple[str, str | None], Hit] = {}
        self._shapes: Counter[int] = Counter()

    def read(self, number: int, line: str) -> None:
        # There are hundreds of patterns, and most of a long log is a few lines with other numbers.
        shape = hash(_IDS_AND_NUMBERS.sub("", line))
        if self._shapes[shape] >= _REPEATS:
            return
        if len(self._shapes) >= _MOST_SHAPES:
            self._shapes.clear()
        self._shapes[shape] += 1
        matches = [
            (key, match)
            for key, patterns in self._pending.items()
            for pattern in patterns
            if (match := pattern.search(line))
        ]
        for key, match in matches:
            hit = Hit(number, _excerpt(match), *key, generic=_is_generic(match))
            if key not in self._hits or (self._hits[key].generic and not hit.generic):
                self._hits[key] = hit

    def result(self) -> list[Hit]:
        """The first line of each, in the log's order."""
        return sorted(self._hits.values(), key=lambda hit: hit.line)


def pattern_of(guard: Guard) -> str | None:
    if guard.message:
        return log_pattern(guard.message)
    # A traceback shows the assertion itself.
    return log_pattern(guard.code) if guard.code and len(guard.code) >= _SHORTEST_CODE else None


def _is_generic(match: re.Match[str]) -> bool:
    preamble = _PREAMBLE.match(match.string, match.start())
    start = preamble.end() if preamble else match.start()
    nearby = _GENERIC.finditer(match.string, max(start - _CONTEXT, 0), match.end() + _CONTEXT)
    return any(generic.start() <= start and match.end() <= generic.end() for generic in nearby)


def _excerpt(match: re.Match[str]) -> str:
    """Whole words, and nothing of what a progress bar drew before them."""
    line, start, end = match.string, match.start(), min(match.end(), match.start() + 2 * _CONTEXT)
    before, after = line[:start].rpartition("\n")[2], line[end:].partition("\n")[0]
    if len(before) > _CONTEXT:
        before = "... " + before[-_CONTEXT:].partition(" ")[2]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT].rpartition(" ")[0] + " ..."
    return before + line[start:end] + after
