"""How GE's dtypes and values are held in NumPy."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from . import dtypes
from .errors import InputError, MissingLibrary, brief
from .limits import check_bytes

Tensor: TypeAlias = np.ndarray[Any, np.dtype[Any]]
DType: TypeAlias = np.dtype[Any]

MAX_RANK = 32


class Dead:
    """The tensor on a branch that was not taken."""

    def __repr__(self) -> str:
        return "DEAD"

    def __reduce__(self) -> str:
        return "DEAD"


DEAD = Dead()


@cache
def to_numpy(name: str) -> DType:
    """The NumPy dtype for GE's name. One that NumPy lacks is a record named after it."""
    if name == "DT_STRING":
        return np.dtype(object)
    if name == "DT_BF16":
        try:
            import ml_dtypes
        except ImportError:
            raise MissingLibrary("bfloat16 needs the ml_dtypes library, which is missing") from None
        return np.dtype(ml_dtypes.bfloat16)
    if name in dtypes.HANDLES:
        return np.dtype([(dtypes.short(name), "<u4"), ("session", "<u4")])
    if name in dtypes.COMPUTABLE:
        return np.dtype(dtypes.short(name))
    return np.dtype([(dtypes.short(name), "<f4")])


@cache
def ge_name(dtype: DType) -> str:
    """GE's name for a NumPy dtype; NumPy's own where GE has none."""
    if dtype.kind in "OSUT":
        return "DT_STRING"
    return dtypes.lookup(dtype.names[0] if dtype.names else dtype.name) or dtype.name


def dtype_name(dtype: DType) -> str:
    """The name to show people: float32, string."""
    return dtypes.short(ge_name(dtype))


def is_float(dtype: DType) -> bool:
    """Whether a dtype is real floating point. NumPy's own tests miss bfloat16."""
    return ge_name(dtype) in dtypes.FLOATS


def size_of(tensor: Tensor) -> int:
    """Bytes held, counting the text of strings."""
    if tensor.dtype == object:
        return tensor.nbytes + sum(map(len, tensor.flat))
    return tensor.nbytes


def check_shape(what: str, shape: Sequence[Any], dtype: DType, limit: int) -> tuple[int, ...]:
    """A shape that the user gave, once it is known to be well formed and within `limit` bytes."""
    if not isinstance(shape, list | tuple) or not all(
        type(size) is int and size >= 0 for size in shape
    ):
        raise InputError(f"a shape is a list of sizes, none negative; got {brief(shape)}")
    if len(shape) > MAX_RANK:
        raise InputError(f"rank {len(shape)} exceeds the limit of {MAX_RANK}")
    check_bytes(what, math.prod(shape) * dtype.itemsize, limit)
    # NumPy refuses even an empty array whose other sizes multiply past its index type.
    check_bytes(what, math.prod(filter(None, shape)) * dtype.itemsize, np.iinfo(np.intp).max)
    return tuple(shape)


def round_to(values: Tensor, dtype: DType) -> Tensor:
    """`values` in `dtype`, rounded once."""
    if values.dtype == dtype:
        return values
    with np.errstate(all="ignore"):
        if ge_name(dtype) != "DT_BF16" or values.dtype != np.float64:
            return values.astype(dtype, copy=False)
        # The cast goes by way of float32. Making an inexact float32 odd avoids a false tie.
        single = values.astype(np.float32)
        stuck = (single != values) & np.isfinite(single) & (single.view(np.uint32) & 1 == 0)
        toward = np.where(values > single, np.float32(np.inf), np.float32(-np.inf))
        return np.where(stuck, np.nextafter(single, toward), single).astype(dtype)


def as_strings(values: Any) -> Tensor:
    """An object array of bytes; str is read as UTF-8."""
    source = np.asarray(values, dtype=object)
    strings = np.empty(source.size, object)
    for position, item in enumerate(source.flat):
        if not isinstance(item, bytes | str):
            raise InputError(f"a string tensor holds bytes or str, got {brief(item)}")
        try:
            strings[position] = item.encode() if isinstance(item, str) else bytes(item)
        except UnicodeEncodeError:
            raise InputError(f"{brief(item)} is not valid Unicode; pass bytes") from None
    return strings.reshape(source.shape)


def flatten(nested: Any) -> tuple[list[Any], tuple[int, ...]]:
    """The items and the shape of nested lists."""
    level, shape = [nested], []
    while level and isinstance(level[0], list | tuple):
        length = len(level[0])
        for row in level:
            if not isinstance(row, list | tuple) or len(row) != length:
                raise InputError(
                    f"rows must be equally long: one has {length} items, another is {brief(row)}"
                )
        shape.append(length)
        if len(shape) > MAX_RANK:
            raise InputError(f"the nesting exceeds the limit of {MAX_RANK} dimensions")
        level = [item for row in level for item in row]
    if any(isinstance(item, list | tuple) for item in level):
        raise InputError("rows must be equally deep: a list stands beside a single value")
    return level, tuple(shape)


def from_items(items: list[Any], name: str) -> Tensor:
    """Python scalars as a vector of GE dtype `name`. Floats round; nothing else may change."""
    dtype = to_numpy(name)
    if name == "DT_STRING":
        return as_strings(items)
    for item in items:
        if not _fits(item, name):
            raise InputError(f"{brief(item)} is not a value of {dtypes.short(name)}")
    if dtype.names:
        # A dtype that nothing computes in: only the shape matters, to reach the refusal.
        return np.zeros(len(items), dtype)
    if dtype.kind in "iub":
        return np.array([int(item) for item in items], dtype)
    wide = np.array(items, np.complex128 if dtype.kind == "c" else np.float64)
    narrow = round_to(wide, dtype)
    if (overflow := np.flatnonzero(np.isinf(narrow) & np.isfinite(wide))).size:
        raise InputError(f"{brief(items[overflow[0]])} is too large for {dtypes.short(name)}")
    return narrow


@cache
def _integer_range(name: str) -> tuple[int, int]:
    if name == "DT_BOOL":
        return 0, 1
    info = np.iinfo(to_numpy(name))
    return int(info.min), int(info.max)


def _fits(item: Any, name: str) -> bool:
    if name in dtypes.HANDLES or not isinstance(item, int | float | complex):
        return False
    if isinstance(item, complex):
        return "COMPLEX" in name
    if name == "DT_BOOL" or name in dtypes.INTEGERS:
        low, high = _integer_range(name)
        # Past 2^53 a float no longer says which integer was meant.
        whole = isinstance(item, int) or (item.is_integer() and abs(item) <= 2**53)
        return whole and low <= item <= high
    return isinstance(item, float) or item.bit_length() < 1024
