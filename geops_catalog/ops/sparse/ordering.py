"""Row-major order of sparse indices, by way of one int64 key for each entry."""

from collections.abc import Iterable, Sequence

import numpy as np

from ...runtime import OpError, Tensor
from .coo import Sparse

INT64_MAX = 2**63 - 1


def sort_keys(indices: Tensor, sizes: Sequence[int], axes: Iterable[int] | None = None) -> Tensor:
    """Keys that compare as the indices do on `axes`, by default on all.

    Where those axes span at most 2^63 - 1 elements, a key is the offset in the dense tensor.
    Otherwise keys from different calls are not comparable.
    """
    keys, span = np.zeros(len(indices), np.int64), 1
    for axis in range(len(sizes)) if axes is None else axes:
        column, size = indices[:, axis], sizes[axis]
        if span * size > INT64_MAX:
            keys, span = _ranks(keys)
        if span * size > INT64_MAX:
            column, size = _ranks(column)
        keys, span = keys * size + column, span * size
    return keys


def _ranks(numbers: Tensor) -> tuple[Tensor, int]:
    distinct, ranks = np.unique(numbers, return_inverse=True)
    return ranks.astype(np.int64), len(distinct)


def in_order(x: Sparse) -> Sparse:
    return x.pick(sort_keys(x.indices, x.shape).argsort(kind="stable"))


def group(keys: Tensor) -> tuple[Tensor, Tensor]:
    """Groups equal keys, in order. Gives each group's first entry, and each entry's group."""
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, groups


def require_increasing(keys: Tensor, indices: Tensor, name: str) -> None:
    """The entries are in row-major order, and none repeats."""
    rises = keys[:-1] < keys[1:]
    if not rises.all():
        entry = int(rises.argmin()) + 1
        index, previous = indices[entry].tolist(), indices[entry - 1].tolist()
        if index == previous:
            raise OpError.at(name, f"must not repeat, but entry {entry} is {index} again")
        raise OpError.at(
            name,
            f"must be in row-major order, but entry {entry} is {index} after {previous}; "
            "sort them with SparseReorder",
        )
