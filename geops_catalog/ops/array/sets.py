"""Ops that treat a tensor as a collection of values."""

import numpy as np

from ...runtime import DType, Tensor, kernel
from ..common import require_rank, widen
from .grouping import group


@kernel("ListDiff", outputs=("out", "idx"))
def list_diff(x: Tensor, y: Tensor, *, out_idx: DType) -> tuple[Tensor, Tensor]:
    require_rank(x, "x", 1)
    require_rank(y, "y", 1)
    kept = np.flatnonzero(~np.isin(widen(x), widen(y)))
    return x[kept], kept.astype(out_idx)


@kernel("Unique", outputs=("y", "idx"))
def unique(x: Tensor, *, out_idx: DType) -> tuple[Tensor, Tensor]:
    require_rank(x, "x", 1)
    first, groups = group(x)
    return x[first], groups.astype(out_idx)
