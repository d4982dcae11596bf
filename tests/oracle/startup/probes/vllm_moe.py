"""What each of vLLM's MoE backends says to a model's experts, on each GPU of one vendor.

A start for every entry takes a quarter of an hour. Instead the model is started once, and where it builds its
first experts, they are built again for every GPU and backend.
"""

from vllm.config import get_current_vllm_config

from .device import become, nothing
from .reporting import Done, failure, first

BUILDERS = ("FusedMoEFactory", "SharedFusedMoE", "FusedMoE")


def attempt(backend, build):
    """A report like that of a start."""
    config = get_current_vllm_config()
    all2all = config.parallel_config.all2all_backend
    config.kernel_config.moe_backend = backend
    config.compilation_config.static_forward_context.clear()  # it refuses a layer's name the second time
    try:
        getattr(config.kernel_config, "set_platform_defaults", nothing)(config)
        build()
    except Exception as error:
        return {"stage": "models", **failure(error, "vllm")}
    finally:
        config.parallel_config.all2all_backend = all2all  # some backends bind their own
    return {"stage": "models"}


def survey_experts(model_type, gpus, backends):
    """The list that the next start fills, with a GPU, a backend and a report in each row."""
    module, rows = first(f"vllm.model_executor.models.{model_type}"), []
    name = next(name for name in BUILDERS if hasattr(module, name))
    builder = getattr(module, name)

    def build_all(*args, **kwargs):
        for gpu in gpus:
            become(gpu)
            for backend in backends:
                rows.append([gpu, backend, attempt(backend, lambda: builder(*args, **kwargs))])
        raise Done

    setattr(module, name, build_all)
    return rows
