"""The names, types and choices of a launcher's options, as tables."""

from collections.abc import Callable, Iterator

from .hints import Key, keys_of
from .options import Parser, name_of
from .symbols import Source
from .tables import Entries, Extractor
from .validators import LOWER, UPPER


def option_keys(parser: Parser) -> dict[str, Key]:
    """Each option and each key of its config object. Of flags that share a name, the plainest speaks."""
    found: dict[str, Key] = {}
    for argument in sorted(parser.arguments, key=lambda a: a.name not in map(name_of, a.flags)):
        if argument.name not in found:
            found[argument.name] = Key(argument.name, argument.type, argument.choices, argument.default)
            found |= {key.name: key for key in keys_of(argument.cls, argument.name)} if argument.cls else {}
    return found


def _aliases(parser: Parser) -> Iterator[tuple[str, str]]:
    for argument in parser.arguments:
        if argument.stores:
            yield from ((flag, argument.name) for flag in argument.flags if name_of(flag) != argument.name)


def _choices(parser: Parser) -> Entries:
    keys = option_keys(parser).values()
    return dict.fromkeys(f"{key.name}={value}" for key in keys for value in key.choices if value is not None)


def _types(parser: Parser) -> Entries:
    return {
        name: "choice" if key.choices and key.type not in (UPPER, LOWER) else key.type
        for name, key in option_keys(parser).items()
    }


def option_extractors(evidence: str, parser: Callable[[Source], Parser]) -> list[Extractor]:
    return [
        Extractor("option_types", evidence, lambda source: _types(parser(source))),
        Extractor("option_choices", evidence, lambda source: _choices(parser(source))),
        Extractor("option_aliases", evidence, lambda source: dict(_aliases(parser(source)))),
    ]
