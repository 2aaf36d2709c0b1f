"""Runs tasks that may wait, deterministically, on a virtual clock."""

import heapq
from collections import deque
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from ...model.errors import WouldBlock
from .resources import Resources
from .transaction import current
from .waiters import Waiters, announced

T = TypeVar("T")

# The topic of a wait that any change may end.
_ANYTHING = None
_WAITS_SHOWN = 10


@dataclass(frozen=True)
class Until:
    """What a kernel yields to wait. It gets back True, or False if `timeout_micros` passed.

    `ready` is asked again after a change by a call that uses one of the same resources. Where many
    calls wait on one resource for different things, give each a `topic`: it is then asked only
    after a change by a call that has passed that topic to `announce`.
    """

    ready: Callable[[], object]
    reason: str
    timeout_micros: int | None = None
    topic: Hashable = None


Waits: TypeAlias = Generator[Until, bool, T]


@dataclass(eq=False, slots=True)
class _Task:
    name: str
    steps: Waits[None]
    topics: set[Hashable]
    reason: str = ""


class Scheduler:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._journal = current().journal
        self._ready: deque[_Task] = deque()
        self._parked: Waiters[_Task] = Waiters()
        # (deadline, ticket), also of waits that have since ended.
        self._deadlines: list[tuple[int, int]] = []

    def start(self, name: str, task: Waits[None]) -> None:
        self._ready.append(_Task(name, task, set()))

    def run(self, find_work: Callable[[], bool] = bool) -> None:
        """Returns when every task is done. Raises WouldBlock if some never can be.

        Before time passes, `find_work` may start more tasks; it says whether it had anything to do.
        """
        while True:
            # A waiter goes before a newcomer, who could otherwise take what it waited for.
            if woken := self._parked.pop_ready():
                self._resume(woken, True)
            elif self._ready:
                self._resume(self._ready.popleft(), None)
            elif not find_work():
                if not self._parked:
                    return
                self._resume(self._expire(), False)

    def waits(self) -> list[tuple[str, str]]:
        """Who waits, and why."""
        return [(task.name, task.reason) for task in self._parked]

    def _resume(self, task: _Task, answer: bool | None) -> None:
        changes = len(self._journal)
        token = announced.set(task.topics)
        try:
            until = next(task.steps) if answer is None else task.steps.send(answer)
            while until.ready():
                until = task.steps.send(True)
        except StopIteration:
            pass
        else:
            self._park(task, until)
        finally:
            announced.reset(token)
        if len(self._journal) != changes:
            self._parked.stir((_ANYTHING, *task.topics))

    def _park(self, task: _Task, until: Until) -> None:
        task.reason = until.reason
        topics = task.topics if until.topic is None else {until.topic}
        ticket = self._parked.add(task, until.ready, frozenset(topics or {_ANYTHING}))
        if until.timeout_micros is not None:
            deadline = self._resources.now + max(until.timeout_micros, 0)
            heapq.heappush(self._deadlines, (deadline, ticket))

    def _expire(self) -> _Task:
        """Moves the clock to the nearest deadline, and returns the task that set it."""
        while self._deadlines:
            deadline, ticket = heapq.heappop(self._deadlines)
            if ticket in self._parked:
                self._resources.advance_clock(deadline)
                return self._parked.remove(ticket)
        raise WouldBlock(describe_waits(self.waits()))


def describe_waits(waits: list[tuple[str, str]]) -> str:
    if len(waits) == 1 and not waits[0][0]:
        return f"would wait for ever, because {waits[0][1]}"
    return f"deadlock: {list_waits(waits)}"


def list_waits(waits: list[tuple[str, str]]) -> str:
    distinct = list(dict.fromkeys(waits))
    shown = [f"{name} waits because {reason}" for name, reason in distinct[:_WAITS_SHOWN]]
    if len(distinct) > _WAITS_SHOWN:
        shown.append(f"and {len(distinct) - _WAITS_SHOWN:,} more")
    return "; ".join(shown)
