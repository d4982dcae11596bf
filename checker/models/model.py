"""What drafts and targets have in common."""

from ..checkpoint.quantization import Quantization
from ..checkpoint.types import Checkpoint
from ..files.json_types import JsonObject, dig, is_number, text_at
from ..record import record
from ..rulebook.conditions import Unknown
from ..rulebook.facts import fact
from .config import ModelConfig, as_meant, size_in

LENGTH_KEYS = (
    "max_sequence_length",
    "seq_length",
    "max_seq_len",
    "model_max_length",
    "max_position_embeddings",
)
_EXPERT_KEYS = ("n_routed_experts", "num_experts", "num_local_experts", "moe_num_experts")


@record(eq=False)
class Model:
    checkpoint: Checkpoint
    config: ModelConfig
    quantization: Quantization | None

    @property
    def config_file(self) -> JsonObject:
        return self.checkpoint.config or {}

    @fact
    def location(self) -> str:
        """folder or Hub id, as given"""
        return self.checkpoint.location

    @fact
    def architecture(self) -> str | None:
        """first entry of `architectures`"""
        return text_at(self.config_file, "architectures.0")

    @fact
    def model_type(self) -> str | None:
        """`model_type` at the top of the config"""
        return text_at(self.config_file, "model_type")

    @fact
    def has_weights(self) -> bool:
        """whether there are any tensors"""
        return bool(self.checkpoint.tensors)

    @fact
    def context_length(self) -> int | Unknown:
        """longest context, RoPE scaling included"""
        length = size_in(self.config.raw, *LENGTH_KEYS)
        if length is None:
            return Unknown("the config gives no context length")
        scaling = self.config.raw.get("rope_scaling") or self.config.raw.get("rope_parameters")
        factor = as_meant(dig(scaling, "factor"))
        # A config that names the length before scaling already gives the scaled one.
        scaled = dig(scaling, "original_max_position_embeddings") or dig(scaling, "rope_type") == "llama3"
        return int(length * factor) if is_number(factor) and 0 < factor < 1e9 and not scaled else length

    @fact
    def rotary_fraction(self) -> float | None:
        """`partial_rotary_factor`, where one is stated for all layers"""
        keys = ("rope_parameters.partial_rotary_factor", "partial_rotary_factor")
        return next((value for key in keys if is_number(value := dig(self.config.raw, key))), None)

    @fact
    def dtype(self) -> str | None:
        """`float16`, `bfloat16` or `float32`"""
        return self.declared_dtype

    @property
    def declared_dtype(self) -> str | None:
        parts = (self.config.raw, self.config_file)
        return next(
            filter(None, (text_at(part, key) for part in parts for key in ("dtype", "torch_dtype"))), None
        )

    @fact
    def mla(self) -> bool:
        """whether attention is multi-head latent"""
        return bool(self.config.kv_lora_rank)

    @fact
    def moe(self) -> bool:
        """whether it is a mixture of experts"""
        return (size_in(self.config.raw, *_EXPERT_KEYS) or 0) > 1

    @fact
    def quant_method(self) -> str | None:
        """declared quantization method, such as `modelopt_fp4` or `awq`"""
        return self.quantization.method if self.quantization else None

    @fact
    def quant_format(self) -> str | None:
        """`fp8`, `fp8-block`, `fp8-rowwise`, `nvfp4`, `mxfp4`, `int4`, `int8` or `other`"""
        return self.quantization.format if self.quantization else None

    @fact
    def quant_scheme(self) -> str | None:
        """method and scheme, such as `compressed-tensors/CompressedTensorsWNA16`"""
        return self.quantization.scheme if self.quantization else None

    @fact
    def quant_algorithms(self) -> tuple[str, ...]:
        """every `quant_algo` that a ModelOpt config gives a module, such as `FP8` or `NVFP4`"""
        return tuple(sorted(set(self.quantization.algorithms.values()))) if self.quantization else ()

    @fact
    def excluded_leaves(self) -> tuple[str, ...]:
        """the last steps of the names that its quantization config excludes, such as `o_proj`"""
        names = self.quantization.excluded if self.quantization else ()
        return tuple(sorted({name.rpartition(".")[2] for name in names}))

    @fact
    def kv_cache_quant(self) -> str | None:
        """KV-cache quantization that the checkpoint asks for, in lower case"""
        return self.quantization.kv_cache if self.quantization else None

    @fact
    def encoding_fault(self) -> str | None:
        """a config file that starts with a byte-order mark or is UTF-16"""
        return self._file_with("byte-order-mark", "utf-16")

    @fact
    def conflicting_file(self) -> str | None:
        """a weight file that repeats a tensor with another shape or dtype"""
        return self._file_with("conflicting-tensor")

    def _file_with(self, *kinds: str) -> str | None:
        return next((each.file for each in self.checkpoint.warnings if each.kind in kinds), None)
