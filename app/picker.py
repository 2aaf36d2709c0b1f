"""Chooses what the playground has open: an op's example, a graph, a link or a file."""

import streamlit as st

import geops_catalog as geops
from context import LIMITS, SETTINGS, bound, catalog, in_worker, load, refuse
from geops_catalog.catalog.families import family_title
from geops_catalog.playground import jobs
from geops_catalog.playground.draft import Draft, blank_step

_FIRST_OP = "Unique"


@st.cache_resource(show_spinner=False)
def _examples(sources: tuple[str, ...], op: str) -> list[geops.Case]:
    return load(sources).examples(op)


@st.cache_resource(show_spinner=False)
def _graphs(sources: tuple[str, ...]) -> dict[str, geops.Case]:
    return load(sources).graph_examples()


def open_case(
    case: geops.Case, op: str = "", example: int | None = None, graph: str | None = None
) -> None:
    draft = Draft(case, catalog())
    if not graph and len(case.entries) == len(case.steps) == 1 and case.steps[0].op in catalog():
        op = op or case.steps[0].op
    st.session_state.update(draft=draft, op=op or None, example=example, graph=graph)


def _open_op(op: str | None, example: int | None = 0) -> None:
    if op:
        blank = geops.Case(steps=[blank_step(catalog()[op])])
        examples = _examples(SETTINGS.sources, op)
        example = example if example is not None and 0 <= example < len(examples) else 0
        open_case(examples[example] if examples else blank, op, example if examples else None)
        st.query_params.from_dict({"op": op} | ({"example": str(example + 1)} if example else {}))


def _open_graph(name: str | None) -> None:
    graphs = _graphs(SETTINGS.sources)
    if name is not None:
        if name not in graphs:
            raise geops.InputError(f"there is no such graph; there are {', '.join(graphs)}")
        open_case(graphs[name], graph=name)
        st.query_params.from_dict({"graph": name})


def _open_address() -> None:
    query = st.query_params
    try:
        if "case" in query:
            open_case(in_worker(jobs.read_link, query["case"], LIMITS))
        elif "graph" in query:
            _open_graph(query["graph"])
        elif "op" in query:
            number = query.get("example", "1")[:4]
            _open_op(query["op"], int(number) - 1 if number.isdecimal() else 0)
    except geops.GeopsError as error:
        refuse(f"The link cannot be opened: {error}")
    if "draft" not in st.session_state:
        _open_op(_FIRST_OP if _FIRST_OP in catalog() else next(iter(catalog())))


def _matches() -> list[str]:
    family = st.session_state.get("family")
    names = geops.search(catalog(), st.session_state.get("search", ""))
    return [name for name in names if family in (None, catalog().family(name))]


def _open_best_match() -> None:
    matches = _matches()
    if matches and (st.session_state.get("search") or st.session_state.op not in matches):
        _open_op(matches[0])


def pick() -> Draft:
    if "draft" not in st.session_state:
        _open_address()
    state, ops = st.session_state, catalog()
    row = st.container(horizontal=True, gap="xsmall")
    row.text_input(
        "Search", key="search", max_chars=200, placeholder="gather nd", on_change=_open_best_match
    )
    families = sorted({ops.family(name) for name in ops}, key=family_title)
    row.selectbox(
        "Family",
        families,
        index=None,
        key="family",
        format_func=family_title,
        placeholder="All",
        on_change=_open_best_match,
    )
    matches = _matches()
    shown = state.op if state.op in matches else None
    hint = "Choose an op" if matches else "No op matches"
    bound(row.selectbox, "Op", "op:choice", shown, _open_op, options=matches, placeholder=hint)
    examples = _examples(SETTINGS.sources, state.op) if state.op else []
    bound(
        row.selectbox,
        "Example",
        f"example:{state.op}",
        state.example,
        lambda number: _open_op(state.op, number),
        options=range(len(examples)),
        format_func=lambda number: examples[number].title,
        disabled=not examples,
        placeholder="None",
    )
    graphs = _graphs(SETTINGS.sources)
    bound(
        row.selectbox,
        "Or a graph",
        "graph:choice",
        state.graph,
        _open_graph,
        options=list(graphs),
        format_func=lambda name: graphs[name].title,
        placeholder="Choose",
    )
    draft: Draft = state.draft
    return draft
