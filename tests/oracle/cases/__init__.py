"""Cases, rebuilt from their names alone with neither torch nor an engine."""

from functools import cache

from . import named_sglang, named_vllm
from .case import Case

__all__ = ["Case", "build", "named"]


@cache
def named(engine):
    return {case.name: case for case in {"vllm": named_vllm, "sglang": named_sglang}[engine].cases()}


def build(engine, name):
    return named(engine)[name]
