"""Where a sliding window stands along an axis, for convolution and pooling."""

from dataclasses import dataclass

from ..runtime import OpError


@dataclass(frozen=True)
class Sweep:
    """`count` windows of `span` places, `stride` apart; the first starts at `-before`."""

    size: int
    span: int
    stride: int
    before: int
    count: int

    def start(self, index: int) -> int:
        return index * self.stride - self.before


def padded_sweep(
    size: int, span: int, stride: int, pads: tuple[int, int], field: str, ceil: bool = False
) -> Sweep:
    """With `ceil`, one more window is added where the others leave a remainder."""
    count = (size + sum(pads) - span + (stride - 1 if ceil else 0)) // stride + 1
    if count < 1:
        raise OpError(
            f"{field} spans {span} places, but x has only {size + sum(pads)} on that axis, "
            f"padding included"
        )
    return Sweep(size, span, stride, pads[0], count)


def same_sweep(size: int, span: int, stride: int) -> Sweep:
    """TensorFlow's SAME: a window for each stride, with any odd padding at the end."""
    count = -(-size // stride)
    return Sweep(size, span, stride, max((count - 1) * stride + span - size, 0) // 2, count)


def valid_sweep(size: int, span: int, stride: int, field: str) -> Sweep:
    """TensorFlow's VALID, whose count is truncated to zero for a window slightly too long."""
    if size < span < size + 2 * stride:
        return Sweep(size, span, stride, 0, 0)
    return padded_sweep(size, span, stride, (0, 0), field)


def spatial(values: list[int], name: str, data_format: str) -> tuple[int, int]:
    """The height and width entries of an attribute that lists all four axes."""
    by_axis = dict(zip(data_format, values, strict=False))
    if len(values) != 4 or min(values) < 1 or by_axis["N"] != 1 or by_axis["C"] != 1:
        form = ", ".join(axis.lower() if axis in "HW" else "1" for axis in data_format)
        raise OpError(
            f"{name} must be [{form}] for {data_format}, with h and w positive; got {values[:8]}"
        )
    return by_axis["H"], by_axis["W"]


def pad_pairs(pads: list[int]) -> tuple[tuple[int, int], tuple[int, int]]:
    if len(pads) != 4 or min(pads) < 0:
        raise OpError(f"pads must be [top, bottom, left, right], none negative; got {pads[:8]}")
    return (pads[0], pads[1]), (pads[2], pads[3])
