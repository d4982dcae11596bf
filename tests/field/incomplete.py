"""The gaps that completions.py fills, each in a small sound model, for the weights oracle to load."""

from ..oracle.weights.cases import Case
from . import completions

BATCH = "incomplete"


def without(subject, part, *names):
    return Case(subject, fault=["drop", part, *names])


def halved(subject, part, name):
    return Case(subject, fault=["resize", part, name, 0, 0.5])


def unlisted(subject, part, name):
    return Case(subject, scheme="block-fp8", fault=["leave_unquantized", part, name])


GAPS = {
    completions.deepseek_v4: [
        without("deepseek-v4", "base", f"layers.{name}")
        for name in ("3.attn.compressor", "2.attn.indexer", "0.ffn.gate.tid2eid")
    ],
    completions.mimo_v2: [
        without("mimo-v2", "base", "model.layers.1.mlp.experts"),
        without("mimo-v2", "base", "model.layers.1.self_attn.attention_sink_bias"),
        halved("mimo-v2", "base", "model.layers.1.self_attn.k_proj.weight"),
        unlisted("mimo-v2", "base", "model.layers.0.self_attn.o_proj.weight"),
    ],
    completions.nemotron_h: [
        without("nemotron-h", "draft", "mtp.layers.1.mixer.gate.e_score_correction_bias"),
        without("nemotron-h", "draft", "mtp.layers.1.mixer.shared_experts"),
        without("nemotron-h", "base", "backbone.layers.0.mixer.A_log", "backbone.layers.0.mixer.conv1d"),
    ],
    completions.gemma_4: [
        halved("gemma-4-assistant", "draft", "model.layers.1.self_attn.q_proj.weight"),
    ],
    completions.qwen4_exp: [without("qwen4-exp", "draft", "mtp.layers.0.attn_hyper_connection")],
}
CASES = [case for cases in GAPS.values() for case in cases]
