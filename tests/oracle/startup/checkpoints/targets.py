"""Configs with the sizes of well-known models, and the ways in which those are published quantized."""

LLAMA3_ROPE = {"rope_type": "llama3", "factor": 8.0, "original_max_position_embeddings": 8192}
LLAMA3_ROPE |= {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
YARN = {"beta_fast": 32, "beta_slow": 1, "original_max_position_embeddings": 4096}


def decoder(architecture, model_type, layers, hidden, mlp, heads, kv_heads, vocab, context, theta, **own):
    return {
        "architectures": [architecture],
        "model_type": model_type,
        "num_hidden_layers": layers,
        "hidden_size": hidden,
        "intermediate_size": mlp,
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "vocab_size": vocab,
        "max_position_embeddings": context,
        "rope_theta": theta,
        "hidden_act": "silu",
        "rms_norm_eps": 1e-6,
        "tie_word_embeddings": False,
        "torch_dtype": "bfloat16",
        "bos_token_id": 1,
        "eos_token_id": 2,
    } | own


def llama(layers, hidden, mlp, heads, **own):
    sizes = layers, hidden, mlp, heads, 8, 128256, 131072, 500000.0
    return decoder("LlamaForCausalLM", "llama", *sizes, rope_scaling=LLAMA3_ROPE, rms_norm_eps=1e-5, **own)


def qwen2(*sizes, **own):
    return decoder("Qwen2ForCausalLM", "qwen2", *sizes, 32768, 1e6, **own)


def qwen3(*sizes, architecture="Qwen3ForCausalLM", model_type="qwen3", **own):
    return decoder(architecture, model_type, *sizes, 151936, 40960, 1e6, head_dim=128, **own)


def qwen3_moe(*sizes, expert):
    experts = {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": expert}
    experts |= {"norm_topk_prob": True, "decoder_sparse_step": 1, "mlp_only_layers": []}
    return qwen3(*sizes, architecture="Qwen3MoeForCausalLM", model_type="qwen3_moe", **experts)


def routed(count, width, dense_layers, groups, chosen_groups, scale):
    """The experts of DeepSeek and GLM, which both bring one MTP layer."""
    return {
        "n_routed_experts": count,
        "n_shared_experts": 1,
        "num_experts_per_tok": 8,
        "moe_intermediate_size": width,
        "first_k_dense_replace": dense_layers,
        "n_group": groups,
        "topk_group": chosen_groups,
        "routed_scaling_factor": scale,
        "norm_topk_prob": True,
        "num_nextn_predict_layers": 1,
    }


def deepseek(architecture="DeepseekV3ForCausalLM", model_type="deepseek_v3", **own):
    own |= {"q_lora_rank": 1536, "kv_lora_rank": 512}
    own |= {"qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128}
    own |= routed(256, 2048, 3, 8, 4, 2.5)
    own |= {"scoring_func": "sigmoid", "topk_method": "noaux_tc", "moe_layer_freq": 1}
    own["rope_scaling"] = YARN | {"type": "yarn", "factor": 40, "mscale": 1.0, "mscale_all_dim": 1.0}
    return decoder(architecture, model_type, 61, 7168, 18432, 128, 128, 129280, 163840, 10000, **own)


def gated_delta_net(layers, value_heads):
    return {
        "head_dim": 256,
        "full_attention_interval": 4,
        "layer_types": [*["linear_attention"] * 3, "full_attention"] * (layers // 4),
        "linear_conv_kernel_dim": 4,
        "linear_key_head_dim": 128,
        "linear_value_head_dim": 128,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": value_heads,
        "mlp_only_layers": [],
    }


def qwen_experts(count, chosen):
    widths = {"moe_intermediate_size": 512, "shared_expert_intermediate_size": 512}
    return widths | {"num_experts": count, "num_experts_per_tok": chosen}


def qwen3_5(architecture, model_type, layers, hidden, mlp, heads, kv_heads, value_heads, **own):
    own |= gated_delta_net(layers, value_heads) | {"attn_output_gate": True, "mtp_num_hidden_layers": 1}
    text = decoder("", f"{model_type}_text", layers, hidden, mlp, heads, kv_heads, 248320, 262144, 1e7, **own)
    del text["architectures"]
    rope = {"rope_type": "default", "rope_theta": text.pop("rope_theta"), "partial_rotary_factor": 0.25}
    text["rope_parameters"] = rope | {"mrope_interleaved": True, "mrope_section": [11, 11, 10]}
    text |= {"dtype": text.pop("torch_dtype"), "mamba_ssm_dtype": "float32"}
    vision = {"model_type": model_type, "depth": 27, "hidden_size": 1152, "intermediate_size": 4304}
    vision |= {"num_heads": 16, "out_hidden_size": hidden, "patch_size": 16, "deepstack_visual_indexes": []}
    outer = {"architectures": [architecture], "model_type": model_type, "tie_word_embeddings": False}
    return outer | {"text_config": text, "vision_config": vision}


def gpt_oss(layers, experts):
    own = {"head_dim": 64, "attention_bias": True, "sliding_window": 128, "swiglu_limit": 7.0}
    own |= {"num_local_experts": experts, "num_experts_per_tok": 4, "experts_per_token": 4}
    own["layer_types"] = ["sliding_attention", "full_attention"] * (layers // 2)
    own["rope_scaling"] = YARN | {"rope_type": "yarn", "factor": 32.0, "truncate": False}
    config = decoder("GptOssForCausalLM", "gpt_oss", layers, 2880, 2880, 64, 8, 201088, 131072, 150000, **own)
    del config["torch_dtype"]
    kept = ["model.layers.*.self_attn", "model.layers.*.mlp.router", "model.embed_tokens", "lm_head"]
    return quantized(config, quant_method="mxfp4", modules_to_not_convert=kept)


def quantized(config, **how):
    return config | {"quantization_config": how}


def block_fp8(config, **own):
    how = {"activation_scheme": "dynamic", "fmt": "e4m3", "weight_block_size": [128, 128]}
    return quantized(config, quant_method="fp8", **how, **own)


def int4(config, method, **own):
    return quantized(config | {"torch_dtype": "float16"}, quant_method=method, bits=4, group_size=128, **own)


def compressed_fp8(config):
    number = {"type": "float", "num_bits": 8, "symmetric": True}
    group = {"targets": ["Linear"], "weights": number | {"strategy": "channel", "dynamic": False}}
    group["input_activations"] = number | {"strategy": "token", "dynamic": True}
    how = {"format": "float-quantized", "ignore": ["lm_head"], "config_groups": {"group_0": group}}
    return quantized(config, quant_method="compressed-tensors", quantization_status="compressed", **how)


def modelopt(algorithm, *kept):
    """The content of hf_quant_config.json."""
    how = {"quant_algo": algorithm, "kv_cache_quant_algo": "FP8", "exclude_modules": ["lm_head", *kept]}
    how |= {"group_size": 16} if algorithm == "NVFP4" else {}
    return {"producer": {"name": "modelopt", "version": "0.33.0"}, "quantization": how}


def modelopt_mixed(config, experts):
    """The config and that file, for FP8 attention and experts in another format."""
    named = {f"self_attn.{each}_proj": {"quant_algo": "FP8"} for each in "qkvo"}
    named["mlp.experts"] = {"quant_algo": experts, "group_size": 16}
    layers = range(config["num_hidden_layers"])
    content = modelopt("MIXED_PRECISION")
    content["quantization"]["quantized_layers"] = {
        f"model.layers.{n}.{name}": how for n in layers for name, how in named.items()
    }
    return quantized(config, quant_method="modelopt", **content["quantization"]), content


LLAMA_8B = llama(32, 4096, 14336, 32)
LLAMA_70B = llama(80, 8192, 28672, 64)
LLAMA_1B = llama(16, 2048, 8192, 32, head_dim=64, tie_word_embeddings=True)
QWEN2_7B = qwen2(28, 3584, 18944, 28, 4, 152064)
QWEN2_05B = qwen2(24, 896, 4864, 14, 2, 151936, tie_word_embeddings=True)
QWEN3_06B = qwen3(28, 1024, 3072, 16, 8, tie_word_embeddings=True)
QWEN3_8B = qwen3(36, 4096, 12288, 32, 8)
QWEN3_30B = qwen3_moe(48, 2048, 6144, 32, 4, expert=768)
QWEN3_30B_W4A16, W4A16_EXPERTS = modelopt_mixed(QWEN3_30B, "W4A16_NVFP4")
QWEN3_235B = qwen3_moe(94, 4096, 12288, 64, 4, expert=1536)
GPT_OSS_20B = gpt_oss(24, 32)
GPT_OSS_120B = gpt_oss(36, 128)
DEEPSEEK_V3 = deepseek()
DEEPSEEK_V32 = deepseek(
    "DeepseekV32ForCausalLM", "deepseek_v32", index_head_dim=128, index_n_heads=64, index_topk=2048
)
GLM_AIR = decoder("Glm4MoeForCausalLM", "glm4_moe", 46, 4096, 10944, 96, 8, 151552, 131072, 1e6)
GLM_AIR |= routed(128, 1408, 1, 1, 1, 1.0)
GLM_AIR |= {"head_dim": 128, "attention_bias": True, "partial_rotary_factor": 0.5, "use_qk_norm": False}
QWEN3_NEXT = decoder("Qwen3NextForCausalLM", "qwen3_next", 48, 2048, 5120, 16, 2, 151936, 262144, 1e7)
QWEN3_NEXT |= gated_delta_net(48, 32) | qwen_experts(512, 10)
QWEN3_NEXT |= {"partial_rotary_factor": 0.25, "decoder_sparse_step": 1, "norm_topk_prob": True}
QWEN35_27B = qwen3_5("Qwen3_5ForConditionalGeneration", "qwen3_5", 64, 5120, 17408, 24, 4, 48)
QWEN35_35B = qwen3_5(
    "Qwen3_5MoeForConditionalGeneration", "qwen3_5_moe", 40, 2048, 5120, 16, 2, 32, **qwen_experts(256, 8)
)
