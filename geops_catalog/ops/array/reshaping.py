"""Ops that give the same elements, in the same order, another shape."""

import math

from ...kernels.checks import as_axis, shape_of
from ...runtime import OpError, Tensor, kernel, reserve
from ...tensors.arrays import MAX_RANK

_FROM_TENSOR = "The tensor itself gives the dtype, and later releases drop the attribute."


@kernel("Reshape")
def reshape(x: Tensor, shape: Tensor, *, axis: int, num_axes: int) -> Tensor:
    if shape.ndim > 1:
        raise OpError(f"shape must be a vector or a scalar, got shape {shape_of(shape)}")
    if shape.size > MAX_RANK:
        raise OpError(f"shape with {shape.size} sizes exceeds the limit of {MAX_RANK} axes")
    sizes = shape.ravel().tolist()
    if min(sizes, default=0) < -1 or sizes.count(-1) > 1:
        raise OpError(f"shape must hold sizes of 0 or more and at most one -1, got {sizes}")
    if (axis, num_axes) != (0, -1):
        sizes = _with_window_replaced(shape_of(x), sizes, axis, num_axes)
    inferred = [_open_size(shape_of(x), sizes) if size == -1 else size for size in sizes]
    if math.prod(inferred) != x.size:
        raise OpError(f"shape asks for {sizes}, which does not fit the {x.size} elements of x")
    return x.reshape(reserve(inferred, x.dtype))


def _with_window_replaced(old: list[int], sizes: list[int], axis: int, num_axes: int) -> list[int]:
    """Caffe's reshape: `sizes` replaces a run of axes, and a 0 keeps the size in its place."""
    start = _gap(axis, len(old))
    rest = old[start:]
    if not -1 <= num_axes <= len(rest):
        raise OpError(f"num_axes must lie in [-1, {len(rest)}] from axis {axis}, got {num_axes}")
    if 0 in sizes[len(rest) :]:
        raise OpError(f"shape {sizes} has a 0 past the last axis of x, with no size to copy")
    window = [size or rest[place] for place, size in enumerate(sizes)]
    return old[:start] + window + ([] if num_axes == -1 else rest[num_axes:])


def _open_size(old: list[int], sizes: list[int]) -> int:
    # Any size fits beside a 0, so TensorFlow divides what the other axes hold.
    elements = math.prod(filter(None, old) if 0 in sizes else old)
    return elements // math.prod(size for size in sizes if size > 0)


def _gap(axis: int, rank: int) -> int:
    """A place between axes: 0 is before the first, and -1 after the last."""
    if not -rank - 1 <= axis <= rank:
        raise OpError(f"axis must lie in [{-rank - 1}, {rank}] for x of rank {rank}, got {axis}")
    return axis % (rank + 1)


@kernel("ExpandDims", inert={"T": _FROM_TENSOR, "Tdim": _FROM_TENSOR})
def expand_dims(x: Tensor, axis: Tensor) -> Tensor:
    if axis.size != 1:
        raise OpError(f"axis must hold one element, got shape {shape_of(axis)}")
    place = _gap(axis.item(), x.ndim)
    return x.reshape(reserve((*x.shape[:place], 1, *x.shape[place:]), x.dtype))


@kernel("Squeeze", inert={"T": _FROM_TENSOR})
def squeeze(x: Tensor, *, axis: list[int], squeeze_dims: list[int] | None = None) -> Tensor:
    named = {as_axis(item, x.ndim) for item in axis}
    fallback = {as_axis(item, x.ndim, "squeeze_dims") for item in squeeze_dims or ()}
    if named and fallback and named != fallback:
        raise OpError(f"axis {axis} and squeeze_dims {squeeze_dims} disagree; give only axis")
    chosen = sorted(named or fallback)
    for item in chosen:
        if x.shape[item] != 1:
            raise OpError(
                f"{'axis' if named else 'squeeze_dims'} must name axes of size 1, "
                f"but axis {item} of x has size {x.shape[item]}"
            )
    return x.squeeze(tuple(chosen) or None)
