"""Calls that wait for one another in a graph end as they do on TensorFlow's threads."""

import random

import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog import Ref, Request

from . import remote
from .harness import attempt
from .results import Blocked, Refused, mismatch, within
from .tensorflow_waits import overlapping

QUEUE = {"handle": Ref("0", "handle")}


def producers_and_consumers(kind, dice):
    """As many elements are asked for as are offered, by calls that start in any order."""
    attrs = {"component_types": ["int64"], "shapes": [[]], "capacity": dice.choice([1, 2, 3, -1])}
    width = 2 if kind == "PriorityQueue" else 1
    types = {"component_types": ["int64"] * width}
    sizes = dice.choices([1, 1, 2, 3, 4], k=dice.randint(1, 4))
    calls = []
    for size, wanted in zip(sizes, dice.sample(sizes, len(sizes)), strict=True):
        rows = np.array(dice.sample(range(1000), size), np.int64)
        calls.append(Request("QueueEnqueueMany", QUEUE | {"components": [rows] * width}))
        op = dice.choice(["QueueDequeueMany", "QueueDequeueUpTo"][: 3 - width])
        calls.append(Request(op, QUEUE | {"n": np.array(wanted, np.int32)}, types))
    calls += [Request("QueueSize", QUEUE), Request("QueueIsClosed", QUEUE)]
    dice.shuffle(calls)
    if dice.random() < 0.5:
        close = Request("QueueClose", QUEUE, {"cancel_pending_enqueues": dice.random() < 0.3})
        calls.insert(len(calls) - dice.randrange(4), close)
    seeds = {"seed": 3} if kind == "RandomShuffleQueue" else {}
    return [Request(kind, {}, attrs | seeds), *calls]


@pytest.mark.parametrize("kind", ["FIFOQueue", "PriorityQueue", "RandomShuffleQueue"])
def test_overlapping_calls_agree_with_tensorflow(kind):
    dice, finished = random.Random(kind), 0
    for _ in range(40):
        case = producers_and_consumers(kind, dice)
        theirs = remote.call("tensorflow", overlapping, case)
        nodes = {str(place): request for place, request in enumerate(case)}
        ours = attempt(lambda nodes=nodes: list(geops.Session().run_graph(nodes).values()))
        # A graph fails as a whole, and a refusal ends it before any deadlock can show.
        failures = [failure for failure in (Refused(), Blocked()) if failure in theirs]
        assert not mismatch(ours, failures[0] if failures else theirs, within({})), case
        finished += not failures
    assert finished >= 10
