"""Draws a graph, and steps through its firings."""

import streamlit as st

from context import bound
from geops_catalog import Case
from geops_catalog.playground.drawing import as_markdown, graph_dot
from geops_catalog.playground.jobs import RunView


def show_graph(case: Case, run: RunView, key: str) -> None:
    last = len(run.firings)
    at = min(st.session_state.get(key, last), last)

    def go(position: int) -> None:
        st.session_state[key] = position

    with st.container(horizontal=True, gap="xsmall"):
        for label, position in (("Start", 0), ("Back", at - 1), ("Step", at + 1), ("End", last)):
            stuck = position == at or not 0 <= position <= last
            st.button(label, on_click=go, args=(position,), disabled=stuck)
    if last:
        bound(st.slider, "Firing", f"{key}:slider:{last}", at, go, min_value=0, max_value=last)
    st.markdown(as_markdown(_caption(run, at)))
    st.graphviz_chart(graph_dot(case, run.firings[:at]))
    st.caption(
        "Solid green is live, dashed red is dead, grey has not fired. A ring ends a control edge."
    )


def _caption(run: RunView, at: int) -> str:
    if not run.firing_count:
        return "The graph did not run."
    if not at:
        return f"Nothing has fired yet. The run has {run.firing_count:,} firings."
    firing = run.firings[at - 1]
    values = ", ".join(f"{port} = {value or 'dead'}" for port, value in firing.values.items())
    place = f" ({firing.place})" if firing.place else ""
    cut = f" Only the first {at:,} are kept." * (at == len(run.firings) < run.firing_count)
    gave = "is dead" if firing.dead else f"gives {values}" if values else "runs"
    return f"Firing {at:,} of {run.firing_count:,}{place}: {firing.node} {gave}.{cut}"
