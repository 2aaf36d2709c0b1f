"""Parsing and the site, on upstream v2.6.0, beside Doxygen and stock Material."""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import geops_catalog as geops
from tests.browser.driver import chromium, hosted

from .measure import BIN, Row, real_input, sized, timed, whole_process

TABLES_SCRIPT = """import sys, geops_catalog as geops
catalog = geops.load(sys.argv[1])
print(catalog.ops, catalog.ports, catalog.attrs, catalog.dtype_support, catalog.findings)"""
_STOCK = "site_name: Stock\ntheme: {name: material, font: false, features: [navigation.prune]}\n"
# Types and deletes some words. Each time runs to the end of the layout that the keystroke causes.
_KEYSTROKES = """async () => {
  const box = document.querySelector("[name=text]");
  const times = [];
  for (const word of ["sparse", "reduce", "matmul", "queue", "add"]) {
    const typed = [...word].map((_, length) => word.slice(0, length + 1));
    for (const text of [...typed, ...typed.toReversed().slice(1), ""]) {
      await new Promise((done) => setTimeout(done, 100));
      const start = performance.now();
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector("tbody").getBoundingClientRect();
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def _bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def _write_stock(headers: str, folder: Path) -> None:
    for number, op in enumerate(geops.load(headers).values()):
        rows = "".join(
            f"| {port.name} | {side} | {', '.join(port.dtypes)} |\n" for side, port in op.ports
        )
        path = folder / "docs" / Path(op.file).stem / f"{op.name}-{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"# {op.name}\n\n| Port | Direction | Dtypes |\n|---|---|---|\n{rows}")
    (folder / "mkdocs.yml").write_text(_STOCK)


def _keystroke(built: Path, chip: str) -> float:
    with hosted(built) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.goto(f"{address}matrix/?chip={chip}")
        page.wait_for_selector("tbody tr")
        page.evaluate(_KEYSTROKES)
        return statistics.mean(page.evaluate(_KEYSTROKES)) / 1000


def site() -> Iterator[Row]:
    headers = str(real_input("V260"))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        settings = f'INPUT = "{headers}"\nRECURSIVE = YES\nGENERATE_LATEX = NO\n'
        (folder / "Doxyfile").write_text(settings + "GENERATE_HTML = NO\nGENERATE_XML = YES\n")
        ours = whole_process([sys.executable, "-c", TABLES_SCRIPT, headers], 5)[0]
        doxygen = whole_process(["doxygen"], 5, folder)[0]
        yield timed("Headers to tables and findings, against Doxygen to XML", ours, doxygen, 1)
        _write_stock(headers, folder)
        ours = whole_process(
            [BIN / "geops", "site", "--source", headers, "--out", folder / "full"]
        )[0]
        stock = whole_process([BIN / "mkdocs", "build"], cwd=folder)[0]
        yield timed("Site build, against stock Material", ours, stock, 1.5)
        yield sized(
            "Site size, against stock Material",
            _bytes(folder / "full"),
            _bytes(folder / "site"),
            0.6,
        )
        seconds = whole_process([BIN / "geops", "site", "--out", folder / "default"])[0]
        yield timed(
            "The default site, with its chips and examples, against the same", seconds, stock
        )
        whole_process([BIN / "geops", "site", "--source", "v2.6.0", "--out", folder / "small"])
        times = _keystroke(folder / "default", "310P3"), _keystroke(folder / "small", "")
        yield timed("A matrix keystroke over all ops on one chip, against 300 ops", *times, 2)
