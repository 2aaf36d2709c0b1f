"""Lays rows of cells out as aligned text."""

from collections.abc import Iterable
from typing import Any


def aligned(rows: Iterable[Iterable[Any]], indent: str = "") -> list[str]:
    texts = [[_cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in texts]


def _cell(value: Any) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
