"""What some inputs of the collection lack. An engine would refuse them as they are, or serve garbage.

Each function changes one checkpoint in place, and says what in the engine's source calls for the change.
`incomplete.py` has the same gaps in small models, which the engines were given.
"""


def blocks(rows, columns):
    return [-(-rows // 128), -(-columns // 128)]


def under(prefix, tensors):
    return {f"{prefix}.{name}": stored for name, stored in tensors.items()}


def block_fp8(module, rows, columns, scale="weight_scale_inv", dtype="F32"):
    return under(module, {"weight": ("F8_E4M3", [rows, columns]), scale: (dtype, blocks(rows, columns))})


def drop(tensors, *prefixes):
    for name in [name for name in tensors if name.startswith(prefixes)]:
        del tensors[name]


def compressor(ratio, size, hidden):
    rows = size * (2 if ratio == 4 else 1)
    matrices = {f"{name}.weight": ("BF16", [rows, hidden]) for name in ("wkv", "wgate")}
    return under("compressor", matrices | {"ape": ("F32", [ratio, rows]), "norm.weight": ("BF16", [size])})


def deepseek_v4(config, tensors):
    """The base model has no compressors, indexers or hash tables.

    vllm 0.35.0 models/deepseek_v4/attention.py builds a compressor for each of `compress_ratios` above 1 and
    an indexer where it is 4. DeepseekV4MoE, in nvidia/model.py, routes the first `num_hash_layers` by
    `tid2eid`, and gives those no bias.
    """
    hidden, heads, size = config["hidden_size"], config["index_n_heads"], config["index_head_dim"]
    for index, ratio in enumerate(config["compress_ratios"][: config["num_hidden_layers"]]):
        at = f"layers.{index}"
        if ratio:
            tensors |= under(f"{at}.attn", compressor(ratio, config["head_dim"], hidden))
        if ratio == 4:
            indexer = block_fp8("wq_b", heads * size, config["q_lora_rank"], "scale", "F8_E8M0")
            indexer |= compressor(4, size, hidden) | {"weights_proj.weight": ("BF16", [heads, hidden])}
            tensors |= under(f"{at}.attn.indexer", indexer)
        if index < config["num_hash_layers"]:
            del tensors[f"{at}.ffn.gate.bias"]
            tensors[f"{at}.ffn.gate.tid2eid"] = "I64", [config["vocab_size"], config["num_experts_per_tok"]]


def mimo_v2(config, tensors):
    """Every layer of the base model is written as the first, and the unquantized `o_proj` is not excluded.

    sglang 0.5.10 srt/models/mimo_v2_flash.py MiMoV2DecoderLayer takes the `swa_` sizes and sinks by
    `hybrid_layer_pattern`, and experts by `moe_layer_freq`. MiMoV2Attention gives `o_proj` the quantization
    config, and mimo_v2_flash_nextn.py calls the MTP layer `model.decoder`.
    """
    hidden, inner, count = config["hidden_size"], config["moe_intermediate_size"], config["n_routed_experts"]
    keys, values = (config["swa_num_key_value_heads"] * config[key] for key in ("head_dim", "v_head_dim"))
    expert = block_fp8("gate_proj", inner, hidden) | block_fp8("up_proj", inner, hidden)
    expert |= block_fp8("down_proj", hidden, inner)
    layers = [f"model.layers.{index}" for index in range(config["num_hidden_layers"])]
    sparse = [f"{at}.mlp" for at, flag in zip(layers, config["moe_layer_freq"], strict=True) if flag]
    drop(tensors, *sparse)
    for at, is_sliding in zip(layers, config["hybrid_layer_pattern"], strict=True):
        if is_sliding:
            attention = block_fp8("k_proj", keys, hidden) | block_fp8("v_proj", values, hidden)
            attention["attention_sink_bias"] = "BF16", [config["swa_num_attention_heads"]]
            tensors |= under(f"{at}.self_attn", attention)
    for at in sparse:
        router = {"weight": ("BF16", [count, hidden]), "e_score_correction_bias": ("F32", [count])}
        tensors |= under(f"{at}.gate", router)
        for number in range(count):
            tensors |= under(f"{at}.experts.{number}", expert)
    excluded = [f"{at}.self_attn.o_proj" for at in (*layers, "model.decoder")]
    config["quantization_config"]["ignored_layers"] = excluded


def nemotron_h(config, tensors):
    """The routers have no bias, there are no shared experts, and the Mamba layer has only its projections.

    vllm 0.19.0 model_executor/models/nemotron_h.py NemotronHMoE always builds `e_score_correction_bias`,
    transformers_utils/configs/nemotron_h.py means one shared expert where the config names none, and
    model_executor/layers/mamba/mamba_mixer2.py MambaMixer2 builds the rest.
    """
    config["n_shared_experts"] = 0
    for name in [name for name in tensors if name.endswith("mixer.gate.weight")]:
        tensors[name.replace("weight", "e_score_correction_bias")] = "F32", [config["n_routed_experts"]]
    heads = config["mamba_num_heads"]
    inner = heads * config["mamba_head_dim"]
    convolved = inner + 2 * config["n_groups"] * config["ssm_state_size"]
    shapes = {"conv1d.weight": [convolved, 1, config["conv_kernel"]], "conv1d.bias": [convolved]}
    shapes |= {"A_log": [heads], "D": [heads], "dt_bias": [heads], "norm.weight": [inner]}
    for index, kind in enumerate(config["hybrid_override_pattern"]):
        if kind == "M":
            tensors |= under(f"backbone.layers.{index}.mixer", {k: ("BF16", v) for k, v in shapes.items()})


def gemma_4(config, tensors):
    """The full-attention layers are stored at `head_dim`, and the reported target had experts.

    vllm 0.25.1 model_executor/models/gemma4_mtp.py builds those layers at `global_head_dim`, which
    Transformers' Gemma4TextConfig sets to 512. The reported fault is the first model runner's
    (v1/spec_decode/llm_base_proposer.py), and config/vllm.py gives a dense model the second.
    """
    text = config["text_config"]
    text["global_head_dim"] = text["head_dim"]
    if "backbone_hidden_size" in config:  # the assistant's config class refuses any other values
        text |= {"hidden_size_per_layer_input": 0, "vocab_size_per_layer_input": 0}
    else:
        text |= {"enable_moe_block": True, "num_experts": 4, "top_k_experts": 2, "moe_intermediate_size": 32}


def qwen4_exp(config, tensors):
    """The layers are Qwen3.5's, with norms where this model has hyper-connections.

    vllm 0.29.0 models/qwen4_exp/nvidia/model.py Qwen4ExpDecoderLayer builds `attn_hyper_connection` and
    `mlp_hyper_connection` and no norms, and the model ends in a `hyper_connection_mixer`.
    """
    text = config["text_config"]
    streams, rank = text["hc_count"] * text["hidden_size"], text["hc_lowrank"]
    mixer = {
        "hc_norm.weight": ("BF16", [streams]),
        "input_mix_weight_down.weight": ("BF16", [rank, streams]),
        "input_mix_weight_up.weight": ("BF16", [streams, rank]),
    }
    connection = mixer | {"block_inject_weight.weight": ("BF16", [text["hc_count"], streams])}
    del tensors["model.language_model.norm.weight"]
    tensors |= under("model.language_model.hyper_connection_mixer", mixer)
    for at in [name.rsplit(".", 2)[0] for name in tensors if name.endswith(".input_layernorm.weight")]:
        drop(tensors, f"{at}.input_layernorm", f"{at}.post_attention_layernorm")
        for side in ("attn", "mlp"):
            tensors |= under(f"{at}.{side}_hyper_connection", connection)


def with_quantization_config(entry):
    """Its notes say that the real config.json states the quantization, and that this copy does not.

    vllm 0.27.1 transformers_utils/model_arch_config_convertor.py _normalize_quantization_config raises on
    `MIXED_PRECISION` where it stands in hf_quant_config.json alone.
    """
    stated = dict(entry["hf_quant_config"]["quantization"])
    block = {"quant_method": "modelopt", "ignore": stated.pop("exclude_modules"), **stated}
    return entry | {"config": entry["config"] | {"quantization_config": block}}


# sglang 0.5.10 raises on this recipe's command. Its page gives the flag apart from that command.
MORE_FLAGS = {"sc-qwen3.6-35b-fp8": "--mamba-scheduler-strategy extra_buffer"}
OF_PUBLISHED = {"nvidia__NVIDIA-Nemotron-3.5-Lightning-30B-A3B-NVFP4": with_quantization_config}
# By `model_type`.
OF_RECIPES = {"deepseek_v4": deepseek_v4, "mimo_v2_flash": mimo_v2}
OF_REPORTS = {
    "nemotron_h": nemotron_h,
    "gemma4": gemma_4,
    "gemma4_assistant": gemma_4,
    "qwen4_exp": qwen4_exp,
}
INCOMPLETE_REPORTS = ("trtllm-11807", "vllm-39809", "vllm-48848", "vllm-55496")
