"""The work that a visitor's input causes. Each job runs in a worker, away from the host's files."""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..api import Catalog, Session
from ..cases.compare import Comparison, compare
from ..cases.golden import golden_files, golden_tensors
from ..cases.model import Case
from ..cases.runner import Outcome, run_case
from ..cases.storage import parse_case
from ..catalog.descriptions import descriptions
from ..catalog.sources import Source
from ..chips.logs import Log, read_log
from ..runtime.dataflow import Firing
from ..schema.definitions import OpDef
from ..schema.limits import Limits, check_bytes
from ..schema.printing import labelled
from ..schema.tensors import DEAD
from ..schema.text import decode
from . import views
from .views import Grid, ResourceView, TensorView, clipped

MAX_STEPS_SHOWN = 100
MAX_FIRINGS_SHOWN = 1000
MAX_FAILURES_SHOWN = 100


@dataclass(frozen=True)
class Bench:
    """A case, with the definitions and the limits that it runs under."""

    case: Case
    release: str
    ops: dict[str, OpDef]
    limits: Limits

    @classmethod
    def of(cls, case: Case, catalog: Catalog, limits: Limits) -> "Bench":
        return cls(case, catalog.release, {s.op: catalog[s.op] for s in case.entries}, limits)

    def session(self) -> Session:
        return Session(Catalog([Source(self.release, self.ops)]), limits=self.limits, folder=None)


@dataclass
class StepView:
    outputs: list[TensorView] = field(default_factory=list)
    sparse_inputs: list[Grid] = field(default_factory=list)
    sparse_outputs: list[Grid] = field(default_factory=list)
    resources: list[ResourceView] = field(default_factory=list)
    refusal: str = ""
    # The port or attribute at fault.
    field_name: str = ""
    mismatches: list[str] = field(default_factory=list)


@dataclass
class FiringView:
    node: str
    place: str
    dead: bool
    # By `port` and `port[index]`; None where the value is dead.
    values: dict[str, str | None]


@dataclass
class RunView:
    steps: dict[str, StepView] = field(default_factory=dict)
    firings: list[FiringView] = field(default_factory=list)
    firing_count: int = 0


def run(bench: Bench) -> RunView:
    session, view = bench.session(), RunView()

    def observe(firing: Firing) -> None:
        view.firing_count += 1
        if len(view.firings) < MAX_FIRINGS_SHOWN:
            view.firings.append(_firing_view(firing))

    for outcome in run_case(bench.case, session, observe):
        if len(view.steps) < MAX_STEPS_SHOWN or not outcome.ok:
            view.steps[outcome.name] = _step_view(outcome, session)
    return view


def _firing_view(firing: Firing) -> FiringView:
    values: dict[str, str | None] = {}
    for port, value in firing.outputs.items():
        for label, tensor in [(port, value), *labelled(port, value)[: views.MAX_TENSORS]]:
            values[label] = None if tensor is DEAD else views.short_literal(tensor, 4, 32)
    place = [f"iteration {count} of {clipped(frame, 40)}" for frame, count in firing.iterations]
    place += [f"clock at {firing.clock_micros:,} µs"] * bool(firing.clock_micros)
    return FiringView(firing.node, ", ".join(place), firing.dead, values)


def _step_view(outcome: Outcome, session: Session) -> StepView:
    view = StepView(resources=views.resource_views(session.resources))
    view.mismatches = [clipped(text, 1000) for text in outcome.mismatches[:10]]
    if error := outcome.error:
        view.refusal, view.field_name = clipped(str(error), 2000), error.field
    for port, value in (outcome.outputs or {}).items():
        view.outputs += views.port_views(port, value)
    if outcome.request:
        view.sparse_inputs = _sparse_grids(outcome.step.op, outcome.request.inputs)
        view.sparse_outputs = _sparse_grids(outcome.step.op, outcome.outputs or {})
    return view


def _sparse_grids(op: str, ports: Mapping[str, object]) -> list[Grid]:
    grids = []
    for triple in descriptions()[op].get("sparse", ()) if op in descriptions() else ():
        columns = [labelled(name, ports.get(name))[: views.MAX_TENSORS] for name in triple]
        for (_, indices), (label, values), (_, shape) in zip(*columns, strict=False):
            grids.append(views.sparse_grid(f"{label}, as a grid", indices, values, shape))
    return [grid for grid in grids if grid]


def read_case(content: str | bytes, limits: Limits) -> Case:
    return _within_link_size(parse_case(content, limits), limits)


def first_variant(case: Case, limits: Limits) -> Case:
    return _within_link_size(next(case.variants())[1], limits)


def _within_link_size(case: Case, limits: Limits) -> Case:
    """The server handles the steps at each redraw, so they must stay small."""
    size = len(json.dumps(replace(case, files={}).to_data()))
    check_bytes("the case without its attached files", size, limits.link_bytes)
    return case


def golden_zip(bench: Bench) -> bytes:
    content, size = io.BytesIO(), 0
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in golden_files(bench.case, bench.session):
            check_bytes(
                "the size of the golden files", size := size + len(data), bench.limits.run_bytes
            )
            archive.writestr(name, data)
    return content.getvalue()


def golden_outputs(bench: Bench) -> list[str]:
    """The outputs that a device must hand back."""
    tensors, _ = golden_tensors(bench.case, bench.session())
    return [item.name for item in tensors if item.direction == "output" and item.required]


@dataclass
class ComparisonView:
    comparison: Comparison
    pictures: dict[str, tuple[dict[str, int], Grid]]


def judge(
    bench: Bench, files: dict[str, tuple[str, bytes]], rule: str, only: bool
) -> ComparisonView:
    result = compare(golden_tensors(bench.case, bench.session())[0], files, rule, only)
    pictures = {
        item.output: (views.error_histogram(item.errors), views.error_map(item.errors))
        for item in result.outputs
        if item.errors is not None
    }
    result.outputs = [replace(item, errors=None) for item in result.outputs]
    return ComparisonView(result, pictures)


def scan_log(content: bytes) -> tuple[Log, int]:
    """The log's first failures, and how many there are."""
    log = read_log(decode(content, "replace"))
    return Log(log.failures[:MAX_FAILURES_SHOWN], log.chip), len(log.failures)
