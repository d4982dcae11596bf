"""The `architectures`, `mtp_layouts` and `draft_variants` sections: which blocks a model is made of."""

from dataclasses import field
from typing import Literal

from ..record import record
from ..report import Evidence
from .schema_base import Condition, Source, Strict


@record(kw_only=True)
class Part(Strict):
    """A block of models/named_blocks.py, one tensor of a `shape`, or `either` of several forms.

    A size is a sum of products of config keys and numbers, such as `2 * num_attention_heads * head_dim`.
    A factor after `/` divides, a number may be negative, and a key may be a dotted path.
    """

    at: str | tuple[str, ...] = ()  # the block's module, or the tensor's name
    block: str | None = None
    shape: tuple[str | int, ...] = ()
    either: "tuple[tuple[Part, ...], ...]" = ()  # the first is expected unless the files hold another
    repeat: str | None = None  # a config key: the block stands at `AT.0`, `AT.1`, ...
    sizes: dict[str, str] = field(default_factory=dict)  # replace sizes of the block
    names: dict[str, str] = field(default_factory=dict)  # replace parts of its names
    layers: tuple[str, ...] = ()  # only in layers of all these kinds; see models/layer_kinds.py
    unless_layers: tuple[str, ...] = ()
    if_set: str | None = None  # a config key
    unless_set: str | None = None
    optional: bool = False
    linear: bool | None = (
        None  # whether engines quantize it unless it is excluded; by default as the block says
    )
    flat: bool = False  # only its number of elements counts


@record(kw_only=True)
class LayerTest(Strict):
    """Whether layer N is of a kind, by one config key. It says nothing where the key does not reach N.

    `item`: the list's Nth item is one of `values`, or true if there are none. `listed`: the list holds N.
    `below`, `last`: N is among the first or last so many. `every`: the number divides N + 1.
    """

    key: str
    by: Literal["item", "listed", "listed_from_1", "below", "last", "every"] = "item"
    values: tuple[str | int, ...] = ()
    negate: bool = False


@record(kw_only=True)
class Architecture(Strict):
    """The tensors of a base model. With `extends`, fields that are left out are the parent's."""

    id: str
    evidence: tuple[Evidence, ...]
    extends: str | None = None
    model_types: tuple[str, ...] = ()  # of the language model
    if_set: str | None = None  # a config key that tells it from another entry for the same type
    names: dict[str, str] = field(
        default_factory=dict
    )  # regular expressions, from stored names to the parts'
    config: dict[str, tuple[Source, ...]] = field(default_factory=dict)  # where each config field is read
    defaults: dict[str, int | bool] = field(default_factory=dict)  # of keys that a config may leave out
    kinds: dict[str, tuple[LayerTest, ...]] = field(default_factory=dict)  # the first test that says anything
    unchecked: tuple[str, ...] = ()  # regular expressions of names that are not compared
    prefixes: tuple[str, ...] = ()  # where `layers.N.` and the `ends` may be
    ends: tuple[Part, ...] = ()  # embedding and final norm
    head: tuple[Part, ...] = ()
    layer: tuple[Part, ...] = ()


@record(kw_only=True)
class MtpLayout(Strict):
    """Where a model keeps its MTP layers. In a name, `{index}` counts them from 0 and `{layers}` from the
    base model's depth, and `{base}` is one of the architecture's `prefixes`. Where a layer is several
    blocks, `{first_block}` and `{last_block}` number its ends. In `once`, `{last}` is the last index."""

    id: str
    prefix: str
    norms: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    projection: str = ""
    projection_inputs: int = 2  # in the target's hidden sizes
    target_hidden_size: str = "hidden_size"  # the config key that holds that
    parts: tuple[Part, ...] = ()  # what else there is beside the decoder layer
    layer: str = ""  # where the decoder layer is, below `prefix`
    layer_parts: tuple[Part, ...] = ()  # what that is made of, if it is not like the base model's layers
    model_types: tuple[str, ...] = ()
    architectures: tuple[str, ...] = ()  # for a model whose `model_type` is that of its base
    always_present: bool = False  # the config has no key for it
    kinds: dict[str, bool] = field(default_factory=dict)  # what the layer is, whatever the config's lists say
    sliding_layers: str | None = None  # a config key that lists the MTP layers with a sliding window
    once: tuple[Part, ...] = ()  # what belongs to no layer, by its whole name
    count: tuple[str, ...] = ()  # the config keys that count the layers, if not the usual ones
    layers: int | None = None  # their number, if no key gives it
    if_set: str | None = None  # a config key that a model with this layout has
    method: str = "mtp"  # another method, if its layers are stored as MTP layers are
    config: dict[str, tuple[Source, ...]] = field(
        default_factory=dict
    )  # further fields of the draft's config


@record(kw_only=True)
class DraftVariant(Strict):
    """Tensors that some drafts have besides those of their method. A loader says which variants it builds."""

    id: str
    title: str  # what the tensors are, as in "the draft's TITLE"
    families: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    when: Condition  # on the draft's config
    own_class: bool = False  # it computes otherwise, so no other class takes it and it is never rewritten
    names: dict[str, str] = field(
        default_factory=dict
    )  # regular expressions, from stored names to the blocks'
    parts: tuple[Part, ...] = ()
    layer: tuple[Part, ...] = ()  # in each of its layers
    without: str | None = None  # a regular expression of the method's tensors that it does not have
    defaults: dict[str, int | bool] = field(default_factory=dict)
