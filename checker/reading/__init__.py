"""All file, Hub and driver input: checkpoints as tables of tensors, and JSON and YAML documents."""

from .locations import open_checkpoint

__all__ = ["open_checkpoint"]
