"""TensorRT-LLM's config classes, in the shapes that its llm_args.py has."""

from textwrap import dedent

import pytest

from eagle_doctor.extract import trtllm_options
from eagle_doctor.extract.guards.engines import SCOPES
from eagle_doctor.extract.guards.ledger import list_guards
from eagle_doctor.extract.package import open_packages
from eagle_doctor.extract.symbols import Source
from eagle_doctor.extract.trtllm_configs import EXTRACTORS
from tests.extract.trees import source_files, write_tree

ARGUMENTS = """
    class Mode(StrEnum):
        FULL = "full"
        FAST = "fast"

    class DecodingBaseConfig:
        steps: Optional[dict[int, int]] = None
        mode: Mode = Field(default=Mode.FULL)

        @field_validator("steps")
        @classmethod
        def check_steps(cls, v):
            assert 1 in v, "The steps must start at one."

    class TreeConfig(DecodingBaseConfig):
        decoding_type: Literal["Tree"] = "Tree"
        width: PositiveInt = 2

        def check_width(self):
            assert self.width < 9, "The tree is too wide."

    class TallTreeConfig(TreeConfig):
        decoding_type: Literal["Tall"] = "Tall"
        layers: Optional[Set[int]] = None

    class BlockConfig(DecodingBaseConfig):
        decoding_type: Literal["Block"] = "Block"

    SpeculativeConfig = Annotated[Union[TreeConfig, TallTreeConfig, BlockConfig], Field()]

    class TorchLlmArgs:
        max_batch_size: int = 8

        def validate_speculative_config(self):
            if isinstance(self.speculative_config, BlockConfig) and self.max_batch_size > 4:
                raise ValueError("Blocks need a small batch.")
"""


@pytest.fixture
def source(tmp_path):
    files = source_files("tensorrt_llm", "1.3.0") | {"tensorrt_llm/llmapi/llm_args.py": dedent(ARGUMENTS)}
    with open_packages(write_tree(tmp_path, files)) as (package,):
        yield Source(package)


def test_a_method_has_its_own_keys_and_its_ancestors(source):
    tables = {extractor.table: extractor.read(source) for extractor in EXTRACTORS}
    tall = {key: kind for key, kind in tables["method_keys"].items() if key.startswith("Tall.")}
    assert tall == {"Tall.steps": "any", "Tall.mode": "choice", "Tall.width": "count", "Tall.layers": "list"}
    assert "Block.width" not in tables["method_keys"]
    assert {"Block.mode=full", "Block.mode=fast"} < set(tables["method_choices"])


def test_a_guard_is_for_the_methods_of_its_class(source):
    guards = {guard.message: guard for guard in list_guards(source, SCOPES["trtllm"]).values()}
    assert {message: guard.methods for message, guard in guards.items()} == {
        "The steps must start at one.": (),
        "The tree is too wide.": ("Tall", "Tree"),
        "Blocks need a small batch.": ("Block",),
    }
    assert guards["The steps must start at one."].reads == ("speculative_config.steps",)
    assert "max_batch_size" in guards["Blocks need a small batch."].reads


OPTIONS = """
    class Policy(StrEnum):
        FAIR = "fair"

    class Window(StrictBaseModel):
        kind: ClassVar[str] = "window"
        size: Optional[int] = Field(default=None, gt=0)

    class Blocks(StrictBaseModel):
        kind: ClassVar[str] = "blocks"
        size: int = 0
        policy: Policy = Policy.FAIR

        @model_validator(mode="before")
        def rename(cls, data):
            data["policy"] = data.pop("former_policy")

    Sparse: TypeAlias = Annotated[Union[Window, Blocks], Field()]
    SERVE_CONFIG_ALIASES = {"hub_revision": "revision"}

    class TorchLlmArgs(StrictBaseModel):
        sparse: Optional[Sparse] = None
        policy: Optional[Policy] = None
        layers: PositiveInt = 1
        adapters: Optional[AdapterConfig] = None
        load_format: Literal["auto"] = "auto"
        _derived: int = PrivateAttr()

        @field_validator("load_format", "sparse", mode="before")
        def convert(cls, v): ...
"""
COMMAND = """
    @click.command("serve")
    @click.argument("model")
    @stability_option("--config", "--options", "options_file", type=str)
    @click.option("--workers", type=click.IntRange(min=1))
    @click.option("--usage/--no-usage", default=True)
    def serve():
        def start():
            cluster = llm_args.pop("cluster", None)
            others.pop("unrelated")
"""


def test_flags_and_fields(tmp_path):
    files = {
        "tensorrt_llm/llmapi/llm_args.py": dedent(OPTIONS),
        "tensorrt_llm/commands/serve.py": dedent(COMMAND),
    }
    with open_packages(write_tree(tmp_path, source_files("tensorrt_llm", "1.3.0") | files)) as (package,):
        source = Source(package)
        tables = {extractor.table: extractor.read(source) for extractor in trtllm_options.EXTRACTORS}
    assert tables["serve_flags"] == {
        "--config": None,
        "--options": None,
        "--workers": "integer",
        "--usage": "switch",
        "--no-usage": "switch",
    }
    assert tables["option_types"] == {
        "sparse": "object",
        "sparse.kind": "text",
        "sparse.size": "integer",
        "sparse.policy": "any",
        "sparse.former_policy": "any",
        "policy": "choice",
        "layers": "count",
        "adapters": "unverified",
        "load_format": "any",
        "hub_revision": "any",
        "cluster": "any",
    }
    assert list(tables["option_choices"]) == ["policy=fair"]
