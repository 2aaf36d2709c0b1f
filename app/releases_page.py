"""The page that compares two sources, among those that the server was started with."""

import streamlit as st

import geops_catalog as geops
from context import SETTINGS, load
from geops_catalog.catalog.diff import Diff
from geops_catalog.catalog.export import csv_text
from geops_catalog.readers.bundled import RELEASES


@st.cache_resource(show_spinner="Comparing…", max_entries=16)
def _diff(old: str, new: str) -> Diff:
    return geops.diff(load((old,)), load((new,)))


def releases_page() -> None:
    st.subheader("Compare releases", anchor=False)
    sources = list(dict.fromkeys(filter(None, (*RELEASES, SETTINGS.diff_from, *SETTINGS.sources))))

    def title(number: int) -> str:
        source = sources[number]
        return (
            f"{source} (bundled ops only)"
            if source in RELEASES
            else f"{load((source,)).release} (source {number - 1})"
        )

    first, second = st.columns(2)
    numbers = range(len(sources))
    old = first.selectbox("Old", numbers, sources.index(SETTINGS.diff_from or "core"), title)
    new = second.selectbox("New", numbers, numbers[-1], title)
    result = _diff(sources[old], sources[new])
    st.text("\n".join([result.headline, *result.notes]))
    rows = result.rows()
    only = st.multiselect("Only these ops", sorted({row["op"] for row in rows} - {""}))
    breaking = st.toggle("Only breaking changes")
    rows = [row for row in rows if (not only or row["op"] in only) and row["breaking"] >= breaking]
    if rows:
        st.dataframe(
            rows, hide_index=True, height=520, column_config={"change": {"width": "large"}}
        )
        table = csv_text(list(rows[0]), (row.values() for row in rows))
        st.download_button("Download CSV", table, "changes.csv", "text/csv", on_click="ignore")
