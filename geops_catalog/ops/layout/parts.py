"""Ops that keep or locate a part of a tensor."""

from types import EllipsisType

import numpy as np

from ...kernels.checks import as_ints, one_per_axis, require_min_rank
from ...runtime import DType, Tensor, kernel, require, reserve

# A mask has a bit for each entry, and one must stay free for the implied ellipsis.
_MAX_ENTRIES = 31


@kernel("Slice")
def slice_(x: Tensor, offsets: Tensor, size: Tensor) -> Tensor:
    starts, counts = one_per_axis(offsets, "offsets", x.ndim), one_per_axis(size, "size", x.ndim)
    window = []
    for axis, (start, count, length) in enumerate(zip(starts, counts, x.shape, strict=True)):
        require(0 <= start <= length, f"offsets[{axis}] must lie in [0, {length}], got {start}")
        room = length - start
        require(-1 <= count <= room, f"size[{axis}] must be -1 or lie in [0, {room}], got {count}")
        window.append(slice(start, None if count == -1 else start + count))
    return x[*window, ...]


@kernel("StridedSlice")
def strided_slice(
    x: Tensor,
    begin: Tensor,
    end: Tensor,
    strides: Tensor,
    *,
    begin_mask: int,
    end_mask: int,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
) -> Tensor:
    starts, stops, steps = as_ints(begin, "begin"), as_ints(end, "end"), as_ints(strides, "strides")
    count = len(starts)
    require(
        count == len(stops) == len(steps) <= _MAX_ENTRIES,
        f"begin, end and strides must share one length of at most {_MAX_ENTRIES}, "
        f"got {count}, {len(stops)} and {len(steps)}",
    )
    require(
        ellipsis_mask & (ellipsis_mask - 1) == 0,
        f"ellipsis_mask must have at most one bit set, got {ellipsis_mask}",
    )
    indexed = sum(not (ellipsis_mask | new_axis_mask) >> i & 1 for i in range(count))
    require(indexed <= x.ndim, f"begin indexes {indexed} axes, but x has rank {x.ndim}")
    index: list[EllipsisType | slice | int | None] = []
    axis = 0
    for i, (start, stop, step) in enumerate(zip(starts, stops, steps, strict=True)):
        bit = 1 << i
        if ellipsis_mask & bit:
            index.append(...)
            axis += x.ndim - indexed
        elif new_axis_mask & bit:
            index.append(None)
        elif shrink_axis_mask & bit:
            size = x.shape[axis]
            require(step > 0, f"strides[{i}] must be positive on an axis that shrinks, got {step}")
            require(-size <= start < size, f"begin[{i}] must lie in [{-size}, {size}), got {start}")
            index.append(start)
            axis += 1
        else:
            require(step, f"strides[{i}] must not be 0")
            index.append(
                slice(None if begin_mask & bit else start, None if end_mask & bit else stop, step)
            )
            axis += 1
    y = x[tuple(index if ... in index else [*index, ...])]
    reserve(y.shape, y.dtype)
    return y


def _register_triangle(op: str, keeps: np.ufunc) -> None:
    @kernel(op)
    def triangle(x: Tensor, *, diagonal: int) -> Tensor:
        require_min_rank(x, "x", 2)
        if not x.size:
            return x
        rows, columns = x.shape[-2:]
        edge = np.arange(rows)[:, None] + min(max(diagonal, -rows), columns)
        return np.where(keeps(np.arange(columns), edge), x, np.zeros((), x.dtype))


_register_triangle("Tril", np.less_equal)
_register_triangle("Triu", np.greater_equal)


@kernel("NonZero")
def non_zero(x: Tensor, *, transpose: bool, dtype: DType) -> Tensor:
    present = x != 0
    reserve((np.count_nonzero(present), x.ndim), dtype)
    coordinates = np.argwhere(present)
    return (coordinates.T if transpose else coordinates).astype(dtype, order="C", copy=False)
