import numpy as np
import pytest

import geops_catalog as geops

INT32 = {"dtype": "int32"}


def create(session, size, **attrs):
    made = session.run("TensorArray", {"size": size}, INT32 | attrs)
    return {"handle": made["handle"], "flow_in": made["flow"]}


def test_a_huge_array_is_free_until_it_is_joined():
    session = geops.Session()
    array = create(session, 2**31 - 1, element_shape=[0])
    session.run("TensorArrayGrad", array, {"source": "loss"})
    assert session.resources.held_bytes < 2000
    with pytest.raises(geops.OpError, match="exceeds the limit"):
        session.run("TensorArrayConcat", array, INT32)


def test_the_size_cannot_outgrow_int32():
    session = geops.Session()
    array = create(session, 0, dynamic_size=True)
    with pytest.raises(geops.OpError, match="overflow int32"):
        session.run("TensorArrayWrite", array | {"index": 2**31 - 1, "value": np.int32(1)})
    assert session.run("TensorArraySize", array)["size"] == 0


def test_a_scalar_cannot_be_scattered():
    session = geops.Session()
    inputs = create(session, 1) | {"indices": [0], "value": np.int32(1)}
    with pytest.raises(geops.OpError, match="value must have rank 1 or more"):
        session.run("TensorArrayScatter", inputs)


def test_callers_cannot_change_what_is_stored():
    session = geops.Session()
    array, value = create(session, 1, clear_after_read=False), np.int32([[1, 2]])
    session.run("TensorArrayScatter", array | {"indices": [0], "value": value})
    value[:] = 0
    session.run("TensorArrayRead", array | {"index": 0}, INT32)["y"][:] = 0
    assert session.run("TensorArrayRead", array | {"index": 0}, INT32)["y"].tolist() == [1, 2]


def test_contents_tell_full_cleared_and_zero_slots_apart():
    session = geops.Session()
    array = create(session, 3)
    session.run("TensorArrayScatter", array | {"indices": [2, 0], "value": np.int32([[1], [2]])})
    session.run("TensorArrayRead", array | {"index": 0}, INT32)
    session.run("TensorArrayGrad", array, {"source": "loss"})
    forward, gradient = ([label for label, _ in r.contents()] for r in session.resources)
    assert forward == ["slot 0, read, cleared", "slot 2"]
    assert gradient == ["slot 0, zeros of shape [1]", "slot 2, zeros of shape [1]"]


def test_a_negative_length_is_refused_even_if_the_sum_is_right():
    session = geops.Session()
    inputs = create(session, 2) | {"value": np.int32([1, 2]), "lengths": [3, -1]}
    with pytest.raises(geops.OpError, match="lengths must not hold a negative size"):
        session.run("TensorArraySplit", inputs)
