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
from geops_catalog.model import dtypes
from geops_catalog.playground.matrix_table import matrix_table

_MAX_ROWS = 20_000
_MODES: tuple[Mode, ...] = ("all", "any", "none")


@st.cache_resource(show_spinner=False)
def _matrix(sources: tuple[str, ...]) -> Matrix:
    return Matrix(load(sources))


@st.cache_resource(show_spinner=False, max_entries=16)
def _table(
    sources: tuple[str, ...], chips: list[str], direction: str, by_port: bool
) -> pd.DataFrame:
    return matrix_table(_matrix(sources), chips, direction, by_port).set_index("op", drop=False)


def _in_address(name: str) -> dict[str, Any]:
    return {"key": name, "bind": "query-params"}


def _chips() -> list[str]:
    """The chosen chips; one empty name stands for what is declared."""
    if not (chips := catalog().chips):
        return [""]
    row = st.container(horizontal=True, gap="xsmall")
    chip = row.selectbox(
        "Chip", chips, None, placeholder="None: as declared", **_in_address("chip")
    )
    versus = row.selectbox("Compare with", chips, None, disabled=not chip, **_in_address("versus"))
    return [chip, versus] if chip and versus else [chip or ""]


def matrix_page() -> None:
    st.subheader("Dtype matrix", anchor=False)
    ops, matrix = catalog(), _matrix(SETTINGS.sources)
    families = sorted({ops.family(name) for name in ops})
    with st.container(horizontal=True, gap="xsmall"):
        text = st.text_input("Filter ops", max_chars=200, **_in_address("q"))
        family = st.selectbox(
            "Family", families, None, family_title, placeholder="All", **_in_address("group")
        )
        side = st.selectbox(
            "Direction", ["input", "output"], None, placeholder="Both", **_in_address("direction")
        )
        wanted = st.multiselect(
            "Dtypes", matrix.dtypes, format_func=dtypes.short, **_in_address("dtypes")
        )
        mode = st.selectbox("Match", _MODES, 0, "{} of them".format, **_in_address("match"))
    chips, direction = _chips(), side or ""
    by_port = st.toggle("A row for each port", **_in_address("ports"))
    names = [name for name in geops.search(ops, text) if family in (None, ops.family(name))]
    names = matrix.select(names, wanted, mode, chips[0], direction)
    whole = _table(SETTINGS.sources, chips, direction, by_port)
    table = whole.loc[[name for name in names if name in whole.index]].reset_index(drop=True)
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
        f"{len(table):,} {'row' if len(table) == 1 else 'rows'}"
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
