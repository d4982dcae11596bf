"""Hold every "convertible" verdict that rewrites a checkpoint to the real engine."""

import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from eagle_doctor.converting import Refusal, convert
from eagle_doctor.errors import InputError

from . import engines, labels, product, records
from .cases.tensors import without
from .launches import job_of

ROOT = records.ROOT / "conversions"
CONFIG_AT_FAULT = ("more_kv_heads_than_config",)  # their misfit ends when the config is put right
AFTER_LOADING = ("profile", "kv_cache", "generate", "target_forward", "forward")


def path_of(engine, version):
    return ROOT / f"{engine}-{version}.jsonl"


def recorded(engine, version):
    """The latest record of each case."""
    return {line["case"]: line for line in records.read_lines(path_of(engine, version))}


def promised(engine, version):
    """Each outcome whose case eagle-doctor would rewrite, with the digest of that rewrite."""
    outcomes = records.load(engine, version)
    return [(outcome, rewrite) for outcome in outcomes if (rewrite := product.answer(outcome).rewrite)]


def problem_of(case, report):
    """What is wrong with the converted draft in the engine, or nothing."""
    if case.name in CONFIG_AT_FAULT:
        case = replace(case, truth=replace(case.truth, misfit=""))
    verdict, reason = labels.label(report, case.truth, case.dtype)
    if verdict == labels.NO_VERDICT and report.get("stage") in AFTER_LOADING:
        report = without(report, "error")  # it loads but cannot run on a CPU
        verdict, reason = labels.label(report, case.truth, case.dtype)
    if verdict == labels.SILENT and case.hidden:  # the files do not say what was trained
        return labels.loading_fault(report, case.truth)
    return reason


def shortfall(outcome, rewrite, lines):
    """Why `lines` do not prove this rewrite, or nothing."""
    line = lines.get(outcome.case.name)
    if line is None:
        return "never run"
    if line["digest"] != rewrite:
        return "changed since it was run"
    return problem_of(outcome.case, line["report"])


def converted_job(outcome, folder):
    case = outcome.case
    case.write(folder, weights=True)
    inputs = product.inputs(outcome, folder) | product.OUTPUTS
    conversion = convert(backend=outcome.backend, doctor=product.doctor(), **inputs)
    job = job_of(outcome.engine, conversion.result.launch, Path(folder), sm=case.sm, dtype=case.dtype)
    return replace(job, expected=replace(case, tokens=job.tokens).expected())


def run(outcome, engine):
    with tempfile.TemporaryDirectory() as folder:
        try:
            job = converted_job(outcome, folder)
        except (Refusal, InputError) as error:
            return {"stage": "convert", "error": f"not converted: {str(error).replace(folder, '.')}"}
        return engine.judge(job)


def update(engine, version, log=subprocess.DEVNULL):
    """Run what is new, changed or failing, and yield each such outcome with its problem, if any."""
    path, lines, wanted = path_of(engine, version), recorded(engine, version), promised(engine, version)
    with engines.Engine(f"{engine}@{version}", log) as running:
        for outcome, rewrite in wanted:
            if shortfall(outcome, rewrite, lines):
                name = outcome.case.name
                lines[name] = {"case": name, "digest": rewrite, "report": run(outcome, running)}
                records.append_line(path, lines[name])
                yield outcome, shortfall(outcome, rewrite, lines)
    records.write_lines(path, [lines[outcome.case.name] for outcome, _ in wanted])
