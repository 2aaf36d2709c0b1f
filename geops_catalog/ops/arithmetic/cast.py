"""Conversion between dtypes."""

import numpy as np

from ...runtime import DType, Tensor, is_float, kernel, reserve


def float_to_integer(x: Tensor, dtype: DType) -> Tensor:
    """Truncates and saturates, with NaN as 0. NumPy leaves all but the first to the processor."""
    limits = np.iinfo(dtype)
    # Both are exact in any float dtype, which the largest integer is not.
    lowest, beyond = float(limits.min), float(limits.max + 1)
    y = np.where((x >= lowest) & (x < beyond), x, 0).astype(dtype)
    y[x < lowest] = limits.min
    y[x >= beyond] = limits.max
    return y


def _is_narrow_float(dtype: DType) -> bool:
    return is_float(dtype) and dtype.itemsize < 4


@kernel("Cast")
def cast(x: Tensor, *, dst_type: DType) -> Tensor:
    reserve(x.shape, dst_type)
    if dst_type.kind != "c":
        x = x.real
    if _is_narrow_float(x.dtype) or _is_narrow_float(dst_type):
        x = x.astype(np.float32, copy=False)
    if is_float(x.dtype) and not is_float(dst_type) and dst_type.kind not in "bc":
        x = float_to_integer(x, np.dtype(np.int32) if dst_type.itemsize == 1 else dst_type)
    return x.astype(dst_type, copy=False)


@kernel("CastLike")
def cast_like(x: Tensor, target: Tensor) -> Tensor:
    return cast(x, dst_type=target.dtype)
