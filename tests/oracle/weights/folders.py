"""Writes checkpoints as sparse files: true headers, and zeros that take no space."""

import json
import math
import struct

from .faults import within
from .models.blocks import V

SHARD = "model-00001-of-00001.safetensors"
WIDTH = {"BF16": 2, "F32": 4, "I64": 8, "I32": 4, "F8_E4M3": 1, "F8_E8M0": 1, "U8": 1, "I8": 1}
CONFIG_CLASS = """from transformers import PixtralVisionConfig, PretrainedConfig


class Part(PretrainedConfig):
    def __init__(self, layer_types=None, **kwargs):
        super().__init__(**kwargs)
        if layer_types:  # only now, since the base class refuses a model's own names
            self.layer_types = layer_types


class Config(PretrainedConfig):
    model_type = {!r}

    def __init__(self, text_config=None, vision_config=None, **kwargs):
        if text_config:
            self.text_config = Part(**text_config)
        if vision_config and vision_config.get("model_type") == "pixtral":
            self.vision_config = PixtralVisionConfig(**vision_config)
        elif vision_config:
            self.vision_config = Part(**vision_config) if text_config else vision_config
        super().__init__(**kwargs)
"""


def write(folder, checkpoint, unlisted=()):
    """Tensors under the `unlisted` prefixes get a file that is not in the index."""
    config, tensors = checkpoint.config, checkpoint.tensors
    folder.mkdir(parents=True, exist_ok=True)
    if "dim" in config:
        (folder / "params.json").write_text(json.dumps(config))
        write_tensors(folder / "consolidated.safetensors", tensors)
        return
    (folder / "config.json").write_text(json.dumps(config))
    if checkpoint.modelopt:
        (folder / "hf_quant_config.json").write_text(json.dumps(checkpoint.modelopt))
    if "auto_map" in config:
        (folder / "configuration.py").write_text(CONFIG_CLASS.format(config["model_type"]))
    if config["model_type"] == "dots3_note":
        (folder / "added_tokens.json").write_text(
            json.dumps({"<|imgpad|>": 700, "<|audio_comp_pad|>": 701, "<|video_pad|>": 702})
        )
    apart = {name: stored for name, stored in tensors.items() if any(within(name, each) for each in unlisted)}
    if not apart:
        write_tensors(folder / "model.safetensors", tensors)
        return
    listed = {name: stored for name, stored in tensors.items() if name not in apart}
    write_tensors(folder / SHARD, listed)
    write_tensors(folder / "mtp.safetensors", apart)
    index = {"metadata": {}, "weight_map": dict.fromkeys(listed, SHARD)}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))


def write_tensors(path, tensors):
    header, end = {"__metadata__": {"format": "pt"}}, 0
    for name, (dtype, shape) in sorted(tensors.items(), key=lambda item: -WIDTH[item[1][0]]):
        start, end = end, end + math.prod(shape) * WIDTH[dtype]
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)
    with open(path, "wb") as file:
        file.write(struct.pack("<Q", len(text)) + text)
        file.truncate(8 + len(text) + end)
    for name, (_, shape) in tensors.items():
        if values := token_map(name, math.prod(shape)):
            fill(path, name, struct.pack(f"<{len(values)}q", *values))


def token_map(name, size):
    """Engines check these as they load them: an order of all tokens, and the offsets of a smaller head."""
    if name.endswith("token_ordering"):
        return range(size)
    return [row * (V - size) // size for row in range(size)] if name == "d2t" and size < V else ()


def fill(path, name, data):
    """Gives one tensor of a written file its values."""
    with open(path, "r+b") as file:
        header = json.loads(file.read(*struct.unpack("<Q", file.read(8))))
        file.seek(file.tell() + header[name]["data_offsets"][0])
        file.write(data)
