"""One look at one deployment as it stands: all that the checks find."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..deployment.catalog import catalog_of
from ..deployment.model import Deployment, Speculation
from ..deployment.speculation import has_method, with_method
from ..engine.facts import Facts, plain_facts
from ..methods import METHODS
from ..record import record
from ..report import Aspect, NotChecked, TensorFate
from ..rulebook.schema import Loader, Rule
from .draft import check_draft
from .issue import Check, Found, Issue, rule_of
from .known_issues import check_known_issues
from .launch import check_launch
from .memory import check_memory
from .options import check_options
from .target import check_target

# In the order of their findings, after those about the draft.
CHECKS: tuple[Check, ...] = (check_target, check_options, check_launch, check_known_issues, check_memory)
_OF_THE_DRAFT: tuple[Aspect, ...] = ("draft_weights", "draft_config")


@record(eq=False)
class Diagnosis:
    facts: Facts  # of the deployment with the right method, if it was given the wrong one
    found: Sequence[Found]
    fates: Sequence[TensorFate] = ()
    loaders: Sequence[Loader] = ()  # those that a rewrite could aim at
    unreached: Sequence[Aspect] = ()  # because of what was found
    method_corrected: bool = False

    @property
    def deployment(self) -> Deployment:
        return self.facts.deployment

    def rule(self, issue: Issue) -> Rule:
        return rule_of(issue, self.facts)

    @cached_property
    def issues(self) -> list[Issue]:
        """One for each cause."""
        issues = [each for each in self.found if isinstance(each, Issue)]
        fired = {issue.rule for issue in issues}
        replaced = {name for issue in issues for name in self.rule(issue).replaces}
        return [i for i in issues if i.rule not in replaced and fired.isdisjoint(self.rule(i).unless)]

    @cached_property
    def blockers(self) -> list[Issue]:
        return [i for i in self.issues if self.rule(i).severity == "error" and not self.rule(i).verdict]

    @property
    def not_covered(self) -> list[Issue]:
        return [issue for issue in self.issues if self.rule(issue).verdict == "unknown"]

    @cached_property
    def not_checked(self) -> list[NotChecked]:
        return list(dict.fromkeys(each for each in self.found if isinstance(each, NotChecked)))


def diagnose(deployment: Deployment) -> Diagnosis:
    facts, draft, method = plain_facts(deployment), deployment.draft, deployment.method
    early = list(check_known_issues(facts, before_loading=True))
    if any(isinstance(each, Issue) for each in early) or (draft and method is None):
        return Diagnosis(
            facts, [*early, *check_target(facts)], unreached=(*_OF_THE_DRAFT, "options", "kernels", "memory")
        )
    if draft is None or method is None:
        lacks_it = method is not None and not has_method(deployment.release, method.name)
        found = [Issue("method-not-in-release")] if lacks_it else []
        return Diagnosis(facts, [*found, *early, *(each for check in CHECKS for each in check(facts))])
    deployment, wrong_method = _with_the_drafts_method(facts)
    loading = check_draft(deployment, draft, method)
    rest = [*wrong_method, *early, *(each for check in CHECKS for each in check(loading.facts))]
    rules, about_draft = deployment.book.rules, loading.found
    if loading.loaders and any(isinstance(each, Issue) and rules[each.rule].stops_loading for each in rest):
        about_draft = [each for each in about_draft if rules[each.rule].final]
    unreached = () if loading.compared else _OF_THE_DRAFT
    return Diagnosis(
        loading.facts, [*about_draft, *rest], loading.fates, loading.loaders, unreached, bool(wrong_method)
    )


def _with_the_drafts_method(facts: Facts) -> tuple[Deployment, list[Issue]]:
    """The rest is judged as if the right method had been asked for, to show every cause at once."""
    deployment = facts.deployment
    method, release = deployment.method, deployment.release
    if method is None or not has_method(release, method.name):
        return deployment, []
    requested = [METHODS[name] for name in facts.requested_families]
    wrong = [] if method in requested else requested
    if deployment.asked and deployment.asked not in (method, *requested):
        wrong = [deployment.asked]
    if not wrong:
        return deployment, []
    rule = "wrong-method" if wrong[0].has("has_draft") else "method-uses-no-draft"
    args = with_method(deployment.args, release, method.name, facts)
    right = replace(deployment, args=args, speculation=Speculation(method, deployment.draft, method))
    option = catalog_of(release.backend).speculation.method_option
    return right, [Issue(rule, {"asked": wrong[0].title}, option=option)]
