"""Golden files: a case's inputs and outputs as raw .bin and .npy, with a manifest."""

import hashlib
import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from ...files.text import json_text
from ...model import dtypes
from ...model.errors import InputError, OpError
from ...runtime.session import BaseSession
from ...tensors.arrays import Dead, Tensor, dtype_name, ge_name
from ...tensors.printing import format_literal, labelled
from ..model import Case, parse_ref
from ..runner import Outcome, run_case
from ..values import default_seed

MANIFEST = "manifest.json"
VERSION = 1

NamedFile = tuple[str, bytes]


@dataclass(frozen=True)
class GoldenTensor:
    name: str
    direction: str
    tensor: Tensor
    format: str
    seed: int | None = None
    # False for an output that a later step reads, which a device need not hand back.
    required: bool = True


def golden_files(case: Case, new_session: Callable[[], BaseSession]) -> Iterator[NamedFile]:
    """Each file's path and bytes. A sweep gets a folder for each of its combinations."""
    if not case.sweep:
        yield from _variant_files(case, new_session())
        return
    folders: dict[str, Any] = {}
    taken: set[str] = set()
    for chosen, variant in case.variants():
        folder = _unused("_".join(map(_slug, chosen.values())), taken)
        folders[folder] = chosen
        try:
            for name, content in _variant_files(variant, new_session()):
                yield f"{folder}/{name}", content
        except OpError as error:
            error.reason += f" (in the sweep, at {json.dumps(chosen)})"
            raise
    yield MANIFEST, _json({"version": VERSION, "title": case.title, "variants": folders})


def _variant_files(case: Case, session: BaseSession) -> Iterator[NamedFile]:
    tensors, steps = golden_tensors(case, session)
    manifest: dict[str, Any] = {"version": VERSION, "title": case.title, "steps": steps}
    manifest |= {"inputs": {}, "outputs": {}}
    taken: set[str] = set()
    for item in tensors:
        prefix = "input/input_" if item.direction == "input" else "output/golden_"
        stem = _unused(prefix + _slug(item.name), taken)
        tensor = np.asarray(item.tensor, order="C")
        raw, npy = tensor.tobytes(), io.BytesIO()
        np.save(npy, tensor, allow_pickle=False)
        entry: dict[str, Any] = {"dtype": dtype_name(tensor.dtype)}
        entry |= {"shape": tensor.shape, "format": item.format}
        entry |= {"seed": item.seed} if item.direction == "input" else {"required": item.required}
        entry |= {"bin": f"{stem}.bin", "sha256": hashlib.sha256(raw).hexdigest()}
        entry |= {"npy": f"{stem}.npy", "npy_sha256": hashlib.sha256(npy.getbuffer()).hexdigest()}
        manifest[f"{item.direction}s"][item.name] = entry
        yield f"{stem}.bin", raw
        yield f"{stem}.npy", npy.getvalue()
    yield MANIFEST, _json(manifest)


def golden_tensors(
    case: Case, session: BaseSession
) -> tuple[list[GoldenTensor], list[dict[str, Any]]]:
    """Runs a case. Returns its tensors, and each step's op with every attribute."""
    specs = [spec for step in case.entries for spec in step.inputs.values()]
    items = [item for spec in specs for item in (spec if isinstance(spec, list) else [spec])]
    read = {(ref.node, ref.port, ref.index) for ref in map(parse_ref, items) if ref}
    tensors, steps = [], []
    for outcome in run_case(case, session):
        if not outcome.ok:
            raise outcome.error or OpError("; ".join(outcome.mismatches), op=outcome.step.op)
        if outcome.request and outcome.outputs is not None:
            prefix = f"{outcome.name}." if len(case.entries) > 1 else ""
            tensors += _inputs(outcome, session, prefix) + _outputs(outcome, session, read, prefix)
            steps.append(_step_record(outcome, session))
    tensors = [item for item in tensors if _is_data(item)]
    if not any(item.direction == "output" for item in tensors):
        raise InputError("the case gives no output tensor, so there is nothing to compare against")
    return tensors, steps


def _is_data(item: GoldenTensor) -> bool:
    if isinstance(item.tensor, Dead) or ge_name(item.tensor.dtype) in dtypes.HANDLES:
        return False
    if item.tensor.dtype == object:
        raise InputError(f"{item.name} holds strings, which have no raw form; use a numeric dtype")
    return True


def _inputs(outcome: Outcome, session: BaseSession, prefix: str) -> list[GoldenTensor]:
    assert outcome.request
    found = []
    for port, value in session.given_tensors(outcome.request).items():
        written = outcome.step.inputs[port]
        specs = written if isinstance(value, list) and isinstance(written, list) else [written]
        for (label, tensor), spec in zip(labelled(port, value), specs, strict=False):
            if parse_ref(spec):
                continue
            keys = {str(k).lower(): v for k, v in spec.items()} if isinstance(spec, Mapping) else {}
            seed = keys.get("seed", default_seed(f"{outcome.name}.{label}"))
            seed = seed if "generate" in keys else None
            layout = _format(outcome, session, port, tensor)
            found.append(GoldenTensor(prefix + label, "input", tensor, layout, seed))
    return found


def _outputs(
    outcome: Outcome, session: BaseSession, read: set[Any], prefix: str
) -> list[GoldenTensor]:
    return [
        GoldenTensor(
            prefix + label, "output", tensor, _format(outcome, session, port, tensor),
            required=not read & {(outcome.name, port, None), (outcome.name, port, index)},
        )
        for port, value in (outcome.outputs or {}).items()
        for index, (label, tensor) in enumerate(labelled(port, value))
    ]  # fmt: skip


def _format(outcome: Outcome, session: BaseSession, port: str, tensor: Tensor) -> str:
    """What the case or an attribute states. ND is row-major, in the op's own order of axes."""
    assert outcome.request
    binding = session.binding(outcome.request)
    attrs = binding.signature.check_attrs(outcome.request.attrs)
    named = attrs.get(f"{port}_format", "ND")
    axes = "" if "data_format" in binding.inert else attrs.get("data_format", "")
    if axes and port in ("x", "y") and len(axes) == np.ndim(tensor):
        named = axes
    return str(outcome.step.formats.get(port, named)).upper().removeprefix("FORMAT_")


def _step_record(outcome: Outcome, session: BaseSession) -> dict[str, Any]:
    assert outcome.request
    binding = session.binding(outcome.request)
    attrs = {
        name: format_literal(value, 1000) if isinstance(value, np.ndarray) else value
        for name, value in binding.signature.check_attrs(outcome.request.attrs).items()
    }
    return {
        "id": outcome.name,
        "op": binding.op.name,
        "release": binding.op.release,
        "attrs": attrs,
    }


def _slug(value: Any) -> str:
    if isinstance(value, list):
        return "x".join(map(_slug, value))[:60] or "scalar"
    return re.sub(r"[^A-Za-z0-9-]+", "_", str(value)).strip("_")[:60] or "_"


def _unused(name: str, taken: set[str]) -> str:
    """A name that is new even where letter case is ignored."""
    names = (name[:200] + (f"_{number}" if number > 1 else "") for number in count(1))
    free = next(candidate for candidate in names if candidate.lower() not in taken)
    taken.add(free.lower())
    return free


def _json(data: Any) -> bytes:
    return (json_text(data, ensure_ascii=True) + "\n").encode()
