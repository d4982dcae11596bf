"""Usage: python -m tests.field COMMAND. See README.md in this folder."""

import gc
import re
import tempfile
from pathlib import Path

import click

from ..oracle.log_option import log_option
from ..oracle.weights import recording, records
from ..oracle.weights.engine import Engine
from . import cases, collection, incomplete

FORMS = ("as collected", "completed")


@click.group(chain=True)
@click.pass_context
def main(context):
    """Score eagle-doctor on published deployments, checkpoints and failures."""
    if not collection.FOLDER.is_dir():
        raise click.ClickException(collection.ABSENT)
    gc.set_threshold(200_000, 20, 20)  # as the program does
    context.obj = Path(context.with_resource(tempfile.TemporaryDirectory()))


def show_misses(form, outcomes):
    for outcome in outcomes:
        if not outcome.holds:
            click.echo(f"{form}: {outcome.name}: {outcome.summary}")


def platform(recipe):
    return f"{recipe['backend'].partition('@')[0]}, {'AMD' if recipe['amd'] else 'NVIDIA'}"


@main.command()
@click.option("--only", default="", metavar="REGEX", help="The recipes whose id matches.")
@click.pass_obj
def recipes(root, only):
    """Vendors' working deployments. Each should be supported."""
    rows = {}
    for recipe in collection.read("recipes.json"):
        if not re.search(only, recipe["id"]):
            continue
        collected = completed = cases.check_recipe(recipe, root)
        show_misses(FORMS[0], [collected])
        if cases.is_incomplete(recipe):
            completed = cases.check_recipe(recipe, root, completed=True)
        show_misses(FORMS[1], [completed])
        for row in (platform(recipe), "all"):
            rows.setdefault(row, []).append(
                (1, collected.holds, collected.strict, completed.holds, completed.strict)
            )
    click.echo(
        "\n| | Recipes | Supported as collected | `--strict` | Supported when completed | `--strict` |"
    )
    click.echo("|---" + "|---:" * 5 + "|")
    for row in sorted(rows, key=lambda row: (row == "all", row)):
        click.echo(f"| {row} | {' | '.join(str(sum(column)) for column in zip(*rows[row], strict=True))} |")


@main.command()
@click.pass_obj
def published(root):
    """Published drafts and MTP layers, on each release that they are known to work on."""
    for form in FORMS:
        outcomes = cases.all_published(root, completed=form == "completed")
        show_misses(form, outcomes)
        click.echo(f"published, {form}: {sum(each.holds for each in outcomes)} of {len(outcomes)} supported")


@main.command()
@click.pass_obj
def reports(root):
    """Small inputs made after public failure reports, most with a working near miss."""
    for form in FORMS:
        outcomes = cases.all_reports(root, completed=form == "completed")
        show_misses(form, outcomes)
        click.echo(f"reports, {form}: {sum(each.holds for each in outcomes)} of {len(outcomes)} hold")


@main.command()
@log_option
@click.pass_obj
def record(root, log):
    """Let the newest engines load small models with the gaps that are completed."""
    for backend in records.NEWEST:
        (folder := root / backend).mkdir()
        with Engine(backend, folder, log) as engine:
            for line in recording.record(backend, incomplete.BATCH, incomplete.CASES, engine.load):
                click.echo(f"{backend} {line['label']}: {line['recipe']} {line.get('detail', '')}")


main()
