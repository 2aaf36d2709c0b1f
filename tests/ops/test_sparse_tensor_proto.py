import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from geops_catalog import OpError
from geops_catalog.ops.sparse.tensor_proto import decode, encode

DTYPES = "f2 f4 f8 i1 i2 i4 i8 u1 u2 c8 c16 bool".split()
SHAPES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3)
TENSORS = arrays.arrays(st.sampled_from(DTYPES), SHAPES) | arrays.arrays(
    object, SHAPES, elements=st.binary(max_size=130)
)
HUGE_AXIS = "12 09 12 07 08 80 80 80 80 80 20"


@st.composite
def damaged_messages(draw):
    message = bytearray(encode(draw(TENSORS)))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(message)))
        patch = draw(st.binary(max_size=3) | st.just(b"\xff" * 9 + b"\x01"))
        message[start : start + draw(st.integers(0, 3))] = patch
    return bytes(message)


@given(TENSORS)
def test_decode_undoes_encode(tensor):
    np.testing.assert_array_equal(decode(encode(tensor)), tensor, strict=True)


@settings(max_examples=300)
@given(damaged_messages() | st.binary(max_size=40))
def test_any_bytes_give_a_tensor_no_larger_than_they_are_or_a_refusal(message):
    try:
        tensor = decode(message)
    except OpError as error:
        assert error.reason
    else:
        assert tensor.size <= len(message)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("08 01 12 04 12 02 08 01 22 04 00 00 80 3f", np.array([1], "f4")),
        # Fields in another order, with an unknown one between them.
        ("22 01 ff 78 05 12 00 08 06", np.array(-1, "i1")),
        # A list of elements, one on its own and two packed.
        ("08 03 12 04 12 02 08 03 38 07 3a 03 ac 02 00", np.array([7, 300, 0], "i4")),
        ("08 05 38 fe ff ff ff ff ff ff ff ff 01", np.array(-2, "i2")),
        ("08 13 68 80 78", np.array(1, "f2")),
        ("08 07 12 04 12 02 08 02 42 02 61 00 42 00", np.array([b"a\0", b""], object)),
    ],
)
def test_every_valid_spelling_is_read(message, expected):
    np.testing.assert_array_equal(decode(bytes.fromhex(message)), expected, strict=True)


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "dtype code is 0"),
        ("08 81", "has no end"),
        ("00 00", "invalid tag"),
        ("08 01 22 ff ff ff ff 0f", "middle of a field"),
        ("08 01 22 03 00 00 80", "middle of an element"),
        ("08 01 12 02 18 01", "rank is unknown"),
        ("08 01 12 42" + "12 00" * 33, "exceeds the limit"),
        ("08 01 12 0f 12 00 12 0b 08" + "ff" * 9 + "01", "negative"),
        ("08 0a 22 01 02", "not 0 or 1"),
        ("08 07 22 02 05 61", "do not add up"),
        (f"08 07 {HUGE_AXIS} 22 01 00", "too short"),
        (f"08 01 {HUGE_AXIS} 2d 00 00 80 3f", "but it holds 1"),
    ],
)
def test_a_faulty_message_is_refused_before_anything_is_allocated(message, reason):
    tracemalloc.start()
    try:
        with pytest.raises(OpError, match=reason):
            decode(bytes.fromhex(message))
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()
