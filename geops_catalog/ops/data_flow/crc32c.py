"""CRC-32C (Castagnoli) of many byte strings at once.

The CRC's register is linear in the message, and leading zeros leave it at zero. So messages are
padded in front to one length, and neighbouring words are folded together until one is left.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ...runtime import Tensor

_POLYNOMIAL = 0x82F63B78
# The four bytes that take a register of zeros to the all-ones that the CRC starts from.
_PREAMBLE = bytes.fromhex("54641f64")
_BATCH_BYTES = 2**19


def crc32c(messages: Sequence[bytes]) -> Tensor:
    """Each message's checksum, as uint32."""
    lengths = np.fromiter(map(len, messages), np.int64, len(messages)) + len(_PREAMBLE)
    checksums = np.empty(len(messages), np.uint32)
    # Within one power of two, padding at most doubles the work.
    magnitudes = np.frexp(lengths)[1]
    for magnitude in np.unique(magnitudes):
        members = np.flatnonzero(magnitudes == magnitude)
        words = (int(lengths[members].max()) + 3) // 4
        step = max(1, _BATCH_BYTES // (4 * words))
        for start in range(0, len(members), step):
            batch = members[start : start + step]
            padded = [(_PREAMBLE + messages[i]).rjust(4 * words, b"\0") for i in batch.tolist()]
            checksums[batch] = ~_fold(np.frombuffer(b"".join(padded), "<u4").reshape(-1, words))
    return checksums


def _fold(words: Tensor) -> Tensor:
    """The register after each row of words."""
    level = 2
    while words.shape[1] > 1:
        odd = words.shape[1] % 2
        folded = words[:, 1 - odd :: 2].copy()
        folded[:, odd:] ^= _advance(words[:, odd::2], level)
        words, level = folded, level + 1
    return _advance(words[:, 0], 2)


def _advance(registers: Tensor, level: int) -> Tensor:
    """The registers after 2**level zero bytes."""
    table = _table(level)
    octets = registers[..., None].view(np.uint8)
    result = table[0].take(octets[..., 0])
    for place in (1, 2, 3):
        result ^= table[place].take(octets[..., place])
    return result


@cache
def _table(level: int) -> Tensor:
    """What `_advance` makes of each value of each of a register's four bytes."""
    if level:
        return _advance(_table(level - 1), level - 1)
    registers = np.arange(256, dtype=np.uint32) << np.array([[0], [8], [16], [24]], np.uint32)
    for _ in range(8):
        registers = (registers >> 1) ^ (registers & 1) * np.uint32(_POLYNOMIAL)
    return registers
