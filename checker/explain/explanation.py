"""One pass over a log, and all that it tells."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from ..api import Doctor
from ..deployment.dotted import nested
from ..errors import InputError
from ..record import record
from ..report import SCHEMA_VERSION, Report
from ..rulebook.book import RuleBook
from ..rulebook.gpus import read_gpu
from ..rulebook.releases import choose_release
from .acceptance import Acceptance, AcceptanceReader
from .causes import Cause, causes_of
from .error_lines import ErrorLineReader, Hit
from .log_facts import LogFacts, facts_of_target
from .rebuild import Rebuilt, moved, options_that_matter
from .redaction import secrets_among, without_secrets
from .silent_causes import silent_causes
from .startup import Startup, StartupReader


@record(kw_only=True)
class Explanation:
    schema_version: int = SCHEMA_VERSION
    causes: tuple[Cause, ...]
    command: str  # the check that would confirm them
    acceptance: Acceptance | None = None
    silent_causes: tuple[Cause, ...] = ()  # when acceptance is near zero, likeliest first
    check: Report | None = None  # that command's report, if the checkpoints are here
    notes: tuple[str, ...] = ()  # what the command lacks, and why it was not run

    @property
    def found_something(self) -> bool:
        failed = self.check is not None and self.check.verdict in ("unsupported", "convertible")
        return bool(self.causes) or failed or (self.acceptance is not None and self.acceptance.near_zero)


def explain_log(
    lines: Iterable[str],
    doctor: Doctor,
    *,
    gpu: str | None = None,
    backend: str | None = None,
    prefixes: Mapping[str, str] | None = None,
) -> Explanation:
    """`gpu` and `backend` are as for `check`, and count for more than the log. `prefixes` moves its paths."""
    book = doctor.book
    startup, hits, acceptance = _read(lines, book)
    rebuilt, facts = _rebuild(startup, book, gpu, backend, prefixes or {})
    secrets = set(secrets_among(startup.options))
    report, obstacle = _run(rebuilt, doctor)
    result = report.results[0] if report else None
    confirmed = {finding.rule for finding in result.findings} if result else set()
    hits = [replace(hit, text=without_secrets(hit.text, secrets)) for hit in hits]
    silent: tuple[Cause, ...] = ()
    if acceptance and acceptance.near_zero:
        began_well = acceptance.earlier_length is not None
        silent = tuple(silent_causes(acceptance.line, book, facts, result, began_well))
    causes = tuple(causes_of(hits, book, facts, confirmed))
    notes = (None if causes else _generic_line(hits), *_gaps(rebuilt, facts), obstacle)
    return Explanation(
        causes=causes,
        command=rebuilt.command(),
        acceptance=acceptance,
        silent_causes=silent,
        check=report,
        notes=tuple(without_secrets(note, secrets) for note in notes if note),
    )


def _read(lines: Iterable[str], book: RuleBook) -> tuple[Startup, list[Hit], Acceptance | None]:
    startup, errors, acceptance = StartupReader(), ErrorLineReader(book), AcceptanceReader()
    signs = {name: re.compile(b.engine.log_sign) for name, b in book.backends.items() if b.engine.log_sign}
    signed: Counter[str] = Counter()
    for number, line in enumerate(lines, 1):
        if not startup.read(line):
            errors.read(number, line)
            acceptance.read(number, line)
            for name, sign in signs.items():
                if sign.search(line):
                    signed[name] += 1
    found = startup.result()
    # A traceback of one engine may pass through parts of another.
    found.engine = found.engine or acceptance.engine or max(signed, key=signed.__getitem__, default=None)
    return found, errors.result(), acceptance.result()


def _rebuild(
    startup: Startup, book: RuleBook, gpu: str | None, backend: str | None, prefixes: Mapping[str, str]
) -> tuple[Rebuilt, LogFacts | None]:
    logged_gpu = None if gpu else _logged_gpu(startup, book)
    gpu = gpu or logged_gpu
    sm = read_gpu(gpu, book.gpus).sm if gpu else None
    name, _, version = (backend or "").partition("@")
    name = name or startup.engine or ""
    if not name:
        return Rebuilt(gpu=gpu, driver=startup.driver), None
    engine = book.backend(name)
    if startup.engine and book.backends[startup.engine].engine.package != engine.engine.package:
        raise InputError(
            f"--backend {backend}: this is a log of {book.backends[startup.engine].engine.title}."
        )
    try:
        release = choose_release(engine, version or startup.version).release
    except InputError:
        if version:
            raise
        release, startup.version = choose_release(engine, None).release, None
    version = version or startup.version or ""
    options = options_that_matter(startup, release, prefixes)
    target = startup.model and moved(startup.model, prefixes)
    named = f"{engine.name}@{version}" if version else engine.name
    loaded = facts_of_target(startup.architecture, book)
    facts = LogFacts(release, options if target else None, sm, bool(version), loaded)
    return Rebuilt(release, named, gpu, startup.driver, target, options), facts


def _logged_gpu(startup: Startup, book: RuleBook) -> str | None:
    """A dump lists the whole machine's GPUs, of which the server may use few or only one node's."""
    for name in startup.gpus.values():
        try:
            read_gpu(name, book.gpus)
        except InputError:
            continue
        return name
    return None


def _run(rebuilt: Rebuilt, doctor: Doctor) -> tuple[Report | None, str | None]:
    """Only on local folders: a log is no reason to reach for the network."""
    if rebuilt.target is None or rebuilt.backend is None:
        return None, None
    if missing := rebuilt.missing_checkpoints():
        return (
            None,
            f"It was not run, as there is no folder {' or '.join(missing)} here; --map FROM=TO names one.",
        )
    check = partial(doctor.check, backends=[rebuilt.backend], gpu=rebuilt.gpu, driver=rebuilt.driver)
    try:
        if rebuilt.launch:
            return check(launch=rebuilt.launch), None
        return check(rebuilt.draft, target=rebuilt.target, options=nested(rebuilt.options)), None
    except InputError as error:
        return None, f"It could not be run: {error}"


def _generic_line(hits: Iterable[Hit]) -> str | None:
    line = next((hit.line for hit in hits if hit.generic and hit.backend is None), None)
    return None if line is None else f"Many faults print line {line}, so by itself it names none."


def _gaps(rebuilt: Rebuilt, facts: LogFacts | None) -> list[str]:
    gaps = {
        "The log has no start-up lines; fill in the checkpoints and the launch.": rebuilt.target is None,
        "The log names no GPU; fill it in, or pass --gpu.": rebuilt.gpu is None,
        "The log names no release, so the newest is assumed; pass --backend NAME@VERSION.": facts
        and not facts.dated,
    }
    return [text for text, is_gap in gaps.items() if is_gap]
