"""The facts about a deployment that rules can ask for, each worked out when it is first needed."""

from functools import cached_property
from typing import cast

from ..deployment.model import Deployment
from ..deployment.option_values import OptionFacts, draft_path
from ..deployment.speculation import families_asked_by
from ..drafts.draft import Draft
from ..files.json_types import Json, JsonObject, dig
from ..memo import memoized
from ..methods.method import TRAITS
from ..models.config import FIELDS, MODEL_FIELDS, DraftConfig, default_layer_ids, parse_field
from ..models.target import Target
from ..rulebook.conditions import Fact, Unknown, first_value
from ..rulebook.facts import MODEL_SCOPES, TABLE_FACT, fact, facts_of
from ..rulebook.schema import Loader
from ..rulebook.schema_base import Family, Source
from .gpu_facts import GpuFacts
from .kernel_facts import KernelFacts
from .model_facts import layer_id_at, model_facts
from .sglang_facts import SglangFacts
from .trtllm_facts import TrtllmFacts
from .vllm_facts import VllmFacts

_MOST_RANKS = 1024


class Facts(dict[str, Fact]):
    """`config` is the draft's as the release sees it. `trained` is given for a draft being rewritten."""

    def __init__(
        self,
        deployment: Deployment,
        config: JsonObject | None = None,
        loader: Loader | None = None,
        trained: DraftConfig | None = None,
    ) -> None:
        self.deployment, self.loader, draft = deployment, loader, deployment.draft
        self.config = config if config is not None else draft.config_file if draft else {}
        self.models = model_facts(deployment, trained)
        self.options = OptionFacts(deployment.args, deployment.release, self)
        self._gpu = GpuFacts(deployment, self)
        self.in_span = deployment.release.in_span
        self.sources: dict[str, Source | None] = {}  # where each built field came from
        self.invalid: dict[str, Json] = {}  # the values that the loader finds and cannot use

    @cached_property
    def requested_families(self) -> tuple[Family, ...]:
        return families_asked_by(self.options)

    def __missing__(self, name: str) -> Fact:
        scope, _, path = name.partition(".")
        value: Fact
        if scope == "given":
            value = self.options.given(path)
        elif scope == "option":
            value = self.options[name]
        elif scope == "gpu":
            value = getattr(self._gpu, path)
        else:
            value = self.models[name] if scope in MODEL_SCOPES else self._work_out(name, scope, path)
        self[name] = value
        return value

    def _work_out(self, name: str, scope: str, path: str) -> Fact:
        deployment = self.deployment
        if scope in ("built", "config", "has_key"):
            return self._as_seen(scope, path)
        if scope == "kernel":
            return cast(Fact, getattr(KernelFacts(deployment, self), path))
        if scope == "vllm":
            return VllmFacts(deployment, self).value(path)
        if scope == "sglang":
            return cast(Fact, getattr(SglangFacts(self), path))
        if scope == "trtllm":
            return cast(Fact, getattr(TrtllmFacts(self), path))
        if table := TABLE_FACT.fullmatch(name):
            if table[2] is None:
                return deployment.release.keys(table[1])
            key = self[table[2]]
            return key if isinstance(key, Unknown) else deployment.release.look_up(table[1], key)
        return cast(Fact, getattr(LaunchFacts(self), name, Unknown(f"{name} is not known")))

    def _as_seen(self, scope: str, path: str) -> Fact:
        if self.models.draft is None:
            return self.models.without_draft or (False if scope == "has_key" else None)
        if scope == "config":
            return dig(self.config, path)
        if scope == "has_key":
            return path in self.config
        field, _, index = path.partition(".")
        return layer_id_at(self[f"built.{field}"], index) if index else self._built(field)

    def _built(self, field: str) -> Fact:
        self[f"built.{field}"] = None  # ends a loop among a team's own sources
        raw, self.sources[field] = first_value(self.loader.config.get(field, ()) if self.loader else (), self)
        if isinstance(raw, Unknown):
            return raw
        try:
            value = parse_field(field, raw)
        except ValueError:
            self.invalid[field] = raw
            return None
        if field == "aux_layer_ids" and isinstance(value, str):
            depth, count = self["target.num_hidden_layers"], self["built.num_aux_hidden_states"]
            if isinstance(depth, int) and isinstance(count, int):
                return default_layer_ids(value, depth, count)
        return value


@memoized
def plain_facts(deployment: Deployment) -> Facts:
    """Before a release has translated the draft's config or chosen its loader."""
    return Facts(deployment)


class LaunchFacts:
    """Those whose names have no dot."""

    def __init__(self, facts: Facts) -> None:
        self._facts, self._deployment = facts, facts.deployment

    @fact
    def backend(self) -> str:
        """the backend's title"""
        return self._deployment.release.backend.engine.title

    @fact
    def release(self) -> str:
        """its version"""
        return self._deployment.release.version

    @fact
    def method(self) -> str | None:
        """the method that is asked for, else the draft's own; unset without speculation"""
        method = self._deployment.asked or self._deployment.method
        return method.name if method else None

    @fact
    def method_given(self) -> bool:
        """whether the user chose that method, rather than we"""
        return self._deployment.asked is not None

    @fact
    def target_given(self) -> bool:
        """whether there is a target"""
        return self._deployment.target is not None

    @fact
    def draft_given(self) -> bool:
        """whether there is a draft"""
        return self._deployment.draft is not None

    @fact
    def loader(self) -> str | None:
        """id of the loader in use"""
        return self._facts.loader.id if self._facts.loader else None

    @fact
    def backend_lists_models(self) -> bool:
        """whether the release has an `architectures` table"""
        return self._deployment.release.table("architectures") is not None

    @fact
    def launch_path(self) -> Json:
        """the draft's path in the user's launch, else the served model's; unset without a launch"""
        return draft_path(self._deployment.args, self._deployment.release)

    @fact
    def fitting_tp_size(self) -> int:
        """the largest tensor-parallel size, up to the given one, that all head counts allow"""
        given = self._facts["option.attention_tp"]
        sizes = range(min(given if isinstance(given, int) else 1, _MOST_RANKS), 0, -1)
        return next(size for size in sizes if heads_divide(self._deployment, size))

    @fact
    def draft_tree_size(self) -> int | None:
        """SGLang: the tokens that its steps and top-k can draft, with the root"""
        steps, topk = (self._facts[f"option.speculative_{name}"] for name in ("num_steps", "eagle_topk"))
        if isinstance(steps, int) and isinstance(topk, int):
            return 1 + topk + max(steps - 1, 0) * topk**2
        return None

    @fact
    def draft_kv_is_wider(self) -> bool:
        """whether one token takes more KV cache in a layer of the draft than in one of the target"""
        widths = []
        for scope in ("trained", "target"):
            heads, size = self._facts[f"{scope}.num_key_value_heads"], self._facts[f"{scope}.head_dim"]
            if not (isinstance(heads, int) and isinstance(size, int)):
                return False
            widths.append(heads * size)
        return widths[0] > widths[1]


def heads_divide(deployment: Deployment, tp_size: int) -> bool:
    models = (model for model in (deployment.target, deployment.draft) if model)
    return all(model.config.divides_among(tp_size) for model in models)


def fact_names() -> dict[str, str]:
    """The closed set of facts, each with its meaning."""
    scopes = {"": LaunchFacts, "gpu.": GpuFacts, "draft.": Draft, "target.": Target}
    scopes |= {"kernel.": KernelFacts, "sglang.": SglangFacts, "trtllm.": TrtllmFacts, "vllm.": VllmFacts}
    return {
        **{
            scope + name: meaning
            for scope, owner in scopes.items()
            for name, meaning in facts_of(owner).items()
        },
        "draft.family": "the method that the draft was trained for; without a draft, the one in use",
        "draft.title": "that method's usual name",
        "pair.vocab_gap": "difference of the two vocabularies, as a share of the target's",
        **{f"trait.{name}": meaning for name, meaning in TRAITS.items()},
        **{f"target.{name}": FIELDS[name].meaning for name in MODEL_FIELDS},
        **{
            f"{side}.{name}": field.meaning for side in ("trained", "built") for name, field in FIELDS.items()
        },
    }


OPEN_FACTS = {
    "config.PATH": "a value in the draft's config, as the release sees it",
    "has_key.KEY": "whether that config has the top-level key, even if null",
    "target_config.PATH": "a value in the target's config",
    "option.NAME": "a serving option as given, else as the release resolves it",
    "given.NAME": "a serving option as given",
    "table.NAME": "the keys that a table holds in this release",
    "table.NAME[FACT]": "a table's value for the key that a fact gives; true if it has no value",
    "trained.aux_layer_ids.N": "one layer id; -1 is the last (likewise `built.`)",
}
