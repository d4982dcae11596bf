"""vLLM's own parser, configuration, model runner and speculator, until target and draft are loaded."""

import os

from . import host_memory  # isort: skip
from . import vllm_platform  # isort: skip
from vllm.config import set_current_vllm_config
from vllm.engine.arg_utils import AsyncEngineArgs
from vllm.model_executor.model_loader.default_loader import DefaultModelLoader
from vllm.usage.usage_lib import UsageContext

from . import vllm_build
from .device import always, nothing, torch
from .loading import failure
from .reporting import first
from .weights_watch import Watcher, reports

vllm_platform.finish()
os.environ["VLLM_COHERE2_ATTN_MOE_DUAL_STREAM_TOKEN_THRESHOLD"] = "0"  # a second stream needs a GPU
torch.ops._flashkda_C.get_workspace_size = always(1024)
PARSER = AsyncEngineArgs.add_cli_args(first("vllm.utils.argparse_utils:FlexibleArgumentParser")())
SMALL = ("--skip-tokenizer-init", "--max-num-seqs=4", "--max-num-batched-tokens=256")


def watch_models(watchers, report):
    load_weights = DefaultModelLoader.load_weights

    def watched(loader, model, model_config):
        watchers.append(Watcher(model))
        load_weights(loader, model, model_config)
        report["stage"] = "draft"

    DefaultModelLoader.load_weights = watched


def load(config):
    if config.model_config.hf_config.model_type == "nemotron4":  # it looks for its kernels as it is built
        first("vllm.models.nemotron_shortcut.nvidia.sdsa.attention").check_requirements = nothing
    config.device_config.device = host_memory.CPU
    worker = vllm_build.Worker(config, 0, 0, "file:///dev/null", True)
    worker.report = {"resolved": {}}
    worker.init_device()
    worker.model_runner.load_model()


def judge(job):
    report, watchers = {"stage": "config"}, []
    watch_models(watchers, report)
    vllm_build.stand_in()
    host_memory.idle_kernels()
    try:
        args = PARSER.parse_args(["--model", *job["arguments"], *SMALL])
        config = AsyncEngineArgs.from_cli_args(args).create_engine_config(UsageContext.OPENAI_API_SERVER)
        report["stage"] = "target"
        with host_memory.HostMemory(), set_current_vllm_config(config):
            load(config)
        report["stage"] = "done"
    except (Exception, SystemExit) as error:
        report |= failure(error, "vllm")
    return report | {"models": reports(watchers)}
