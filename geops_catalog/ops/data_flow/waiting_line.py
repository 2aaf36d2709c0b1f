"""Serves the calls that wait on a resource in the order in which they came."""

from typing import TypeVar

from ...runtime import UndoDeque, Until, Waits

T = TypeVar("T")


class WaitingLine:
    def __init__(self, reason: str) -> None:
        self._reason = reason
        self._tickets: UndoDeque[object] = UndoDeque()

    def in_turn(self, work: Waits[T]) -> Waits[T]:
        ticket = object()
        self._tickets.append(ticket)
        if len(self._tickets) > 1:
            yield Until(lambda: self._tickets[0] is ticket, self._reason)
        result = yield from work
        self._tickets.popleft()
        return result
