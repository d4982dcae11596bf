"""Usage: python -m tests.oracle.weights COMMAND. See README.md in this folder."""

import tempfile
from pathlib import Path

import click

from ..log_option import log_option
from . import recording, records
from .engine import Engine
from .labels import LOADS, RAISES, SILENT

root_option = click.option("--root", type=Path, default=records.ROOT, help="Folder of records.")


@click.group()
def main():
    """Let real vLLM and SGLang releases load MTP layers, drafts and quantized models on a CPU."""


def show(lines):
    for line in lines:
        click.echo(f"{line['label']}: {line['recipe']} {line.get('detail', '')}")


@main.command()
@click.argument("backends", nargs=-1, required=True)
@click.option("--seed", type=click.IntRange(0), required=True)
@click.option("--count", type=click.IntRange(1), default=200, help="Cases for each release.")
@click.option("--fresh", is_flag=True, help="The rules will not be corrected against this batch.")
@click.option(
    "--formats",
    is_flag=True,
    help="Also every layout in every format, with a quantized head, and miscounted.",
)
@click.option("--subjects", default="", metavar="REGEX", help="Draw only on the layouts whose name matches.")
@root_option
@log_option
def record(backends, seed, count, fresh, formats, subjects, root, log):
    """Install each release (vllm@0.35.0) if need be, and record the sound layouts and generated cases on it.

    With several releases, each takes the next seed, so that no two see the same cases.
    """
    for number, backend in enumerate(backends, seed):
        with tempfile.TemporaryDirectory() as folder, Engine(backend, folder, log) as engine:
            show(
                recording.record(
                    backend, records.SOUND, recording.sound_cases(backend, root), engine.load, root
                )
            )
            for batch in recording.SWEEPS if formats else ():
                cases = recording.swept_cases(backend, batch, root)
                show(recording.record(backend, batch, cases, engine.load, root))
            batch = f"{records.FRESH if fresh else 'seed'}-{number}"
            cases = recording.drawn_cases(backend, number, count, root, subjects)
            show(recording.record(backend, batch, cases, engine.load, root))


@main.command()
@click.argument("backends", nargs=-1, required=True)
@root_option
@log_option
def convert(backends, root, log):
    """Convert every recorded case that eagle-doctor would rewrite, and let the release load the output."""
    from . import conversions

    failures = 0
    for backend in backends:
        cases = conversions.promised(backend, root)
        with tempfile.TemporaryDirectory() as folder, Engine(backend, folder, log) as engine:
            lines = list(conversions.update(backend, cases, engine.load, root))
        show(lines)
        failures += sum(line["label"] != LOADS for line in lines)
    raise SystemExit(1 if failures else 0)


@main.command()
@click.argument("releases", default="*@*")
@click.option("--batch", default="*", help="A pattern such as 'fresh-*'.")
@root_option
def score(releases, batch, root):
    """Hold eagle-doctor's verdicts against the records, and list every disagreement."""
    from . import scoring

    outcomes = list(records.load(*releases.split("@"), batch, root))
    for outcome in outcomes:
        if scoring.score(outcome) not in (scoring.AGREED, scoring.EXEMPT):
            click.echo(scoring.describe(outcome))
    click.echo(scoring.table(outcomes))


@main.command()
@click.argument("backend")
@click.option("--seed", type=click.IntRange(0), required=True)
@click.option("--count", type=click.IntRange(1), default=3000, help="Cases to draw.")
@log_option
def sift(backend, seed, count, log):
    """Draw many cases, and let the release load only the new ones that are `supported`. Records nothing."""
    from . import scoring

    name, lines = backend.partition("@")[0], []
    with tempfile.TemporaryDirectory() as folder, Engine(backend, folder, log) as engine:
        for case in recording.unrecorded(backend, recording.drawn_cases(backend, seed, count)):
            if scoring.result_for(backend, case).verdict == "supported":
                lines.append(recording.line_for(case, name, engine.load(case)))
    show(wrong := [line for line in lines if line["label"] in (RAISES, SILENT)])
    click.echo(f"{len(wrong)} of {len(lines)} supported cases do not load")
    raise SystemExit(1 if wrong else 0)


@main.command()
def docs():
    """Bring the tables of docs/models.md up to date."""
    from . import coverage

    coverage.PAGE.write_text(coverage.current_page())


main()
