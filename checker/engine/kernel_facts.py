"""The facts that start with `kernel.`: the kernels that a release would choose, and those that it refuses."""

from ..deployment.model import Deployment
from ..files.json_types import Json, JsonObject
from ..rulebook.conditions import Fact, Facts, Unknown
from ..rulebook.facts import fact
from .attention import Attention, Choice
from .kernel_tables import refusal_in

_LATENT_HEAD_SIZE = 576  # the only one that was surveyed
_OWN_ATTENTION = Unknown("the attention of this model was not surveyed", "kernels")
_REMOVABLE = ("backend", "block_size", "kv_cache_dtype", "dtype", "use_adaptive_verification")


class KernelFacts:
    def __init__(self, deployment: Deployment, facts: Facts) -> None:
        self._deployment, self._release, self._facts = deployment, deployment.release, facts

    @fact
    def attention_backend(self) -> Fact:
        """vLLM: the backend of the target's attention; unset if none takes it"""
        choice = _choice(self._attention())
        return choice if isinstance(choice, Unknown) else choice.backend

    @fact
    def attention_refusal(self) -> Fact:
        """vLLM: why the backend that was asked for, or else every backend, refuses the target's attention"""
        choice = _choice(self._attention())
        return choice if isinstance(choice, Unknown) else choice.refusal

    @fact
    def attention_obstacle(self) -> str | None:
        """the one setting without which it is taken: `backend`, `block_size`, `kv_cache_dtype`, `dtype`"""
        return _obstacle(self._attention())

    @fact
    def draft_attention_backend(self) -> Fact:
        """likewise for the draft"""
        choice = _choice(self._attention(of_draft=True))
        return choice if isinstance(choice, Unknown) else choice.backend

    @fact
    def draft_attention_refusal(self) -> Fact:
        """likewise for the draft"""
        choice = _choice(self._attention(of_draft=True))
        return choice if isinstance(choice, Unknown) else choice.refusal

    @fact
    def draft_attention_obstacle(self) -> str | None:
        """likewise for the draft"""
        return _obstacle(self._attention(of_draft=True))

    @fact
    def adaptive_refusal(self) -> Fact:
        """vLLM: why the target's attention backend cannot verify adaptively"""
        return self._look_up("adaptive_refusals", backend="kernel.attention_backend")

    @fact
    def moe_refusal(self) -> Fact:
        """why the MoE backend that was asked for refuses the target's experts on this GPU"""
        return self._look_up("moe_refusals", format="option.expert_format", backend="option.expert_backend")

    @fact
    def moe_lora_refusal(self) -> Fact:
        """why a backend that takes them refuses them with LoRA"""
        names = {"format": "option.expert_format", "backend": "option.expert_backend"}
        return self._look_up("moe_lora_refusals", **names)

    @fact
    def draft_moe_refusal(self) -> Fact:
        """like `moe_refusal`, for the draft"""
        names = {"format": "option.draft_expert_format", "backend": "option.draft_expert_backend"}
        return self._look_up("moe_refusals", **names)

    def _look_up(self, table: str, **names: str) -> Fact:
        settings = self._known(gpu="gpu.arch", **names)
        return settings if isinstance(settings, Unknown) else refusal_in(self._release, table, settings)

    def _known(self, **names: str) -> dict[str, Json] | Unknown:
        values: dict[str, Json] = {}
        for setting, name in names.items():
            if isinstance(value := self._facts[name], Unknown):
                return value
            values[setting] = value
        return values

    def _attention(self, *, of_draft: bool = False) -> Attention | Unknown:
        own = "draft_" if of_draft else ""
        known = self._known(
            gpu="gpu.arch",
            asked=f"option.{own}attention_asked",
            kv_cache_dtype=f"option.{own}cache_dtype",
            dtype="option.activation_dtype",
            block_size="option.block_size_asked",
            use_adaptive_verification="option.verifies_adaptively",
        )
        inside = not of_draft or self._facts["draft.family"] == "mtp"
        layer = self._layer_of_target() if inside else self._layer_of_draft()
        if isinstance(known, Unknown) or isinstance(layer, Unknown):
            return known if isinstance(known, Unknown) else _OWN_ATTENTION
        asked, (kind, settings) = known.pop("asked"), layer
        for name in ("decode", "prefill"):
            size = self._facts[f"given.{name}_context_parallel_size"]
            known[f"use_{name[0]}cp"] = isinstance(size, int) and size > 1
        if of_draft and self._facts["draft.family"] in ("dflash", "dspark"):
            known["use_pcp"] = False  # every rank runs the whole of a block draft
        known["vendor"] = "amd" if self._facts["gpu.amd"] else "nvidia"
        aiter = known["vendor"] == "amd" and self._facts["option.env.VLLM_ROCM_USE_AITER"] is True
        named = str(asked).upper() if asked and str(asked).lower() != "auto" else None
        return Attention(self._release, kind, named, {"use_non_causal": False, **known, **settings}, aiter)

    def _layer_of_target(self) -> tuple[str, JsonObject] | Unknown:
        if (target := self._deployment.target) is None or self._facts["option.attention_is_its_own"] is True:
            return _OWN_ATTENTION
        config = target.config
        if target.mla:
            surveyed = (config.kv_lora_rank or 0) + (config.qk_rope_head_dim or 0) == _LATENT_HEAD_SIZE
            return ("sparse" if target.sparse_attention else "mla", {}) if surveyed else _OWN_ATTENTION
        if target.sparse_attention:
            return _OWN_ATTENTION
        sinks = self._facts["option.attention_has_sinks"] is True
        return "standard", {
            "head_size": config.head_dim,
            "has_sink": sinks,
            "has_sliding_window": target.sliding_window,
        }

    def _layer_of_draft(self) -> tuple[str, JsonObject] | Unknown:
        if (draft := self._deployment.draft) is None or draft.inside_target:
            return _OWN_ATTENTION
        settings: dict[str, Json] = {"use_non_causal": self._facts["option.draft_non_causal"] is True}
        return (
            ("mla", settings) if draft.mla else ("standard", settings | {"head_size": draft.config.head_dim})
        )


def _choice(attention: Attention | Unknown) -> Choice | Unknown:
    return attention if isinstance(attention, Unknown) else attention.choice()


def _obstacle(attention: Attention | Unknown) -> str | None:
    if isinstance(attention, Unknown):
        return None
    choices = ((setting, attention.without(setting).choice()) for setting in _REMOVABLE)
    return next((name for name, each in choices if isinstance(each, Choice) and not each.refusal), None)
