"""Splitting a sparse tensor into its rows, and stacking sparse tensors into one."""

from itertools import pairwise

import numpy as np

from ...runtime import OpError, Tensor, reserve
from .coo import Sparse, read_sparse
from .ordering import require_increasing, sort_keys

# Roughly what Python spends on the objects that stand for one row, even an empty one.
_ROW_OVERHEAD = 512


def unstack(indices: Tensor, values: Tensor, shape: Tensor) -> list[Sparse]:
    """One sparse tensor for each position on the first axis."""
    x = read_sparse(indices, values, shape, min_rank=2)
    require_increasing(sort_keys(indices, x.shape), indices, "indices")
    count, *row_shape = x.shape
    reserve((count, _ROW_OVERHEAD + shape.nbytes), np.uint8)
    bounds = indices[:, 0].searchsorted(np.arange(count + 1)).tolist()
    return [Sparse(indices[a:b, 1:], values[a:b], row_shape) for a, b in pairwise(bounds)]


def stack(parts: list[Sparse], batch_shape: tuple[int, ...], source: str) -> Sparse:
    """`parts` laid out over new leading axes, in a shape that holds the largest of them."""
    for number, part in enumerate(parts):
        if part.rank != parts[0].rank:
            raise OpError.at(
                source,
                f"must give sparse tensors of one rank, "
                f"but the first has rank {parts[0].rank} and number {number} has rank {part.rank}",
            )
    counts = [len(part.values) for part in parts]
    lead = len(batch_shape)
    indices = np.empty(reserve((sum(counts), lead + parts[0].rank), np.int64), np.int64)
    owners = np.indices(batch_shape).reshape(lead, len(parts)).T
    indices[:, :lead] = owners.repeat(counts, axis=0)
    indices[:, lead:] = np.concatenate([part.indices for part in parts])
    sizes = map(max, zip(*(part.shape for part in parts), strict=True))
    return Sparse(indices, np.concatenate([part.values for part in parts]), [*batch_shape, *sizes])
