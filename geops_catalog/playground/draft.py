"""The case that a visitor is editing."""

import copy
import re
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from ..api import Catalog
from ..cases.model import Case, Step, parse_ref
from ..cases.typed import spec_to_text
from ..schema import dtypes
from ..schema.definitions import OpDef, Port
from ..schema.errors import InputError
from ..schema.limits import Limits, too_big

MAX_FORM_STEPS, MAX_FORM_NODES, MAX_FORM_TENSORS = 30, 100, 24
_FIRST_WORD = re.compile(r"\s*+([A-Za-z]\w*+)(?![.(])\s*+")


def dtype_of(spec: Any) -> str | None:
    """The dtype that a tensor's spec names, as GE names it."""
    if isinstance(spec, dict):
        return dtypes.lookup(str(spec.get("dtype")))
    word = _FIRST_WORD.match(spec) if isinstance(spec, str) else None
    return dtypes.lookup(word[1]) if word else None


def with_dtype(spec: Any, dtype: str) -> Any:
    """The same values in another dtype. References, printed arrays and blanks are left alone."""
    if isinstance(spec, dict):
        return spec | {"dtype": dtypes.short(dtype)}
    text = spec_to_text(spec).strip()
    if dtype_of(text):
        return _FIRST_WORD.sub(f"{dtypes.short(dtype)} ", text, count=1)
    is_bare = re.match(r"""[-+\[(\d."']|b["']|(?:true|false|nan|inf)\b""", text, re.IGNORECASE)
    return f"{dtypes.short(dtype)} {text}" if is_bare else spec


def sample_literal(port: Port) -> str:
    usable = [name for name in port.dtypes or ("DT_FLOAT",) if name not in dtypes.HANDLES]
    if not usable:
        return ""
    dtype = "DT_FLOAT" if "DT_FLOAT" in usable else usable[0]
    values = {"DT_STRING": '["a", "b"]', "DT_BOOL": "[true, false]"}.get(dtype, "[1, 2]")
    return f"{dtypes.short(dtype)} {values}"


def blank_step(op: OpDef) -> Step:
    inputs = {
        port.name: [text] if port.kind == "dynamic" else text
        for port in op.inputs
        if port.kind != "optional" and (text := sample_literal(port))
    }
    return Step(op=op.name, inputs=inputs)


class Draft:
    """`revision` changes whenever the form must be drawn afresh."""

    _revisions = count()

    def __init__(self, case: Case, catalog: Catalog) -> None:
        self.case, self.catalog = copy.deepcopy(case), catalog
        self.revision = next(self._revisions)
        self.edited = False
        # Text that is not yet a value, with what is wrong with it, by field.
        self.unread: dict[str, tuple[str, str]] = {}
        for step in case.entries:
            catalog[step.op]

    @property
    def fits_form(self) -> bool:
        case = self.case
        if case.sweep or len(case.steps) > MAX_FORM_STEPS or len(case.graph) > MAX_FORM_NODES:
            return False
        for step in case.entries:
            signature = self.catalog.library[step.op].signature
            if not (
                step.inputs.keys() <= signature.inputs.keys()
                and step.attrs.keys() <= signature.attrs.keys()
            ):
                return False
            for name, spec in step.inputs.items():
                many = signature.inputs[name].kind == "dynamic" and isinstance(spec, list)
                if many and len(spec) > MAX_FORM_TENSORS:
                    return False
        return True

    def _place(self, entry: int) -> tuple[list[Step], int]:
        steps = self.case.steps
        return (steps, entry) if entry < len(steps) else (self.case.graph, entry - len(steps))

    def change(self, entry: int, **changes: Any) -> None:
        entries, at = self._place(entry)
        entries[at] = replace(entries[at], **changes)

    def _touch(self) -> None:
        """What the case expected no longer follows from its inputs."""
        if not self.edited:
            self.edited = True
            self.case = replace(self.case, title="", description="")
            for entry, step in enumerate(self.case.entries):
                self.change(entry, expect={}, tolerance=0.0, raises=step.raises and "OpError")

    def get(self, entry: int, section: str, name: str, index: int | None = None) -> Any:
        value = getattr(self.case.entries[entry], section).get(name)
        return value[index] if index is not None and isinstance(value, list) else value

    def set(self, entry: int, section: str, name: str, index: int | None, value: Any) -> None:
        """None leaves the field out."""
        self._touch()
        values = getattr(self.case.entries[entry], section)
        if index is not None and isinstance(values.get(name), list):
            values[name][index] = "" if value is None else value
        elif value is None:
            values.pop(name, None)
        else:
            values[name] = value
        self._drop_unused_uploads()

    def set_after(self, entry: int, nodes: list[str]) -> None:
        self._touch()
        self.change(entry, after=nodes)

    def retype(self, entry: int, port: str, index: int | None, dtype: str) -> None:
        """Changes an input's dtype, and that of everything that must share it."""
        step = self.case.entries[entry]
        signature = self.catalog.library[step.op].signature
        groups = [group for group in signature.groups if port in group.inputs]
        spec = self.get(entry, "inputs", port, index)
        self.set(entry, "inputs", port, index, with_dtype(spec, dtype) or None)
        for group in groups:
            for name in group.inputs:
                if (peer := step.inputs.get(name)) is not None:
                    many = signature.inputs[name].kind == "dynamic" and isinstance(peer, list)
                    retyped = [with_dtype(item, dtype) for item in (peer if many else [peer])]
                    step.inputs[name] = retyped if many else retyped[0]
            single = [
                name for name in group.attrs if not signature.attrs[name].type.startswith("List")
            ]
            step.attrs.update(dict.fromkeys(single, dtypes.short(dtype)))

    def resize(self, entry: int, ports: list[str], change: int) -> None:
        """Grows or shrinks dynamic ports together, and any attribute that counts them."""
        step = self.case.entries[entry]
        signature = self.catalog.library[step.op].signature
        for name in ports:
            spec = step.inputs.get(name, [])
            items = list(spec) if isinstance(spec, list) else [spec]
            if step.attrs.get("N", signature.defaults.get("N")) == len(items) and name == ports[-1]:
                step.attrs["N"] = len(items) + change
            last = copy.deepcopy(items[-1]) if items else sample_literal(signature.inputs[name])
            self.set(entry, "inputs", name, None, [*items, last] if change > 0 else items[:-1])

    def attach(self, name: str, content: bytes, limits: Limits, reuse: bool = False) -> str:
        """Keeps an upload in the case, and returns its name there."""
        self._touch()
        path = PurePosixPath(name.replace("\\", "/")[-100:])
        names = (f"{path.stem}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
        kept = next(n for n in names if reuse or self.case.files.get(n, content) == content)
        size = sum(map(len, (self.case.files | {kept: content}).values()))
        if size > limits.run_bytes:
            raise InputError(too_big("the size of the uploads", size, limits.run_bytes))
        self.case.files[kept] = content
        return kept

    def _drop_unused_uploads(self) -> None:
        """A replaced upload must not travel on in a share link."""
        if any("file_pattern" in step.attrs for step in self.case.entries):
            return
        values = [
            v for step in self.case.entries for v in (*step.inputs.values(), *step.attrs.values())
        ]
        specs = [
            item for value in values for item in (value if isinstance(value, list) else [value])
        ]
        used = [
            v for s in specs if isinstance(s, dict) for k, v in s.items() if k.lower() == "file"
        ]
        for name in [name for name in self.case.files if name not in used]:
            del self.case.files[name]

    def _restructure(self) -> None:
        """Names every entry, so that references survive a change of places."""
        self._touch()
        for entry, name in enumerate(self.case.names):
            self.change(entry, id=name)
        self.revision, self.unread = next(self._revisions), {}

    def remove(self, entry: int) -> None:
        self._restructure()
        entries, at = self._place(entry)
        del entries[at]

    def move_up(self, entry: int) -> None:
        self._restructure()
        self.case.steps.insert(entry - 1, self.case.steps.pop(entry))

    def add(self, op: str, to_graph: bool = False) -> None:
        """Appends the op as its first example calls it, wired to what the case already has."""
        self._restructure()
        example = next(iter(self.catalog.examples(op)), Case(steps=[blank_step(self.catalog[op])]))
        sources = dict(zip(example.names, example.entries, strict=True))
        step = next(step for step in example.entries if step.op == op)
        available = self.case.entries if to_graph else self.case.steps

        def wired(spec: Any) -> Any:
            if isinstance(spec, list):
                return list(map(wired, spec))
            if not (ref := parse_ref(spec)):
                return spec
            offering = [
                earlier
                for earlier in reversed(available)
                if ref.port in self.catalog.library[earlier.op].signature.outputs
            ]
            offering.sort(key=lambda earlier: earlier.op != sources[ref.node].op)
            return str(replace(ref, node=offering[0].id)) if offering else ""

        name = next(
            n for i in count(len(self.case.entries) + 1) if (n := f"step{i}") not in self.case.names
        )
        inputs = {port: wired(spec) for port, spec in step.inputs.items()}
        inputs = {port: spec for port, spec in inputs.items() if spec != ""}
        added = replace(step, id=name, inputs=inputs, after=[], expect={}, tolerance=0.0, raises="")
        (self.case.graph if to_graph else self.case.steps).append(added)
        self.case.files.update(example.files | self.case.files)
