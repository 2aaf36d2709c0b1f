"""An install's AI Core and AI CPU stores."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..model.definitions import Finding, Prototype, Severity
from ..model.errors import UnknownName, brief, did_you_mean
from ..readers.install import Install, Package
from .entries import CoreEntry, CpuEntry, core_entry, cpu_entry, is_ragged

_CORE_STORES = "ai_core/tbe/config"
_CPU_STORES = {
    "aicpu_kernel": "aicpu/aicpu_kernel/config/aicpu_kernel.json",
    "tf_kernel": "aicpu/tf_kernel/config/tf_kernel.json",
}
_VENDOR_CPU_STORE = "cpu/config/cust_aicpu_kernel.json"

RawStore = dict[str, dict[str, Any]]


def _chip_folders(package: Package) -> list[Path]:
    found = sorted(package.stores.glob(f"{_CORE_STORES}/*"))
    return [folder for folder in found if os.path.isdir(folder) or os.path.islink(folder)]


class Stores:
    def __init__(self, install: Install, ops: Mapping[str, Prototype]) -> None:
        self._ops = ops
        self._socs = install.soc_names()
        self.soc_names = {name: store for name, store in self._socs.items() if store}
        self.findings: list[Finding] = []
        # Chips with a store that cannot be read, of which nothing is claimed.
        self.unknown_chips: set[str] = set()
        self.cpu_unknown = False
        # The AI CPU stores that the install does not come with.
        self.cpu_absent: list[str] = []
        self._core: dict[str, dict[str, tuple[str, dict[str, Any], list[Any]]]] = {}
        self._cpu: dict[str, RawStore] = {}
        self._entries: dict[tuple[str, str], CoreEntry] = {}
        self._cpu_entries: dict[str, list[CpuEntry]] = {}
        built_in = install.packages[-1]
        for package in install.packages:
            for folder in _chip_folders(package):
                self._load_chip(package, folder, package is built_in)
            self._load_cpu(package, package is built_in)
        self.chips = sorted(self._core)
        stocked = {folder.name.lower() for folder in _chip_folders(built_in)}
        for chip in sorted(self._core.keys() - stocked):
            message = f"only a vendor has a store for {chip}, so it is shown as unknown"
            self._report(built_in.stores / _CORE_STORES / chip, "missing-store", "warning", message)
            self.unknown_chips.add(chip)

    def resolve(self, name: str) -> str:
        """The store for a chip's name. Ascend910B is not ascend910b: it uses ascend910."""
        name = name.strip()
        stores = {store: store for store in (*self.chips, *self.soc_names.values())} | self._socs
        spellings = (name.lower(), f"ascend{name.lower()}")
        meant = [name] if name in stores else [n for n in stores if n.lower() in spellings]
        if not meant:
            known = [*self.chips, *self.soc_names]
            raise UnknownName(
                f"there is no chip {brief(name)} in this install.{did_you_mean(name, known)} "
                f"Known chips: {', '.join(known) or 'none'}."
            )
        if unmapped := [soc for soc in meant if not stores[soc]]:
            raise UnknownName(
                f"the install's {unmapped[0]}.ini gives no Short_SoC_version, so its store is "
                f"unknown; name one of {', '.join(self.chips)}"
            )
        if len({stores[chip] for chip in meant}) > 1:
            choices = " or ".join(map(self._described, meant))
            raise UnknownName(f"{brief(name)} could mean {choices}; type one of these exactly")
        return stores[meant[0]]

    def _described(self, name: str) -> str:
        if name in self.soc_names:
            return f"{name} (a chip with the store {self.soc_names[name]})"
        users = [soc for soc, store in self.soc_names.items() if store == name]
        return f"{name} (the store of {', '.join(users) or 'no named chip'})"

    def is_known(self, chip: str) -> bool:
        return chip in self._core and chip not in self.unknown_chips

    def core_ops(self, chip: str) -> list[str]:
        return list(self._core[chip]) if self.is_known(chip) else []

    def cpu_ops(self) -> list[str]:
        return list(dict.fromkeys(op for store in self._cpu.values() for op in store))

    def all_ops(self) -> set[str]:
        return {op for store in self._core.values() for op in store} | set(self.cpu_ops())

    def has(self, op: str) -> bool:
        return any(op in store for store in self._core.values()) or bool(self.cpu(op))

    def core(self, chip: str, op: str) -> CoreEntry | None:
        if not self.is_known(chip) or op not in self._core[chip]:
            return None
        if (chip, op) not in self._entries:
            self._entries[chip, op] = core_entry(*self._core[chip][op], self._ops.get(op))
        return self._entries[chip, op]

    def cpu(self, op: str) -> list[CpuEntry]:
        if op not in self._cpu_entries:
            self._cpu_entries[op] = [
                cpu_entry(name, store[op], self._ops.get(op))
                for name, store in self._cpu.items()
                if op in store
            ]
        return self._cpu_entries[op]

    def _report(
        self, path: Path, code: str, severity: Severity, message: str, op: str = ""
    ) -> None:
        self.findings.append(Finding(str(path), 1, op, code, severity, message))

    def _read(self, path: Path, loss: str, is_valid: Callable[[Any], bool]) -> Any:
        try:
            data = json.loads(path.read_bytes())
            if isinstance(data, dict) and is_valid(data):
                return data
            cause = "it does not have a store's structure"
        except OSError as error:
            cause = str(error.strerror)
        except (ValueError, RecursionError) as error:
            cause = f"it is not JSON: {error}"
        self._report(path, "bad-store", "error", f"{path.name} cannot be read ({cause}), so {loss}")
        return None

    def _read_store(self, path: Path, loss: str) -> RawStore | None:
        store: RawStore | None = self._read(
            path, loss, lambda data: all(isinstance(e, dict) for e in data.values())
        )
        return store

    def _load_chip(self, package: Package, folder: Path, built_in: bool) -> None:
        chip = folder.name.lower()
        loss = f"{chip} is shown as unknown"
        paths = sorted(folder.glob("aic-*ops-info*.json"))
        if not paths and not built_in:
            return
        ops = self._core.setdefault(chip, {})
        if not paths:
            self._report(
                folder, "missing-store", "error", f"aic-{chip}-ops-info.json is missing, so {loss}"
            )
            self.unknown_chips.add(chip)
        binaries = self._binaries(package.stores / "ai_core/tbe/kernel/config" / folder.name)
        for path in paths:
            store = self._read_store(path, loss)
            if store is None:
                self.unknown_chips.add(chip)
            for op, raw in (store or {}).items():
                if op not in ops:
                    ops[op] = (package.name, raw, binaries.get(op) or binaries.get(op.lower(), []))
                    if is_ragged(raw):
                        message = (
                            f"its dtype lists differ in length, so on {chip} they are left open"
                        )
                        self._report(path, "ragged-store", "warning", message, op)
                elif ops[op][0] != package.name:
                    message = f"on {chip}, the entry of {ops[op][0]} shadows that of {package.name}"
                    self._report(path, "shadowed-op", "warning", message, op)

    def _binaries(self, folder: Path) -> dict[str, list[Any]]:
        """Prebuilt kernels by op name, or by the file's folded name where they give none."""
        found: dict[str, list[Any]] = {}
        for path in sorted(folder.rglob("*.json")):
            data = self._read(
                path,
                "its prebuilt kernels are left out",
                lambda d: isinstance(d.get("binList", []), list),
            )
            for binary in (data or {}).get("binList", []):
                if isinstance(binary, dict):
                    keys = binary.get("simplifiedKey")
                    key = str(keys[0]) if isinstance(keys, list) and keys else ""
                    op = key.partition("/")[0] if "/" in key else path.stem.replace("_", "").lower()
                    found.setdefault(op, []).append(binary)
        return found

    def _load_cpu(self, package: Package, built_in: bool) -> None:
        for name, relative in (
            _CPU_STORES if built_in else {package.name: _VENDOR_CPU_STORE}
        ).items():
            path = package.stores / relative
            if os.path.lexists(path) or (built_in and os.path.isdir(path.parent)):
                store = self._read_store(path, "AI CPU support is shown as unknown")
                self.cpu_unknown |= store is None
                self._cpu[name] = store or {}
            elif built_in:
                self.cpu_absent.append(path.name)
                self._report(path, "missing-store", "warning", f"the install has no {path.name}")
