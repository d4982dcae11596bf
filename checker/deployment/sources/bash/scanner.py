"""The words of one command: quotes, expansions and redirections.

tree-sitter-bash finds the commands. It misplaces the ends of some words (`$A/x-$B.y`), so they are cut here.
"""

import re

from ..word import Place, Word
from .tokens import Arithmetic, Assignment, Literal, Parameter, Parts, Redirect, Substitution, Token


class Unreadable(Exception):
    def __init__(self, place: Place, cause: str = "") -> None:
        self.place = place
        self.cause = cause or "cannot be read as shell; perhaps a quote, bracket or block is never closed"


_BLANK = re.compile(r"(?:[ \t]|\\\n)*")
_BLANK_LINES = re.compile(r"(?:[ \t\n]|\\\n|#[^\n]*)*")
_BETWEEN_PATTERNS = re.compile(r"(?:[ \t|]|\\\n)*")
_REDIRECT = re.compile(r"(?:\d{0,3}|\{\w{1,99}\})(?:<<<|>>|[<>]&|<>|>\||[<>](?![(<]))|&>>?")
_PLACEHOLDER = re.compile(r"<[A-Za-z][\w./-]{0,60}>")
_TEST_OPERATOR = re.compile(r"&&|\|\||[()<>]")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)?(?:\[([^\]\n]{1,200})\])?(\+?)=", re.ASCII)
_NAME = re.compile(r"[A-Za-z_]\w*|[\d@*#?$!-]", re.ASCII)
_BRACED = re.compile(r"([#!](?![}:]))?([A-Za-z_]\w*|\d+|[@*#?$!-])", re.ASCII)
_OPERATOR = re.compile(r":?[-=+?]|##?|%%?|/[/#%]?|\^\^?|,,?|[:@]|")
_BRACKETS = re.compile(r"""[()"`]|\\.|'[^']*'|(?<!\S)#[^\n]*|<<<|<<-?\s*['"\\]?(\w+)['"]?""", re.DOTALL)
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*)`", re.DOTALL)
_ANSI_C = re.compile(r"\$'((?:[^'\\]|\\.)*)'", re.DOTALL)
_SPECIAL = re.compile(r"""[\s;&|<>()\\'"$`}\]/:]""", re.ASCII)
_BARE_WORD = re.compile(r"[\w./-]+(?=[ \t\n]|\Z)", re.ASCII)  # as most are
_WORD_END = " \t\n;&|<>()"
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", "'": "'", '"': '"'}


def cost(text: str) -> float:
    """Of scanning it, in steps."""
    return len(_SPECIAL.findall(text)) / 3


def unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), text)


class Scanner:
    def __init__(self, script: Word, start: int = 0, end: int | None = None) -> None:
        self.script, self.position, self.end = script, start, len(script) if end is None else end

    def command(self) -> tuple[list[Token], list[Redirect]]:
        tokens, redirects = [], []
        while self._skip(_BLANK):
            if redirect := self._take(_REDIRECT):
                self._refuse_placeholder(redirect.end() - 1)
                self._skip(_BLANK)
                redirects.append(Redirect(redirect[0], self.token()))
            elif self._ahead("#"):
                raise Unreadable(self._place)
            else:
                tokens.append(self.token())
        return tokens, redirects

    def test(self) -> list[Token]:
        """What stands between `[[` and `]]`."""
        tokens: list[Token] = []
        while self._skip(_BLANK_LINES):
            if tokens and tokens[-1].literal == "=~":
                tokens.append(Token(self._parts(" \t\n"), self._place))
            elif operator := self._take(_TEST_OPERATOR):
                tokens.append(Token((Literal(operator[0], False),), self._place))
            else:
                tokens.append(self.token())
        return tokens

    def patterns(self) -> list[Token]:
        """Those of one arm of a `case`."""
        tokens = []
        while self._skip(_BETWEEN_PATTERNS):
            tokens.append(self.token())
        return tokens

    def document(self) -> Parts:
        """A here-document, or arithmetic: expansions hold, quotes are text."""
        return self._parts("", quoted=True, in_document=True)

    def token(self) -> Token:
        place, start = self._place, self.position
        if bare := self._take(_BARE_WORD):
            return Token((Literal(self.script.cut(start, bare.end()), False),), place)
        if self._ahead(("<(", ">(")):
            self.position += 1
            return Token((Substitution(self._bracketed(), True, as_file=True),), place)
        head = _ASSIGNMENT.match(self.script, start, self.end)
        if head and (head[1] or head[2]):
            subscript = head[2] and Scanner(self.script, *head.span(2))._parts("")
            self.position = head.end()
            elements = self._elements() if self._ahead("(") else None
            value = self._parts(_WORD_END)
            assignment = Assignment(head[1] or "", subscript or None, bool(head[3]), value, elements)
            return Token((Literal(self.script.cut(start, head.end()), False), *value), place, assignment)
        parts = self._parts(_WORD_END)
        if self.position == start:
            raise Unreadable(place)
        return Token(parts, place)

    @property
    def _place(self) -> Place:
        return self.script.place_at(self.position)

    def _ahead(self, text: str | tuple[str, ...]) -> bool:
        return self.script.startswith(text, self.position, self.end)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.script, self.position, self.end):
            self.position = found.end()
        return found

    def _need(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise Unreadable(self._place)

    def _skip(self, pattern: re.Pattern[str]) -> bool:
        self._take(pattern)
        return self.position < self.end

    def _close(self, bracket: str) -> None:
        if not self._ahead(bracket):
            raise Unreadable(self._place)
        self.position += 1

    def _refuse_placeholder(self, start: int) -> None:
        if _PLACEHOLDER.match(self.script, start):
            raise Unreadable(self._place, "holds a <placeholder>. Write the value in its place")

    def _elements(self) -> tuple[Token, ...]:
        self.position += 1
        elements = []
        while self._skip(_BLANK_LINES) and not self._ahead(")"):
            elements.append(self.token())
        self._close(")")
        return tuple(elements)

    def _parts(self, stops: str, *, quoted: bool = False, in_document: bool = False) -> Parts:
        parts: list[Literal | Parameter | Substitution | Arithmetic] = []
        script, start = self.script, self.position  # of the text that is not yet in a part
        while special := _SPECIAL.search(script, self.position, self.end):
            at, char = special.start(), special[0]
            if char in stops:
                break
            self.position = at
            found = self._special(char, stops, quoted, in_document)
            if found is None:
                self.position = at + 1
                continue
            parts += [Literal(script.cut(start, at), quoted)] * (at > start)
            parts += found
            start = self.position
        self.position = special.start() if special else self.end
        return (*parts, *[Literal(script.cut(start, self.position), quoted)] * (self.position > start))

    def _special(self, char: str, stops: str, quoted: bool, in_document: bool) -> Parts | None:
        at = self.position
        if char == "\\":
            escaped = self.script[at + 1 : min(at + 2, self.end)]
            if not escaped or (quoted and escaped not in "$`\\\n" + stops + '"' * (not in_document)):
                return None
            self.position += 2
            return () if escaped == "\n" else (Literal(self.script.cut(at + 1, at + 2), True),)
        if char == "'" and not quoted:
            end = self.script.find("'", at + 1, self.end)
            self.position = end if end > 0 else at + 1
            self._close("'")
            return (Literal(self.script.cut(at + 1, end), True),)
        if char == '"' and not in_document:
            self.position += 1
            parts = self._parts('"', quoted=True)
            self._close('"')
            return parts or (Literal("", True),)
        if char == "`":
            return (Substitution(self.script.cut(*self._need(_BACKTICKS).span(1)), quoted),)
        return self._dollar(quoted) if char == "$" else None

    def _dollar(self, quoted: bool) -> Parts | None:
        if not quoted and (found := self._take(_ANSI_C)):
            return (Literal(unescaped(found[1]), True),)
        self.position += 1
        if self._ahead("("):
            inner = self._bracketed()
            if inner.startswith("(") and inner.endswith(")"):
                return (Arithmetic(Scanner(inner).document()),)
            return (Substitution(inner, quoted),)
        if self._ahead("{"):
            return (self._braced(quoted),)
        name = self._take(_NAME)
        return name and (Parameter(name[0], quoted),)

    def _braced(self, quoted: bool) -> Parameter:
        self.position += 1
        prefix, name = self._need(_BRACED).groups("")
        subscript = None
        if self._ahead("["):
            self.position += 1
            subscript = self._parts("]")
            self._close("]")
        operator = self._need(_OPERATOR)[0]
        divider = operator[:1] if operator == ":" or operator.startswith("/") else ""
        # A pattern stays one within double quotes.
        operands = [self._parts("}" + divider, quoted=quoted and operator[-1:] in "-=+?")]
        if divider and self._ahead(divider):
            self.position += 1
            operands.append(self._parts("}"))
        self._close("}")
        return Parameter(name, quoted, prefix, subscript, operator, tuple(operands))

    def _bracketed(self) -> Word:
        start, depth = self.position, 0
        while found := _BRACKETS.search(self.script, self.position, self.end):
            self.position = found.end()
            if found[0] in ('"', "`"):
                self.position = found.start()
                self._special(found[0], "", False, False)
            elif found[1] and not self.script.startswith("((", start):
                end = re.compile(rf"\n\t*{found[1]}\b").search(self.script, self.position, self.end)
                self.position = end.end() if end else self.position
            depth += (found[0] == "(") - (found[0] == ")")
            if depth == 0:
                return self.script.cut(start + 1, self.position - 1)
        raise Unreadable(self.script.place_at(start))
