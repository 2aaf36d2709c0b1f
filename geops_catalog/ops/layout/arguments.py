"""Reads the small inputs that steer a layout op."""

from ...runtime import OpError, Tensor
from ..common import as_axis, as_ints, shape_of


def as_scalar(x: Tensor, name: str) -> Tensor:
    """A scalar, which may come as a vector of one element."""
    if x.shape not in ((), (1,)):
        raise OpError(f"{name} must be a scalar or a one-element vector, got shape {shape_of(x)}")
    return x.reshape(())


def one_per_axis(x: Tensor, name: str, rank: int) -> list[int]:
    if x.shape != (rank,):
        raise OpError(
            f"{name} must have shape [{rank}], an entry for each axis of x, got {shape_of(x)}"
        )
    return as_ints(x, name)


def distinct_axes(axes: list[int], rank: int, name: str) -> tuple[int, ...]:
    found = tuple(as_axis(axis, rank, name) for axis in axes)
    if len(set(found)) < len(found):
        raise OpError(f"{name} must not name an axis twice, got {axes[:32]}")
    return found
