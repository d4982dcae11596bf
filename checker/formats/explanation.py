"""What `explain` found in a log, as text."""

from collections.abc import Iterator

from ..explain.acceptance import Acceptance
from ..explain.causes import Cause
from ..explain.explanation import Explanation
from .rule_pages import heading
from .terminal import Terminal, paragraphs
from .text import as_text


def explanation_as_text(explanation: Explanation, out: Terminal) -> str:
    text = paragraphs(
        *_error_lines(explanation, out), *_acceptance(explanation, out), *_check(explanation, out)
    )
    return f"{text}\n{as_text(explanation.check, out)}" if explanation.check else text


def _error_lines(explanation: Explanation, out: Terminal) -> Iterator[list[str]]:
    last = None
    for cause in explanation.causes:
        if cause.line != last:
            yield [out.line((f"line {cause.line}: ", "label"), text=cause.text)]
        last = cause.line
        yield _cause(cause, out)


def _cause(cause: Cause, out: Terminal) -> list[str]:
    page = cause.rule
    texts = {
        "confirmed": ["The check below confirms it."],
        "likely": [page.message, f"Next: {page.help}"],
        "doubtful": [
            page.message,
            f"It is known for {page.scope}, and this log's engine, release or options do not fit it.",
        ],
    }
    return [heading(page, out), *(out.line(("  ", ""), text=text) for text in texts[cause.standing] if text)]


def _acceptance(explanation: Explanation, out: Terminal) -> Iterator[list[str]]:
    acceptance = explanation.acceptance
    if acceptance is None:
        return
    yield [out.line((f"line {acceptance.line}: ", "label"), text=_in_words(acceptance))]
    if not acceptance.near_zero:
        return
    if explanation.silent_causes:
        yield [out.line(text="The causes that print no error, likeliest first:")]
    elif explanation.check:
        yield [
            out.line(
                text="The check finds no cause. Make sure that the draft was trained for this very target."
            )
        ]
    yield from (_cause(cause, out) for cause in explanation.silent_causes)


def _in_words(acceptance: Acceptance) -> str:
    figures = []
    if acceptance.length:
        figures.append(f"{acceptance.length:.2f} tokens a step, where plain decoding gives 1")
    if acceptance.drafted:
        figures.append(f"{acceptance.accepted:,} of {acceptance.drafted:,} draft tokens accepted")
    earlier = f" It began at {acceptance.earlier_length:.2f}." if acceptance.earlier_length else ""
    return f"acceptance{' is near zero' if acceptance.near_zero else ''}: {'; '.join(figures)}.{earlier}"


def _check(explanation: Explanation, out: Terminal) -> Iterator[list[str]]:
    if explanation.check:
        lead = "The checkpoints are here, so this was run:"
    elif explanation.found_something:
        lead = "To confirm, run:"
    else:
        lead = "No line of this log names a cause. Many faults print none; run:"
    yield [
        out.line(text=lead),
        out.command(explanation.command, 2),
        *(out.line(text=n) for n in explanation.notes),
    ]
