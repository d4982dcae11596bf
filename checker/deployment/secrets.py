"""Which values may be printed. Any other is replaced as it is read, so that no format can show it."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache

from ..files.json_types import Json
from ..rulebook.book import Backend
from .catalog import catalog_of
from .engine_args import ENVIRONMENT, Unexpanded

# `tokens` are counted and `keys` are listed; one `token` or `key` opens something.
_SECRET_NAME = re.compile(
    r"(?:token|key|pass|pwd|pin|pat|dsn|auth\w*|cookie|signature)$|secret|passw|passphrase|credential",
    re.IGNORECASE,
)
_PLAIN = re.compile(r"[\w.,:/+=~^*\[\]() -]{0,300}")
_NUMBERS = re.compile(
    r"(?:[\[\](), -]*(?:\d{1,13}(?:\.\d{1,18})?(?:e-?\d+|[kKmMgG]i?[bB]?)?(?![\w.])))*[\[\](), ]*"
)
_SWITCH = re.compile(r"[01]?|true|false|on|off|yes|no|none|auto", re.IGNORECASE)
_WITHOUT_TEXT = {"integer", "count", "number", "switch", "choice", "size", "length", "si_size"}
_WITHOUT_TEXT |= {"upper_choice", "lower_choice"}
_ENGINE_VARIABLES = (
    "VLLM_",
    "SGLANG_",
    "SGL_",
    "TRTLLM_",
    "TLLM_",
    "NCCL_",
    "CUDA_",
    "UCX_",
    "OMP_",
    "TORCH_",
)


class Secrets:
    def __init__(self, backend: Backend) -> None:
        self.backend, self.catalog = backend, catalog_of(backend)

    def is_secret(self, name: str) -> bool:
        if name in self.catalog.options:
            return self.catalog.is_secret(name)
        parts = name.replace("-", "_").split(".")
        return self.catalog.is_secret(name) or any(_SECRET_NAME.search(part) for part in parts)

    def may_print(self, name: str, value: Json) -> bool:
        if value is None or isinstance(value, bool | Unexpanded):
            return True
        if isinstance(value, Mapping):
            return all(_is_plain(str(k)) and self.may_print(f"{name}.{k}", v) for k, v in value.items())
        if isinstance(value, list):
            return all(self.may_print(name, item) for item in value)
        text = str(value)
        if self.is_secret(name):
            return False
        if _SWITCH.fullmatch(text):
            return True
        is_variable = name.startswith(ENVIRONMENT)
        if len(text) < 20_000 and _NUMBERS.fullmatch(text) and (not is_variable or self.is_engines(name)):
            return True
        if self.catalog.option(name).type == "object":
            return False
        known = self.catalog.is_modelled(name) or self._harmless.fullmatch(name) or self._has_no_text(name)
        return bool(known) and _is_plain(text)

    def is_engines(self, variable: str) -> bool:
        name = variable.removeprefix(ENVIRONMENT)
        return name.startswith(_ENGINE_VARIABLES) or self.catalog.is_modelled(variable)

    def _has_no_text(self, name: str) -> bool:
        table = "environment" if name.startswith(ENVIRONMENT) else "option_types"
        key = name.removeprefix(ENVIRONMENT)
        spans = [span for each in self.backend.tables.get(table, ()) for span in each.entries.get(key, ())]
        return any(span.value in _WITHOUT_TEXT for span in spans)

    @cached_property
    def _harmless(self) -> re.Pattern[str]:
        names = (name for section in self.backend.serving for name in section.harmless)
        return re.compile("|".join(re.escape(name).replace(r"\*", "[^.]*") for name in names) or "(?!)")


@lru_cache(maxsize=32)
def secrets_of(backend: Backend) -> Secrets:
    return Secrets(backend)


def _is_plain(text: str) -> bool:
    """Not an address, a header or a query, in which a password may ride along."""
    return _PLAIN.fullmatch(text) is not None and "://" not in text


def withheld(name: str, *, is_json: bool = False) -> Unexpanded:
    """The variable that stands for an option's value in a printed command."""
    last = name.rpartition(".")[2]
    variable = last if name == ENVIRONMENT + last else re.sub(r"\W", "_", last.upper(), flags=re.ASCII)
    return Unexpanded.of(f"${variable.lstrip('0123456789') or 'VALUE'}", is_json=is_json)


def without_login(location: str) -> str:
    return re.sub(r"(?<=://)[^/\s]*@|(?<=\w)[?#].*", "", location) if "://" in location else location
