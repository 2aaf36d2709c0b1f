"""The maximum or the mean of each window of an image, taken one axis at a time."""

from dataclasses import replace

import numpy as np

from ...kernels.axis_orders import check_data_format
from ...kernels.checks import double, require_choice, require_rank, shape_of, widen
from ...kernels.windows import Sweep, pad_pairs, padded_sweep, same_sweep, spatial, valid_sweep
from ...runtime import Formats, OpError, Tensor, Unsupported, is_float, kernel, reserve, round_to

# The sweep along each of the two spatial axes, by axis number.
Sweeps = dict[int, Sweep]
# Padding is free to ask for, yet it adds both windows and places in each, so it needs a bound.
_MAX_PAD = 4096


@kernel("MaxPool")
def max_pool(
    x: Tensor,
    *,
    ksize: list[int],
    strides: list[int],
    padding: str,
    data_format: str,
    formats: Formats,
) -> Tensor:
    check_data_format(formats, data_format)
    require_choice(padding, "padding", ("SAME", "VALID"))
    return _maximum(x, _sweeps(x, ksize, strides, padding, data_format))


@kernel("MaxPoolV3")
def max_pool_v3(
    x: Tensor,
    *,
    ksize: list[int],
    strides: list[int],
    padding_mode: str,
    pads: list[int],
    data_format: str,
    global_pooling: bool,
    ceil_mode: bool,
    formats: Formats,
) -> Tensor:
    check_data_format(formats, data_format)
    if global_pooling:
        return _maximum(x, _whole_image(x, data_format))
    sweeps = _sweeps(x, ksize, strides, padding_mode, data_format, pads, ceil_mode)
    for axis, sweep in sweeps.items():
        if ceil_mode and sweep.count > 1 and sweep.start(sweep.count - 1) >= sweep.size:
            sweeps[axis] = replace(sweep, count=sweep.count - 1)
    return _maximum(x, sweeps)


@kernel("AvgPool")
def avg_pool(
    x: Tensor,
    *,
    ksize: list[int],
    strides: list[int],
    padding: str,
    data_format: str,
    formats: Formats,
) -> Tensor:
    check_data_format(formats, data_format)
    require_choice(padding, "padding", ("SAME", "VALID"))
    return _average(x, _sweeps(x, ksize, strides, padding, data_format))


@kernel("AvgPoolV2")
def avg_pool_v2(
    x: Tensor,
    *,
    ksize: list[int],
    strides: list[int],
    padding_mode: str,
    pads: list[int],
    data_format: str,
    global_pooling: bool,
    ceil_mode: bool,
    exclusive: bool,
    divisor_override: int = 0,
    formats: Formats,
) -> Tensor:
    check_data_format(formats, data_format)
    if not 0 <= divisor_override <= 255:
        raise OpError(f"divisor_override must lie in [0, 255], got {divisor_override}")
    if global_pooling:
        sweeps = _whole_image(x, data_format)
    else:
        sweeps = _sweeps(x, ksize, strides, padding_mode, data_format, pads, ceil_mode)
    rows, columns = sweeps.values()
    return _average(x, sweeps, divisor_override or (0 if exclusive else rows.span * columns.span))


def _sweeps(
    x: Tensor,
    ksize: list[int],
    strides: list[int],
    mode: str,
    data_format: str,
    pads: list[int] | None = None,
    ceil_mode: bool = False,
) -> Sweeps:
    require_rank(x, "x", 4)
    require_choice(mode, "padding_mode", ("CALCULATED", "SAME", "VALID"))
    spans, steps = spatial(ksize, "ksize", data_format), spatial(strides, "strides", data_format)
    sweeps = {}
    for place, axis in enumerate(map(data_format.index, "HW")):
        size, span, step = x.shape[axis], spans[place], steps[place]
        if mode == "SAME":
            sweeps[axis] = same_sweep(size, span, step)
        elif mode == "VALID":
            sweeps[axis] = valid_sweep(size, span, step, "ksize")
        else:
            margin = pad_pairs(pads or [])[place]
            if max(margin) > _MAX_PAD:
                raise Unsupported(f"pads of {max(margin)} exceeds the limit of {_MAX_PAD}")
            sweeps[axis] = padded_sweep(size, span, step, margin, "ksize", ceil_mode)
    return sweeps


def _whole_image(x: Tensor, data_format: str) -> Sweeps:
    require_rank(x, "x", 4)
    sizes = {axis: x.shape[axis] for axis in map(data_format.index, "HW")}
    if 0 in sizes.values():
        raise OpError(f"x must have a pixel to pool, got shape {shape_of(x)} in {data_format}")
    return {axis: Sweep(size, size, 1, 0, 1) for axis, size in sizes.items()}


def _maximum(x: Tensor, sweeps: Sweeps) -> Tensor:
    lowest = -np.inf if is_float(x.dtype) else np.iinfo(x.dtype).min
    return round_to(_pool(widen(x), sweeps, np.maximum, lowest), x.dtype)


def _average(x: Tensor, sweeps: Sweeps, divisor: int = 0) -> Tensor:
    """Without a divisor, each sum is divided by the number of x's elements in its window."""
    sums = _pool(double(x), sweeps, np.add, 0)
    if divisor or not sums.size:
        return round_to(sums / float(divisor), x.dtype)
    image = [size if axis in sweeps else 1 for axis, size in enumerate(x.shape)]
    return round_to(sums / _pool(np.ones(image), sweeps, np.add, 0), x.dtype)


def _pool(x: Tensor, sweeps: Sweeps, combine: np.ufunc, identity: float) -> Tensor:
    for sweep in sweeps.values():
        last = sweep.start(sweep.count - 1)
        if sweep.count and (sweep.before >= sweep.span or max(last, 0) >= sweep.size):
            raise Unsupported(
                "pads or ceil_mode leaves a window with no element of x, where GE defines no result"
            )
    counts = (sweeps[axis].count if axis in sweeps else size for axis, size in enumerate(x.shape))
    if 0 in (shape := reserve(counts, x.dtype)):
        return np.empty(shape, x.dtype)
    for axis, sweep in sweeps.items():
        x = _pool_axis(x, axis, sweep, combine, identity)
    return x


def _pool_axis(x: Tensor, axis: int, sweep: Sweep, combine: np.ufunc, identity: float) -> Tensor:
    """Loops over the windows or over the places in one, whichever are fewer."""
    y = np.empty(reserve((*x.shape[:axis], sweep.count, *x.shape[axis + 1 :]), x.dtype), x.dtype)
    source, target = np.moveaxis(x, axis, 0), np.moveaxis(y, axis, 0)
    if sweep.count < sweep.span:
        for index in range(sweep.count):
            start = sweep.start(index)
            combine.reduce(source[max(start, 0) : start + sweep.span], out=target[index])
        return y
    # For each place in the window: the first window where it falls on x, and the values there on.
    taps = []
    for place in range(sweep.span):
        first = max(0, -((place - sweep.before) // sweep.stride))
        values = source[sweep.start(first) + place :: sweep.stride]
        taps.append((first, values[: max(sweep.count - first, 0)]))
    taps.sort(key=lambda tap: len(tap[1]))
    if len(taps) > 1 and len(taps[-2][1]) == sweep.count:
        combine(taps.pop()[1], taps.pop()[1], out=target)
    else:
        y.fill(identity)
    for first, values in taps:
        reached = target[first : first + len(values)]
        combine(reached, values, out=reached)
    return y
