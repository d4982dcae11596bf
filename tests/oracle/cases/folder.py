"""One checkpoint folder, and how it is put on disk."""

import json
from dataclasses import dataclass, field

from . import torch_zip
from .tensors import ITEM_BYTES, Tensor

SHARDED = "model.safetensors.index.json"
PICKLED = "pytorch_model.bin"


@dataclass(frozen=True)
class Folder:
    name: str
    config: dict
    tensors: dict[str, Tensor]
    file: str = "model.safetensors"
    extras: dict = field(default_factory=dict)  # other files: JSON, or a pickle if named *.pth

    def write(self, root, weights):
        path = root / self.name
        path.mkdir(parents=True, exist_ok=True)
        for name, content in {"config.json": self.config, **self.extras}.items():
            if name.endswith(".pth"):
                torch_zip.write_object(path / name, content)
            else:
                (path / name).write_text(json.dumps(content))
        if self.file == SHARDED:
            write_shards(path, self.tensors, weights)
        elif self.file.endswith(".safetensors"):
            write_safetensors(path / self.file, self.tensors, weights)
        else:
            torch_zip.write_tensors(path / self.file, self.tensors, weights)
        return path


def write_safetensors(path, tensors, weights):
    """Without `weights` the file is sparse: only the vocabulary maps hold data."""
    header, end = {"__metadata__": {"format": "pt"}}, 0
    for name, tensor in sorted(tensors.items(), key=lambda item: (-ITEM_BYTES[item[1].dtype], item[0])):
        start, end = end, end + tensor.nbytes
        header[name] = {"dtype": tensor.dtype, "shape": tensor.shape, "data_offsets": (start, end)}
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)
    with path.open("wb") as file:
        base = file.write(len(text).to_bytes(8, "little") + text)
        for name, tensor in tensors.items():
            if weights or tensor.data:
                file.seek(base + header[name]["data_offsets"][0])
                file.write(tensor.encode())
        file.truncate(base + end)


def write_shards(path, tensors, weights):
    names, index = list(tensors), {}
    for number, part in enumerate((names[: len(names) // 2], names[len(names) // 2 :]), 1):
        shard = f"model-{number:05}-of-00002.safetensors"
        write_safetensors(path / shard, {name: tensors[name] for name in part}, weights)
        index |= dict.fromkeys(part, shard)
    size = sum(tensor.nbytes for tensor in tensors.values())
    (path / SHARDED).write_text(json.dumps({"metadata": {"total_size": size}, "weight_map": index}))
