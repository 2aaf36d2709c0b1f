"""What the proofs of the matrix, convolution, pooling and normalisation ops share."""

import numpy as np
from hypothesis import strategies as st

from geops_catalog.tensors.arrays import is_float

from .results import Refused, nearest
from .strategies import rarely, tensors


def sizes(largest=4, smallest=0):
    return st.sampled_from([*range(1, largest + 1)] * 4 + [0] * (smallest == 0))


@st.composite
def summands(draw, dtype, shape):
    """Any values but the largest floats, whose sums overflow or not by the order of addition."""
    x = draw(tensors(dtype, shape, extreme=not is_float(dtype)))
    if is_float(dtype) and x.size and draw(rarely(4)):
        for value in draw(st.lists(st.sampled_from([np.nan, np.inf, -np.inf]), max_size=2)):
            x.flat[draw(st.integers(0, x.size - 1))] = value
    return x


@st.composite
def rarely_wrong(draw, shape, one_in=16):
    """The shape or, now and then, one with a longer axis or one axis more or less."""
    if not draw(rarely(one_in)):
        return tuple(shape)
    longer = [(*shape[:i], n + 1, *shape[i + 1 :]) for i, n in enumerate(shape)]
    return draw(st.sampled_from([*longer, tuple(shape[1:]), (2, *shape)]))


def wider(x):
    """16-bit floats as float32 and int8 as int32, in which the ops sum."""
    if x.dtype == np.int8:
        return x.astype(np.int32)
    return x.astype(np.float32) if is_float(x.dtype) and x.itemsize == 2 else x


def rounded(result, *dtypes):
    """A reference's outputs in the given dtypes; a refusal as it is."""
    if not isinstance(result, tuple):
        return result
    return tuple(nearest(np.asarray(x), np.dtype(d)) for x, d in zip(result, dtypes, strict=True))


def to_torch(x, dtype=np.float64):
    import torch

    return torch.from_numpy(x.astype(dtype))


def in_torch(work):
    """The outputs of `work()` as a tuple of arrays, or how PyTorch declined."""
    try:
        result = work()
    except (RuntimeError, ValueError, IndexError) as error:
        return Refused.caught(error)
    return tuple(x.numpy() for x in (result if isinstance(result, tuple) else (result,)))


def as_format(values, order, source="NHWC"):
    """A tensor, or a list with an item for each axis, in another order of the axes."""
    axes = [source.index(axis) for axis in order]
    return values.transpose(axes) if isinstance(values, np.ndarray) else [values[i] for i in axes]


def from_nhwc(result, order):
    return (as_format(result[0], order),) if isinstance(result, tuple) else result
