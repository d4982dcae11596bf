"""What was launched, from an engine's start-up lines and from environment dumps."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..files.json_types import Json
from .reprs import read_fields

_VERSION = r"(\d{1,4}\.\d{1,4}\.\d[\w.+]{0,60})"
# A server's own word counts for more than a package that is merely installed.
_ANNOUNCED = {
    "vllm": re.compile(rf"(?:vLLM (?:API )?server version |LLM engine \(v|█  version ){_VERSION}"),
    "trtllm": re.compile(rf"TensorRT.LLM version: {_VERSION}"),
    "sglang": re.compile(rf"^sglang: {_VERSION}"),
}
_INSTALLED = {
    "vllm": re.compile(rf"^vLLM Version\s*: {_VERSION}"),
    "sglang": re.compile(rf"^\[pip3?\] sglang=={_VERSION}"),
    "trtllm": re.compile(rf"^\[pip3?\] tensorrt.llm=={_VERSION}"),
}
_GPU = re.compile(r"(?:^|: )GPU ((?:\d{1,3}[,-])*\d{1,3}): ([A-Za-z][\w .()/-]{1,80}?)(?: \(UUID.*)?$")
_DRIVER = re.compile(r"^(?:Nvidia driver version\s*|NVIDIA Driver Version): (\d{3}[\d.]{0,12})")
_ARCHITECTURE = re.compile(r"(?:Resolved architecture: |Load weight end\. .{0,40}type=)([A-Z]\w{1,80})")
_ARGUMENTS = re.compile(
    r"(?P<given>non-default args: (?=\{))|(?P<resolved>LLM engine \(v[^)]*\) with config: )"
    r"|(?P<sglang>server_args=(?=ServerArgs\(|\{))|(?P<trtllm>LLM Args:)"
)
# The engine's summary is all that an offline script or a cut log has. Its other fields are not options.
_VLLM_SUMMARY = {
    "max_seq_len": "max_model_len",
    **{
        name: name
        for name in (
            *("model", "revision", "trust_remote_code", "load_format", "enforce_eager", "kv_cache_dtype"),
            *("tensor_parallel_size", "pipeline_parallel_size", "data_parallel_size"),
            *("decode_context_parallel_size", "enable_prefix_caching"),
        )
    },
}
_MODEL_KEYS = ("model_tag", "model_path", "model")


@dataclass
class Startup:
    engine: str | None = None
    version: str | None = None
    model: str | None = None
    architecture: str | None = None  # the target's
    options: dict[str, Json] = field(default_factory=dict)
    resolved: bool = False  # the options include the engine's defaults
    gpus: dict[int, str] = field(default_factory=dict)
    driver: str | None = None


class StartupReader:
    """A log with several starts gives its last."""

    def __init__(self) -> None:
        self._found = Startup()
        self._announced: dict[str, str] = {}
        self._installed: dict[str, str] = {}
        self._awaits_llm_args = False

    def read(self, line: str) -> bool:
        """Whether the line lists options. Such a line may hold secrets, and is no error line."""
        if self._awaits_llm_args and "model=" in line:
            self._awaits_llm_args = False
            self._take("trtllm", read_fields(line[line.index("model=") :]), resolved=True)
            return True
        self._read_versions(line)
        if gpu := _GPU.search(line):
            self._found.gpus |= dict.fromkeys(_indices(gpu[1]), gpu[2])
        elif driver := _DRIVER.search(line):
            self._found.driver = driver[1]
        elif (loaded := _ARCHITECTURE.search(line)) and not self._found.architecture:
            self._found.architecture = loaded[1]  # the draft's comes second
        listed = _ARGUMENTS.search(line)
        if listed is None:
            return False
        fields = read_fields(line[listed.end() :])
        if listed.lastgroup != "resolved":
            self._found.architecture = None
        if listed.lastgroup == "given":
            self._take("vllm", fields, resolved=False)
        elif listed.lastgroup == "resolved":
            self._take_summary(fields)
        elif fields:
            self._take(str(listed.lastgroup), fields, resolved=True)
        self._awaits_llm_args = listed.lastgroup == "trtllm" and not fields
        return True

    def _read_versions(self, line: str) -> None:
        for versions, patterns in ((self._announced, _ANNOUNCED), (self._installed, _INSTALLED)):
            for engine, pattern in patterns.items():
                if version := pattern.search(line):
                    versions[engine] = version[1].rstrip(".")

    def _take(self, engine: str, fields: Mapping[str, Json], resolved: bool) -> None:
        model = next((fields[key] for key in _MODEL_KEYS if isinstance(fields.get(key), str)), None)
        self._found.engine, self._found.resolved = engine, resolved
        self._found.model = model if isinstance(model, str) else None
        self._found.options = {name: value for name, value in fields.items() if name not in _MODEL_KEYS}

    def _take_summary(self, fields: Mapping[str, Json]) -> None:
        options = {new: fields[old] for old, new in _VLLM_SUMMARY.items() if old in fields}
        if isinstance(config := fields.get("speculative_config"), dict):
            draft = config.get("model") or config.get("draft_model")
            options["speculative_config"] = {
                "method": config.get("method"),
                "model": None if draft == fields.get("model") else draft,
                "num_speculative_tokens": config.get("num_spec_tokens"),
            }
        found = self._found
        if found.engine != "vllm" or found.resolved:
            self._take("vllm", options, resolved=True)
            return
        # The line of given options was cut short, or left the model at its default.
        if found.model is None and isinstance(model := options.get("model"), str):
            found.model = model
        if "speculative_config" in options:
            found.options.setdefault("speculative_config", options["speculative_config"])

    def result(self) -> Startup:
        found = self._found
        found.engine = found.engine or next(reversed(self._announced), None)
        # vLLM's collect_env also runs where vLLM is only another engine's dependency.
        found.engine = found.engine or next(
            (e for e in ("sglang", "trtllm", "vllm") if e in self._installed), None
        )
        found.version = (self._installed | self._announced).get(found.engine or "")
        return found


def _indices(text: str) -> list[int]:
    spans = [[int(end) for end in part.split("-")] for part in text.split(",")]
    return [index for span in spans for index in range(span[0], span[-1] + 1)]
