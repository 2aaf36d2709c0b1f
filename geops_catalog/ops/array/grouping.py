"""Finds which elements or rows are equal. NaN equals nothing, and -0.0 equals 0.0."""

import numpy as np

from ...kernels.checks import widen
from ...runtime import Tensor

# Below this many elements, sorting is quicker than importing pandas to hash.
HASH_FROM = 50_000
# Below this many, a dictionary is quicker than either.
SORT_FROM = 64


def group(x: Tensor) -> tuple[Tensor, Tensor]:
    """Numbers a vector's distinct values by first appearance.

    Returns where each first stands, and each element's number.
    """
    x = widen(x)
    if x.size < SORT_FROM:
        return _group_one_by_one(x)
    if x.size >= HASH_FROM:
        try:
            return _group_by_hashing(x)
        except ImportError:
            pass  # A browser has no pandas.
    return _group_by_sorting(x)


def group_rows(rows: Tensor) -> tuple[Tensor, Tensor]:
    """As `group`, for the rows of a matrix."""
    count, width = rows.shape
    if not rows.size:
        return np.zeros(min(count, 1), np.intp), np.zeros(count, np.intp)
    first, numbers = group(rows.ravel())
    if width == 1:
        return first, numbers
    return _group_by_sorting(_row_keys(numbers.reshape(count, width)))


def ascending(rows: Tensor) -> Tensor:
    """The stable order that sorts rows as words are sorted, with NaN last."""
    if not rows.size:
        return np.arange(len(rows))
    _, ranks = np.unique(widen(rows), return_inverse=True)
    return np.argsort(_row_keys(ranks), kind="stable")


def _row_keys(numbers: Tensor) -> Tensor:
    # Big-endian bytes compare in the same order as the numbers do.
    return numbers.astype(">u8", order="C").view(f"V{8 * numbers.shape[1]}").ravel()


def _group_one_by_one(x: Tensor) -> tuple[Tensor, Tensor]:
    seen: dict[object, int] = {}
    first: list[int] = []
    numbers = []
    for place, value in enumerate(x.tolist()):
        numbers.append(number := seen.setdefault(value, len(first)))
        if number == len(first):
            first.append(place)
    return np.array(first, np.intp), np.array(numbers, np.intp)


def _group_by_sorting(x: Tensor) -> tuple[Tensor, Tensor]:
    _, first, ranks = np.unique(x, return_index=True, return_inverse=True, equal_nan=False)
    order = np.argsort(first)
    return first[order], np.argsort(order)[ranks]


def _group_by_hashing(x: Tensor) -> tuple[Tensor, Tensor]:
    import pandas as pd

    numbers, _ = pd.factorize(x)
    highest = np.maximum.accumulate(numbers)
    is_first = np.concatenate([highest[:1] == 0, highest[1:] != highest[:-1]])
    # pandas numbers every NaN -1. Each needs a number of its own, which shifts the later ones.
    is_nan = numbers < 0
    if not is_nan.any():
        return np.flatnonzero(is_first), numbers
    is_new = is_first | is_nan
    renumbered = np.cumsum(is_new) - 1
    renumbered[~is_nan] = renumbered[is_first][numbers[~is_nan]]
    return np.flatnonzero(is_new), renumbered
