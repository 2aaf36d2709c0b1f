"""Offers a case's golden files, and judges a device's outputs against them."""

import pandas as pd
import streamlit as st

from context import bench, content_of, in_worker, refuse, remembered
from geops_catalog import Case
from geops_catalog.cases.comparing.rules import RULES
from geops_catalog.playground import jobs
from geops_catalog.playground.draft import Draft
from geops_catalog.playground.drawing import as_markdown
from geops_catalog.playground.views import MAX_TENSORS
from results import show_grid


def show_golden(draft: Draft, variant: Case) -> None:
    outputs = remembered(jobs.golden_outputs, bench(variant))
    if st.button("Make the golden files"):
        st.download_button(
            "Download golden.zip",
            in_worker(jobs.golden_zip, bench(draft.case)),
            "golden.zip",
            "application/zip",
            on_click="ignore",
            type="primary",
        )
    st.markdown("Run the op on your device with those inputs, then upload what it wrote.")
    files = {}
    for name in outputs[:MAX_TENSORS]:
        label = f"Device output {as_markdown(name)}"
        if upload := st.file_uploader(label, key=f"{draft.revision}:device:{name}"):
            files[name] = (upload.name, content_of(upload))
    if len(outputs) > MAX_TENSORS:
        st.caption(f"These are {MAX_TENSORS} of {len(outputs):,}; `geops compare` takes them all.")
    rule = st.selectbox("Rule", list(RULES))
    st.caption(as_markdown(RULES[rule].__doc__ or ""))
    only = len(outputs) > 1 and st.checkbox("Judge only the outputs that are given")
    if files:
        _show_comparison(remembered(jobs.judge, bench(variant), files, rule, only))


def _show_comparison(view: jobs.ComparisonView) -> None:
    result = view.comparison
    if result.cause:
        refuse(f"FAIL under the {result.rule} rule. {result.cause}")
    else:
        st.success(f"PASS under the {result.rule} rule.")
    for item in result.outputs:
        if item.output not in view.pictures:
            continue
        figures = ", ".join(f"{k.replace('_', ' ')} {v:.3g}" for k, v in item.statistics.items())
        lines = [
            f"{item.output}: {item.reason}",
            f"{item.off:,} of {item.compared:,} elements are off; {figures}",
        ]
        st.text("\n".join([*lines, *item.clusters]))
        histogram, errors = view.pictures[item.output]
        left, right = st.columns(2)
        counts = pd.DataFrame(
            {"error, from": list(histogram), "elements": list(histogram.values())}
        )
        left.bar_chart(counts, x="error, from", y="elements", sort=False, height=260)
        show_grid(errors, right, "stronger where larger, on a log scale")
        if item.worst:
            st.dataframe(
                [row | {"index": str(row["index"])} for row in item.worst], hide_index=True
            )
