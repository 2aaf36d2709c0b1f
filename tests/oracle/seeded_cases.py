"""Cases that are built from one seed, which is far quicker than a draw for each choice."""

import numpy as np
from hypothesis import strategies as st

from .results import nearest


class Dice:
    def __init__(self, seed, dtype):
        self.rng, self.dtype = np.random.default_rng(seed), dtype

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def between(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def normal(self, *shape, dtype=None):
        """float64 values that the dtype holds exactly."""
        return nearest(self.rng.normal(size=shape), dtype or self.dtype).astype(np.float64)


def seeded(make):
    """A proof's `cases`, from a function of Dice."""
    return lambda dtype: st.integers(0, 2**32).map(lambda seed: make(Dice(seed, dtype)))
