"""Quotients and remainders, which differ in how they round and in what a zero divisor gives."""

import numpy as np

from ...kernels.elementwise import Binary, binary_kernels, evaluate, truncate_divide
from ...runtime import Tensor, is_float, kernel, require


def _by_dtype(integers: Binary, others: Binary) -> Binary:
    def formula(x1: Tensor, x2: Tensor) -> Tensor:
        if x1.dtype.kind not in "iu":
            return others(x1, x2)
        require(not x1.size or x2.all(), "x2 must not hold 0: integer division by zero")
        return integers(x1, x2)

    return formula


def _divide_or_zero(x1: Tensor, x2: Tensor) -> Tensor:
    return np.where(x2 == 0, 0, x1 // x2 if x1.dtype.kind in "iu" else x1 / x2)


binary_kernels(
    {
        "Div": _by_dtype(np.floor_divide, np.divide),
        "DivNoNan": _divide_or_zero,
        "FloorMod": _by_dtype(np.remainder, np.remainder),
        "Mod": _by_dtype(np.fmod, np.fmod),
    }
)


def _quotient(x1: Tensor, x2: Tensor, integers: Binary) -> Tensor:
    return evaluate(_by_dtype(integers, np.divide), x1.dtype, x1=x1, x2=x2)


@kernel("RealDiv")
def real_div(x1: Tensor, x2: Tensor) -> Tensor:
    if x1.dtype == bool:
        x1, x2 = x1.astype(np.float32), x2.astype(np.float32)
    return _quotient(x1, x2, truncate_divide)


@kernel("FloorDiv")
def floor_div(x1: Tensor, x2: Tensor) -> Tensor:
    y = _quotient(x1, x2, np.floor_divide)
    return evaluate(np.floor, y.dtype, y=y) if is_float(y.dtype) else y


@kernel("TruncateDiv")
def truncate_div(x1: Tensor, x2: Tensor) -> Tensor:
    y = _quotient(x1, x2, truncate_divide)
    return evaluate(np.trunc, y.dtype, y=y) if is_float(y.dtype) else y
