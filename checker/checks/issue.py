"""What a check finds, and its wording as a finding."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field

from ..deployment.places import place_of
from ..engine.facts import Facts
from ..files.json_types import Json, JsonObject
from ..models.config import FIELDS
from ..record import record
from ..report import Evidence, Finding, NotChecked
from ..rulebook.conditions import Fact, Unknown, applicable, resolve
from ..rulebook.messages import fill, show
from ..rulebook.schema import Fix, Reaction, Rule

_SEEN_WHEN_SILENT = "starts, but accepts few tokens"


@record(eq=False)
class Issue:
    """The rule has the words, which may quote `values` and facts."""

    rule: str
    values: Mapping[str, Fact] = field(default_factory=dict)
    config_field: str | None = None  # of the draft, that was trained one way and is built another
    option: str | None = None  # that is at fault
    fixes: tuple[Fix, ...] = ()  # in place of the rule's
    reaction: Reaction | None = None  # in place of the rule's symptom
    evidence: tuple[Evidence, ...] = ()  # in place of the rule's

    @property
    def option_changes(self) -> JsonObject:
        return self.fixes[0].options if self.fixes else {}


Found = Issue | NotChecked
Check = Callable[[Facts], Iterable[Found]]


def option_issue(rule: str, values: Mapping[str, Fact], changes: JsonObject | None = None) -> Issue:
    return Issue(rule, values, fixes=(Fix(options=changes),) if changes else ())


def rule_of(issue: Issue, facts: Facts) -> Rule:
    return facts.deployment.book.rules[issue.rule]


def say(template: str, issue: Issue, facts: Facts) -> str:
    values = {**(_about_field(issue.config_field, facts) if issue.config_field else {}), **issue.values}
    return fill(template, lambda name: values[name] if name in values else facts[name])


def finding(issue: Issue, facts: Facts) -> Finding:
    rule, reaction = rule_of(issue, facts), issue.reaction
    symptom, seen = (reaction.symptom, reaction.seen) if reaction else (rule.symptom, rule.seen)
    if seen is None and symptom == "silent" and rule.severity == "error":
        seen = _SEEN_WHEN_SILENT
    where, found, needed, seen = (
        text and say(text, issue, facts) for text in (rule.where, rule.found, rule.needed, seen)
    )
    origin = place_of(rule, issue.option or next(iter(issue.option_changes), None), facts.deployment)
    return Finding(
        rule=rule.id,
        severity=rule.severity,
        symptom=symptom,
        title=say(rule.title, issue, facts),
        message=say(rule.message, issue, facts),
        evidence=issue.evidence or rule.evidence,
        help=say(rule.help, issue, facts),
        where=f"{origin}: {where}" if origin and where else where or origin,
        found=found,
        needed=needed,
        seen=seen,
        origin=origin,
    )


def first_fix(issue: Issue, facts: Facts) -> tuple[dict[str, Json], list[str]] | None:
    """The option changes and costs of the first fix that applies and whose values are known."""
    for fix in applicable(issue.fixes or rule_of(issue, facts).fixes, facts):
        resolved = {name: resolve(value, facts) for name, value in fix.options.items()}
        changes = {name: value for name, value in resolved.items() if not isinstance(value, Unknown)}
        if len(changes) == len(resolved):
            return changes, [say(cost, issue, facts) for cost in fix.costs]
    return None


def _about_field(name: str, facts: Facts) -> dict[str, Fact]:
    trained: Fact = facts.models.trained.get(name) if facts.models.trained else None
    built = facts[f"built.{name}"]
    if name == "aux_layer_ids":
        trained, built = ("the default" if isinstance(ids, str) else ids for ids in (trained, built))
    unset = "left to each layer" if name == "is_causal" else "absent"
    return {
        "field": name,
        "meaning": FIELDS[name].meaning,
        "trained": unset if trained is None else trained,
        "built": unset if built is None else built,
        "trained_part": _part(name, trained),
        "built_part": _part(name, built),
        "origin": _origin(name, facts),
    }


def _part(name: str, value: Fact) -> str:
    """What a field that decides on weights stands for, as in "the draft has ..."."""
    if not value:
        return "none"
    if name == "num_hidden_layers":
        return f"{value} layer{'' if value == 1 else 's'}"
    return FIELDS[name].meaning if FIELDS[name].kind == "feature" else f"`{name}` {show(value)}"


def _origin(name: str, facts: Facts) -> str:
    source = facts.sources.get(name)
    if source and (source.key or source.option):
        return f"from `{source.key}` in config.json" if source.key else f"from the option {source.option}"
    looked_at = applicable(facts.loader.config.get(name, ()) if facts.loader else (), facts)
    places = dict.fromkeys(f"`{place}`" for other in looked_at if (place := other.key or other.option))
    return f"its default without {' or '.join(places)}" if places else "as it reads no key for it"
