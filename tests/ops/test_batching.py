import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog import Request
from geops_catalog.catalog.catalog import bundled

NO_INDEX = np.zeros((0, 3), np.int64)
BATCH = {
    "num_batch_threads": 1,
    "max_batch_size": 3,
    "batch_timeout_micros": 100,
    "grad_timeout_micros": 0,
    "shared_name": "s",
}


def batch(x, **attrs):
    return Request("Batch", {"x_tensors": [np.array(x)]}, BATCH | attrs)


def unbatch(x, index, key, timeout=50):
    inputs = {"x_tensor": np.array(x), "index": index, "id": key}
    return Request("Unbatch", inputs, {"timeout_micros": timeout})


def grad(x, index, key, **inputs):
    defaults = {"x_input": np.array(x), "index": index, "grad": np.ones(1), "id": key}
    return Request("UnbatchGrad", defaults | inputs)


def together(*requests):
    return list(geops.Session().run_graph({f"n{i}": r for i, r in enumerate(requests)}).values())


@pytest.mark.parametrize(
    ("release", "order"),
    [("core", ["y_index", "y_id", "y_tensors"]), ("v2.6.0", ["y_tensors", "y_index", "y_id"])],
)
def test_batch_outputs_keep_their_meaning_in_each_release_s_order(release, order):
    outputs = geops.Session(bundled(release)).submit(batch([5, 6]))
    assert list(outputs) == order
    assert outputs["y_tensors"][0].tolist() == [5, 6]
    assert outputs["y_index"].tolist() == [[outputs["y_id"], 0, 2]]


def test_calls_in_a_row_are_separate_batches_with_fresh_ids():
    session = geops.Session()
    first, second = session.submit(batch([1])), session.submit(batch([2], max_batch_size=1))
    assert first["y_id"] != second["y_id"]
    assert second["y_tensors"][0].tolist() == [2]


def test_padding_passes_over_a_caller_with_no_rows():
    _, last = together(*(batch(x, allowed_batch_sizes=[3]) for x in ([], [7.0])))
    assert last["y_tensors"][0].tolist() == [7, 7, 7]
    assert last["y_index"][:, 1:].tolist() == [[0, 0], [0, 1]]


@pytest.mark.parametrize(
    ("requests", "message"),
    [
        ([batch([], allowed_batch_sizes=[3])], "no row with which to pad"),
        ([batch([1]), batch([1.5])], "cannot be joined"),
        ([batch([1]), batch([1], batch_timeout_micros=9)], "batch_timeout_micros is 9, but"),
        ([batch([1, 2], max_enqueued_batches=1)] * 2, "max_enqueued_batches is 1"),
        ([batch([1], max_batch_size=2**40, allowed_batch_sizes=[2**40])], "exceeds the limit"),
        ([unbatch(1.0, NO_INDEX, 1)], "x_tensor must have rank 1 or more"),
        ([unbatch([1.0], [1, 0, 1], 1)], r"index must have shape \[n, 3\]"),
        ([unbatch([1.0, 2], [[1, 0, 1], [1, 1, 2]], 1)], "already waiting"),
        ([unbatch([1.0, 2], [[1, 0, 1], [2, 1, 2]], 1), unbatch([1], NO_INDEX, 2)], "are float64"),
        ([grad([], NO_INDEX, 1, grad=np.ones(()))], "grad must have rank 1 or more"),
        (
            [grad([1.0], [[3, 0, 1]], 1), grad([1.0], [[3, 0, 1]], 2), grad([], NO_INDEX, 3)],
            "the gradient for id 3 has not come",
        ),
    ],
)
def test_refusals(requests, message):
    with pytest.raises(geops.OpError, match=message):
        together(*requests)


def test_unbatch_reads_each_span_from_its_start():
    assert together(unbatch([5, 6, 7], [[1, 1, 3]], 1))[0]["y_tensor"].tolist() == [6, 7]


def test_rows_wait_only_as_long_as_the_timeout():
    session = geops.Session()
    session.submit(unbatch([5.0, 6, 7], [[1, 0, 1], [2, 1, 2], [3, 2, 3]], 1, timeout=150))
    session.submit(batch([0]))
    assert session.submit(unbatch([], NO_INDEX, 2))["y_tensor"].tolist() == [6]
    session.submit(batch([0]))
    with pytest.raises(geops.Timeout):
        session.submit(unbatch([], NO_INDEX, 3))


def test_a_refused_unbatch_leaves_no_rows():
    session = geops.Session()
    for request in (unbatch([5.0], [[1, 0, 1]], 2), unbatch([], NO_INDEX, 1)):
        with pytest.raises(geops.Timeout):
            session.submit(request)
