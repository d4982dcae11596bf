"""Write what `torch.save` writes, without torch."""

import pickle
import zipfile
from math import prod

STORAGES = {"F32": "Float", "F16": "Half", "BF16": "BFloat16", "I64": "Long", "BOOL": "Bool"}


def plain(value):
    """The opcodes that push a number, a string or a flat tuple."""
    return pickle.dumps(value, 2)[2:-1]


def named(module, name):
    return pickle.GLOBAL + f"{module}\n{name}\n".encode()


def as_tuple(*items):
    return pickle.MARK + b"".join(items) + pickle.TUPLE


def rebuild(tensor, key):
    kind = named("torch", f"{STORAGES[tensor.dtype]}Storage")
    storage = as_tuple(plain("storage"), kind, plain(key), plain("cpu"), plain(prod(tensor.shape)))
    strides = tuple(prod(tensor.shape[axis + 1 :]) for axis in range(len(tensor.shape)))
    hooks = named("collections", "OrderedDict") + pickle.EMPTY_TUPLE + pickle.REDUCE
    arguments = as_tuple(storage + pickle.BINPERSID, *map(plain, (0, tensor.shape, strides, False)), hooks)
    return named("torch._utils", "_rebuild_tensor_v2") + arguments + pickle.REDUCE


def write_archive(path, pickled, storages=()):
    members = {"data.pkl": pickled, "byteorder": b"little", "version": b"3\n"}
    members |= {f"data/{key}": data for key, data in enumerate(storages)}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(f"{path.stem}/{name}"), data)


def write_object(path, value):
    write_archive(path, pickle.dumps(value, 2))


def write_tensors(path, tensors, weights):
    items = b"".join(plain(name) + rebuild(tensors[name], str(key)) for key, name in enumerate(tensors))
    pickled = pickle.PROTO + b"\x02" + pickle.EMPTY_DICT + pickle.MARK + items + pickle.SETITEMS + pickle.STOP
    write_archive(
        path, pickled, [t.encode() if weights or t.data else bytes(t.nbytes) for t in tensors.values()]
    )
