"""Ops whose results are positions."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...kernels.checks import require_in_range, require_min_rank, require_rank, shape_of, widen
from ...runtime import DType, OpError, Tensor, dtype_name, kernel, reserve

# Work on this many elements at a time stays in the processor's cache.
_BLOCK = 16_384


def _unravel(flat: Tensor, sizes: Sequence[int], out: Tensor) -> None:
    """Writes the coordinates of row-major positions into `out`, a row for each axis."""
    for start in range(0, flat.size, _BLOCK):
        block = slice(start, start + _BLOCK)
        rest = flat[block]
        for axis in range(len(sizes) - 1, 0, -1):
            # Dividing by one number is several times quicker than % or np.unravel_index.
            quotient = rest // sizes[axis]
            np.subtract(rest, quotient * sizes[axis], out=out[axis, block])
            rest = quotient
        out[:1, block] = rest


@kernel("Where")
def where(x: Tensor) -> Tensor:
    require_min_rank(x, "x", 1)
    flat = np.flatnonzero(x if x.dtype == bool else widen(x) != 0)
    shape = reserve((flat.size, x.ndim), np.int64)
    if x.ndim == 1:
        return flat.astype(np.int64, copy=False).reshape(shape)
    y = np.empty(shape, np.int64)
    _unravel(flat, x.shape, y.T)
    return y


@kernel("UnravelIndex")
def unravel_index(indices: Tensor, dims: Tensor) -> Tensor:
    if indices.ndim > 1 or not indices.size:
        raise OpError(
            f"indices must be a scalar or a vector that is not empty, got shape {shape_of(indices)}"
        )
    require_rank(dims, "dims", 1)
    if dims.size and dims.min() < 1:
        raise OpError(f"dims must hold sizes of 1 or more, got {dims.min()}")
    axes = np.flatnonzero(dims > 1)
    # 64 sizes above 1 already overflow every dtype, so there is no need to read more.
    sizes = dims[axes[:64]].tolist()
    elements = math.prod(sizes)
    if elements > np.iinfo(dims.dtype).max:
        raise OpError(f"dims must multiply to a number that fits {dtype_name(dims.dtype)}")
    require_in_range(indices, "indices", elements)
    y = np.zeros(reserve((dims.size, indices.size), dims.dtype), dims.dtype)
    coordinates = np.empty((axes.size, indices.size), dims.dtype)
    _unravel(indices.ravel(), sizes, coordinates)
    y[axes] = coordinates
    return y.reshape(dims.shape + indices.shape)


@kernel("InvertPermutation")
def invert_permutation(x: Tensor) -> Tensor:
    require_rank(x, "x", 1)
    require_in_range(x, "x", x.size)
    y = np.full_like(x, -1)
    y[x.astype(np.intp, copy=False)] = np.arange(x.size, dtype=x.dtype)
    if x.size and y.min() < 0:
        repeated = np.bincount(x.astype(np.intp)).argmax()
        raise OpError(f"x must hold each position once, but {repeated} is repeated")
    return y


@kernel("LowerBound")
def lower_bound(sorted_x: Tensor, values: Tensor, *, out_type: DType) -> Tensor:
    return _search(sorted_x, values, out_type, lambda probe, value: probe < value)


@kernel("UpperBound")
def upper_bound(sorted_x: Tensor, values: Tensor, *, out_type: DType) -> Tensor:
    return _search(sorted_x, values, out_type, lambda probe, value: ~(value < probe))


def _search(
    sorted_x: Tensor,
    values: Tensor,
    out_type: DType,
    goes_after: Callable[[Tensor, Tensor], Tensor],
) -> Tensor:
    """Bisects for all values at once, probing where C++'s std::lower_bound does.

    np.searchsorted takes one row at a time, and answers otherwise for NaN and unsorted rows.
    """
    require_rank(sorted_x, "sorted_x", 2)
    require_rank(values, "values", 2)
    rows, length = sorted_x.shape
    if len(values) != rows:
        raise OpError(f"values must have as many rows as sorted_x, {rows}, got {len(values)}")
    y = np.empty(reserve(values.shape, out_type), out_type)
    table, wanted = widen(sorted_x).ravel(), widen(values).ravel()
    index: DType = np.dtype(np.int32 if table.size < 2**30 else np.int64)
    for start in range(0, wanted.size, _BLOCK):
        block = wanted[start : start + _BLOCK]
        row = np.arange(start, start + block.size) // values.shape[1]
        row_start = (row * length).astype(index)
        # Each answer lies in [low, low + span].
        low, span = row_start.copy(), np.full(block.size, length, index)
        for steps_left in reversed(range(length.bit_length())):
            half = span >> 1
            after = goes_after(table.take(low + half, mode="clip"), block).astype(index)
            if not steps_left:
                after &= span  # Some searches ended a step early, with a span of 0.
            low += (half + 1) * after
            span = (span - after) >> 1
        y.reshape(-1)[start : start + _BLOCK] = low - row_start
    return y
