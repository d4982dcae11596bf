"""Every "convertible" verdict that rewrites a checkpoint has been converted and loaded by the engine."""

import pytest

from tests.oracle import conversions, records

RELEASES = sorted({batch[:2] for batch in records.batches()})


@pytest.mark.parametrize(("engine", "version"), RELEASES)
def test_every_rewrite_has_a_passing_record(engine, version):
    lines, promised = conversions.recorded(engine, version), conversions.promised(engine, version)
    unproved = {
        outcome.id: reason
        for outcome, rewrite in promised
        if (reason := conversions.shortfall(outcome, rewrite, lines))
    }
    assert promised
    assert not unproved, f"run `python -m tests.oracle convert {engine}@{version}`"
