"""Taking a target apart from the draft that a training tool saved inside it."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.config_edits import with_sources
from ..errors import InputError
from ..memo import memoized
from ..models.config_keys import FileFacts
from ..models.target import Target, read_target
from ..rulebook.book import RuleBook
from .plan import Plan, Rewrite
from .steps import Step, StepText
from .trial import documents, preview, unchanged
from .verdict import WORKS, Judgement, judge


class Split(NamedTuple):
    rewrite: Rewrite
    target: Target  # after it
    step: StepText


@memoized
def split_target(target: Target, book: RuleBook) -> Split:
    source, architecture, draft = target.checkpoint, target.architecture, target.draft_tensors
    tensors = {name: recipe for name, recipe in unchanged(source).items() if name not in draft}
    kept = {key: value for key, value in target.config_file.items() if key not in book.formats.draft_keys}
    facts = FileFacts(kept, {"target.architecture": architecture})
    config = with_sources(
        {**kept, "architectures": [architecture]}, book.formats.split_target, facts, remove=False
    )
    rewrite = Rewrite(source, tensors, documents(config, source.quant_config), whole_model=True)
    step = Step.SPLIT(architecture=architecture, count=len(draft))
    return Split(rewrite, read_target(preview(rewrite), book), step)


def served_alone(judgement: Judgement) -> Judgement:
    """The same release and GPU without speculation, once the target is written apart."""
    given = judgement.given
    if given.target is None or not given.target.holds_draft:
        raise InputError("no target holds a draft here, so there is none to write apart. Give --output DIR.")
    split = split_target(given.target, given.book)
    alone = judge(replace(given, target=split.target, speculation=None, args_given=False))
    if alone.verdict not in WORKS:
        return alone
    attempt = replace(alone.attempt, plan=Plan(None, split.rewrite, (split.step,)))
    return Judgement("convertible", alone.given, judgement.first, attempt)
