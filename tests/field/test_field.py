"""A slice of the collection. `python -m tests.field` scores all of it."""

import pytest

from tests.field import cases, collection, completions, incomplete
from tests.oracle.weights import records, scoring
from tests.oracle.weights.labels import RAISES, SILENT

needs_collection = pytest.mark.skipif(not collection.FOLDER.is_dir(), reason=collection.ABSENT)
MOST_EXPERTS = 64  # a table of 100,000 tensors takes seconds to write


def misses(outcomes):
    assert outcomes
    return {each.name: each.summary for each in outcomes if not each.holds}


def is_small(recipe):
    config = collection.read(f"configs/{recipe['target']}")
    text = config.get("text_config", config)
    experts = (text.get(key) or 0 for key in ("n_routed_experts", "num_experts", "moe_num_experts"))
    return recipe["draft"] or max(experts) <= MOST_EXPERTS


@needs_collection
def test_vendors_recipes_are_supported(tmp_path):
    recipes = [each for each in collection.read("recipes.json") if is_small(each)]
    assert not misses([cases.check_recipe(each, tmp_path, completed=True) for each in recipes[::5]])


@needs_collection
def test_published_drafts_are_supported_where_they_are_known_to_work(tmp_path):
    assert not misses(cases.all_published(tmp_path, completed=True))


@needs_collection
def test_reported_failures_are_caught_and_their_near_misses_pass(tmp_path):
    assert not misses(cases.all_reports(tmp_path, completed=True))


@needs_collection
@pytest.mark.parametrize("name", completions.INCOMPLETE_REPORTS)
def test_a_report_is_completed_only_where_it_must_be(name, tmp_path):
    assert misses(list(cases.check_report(name, collection.read(f"reports/{name}.json"), tmp_path)))


@pytest.mark.parametrize("backend", records.NEWEST)
def test_the_engines_do_not_load_what_is_completed(backend):
    assert incomplete.GAPS.keys() == {*completions.OF_RECIPES.values(), *completions.OF_REPORTS.values()}
    outcomes = list(records.load(*backend.split("@"), incomplete.BATCH))
    assert [each.digest for each in outcomes] == [
        case.digest(backend.split("@")[0]) for case in incomplete.CASES
    ]
    assert {each.label for each in outcomes} <= {RAISES, SILENT}
    assert {scoring.score(each) for each in outcomes} == {scoring.AGREED}
