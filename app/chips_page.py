"""The pages that check a signature on a chip, and explain a log."""

import streamlit as st

from context import catalog, content_of, in_worker, site_link
from geops_catalog.catalog.matrix import CELLS
from geops_catalog.chips.verdicts import MEANINGS, port_keys, port_label, signature_text
from geops_catalog.model import dtypes
from geops_catalog.playground import jobs
from geops_catalog.playground.drawing import as_markdown
from geops_catalog.porting.explain import Explanation, explain


def _chip_names() -> list[str]:
    stores = catalog().stores
    return [*sorted(stores.soc_names), *stores.chips] if stores else []


def check_page() -> None:
    st.subheader("Does it run on my chip?", anchor=False)
    ops = catalog()
    if not ops.stores or not _chip_names():
        st.info(
            "Chip support is read from a CANN install. Start the playground with `--source cann`."
        )
        return
    names, chips = sorted(ops, key=str.lower), _chip_names()
    first, second = st.columns(2)
    op = first.selectbox("Op", names, names.index("Abs") if "Abs" in ops else 0)
    chip = second.selectbox(
        "Chip", chips, chips.index("Ascend910B3") if "Ascend910B3" in chips else 0
    )
    keys, choices = port_keys(ops.stores, op, ops[op]), dtypes.ordered(dtypes.NUMBER)
    given = {}
    with st.container(horizontal=True):
        for label in (port_label(key, keys) for key in keys):
            if dtype := st.selectbox(
                label,
                choices,
                None,
                dtypes.short,
                key=f"{op}:{label}",
                placeholder="any",
                width=190,
            ):
                given[label] = dtype
    result = ops.check(op, given, chip)
    banner = {"ai_core": st.success, "ai_cpu": st.warning, "not_declared": st.error}.get(
        result.verdict, st.info
    )
    verdict = f"{CELLS[result.verdict][1]} {result.verdict}: {MEANINGS[result.verdict]}".strip()
    banner(f"**{as_markdown(verdict)}**  \n{as_markdown(result.reason)}")
    st.caption(as_markdown(f"{chip} uses the store {result.store}."))
    if result.nearest:
        st.markdown("Nearest signatures on AI Core:" if given else "Signatures on AI Core:")
        st.code("\n".join(map(signature_text, result.nearest)), language=None)
    site_link(op, f"Every chip's signatures for {op}")


def explain_page() -> None:
    st.subheader("Explain an ATC or GE log", anchor=False)
    with st.form("log", border=False):
        text = st.text_area("Log", height=200, placeholder="Paste the log here")
        upload = st.file_uploader("Or a log file")
        chip = (
            st.selectbox("Chip", _chip_names(), None, placeholder="As the log says")
            if _chip_names()
            else None
        )
        st.form_submit_button("Explain", type="primary")
    if not (text or upload):
        return
    if text and upload:
        st.caption("This explains the file. Remove it to explain the pasted text.")
    log, count = in_worker(
        jobs.scan_log, content_of(upload) if upload else text.encode(errors="replace")
    )
    if not count:
        st.info("The log holds no op error that geops knows.")
    for row in explain(catalog(), log, chip):
        with st.container(border=True):
            _show_explanation(row)
    if count > len(log.failures):
        st.caption(
            f"{len(log.failures)} of {count:,} ops are shown; `geops explain` lists them all."
        )


def _show_explanation(row: Explanation) -> None:
    st.markdown(f"**{as_markdown(row.op)}** &nbsp; {', '.join(row.codes)}")
    st.text("\n".join(row.lines()))
    for name in (row.op, *row.near):
        if name in catalog():
            site_link(name, f"The reference page of {name}")
