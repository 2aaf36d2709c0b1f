"""float16 casts for large tensors, with NumPy's results at a speed that ignores the values.

NumPy's own casts are several times slower on subnormals, and tens of times slower where they
underflow or overflow, because they raise the processor's flag once for each element.
"""

from functools import cache

import numpy as np

from ..runtime import DType, Tensor, round_to
from .checks import widen

_CHUNK = 1 << 16
_SMALLEST_NORMAL = np.float32(2.0**-14)
# The first power of two past float16. Its bits come out as those of infinity.
_OVERFLOW = np.float32(2.0**16)
_EXPONENT_BITS = 0x7F800000
# float32 has 13 more bits of fraction. Modulo 2^16, 0x800 turns its exponent bias into float16's.
_EXTRA_BITS, _REBIAS = 13, 0x800


def widen_quickly(x: Tensor) -> Tensor:
    if x.dtype != np.float16 or x.size < _CHUNK:
        return widen(x)
    return _every_half()[x.view(np.uint16)]


def round_quickly(values: Tensor, dtype: DType) -> Tensor:
    if dtype != np.float16 or values.dtype != np.float32 or values.size < _CHUNK:
        return round_to(values, dtype)
    flat, halves = values.reshape(-1), np.empty(values.size, np.uint16)
    for start in range(0, values.size, _CHUNK):
        halves[start : start + _CHUNK] = _half_bits(flat[start : start + _CHUNK])
    return halves.view(dtype).reshape(values.shape)


def _half_bits(x: Tensor) -> Tensor:
    """Integers whose low 16 bits are x as float16."""
    size = np.abs(x)
    if np.isnan(largest := size.max()):
        return x.astype(np.float16).view(np.uint16)
    if largest > _OVERFLOW:
        size.clip(0, _OVERFLOW, out=size)
    # Beside 2^13 times x's power of two, float32 is spaced as float16 is beside x. So the sum
    # rounds x, and holds its fraction in the low bits and its exponent in the high ones.
    anchor = size.clip(_SMALLEST_NORMAL, _OVERFLOW).view(np.uint32)
    anchor &= _EXPONENT_BITS
    anchor += (_EXTRA_BITS << 23) + _REBIAS
    size += anchor.view(np.float32)
    bits = size.view(np.uint32)
    bits += np.right_shift(bits, _EXTRA_BITS, out=anchor)
    signs = np.right_shift(x.view(np.uint32), 16, out=anchor)
    signs &= 0x8000
    bits |= signs
    return bits


@cache
def _every_half() -> Tensor:
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16).astype(np.float32)
