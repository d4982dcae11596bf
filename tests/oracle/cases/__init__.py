"""Cases, rebuilt from their names alone with neither torch nor an engine."""

from functools import cache

from . import named_sglang, named_vllm
from .case import Case
from .generator import generate

__all__ = ["Case", "build", "generate", "named"]


@cache
def named(engine):
    return {case.name: case for case in {"vllm": named_vllm, "sglang": named_sglang}[engine].cases()}


def build(engine, name):
    """A generated case is named SEED-INDEX."""
    return generate(engine, *map(int, name.split("-"))) if name[0].isdigit() else named(engine)[name]
