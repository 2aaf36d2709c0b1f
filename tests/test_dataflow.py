"""Graphs: dead tensors, frames, waiting, limits, and how their work grows."""

import sys
from dataclasses import replace

import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog import DEAD, Limits, Ref, Request, Session

from .graphs import Builder, i32

TRUE, FALSE = np.array(True), np.array(False)
INT32 = {"component_types": ["int32"]}


def run(graph, *refs, session=None):
    results = (session or Session()).run_graph(graph)
    values = [results[ref.node][ref.port] for ref in refs]
    return [value if value is DEAD else np.asarray(value).tolist() for value in values]


def trace(graph, session=None):
    firings = []
    (session or Session()).run_graph(graph, firings.append)
    return firings


def new_queue(session, **attrs):
    return session.run("FIFOQueue", {}, INT32 | attrs)["handle"]


def size(session, queue):
    return session.run("QueueSize", {"handle": queue})["size"]


def enqueue(g, queue, value, **options):
    return g.add("QueueEnqueue", handle=queue, components=[value], **options)


def dequeue(g, queue, **options):
    return Ref(g.add("QueueDequeue", INT32, handle=queue, **options).node, "components", 0)


def batch(g, x, after=(), **attrs):
    defaults = {"num_batch_threads": 1, "batch_timeout_micros": 100, "grad_timeout_micros": 0}
    return g.add("Batch", defaults | attrs, x_tensors=[x], after=after, output="y_tensors")


class TestDeadTensors:
    def test_a_dead_branch_has_no_effects(self):
        session, g = Session(), Builder()
        queue = new_queue(session)
        false, true = g.switch(i32(7), TRUE)
        enqueue(g, queue, false)
        skipped = dequeue(g, queue, after=[g.add("Identity", x=false)])
        assert session.run_graph(g)[skipped.node] == {"components": [DEAD]}
        assert size(session, queue) == 0
        assert run(g, true, session=session) == [7]

    def test_a_control_edge_from_a_switch_is_live(self):
        g = Builder()
        false, _ = g.switch(i32(1), TRUE)
        assert run(g, g.add("Identity", x=i32(2), after=[false])) == [2]

    def test_a_dead_literal_in_a_list_kills_what_follows(self):
        session, g = Session(), Builder()
        put = enqueue(g, new_queue(session), DEAD)
        assert run(g, g.add("Identity", x=i32(2), after=[put]), session=session) == [DEAD]

    def test_merge_fires_once_for_the_first_to_arrive(self):
        g = Builder()
        late = g.add("Identity", x=g.add("Identity", x=i32(1)))
        merge = g.add("Merge", x=[late, g.add("Identity", x=i32(2))])
        assert run(g, merge, replace(merge, port="value_index")) == [2, 1]
        assert [firing.node for firing in trace(g)].count(merge.node) == 1

    def test_merge_does_not_wait_for_a_branch_that_waits_for_it(self):
        session, g = Session(), Builder()
        queue = new_queue(session)
        merge = g.add("Merge", x=[dequeue(g, queue), g.add("Identity", x=i32(2))])
        enqueue(g, queue, merge)
        assert run(g, merge, session=session) == [2]

    def test_merge_waits_for_a_control_edge_but_survives_a_dead_one(self):
        g = Builder()
        dead = g.add("Identity", x=g.add("Identity", x=g.switch(i32(1), TRUE)[0]))
        merge = g.add("Merge", x=[g.add("Identity", x=i32(2))], after=[dead])
        assert [(f.node, f.dead) for f in trace(g)[-2:]] == [(dead.node, True), (merge.node, False)]

    @pytest.mark.parametrize(("data", "expected"), [(i32(5), [5, 2]), (DEAD, [DEAD, DEAD])])
    def test_merge_reads_all_the_outputs_of_switch_n(self, data, expected):
        inputs = {"data": data, "pred_value": 2}
        g = Builder(n=Request("SwitchN", inputs, output_counts={"output": 3}))
        merge = g.add("Merge", x=Ref("n", "output"))
        assert run(g, merge, replace(merge, port="value_index")) == expected


class TestLoops:
    @pytest.mark.parametrize("count", [0, 1, 5])
    def test_a_sum_with_a_constant(self, count):
        g = Builder()
        scale = g.enter(i32(3), "sum", constant=True)

        def body(i, total):
            return [g.add("Add", x1=total, x2=g.add("Mul", x1=i, x2=scale))]

        assert run(g, *g.repeat("sum", count, body, i32(0))) == [count, 3 * sum(range(count))]

    def test_a_late_constant_reaches_iterations_that_have_begun(self):
        session, g = Session(), Builder()
        queue = new_queue(session)
        late = g.enter(dequeue(g, queue), "sum", constant=True)
        count, total = g.repeat("sum", 4, lambda _, t: [g.add("Add", x1=t, x2=late)], i32(0))
        enqueue(g, queue, count)
        assert run(g, total, session=session) == [16]

    def test_a_loop_in_a_dead_branch_exits_dead(self):
        g = Builder()
        false, true = g.switch(i32(0), TRUE)
        (count,) = g.repeat("skipped", 3, lambda _: None, first=false)
        assert run(g, count, g.add("Merge", x=[count, true])) == [DEAD, 0]

    def test_nested_loops_run_in_the_order_of_their_source(self):
        g = Builder()

        def outer(i):
            g.repeat("inner", 3, lambda j: g.add("Identity", x=j, name="body"), first=i)

        g.repeat("outer", 3, outer)
        seen = [f for f in trace(g) if f.node == "body" and not f.dead]
        assert [(f.iterations, f.outputs["y"]) for f in seen] == [
            ((("outer", i), ("inner", j - i)), j) for i in range(3) for j in range(i, 3)
        ]

    def test_loops_nest_deeper_than_python_recurses(self):
        g, value, depth = Builder(), DEAD, sys.getrecursionlimit() + 10
        for level in range(depth):
            value = g.enter(value, f"level{level}")
        for _ in range(depth):
            value = g.add("Exit", x=value)
        assert run(g, value) == [DEAD]

    def test_a_queue_node_in_a_loop_is_one_queue(self):
        g = Builder()

        def body(i, _):
            queue = g.add("FIFOQueue", INT32, after=[g.add("Identity", x=i)], output="handle")
            return [g.add("QueueSize", handle=queue, after=[enqueue(g, queue, i)], output="size")]

        assert run(g, g.repeat("fill", 4, body, i32(0))[1]) == [4]

    @pytest.mark.parametrize("capacity", [1, 3, -1])
    def test_two_loops_talk_through_a_queue_in_order(self, capacity):
        session, g = Session(), Builder()
        queue = new_queue(session, capacity=capacity)

        def consume(i, digits):
            digit = dequeue(g, queue, after=[g.add("Identity", x=i)])
            return [g.add("Add", x1=g.add("Mul", x1=digits, x2=i32(10)), x2=digit)]

        _, digits = g.repeat("consume", 7, consume, i32(0))
        g.repeat("produce", 7, lambda i: enqueue(g, queue, i))
        assert run(g, digits, session=session) == [123456]

    def test_a_waiting_node_does_not_hold_up_later_iterations(self):
        g = Builder()
        last = []

        def body(i):
            last.append(batch(g, g.add("Add", x1=i, x2=i32([0])), max_batch_size=3))

        g.repeat("callers", 5, body)
        seen = [f for f in trace(g) if f.node == last[0].node and not f.dead]
        batches = [(f.outputs["y_tensors"][0].tolist(), f.clock_micros) for f in seen]
        assert [entry for entry in batches if entry[0]] == [([0, 1, 2], 0), ([3, 4], 100)]


class TestVirtualClock:
    def test_deadlines_pass_in_order_of_time(self):
        g = Builder()
        slow = batch(g, i32([1]), max_batch_size=2, batch_timeout_micros=10**12)
        quick = batch(g, i32([2]), max_batch_size=2, batch_timeout_micros=5)
        then = batch(g, i32([3]), max_batch_size=2, batch_timeout_micros=7, after=[quick])
        expected = [(quick.node, 5), (then.node, 12), (slow.node, 10**12)]
        assert [(f.node, f.clock_micros) for f in trace(g)] == expected

    def test_a_batch_times_out_from_its_first_caller(self):
        g = Builder()
        shared = {"max_batch_size": 9, "shared_name": "s"}
        batch(g, i32([1]), **shared)
        delay = batch(g, i32([0]), max_batch_size=2, batch_timeout_micros=60)
        batch(g, i32([2]), after=[delay], **shared)
        last = trace(g)[-1]
        assert (last.clock_micros, last.outputs["y_tensors"][0].tolist()) == (100, [1, 2])

    def test_a_wait_that_ended_does_not_move_the_clock(self):
        session, g = Session(), Builder()
        for value in (1, 2):
            batch(g, i32([value]), max_batch_size=2, shared_name="s")
        session.run_graph(g)
        assert session.resources.now == 0


class TestNothingHangs:
    def test_a_deadlock_names_each_waiter_and_its_reason(self):
        session, g = Session(), Builder()
        dequeue(g, new_queue(session), name="reader")
        enqueue(g, new_queue(session, capacity=0), i32(1), name="writer")
        expected = r"deadlock: reader \(QueueDequeue\) .* empty.*; writer \(QueueEnqueue\) .* full"
        with pytest.raises(geops.WouldBlock, match=expected):
            session.run_graph(g)

    def test_a_cycle_names_its_nodes(self):
        g = Builder()
        g.add("Identity", x=g.add("Identity", x=Ref("b", "y"), name="a"), name="b")
        with pytest.raises(geops.WouldBlock, match=r"a \(Identity\) .* from b; b .* from a"):
            run(g)

    @pytest.mark.parametrize("place", ["test", "body"])
    def test_a_constant_that_is_not_marked_is_named(self, place):
        g = Builder()
        once = g.enter(i32(2), "loop", name="once")
        g.loop(
            "loop",
            lambda i: g.add("Less", x1=i, x2=once if place == "test" else i32(9)),
            lambda i: [g.add("Add", x1=i, x2=once if place == "body" else i32(1))],
            i32(0),
        )
        with pytest.raises(geops.WouldBlock, match="set is_constant on once"):
            run(g)

    def test_an_inner_loop_that_starves_later_is_named(self):
        g = Builder()
        once = g.enter(i32(2), "outer", name="once")

        def body(i, _):
            step = g.enter(g.add("Add", x1=i, x2=once), "inner", constant=True)
            return g.repeat("inner", 2, lambda _, t: [g.add("Add", x1=t, x2=step)], i, first=i)[1:]

        g.repeat("outer", 3, body, i32(0))
        with pytest.raises(geops.WouldBlock, match="set is_constant on once"):
            run(g)

    def test_an_endless_loop_stops_at_the_firing_limit(self):
        g, firings = Builder(), []
        g.loop("spin", lambda x: x, lambda x: [x], TRUE)
        with pytest.raises(geops.LimitExceeded, match=r"exceeds the limit of 500, .* of 'spin'"):
            Session(limits=Limits(firings=500)).run_graph(g, firings.append)
        assert 490 < len(firings) <= 500

    def test_an_endless_loop_says_who_waits_in_it(self):
        session, g = Session(limits=Limits(firings=200)), Builder()
        queue = new_queue(session)
        g.repeat("spin", 10**9, lambda i: dequeue(g, queue, after=[i], name="reader"))
        with pytest.raises(geops.LimitExceeded, match=r"reader \(QueueDequeue\) waits"):
            session.run_graph(g)

    @pytest.mark.parametrize(
        ("ending", "error"),
        [
            (lambda g, _, done: g.add("Add", x1=done, x2=np.ones(1)), geops.OpError),
            (lambda g, queue, _: [dequeue(g, queue) for _ in range(9)], geops.WouldBlock),
            (lambda g, *_: g.loop("spin", lambda x: x, lambda x: [x], TRUE), geops.LimitExceeded),
        ],
    )
    def test_a_refused_graph_changes_nothing(self, ending, error):
        session, g = Session(limits=Limits(firings=500)), Builder()
        queue = new_queue(session)
        session.run("QueueEnqueue", {"handle": queue, "components": [i32(42)]})
        resources = session.resources
        before = (list(resources), resources.now, resources.held_bytes)
        g.add("FIFOQueue", INT32 | {"shared_name": "new"}, after=[dequeue(g, queue)])
        batch(g, i32([1]), max_batch_size=2)
        ending(g, queue, *g.repeat("fill", 3, lambda i: enqueue(g, queue, i)))
        with pytest.raises(error):
            session.run_graph(g)
        assert (list(resources), resources.now, resources.held_bytes) == before
        assert session.run("QueueDequeue", {"handle": queue}, INT32) == {"components": [42]}
        assert size(session, queue) == 0


class TestWiring:
    SOURCES = {  # noqa: RUF012
        "one": Request("Identity", {"x": i32(1)}),
        "many": Request("SwitchN", {"data": 1, "pred_value": 0}, output_counts={"output": 2}),
        "inside": Request("Enter", {"x": 1}, {"frame_name": "loop", "is_constant": False}),
        "next": Request("NextIteration", {"x": Ref("inside", "y")}),
    }

    @pytest.mark.parametrize(
        ("node", "message"),
        [
            (Request("Identity", {"x": Ref("ones", "y")}), "no node 'ones'. Did you mean one"),
            (Request("Identity", {"x": 1}, after=("absent",)), "no node 'absent'"),
            (Request("Identity", {"x": 1}, after="one"), "after must be a list"),
            (Request("Identity", {"x": Ref("one", "z")}), r"one \(Identity\) has y"),
            (Request("Identity", {"z": Ref("one", "y")}), "no input 'z'"),
            (Request("Identity", {"x": Ref("one", "y", 0)}), "y is a single tensor"),
            (Request("Identity", {"x": Ref("many", "output")}), "a list; pick one"),
            (Request("Identity", {"x": [Ref("one", "y")]}), "takes one tensor"),
            (Request("Identity", {"x": Ref("many", "output", 2)}), "there are 2 tensors"),
            (Request("Identity", {"x": Ref("many", "output", -1)}), "there are 2 tensors"),
            (Request("Add", {"x1": Ref("one", "y"), "x2": Ref("inside", "y")}), "different frames"),
            (Request("Exit", {"x": Ref("one", "y")}), "not inside a loop"),
            (Request("Merge", {"x": [0, Ref("next", "y")]}), "must come through an Enter"),
            (Request("Merge", {"x": [Ref("next", "y")]}), "must come through an Enter"),
        ],
    )
    def test_a_fault_names_its_node(self, node, message):
        with pytest.raises(geops.OpError, match=message) as caught:
            Session().run_graph(self.SOURCES | {"faulty": node})
        assert (caught.value.node, caught.value.op) == ("faulty", node.op)

    def test_an_exit_may_be_live_only_once(self):
        g = Builder()
        g.repeat("loop", 2, lambda i: g.add("Exit", x=i, name="leak"))
        with pytest.raises(geops.OpError, match=r"leak \(Exit\): it is live in two iterations"):
            run(g)

    def test_one_tensor_may_stand_for_a_list_of_one(self):
        g = Builder()
        assert run(g, g.add("Merge", x=g.add("Identity", x=i32(3)))) == [3]

    def test_each_output_is_the_caller_s_own(self):
        g, x = Builder(), i32([1])
        first = g.add("Identity", x=x)
        second = g.add("Identity", x=first)
        results = Session().run_graph(g)
        results[first.node]["y"][0] = 9
        assert (x[0], results[second.node]["y"][0]) == (1, 1)


class TestMemory:
    BLOCK = np.ones(10_000, np.int32)

    def session(self, blocks):
        return Session(limits=Limits(run_bytes=blocks * self.BLOCK.nbytes))

    def test_a_quick_counter_does_not_pile_up_tensors_for_a_slow_body(self):
        g = Builder()

        def body(i, total):
            for _ in range(20):
                total = g.add("Identity", x=total)
            return [g.add("Add", x1=total, x2=g.add("Mul", x1=i, x2=self.BLOCK))]

        _, total = g.repeat("sum", 100, body, 0 * self.BLOCK)
        assert run(g, total, session=self.session(30)) == [[4950] * len(self.BLOCK)]

    def test_tensors_on_edges_count_together(self):
        g = Builder()
        for value in range(5):
            g.add("Add", x1=self.BLOCK, x2=i32(value))
        with pytest.raises(geops.LimitExceeded, match="run's tensors"):
            run(g, session=self.session(4))

    def test_copies_for_the_caller_count(self):
        g, value = Builder(), self.BLOCK
        for _ in range(5):
            value = g.add("Identity", x=value)
        with pytest.raises(geops.LimitExceeded, match="graph's outputs"):
            run(g, session=self.session(4))

    def test_what_is_kept_for_an_undo_counts(self):
        session, g = self.session(20), Builder()
        queue = new_queue(session)

        def body(i):
            dequeue(g, queue, after=[enqueue(g, queue, g.add("Mul", x1=i, x2=self.BLOCK))])

        g.repeat("stream", 100, body)
        with pytest.raises(geops.LimitExceeded, match="run's tensors"):
            session.run_graph(g)


def long_loop(g, session, n):
    queue = new_queue(session)
    step = g.enter(i32(1), "loop", constant=True)
    g.repeat("loop", n, lambda i: enqueue(g, queue, g.add("Add", x1=i, x2=step)))


def many_inner_loops(g, session, n):
    g.repeat("outer", n, lambda i: g.repeat("inner", 0, lambda _: None, first=i))


def wide_merge(g, session, n):
    inputs = {"data": i32(1), "pred_value": n - 1}
    g["n"] = Request("SwitchN", inputs, output_counts={"output": n})
    g.add("Merge", x=[Ref("n", "output", i) for i in range(n)])


def calls_made(build, n):
    """How many Python functions a graph of size `n` calls."""
    session, g = Session(), Builder()
    build(g, session, n)
    calls = 0

    def count(_, event, __):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        session.run_graph(g)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("build", [long_loop, many_inner_loops, wide_merge])
def test_work_is_linear(build):
    _, small, medium, large = (calls_made(build, n) for n in (2, 50, 100, 150))
    assert large - medium <= 1.02 * (medium - small)
