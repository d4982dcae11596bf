"""What an extractor declares about each table that it reads."""

from collections.abc import Callable, Mapping

from ..record import record
from .symbols import Source

Entries = Mapping[str, str | int | None]

# The value of an entry that the source names but that reading alone cannot confirm.
UNVERIFIED = "unverified"


@record
class Extractor:
    """`read` gives None when the release has no such mechanism, so that the table says nothing of it.

    From `expected_since` up to `expected_until`, finding nothing means that the source has moved.
    """

    table: str
    evidence: str
    read: Callable[[Source], Entries | None]
    expected_since: str = "0.dev0"
    expected_until: str | None = None
    backends: tuple[str, ...] = ()  # all that share the table, if not the engine's own alone
