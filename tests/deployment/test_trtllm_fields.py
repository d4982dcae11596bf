"""TensorRT-LLM's flags and options file, against the releases whose parsers were read."""

import pytest
import yaml

from tests.findings import finding, rules_of

SPECULATION = {"speculative_config": {"decoding_type": "Eagle", "max_draft_len": 3}}


@pytest.fixture
def serve(verdict_on, tmp_path):
    def run(backend, options=None, flags="", before="trtllm-serve m"):
        path = tmp_path / "options.yaml"
        path.write_text(yaml.safe_dump(SPECULATION | (options or {})))
        return verdict_on(backend, launch=f"{before} --extra_llm_api_options {path} {flags}")

    return run


def unchecked(result):
    return " ".join(each.reason for each in result.not_checked if each.rule == "option-not-modelled")


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0rc3", "1.2.1", "1.3.0rc14", "1.3.0", "1.4.0rc4"])
def test_what_the_parser_takes_says_nothing(serve, version):
    options = {"print_iter_log": True, "kv_cache_config": {"max_tokens": 9000}, "allreduce_strategy": "NCCL"}
    result = serve(f"trtllm@{version}", options, "--port 80 --trust_remote_code", "TRTLLM_X=1 trtllm-serve m")
    assert (rules_of(result), unchecked(result)) == ([], "")


@pytest.mark.parametrize(
    ("options", "flags", "rule"),
    [
        ({"print_iter_logs": True}, "", "option-unknown"),
        ({"port": 8000}, "", "option-unknown"),
        ({"sampler_type": "auto"}, "", "option-not-in-release"),
        ({"kv_cache_config": {"onboard_blocks": True}}, "", "option-key-unknown"),
        ({"kv_cache_config": {"block_reuse_config": {"policy": "all"}}}, "", "option-bad-value"),
        ({"moe_config": {"backend": "WIDEEP"}}, "", "option-bad-value"),
        ({"print_iter_log": "sometimes"}, "", "option-bad-value"),
        ({}, "--served-model-name x", "option-unknown"),
        ({}, "--print_iter_log", "option-unknown"),
        ({}, "--agent_percentage 1,5", "option-bad-value"),
    ],
)
def test_a_read_release_refuses_and_an_unread_one_does_not(serve, options, flags, rule):
    assert rules_of(serve("trtllm@1.3.0", options, flags)) == [rule]
    assert rules_of(serve("trtllm@1.3.0rc22", options, flags)) == []


def test_a_misspelt_key_is_corrected(serve):
    result = serve("trtllm@1.2.1", {"attention_dp_confg": {"timeout_iters": 5}})
    assert "attention_dp_config" in finding(result, "option-unknown").message
    written = yaml.safe_load(result.launch_files["speculative.yaml"])
    assert written["attention_dp_config"] == {"timeout_iters": 5}
    assert "attention_dp_confg" not in written


@pytest.mark.parametrize(
    ("version", "options", "flags", "name"),
    [
        ("1.3.0rc22", {"kv_cache_config": {"onboard_blocks": True}}, "", "onboard_blocks"),
        (
            "1.3.0rc22",
            {"scheduler_config": {"context_chunking_policy": "FORCE_CHUNK"}},
            "",
            "context_chunking",
        ),
        ("1.3.0rc22", {}, "--served_model_name x", "--served_model_name"),
        ("1.0.0rc6", {"print_iter_log": True}, "", "print_iter_log"),
        ("1.3.0", {"peft_cache_config": {"host_cache_size": 1}}, "", "peft_cache_config"),
        ("1.3.0", {"model_kwargs": {"num_hidden_layers": 2}}, "", "model_kwargs"),
        ("1.3.0", {"env_overrides": {"TLLM_SPEC_SOMETHING": 1}}, "", "TLLM_SPEC_SOMETHING"),
        ("1.4.0rc4", {}, "--set max_batch_size=4", "--set"),
    ],
)
def test_what_cannot_be_told_is_not_checked(serve, version, options, flags, name):
    result = serve(f"trtllm@{version}", options, flags)
    assert rules_of(result) == []
    assert name in unchecked(result)


def test_a_wrappers_unknown_flag_is_not_refused(verdict_on):
    result = verdict_on("trtllm@1.3.0", launch="python -m dynamo.trtllm --model-path m --brand-new 1")
    assert "option-unknown" not in rules_of(result)
    assert "--brand-new" in unchecked(result)


def test_the_other_flows_share_the_flags_but_not_the_fields(serve):
    result = serve("trtllm-autodeploy@1.3.0rc14", {"print_iter_log": True}, "--backend _autodeploy --port 80")
    assert unchecked(result) == "no rule covers print_iter_log"
