"""Small made-up source trees, laid out as each engine lays out its own. Keys are paths in the package."""

import zipfile
from textwrap import dedent

VLLM = {
    "__init__.py": "raise SystemExit('the source must never be imported')",
    "config/speculative.py": """
        Heads = Literal["eagle", "eagle3"]
        SpeculativeMethod = Literal["ngram", Heads]

        class SpeculativeConfig:
            model: str | None = None
            method: SpeculativeMethod | None = None
            registry: ClassVar[dict] = {}

            @staticmethod
            def hf_config_override(hf_config):
                if hf_config.model_type in ("owl", "owl2"):
                    hf_config.model_type = "owl_mtp"
                if hf_config.model_type == "owl_mtp":
                    hf_config.update({"architectures": ["OwlMTPModel"]})
                if hf_config.architectures[0] == "WrenForCausalLM":
                    hf_config.model_type = "wren_mtp"
                    hf_config.update({"architectures": chosen_at_run_time()})
                if hf_config.model_type == "kite":
                    hf_config.update({"architectures": ["EagleKite"]})
                return hf_config

            def _verify_args(self):
                capable = ["owl", "wren"]
                if self.method == "eagle3" and not any(name in self.target.model_type for name in capable):
                    raise ValueError
    """,
    "envs.py": """
        environment_variables = {"VLLM_PORT": lambda: os.getenv("VLLM_PORT")}
        removed_environment_variables = {"VLLM_OLD": "Use --new."}
        home = os.environ.get("XDG_HOME")
        os.environ["ONLY_SET"] = "1"
    """,
    "config/cache.py": """
        if TYPE_CHECKING:
            from .speculative import Heads

        Dtype = Literal["auto", "fp8"]

        @config
        class Passes:
            fuse: bool = False

        @config
        class Offload:
            passes: Passes
            mode: Literal["lazy", "eager"] = "lazy"
            blocks: int | None = Field(default=None, gt=0)
            ratio: float = 0.5
            level: int = 0
            raw: SkipValidation[int] = 0
            graphs: Graphs = None
            kernel: Literal["deep_gemm"] = "deep_gemm"

            @field_validator("graphs", mode="before")
            def by_upper_name(cls, value): return Graphs[value.upper()]

            @field_validator("kernel", mode="before")
            def lowered(cls, value):
                if isinstance(value, str):
                    return value.lower().replace("-", "_")
                return value

            @field_validator("graphs", "ratio", mode="wrap")
            def skip_none(cls, value, handler): return None if value is None else handler(value)

            @field_validator("level", mode="before")
            def by_name(cls, value): ...

            @field_validator("passes", mode="before")
            def from_keys(cls, value): return Passes(**value)

        class Graphs(Enum):
            FULL = 1

        @config
        class CacheConfig:
            cache_dtype: Dtype = "auto"
            loader: Literal["auto"] | str = "auto"
            head: Heads = "eagle"
            offload: Offload | None = None
    """,
    "model_executor/models/registry.py": """
        _TEXT = {
            "OwlForCausalLM": ("owl", "OwlForCausalLM"),
            "WrenForCausalLM": ("wren", "WrenForCausalLM"),
            "KiteForCausalLM": ("wren", "KiteForCausalLM"),
        }
        _SERVED = {"MothForCausalLM": ("transformers", "TransformersForCausalLM")}
        _SPECULATIVE_DECODING_MODELS = {"Eagle3OwlForCausalLM": ("owl_eagle3", "Eagle3Owl")}
        _VLLM_MODELS = {**_TEXT, **_SERVED, **_SPECULATIVE_DECODING_MODELS}
    """,
    "model_executor/models/interfaces.py": """
        class SupportsEagle3(Protocol):
            def set_aux_hidden_state_layers(self, layers): ...

        class SupportsPP(Protocol):
            supports_pp = True
    """,
    "model_executor/models/owl.py": """
        from .interfaces import SupportsEagle3, SupportsPP

        class OwlModel:
            def forward(self):
                return self.states, self.aux_hidden_states

        class OwlForCausalLM(SupportsEagle3, SupportsPP):
            def forward(self, intermediate_tensors=None): ...

            def __init__(self):
                self.model = OwlModel()

            def set_aux_hidden_state_layers(self, layers):
                self.model.layers = layers
    """,
    "model_executor/models/wren.py": """
        from vllm.model_executor.models.owl import OwlForCausalLM
        from .interfaces import SupportsEagle3

        class WrenModel:
            def forward(self):
                return self.states

        class WrenForCausalLM(OwlForCausalLM):
            def __init__(self):
                self.model = WrenModel()

            def forward(self): ...

        class KiteForCausalLM(SupportsEagle3):
            pass
    """,
    "model_executor/models/transformers.py": """
        class TransformersForCausalLM:
            def set_aux_hidden_state_layers(self, layers):
                self.check_version("5.0.0")
    """,
    "model_executor/models/owl_eagle3.py": """
        class Eagle3Owl:
            def load_weights(self, weights):
                "Renames and loads."
                return rename(weights, "midlayer")

            def forward(self):
                return 1
    """,
    "model_executor/layers/quantization/__init__.py": """
        QuantizationMethods = Literal["fp8", "fp4"]

        def get_quantization_config(quantization):
            from .fp8 import Fp8Config, Fp4Config

            method_to_config = {"fp8": Fp8Config, "fp4": Fp4Config}
            return method_to_config[quantization]
    """,
    "model_executor/layers/quantization/fp8.py": """
        class Fp8Config:
            @classmethod
            def get_min_capability(cls):
                return 80

        class Fp4Config:
            @classmethod
            def get_min_capability(cls):
                if current_platform.is_rocm():
                    return 95
                return 100
    """,
    "transformers_utils/configs/speculators/algos.py": """
        @register_speculator("eagle3")
        def update_eagle3(config):
            pass

        @register_speculator("refused")
        def update_refused(config):
            raise ValueError
    """,
    "entrypoints/cli/serve.py": """
        from vllm.config.cache import CacheConfig

        class Frontend:
            enable_log: bool = False
            origins: list[str] | None = None
            port: int = 8000

        def add_flags(parser):
            settings = get_kwargs(Frontend)
            for name, value in settings.items():
                parser.add_argument(f"--{name.replace('_', '-')}", **value)
            parser.add_argument("--tensor-parallel-size", "-tp", type=int)
            cache = get_kwargs(CacheConfig)
            parser.add_argument("--kv-cache-dtype", **cache["cache_dtype"])
            for name in ("loader", "head", "offload"):
                parser.add_argument(f"--{name}", **cache[name])

        class ServeSubcommand:
            def subparser_init(self, subparsers):
                parser = subparsers.add_parser("serve")
                parser.add_argument("model_tag", nargs="?")
                add_flags(parser)
    """,
}

SGLANG = {
    "srt/speculative/spec_info.py": """
        class SpeculativeAlgorithm(Enum):
            NONE = auto()
            EAGLE = auto()
            EAGLE3 = auto()
    """,
    "srt/models/owl.py": """
        class OwlModel:
            def forward(self):
                return self.layers_to_capture

        class OwlForCausalLM:
            def __init__(self):
                self.model = OwlModel()

            def forward(self, pp_proxy_tensors=None): ...

            def get_embed_and_head(self):
                return self.embed, self.head

            def set_eagle3_layers_to_capture(self, layers):
                self.model.layers_to_capture = layers

            set_dflash_layers_to_capture = set_eagle3_layers_to_capture

        EntryClass = OwlForCausalLM
    """,
    "srt/models/wren.py": """
        from sglang.srt.models.owl import OwlForCausalLM

        class WrenModel:
            def forward(self):
                return self.states

        class WrenForCausalLM(OwlForCausalLM):
            def __init__(self):
                self.model = WrenModel()

        class KiteForCausalLM:
            def forward(self, **rest): ...

            def get_embed_and_head(self):
                raise NotImplementedError

        class OwlForCausalLMEagle3(OwlForCausalLM):
            pass

        EntryClass = [WrenForCausalLM, KiteForCausalLM, OwlForCausalLMEagle3]
    """,
    "srt/configs/model_config.py": """
        class ModelConfig:
            def _config_draft_model(self):
                if is_draft_model and self.hf_config.architectures[0] == "OwlForCausalLM":
                    self.hf_config.architectures[0] = "OwlForCausalLMNextN"
    """,
    "srt/layers/quantization/__init__.py": """
        from .fp8 import Fp4Config, Fp8Config

        QUANTIZATION_METHODS = {"fp8": Fp8Config}
        if is_hip():
            QUANTIZATION_METHODS.update({"fp4": Fp4Config})
    """,
    "srt/layers/quantization/fp8.py": VLLM["model_executor/layers/quantization/fp8.py"],
    "srt/environ.py": """
        class Envs:
            SGLANG_FAST = EnvBool(False)
            SGLANG_NAME = EnvStr("")

        def validate_env_values(): ...

        REMOVED_ENVS = {"SGLANG_OLD": "unset it"}
    """,
    "srt/server_args.py": """
        class Removed:
            def __call__(self, *arguments):
                raise ValueError

        class ServerArgs:
            port: A[int, "The port."] = 30000
            tp_size: A[int, Arg(aliases=["--tensor-parallel-size"])] = 1
            quiet: A[bool, "Say less."] = False
            internal: int = 0

            @staticmethod
            def add_cli_args(parser):
                add_cli_args_from_dataclass(parser, ServerArgs)
                assert parser.speculative_algorithm != "NEXTN", "Say EAGLE instead."
                parser.add_argument("--speculative-algorithm", choices=["EAGLE", "NEXTN"])
                parser.add_argument("--old", action=Removed)
    """,
}


def _trtllm_model(name, base, layer_forward):
    return f"""
        from .modeling_speculative import SpecDecOneEngineForCausalLM
        from .modeling_utils import DecoderModelForCausalLM, register_auto_model

        class Layer:
            def forward(self, spec_metadata):
                {layer_forward}

        class Model:
            def __init__(self):
                self.layers = ModuleList([Layer() for _ in range(2)])

        @register_auto_model("{name}")
        class {name}({base}[Model, Config]):
            def __init__(self, config):
                super().__init__(Model(), config)
    """


_CAPTURE = "spec_metadata.maybe_capture_hidden_states(self.index)"
TRTLLM = {
    "llmapi/llm_args.py": """
        class DecodingBaseConfig:
            speculative_model: str = Field(validation_alias=AliasChoices("speculative_model_dir"))
            _private: int = 0

        class EagleDecodingConfig(DecodingBaseConfig):
            decoding_type: Literal["Eagle"] = "Eagle"
            eagle3_one_model: bool = True

            def validate(self):
                assert self.speculative_model, "Name the draft."

        class DFlashDecodingConfig(DecodingBaseConfig):
            decoding_type: Literal["DFlash"] = Field(default="DFlash")
            attention_backend: Optional[Literal["VANILLA", "FA4"]] = None

        SpeculativeConfig: TypeAlias = Annotated[Union[EagleDecodingConfig, DFlashDecodingConfig], Field()]

        class TorchLlmArgs:
            tokenizer_mode: Literal["auto"] = "auto"
    """,
    "commands/serve.py": """
        @click.option("--port", type=int)
        def serve(): ...
    """,
    "_torch/models/modeling_utils.py": "class DecoderModelForCausalLM: ...",
    "_torch/models/modeling_speculative.py": f"""
        from .modeling_utils import DecoderModelForCausalLM, register_auto_model

        class HeadLayer:
            def forward(self, spec_metadata):
                {_CAPTURE}

        @register_auto_model("EAGLE3OwlForCausalLM")
        class Eagle3ForCausalLM(DecoderModelForCausalLM):
            pass

        class MTPForCausalLM:
            def __init__(self, config):
                model_type = config.model_type
                match model_type:
                    case "owl" | "owl2":
                        self.layer = OwlMTP()
                    case "kite":
                        raise ValueError
                if model_type in ["wren"]:
                    self.layer = WrenMTP()

        class SpecDecOneEngineForCausalLM(DecoderModelForCausalLM[TModel, TConfig]):
            def __init__(self, model, config):
                self.draft_model = HeadLayer()
    """,
    "_torch/models/modeling_owl.py": _trtllm_model("OwlForCausalLM", "SpecDecOneEngineForCausalLM", _CAPTURE),
    "_torch/models/modeling_wren.py": _trtllm_model("WrenForCausalLM", "DecoderModelForCausalLM", _CAPTURE),
    "_torch/models/modeling_kite.py": _trtllm_model("KiteForCausalLM", "SpecDecOneEngineForCausalLM", "pass"),
    "_torch/models/modeling_moth.py": """
        @register_auto_model("MothForConditionalGeneration")
        class VisionWrapper(PreTrainedModel):
            pass
    """,
}
PACKAGES = {"vllm": VLLM, "sglang": SGLANG, "tensorrt_llm": TRTLLM}


def source_files(package, version=None, edits=()):
    """The files of a release. Each of `edits` is an old text, which must occur, and its replacement."""
    files = {f"{package}/{path}": dedent(text) for path, text in PACKAGES[package].items()}
    for old, new in edits:
        assert any(old in text for text in files.values()), old
        files = {path: text.replace(old, new) for path, text in files.items()}
    if version:
        files[f"{package}-{version}.dist-info/METADATA"] = "Requires-Dist: transformers>=4.56\n"
    return files


def write_tree(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder


def write_wheel(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return path
