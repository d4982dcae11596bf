"""The closed set of facts that rules may name, so that a typo fails when the rules load."""

import re

# Each is both `trained.NAME`, as the files declare it, and `built.NAME`, as the release reads it.
SETTINGS = {
    "hidden_size": "width of the draft",
    "intermediate_size": "width of its MLP",
    "layers": "number of draft layers",
    "heads": "attention heads",
    "kv_heads": "key-value heads",
    "head_dim": "size of one head",
    "vocab_size": "the target's vocabulary",
    "draft_vocab_size": "rows of the draft's head",
    "target_hidden_size": "width of one captured state",
    "captured_count": "number of captured states",
    "captured_layers": "captured target layers; id i is the input of layer i",
    "q_lora_rank": "MLA query rank",
    "kv_lora_rank": "MLA key-value rank; unset for ordinary attention",
    "nope_dim": "MLA head size without RoPE",
    "rope_dim": "MLA head size with RoPE",
    "v_dim": "MLA value size",
    "markov_rank": "rank of DSpark's Markov head",
    "medusa_heads": "number of Medusa heads",
    "uses_fc": "whether captured states pass through `fc`",
    "fc_bias": "bias on `fc`, or on Medusa's blocks",
    "qkv_bias": "biases on q, k and v",
    "o_bias": "bias on the attention output",
    "mlp_bias": "biases in the MLP",
    "qk_norm": "norms on q and k",
    "norm_before_fc": "one norm over all captured states",
    "fc_norm": "one norm per captured state",
    "first_layer_norm": "EAGLE-1: an input norm in the first layer",
    "final_norm": "EAGLE-1: a norm after the last layer",
    "embedding_norm": "EAGLE-1: a norm on the embedding",
    "mask_hidden": "P-EAGLE's learnt state for masked positions",
    "token_map": "whether there is a `d2t`",
    "embedding": "`own`, `target` or, when built, `either`: the draft's if it ships one",
    "head": "the same for `lm_head`",
    "tied_head": "whether the embedding serves as the head",
    "rope_theta": "RoPE base",
    "rope_scaling": "RoPE scaling",
    "rms_norm_eps": "norm epsilon",
    "hidden_act": "MLP activation",
    "norm_before_residual": "whether the residual is taken after `hidden_norm`",
    "norm_output": "whether the next step gets the normed state",
    "sliding_layers": "draft layers with a sliding window",
    "sliding_window": "size of that window",
    "causal": "whether a block draft attends causally; unset: only in sliding layers",
    "sample_from_anchor": "whether a block's first slot is a prediction",
    "mask_token_id": "token that fills masked positions",
    "block_size": "positions in a block",
}

_MODEL = {
    "architecture": "first entry of `architectures`",
    "model_type": "`model_type` at the top of the config",
    "location": "folder or Hub id, as given",
    "context_length": "longest context, RoPE scaling included",
    "dtype": "`float16`, `bfloat16` or `float32`",
    "mla": "whether attention is multi-head latent",
    "moe": "whether it is a mixture of experts",
    "quant_method": "declared quantisation method, such as `modelopt_fp4` or `awq`",
    "quant_format": "`fp8`, `fp8-block`, `fp8-rowwise`, `nvfp4`, `mxfp4`, `int4`, `int8` or `other`",
    "quant_scheme": "method and scheme, such as `compressed-tensors/CompressedTensorsWNA16`",
    "kv_cache_quant": "KV-cache quantisation that the checkpoint asks for, in lower case",
    "encoding_fault": "a config file that starts with a byte-order mark or is UTF-16",
}

FACTS = {
    **{f"draft.{name}": f"draft: {meaning}" for name, meaning in _MODEL.items()},
    **{f"target.{name}": f"target: {meaning}" for name, meaning in _MODEL.items()},
    "backend": "the backend's title",
    "release": "its version",
    "method": "the family that the options ask for",
    "loader": "id of the loader profile in use",
    "gpu.sm": "compute capability, such as 90",
    "gpu.name": "the GPU as given",
    "gpu.nvidia": "whether it is an NVIDIA GPU",
    "draft.family": "the family that was trained",
    "draft.title": "that family's usual name",
    "draft.producer": "id of the tool that wrote it",
    "draft.inside_target": "whether it shares a checkpoint with its target",
    "draft.has_weights": "whether there are any tensors",
    "draft.has_embedding": "whether it ships `embed_tokens`",
    "draft.has_head": "whether it ships `lm_head`",
    "draft.has_spare_norm": "whether a later layer has both `input_layernorm` and `hidden_norm`",
    "draft.names": "one tensor name per line",
    "draft.quantized": "whether any tensor is stored quantised",
    "draft.token_map": "`offsets`, `identity`, `ids`, `zeros`, `ambiguous`, `invalid` or unset",
    "draft.highest_token": "highest target token id that it can propose",
    "draft.layer_ids": "how its layer ids are known: `default`, `declared` or `guessed`",
    "draft.mtp_layout": "id of its MTP layout",
    "draft.mtp_layers": "number of MTP layers that its config declares",
    "draft.block_tokens": "tokens that one block drafts",
    "target.text_model_type": "`model_type` of the language model",
    "target.hidden_size": "target: width",
    "target.layers": "target: number of layers",
    "target.heads": "target: attention heads",
    "target.kv_heads": "target: key-value heads",
    "target.experts": "target: routed experts",
    "target.vocab_size": "target: vocabulary",
    "target.multimodal": "whether the language model sits under `text_config`",
    "target.sliding_window": "whether any layer has a sliding window",
    "target.hybrid": "whether it has linear-attention or Mamba layers",
    "pair.vocab_gap": "difference of the two vocabularies, as a share of the target's",
    "pair.default_layers": "the target's default captured layers",
    **{f"trained.{name}": meaning for name, meaning in SETTINGS.items()},
    **{f"built.{name}": meaning for name, meaning in SETTINGS.items()},
}

OPEN_FACTS = {
    "config.PATH": "a value in the draft's config, as the release sees it",
    "has_key.KEY": "whether that config has the top-level key, even if null",
    "target_config.PATH": "a value in the target's config",
    "option.NAME": "a serving option as given, else the release's default",
    "given.NAME": "a serving option as given",
    "table.NAME": "the keys that a table holds in this release",
    "table.NAME[FACT]": "a table's value for the key that a fact gives; true if it has no value",
    "trained.captured_layers.N": "one captured layer; -1 is the last (likewise `built.`)",
}

TABLE_FACT = re.compile(r"table\.(\w+)(?:\[(.+)\])?")
_OPEN_PREFIXES = ("config.", "has_key.", "target_config.", "option.", "given.")
_ONE_LAYER = re.compile(r"(trained|built)\.captured_layers\.-?\d+")


def is_fact(name: str) -> bool:
    if table := TABLE_FACT.fullmatch(name):
        return table[2] is None or is_fact(table[2])
    return name in FACTS or name.startswith(_OPEN_PREFIXES) or bool(_ONE_LAYER.fullmatch(name))
