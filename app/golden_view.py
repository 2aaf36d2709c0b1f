"""Offers a case's golden files, and judges a device's outputs against them."""

import pandas as pd
import streamlit as st

from context import LIMITS, catalog, content_of, in_worker, refuse
from geops_catalog import Case, GeopsError
from geops_catalog.cases.rules import RULES
from geops_catalog.playground import jobs
from geops_catalog.playground.drawing import as_markdown
from geops_catalog.playground.views import MAX_TENSORS
from results import show_grid


def show_golden(case: Case, variant: Case) -> None:
    bench = jobs.Bench.of(variant, catalog(), LIMITS)
    try:
        outputs = in_worker(jobs.golden_outputs, bench)
        if st.button("Make the golden files"):
            archive = in_worker(jobs.golden_zip, jobs.Bench.of(case, catalog(), LIMITS))
            st.download_button(
                "Download golden.zip",
                archive,
                "golden.zip",
                "application/zip",
                on_click="ignore",
                type="primary",
            )
        st.markdown("Run the op on your device with those inputs, then upload what it wrote.")
        files = {
            name: (upload.name, content_of(upload))
            for name in outputs[:MAX_TENSORS]
            if (
                upload := st.file_uploader(
                    f"Device output {as_markdown(name)}", key=f"device:{name}"
                )
            )
        }
        rule = st.selectbox("Rule", list(RULES))
        st.caption(as_markdown(RULES[rule].__doc__ or ""))
        only = len(outputs) > 1 and st.checkbox("Judge only the outputs that are given")
        if files:
            _show_comparison(in_worker(jobs.judge, bench, files, rule, only))
    except GeopsError as error:
        refuse(error)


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
        show_grid(errors, right, "stronger where the error is larger")
        if item.worst:
            st.dataframe(
                [row | {"index": str(row["index"])} for row in item.worst], hide_index=True
            )
