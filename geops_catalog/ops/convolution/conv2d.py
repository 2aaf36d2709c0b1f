"""Two-dimensional convolutions, as matrix products over patches of the image."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...kernels.axis_orders import check_data_format, format_of, reorder
from ...kernels.checks import require_rank, shape_of, zeros
from ...kernels.halves import round_quickly
from ...kernels.products import (
    accumulator,
    check_bias,
    check_offset,
    operand,
    product,
    result_dtype,
)
from ...kernels.windows import pad_pairs, padded_sweep, spatial
from ...runtime import Formats, OpError, Tensor, Unsupported, kernel, reserve

_FILTER_FORMATS = ("HWCN", "NCHW", "NHWC")
# Patches are copied out this many elements at a time, to stay in the cache.
_BLOCK = 1 << 20


@kernel("Conv2D")
def conv2d(
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: list[int],
    pads: list[int],
    dilations: list[int],
    groups: int,
    data_format: str,
    offset_x: int,
    formats: Formats,
) -> Tensor:
    image = _as_nhwc(x, data_format, formats)
    weights, order = _as_hwcn(filter, formats, "HWCN" if data_format == "NHWC" else "NCHW")
    channels, (per_group, filters) = image.shape[3], weights.shape[2:]
    if groups < 1 or filters % groups:
        raise OpError(f"groups must be positive and divide the {filters} filters, got {groups}")
    if per_group * groups != channels:
        raise OpError(
            f"filter, read as {order}, has {per_group} input channels and groups is {groups}; "
            f"their product must be the {channels} channels of x, read as {data_format}"
        )
    return _convolve(image, weights, bias, strides, pads, dilations, data_format, offset_x)


@kernel("DepthwiseConv2D")
def depthwise_conv2d(
    x: Tensor,
    filter: Tensor,
    bias: Tensor | None = None,
    *,
    strides: list[int],
    dilations: list[int],
    pads: list[int],
    data_format: str,
    offset_x: int,
    formats: Formats,
) -> Tensor:
    image = _as_nhwc(x, data_format, formats)
    weights, order = _as_hwcn(filter, formats, "HWCN")
    channels, (height, width, depth, count) = image.shape[3], weights.shape
    if depth != channels and (depth != 1 or count % channels):
        raise OpError(
            f"filter, read as {order}, must have C = {channels}, the channels of x, or C = 1 and "
            f"a multiple of {channels} as N; got C = {depth} and N = {count}"
        )
    if order != "HWCN" and min(depth, count) > 1:
        raise Unsupported(f"filter in {order} is covered only with C = 1 or N = 1")
    weights = weights.reshape(height, width, 1, depth * count)
    return _convolve(image, weights, bias, strides, pads, dilations, data_format, offset_x)


def _as_nhwc(x: Tensor, data_format: str, formats: Formats) -> Tensor:
    check_data_format(formats, data_format, free=["filter"])
    require_rank(x, "x", 4)
    image = reorder(x, data_format, "NHWC")
    if not image.shape[3]:
        raise OpError(f"x must have a channel, got shape {shape_of(x)} in {data_format}")
    return image


def _as_hwcn(filter: Tensor, formats: Formats, default: str) -> tuple[Tensor, str]:
    require_rank(filter, "filter", 4)
    if not filter.size:
        raise OpError(f"filter must not be empty, got shape {shape_of(filter)}")
    order = format_of(formats, "filter", _FILTER_FORMATS, default)
    return reorder(filter, order, "HWCN"), order


def _convolve(
    image: Tensor,
    weights: Tensor,
    bias: Tensor | None,
    strides: list[int],
    pads: list[int],
    dilations: list[int],
    data_format: str,
    offset_x: int,
) -> Tensor:
    """An NHWC image and an HWCN filter, whose C gives the groups; the result in `data_format`."""
    check_offset(image, offset_x)
    filters = weights.shape[3]
    if bias is not None:
        check_bias(bias, image, filters, "channel")
    steps = spatial(strides, "strides", data_format)
    gaps = spatial(dilations, "dilations", data_format)
    margins = pad_pairs(pads)
    rows, columns = (
        padded_sweep(size, (taps - 1) * gap + 1, step, margin, "filter")
        for size, taps, gap, step, margin in zip(
            image.shape[1:3], weights.shape[:2], gaps, steps, margins, strict=True
        )
    )
    shape = reserve((len(image), rows.count, columns.count, filters), accumulator(image))
    y = np.empty(shape, accumulator(image))
    if y.size:
        padded = _pad(operand(image, offset_x), margins)
        windows = sliding_window_view(padded, (rows.span, columns.span), (1, 2))
        patches = windows[:, :: steps[0], :: steps[1], :, :: gaps[0], :: gaps[1]]
        _multiply(patches.transpose(0, 1, 2, 4, 5, 3), operand(weights), y)
        if bias is not None:
            y += operand(bias)
    return reorder(round_quickly(y, result_dtype(image)), "NHWC", data_format)


def _pad(image: Tensor, margins: tuple[tuple[int, int], tuple[int, int]]) -> Tensor:
    (top, bottom), (left, right) = margins
    if not (top or bottom or left or right):
        return np.ascontiguousarray(image)
    batch, height, width, channels = image.shape
    padded = zeros((batch, top + height + bottom, left + width + right, channels), image.dtype)
    padded[:, top : top + height, left : left + width] = image
    return padded


def _multiply(patches: Tensor, weights: Tensor, y: Tensor) -> None:
    """Fills y from patches [N, out H, out W, H, W, C] and an HWCN filter, group by group."""
    height, width, per_group, filters = weights.shape
    groups = patches.shape[5] // per_group
    depth = height * width * per_group
    matrices = np.ascontiguousarray(weights.reshape(depth, groups, -1).transpose(1, 0, 2))
    row_size = math.prod(reserve(patches.shape[2:], patches.dtype))
    rows = max(1, _BLOCK // row_size)
    images = max(1, rows // y.shape[1])
    for image in range(0, len(y), images):
        for row in range(0, y.shape[1], rows):
            block = np.s_[image : image + images, row : row + rows]
            part = patches[block]
            by_group = np.moveaxis(part.reshape(*part.shape[:5], groups, per_group), 5, 0)
            sums = product(by_group.reshape(groups, -1, depth), matrices)
            y[block] = sums.transpose(1, 0, 2).reshape(*part.shape[:3], filters)
