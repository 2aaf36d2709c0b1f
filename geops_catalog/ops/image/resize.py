"""Resizing, with source coordinates worked out in float32 as TensorFlow does."""

import numpy as np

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
from ..axis_orders import IMAGE_FORMATS, check_formats, format_of, reorder
from ..common import as_ints, require_rank, shape_of

_HALF = np.float32(0.5)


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

    def along(rows: Tensor) -> Tensor:
        near, far = (image[:, rows[:, None], side].astype(np.float32) for side in (left, right))
        return near + (far - near) * across[:, None]

    upper, lower = along(top), along(bottom)
    return reorder(round_to(upper + (lower - upper) * down[:, None, None], dtype), "NHWC", order)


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
