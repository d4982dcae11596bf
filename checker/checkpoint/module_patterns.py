"""The lists of modules in a quantization config: names, parts of names, globs and `re:` expressions."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cached_property


class ModulePatterns:
    def __init__(self, patterns: Iterable[str]) -> None:
        self.entries = frozenset(patterns)
        self.globs = [each for each in self.entries if "*" in each and not each.startswith("re:")]
        self._expressions = [
            glob for each in self.entries if each.startswith("re:") for glob in _as_globs(each[3:])
        ]
        self._runs = {each.strip(".") for each in self.entries}

    @cached_property
    def last_steps(self) -> set[str]:
        return {each.rpartition(".")[2] for each in self.entries}

    @cached_property
    def parents(self) -> set[str]:
        """The modules that hold a listed expert."""
        return {f"{each.partition('.experts.')[0]}.experts" for each in self.entries if ".experts." in each}

    def ends(self, module: str) -> bool:
        steps = module.split(".")[:16]
        return any(".".join(steps[start:]) in self.entries for start in range(len(steps)))

    def is_within(self, module: str) -> bool:
        steps = module.split(".")[:16]
        return bool(self._runs) and any(
            ".".join(steps[start:end]) in self._runs
            for end in range(len(steps), 0, -1)
            for start in range(end)
        )

    def fits_expression(self, module: str) -> bool:
        return any(fnmatchcase(module, glob) for glob in self._expressions)

    def match(self, module: str) -> bool:
        """By any reading."""
        globs = (*self.globs, *self._expressions)
        return self.is_within(module) or any(
            fnmatchcase(module, each) or fnmatchcase(module, f"{each}.*") for each in globs
        )


def _as_globs(expression: str) -> list[str]:
    """A checkpoint's own regular expression could run for ever, so the usual forms become globs."""
    pending, globs = [expression[:300]], list[str]()
    while pending and len(pending) + len(globs) < 64:
        text = pending.pop()
        if group := re.search(r"\((?:\?:)?([^()]*)\)", text):
            pending += [text[: group.start()] + part + text[group.end() :] for part in group[1].split("|")]
        elif "|" in text:
            pending += text.split("|")
        else:
            glob = re.sub(r"\.[*+]|\\d[*+]|\[0-9\][*+]", "*", text.removeprefix("^"))
            glob = re.sub(r"(?<![\\[])\.", "?", glob).replace("\\d", "[0-9]").replace("\\", "")
            globs.append(glob[:-1] if glob.endswith("$") else f"{glob}*")
    return globs
