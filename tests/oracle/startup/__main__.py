"""Usage: python -m tests.oracle.startup COMMAND. See README.md in this folder."""

import json
import re
from pathlib import Path

import click

from ..log_option import log_option
from . import commands, recording, records
from .labels import label

TABLES = ("attention", "moe", "adaptive")
root_option = click.option("--root", type=Path, default=records.ROOT, help="Folder of records.")
batch_option = click.option("--batch", default="*", help="A pattern such as 'fresh-*'.")


@click.group()
def main():
    """Let real vLLM and SGLang releases judge launch commands for a stated GPU, on a CPU."""


def show(lines):
    for line in lines:
        click.echo(
            f"{line['number']} {line['gpu']} {label(line['report'])} {line['report'].get('error', '')[:120]}"
        )


@main.command()
@click.argument("backends", nargs=-1, required=True)
@click.option("--seed", type=click.IntRange(0), required=True)
@click.option("--count", type=click.IntRange(1), default=300, help="Commands for each release.")
@click.option("--fresh", is_flag=True, help="The rules will not be corrected against this batch.")
@click.option("--rocm/--no-rocm", default=True, help="Whether AMD GPUs are drawn too.")
@root_option
@log_option
def record(backends, seed, count, fresh, rocm, root, log):
    """Install each release (vllm@0.36.0) if need be, and record generated commands on it."""
    for backend in backends:
        lines = recording.generate(backend, seed, count, commands.NVIDIA + commands.AMD * rocm, log)
        show(recording.record(backend, f"{'fresh' if fresh else 'seed'}-{seed}", lines, root, log))


@main.command()
@click.argument("releases", default="*@*")
@click.option("--matching", default="", help="Only lines whose label or JSON holds this regular expression.")
@batch_option
@root_option
@log_option
def repeat(releases, matching, batch, root, log):
    """Let the engines judge recorded commands again, as after a change to a probe."""

    def chosen(line):
        return re.search(matching, f"{label(line['report'])} {json.dumps(line)}")

    for backend, name in sorted({outcome[:2] for outcome in records.load(releases, batch, root)}):
        show(recording.repeat(backend, name, chosen, root, log))


@main.command()
@click.argument("backend")
@click.argument("gpu")
@click.argument("launches", nargs=-1, required=True)
@log_option
def ask(backend, gpu, launches, log):
    """Print what a release does with commands that name the checkpoints of this folder."""
    for line in recording.judged(backend, [{"gpu": gpu, "launch": launch} for launch in launches], log):
        click.echo(json.dumps({"label": label(line["report"]), **line}))


@main.command()
@click.argument("releases", default="*@*")
@click.option("--by-batch", is_flag=True, help="One row for each batch.")
@click.option("--list/--no-list", "listing", default=True, help="List every disagreement.")
@click.option("--json", "as_json", is_flag=True, help="Counts by engine, release, GPU and method.")
@batch_option
@root_option
def score(releases, by_batch, listing, as_json, batch, root):
    """Hold eagle-doctor's verdicts against the records."""
    from . import scoring

    outcomes = records.load(releases, batch, root)
    if as_json:
        click.echo(json.dumps(scoring.figures(outcomes), indent=1))
        return
    for outcome in outcomes * listing:
        if scoring.score(outcome) not in (scoring.AGREED, scoring.NO_VERDICT):
            click.echo(scoring.describe(outcome))
    click.echo(
        scoring.table(outcomes, lambda each: f"{each.backend} {each.batch}" if by_batch else each.backend)
    )


@main.command("labelled")
def score_labelled():
    """Hold eagle-doctor's verdicts against the labelled commands on published configs."""
    from . import labelled, scoring

    if not labelled.CASES.exists():
        raise click.ClickException(labelled.ABSENT)
    outcomes = list(labelled.outcomes(labelled.cases()))
    for outcome in outcomes:
        if scoring.score(outcome) != scoring.AGREED:
            click.echo(scoring.describe(outcome))
    click.echo(scoring.table(outcomes, lambda each: each.backend))


@main.command("remedies")
@click.argument("releases", default="*@*")
@log_option
def verify_remedies(releases, log):
    """Let the engines judge every remedy by options that eagle-doctor prints for a recorded command."""
    from . import remedies

    problems = []
    for backend in sorted({outcome.backend for outcome in records.load(releases)}):
        remedies.update(backend, log)
        problems += remedies.problems(backend)
    click.echo("\n".join(problems) or "No remedy is refused.")
    raise SystemExit(1 if problems else 0)


@main.command("tables")
@click.argument("backends", nargs=-1, required=True)
@click.option("--only", multiple=True, type=click.Choice(TABLES), help="By default all.")
@click.option("--rocm/--no-rocm", default=True, help="Whether AMD GPUs are surveyed too.")
@log_option
def write_tables(backends, only, rocm, log):
    """Ask each vLLM release about its kernels on each GPU, and update rules/vllm/surveyed/."""
    from . import tables
    from .tables.survey import survey

    for backend in backends:
        for name, entries in survey(backend, only or TABLES, rocm, log).items():
            tables.update(backend, name, entries)
            click.echo(f"{backend} {name}: {len(entries)} entries")


main()
