"""The widgets for one tensor: a literal, a generator or an upload; or a sparse tensor."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from context import LIMITS, bound, content_of, refuse
from geops_catalog import GeopsError
from geops_catalog.cases.generators import PARAMETERS
from geops_catalog.cases.tensor_files import SUFFIXES
from geops_catalog.cases.typed import spec_to_text
from geops_catalog.playground.draft import Draft, dtype_of, with_dtype
from geops_catalog.playground.sparse_text import join_sparse, split_sparse
from geops_catalog.schema import dtypes
from geops_catalog.schema.literals import parse_values

_SOURCES = ("Literal", "Generate", "Upload")
_MAX_PARSED = 500


@dataclass(frozen=True)
class Slot:
    """One field of the draft."""

    draft: Draft
    entry: int
    section: str
    name: str
    index: int | None = None

    @property
    def label(self) -> str:
        return self.name if self.index is None else f"{self.name}[{self.index}]"

    @property
    def key(self) -> str:
        return f"{self.draft.revision}:{self.entry}:{self.section}:{self.label}"

    @property
    def value(self) -> Any:
        return self.draft.get(self.entry, self.section, self.name, self.index)

    def set(self, value: Any) -> None:
        self.draft.set(self.entry, self.section, self.name, self.index, value)


def label_of(text: str) -> str:
    """Labels are Markdown, where a name's outer underscores would vanish."""
    return text.replace("_", r"\_") if text.startswith("_") else text


def typed_value(text: str) -> Any:
    """Numbers and lists of them. Other text is kept, for the run to say what is wrong with it."""
    try:
        return parse_values(text) if len(text) < _MAX_PARSED else text
    except GeopsError:
        return text.strip() or None


def typed_shape(text: str) -> Any:
    bare = text.strip() and not text.strip().startswith(("[", "("))
    return typed_value(f"[{text.lower().replace('x', ',')}]" if bare else text)


def tensor_field(slot: Slot, offered: tuple[str, ...], help: str, optional: bool = False) -> None:
    spec = slot.value
    source = "Literal" if not isinstance(spec, dict) else "Upload" if "file" in spec else "Generate"
    valid = [
        name for name in offered or dtypes.ordered(dtypes.COMPUTABLE) if name not in dtypes.HANDLES
    ]
    is_reference = not valid or spec_to_text(spec).startswith("$")
    written = dtype_of(spec)
    dtype = written if written in valid else None
    row = st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
    with row:
        if source == "Literal":
            hint = "left out" if optional else "$id.handle" if not valid else "float32 [1, 2]"
            keep = _literal_keeper(slot, dtype)
            bound(
                st.text_input,
                label_of(slot.label),
                slot.key,
                spec_to_text(spec),
                keep,
                help=help,
                placeholder=hint,
            )
        else:
            _part(slot, "shape", f"Shape of {slot.label}", typed_shape, help=help)
        if not is_reference:
            bound(
                st.selectbox,
                f"Dtype of {slot.label}",
                f"{slot.key}:dtype",
                dtype,
                lambda chosen: _retype(slot, chosen or valid[0]),
                options=valid,
                format_func=dtypes.short,
                placeholder="dtype",
                width=128,
                label_visibility="collapsed",
            )
            bound(
                st.selectbox,
                f"Source of {slot.label}",
                f"{slot.key}:source",
                source,
                lambda chosen: _switch(slot, chosen, dtype or valid[0]),
                options=_SOURCES,
                width=124,
                label_visibility="collapsed",
            )
    if source == "Generate":
        _generator(slot)
    elif source == "Upload":
        _upload(slot)


def _literal_keeper(slot: Slot, dtype: str | None) -> Callable[[str], None]:
    def keep(text: str) -> None:
        # Bare values take the dtype that is selected beside them.
        slot.set(
            (with_dtype(text, dtype) if dtype and not dtype_of(text) else text).strip() or None
        )

    return keep


def _retype(slot: Slot, dtype: str) -> None:
    if slot.value in (None, ""):
        slot.set(f"{dtypes.short(dtype)} []")
    if slot.section == "inputs":
        slot.draft.retype(slot.entry, slot.name, slot.index, dtype)
    else:
        slot.set(with_dtype(slot.value, dtype))


def _switch(slot: Slot, source: str, dtype: str) -> None:
    """Changing the source loses nothing: the literal is kept for a switch back."""
    if not isinstance(slot.value, dict):
        st.session_state[f"{slot.key}:literal"] = slot.value
    name = dtypes.short(dtype)
    specs = {
        "Literal": with_dtype(st.session_state.get(f"{slot.key}:literal") or "[1, 2]", dtype),
        "Generate": {"generate": "uniform", "dtype": name, "shape": [4]},
        "Upload": {"file": "", "dtype": name},
    }
    slot.set(specs[source])


def _part(slot: Slot, key: str, label: str, read: Callable[[str], Any], **options: Any) -> None:
    """A text field for one key of a generator's or a file's mapping."""

    def keep(text: str) -> None:
        slot.set({k: v for k, v in (slot.value | {key: read(text)}).items() if v is not None})

    bound(
        st.text_input,
        label,
        f"{slot.key}:{key}",
        spec_to_text(slot.value.get(key)),
        keep,
        **options,
    )


def _generator(slot: Slot) -> None:
    kind = str(slot.value.get("generate")).lower()

    def keep(chosen: str) -> None:
        common = {key: slot.value[key] for key in ("dtype", "shape", "seed") if key in slot.value}
        slot.set({"generate": chosen, **common})

    with st.container(horizontal=True, gap="xsmall"):
        shown = kind if kind in PARAMETERS else None
        bound(
            st.selectbox,
            f"Values of {slot.label}",
            f"{slot.key}:kind",
            shown,
            keep,
            options=list(PARAMETERS),
        )
        for key in ("seed", *PARAMETERS.get(kind, ())):
            _part(
                slot, key, f"{key.capitalize()} of {slot.label}", typed_value, placeholder="default"
            )


def _upload(slot: Slot) -> None:
    key = f"{slot.key}:file"

    def keep() -> None:
        spec = slot.value | {"file": ""}
        slot.set(spec)
        if upload := st.session_state[key]:
            try:
                name = slot.draft.attach(upload.name, content_of(upload), LIMITS)
            except GeopsError as error:
                st.session_state[f"{key}:problem"] = error
            else:
                # A .npy file says its own dtype and shape.
                slot.set({"file": name} if name.lower().endswith(".npy") else spec | {"file": name})

    st.file_uploader(
        f"File of {slot.label}",
        type=list(SUFFIXES),
        key=key,
        on_change=keep,
        help="A .npy file needs nothing more. Raw .bin and CSV take the dtype and shape above.",
    )
    if problem := st.session_state.pop(f"{key}:problem", None):
        refuse(problem)
    if slot.value["file"] and not st.session_state[key]:
        st.text(f"Attached: {slot.value['file']}")


def sparse_text(slots: list[Slot]) -> str | None:
    """The text of a sparse field, or None where its three tensors do not form one."""
    return join_sparse(*(slot.value for slot in slots))


def sparse_field(slots: list[Slot], label: str) -> None:
    draft, key = slots[0].draft, f"{slots[0].key}:sparse"

    def keep(text: str) -> None:
        draft.unread.pop(key, None)
        try:
            for slot, literal in zip(slots, split_sparse(text), strict=True):
                slot.set(literal)
        except GeopsError as error:
            draft.unread[key] = (text, str(error))

    text, problem = draft.unread.get(key, (sparse_text(slots), ""))
    help = "One sparse tensor: its dtype, its dense shape, and an `[index]: value` for each entry."
    bound(st.text_input, label, key, text, keep, help=help)
    if problem:
        refuse(problem)
