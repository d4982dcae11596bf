"""Of the rules and guards that know a line, those that fit the log's engine, release and options."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import groupby
from typing import Literal

from ..deployment.flags import speller_of
from ..record import record
from ..report import Evidence
from ..rulebook.book import Backend, RuleBook
from ..rulebook.pages import Page, page_of
from ..rulebook.schema import Rule
from .error_lines import Hit
from .log_facts import LogFacts

Standing = Literal["confirmed", "likely", "doubtful"]
_MOST_OPTIONS = 6


@record
class Cause:
    line: int
    text: str
    rule: Page
    standing: Standing = "likely"  # confirmed by the check; doubtful where the release or options do not fit


class _Fit(IntEnum):
    DOUBTFUL = 0
    GUARD = 1  # the engine's own words, where no rule says more
    LIKELY = 2
    CONFIRMED = 3


def page_for(rule: Rule, book: RuleBook, facts: LogFacts | None) -> Page:
    backends = [
        name for name, backend in book.backends.items() if any(r.id == rule.id for r in backend.rules)
    ]
    runs = facts and facts.dated and facts.in_span(rule.since, rule.until) and facts.release
    named = f"{runs.backend.engine.title} {runs.version}" if runs and runs.backend.name in backends else None
    return page_of(rule, backends, book, named)


def causes_of(
    hits: Sequence[Hit], book: RuleBook, facts: LogFacts | None, confirmed: Collection[str]
) -> Iterator[Cause]:
    """For each line, the causes that fit best."""
    for _, group in groupby(hits, key=lambda hit: hit.line):
        fits = [(fit, hit) for hit in group if (fit := _fit(hit, book, facts, confirmed)) is not None]
        best = max((fit for fit, _ in fits), default=_Fit.DOUBTFUL)
        kept = [hit for fit, hit in fits if fit == best]
        # Guards with the same words say nothing twice, and nothing that a rule does not.
        for hit in [hit for hit in kept if hit.backend is None] or kept[:1]:
            if hit.backend is None:
                page = page_for(book.rules[hit.name], book, facts)
            else:
                page = _guard_page(hit.name, book.backends[hit.backend], facts)
            cause = Cause(hit.line, hit.text, page)
            if best in (_Fit.DOUBTFUL, _Fit.CONFIRMED):
                cause = replace(cause, standing="confirmed" if best else "doubtful")
            yield cause


def _fit(hit: Hit, book: RuleBook, facts: LogFacts | None, confirmed: Collection[str]) -> _Fit | None:
    """None for no cause at all."""
    if hit.backend is not None:
        return _fit_of_guard(hit, book.backends[hit.backend], facts)
    rule = book.rules[hit.name]
    if rule.id in confirmed:
        return _Fit.CONFIRMED
    if facts is None:
        return None if hit.generic else _Fit.LIKELY
    # One engine may run on parts of another, and several backends share a package.
    package = facts.release.backend.engine.package
    owners = [b for b in book.backends.values() if any(own.id == rule.id for own in b.rules)]
    if facts.release.backend not in owners:
        shared = any(owner.engine.package == package for owner in owners)
        return None if hit.generic else _Fit.LIKELY if shared else _Fit.DOUBTFUL
    answer = facts.bear_out(rule)
    if hit.generic:
        return _Fit.LIKELY if answer is True or (facts.shows_options and facts.suggest(rule)) else None
    return _Fit.DOUBTFUL if answer is False else _Fit.LIKELY


def _fit_of_guard(hit: Hit, backend: Backend, facts: LogFacts | None) -> _Fit | None:
    guard = backend.guards.by_id[hit.name]
    ours = facts is not None and facts.release.backend is backend
    if guard.kind == "warns":
        # A warning that is no longer open is either harmless or has its rule.
        version = facts.release.version if facts and ours else backend.newest_stable
        if all(each.id != hit.name for each in backend.guards.open_in(version)):
            return None
    if hit.generic:
        return None
    if facts is None or (ours and not facts.dated):
        return _Fit.GUARD
    return _Fit.GUARD if ours and any(facts.in_span(s.since, s.until) for s in guard.spans) else _Fit.DOUBTFUL


def _guard_page(name: str, backend: Backend, facts: LogFacts | None) -> Page:
    guard, title = backend.guards.by_id[name], backend.engine.title
    release = facts.release if facts and facts.release.backend is backend else None
    span = next((s for s in guard.spans if release and release.in_span(s.since, s.until)), guard.spans[-1])
    release = release or backend.releases[backend.newest_stable]
    options = [speller_of(backend).printed(option, release) for option in span.reads[:_MOST_OPTIONS]]
    since, until = guard.spans[0].since, guard.spans[-1].until
    releases = (f" from {since}" if since else "") + (f" before {until}" if until else "")
    refuses = guard.kind == "refuses"
    return Page(
        rule=name,
        title=f"{title} refuses this deployment" if refuses else f"{title} warns about this deployment",
        severity="error" if refuses else "warning",
        symptom="crash" if refuses else None,
        backends=(backend.name,),
        scope=backend.name + releases,
        message=f"The line comes from one of {title}'s own checks{',' if releases else ''}{releases}."
        + (f" It looks at {', '.join(options)}." if options else ""),
        help=f"Change what the line names. The check is gone from {until}."
        if until
        else "Change what the line names.",
        seen=None,
        when=None,
        evidence=(Evidence(grade="read", source=f"{backend.name} {span.place}"),),
    )
