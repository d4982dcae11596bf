"""The Python API. The commands are thin wrappers around it."""

from .doctor import Doctor

__all__ = ["Doctor"]
