"""Kernels and calls, beside TensorFlow and NumPy."""

import inspect
import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import geops_catalog as geops

from .measure import BIN, Row, best_time, sized, timed, whole_process
from .workloads import FIRST_EIGHT, Workload, workloads


def our_call(work: Workload) -> Callable[[], Any]:
    session = geops.Session()
    ports = [port.name for port in session.catalog[work.op].inputs]
    return partial(session.run, work.op, dict(zip(ports, work.inputs, strict=False)), work.attrs)


def tensorflow_call(work: Workload) -> Callable[[], Any]:
    """The inputs are TensorFlow's own tensors already, and the result is left as one."""
    import tensorflow as tf

    function = getattr(tf.raw_ops, work.peer or work.op)
    tensors = [
        list(map(tf.constant, x)) if type(x) is list else tf.constant(x) for x in work.inputs
    ]
    inputs = dict(zip(inspect.signature(function).parameters, tensors, strict=False))
    return partial(function, **inputs, **work.attrs if work.peer_attrs is None else work.peer_attrs)


def calls() -> Iterator[Row]:
    ours = whole_process([BIN / "geops", "run", "Unique", "-i", "x=int32 [1, 1, 2]"], 5)
    first_op = "import tensorflow as tf; print(tf.raw_ops.Unique(x=[1, 1, 2]))"
    peer = whole_process([sys.executable, "-c", first_op], 3)
    yield timed("First result of a cold `geops run`, against TensorFlow", ours[0], peer[0], 0.15)
    yield sized("Its peak memory, against a budget", ours[1], 100e6, 1)
    x = np.array([1, 1, 2], np.int32)
    for work in (Workload("Unique", [x]), Workload("Add", [x, x], peer="AddV2")):
        times = (best_time(call(work), calls=2000) for call in (our_call, tensorflow_call))
        yield timed(
            f"A small {work.op} through `Session.run`, against `tf.raw_ops`",
            next(times),
            next(times),
            2,
        )
    single = np.random.default_rng(0).standard_normal((2048, 2048), np.float32)
    half = single.astype(np.float16)
    pair = best_time(our_call(Workload("MatMul", [half, half]))), best_time(lambda: single @ single)
    yield timed("2048 x 2048 float16 MatMul, against NumPy's float32", *pair, 2)


def kernels() -> Iterator[Row]:
    ratios = {}
    for work in workloads(10**6):
        title = ", ".join(filter(None, (work.op, work.note)))
        row = timed(title, best_time(our_call(work), 15), best_time(tensorflow_call(work), 15), 5)
        ratios[work.op] = row.ratio
        yield row
    for title, names in ((f"all {len(ratios)}", ratios), (", ".join(FIRST_EIGHT), FIRST_EIGHT)):
        mean = statistics.geometric_mean(ratios[name] for name in names)
        yield Row(f"**Geometric mean** of {title}", "", "", mean, 1)
