"""Most releases build a draft as their neighbors do, so a build is kept with all that it turned on."""

from typing import NamedTuple

from ..deployment.model import Deployment
from ..files.json_types import JsonObject
from ..memo import memoized
from ..methods.method import Method
from ..models.config import DraftConfig
from ..rulebook.book import Backend
from ..rulebook.conditions import Fact
from ..rulebook.facts import MODEL_SCOPES
from ..rulebook.schema import Loader
from ..rulebook.schema_base import Source
from .build_config import Build, build_config
from .facts import Facts
from .model_facts import ModelFacts

_SAME_SCOPES = MODEL_SCOPES | {"config", "has_key", "built"}
_Span = tuple[str | None, str | None]


class _Earlier(NamedTuple):
    spans: dict[_Span, bool]
    read: dict[str, Fact]  # options, tables and the like
    build: Build
    built: dict[str, Fact]
    sources: dict[str, Source | None]

    def holds_for(self, facts: Facts) -> bool:
        return all(facts.in_span(*span) is within for span, within in self.spans.items()) and all(
            facts[name] == value for name, value in self.read.items()
        )


def facts_and_build(
    deployment: Deployment,
    config: JsonObject,
    loader: Loader,
    method: Method,
    trained: DraftConfig | None = None,
) -> tuple[Facts, Build]:
    facts = Facts(deployment, config, loader, trained)
    earlier = _earlier(facts.models, deployment.release.backend, loader.id, method, repr(config))
    if (same := next((each for each in reversed(earlier) if each.holds_for(facts)), None)) is None:
        if earlier:  # what was read to compare them would go unrecorded
            facts = Facts(deployment, config, loader, trained)
        earlier.append(same := _recorded(facts, loader, method))
    facts.update(same.built)
    facts.sources |= same.sources
    facts.invalid |= same.build.invalid
    return facts, same.build


@memoized
def _earlier(
    models: ModelFacts, backend: Backend, loader: str, method: Method, config: str
) -> list[_Earlier]:
    return []


def _recorded(facts: Facts, loader: Loader, method: Method) -> _Earlier:
    spans: dict[_Span, bool] = {}
    in_span = facts.in_span
    facts.in_span = lambda since, until: spans.setdefault((since, until), in_span(since, until))
    build = build_config(loader, method, facts)
    facts.in_span = in_span
    read = {name: value for name, value in facts.items() if name.partition(".")[0] not in _SAME_SCOPES}
    built = {name: value for name, value in facts.items() if name.startswith("built.")}
    return _Earlier(spans, read, build, built, dict(facts.sources))
