"""Counting bits."""

import numpy as np

from ...runtime import Tensor, kernel


@kernel("PopulationCount")
def population_count(x: Tensor) -> Tensor:
    # For a signed integer, NumPy would count the bits of its absolute value.
    return np.asarray(np.bitwise_count(x.astype(f"u{x.itemsize}")))
