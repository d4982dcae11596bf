"""Remembering work on a model for as long as that model lives."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def memoized(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Keeps results on the first argument. Most releases treat a draft alike, and share them."""

    @wraps(function)
    def remembering(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        results: dict[object, Result] = vars(args[0]).setdefault("_results", {})
        key = (function, args[1:], *kwargs.items()) if kwargs else (function, args[1:])
        try:
            return results[key]
        except KeyError:
            pass
        results[key] = result = function(*args, **kwargs)
        return result

    return remembering
