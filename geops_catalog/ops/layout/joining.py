"""Ops that join a list of tensors into one, or cut one into a list."""

from itertools import accumulate, pairwise

import numpy as np

from ...kernels.checks import as_axis, as_int, as_ints, as_scalar, shape_of
from ...runtime import OpError, Tensor, kernel, require, reserve, reserve_tensors


def _first(x: list[Tensor], count: int) -> Tensor:
    require(x, "x must hold at least one tensor, got none")
    require(count in (1, len(x)), f"N is {count}, but x holds {len(x)} tensors")
    return x[0]


def _mismatch(x: list[Tensor], index: int, rule: str) -> OpError:
    return OpError(
        f"x[{index}] has shape {shape_of(x[index])}, but x[0] has {shape_of(x[0])}; {rule}"
    )


@kernel("ConcatD")
def concat(x: list[Tensor], *, concat_dim: int, N: int) -> Tensor:
    first = _first(x, N)
    axis = as_axis(concat_dim, first.ndim, "concat_dim")
    before, after = first.shape[:axis], first.shape[axis + 1 :]
    for index, item in enumerate(x):
        if item.ndim != first.ndim or (item.shape[:axis], item.shape[axis + 1 :]) != (
            before,
            after,
        ):
            raise _mismatch(x, index, f"they may differ only along axis {axis}")
    reserve((*before, sum(item.shape[axis] for item in x), *after), first.dtype)
    return np.concatenate(x, axis)


@kernel("ConcatV2")
def concat_v2(x: list[Tensor], concat_dim: Tensor, *, N: int) -> Tensor:
    return concat(x, concat_dim=int(as_scalar(concat_dim, "concat_dim")), N=N)


@kernel("Pack")
def pack(x: list[Tensor], *, axis: int, N: int) -> Tensor:
    first = _first(x, N)
    for index, item in enumerate(x):
        if item.shape != first.shape:
            raise _mismatch(x, index, "they must match")
    reserve((len(x), *first.shape), first.dtype)
    return np.stack(x, as_axis(axis, first.ndim + 1))


@kernel("Unpack", counts={"y": "num"})
def unpack(x: Tensor, *, num: int, axis: int) -> list[Tensor]:
    axis = as_axis(axis, x.ndim)
    require(num == x.shape[axis], f"num is {num}, but axis {axis} of x has size {x.shape[axis]}")
    reserve_tensors(num, "y")
    moved = np.moveaxis(x, axis, 0)
    return [moved[index, ...] for index in range(num)]


def _check_count(num_split: int) -> None:
    require(num_split >= 1, f"num_split must be 1 or more, got {num_split}")
    reserve_tensors(num_split, "y")


def _cut(x: Tensor, axis: int, sizes: list[int]) -> list[Tensor]:
    before = (slice(None),) * axis
    return [x[*before, start:stop] for start, stop in pairwise(accumulate(sizes, initial=0))]


@kernel("Split", counts={"y": "num_split"})
def split(split_dim: Tensor, x: Tensor, *, num_split: int) -> list[Tensor]:
    _check_count(num_split)
    axis = as_axis(as_int(split_dim, "split_dim"), x.ndim, "split_dim")
    size, left_over = divmod(x.shape[axis], num_split)
    require(
        not left_over,
        f"num_split must divide {x.shape[axis]}, the size of axis {axis}, got {num_split}",
    )
    return _cut(x, axis, [size] * num_split)


@kernel("SplitV", counts={"y": "num_split"})
def split_v(x: Tensor, size_splits: Tensor, split_dim: Tensor, *, num_split: int) -> list[Tensor]:
    _check_count(num_split)
    axis = as_axis(int(as_scalar(split_dim, "split_dim")), x.ndim, "split_dim")
    given = as_ints(size_splits, "size_splits")
    require(len(given) == num_split, f"size_splits must hold {num_split} sizes, got {len(given)}")
    sizes, total = list(given), x.shape[axis]
    if -1 in sizes:
        sizes[sizes.index(-1)] = total - (sum(given) + 1)
    require(
        min(sizes) >= 0 and sum(sizes) == total,
        f"size_splits must add up to {total}, the size of axis {axis}, with none negative "
        f"except one -1 for the rest; got {given[:32]}",
    )
    return _cut(x, axis, sizes)
