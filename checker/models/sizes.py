"""A tensor's dimension in terms of a config, such as `num_attention_heads * head_dim`."""

from functools import cache
from typing import NamedTuple

from ..files.json_types import is_number
from .config import ModelConfig

_LARGEST_RATIO = 1024


class Size(NamedTuple):
    """A sum of products of config fields and numbers."""

    terms: tuple[tuple[str | int, ...], ...]

    @property
    def fields(self) -> list[str]:
        return [factor.lstrip("/") for term in self.terms for factor in term if isinstance(factor, str)]

    @property
    def field(self) -> str | None:
        """The field that it is, if it is just one."""
        match self.terms:
            case ((str(name),),):
                return name
        return None

    def of(self, config: ModelConfig) -> int | None:
        total = 0
        for term in self.terms:
            product: float = 1
            for factor in term:
                if isinstance(factor, int):
                    product *= factor
                elif value := config.size(factor.lstrip("/")):
                    product = product // value if factor[0] == "/" else product * value
                elif is_number(ratio := config.raw.get(factor)) and 0 <= ratio < _LARGEST_RATIO:
                    product *= ratio
                else:
                    return None
            total += int(product)
        return total

    def substituted(self, field: str, by: "Size") -> "Size":
        terms = [term for term in self.terms if field not in term]
        for term in self.terms:
            if field in term:
                at = term.index(field)
                terms += [term[:at] + replacement + term[at + 1 :] for replacement in by.terms]
        return Size(tuple(terms))


@cache
def size(text: str | int) -> Size:
    terms = (term.split("*") for term in str(text).replace(" ", "").replace("/", "*/").split("+"))
    return Size(tuple(tuple(int(w) if w.lstrip("-").isdecimal() else w for w in term) for term in terms))
