"""What staging areas and staging maps share: a name, and bounds on their size."""

from collections.abc import Iterable
from typing import Self

from ...runtime import DType, OpError, Resource, Resources, Tensor, Until, Waits
from .elements import counted, require_types

READS_NOTHING = {"dtypes": "The op returns none of the stored tensors."}
# TensorFlow's size of a string apart from its text. A pointer's would vary with the platform.
_STRING_BYTES = 24


def bytes_of(tensors: Iterable[Tensor | None]) -> int:
    return sum(
        _STRING_BYTES * x.size + sum(map(len, x.flat)) if x.dtype == object else x.nbytes
        for x in tensors
        if x is not None
    )


def as_declared(tensors: Iterable[Tensor], dtypes: list[DType]) -> list[Tensor]:
    """The tensors that a reader returns. Empty `dtypes` accept whatever was stored."""
    found = list(tensors)
    if dtypes:
        require_types(dtypes, [x.dtype for x in found], "dtypes", "the stored tensors")
    return found


class BoundedArea(Resource):
    def __init__(self, capacity: int, memory_limit: int) -> None:
        self.capacity, self.memory_limit = capacity, memory_limit
        self.held_bytes = 0

    @classmethod
    def named(
        cls, resources: Resources, capacity: int, memory_limit: int, container: str, name: str
    ) -> Self:
        """The area of this name. The call that creates it sets its bounds for good."""
        for attr, bound in (("capacity", capacity), ("memory_limit", memory_limit)):
            if bound < 0:
                raise OpError.at(attr, f"must be positive, or 0 for no bound, got {bound}")
        return resources.shared(cls.kind, container, name, lambda: cls(capacity, memory_limit))

    def size(self) -> int:
        raise NotImplementedError

    def status(self) -> dict[str, object]:
        return {
            "size": self.size(),
            "capacity": self.capacity or "unbounded",
            "bytes": self.held_bytes,
            "memory_limit": self.memory_limit or "unbounded",
        }

    def room_for(self, size: int, *, needs_place: bool = True) -> Waits[None]:
        """Waits until `size` more bytes fit, and with `needs_place` one more element."""
        if size > self.memory_limit > 0:
            raise OpError.at(
                "values",
                f"must fit in the memory_limit of {counted(self.memory_limit, 'byte')}, "
                f"got {size:,}",
            )

        def lack() -> str:
            if needs_place and self.size() >= self.capacity > 0:
                return f"the {self.kind} is full at its capacity of {self.capacity:,}"
            if self.held_bytes + size > self.memory_limit > 0:
                return (
                    f"the {self.kind} has no room for {counted(size, 'more byte')} under its "
                    f"memory_limit of {self.memory_limit:,}"
                )
            return ""

        if reason := lack():
            yield Until(lambda: not lack(), f"{reason}, and nothing unstages enough or clears it")
