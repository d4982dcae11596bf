"""Text that remembers where each part of it was written."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    file: str  # empty for text that was given in place of a file
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.file else f"line {self.line} of the launch command"


class Word(str):
    """From each of `offsets` on, the text was written at the matching one of `places`."""

    __slots__ = ("offsets", "places")
    offsets: list[int]
    places: list[Place]

    @classmethod
    def marked(cls, text: str, offsets: list[int], places: list[Place]) -> "Word":
        word = cls(text)
        word.offsets, word.places = offsets, places
        return word

    @classmethod
    def at(cls, text: str, place: Place) -> "Word":
        return cls.marked(text, [0], [place])

    @classmethod
    def of_lines(cls, text: str, first: Place) -> "Word":
        offsets, position = [0], -1
        while (position := text.find("\n", position + 1)) >= 0:
            offsets.append(position + 1)
        return cls.marked(text, offsets, [Place(first.file, first.line + n) for n in range(len(offsets))])

    @classmethod
    def joined(cls, pieces: Iterable[str], place: Place) -> "Word":
        """Plain text takes the place of what comes before it, and `place` if nothing does."""
        texts, offsets, places, length = [], [0], [place], 0
        for piece in pieces:
            if piece and isinstance(piece, Word):
                for offset, written in zip(piece.offsets, piece.places, strict=True):
                    if written != places[-1]:
                        offsets.append(length + offset)
                        places.append(written)
            texts.append(piece)
            length += len(piece)
        return cls.marked("".join(texts), offsets, places)

    def __deepcopy__(self, memo: object) -> "Word":
        return self

    @property
    def place(self) -> Place:
        return self.place_at(0)

    def place_at(self, offset: int) -> Place:
        return self.places[bisect_right(self.offsets, offset) - 1]

    def cut(self, start: int, end: int | None = None) -> "Word":
        end = len(self) if end is None else end
        first = bisect_right(self.offsets, start)
        last = bisect_right(self.offsets, end - 1, first)
        offsets = [0, *(offset - start for offset in self.offsets[first:last])] if first < last else [0]
        return Word.marked(self[start:end], offsets, self.places[first - 1 : last])

    def saying(self, text: str) -> "Word":
        return Word.at(text, self.place)
