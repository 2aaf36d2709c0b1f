"""Rotary position embedding."""

import numpy as np

from ...kernels.checks import double, require_min_rank, shape_of
from ...runtime import OpError, Tensor, kernel, round_to


@kernel("RotaryMul")
def rotary_mul(x: Tensor, r1: Tensor, r2: Tensor) -> Tensor:
    require_min_rank(x, "x", 1)
    if x.shape[-1] % 2:
        raise OpError(f"x must have an even last axis, got shape {shape_of(x)}")
    sizes = zip(r1.shape, x.shape, strict=False)
    broadcasts = r1.ndim == x.ndim and all(own in (1, size) for own, size in sizes)
    if not broadcasts or r1.shape[-1] != x.shape[-1]:
        raise OpError(
            f"r1 must have the shape of x, {shape_of(x)}, or 1 on any axis but the last; "
            f"got {shape_of(r1)}"
        )
    if r2.shape != r1.shape:
        raise OpError(f"r2 must have the shape of r1, {shape_of(r1)}, got {shape_of(r2)}")
    wide, cosines, sines = map(double, (x, r1, r2))
    front, back = np.split(wide, 2, axis=-1)
    return round_to(wide * cosines + np.concatenate([-back, front], axis=-1) * sines, x.dtype)
