"""Ops against dtypes: what each port declares, and each chip's verdict on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..chips.verdicts import Verdict, verdict_off_core
from ..model import dtypes
from ..model.definitions import Port
from .catalog import Catalog
from .roles import data_ports

Cell = Verdict | Literal["declared", "auxiliary"]
Mode = Literal["all", "any", "none"]
# Each cell's letter in the site's data, its mark, and its meaning.
CELLS: dict[Cell, tuple[str, str, str]] = {
    "declared": ("d", "✓", "declared"),
    "auxiliary": ("i", "·", "only on an index, shape, mask or handle port"),
    "ai_core": ("a", "●", "AI Core"),
    "compile_time": ("t", "◐", "decided at compile time"),
    "ai_cpu": ("c", "▲", "AI CPU"),
    "declared_only": ("o", "○", "declared only"),
    "not_declared": ("n", "", "not declared"),
    "unknown": ("u", "?", "unknown"),
}


@dataclass(frozen=True)
class MatrixPort:
    direction: str
    port: Port
    is_data: bool


class Matrix:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.ports: dict[str, list[MatrixPort]] = {}
        for name, op in catalog.items():
            data = data_ports(op, catalog.record(name))
            self.ports[name] = [MatrixPort(s, p, (s, p.name) in data) for s, p in op.ports]
        declared = {d for op in catalog.values() for _, port in op.ports for d in port.dtypes}
        self.dtypes = dtypes.ordered(declared)
        self._off_core: dict[tuple[str, str, str, str], Verdict] = {}

    def port_cells(
        self, name: str, row: MatrixPort, columns: Sequence[str], chip: str = ""
    ) -> list[Cell]:
        """With a store's name, the verdict on each dtype for this port alone."""
        if not chip:
            return ["declared" if d in row.port.dtypes else "not_declared" for d in columns]
        stores, key = self.catalog.require_stores(), (row.direction, row.port.name)
        if not stores.is_known(chip):
            return ["unknown"] * len(columns)
        entry = stores.core(chip, name)
        on_core = {s.dtypes.get(key) for s in entry.signatures} if entry else ()

        def off_core(dtype: str) -> Verdict:
            # An open entry would otherwise mark every column, strings and handles too.
            if entry and entry.is_open and dtype in (row.port.dtypes or columns):
                return "compile_time"
            # The rest is the same on every chip.
            if (slot := (name, *key, dtype)) not in self._off_core:
                op = self.catalog[name]
                self._off_core[slot] = verdict_off_core(stores, name, op, {key: dtype})
            return self._off_core[slot]

        return ["ai_core" if dtype in on_core else off_core(dtype) for dtype in columns]

    def op_cells(
        self, name: str, columns: Sequence[str], chip: str = "", direction: str = ""
    ) -> list[Cell]:
        """Each dtype's cell on the first data port that takes it. matrix.js does the same."""
        cells: list[Cell] = ["not_declared"] * len(columns)
        rows = [row for row in self.ports[name] if direction in ("", row.direction)]
        for row in sorted(rows, key=lambda row: not row.is_data):
            for at, cell in enumerate(self.port_cells(name, row, columns, chip)):
                if cells[at] == "not_declared" and cell != "not_declared":
                    cells[at] = cell if row.is_data or cell == "unknown" else "auxiliary"
        return cells

    def select(
        self,
        names: Iterable[str],
        wanted: Sequence[str],
        mode: Mode = "all",
        chip: str = "",
        direction: str = "",
    ) -> list[str]:
        """The ops that take all, any or none of the dtypes. What is unknown is never left out."""

        def passes(name: str) -> bool:
            cells = self.op_cells(name, wanted, chip, direction)
            taken = [cell in ("declared", "ai_core", "compile_time", "ai_cpu") for cell in cells]
            tests = {"all": all(taken), "any": any(taken), "none": not any(taken)}
            return tests[mode] or "unknown" in cells

        return [name for name in names if not wanted or passes(name)]
