"""The playground's pages."""

from pathlib import Path

import streamlit as st

from chips_page import check_page, explain_page
from context import catalog, refuse, site_link
from geops_catalog import GeopsError
from geops_catalog.playground.drawing import as_markdown
from releases_page import releases_page
from run_page import run_page
from tables_page import matrix_page, tables_page


def show_page() -> None:
    st.set_page_config(page_title="geops playground", layout="wide")
    st.html(Path(__file__).with_name("style.css"))
    pages = [
        st.Page(run_page, title="Run", default=True),
        st.Page(matrix_page, title="Matrix", url_path="matrix"),
        st.Page(tables_page, title="Tables", url_path="tables"),
        st.Page(check_page, title="Check a chip", url_path="check"),
        st.Page(explain_page, title="Explain a log", url_path="explain"),
        st.Page(releases_page, title="Compare releases", url_path="releases"),
    ]
    page = st.navigation(pages, position="top")
    try:
        if catalog().incomplete:
            st.warning(as_markdown(catalog().incomplete))
        page.run()
    except GeopsError as error:
        refuse(error)
    site_link("", "Back to the reference")
