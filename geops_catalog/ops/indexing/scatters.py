"""Ops that write or add into a tensor at given indices."""

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from ...kernels.checks import (
    as_axis,
    as_int,
    as_shape,
    require_choice,
    require_in_range,
    shape_of,
    widen,
)
from ...runtime import OpError, Tensor, kernel, require, reserve, round_to
from .positions import elements_of, rows_of, tuple_length

# From this many elements on, a sparse product repays SciPy's overhead.
_LARGE = 200_000
_REDUCTIONS: dict[str, Callable[[Tensor, Tensor, Tensor], None]] = {
    "none": np.put,
    "add": np.add.at,
    "mul": np.multiply.at,
}


def _add_rows(values: Tensor, rows: Tensor, count: int) -> Tensor:
    """A matrix of `count` rows, to which each row of `values` is added in turn."""
    length, width = values.shape
    if width > 1 and values.size >= _LARGE and values.dtype.kind != "c":
        with suppress(ImportError):
            from scipy.sparse import csc_array

            ones = np.ones(length, values.dtype)
            return csc_array((ones, rows, np.arange(length + 1)), (count, length)) @ values
    sums = np.zeros(count * width, values.dtype)
    spots = rows if width == 1 else (rows[:, None] * width + np.arange(width)).ravel()
    np.add.at(sums, spots, values.ravel())
    return sums


def _sum_into(shape: tuple[int, ...], depth: int, rows: Tensor, values: Tensor) -> Tensor:
    """Zeros of `shape`, plus slices at rows of its first `depth` axes, merged."""
    if not values.size:
        return np.zeros(shape, values.dtype)
    sums = _add_rows(widen(values).reshape(len(rows), -1), rows, math.prod(shape[:depth]))
    return round_to(sums, values.dtype).reshape(shape)


def _target_rows(
    shape: tuple[int, ...], indices: Tensor, updates: Tensor, name: str
) -> tuple[int, Tensor]:
    """The length of the index tuples, and the row that each one names."""
    depth = tuple_length(indices, len(shape))
    require(
        indices.ndim >= 2 and depth,
        f"indices must have shape [..., count, depth], depth 1 or more; got {shape_of(indices)}",
    )
    wanted = indices.shape[:-1] + shape[depth:]
    if updates.shape != wanted:
        raise OpError(
            f"{name} must have shape {list(wanted)}, a slice for each index tuple, "
            f"got {shape_of(updates)}"
        )
    if not indices.size:
        return depth, np.zeros(0, np.intp)
    require(0 not in shape, f"indices must be empty, as the result's shape {list(shape)} is")
    return depth, rows_of(indices, shape[:depth])


@kernel("ScatterNd")
def scatter_nd(indices: Tensor, x: Tensor, shape: Tensor) -> Tensor:
    sizes = reserve(as_shape(shape, "shape"), x.dtype)
    return _sum_into(sizes, *_target_rows(sizes, indices, x, "x"), x)


@kernel("TensorScatterUpdate")
def tensor_scatter_update(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    depth, rows = _target_rows(x.shape, indices, updates, "updates")
    y = x.copy()
    if updates.size:
        y.reshape(math.prod(x.shape[:depth]), -1)[rows] = updates.reshape(len(rows), -1)
    return y


@kernel("ScatterElements")
def scatter_elements(
    data: Tensor, indices: Tensor, updates: Tensor, *, axis: int, reduction: str = "none"
) -> Tensor:
    require_choice(reduction, "reduction", _REDUCTIONS)
    require(
        updates.shape == indices.shape,
        f"updates must have the shape of indices, {shape_of(indices)}, got {shape_of(updates)}",
    )
    spots = elements_of(indices, "indices", data.shape, as_axis(axis, data.ndim))
    y = widen(data).flatten()
    _REDUCTIONS[reduction](y, spots, widen(updates).ravel())
    return round_to(y, data.dtype).reshape(data.shape)


@kernel("UnsortedSegmentSum", only={"is_preprocessed": False})
def unsorted_segment_sum(
    x: Tensor, segment_ids: Tensor, num_segments: Tensor, *, check_ids: bool = False
) -> Tensor:
    count = as_int(num_segments, "num_segments")
    require(count >= 0, f"num_segments must not be negative, got {count}")
    if x.shape[: segment_ids.ndim] != segment_ids.shape:
        raise OpError(
            f"segment_ids must have the leading sizes of x, {shape_of(x)}, "
            f"got {shape_of(segment_ids)}"
        )
    shape = reserve((count, *x.shape[segment_ids.ndim :]), x.dtype)
    ids = segment_ids.ravel()
    if ids.size and (ids.min() < 0 or int(ids.max()) >= count):
        counted = (ids >= 0) & (ids < count) if check_ids else ids >= 0
        x, ids = x.reshape(len(ids), *shape[1:])[counted], ids[counted]
        require_in_range(ids, "segment_ids", count)
    return _sum_into(shape, 1, ids.astype(np.intp, copy=False), x)
