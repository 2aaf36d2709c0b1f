"""Philox4x32-10, the counter-based generator behind TensorFlow's shuffling."""

from functools import lru_cache

_WORD = 2**32
_MULTIPLIERS = (0xD2511F53, 0xCD9E8D57)
_KEY_STEPS = (0x9E3779B9, 0xBB67AE85)


def random_word(seed: int, seed2: int, position: int) -> int:
    """The uint32 at `position` in the stream that the two seeds name."""
    block, place = divmod(position, 4)
    return _block(seed, seed2, block)[place]


def _halves(number: int) -> tuple[int, int]:
    """The low and the high word, in two's complement."""
    return number % _WORD, number // _WORD % _WORD


@lru_cache(maxsize=16)
def _block(seed: int, seed2: int, block: int) -> tuple[int, int, int, int]:
    key0, key1 = _halves(seed)
    a, b, c, d = *_halves(block), *_halves(seed2)
    for _ in range(10):
        high0, low0 = divmod(a * _MULTIPLIERS[0], _WORD)
        high1, low1 = divmod(c * _MULTIPLIERS[1], _WORD)
        a, b, c, d = high1 ^ b ^ key0, low1, high0 ^ d ^ key1, low0
        key0, key1 = (key0 + _KEY_STEPS[0]) % _WORD, (key1 + _KEY_STEPS[1]) % _WORD
    return a, b, c, d
