"""A priority heap whose changes a failed run takes back."""

from typing import TypeVar

from ...runtime import UndoList, on_undo

V = TypeVar("V")


class UndoHeap(UndoList[tuple[int, V]]):
    """(priority, value) pairs, the lowest priority at index 0.

    Equal priorities leave in the order that TensorFlow gives them on Linux. That order comes from
    how a binary heap moves its entries, so the comparisons below must stay as strict as they are.
    """

    def push(self, priority: int, value: V) -> None:
        self.append((priority, value))
        entries, place = self._items, len(self) - 1
        path = [place]
        while place and entries[place := (place - 1) // 2][0] > priority:
            path += (place,)
        self._move_along(path)

    def pop_lowest(self) -> tuple[int, V]:
        entries, last = self._items, len(self) - 1
        path = [0]
        while (child := 2 * path[-1] + 1) < last:
            if child + 1 < last and entries[child + 1][0] <= entries[child][0]:
                child += 1
            if entries[child][0] > entries[last][0]:
                break
            path += (child,)
        self._move_along([*path, last] if last else path)
        return self.pop()

    def _move_along(self, path: list[int]) -> None:
        self._rotate(path)
        on_undo(self._rotate, path[::-1])

    def _rotate(self, path: list[int]) -> None:
        """Each place takes the entry of the next one, and the last takes that of the first."""
        entries = self._items
        carried = entries[path[0]]
        for place in reversed(path):
            entries[place], carried = carried, entries[place]
