"""Ops that add a border around a tensor."""

from typing import Literal, cast

import numpy as np

from ...kernels.checks import as_scalar, require_choice, shape_of
from ...runtime import Tensor, kernel, require, reserve


@kernel("Pad")
def pad(x: Tensor, paddings: Tensor) -> Tensor:
    require(
        paddings.shape == (x.ndim, 2),
        f"paddings must have shape [{x.ndim}, 2], a pair for each axis, got {shape_of(paddings)}",
    )
    require((paddings >= 0).all(), f"paddings must not be negative, got {paddings.tolist()}")
    return pad_v3(x, paddings, mode="constant", paddings_contiguous=True)


@kernel("PadV3")
def pad_v3(
    x: Tensor,
    paddings: Tensor,
    constant_values: Tensor | None = None,
    *,
    mode: str,
    paddings_contiguous: bool,
) -> Tensor:
    require_choice(mode, "mode", ("constant", "reflect", "edge"))
    require(
        paddings.size == 2 * x.ndim,
        f"paddings must hold {2 * x.ndim} values, two for each axis, got {paddings.size}",
    )
    value = np.zeros((), x.dtype)
    if constant_values is not None:
        value = as_scalar(constant_values, "constant_values")
    pairs = paddings.reshape(x.ndim, 2) if paddings_contiguous else paddings.reshape(2, x.ndim).T
    widths, shape, inside, kept = [], [], [], []
    for axis, (size, (before, after)) in enumerate(zip(x.shape, pairs.tolist(), strict=True)):
        _check_axis(axis, size, before, after, mode)
        front, back = max(before, 0), max(after, 0)
        widths.append((front, back))
        shape.append(front + size + back)
        inside.append(slice(front, front + size))
        kept.append(slice(front - before, front + size + after))
    reserve(shape, x.dtype)
    if mode == "constant" or not x.size or not x.ndim:
        y = np.full(shape, value)
        y[tuple(inside)] = x
    else:
        y = np.pad(x, widths, cast(Literal["reflect", "edge"], mode))
    return y[tuple(kept)]


def _check_axis(axis: int, size: int, before: int, after: int, mode: str) -> None:
    cut, widest = -min(before, 0) - min(after, 0), max(before, after)
    require(cut <= size, f"paddings cut {cut} elements from axis {axis}, which has only {size}")
    if mode != "constant" and widest > 0:
        require(size, f"paddings cannot extend the empty axis {axis} in {mode} mode")
        require(
            mode == "edge" or widest < size,
            f"paddings must be below {size}, the size of axis {axis}, to reflect; got {widest}",
        )
