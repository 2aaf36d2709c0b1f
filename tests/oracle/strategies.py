"""Hypothesis strategies for tensors."""

import math

import ml_dtypes
import numpy as np
from hypothesis import strategies as st

from geops_catalog.tensors.arrays import is_float

from .results import nearest

INDEX_DTYPES = st.sampled_from([np.dtype(np.int32), np.dtype(np.int64)])
_WORDS = [b"", b"a", b"b", b"ab", b"a\x00", b"\xff\xfe", "é".encode(), b"a longer string than most"]


def rarely(one_in=8):
    """True about once in `one_in` draws, for making a case invalid."""
    return st.sampled_from([False] * (one_in - 1) + [True])


def shapes(min_rank=0, max_rank=3, min_size=0, max_size=4):
    sizes = [*range(max(min_size, 1), max_size + 1)] * 3 + [0] * (min_size == 0)
    return st.lists(st.sampled_from(sizes), min_size=min_rank, max_size=max_rank).map(tuple)


def _values(dtype, count, rng, style):
    if dtype == np.dtype(object):
        return np.array([_WORDS[i] for i in rng.integers(len(_WORDS), size=count)], object)
    if dtype.kind == "b":
        return rng.integers(2, size=count).astype(bool)
    if dtype.kind == "c":
        parts = _values(np.zeros(0, dtype).real.dtype, 2 * count, rng, style)
        return parts.view(dtype)
    small = rng.integers(0 if dtype.kind == "u" else -3, 4, size=count)
    if style == "small":
        return small.astype(dtype)
    if is_float(dtype):
        plain = rng.normal(scale=2, size=count)
        largest = float(ml_dtypes.finfo(dtype).max)
        extremes = np.array([0.0, -0.0, np.nan, np.inf, -np.inf, largest, -largest, 0.5, -2.5, 1])
    else:
        info = np.iinfo(dtype)
        plain = rng.integers(max(info.min, -100), 100, size=count).astype(dtype)
        extremes = np.array([0, 1, info.min, info.max, info.max - 1, info.min + 1], dtype)
    if style == "extreme":
        plain = np.where(rng.random(count) < 0.4, rng.choice(extremes, count), plain)
    return nearest(plain, dtype)


@st.composite
def tensors(draw, dtype, shape=None, extreme=True):
    """Small whole numbers with repeats, ordinary values or, with `extreme`, NaN and the limits."""
    shape = shapes() if shape is None else shape
    shape = draw(shape) if isinstance(shape, st.SearchStrategy) else tuple(shape)
    style = draw(st.sampled_from(["small", "plain", "extreme"] if extreme else ["small", "plain"]))
    # One seed stands for all the values, which keeps generation quick.
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    return _values(np.dtype(dtype), math.prod(shape), rng, style).reshape(shape)
