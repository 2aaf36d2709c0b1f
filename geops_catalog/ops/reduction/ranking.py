"""Ops that order the elements along one axis. NaN ranks highest, and ties keep their order."""

from collections.abc import Callable

import numpy as np

from ...kernels.checks import as_axis, as_int, as_scalar, require_min_rank, shape_of, widen
from ...runtime import DType, OpError, Tensor, kernel, require


def _first_extreme(find: Callable[[Tensor, int], Tensor], x: Tensor, dimension: int) -> Tensor:
    axis = as_axis(dimension, x.ndim, "dimension")
    if not x.shape[axis]:
        raise OpError(f"x must not be empty along axis {axis}, got shape {shape_of(x)}")
    return np.asarray(find(widen(x), axis))


def _register(op: str, find: Callable[[Tensor, int], Tensor]) -> None:
    @kernel(op)
    def arg_extreme(x: Tensor, dimension: Tensor, *, dtype: DType) -> Tensor:
        axis = int(as_scalar(dimension, "dimension"))
        return _first_extreme(find, x, axis).astype(dtype, copy=False)


_register("ArgMaxV2", np.argmax)
_register("ArgMin", np.argmin)


@kernel("ArgMaxWithValue", outputs=("indice", "values"))
def arg_max_with_value(x: Tensor, *, dimension: int, keep_dims: bool) -> tuple[Tensor, Tensor]:
    rows = np.atleast_1d(x)
    found = _first_extreme(np.argmax, rows, dimension)
    kept = np.expand_dims(found, dimension)
    shape = kept.shape if keep_dims and x.ndim else found.shape
    values = _pick(rows, kept, dimension)
    return found.astype(np.int32).reshape(shape), values.reshape(shape)


def _pick(x: Tensor, order: Tensor, axis: int) -> Tensor:
    # NumPy would build an index along every axis, even the huge axes of an empty tensor.
    return np.take_along_axis(x, order, axis) if order.size else np.empty(order.shape, x.dtype)


def _order(rows: Tensor, descending: bool) -> Tensor:
    """The stable order of each row."""
    if not descending:
        return np.argsort(rows, kind="stable")
    return rows.shape[-1] - 1 - np.argsort(rows[..., ::-1], kind="stable")[..., ::-1]


def _winners(rows: Tensor, k: int, largest: bool) -> Tensor:
    """The columns of the k best elements of each row, from left to right. No NaN allowed."""
    length = rows.shape[1]
    place = length - k if largest else k - 1
    worst = np.partition(rows, place)[:, place, None]
    chosen = rows >= worst if largest else rows <= worst
    spots = np.flatnonzero(chosen)
    if len(spots) > len(rows) * k:
        # Each row drops its surplus from the right of the elements that tie for last place.
        ties = np.flatnonzero(rows.ravel()[spots] == worst.ravel()[spots // length])
        row = spots[ties] // length
        surplus = np.bincount(spots // length) - k
        first_dropped = np.cumsum(np.bincount(row)) - surplus
        spots = np.delete(spots, ties[np.arange(len(ties)) >= first_dropped[row]])
    return (spots % length).reshape(-1, k)


def _best(x: Tensor, k: int, axis: int, largest: bool) -> tuple[Tensor, Tensor]:
    """The first k elements in sorted order along an axis, and their positions."""
    moved = x.swapaxes(axis, -1)
    if not x.size or not k:
        values = moved[..., :k].swapaxes(axis, -1)
        return values, np.empty(values.shape, np.int32)
    rows = widen(moved).reshape(-1, x.shape[axis])
    if k == 1 and largest:
        order = rows.argmax(1)
    elif k == rows.shape[1] or np.isnan(rows.max()):
        order = _order(rows, largest)[:, :k]
    else:
        columns = _winners(rows, k, largest)
        order = _pick(columns, _order(_pick(rows, columns, 1), largest), 1)
    order = order.reshape(*moved.shape[:-1], k).swapaxes(axis, -1)
    return _pick(x, order, axis), order.astype(np.int32)


@kernel(
    "TopKV2",
    outputs=("values", "indices"),
    inert={"sorted": "false allows any order, and the sorted order is one of them"},
)
def top_k(x: Tensor, k: Tensor, *, dim: int = -1, largest: bool = True) -> tuple[Tensor, Tensor]:
    require_min_rank(x, "x", 1)
    axis, count = as_axis(dim, x.ndim, "dim"), as_int(k, "k")
    require(0 <= count <= x.shape[axis], f"k must lie in [0, {x.shape[axis]}], got {count}")
    return _best(x, count, axis, largest)


@kernel(
    "Sort",
    outputs=("y1", "y2"),
    inert={"stable": "false allows ties in any order, and the stable order is one of them"},
)
def sort(x: Tensor, *, axis: int, descending: bool) -> tuple[Tensor, Tensor]:
    rows = np.atleast_1d(x)
    axis = as_axis(axis, rows.ndim)
    values, order = _best(rows, rows.shape[axis], axis, descending)
    return values.reshape(x.shape), order.reshape(x.shape)
