"""Mistral's params.json under the keys of a config.json, as vLLM and SGLang translate it."""

from itertools import cycle, islice

from ..files.json_types import JsonObject, dig, object_at, text_at

PARAMS = "params.json"
_KEYS = {
    "dim": "hidden_size",
    "n_layers": "num_hidden_layers",
    "n_heads": "num_attention_heads",
    "n_kv_heads": "num_key_value_heads",
    "hidden_dim": "intermediate_size",
    "norm_eps": "rms_norm_eps",
    "activation": "hidden_act",
    "tied_embeddings": "tie_word_embeddings",
    "moe.num_experts": "n_routed_experts",
    "moe.num_shared_experts": "n_shared_experts",
    "moe.num_experts_per_tok": "num_experts_per_tok",
    "moe.expert_hidden_dim": "moe_intermediate_size",
    "moe.first_k_dense_replace": "first_k_dense_replace",
    "moe.route_every_n": "moe_layer_freq",
}
_YARN_KEYS = {
    "factor": "factor",
    "original_max_position_embeddings": "original_max_position_embeddings",
    "beta": "beta_fast",
    "alpha": "beta_slow",
}
_LARGE_4_KEYS = {
    **{f"dsa.{at}{key}": f"index_{key}" for key in ("topk", "n_heads", "head_dim") for at in ("", "index_")},
    **{f"dsa.{at}ssmax_scaling": "indexer_ssmax_scaling" for at in ("", "indexer_")},
    "mtp.n_layers": "n_mtp_layers",
    "mtp.depth": "dspark_block_size",
    "mtp.dspark.markov_rank": "dspark_markov_rank",
}
_MOST_LAYERS = 4096
_DEFAULTS: JsonObject = {"hidden_act": "silu", "max_position_embeddings": 128_000}


def as_config(params: JsonObject) -> JsonObject:
    """Its own keys stay, so that rules know the format by `dim`."""
    architecture, model_type = _names(params)
    text = {**_DEFAULTS, **params, **_renamed(params, _KEYS)}
    text |= {"architectures": [architecture], "model_type": model_type}
    if yarn := object_at(params, "yarn"):
        text["rope_scaling"] = {"rope_type": "yarn", **_renamed(yarn, _YARN_KEYS)}
    if model_type == "mistral_large_4":
        text |= _large_4(params)
    if quantization := object_at(params, "quantization"):
        text["quantization_config"] = _quantization(quantization)
    if params.get("vision_encoder") or dig(params, "multimodal.vision_encoder_args"):
        return {
            "architectures": ["PixtralForConditionalGeneration"],
            "model_type": "pixtral",
            "text_config": text,
        }
    if encoder := object_at(params, "multimodal.whisper_model_args.encoder_args"):
        name = "VoxtralRealtimeGeneration" if encoder.get("causal") else "VoxtralForConditionalGeneration"
        return {"architectures": [name], "model_type": "voxtral", "text_config": text}
    return text


def _renamed(source: JsonObject, keys: dict[str, str]) -> JsonObject:
    return {new: value for old, new in keys.items() if (value := dig(source, old)) is not None}


def _names(params: JsonObject) -> tuple[str, str]:
    if params.get("model_type") == "mamba":
        return "Mamba2ForCausalLM", "mamba"
    if params.get("dsa"):
        return "MistralLarge4ForCausalLM", "mistral_large_4"
    if dig(params, "moe.num_shared_experts") or (params.get("qk_nope_head_dim") and not params.get("moe")):
        return "MistralLarge3ForCausalLM", "deepseek_v3"
    return ("MixtralForCausalLM", "mixtral") if params.get("moe") else ("MistralForCausalLM", "mistral")


def _large_4(params: JsonObject) -> JsonObject:
    """Its patterns of layers and its lists are text with commas."""
    depth = min(count if type(count := params.get("n_layers")) is int else 0, _MOST_LAYERS)

    def words(key: str) -> list[str]:
        return [word.strip() for word in (text_at(params, key) or "").split(",") if word.strip()]

    def pattern(key: str) -> list[str]:
        return list(islice(cycle(words(key)), max(depth, 0)))

    layer_ids = [int(word[:9]) for word in words("mtp.target_activation_layers") if word.isdecimal()]
    return {
        **_renamed(params, _LARGE_4_KEYS),
        "nope_layers": [word == "nope" for word in pattern("nope")],
        "indexer_types": pattern("dsa.sharing") or pattern("dsa.index_sharing"),
        "shared_kv_layers": [word != str(n) for n, word in enumerate(words("kv_sharing.source_layers_str"))],
        "dspark_target_layer_ids": layer_ids,
        "dspark_joins_layers": len(layer_ids) > 1,
        "dspark_is_recurrent": dig(params, "mtp.dspark.head_type") == "rnn",
        "dspark_mask_by_position": dig(params, "mtp.dspark.draft_input") == "position_specific",
    }


def _quantization(block: JsonObject) -> JsonObject:
    if block.get("qformat_weight") != "fp8_e4m3":
        return block
    if block.get("qscheme_weight") == "BLOCK":
        sizes = [block.get("block_size_out"), block.get("block_size_in")]
        return {"quant_method": "fp8", "weight_block_size": sizes}
    return {"quant_method": "fp8", "qscheme_act": block.get("qscheme_act") or "TENSOR"}
