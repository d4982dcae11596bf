"""Start one rank's target and draft workers of SGLang on the meta device, up to the capture of CUDA graphs.

SGLang's own: the models' configs, model classes, quantization methods, memory pools and attention backends.
Replaced: the device, the process group, streams, kernels and their compilers, loading and post-processing of
weights, the tokenizer, the table of expert locations, KV transfer and LoRA wrapping.
"""

import inspect
from unittest import mock

import triton
from sglang.srt.distributed import parallel_state
from sglang.srt.managers import scheduler, tp_worker
from sglang.srt.model_executor import model_runner
from sglang.srt.model_loader.loader import DefaultModelLoader

from . import device, sglang_flashinfer
from .device import NoGpu, nothing

NOT_RUN = (
    "init_lora_manager",
    "init_device_graphs",
    "init_piecewise_cuda_graphs",
    "kernel_warmup",
    "init_cublas",
    "init_shared_mooncake_transfer_engine",
)


def stand_in():
    device.stand_in_for_streams()
    device.stand_in_for_peers()
    coordinator = parallel_state.GroupCoordinator.__init__
    switches = {name: False for name in inspect.signature(coordinator).parameters if name.startswith("use_")}
    parallel_state.GroupCoordinator.__init__ = lambda self, *a, **k: coordinator(self, *a, **k | switches)
    device.torch.distributed.monitored_barrier = triton.JITFunction.run = nothing
    DefaultModelLoader.load_weights_and_postprocess = staticmethod(nothing)
    for name in NOT_RUN:
        setattr(model_runner.ModelRunner, name, nothing)
    model_runner.ModelRunner.graph_runner = None
    model_runner.compute_initial_expert_location_metadata = nothing
    tp_worker.get_tokenizer = tp_worker.get_processor = tp_worker.get_tokenizer_from_processor = nothing


def start_current(this, args, report):
    scheduler.publish(
        args, role="scheduler", ranks=scheduler.SpawnRanks(world_rank=0, dp_rank=None, gpu_id=0)
    )
    this.spec_algorithm = scheduler.SpeculativeAlgorithm.from_string(
        scheduler.get_spec().speculative_algorithm
    )
    this.model_config = scheduler.ModelConfig.from_server_args(args)
    scheduler.bootstrap.maybe_init_shared_mooncake_transfer_engine = nothing
    scheduler.bootstrap.init_parallel_runtime(server_args=args, device="cuda", dist_port=0)
    scheduler.bootstrap.init_layer_runtime(model_config=this.model_config)
    this.init_moe_gemm_config()
    this.init_model_execution_configs()
    this.init_tp_model_worker()
    report["stage"] = "draft"
    this.maybe_init_draft_worker()
    report["stage"] = "kv_cache"
    this.init_memory_pools()
    report["stage"] = "backends"
    this.init_all_attention_backends()


def start_legacy(this, args, report):
    """In these releases a worker's constructor makes its pools and backends too."""
    vars(this).update(
        dict.fromkeys(("gpu_id", "tp_rank", "moe_ep_rank", "pp_rank", "attn_cp_rank", "moe_dp_rank"), 0)
    )
    this.dp_rank = None
    this.spec_algorithm = scheduler.SpeculativeAlgorithm.from_string(args.speculative_algorithm)
    this.init_model_config()
    this.init_moe_gemm_config()
    this.init_tp_model_worker()
    report["stage"] = "draft"
    if not this.spec_algorithm.is_none():
        worker = this.spec_algorithm.create_worker(args)
        for owner in vars(inspect.getmodule(worker)).values():
            if inspect.isclass(owner) and "init_cuda_graphs" in vars(owner):
                owner.init_cuda_graphs = nothing
                owner.cuda_graph_runner = owner.cuda_graph_runner_for_draft_extend = None
    this.maybe_init_draft_worker()


def build(args, report):
    stand_in()
    report["stage"] = "target"
    this = object.__new__(scheduler.Scheduler)
    this.server_args, this.nccl_port = args, 0
    this.ipc_channels = this.send_to_tokenizer = mock.Mock()
    experts = sglang_flashinfer.watch_experts()
    with NoGpu():
        (start_current if hasattr(scheduler, "publish") else start_legacy)(this, args, report)
    report["resolved"]["context_length"] = this.model_config.context_len
    sglang_flashinfer.first_forward_pass(experts, report)
