"""Mistral's format, drafts with a class of their own, and what becomes of tensors of other sizes."""

import json

import pytest

from tests.oracle.product import doctor
from tests.oracle.weights import folders, records, scoring
from tests.oracle.weights.cases import Case, Checkpoint
from tests.oracle.weights.labels import RAISES, SILENT


def check(case, folder, backend, gpu="B200"):
    draft = case.folder_of("draft") if "draft" in case.models else "target"
    return doctor().check(draft, target="target", backends=[backend], gpu=gpu, base=folder).results[0]


def errors(result):
    return {each.rule for each in result.findings if each.severity == "error"}


@pytest.mark.parametrize("has_both", [False, True])
def test_params_json_counts_only_where_all_weights_are_consolidated(has_both, tmp_path):
    (case := Case("eagle-mistral")).write(tmp_path)
    folders.write(tmp_path / "target", Case("eagle").checkpoints["target"])
    if not has_both:
        (tmp_path / "target" / "model.safetensors").unlink()
    assert errors(check(case, tmp_path, "sglang")) == (
        set() if has_both else {"sglang-mistral-format-not-mapped"}
    )


def test_a_vision_encoder_makes_it_pixtral(tmp_path):
    (case := Case("eagle-mistral")).write(tmp_path)
    params = case.checkpoints["target"].config | {"vision_encoder": {"hidden_size": 64}}
    (tmp_path / "target" / "params.json").write_text(json.dumps(params))
    assert check(case, tmp_path, "sglang").verdict == "supported"


def test_sglang_knows_a_mistral_draft_by_its_path(tmp_path):
    Case("eagle-mistral-large-3").write(tmp_path)
    (tmp_path / "eagle").rename(tmp_path / "draft")
    assert "plain-architecture" in errors(check(Case("eagle"), tmp_path, "sglang"))


@pytest.mark.parametrize("subject", ["eagle-llama-4", "eagle-cohere"])
def test_a_draft_is_not_rewritten_for_layers_that_compute_otherwise(subject, tmp_path):
    (case := Case(subject)).write(tmp_path)
    result = check(case, tmp_path, "sglang")
    assert (result.verdict, "variant-not-built" in errors(result)) == ("unsupported", True)


@pytest.mark.parametrize(("backend", "fits"), [("vllm", True), ("sglang", False)])
def test_engram_tables_stay_on_the_host_in_vllm(backend, fits, tmp_path):
    case = Case("deepseek-v4.1-dspark")
    target = case.checkpoints["target"]
    table = {"layers.1.engram.embed.weight": ("F8_E4M3", [2**30, 256])}  # 256 GiB, and sparse
    folders.write(tmp_path / "target", Checkpoint(target.config, target.tensors | table))
    assert ("weights-do-not-fit" not in errors(check(case, tmp_path, backend, "1*B200"))) == fits


@pytest.mark.parametrize("backend", records.NEWEST)
def test_a_resized_matrix_is_a_crash_only_where_the_engine_raises(backend):
    resized = [
        each
        for each in records.load(*backend.split("@"), "seed-*")
        if each.recipe.get("fault", [""])[0] == "resize" and each.recipe["fault"][2].endswith("_proj.weight")
        if "scheme" not in each.recipe and "fused" not in each.recipe
    ]
    assert {each.label for each in resized} >= {RAISES, SILENT}
    for outcome in resized:
        symptoms = {each.symptom for each in scoring.answer(outcome).findings if each.severity == "error"}
        assert ("crash" in symptoms) == (outcome.label == RAISES), scoring.describe(outcome)
