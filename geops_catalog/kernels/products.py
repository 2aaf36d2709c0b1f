"""Sums of products, as the matrix and convolution ops form them."""

import numpy as np

from ..runtime import DType, OpError, Tensor, Unsupported, dtype_name, is_float, require_of, reserve
from .checks import double, require_shape

_EXACT_IN_FLOAT64 = 2**53


def accumulator(x: Tensor) -> DType:
    """The dtype in which products of x's elements are summed."""
    return np.dtype(np.float64 if is_float(x.dtype) else np.int32)


def result_dtype(x: Tensor) -> DType:
    return x.dtype if is_float(x.dtype) else np.dtype(np.int32)


def operand(x: Tensor, offset_x: int = 0) -> Tensor:
    """x in its accumulator's dtype, less the zero point of a quantised input."""
    if is_float(x.dtype):
        return double(x)
    reserve(x.shape, np.int32)
    return x.astype(np.int32) - offset_x


def check_offset(x: Tensor, offset_x: int) -> None:
    require_of("offset_x", -128 <= offset_x <= 127, f"must lie in [-128, 127], got {offset_x}")
    if offset_x and x.dtype != np.int8:
        raise Unsupported.at(
            "offset_x",
            f"is {offset_x}, but it has a meaning only for int8, not {dtype_name(x.dtype)}",
        )


def check_bias(bias: Tensor, x: Tensor, count: int, each: str) -> None:
    accepted = dict.fromkeys((x.dtype, np.dtype("f4")) if is_float(x.dtype) else [np.dtype("i4")])
    if bias.dtype not in accepted:
        raise OpError.at(
            "bias",
            f"must be {' or '.join(map(dtype_name, accepted))} beside "
            f"{dtype_name(x.dtype)} operands, got {dtype_name(bias.dtype)}",
        )
    require_shape(bias, "bias", (count,), f"one value for each {each} of y")


def product(a: Tensor, b: Tensor) -> Tensor:
    """`a @ b` for float64 or int32. Integers are exact, and wrap as int32 does."""
    if a.dtype != np.int32:
        return a @ b
    # NumPy multiplies integer matrices without BLAS, so they go through float64, in pieces
    # small enough that no sum is rounded.
    largest_a, largest_b = _largest(a), _largest(b)
    if largest_a * largest_b * a.shape[-1] <= _EXACT_IN_FLOAT64:
        return (a.astype(np.float64) @ b.astype(np.float64)).astype(np.int64).astype(np.int32)
    bits = max(largest_a, largest_b).bit_length() // 2
    low = (1 << bits) - 1
    if largest_a >= largest_b:
        return (product(a >> bits, b) << bits) + product(a & low, b)
    return (product(a, b >> bits) << bits) + product(a, b & low)


def _largest(x: Tensor) -> int:
    return max(int(x.max(initial=0)), -int(x.min(initial=0)))
