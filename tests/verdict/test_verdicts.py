"""Verdicts that the recorded engine runs do not reach."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import eagle_doctor
from eagle_doctor.api import Doctor
from tests import checkpoints, models
from tests.examples import EXAMPLES, modelopt_qwen2_fp8
from tests.findings import finding, rules_of
from tests.oracle.cases.tensors import integers
from tests.oracle.product import without_alternatives

SPECIMENS = Path(__file__).parents[3] / "shared" / "specimens" / "tiny"


def test_an_eagle1_head_inside_its_target_explains_both_errors():
    report = eagle_doctor.check(
        EXAMPLES / "modelopt-qwen2-fp8", backends=["trtllm@1.0.0rc5", "vllm@0.35.0"], gpu="sm90"
    )
    trtllm, vllm = report.results
    assert (report.draft.family, trtllm.verdict, vllm.verdict) == ("eagle", "unsupported", "convertible")
    assert finding(trtllm, "head-inside-target").seen.endswith("AutoModelForCausalLM: EagleQwen2ForCausalLM")
    assert "midlayer.hidden_norm" in finding(trtllm, "wrong-family").seen
    assert "no renaming can help" in finding(trtllm, "wrong-family").message
    assert ("vllm", "convertible") in [(other.backend, other.verdict) for other in trtllm.alternatives]


@pytest.mark.skipif(not SPECIMENS.is_dir(), reason="needs the training tools' specimens beside the checkout")
@without_alternatives()
def test_no_specimen_is_unknown_on_the_newest_releases():
    doctor, judged = Doctor(), []
    for draft in sorted(path for path in SPECIMENS.iterdir() if not path.name.startswith("target")):
        for target in (None, *SPECIMENS.glob("target-*")):
            report = doctor.check(
                draft, target=target, gpu="sm90", backends=["trtllm", "trtllm@1.4.0rc1", "vllm", "sglang"]
            )
            judged += [(draft.name, result.backend, result.verdict) for result in report.results]
    assert judged
    assert not [entry for entry in judged if entry[-1] == "unknown"]


@pytest.mark.parametrize(
    ("backend", "verdict", "version"),
    [
        ("vllm@0.20", "supported", "0.20.2"),
        ("VLLM@v0.20.1+cu129", "supported", "0.20.1"),
        ("vllm@0.99.0", "unknown", "0.99.0"),
        ("vllm@0.6.0", "unknown", "0.6.0"),
        ("nvcr.io/nvidia/tensorrt-llm/release:1.3.0rc15.post1", "supported", "1.3.0rc15"),
        ("lmsysorg/sglang:latest", "unknown", None),
    ],
)
def test_versions(verdict_on, backend, verdict, version):
    result = verdict_on(backend)
    assert (result.verdict, result.version) == (verdict, version)


def test_the_installed_version_comes_from_package_metadata(verdict_on, tmp_path, monkeypatch):
    (tmp_path / "vllm-0.20.1.dist-info").mkdir()
    (tmp_path / "vllm-0.20.1.dist-info" / "METADATA").write_text("Name: vllm\nVersion: 0.20.1+cpu\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert verdict_on("vllm@installed").version == "0.20.1"


@pytest.mark.parametrize(
    ("text", "sm"),
    [
        ("sm90", 90),
        ("sm_121a", 121),
        ("9.0", 90),
        ("h100", 90),
        ("8*H100", 90),
        ("A100-SXM4-40GB", 80),
        ("RTX PRO 6000", 120),
        ("DGX Spark", 121),
    ],
)
def test_gpu_names(text, sm):
    assert eagle_doctor.check(EXAMPLES / "eagle3-draft", gpu=text).gpu.sm == sm


def test_another_makers_gpu_is_never_supported(verdict_on):
    assert verdict_on("vllm", gpu="MI250").verdict == "unknown"


@pytest.mark.parametrize(
    ("values", "rule", "verdict"),
    [
        (range(0, 512, 4), "token-map-holds-ids", "convertible"),
        ([0] * 128, "token-map-zeros", "convertible"),
        ([9999] * 128, "token-map-invalid", "convertible"),
    ],
)
def test_a_bad_token_map_is_rebuilt_from_t2d(verdict_on, values, rule, verdict):
    result = verdict_on("vllm", checkpoints.changed(checkpoints.eagle3(), add={"d2t": integers(values)}))
    assert (result.verdict, rules_of(result)) == (verdict, [rule])


def test_a_multimodal_target_is_read_through_text_config(verdict_on):
    text = checkpoints.target(
        "Gemma3ForCausalLM", "qwen3_vl_text", sizes=replace(checkpoints.SIZES, hidden=128)
    )
    config = {
        "architectures": ["Qwen3VLForConditionalGeneration"],
        "model_type": "qwen3_vl",
        "text_config": text.config,
    }
    assert rules_of(verdict_on("vllm", target=replace(text, config=config))) == ["target-width-differs"]


@pytest.mark.parametrize(
    ("quantization", "gpu", "refused_by"),
    [
        ({"quant_method": "awq", "bits": 4}, "V100", {"vllm", "sglang", "trtllm"}),
        ({"quant_method": "gptq", "bits": 4}, "A100", {"trtllm"}),
        ({"quant_method": "fp8", "weight_block_size": [128, 128]}, "L40S", {"trtllm"}),
        ({"quant_method": "modelopt", "quant_algo": "FP8"}, "A100", {"sglang", "trtllm"}),
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, "B200", set()),
        ({"quant_method": "mxfp4"}, "T4", {"vllm", "sglang", "trtllm"}),
    ],
)
def test_quantised_targets_by_gpu(verdict_on, quantization, gpu, refused_by):
    target = replace(checkpoints.target(quantization_config=quantization), tensors={})
    verdicts = {
        backend: verdict_on(backend, target=target, gpu=gpu).verdict
        for backend in ("vllm", "sglang", "trtllm")
    }
    assert {backend for backend, verdict in verdicts.items() if verdict != "supported"} == refused_by


def test_a_teams_rules_lie_over_ours(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "backend: vllm\nrules:\n"
        "  - {id: no-hopper, title: t, severity: error, message: m, help: h, when: {gpu.sm: 90},\n"
        "     evidence: [{grade: reported, source: s}], fires: {gpu.sm: 90}, near_miss: {gpu.sm: 80}}\n"
    )
    report = eagle_doctor.check(EXAMPLES / "eagle3-draft", gpu="H100", rules=[tmp_path])
    assert [rules_of(result) for result in report.results] == [[], ["no-hopper"], []]


def test_the_matrix_agrees_with_check(tmp_path):
    draft = checkpoints.eagle3("LlamaForCausalLM", eagle_aux_hidden_state_layer_ids=[1, 3, 7])
    target = checkpoints.target(quantization_config={"quant_method": "modelopt", "quant_algo": "FP8"})
    draft, target = checkpoints.write(tmp_path, draft, target)
    doctor = Doctor()
    for row in doctor.matrix(draft, target=target, gpus=["A100", "sm120"]).rows:
        expanded = [span.verdict for span in row.ranges for _ in range(span.releases)]
        releases = [f"{row.backend}@{version}" for version in doctor.book.backends[row.backend].order]
        report = doctor.check(draft, target=target, gpu=row.gpu.name, backends=releases)
        assert expanded == [result.verdict for result in report.results]


def test_a_release_is_judged_alike_alone_and_after_the_others(tmp_path):
    """Releases share what the checkpoints decide, and builds of the draft."""
    draft = checkpoints.eagle3(eagle_aux_hidden_state_layer_ids=[1, 3, 7], rope_theta=5e5)
    draft, target = checkpoints.write(tmp_path, draft, checkpoints.target())
    check = partial(eagle_doctor.check, draft, target=target, gpu="H100")
    backends = [Doctor().book.backends[name] for name in ("trtllm", "vllm", "sglang")]
    releases = [f"{backend.name}@{version}" for backend in backends for version in backend.order]
    together = check(backends=releases).results
    for release, result in list(zip(releases, together, strict=True))[1::4]:
        assert check(backends=[release]).results[0].findings == result.findings


def test_the_cache_never_changes_a_verdict(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "gpus.yaml").write_text("gpus: [{sm: 90, names: [Ours]}]")
    check = partial(eagle_doctor.check, EXAMPLES / "modelopt-qwen2-fp8", rules=[tmp_path / "own"], gpu="Ours")
    fresh = check()
    (cache,) = (tmp_path / "eagle-doctor").glob("rules-*")
    cache.write_bytes(cache.read_bytes().replace(b"midlayer", b"midlayes"))
    assert check() == fresh
    shutil.rmtree(cache.parent)
    cache.parent.write_text("a file where the folder should be")
    assert check() == fresh


def test_a_lost_tensor_is_never_replaced_by_zeros(verdict_on):
    merged = checkpoints.changed(
        replace(modelopt_qwen2_fp8(), name="target"), drop=["eagle_module.layers.0.mlp.up"]
    )
    result = verdict_on("vllm", merged)
    assert (result.verdict, rules_of(result)[0]) == ("unsupported", "tensor-missing")


@pytest.mark.parametrize(
    ("backend", "flag"), [("vllm", "--tensor-parallel-size 2"), ("sglang", "--tp-size 2")]
)
def test_too_many_ranks_for_the_drafts_heads_are_lowered(verdict_on, backend, flag):
    target = checkpoints.target(sizes=checkpoints.WIDE)
    result = verdict_on(backend, target=target, options={"tensor_parallel_size": 8})
    assert (result.verdict, rules_of(result)) == ("convertible", ["draft-heads-not-divisible"])
    assert flag in result.launch


def test_a_config_alone_does_not_show_that_the_mtp_layer_is_gone(tmp_path):
    (model,) = checkpoints.write(tmp_path, models.model("deepseek"))
    Path(model, "model.safetensors").unlink()
    report = eagle_doctor.check(model)
    assert {(result.verdict, result.findings[0].rule) for result in report.results} == {
        ("unknown", "no-weights")
    }
