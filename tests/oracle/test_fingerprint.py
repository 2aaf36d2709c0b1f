import random

import farmhash
import pytest

from geops_catalog.ops.sparse.fingerprint import fingerprint64

# The algorithm takes another path for each of these, and the long ones end inside or on a block.
LENGTH_CLASSES = {
    "0": [0],
    "1-3": range(1, 4),
    "4-7": range(4, 8),
    "8-16": range(8, 17),
    "17-32": range(17, 33),
    "33-64": range(33, 65),
    "65-128": range(65, 129),
    "129-321": range(129, 322),
    "long": [1023, 1024, 1025, 20_000],
}


@pytest.mark.parametrize("lengths", LENGTH_CLASSES.values(), ids=LENGTH_CLASSES)
def test_fingerprint_agrees_with_farmhash(lengths):
    for length in lengths:
        rng = random.Random(length)
        for text in [bytes(length), b"\xff" * length, *(rng.randbytes(length) for _ in range(20))]:
            assert fingerprint64(text) == farmhash.fingerprint64(text), text
