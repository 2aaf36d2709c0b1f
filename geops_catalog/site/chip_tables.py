"""What an op's page says of each chip."""

from dataclasses import dataclass, field

from ..chips.entries import CoreEntry, CpuEntry
from ..chips.stores import Stores
from ..chips.verdicts import port_label
from ..model import dtypes


@dataclass
class CoreTable:
    """The AI Core entry that several chips have in common."""

    entry: CoreEntry
    chips: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        return [port_label(key, self.entry.ports) for key in self.entry.ports]

    @property
    def rows(self) -> list[tuple[list[str], str]]:
        """Each combination of dtypes, with the formats in which it runs."""
        formats: dict[tuple[str, ...], list[str]] = {}
        keys = self.entry.ports
        for signature in self.entry.signatures:
            ports = [signature.ports.get(key, ("-", "")) for key in keys]
            layouts = [layout or "any" for dtype, layout in ports if dtype != "-"]
            text = layouts[0] if len(set(layouts)) == 1 else f"({', '.join(layouts)})"
            names = tuple(dtypes.short(dtype) for dtype, _ in ports)
            formats.setdefault(names, []).append(text + " (prebuilt)" * signature.prebuilt)
        return [(list(names), ", ".join(dict.fromkeys(found))) for names, found in formats.items()]


@dataclass
class ChipTables:
    core: list[CoreTable]
    absent: list[str]
    unknown: list[str]
    cpu: list[CpuEntry]
    cpu_unknown: bool


def chip_tables(stores: Stores, op: str) -> ChipTables:
    tables = ChipTables([], [], [], stores.cpu(op), stores.cpu_unknown)
    for chip in stores.chips:
        if not (entry := stores.core(chip, op)):
            (tables.absent if stores.is_known(chip) else tables.unknown).append(chip)
            continue
        if not (table := next((table for table in tables.core if table.entry == entry), None)):
            tables.core.append(table := CoreTable(entry))
        table.chips.append(chip)
    return tables
