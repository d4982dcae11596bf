"""Launch commands and options files, as people paste them."""

import difflib
import shlex
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given

from eagle_doctor import InputError
from eagle_doctor.api import Doctor
from tests import checkpoints, models
from tests.checkpoint.mutations import mutated, seeded
from tests.examples import EXAMPLES
from tests.findings import rules_of
from tests.oracle.product import without_alternatives

EAGLE3 = """'{"method": "eagle3", "model": "draft", "num_speculative_tokens": 3}'"""
TREE = "--speculative-num-steps=3 --speculative-eagle-topk 4 --speculative-num-draft-tokens 16"
COMMANDS = {
    "prefix and continuation": (
        f"CUDA_VISIBLE_DEVICES=0,1 vllm serve target -tp 2 -O3 \\\r\n --speculative_config {EAGLE3}"
    ),
    "docker and dotted flags": (
        "sudo docker run --rm -it --gpus all -e HF_TOKEN=hf_secret -v $PWD:/models"
        " vllm/vllm-openai:v0.28.0-cu129"
        " --model /models/target --speculative-config.method eagle3 --speculative-config.model /models/draft"
        " --speculative-config.num_speculative_tokens 2"
    ),
    "prompt, abbreviations and pipe": (
        f"$ python3 -m sglang.launch_server --model target --speculative-algo EAGLE3"
        f" --speculative-draft-model draft {TREE} --tp 1 --port 1 2>&1 | tee serve.log"
    ),
    "variables and a shell in a container": (
        "# serve\nMODEL=target\ndocker run -v .:/w lmsysorg/sglang:v0.5.12 bash -lc"
        ' "python -m sglang.launch_server --model-path /w/$MODEL --speculative-algorithm eagle3'
        ' --speculative-draft-model-path /w/draft" &'
    ),
    "here-document": (
        "cat > extra.yml <<'EOF'\nspeculative_config:\n  decoding_type: Eagle\n  max_draft_len: 3\n"
        "  speculative_model_dir: draft\nEOF\nmpirun -n 1 trtllm-serve serve --trust_remote_code target"
        " --tp_size 2 --extra_llm_api_options ./extra.yml"
    ),
}


@pytest.fixture
def check(tmp_path):
    checkpoints.write(tmp_path, checkpoints.eagle3(), checkpoints.target())
    return lambda launch=None, **inputs: Doctor().check(launch=launch, base=tmp_path, gpu="H100", **inputs)


@pytest.mark.parametrize(
    ("name", "release"),
    list(
        zip(
            COMMANDS,
            ["vllm@0.36.0", "vllm@0.28.0", "sglang@1.0.1", "sglang@0.5.12", "trtllm@1.3.0"],
            strict=True,
        )
    ),
)
def test_a_command_gives_backend_draft_and_target(check, name, release):
    report = check(COMMANDS[name])
    unread = [each for each in report.results[0].not_checked if each.reason.startswith("no rule covers")]
    assert (report.verdict, report.decided_by, unread) == ("supported", release, [])
    assert (Path(report.draft.location).name, Path(report.target.location).name) == ("draft", "target")


def test_a_secret_is_never_printed(check):
    assert "hf_secret" not in repr(check(COMMANDS["docker and dotted flags"]))
    assert "sk-1" not in repr(check("vllm serve target --api-key sk-1", draft="draft"))


def test_a_secret_stays_out_of_the_printed_conversion(check, tmp_path):
    checkpoints.write(tmp_path, checkpoints.eagle3("Unheard", name="other"))
    report = check(f"HF_TOKEN=hf_secret vllm serve target --speculative-config {EAGLE3}", draft="other")
    assert report.results[0].remedy.command
    assert "hf_secret" not in repr(report)


def test_explicit_flags_win(check, tmp_path):
    checkpoints.write(tmp_path, checkpoints.target("Qwen3ForCausalLM", "qwen3", name="other"))
    report = check(COMMANDS["docker and dotted flags"], target="other", backends=["vllm@0.20.2"])
    assert (report.target.location, report.decided_by) == ("other", "vllm@0.20.2")


def test_nothing_in_a_command_is_run(check, tmp_path):
    check(f"touch {tmp_path}/a; X=$(touch {tmp_path}/b) vllm serve target --speculative-config {EAGLE3}")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["draft", "target"]


@pytest.mark.parametrize(
    ("launch", "rule"),
    [
        ("vllm serve target --speculative-model draft --num-speculative-tokens 3", "option-renamed"),
        (f"vllm serve target --speculative-config {EAGLE3.replace('eagle3', 'eagle')}", "wrong-method"),
        (f"vllm serve target --max-modle-len 99 --speculative-config {EAGLE3}", "option-unknown"),
        (
            f"vllm serve target --max-model-len 32k --speculative-config {EAGLE3}",
            "vllm-context-beyond-target",
        ),
        (
            "sglang serve --model-path target --speculative-algorithm EAGLE3 --speculative-draft draft",
            "option-ambiguous",
        ),
        (
            "sglang serve --model-path target --speculative-algorithm EAGLE3 --pp-size 2",
            "sglang-pipeline-parallel",
        ),
        ("trtllm-serve target", "speculation-off"),
    ],
)
def test_a_wrong_option_is_corrected(check, tmp_path, launch, rule):
    (result,) = check(launch, draft="draft").results
    assert (result.verdict, result.remedy.kind) == ("convertible", "options")
    assert rule in rules_of(result)
    for name, text in result.launch_files.items():
        (tmp_path / name).write_text(text)
    assert check(result.launch).verdict == "supported"


@pytest.mark.parametrize(
    ("launch", "message"),
    [
        ("ls -l", "starts none of"),
        ("vllm serve 'target", "never closed"),
        ("vllm serve target --speculative-config '{\"a\" 1}'", "line 1, column 6"),
        ("vllm serve target -tp $N", r"-tp depends on \$N"),
        ("trtllm-serve target --extra_llm_api_options gone.yaml", "gone.yaml"),
        ("@gone.sh", "gone.sh"),
        pytest.param("vllm serve a" + " --max 1" * 1000, "limit of 2,000 words", id="many words"),
        pytest.param("A=aaaaaaaa" + "; A=$A$A" * 40, "expand to more than", id="doubling"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(check, launch, message):
    with pytest.raises(InputError, match=message):
        check(launch)


def test_an_image_without_a_version_is_unknown(check):
    assert (
        check(
            f"docker run -v .:/w -w /w vllm/vllm-openai:latest target --speculative-config {EAGLE3}"
        ).verdict
        == "unknown"
    )


def test_options_name_their_engine(check, tmp_path):
    (tmp_path / "a.json").write_text(
        '{"speculative_config": {"decoding_type": "Eagle", "max_draft_len": 2,},}'
    )
    (tmp_path / "b.yaml").write_text("method: eagle3\nmodel: draft\nnum_speculative_tokens: 2\n")
    (tmp_path / "c.yaml").write_text("speculative-algorithm: EAGLE3\ntp: 2\n")
    reports = [check(draft="draft", target="target", options=name) for name in ("a.json", "b.yaml", "c.yaml")]
    assert [(r.results[0].backend, r.verdict) for r in reports] == [
        (b, "supported") for b in ("trtllm", "vllm", "sglang")
    ]


def test_a_syntax_error_names_its_line(check, tmp_path):
    (tmp_path / "a.json").write_text('{\n"a": 1\n"b": 2}')
    with pytest.raises(InputError, match=r"a\.json, line 3"):
        check(draft="draft", options="a.json")


PAIRS = {
    "eagle3": (checkpoints.eagle3(name="the d'raft", max_position_embeddings=2048), checkpoints.target()),
    "eagle": (checkpoints.eagle1(), checkpoints.target()),
    "dflash": (checkpoints.dflash(), checkpoints.target("Qwen3ForCausalLM", "qwen3")),
    "dspark": (checkpoints.dspark(), checkpoints.target("Qwen3ForCausalLM", "qwen3")),
    "draft-model": (checkpoints.target(name="small", layers=2), checkpoints.target()),
    "mtp": (models.model("deepseek"),) * 2,
}


@pytest.mark.parametrize("method", PAIRS)
@without_alternatives()
def test_every_printed_command_is_supported_when_fed_back(tmp_path, method):
    draft, target = PAIRS[method]
    checkpoints.write(tmp_path, draft, target)
    doctor, fed_back = Doctor(), []
    for name, backend in doctor.book.backends.items():
        for version in backend.order:
            inputs = {"backends": [f"{name}@{version}"], "gpu": "B200", "base": tmp_path}
            (result,) = doctor.check(draft.name, target=target.name, method=method, **inputs).results
            if result.launch and not (result.remedy and result.remedy.command):
                for file, text in result.launch_files.items():
                    (tmp_path / file).write_text(text)
                again = doctor.check(launch=result.launch, **inputs)
                fed_back.append((name, version, again.verdict, again.draft.location))
    assert fed_back
    assert not [entry for entry in fed_back if entry[2:] != ("supported", draft.name)]


def test_a_hostile_path_stays_one_word(tmp_path):
    name = "a'b $(x) `y`; z"
    checkpoints.write(tmp_path, checkpoints.eagle3(name=name), checkpoints.target())
    (result,) = Doctor().check(name, target="target", backends=["sglang"], base=tmp_path).results
    assert shlex.split(result.launch)[-1] == name


@cache
def doctor():
    return Doctor()


def assert_judged_or_refused(data):
    text = data.decode(errors="replace").lstrip("@")
    with suppress(InputError):
        report = doctor().check("eagle3-draft", target="llama-target", gpu="H100", launch=text, base=EXAMPLES)
        assert report.results[0].backend in doctor().book.backends


@pytest.mark.parametrize("name", COMMANDS)
def test_no_damaged_command_gives_a_traceback(name):
    tokens = [b"'", b'"', b"\\", b"$", b" -", b"=", b".", b"\n", b"{", b"null", b"[]", b" ", b"<<"]
    seeded(given(mutated(COMMANDS[name].encode(), tokens))(assert_judged_or_refused))()


def test_similar_names_are_sought_once_for_all_releases(check, monkeypatch):
    searches, search = [], difflib.get_close_matches

    def counted(typed, names, **options):
        searches.extend([typed] * (len(names) > 100))
        return search(typed, names, **options)

    monkeypatch.setattr(difflib, "get_close_matches", counted)
    flags = " ".join(f"--unheard-of-{number} 1" for number in range(50))
    report = check(f"sglang serve --model target --speculative-draft-modens 16 {flags}", draft="draft")
    assert "option-unknown" in rules_of(report.results[0])
    assert 0 < len(searches) == len(set(searches)) <= 20


def test_a_printed_launch_keeps_cuda_graphs_switched_off(check):
    script = COMMANDS["here-document"].replace("\nEOF", "\ncuda_graph_config: null\nEOF")
    assert "cuda_graph_config: null" in check(script).results[0].launch_files["speculative.yaml"]
