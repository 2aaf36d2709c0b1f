"""A quick, seeded run of what `make fuzz` does at length."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from .targets import TARGETS, feed, seeds

PIECES = st.binary(max_size=4) | st.sampled_from(
    [
        b"[",
        b"]",
        b"(",
        b"{",
        b'"',
        b",",
        b"\n",
        b"-1",
        b"9" * 30,
        b"1e999",
        b"null",
        b"$",
        b"\\",
        b"[]",
        b"{}",
    ]
)


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_gives_a_result_or_our_own_error(name):
    corpus = seeds(name)
    assert corpus

    @settings(max_examples=300)
    @given(
        st.sampled_from(corpus),
        st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), PIECES), max_size=3),
    )
    def check(data, edits):
        for share, dropped, piece in edits:
            at = int(share * len(data))
            data = data[:at] + piece + data[at + dropped :]
        feed(name, data)

    check()
