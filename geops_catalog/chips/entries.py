"""What one store says about one op."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..model import dtypes
from ..model.definitions import Prototype

_SECTION = re.compile(r"(?:dynamic_|optional_)?(input|output)(\d{1,6})")

# (direction, the prototype's name for the port)
PortKey = tuple[str, str]


@dataclass(frozen=True)
class CoreSignature:
    """One combination that AI Core takes: a dtype and a format for each port."""

    ports: dict[PortKey, tuple[str, str]]
    prebuilt: bool = False

    @cached_property
    def dtypes(self) -> dict[PortKey, str]:
        return {key: dtype for key, (dtype, _) in self.ports.items()}


@dataclass
class CoreEntry:
    package: str
    signatures: list[CoreSignature] = field(default_factory=list)
    # Code decides these ports' dtypes at compile time.
    open_ports: list[PortKey] = field(default_factory=list)
    is_open: bool = False
    needs_check: bool = False

    @property
    def ports(self) -> list[PortKey]:
        """The ports that the signatures name."""
        return list(dict.fromkeys(key for signature in self.signatures for key in signature.ports))


@dataclass(frozen=True)
class CpuEntry:
    """A set of dtypes for each port; a port that is not here is not restricted."""

    store: str
    ports: dict[PortKey, tuple[str, ...]]


def store_dtype(text: str) -> str:
    word = text.strip()
    return dtypes.lookup(word) or dtypes.lookup("D" + word) or word.upper()


def _commas(value: Any) -> list[str]:
    return [word for part in str(value or "").split(",") if (word := part.strip())]


def declared_ports(op: Prototype | None) -> list[PortKey]:
    return [(direction, port.name) for direction, port in op.ports] if op else []


def _keyed(
    sections: list[tuple[str, int, dict[str, Any]]], ports: list[PortKey]
) -> dict[PortKey, dict[str, Any]]:
    """Sections under the names of `ports`: joined by name, or failing that by position."""
    taken = {
        (direction, str(section.get("name", "")).strip()) for direction, _, section in sections
    }
    keyed = {}
    for direction, index, section in sorted(sections, key=lambda item: item[:2]):
        name = str(section.get("name", "")).strip()
        declared = [port for side, port in ports if side == direction]
        if (
            name not in declared
            and index < len(declared)
            and (direction, declared[index]) not in taken
        ):
            name = declared[index]
        if not name or (direction, name) in keyed:
            name = f"{direction}{index}"
        taken.add((direction, name))
        keyed[direction, name] = section
    return keyed


def _sections(raw: dict[str, Any], op: Prototype | None) -> dict[PortKey, dict[str, Any]]:
    matches = ((_SECTION.fullmatch(key), section) for key, section in raw.items())
    sections = [(m[1], int(m[2]), s) for m, s in matches if m and isinstance(s, dict)]
    return _keyed(sections, declared_ports(op))


def is_ragged(raw: dict[str, Any]) -> bool:
    """Whether an AI Core entry's dtype lists differ in length, and so form no columns."""
    sections = (
        s for key, s in raw.items() if isinstance(s, dict) and key.startswith(("input", "output"))
    )
    return len({len(_commas(s["dtype"])) for s in sections if s.get("dtype")}) > 1


def core_entry(
    package: str, raw: dict[str, Any], binaries: list[Any], op: Prototype | None
) -> CoreEntry:
    sections = _sections(raw, op)
    columns = {key: _commas(section.get("dtype")) for key, section in sections.items()}
    if is_ragged(raw):
        columns = {key: [] for key in columns}
    entry = CoreEntry(package, open_ports=[key for key, column in columns.items() if not column])
    entry.is_open = bool(entry.open_ports) or not sections
    check = raw.get("needCheckSupport")
    entry.needs_check = isinstance(check, dict) and str(check.get("flag")).lower() == "true"
    formats = {key: _commas(section.get("format")) for key, section in sections.items()}
    for index in range(max(map(len, columns.values()), default=0)):
        ports = {
            key: (store_dtype(column[index]), _format_at(formats[key], index))
            for key, column in columns.items()
            if column
        }
        entry.signatures.append(CoreSignature(ports))
    listed = [signature.dtypes.items() for signature in entry.signatures]
    # A prebuilt kernel may name its ports otherwise than the store, which can have more of them.
    known = list(dict.fromkeys([*declared_ports(op), *sections]))
    for binary in binaries:
        signature = _prebuilt(binary, known)
        is_new = not any(signature.dtypes.items() <= items for items in listed)
        if signature.ports and is_new and signature not in entry.signatures:
            entry.signatures.append(signature)
    return entry


def _format_at(formats: list[str], index: int) -> str:
    return formats[0] if len(formats) == 1 else formats[index] if index < len(formats) else ""


def _prebuilt(binary: dict[str, Any], known: list[PortKey]) -> CoreSignature:
    sections = []
    for direction in ("input", "output"):
        listed = binary.get(f"{direction}s")
        for index, section in enumerate(listed if isinstance(listed, list) else []):
            # A dynamic port is a list, and an omitted one is null.
            section = section[0] if isinstance(section, list) and section else section
            if isinstance(section, dict) and section.get("dtype"):
                sections.append((direction, index, section))
    ports = {
        key: (store_dtype(str(section["dtype"])), str(section.get("format", "")))
        for key, section in _keyed(sections, known).items()
    }
    return CoreSignature(ports, prebuilt=True)


def cpu_entry(store: str, raw: dict[str, Any], op: Prototype | None) -> CpuEntry:
    sets = {key: _commas(section.get("type")) for key, section in _sections(raw, op).items()}
    return CpuEntry(
        store,
        {key: dtypes.ordered(map(store_dtype, words)) for key, words in sets.items() if words},
    )
