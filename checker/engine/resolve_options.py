"""From a question to a whole deployment: the method that it asks for, and the options that go with it."""

from dataclasses import replace

from ..deployment.engine_args import EngineArgs
from ..deployment.model import Deployment, Speculation
from ..deployment.speculation import complete, has_method, plain_args
from ..methods import METHODS
from ..methods.method import Method
from .facts import Facts, plain_facts


def resolve_options(question: Deployment) -> Deployment:
    """With the user's options if there are any, else with the release's plain launch."""
    release, draft, given = question.release, question.draft, question.args_given
    args = question.args if given else EngineArgs()
    asked = question.asked or (_requested(question) if given else None)
    if draft is None and asked is None:
        return replace(question, speculation=None, args=args)
    speculation = Speculation(draft.method if draft else asked, draft, asked)
    deployment = replace(question, speculation=speculation, args=args)
    method = asked or speculation.method
    if method is None or (method is speculation.method and not has_method(release, method.name)):
        return deployment
    facts = plain_facts(deployment)
    args = complete(args, release, method.name, facts) if given else plain_args(release, method.name, facts)
    return deployment if args is deployment.args else replace(deployment, args=args)


def _requested(question: Deployment) -> Method | None:
    """One option can stand for several methods, as SGLang's EAGLE does."""
    families = Facts(question).requested_families
    likeliest = question.method.name if question.method else "mtp"  # which needs no path
    return METHODS[likeliest if likeliest in families else families[0]] if families else None
