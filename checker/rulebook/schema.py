"""The shape of a rule file.

These are plain dataclasses that pydantic validates, so a run with a warm cache never imports it.
"""

from dataclasses import field
from typing import Literal

from ..files.json_types import JsonObject
from ..record import record
from ..report import Evidence, Severity, Symptom, Vendor
from .ledger import GuardLink, Ledger
from .memory_schema import MemoryRules
from .models_schema import Architecture, DraftVariant, MtpLayout
from .options_schema import ServingRules
from .schema_base import Condition, Family, Guarded, Source, Span, Strict


@record(kw_only=True)
class Engine(Strict):
    """What a backend is called, and where its version is found."""

    title: str
    package: str
    checked_by_default: bool = False
    position: int = 100  # in reports, the lowest first
    log_sign: str | None = None  # a regular expression for a line of its log


@record(kw_only=True)
class ReleaseEntry(Strict):
    version: str
    date: str | None = None


@record(kw_only=True)
class TableSpan(Span):
    value: str | int | None = None
    evidence: tuple[Evidence, ...] = ()


@record(kw_only=True)
class Table(Strict):
    """Keys and the releases in which each holds. With `releases`, it says nothing of other releases."""

    name: str
    evidence: tuple[Evidence, ...]
    entries: dict[str, tuple[TableSpan, ...]]
    releases: tuple[str, ...] | None = None


@record(kw_only=True)
class Fix(Guarded):
    """Option values that remove a rule's cause. A value may be `{fact: NAME}`; null removes the option."""

    options: JsonObject
    costs: tuple[str, ...] = ()


@record(kw_only=True)
class Rule(Span):
    """A known issue, or, without `when`, the wording of a difference that the loader model finds.

    Texts may quote facts as `{draft.family}`. With neither `families` nor `traits`, a rule holds for every
    deployment, also one without speculation.
    """

    id: str
    title: str
    severity: Severity
    message: str
    help: str
    evidence: tuple[Evidence, ...]
    former_ids: tuple[str, ...] = ()  # of retired rules, which `explain`, waivers and `unless` still take
    symptom: Symptom | None = None
    families: tuple[Family, ...] = ()  # only for these methods
    traits: tuple[str, ...] = ()  # only for methods that have all of these
    when: Condition | None = None
    quotes: tuple[str, ...] = ()  # without `when`: the values, besides facts, that its check gives the texts
    unless: tuple[str, ...] = ()  # rules that name the same cause better
    replaces: tuple[str, ...] = ()  # rules that name the same cause worse
    stops_loading: bool = False  # the engine never reaches the loader, so its differences are not listed
    final: bool = False  # no rewrite or option can help, so none is looked for
    verdict: Literal["unknown"] | None = None  # marks a gap in the rules rather than a fault
    where: str | None = None
    found: str | None = None
    needed: str | None = None
    seen: str | None = None
    log: tuple[str, ...] = ()  # regular expressions for the engine's error line
    fixes: tuple[Fix, ...] = ()  # the first that applies is tried
    # Facts under which `when` holds, and the changes to them under which it does not. Lint tries both.
    fires: JsonObject | None = None
    near_miss: JsonObject | None = None


@record(kw_only=True)
class GeneralWording(Strict):
    """For a rule's page, in place of texts that make no sense without a deployment's values."""

    title: str | None = None
    message: str | None = None
    help: str | None = None


@record(kw_only=True)
class NameRule(Guarded):
    """Rewrites the names that match. `skip` passes over them; `reject` means that they match nothing."""

    match: str
    replace: str | None = None
    action: Literal["skip", "reject"] | None = None


@record(kw_only=True)
class Reaction(Guarded):
    """What an engine does about a fault in something whose name matches.

    `seen` may quote `{name}` and `{module}`, and for a shape mismatch `{shape}` and `{needed_shape}`.
    """

    symptom: Symptom
    match: str = ""
    seen: str | None = None


Misfit = Literal["more_rows", "fewer_rows", "more_columns", "fewer_columns"]


@record(kw_only=True)
class Resizing(Guarded):
    """Tensors that an engine cuts or pads to fit, without a word."""

    match: str
    misfits: tuple[Misfit, ...]
    zeros: bool = False  # what it adds is zeros


@record(kw_only=True)
class Translation(Guarded):
    """A config that the engine builds from another: the object at `base`, with `keys` set on it."""

    base: str | None = None  # no config class fills in what this object leaves out
    keys: dict[str, tuple[Source, ...]]


@record(kw_only=True)
class WeightFiles(Guarded):
    """File-name patterns in order of preference. `index` means that only files it lists are read."""

    patterns: tuple[str, ...]
    index: bool
    despite_index: tuple[str, ...] = ()


@record(kw_only=True)
class DraftLoading(Strict):
    """What a backend does with a draft's folder before it has chosen a loader."""

    evidence: tuple[Evidence, ...]
    weight_files: tuple[WeightFiles, ...]
    translations: tuple[Translation, ...] = ()
    architecture: tuple[NameRule, ...] = ()
    unknown_architecture: tuple[Reaction, ...] = ()
    plain_architecture: tuple[Reaction, ...] = ()
    resized: tuple[Resizing, ...] = ()  # by the layers that all classes share, a target's too
    unexpected_in_target: tuple[Reaction, ...] = ()  # only where the rules know all that the class builds


@record(kw_only=True)
class Layout(Strict):
    """How `convert` spells a draft for a loader. A config key with no value is removed."""

    config: dict[str, tuple[Source, ...]] = field(default_factory=dict)
    weight_names: tuple[NameRule, ...] = ()


@record(kw_only=True)
class Loader(Guarded):
    """What one draft class builds from a checkpoint. With `extends`, unset fields are the parent's."""

    id: str
    evidence: tuple[Evidence, ...]
    extends: str | tuple[str, ...] | None = None  # of several, the later wins
    families: tuple[Family, ...] = ()  # none: only there to be extended
    classes: tuple[str, ...] = ()  # values of `draft_architectures`; none: taken when no other is
    also_receives: tuple[Family, ...] = ()  # families that end up in this loader for want of their own
    reads_from_target: bool = False  # takes a draft that lies inside its target's checkpoint
    rests_on: tuple[str, ...] = ()  # the engine's source that `rules extract` watches for changes
    # Where the class gets each field of DraftConfig. A field that is left out is reported as not checked.
    config: dict[str, tuple[Source, ...]] = field(default_factory=dict)
    weight_names: tuple[NameRule, ...] | None = None  # from a checkpoint's names to those of the blocks
    unquantized: tuple[NameRule, ...] | None = None  # built so whatever the quantization config says
    # From a checkpoint's module to the name under which the quantization config is asked about it.
    module_names: tuple[NameRule, ...] | None = None
    exclusion_names: tuple[NameRule, ...] | None = None  # what is done to that config's names first
    exclusions: tuple[Source, ...] | None = None  # how they are matched; see engine/exclusions.py
    unsplit: tuple[NameRule, ...] | None = None  # fused modules that are not looked up by their parts' names
    variants: tuple[Source, ...] | None = None  # the `draft_variants` that it builds when the config asks
    zero_initialized: tuple[NameRule, ...] | None = None  # so leaving them unloaded changes nothing
    on_missing: tuple[Reaction, ...] | None = None
    on_unexpected: tuple[Reaction, ...] | None = None
    on_shape_mismatch: tuple[Reaction, ...] | None = None
    on_later_layer: tuple[Reaction, ...] | None = None  # an MTP layer beyond those that it builds
    convert_to: Layout | None = None
    fixes: dict[str, tuple[Fix, ...]] = field(default_factory=dict)  # by the config field that they put right

    @property
    def parents(self) -> tuple[str, ...]:
        return (self.extends,) if isinstance(self.extends, str) else self.extends or ()


@record(kw_only=True)
class Review(Strict):
    """Says that these loaders still describe a release whose source has changed."""

    release: str
    loaders: tuple[str, ...]


@record(kw_only=True)
class Producer(Strict):
    """A training tool's way of writing a config. The first whose `when` holds is taken."""

    id: str
    title: str
    when: Condition
    evidence: tuple[Evidence, ...]
    families: tuple[Family, ...] = ()
    # Objects laid over each other to give the draft's own flat config; "" is the whole of config.json.
    config_from: tuple[str, ...] = ("",)
    config: dict[str, tuple[Source, ...]] = field(default_factory=dict)  # replace those of `formats`


@record(kw_only=True)
class Formats(Strict):
    """How training tools spell what they trained."""

    merged_prefixes: tuple[str, ...]
    spellings: tuple[NameRule, ...]  # to the names of the blocks; `skip` marks the unused
    single_layer_name: str
    family_hints: tuple[Source, ...]  # what a config's names suggest
    plain_model_types: tuple[str, ...]  # ordinary models that the draft-model loaders describe
    config: dict[str, tuple[Source, ...]]  # where a draft's config states each field of DraftConfig
    config_defaults: dict[str, JsonObject]
    producer_keys: tuple[str, ...]  # left out of a rewritten config
    draft_keys: tuple[str, ...]  # left out of a target that is split from its draft
    split_target: dict[str, tuple[Source, ...]]  # set in that target's config
    exclusion_keys: dict[str, str]  # by quantization method: where a config lists unquantized modules
    target_keys: tuple[str, ...]  # where a draft's config may name its target


@record(kw_only=True)
class GpuModel(Strict):
    names: tuple[str, ...]
    sm: int | None = None
    vendor: Vendor | None = None  # of one without `sm`
    arch: str | None = None  # likewise, such as gfx942; without it, its platform is not covered
    memory: int | None = None  # GiB
    instances: dict[str, int] = field(default_factory=dict)  # cloud instance types, with their GPUs
    in_matrix: bool = False


@record(kw_only=True)
class RuleFile(Strict):
    """Any file under rules/. Without `backend`, its rules hold for every backend."""

    backend: str | tuple[str, ...] | None = None
    engine: Engine | None = None
    releases: tuple[ReleaseEntry, ...] = ()
    tables: tuple[Table, ...] = ()
    ledger: Ledger | None = None
    guard_links: tuple[GuardLink, ...] = ()
    draft_loading: DraftLoading | None = None
    loaders: tuple[Loader, ...] = ()
    reviewed: tuple[Review, ...] = ()
    serving: ServingRules | None = None
    memory: MemoryRules | None = None
    rules: tuple[Rule, ...] = ()
    pages: dict[str, GeneralWording] = field(default_factory=dict)  # by rule id
    formats: Formats | None = None
    producers: tuple[Producer, ...] = ()
    architectures: tuple[Architecture, ...] = ()
    mtp_layouts: tuple[MtpLayout, ...] = ()
    draft_variants: tuple[DraftVariant, ...] = ()
    gpus: tuple[GpuModel, ...] = ()
