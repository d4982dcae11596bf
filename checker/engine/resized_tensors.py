"""What an engine does with a tensor of another size than its parameter."""

import re
from collections.abc import Iterable, Mapping, Sequence

from ..rulebook.schema import Misfit, Resizing

_MISFITS: dict[tuple[int, bool], Misfit] = {
    (0, True): "more_rows",
    (0, False): "fewer_rows",
    (1, True): "more_columns",
    (1, False): "fewer_columns",
}
_INNER_AXES = {"gate_proj.weight": 0, "up_proj.weight": 0, "down_proj.weight": 1}


def is_made_to_fit(
    name: str, shape: Sequence[int], needed: Sequence[int | None], resizings: Iterable[Resizing]
) -> bool:
    """A layer that is split among ranks takes its slice of that axis, and never looks at the whole length."""
    if len(shape) != len(needed) or len(shape) > 2:
        return False
    sizes = enumerate(zip(shape, needed, strict=True))
    misfits = {_MISFITS[axis, has > needs] for axis, (has, needs) in sizes if needs and has != needs}
    return any(misfits <= set(each.misfits) and re.search(each.match, name) for each in resizings)


def padded_mlps(
    misfits: Mapping[str, tuple[Sequence[int], Sequence[int | None]]], resizings: Iterable[Resizing]
) -> set[str]:
    """The weights of MLPs that are padded with zeros in all three projections, and so compute the same."""
    zeros, found = [each for each in resizings if each.zeros], set[str]()
    for at in (
        name.removesuffix("down_proj.weight") for name in misfits if name.endswith("down_proj.weight")
    ):
        axes = {at + leaf: axis for leaf, axis in _INNER_AXES.items()}
        is_padded = all(name in misfits and is_made_to_fit(name, *misfits[name], zeros) for name in axes)
        if is_padded and len({misfits[name][0][axis] for name, axis in axes.items()}) == 1:
            found.update(axes)
    return found
