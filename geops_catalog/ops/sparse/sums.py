"""Sums that do not depend on a narrow accumulator."""

import numpy as np

from ...runtime import Tensor, round_to


def sum_runs(values: Tensor, starts: Tensor) -> Tensor:
    """The sum of each run of values. Floats add up in 64 bits and round once; integers wrap."""
    is_exact = values.dtype.kind in "iu"
    wide = values.dtype if is_exact else np.promote_types(values.dtype, np.float64)
    sums = np.add.reduceat(values.astype(wide, copy=False), starts, dtype=wide)
    # A sum starts from 0, so that of -0.0 alone is 0.0.
    return round_to(sums + 0, values.dtype)
