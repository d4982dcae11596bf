"""Serving options: reading them, what a release makes of them, and printing the command again.

The readers are imported on first use, since a check without options needs none of them.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..knowledge.rulebook import Backend, RuleBook
from .catalogue import within
from .changes import describe_changes
from .images import backend_of_image
from .launchers import for_backend
from .methods import complete, has_method, plain_setup, requested_families, with_method
from .problems import option_problems, unchecked_options
from .setup import Launch, OptionProblem, Setup, merged, with_options
from .values import draft_overrides, draft_path, given_value, option_value
from .writing import write_launch

__all__ = [
    "Launch",
    "OptionProblem",
    "Setup",
    "backend_of_image",
    "complete",
    "describe_changes",
    "draft_overrides",
    "draft_path",
    "for_backend",
    "given_value",
    "has_method",
    "merged",
    "option_problems",
    "option_value",
    "plain_setup",
    "read_launch",
    "read_options",
    "requested_families",
    "unchecked_options",
    "with_method",
    "with_options",
    "within",
    "write_launch",
]


def read_launch(text: str, book: RuleBook, base: Path) -> Launch:
    """A launch command or `@FILE`, with the options files that it names. Nothing is executed."""
    from .launch import launch_of_text

    return launch_of_text(text, book, base)


def read_options(source: Path | Mapping[str, Any], backends: Sequence[Backend]) -> Launch:
    """Options for whichever of the backends they are written for."""
    from .options_file import launch_of_options

    return launch_of_options(source, backends)
