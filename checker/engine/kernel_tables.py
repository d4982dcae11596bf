"""Tables whose keys are conditions, such as `backend=FLASH_ATTN gpu=sm80,sm89 kv_cache_dtype!=auto`."""

from collections.abc import Mapping
from functools import cache

from ..files.json_types import Json
from ..memo import memoized
from ..rulebook.book import Release
from ..rulebook.conditions import Unknown

NO_REFUSAL = "no refusal"
Settings = Mapping[str, Json]
_Condition = tuple[str, list[str], bool]  # a setting, values, and whether it is to be among them
_Row = tuple[list[_Condition], str]


@memoized
def surveyed_around(release: Release, table: str) -> list[Release]:
    """The release itself if it was surveyed; else the nearest on both sides, which count where they agree."""
    if release.table(table) is not None:
        return [release]
    surveyed = [each for each in release.backend.releases.values() if each.table(table) is not None]
    before = [each for each in surveyed if each.position < release.position]
    after = surveyed[len(before) :]
    return [before[-1], after[0]] if before and after else []


def not_surveyed(release: Release) -> Unknown:
    title = release.backend.engine.title
    return Unknown(
        f"the kernels of {title} {release.version} were not surveyed for these settings", "kernels"
    )


def first_match(release: Release, table: str, settings: Settings) -> str | None:
    """The value of the first row whose every condition the settings meet."""
    return _first_match(release, table, tuple((name, str(value).lower()) for name, value in settings.items()))


def refusal_in(release: Release, table: str, settings: Settings) -> str | Unknown | None:
    """For a table that lists what is taken too, so that what it lacks was not surveyed."""
    said = [first_match(each, table, settings) for each in surveyed_around(release, table)]
    if None in said or len({each == NO_REFUSAL for each in said}) != 1:
        return not_surveyed(release)
    return None if said[-1] == NO_REFUSAL else said[-1]


@memoized
def _first_match(release: Release, table: str, settings: tuple[tuple[str, str], ...]) -> str | None:
    spelled = dict(settings)
    for conditions, value in _rows(release, table):
        for name, values, wanted in conditions:
            if (spelled.get(name, "none") in values) is not wanted:
                break
        else:
            return value
    return None


@memoized
def _rows(release: Release, table: str) -> list[_Row]:
    keys = release.keys(table)
    return (
        []
        if isinstance(keys, Unknown)
        else [(_parsed(key), str(release.look_up(table, key))) for key in keys]
    )


@cache
def _parsed(key: str) -> list[_Condition]:
    conditions = (condition.partition("=") for condition in key.lower().split())
    return [(name.rstrip("!"), values.split(","), not name.endswith("!")) for name, _, values in conditions]
