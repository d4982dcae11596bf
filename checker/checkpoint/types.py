"""A checkpoint as the rest of the program sees it: configs and a table of tensors, no weights."""

from collections.abc import Mapping
from itertools import compress, repeat
from typing import Literal, NamedTuple, Protocol

from ..errors import InputError
from ..files.json_types import JsonObject
from ..record import record

WarningKind = Literal[
    "byte-order-mark",
    "utf-16",
    "listed-but-absent",
    "duplicate-tensor",
    "conflicting-tensor",
    "unreadable-stray-file",
]


class HubUnavailable(InputError):
    """The Hub as a whole is down or limiting us, so asking for another repository would only wait again."""

    def __init__(self, repository: str, problem: str) -> None:
        super().__init__(repository, problem)
        self.repository, self.problem = repository, problem

    def __str__(self) -> str:
        return f"{self.repository}: is not a local path, and {self.problem}"


class Tensor(NamedTuple):
    """Where a tensor is and what it looks like. A tuple, since a checkpoint can have a million."""

    dtype: str  # in safetensors spelling, also for PyTorch files
    shape: tuple[int, ...]
    file: str
    offset: int  # of its first element, in bytes from the start of the file
    strides: tuple[int, ...] | None = None  # in elements; None when contiguous


class Files(Protocol):
    """The files of a folder or of one commit of a Hub repository."""

    @property
    def sizes(self) -> Mapping[str, int]:
        """Every top-level file and its size in bytes."""

    def read(self, name: str, offset: int, length: int) -> bytes:
        """Exactly that many bytes, or an InputError."""


@record
class FileWarning:
    """Something about a file that we read through but an engine may not.

    byte-order-mark, utf-16   the encoding of a JSON file
    listed-but-absent         the index lists `tensors`, and no file holds them
    duplicate-tensor          the file repeats `tensors`; the table has them from another file
    conflicting-tensor        likewise, but with another dtype or shape than in the file that the index names
    unreadable-stray-file     a `.bin` file beside the weights that is no state dict
    """

    file: str
    kind: WarningKind
    tensors: tuple[str, ...] = ()


@record(eq=False)
class Checkpoint:
    location: str  # the folder, config file or Hub id, as the user spelt it
    files: Files
    config: JsonObject | None  # config.json
    tensors: Mapping[str, Tensor]
    quant_config: JsonObject | None = None  # hf_quant_config.json
    modelopt_state: JsonObject | None = None  # modelopt_state.pth; read at the first look-up
    index_file: str | None = None
    index: Mapping[str, str] | None = None  # tensor name to file, as the index lists them
    commit: str | None = None  # set for a Hub repository only
    warnings: tuple[FileWarning, ...] = ()
    config_folder: str | None = None  # set when a config file was given: open this to get its weights too

    def tensors_under(self, prefixes: tuple[str, ...]) -> dict[str, Tensor]:
        """Without a loop of our own, since there may be a million."""
        names = compress(self.tensors, map(str.startswith, self.tensors, repeat(prefixes)))
        return {name: self.tensors[name] for name in names}
