"""The site's data files: the matrix, the search entries and the machine-readable catalog."""

import json
from collections.abc import Iterator
from html import escape
from typing import Any
from urllib.parse import quote

from ..catalog.addresses import slugs
from ..catalog.catalog import Catalog
from ..catalog.families import family_title
from ..catalog.matrix import CELLS, Matrix
from ..catalog.op_page import OpPage
from ..catalog.search import search_text
from ..files.text import json_text
from ..model import dtypes


def compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def matrix_files(catalog: Catalog) -> Iterator[tuple[str, str]]:
    """The ops and their ports; then, for each chip, a letter for each port and dtype."""
    matrix, paths, stores = Matrix(catalog), slugs(catalog), catalog.stores
    names = sorted(catalog, key=str.lower)

    def letters(chip: str) -> list[list[str]]:
        return [
            [
                "".join(CELLS[cell][0] for cell in matrix.port_cells(op, row, matrix.dtypes, chip))
                for row in matrix.ports[op]
            ]
            for op in names
        ]

    ops = [
        {
            "name": name,
            "path": paths[name],
            "family": catalog.family(name),
            "text": " ".join([catalog.summary(name), *(n for _, n in catalog.counterparts(name))]),
            "ports": [(row.direction, row.port.name, row.is_data) for row in matrix.ports[name]],
        }
        for name in names
    ]
    chips = slugs(catalog.chips)
    socs = stores.soc_names if stores else {}
    index = {
        "dtypes": list(map(dtypes.short, matrix.dtypes)),
        "families": {f: family_title(f) for f in sorted({catalog.family(name) for name in names})},
        "cells": {letter: (cell, mark, text) for cell, (letter, mark, text) in CELLS.items()},
        "chips": {
            chip: {"file": f"chips/{file}.json", "names": [n for n in socs if socs[n] == chip]}
            for chip, file in chips.items()
        },
        "ops": ops,
        "declared": letters(""),
    }
    yield "matrix/ops.json", compact(index)
    for chip, file in chips.items():
        yield f"matrix/chips/{file}.json", compact(letters(chip))


def search_entries(catalog: Catalog) -> list[dict[str, Any]]:
    """One for each op. The theme shows a title and a text as HTML."""
    return [
        {
            "location": f"ops/{quote(path)}/",
            "title": escape(name),
            "text": escape(catalog.summary(name)),
            "aliases": [alias for _, alias in catalog.counterparts(name)],
            "prose": search_text(catalog, name),
        }
        for name, path in slugs(catalog).items()
    ]


def catalog_json(catalog: Catalog, op_pages: list[OpPage]) -> str:
    ops = [op_page.to_json() for op_page in op_pages]
    data = {"release": catalog.release, "incomplete": catalog.incomplete, "ops": ops}
    return json_text(data, indent=None)


def llms_text(catalog: Catalog, site_url: str) -> str:
    root = site_url and site_url.rstrip("/") + "/"

    def plain(text: str) -> str:
        return escape(text, quote=False).replace("[", r"\[")

    lines = [
        "# geops-catalog",
        "",
        f"> The {len(catalog):,} operators of Ascend's Graph Engine in {plain(catalog.release)}. "
        f"A declared dtype is not one that a chip runs. {catalog.incomplete}".strip(),
        "",
        "## Data",
        "",
        f"- [Catalog]({root}catalog.json): every signature and description, as JSON",
        f"- [Conformance]({root}conformance/): what each kernel was checked against",
        "",
        "## Operators",
        "",
    ]
    for name, path in slugs(catalog).items():
        lines.append(f"- [{name}]({root}ops/{path}/): {plain(catalog.summary(name))}")
    return "\n".join(lines) + "\n"
