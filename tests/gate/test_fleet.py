"""The gate on the files that are deployed, through the command."""

import json
from pathlib import Path

import pytest
import yaml

from tests.examples import EXAMPLES

CHAT = (EXAMPLES / "k8s" / "chat.yaml").read_text()
FOLDER = {"launch": "@k8s", "map": {"/models": "examples"}}
SGLANG = "sglang serve --model-path examples/llama-target"


@pytest.fixture
def gate(run):
    def gate(*deployments, words=(), manifests=(), env=None, **top):
        Path("k8s").mkdir(exist_ok=True)
        for number, text in enumerate(manifests):
            Path(f"k8s/{number}.yaml").write_text(text)
        Path("eagle-doctor.yaml").write_text(
            yaml.safe_dump({"version": 1, "deployments": list(deployments), **top})
        )
        done = run("gate", "--also", "out/gate.json", *words, env={"GITHUB_ACTIONS": None, **(env or {})})
        return done, json.loads(Path("out/gate.json").read_text())

    return gate


def statuses(report):
    return [(entry["name"], entry["status"]) for entry in report["entries"]]


def test_each_server_of_a_folder_is_an_entry(gate):
    wrong = CHAT.replace("name: chat", "name: code").replace('"eagle3"', '"eagle"')
    open_ = CHAT.replace("name: chat", "name: open").replace("/models/llama-target", "$(MODEL)")
    env = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": None}
    done, report = gate(FOLDER, manifests=[CHAT, wrong, open_], env=env, defaults={"gpu": "A100"})
    assert (done.exit_code, statuses(report)) == (
        1,
        [("chat", "passed"), ("code", "failed"), ("open", "error")],
    )
    assert report["entries"][0]["report"]["gpu"]["sm"] == 90
    assert "\n::error file=k8s/1.yaml,line=17,title=wrong-method%3A " in done.stdout
    assert "\n::error file=k8s/2.yaml,line=15,title=open::" in done.stdout
    settled = {"env": {"MODEL": "/models/llama-target"}}
    assert gate(FOLDER, manifests=[CHAT, CHAT, open_], defaults=settled)[0].exit_code == 0


def test_an_unsupported_deployment_is_explained_with_its_alternatives(gate):
    done, report = gate({"draft": "examples/modelopt-qwen2-fp8", "backend": "trtllm@1.0.0rc5", "gpu": "H100"})
    assert report["entries"][0]["report"]["results"][0]["alternatives"]
    assert (done.exit_code, "gate failed" in done.stdout) == (1, True)


def test_annotations_stay_out_of_a_document(run):
    Path("a.yaml").write_text(CHAT.replace('"eagle3"', '"eagle"'))
    words = ("check", "--launch", "@a.yaml", "--map", "/models=examples", "--format", "json")
    done = run(*words, env={"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": None})
    assert json.loads(done.stdout)["verdict"] == "convertible"
    assert done.stderr.startswith("::error file=a.yaml,line=17,")


def test_a_command_of_another_engine_fails(gate):
    for done, report in (
        gate({"launch": SGLANG, "backend": "vllm"}),
        gate({"launch": SGLANG}, defaults={"backend": "vllm"}),
    ):
        assert (done.exit_code, report["entries"][0]["reasons"]) == (
            1,
            ["the launch starts SGLang, but the `backend` is vllm."],
        )


def test_each_backend_of_a_list_takes_the_servers_of_its_engine(gate):
    both = {
        "launch": f"{SGLANG} & vllm serve examples/llama-target",
        "backend": ["vllm@0.28.0", "sglang@0.5.12"],
    }
    done, report = gate(both)
    assert (done.exit_code, [e["report"]["decided_by"] for e in report["entries"]]) == (0, both["backend"])


def test_an_upgrade_shows_what_breaks_is_mended_and_was_renamed(gate):
    old = {"decoding_type": "Eagle", "max_draft_len": 3, "pytorch_weights_path": "examples/eagle3-draft"}
    Path("old.yaml").write_text(yaml.safe_dump({"speculative_config": old}))
    serve = "trtllm-serve examples/llama-target --backend pytorch"
    fleet = (
        {
            "name": "renamed",
            "launch": f"{serve} --extra_llm_api_options old.yaml",
            "backend": "trtllm@0.21.0",
        },
        {"name": "early", "launch": f"{serve} --tensor_parallel_size 2", "backend": "trtllm@1.0.0"},
        {"name": "other", "launch": SGLANG},
    )
    done, report = gate(*fleet, words=("--upgrade", "trtllm@1.2.1"), defaults={"gpu": "H100"})
    renamed, early, other = (entry["upgrade"] for entry in report["entries"])
    assert (done.exit_code, renamed["change"], early["change"], other) == (1, "breaks", "mended", None)
    assert list(renamed["renamed"]) == ["speculative_config.pytorch_weights_path"]
    assert "mended: early: option-renamed" in done.stdout
    assert gate(*fleet[1:], words=("--upgrade", "trtllm@1.2.1"))[0].exit_code == 0


def test_an_upgrade_replaces_the_images_release(gate):
    done, report = gate(
        FOLDER, manifests=[CHAT], words=("--upgrade", "vllm@0.35.0", "--upgrade", "sglang@1.0.1")
    )
    (entry,) = report["entries"]
    assert (done.exit_code, entry["report"]["decided_by"], entry["upgrade"]["version"]) == (
        0,
        "vllm@0.35.0",
        "0.28.0",
    )
    assert "sglang@1.0.1 changes nothing" in report["notices"][0]
    assert gate(FOLDER, words=("--upgrade", "vllm"))[0].exit_code == 2


@pytest.mark.parametrize(
    ("expires", "code"), [({"expires": "2999-01-01"}, 0), ({"expires": "2020-01-01"}, 1), ({}, 1)]
)
def test_a_newer_release_is_waived_only_for_a_time(gate, expires, code):
    waiver = {"rule": "release-newer-than-rules", "reason": "tried on staging", **expires}
    done, report = gate(FOLDER, manifests=[CHAT.replace("v0.28.0", "v9.0.0")], waivers=[waiver])
    assert (done.exit_code, report["entries"][0]["report"]["verdict"]) == (code, "unknown")


def test_that_waiver_does_not_lift_a_fault(gate):
    waiver = {"rule": "release-newer-than-rules", "reason": "tried on staging", "expires": "2999-01-01"}
    wrong = CHAT.replace("v0.28.0", "v9.0.0").replace('"eagle3"', '"eagle"')
    assert gate(FOLDER, manifests=[wrong], waivers=[waiver])[1]["entries"][0]["blocking"] == ["wrong-method"]


def test_a_bad_gate_file_leaves_no_stale_pass(gate):
    assert gate({"launch": SGLANG}, words=("--also", "gate.xml"))[1]["passed"]
    done, report = gate({"launch": SGLANG}, words=("--also", "gate.xml"), version=2)
    assert (done.exit_code, report["passed"]) == (2, False)
    assert 'errors="1"' in Path("gate.xml").read_text()


def test_a_gate_file_comes_through_standard_input(run):
    text = json.dumps({"version": 1, "deployments": [{"target": "examples/llama-target", "backend": "vllm"}]})
    assert run("gate", "-", input=text).exit_code == 0


def test_an_entry_is_judged_as_it_would_be_alone(gate, run):
    """Entries share what is worked out about their checkpoints and options."""
    target, draft = "examples/llama-target", "examples/eagle3-draft"
    eagle3 = json.dumps({"method": "eagle3", "model": draft, "num_speculative_tokens": 3})
    ngram = json.dumps({"method": "ngram", "num_speculative_tokens": 3, "prompt_lookup_max": 4})
    launches = [
        f"vllm serve {target} --speculative-config '{eagle3}'",
        f"vllm serve {target} --speculative-config '{eagle3}' -tp 3",
        f"vllm serve {target} --speculative-config '{ngram}' --kv-cache-dtype fp8",
        f"vllm serve {target} --kv_cache_dtyp fp8",
    ]
    places = [("vllm@0.35.0", "H100"), ("vllm@0.11.0", "A100"), ("vllm@0.35.0", "V100")]
    entries = [
        {"launch": each, "backend": backend, "gpu": gpu} for backend, gpu in places for each in launches
    ]
    _, report = gate(*entries)
    assert len({entry["report"]["verdict"] for entry in report["entries"]}) == 3
    for entry, judged in zip(entries, report["entries"], strict=True):
        words = [word for name, value in entry.items() for word in (f"--{name}", value)]
        (alone,) = json.loads(run("check", *words, "--format", "json").stdout)["results"]
        assert judged["report"]["results"] == [alone | {"tensors": []}]
