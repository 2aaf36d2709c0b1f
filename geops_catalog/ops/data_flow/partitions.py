"""Deals a tensor's slices out to several tensors, and weaves several into one."""

import math
from itertools import pairwise

import numpy as np

from ...kernels.checks import require_in_range, shape_of, zeros
from ...runtime import OpError, Tensor, kernel, require, reserve_tensors

# Up to here, a pass for each partition is quicker than sorting once.
_FEW_PARTITIONS = 4
_BLOCK = 2**16
_SHORT_SLICE = 256


def _slices(x: Tensor, x_name: str, indices: Tensor, indices_name: str) -> Tensor:
    """`x` with the axes that `indices` numbers merged into one."""
    if x.shape[: indices.ndim] != indices.shape:
        raise OpError(
            f"{x_name} must have a shape that starts with that of {indices_name}, "
            f"{shape_of(indices)}, got {shape_of(x)}"
        )
    return x.reshape(indices.size, *x.shape[indices.ndim :])


@kernel("DynamicPartition", counts={"y": "num_partitions"})
def dynamic_partition(x: Tensor, partitions: Tensor, *, num_partitions: int) -> list[Tensor]:
    require(num_partitions >= 1, f"num_partitions must be 1 or more, got {num_partitions}")
    reserve_tensors(num_partitions, "y")
    slices = _slices(x, "x", partitions, "partitions")
    require_in_range(partitions, "partitions", num_partitions)
    # NumPy sorts integers of up to 16 bits by radix, in linear time.
    labels = partitions.reshape(-1).astype(np.min_scalar_type(num_partitions - 1))
    if num_partitions <= _FEW_PARTITIONS:
        return [slices.compress(labels == label, axis=0) for label in range(num_partitions)]
    # Sorting a block at a time keeps the temporaries in the cache.
    step = max(_BLOCK, 256 * num_partitions)
    blocks = [
        _grouped(slices[start : start + step], labels[start : start + step], num_partitions)
        for start in range(0, max(len(labels), 1), step)
    ]
    if len(blocks) == 1:
        return blocks[0]
    return [np.concatenate(pieces) for pieces in zip(*blocks, strict=True)]


def _grouped(slices: Tensor, labels: Tensor, count: int) -> list[Tensor]:
    order = labels.argsort(kind="stable")
    starts = labels.searchsorted(np.arange(count, dtype=labels.dtype), sorter=order)
    ordered = slices.take(order, axis=0)
    return [ordered[start:end] for start, end in pairwise([*starts.tolist(), len(order)])]


@kernel("DynamicStitch", "ParallelDynamicStitch")
def dynamic_stitch(indices: list[Tensor], x: list[Tensor], *, N: int) -> Tensor:
    require(indices, "indices must hold at least one tensor, got none")
    count = len(indices)
    require(len(x) == count, f"x must hold {count} tensors, as indices does, got {len(x)}")
    # 1 is the default, so it cannot be told from an N that was left out.
    require(N in (1, count), f"N must be the number of tensors in indices, {count}, got {N}")
    parts = [_slices(x[i], f"x[{i}]", indices[i], f"indices[{i}]") for i in range(count)]
    slice_shape = parts[0].shape[1:]
    height = 0
    for i, (rows, part) in enumerate(zip(indices, parts, strict=True)):
        if part.shape[1:] != slice_shape:
            raise OpError(
                f"x[{i}] must have slices of shape {list(slice_shape)}, as x[0] does, "
                f"got {list(part.shape[1:])}"
            )
        if rows.size:
            if (lowest := rows.min()) < 0:
                raise OpError(f"indices[{i}] must not hold a negative index, got {lowest}")
            height = max(height, int(rows.max()) + 1)
    y = zeros((height, *slice_shape), x[0].dtype)
    if y.size:
        for rows, part in zip(indices, parts, strict=True):
            _whole_slices(y)[rows.reshape(-1).astype(np.intp)] = _whole_slices(part)
    return y


def _whole_slices(x: Tensor) -> Tensor:
    """Each short slice as one opaque item, which NumPy moves much faster than a row."""
    width = math.prod(x.shape[1:])
    if x.ndim == 1 or x.dtype.hasobject or width > _SHORT_SLICE:
        return x
    rows = np.ascontiguousarray(x).reshape(len(x), width)
    return rows.view(np.dtype((np.void, width * x.itemsize))).reshape(len(x))
