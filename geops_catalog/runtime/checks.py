"""How a kernel refuses."""

import math
from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np
from numpy.typing import DTypeLike

from ..schema.errors import LimitExceeded, OpError
from ..schema.limits import check_bytes
from ..schema.tensors import MAX_RANK
from .transaction import current

_ADDRESSABLE = int(np.iinfo(np.intp).max)


def require(condition: object, reason: str) -> None:
    """Refuses the call unless `condition` holds. Start `reason` with the field at fault."""
    if not condition:
        raise OpError(reason)


def reserve(shape: Iterable[SupportsIndex], dtype: DTypeLike) -> tuple[int, ...]:
    """Refuses a tensor that would pass the run's limit, before it is made. Returns the shape."""
    sizes = tuple(map(int, shape))
    if len(sizes) > MAX_RANK:
        raise LimitExceeded(f"the result's rank, {len(sizes)}, exceeds the limit of {MAX_RANK}")
    itemsize = np.dtype(dtype).itemsize
    current().check_room(math.prod(sizes) * itemsize)
    if 0 in sizes:
        extent = math.prod(filter(None, sizes)) * itemsize
        check_bytes("the extent of an empty result", extent, _ADDRESSABLE)
    return sizes


def reserve_tensors(count: int, port: str) -> None:
    """Refuses a dynamic port of too many tensors, before they are made."""
    limit = current().limits.dynamic_tensors
    if count > limit:
        message = f"{port} with {count:,} tensors exceeds the limit of {limit:,}"
        raise LimitExceeded(message, field=port)
