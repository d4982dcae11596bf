"""What is read from each engine's source."""

import ast

import pytest

from eagle_doctor.errors import InputError
from eagle_doctor.extract.digests import digest
from eagle_doctor.extract.package import open_packages
from eagle_doctor.extract.release import extractors, read_release
from tests.extract.trees import source_files, write_tree

OWL, WREN, KITE = (f"{name}ForCausalLM" for name in ("Owl", "Wren", "Kite"))
HELP = {"-h": "switch", "--help": "switch"}
ONE_MODEL = {OWL: "works", WREN: "fails", KITE: "fails"}
EXPECTED = {
    "vllm": {
        "methods": dict.fromkeys(["ngram", "eagle", "eagle3"]),
        "speculative_config_keys": {"model": None, "method": None},
        "draft_architectures": {"Eagle3OwlForCausalLM": "owl_eagle3.Eagle3Owl"},
        "architectures": dict.fromkeys([OWL, WREN, KITE, "MothForCausalLM"]),
        "transformers_served": {"MothForCausalLM": "TransformersForCausalLM"},
        "eagle3_targets": {OWL: None, WREN: "unverified", "MothForCausalLM": None},
        "eagle3_model_types": {"owl": None, "wren": None},
        "speculators_types": {"eagle3": None},
        "mtp_drafts": {**dict.fromkeys(["owl", "owl2", "owl_mtp"], "OwlMTPModel"), WREN: "unverified"},
        "min_sm": {"fp8": 80, "fp4": 100},
        "server_options": {
            **HELP,
            **dict.fromkeys(["--enable-log", "--no-enable-log"], "switch"),
            **dict.fromkeys(["--port", "--tensor-parallel-size", "-tp"]),
            **dict.fromkeys(["--kv-cache-dtype", "--loader", "--head", "--offload"]),
            "--origins": "list",
        },
        "option_types": {
            **{
                "enable_log": "switch",
                "origins": "text",
                "port": "integer",
                "tensor_parallel_size": "integer",
            },
            **{"kv_cache_dtype": "choice", "loader": "text", "head": "text", "offload": "object"},
            **{"offload.mode": "choice", "offload.blocks": "count", "offload.ratio": "number"},
            **{"offload.level": "any", "offload.raw": "any"},
            **{"offload.graphs": "upper_choice", "offload.kernel": "lower_choice"},
            **{"offload.passes": "object", "offload.passes.fuse": "switch"},
        },
        "option_choices": dict.fromkeys(
            ["kv_cache_dtype=auto", "kv_cache_dtype=fp8", "offload.mode=lazy", "offload.mode=eager"]
        )
        | dict.fromkeys(["offload.graphs=FULL", "offload.kernel=deep_gemm"]),
        "option_aliases": {"-tp": "tensor_parallel_size"},
        "environment": {"VLLM_PORT": None, "XDG_HOME": None, "VLLM_OLD": "removed"},
        "pipeline_targets": {OWL: None},
        "quantization_methods": {"fp8": None, "fp4": None},
    },
    "sglang": {
        "methods": dict.fromkeys(["EAGLE", "EAGLE3", "NEXTN"]),
        "draft_architectures": {"OwlForCausalLMEagle3": "wren.OwlForCausalLMEagle3"},
        "architectures": dict.fromkeys([OWL, WREN, KITE]),
        "eagle_targets": {OWL: None, WREN: None},
        "eagle3_targets": {OWL: None, WREN: "unverified"},
        "dflash_targets": {OWL: None, WREN: "unverified"},
        "mtp_drafts": {OWL: "OwlForCausalLMNextN"},
        "min_sm": {"fp8": 80},
        "server_options": {
            **HELP,
            **dict.fromkeys(["--port", "--tp-size", "--tensor-parallel-size", "--speculative-algorithm"]),
            "--quiet": "switch",
        },
        "option_types": {
            "port": "integer",
            "tp_size": "integer",
            "quiet": "switch",
            "speculative_algorithm": "choice",
        },
        "option_choices": dict.fromkeys(["speculative_algorithm=EAGLE", "speculative_algorithm=NEXTN"]),
        "option_aliases": {"--tensor-parallel-size": "tp_size"},
        "environment": {"SGLANG_FAST": "switch", "SGLANG_NAME": None, "SGLANG_OLD": "removed"},
        "pipeline_targets": {OWL: None, WREN: None},
        "quantization_methods": {"fp8": None, "fp4": "unverified"},
    },
    "tensorrt_llm": {
        "methods": {"Eagle": None, "DFlash": None},
        "serve_flags": {"--port": "integer"},
        "option_types": {"tokenizer_mode": "choice"},
        "option_choices": {"tokenizer_mode=auto": None},
        "speculative_config_keys": dict.fromkeys(
            [
                "decoding_type",
                "speculative_model",
                "speculative_model_dir",
                "eagle3_one_model",
                "attention_backend",
            ]
        ),
        "method_keys": {
            **{
                f"{method}.speculative_model{end}": "text"
                for method in ("Eagle", "DFlash")
                for end in ("", "_dir")
            },
            "Eagle.eagle3_one_model": "switch",
            "DFlash.attention_backend": "choice",
        },
        "method_choices": dict.fromkeys(["DFlash.attention_backend=VANILLA", "DFlash.attention_backend=FA4"]),
        "architectures": dict.fromkeys([OWL, WREN, KITE, "MothForConditionalGeneration"]),
        "draft_architectures": {"EAGLE3OwlForCausalLM": "modeling_speculative.Eagle3ForCausalLM"},
        "eagle3_one_model_targets": ONE_MODEL,
        "eagle3_two_model_targets": {**ONE_MODEL, WREN: "works"},
        "dflash_targets": ONE_MODEL,
        "mtp_targets": dict.fromkeys(["owl", "owl2", "wren"], "works"),
    },
}


@pytest.fixture
def read(tmp_path):
    def tables(name, *edits, version="1.3.0", rested_on=(), files=None):
        with open_packages(write_tree(tmp_path, source_files(name, version, edits) | (files or {}))) as found:
            return read_release(found[0], version, extractors(found[0].backend, rested_on), False).tables

    return tables


@pytest.mark.parametrize("name", EXPECTED)
def test_every_table(read, name):
    assert read(name) == {**EXPECTED[name], "source_digests": {}}


def test_transformers_backend_is_unverified_where_the_release_forbids_what_it_needs(read):
    metadata = {"vllm-1.3.0.dist-info/METADATA": "Requires-Dist: transformers<5,>=4.56\n"}
    assert read("vllm", files=metadata)["eagle3_targets"]["MothForCausalLM"] == "unverified"


def test_trtllm_methods_from_the_older_look_up_table(read):
    dispatch = """
    @classmethod
    def from_dict(cls, data):
        return {"Eagle": EagleDecodingConfig}[data["decoding_type"]]
    """
    tables = read("tensorrt_llm", ("_private: int = 0", dispatch), version="1.0.0")
    assert (tables["methods"], tables["dflash_targets"]) == ({"Eagle": None}, {})


@pytest.mark.parametrize(
    "replacement", ["", "eagle3_one_model: bool = True\n    def force(self): self.eagle3_one_model = True"]
)
def test_trtllm_two_model_mode_removed_or_overridden(read, replacement):
    tables = read("tensorrt_llm", ("eagle3_one_model: bool = True", replacement))
    assert tables["eagle3_two_model_targets"] is None


@pytest.mark.parametrize(
    ("name", "old", "table"),
    [
        ("vllm", "SpeculativeMethod", "methods"),
        ("vllm", "register_speculator", "speculators_types"),
        ("vllm", "--tensor-parallel-size", "server_options"),
        ("sglang", "set_eagle3_layers_to_capture", "eagle3_targets"),
        ("sglang", "get_min_capability", "min_sm"),
        ("tensorrt_llm", "maybe_capture_hidden_states", "eagle3_one_model_targets"),
        ("tensorrt_llm", "MTPForCausalLM", "mtp_targets"),
    ],
)
def test_moved_source_is_not_taken_for_lost_support(read, name, old, table):
    with pytest.raises(InputError, match=f"(?s)not laid out as expected.*\n  {table}: "):
        read(name, (old, old[:-1]))


def test_source_that_does_not_parse_is_named(read):
    with pytest.raises(InputError, match=r"owl\.py: this Python cannot parse it"):
        read("sglang", ("EntryClass = Owl", "<<<<<<< HEAD\nEntryClass = Owl"))


def test_traced_code_reaches_nothing_outside(read, tmp_path):
    attempt = f"open({str(tmp_path / 'ran')!r}, 'w').write('x'); settings = get_kwargs"
    assert "--port" in read("vllm", ("settings = get_kwargs", attempt))["server_options"]
    assert not (tmp_path / "ran").exists()


def test_digest_paths(read):
    file = "model_executor/models/owl_eagle3.py"
    found = [file, f"{file}:Eagle3Owl", f"{file}:Eagle3Owl.load_weights", f"{file}:load_weights"]
    lost = ["nowhere.py", f"{file}:Eagle3Owl.nothing", f"../vllm/{file}"]
    digests = read("vllm", rested_on=found + lost)["source_digests"]
    assert [path for path, value in digests.items() if value == "absent"] == lost
    assert len({digests[path] for path in found[:3]}) == 3
    assert digests[found[2]] == digests[found[3]]


def test_digest_sees_code_but_not_its_layout():
    plain = digest(ast.parse("def f(x): return g(x, f'{x}a')"))
    assert digest(ast.parse('def f(x):\n  "Doc."\n  # why\n  return g(x,\n f"{x}a",)')) == plain
    assert digest(ast.parse("def f(x): return g(x, f'{x}b')")) != plain
