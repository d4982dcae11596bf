"""Collecting options from flags, files and variables, each under its one name."""

import json
import re
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from ..errors import InputError
from ..files.documents import parse_json
from ..files.json_types import Json, JsonObject
from ..rulebook.book import Backend
from .dotted import leaves
from .engine_args import ENVIRONMENT, EngineArgs, Origin, Spelled
from .flags import Meaning, dashed, speller_of
from .option_types import coerced, guessed
from .secrets import secrets_of, withheld, without_login
from .sources.gaps import Gaps
from .sources.reading import MARK, is_decided
from .sources.word import Place, Word

_FLAG = re.compile(r"--?[A-Za-z]")
_WHOLE_FLAG = re.compile(r"--?[\w.+\[\]-]{1,200}", re.ASCII)
_TYPOGRAPHY = re.compile("^[\u2013\u2014]|^[{[]?[\u2018\u201c]")
_BROKEN_CONTINUATION = re.compile(r"\s+(--|#|$)|\\$")
_as_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
_JSON_WORDS = {"true": True, "false": False, "null": None}
_MOST_OPTIONS = 2_000


class ArgsParser:
    def __init__(self, backend: Backend, gaps: Gaps | None = None) -> None:
        self.speller, self.secrets, self.gaps = speller_of(backend), secrets_of(backend), gaps or Gaps()
        self.catalog = self.speller.catalog
        self.options: dict[str, Json] = {}
        self.spelled: dict[str, Spelled] = {}
        self.places: dict[str, str] = {}
        self.passed_over: dict[str, Json] = {}
        self.paths: dict[str, str] = {}  # of checkpoints and the options file, as the server gets them
        command, speculation = self.catalog.command, self.catalog.speculation
        self._path_options = (command.target_option, command.file_option, speculation.draft_option)

    def args(self) -> EngineArgs:
        return EngineArgs(self.options, self.spelled, places=self.places, passed_over=self.passed_over)

    def add_variables(self, variables: Mapping[str, Word]) -> None:
        for name, value in variables.items():
            if re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
                self._set(ENVIRONMENT + name, str(value), Spelled("environment", name), value.place)

    def add_flags(self, words: Sequence[Word]) -> list[Word]:
        """Returns the words that belong to no flag."""
        positional, rest = [], list(reversed(words))
        while rest:
            word = rest.pop()
            _refuse_garbled(word)
            if flags := self.gaps.flags_in(word):
                self._undecided_flags(word, flags)
            elif _FLAG.match(word):
                self._flag(word, rest)
            else:
                positional.append(word)
        return positional

    def _flag(self, word: Word, rest: list[Word]) -> None:
        typed, values = self._split(word)
        if not is_decided(typed):
            self.gaps.need("a flag", word)
            return
        if not _WHOLE_FLAG.fullmatch(typed):
            raise InputError(f"{word.place}: a flag and its value must be two words, or be joined by `=`.")
        head, *keys = typed.split(".")
        flag = self.speller.full_flag(head) or head
        arity = "value" if keys else self.speller.arity(flag)
        wants = arity != "switch" and not values
        while wants and rest and not _FLAG.match(rest[-1]) and not self.gaps.flags_in(rest[-1]):
            if values and MARK.fullmatch(rest[-1]):
                break  # it may as well hold further flags
            _refuse_garbled(rest[-1])
            values.append(rest.pop())
            wants = arity == "list"
        meaning = self.speller.meaning(flag)
        if not values and (arity == "value" or (arity != "switch" and self.secrets.is_secret(meaning.name))):
            raise InputError(f"{word.place}: {typed} needs a value.")
        value: Json = values if arity == "list" else values[0] if values else True
        self.add(meaning, value, Spelled("flag", head, tuple(keys)), word.place)

    def _split(self, word: Word) -> tuple[str, list[Word]]:
        typed, has_value, _ = word.partition("=")
        if has_value:
            return typed, [word.cut(len(typed) + 1)]
        if not self.speller.full_flag(typed.partition(".")[0]) and typed[:2] in self.speller.all_flags:
            return typed[:2], [word.cut(2)]  # -O3
        return typed, []

    def _undecided_flags(self, word: Word, flags: Sequence[str]) -> None:
        names = [self.speller.meaning(self.speller.full_flag(flag) or flag).name for flag in flags]
        open_flags = [flag for flag, name in zip(flags, names, strict=True) if not self._cannot_matter(name)]
        if "*" in flags:
            self.gaps.need("part of the command", word)
        elif open_flags:
            matters = any(self._is_judged(name) for name in names)
            shown = open_flags[0] if _WHOLE_FLAG.fullmatch(open_flags[0]) else "a flag"
            (self.gaps.need if matters else self.gaps.note)(f"whether {shown} is given", word)

    def _cannot_matter(self, name: str) -> bool:
        is_address = any(fnmatchcase(name, pattern) for pattern in self.catalog.command.addresses)
        return is_address or self.secrets.is_secret(name) or self._is_idle(name)

    def _is_idle(self, name: str) -> bool:
        if self.catalog.is_modelled(name):
            return False
        return self.catalog.is_irrelevant(name) or (
            name.startswith(ENVIRONMENT) and not self.secrets.is_engines(name)
        )

    def _is_judged(self, name: str) -> bool:
        holds_judged = any(known.startswith(f"{name}.") for known in self.catalog.options)
        return (self.catalog.is_modelled(name) or holds_judged) and not self._cannot_matter(name)

    def add_document(self, document: JsonObject, origin: Origin, text: Word | None = None) -> None:
        """`text` is where it was written, unless its keys know that themselves."""
        for key, value in document.items():
            if not is_decided(str(key)):
                self.gaps.need("an option", key)
                continue
            head, *keys = str(key).split(".")
            spelled = Spelled(origin, head, tuple(keys), nested=isinstance(value, Mapping))
            written = _from_key(text, str(key)) if text else None
            place = key.place if isinstance(key, Word) else written and written.place
            self.add(self._meaning_of_key(head, origin), value, spelled, place or None, written)

    def _meaning_of_key(self, key: str, origin: Origin) -> Meaning:
        if self.speller.table is None and (origin == "file" or self.catalog.is_modelled(key)):
            return Meaning(self.speller.key_aliases.get(key, key))
        flag = f"--{key.lstrip('-')}"
        return self.speller.meaning(self.speller.full_flag(flag) or dashed(flag))

    def add(
        self, meaning: Meaning, value: Json, spelled: Spelled, place: Place | None, text: Word | None = None
    ) -> None:
        name, keeps_nulls = ".".join((meaning.name, *spelled.keys)), False
        if meaning.negated:
            value = not coerced(value, "switch")
        elif isinstance(value, str) and value.lstrip().startswith(("{", "[")):
            text, typed = value if isinstance(value, Word) else text, self._holds_json(name, spelled)
            parsed = self._parsed(value, spelled, place, strict=typed)
            # Free-form JSON stays the user's own text, unless part of it must be withheld or left open.
            if not typed and self.secrets.may_print(name, parsed) and is_decided(value):
                self._store(name, str(value), spelled, place)
                return
            value, keeps_nulls = parsed, not typed
        elif isinstance(value, str) and spelled.origin == "flag":
            value = self._from_word(name, value, dotted=bool(spelled.keys))
        if isinstance(value, Mapping) and (keys := [key for key in value if not is_decided(str(key))]):
            self.gaps.need(f"a key of {spelled}", keys[0])
            return
        for leaf, item in leaves(name, value):
            path = leaf[len(meaning.name) :].split(".")[1:]
            own = _place_within(value, path[len(spelled.keys) :], text) or place
            if item is None and (keeps_nulls or self.catalog.option(leaf).null_differs):
                self.options[leaf] = None
            self._set(self._own_name(leaf), item, spelled._replace(keys=tuple(path)), own)

    def _holds_json(self, name: str, spelled: Spelled) -> bool:
        return bool(spelled.keys) or self.catalog.option(name).type in ("object", "list", "integers")

    def _parsed(self, text: str, spelled: Spelled, place: Place | None, *, strict: bool) -> Json:
        try:
            value: Json = parse_json(self.gaps.as_json(text), f"the value of {str(spelled)[:200]}")
        except InputError as error:
            if strict and is_decided(text):
                raise InputError(f"{place}: {error}" if place and place.file else str(error)) from None
            return text
        return value

    def _from_word(self, name: str, word: str, *, dotted: bool) -> Json:
        if self.catalog.option(self._own_name(name)).type is not None:
            return word
        return _JSON_WORDS.get(word.lower(), guessed(word)) if dotted else guessed(word)

    def _own_name(self, name: str) -> str:
        head, dot, keys = name.partition(".")
        if self.catalog.option(head).dashed_keys is not None:
            name = head + dot + keys.replace("-", "_")
        return self.speller.key_aliases.get(name, name)

    def _set(self, name: str, value: Json, spelled: Spelled, place: Place | None) -> None:
        text = value if isinstance(value, str) else _as_json(value)
        in_json = bool(spelled.keys) and (not isinstance(value, str) or self.gaps.is_bare(text))
        if name in self._path_options and isinstance(value, str):
            self.paths[name] = Word.at(value, place) if place else value
            value = without_login(str(value)) if is_decided(value) else self.gaps.placeholder(name, value)
        elif not is_decided(text):
            if not self._cannot_matter(name):
                say = self.gaps.need if self._is_judged(name) else self.gaps.note
                say(str(spelled), Word.at(text, place) if place else text)
            value = withheld(name, is_json=in_json)
            value = (
                value if self.secrets.is_secret(name) else self.gaps.placeholder(name, text, is_json=in_json)
            )
            if self.catalog.is_modelled(name):
                self.passed_over[name] = value
                return
        elif self.secrets.may_print(name, value):
            value = coerced(_plain(value), self.catalog.option(name).type)
        else:
            value = withheld(name, is_json=in_json)
        if value is not None:
            self._store(name, value, spelled, place)

    def _store(self, name: str, value: Json, spelled: Spelled, place: Place | None) -> None:
        if (earlier := self.spelled.get(name)) and bool(earlier.keys) != bool(spelled.keys):
            spelled = spelled._replace(twice=True)
        self.options[name], self.spelled[name] = value, spelled
        if place and place.file:
            self.places[name] = str(place)
        if len(self.options) > _MOST_OPTIONS:
            raise InputError(f"there are more than {_MOST_OPTIONS:,} options, which no engine has.")


def _refuse_garbled(word: Word) -> None:
    if _TYPOGRAPHY.match(word):
        raise InputError(f"{word.place}: has a typographic dash or quote, which a shell passes on as it is.")
    if _BROKEN_CONTINUATION.match(word):
        raise InputError(f"{word.place}: a `\\` stands before a space, not at the end of a line.")


def _plain(value: Json) -> Json:
    if isinstance(value, Mapping):
        return {str(key) if isinstance(key, Word) else key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Word) else value


def _from_key(text: Word, key: str) -> Word:
    """The text from the key on, preferring the least indented."""
    pattern = rf"""(?m)^["']?{re.escape(key)}["']?\s*:"""
    found = re.search(pattern, text) or re.search(pattern.replace("^", r"(?<![\w-])", 1), text)
    return text.cut(found.start()) if found else text


def _place_within(value: Json, keys: Sequence[str], text: Word | None) -> Place | None:
    place = None
    for key in keys:
        own = next((k for k in value if k == key), None) if isinstance(value, Mapping) else None
        value = value.get(key) if isinstance(value, Mapping) else None
        text = _from_key(text, key) if text and not isinstance(own, Word) else text
        place = own.place if isinstance(own, Word) else text.place if text else None
    return place
