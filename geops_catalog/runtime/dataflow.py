"""Runs a graph: each value carries a frame and an iteration, and may be dead."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..schema.errors import LimitExceeded, WouldBlock
from ..schema.tensors import DEAD
from .call import Outputs, blame
from .graph import Edge, FramePath, Graph, Node
from .inputs import read_only
from .resources import Resources
from .scheduler import Scheduler, Waits, describe_waits
from .transaction import current


@dataclass(frozen=True)
class Firing:
    """One node's run, as an observer sees it. `iterations` is (frame, count), outermost first."""

    node: str
    iterations: tuple[tuple[str, int], ...]
    outputs: Outputs
    dead: bool
    clock_micros: int


@dataclass(eq=False)
class _Arrivals:
    values: dict[Edge, Any] = field(default_factory=dict)
    fired: bool = False


@dataclass(eq=False)
class _Frame:
    """One run of a loop, within one iteration of its parent."""

    path: FramePath
    parent: "_Frame | None"
    parent_iteration: int
    # Enters still to come, plus firings and inner frames under way. At 0 the loop is over.
    unfinished: int
    iterations: int = 1
    pending: dict[tuple[Node, int], _Arrivals] = field(default_factory=dict)
    children: "dict[tuple[str, int], _Frame]" = field(default_factory=dict)
    constants: list[tuple[Node, Outputs, bool]] = field(default_factory=list)
    # Each Exit that has fired: None once it passed a live value, else its dead outputs.
    exits: dict[Node, Outputs | None] = field(default_factory=dict)

    def position(self, iteration: int) -> tuple[tuple[str, int], ...]:
        if self.parent is None:
            return ()
        return (*self.parent.position(self.parent_iteration), (self.path[-1], iteration))


class Dataflow:
    def __init__(
        self, graph: Graph, resources: Resources, observe: Callable[[Firing], None] | None
    ) -> None:
        self._graph, self._resources, self._observe = graph, resources, observe
        self._transaction = current()
        self._scheduler = Scheduler(resources)
        self._root = _Frame((), None, 0, 1)
        self._results: dict[str, Outputs] = {}
        self._firings = 0
        # How many edges and results hold each tensor, so that it counts once against the limit.
        self._holders: dict[int, int] = {}

    def run(self) -> dict[str, Outputs]:
        """Each node's outputs; inside a loop, those of its last live firing."""
        for node in self._graph.nodes.values():
            if not node.incoming:
                self._start(node, self._root, 0, {})
        self._scheduler.run()
        nodes = self._graph.nodes.values()
        if stuck := [node for node in nodes if node.id not in self._results]:
            raise WouldBlock(describe_waits([(str(node), self._lacks(node)) for node in stuck]))
        return {node.id: self._results[node.id] for node in nodes}

    def _lacks(self, node: Node) -> str:
        silent = [edge.source.id for edge in node.incoming if edge.source.id not in self._results]
        if silent:
            return f"nothing comes from {' or '.join(dict.fromkeys(silent))}"
        return "its inputs never arrive in the same iteration"

    def _start(self, node: Node, frame: _Frame, iteration: int, values: dict[Edge, Any]) -> None:
        self._firings += 1
        if self._firings > (limit := self._transaction.limits.firings):
            raise LimitExceeded(
                f"the number of node firings exceeds the limit of {limit:,}, at {node} in "
                f"iteration {iteration:,}; does the loop's condition ever turn false?"
            )
        frame.unfinished += 1
        self._scheduler.start(str(node), self._fire(node, frame, iteration, values))

    def _fire(
        self, node: Node, frame: _Frame, iteration: int, values: dict[Edge, Any]
    ) -> Waits[None]:
        inputs = dict(node.call.request.inputs)
        dead = False
        for edge in node.incoming:
            value = values.get(edge, DEAD)
            dead |= value is DEAD
            if edge.place is not None:
                if inputs[edge.port] is node.call.request.inputs[edge.port]:
                    inputs[edge.port] = list(inputs[edge.port])
                inputs[edge.port][edge.place] = value
            elif edge.ref:
                is_list = value is DEAD and _is_dynamic(node, edge.port)
                inputs[edge.port] = [] if is_list else value
        dead |= any(value is DEAD for value in inputs.values())
        if node.role in ("Merge", "ControlTrigger"):
            dead = False
        try:
            outputs = yield from node.call.run(inputs, dead, counted=True)
        except Exception as error:
            refusal = blame(error, node.op, node.call.binding)
            refusal.node = node.id
            raise refusal from (None if refusal is error else error)
        outputs = {name: _frozen(value) for name, value in outputs.items()}
        if node.role == "Merge":
            dead = all(value is DEAD for value in outputs.values())
        self._record(node, outputs, dead)
        self._hold(values.values(), -1)
        if self._observe:
            self._observe(
                Firing(node.id, frame.position(iteration), outputs, dead, self._resources.now)
            )
        self._route(node, frame, iteration, outputs, dead)
        self._finish(frame)

    def _record(self, node: Node, outputs: Outputs, dead: bool) -> None:
        if not dead or node.id not in self._results:
            self._hold(outputs.values(), 1)
            self._hold(self._results.get(node.id, {}).values(), -1)
            self._results[node.id] = outputs

    def _hold(self, values: Any, change: int) -> None:
        for value in values:
            if isinstance(value, list):
                self._hold(value, change)
            elif isinstance(value, np.ndarray):
                before = self._holders.pop(id(value), 0)
                if before + change:
                    self._holders[id(value)] = before + change
                if not before or not before + change:
                    self._transaction.tensor_bytes += change * value.nbytes

    def _route(
        self, node: Node, frame: _Frame, iteration: int, outputs: Outputs, dead: bool
    ) -> None:
        if node.role == "Enter":
            self._enter(node, frame, iteration, outputs, dead)
        elif node.role == "Exit":
            assert frame.parent
            if dead:
                frame.exits.setdefault(node, outputs)
            elif frame.exits.get(node, outputs) is None:
                raise node.refuse(
                    "it is live in two iterations; feed it from a Switch's false side"
                )
            else:
                frame.exits[node] = None
                self._deliver(node, frame.parent, frame.parent_iteration, outputs, False)
        elif node.role != "NextIteration":
            self._deliver(node, frame, iteration, outputs, dead)
        elif not dead:
            if iteration + 1 == frame.iterations:
                frame.iterations += 1
                for constant in frame.constants:
                    self._deliver(constant[0], frame, iteration + 1, *constant[1:])
            self._deliver(node, frame, iteration + 1, outputs, False)

    def _enter(
        self, node: Node, frame: _Frame, iteration: int, outputs: Outputs, dead: bool
    ) -> None:
        path = node.output_frame
        key = (path[-1], iteration)
        if key not in frame.children:
            frame.children[key] = _Frame(path, frame, iteration, self._graph.enters[path])
            frame.unfinished += 1
        child = frame.children[key]
        if node.is_constant:
            child.constants.append((node, outputs, dead))
        for reached in range(child.iterations if node.is_constant else 1):
            self._deliver(node, child, reached, outputs, dead)
        self._finish(child)

    def _finish(self, frame: _Frame) -> None:
        frame.unfinished -= 1
        if frame.unfinished or frame.parent is None:
            return
        # Only now is it known that an Exit which was always dead will stay so.
        for node, outputs in frame.exits.items():
            if outputs is not None:
                self._deliver(node, frame.parent, frame.parent_iteration, outputs, True)
        for arrivals in frame.pending.values():
            if not arrivals.fired:
                self._hold(arrivals.values.values(), -1)
        del frame.parent.children[frame.path[-1], frame.parent_iteration]
        self._finish(frame.parent)

    def _deliver(
        self, node: Node, frame: _Frame, iteration: int, outputs: Outputs, dead: bool
    ) -> None:
        for edge in node.outgoing:
            target = edge.target
            key = (target, iteration)
            if (arrivals := frame.pending.get(key)) is None:
                arrivals = frame.pending[key] = _Arrivals()
            value = arrivals.values[edge] = DEAD if dead else _pick(edge, outputs)
            if target.role == "Merge":
                ready, complete = _merge_state(target, iteration, arrivals.values)
            else:
                ready = complete = len(arrivals.values) == len(target.incoming)
            if not arrivals.fired:
                self._hold((value,), 1)
                if ready:
                    arrivals.fired = True
                    self._start(target, frame, iteration, dict(arrivals.values))
            if complete:
                del frame.pending[key]


def _merge_state(node: Node, iteration: int, values: dict[Edge, Any]) -> tuple[bool, bool]:
    """Whether a Merge can fire, and whether all that can come in this iteration has come."""

    def can_come(edge: Edge) -> bool:
        if iteration == 0:
            return edge.source.role != "NextIteration"
        return edge.source.role != "Enter" or edge.source.is_constant

    missing = [edge for edge in node.incoming if edge not in values and can_come(edge)]
    live = any(edge.ref and value is not DEAD for edge, value in values.items())
    return not missing or (live and all(edge.ref for edge in missing)), not missing


def _pick(edge: Edge, outputs: Outputs) -> Any:
    ref = edge.ref
    if ref is None:
        return None
    value = outputs[ref.port]
    if ref.index is None:
        return value
    if ref.index >= len(value):
        raise edge.target.refuse(
            f"{edge.port} reads {ref}, but there are {len(value)} tensors", edge.port
        )
    return value[ref.index]


def _is_dynamic(node: Node, port: str) -> bool:
    declared = node.call.signature.inputs.get(port)
    return declared is not None and declared.kind == "dynamic"


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_frozen, value))
    return value if value is DEAD else read_only(value)
