"""Runs the graphs that TensorFlow's own `cond` and `while_loop` build, and compares the results.

A program is an int32 expression in nested tuples. Besides its value, the test compares what its
`log` nodes enqueued, which shows every live firing of theirs, and whether some branches are dead.
"""

from collections import Counter

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from geops_catalog import Ref, Request, Session

from . import remote
from .results import mismatch, within
from .tensorflow_graphs import fetch, in_session

QUEUE = {"component_types": ["int32"], "shapes": [[]], "shared_name": "log"}
MOST_TRIPS = 3
PROBES = 2


@st.composite
def programs(draw, depth=3):
    if draw(st.sampled_from([False, False, True])):
        return "log", draw(_unlogged(depth))
    return draw(_unlogged(depth))


@st.composite
def _unlogged(draw, depth):
    kinds = ["variable"] * 3 + ["constant"]
    if depth:
        kinds = ["while", "cond"] * 2 + ["AddV2", "Sub", "Mul"] + kinds * (depth < 3)
    kind = draw(st.sampled_from(kinds))
    if kind in ("variable", "constant"):
        return kind, draw(st.integers(-2, 4))
    inner, leaf = programs(depth - 1), _unlogged(0)
    if kind == "while":
        variables = st.lists(st.tuples(leaf, inner), min_size=1, max_size=2)
        return kind, draw(leaf), draw(variables)
    parts = [leaf, leaf, inner, inner] if kind == "cond" else [inner, inner]
    return kind, *map(draw, parts)


def _log_queue():
    import tensorflow as tf

    return tf.raw_ops.FIFOQueueV2(**QUEUE | {"component_types": [tf.int32]})


def _build(program, scope):
    """A variable from outside a loop becomes one of its constants."""
    import tensorflow as tf

    kind, *parts = program
    if kind == "variable":
        return scope[parts[0] % len(scope)]
    if kind == "constant":
        return tf.constant(parts[0])
    if kind == "cond":
        a, b, true, false = parts
        pred = tf.less(_build(a, scope), _build(b, scope))
        return tf.cond(pred, lambda: _build(true, scope), lambda: _build(false, scope))
    if kind == "while":
        trips, (starts, steps) = _build(parts[0], scope), zip(*parts[1], strict=True)
        results = tf.while_loop(
            lambda i, *_: tf.logical_and(i < trips, i < MOST_TRIPS),
            lambda i, *values: [i + 1, *(_build(step, [*values, i, *scope]) for step in steps)],
            [tf.constant(0), *(_build(start, scope) for start in starts)],
        )
        return sum(results[1:], results[0])
    values = [_build(part, scope) for part in parts]
    if kind == "log":
        logged = tf.raw_ops.QueueEnqueueV2(handle=_log_queue(), components=values)
        with tf.control_dependencies([logged]):
            return tf.identity(values[0])
    return getattr(tf.raw_ops, kind)(x=values[0], y=values[1])


def _ref(tensor):
    ports = {
        "Switch": ("output_false", "output_true"),
        "Merge": ("y", "value_index"),
        "FIFOQueueV2": ("handle",),
    }
    return Ref(tensor.op.name, ports.get(tensor.op.type, ("y",))[tensor.value_index])


def _node(op):
    import tensorflow as tf

    refs, attrs = [_ref(tensor) for tensor in op.inputs], {}
    name = op.type.removesuffix("V2")
    inputs = dict(zip(("x1", "x2") if len(refs) == 2 else ("x",), refs, strict=False))
    if name == "Const":
        attrs = {"value": tf.make_ndarray(op.get_attr("value"))}
    elif name == "Enter":
        attrs = {"frame_name": op.get_attr("frame_name").decode()}
        attrs["is_constant"] = op.get_attr("is_constant")
    elif name == "FIFOQueue":
        attrs = QUEUE
    elif name == "Merge":
        inputs = {"x": refs}
    elif name == "Switch":
        inputs = {"data": refs[0], "pred": refs[1]}
    elif name == "QueueEnqueue":
        inputs = {"handle": refs[0], "components": refs[1:]}
    return Request(name, inputs, attrs, after=tuple(source.name for source in op.control_inputs))


def _in_branch_outside_loops(op):
    from tensorflow.python.ops import control_flow_util

    context = control_flow_util.GetOutputContext(op)
    return context and not control_flow_util.GetContainingWhileContext(context)


def in_tensorflow(program, arguments):
    """The program as our nodes, {Ref: TensorFlow's value}, and what was logged."""
    import tensorflow as tf

    tf.compat.v1.disable_control_flow_v2()
    try:
        with tf.Graph().as_default() as graph:
            result = tf.identity(_build(program, [tf.constant(value) for value in arguments]))
    finally:
        tf.compat.v1.enable_control_flow_v2()
    ops = graph.get_operations()
    hidden = [op for op in ops if op.type in ("Exit", "Merge") and _in_branch_outside_loops(op)]
    wanted = [result, *(op.outputs[0] for op in hidden[-PROBES:])]

    def build():
        # An imported graph lets a tensor inside a branch be fetched.
        names = [tensor.name for tensor in wanted]
        whole, *probes = tf.import_graph_def(graph.as_graph_def(), return_elements=names, name="")
        queue = _log_queue()
        size = tf.raw_ops.QueueSizeV2(handle=queue)
        drain = tf.raw_ops.QueueDequeueManyV2(handle=queue, n=size, component_types=[tf.int32])
        return lambda session: [fetch(session, part) for part in (whole, drain[0], probes)]

    value, logged, probed = in_session(build)
    expected = dict(zip(map(_ref, wanted), [value, *probed], strict=True))
    return {op.name: _node(op) for op in ops}, expected, logged


def drain_log(session):
    handle = session.run("FIFOQueue", {}, QUEUE)["handle"]
    size = session.run("QueueSize", {"handle": handle})["size"]
    inputs = {"handle": handle, "n": size}
    return session.run("QueueDequeueMany", inputs, {"component_types": ["int32"]})["components"][0]


def features(nodes, firings):
    """What a run really exercised."""
    found = set()
    for firing in firings:
        op, counts = nodes[firing.node].op, [count for _, count in firing.iterations]
        later, in_cond = any(counts), "/cond" in firing.node.rpartition("while")[2]
        found |= {
            name
            for name, seen in {
                "a nested loop": len(counts) > 1 and all(counts),
                "a loop constant": nodes[firing.node].attrs.get("is_constant") and not firing.dead,
                "a conditional in a loop": op == "Merge" and in_cond and later and not firing.dead,
                "a loop in a dead branch": op == "Enter" and firing.dead and not counts,
                "state in a loop": op == "QueueEnqueue" and later and not firing.dead,
            }.items()
            if seen
        }
    return found


def test_conditionals_and_loops_agree_with_tensorflow(record_property):
    covered = Counter()

    @settings(max_examples=200)
    @given(programs(), st.lists(st.sampled_from([2, 3, 1, 0, -1]), min_size=2, max_size=2))
    def compare(program, arguments):
        nodes, expected, logged = remote.call("tensorflow", in_tensorflow, program, arguments)
        session, firings = Session(), []
        results = session.run_graph(nodes, firings.append)
        for ref, value in expected.items():
            assert not mismatch(results[ref.node][ref.port], value, within({})), ref
        # Nodes that do not depend on one another may log in either order.
        assert np.sort(drain_log(session)).tolist() == np.sort(logged).tolist()
        covered.update(["programs", *features(nodes, firings)])

    compare()
    record_property("covered", dict(covered))
    assert len(covered) == 6 and min(covered.values()) >= 5, covered
