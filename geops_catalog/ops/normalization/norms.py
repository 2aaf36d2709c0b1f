"""Ops that rescale a tensor by its own statistics. They compute in float64 and round once."""

import math

import numpy as np

from ...kernels.axis_orders import check_data_format, check_formats
from ...kernels.checks import (
    as_axis,
    double,
    require_min_rank,
    require_rank,
    require_shape,
    shape_of,
)
from ...kernels.elementwise import rounded_sum
from ...runtime import Formats, OpError, Tensor, kernel, reserve, round_to

Axes = tuple[int, ...]
_FLOAT32 = np.dtype(np.float32)


@kernel("RmsNorm", outputs=("y", "rstd"))
def rms_norm(x: Tensor, gamma: Tensor, *, epsilon: float) -> tuple[Tensor, Tensor]:
    require_min_rank(gamma, "gamma", 1)
    if gamma.shape != x.shape[-gamma.ndim :]:
        raise OpError(
            f"gamma must have the shape of the last axes of {shape_of(x)}, got {shape_of(gamma)}"
        )
    wide = double(x)
    rstd = 1 / np.sqrt(_mean(wide * wide, tuple(range(x.ndim - gamma.ndim, x.ndim))) + epsilon)
    return round_to(wide * rstd * double(gamma), x.dtype), round_to(rstd, _FLOAT32)


@kernel("AddRmsNorm", outputs=("y", "rstd", "x"))
def add_rms_norm(
    x1: Tensor, x2: Tensor, gamma: Tensor, *, epsilon: float
) -> tuple[Tensor, Tensor, Tensor]:
    require_shape(x2, "x2", x1.shape, "as x1 has")
    x = rounded_sum(x1, x2)
    return *rms_norm(x, gamma, epsilon=epsilon), x


@kernel("LayerNorm", outputs=("y", "mean", "variance"))
def layer_norm(
    x: Tensor,
    gamma: Tensor,
    beta: Tensor,
    *,
    begin_norm_axis: int,
    begin_params_axis: int,
    epsilon: float,
) -> tuple[Tensor, Tensor, Tensor]:
    require_min_rank(x, "x", 1)
    axes = tuple(range(as_axis(begin_norm_axis, x.ndim, "begin_norm_axis"), x.ndim))
    params = x.shape[as_axis(begin_params_axis, x.ndim, "begin_params_axis") :]
    sizes = zip(gamma.shape, x.shape, strict=False)
    if gamma.ndim != x.ndim or any(own not in (1, size) for own, size in sizes):
        why = f"that of x from begin_params_axis ({begin_params_axis}) on"
        require_shape(gamma, "gamma", params, why)
    require_shape(beta, "beta", gamma.shape, "as gamma has")
    wide = double(x)
    mean, variance = _moments(wide, axes)
    y = (wide - mean) / np.sqrt(variance + epsilon) * double(gamma) + double(beta)
    return round_to(y, x.dtype), round_to(mean, gamma.dtype), round_to(variance, gamma.dtype)


@kernel(
    "GroupNorm",
    outputs=("y", "mean", "variance"),
    inert={
        "data_format": "Ascend's kernels take axis 1 as the channels, whatever this says.",
        "is_training": "The statistics always come from x itself.",
    },
)
def group_norm(
    x: Tensor, gamma: Tensor, beta: Tensor, *, num_groups: int, eps: float, formats: Formats
) -> tuple[Tensor, Tensor, Tensor]:
    check_formats(formats, "NCHW", "GroupNorm always reads")
    require_min_rank(x, "x", 2)
    batch, channels, *spatial = x.shape
    for name, vector in (("gamma", gamma), ("beta", beta)):
        require_shape(vector, name, (channels,), "one value for each channel on axis 1 of x")
    if not 0 < num_groups <= channels or channels % num_groups:
        raise OpError(f"num_groups must divide the {channels} channels of x, got {num_groups}")
    wide = double(x).reshape(batch, num_groups, channels // num_groups, math.prod(spatial))
    mean, variance = _moments(wide, (2, 3))
    scale, shift = (double(vector).reshape(num_groups, -1, 1) for vector in (gamma, beta))
    y = (wide - mean) / np.sqrt(variance + eps) * scale + shift
    return (
        round_to(y.reshape(x.shape), x.dtype),
        round_to(mean.ravel(), x.dtype),
        round_to(variance.ravel(), x.dtype),
    )


@kernel(
    "BatchNorm",
    outputs=(
        "y",
        "batch_mean",
        "batch_variance",
        "reserve_space_1",
        "reserve_space_2",
        "reserve_space_3",
    ),
)
def batch_norm(
    x: Tensor,
    scale: Tensor,
    offset: Tensor,
    mean: Tensor | None = None,
    variance: Tensor | None = None,
    *,
    epsilon: float,
    data_format: str,
    is_training: bool,
    exponential_avg_factor: float = 1.0,
    formats: Formats,
) -> tuple[Tensor, ...]:
    check_data_format(formats, data_format)
    require_rank(x, "x", 4)
    channel_axis = data_format.index("C")

    def per_channel(vector: Tensor | None, name: str) -> Tensor:
        if vector is None:
            raise OpError(
                f"{name} must be given unless is_training is true and exponential_avg_factor is 1"
            )
        why = f"one value for each channel of x in {data_format}"
        require_shape(vector, name, (x.shape[channel_axis],), why)
        return double(vector).reshape([-1 if axis == "C" else 1 for axis in data_format])

    gain, shift = per_channel(scale, "scale"), per_channel(offset, "offset")
    wide = double(x)
    if is_training:
        axes = tuple(axis for axis in range(4) if axis != channel_axis)
        center, spread = _moments(wide, axes)
        count = math.prod(x.shape[axis] for axis in axes)
        reported = [center, spread * count / max(count - 1, 1)]
        if (factor := exponential_avg_factor) != 1:
            running = per_channel(mean, "mean"), per_channel(variance, "variance")
            pairs = zip(running, reported, strict=True)
            reported = [(1 - factor) * old + factor * new for old, new in pairs]
    else:
        center, spread = reported = [per_channel(mean, "mean"), per_channel(variance, "variance")]
    y = (wide - center) / np.sqrt(spread + epsilon) * gain + shift
    statistics = (round_to(item.ravel(), _FLOAT32) for item in (*reported, center, spread))
    return round_to(y, x.dtype), *statistics, np.zeros(1, _FLOAT32)


def _mean(x: Tensor, axes: Axes) -> Tensor:
    """The mean with its axes kept; NaN where it is of nothing."""
    reserve([1 if axis in axes else size for axis, size in enumerate(x.shape)], x.dtype)
    return x.sum(axes, keepdims=True) / math.prod(x.shape[axis] for axis in axes)


def _moments(x: Tensor, axes: Axes) -> tuple[Tensor, Tensor]:
    """The mean, and the variance with divisor n."""
    mean = _mean(x, axes)
    return mean, _mean(np.square(x - mean), axes)
