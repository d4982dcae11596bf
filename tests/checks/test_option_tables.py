"""Every option is held against the release's own parser."""

import pytest

from eagle_doctor.api import Doctor
from tests.rules import deployments

VLLM, SGLANG = "vllm serve {target}", "sglang serve --model-path {target}"
NGRAM = """--speculative-config '{"method": "ngram", "num_speculative_tokens": 3, %s}'"""


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    root, doctor = tmp_path_factory.mktemp("models"), Doctor()

    def result(launch, backend=None):
        example = {
            "launch": launch,
            "backend": backend or ("vllm@0.35.0" if VLLM in launch else "sglang@1.0.1"),
        }
        return doctor.check(**deployments.arguments(example, root)).results[0]

    return result


@pytest.mark.parametrize(
    ("launch", "rule", "named"),
    [
        (f"{SGLANG} --mem-fraction-static high", "option-bad-value", "a number"),
        (f"{SGLANG} --max-running-requests 1.5", "option-bad-value", "a whole number"),
        (f"{SGLANG} --max-total-tokens 8K", "option-bad-value", "8Ki"),
        (f"{SGLANG} --tool-call-parser nosuch", "option-bad-value", "one of"),
        (f"{SGLANG} --fp8-gemm-backend nosuch", "option-bad-value", "one of"),
        (f"SGLANG_ENABLE_HEALTH_ENDPOINT_GENERATION=maybe {SGLANG}", "option-bad-value", "true or false"),
        (f"SGLANG_ENABLE_CP_V2=0 {SGLANG}", "variable-removed", "SGLANG_ENABLE_CP_V2"),
        (f"{VLLM} --max-num-seqs many", "option-bad-value", "a whole number"),
        (f"{VLLM} -dpb nosuch -asc x", "option-bad-value", "a whole number"),
        (f"{VLLM} " + NGRAM % '"prompt_lookup_max": 0', "option-bad-value", "above 0"),
        (f"{VLLM} " + NGRAM % '"draft_sample_method": "best"', "option-bad-value", "one of"),
        (f"""{VLLM} --eplb-config '{{"windw_size": 1}}'""", "option-key-unknown", "window_size"),
        (f"{VLLM} -cc.nosuch true", "option-key-unknown", "-cc.nosuch"),
        (f"{VLLM} -cc.cudagraph_mode FULL_DECODE", "option-bad-value", "FULL_DECODE_ONLY"),
        (f"{VLLM} -cc.cudagraph_mode full-decode-only", "option-bad-value", "FULL_DECODE_ONLY"),
        (f"{VLLM} --moe-backend tritn", "option-bad-value", "triton"),
        (f"{VLLM} -cc.pass_config.fuse_norm_quant maybe", "option-bad-value", "true or false"),
        (f"{SGLANG} --cuda-graph-backend-decode tc_piecewise", "option-bad-value", "breakable"),
    ],
)
def test_what_the_parser_refuses(check, launch, rule, named):
    assert any(f.rule == rule and named in f.title + f.message for f in check(launch).findings)


@pytest.mark.parametrize(
    "launch",
    [
        f"{SGLANG} --mem-fraction-static .8 --max-total-tokens 8Ki --schedule-policy lpm --log-requests",
        f"SGLANG_ENABLE_HEALTH_ENDPOINT_GENERATION=Off OUR_OWN=1 {SGLANG} --port $PORT",
        f"{VLLM} --max-num-batched-tokens 8K --seed 007 --served-model-name 1 2 --block-size None",
        f"""{VLLM} --kv-transfer-config '{{"kv_buffer_size": 80m}}' --eplb-config.window_size 10""",
        f"{VLLM} -cc.cudagraph_mode full_decode_only -cc.mode 3 --linear-backend FlashInfer-Cutlass",
    ],
)
def test_what_it_takes_is_thereby_checked(check, launch):
    result = check(launch)
    assert (result.verdict, result.findings, result.not_checked) == ("supported", (), ())


def test_an_unknown_key_is_only_ignored_by_an_older_release(check):
    result = check(f"""{VLLM} --kv-events-config '{{"nosuch": 1}}'""", "vllm@0.11.0")
    assert (result.verdict, [finding.rule for finding in result.findings]) == (
        "supported",
        ["option-ignored"],
    )


def test_a_key_is_mended_inside_its_json(check):
    result = check(
        f"""{VLLM} --kv-transfer-config '{{"kv_role": "KV_BOTH", "nosuch": 1, "engine_id": "a"}}'"""
    )
    assert any("kv_both" in finding.message for finding in result.findings)
    assert result.verdict == "convertible" and "nosuch" not in result.launch and "engine_id" in result.launch
