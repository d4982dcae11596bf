"""From rule files to one rule book. Later files are laid over earlier ones."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import TypeVar

from packaging.version import Version
from pydantic import TypeAdapter, ValidationError

from ..errors import InputError
from ..files.documents import read_document
from ..files.json_types import Json
from .book import Backend, RuleBook, Tables
from .cache import cached
from .guards import Guards, with_log_patterns
from .known_issue import known_issue
from .lint import ParsedFile, backends_of, structure_problems
from .migrate import migrate
from .models_schema import Architecture, DraftVariant, MtpLayout
from .schema import Layout, Loader, Producer, Rule, RuleFile, Table

RULE_FILE = TypeAdapter(RuleFile)
NameLint = Callable[[Sequence[ParsedFile], RuleBook], Iterable[str]]
Identified = TypeVar("Identified", Rule, Loader, Producer, MtpLayout, Architecture, DraftVariant)

_INHERITED = (
    *("weight_names", "unquantized", "zero_initialized", "convert_to"),
    *("on_missing", "on_unexpected", "on_shape_mismatch", "on_later_layer"),
    *("module_names", "exclusion_names", "exclusions", "unsplit", "variants"),
)


def compile_rules(paths: Sequence[Path], our_folder: Path, lint: NameLint | None) -> RuleBook:
    parsed, problems = parse_over_ours(paths, our_folder)
    theirs = [file for file in parsed if not file.ours]
    if not (problems := problems or list(structure_problems(theirs, parsed))):
        book = merge(parsed)
        if not (problems := list(lint(theirs, book)) if lint and theirs else []):
            return book
    raise _first_of(problems)


def parse_over_ours(paths: Sequence[Path], our_folder: Path) -> tuple[list[ParsedFile], list[str]]:
    """Ours come from the cache, as they take seconds to parse."""
    our_paths = list(dict.fromkeys(path for path in paths if path.is_relative_to(our_folder)))
    contents = cached("parsed", our_paths, our_folder, lambda: parse_ours(our_paths, our_folder))
    theirs, problems = parse([path for path in paths if path not in our_paths], our_folder)
    return [*map(ParsedFile, our_paths, contents, repeat(True)), *theirs], problems


def parse_ours(paths: Sequence[Path], our_folder: Path) -> list[RuleFile]:
    parsed, problems = parse(paths, our_folder)
    if problems:
        raise _first_of(problems)
    return [file.content for file in parsed]


def _first_of(problems: Sequence[str]) -> InputError:
    more = f" ({len(problems) - 1} more: run `eagle-doctor rules lint`)" if len(problems) > 1 else ""
    return InputError(problems[0] + more)


def parse(paths: Sequence[Path], our_folder: Path) -> tuple[list[ParsedFile], list[str]]:
    parsed, problems = [], []
    for path in paths:
        try:
            ours, document = path.is_relative_to(our_folder), _interned(read_document(path))
            parsed.append(
                ParsedFile(path, RULE_FILE.validate_python(document if ours else migrate(document)), ours)
            )
        except InputError as error:
            problems.append(str(error))
        except ValidationError as error:
            problems += [f"{path}: {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
    return parsed, problems


def _interned(value: Json) -> Json:
    """Rules repeat the same names thousands of times, and the compiled book then holds each once."""
    if isinstance(value, dict):
        return {sys.intern(k) if type(k) is str else k: _interned(item) for k, item in value.items()}
    if isinstance(value, list):
        return [_interned(item) for item in value]
    return sys.intern(value) if type(value) is str else value


def merge(parsed: Sequence[ParsedFile]) -> RuleBook:
    files = [file.content for file in parsed]
    names = dict.fromkeys(name for file in files if file.engine for name in backends_of(file))
    backends = sorted((_backend(name, parsed) for name in names), key=lambda backend: backend.engine.position)
    architectures = _by_id(file.architectures for file in files)
    return RuleBook(
        backends={backend.name: backend for backend in backends},
        rules={rule.id: rule for rule in with_log_patterns(files)},
        pages={name: page for file in files for name, page in file.pages.items()},
        formats=[file.formats for file in files if file.formats][-1],
        producers=tuple(_by_id(file.producers for file in files).values()),
        architectures=tuple(_architecture(each, architectures) for each in architectures.values()),
        draft_variants=tuple(_by_id(file.draft_variants for file in files).values()),
        mtp_layouts=tuple(_by_id(file.mtp_layouts for file in files).values()),
        gpus=tuple(gpu for file in reversed(files) for gpu in file.gpus),
        date=max(release.date or "" for file in files for release in file.releases),
    )


def _by_id(groups: Iterable[Sequence[Identified]]) -> dict[str, Identified]:
    """A later item replaces its namesake in place; a new one goes first, where it is tried first."""
    merged: dict[str, Identified] = {}
    for group in groups:
        merged = {item.id: item for item in group if item.id not in merged} | merged
        merged.update((item.id, item) for item in group)
    return merged


def _backend(name: str, parsed: Sequence[ParsedFile]) -> Backend:
    related = [file for file in parsed if file.content.backend is None or name in backends_of(file.content)]
    files = [file.content for file in related]
    dates: dict[str, str | None] = {}
    tables: dict[str, tuple[Table, ...]] = {}
    for file in files:
        dates |= {entry.version: entry.date or dates.get(entry.version) for entry in file.releases}
        tables |= {table.name: (table, *tables.get(table.name, ())) for table in file.tables}
    versions = sorted(dates, key=Version)
    stable = [v for v in versions if not Version(v).is_prerelease and not Version(v).local]
    loaders = _by_id(file.loaders for file in files)
    order = {version: position for position, version in enumerate(versions)}
    rules = {rule.id: rule for file in files for rule in file.rules}
    ledgers = [file.ledger for file in files if file.ledger]
    links = [link for file in files for link in file.guard_links]
    their_tables = (table for file in related if not file.ours for table in file.content.tables)
    return Backend(
        name=name,
        engine=[file.engine for file in files if file.engine][-1],
        order=order,
        dates=dates,
        newest_stable=(stable or versions)[-1],
        tables=Tables(tables),
        guards=Guards(ledgers, links, rules, order),
        draft_loading=[file.draft_loading for file in files if file.draft_loading][-1],
        loaders=tuple(_loader(loader, loaders) for loader in loaders.values() if loader.families),
        reviewed=tuple(review for file in files for review in file.reviewed),
        extracted_by_team=frozenset(version for table in their_tables for version in table.releases or ()),
        serving=tuple(file.serving for file in files if file.serving),
        memory=next((file.memory for file in reversed(files) if file.memory), None),
        rules=tuple(rules.values()),
        known_issues=tuple(known_issue(rule, order) for rule in rules.values() if rule.when is not None),
    )


def _loader(loader: Loader, loaders: Mapping[str, Loader]) -> Loader:
    """With what it inherits."""
    for name in reversed(loader.parents):
        parent = _loader(loaders[name], loaders)
        inherited = {key: getattr(parent, key) for key in _INHERITED if getattr(loader, key) is None}
        if (own := loader.convert_to) and (theirs := parent.convert_to):
            names = own.weight_names or theirs.weight_names
            inherited["convert_to"] = Layout(config=theirs.config | own.config, weight_names=names)
        loader = replace(
            loader, config=parent.config | loader.config, fixes=parent.fixes | loader.fixes, **inherited
        )
    return loader


def _architecture(own: Architecture, architectures: Mapping[str, Architecture]) -> Architecture:
    if own.extends is None:
        return own
    parent = _architecture(architectures[own.extends], architectures)
    inherited = {
        name: getattr(own, name) or getattr(parent, name)
        for name in ("prefixes", "ends", "head", "layer", "unchecked")
    }
    merged = {
        name: getattr(parent, name) | getattr(own, name) for name in ("config", "defaults", "kinds", "names")
    }
    return replace(own, **merged, **inherited)
