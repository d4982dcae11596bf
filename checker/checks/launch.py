"""What the launch leaves unread, and what a decode worker must share with its prefill workers."""

import json
import re
from collections.abc import Iterator

from ..deployment.catalog import catalog_of, within
from ..deployment.engine_args import EngineArgs, Worker
from ..deployment.flags import speller_of
from ..deployment.model import Deployment
from ..deployment.option_values import given_value
from ..deployment.speculation import requested_families
from ..engine.facts import Facts
from ..files.json_types import Json
from ..methods import METHODS
from ..models.target import Target
from ..report import NotChecked
from ..rulebook.schema import Fix
from .issue import Found, Issue

_NAMES = {
    "release": "the release",
    "sizes": "the model's layers and hidden size",
    "model": "the model's path",
}


def check_launch(facts: Facts) -> Iterator[Found]:
    args = facts.deployment.args
    yield from (NotChecked("option-not-modelled", what, "options") for what in args.unread)
    found: dict[str, Issue] = {}
    for worker in args.prefills:
        found = dict(_differences(facts.deployment, worker)) | found
    yield from found.values()


def cache_sizes(target: Target | None) -> tuple[int | None, ...]:
    return (target.config.num_hidden_layers, target.config.hidden_size) if target else ()


def _differences(deployment: Deployment, prefill: Worker) -> Iterator[tuple[str, Issue]]:
    args, release, settled = deployment.args, deployment.release, set()
    catalog = catalog_of(release.backend)
    decode = Worker("", release.version, args, cache_sizes(deployment.target))
    for agreement in catalog.command.workers_agree:
        about, pattern = agreement.about, agreement.options_match
        if about in settled or not within(agreement, release):
            continue
        ours, theirs = (_value(about, worker, deployment) for worker in (decode, prefill))
        if ours == theirs or (None in (ours, theirs) and (agreement.both_given or about in _NAMES)):
            continue
        if pattern and not re.search(pattern, json.dumps(dict(args.options), default=str)):
            continue
        settled |= {about, "model"} if about == "sizes" else {about}
        own = {"speculation": catalog.speculation.method_option, "model": catalog.command.target_option}
        option = own.get(about, catalog.command.target_option if about == "sizes" else about)
        is_option = about not in (*_NAMES, "speculation")
        name = (
            speller_of(release.backend).typed(about, args, release) if is_option else _NAMES.get(about, about)
        )
        found, needed = ("the default" if value is None else value for value in (ours, theirs))
        values = {"name": name, "decode": found, "prefill": needed, "origin": prefill.origin}
        fixes = (Fix(options={about: theirs}),) if is_option else ()
        yield about, Issue(agreement.rule, values, option=option, fixes=fixes)


def _value(about: str, worker: Worker, deployment: Deployment) -> Json:
    if about == "release":
        return worker.version
    if about == "sizes":
        return " and ".join(map(str, worker.sizes)) if worker.sizes and None not in worker.sizes else None
    if about == "model":
        return worker.args.served
    if about == "speculation":
        return _speculation(worker.args, deployment)
    value = given_value(worker.args, about)
    return None if value == "auto" else value


def _speculation(args: EngineArgs, deployment: Deployment) -> str:
    """Only a draft that reads hidden states has state that the prefill worker must hand over."""
    speculation = catalog_of(deployment.release.backend).speculation
    families = requested_families(args, deployment.release)
    method, draft = (
        given_value(args, name) for name in (speculation.method_option, speculation.draft_option)
    )
    if not (method or draft) or (families and not METHODS[families[0]].has("reads_hidden_states")):
        return "none"
    title = "/".join(METHODS[name].title for name in families) or "a draft"
    return f"{title} from {draft}" if draft and draft != args.served else title
