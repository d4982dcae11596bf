"""The engine's own guards that no rule stands for, where a deployment could reach one."""

from collections.abc import Iterator

from ..deployment.catalog import catalog_of
from ..deployment.dotted import overlaps
from ..deployment.flags import speller_of
from ..deployment.speculation import method_for
from ..engine.facts import Facts
from ..report import NotChecked
from ..rulebook.guards import OpenGuard
from .option_tables import given_leaves

_MOST_QUOTED = 5
_LETTERS_QUOTED = 200
_VERBS = {"refuses": "refuse", "warns": "warn about"}


def check_open_guards(facts: Facts) -> Iterator[NotChecked]:
    args, release = facts.deployment.args, facts.deployment.release
    if not args.spelled or not (guards := release.backend.guards.open_in(release.version)):
        return
    catalog, speller = catalog_of(release.backend), speller_of(release.backend)
    speculation = catalog.speculation
    # Every speculative launch has these, so they single out no guard.
    always = {
        speculation.prefix,
        speculation.method_option,
        speculation.draft_option,
        catalog.command.target_option,
    }
    given = {leaf.listed: leaf.option for leaf in given_leaves(args, release) if leaf.option in args.spelled}
    chosen = {
        name: own for name, own in given.items() if own not in always and not catalog.is_irrelevant(own)
    }
    by_read = {
        part: own for name, own in chosen.items() for part in _with_parents(name) if part not in always
    }
    methods, reached = _spellings(facts), []
    for guard in guards:
        if by_read.keys().isdisjoint(guard.reads):
            continue
        read = [by_read[name] for name in guard.reads if name in by_read]
        needs = (name in always or any(overlaps(name, other) for other in given) for name in guard.needs)
        if all(needs) and _concerns(guard, methods, facts):
            reached.append((speller.typed(read[0], args, release), guard))
    for name, guard in reached[:_MOST_QUOTED]:
        text = guard.text.replace("{}", "...")
        quote = text if len(text) <= _LETTERS_QUOTED else f"{text[:_LETTERS_QUOTED]}..."
        yield _unchecked(f'{release.backend.engine.title} may {_VERBS[guard.kind]} {name}: "{quote}"')
    if rest := reached[_MOST_QUOTED:]:
        names = ", ".join(dict.fromkeys(name for name, _ in rest))
        yield _unchecked(f"{len(rest)} more of its start-up checks read {names}")


def _unchecked(reason: str) -> NotChecked:
    return NotChecked("option-not-modelled", reason, "options")


def _with_parents(name: str) -> list[str]:
    return [name[:end] for end, char in enumerate(f"{name}.") if char == "."]


def _spellings(facts: Facts) -> set[object]:
    """The method as it was typed and as the release plainly spells it: SGLang makes EAGLE of NEXTN."""
    deployment = facts.deployment
    if deployment.speculation is None:
        return set()
    option = catalog_of(deployment.release.backend).speculation.method_option
    known = method_for(deployment.release, deployment.method.name) if deployment.method else None
    plain = [source.value for source in known.options.get(option, ())] if known else []
    return {str(value) for value in (facts[f"option.{option}"], *plain)}


def _concerns(guard: OpenGuard, methods: set[object], facts: Facts) -> bool:
    if not methods:
        fits = "none" in guard.methods
    else:
        fits = not guard.methods or not methods.isdisjoint(guard.methods)
    architecture = facts["target.architecture"]
    return fits and (not guard.targets or not isinstance(architecture, str) or architecture in guard.targets)
