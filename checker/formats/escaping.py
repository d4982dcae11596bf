"""Keeps text from a checkpoint as text on a terminal and in a CI log. Every format starts from here."""

import re

# GitHub Actions obeys `::name` at the start of a line and `##[name]` anywhere; Azure obeys `##vso[name]`.
_LOG_COMMAND = re.compile(r"^( *):(?=:)|#(?=#(?:vso)?\[)", re.MULTILINE | re.IGNORECASE)


def printable(text: str, *, keep_newlines: bool = False) -> str:
    """Control, escape, bidi and other invisible characters spelt out, as `\\x1b` or `\\u202e`."""
    if not text.isprintable():
        text = "\n".join(map(_spelt_out, text.split("\n"))) if keep_newlines else _spelt_out(text)
    return without_log_commands(text)


def _spelt_out(line: str) -> str:
    return line if line.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


def printable_command(command: str) -> str:
    """A shell command keeps its continuation lines, and no other line break."""
    return "\\\n".join(printable(part) for part in command.strip().split("\\\n"))


def without_log_commands(text: str) -> str:
    if "::" not in text and "##" not in text:
        return text
    return _LOG_COMMAND.sub(lambda match: f"{match[0][:-1]}\\x{ord(match[0][-1]):02x}", text)


def code_spans(prose: str) -> list[tuple[str, bool]]:
    """The pieces of a sentence, each with whether it stood between backticks."""
    pieces = re.split(r"`([^`]+)`", printable(prose.strip()))
    return [(piece, index % 2 == 1) for index, piece in enumerate(pieces) if piece]


def split_link(source: str) -> tuple[str | None, str]:
    """A plain https address at the start of an evidence source, and the words after it."""
    match = re.match(r"https://[\w.-]+/[\w./#?=&%+~@-]*[\w/](?=[.,;:]?(?: |$))", source, re.ASCII)
    return (match[0], source[match.end() :]) if match else (None, source)
