"""FarmHash's Fingerprint64, and TensorFlow's way of chaining fingerprints.

Both are fixed functions of their input, the same on every platform. Sums and products may grow past
64 bits here; they are cut back wherever their high bits could matter, before a shift or rotation.
"""

import struct

import numpy as np

from ...runtime import Tensor

_MASK = 2**64 - 1
_K0, _K1, _K2 = 0xC3A5C85C97CB3127, 0xB492B66FBE98F273, 0x9AE16A3B2F90404F
_CHAIN = np.uint64(0xC6A4A7935BD1E995)
_BLOCK = 64


def chain(hashes: Tensor, features: Tensor) -> Tensor:
    """Folds a uint64 feature into each uint64 hash. The order of features matters."""

    def mix(x: Tensor) -> Tensor:
        return x ^ (x >> 47)

    return mix(mix((hashes ^ _CHAIN ^ (mix(features * _CHAIN) * _CHAIN)) * _CHAIN) * _CHAIN)


def fingerprint64(text: bytes) -> int:
    length = len(text)
    if length > _BLOCK:
        return _of_blocks(text)
    factor = _K2 + 2 * length
    if length > 16:
        return _of_ends(text, factor)
    if length >= 8:
        head, tail = _words(text, 0, 1)[0] + _K2, _words(text, -8, 1)[0]
        return _merge(
            _rotate(tail, 37) * factor + head, (_rotate(head, 25) + tail) * factor, factor
        )
    if length >= 4:
        head, tail = int.from_bytes(text[:4], "little"), int.from_bytes(text[-4:], "little")
        return _merge(length + (head << 3), tail, factor)
    if length:
        front, back = text[0] + (text[length // 2] << 8), length + (text[-1] << 2)
        return _mix((front * _K2) ^ (back * _K0)) * _K2 & _MASK
    return _K2


def _words(text: bytes, offset: int, count: int) -> tuple[int, ...]:
    return struct.unpack_from(f"<{count}Q", text, offset)


def _rotate(x: int, bits: int) -> int:
    x &= _MASK
    return (x >> bits | x << (64 - bits)) & _MASK


def _mix(x: int) -> int:
    x &= _MASK
    return x ^ (x >> 47)


def _merge(u: int, v: int, factor: int) -> int:
    return _mix((v ^ _mix((u ^ v) * factor)) * factor) * factor & _MASK


def _of_ends(text: bytes, factor: int) -> int:
    """17 to 64 bytes: 16 from each end, and past 32 bytes the next 16 from each end too."""

    def stir(a: int, b: int, c: int, d: int, salt: int) -> tuple[int, int]:
        spread = _rotate(a + b, 43) + _rotate(c, 30) + d
        return spread, _merge(spread, a + _rotate(b + salt, 18) + c, factor)

    (first, second), (before_last, last) = _words(text, 0, 2), _words(text, -16, 2)
    first *= _K1 if len(text) <= 32 else _K2
    spread, outer = stir(first, second, last * factor, before_last * _K2, _K2)
    if len(text) <= 32:
        return outer
    (third, fourth), (left, right) = _words(text, 16, 2), _words(text, -32, 2)
    return stir(third * factor, fourth, (spread + left) * factor, (outer + right) * factor, first)[
        1
    ]


def _absorb(words: tuple[int, ...], a: int, b: int) -> tuple[int, int]:
    """Four words and two seeds, as two words."""
    a += words[0]
    total = a + words[1] + words[2]
    return (total + words[3]) & _MASK, _rotate(b + a + words[3], 21) + _rotate(total, 44) + a


def _of_blocks(text: bytes) -> int:
    """Over 64 bytes: each whole block but the last, then the last 64 bytes with another factor."""
    seed = 81
    y = seed * _K1 + 113
    x, z = seed * _K2 + _words(text, 0, 1)[0], _mix(y * _K2 + 113) * _K2
    v0 = v1 = w0 = w1 = 0
    factor, weight = _K1, 1
    for offset in [*range(0, len(text) - _BLOCK, _BLOCK), -_BLOCK]:
        if offset < 0:
            factor, weight = _K1 + ((z & 0xFF) << 1), 9
            w0 += (len(text) - 1) % _BLOCK
            v0 += w0
            w0 += v0
        words = _words(text, offset, 8)
        x = (_rotate(x + y + v0 + words[1], 37) * factor) ^ (w1 * weight)
        y = _rotate(y + v1 + words[6], 42) * factor + v0 * weight + words[5]
        z = _rotate(z + w0, 33) * factor
        v0, v1 = _absorb(words[:4], v1 * factor & _MASK, x + w0)
        w0, w1 = _absorb(words[4:], (z + w1) & _MASK, y + words[2])
        x, z = z, x
    return _merge(_merge(v0, w0, factor) + _mix(y) * _K0 + z, _merge(v1, w1, factor) + x, factor)
