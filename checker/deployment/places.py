"""Which line of the user's file a finding is about."""

from collections.abc import Iterator

from ..rulebook.conditions import facts_named_in
from ..rulebook.messages import PLACEHOLDER
from ..rulebook.schema import Rule
from .catalog import Catalog, catalog_of
from .dotted import overlaps
from .model import Deployment


def place_of(rule: Rule, option: str | None, deployment: Deployment) -> str | None:
    """That of the option at fault, or else of the first that the rule points at, fixes or reads."""
    places = deployment.args.places
    if not places:
        return None
    catalog = catalog_of(deployment.release.backend)
    facts = [*PLACEHOLDER.findall(f"{rule.where} {rule.found}"), *facts_named_in(rule.when or {})]
    read = [name for fact in facts for name in _options_behind(fact, catalog, depth=2)]
    fixed = [name for fix in rule.fixes for name in fix.options]
    # Nearly every rule reads the method, so it says least.
    named = sorted([*fixed, *read], key=catalog.speculation.method_option.__eq__)
    for name in [option, *named] if option else named:
        if place := places.get(name) or next(
            (at for given, at in places.items() if overlaps(given, name)), None
        ):
            return place
    return None


def _options_behind(fact: str, catalog: Catalog, depth: int) -> Iterator[str]:
    scope, _, name = fact.partition(".")
    if scope in ("option", "given"):
        yield name
        for source in catalog.option(name).forced if depth else ():
            yield from _options_behind(source.fact_read or "", catalog, depth - 1)
