"""Ops that take each element from one of two tensors, as a condition says."""

import numpy as np

from ...kernels.checks import broadcast_shape, shape_of
from ...runtime import OpError, Tensor, kernel


def _choose(condition: Tensor, then: Tensor, otherwise: Tensor, shape: tuple[int, ...]) -> Tensor:
    if then.dtype == object or then.itemsize > 8:
        return np.where(condition, then, otherwise)
    # np.where branches on each element, which is several times slower on an irregular mask.
    bits = np.dtype(f"u{then.itemsize}")
    y = np.bitwise_xor(then.view(bits), otherwise.view(bits), out=np.empty(shape, bits))
    y *= condition
    y ^= otherwise.view(bits)
    return y.view(then.dtype)


@kernel("Select")
def select(condition: Tensor, x1: Tensor, x2: Tensor) -> Tensor:
    if x2.shape != x1.shape:
        raise OpError(f"x2 must have the shape of x1, {shape_of(x1)}, got {shape_of(x2)}")
    if condition.shape not in ((), x1.shape[:1], x1.shape):
        raise OpError(
            "condition must be a scalar, have one value for each row of x1, or have its shape, "
            f"{shape_of(x1)}; got shape {shape_of(condition)}. SelectV2 broadcasts"
        )
    by_row = condition.reshape(condition.shape + (1,) * (x1.ndim - condition.ndim))
    return _choose(by_row, x1, x2, x1.shape)


@kernel("SelectV2")
def select_v2(condition: Tensor, then: Tensor, else_: Tensor) -> Tensor:
    shape = broadcast_shape(then.dtype, condition=condition, then=then, **{"else": else_})
    return _choose(condition, then, else_, shape)


@kernel("MaskedFill")
def masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return _choose(mask, value, x, broadcast_shape(x.dtype, x=x, mask=mask, value=value))
