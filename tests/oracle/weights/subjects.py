"""One sound deployment for each layout of draft."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .models import (
    deepseek,
    deepseek_v4,
    drafts,
    eagle,
    ernie,
    gemma,
    hybrids,
    iquest,
    ling,
    minimax,
    mistral,
    nemotron4,
    others,
    qwen,
    step,
    targets,
)


@dataclass(frozen=True)
class Subject:
    target: Callable
    draft: Callable | None = None
    method: str = "mtp"
    engines: tuple[str, ...] = ("vllm", "sglang")
    storage: str | None = None  # how it is published, where that is the only form that engines take
    draft_folder: str = "draft"


VLLM, SGLANG = {"engines": ("vllm",)}, {"engines": ("sglang",)}
dflash = partial(Subject, qwen.qwen3, method="dflash")
dspark = partial(Subject, qwen.qwen3, method="dspark")
eagle1 = partial(Subject, qwen.qwen3, method="eagle")
# SGLang knows a draft in this format by its path.
in_mistrals_format = partial(Subject, method="eagle", storage="unquantized", draft_folder="eagle")

SUBJECTS = {
    "deepseek-v3": Subject(deepseek.deepseek_v3),
    "deepseek-v3.2": Subject(deepseek.deepseek_v32),
    "deepseek-v4": Subject(deepseek_v4.deepseek_v4, storage="fp4-experts"),
    "deepseek-v4-dspark": Subject(deepseek_v4.deepseek_v4_dspark, method="dspark", storage="fp4-experts"),
    "glm-4.5": Subject(deepseek.glm4_moe),
    "glm-4.7-flash": Subject(deepseek.glm4_moe_lite),
    "glm-5": Subject(deepseek.glm_moe_dsa),
    "glm-5.2": Subject(partial(deepseek.glm_moe_dsa, shares_indexers=True)),
    "glm-5-next": Subject(hybrids.glm5_next),
    "glm-ocr": Subject(others.glm_ocr),
    "hy3": Subject(deepseek.hy_v3),
    "hy4": Subject(deepseek.hy_v4),
    "dots3": Subject(deepseek.dots3),
    "longcat": Subject(deepseek.longcat),
    "pangu": Subject(deepseek.pangu, **VLLM),
    "qwen3-next": Subject(qwen.qwen3_next),
    "qwen3.5": Subject(qwen.qwen3_5),
    "qwen3.5-moe": Subject(qwen.qwen3_5_moe),
    "qwen3-moe": Subject(qwen.qwen3_moe, **SGLANG),
    "qwen4-exp": Subject(qwen.qwen4_exp),
    "intern-s2-mobius": Subject(qwen.interns2_mobius),
    "exaone-moe": Subject(qwen.exaone_moe),
    "exaone-4.5": Subject(qwen.exaone4_5, **VLLM),
    "mimo": Subject(others.mimo),
    "mimo-v2": Subject(others.mimo_v2),
    "ernie-4.5": Subject(others.ernie),
    "nemotron-h": Subject(hybrids.nemotron_h),
    "nemotron-h-latent": Subject(partial(hybrids.nemotron_h, latent=128)),
    "step-3.5": Subject(step.step3p5),
    "step-5": Subject(step.step5, **VLLM),
    "minimax-m3": Subject(minimax.minimax_m3, **VLLM),
    "kimi-k3": Subject(hybrids.kimi_k3, **VLLM),
    "ling-2": Subject(ling.bailing_v2, **SGLANG),
    "ling-2.5": Subject(ling.bailing_v2_5),
    "ling-3": Subject(ling.bailing_v3),
    "gigachat-3.5": Subject(hybrids.gigachat35, **SGLANG),
    "gigachat-4": Subject(hybrids.gigachat4, **SGLANG),
    "inkling": Subject(others.inkling),
    "gemma-4-assistant": Subject(gemma.gemma4, gemma.assistant),
    "gemma-4-unified-assistant": Subject(
        gemma.gemma4,
        partial(gemma.assistant, "Gemma4UnifiedAssistantForCausalLM", "gemma4_unified_assistant", 0),
    ),
    "gemma-4-dspark": Subject(gemma.gemma4, gemma.gemma4_dspark, "dspark", **VLLM),
    "eagle3-mla": Subject(partial(deepseek.deepseek_v3, 0), drafts.mla_eagle3, "eagle3"),
    "eagle3": Subject(partial(qwen.qwen3_moe, 0), drafts.eagle3, "eagle3"),
    "eagle3-on-gpt-oss": Subject(targets.gpt_oss, drafts.eagle3, "eagle3"),
    "eagle3-on-minimax-m2": Subject(targets.minimax_m2, drafts.eagle3, "eagle3"),
    "eagle3-on-qwen3-vl": Subject(targets.qwen3_vl_moe, drafts.eagle3, "eagle3"),
    "eagle3-qwen3": Subject(
        qwen.qwen3, partial(drafts.eagle3, "Eagle3Qwen3ForCausalLM", "qwen3"), "eagle3", **VLLM
    ),
    "dflash": dflash(drafts.dflash),
    "dflash-sinks": dflash(drafts.dflash_with_sinks),
    "dflash-muse-glimmer": dflash(drafts.muse_glimmer),
    "dflash-laguna": dflash(drafts.laguna_dflash),
    "dflash2": dflash(drafts.dflash2),
    "dflash2-ricursive": dflash(partial(drafts.dflash2, no_rope_layers=[1]), **VLLM),
    "dflash2-beam": dflash(drafts.beam_dflash2),
    "dflash2-minimax": dflash(partial(drafts.dflash2, "MiniMaxDFlash2DraftModel"), **SGLANG),
    "domino": dflash(drafts.domino, **SGLANG),
    "dflash2-domino": dflash(partial(drafts.domino, "DFlash2DominoDraftModel"), **SGLANG),
    "dspine": dflash(drafts.dspine, **VLLM),
    "xpress": dflash(drafts.xpress, **VLLM),
    "lilicorr": dflash(drafts.lilicorr),
    "dspark": dspark(drafts.dspark),
    "dspark-specforge": dspark(partial(drafts.dspark, "DSparkDraftModel")),
    "dspark-gated": dspark(partial(drafts.dspark, head="gated")),
    "dspark-rnn": dspark(partial(drafts.dspark, head="rnn")),
    "dspark-ling": dspark(partial(drafts.dspark, "LingDSparkModel"), **SGLANG),
    "dspark-lfm2": dspark(partial(drafts.dspark, "Lfm2DSparkDraftModel"), **SGLANG),
    "dspark-kimi-k3": Subject(partial(deepseek.deepseek_v3, 0), drafts.k3_dspark, "dspark", **VLLM),
    "dspark-minimax": Subject(partial(minimax.minimax_m3, 0), drafts.minimax_dspark, "dspark"),
    "eagle": eagle1(eagle.eagle, **VLLM),
    "eagle-with-bias": eagle1(partial(eagle.eagle, "LlamaForCausalLMEagle", fc_bias=True), **SGLANG),
    "eagle-qwen2": eagle1(partial(eagle.eagle, "Qwen2ForCausalLMEagle", "qwen2", fc_bias=True), **SGLANG),
    "eagle-with-norms": eagle1(eagle.with_norms, **VLLM),
    "eagle-llama-4": eagle1(eagle.llama4, **VLLM),
    "eagle-cohere": eagle1(eagle.cohere, **VLLM),
    "eagle-minicpm": eagle1(eagle.minicpm, **VLLM),
    "eagle-deepseek": Subject(partial(deepseek.deepseek_v3, 0), eagle.deepseek, "eagle", **VLLM),
    "eagle-mistral": in_mistrals_format(mistral.mistral, mistral.eagle),
    "eagle-mistral-fp8": in_mistrals_format(mistral.mistral, mistral.eagle, storage="mistral-fp8"),
    "eagle-mistral-large-3": in_mistrals_format(mistral.large_3, mistral.large_3_eagle),
    "eagle-mistral-dense-mla": in_mistrals_format(
        mistral.large_3, mistral.dense_mla_eagle, storage="mistral-fp8"
    ),
    "eagle-mistral-on-qwen3": in_mistrals_format(qwen.qwen3, mistral.eagle),
    "nemotron-4": Subject(nemotron4.nemotron4),
    "ernie-5.5": Subject(ernie.with_mtp, **SGLANG),
    "ernie-5.5-dspark": Subject(ernie.with_dspark, method="dspark", **SGLANG),
    "mistral-large-4-dspark": Subject(mistral.large_4, method="dspark", storage="unquantized"),
    "dspark-muse-spark": dspark(drafts.muse_spark, **VLLM),
    "mimo-v2-omni": Subject(others.mimo_v2_omni, **VLLM),
    "deepseek-v4.1-dspark": Subject(deepseek_v4.deepseek_v41, method="dspark", storage="fp4-experts-32"),
    "dflash-mla": dflash(drafts.mla_dflash, **SGLANG),
    "dflash2-gigachat": dflash(hybrids.gigachat4_dflash2, **SGLANG),
    "dspark-ling-mla": dspark(ling.dspark, **SGLANG),
    "iquest-q1": Subject(iquest.iquest_q1, iquest.mtp, **SGLANG),
    "eagle3-on-llama": Subject(targets.llama, drafts.eagle3, "eagle3"),
    "dspark-cohere": Subject(targets.cohere2_moe, drafts.cohere_dspark, "dspark", **VLLM),
    "eagle3-on-cohere": Subject(targets.cohere2_moe, drafts.eagle3, "eagle3", **VLLM),
    "nemotron-h-centroids": Subject(
        partial(hybrids.nemotron_h, 0), hybrids.nemotron_h_with_centroids, **VLLM
    ),
    "qwen4-moe": Subject(qwen.qwen4_moe),
    "qwen4": Subject(qwen.qwen4_dense, **SGLANG),
}
