"""The set-up of each public report, as far as its thread describes it, and the rule that names its cause."""

import json
from dataclasses import dataclass, field, replace

from tests.checkpoints import (
    SIZES,
    WIDE,
    changed,
    dflash,
    dspark,
    eagle1,
    eagle3,
    mla_eagle3,
    target,
)
from tests.models import model, quantized
from tests.oracle.cases.folder import Folder
from tests.oracle.cases.tensors import Tensor, random_tensors


@dataclass(frozen=True)
class SetUp:
    draft: Folder
    target: Folder | None = None
    gpu: str | None = None
    options: dict = field(default_factory=dict)
    method: str | None = None


def speculation(**keys):
    return {"speculative_config": keys}


def modelopt(algorithm, *excluded, **more):
    block = {"quant_method": "modelopt", "quant_algo": algorithm, "ignore": ["lm_head", *excluded], **more}
    return {"quantization_config": block}


def qwen35(**config):
    """The base model's linear layers in four bits, and the MTP layer as it was."""
    return quantized(model("qwen3.5", **config), "nvfp4", r"language_model.*_proj(_qkv|_z)?\.weight$")


def mtp_outside_the_index():
    glm = model("glm")
    own = {name: tensor for name, tensor in glm.tensors.items() if name.startswith("model.layers.8.")}
    return _TwoFiles(glm.name, glm.config, glm.tensors, extras=own)


class _TwoFiles(Folder):
    def write(self, root, weights):
        base = {name: tensor for name, tensor in self.tensors.items() if name not in self.extras}
        index = {"weight_map": dict.fromkeys(base, "model-1.safetensors")}
        Folder(self.name, self.config, self.extras, "mtp.safetensors").write(root, weights)
        path = Folder(self.name, self.config, base, "model-1.safetensors").write(root, weights)
        (path / "model.safetensors.index.json").write_text(json.dumps(index))
        return path


DEEPSEEK = model("deepseek")
LLAMA4 = target("Llama4ForConditionalGeneration", "llama4", sizes=WIDE, **modelopt("FP8"))
GPT_OSS = replace(
    target("GptOssForCausalLM", "gpt_oss", sizes=WIDE, layers=36, num_local_experts=8), tensors={}
)
QWEN3 = target("Qwen3ForCausalLM", "qwen3")
INPUT_NORM = random_tensors({"input_norm.weight": (192,)}, "BF16")
GPT_OSS_V3 = changed(
    eagle3(sizes=WIDE),
    add=INPUT_NORM,
    eagle_config={"eagle_aux_hidden_state_layer_ids": [24, 30, 36], "norm_before_fc": True},
)
UNFUSED = [f"mtp.layers.0.self_attn.{p}_proj" for p in "qkvo"] + [
    f"mtp.layers.0.mlp.{p}_proj" for p in ("gate", "up", "down")
]
INT4 = {"group_0": {"targets": ["Linear"], "weights": {"num_bits": 4, "type": "int", "strategy": "group"}}}
V4_MTP = {
    "mtp.0.e_proj.weight": Tensor((64, 64), "BF16"),
    "mtp.0.ffn.experts.0.w1.weight": Tensor((96, 32), "I8"),
    "mtp.0.ffn.experts.0.w1.scale": Tensor((96, 2), "U8"),
}
CHAIN = {"speculative_num_steps": 3, "speculative_eagle_topk": 1, "speculative_num_draft_tokens": 4}
SPARSE = model("deepseek-v3.2", architectures=["GlmMoeDsaForCausalLM"], model_type="glm_moe_dsa")
NEMOTRON = model("nemotron-h", **modelopt("NVFP4", "mtp*"))
SHORTER = replace(SIZES, vocab=510)

FAILURES = {
    "trtllm-15426": (
        "trtllm-mla-architecture-name",
        SetUp(mla_eagle3("Eagle3DeepseekV2ForCausalLM"), DEEPSEEK),
    ),
    "trtllm-19036": ("trtllm-llama4-rotary-layout", SetUp(eagle3(), LLAMA4)),
    "trtllm-14575": ("trtllm-sm121-mtp-experts", SetUp(NEMOTRON, gpu="GB10")),
    "trtllm-12555": (
        "trtllm-mtp-pipeline-hang",
        SetUp(DEEPSEEK, options={"pipeline_parallel_size": 2}),
    ),
    "trtllm-18662": (
        "trtllm-mtp-sparse-attention-cache",
        SetUp(
            SPARSE,
            gpu="8x H200",
            options={"pipeline_parallel_size": 2, "kv_cache_config": {"use_kv_cache_manager_v2": False}},
        ),
    ),
    "trtllm-10396": ("trtllm-engine-target", SetUp(eagle1(), target("Qwen2ForCausalLM", "qwen2"))),
    "trtllm-6492": (
        "trtllm-target-no-capture",
        SetUp(eagle3(), QWEN3, "H100", speculation(decoding_type="Eagle", max_draft_len=4)),
    ),
    "trtllm-16276": (
        "trtllm-mtp-expert-format",
        SetUp(
            changed(
                target(
                    "DeepseekV4ForCausalLM", "deepseek_v4", num_nextn_predict_layers=1, **modelopt("NVFP4")
                ),
                add=V4_MTP,
            )
        ),
    ),
    "vllm-angelslim15": (
        "wrong-method",
        SetUp(eagle3(), QWEN3, options=speculation(method="eagle", num_speculative_tokens=2)),
    ),
    "vllm-18906": ("own-tensor-replaced", SetUp(eagle3(reads=128), target(sizes=replace(SIZES, hidden=128)))),
    "vllm-21177": (
        "vllm-draft-fp8-cache",
        SetUp(eagle3("LlamaForCausalLM"), options={"kv_cache_dtype": "fp8"}),
    ),
    "vllm-42775": (
        "vllm-draft-model-vocabulary",
        SetUp(target(name="draft", sizes=SHORTER, layers=2), method="draft-model"),
    ),
    "vllm-38832": (
        "plain-weights-built-quantized",
        SetUp(qwen35(**modelopt("NVFP4", "mtp.layers.0*")), gpu="B200"),
    ),
    "vllm-49293": (
        "vllm-dflash-fp8-cache",
        SetUp(dflash(), changed(QWEN3, **modelopt("NVFP4", kv_cache_quant_algo="FP8")), "B200"),
    ),
    "vllm-56930": (
        "vllm-dense-draft-expert-parallel",
        SetUp(
            eagle3(),
            model("qwen3-moe"),
            options={"enable_expert_parallel": True},
        ),
    ),
    "vllm-50170": ("captured-layers-not-named", SetUp(eagle3(eagle_config={"use_last_layernorm": True}))),
    "vllm-42143": (
        "part-not-built",
        SetUp(changed(eagle3(), add=INPUT_NORM, eagle_config={"norm_before_fc": True})),
    ),
    "vllm-54373": ("vllm-dflash-rotary-layout", SetUp(dflash(), SPARSE)),
    "vllm-55294": ("bfloat16-draft-in-float16", SetUp(dflash(), QWEN3, options={"dtype": "float16"})),
    "vllm-56792": ("block-layout-not-stated", SetUp(dspark(), QWEN3)),
    "sglang-32226": ("sglang-last-layer-not-captured", SetUp(GPT_OSS_V3, GPT_OSS, "B200", {"tp_size": 2})),
    "sglang-33966": ("plain-architecture", SetUp(eagle3("LlamaForCausalLM"))),
    "sglang-23490": (
        "sglang-draft-on-mla-backend",
        SetUp(eagle3(), DEEPSEEK, "GB300", {"speculative_algorithm": "EAGLE3", **CHAIN}),
    ),
    "sglang-15127": (
        "sglang-tree-on-chain-backend",
        SetUp(eagle3(), gpu="B200", options={"speculative_algorithm": "EAGLE3"}),
    ),
    "sglang-35797": (
        "sglang-mtp-fused-names",
        SetUp(
            qwen35(
                quantization_config={
                    "quant_method": "compressed-tensors",
                    "config_groups": INT4,
                    "ignore": [*UNFUSED, "mtp.fc"],
                }
            )
        ),
    ),
    "sglang-36158": (
        "plain-weights-built-quantized",
        SetUp(qwen35(quantization_config={"quant_method": "quark", "exclude": ["lm_head"]})),
    ),
    "sglang-17166": ("weight-file-not-in-index", SetUp(mtp_outside_the_index())),
    "sglang-35784": (
        "sglang-target-unknown",
        SetUp(dflash(), target("KimiK3ForConditionalGeneration", "kimi_k3"), "sm120"),
    ),
    "sglang-30982": ("setting-differs", SetUp(dspark(sample_from_anchor=False), QWEN3)),
}

GUIDE = {"tensor_parallel_size": 8, "kv_cache_config": {"enable_block_reuse": False}}
EAGLE = speculation(decoding_type="Eagle", max_draft_len=3)
FP8_BUT_MTP = {"quant_method": "fp8", "activation_scheme": "dynamic", "ignored_layers": [*UNFUSED, "mtp.fc"]}

WORKING = {
    "trtllm-blog11": SetUp(
        eagle3(sizes=WIDE), GPT_OSS, "8x B200", GUIDE | EAGLE | {"moe_expert_parallel_size": 4}
    ),
    "trtllm-blog6": SetUp(eagle3(sizes=WIDE), LLAMA4, "8x B200", GUIDE | EAGLE),
    "trtllm-5146-works": SetUp(
        eagle3("LlamaForCausalLM", sizes=WIDE), target(sizes=WIDE), "H200", GUIDE | EAGLE
    ),
    "vllm-llmcompressor3118": SetUp(qwen35(quantization_config=FP8_BUT_MTP), gpu="B200"),
    "sglang-32334": SetUp(GPT_OSS_V3, GPT_OSS, "2x H200", {"tp_size": 2}),
}
