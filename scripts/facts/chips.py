"""What each chip runs, for the bundled releases."""

import json
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from geops_catalog.chips.entries import Facts, column_text, grouped
from geops_catalog.chips.stores import StoreFacts
from geops_catalog.readers.install import Install
from geops_catalog.readers.store_entries import store_dtype

from .writing import write_facts


def write_stores(release: str, stores: StoreFacts | None, sources: list[dict[str, str]]) -> None:
    assert stores and not stores.coverage.unknown_chips and not stores.coverage.cpu_faults
    write_facts(f"chips/{release}", stores.ops, sources, coverage=asdict(stores.coverage))


def write_resolved(install: Install, sources: list[dict[str, str]]) -> None:
    """Runs the install's selection code for the first chip of each store."""
    folders = install.packages[-1].stores / "ai_core/tbe/config"
    socs = {store: soc for soc, store in reversed(install.soc_names().items())}
    socs = {store: soc for store, soc in sorted(socs.items()) if (folders / store).is_dir()}
    found: dict[str, dict[str, list[Facts]]] = defaultdict(dict)
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda store: _resolve(install, socs[store], store), socs)
        for store, entries in zip(socs, answers, strict=True):
            unresolved = [op for op, entry in entries.items() if not entry]
            click.echo(f"{store}: {len(entries)} open; unresolved: {' '.join(unresolved)}")
            for op in entries.keys() - unresolved:
                found[op][store] = [entries[op]]
    write_facts("chips/resolved", {op: grouped(chips) for op, chips in found.items()}, sources)


def _resolve(install: Install, soc: str, store: str) -> dict[str, Facts]:
    root = install.opp.parent
    command = [sys.executable, "-m", "scripts.facts.selection", str(root), soc, store]
    answer = subprocess.check_output(command, stderr=subprocess.DEVNULL)
    folder = install.find("data/platform_config")
    # Some functions list bfloat16 on any chip, even one that cannot convert to it.
    has_bf16 = "bf16" in Path(str(folder), f"{soc}.ini").read_text("utf-8")
    return {op: _entry(has_bf16, **found) for op, found in json.loads(answer).items()}


def _entry(has_bf16: bool, ports: list[str], columns: list[list[Any]]) -> Facts:
    texts = []
    for column in columns:
        cells = {port: (store_dtype(dtype), layout) for port, dtype, layout in column}
        if has_bf16 or all(dtype != "DT_BF16" for dtype, _ in cells.values()):
            texts.append(column_text([cells.get(port) for port in ports]))
    places = [[side := port.rstrip("0123456789"), int(port.removeprefix(side))] for port in ports]
    return {"ports": places, "columns": list(dict.fromkeys(texts))} if texts else {}
