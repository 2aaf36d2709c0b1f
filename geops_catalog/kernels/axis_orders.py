"""Formats such as NCHW, which give each axis of a 4-D tensor a name."""

from collections.abc import Sequence

from ..runtime import Formats, OpError, Tensor, Unsupported
from .checks import require_choice

IMAGE_FORMATS = ("NHWC", "NCHW")


def reorder(x: Tensor, source: str, target: str) -> Tensor:
    return x.transpose([source.index(axis) for axis in target])


def format_of(formats: Formats, port: str, covered: Sequence[str], default: str) -> str:
    """The format that the caller gave a port. ND names no axes, so it counts as none."""
    given = formats.get(port, "ND")
    if given == "ND":
        return default
    if given not in covered:
        raise Unsupported(
            f"{port} is in format {given[:40]}, but the kernel covers only {', '.join(covered)}"
        )
    return given


def check_formats(formats: Formats, order: str, why: str, free: Sequence[str] = ()) -> None:
    """x and y are in `order`, and no other port but the `free` ones is in a blocked format."""
    for port in formats:
        if port not in free:
            given = format_of(formats, port, IMAGE_FORMATS, order)
            if port in ("x", "y") and given != order:
                raise OpError(f"{port} is in format {given}, but {why} {order}; make them agree")


def check_data_format(formats: Formats, data_format: str, free: Sequence[str] = ()) -> None:
    require_choice(data_format, "data_format", IMAGE_FORMATS)
    check_formats(formats, data_format, "data_format is", free)
