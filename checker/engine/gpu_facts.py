"""The facts that start with `gpu.`: the device, its driver, and the build that is to run on it."""

import math
import re

from ..deployment.model import Deployment
from ..rulebook.conditions import Fact, Facts, Unknown
from ..rulebook.facts import fact

NO_GPU = Unknown("no GPU was given", "kernels")
_CUDA_IN_TAG = re.compile(r":.*\bcu(?:da)?-?(1\d)")
_RANK_FACTORS = ("tensor_ranks", "pipeline_ranks", "context_ranks", "replicas")


class GpuFacts:
    def __init__(self, deployment: Deployment, facts: Facts) -> None:
        self._deployment, self._gpu, self._facts = deployment, deployment.gpu, facts

    @fact
    def sm(self) -> int | Unknown | None:
        """compute capability, such as 90; unset on an AMD GPU that the rules cover"""
        if self._gpu is None:
            return NO_GPU
        return self._gpu.sm if self._gpu.arch else Unknown("the GPU is not NVIDIA's", "kernels")

    @fact
    def arch(self) -> str | Unknown:
        """such as `sm90` or `gfx942`"""
        return (
            NO_GPU if self._gpu is None else self._gpu.arch or Unknown("the GPU is not NVIDIA's", "kernels")
        )

    @fact
    def name(self) -> str | Unknown:
        """the GPU as given"""
        return self._gpu.name if self._gpu else NO_GPU

    @fact
    def nvidia(self) -> bool:
        """whether it is an NVIDIA GPU, as is assumed without one"""
        return self._gpu is None or self._gpu.sm is not None

    @fact
    def amd(self) -> bool:
        """whether it is an AMD GPU"""
        return self._gpu is not None and self._gpu.vendor == "amd"

    @fact
    def covered(self) -> bool:
        """whether the rules know its platform"""
        return self._gpu is None or self._gpu.arch is not None

    @fact
    def kernels_covered(self) -> bool | Unknown:
        """true, but not known on AMD, where the rules follow an engine's guards and not its kernels"""
        return Unknown("ROCm's kernels are not covered", "kernels") if self.amd else True

    @fact
    def memory(self) -> float | Unknown:
        """GiB of one GPU; for a bare architecture, of its usual card"""
        if (gpu := self._gpu) is None:
            return NO_GPU
        if gpu.memory or gpu.name != gpu.arch:
            return gpu.memory or 0
        models = self._deployment.book.gpus
        alike = sorted((each for each in models if each.sm == gpu.sm), key=lambda each: not each.in_matrix)
        return next((each.memory for each in alike if each.memory), 0)

    @fact
    def available(self) -> int | None:
        """the GPUs of all nodes; unset unless a count was given"""
        if self._gpu is None or not self._gpu.counted:
            return None
        return self._gpu.count * max(self._gpu.nodes, self._whole("node_count"))

    @fact
    def ranks(self) -> int:
        """the GPUs that the launch takes"""
        return math.prod(map(self._whole, _RANK_FACTORS))

    @fact
    def driver(self) -> int | None:
        """branch of NVIDIA's driver, such as 580; unset unless it was given or detected"""
        version = self._deployment.driver or (self._gpu and self._gpu.driver)
        return int(version.partition(".")[0]) if isinstance(version, str) and not self.amd else None

    @fact
    def image(self) -> str | None:
        """the container image of the launch"""
        container = self._deployment.args.container
        return self._deployment.image or (container.image if container else None)

    @fact
    def cuda(self) -> Fact:
        """major CUDA version of the build, as text: that in the image's tag, else the release's default"""
        in_tag = _CUDA_IN_TAG.search(self.image or "")
        return in_tag[1] if in_tag else self._deployment.release.look_up("default_build", "cuda")

    @fact
    def lowest_sm(self) -> Fact:
        """the lowest compute capability that the release's default build runs on"""
        return self._deployment.release.look_up("default_build", "lowest_sm")

    def _whole(self, option: str) -> int:
        value = self._facts[f"option.{option}"]
        return value if isinstance(value, int) and value > 0 else 1
