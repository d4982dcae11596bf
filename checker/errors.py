"""The one error that users are meant to see."""

from collections.abc import Iterable


class InputError(Exception):
    """Input that cannot be used. The message names the file or value and the cause."""


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no choice is close."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(typed.lower()[:200], by_lower_case, n=1)
    return f" Did you mean {by_lower_case[close[0]]}?" if close else ""
