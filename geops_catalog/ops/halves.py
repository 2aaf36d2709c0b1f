"""float16 casts for large tensors, with NumPy's results at a speed that ignores the values.

NumPy's own casts are several times slower on subnormals, and tens of times slower where they
underflow or overflow, because they raise the processor's flag once for each element.
"""

from functools import cache

import numpy as np

from ..runtime import DType, Tensor, round_to
from .common import widen

_CHUNK = 1 << 16
_SMALLEST_NORMAL = np.float32(2.0**-14)
# Takes 65536, the first power of two past float16, to the first one past float32.
_TO_OVERFLOW = np.float32(2.0**112)


def widen_quickly(x: Tensor) -> Tensor:
    if x.dtype != np.float16 or x.size < _CHUNK:
        return widen(x)
    return _every_half()[x.view(np.uint16)]


def round_quickly(values: Tensor, dtype: DType) -> Tensor:
    if dtype != np.float16 or values.dtype != np.float32 or values.size < _CHUNK:
        return round_to(values, dtype)
    flat, halves = values.reshape(-1), np.empty(values.size, dtype)
    for start in range(0, values.size, _CHUNK):
        part = flat[start : start + _CHUNK]
        size = np.abs(part)
        # Beside 0.5, float32 is spaced as float16's subnormals are, so the sum rounds them.
        anchor = (size < _SMALLEST_NORMAL) * np.float32(0.5)
        size += anchor
        size -= anchor
        size *= _TO_OVERFLOW
        size *= 1 / _TO_OVERFLOW
        halves[start : start + _CHUNK] = np.copysign(size, part, out=size)
    return halves.reshape(values.shape)


@cache
def _every_half() -> Tensor:
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)
