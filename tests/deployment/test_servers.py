"""Scripts, manifests and programs through the whole check."""

import json
import shlex
from pathlib import Path

import pytest

from eagle_doctor import InputError
from eagle_doctor.api import Doctor
from tests import checkpoints
from tests.deployment.sources.reader import written
from tests.deployment.sources.test_manifests import pod
from tests.findings import rules_of
from tests.loopback_hub import LoopbackHub

EAGLE3 = '{"method": "eagle3", "model": "%s", "num_speculative_tokens": 3}'
VLLM = f"vllm serve target --speculative-config '{EAGLE3 % 'draft'}'"
MODELS = {"/models": "."}


@pytest.fixture
def check(tmp_path):
    checkpoints.write(tmp_path, checkpoints.eagle3(), checkpoints.target())

    def check(launch=None, **inputs):
        launch = written(tmp_path, launch) if isinstance(launch, dict) else launch
        return Doctor().check(launch=launch, base=tmp_path, **{"gpu": "H100", **inputs})

    return check


def test_each_server_is_a_result_and_the_worst_decides(check):
    router = "python -m sglang_router.launch_router"
    report = check({"a.sh": f"{VLLM} &\nsglang serve --model-path target \\\n  --tp 7 &\n{router}"})
    assert [(r.origin, r.backend, r.verdict) for r in report.results] == [
        ("a.sh:1", "vllm", "supported"),
        ("a.sh:2", "sglang", report.verdict),
    ]
    assert (report.verdict != "supported", report.results[1].findings[0].origin) == (True, "a.sh:3")


def test_a_finding_points_into_json_and_into_an_options_file(check):
    script = 'vllm serve target --speculative-config \'{\n"method": "eagle3", "model": "draft",\n'
    script += '"num_speculative_tokens": 0}\''
    assert check({"a.sh": script}).results[0].findings[0].origin == "a.sh:3"
    files = {
        "b.sh": "trtllm-serve target --config o.yml",
        "o.yml": "a: 1\nspeculative_config:\n  decoding_type: Eagel",
    }
    assert check(files).results[0].findings[0].origin == "o.yml:3"


def test_a_manifest_gives_release_gpu_and_paths(check):
    container = (
        f"image: vllm/vllm-openai:v0.28.0\nargs: [/models/target, -sc, '{EAGLE3 % '/models/draft'}']\n"
    )
    text = pod(
        container + "resources: {limits: {nvidia.com/gpu: 2}}",
        more="      nodeSelector: {nvidia.com/gpu.product: NVIDIA-L40S}",
    )
    report = check({"a.yaml": text}, gpu=None, map=MODELS)
    assert (report.verdict, report.decided_by, report.gpu.sm, report.gpu.count) == (
        "supported",
        "vllm@0.28.0",
        89,
        2,
    )
    with pytest.raises(InputError, match=r"a.yaml:7: no mount supplies /models/target .* --map"):
        check("@a.yaml")
    assert check("@a.yaml", draft="draft", target="target").verdict == "supported"


def test_ranks_are_held_against_the_gpus_of_all_nodes(check):
    job = "#SBATCH --nodes=%d --gres=gpu:h100:1\nsrun trtllm-serve target --tp_size 2"
    one, two = (rules_of(check(job % nodes, gpu=None).results[0]) for nodes in (1, 2))
    assert ("more-ranks-than-gpus" in one, "more-ranks-than-gpus" in two) == (True, False)


def test_a_driver_is_held_against_the_release(check):
    assert [check(VLLM, driver=version).verdict == "supported" for version in ("470", "615")] == [False, True]


def test_a_path_that_only_the_host_has_is_an_error(check, tmp_path):
    with pytest.raises(InputError, match=f"no mount supplies .* -v {tmp_path}/target:"):
        check(f"docker run vllm/vllm-openai:v0.28.0 {tmp_path}/target")


def test_cd_moves_the_paths(check, tmp_path):
    checkpoints.write(tmp_path / "sub", checkpoints.target("Qwen3ForCausalLM", "qwen3"))
    assert check("cd sub && vllm serve target").target.architecture == "Qwen3ForCausalLM"


@pytest.mark.parametrize(
    ("launch", "message"),
    [
        ('vllm serve "$MODEL_X"', r"the model depends on \$MODEL_X.* --env MODEL_X=VALUE"),
        ("vllm serve target -tp $A --max-model-len $B", "--env A=VALUE --env B=VALUE"),
        ("vllm serve target $EXTRA", "part of the command .* --env EXTRA=VALUE"),
        ("vllm serve target --served-model-name a $EXTRA", "--env EXTRA=VALUE"),
        ('vllm serve target -sc "{\\"method\\": \\"ngram\\", \\"num_speculative_tokens\\": $K}"', "--env K="),
        ('vllm serve target -sc "$SPEC"', "--env SPEC=VALUE"),
        ("A=; [ $M = a ] && A='-tp 2'; vllm serve target $A", "whether -tp is given .* --env M=VALUE"),
        ("cat > o.yml <<EOF\na: 1\n$MORE\nEOF\ntrtllm-serve target --config o.yml", "--env MORE=VALUE"),
        ("if [ $M = a ]; then vllm serve target; else vllm serve target -tp 7; fi", "--env M=VALUE"),
        ("docker run -v .:/w vllm/vllm-openai:$TAG /w/target", "the image .* --env TAG=VALUE"),
        ({"Dockerfile": "FROM vllm/vllm-openai:v0.11.0\nCMD vllm serve target"}, "is a Dockerfile"),
        ("$RUN serve target", "--env RUN=VALUE"),
        ("from vllm import LLM\nLLM('target', **more)", "--env more=VALUE"),
        ("vllm serve org/name@v1", "Give org/name, and v1 as its revision"),
        ("vllm serve https://huggingface.co/org/name", "Give org/name"),
        ({"a.sh": "vllm serve target \u2013port 1"}, "a.sh:1: has a typographic dash"),
        (
            pod("image: sglang:v0.5.5\ncommand: [sh, -c]\nargs:\n- >\n  sglang serve \\\n  --model target"),
            "before a space",
        ),
    ],
)
def test_what_can_matter_is_named(check, launch, message):
    with pytest.raises(InputError, match=message):
        check(launch)


def test_what_cannot_matter_is_passed_over(check):
    script = f"A=; [ $D = 1 ] && A='--api-key a'; {VLLM} $A --host $(hostname) --port $((PORT + 1)) -tp $TP"
    report, (plain,) = check(script, env={"TP": "1"}), check(f"{VLLM} -tp 1").results
    assert (report.verdict, report.results[0].not_checked) == ("supported", plain.not_checked)
    assert '--port "$PORT"' in report.results[0].launch
    assert (
        check("if [ $M = a ]; then vllm serve target; else vllm serve target --port 1; fi").verdict
        == "supported"
    )


def test_what_was_not_read_is_not_checked(check):
    (result,) = check(f"source gone.sh; {VLLM} --max-logprobs $N").results
    reasons = " ".join(each.reason for each in result.not_checked)
    assert "sources" in reasons
    assert "--env N=VALUE" in reasons


@pytest.mark.parametrize(
    ("image", "release"),
    [
        ("nvcr.io/nvidia/ai-dynamo/vllm-runtime:0.7.0", "vllm@0.11.0"),
        ("nvcr.io/nvidia/ai-dynamo/sglang-runtime:1.0.1-cuda13", "sglang@0.5.9"),
        ("nvcr.io#nvidia/ai-dynamo/tensorrtllm-runtime:0.9.1", "trtllm@1.3.0rc3"),
        ("nvcr.io/nvidia/ai-dynamo/vllm-runtime:1.6.0-dev.1", "vllm"),
        ("lmsysorg/sglang-rocm:v0.5.9-rocm700-mi30x", "sglang@0.5.9"),
        ("nvcr.io/nvidia/tritonserver:25.12-trtllm-python-py3", "trtllm@1.1.0"),
        ("nvcr.io/nvidia/tritonserver:25.11-vllm-python-py3", "vllm@0.11.0"),
        ("nvcr.io/nvidia/vllm:25.10-py3", "vllm@0.10.2"),
        ("registry.example/ml/vllm:v0.10.0", "vllm@0.10.0"),
        ("/images/lmsysorg+sglang+v0.5.9.sqsh", "sglang@0.5.9"),
    ],
)
def test_an_image_gives_its_release_where_that_can_be_known(check, image, release):
    assert check(target="target", backends=[image]).decided_by == release


def test_pip_outranks_the_image(check):
    inner = "pip install vllm==0.20.2 && vllm serve /w/target"
    assert (
        check(f"docker run -v .:/w --entrypoint sh vllm/vllm-openai:v0.28.0 -c '{inner}'").decided_by
        == "vllm@0.20.2"
    )


@pytest.mark.parametrize(
    "before", ["uv run --with vllm==0.20.2", "apptainer exec --nv docker://vllm/vllm-openai:v0.20.2"]
)
def test_a_wrapper_may_name_the_release(check, before):
    assert check(f"{before} vllm serve target").decided_by == "vllm@0.20.2"


def test_dynamo_keeps_its_own_flags_and_renames_others(check):
    own = "--dyn-tool-call-parser hermes --disaggregation-mode decode --request-plane nats"
    assert (
        check(f"python -m dynamo.vllm --model target {own} -sc '{EAGLE3 % 'draft'}'").verdict == "supported"
    )
    overrides = json.dumps({"max_seq_len": 64})
    launch = f"python -m dynamo.trtllm --model-path target {own} --tensor-parallel-size 2"
    launch += f" --override-engine-args '{overrides}'"
    (result,) = check(launch).results
    assert result.launch_files == {"speculative.yaml": "tensor_parallel_size: 2\nmax_seq_len: 64\n"}


def test_python_config_objects_are_options(check):
    program = (
        "from tensorrt_llm import LLM, BuildConfig\nfrom tensorrt_llm.llmapi import EagleDecodingConfig\n"
        "LLM('target',\n    %s)"
    )
    good = check(
        {
            "a.py": program
            % "speculative_config=EagleDecodingConfig(max_draft_len=3, speculative_model_dir='draft')"
        }
    )
    assert (good.verdict, good.draft.location, good.results[0].origin) == ("supported", "draft", "a.py:3")
    off = check(
        {"b.py": program % "build_config=BuildConfig(speculative_decoding_mode='eagle')"}, draft="draft"
    )
    assert "speculation-off" in rules_of(off.results[0])


def test_workers_of_separate_objects_are_held_against_each_other(check):
    def worker(role, more):
        command = f"sglang serve --model-path /models/target --disaggregation-mode {role} {more}"
        return pod(f"image: sglang:v0.5.12\ncommand: {command.split()}")

    report = check(
        {"a.yaml": worker("prefill", "--page-size 64") + "---\n" + worker("decode", "--page-size 16")},
        map=MODELS,
    )
    assert [(r.server, r.verdict) for r in report.results] == [
        ("prefill", "supported"),
        ("decode", "convertible"),
    ]
    assert report.results[1].remedy.steps == ("change --page-size from 16 to 64",)


def test_options_of_another_engine_give_the_plain_command_with_their_sizes(check):
    options = {
        "tensor_parallel_size": 2,
        "max_seq_len": 512,
        "attn_backend": "TRTLLM",
        "kv_cache_config": {"dtype": "fp8"},
    }
    (result,) = check(draft="draft", target="target", backends=["vllm"], options=options).results
    assert result.verdict == "supported"
    assert "--tensor-parallel-size 2 --max-model-len 512" in result.launch


def test_a_manifest_given_as_options_is_told_apart(check, tmp_path):
    (tmp_path / "a.yaml").write_text(pod("image: a"))
    with pytest.raises(InputError, match=r"is a Kubernetes manifest.* --launch @a.yaml"):
        check(draft="draft", options="a.yaml")


def test_the_printed_conversion_works_without_the_manifest(check, tmp_path, run):
    checkpoints.write(tmp_path, checkpoints.eagle3("Unheard", name="odd"))
    text = pod(f"image: vllm/vllm-openai:v0.35.0\nargs: [/models/target, -sc, '{EAGLE3 % '/models/odd'}']")
    (result,) = check(text, map=MODELS).results
    assert run(*shlex.split(result.remedy.command)[1:]).exit_code == 0
    assert check(result.launch).verdict == "supported"


def test_a_launch_comes_through_standard_input(check, run):
    done = run("check", "--launch", "@/dev/stdin", "--format", "json", input=VLLM)
    assert (done.exit_code, json.loads(done.stdout)["results"][0]["origin"]) == (0, "stdin:1")


def test_revisions_are_read_and_printed_as_the_engines_options(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    other = checkpoints.target("Qwen3ForCausalLM", "qwen3", name="other")
    checkpoints.write(
        tmp_path, checkpoints.eagle3(), checkpoints.target(), other, checkpoints.eagle3("Unheard", name="odd")
    )
    with LoopbackHub() as hub:
        hub.connect(monkeypatch, tmp_path)
        for name, main, pinned in (("org/t", "other", "target"), ("org/d", "odd", "draft")):
            hub.publish(name, Path(main))
            hub.publish(name, Path(pinned), revision="v1")
        doctor = Doctor()
        for backend in ("vllm", "sglang"):
            printed = doctor.check("org/d@v1", target="hf://org/t@v1", backends=[backend]).results[0].launch
            again = doctor.check(launch=printed)
            assert "@" not in printed
            assert (again.verdict, again.draft.location, again.target.location) == (
                "supported",
                "org/d@v1",
                "org/t@v1",
            )
        printed = doctor.check("org/d@v1", target="org/t@v1", backends=["trtllm"]).results[0].launch
        assert "hf download org/d --revision v1 --local-dir ./d && trtllm-serve ./t" in printed


def test_a_missing_folder_below_a_mapped_one_is_not_taken_for_a_hub_id(check):
    with pytest.raises(InputError, match="--map leads to target/other: no such file or folder"):
        check("vllm serve /models/other", map={"/models": "target"})
