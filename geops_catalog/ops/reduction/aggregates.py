"""Ops that fold some axes of a tensor into one value each."""

import math
from collections.abc import Callable

import numpy as np

from ...kernels.checks import distinct_axes, widen
from ...kernels.elementwise import truncate_divide
from ...runtime import Tensor, is_float, kernel, reserve, round_to

Axes = tuple[int, ...]
Fold = Callable[[Tensor, Axes], Tensor]

# Up to this many terms, a running float32 sum loses little.
_SHORT_SUM = 1024


def _terms(x: Tensor, axes: Axes) -> int:
    return math.prod(x.shape[axis] for axis in axes)


def _sum(x: Tensor, axes: Axes) -> Tensor:
    kept = [axis for axis in range(x.ndim) if axis not in axes]
    if 0 < _terms(x, axes) <= _SHORT_SUM:
        return np.einsum(x, range(x.ndim), kept)
    # NumPy adds pairwise only along contiguous memory; elsewhere a long sum needs more digits.
    pairwise = x.flags.c_contiguous and min(axes) == len(kept)
    exact = pairwise or x.dtype.kind in "iu"
    return x.sum(axes, x.dtype if exact else np.promote_types(x.dtype, np.float64))


def _mean(x: Tensor, axes: Axes) -> Tensor:
    count = _terms(x, axes)
    if x.dtype.kind not in "iu":
        return _sum(x, axes) / count
    total = x.sum(axes, np.dtype(f"{x.dtype.kind}8"))
    return truncate_divide(total, max(count, 1))


def _bounds(x: Tensor) -> tuple[float, float]:
    if is_float(x.dtype):
        return -math.inf, math.inf
    return np.iinfo(x.dtype).min, np.iinfo(x.dtype).max


def _reduce(fold: Fold, x: Tensor, axes: list[int], keep_dims: bool) -> Tensor:
    if not axes:
        return x
    folded = distinct_axes(axes, x.ndim, "axes")
    sizes = [1 if axis in folded else size for axis, size in enumerate(x.shape)]
    shape = reserve(
        (size for axis, size in enumerate(sizes) if keep_dims or axis not in folded), x.dtype
    )
    if 0 in shape:
        return x.reshape(shape)
    return round_to(np.asarray(fold(widen(x), folded)), x.dtype).reshape(shape)


def _register(op: str, fold: Fold) -> None:
    @kernel(op)
    def reduce(x: Tensor, axes: Tensor, *, keep_dims: bool) -> Tensor:
        return _reduce(fold, x, axes.ravel().tolist(), keep_dims)


_FOLDS: dict[str, Fold] = {
    "ReduceSum": _sum,
    "ReduceProd": lambda x, axes: x.prod(axes, x.dtype),
    "ReduceMax": lambda x, axes: x.max(axes, initial=_bounds(x)[0]),
    "ReduceMin": lambda x, axes: x.min(axes, initial=_bounds(x)[1]),
    "ReduceAll": np.logical_and.reduce,
    "ReduceAny": np.logical_or.reduce,
}
for _op, _fold in _FOLDS.items():
    _register(_op, _fold)


@kernel("ReduceMean")
def reduce_mean(
    x: Tensor, axes: Tensor, *, keep_dims: bool, noop_with_empty_axes: bool = True
) -> Tensor:
    chosen = axes.ravel().tolist() if axes.size or noop_with_empty_axes else list(range(x.ndim))
    return _reduce(_mean, x, chosen, keep_dims)
