"""What the proofs of the norms and losses share."""

from functools import partial

import numpy as np
from hypothesis import strategies as st

from ..golden_functions import plain_call
from ..network import in_torch, to_torch
from ..results import Refused, nearest

FLOAT32 = np.dtype(np.float32)


class Dice:
    """Draws a whole case from one seed, which is far quicker than many Hypothesis draws."""

    def __init__(self, seed, plain=False):
        """`plain` cases have ordinary values only, and channels first."""
        self.rng, self.plain = np.random.default_rng(seed), plain

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def rarely(self, one_in=8):
        return self.rng.integers(one_in) == 0

    def between(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def shape(self, min_rank, max_rank, empty=True):
        shape = [self.between(1, 4) for _ in range(self.between(min_rank, max_rank))]
        if empty and shape and self.rarely(16):
            shape[self.rng.integers(len(shape))] = 0
        return tuple(shape)

    def rarely_wrong(self, shape):
        """The shape or, now and then, one that is longer on its last axis."""
        return (*shape[:-1], shape[-1] + 1) if shape and self.rarely(24) else tuple(shape)

    def broadcastable(self, shape):
        """A shape that broadcasts to the given one."""
        return tuple(1 if self.rarely(3) else n for n in shape[self.between(0, len(shape)) :])

    def values(self, dtype, shape):
        """Small whole numbers with repeats, or ordinary values."""
        if np.dtype(dtype).kind in "iu" or self.rarely(4):
            low = 0 if np.dtype(dtype).kind == "u" else -3
            return np.asarray(self.rng.integers(low, 4, shape)).astype(dtype)
        return nearest(np.asarray(self.rng.normal(0, 2, shape)), dtype)

    def positive(self, dtype, shape):
        return nearest(np.asarray(self.rng.uniform(0.1, 4, shape)), dtype)

    def data(self, dtype, shape):
        """As `values`, now and then with one NaN or infinity."""
        x = self.values(dtype, shape)
        if x.size and not self.plain and self.rarely(10):
            x.flat[self.rng.integers(x.size)] = self.pick(np.nan, np.inf, -np.inf)
        return x

    def attrs(self, **choices):
        """Each attribute takes one of its listed values, or is left at its default."""
        return {name: self.pick(*values) for name, values in choices.items() if not self.rarely(4)}

    def epsilon(self, name="epsilon"):
        """A tiny epsilon would magnify the float32 errors of Huawei's functions."""
        return {name: self.pick(0.01, 0.5)} if self.plain else self.attrs(**{name: (1e-5, 0.5)})


def seeded(build, *arguments, plain=False):
    """`cases(dtype)` from `build(*arguments, dice, dtype)`."""
    seeds = st.integers(0, 2**32)
    return lambda dtype: seeds.map(lambda seed: build(*arguments, Dice(seed, plain), dtype))


def in_float64(formula, *dtypes):
    """`formula(torch, request, **inputs)` as a reference.

    Each output is rounded to a dtype, or to that of the input which a string names.
    """
    return partial(_in_float64, formula, dtypes)


def _in_float64(formula, dtypes, request):
    import torch

    inputs = {
        name: to_torch(x, np.int64 if x.dtype.kind in "iu" else np.float64)
        for name, x in request.inputs.items()
    }
    result = in_torch(lambda: formula(torch, request, **inputs))
    if isinstance(result, Refused):
        return result
    dtypes = [request.inputs[d].dtype if isinstance(d, str) else d for d in dtypes]
    return tuple(nearest(y, dtype) for y, dtype in zip(result, dtypes, strict=True))


def stored(request, name, default):
    """A Float attribute in the 32 bits that GE holds."""
    return float(np.float32(request.attrs.get(name, default)))


def in_float32(function, inputs, keywords):
    """Calls a golden function that cannot take 16-bit floats, or would round them at each step."""
    halves = ("float16", "bfloat16")
    wide = [x.astype(FLOAT32) if x is not None and x.dtype.name in halves else x for x in inputs]
    return plain_call(function, wide, keywords)


def flattened(request, outputs):
    return [np.ravel(x) for x in outputs]
