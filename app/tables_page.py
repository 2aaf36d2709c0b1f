"""The pages that explore the dtype matrix and the tables."""

from typing import Any

import pandas as pd
import streamlit as st

import geops_catalog as geops
from context import SETTINGS, catalog, load, site_address
from geops_catalog.catalog.catalog import TABLES
from geops_catalog.catalog.export import table_csv, with_plain_columns
from geops_catalog.catalog.families import family_title
from geops_catalog.catalog.matrix import CELLS, Cell, Matrix, Mode
from geops_catalog.schema import dtypes

_MAX_ROWS = 20_000
_MODES: tuple[Mode, ...] = ("all", "any", "none")


@st.cache_resource(show_spinner=False)
def _matrix(sources: tuple[str, ...]) -> Matrix:
    return Matrix(load(sources))


def _chips() -> list[str]:
    """The chosen chips; one empty name stands for what is declared."""
    if not catalog().chips:
        return [""]
    first, second = st.columns(2)
    chip = first.selectbox("Chip", catalog().chips, index=None, placeholder="None: as declared")
    versus = second.selectbox("Compare with", catalog().chips, index=None, disabled=not chip)
    return [chip, versus] if chip and versus else [chip or ""]


def matrix_page() -> None:
    st.subheader("Dtype matrix", anchor=False)
    ops, matrix = catalog(), _matrix(SETTINGS.sources)
    boxes = st.columns([3, 2, 2, 3, 2], gap="xsmall")
    names = geops.search(ops, boxes[0].text_input("Filter ops", max_chars=200))
    families = sorted({ops.family(name) for name in ops})
    family = boxes[1].selectbox("Family", families, None, family_title, placeholder="All")
    direction = boxes[2].selectbox("Direction", ["input", "output"], None, placeholder="Both") or ""
    wanted = boxes[3].multiselect("Dtypes", matrix.dtypes, format_func=dtypes.short)
    mode = boxes[4].selectbox("Match", _MODES, format_func="{} of them".format)
    chips = _chips()
    by_port = st.toggle("A row for each port")
    names = [name for name in names if family in (None, ops.family(name))]
    names = matrix.select(names, wanted, mode, chips[0], direction)
    table = pd.DataFrame(
        [row for name in names for row in _rows(matrix, name, chips, direction, by_port)]
    )
    view = " beside ".join(chips) if chips[0] else "as declared, which is not what a chip runs"
    st.text(f"{len(names):,} of {len(ops):,} ops: {view}")
    kinds: list[Cell] = (
        [c for c in CELLS if c != "declared"] if chips[0] else ["declared", "auxiliary"]
    )
    st.caption(" &nbsp; ".join(f"{CELLS[cell][1] or 'blank:'} {CELLS[cell][2]}" for cell in kinds))
    if names:
        links = table["op"].map(site_address) if site_address() else None
        columns: dict[str, Any] = {"op": st.column_config.TextColumn(pinned=True)}
        columns["page"] = st.column_config.LinkColumn(display_text="open")
        shown = (
            table
            if links is None
            else pd.concat([table["op"], links.rename("page"), table.iloc[:, 1:]], axis=1)
        )
        st.dataframe(shown, hide_index=True, height=560, column_config=columns)
        _download(table, "dtype-matrix")


def _rows(
    matrix: Matrix, name: str, chips: list[str], direction: str, by_port: bool
) -> list[dict[str, str]]:
    def marks(sides: list[list[Cell]]) -> dict[str, str]:
        blank = "-" if len(sides) > 1 else ""
        texts = (
            " ".join(CELLS[cell][1] or blank for cell in cells)
            for cells in zip(*sides, strict=True)
        )
        return {
            dtypes.short(d): text * bool(text.strip("- "))
            for d, text in zip(matrix.dtypes, texts, strict=True)
        }

    if not by_port:
        return [
            {"op": name}
            | marks([matrix.op_cells(name, matrix.dtypes, c, direction) for c in chips])
        ]
    return [
        {"op": name, "port": f"{row.direction} {row.port.name}"}
        | marks([matrix.port_cells(name, row, matrix.dtypes, chip) for chip in chips])
        for row in matrix.ports[name]
        if direction in ("", row.direction)
    ]


def tables_page() -> None:
    st.subheader("Tables", anchor=False)
    first, second = st.columns(2)
    name = first.selectbox("Table", TABLES)
    text = second.text_input("Op contains", max_chars=200).strip()
    table: pd.DataFrame = getattr(catalog(), name)
    if name == "findings":
        # The server's paths are not for visitors.
        table = table.assign(file=table["file"].str.replace(r".*[/\\]", "", regex=True))
    table = table[table["op"].str.contains(text, case=False, regex=False)]
    st.text(
        f"{len(table):,} rows"
        + f", of which the first {_MAX_ROWS:,} are shown" * (len(table) > _MAX_ROWS)
    )
    st.dataframe(with_plain_columns(table.head(_MAX_ROWS)), hide_index=True, height=560)
    _download(table, name)


def _download(table: pd.DataFrame, name: str) -> None:
    st.download_button(
        "Download CSV",
        lambda: table_csv(table).encode("utf-8-sig"),
        f"{name}.csv",
        "text/csv",
        on_click="ignore",
    )
