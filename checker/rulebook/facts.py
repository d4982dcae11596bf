"""Declaring the facts that rules may name. Each is a typed property of the class that knows it."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

Value = TypeVar("Value")

TABLE_FACT = re.compile(r"table\.(\w+)(?:\[(.+)\])?")
# Facts of these scopes depend on the checkpoints and the method alone.
MODEL_SCOPES = frozenset(("draft", "trained", "target", "target_config", "pair", "trait"))


class fact(cached_property[Value]):
    """A property that rules can ask for. Its docstring is its entry in the manual."""

    if not TYPE_CHECKING:  # before Python 3.12 it takes a lock, which costs more than most facts

        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            value = vars(instance)[self.attrname] = self.func(instance)
            return value


def facts_of(owner: type) -> dict[str, str]:
    declared = ((name, getattr(owner, name)) for name in dir(owner))
    return {name: value.__doc__ or "" for name, value in declared if isinstance(value, fact)}
