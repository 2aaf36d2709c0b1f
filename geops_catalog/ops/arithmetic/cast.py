"""Conversion between dtypes."""

import numpy as np

from ...kernels.halves import round_quickly, widen_quickly
from ...runtime import DType, Tensor, is_float, kernel, reserve


def float_to_integer(x: Tensor, dtype: DType) -> Tensor:
    """Truncates and saturates, with NaN as 0. NumPy leaves all but the first to the processor."""
    limits = np.iinfo(dtype)
    # Both are exact in any float dtype, which the largest integer is not.
    lowest, beyond = float(limits.min), float(limits.max + 1)
    if not x.size or (x.min() >= lowest and x.max() < beyond):
        return x.astype(dtype)
    y = np.where((x >= lowest) & (x < beyond), x, 0).astype(dtype)
    y[x < lowest] = limits.min
    y[x >= beyond] = limits.max
    return y


@kernel("Cast")
def cast(x: Tensor, *, dst_type: DType) -> Tensor:
    reserve(x.shape, dst_type)
    x = widen_quickly(x.real if dst_type.kind != "c" else x)
    if x.dtype.kind == "f" and dst_type.kind in "iu":
        x = float_to_integer(x, np.dtype(np.int32) if dst_type.itemsize == 1 else dst_type)
    elif dst_type.itemsize == 2 and is_float(dst_type):
        return round_quickly(x.astype(np.float32, copy=False), dst_type)
    return x.astype(dst_type, copy=False)
