"""Ops that create a queue, or find a shared one."""

from ...runtime import DType, OpError, Resources, kernel, require_of
from .elements import ANY_SIZE, Layout
from .queue_kinds import (
    UNBOUNDED,
    FifoQueue,
    PaddingQueue,
    PriorityQueue,
    Queue,
    Settings,
    ShuffleQueue,
)


def _bound(capacity: int) -> int:
    if not -UNBOUNDED - 1 <= capacity <= UNBOUNDED:
        raise OpError.at("capacity", f"must fit in int32, got {capacity}")
    return UNBOUNDED if capacity < 0 else capacity


def _open(
    kind: type[Queue], settings: Settings, resources: Resources, container: str, shared_name: str
) -> Queue:
    if not shared_name:
        return kind(settings)
    queue = resources.shared("queue", container, shared_name, lambda: kind(settings))
    if type(queue) is not kind:
        raise OpError.at("shared_name", f"{shared_name!r} names a {queue.kind}, not a {kind.kind}")
    queue.check_reopened(settings)
    return queue


@kernel("FIFOQueue")
def fifo_queue(
    *,
    component_types: list[DType],
    shapes: list[list[int]],
    capacity: int,
    container: str,
    shared_name: str,
    resources: Resources,
) -> Queue:
    layout = Layout(component_types, shapes)
    layout.check()
    return _open(FifoQueue, Settings(layout, _bound(capacity)), resources, container, shared_name)


@kernel("PaddingFIFOQueue")
def padding_fifo_queue(
    *,
    component_types: list[DType],
    shapes: list[list[int]],
    capacity: int,
    container: str,
    shared_name: str,
    resources: Resources,
) -> Queue:
    layout = Layout(component_types, shapes)
    layout.check(needs_shapes=True, least_size=ANY_SIZE)
    settings = Settings(layout, _bound(capacity))
    return _open(PaddingQueue, settings, resources, container, shared_name)


@kernel("PriorityQueue")
def priority_queue(
    *,
    component_types: list[DType],
    shapes: list[list[int]],
    capacity: int,
    container: str,
    shared_name: str,
    resources: Resources,
) -> Queue:
    layout = Layout(component_types, shapes)
    layout.check(needs_types=False)
    settings = Settings(layout, _bound(capacity))
    return _open(PriorityQueue, settings, resources, container, shared_name)


@kernel("RandomShuffleQueue")
def random_shuffle_queue(
    *,
    component_types: list[DType],
    shapes: list[list[int]],
    capacity: int,
    min_after_dequeue: int,
    seed: int,
    seed2: int,
    container: str,
    shared_name: str,
    resources: Resources,
) -> Queue:
    layout = Layout(component_types, shapes)
    layout.check()
    bound = _bound(capacity)
    require_of(
        "min_after_dequeue",
        0 <= min_after_dequeue < bound,
        f"must be 0 or more and below the capacity of {bound:,}, got {min_after_dequeue}",
    )
    settings = Settings(layout, bound, min_after_dequeue, (seed, seed2))
    return _open(ShuffleQueue, settings, resources, container, shared_name)
