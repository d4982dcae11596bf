"""The option tables against the newest engines' own parsers."""

import pytest

from tests.extract.real_parsers import disagreements
from tests.oracle.engines import venv_of


@pytest.mark.parametrize("backend", ["vllm@0.36.0", "sglang@1.0.1"])
def test_tables_agree_with_the_engine(backend):
    if not venv_of(backend).is_dir():
        pytest.skip(f"needs {backend}; see tests/oracle/README.md")
    compared, wrong = disagreements(backend)
    assert compared > 1000 and wrong == []
