"""Row-major order of sparse indices, by way of one int64 key for each entry."""

from collections.abc import Iterable, Sequence

import numpy as np

from ...runtime import OpError, Tensor
from .coo import Sparse

INT64_MAX = 2**63 - 1


def sort_keys(indices: Tensor, sizes: Sequence[int], axes: Iterable[int] | None = None) -> Tensor:
    """Keys that compare as the indices do on `axes`, by default on all.

    Where those axes span at most 2^63 - 1 places, a key is the offset in the dense tensor.
    Otherwise keys from different calls are not comparable.
    """
    keys, span = np.zeros(len(indices), np.int64), 1
    for axis in range(len(sizes)) if axes is None else axes:
        column, size = indices[:, axis], sizes[axis]
        if span * size > INT64_MAX:
            keys, span = _ranks(keys)
        if span * size > INT64_MAX:
            column, size = _ranks(column)
        if span > 1:
            keys *= size
        keys += column
        span *= size
    return keys


def _ranks(numbers: Tensor) -> tuple[Tensor, int]:
    distinct, ranks = np.unique(numbers, return_inverse=True)
    return ranks.astype(np.int64), len(distinct)


def stable_sort(keys: Tensor) -> tuple[Tensor, Tensor | slice]:
    """Non-negative keys in order, and where each came from: a full slice if none moved."""
    if (keys[:-1] <= keys[1:]).all():
        return keys, slice(None)
    bits = len(keys).bit_length()
    if int(keys.max()) << bits > INT64_MAX:
        order = keys.argsort(kind="stable")
        return keys[order], order
    # Sorting keys with their positions packed in is several times quicker than argsort.
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    order = (packed & ((1 << bits) - 1)).astype(np.intp, copy=False)
    packed >>= bits
    return packed, order


def in_order(x: Sparse) -> Sparse:
    return x.pick(stable_sort(sort_keys(x.indices, x.shape))[1])


def run_starts(keys: Tensor) -> Tensor:
    """Where each run of equal keys begins."""
    is_start = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_start[1:])
    return np.flatnonzero(is_start)


def require_increasing(keys: Tensor, indices: Tensor, name: str) -> None:
    """The entries are in row-major order, and none repeats."""
    rises = keys[:-1] < keys[1:]
    if not rises.all():
        entry = int(rises.argmin()) + 1
        index, previous = indices[entry].tolist(), indices[entry - 1].tolist()
        if index == previous:
            raise OpError(f"{name} must not repeat, but entry {entry} is {index} again")
        raise OpError(
            f"{name} must be in row-major order, but entry {entry} is {index} after {previous}; "
            "sort them with SparseReorder"
        )
