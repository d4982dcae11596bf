"""SGLang's own parser and its target and draft workers, until both models are loaded."""

import inspect
from unittest import mock

from . import host_memory  # isort: skip
from . import sglang_platform  # isort: skip  # noqa: F401
from sglang.srt import server_args
from sglang.srt.managers import scheduler
from sglang.srt.model_executor.model_runner import ModelRunner
from sglang.srt.model_loader import loader
from sglang.srt.models import registry  # noqa: F401  (imports every model, once for all jobs)

from . import sglang_build, standins
from .device import nothing, torch
from .loading import failure
from .reporting import first
from .weights_watch import Watcher, reports

SMALL = ("--skip-tokenizer-init", "--max-running-requests=4", "--max-total-tokens=512")
first("deep_gemm").transform_sf_into_required_layout = lambda scales, *args, **kwargs: scales
_ops = {"__getattr__": lambda self, name: getattr(standins.InertModule("ops"), name)}
torch.ops.sgl_kernel.__class__ = type("Ops", (type(torch.ops.sgl_kernel),), _ops)


def watch_models(watchers, report):
    initialize = loader._initialize_model

    def watched(*args, **kwargs):
        report["stage"] = "draft" if watchers else "target"
        model = initialize(*args, **kwargs)
        for module in model.modules():
            for warm_up in ("precompile_kernels_after_loading", "_prewarm_mhc_kernels"):
                if hasattr(module, warm_up):
                    setattr(module, warm_up, nothing)
        watchers.append(Watcher(model))
        return model

    loader._initialize_model = watched


def prepare_current(this, args):
    scheduler.publish(
        args, role="scheduler", ranks=scheduler.SpawnRanks(world_rank=0, dp_rank=None, gpu_id=0)
    )
    this.spec_algorithm = scheduler.SpeculativeAlgorithm.from_string(
        scheduler.get_spec().speculative_algorithm
    )
    this.model_config = scheduler.ModelConfig.from_server_args(args)
    scheduler.bootstrap.init_parallel_runtime(server_args=args, device="cuda", dist_port=0)
    scheduler.bootstrap.init_layer_runtime(model_config=this.model_config)
    if args.moe_runner_backend == "triton":  # the others repack weights for their kernels
        this.init_moe_gemm_config()
    this.init_model_execution_configs()


def prepare_legacy(this, args):
    ranks = ("gpu_id", "tp_rank", "moe_ep_rank", "pp_rank", "attn_cp_rank", "moe_dp_rank")
    vars(this).update(dict.fromkeys(ranks, 0), dp_rank=None)
    if trivial := getattr(getattr(scheduler, "ParallelState", None), "trivial", None):
        this.ps = trivial()
    getattr(scheduler, "publish", nothing)(args, role="scheduler")
    ModelRunner.init_attention_backend, ModelRunner.attn_backend = nothing, None
    this.spec_algorithm = scheduler.SpeculativeAlgorithm.from_string(args.speculative_algorithm)
    this.model_config = scheduler.ModelConfig.from_server_args(args)
    this.init_moe_gemm_config()
    for worker in vars(inspect.getmodule(this.spec_algorithm.create_worker(args))).values():
        if inspect.isclass(worker) and hasattr(worker, "init_cuda_graphs"):
            worker.init_attention_backend = worker.init_cuda_graphs = nothing


def load(args, report):
    load_and_postprocess = loader.DefaultModelLoader.load_weights_and_postprocess
    sglang_build.stand_in()
    loader.DefaultModelLoader.load_weights_and_postprocess = staticmethod(load_and_postprocess)
    host_memory.idle_kernels()
    if dflash := first("sglang.srt.speculative.dflash_worker_v2"):
        dflash.validate_domino_runtime = nothing  # it asks the tensors for their device
    this = object.__new__(scheduler.Scheduler)
    this.server_args, this.nccl_port, this._sampling_barrier, this.ipc_channels = args, 0, None, mock.Mock()
    (prepare_current if hasattr(scheduler, "SpawnRanks") else prepare_legacy)(this, args)
    report["stage"] = "target"
    this.init_tp_model_worker()
    report["stage"] = "draft"
    this.maybe_init_draft_worker()
    # Later releases share the target's embedding and head only as they make the memory pools.
    worker = getattr(this.draft_worker, "_draft_worker", None)
    if (
        hasattr(worker, "alloc_memory_pool")
        and hasattr(worker, "init_lm_head")
        and not getattr(worker, "target_embed_and_head_shared", False)
    ):
        getattr(worker, "init_token_map", nothing)()
        worker.init_lm_head()


def judge(job):
    report, watchers = {"stage": "config"}, []
    watch_models(watchers, report)
    try:
        with host_memory.HostMemory():
            args = server_args.prepare_server_args([*job["arguments"], *SMALL])
            getattr(args, "resolve_once", nothing)()
            args.check_server_args()
            load(args, report)
        report["stage"] = "done"
    except (Exception, SystemExit) as error:
        report |= failure(error, "sglang")
    return report | {"models": reports(watchers)}
