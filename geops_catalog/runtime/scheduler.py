"""Runs tasks that may wait, deterministically, on a virtual clock."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from ..schema.errors import WouldBlock
from .resources import Resources
from .transaction import current

T = TypeVar("T")


@dataclass(frozen=True)
class Until:
    """What a kernel yields to wait. It gets back True, or False if `timeout_micros` passed."""

    ready: Callable[[], object]
    reason: str
    timeout_micros: int | None = None


Waits: TypeAlias = Generator[Until, bool, T]


@dataclass(eq=False)
class _Parked:
    name: str
    task: Waits[None]
    until: Until
    deadline: int | None


class Scheduler:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._journal = current().journal
        self._ready: deque[tuple[str, Waits[None]]] = deque()
        self._parked: deque[_Parked] = deque()

    def start(self, name: str, task: Waits[None]) -> None:
        self._ready.append((name, task))

    def run(self) -> None:
        """Returns when every task is done. Raises WouldBlock if some never can be."""
        while self._ready or self._parked:
            changes = len(self._journal)
            if self._ready:
                self._resume(*self._ready.popleft(), None)
            else:
                self._expire()
            # Only a change to a resource can end a wait. The longest waiter goes first.
            while self._parked and len(self._journal) != changes:
                changes = len(self._journal)
                self._wake()

    def _resume(self, name: str, task: Waits[None], answer: bool | None) -> None:
        try:
            until = next(task) if answer is None else task.send(answer)
            while until.ready():
                until = task.send(True)
        except StopIteration:
            return
        timeout = until.timeout_micros
        deadline = None if timeout is None else self._resources.now + timeout
        self._parked.append(_Parked(name, task, until, deadline))

    def _wake(self) -> None:
        changes = len(self._journal)
        for waiter in list(self._parked):
            if waiter.until.ready():
                self._parked.remove(waiter)
                self._resume(waiter.name, waiter.task, True)
                if len(self._journal) != changes:
                    return

    def _expire(self) -> None:
        timed = [waiter for waiter in self._parked if waiter.deadline is not None]
        if not timed:
            raise WouldBlock(describe_waits([(w.name, w.until.reason) for w in self._parked]))
        first = min(timed, key=lambda waiter: waiter.deadline or 0)
        self._parked.remove(first)
        self._resources.advance_clock(max(first.deadline or 0, self._resources.now))
        self._resume(first.name, first.task, False)


def describe_waits(waits: list[tuple[str, str]]) -> str:
    if len(waits) == 1 and not waits[0][0]:
        return f"would wait for ever, because {waits[0][1]}"
    distinct = list(dict.fromkeys(waits))
    shown = "; ".join(f"{name} waits because {reason}" for name, reason in distinct[:10])
    more = f"; and {len(distinct) - 10} more" if len(distinct) > 10 else ""
    return f"deadlock: {shown}{more}"
