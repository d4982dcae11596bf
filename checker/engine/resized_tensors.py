"""What an engine does with a tensor of another size than its parameter."""

import re
from collections.abc import Iterable, Sequence

from ..rulebook.schema import Misfit, Resizing

_MISFITS: dict[tuple[int, bool], Misfit] = {
    (0, True): "more_rows",
    (0, False): "fewer_rows",
    (1, True): "more_columns",
    (1, False): "fewer_columns",
}


def is_made_to_fit(
    name: str, shape: Sequence[int], needed: Sequence[int | None], resizings: Iterable[Resizing]
) -> bool:
    """A layer that is split among ranks takes its slice of that axis, and never looks at the whole length."""
    if len(shape) != len(needed) or len(shape) > 2:
        return False
    sizes = enumerate(zip(shape, needed, strict=True))
    misfits = {_MISFITS[axis, has > needs] for axis, (has, needs) in sizes if needs and has != needs}
    return any(misfits <= set(each.misfits) and re.search(each.match, name) for each in resizings)
