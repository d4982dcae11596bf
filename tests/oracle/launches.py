"""Turn a launch command that eagle-doctor printed into a job for the engine."""

import json
import shlex
from itertools import pairwise, takewhile

from .engines import Job
from .probes.arguments import sglang_arguments, vllm_speculation


def values_by_flag(words):
    """A flag with no value after it is True."""
    pairs = pairwise([*words, "--"])
    return {flag: value.startswith("--") or value for flag, value in pairs if flag.startswith("--")}


def typed(value):
    try:
        return json.loads(value)
    except (TypeError, ValueError):
        return value


def vllm_job(words, folder, **launch):
    target, *rest = words[words.index("serve") + 1 :]
    arguments = {flag[2:].replace("-", "_"): typed(value) for flag, value in values_by_flag(rest).items()}
    options = arguments.pop("speculative_config")
    draft, method, tokens = (options.pop(key, None) for key in ("model", "method", "num_speculative_tokens"))
    launch |= {"tokens": tokens, "options": options, "arguments": arguments}
    return Job(folder / target, draft and folder / draft, method, **launch)


def sglang_job(words, folder, **launch):
    flags = values_by_flag(words)
    target, draft = flags.pop("--model-path"), flags.pop("--speculative-draft-model-path", None)
    method = flags.pop("--speculative-algorithm")
    launch["tokens"] = int(flags.get("--speculative-num-steps", 1))
    launch["flags"] = tuple(word for pair in flags.items() for word in pair if word is not True)
    return Job(folder / target, draft and folder / draft, method, **launch)


def job_of(engine, command, folder, **launch):
    """Paths in `command` start from `folder`. Every option in it reaches the engine."""
    words = shlex.split(command.replace("\\\n", " "))
    env = dict(word.split("=", 1) for word in takewhile(lambda word: "=" in word, words))
    return {"vllm": vllm_job, "sglang": sglang_job}[engine](words, folder, env=env, **launch)


def command_of(engine, case):
    """The command that launches a case as it was recorded, from the folder it was written to."""
    job = vars(case) | {"target": case.target.name, "draft": case.draft and case.draft.name}
    if engine == "vllm":
        words = ["vllm", "serve", job["target"], "--speculative-config", json.dumps(vllm_speculation(job))]
    else:
        words = ["python", "-m", "sglang.launch_server", *sglang_arguments(job)]
    return shlex.join([*(f"{name}={value}" for name, value in case.env.items()), *words])
