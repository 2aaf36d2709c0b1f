"""Runs calls that may wait in TensorFlow. This happens in the subprocess.

A call counts as blocked when Linux reports every thread asleep and not scheduled in between two
looks. A thread that is merely short of processor time is runnable, so load cannot fake that.
"""

import os
import threading
import time
import uuid
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from geops_catalog import Ref
from geops_catalog.catalog.catalog import bundled

from .results import Anything, Blocked, Refused
from .tensorflow_calls import from_tf, tf_dtype, to_tf

_CANCELLABLE = ("Queue", "BarrierTakeMany")
# Threads stuck for good in any other op. Closing their session would wait for them.
_abandoned = set()


def _activity():
    """Each other thread's count of context switches, or None if any thread is awake."""
    counts = {}
    for thread in set(map(int, os.listdir("/proc/self/task"))) - _abandoned:
        if thread != threading.get_native_id():
            try:
                status = Path(f"/proc/self/task/{thread}/status").read_text()
            except (FileNotFoundError, ProcessLookupError):
                return None
            if "State:\tS" not in status:
                return None
            counts[thread] = [line for line in status.splitlines() if "ctxt_switches" in line]
    return counts


def _wait_until_still():
    previous = None
    while (now := _activity()) is None or now != previous:
        previous = now
        time.sleep(0.001)


def _node(request, nodes):
    """The request as a node of the default graph, or Refused. With no graph, it runs at once."""
    import tensorflow as tf
    from tensorflow.python.framework import op_def_registry

    name = f"{request.op}V2" if hasattr(tf.raw_ops, f"{request.op}V2") else request.op
    definition = op_def_registry.get(name)
    arguments = {}
    for arg, port in zip(definition.input_arg, bundled()[request.op].inputs, strict=True):
        value = request.inputs[port.name]
        arguments[arg.name] = nodes[int(value.node)] if isinstance(value, Ref) else to_tf(value)
        if isinstance(arguments[arg.name], Refused):
            return Refused("its resource was refused")
    for attr, value in request.attrs.items():
        if attr == "shapes":
            value = [[None if size == -1 else size for size in shape] for shape in value]
        elif attr in ("dtypes", "component_types"):
            value = [tf_dtype(item) for item in value]
        arguments[attr] = value
    try:
        return getattr(tf.raw_ops, name)(**arguments)
    except (tf.errors.OpError, ValueError) as error:
        return Refused.caught(error)


def _run(session, request, node):
    import tensorflow as tf

    if isinstance(node, Refused):
        return node
    outputs = [port.name for port in bundled()[request.op].outputs]
    try:
        values = session.run(node.op if outputs == ["handle"] else node)
    except tf.errors.OpError as error:
        return Refused.caught(error)
    if outputs in ([], ["handle"]):
        return tuple(Anything() for _ in outputs)
    arrays = tf.nest.map_structure(lambda v, t: np.asarray(v, t.dtype.as_numpy_dtype), values, node)
    return tuple(arrays) if len(outputs) > 1 else (arrays,)


class _Call(threading.Thread):
    """Returns from its constructor once the call has ended or is stuck."""

    def __init__(self, request, work):
        super().__init__(daemon=True)
        self.request, self.work = request, work
        self.result = Blocked()
        self.start()
        self.join(0.003)
        if self.is_alive():
            _wait_until_still()

    def run(self):
        try:
            self.result = self.work()
        except Exception as error:
            # No result of ours equals this, so the proof fails and shows it.
            self.result = error


def _graph(case):
    import tensorflow as tf

    nodes = []
    with tf.Graph().as_default() as graph:
        for request in case:
            nodes.append(_node(request, nodes))
    return graph, nodes


def _session(graph):
    import tensorflow as tf

    # Each call runs on its caller's thread, and no optimiser merges or drops a node.
    config = tf.compat.v1.ConfigProto(inter_op_parallelism_threads=-1)
    config.graph_options.optimizer_options.opt_level = -1
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.place_pruned_graph = True
    return tf.compat.v1.Session(graph=graph, config=config)


def _discard(session, calls):
    stuck = [call for call in calls if isinstance(call.result, Blocked)]
    if all(call.request.op.startswith(_CANCELLABLE) for call in stuck):
        session.close()
    else:
        _abandoned.update(call.native_id for call in stuck)


def one_by_one(case):
    """Each call's result. One that is refused or blocked leaves no trace, as in our Session.

    TensorFlow keeps the partial work of such a call, so the successful ones are then replayed.
    """
    graph, nodes = _graph(case)
    results, succeeded, session = [], [], None
    for request, node in zip(case, nodes, strict=True):
        if session is None:
            session = _session(graph)
            for earlier in succeeded:
                _run(session, *earlier)
        call = _Call(request, partial(_run, session, request, node))
        results.append(call.result)
        if not isinstance(call.result, Refused | Blocked):
            succeeded.append((request, node))
        elif not isinstance(node, Refused):
            _discard(session, [call])
            session = None
    if session:
        session.close()
    return results


def _run_eagerly(request, prefix):
    attrs = request.attrs | {"container": prefix + request.attrs.get("container", "")}
    result = _node(replace(request, attrs=attrs), [])
    if isinstance(result, Refused):
        return result
    # A session refuses an output that the kernel did not set. Eager mode invents an empty one.
    if (
        result
        and "indices" in request.inputs
        and request.inputs["indices"].size < len(attrs["dtypes"])
    ):
        return Refused()
    if result is None:
        return ()
    return tuple(from_tf(result)) if isinstance(result, tuple) else (from_tf(result),)


def one_by_one_eagerly(case):
    """As `one_by_one`, but quicker, for ops that find their resource by its name alone."""
    results, succeeded, prefix = [], [], ""
    for request in case:
        if not prefix:
            prefix = uuid.uuid4().hex
            for earlier in succeeded:
                _run_eagerly(earlier, prefix)
        call = _Call(request, partial(_run_eagerly, request, prefix))
        results.append(call.result)
        if isinstance(call.result, Blocked):
            _abandoned.add(call.native_id)
        if isinstance(call.result, Refused | Blocked):
            prefix = ""
        else:
            succeeded.append(request)
    return results


def overlapping(case):
    """Each call's result when a waiting call stays pending while the later ones start."""
    graph, nodes = _graph(case)
    session, calls = _session(graph), []
    for request, node in zip(case, nodes, strict=True):
        calls.append(_Call(request, partial(_run, session, request, node)))
        _wait_until_still()
    results = [call.result for call in calls]
    _discard(session, calls)
    return results
