"""Every kind of rewrite goes through the `convert` command, and an engine has loaded that very output."""

import re

import pytest
from safetensors import safe_open

from eagle_doctor.verdict.steps import Step
from tests.oracle import conversions as first_conversions
from tests.oracle import product, records
from tests.oracle.weights import conversions
from tests.oracle.weights.labels import LOADS
from tests.oracle.weights.rewrites import KINDS

# These need tensor values, so they are tests/oracle's, where the engine also ran the converted draft.
WITH_VALUES = {
    Step.SET_KEYS: "vllm@0.35.0/named/unknown_arch",
    Step.RENAME: "vllm@0.35.0/named/prefix_module",
    Step.D2T_TO_OFFSETS: "vllm@0.35.0/named/d2t_absolute",
    Step.DROP_D2T: "vllm@0.35.0/named/full_vocab_with_d2t",
    Step.REBUILD_D2T: "sglang@0.5.5/seed-7/7-23",
    Step.ZERO_BIASES: "vllm@0.35.0/named/qkv_bias_undeclared",
    Step.SAFETENSORS: "vllm@0.35.0/seed-1/1-4",
    Step.ZERO_LAYER_FOR_BIAS: "vllm@0.35.0/seed-1/1-136",
    Step.DROP_COPY: "sglang@0.5.5/seed-7/7-22",
    Step.REMOVE_KEYS: "sglang@0.5.5/named/rope_parameters",
}


def has(step, plan):
    pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", step.value)))
    return any(re.fullmatch(pattern, text) for text in plan)


def test_every_kind_of_rewrite_has_a_case():
    assert {*WITH_VALUES, *(step for kind in KINDS.values() for step in kind.steps)} == set(Step)


def test_a_widened_d2t_keeps_its_values(tmp_path):
    conversions.convert("vllm@0.35.0", case := KINDS["widen-d2t"].case, tmp_path)
    with safe_open(tmp_path / "converted" / "model.safetensors", "numpy") as file:
        d2t = file.get_tensor("d2t")
    assert (d2t.dtype.name, d2t.tolist()) == ("int64", case.OFFSETS.tolist())


@pytest.mark.parametrize(
    ("name", "backend"), [(name, each) for name in KINDS for each in KINDS[name].backends]
)
def test_the_engine_loaded_what_convert_writes(name, backend, tmp_path):
    converted = conversions.convert(backend, KINDS[name].case, tmp_path)
    assert all(has(step, converted.steps) for step in KINDS[name].steps), converted.steps
    assert KINDS[name].quotes in "\n".join(converted.steps)
    line = conversions.recorded(backend).get(converted.digest(backend.partition("@")[0]), {})
    assert line.get("label") == LOADS, f"run `python -m tests.oracle.weights convert {backend}`"


@pytest.mark.parametrize("step", WITH_VALUES, ids=lambda step: step.name)
def test_the_engine_ran_what_convert_plans(step, tmp_path):
    backend, batch, _ = WITH_VALUES[step].split("/")
    outcome = next(each for each in records.load(*backend.split("@"), batch) if each.id == WITH_VALUES[step])
    outcome.case.write(tmp_path, weights=True)
    inputs = product.inputs(outcome, tmp_path)
    result = conversions.run_convert(backend, inputs["launch"], inputs["gpu"], tmp_path)
    assert has(step, result["remedy"]["steps"]), result["remedy"]["steps"]
    lines = first_conversions.recorded(*backend.split("@"))
    assert not first_conversions.shortfall(outcome, product.answer(outcome).rewrite, lines)


def test_every_recorded_conversion_loads():
    backends = {each.backend for each in conversions.records.load()}
    lines = [line for backend in backends for line in conversions.recorded(backend).values()]
    assert {line["label"] for line in lines} == {LOADS}
