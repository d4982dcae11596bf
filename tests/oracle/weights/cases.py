"""A case is a short recipe, kept in the records, and the checkpoints that follow from it."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from functools import cached_property

from . import faults, folders, launches
from .models.blocks import Model
from .quantization import quantize
from .storage import store
from .subjects import SUBJECTS

SPLIT_EXPERT = re.compile(r"(.*\.experts\.)\d+\.(gate|up|down)_proj\.weight")


@dataclass
class Checkpoint:
    config: dict
    tensors: dict
    modelopt: dict | None = None


def fuse_experts(shapes):
    """All experts in two tensors, as transformers 5 holds them."""
    fused = {name: shape for name, shape in shapes.items() if not SPLIT_EXPERT.fullmatch(name)}
    for name, shape in shapes.items():
        if found := SPLIT_EXPERT.fullmatch(name):
            last, rows = ("down_proj", shape[0]) if found[2] == "down" else ("gate_up_proj", 2 * shape[0])
            fused[found[1] + last] = (int(name.split(".")[-3]) + 1, rows, shape[1])
    return fused


@dataclass(frozen=True)
class Case:
    subject: str
    depth: int | None = None  # MTP layers, if not as many as the model is published with
    tokens: int = 1
    fused: str = ""  # whose experts are fused: "draft", "base" or "base draft"
    scheme: str | None = None
    treatment: str = "quantized"
    head: bool = False  # whether the target's lm_head is quantized too
    only_target: bool = False  # the target is quantized, and its separate draft is not
    fault: list = field(
        default_factory=list
    )  # a function of faults.py, the part that it damages, and its arguments

    def recipe(self):
        plain = vars(Case(self.subject))
        return {"subject": self.subject} | {
            key: value for key in plain if (value := getattr(self, key)) != plain[key]
        }

    @cached_property
    def models(self):
        subject = SUBJECTS[self.subject]
        target = subject.target() if self.depth is None else subject.target(depth=self.depth)
        if not subject.draft:
            return {"target": target}
        draft = subject.draft()
        return {"target": target, "draft": Model(draft.config, {}, draft.base, draft.remote_code)}

    @cached_property
    def checkpoints(self):
        checkpoints = {role: self.stored(role, model) for role, model in self.models.items()}
        if self.fault:
            kind, part, *arguments = self.fault
            getattr(faults, kind)(self.holder(part, checkpoints), *arguments)
        return checkpoints

    def stored(self, role, model):
        base, draft = (
            fuse_experts(shapes) if part in self.fused else shapes
            for part, shapes in (("base", model.base), ("draft", model.draft))
        )
        config = json.loads(json.dumps(model.config)) | (
            {"auto_map": {"AutoConfig": "configuration.Config"}} if model.remote_code else {}
        )
        # A draft of its own is quantized by itself, unless the case is about its target or that one's head.
        concerned = "draft" not in self.models or (role == "target") == (self.head or self.only_target)
        scheme = SUBJECTS[self.subject].storage or (concerned and self.scheme)
        if not scheme or scheme == "unquantized":
            return Checkpoint(config, store(base | draft, lambda name: None))
        unquantized = self.fault[2] if self.fault[:1] == ["leave_unquantized"] else None
        tensors, document, modelopt = quantize(base, draft, scheme, self.treatment, self.head, unquantized)
        key = "quantization" if scheme == "mistral-fp8" else "quantization_config"
        return Checkpoint(config | {key: document}, tensors, modelopt)

    @staticmethod
    def holder(part, checkpoints):
        return checkpoints.get("draft", checkpoints["target"]) if part == "draft" else checkpoints["target"]

    def arguments(self, engine):
        return launches.arguments(
            engine,
            SUBJECTS[self.subject].method,
            self.checkpoints["target"].config,
            "draft" in self.models and self.folder_of("draft"),
            self.tokens,
        ) + ["--trust-remote-code"] * ("draft" in self.models and self.models["draft"].remote_code)

    def folder_of(self, role):
        return SUBJECTS[self.subject].draft_folder if role == "draft" and self.subject in SUBJECTS else role

    def write(self, folder):
        unlisted = self.fault[2:] if self.fault[:1] == ["leave_out_of_index"] else ()
        for role, checkpoint in self.checkpoints.items():
            folders.write(folder / self.folder_of(role), checkpoint, unlisted)

    def digest(self, engine):
        text = json.dumps([self.arguments(engine), *map(vars, self.checkpoints.values())], sort_keys=True)
        text += "unlisted" * (self.fault[:1] == ["leave_out_of_index"])
        return hashlib.sha256(text.encode()).hexdigest()[:8]
