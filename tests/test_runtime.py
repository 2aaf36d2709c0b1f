import numpy as np
import pytest

import geops_catalog as geops

from .support import reg_op, write

INTS = "TensorType({DT_INT32, DT_INT64})"
LIST_DIFF = [
    f"INPUT(x, {INTS})",
    f"INPUT(y, {INTS})",
    f"OUTPUT(out, {INTS})",
    f"OUTPUT(idx, {INTS})",
]
OUT_IDX = "ATTR(out_idx, Type, DT_INT64)"
CALL = {"x": np.array([1, 2], np.int32), "y": np.array([1], np.int32)}


def session_for(tmp_path, *clauses):
    return geops.Session(geops.load(write(tmp_path / "ops.h", reg_op("ListDiff", *clauses))))


def test_kernels_bind_by_name_and_take_the_loaded_defaults(tmp_path):
    result = session_for(tmp_path, *reversed(LIST_DIFF), OUT_IDX).run("ListDiff", CALL)
    assert list(result) == ["idx", "out"]
    assert (result["out"].tolist(), result["idx"].dtype) == ([2], np.int64)


def test_what_the_kernel_does_not_know_is_never_ignored(tmp_path):
    more = ("ATTR(sorted, Bool, false)", f"OPTIONAL_INPUT(mask, {INTS})")
    session = session_for(tmp_path, *LIST_DIFF, OUT_IDX, *more)
    with pytest.warns(geops.UnknownAttributeWarning):
        assert session.run("ListDiff", CALL)["out"].tolist() == [2]
        with pytest.raises(geops.Unsupported, match="mask was given"):
            session.run("ListDiff", CALL | {"mask": [1]})
    with pytest.raises(geops.Unsupported, match="sorted is True"):
        session.run("ListDiff", CALL, {"sorted": True})


@pytest.mark.parametrize(
    "clause", [f"OUTPUT(z, {INTS})", f"INPUT(z, {INTS})", "REQUIRED_ATTR(z, Int)"]
)
def test_an_unknown_required_item_makes_an_op_not_runnable(tmp_path, clause):
    assert not session_for(tmp_path, *LIST_DIFF, OUT_IDX, clause).catalog.is_runnable("ListDiff")


@pytest.mark.parametrize(
    ("inputs", "attrs", "field", "words"),
    [
        ({"x": np.array([True]), "y": [1]}, {}, "x", "is bool, but it accepts float16"),
        (CALL | {"y": np.array([1], np.int64)}, {}, "y", "y is int64, but x is int32"),
        ({"x": CALL["x"]}, {}, "y", "required input"),
        (CALL | {"z": 1}, {}, "z", "It has x, y"),
        (CALL | {"y": [1.5]}, {}, "y", "without loss"),
        (CALL, {"out_idx": "float"}, "out_idx", "accepts int32, int64"),
        (CALL, {"out_idx": 1.5}, "out_idx", "a dtype such as"),
    ],
)
def test_a_refusal_names_the_op_and_the_field(inputs, attrs, field, words):
    with pytest.raises(geops.OpError, match=f"^ListDiff: .*{words}") as caught:
        geops.run("ListDiff", inputs, attrs)
    assert caught.value.field == field


def test_a_refusal_names_a_release_that_accepts_the_call():
    inputs = {"x": geops.tensor("bf16 [1, 1]")}
    with pytest.raises(geops.OpError, match=r"release v2\.6\.0 accepts"):
        geops.run("Identity", inputs)
    assert geops.Session(geops.load("v2.6.0")).run("Identity", inputs)["y"].tolist() == [1, 1]


def test_a_declared_dtype_with_no_arithmetic_is_unsupported():
    with pytest.raises(geops.Unsupported, match="qint8 is valid"):
        geops.run("ReduceSum", {"x": geops.tensor("qint8 [1]"), "axes": [0]})


def test_outputs_never_share_memory_with_inputs():
    x = np.arange(3, dtype=np.int32)
    y = geops.run("Identity", {"x": x})["y"]
    y[0] = 9
    assert x.tolist() == [0, 1, 2] and x.flags.writeable


def test_limits_are_settings(monkeypatch):
    monkeypatch.setenv("GEOPS_MAX_DYNAMIC_TENSORS", "2")
    with pytest.raises(geops.LimitExceeded, match="exceeds the limit of 2"):
        geops.run("IdentityN", {"x": [1, 2, 3]})
    monkeypatch.setenv("GEOPS_MAX_RUN_BYTES", "lots")
    with pytest.raises(geops.InputError, match="GEOPS_MAX_RUN_BYTES"):
        geops.Session()
