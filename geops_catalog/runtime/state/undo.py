"""Containers whose changes a failed run takes back, at the cost of the change alone.

They also count their bytes against the limit on resources. Keep only immutable values in them:
tensors, numbers, bytes and tuples of those.
"""

from collections import deque
from collections.abc import Callable, Iterator, MutableMapping
from typing import Any, Generic, TypeVar

import numpy as np

from ...tensors.arrays import size_of
from .transaction import current

K = TypeVar("K")
V = TypeVar("V")

# Roughly what Python spends on an array or a slot, so that empty tensors are not free.
_ARRAY_OVERHEAD, _SLOT = 112, 8


def on_undo(undo: Callable[..., object], *arguments: Any) -> None:
    """Calls `undo(*arguments)` if the run fails."""
    current().journal.append((undo, arguments))


def weigh(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return size_of(value) + _ARRAY_OVERHEAD
    if isinstance(value, tuple | list):
        return _SLOT + sum(map(weigh, value))
    return _SLOT + (len(value) if isinstance(value, bytes) else 0)


class _UndoSequence(Generic[V]):
    _items: list[V] | deque[V]

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[V]:
        return iter(self._items)

    def __getitem__(self, index: int) -> V:
        return self._items[index]

    def __setitem__(self, index: int, value: V) -> None:
        old = self._items[index]
        current().hold(weigh(value) - weigh(old))
        self._items[index] = value
        on_undo(self._items.__setitem__, index, old)

    def append(self, value: V) -> None:
        current().hold(weigh(value))
        self._items.append(value)
        on_undo(self._items.pop)

    def pop(self) -> V:
        value = self._items.pop()
        on_undo(self._items.append, value)
        current().hold(-weigh(value))
        return value

    def clear(self) -> None:
        while self._items:
            self.pop()


class UndoList(_UndoSequence[V]):
    """Quick at its end and at any index."""

    def __init__(self) -> None:
        self._items = []


class UndoDeque(_UndoSequence[V]):
    """Quick at both ends."""

    _items: deque[V]

    def __init__(self) -> None:
        self._items = deque()

    def popleft(self) -> V:
        value = self._items.popleft()
        on_undo(self._items.appendleft, value)
        current().hold(-weigh(value))
        return value


class UndoDict(MutableMapping[K, V]):
    """An undo may reorder its keys, so no result may depend on their order."""

    def __init__(self) -> None:
        self._items: dict[K, V] = {}

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __setitem__(self, key: K, value: V) -> None:
        if key in self._items:
            del self[key]
        current().hold(weigh(key) + weigh(value))
        self._items[key] = value
        on_undo(self._items.pop, key)

    def __delitem__(self, key: K) -> None:
        value = self._items.pop(key)
        on_undo(self._items.__setitem__, key, value)
        current().hold(-weigh(key) - weigh(value))

    def clear(self) -> None:
        for key in list(self._items):
            del self[key]
