"""vLLM's attention backends: their kinds, the order in which they are tried, and what each refuses."""

import re

from .. import checkpoints
from ..commands import AMD
from . import keyed, merged

NVIDIA = ("sm70", "sm75", "sm80", "sm86", "sm89", "sm90", "sm100", "sm103", "sm120", "sm121")
# Those of other platforms and of single models, whose layers are none of the three kinds.
OTHER = re.compile(
    r"CPU|XPU|AMX|IPEX|PALLAS|DSV4|MSA|DIFFKV|MINIMAX|STEP5|NEMOTRON|KIMI|NO_ATTENTION|TORCH_SDPA"
)
STAND_IN_FAULT = re.compile(r"requires flashinfer|installed|failed to import", re.I)
FOREIGN = "it is for another platform"
LONGEST_REASON = 110


def survey_of(engine, gpus):
    checkpoints.write_named_in("qwen3-8b deepseek-v3 deepseek-v3.2", engine.folder)
    found = engine.ask(attention_on=gpus)
    if "error" in found:
        raise RuntimeError(f"{engine.backend} on {gpus[0]}: {found['error']}; its log says why (--log)")
    return found | {"gpus": gpus}


def runnable(survey):
    """The GPU, backend and kind wherever a plain layer is taken."""
    refused = {(gpu, name) for gpu, name, *row, _ in survey["refusals"] if row[:2] == ["auto", None]}
    known = {name: kind for name, kind in survey["backends"].items() if kind and not OTHER.search(name)}
    return [(gpu, *each) for gpu in survey["gpus"] for each in known.items() if (gpu, each[0]) not in refused]


def condition(name, chosen, among):
    """The shorter of the list and its complement, which stays the same as releases add to `among`."""
    rest = [each for each in among if each not in chosen]
    if not rest:
        return {}
    return {f"{name}!": ",".join(rest)} if len(rest) < len(chosen) else {name: ",".join(chosen)}


def refusals_on(gpu, said, dtypes):
    """`said` holds the dtype, the setting that was varied and its value, and the reason."""
    plain = {dtype for dtype, setting, *_ in said if setting is None}
    groups = {}
    for dtype, setting, value, reason in said:
        groups.setdefault((setting, value, reason), []).append(dtype)
    for (setting, value, reason), refused in groups.items():
        among = [each for each in dtypes if not setting or each not in plain]
        varied = {setting: str(value).lower()} if setting else {}
        if not STAND_IN_FAULT.search(reason):
            yield {"gpu": gpu, **condition("kv_cache_dtype", refused, among), **varied}, reason


def refusals(backend, survey):
    """Those of whole GPUs, whose keys sort first, and then those of settings on the other GPUs."""
    gpus, dtypes = survey["gpus"], survey["kv_cache_dtypes"]
    said, whole, rows = {gpu: [] for gpu in gpus}, [], []
    for gpu, name, *row, reason in survey["refusals"]:
        if name == backend:
            said[gpu].append((*row, reason[:LONGEST_REASON].rstrip(". ")))
    for gpu, own in said.items():
        plain = {dtype: reason for dtype, setting, _, reason in own if setting is None}
        if len(plain) == len(dtypes) or not survey["backends"][backend]:
            whole.append(
                ({"gpu": gpu}, plain.get("fp8" if "kv_" in plain.get("auto", "") else "auto", FOREIGN))
            )
        else:
            rows += refusals_on(gpu, own, dtypes)
    for name in ("block_size", "head_size", "dtype", "gpu"):
        rows = merged(rows, name)
    others = [gpu for gpu in gpus if all(row["gpu"] != gpu for row, _ in whole)]
    yield from (({"backend": backend, **row}, reason) for row, reason in merged(whole, "gpu"))
    for row, reason in rows:
        where = condition("gpu", row.pop("gpu").split(","), others) if len(gpus) > 1 else {"gpu": gpus[0]}
        yield {"backend": backend, "vendor": "amd" if gpus[0] in AMD else "nvidia", **where, **row}, reason


def orders(survey):
    """A row holds only for the sizes that were tried."""
    sizes = {name: ",".join(map(str, ["none", *values])) for name, values in survey["sizes"].items()}
    rows = [
        ({"kind": kind, "gpu": gpu, "use_non_causal": str(non_causal).lower(), **sizes}, ",".join(order))
        for gpu, kind, non_causal, order in survey["preferences"]
        if order
    ]
    return merged(merged(rows, "use_non_causal"), "gpu")


def tables(found):
    kinds, rows = {}, []
    for survey in found:
        kinds |= {name: kind for name, kind in survey["backends"].items() if kind or name not in kinds}
    for name, kind in kinds.items():
        own = [row for survey in found for row in refusals(name, survey)] if kind else []
        # A refusal of a whole GPU that is about our stand-ins or our plain layer says nothing of the backend.
        beside_the_point = (
            STAND_IN_FAULT.search(reason) or "head_size" in reason for row, reason in own if len(row) == 2
        )
        if not kind or OTHER.search(name) or any(beside_the_point):
            kinds[name] = "other"
        else:
            on_amd = [row for row in own if row[0].get("gpu") in AMD]
            rows += [row for row in own if row not in on_amd] + merged(on_amd, "gpu")
    return {
        "attention_backends": kinds,
        "attention_order": keyed(row for survey in found for row in orders(survey)),
        "attention_refusals": keyed(rows),
    }
