"""The rows of the result table: a measurement, its baseline and its goal."""

from .measuring import Cost

HEADING = f"{'':58}{'wall':>8}{'CPU':>8}{'memory':>9}{'goal':>9}"


def time_ratio(label: str, cost: Cost, baseline: Cost, goal: float) -> str:
    wall, cpu = cost.wall / baseline.wall, cost.cpu / baseline.cpu
    seconds = f"({cost.wall:.2f} s against {baseline.wall:.2f} s)"
    return f"{label:58}{wall:7.2f}x{cpu:7.2f}x{'':9}{goal:8g}x  {_outcome(wall, goal)}{seconds}"


def memory_ratio(label: str, cost: Cost, baseline: Cost, goal: float) -> str:
    ratio = cost.megabytes / baseline.megabytes
    sizes = f"({cost.megabytes:.0f} MB against {baseline.megabytes:.0f} MB)"
    return f"{label:74}{ratio:8.2f}x{goal:8g}x  {_outcome(ratio, goal)}{sizes}"


def memory(label: str, cost: Cost, goal: float) -> str:
    return f"{label:74}{cost.megabytes:6.0f} MB{goal:6g} MB  {_outcome(cost.megabytes, goal)}".rstrip()


def _outcome(value: float, goal: float) -> str:
    return f"{'met' if value <= goal else 'MISSED':8}"
