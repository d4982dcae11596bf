"""Where a deployment does run, when it does not run where it was asked to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..checks.issue import Issue
from ..deployment.catalog import within
from ..deployment.engine_args import EngineArgs
from ..deployment.model import Deployment, Speculation
from ..deployment.speculation import has_method
from ..engine.facts import Facts
from ..memo import memoized
from ..models.target import Target
from ..report import BEST_FIRST, Alternative, Gpu
from ..rulebook.book import Backend, Release, RuleBook
from ..rulebook.conditions import facts_named_in, holds, turns_only_on
from ..rulebook.schema import Rule
from .commands import Paths, conditions_of, launch_of, remedy_of
from .verdict import WORKS, Judgement, judge


def alternatives(judgement: Judgement, paths: Paths) -> tuple[Alternative, ...]:
    """The nearest release and the nearest GPU that run it, and a release of each other engine."""
    given, rules = judgement.given, _rules(judgement)
    others = [each for each in given.book.backends.values() if each is not given.release.backend]
    if any(_is_the_files_fault(rule, others) for rule in rules):
        return ()
    if any(rule.id == "weights-do-not-fit" for rule in rules):
        return ()  # nor is that any engine's
    found = [*_nearest_release(judgement)]
    if any(_reads(rule, "gpu.sm") for rule in rules):
        found += _on_another_gpu(given)
    for backend in (each for each in others if each.engine.checked_by_default):
        found += _on_another_backend(
            given.book, backend, given.target, given.speculation, given.gpu, given.driver
        )
    found.sort(key=lambda each: (not each.given.release.is_stable, BEST_FIRST.index(each.verdict)))
    return tuple(_alternative(each, given, paths) for each in found)


def _alternative(found: Judgement, asked: Deployment, paths: Paths) -> Alternative:
    release, gpu = found.given.release, found.given.gpu
    sm = gpu.sm if gpu and gpu != asked.gpu else None
    paths = replace(paths, output=None, target_output=None)
    if sm or release.backend is not asked.release.backend:  # the user's own options do not carry over
        paths = replace(paths, inputs=tuple(_plain_arguments(found.given)))
    launch, files = launch_of(found, paths)
    name, remedy = release.backend.name, remedy_of(found, paths)
    image = found.given.image if found.given.image != asked.image else None
    return Alternative(
        name, release.version, found.verdict, sm, remedy, launch, files, conditions_of(found), image
    )


def _plain_arguments(deployment: Deployment) -> Iterator[str]:
    own, method, gpu = Paths.of(deployment), deployment.method, deployment.gpu
    yield from filter(None, [own.draft])
    if own.target and own.target != own.draft:
        yield from ("--target", own.target)
    if method and not method.has("reads_hidden_states"):  # the files alone would not say
        yield from ("--method", method.name)
    if gpu:
        yield from ("--gpu", f"{gpu.count}x{gpu.name}" if gpu.counted else gpu.name)


def _rules(judgement: Judgement) -> list[Rule]:
    return [judgement.decisive.rule(issue) for issue in judgement.causes]


@memoized
def _reads(rule: Rule, start: str) -> bool:
    return any(name.startswith(start) for name in facts_named_in(rule.when or {}))


def _is_the_files_fault(rule: Rule, others: Iterable[Backend]) -> bool:
    varies = any(_reads(rule, scope) for scope in ("built.", "gpu.", "table."))
    return rule.final and not varies and all(_has(backend, rule) for backend in others)


def _has(backend: Backend, rule: Rule) -> bool:
    return any(each.id == rule.id for each in backend.rules)


def _nearest_release(judgement: Judgement) -> Iterator[Judgement]:
    """Stable releases before candidates, and upgrades before downgrades."""
    given, facts = judgement.given, judgement.decisive.facts
    old_driver = any(_reads(rule, "gpu.driver") for rule in _rules(judgement))
    releases, position = list(given.release.backend.releases.values()), given.release.position
    ordered = sorted(
        releases[position + 1 :] + releases[:position][::-1], key=lambda each: not each.is_stable
    )
    builds = (
        (other, _cuda_12_image(other) if old_driver else None)
        for other in ([given.release, *ordered] if old_driver else ordered)
    )
    causes = judgement.causes
    return _first_that_runs(
        replace(given, release=other, image=image)
        for other, image in builds
        if not any(_persists(issue, facts, other, image) for issue in causes)
    )


def _cuda_12_image(release: Release) -> str | None:
    image = release.look_up("other_builds", "cuda_12_image")
    return image if isinstance(image, str) else None


@memoized
def _is_alike_on_every_release(rule: Rule) -> bool:
    return turns_only_on(("gpu.sm", "gpu.amd", "gpu.nvidia", "draft.", "target."), rule.when or {})


def _persists(issue: Issue, facts: Facts, other: Release, image: str | None) -> bool:
    """Whether it is plain, without judging all again, that another release has the same issue."""
    deployment = facts.deployment
    release, rule = deployment.release, deployment.book.rules[issue.rule]
    if rule.when and within(rule, other) and (rule.final or _reads(rule, "gpu.")) and not rule.fixes:
        if _is_alike_on_every_release(rule):
            return True
        moved = replace(deployment, release=other, image=image)
        return holds(rule.when, Facts(moved, facts.config, facts.loader)) is True
    loaders = [loader for loader in release.backend.loaders if facts["draft.family"] in loader.families]
    sources = [source for loader in loaders for source in loader.config.get(issue.config_field or "", ())]
    if issue.config_field is None or any(source.when or source.option or source.fact for source in sources):
        return False
    return all(within(span, release) == within(span, other) for span in (*loaders, *sources))


@memoized
def _on_another_backend(
    book: RuleBook,
    backend: Backend,
    target: Target | None,
    speculation: Speculation | None,
    gpu: Gpu | None,
    driver: str | None,
) -> list[Judgement]:
    """Its newest releases; or an older one, where only this machine stands in their way."""
    stable, newest = backend.releases[backend.newest_stable], next(reversed(backend.releases.values()))
    for release in dict.fromkeys((stable, newest)):
        plain = Deployment(book, target, speculation, release, gpu, EngineArgs(), driver=driver)
        if plain.method is None or has_method(release, plain.method.name):
            judgement = judge(plain)
            if judgement.verdict in WORKS:
                return [judgement]
            if judgement.verdict == "unsupported" and _reads(_rules(judgement)[0], "gpu."):
                return list(_nearest_release(judgement))
    return []


def _on_another_gpu(given: Deployment) -> Iterator[Judgement]:
    here = (given.gpu and given.gpu.sm) or 0
    capabilities = {model.sm for model in given.book.gpus if model.sm and model.in_matrix} - {here}
    nearest_first = sorted(capabilities, key=lambda sm: abs(sm - here))
    return _first_that_runs(replace(given, gpu=Gpu(f"sm{sm}", sm)) for sm in nearest_first)


def _first_that_runs(questions: Iterable[Deployment]) -> Iterator[Judgement]:
    for question in questions:
        offered = question.method is None or has_method(question.release, question.method.name)
        if offered and (judgement := judge(question)).verdict in WORKS:
            yield judgement
            return
