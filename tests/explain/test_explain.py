"""`explain` through the command line."""

import gzip
import json
import re
import shlex
import subprocess
import sys

import pytest

from eagle_doctor.api import Doctor
from eagle_doctor.explain.error_lines import ErrorLineReader, pattern_of
from eagle_doctor.explain.silent_causes import AFTER_A_WHILE, FROM_THE_START
from eagle_doctor.rulebook.pages import pages

TARGET, DRAFT = "examples/llama-target", "examples/eagle3-draft"
NEAR_ZERO = (
    "INFO SpecDecoding metrics: Mean acceptance length: 1.01, Accepted: 4 tokens, Drafted: 1802 tokens"
)
NO_DRAFTER = "ERROR AttributeError: 'GPUModelRunner' object has no attribute 'drafter'"
ASSERTION = "    assert block_idx_last_scheduled_token_prev_step_d is not None"
MISMATCH = "RuntimeError: a and b must have same reduction dim, but got [s47, 3840] X [5632, 1024]."


@pytest.fixture(scope="module")
def book():
    return Doctor().book


def vllm(version, model="/models/t", method="eagle3", draft="/models/d", **options):
    config = {"method": method, "num_speculative_tokens": 3} | ({"model": draft} if draft else {})
    given = {"model": model, "speculative_config": config} | options
    return f"INFO vLLM API server version {version}\nINFO non-default args: {given}\n"


@pytest.fixture
def explain(run):
    def explain(log, *words):
        done = run("explain", *words, "--format", "json", input=log)
        return json.loads(done.stdout) | {"exit": done.exit_code}

    return explain


def named(causes):
    return [cause["rule"]["rule"] for cause in causes]


def test_every_guard_with_words_of_its_own_is_known_by_them(book):
    for backend in book.backends.values():
        for name, guard in backend.guards.by_id.items():
            if pattern := pattern_of(guard):
                assert re.search(
                    pattern, "ValueError: " + (guard.message or guard.code).replace("{}", "3")
                ), name


def test_a_guard_is_a_cause_in_the_releases_that_have_it(explain):
    line = "ValueError: --disaggregation-decode-enable-radix-cache is incompatible with speculative decoding"
    line += " (--speculative-algorithm EAGLE)"
    for version, standing in (("0.5.15", "likely"), ("0.5.2", "doubtful")):
        causes = explain(line, "--backend", f"sglang@{version}")["causes"]
        assert {cause["standing"] for cause in causes} == {standing}


def test_the_logs_release_picks_among_rules_that_know_one_line(explain):
    both = ["vllm-mamba-all-mode-v2-runner", "vllm-mamba-all-mode-cached-prompt"]
    assert named(explain(ASSERTION)["causes"]) == both
    assert named(explain(f"vLLM API server version 0.27.1\n{ASSERTION}")["causes"]) == both[:1]


def test_a_cause_that_the_options_rule_out_is_doubtful(explain):
    for size, standing in ((2, "likely"), (1, "doubtful")):
        log = vllm("0.12.0", method="ngram", draft=None, pipeline_parallel_size=size) + NO_DRAFTER
        assert [cause["standing"] for cause in explain(log)["causes"]] == [standing]


@pytest.mark.parametrize(
    "line",
    [
        MISMATCH,
        "RuntimeError: The size of tensor a (40) must match the size of tensor b (10) at dimension 0",
        "torch.AcceleratorError: CUDA error: an illegal memory access was encountered",
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
        "AssertionError",
    ],
)
def test_a_generic_line_alone_has_no_cause(explain, line):
    found = explain(line)
    assert (found["causes"], found["exit"]) == ([], 1)


def test_a_generic_line_counts_with_the_release_and_method_of_a_known_bug(explain):
    assert named(explain(vllm("0.25.1", method="mtp") + MISMATCH)["causes"]) == [
        "vllm-gemma4-assistant-embedding-not-shared"
    ]
    assert explain(vllm("0.28.0", method="mtp") + MISMATCH)["causes"] == []


def test_a_bug_of_one_model_is_named_only_if_the_log_names_that_model(explain):
    start = vllm("0.10.2", method="qwen3_next_mtp", draft=None)
    fault = "RuntimeError: CUDA error: an illegal memory access was encountered"
    for architecture, causes in (("Qwen3Next", ["vllm-qwen3-next-mtp-graph-batch"]), ("DeepseekV3", [])):
        loaded = (
            f"INFO Resolved architecture: {architecture}ForCausalLM\nINFO Resolved architecture: DraftMTP\n"
        )
        assert named(explain(start + loaded + fault)["causes"]) == causes
    unnamed = explain(start + fault)
    assert unnamed["causes"] == []
    assert "Many faults print line 3, so by itself it names none." in unnamed["notes"]


def test_a_fault_of_streaming_is_no_cause_of_low_acceptance(explain):
    ranked = named(explain(vllm("0.22.0", tool_call_parser="gemma4") + NEAR_ZERO)["silent_causes"])
    assert ranked and "vllm-streamed-tool-call-dropped" not in ranked


def test_the_printed_command_is_complete_and_is_the_one_that_ran(run, explain):
    log = "GPU 0: NVIDIA H100 80GB HBM3\nNvidia driver version: 580.95.05\n"
    log += vllm("0.28.0", TARGET, draft=DRAFT, pipeline_parallel_size=2)
    found = explain(log + "NotImplementedError: Pipeline parallelism is not supported for this model.")
    assert "--driver 580.95.05" in found["command"]
    again = run(*shlex.split(found["command"])[1:], "--format", "json")
    assert json.loads(again.stdout)["results"] == found["check"]["results"]
    assert [(c["rule"]["rule"], c["standing"]) for c in found["causes"]] == [
        ("vllm-pipeline-parallel", "confirmed")
    ]
    assert found["notes"] == []


def test_paths_of_a_container_are_mapped(explain):
    log = vllm("0.35.0", "/models/llama-target", draft="/models/eagle3-draft")
    assert explain(log)["check"] is None
    found = explain(log, "--map", "/models=examples", "--gpu", "H100")
    assert (found["check"]["results"][0]["verdict"], found["exit"]) == ("supported", 1)


def test_sglangs_defaults_are_not_taken_for_given_options(explain):
    log = (
        f"server_args=ServerArgs(model_path='{TARGET}', host='0.0.0.0', tp_size=1,"
        " quantization=None, dtype='auto',"
        f" speculative_algorithm='EAGLE3', speculative_draft_model_path='{DRAFT}', speculative_num_steps=3,"
        " speculative_eagle_topk=1, speculative_num_draft_tokens=4, speculative_ngram_capacity=10000000,"
        " enable_dp_attention=False, no_longer_a_flag=3)"
    )
    found = explain(log, "--backend", "sglang@0.5.9", "--gpu", "H100")
    assert not re.search("host|quantization|dtype|ngram|dp-attention|longer", found["command"])
    assert found["check"]["results"][0]["verdict"] == "supported"


def test_tensorrt_llms_options_go_with_the_command(explain):
    log = (
        f"[TensorRT-LLM] TensorRT LLM version: 1.2.1\n[TRT-LLM] [I] LLM Args:\nmodel='{TARGET}'"
        " tensor_parallel_size=2 speculative_config=EagleDecodingConfig(max_draft_len=3,"
        f" speculative_model='{DRAFT}', decoding_type='Eagle')"
        " env_overrides={'HF_TOKEN': 'SECRET0'} backend='pytorch' "
    )
    found = explain(log)
    assert found["command"].startswith(f"eagle-doctor check {DRAFT} --target {TARGET} ")
    assert '"max_draft_len": 3' in found["command"]
    assert found["check"]["results"][0]["version"] == "1.2.1"
    assert "SECRET" not in json.dumps(found)


@pytest.mark.parametrize("format", ["text", "json"])
def test_no_secret_is_printed(run, format):
    log = vllm(
        "0.12.0",
        "https://me:SECRET1@host.example/t?sig=SECRET2",
        method="ngram",
        draft=None,
        api_key=["SECRET3"],
        hf_token="SECRET4",
        served_model_name=["SECRET5"],
        model_loader_extra_config={"s3_secret_access_key": "SECRET6", "pin": 7, "other": "SECRET7"},
        pipeline_parallel_size=2,
    )
    log += f"SECRET3 --api-key SECRET8 HF_TOKEN=SECRET9 {NO_DRAFTER} {{'password': 'SECRETA'}} Bearer SECRETB"
    done = run("explain", "--format", format, input=log)
    assert "vllm-pipeline-stage-has-no-drafter" in done.stdout
    assert "SECRET" not in done.output


def test_near_zero_acceptance_ranks_what_the_log_bears_out_first(explain):
    overrides = {"rope_parameters": {"rope_type": "yarn", "factor": 4.0}}
    found = explain(vllm("0.30.0", method="mtp", draft=None, hf_overrides=overrides) + NEAR_ZERO)
    causes = named(found["silent_causes"])
    assert (found["exit"], causes[0]) == (0, "vllm-mtp-misses-rope-overrides")
    assert "captured-layers-differ" not in causes
    assert "captured-layers-differ" in named(explain(vllm("0.30.0") + NEAR_ZERO)["silent_causes"])


def test_with_the_checkpoints_the_silent_causes_are_the_checks(explain):
    found = explain(vllm("0.35.0", TARGET, draft=DRAFT, dtype="float16") + NEAR_ZERO, "--gpu", "H100")
    causes = [(cause["rule"]["rule"], cause["standing"]) for cause in found["silent_causes"]]
    assert causes == [("bfloat16-draft-in-float16", "confirmed")]


def test_healthy_acceptance_is_no_finding(run):
    done = run("explain", input="Decode batch, #running-req: 1, accept len: 3.10, accept rate: 0.77")
    assert (done.exit_code, "3.10 tokens a step" in done.stdout) == (1, True)


def test_the_ranked_causes_are_rules(book):
    assert all(book.rule_id(name) in book.rules for name in (*FROM_THE_START, *AFTER_A_WHILE))


def test_an_error_is_found_behind_progress_bars_and_in_a_gzipped_log(explain):
    log = "Loading:  50%|#####     |\r" * 1000 + NO_DRAFTER
    assert [cause["text"] for cause in explain(gzip.compress(log.encode()))["causes"]] == [NO_DRAFTER]


def test_repeated_lines_do_not_hide_a_later_error(book):
    reader = ErrorLineReader(book)
    for number, line in enumerate([*(f"Decode batch, #token: {n}" for n in range(5000)), NO_DRAFTER], 1):
        reader.read(number, line)
    assert [hit.line for hit in reader.result()] == [5001]


def test_pages_have_no_blanks_to_fill(book):
    texts = [text for page in pages(book).values() for text in (page.title, page.message, page.help)]
    assert not [text for text in texts if re.search(r"[<{][a-z_]+(\.[\w.]+)?[>}]", text)]


def test_closed_standard_input_is_bad_input():
    done = subprocess.run(
        ["sh", "-c", '"$0" -m eagle_doctor explain <&-', sys.executable], capture_output=True
    )
    assert (done.returncode, b"Standard input is closed" in done.stderr) == (2, True)


@pytest.mark.parametrize("words", [["--map", "/models"], ["--backend", "sglang"], ["--gpu", "H1000"]])
def test_bad_options(run, words):
    assert run("explain", *words, input=vllm("0.35.0")).exit_code == 2
