"""A job's launch in each engine's own spelling. Needs no engine."""


def vllm_speculation(job):
    config = {"model": job["draft"], "method": job["method"], "num_speculative_tokens": job["tokens"]}
    return {key: value for key, value in config.items() if value is not None} | job["options"]


def sglang_arguments(job):
    words = ["--model-path", job["target"], "--speculative-algorithm", job["method"]]
    words += ["--speculative-draft-model-path", job["draft"] or job["target"]]
    if job["method"] != "DFLASH":
        words += ["--speculative-num-steps", str(job["tokens"]), "--speculative-eagle-topk", "1"]
        words += ["--speculative-num-draft-tokens", str(job["tokens"] + 1)]
    return [*words, *job["flags"]]
