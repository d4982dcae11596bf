"""The README's example in real vLLM, against a forward pass of the checkpoint as ModelOpt wrote it."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save_file

from eagle_doctor.converting import convert
from tests.converting.plans import read_back
from tests.oracle import engines
from tests.oracle.cases.network import Model
from tests.oracle.cases.reference import expect
from tests.oracle.cases.shapes import Sizes
from tests.oracle.launches import job_of

SOURCE = Path(__file__).parents[2] / "examples" / "modelopt-qwen2-fp8"
BACKEND = "vllm@0.36.0"
VENV = engines.VENVS / BACKEND.replace("@", "-")
HEAD = "eagle_module."
TOKENS = 3


def stored_values(dtype, shape, data):
    if dtype == "BF16":
        return (np.frombuffer(data, "<u2").astype("<u4") << 16).view("<f4").reshape(shape)
    if dtype == "F8_E4M3":  # as an F16, its bits are 2**8 too small
        codes = np.frombuffer(data, "u1").astype("<u2")
        return ((codes & 0x80) << 8 | (codes & 0x7F) << 7).view("<f2").astype("<f4").reshape(shape) * 256
    return np.frombuffer(data, "<f4").reshape(shape)


def source_weights():
    stored = {name: stored_values(*tensor) for name, tensor in read_back(SOURCE).items()}
    return {
        name: values * stored.get(f"{name}_scale", 1)
        for name, values in stored.items()
        if "_scale" not in name
    }


def as_trained(weights):
    config = json.loads((SOURCE / "config.json").read_text())

    def model(family, settings, tensors):
        sizes = Sizes(hidden=64, heads=2, kv_heads=1, head_dim=32, mlp=96, vocab=512)
        tensors = {name.removeprefix(HEAD): SimpleNamespace(values=weights[name].copy) for name in tensors}
        depth, eps, base = (settings[key] for key in ("num_hidden_layers", "rms_norm_eps", "rope_theta"))
        return Model(family, sizes, tensors, depth, eps, base)

    head = {name for name in weights if name.startswith(HEAD)}
    return expect(
        model("qwen2", config, weights.keys() - head), model("eagle1", config["eagle"], head), TOKENS
    )


def dequantize_in_place(folder):
    """vLLM has no FP8 kernels for a CPU, so the converted target runs with its weights widened."""
    stored = {name: stored_values(*tensor) for name, tensor in read_back(folder).items()}
    plain = {
        name: values * stored.get(f"{name}_scale", 1)
        for name, values in stored.items()
        if "_scale" not in name
    }
    for path in (*folder.glob("*.safetensors*"), folder / "hf_quant_config.json"):
        path.unlink()
    save_file(plain, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    del config["quantization_config"]
    (folder / "config.json").write_text(json.dumps(config))


@pytest.mark.skipif(not VENV.is_dir(), reason=f"needs {BACKEND}; see tests/oracle/README.md")
def test_the_converted_head_drafts_in_vllm_as_it_was_trained(tmp_path):
    conversion = convert(SOURCE, backend=BACKEND, output="draft", target_output="target", base=tmp_path)
    dequantize_in_place(tmp_path / "target")
    job = job_of("vllm", conversion.result.launch, tmp_path)
    with engines.Engine(BACKEND) as engine:
        report = engine.judge(replace(job, expected=as_trained(source_weights())))
    assert (report.get("error"), report.get("unloaded"), report.get("ignored")) == (None, None, None)
    assert (report["drafted"], report["target_agrees"]) == (TOKENS, True)
    assert max(report["logit_error"]) < 0.02  # of the logits' spread: the rounding to bfloat16
