"""Checks indices, and turns them into positions in a flattened tensor."""

import math

import numpy as np

from ...kernels.checks import require_in_range, require_min_rank, shape_of
from ...runtime import OpError, Tensor, require


def checked(indices: Tensor, name: str, size: int, negative: bool) -> Tensor:
    """Indices into an axis, counted from the front. `negative` ones may count from the back."""
    if not negative or not indices.size:
        require_in_range(indices, name, size)
        return indices.astype(np.intp, copy=False)
    for extreme in (int(indices.min()), int(indices.max())):
        require(-size <= extreme < size, f"{name} must lie in [{-size}, {size}), got {extreme}")
    return indices.astype(np.intp) % size


def tuple_length(indices: Tensor, rank: int) -> int:
    """How many axes each index tuple addresses; the tuples lie along the last axis."""
    require_min_rank(indices, "indices", 1)
    if indices.shape[-1] > rank:
        raise OpError(
            f"indices must end in an axis of size {rank} or less, the rank that it indexes; "
            f"got shape {shape_of(indices)}"
        )
    return indices.shape[-1]


def rows_of(indices: Tensor, sizes: tuple[int, ...], negative: bool = False) -> Tensor:
    """The row that each index tuple names, once axes of these sizes are merged into one."""
    rows = np.zeros(math.prod(indices.shape[:-1]), np.intp)
    for axis, size in enumerate(sizes):
        rows *= size
        rows += checked(indices[..., axis].ravel(), f"indices[..., {axis}]", size, negative)
    return rows


def elements_of(indices: Tensor, name: str, shape: tuple[int, ...], axis: int) -> Tensor:
    """Each index's own position in `shape`, flattened, with the index as its `axis` coordinate."""
    if indices.ndim != len(shape) or any(
        size > shape[other] for other, size in enumerate(indices.shape) if other != axis
    ):
        raise OpError(
            f"{name} must have rank {len(shape)} and, except along axis {axis}, "
            f"fit within {list(shape)}; got shape {shape_of(indices)}"
        )
    if not indices.size:
        return np.zeros(0, np.intp)
    along = checked(indices, name, shape[axis], negative=True)
    grid = np.indices(indices.shape, np.intp, sparse=True)
    return np.ravel_multi_index((*grid[:axis], along, *grid[axis + 1 :]), shape).ravel()
