"""Which of the checkpoints that the user named is the draft, if any is, and which the target."""

import os
from pathlib import Path
from typing import NamedTuple

from ..deployment.catalog import catalog_of
from ..deployment.speculation import names_speculation, requested_families
from ..drafts.draft import Draft
from ..errors import InputError
from ..methods import METHODS
from ..methods.method import Method
from ..models.target import Target
from ..verdict.commands import TARGET
from .checkpoints import Checkpoints
from .inputs import Serving


class Roles(NamedTuple):
    draft: Draft | None
    target: Target | None
    serves_draft: bool = False  # the launch serves the draft as if it were the model


def assign_roles(
    checkpoints: Checkpoints,
    draft: str | None,
    target: str | None,
    method: Method | None,
    serving: Serving,
    base: Path,
) -> Roles:
    launches = [(args, choice.release) for choice, args in serving.releases if args]
    requested = [METHODS[name] for launch in launches for name in requested_families(*launch)]
    asked = [method] if method else requested
    # A command that we printed for a draft alone may be given back as it is.
    served = None if serving.target == TARGET and not os.path.lexists(base / TARGET) else serving.target
    no_paths = [
        name for _, release in launches for name in catalog_of(release.backend).speculation.draft_free
    ]
    named = draft if draft is not None else None if serving.draft in no_paths else serving.draft
    location = named if named is not None else served if served is not None else target
    if location is None:
        raise InputError(
            "Name a draft as the first argument or a model with --target, or give --launch or --options."
        )
    serves_it = serving.draft is None and served == location
    target = target if target is not None or serves_it else served
    if named is None and target is not None and not serves_it:
        target = None  # the model given with --target may hold its own draft
    found, its_target = checkpoints.pair(location, target, base, False)
    if named is not None and asked[:1] == [METHODS["draft-model"]] and (found.method is None or found.mtp):
        found, its_target = checkpoints.pair(location, target, base, True)

    is_model = found.method in (None, METHODS["mtp"], METHODS["draft-model"])
    draft_free = bool(asked) and not any(each.has("has_draft") for each in asked)
    if named is not None:
        is_draft = not (is_model and draft_free and target is None)
    else:
        speculates = (
            METHODS["mtp"] in asked if asked else any(names_speculation(*launch) for launch in launches)
        )
        is_draft = (bool(found.mtp) and speculates) or (not is_model and (serves_it or found.inside_target))
    if is_draft:
        if found.mtp and its_target is None and named is None:
            its_target = checkpoints.target(location, base)
        return Roles(found, its_target, serves_it and not found.inside_target)
    if method and method.has("separate_draft"):
        raise InputError(f"--method {method.name} needs a draft. Name it as the first argument.")
    return Roles(None, checkpoints.target(target or location, base))
