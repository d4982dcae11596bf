"""From the files of a folder or repository to a Checkpoint."""

import gc
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from itertools import filterfalse

from ..errors import InputError
from ..files import limits
from ..files.documents import decode_text, parse_json, refuse_oversize
from ..files.json_types import Json, JsonObject
from . import weight_files
from .local import refuse_placeholder
from .mistral_params import PARAMS, as_config
from .safetensors import read_safetensors
from .types import Checkpoint, Files, FileWarning, Tensor, WarningKind

CONFIG = "config.json"
QUANT_CONFIG = "hf_quant_config.json"
MODELOPT_STATE = "modelopt_state.pth"

Table = dict[str, Tensor]
ShardMap = Callable[[Callable[[str], Table], list[str]], Iterable[Table]]


class CheckpointReader:
    """Reads one checkpoint. `where` is the folder or repository, as errors should name it."""

    def __init__(self, files: Files, where: str) -> None:
        self._files = files
        self._where = where
        self._warnings: list[FileWarning] = []

    def config_only(self, location: str, name: str) -> Checkpoint:
        config = (name == PARAMS and self._mistral_config()) or self._json_object(name)
        quant_config = self._json_object(QUANT_CONFIG) if name == CONFIG else None
        warnings = tuple(self._warnings)
        return Checkpoint(
            location, self._files, config, {}, quant_config, warnings=warnings, config_folder=self._where
        )

    def whole(self, location: str, map_shards: ShardMap = map) -> Checkpoint:
        config, quant_config = self._json_object(CONFIG), self._json_object(QUANT_CONFIG)
        weights, index_file = weight_files.choose_weights(self._files.sizes)
        with _collector_paused():
            index = self._index(index_file) if index_file else None
            tensors = self._tensors(weights, index, map_shards)
        if index and index_file and (absent := tuple(filterfalse(tensors.__contains__, index))):
            self._warnings.append(FileWarning(index_file, "listed-but-absent", absent))
        # Where both formats are there, the tensors were read from the other one.
        if config is None or (tensors and next(iter(tensors.values())).file.startswith("consolidated")):
            config = self._mistral_config() or config
        if not weights:
            weight_files.refuse_unreadable_format(self._files.sizes, self._where)
        return Checkpoint(
            location=location,
            files=self._files,
            config=config,
            tensors=tensors,
            quant_config=quant_config,
            modelopt_state=self._modelopt_state(),
            index_file=index_file,
            index=index,
            warnings=tuple(self._warnings),
        )

    def _mistral_config(self) -> JsonObject | None:
        """Meta's checkpoints have a params.json too, without `hidden_dim`, and no engine reads it."""
        params = self._json_object(PARAMS) or {}
        return as_config(params) if {"dim", "hidden_dim"} <= params.keys() else None

    def _label(self, name: str) -> str:
        return name if self._where == "." else f"{self._where.rstrip('/')}/{name}"

    def _json_object(
        self, name: str, max_bytes: int = limits.CONFIG_BYTES, max_values: int = limits.JSON_VALUES
    ) -> JsonObject | None:
        if name not in self._files.sizes:
            return None
        label, size = self._label(name), self._files.sizes[name]
        refuse_oversize(size, max_bytes, label)
        data = self._files.read(name, 0, size)
        refuse_placeholder(data, label)
        if (encoding := json.detect_encoding(data)) != "utf-8":
            self._warnings.append(
                FileWarning(name, "byte-order-mark" if encoding == "utf-8-sig" else "utf-16")
            )
        text = decode_text(data, label)
        del data
        value = parse_json(text, label, max_values=max_values)
        if not isinstance(value, dict):
            raise InputError(f"{label}: must hold a JSON object, in curly brackets.")
        return value

    def _index(self, name: str) -> dict[str, str]:
        document = self._json_object(name, limits.INDEX_BYTES, limits.TENSORS) or {}
        return weight_files.weight_map(document, self._files.sizes, self._label(name))

    def _modelopt_state(self) -> JsonObject | None:
        if MODELOPT_STATE not in self._files.sizes:
            return None
        return _ModelOptState(self._files, self._label(MODELOPT_STATE))

    def _tensors(self, weights: list[str], index: Mapping[str, str] | None, map_shards: ShardMap) -> Table:
        listed = set(index.values()) if index else set()
        weights = weight_files.without_consolidated_copy(sorted(listed.union(weights)), listed)
        if not listed:
            weight_files.refuse_gap_in_shards(weights, self._where)
        essential = listed or {name for name in weights if name.startswith("pytorch_model")} or set(weights)
        tensors: Table = {}
        tables, count = [], 0
        for table in map_shards(lambda name: self._table(name, name in essential), weights):
            tables.append(table)
            tensors.update(table)
            if (count := count + len(table)) > limits.TENSORS:
                raise InputError(f"{self._where}: holds more than the limit of {limits.TENSORS:,} tensors.")
        if len(tensors) < count:
            tensors = {}
            for table in tables:
                self._merge_overlapping(tensors, table, index or {})
        return tensors

    def _table(self, name: str, essential: bool) -> Table:
        if name.endswith(".safetensors"):
            return read_safetensors(self._files, name, self._label(name))
        from .torch_pickle import NotWeights, read_state_dict

        try:
            return read_state_dict(self._files, name, self._label(name))
        except NotWeights:
            if essential:
                raise
            self._warnings.append(FileWarning(name, "unreadable-stray-file"))
            return {}

    def _merge_overlapping(self, tensors: Table, table: Table, index: Mapping[str, str]) -> None:
        """Of two copies the one that the index names is kept, or else the first."""
        repeats: dict[tuple[str, WarningKind], list[str]] = {}
        for name, other in table.items():
            kept = tensors.setdefault(name, other)
            if kept is other:
                continue
            if index.get(name) == other.file:
                kept, other = other, kept
                tensors[name] = kept
            alike = (kept.dtype, kept.shape) == (other.dtype, other.shape)
            if not alike and name not in index:
                raise InputError(
                    f"{self._where}: {kept.file} and {other.file} both hold {name[:200]!r}, with different "
                    "dtypes or shapes, and no index says which is meant. Remove the stale file."
                )
            repeats.setdefault(
                (other.file, "duplicate-tensor" if alike else "conflicting-tensor"), []
            ).append(name)
        self._warnings += [FileWarning(file, kind, tuple(names)) for (file, kind), names in repeats.items()]


class _ModelOptState(Mapping[str, Json]):
    """Read at the first look-up. That can take seconds or fail, and only a ModelOpt draft needs it."""

    def __init__(self, files: Files, label: str) -> None:
        self._files, self._label = files, label

    @cached_property
    def _state(self) -> JsonObject:
        from .torch_pickle import read_modelopt_state

        with _collector_paused():
            return read_modelopt_state(self._files, MODELOPT_STATE, self._label)

    def __getitem__(self, key: str) -> Json:
        return self._state[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._state)

    def __len__(self) -> int:
        return len(self._state)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Tables hold no cycles, and the collector would walk them again and again as they grow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
