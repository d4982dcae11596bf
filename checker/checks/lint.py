"""Holds the names in rule files against the facts, options, methods and blocks that exist."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..deployment.catalog import catalog_of, keys_in_any_release
from ..deployment.engine_args import ENVIRONMENT
from ..deployment.flags import speller_of
from ..engine.facts import fact_names
from ..errors import did_you_mean
from ..methods import METHODS
from ..methods.method import TRAITS
from ..models.config import FIELDS, MODEL_FIELDS
from ..models.layer_kinds import KINDS
from ..models.named_blocks import BLOCKS
from ..rulebook.book import Backend, RuleBook
from ..rulebook.conditions import clauses_in, facts_named_in
from ..rulebook.facts import TABLE_FACT
from ..rulebook.lint import ParsedFile, backends_of, nodes_in
from ..rulebook.messages import PLACEHOLDER
from ..rulebook.models_schema import Architecture, Part
from ..rulebook.options_schema import MethodOptions, Suggestion
from ..rulebook.schema import Fix, Formats, Loader, Producer, Rule
from ..rulebook.schema_base import Source

_OPEN_SCOPES = ("config.", "has_key.", "target_config.")
_ONE_LAYER_ID = re.compile(r"(trained|built)\.aux_layer_ids\.-?\d+")


def name_problems(files: Sequence[ParsedFile], book: RuleBook, *, strict: bool = True) -> Iterator[str]:
    """Without `strict`, only those that stop a rule's evaluation. The rest just keep one from firing."""
    for path, file, _ in files:
        backends = [book.backends[name] for name in backends_of(file)] or list(book.backends.values())
        linter = _NameLinter(book, backends, strict)
        problems = (owner + problem for owner, node in nodes_in(file) for problem in linter.problems(node))
        yield from (f"{path}: {problem}" for problem in dict.fromkeys(problems))


def _unknown(names: Iterable[object], known: Iterable[str], kind: str) -> Iterator[str]:
    choices = list(known)
    return (
        f"{name!r} is not {kind}.{did_you_mean(str(name), choices)}" for name in names if name not in choices
    )


class _NameLinter:
    def __init__(self, book: RuleBook, backends: Sequence[Backend], strict: bool) -> None:
        self.backends, self.strict, self.facts = backends, strict, fact_names()
        self.tables = {name for backend in book.backends.values() for name in backend.tables}

    def problems(self, node: object) -> Iterator[str]:
        for attribute in ("families", "also_receives"):
            yield from _unknown(getattr(node, attribute, ()), METHODS, "a family")
        if when := getattr(node, "when", None):
            yield from (problem for name in facts_named_in(when) for problem in self._fact(name))
            yield from (problem for clause in clauses_in(when) for problem in self._family_values(*clause))
        if isinstance(node, Source) and (name := node.fact_read):
            yield from self._fact(name)
        elif isinstance(node, Fix):
            yield from (
                problem for name in facts_named_in({"release": node.options}) for problem in self._fact(name)
            )
        if isinstance(node, Fix | Suggestion | MethodOptions):
            yield from (problem for name in node.options for problem in self._option(name))
        if isinstance(node, MethodOptions):
            yield from _unknown([node.family], METHODS, "a family")
        elif isinstance(node, Loader | Producer | Formats):
            yield from _unknown(node.config, FIELDS, "a config field")
        elif isinstance(node, Architecture):
            yield from _unknown(node.config, MODEL_FIELDS, "a config field")
            yield from _unknown(node.kinds, KINDS, "a kind of layer")
        elif isinstance(node, Part):
            yield from _unknown(filter(None, [node.block]), BLOCKS, "a block")
            yield from _unknown((*node.layers, *node.unless_layers), KINDS, "a kind of layer")
        elif isinstance(node, Rule):
            yield from _unknown(node.traits, TRAITS, "a trait")
            yield from self._placeholders(node)

    def _placeholders(self, rule: Rule) -> Iterator[str]:
        texts = [rule.message, rule.help, rule.where, rule.found, rule.needed, rule.seen]
        if self.strict:
            texts += [rule.title, *(cost for fix in rule.fixes for cost in fix.costs)]
        for name in (name for text in texts for name in PLACEHOLDER.findall(text or "")):
            # A rule without a condition that lists no `quotes` is in the first format, which had none.
            if name not in rule.quotes and (
                rule.when is not None or rule.quotes or (self.strict and "." in name)
            ):
                yield from self._fact(name)

    def _fact(self, name: object) -> Iterator[str]:
        if not isinstance(name, str):
            yield f"{name!r} is not a fact."
        elif table := TABLE_FACT.fullmatch(name):
            yield from _unknown([table[1]], self.tables, "a table")
            yield from self._fact(table[2]) if table[2] else ()
        elif name.startswith(("option.", "given.")):
            yield from self._option(name.partition(".")[2])
        elif (
            name not in self.facts and not name.startswith(_OPEN_SCOPES) and not _ONE_LAYER_ID.fullmatch(name)
        ):
            yield from _unknown([name], self.facts, "a fact")

    def _family_values(self, name: str, matcher: object) -> Iterator[str]:
        if self.strict and name in ("draft.family", "method"):
            compared = ("equals", "differs_from", "one_of", "none_of")
            operands = (
                [matcher[key] for key in compared if key in matcher]
                if isinstance(matcher, dict)
                else [matcher]
            )
            values = [value for each in operands for value in (each if isinstance(each, list) else [each])]
            yield from _unknown((value for value in values if isinstance(value, str)), METHODS, "a family")

    def _option(self, name: str) -> Iterator[str]:
        if self.strict and not any(_is_option(name, backend) for backend in self.backends):
            known = [
                each
                for backend in self.backends
                for each in (*catalog_of(backend).options, *_flag_names(backend))
            ]
            yield f"{name!r} is not an option.{did_you_mean(name, known)}"


def _is_option(name: str, backend: Backend) -> bool:
    """In any of the backend's releases."""
    catalog = catalog_of(backend)
    head, _, keys = name.partition(".")
    if name in catalog.options or name.startswith(ENVIRONMENT):
        return True
    if name in keys_in_any_release(backend, "option_types"):
        return True
    if keys and (table := catalog.option(head).keys_table):
        return keys.partition(".")[0] in keys_in_any_release(backend, table)
    if keys and any(known.startswith(f"{head}.") for known in catalog.options):
        return name.rpartition(".")[0] in catalog.options and "." in keys
    return head in catalog.options or head in _flag_names(backend)


def _flag_names(backend: Backend) -> set[str]:
    speller = speller_of(backend)
    return {speller.meaning(flag).name for flag in speller.all_flags}
