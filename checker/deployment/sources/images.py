"""Which engine, in which version, a container image holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...rulebook.book import RuleBook
from ...rulebook.options_schema import Image
from ..catalog import catalog_of

_VERSION_TAG = r"v?([0-9]+(?:\.[0-9]+){2,3}(?:rc[0-9]+)?(?:\.post[0-9]+)?)(?:[-_].*)?"
_LONGEST_REFERENCE = 500


class KnownImage(NamedTuple):
    backend: str
    version: str | None
    image: Image


@lru_cache(maxsize=256)
def recognize_image(text: str, book: RuleBook) -> KnownImage | None:
    reference = text.strip()[:_LONGEST_REFERENCE].partition("@sha256:")[0]
    if reference.endswith(".sqsh"):  # enroot names the file after the image
        reference = ":".join(reference.removesuffix(".sqsh").rsplit("+", 1)).replace("+", "/")
    registry, slash, last = reference.rpartition("/")
    name, _, tag = last.partition(":")
    if not (slash or tag) and name in book.backends:
        return None
    for backend in book.backends.values():
        for image in catalog_of(backend).images:
            # Triton's one repository holds several engines, so a pattern may reach into the tag.
            pattern = f"(?:^|[/#])(?:{image.repository})$"
            if re.search(pattern, reference if ":" in image.repository else registry + slash + name):
                key = re.fullmatch(image.tag or _VERSION_TAG, tag) if image.versioned else None
                return KnownImage(
                    backend.name, key and image.holds.get(key[1], None if image.holds else key[1]), image
                )
    return None


def backend_of_image(text: str, book: RuleBook) -> tuple[str, str | None] | None:
    known = recognize_image(text, book)
    return None if known is None else (known.backend, known.version)
