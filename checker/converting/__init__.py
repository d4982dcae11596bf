"""Writing out the plan that a check proved."""

from .conversion import convert
from .outcome import Conversion, Refusal

__all__ = ["Conversion", "Refusal", "convert"]
