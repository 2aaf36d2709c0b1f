"""Keeps each page's state in its address, so that reloading, Back and Forward lose nothing."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from context import bound, catalog
from geops_catalog import GeopsError
from geops_catalog.chips.names import chip_title, in_reading_order
from geops_catalog.playground.drawing import as_markdown


def enter(page: str) -> None:
    """The menu drops the address's query, so a page that is opened again gets its last one."""
    state = st.session_state
    queries = state.setdefault("queries", {})
    if state.get("page") not in (None, page) and not st.query_params:
        st.query_params.from_dict(queries.get(page, {}))
    state.page = page


def leave(page: str) -> None:
    st.session_state.queries[page] = st.query_params.to_dict()


def write(**values: str) -> None:
    """One step in the browser's history. An empty value is taken out of the address."""
    before = st.query_params.to_dict()
    if (after := {key: text for key, text in (before | values).items() if text}) != before:
        st.query_params.from_dict(after)


def text(widget: Callable[..., Any], label: str, name: str, **options: Any) -> str:
    value = st.query_params.get(name, "")[:2000]
    bound(widget, label, f"address:{name}", value, lambda typed: write(**{name: typed}), **options)
    return value


def toggle(label: str, name: str) -> bool:
    is_on = name in st.query_params
    bound(st.toggle, label, f"address:{name}", is_on, lambda on: write(**{name: "1" * on}))
    return is_on


def choice(
    label: str, name: str, choices: Sequence[str], default: str | None = None, **options: Any
) -> str | None:
    value = st.query_params.get(name, default)
    if value is not None and value not in choices:
        st.warning(
            as_markdown(f"The address gives {value[:60]!r} for {label}, which is not a choice.")
        )
        value = default
    options |= {"options": choices, "index": None if default is None else 0}
    bound(
        st.selectbox,
        label,
        f"address:{name}",
        value,
        lambda new: write(**{name: new or ""}),
        **options,
    )
    return value


def several(label: str, name: str, choices: Sequence[str], **options: Any) -> list[str]:
    typed = (item for value in st.query_params.get_all(name) for item in value.split(","))
    values = [item for item in dict.fromkeys(typed) if item in choices]
    options["options"] = choices
    bound(
        st.multiselect,
        label,
        f"address:{name}",
        values,
        lambda new: write(**{name: ",".join(new)}),
        **options,
    )
    return values


def stores_in(name: str) -> list[str]:
    """The address may give a chip by any of its names."""
    found = []
    for typed in filter(None, st.query_params.get(name, "").split(",")[:6]):
        try:
            found.append(catalog().require_stores().resolve(typed))
        except GeopsError as error:
            st.warning(as_markdown(str(error)[:300]))
    return [store for store in dict.fromkeys(found) if store in catalog().chips]


def chip_options() -> dict[str, Any]:
    """Each store, and then every other name of its chips, so that typing any of them finds it."""
    names, stores = catalog().require_stores().names, in_reading_order(catalog().chips)
    labels = {store: names.label(store) for store in stores}
    for store in stores:
        others = (name for name in names.names_of(store) if name != chip_title(store))
        labels |= {name: f"{name} → {chip_title(store)}" for name in others}
    return {"options": list(labels), "format_func": lambda name: labels.get(name, name)}


def chip(label: str = "Chip", name: str = "chip", **options: Any) -> str:
    """The chosen store, or nothing. The visitor's chip is remembered from page to page."""
    state, is_own = st.session_state, name == "chip"
    if is_own and name not in st.query_params:
        write(chip=state.get("my_chip", ""))
    store = next(iter(stores_in(name)), "")

    def keep(chosen: str | None) -> None:
        write(**{name: chosen or ""})
        if is_own:
            state.my_chip = chosen or ""

    if is_own:
        state.my_chip = store
    options |= chip_options() | {"index": None}
    bound(st.selectbox, label, f"address:{name}", store or None, keep, **options)
    return store
