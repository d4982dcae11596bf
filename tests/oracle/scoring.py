"""The product's verdicts against the recorded outcomes."""

from collections import Counter

from .labels import AS_TRAINED
from .product import answer

AGREED, WRONG_SUPPORTED, FALSE_ALARM, UNKNOWN, EXEMPT = SCORES = (
    "agreed",
    "wrong supported",
    "false alarm",
    "unknown",
    "exempt",
)


def score(outcome):
    if not outcome.counted:
        return EXEMPT
    verdict = answer(outcome).result.verdict
    if verdict == "unknown":
        return UNKNOWN
    if (verdict == "supported") == (outcome.label == AS_TRAINED):
        return AGREED
    return WRONG_SUPPORTED if verdict == "supported" else FALSE_ALARM


def describe(outcome):
    findings = answer(outcome).result.findings
    rules = [finding.rule for finding in findings if finding.severity == "error"]
    return f"{score(outcome)}: {outcome.id}: {outcome.case.description}: {outcome.detail[:200]} {rules}"


def table(outcomes, group):
    """A Markdown table with one row for each value of `group(outcome)`, and the total."""
    rows = {}
    for outcome in outcomes:
        rows.setdefault(group(outcome), Counter()).update([score(outcome), "all"])
    rows["total"] = sum(rows.values(), Counter())
    cells = [["", "outcomes", *SCORES], ["---", *["---:"] * (1 + len(SCORES))]]
    cells += [[name, *(str(counts[key]) for key in ("all", *SCORES))] for name, counts in rows.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in cells)
