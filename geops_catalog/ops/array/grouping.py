"""Numbers equal values alike, in order of first appearance."""

import numpy as np

from ...runtime import Tensor
from ..common import widen


def group(x: Tensor) -> tuple[Tensor, Tensor]:
    """For a vector: where each distinct value first stands, and each element's group."""
    _, first, groups = np.unique(widen(x), return_index=True, return_inverse=True, equal_nan=False)
    order = np.argsort(first)
    return first[order], np.argsort(order)[groups]
