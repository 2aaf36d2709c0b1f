"""Keeps parked tasks, and finds those that a change lets go on without asking each of them."""

import heapq
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FunctionType, MethodType
from typing import Generic, TypeVar

T = TypeVar("T")

# The topics of the running task. The scheduler sets it.
announced: ContextVar[set[Hashable]] = ContextVar("announced")


def announce(topic: Hashable) -> None:
    """Says that the running task's changes, from now on, may end waits on `topic`."""
    announced.get(set()).add(topic)


@dataclass(eq=False)
class _Line(Generic[T]):
    """Waiters with one condition: while the first must wait, so must the rest."""

    key: Hashable
    topics: frozenset[Hashable]
    waiters: OrderedDict[int, tuple[T, Callable[[], object]]] = field(default_factory=OrderedDict)
    stirred: bool = False


class Waiters(Generic[T]):
    """Each waiter has a ticket; a lower one has waited longer."""

    def __init__(self) -> None:
        self._tickets = 0
        self._by_ticket: dict[int, _Line[T]] = {}
        self._by_key: dict[Hashable, _Line[T]] = {}
        self._by_topic: dict[Hashable, set[_Line[T]]] = {}
        self._stirred: list[tuple[int, _Line[T]]] = []

    def __len__(self) -> int:
        return len(self._by_ticket)

    def __contains__(self, ticket: int) -> bool:
        return ticket in self._by_ticket

    def __iter__(self) -> Iterator[T]:
        return (line.waiters[ticket][0] for ticket, line in self._by_ticket.items())

    def add(self, waiter: T, ready: Callable[[], object], topics: frozenset[Hashable]) -> int:
        key = (_identity(ready), topics)
        if (line := self._by_key.get(key)) is None:
            line = self._by_key[key] = _Line(key, topics)
            for topic in topics:
                self._by_topic.setdefault(topic, set()).add(line)
        self._tickets += 1
        line.waiters[self._tickets] = (waiter, ready)
        self._by_ticket[self._tickets] = line
        return self._tickets

    def remove(self, ticket: int) -> T:
        line = self._by_ticket.pop(ticket)
        waiter, _ = line.waiters.pop(ticket)
        if not line.waiters:
            del self._by_key[line.key]
            for topic in line.topics:
                self._by_topic[topic].remove(line)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]
        return waiter

    def stir(self, topics: Iterable[Hashable]) -> None:
        """Notes that the waits on these topics may be over."""
        for topic in topics:
            for line in self._by_topic.get(topic, ()):
                self._stir(line)

    def pop_ready(self) -> T | None:
        """The longest waiter whose condition has come true."""
        while self._stirred:
            ticket, line = heapq.heappop(self._stirred)
            line.stirred = False
            _, ready = line.waiters[ticket]
            if ready():
                waiter = self.remove(ticket)
                self._stir(line)
                return waiter
        return None

    def _stir(self, line: _Line[T]) -> None:
        if line.waiters and not line.stirred:
            line.stirred = True
            heapq.heappush(self._stirred, (next(iter(line.waiters)), line))


def _identity(value: object, depth: int = 2) -> Hashable:
    """Equal for two conditions that run the same code on the same values, and so always agree."""
    if isinstance(value, FunctionType) and depth:
        captured = [cell.cell_contents for cell in value.__closure__ or ()]
        captured += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        return value.__code__, *(_identity(item, depth - 1) for item in captured)
    return (value,) if isinstance(value, int | str | bytes | MethodType) else id(value)
