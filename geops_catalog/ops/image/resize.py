"""Resizing, with source coordinates worked out in float32 as TensorFlow does."""

import numpy as np

from ...kernels.axis_orders import IMAGE_FORMATS, check_formats, format_of, reorder
from ...kernels.checks import as_ints, require_rank, shape_of
from ...runtime import (
    DType,
    Formats,
    OpError,
    Tensor,
    Unsupported,
    kernel,
    require,
    reserve,
    round_to,
)

_HALF = np.float32(0.5)
_CACHED_ELEMENTS = 1 << 16


@kernel("ResizeBilinearV2")
def resize_bilinear(
    x: Tensor,
    size: Tensor,
    *,
    align_corners: bool,
    half_pixel_centers: bool,
    dtype: DType,
    formats: Formats,
) -> Tensor:
    if dtype == np.uint8:
        raise Unsupported("dtype is uint8, for which GE does not say how to round")
    image, order = _as_nhwc(x, formats)
    shape = reserve(_resized(image, size, align_corners, half_pixel_centers), np.float32)
    if 0 in shape:
        return reorder(np.empty(shape, dtype), "NHWC", order)
    if shape == image.shape:
        return round_to(x.astype(np.float32), dtype)
    (top, bottom, down), (left, right, across) = (
        _neighbours(image.shape[axis], shape[axis], align_corners, half_pixel_centers)
        for axis in (1, 2)
    )
    # Each old row that is needed is stretched once, however many new rows read it.
    rows, places = np.unique([top, bottom], return_inverse=True)
    upper, lower = places.reshape(2, -1)
    kept = image if len(rows) == image.shape[1] else image.take(rows, 1)
    # One weight for each element of a row makes for long, quick loops.
    weights = across.repeat(shape[3]).reshape(shape[2:])
    y = np.empty(shape, np.float32)
    batch = max(1, _CACHED_ELEMENTS // y[0].size)
    for start in range(0, len(y), batch):
        part = kept[start : start + batch].astype(np.float32, copy=False)
        wide = _between(part.take(left, 2), part.take(right, 2), weights)
        out = y[start : start + batch]
        _between(wide.take(upper, 1), wide.take(lower, 1), down[:, None, None], out)
    return reorder(round_to(y, dtype), "NHWC", order)


def _between(near: Tensor, far: Tensor, weight: Tensor, out: Tensor | None = None) -> Tensor:
    """near + (far - near) * weight, in `far`'s memory."""
    far -= near
    far *= weight
    return np.add(near, far, out=far if out is None else out)


@kernel("ResizeNearestNeighborV2")
def resize_nearest_neighbor(
    x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool, formats: Formats
) -> Tensor:
    image, order = _as_nhwc(x, formats)
    shape = reserve(_resized(image, size, align_corners, half_pixel_centers), x.dtype)
    if 0 in shape:
        return reorder(np.empty(shape, x.dtype), "NHWC", order)
    rows, columns = (
        _nearest(image.shape[axis], shape[axis], align_corners, half_pixel_centers)
        for axis in (1, 2)
    )
    return reorder(image[:, rows[:, None], columns], "NHWC", order)


def _as_nhwc(x: Tensor, formats: Formats) -> tuple[Tensor, str]:
    order = format_of(formats, "x", IMAGE_FORMATS, "NHWC")
    check_formats(formats, order, "x is in")
    require_rank(x, "x", 4)
    image = reorder(x, order, "NHWC")
    if 0 in image.shape[1:]:
        raise OpError(f"x must have a pixel and a channel, got shape {shape_of(x)} in {order}")
    return image, order


def _resized(image: Tensor, size: Tensor, align_corners: bool, half_pixel: bool) -> list[int]:
    require(
        not (align_corners and half_pixel),
        "align_corners and half_pixel_centers exclude each other",
    )
    sizes = as_ints(size, "size")
    if len(sizes) != 2 or min(sizes) < 1:
        raise OpError(f"size must be [height, width], both positive; got {sizes[:8]}")
    return [len(image), *sizes, image.shape[3]]


def _coordinates(old: int, new: int, align_corners: bool, half_pixel: bool) -> Tensor:
    """Each new pixel's distance from the start of the old axis, in old pixels."""
    reserve([new], np.float64)
    ends = int(align_corners and new > 1)
    scale = np.float32(old - ends) / np.float32(new - ends)
    steps = np.arange(new).astype(np.float32)
    return (steps + _HALF if half_pixel else steps) * scale


def _neighbours(
    old: int, new: int, align_corners: bool, half_pixel: bool
) -> tuple[Tensor, Tensor, Tensor]:
    """The old pixel on each side of each new one, and the weight of the second."""
    places = _coordinates(old, new, align_corners, half_pixel)
    if half_pixel:
        places -= _HALF
    below = np.floor(places)
    return _index(below, old), _index(np.ceil(places), old), places - below


def _nearest(old: int, new: int, align_corners: bool, half_pixel: bool) -> Tensor:
    places = _coordinates(old, new, align_corners, half_pixel).astype(np.float64)
    return _index(np.floor(places + 0.5 if align_corners else places), old)


def _index(places: Tensor, size: int) -> Tensor:
    return np.clip(places.astype(np.intp), 0, size - 1)
