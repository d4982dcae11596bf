"""What is wrong with the options in themselves, whatever the checkpoint."""

from collections.abc import Iterator
from dataclasses import replace

from ..deployment.catalog import catalog_of, taken, within
from ..deployment.dotted import is_within
from ..deployment.engine_args import EngineArgs
from ..deployment.flags import speller_of
from ..deployment.option_types import describe_type, fits
from ..deployment.option_values import given_value
from ..deployment.speculation import (
    has_method,
    method_changes,
    method_for,
    names_speculation,
    plain_args,
    selection,
)
from ..engine.facts import Facts, plain_facts
from ..files.json_types import Json, JsonObject
from ..report import NotChecked
from ..rulebook.book import Release
from ..rulebook.conditions import Fact, Unknown, applies
from ..rulebook.messages import some
from ..rulebook.options_schema import Option
from .guards import check_open_guards
from .issue import Found, Issue, option_issue
from .option_fields import FLAGS, FieldChecker
from .option_names import NameChecker
from .option_tables import CHOICES_SHOWN, TYPES, TableChecker


def check_options(facts: Facts) -> Iterator[Found]:
    deployment = facts.deployment
    args, release, method = deployment.args, deployment.release, deployment.method
    if method and not has_method(release, method.name):
        # That is the finding. But a launch that would not even try to speculate is a second one.
        yield from _ValueChecker(plain_facts(deployment), {}).false_switches()
        return
    by_name = NameChecker(args, release).issues()
    yield from by_name.values()
    # The launcher reads the draft's config before anything has translated it.
    by_value = list(_ValueChecker(plain_facts(deployment), by_name).issues())
    yield from by_value
    if not (deployment.args_given or args.spelled):  # our own plain launch
        return
    faulty = [*by_name, *(issue.option for issue in by_value if issue.option)]
    # The method has choices of its own, which some releases hold against the registry and not the parser.
    faulty.append(catalog_of(release.backend).speculation.method_option)
    by_table = list(TableChecker(args, release).issues(faulty))
    fields = FieldChecker(args, release) if FLAGS in release.backend.tables else None
    if fields:
        by_table += fields.issues(faulty)
    yield from by_table
    yield from check_open_guards(facts)
    settled = [
        *by_name,
        *(name for issue in by_table for name in (issue.option, *issue.option_changes) if name),
    ]
    if (fields or not _knows_every_option(release)) and (
        unchecked := _unchecked_options(args, release, settled, fields)
    ):
        yield NotChecked("option-not-modelled", f"no rule covers {some(unchecked, 6)}", "options")


def _knows_every_option(release: Release) -> bool:
    """With the release's parser and its guards at hand, an option that nothing objects to is checked."""
    return release.backend.guards.covers(release.version) and TYPES in release.backend.tables


def _unchecked_options(
    args: EngineArgs, release: Release, settled: list[str], fields: FieldChecker | None
) -> list[str]:
    """Given options that are neither modelled nor irrelevant, nor already a finding, as they were typed."""
    catalog, speller = catalog_of(release.backend), speller_of(release.backend)
    unknown = [n for n in args.options if not catalog.is_modelled(n) and not catalog.is_irrelevant(n)]
    if fields:
        unknown = [name for name in unknown if catalog.is_unchecked(name) or not fields.is_known(name)]
    # Overrides are applied to the draft, but not to the target, which some engines also give them.
    if catalog.draft_overrides and catalog.is_modelled(catalog.draft_overrides.option):
        settled.append(catalog.draft_overrides.option)
    names = [name for name in unknown if not any(is_within(name, parent) for parent in settled)]
    return [speller.typed(name, args, release) for name in names]


class _ValueChecker:
    def __init__(self, facts: Facts, misnamed: dict[str, Issue]) -> None:
        self.deployment = facts.deployment
        self.args, self.release = self.deployment.args, self.deployment.release
        self.facts = facts.options
        self.catalog = self.facts.catalog
        self.families = facts.requested_families
        # Options that another fix removes, and those that it will set under their right name.
        fixes = {name: value for issue in misnamed.values() for name, value in issue.option_changes.items()}
        self.dropped = [name for name, value in fixes.items() if value is None]
        self.coming = [
            name for name, value in fixes.items() if value is not None and name not in self.args.options
        ]

    def issues(self) -> Iterator[Issue]:
        method_option = self.catalog.speculation.method_option
        for name, value in self.args.options.items():
            if name != method_option and not any(is_within(name, gone) for gone in self.dropped):
                yield from self._value(name, value)
        for name, value in self.args.shadowed.items():
            values = {"flag_value": self.args.options[name], "file_value": value}
            yield self._issue("option-set-twice", name, None, used=self.facts.value(name), **values)
        if not any(is_within(method_option, name) for name in self.coming):
            yield from self._method(method_option)
        yield from self._missing()

    def _issue(self, rule: str, name: str, fix: JsonObject | None, **values: Fact) -> Issue:
        typed = speller_of(self.release.backend).typed(name, self.args, self.release)
        return replace(option_issue(rule, {"name": typed, **values}, fix), option=name)

    def _value(self, name: str, value: Json) -> Iterator[Issue]:
        option = self.catalog.option(name)
        if needed := self._needed_instead(option, value):
            fix = self._better_value(name, option, value)
            yield self._issue("option-bad-value", name, fix, value=value, needed=needed)
        elif option.refused_by_others and self.families and not set(self.families) & set(option.families):
            method = self.facts.value(self.catalog.speculation.method_option)
            yield self._issue("option-of-another-method", name, {name: None}, asked=method)

    def _choices(self, option: Option) -> list[str]:
        listed = self.release.keys(option.choices_table) if option.choices_table else []
        return [] if isinstance(listed, Unknown) else [*listed, *taken(option.choices, self.release)]

    def _needed_instead(self, option: Option, value: Json) -> str | None:
        if option.type is not None and not fits(value, option.type):
            return describe_type(option.type)
        if value is None or not (option.choices or option.choices_table):
            return None
        if option.choices_table and self.release.look_up(option.choices_table, value):
            return None
        choices = self._choices(option)
        if within(option.any_case, self.release) and _same_but_for_case(value, choices):
            return None
        shortest = sorted(choices, key=len)
        return f"one of {some(shortest, CHOICES_SHOWN)}" if choices and value not in choices else None

    def _better_value(self, name: str, option: Option, value: Json) -> JsonObject | None:
        """Only a value that the user plainly meant, or one that the draft itself calls for."""
        if choice := _same_but_for_case(value, self._choices(option)):
            return {name: choice}
        plain = self._plain_value(name)
        return None if plain is None else {name: plain}

    def _plain_value(self, name: str) -> Json:
        method = self.deployment.method
        return plain_args(self.release, method.name, self.facts).options.get(name) if method else None

    def _turn_on(self) -> JsonObject | None:
        method = self.deployment.method
        return method_changes(self.args, self.release, method.name, self.facts) if method else None

    def _method(self, name: str) -> Iterator[Issue]:
        speculation = self.catalog.speculation
        if self.families and not any(has_method(self.release, family) for family in self.families):
            return  # that the release lacks the family is a finding of its own
        given, value = self.args.options.get(name), self.facts.value(name)
        if needed := self._needed_instead(self.catalog.option(name), given):
            yield self._issue("option-bad-value", name, self._turn_on(), value=given, needed=needed)
        elif self.families or isinstance(value, Unknown):
            return
        elif value is None:
            if self.deployment.speculation or names_speculation(self.args, self.release):
                yield self._speculation_off(name)
        elif value in speculation.draft_free and self.deployment.draft:
            yield self._issue("method-uses-no-draft", name, self._turn_on(), asked=value)
        else:
            yield self._issue("method-not-modelled", name, None, asked=value)

    def _speculation_off(self, name: str) -> Issue:
        return next(
            self.false_switches(),
            self._issue("speculation-off", name, self._turn_on(), instead="nothing else"),
        )

    def false_switches(self) -> Iterator[Issue]:
        name, fix = self.catalog.speculation.method_option, self._turn_on()
        for switch in self.catalog.speculation.false_switches:
            if given_value(self.args, switch) is not None and self.facts.value(name) is None:
                yield self._issue(
                    "speculation-off", name, fix and {switch: None, **fix}, instead=f"{switch} never"
                )

    def _missing(self) -> Iterator[Issue]:
        method, draft_option = self.deployment.method, self.catalog.speculation.draft_option
        if (
            method
            and method.has("separate_draft")
            and not (self.deployment.draft or draft_option in self.args.options)
            and not (
                (asked := method_for(self.release, method.name)) and within(asked.path_optional, self.release)
            )
        ):
            yield self._issue("option-missing", draft_option, None)
        for name, option in self.catalog.demanded:
            if self.args.options.get(name) is not None or name in self.coming:
                continue
            if self.args.is_command and within(option.required_in_command, self.release):
                yield self._issue("option-missing", name, selection(self.args, self.release) or None)
            elif self.families and option.required and applies(option.required, self.facts) is True:
                plain = self._plain_value(name)
                yield self._issue("option-missing", name, None if plain is None else {name: plain})


def _same_but_for_case(value: Json, choices: list[str]) -> str | None:
    return next((choice for choice in choices if choice.lower() == str(value).lower()), None)
