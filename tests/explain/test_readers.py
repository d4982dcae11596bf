"""The lines are written after the format strings in each engine's source."""

import pytest

from eagle_doctor.explain.acceptance import AcceptanceReader
from eagle_doctor.explain.reprs import read_fields
from eagle_doctor.explain.startup import StartupReader

VLLM = (
    "INFO [metrics.py:96] SpecDecoding metrics: Mean acceptance length: {},"
    " Accepted throughput: 0.40 tokens/s, Drafted throughput: 180.20 tokens/s,"
    " Accepted: {} tokens, Drafted: {} tokens, Per-position acceptance rate: 0.007"
)
SGLANG = "[TP0] Decode batch, #running-req: 1, accept len: {}, accept rate: 0.25, cuda graph: True"


def acceptance(*lines):
    reader = AcceptanceReader()
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
    return reader.result()


def startup(*lines):
    reader = StartupReader()
    for line in lines:
        reader.read(line)
    return reader.result()


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("{'a': 1, 'b': {'c': [1, 2]}, 'd': None}", {"a": 1, "b": {"c": [1, 2]}, "d": None}),
        ("A(a='x, y=(', b=B(), c=-0.5)", {"a": "x, y=(", "b": {}, "c": -0.5}),
        ("a=torch.bfloat16, b=, c=S(d=True), e=auto, f=1", {"a": "bfloat16", "c": {"d": True}, "e": "auto"}),
        (
            "a=PosixPath('/m') b=<Mode.FULL: (2, 1)> c=<Kind.A: 'a'> d=[]",
            {"a": "/m", "b": "FULL", "c": "a", "d": []},
        ),
        ("{'a': \"it's\", 'b': 'x\\ny'}", {"a": "it's", "b": "x\ny"}),
        ("{'a': 1, 'b': 12", {"a": 1}),
        ("{'a': 1, 'b': '/mod", {"a": 1}),
        ("{'a': 1, 'b': {'c': 2, ", {"a": 1}),
        ("{'a': 1, 'b': " + "[" * 5000, {"a": 1}),
    ],
)
def test_reprs_are_read_as_far_as_they_are_whole(text, fields):
    assert read_fields(text) == fields


def test_vllm_gives_its_options_and_not_the_defaults_of_its_summary():
    found = startup(
        "INFO [api_utils.py:339]  ▄▄ ▄█ █     █     █ ▀▄▀ █  version 0.24.0",
        "INFO non-default args: {'model_tag': '/m', 'model': '/m', 'enable_lora': True}",
        "INFO Initializing a V1 LLM engine (v0.24.0) with config: model='/m', max_seq_len=4096, seed=0",
    )
    assert (found.engine, found.version, found.model) == ("vllm", "0.24.0", "/m")
    assert found.options == {"enable_lora": True}


def test_vllms_plain_banner_and_redacted_options():
    found = startup(
        "INFO [startup.py:38] vLLM server version 0.36.0, serving model /m",
        "INFO [startup.py:96] non-default args: {'model_tag': '/m', 'hf_token': '***', 'dtype': 'half'}",
        "INFO [model.py:800] Resolved architecture: Qwen3ForCausalLM",
    )
    assert (found.engine, found.version, found.architecture) == ("vllm", "0.36.0", "Qwen3ForCausalLM")
    assert (found.model, found.options["dtype"]) == ("/m", "half")


def test_vllms_summary_serves_when_it_is_all_there_is():
    found = startup(
        "ERROR Dumping input data for V1 LLM engine (v0.20.2) with config: model='/m', speculative_config="
        "SpeculativeConfig(method='mtp', model='/m', num_spec_tokens=5), max_seq_len=4096,"
        " tensor_parallel_size=4, seed=0"
    )
    assert found.options == {
        "max_model_len": 4096,
        "tensor_parallel_size": 4,
        "speculative_config": {"method": "mtp", "model": None, "num_speculative_tokens": 5},
    }


@pytest.mark.parametrize(
    "listed", ["ServerArgs(model_path='/m', tp_size=2)", "{'model_path': '/m', 'tp_size': 2}"]
)
def test_sglang_and_its_check_env(listed):
    found = startup(
        "GPU 0,1: NVIDIA H200",
        "GPU 0,1 Compute Capability: 9.0",
        "NVIDIA Driver Version: 580.95.05",
        "sglang: 0.5.9",
        "vllm: 0.11.0",
        f"[2026-12-20 03:01:02] server_args={listed}",
    )
    assert (found.engine, found.version, found.model, found.options) == (
        "sglang",
        "0.5.9",
        "/m",
        {"tp_size": 2},
    )
    assert (found.gpus, found.driver) == ({0: "NVIDIA H200", 1: "NVIDIA H200"}, "580.95.05")


def test_tensorrt_llm_lists_its_options_on_the_next_line():
    found = startup(
        "[TensorRT-LLM] TensorRT LLM version: 1.2.0rc5",
        "[TRT-LLM] [I] LLM Args:",
        "model='/m' speculative_config=MTPDecodingConfig(max_draft_len=3) backend='pytorch'",
    )
    assert (found.engine, found.version, found.model) == ("trtllm", "1.2.0rc5", "/m")
    assert found.options["speculative_config"] == {"max_draft_len": 3}


def test_collect_env():
    found = startup(
        "GPU models and configuration : GPU 0: NVIDIA A100-SXM4-80GB",
        "Nvidia driver version        : 535.161.08",
        "vLLM Version                 : 0.25.2.dev0+g752a3a504 (git sha: 752a3a504)",
    )
    assert (found.engine, found.version) == ("vllm", "0.25.2.dev0+g752a3a504")
    assert (found.gpus, found.driver) == ({0: "NVIDIA A100-SXM4-80GB"}, "535.161.08")


def test_the_last_start_counts():
    found = startup("non-default args: {'model': '/a', 'seed': 1}", "non-default args: {'model': '/b'}")
    assert (found.model, found.options) == ("/b", {})


@pytest.mark.parametrize(
    ("lines", "length", "near_zero"),
    [
        ([VLLM.format(1.01, 4, 1802)], 1.01, True),
        ([VLLM.format(2.5, 900, 1800)], 2.5, False),
        ([VLLM.format("1.00", 0, 9)], 1.0, False),
        ([VLLM.format(1.01, 4, 1802).replace("Per-", "Verified: 40 tokens, Per-")], 1.01, True),
        ([VLLM.format("1.00", 0, 30), VLLM.format("3.00", 1980, 2970)], 2.98, False),
        (
            ["Speculative metrics: Number of accepted tokens: 2, Number of draft tokens: 900, Number of"],
            None,
            True,
        ),
        ([SGLANG.format("1.00")], 1.0, True),
        ([SGLANG.format("2.90") + ", block accept len: 1.00"], 2.9, False),
        (
            [
                'vllm:spec_decode_num_drafts_total{engine="0"} 1.2e+05',
                'vllm:spec_decode_num_draft_tokens_total{engine="0"} 360000.0',
                'vllm:spec_decode_num_accepted_tokens_total{engine="0"} 310.0',
                'vllm:spec_decode_num_accepted_tokens_created{engine="0"} 1.7e+09',
                'vllm:spec_decode_num_accepted_tokens_per_pos_total{engine="0",position="0"} 300.0',
            ],
            1.0,
            True,
        ),
        (
            ['sglang:spec_accept_length{dp_rank="0"} 3.1', 'sglang:spec_accept_length{dp_rank="1"} 0.0'],
            3.1,
            False,
        ),
        (
            [
                "trtllm_spec_decode_num_draft_tokens_total 900",
                "trtllm_spec_decode_num_accepted_tokens_total 3",
            ],
            None,
            True,
        ),
        (['trtllm_spec_decode_drafted_tokens_total{token_position="0"} 900.0'], None, True),
    ],
)
def test_acceptance(lines, length, near_zero):
    found = acceptance(*lines)
    assert (found.length, found.near_zero) == (length, near_zero)


@pytest.mark.parametrize(
    "line",
    [
        "sglang:spec_accept_length 0.0",
        "sglang:spec_accept_length NaN",
        "vllm:spec_decode_num_draft_tokens_total 0.0",
        "vllm:spec_decode_num_draft_tokens_total 900.0",
    ],
)
def test_an_idle_server_or_half_a_scrape_has_no_acceptance(line):
    assert acceptance(line) is None


def test_a_late_collapse_is_not_averaged_away():
    found = acceptance(*[SGLANG.format("3.20")] * 500, *[SGLANG.format("1.02")] * 20)
    assert (found.near_zero, found.earlier_length, found.line) == (True, 3.2, 520)
