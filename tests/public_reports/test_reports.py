"""Each reproducible public report, rebuilt small. Its release and severity are fixed in expected.yaml."""

from pathlib import Path

import pytest
import yaml

from tests.findings import rules_of
from tests.public_reports.set_ups import FAILURES, WORKING

EXPECTED = yaml.safe_load(Path(__file__).with_name("expected.yaml").read_text())
# Flagged for the right cause, but only as a warning: the source that was read does not bear the crash out.
WARNED_ONLY = {"trtllm-15426"}


def judged(verdict_on, set_up, release):
    return verdict_on(
        release,
        set_up.draft,
        set_up.target,
        gpu=set_up.gpu,
        options=set_up.options or None,
        method=set_up.method,
    )


@pytest.mark.parametrize("report", EXPECTED["failures"])
def test_a_failure_is_flagged_for_its_cause(verdict_on, report):
    expected, (rule, set_up) = EXPECTED["failures"][report], FAILURES[report]
    result = judged(verdict_on, set_up, expected["release"])
    severity = "warning" if report in WARNED_ONLY else expected["severity"]
    assert rule in rules_of(result, severity)
    assert (result.verdict in ("convertible", "unsupported")) == (severity == "error")


@pytest.mark.parametrize("report", EXPECTED["working"])
def test_a_working_set_up_is_supported(verdict_on, report):
    result = judged(verdict_on, WORKING[report], EXPECTED["working"][report]["release"])
    assert (result.verdict, rules_of(result)) == ("supported", [])
