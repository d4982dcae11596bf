"""Judging each server of a launch: by itself, and against the others of its deployment."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from .. import __version__
from ..deployment.engine_args import EngineArgs, Launch
from ..deployment.model import Deployment, Speculation
from ..errors import InputError
from ..methods import method_named
from ..methods.method import Method
from ..record import record
from ..report import BEST_FIRST, Gpu, Report
from ..rulebook.book import Release, RuleBook
from ..rulebook.gpus import read_driver
from ..verdict.commands import Paths, convert_command
from ..verdict.result import result_of
from ..verdict.verdict import WORKS, Judgement, judge
from .checkpoints import Checkpoints
from .convert_arguments import convert_arguments
from .inputs import Inputs, Serving, fits, gpu_named, read_options, serving_of
from .roles import Roles, assign_roles
from .summaries import draft_summary, target_summary
from .workers import Opened, as_worker, prefills_of

if TYPE_CHECKING:
    from ..verdict.plan import Plan

Plans: TypeAlias = "tuple[Plan | None, ...]"  # one for each result


@record
class Checked:
    """One server on one kind of GPU."""

    launch: Launch | None
    outcome: Report | InputError
    plans: Plans = ()


class Servers:
    def __init__(self, book: RuleBook, checkpoints: Checkpoints, rule_folders: Sequence[str]) -> None:
        self._book, self._checkpoints, self._rule_folders = book, checkpoints, rule_folders

    def each(
        self,
        inputs: Inputs,
        launches: Sequence[Launch],
        adapted: Callable[[Launch | None], Inputs] | None = None,
    ) -> list[Checked]:
        """One that cannot be judged does not stop the others. `adapted` gives a server its own inputs."""
        described = read_options(self._book, inputs, launches)
        opened: list[Opened | Checked] = []
        for launch in _named_apart(launches) or [None]:
            try:
                own = adapted(launch) if adapted else self._fitted(inputs, launch, len(launches))
                opened.append(self._open(own, launch, described))
            except InputError as error:
                opened.append(Checked(launch, error))
        workers = [each for each in opened if isinstance(each, Opened)]
        checked: list[Checked] = []
        for each in opened:
            checked += (
                [each] if isinstance(each, Checked) else self._judged(each, workers, len(launches) == 1)
            )
        return _without_guesses(checked)

    def only(self, inputs: Inputs, launches: Sequence[Launch]) -> tuple[Roles, Serving]:
        """The one server of a launch, opened but not judged."""
        if len(launches) > 1:
            raise InputError(f"the launch starts {len(launches)} servers, and a matrix is for one of them.")
        described = read_options(self._book, inputs, launches)
        opened = self._open(inputs, next(iter(launches), None), described)
        return opened.roles, opened.serving

    def _fitted(self, inputs: Inputs, launch: Launch | None, servers: int) -> Inputs:
        """In a file of several servers, each named backend is for those of its engine."""
        if launch is None or servers == 1:
            return inputs
        return replace(inputs, backends=[text for text in inputs.backends if fits(text, launch, self._book)])

    def _open(self, inputs: Inputs, launch: Launch | None, described: Launch | None) -> Opened:
        serving = serving_of(self._book, inputs, launch, described)
        draft, target = _pinned(inputs.draft, serving.draft), _pinned(inputs.target, serving.target)
        roles = assign_roles(self._checkpoints, draft, target, _method(inputs), serving, inputs.base)
        return Opened(inputs, launch, serving, roles)

    def _judged(self, server: Opened, servers: Sequence[Opened], alone: bool) -> Iterator[Checked]:
        launch, prefills = server.launch, prefills_of(server, servers)
        kinds = [server.inputs.gpu] if server.inputs.gpu is not None or not launch else launch.gpus
        for kind in kinds or [None]:
            own = launch and _named(launch, kind if kinds[1:] else None)
            try:
                yield Checked(own, *self._report(replace(server, launch=own), kind, prefills, alone))
            except InputError as error:
                yield Checked(own, error)

    def _gpu(self, server: Opened, kind: str | None) -> tuple[Gpu | None, str | None, tuple[str, ...]]:
        """Also its name for `convert`, and why there is none although the launch names one."""
        if kind is None:
            return None, None, ()
        try:
            gpu = gpu_named(kind, self._book)
        except InputError:
            if server.inputs.gpu is not None:
                raise
            return None, None, (f"the launch selects {kind}, which is no known GPU. Give --gpu",)
        launch = server.launch
        # An instance type's count gives way to what this server is allowed of it.
        if launch and launch.gpu_count and (not gpu.counted or server.inputs.gpu is None):
            gpu = replace(gpu, count=launch.gpu_count, counted=True)
        if launch and launch.args.nodes > 1:
            return replace(gpu, nodes=launch.args.nodes), gpu.name, ()  # a command does not say how many
        return gpu, kind, ()

    def _report(
        self, server: Opened, kind: str | None, prefills: Sequence[Opened], alone: bool
    ) -> tuple[Report, Plans]:
        inputs, launch, serving, roles = server.inputs, server.launch, server.serving, server.roles
        gpu, gpu_text, unread = self._gpu(server, kind)
        judgements = []
        for index, (choice, args) in enumerate(serving.releases):
            if args and (prefills or unread):
                workers = tuple(as_worker(each, index) for each in prefills)
                args = replace(args, prefills=workers, unread=(*args.unread, *unread))
            question = question_of(self._book, roles, _method(inputs), choice.release, gpu, args)
            if inputs.driver or choice.image:
                driver = read_driver(inputs.driver) if inputs.driver else None
                question = replace(question, driver=driver, image=choice.image)
            judgements.append(judge(question))
        paths = replace(Paths.of(question), output=inputs.output, target_output=inputs.target_output)
        if any(each.verdict != "supported" for each in judgements):  # or no command has them
            own = replace(inputs, gpu=gpu_text)
            paths = replace(
                paths, inputs=convert_arguments(own, launch, self._book, self._rule_folders, alone)
            )
        judgements, common_conversion = _for_converting(judgements, inputs, paths)
        origin, name = (launch.origin, launch.name) if launch else (None, None)
        results = [
            replace(result_of(each, choice, paths), origin=origin, server=name)
            for each, (choice, _) in zip(judgements, serving.releases, strict=True)
        ]
        decisive = (max if serving.named else min)(results, key=lambda each: BEST_FIRST.index(each.verdict))
        report = Report(
            verdict=decisive.verdict,
            draft=draft_summary(roles.draft, roles.target),
            target=target_summary(roles.target) if roles.target else None,
            gpu=gpu,
            results=tuple(results),
            decided_by="@".join(filter(None, (decisive.backend, decisive.version))),
            backends_named=serving.named,
            tool_version=__version__,
            rules_date=self._book.date,
            common_conversion=common_conversion,
        )
        return report, tuple(each.attempt.plan if each.verdict in WORKS else None for each in judgements)


def _for_converting(
    judgements: list[Judgement], inputs: Inputs, paths: Paths
) -> tuple[list[Judgement], str | None]:
    """The judgements with the plans that `convert` carries out, and a command that suits several of them."""
    if inputs.converts == "target":
        from ..verdict.split import served_alone

        return [served_alone(each) for each in judgements], None
    working = [each for each in judgements if each.verdict in WORKS]
    if len(working) < 2 or not any(each.attempt.plan for each in working):
        return judgements, None
    from ..verdict.common_plan import sharing_groups

    groups = sharing_groups(working)
    shared = next((group for group in groups if group[0].attempt.plan and group[1:]), [])
    regrouped = {each.given.release: each for group in groups for each in group} if inputs.converts else {}
    return [regrouped.get(each.given.release, each) for each in judgements], convert_command(shared, paths)


def question_of(
    book: RuleBook,
    roles: Roles,
    asked: Method | None,
    release: Release,
    gpu: Gpu | None,
    args: EngineArgs | None,
) -> Deployment:
    speculation = Speculation(roles.draft.method if roles.draft else asked, roles.draft, asked)
    given = replace(args, serves_draft=roles.serves_draft) if args else EngineArgs()
    return Deployment(book, roles.target, speculation, release, gpu, given, args is not None)


def one_report(checked: Sequence[Checked]) -> Report:
    """The worst server decides, and the report describes its checkpoints and GPU."""
    reports = []
    for each in checked:
        if isinstance(each.outcome, InputError):
            raise each.outcome
        reports.append(each.outcome)
    worst = max(reports, key=lambda report: BEST_FIRST.index(report.verdict))
    return replace(worst, results=tuple(result for report in reports for result in report.results))


def _method(inputs: Inputs) -> Method | None:
    return None if inputs.method is None else method_named(inputs.method)


def _pinned(named: str | None, launched: str | None) -> str | None:
    """A repository that the launch serves too is read at the launch's revision."""
    return launched if named and launched and launched.startswith(f"{named}@") else named


def _named_apart(launches: Sequence[Launch]) -> list[Launch | None]:
    """One line can start several servers, as a loop does."""
    named = [_named(each, each.role) for each in launches]
    totals, seen = Counter((each.origin, each.name) for each in named), Counter[object]()
    apart: list[Launch | None] = []
    for launch in named:
        seen[key := (launch.origin, launch.name)] += 1
        apart.append(_named(launch, f"no. {seen[key]}" if totals[key] > 1 else None))
    return apart


def _named(launch: Launch, addition: str | None) -> Launch:
    return replace(launch, name=" ".join(filter(None, (launch.name, addition)))) if addition else launch


def _without_guesses(checked: list[Checked]) -> list[Checked]:
    """A server that an undecided branch starts is judged, but may not worsen the verdict."""
    ranks = [
        BEST_FIRST.index(each.outcome.verdict) if isinstance(each.outcome, Report) else None
        for each in checked
    ]
    known = [rank for rank in ranks if rank is not None]
    sure = [
        rank
        for each, rank in zip(checked, ranks, strict=True)
        if rank is not None and not (each.launch and each.launch.condition)
    ]
    settled = max(sure, default=min(known, default=0))
    return [
        Checked(each.launch, InputError(each.launch.condition))
        if each.launch and each.launch.condition and rank is not None and rank > settled
        else each
        for each, rank in zip(checked, ranks, strict=True)
    ]
