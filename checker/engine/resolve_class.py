"""From a draft's config to the class that a release builds it with, and that class's loader."""

from ..deployment.model import Deployment
from ..deployment.option_values import draft_overrides
from ..drafts.draft import Draft
from ..files.json_types import JsonObject, list_at, object_at
from ..methods import METHODS
from ..models.config_keys import with_class_defaults
from ..record import record
from ..rulebook.conditions import applicable, applies
from ..rulebook.name_rules import Renamer
from ..rulebook.schema import Loader
from ..rulebook.schema_base import Source
from .config_edits import with_key, with_sources
from .facts import Facts

_AS_IT_IS = (Source(key="architectures"),)


@record
class DraftClass:
    config: JsonObject  # as the release sees it
    architecture: str | None  # the name that the release looks up
    name: str | None  # the class registered under it
    loader: Loader | None
    candidates: list[Loader]  # those of the draft's method that its config does or could select


def resolve_class(deployment: Deployment, draft: Draft) -> DraftClass:
    release, family = deployment.release, draft.method and draft.method.name
    config = config_as_seen(deployment, draft.config_file)
    facts = Facts(deployment, config)
    candidates = list(
        applicable(
            (each for each in release.backend.loaders if family in each.families and _suits(each, draft)),
            facts,
        )
    )
    looked_up = _architectures(draft, facts)
    registered = (release.look_up("draft_architectures", each) for each in looked_up)
    name = next((each for each in registered if isinstance(each, str)), None)
    loader = next((each for each in candidates if name in each.classes), None)
    loader = loader or next((each for each in candidates if not each.classes), None)
    candidates = [each for each in candidates if each is loader or not _keeps_name(each)]
    return DraftClass(config, next(iter(looked_up), None), name, loader, candidates)


def _keeps_name(loader: Loader) -> bool:
    """A class made for one model's draft, which no rewrite of another draft selects."""
    return loader.convert_to is not None and loader.convert_to.config.get("architectures") == _AS_IT_IS


def _suits(loader: Loader, draft: Draft) -> bool:
    """A class for layers that are stored as MTP layers are takes no other draft, nor the reverse."""
    return loader.reads_from_target if draft.mtp else not (loader.reads_from_target and loader.classes)


def _architectures(draft: Draft, facts: Facts) -> list[str]:
    release = facts.deployment.release
    names = [name for name in list_at(facts.config, "architectures")[:16] if isinstance(name, str)]
    renamer = Renamer(applicable(release.backend.draft_loading.architecture, facts))
    names = [renamer.rename(name) or name for name in names]
    if draft.method is METHODS["mtp"]:  # the engine puts its MTP class's name in place of the model's
        renamed = (release.look_up("mtp_drafts", key) for key in (draft.architecture, draft.model_type))
        return [name for name in renamed if isinstance(name, str)] + names
    return names


def config_as_seen(deployment: Deployment, config: JsonObject) -> JsonObject:
    for path, value in draft_overrides(deployment.args, deployment.release).items():
        config = with_key(config, path, value)
    facts, seen, has_class = Facts(deployment, config), config, True
    for translation in deployment.release.backend.draft_loading.translations:
        if applies(translation, facts) is True:
            base = (object_at(config, translation.base) or {}) if translation.base else seen
            seen = with_sources(base, translation.keys, facts, remove=False)
            has_class &= translation.base is None
    return with_class_defaults(seen, deployment.book.formats) if has_class else seen
