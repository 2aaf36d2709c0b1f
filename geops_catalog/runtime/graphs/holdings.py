"""Counts the tensors that a graph keeps alive against the run's limit, each of them once."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ...tensors.arrays import size_of
from ..state.transaction import current


class Holdings:
    def __init__(self) -> None:
        self._transaction = current()
        self._holders: dict[int, int] = {}
        self._journalled = 0

    def hold(self, values: Iterable[Any], change: int = 1) -> None:
        for value in values:
            if isinstance(value, np.ndarray):
                before = self._holders.pop(id(value), 0)
                if before + change:
                    self._holders[id(value)] = before + change
                if not before or not before + change:
                    self._transaction.tensor_bytes += change * size_of(value)
            elif isinstance(value, list | tuple):
                self.hold(value, change)

    def release(self, values: Iterable[Any]) -> None:
        self.hold(values, -1)

    def hold_journal(self) -> None:
        """What has left a resource stays in memory until the run ends, in case it is undone."""
        journal = self._transaction.journal
        if len(journal) > self._journalled:
            self.hold(arguments for _, arguments in journal[self._journalled :])
            self._journalled = len(journal)
