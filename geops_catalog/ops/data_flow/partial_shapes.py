"""Shapes in which a size, or the rank itself, may be unknown."""

from collections.abc import Sequence
from typing import TypeAlias, TypeGuard

from ...runtime import OpError

Shape: TypeAlias = tuple[int, ...]
# -1 is an unknown size, and None an unknown rank.
PartialShape: TypeAlias = Shape | None

UNKNOWN_RANK = [-2]


def as_partial(sizes: list[int], name: str) -> PartialShape:
    if sizes == UNKNOWN_RANK:
        return None
    if min(sizes, default=0) < -1:
        raise OpError.at(
            name,
            f"must hold sizes or -1 for an unknown one, or be [-2] for any rank; got {sizes[:32]}",
        )
    return tuple(sizes)


def is_known(shape: PartialShape) -> TypeGuard[Shape]:
    return shape is not None and -1 not in shape


def compatible(a: Sequence[int] | None, b: Sequence[int] | None) -> bool:
    if a is None or b is None or a == b:
        return True
    return len(a) == len(b) and all(m == n or -1 in (m, n) for m, n in zip(a, b, strict=True))


def merged(a: PartialShape, b: PartialShape) -> PartialShape:
    """All that two compatible shapes say."""
    if a is None or b is None:
        return b if a is None else a
    return tuple(map(max, a, b))


def shape_text(shape: PartialShape) -> str:
    return "unknown" if shape is None else str(list(shape))
