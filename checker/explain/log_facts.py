"""What a log alone says of a rule: that it holds, that it cannot, or nothing."""

import re
from collections.abc import Mapping
from functools import cached_property

from ..deployment.catalog import catalog_of, within
from ..deployment.engine_args import EngineArgs
from ..deployment.option_values import given_value
from ..files.json_types import JsonObject
from ..methods import METHODS
from ..rulebook.book import Release, RuleBook
from ..rulebook.conditions import Fact, Unknown, applies, holds
from ..rulebook.schema import Rule

_NOT_LOGGED = Unknown("the log does not show it")
_ORDINARY_TARGET: Mapping[str, Fact] = {
    **dict.fromkeys(("target.architecture", "target.model_type", "target.text_model_type"), ""),
    **dict.fromkeys(("target.hybrid", "target.mla", "target.sparse_attention"), False),
}
_CLASS_NAME = re.compile(r"(\w+?)For(CausalLM|ConditionalGeneration)")


def facts_of_target(architecture: str | None, book: RuleBook) -> Mapping[str, Fact]:
    """Transformers names a class after its model type. Where that gives a type that we know, it is taken."""
    if architecture is None:
        return {}
    facts: dict[str, Fact] = {"target.architecture": architecture}
    if parts := _CLASS_NAME.fullmatch(architecture):
        known = {name for each in book.architectures for name in each.model_types}
        name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", parts[1]).lower()
        if text := next((each for each in (f"{name}_text", name) if each in known), None):
            facts |= {"target.model_type": name, "target.text_model_type": text}
    return facts


class LogFacts:
    """`options` is None when the log lists none. `dated` is false when `release` is only assumed."""

    def __init__(
        self,
        release: Release,
        options: JsonObject | None,
        sm: int | None = None,
        dated: bool = True,
        target: Mapping[str, Fact] | None = None,
    ) -> None:
        self.release, self.dated, self._sm = release, dated, sm
        self._options, self._target = options, target or {}
        self._args = None if options is None else EngineArgs(options)
        self.in_span = release.in_span

    def __getitem__(self, name: str) -> Fact:
        scope, _, path = name.partition(".")
        if scope == "target":
            return self._target.get(name, _NOT_LOGGED)
        if name == "gpu.sm":
            return self._sm or _NOT_LOGGED
        if scope not in ("given", "option") or self._args is None or path.startswith("env."):
            return _NOT_LOGGED
        value = given_value(self._args, path)
        return _NOT_LOGGED if value is None and scope == "option" else value

    @property
    def shows_options(self) -> bool:
        return self._args is not None

    @cached_property
    def families(self) -> list[str]:
        """The methods that the options may mean. SGLang's EAGLE, for one, also runs MTP layers."""
        catalog = catalog_of(self.release.backend)
        if self._args is not None and not any(
            name.startswith(catalog.speculation.prefix) for name in self._args.options
        ):
            return []
        return [
            method.family
            for method in catalog.methods
            if within(method, self.release) and applies(method.asked_by, self) is not False
        ]

    def suggest(self, rule: Rule) -> bool:
        """Whether a bug of a few releases is worth naming on no other sign than that this is one of them.

        One that needs a particular kind of target is not, unless the log names the target.
        """
        if not (self.dated and rule.until):
            return False
        assumed = LogFacts(self.release, self._options, self._sm, target=self._target or _ORDINARY_TARGET)
        return assumed.bear_out(rule) is not False

    def bear_out(self, rule: Rule) -> bool | Unknown:
        if self.dated and not self.in_span(rule.since, rule.until):
            return False
        if self.shows_options and (rule.families or rule.traits):
            fitting = (METHODS[name] for name in self.families if not rule.families or name in rule.families)
            if not any(all(map(method.has, rule.traits)) for method in fitting):
                return False
        if rule.when is None:
            return _NOT_LOGGED
        if self.dated:
            return holds(rule.when, self)
        releases = self.release.backend.releases.values()
        others = (
            LogFacts(each, self._options, self._sm, target=self._target)
            for each in releases
            if each.in_span(rule.since, rule.until)
        )
        answers = [holds(rule.when, facts) for facts in others]
        if all(answer is False for answer in answers):
            return False
        return (
            _NOT_LOGGED if rule.since or rule.until or not all(answer is True for answer in answers) else True
        )
