"""Full-size checkpoints that take no disk space: true headers, no data. A target is its config, or whole."""

import json
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...cases.folder import Folder
from . import drafts
from . import targets as t


class Target(NamedTuple):
    config: dict
    traits: str  # words that the commands select by
    tp: tuple[int, ...]  # the sizes that operators use
    drafts: dict[str, str | None]  # by method; MTP needs none
    hf_quant_config: dict | None = None


LAYER_IDS = [1, 9, 17, 25, 33]
DRAFTS = {
    "llama-8b-eagle": partial(drafts.eagle, t.LLAMA_8B),
    "llama-8b-eagle-sglang": partial(drafts.eagle_for_sglang, t.LLAMA_8B),
    "llama-8b-eagle3": partial(drafts.eagle3, t.LLAMA_8B, max_position_embeddings=2048),
    "llama-8b-medusa": partial(drafts.medusa, t.LLAMA_8B),
    "llama-70b-eagle3": partial(drafts.eagle3, t.LLAMA_70B, rope_scaling=t.LLAMA3_ROPE),
    "llama-1b": partial(drafts.whole, t.LLAMA_1B),
    "qwen2.5-7b-eagle3": partial(drafts.eagle3, t.QWEN2_7B),
    "qwen2.5-0.5b": partial(drafts.whole, t.QWEN2_05B),
    "qwen3-0.6b": partial(drafts.whole, t.QWEN3_06B),
    "qwen3-8b-eagle3": partial(drafts.eagle3, t.QWEN3_8B),
    "qwen3-8b-peagle3": partial(drafts.peagle, t.QWEN3_8B),
    "qwen3-8b-dflash": partial(drafts.dflash, t.QWEN3_8B, LAYER_IDS),
    "qwen3-8b-dspark": partial(drafts.dspark, t.QWEN3_8B, LAYER_IDS),
    "qwen3-30b-eagle3": partial(drafts.eagle3, t.QWEN3_30B, max_position_embeddings=2048),
    "qwen3-30b-dflash": partial(drafts.dflash, t.QWEN3_30B, [1, 12, 23, 34, 45]),
    "qwen3-235b-eagle3": partial(drafts.eagle3, t.QWEN3_235B),
    "gpt-oss-eagle3": partial(drafts.eagle3, t.GPT_OSS_120B, intermediate_size=17280),
    "deepseek-v3-eagle3": partial(
        drafts.eagle3, t.DEEPSEEK_V3, num_attention_heads=56, num_key_value_heads=8
    ),
    "deepseek-v3-dflash": partial(
        drafts.dflash,
        t.DEEPSEEK_V3,
        [1, 15, 29, 44, 58],
        128000,
        num_attention_heads=64,
        num_key_value_heads=8,
    ),
    "qwen3.5-35b-dflash": partial(
        drafts.dflash,
        t.QWEN35_35B,
        [1, 10, 19, 28, 37],
        num_attention_heads=32,
        num_key_value_heads=4,
        head_dim=128,
    ),
}

LLAMA_8B = {method: f"llama-8b-{method}" for method in ("eagle", "eagle3", "medusa")} | {
    "draft_model": "llama-1b"
}
LLAMA_70B = {"eagle3": "llama-70b-eagle3", "draft_model": "llama-1b"}
QWEN2 = {"eagle3": "qwen2.5-7b-eagle3", "draft_model": "qwen2.5-0.5b"}
QWEN3_8B = {method: f"qwen3-8b-{method}" for method in ("eagle3", "dflash", "dspark")}
QWEN3_8B |= {"peagle": "qwen3-8b-peagle3", "draft_model": "qwen3-0.6b"}
QWEN3_30B = {"eagle3": "qwen3-30b-eagle3", "dflash": "qwen3-30b-dflash", "draft_model": "qwen3-0.6b"}
QWEN3_235B = {"eagle3": "qwen3-235b-eagle3"}
GPT_OSS = {"eagle3": "gpt-oss-eagle3"}
DEEPSEEK = {"eagle3": "deepseek-v3-eagle3", "dflash": "deepseek-v3-dflash"}
MTP = {"mtp": None}
FEW, SOME, MANY = (1, 1, 2), (1, 2, 4), (4, 8)

TARGETS = {
    "llama-8b": Target(t.LLAMA_8B, "dense", FEW, LLAMA_8B),
    "llama-8b-fp8": Target(t.LLAMA_8B, "dense quantized", FEW, LLAMA_8B, t.modelopt("FP8")),
    "llama-70b": Target(t.LLAMA_70B, "dense", MANY, LLAMA_70B),
    "llama-70b-w8a8": Target(t.compressed_fp8(t.LLAMA_70B), "dense quantized", (2, 4), LLAMA_70B),
    "llama-70b-nvfp4": Target(t.LLAMA_70B, "dense quantized", SOME, LLAMA_70B, t.modelopt("NVFP4")),
    "qwen2.5-7b": Target(t.QWEN2_7B, "dense", FEW, QWEN2),
    "qwen2.5-7b-gptq": Target(
        t.int4(t.QWEN2_7B, "gptq", sym=True, desc_act=False), "dense quantized", FEW, QWEN2
    ),
    "qwen3-8b": Target(t.QWEN3_8B, "dense", FEW, QWEN3_8B),
    "qwen3-8b-fp8": Target(t.block_fp8(t.QWEN3_8B), "dense quantized", FEW, QWEN3_8B),
    "qwen3-8b-awq": Target(
        t.int4(t.QWEN3_8B, "awq", version="gemm", zero_point=True), "dense quantized", FEW, QWEN3_8B
    ),
    "qwen3-30b": Target(t.QWEN3_30B, "moe", SOME, QWEN3_30B),
    "qwen3-30b-fp8": Target(t.block_fp8(t.QWEN3_30B), "moe quantized", SOME, QWEN3_30B),
    "qwen3-30b-w4a16": Target(t.QWEN3_30B_W4A16, "moe quantized", SOME, QWEN3_30B, t.W4A16_EXPERTS),
    "qwen3-235b-nvfp4": Target(
        t.QWEN3_235B, "moe quantized", MANY, QWEN3_235B, t.modelopt("NVFP4", "*.mlp.gate")
    ),
    "gpt-oss-20b": Target(t.GPT_OSS_20B, "moe quantized sinks", FEW, GPT_OSS),
    "gpt-oss-120b": Target(t.GPT_OSS_120B, "moe quantized sinks", SOME, GPT_OSS),
    "glm-4.5-air": Target(t.GLM_AIR, "moe", MANY, MTP),
    "deepseek-v3": Target(t.block_fp8(t.DEEPSEEK_V3), "moe mla quantized", (8,), DEEPSEEK | MTP),
    "deepseek-v3-nvfp4": Target(
        t.DEEPSEEK_V3, "moe mla quantized", MANY, DEEPSEEK, t.modelopt("NVFP4", "*self_attn*")
    ),
    "deepseek-v3.2": Target(
        t.block_fp8(t.DEEPSEEK_V32, scale_fmt="ue8m0"), "moe mla sparse quantized", (8,), MTP
    ),
    "qwen3-next-80b": Target(t.QWEN3_NEXT, "moe hybrid", (2, 4, 8), MTP),
    "qwen3.5-27b": Target(t.QWEN35_27B, "dense hybrid vision", SOME, MTP),
    "qwen3.5-35b": Target(t.QWEN35_35B, "moe hybrid vision", SOME, MTP | {"dflash": "qwen3.5-35b-dflash"}),
}


def write(name, root):
    """Write a target or a draft under `root`, unless it is there."""
    folder = Path(root, name)
    if folder.exists():
        return
    if name in DRAFTS:
        Folder(name, *DRAFTS[name]()).write(folder.parent, weights=False)
    elif "mtp" in (target := TARGETS[name]).drafts:
        Folder(name, *drafts.whole(target.config)).write(folder.parent, weights=False)
    else:
        folder.mkdir()
        (folder / "config.json").write_text(json.dumps(target.config))
        if target.hf_quant_config:
            (folder / "hf_quant_config.json").write_text(json.dumps(target.hf_quant_config))


def write_named_in(launch, root):
    for word in re.findall(r"[\w.-]+", launch):
        if word in TARGETS or word in DRAFTS:
            write(word, root)
