"""Activations that normalise over axes."""

import numpy as np

from ...kernels.checks import distinct_axes, require_min_rank, widen
from ...runtime import Tensor, Unsupported, kernel, round_to


def _joint_axes(x: Tensor, name: str, axes: list[int]) -> tuple[int, ...]:
    require_min_rank(x, name, 1)
    if not axes:
        raise Unsupported("axes is empty, but the kernel needs at least one axis")
    return tuple(sorted(distinct_axes(axes, x.ndim, "axes")))


def _less_maximum(x: Tensor, axes: tuple[int, ...]) -> Tensor:
    x = np.ascontiguousarray(widen(x))
    return x - x.max(axes, keepdims=True)


def _total(x: Tensor, axes: tuple[int, ...]) -> Tensor:
    # NumPy sums pairwise along the last axis only; elsewhere float32 would drift.
    accumulator = x.dtype if axes == (x.ndim - 1,) else np.float64
    return x.sum(axes, accumulator, keepdims=True).astype(x.dtype, copy=False)


@kernel("SoftmaxV2")
def softmax(x: Tensor, *, axes: list[int], half_to_float: bool) -> Tensor:
    over = _joint_axes(x, "x", axes)
    dtype = np.dtype(np.float32) if half_to_float and x.dtype == np.float16 else x.dtype
    if not x.size:
        return np.empty(x.shape, dtype)
    y = _less_maximum(x, over)
    np.exp(y, out=y)
    y /= _total(y, over)
    return round_to(y, dtype)


@kernel("LogSoftmaxV2")
def log_softmax(logits: Tensor, *, axes: list[int]) -> Tensor:
    over = _joint_axes(logits, "logits", axes)
    if not logits.size:
        return logits
    y = _less_maximum(logits, over)
    y -= np.log(_total(np.exp(y), over))
    return round_to(y, logits.dtype)
