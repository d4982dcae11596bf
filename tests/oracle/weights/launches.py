"""A deployment in each engine's words."""

import json

GPU = "sm100"  # it has kernels for every number format
RECURRENT = ("interns2_mobius", "qwen3_next", "qwen3_5", "qwen3_5_moe", "nemotron_h")
BLOCK_TOKENS = {"dflash": 7, "dspark": 7}


def arguments(engine, method, config, draft, tokens=1):
    """What follows `vllm serve` or `sglang serve`. `draft` is the draft's folder, if it has one."""
    model_type = config.get("model_type")
    flags = ["--trust-remote-code"] if "auto_map" in config else []
    tokens = config.get("text_config", config).get("dspark_block_size") or BLOCK_TOKENS.get(method, tokens)
    if engine == "vllm":
        speculation = {"method": method, "num_speculative_tokens": tokens} | (
            {"model": draft} if draft else {}
        )
        flags += (
            ["--limit-mm-per-prompt", '{"image": 0, "video": 0}']
            if config.keys() & {"text_config", "vision_config"}
            else []
        )
        flags += ["--kv-cache-dtype", "fp8"] if model_type in ("deepseek_v4", "deepseek_v41") else []
        return ["target", "--speculative-config", json.dumps(speculation), *flags]
    flags += ["--speculative-draft-model-path", draft] if draft else []
    if method not in BLOCK_TOKENS:
        flags += [
            "--speculative-num-steps",
            str(tokens),
            "--speculative-eagle-topk",
            "1",
            "--speculative-num-draft-tokens",
            str(tokens + 1),
        ]
    flags += (
        ["--enable-multi-layer-eagle"]
        if model_type in ("step3p5", "mimo_v2_flash", "inkling_mm_model")
        else []
    )
    flags += ["--disable-radix-cache"] if model_type in RECURRENT else []
    flags += ["--attention-backend", "triton"] if model_type == "exaone_moe" else []
    triton = ["--moe-runner-backend", "triton", "--speculative-moe-runner-backend", "triton"]
    flags += triton if model_type == "nemotron4" else []
    flags += ["--language-only"] if model_type == "dots3_note" else []
    algorithm = method.upper() if method != "mtp" else "NEXTN" if draft else "EAGLE"
    return ["--model-path", "target", "--speculative-algorithm", algorithm, *flags]
