"""Watch a model's own `load_weights`: which tensors reach a parameter, and which parameters get none."""

import traceback

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves


def storage(tensor):
    return tensor.untyped_storage().data_ptr()


def tensors_in(tree):
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


class LoadWatcher(TorchDispatchMode):
    """Follows each checkpoint tensor through torch operations into the model."""

    def __init__(self, model):
        super().__init__()
        self.model, self.names, self.sources, self.alive = model, [], {}, []
        self.used, self.empty = None, None
        load_weights = model.load_weights

        def watched(weights, *args, **kwargs):
            self.clear()
            with self:
                result = load_weights(self.feed(weights), *args, **kwargs)
            self.take_stock()
            return result

        model.load_weights = watched

    def clear(self):
        """Turn uninitialised matrices into zeros, so that a run can be repeated."""
        for name, parameter in self.model.named_parameters():
            if parameter.dim() > 1 or name.endswith("bias"):
                parameter.data.zero_()

    def mark(self, tensor, names):
        self.alive.append(tensor)  # so that its address is not reused
        self.sources.setdefault(storage(tensor), set()).update(names)

    def feed(self, weights):
        for name, tensor in weights:
            tensor = tensor.clone()
            self.names.append(name)
            self.mark(tensor, {name})
            yield name, tensor

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        if names := {name for tensor in tensors_in(args) for name in self.sources.get(storage(tensor), ())}:
            for tensor in tensors_in(result):
                self.mark(tensor, names)
        return result

    def take_stock(self):
        held = [*self.model.parameters(), *self.model.buffers(), *tensors_in(list(vars(self.model).values()))]
        self.used = {name for tensor in held for name in self.sources.get(storage(tensor), ())}
        self.empty = {name for name, p in self.model.named_parameters() if storage(p) not in self.sources}

    def report(self, target):
        """Call once the engine has shared what it shares between target and draft."""
        if self.used is None:
            return {}
        theirs = {storage(parameter) for parameter in target.parameters()}
        final = dict(self.model.named_parameters(remove_duplicate=False))
        shared = {name for name, parameter in final.items() if storage(parameter) in theirs}
        return {
            "shared": sorted(shared),
            "unloaded": sorted(self.empty & (final.keys() - shared)),
            "ignored": sorted(set(self.names) - self.used),
        }


def failure(error, package):
    """The exception and the engine's innermost frame. One raised by the probe itself is no verdict."""
    traceback.print_exception(error)
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SystemExit):  # argparse keeps its message in the exception it handled
        error = error.__context__ or error
    text = f"{type(error).__name__}: {' '.join(str(error).split())}"
    innermost = frames[-1]
    if innermost.filename.endswith("_probe.py") or "/torch/cuda/" in innermost.filename:
        text = f"oracle limit: {text}"
    inside = [frame for frame in frames if f"/{package}/" in frame.filename]
    where = inside and f"{inside[-1].filename.rpartition(f'/{package}/')[2]}:{inside[-1].name}"
    return {"error": text, "where": where}
