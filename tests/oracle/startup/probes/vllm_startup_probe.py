"""vLLM's parser and configuration, and then its worker, on a launch command."""

import dataclasses
import typing
from operator import attrgetter

from . import vllm_platform  # isort: skip
from vllm.config import SpeculativeConfig
from vllm.engine.arg_utils import AsyncEngineArgs
from vllm.entrypoints.cli import serve
from vllm.usage.usage_lib import UsageContext

from . import vllm_attention, vllm_build, vllm_moe
from .device import NoGpu, become, nothing
from .reporting import choices_in, first, plain, watch

vllm_platform.finish()
PARSER = first("vllm.utils.argparse_utils:FlexibleArgumentParser", "vllm.utils:FlexibleArgumentParser")()
COMMAND = serve.ServeSubcommand()
SERVE = COMMAND.subparser_init(PARSER.add_subparsers(dest="subparser"))
VALIDATE = first(
    "vllm.entrypoints.common.cli_args:validate_api_server_args",
    "vllm.entrypoints.openai.api_server:validate_api_server_args",
    "vllm.entrypoints.launchers.launcher:validate_api_server_args",
)
if reasoning := first("vllm.config.reasoning:ReasoningConfig"):
    reasoning.initialize_token_ids = nothing  # needs a tokenizer

PLACES = {
    "max_model_len": "model_config.max_model_len",
    "kv_cache_dtype": "cache_config.cache_dtype",
    "block_size": "cache_config.block_size",
    "enable_prefix_caching": "cache_config.enable_prefix_caching",
    "enable_chunked_prefill": "scheduler_config.enable_chunked_prefill",
    "async_scheduling": "scheduler_config.async_scheduling",
    "max_num_seqs": "scheduler_config.max_num_seqs",
    "max_num_batched_tokens": "scheduler_config.max_num_batched_tokens",
}
WORDS = ("method", "attention_backend", "kv_cache_dtype", "draft_sample_method")  # of speculative_config


def note_resolved(config, asked, report):
    """What the engine settled on, and where that is not what was asked."""
    values = {name: attrgetter(place)(config) for name, place in PLACES.items()}
    values["max_num_seqs"] = (
        getattr(config.scheduler_config, "max_num_active_seqs", None) or values["max_num_seqs"]
    )
    report.setdefault("resolved", {}).update(values)
    if spec := config.speculative_config:
        report["resolved"] |= {"method": spec.method, "num_speculative_tokens": spec.num_speculative_tokens}
        prefix = "speculative_config."
        values |= {name: getattr(spec, name.removeprefix(prefix), None) for name in asked if prefix in name}
    report["changed"] = {
        name: [plain(value), plain(values[name])]
        for name, value in asked.items()
        if name in values and str(plain(values[name])).lower() != str(plain(value)).lower()
    }


def asked_for(args):
    """Options that were given, and the context that the target has without a draft."""
    asked = {name: getattr(args, name) for name in PLACES if getattr(args, name) != SERVE.get_default(name)}
    for name, value in (args.speculative_config or {}).items():
        if isinstance(value, bool | int) or name in WORDS:
            asked[f"speculative_config.{name}"] = value
    create = AsyncEngineArgs.create_model_config

    def create_model_config(self):
        config = create(self)
        asked["max_model_len"] = config.max_model_len
        return config

    AsyncEngineArgs.create_model_config = create_model_config
    return asked


def start(words, report):
    if aiter := first("vllm._aiter_ops:rocm_aiter_ops"):
        aiter.refresh_env_variables()
    args = PARSER.parse_args(["serve", *words])
    args.model = args.model_tag or args.model
    COMMAND.validate(args)
    report["stage"] = "config"
    VALIDATE(args)
    asked = asked_for(args)
    config = AsyncEngineArgs.from_cli_args(args).create_engine_config(UsageContext.OPENAI_API_SERVER)
    note_resolved(config, asked, report)
    try:
        vllm_build.build(config, report)
    finally:
        note_resolved(config, asked, report)


def configuration(*words):
    args = PARSER.parse_args(["serve", *words])
    args.model = args.model_tag
    return AsyncEngineArgs.from_cli_args(args).create_engine_config(UsageContext.OPENAI_API_SERVER)


def vocabulary():
    flags = choices_in(SERVE)
    if "--moe-backend" in flags:  # later parsers take a plug-in's name too, and so list none
        names = first("vllm.config.kernel:InTreeMoEBackend", "vllm.config.kernel:MoEBackend")
        flags["--moe-backend"] = typing.get_args(names)
    return flags | {f"@{field.name}": [] for field in dataclasses.fields(SpeculativeConfig)}


def judge(job):
    if "attention_on" in job:
        with NoGpu():
            return vllm_attention.survey(job["attention_on"], configuration)
    if "gpu" in job:
        become(job["gpu"])
    if "experts" in job:
        rows = vllm_moe.survey_experts(**job["experts"])
        return watch(start, job, "vllm") | {"experts": rows}
    return watch(start, job, "vllm") if "launch" in job else {"vocabulary": vocabulary()}
