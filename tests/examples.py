"""Writes the tiny checkpoints in examples/, with random weights. Run `python -m tests.examples`."""

from pathlib import Path

import numpy as np

from tests import checkpoints
from tests.oracle.cases import shapes
from tests.oracle.cases.folder import Folder
from tests.oracle.cases.tensors import Tensor, prefixed, random_tensors

EXAMPLES = Path(__file__).parents[1] / "examples"


def in_fp8(tensors):
    """Every linear layer but the head, with one scale for its weights and one for its input."""
    stored = dict(tensors)
    for number, (name, tensor) in enumerate(tensors.items()):
        if len(tensor.shape) == 2 and "embed_tokens" not in name and "lm_head" not in name:
            random, size = np.random.default_rng(number), np.prod(tensor.shape)
            codes = random.integers(0x28, 0x40, size) | random.integers(0, 2, size) << 7  # 0.25 to 2
            stored[name] = Tensor(tensor.shape, "F8_E4M3", data=tuple(codes.tolist()))
            stored[f"{name}_scale"] = Tensor((), "F32", mean=0.125)
            stored[name.replace(".weight", ".input_scale")] = Tensor((), "F32", mean=0.0625)
    return stored


def modelopt_qwen2_fp8():
    """A target with an EAGLE-1 head inside, laid out as ModelOpt 0.33 saves it."""
    sizes, target = checkpoints.SIZES, checkpoints.target("Qwen2ForCausalLM", "qwen2")
    head = shapes.eagle1(sizes, fc_bias=True) | shapes.stack(shapes.target_layer("qwen2", sizes), 1)
    head = random_tensors(prefixed("eagle_module.", head | shapes.norms(sizes.hidden, "norm")), "BF16")
    shared = (
        *sizes.config().keys() - {"vocab_size"},
        "max_position_embeddings",
        "rms_norm_eps",
        "rope_theta",
    )
    eagle = {key: target.config[key] for key in sorted(shared)} | {"num_hidden_layers": 1}
    producer = {"name": "modelopt", "version": "0.33.0"}
    config = target.config | {
        "architectures": ["EagleQwen2ForCausalLM"],
        "eagle": eagle | {"use_input_layernorm_in_first_layer": True, "use_last_layernorm": True},
        "quantization_config": {"quant_algo": "FP8", "ignore": ["lm_head"], "producer": producer},
    }
    quantization = {"quant_algo": "FP8", "kv_cache_quant_algo": None, "exclude_modules": ["lm_head"]}
    extras = {"hf_quant_config.json": {"producer": producer, "quantization": quantization}}
    return Folder("modelopt-qwen2-fp8", config, in_fp8(target.tensors | head), extras=extras)


def write_examples(root=EXAMPLES):
    pair = checkpoints.eagle3(name="eagle3-draft"), checkpoints.target(name="llama-target")
    for folder in (*pair, modelopt_qwen2_fp8()):
        folder.write(root, weights=True)


if __name__ == "__main__":
    write_examples()
