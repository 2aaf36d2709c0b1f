"""What can be done with the open case: share it, edit it as text, and test a device with it."""

from urllib.parse import urlsplit

import streamlit as st

from context import LIMITS, SETTINGS, bound, catalog, content_of, in_worker, refuse
from geops_catalog import Case, GeopsError
from geops_catalog.cases.python_code import python_code
from geops_catalog.cases.storage import case_text, to_link
from geops_catalog.catalog.bundled import RELEASES
from geops_catalog.playground import jobs
from geops_catalog.playground.draft import Draft
from golden_view import show_golden
from picker import open_case

# Web servers refuse much longer addresses.
_MAX_LINK = 30_000
_MAX_SHOWN = 200_000


def show_tabs(draft: Draft, variant: Case, with_editor: bool = True) -> None:
    """`variant` is the draft's case, or the chosen combination of its sweep."""
    share, python, text, golden = st.tabs(
        ["Share", "Python", "Case file", "Golden files"], key="tab", on_change="rerun"
    )
    try:
        with share:
            _share(draft.case)
        with python:
            # The server's paths are not for visitors.
            sources = tuple(s if s in RELEASES else "YOUR_SOURCE" for s in SETTINGS.sources)
            st.code(python_code(variant, catalog().library, sources)[:_MAX_SHOWN], "python")
    except GeopsError as error:
        refuse(error, python)
    with text:
        if with_editor and text.open:
            case_editor(draft)
        upload = st.file_uploader("Open a case file", key="case:file")
        if upload and st.button("Open it"):
            _open(content_of(upload))
    if golden.open:
        with golden:
            show_golden(draft.case, variant)


def _share(case: Case) -> None:
    try:
        token = to_link(case, LIMITS) if _is_small(case) else ""
    except GeopsError:
        token = ""
    if 0 < len(token) <= _MAX_LINK:
        here = urlsplit(st.context.url or "")._replace(query=f"case={token}", fragment="")
        st.code(here._replace(path=here.path.rstrip("/") + "/").geturl(), language=None)
    else:
        st.caption("The case is too large for a link. Share it as a file.")
    st.download_button(
        "Download the case",
        lambda: case_text(case),
        "case.yaml",
        "application/yaml",
        on_click="ignore",
    )


def _is_small(case: Case) -> bool:
    return sum(map(len, case.files.values())) + len(repr(case.entries)) < _MAX_SHOWN


def case_editor(draft: Draft) -> None:
    if not _is_small(draft.case):
        st.caption("The case is too large to edit here. Download it, edit it, and open it again.")
        return
    written = case_text(draft.case)
    # What was typed stays until it is applied, or the case changes under it.
    base, typed = st.session_state.get("case:typed", (written, written))
    typed = typed if base == written else written

    def keep(text: str) -> None:
        st.session_state["case:typed"] = (written, text)

    bound(st.text_area, "Case", "case:text", typed, keep, height=320)
    if st.button("Apply"):
        _open(typed)


def _open(content: str | bytes) -> None:
    try:
        open_case(in_worker(jobs.read_case, content, LIMITS))
    except GeopsError as error:
        refuse(error)
    else:
        st.query_params.clear()
        st.rerun()
