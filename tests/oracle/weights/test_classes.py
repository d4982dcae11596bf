"""Each draft class of the newest releases has a loader, or is `unknown` and named in the docs."""

import json

import pytest

from tests.oracle.product import doctor
from tests.oracle.weights import coverage, records
from tests.rules import deployments


@pytest.mark.parametrize("backend", records.NEWEST)
def test_a_class_has_a_loader_or_a_reason(backend):
    engine, version = backend.split("@")
    assert doctor().book.backends[engine].newest_stable == version
    without_loader = {name for name, has_loader in coverage.classes(engine).items() if not has_loader}
    assert without_loader == coverage.LEFT_OUT[engine].keys()


def reaching(engine, entry):
    names = {"architectures": [entry["architecture"]]}
    config = names | {
        "model_type": entry["model_type"],
        "num_nextn_predict_layers": 1 if "mtp" in entry else None,
    }
    speculation = json.dumps({"method": entry["method"], "num_speculative_tokens": 1})
    launches = {
        "vllm": f"vllm serve {{target}} --speculative-config '{speculation}'",
        "sglang": f"sglang serve --model-path {{target}} --speculative-algorithm {entry['method']}",
    }
    own = {"mtp.layers.0.norm.weight": ["BF16", [64]]}
    return {"target": {"from": "llama", "config": config, "add": own}, "launch": launches[engine]}


@pytest.mark.parametrize("engine", coverage.LEFT_OUT)
def test_a_class_without_a_loader_is_unknown(engine, tmp_path):
    results = {
        name: doctor()
        .check(**deployments.arguments({"backend": engine} | reaching(engine, entry), tmp_path))
        .results[0]
        for name, entry in coverage.LEFT_OUT[engine].items()
    }
    assert not {name: result.summary for name, result in results.items() if result.verdict != "unknown"}


def test_the_docs_show_the_current_classes():
    assert coverage.PAGE.read_text() == coverage.current_page(), "run `python -m tests.oracle.weights docs`"
