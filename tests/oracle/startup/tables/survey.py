"""All tables of one vLLM release."""

import tempfile
from itertools import groupby
from operator import itemgetter

from ..commands import AMD
from ..engine import Engine
from . import attention, sweeps


def survey(backend, wanted, rocm, log):
    """One process answers for all of NVIDIA's GPUs; the ROCm platform reads its architecture on import."""
    surveys, rows = [], {"moe": [], "moe_lora": [], "adaptive": []}
    with tempfile.TemporaryDirectory() as folder:
        for gpu, gpus in [("sm90", attention.NVIDIA), *((gpu, (gpu,)) for gpu in AMD * rocm)]:
            with Engine(backend, gpu, folder, log) as engine:
                surveys.append(attention.survey_of(engine, gpus))
                if "moe" in wanted:
                    rows["moe"] += sweeps.moe_backends(engine, gpus)
                    rows["moe_lora"] += sweeps.moe_backends_with_lora(engine, gpus, rows["moe"])
                adapts = "adaptive" in wanted and "@enable_adaptive_verification" in engine.vocabulary()
            # FlashAttention settles on import what its CUDA graphs can do, so each GPU needs a process.
            for each, runnable in groupby(attention.runnable(surveys[-1]) * adapts, itemgetter(0)):
                with Engine(backend, each, folder, log) as engine:
                    rows["adaptive"] += sweeps.adaptive(engine, runnable)
    return (attention.tables(surveys) if "attention" in wanted else {}) | sweeps.entries(rows)
