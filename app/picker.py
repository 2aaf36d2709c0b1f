"""Chooses what the playground has open, and keeps it in the address."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

import address
import geops_catalog as geops
from context import LIMITS, bound, catalog, in_worker, refuse, remembered
from geops_catalog.catalog import frameworks
from geops_catalog.playground import jobs
from geops_catalog.playground.draft import Draft, blank_step
from uploads import kept_uploads

_FIRST_OP = "MatMulV2"
_GRAPH = "Graph: "
_KEYS = ("op", "example", "graph", "case", "unsaved")


@st.cache_resource(show_spinner=False)
def _examples(op: str, _catalog: geops.Catalog, origin: object) -> list[geops.Case]:  # noqa: ARG001
    return _catalog.examples(op)


@st.cache_resource(show_spinner=False)
def _graphs(_catalog: geops.Catalog, origin: object) -> dict[str, geops.Case]:  # noqa: ARG001
    return _catalog.graph_examples()


@st.cache_resource(show_spinner=False)
def op_labels(_catalog: geops.Catalog, origin: object) -> dict[str, str]:  # noqa: ARG001
    """The ops, those that run first, and then the names that other frameworks have for them.

    A picker ranks short labels first, so an op's own label is its name alone.
    """
    names = sorted(_catalog.all_names, key=lambda op: (not _catalog.is_runnable(op), op.lower()))
    labels = {op: op for op in names}
    for item in frameworks.all_names():
        op = next((op for op in item.ops if op in _catalog), "")
        is_renamed = item.name.rpartition(":")[2].lower() != op.lower()
        if op and item.framework != "aclnn" and (is_renamed or item.framework == "onnx"):
            labels.setdefault(item.qualified, f"{item.qualified} → {op}")
    return labels


def _device_outputs() -> list[str]:
    return [name for name in kept_uploads() if name.startswith("device:")]


def open_case(
    case: geops.Case,
    example: int | None = None,
    graph: str = "",
    op: str = "",
    is_edit: bool = False,
) -> None:
    draft = Draft(case, catalog())
    if not graph and len(case.entries) == len(case.steps) == 1 and case.steps[0].op in catalog():
        op = op or case.steps[0].op
    for name in () if is_edit else _device_outputs():
        del kept_uploads()[name]
    st.session_state.update(draft=draft, op=op, example=example, graph=graph, is_saved=True)


def _open(name: str, example: int = 0) -> None:
    ops = catalog()
    if name.startswith(_GRAPH):
        graphs, name = _graphs(ops, ops.origin), name.removeprefix(_GRAPH)
        if name not in graphs:
            raise geops.InputError(f"there is no such graph; there are {', '.join(graphs)}")
        open_case(graphs[name], 0, graph=name)
        return
    op = ops.ops_named(name)[0]
    examples = _examples(op, ops, ops.origin) or [
        geops.Case(steps=[blank_step(ops[op])], release=ops.release)
    ]
    example = example if 0 <= example < len(examples) else 0
    open_case(examples[example], example, op=op)


def _open_address(query: dict[str, str]) -> None:
    try:
        if query["case"]:
            op = query["op"] if query["op"] in catalog() else ""
            open_case(in_worker(jobs.read_link, query["case"], LIMITS), op=op)
        elif query["graph"]:
            _open(_GRAPH + query["graph"])
        elif query["op"]:
            number = query["example"][:4]
            _open(query["op"], int(number) - 1 if number.isdecimal() else 0)
        elif query["unsaved"]:
            st.info(
                "The case that was open here was too large for the address. Open its file again."
            )
    except geops.GeopsError as error:
        refuse(f"The link cannot be opened: {error}")
    if "draft" not in st.session_state:
        _open(_FIRST_OP if _FIRST_OP in catalog() else next(iter(catalog())))


def save(draft: Draft) -> None:
    """Writes the open case into the address: by name while it is an example, and else whole."""
    state, query = st.session_state, dict.fromkeys(_KEYS, "")
    if state.example is not None and not draft.edited:
        query |= {
            "op": state.op,
            "graph": state.graph,
            "example": str(state.example + 1) * bool(state.example),
        }
    else:
        token = remembered(jobs.share, draft.case, LIMITS)[0]
        query |= {"op": state.op, "case": token} if token else {"unsaved": "1"}
    state.is_saved = draft.matches_screen and not query["unsaved"] and not _device_outputs()
    # The first address may stay empty, or Back would never leave the page.
    if any(state.address.values()) or draft.revision != state.first_revision or draft.edited:
        state.address = query
        address.write(**query)


def replace_with(opening: Callable[[], None]) -> None:
    """What the address cannot hold is not dropped without a question."""
    if st.session_state.is_saved:
        opening()
    else:
        st.session_state.waiting = opening


def _ask_before_dropping() -> None:
    state = st.session_state
    st.warning("Some of your work is not in the address, so Back cannot restore it. Discard it?")
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Keep my case", type="primary", on_click=state.pop, args=("waiting", None))
        st.button("Discard it", on_click=lambda: state.pop("waiting", lambda: None)())


def pick() -> Draft:
    state, ops = st.session_state, catalog()
    query = {key: st.query_params.get(key, "") for key in _KEYS}
    if query != state.get("address"):
        if not any(query.values()) and state.get("is_saved"):
            del state["draft"]
        if "draft" in state and not state.is_saved:
            state.waiting = partial(_open_address, query)
        else:
            _open_address(query)
        state.update(address=query, first_revision=state.draft.revision)
    graphs = _graphs(ops, ops.origin)
    labels = {_GRAPH + name: _GRAPH + case.title for name, case in graphs.items()}
    labels = op_labels(ops, ops.origin) | labels
    row = st.container(horizontal=True, gap="xsmall")
    bound(
        row.selectbox,
        "Op or graph",
        "op:choice",
        state.op or (_GRAPH + state.graph if state.graph else None),
        lambda name: replace_with(partial(_open, name)) if name else None,
        options=list(labels),
        format_func=labels.get,
        placeholder="Type a name of GE, ONNX or PyTorch",
    )
    if examples := _examples(state.op, ops, ops.origin) if state.op else []:
        _pick_example(row, examples)
    if "waiting" in state:
        _ask_before_dropping()
    draft: Draft = state.draft
    return draft


def _pick_example(row: Any, examples: list[geops.Case]) -> None:
    state = st.session_state
    bound(
        row.selectbox,
        "Example",
        f"example:{state.op}",
        None if state.draft.edited else state.example,
        lambda number: None if number is None else replace_with(partial(_open, state.op, number)),
        options=range(len(examples)),
        format_func=lambda number: examples[number].title,
        placeholder="Your own case",
    )
