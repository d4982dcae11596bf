"""The `serving` section of a rule file: a backend's options, their defaults and its launch command."""

from dataclasses import dataclass

from .schema_base import Strict


@dataclass(frozen=True, kw_only=True)
class ServingRules(Strict):
    pass
