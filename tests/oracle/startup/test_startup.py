"""Replays what the real engines did with launch commands. Needs no engine."""

from operator import itemgetter

import pytest

from tests.oracle.startup import commands, labelled, labels, records, remedies, scoring
from tests.oracle.startup.checkpoints import TARGETS

OUTCOMES = records.load()


def test_a_command_is_put_together_from_its_pieces():
    pieces = [
        "-tp 2 @method=mtp @model=x --seed 1",
        "A_B=1 --tp-size 4 !@model @num_speculative_tokens=3 !--seed",
    ]
    config = """'{"method": "mtp", "num_speculative_tokens": 3}'"""
    assert (
        commands.assemble("vllm serve m", pieces)
        == f"A_B=1 vllm serve m --tp-size 4 --speculative-config {config}"
    )


@pytest.mark.parametrize("backend", ["vllm@0.36.0", "sglang@1.0.1"])
def test_a_seed_decides_the_commands(backend):
    known = {word for outcome in records.load(backend) for word in outcome.command.launch.split()}
    first, again, other = (
        [commands.command(backend, seed, n, known) for n in range(20)] for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ({"changed": {"page_size": [1, 64]}}, labels.OVERRIDES),
        ({"changed": {"kv_cache_dtype": ["auto", "fp8"]}}, labels.ACCEPTS),
        ({"stage": "models", "error": "ValueError: no", "written": True}, labels.REFUSES),
        ({"stage": "config", "error": "TypeError: None > 1", "written": False}, labels.REFUSES),
        ({"stage": "models", "error": "TypeError: None > 1", "written": False}, labels.NO_VERDICT),
        ({"stage": "config", "error": "ImportError: install it", "written": True}, labels.NO_VERDICT),
    ],
)
def test_labels(report, expected):
    assert labels.label(report) == expected


def test_the_stand_ins_seldom_keep_an_engine_from_a_verdict():
    assert sum(outcome.label == labels.NO_VERDICT for outcome in OUTCOMES) <= 0.05 * len(OUTCOMES)


def test_vllm_verdicts_agree_on_a_slice():
    """`score` replays all. Targets with an MTP layer are left to it, because they have 100,000 tensors."""
    light = [
        each
        for each in records.load("vllm@0.36.0", "seed-36")
        if "mtp" not in TARGETS[each.command.target].drafts
    ]
    chosen = [each for each in light[::3] if each.label != labels.NO_VERDICT]
    assert {each.label for each in chosen} >= {labels.ACCEPTS, labels.REFUSES}
    assert not [scoring.describe(each) for each in chosen if scoring.score(each) != scoring.AGREED]


@pytest.mark.skipif(not labelled.CASES.exists(), reason=labelled.ABSENT)
def test_the_labelled_commands_agree():
    """`labelled` scores those with MTP too. A `note` marks a fault beyond that oracle's last stage."""
    chosen = list(labelled.outcomes(c for c in labelled.cases() if c["method"] != "mtp" and "note" not in c))
    assert {each.label for each in chosen} == {labels.ACCEPTS, labels.OVERRIDES, labels.REFUSES}
    assert not [scoring.describe(each) for each in chosen if scoring.score(each) != scoring.AGREED]


def test_figures_keep_fresh_records_apart_and_count_both_kinds_of_error():
    def outcome(batch, flags, **report):
        command = commands.Command(
            "aimed", "gfx942", "none", "llama-8b", None, f"vllm serve llama-8b {flags}"
        )
        return records.Outcome("vllm@0.35.0", batch, 0, command, report)

    refusal = {"stage": "config", "error": "ValueError: no", "written": True}
    fitted, fresh = scoring.figures(
        [
            outcome("fresh-1", "", **refusal),
            outcome("fresh-1", "-tp 3"),
            outcome("seed-1", "-tp 3", **refusal),
        ]
    )
    counts = itemgetter("fresh", "outcomes", "refused", "refused_but_supported", "accepted", "false_alarms")
    assert (counts(fitted), counts(fresh)) == ((False, 1, 1, 0, 0, 0), (True, 2, 1, 1, 1, 1))
    assert itemgetter("engine", "release", "platform")(fresh) == ("vllm", "0.35.0", "rocm")


@pytest.mark.parametrize("backend", ["vllm@0.35.0", "vllm@0.36.0"])
def test_vllm_took_every_remedy_that_it_was_given(backend):
    """`remedies` runs those that are printed today."""
    lines = remedies.recorded(backend).values()
    assert lines
    assert not [line["launch"] for line in lines if labels.label(line["report"]) == labels.REFUSES]
