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
    inputs = {"data": geops.tensor("int32 [1, 1]")}
    with pytest.raises(geops.OpError, match="release core accepts"):
        geops.run("Data", inputs)
    assert geops.Session(geops.load("core")).run("Data", inputs)["out"].tolist() == [1, 1]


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


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([np.int64(3), -1], np.array([3, -1], np.int64)),
        ([np.float16([1, 2]), np.float16([3, 4])], np.float16([[1, 2], [3, 4]])),
        (list(np.array(["a", "éé"])), np.array([b"a", "éé".encode()], object)),
        ([np.bytes_(b"a"), b"b\0"], np.array([b"a", b"b\0"], object)),
    ],
)
def test_a_list_takes_the_dtype_of_its_numpy_values(given, expected):
    np.testing.assert_array_equal(geops.run("Data", {"x": given})["y"], expected, strict=True)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ([np.int8(3), 300], "without loss in int8"),
        ([np.int8(3), np.int16(3)], "mixes int8, int16"),
        ([np.int8([3]), 3], "mixes shapes"),
        ({1: 2}, "is no tensor"),
    ],
)
def test_a_list_is_never_changed_to_fit(given, words):
    with pytest.raises(geops.OpError, match=words):
        geops.run("Data", {"x": given})


def test_a_plain_bias_takes_the_dtype_of_the_operands():
    x = np.float16([[2]])
    assert geops.run("MatMul", {"x1": x, "x2": x, "bias": [1]})["y"].tolist() == [[5]]


@pytest.mark.parametrize(
    ("dtype", "expected"),
    [("int64", "int64"), ("float", "f4"), (np.dtype("f8"), "f8"), (0, "int32")],
)
def test_a_plain_constant_takes_the_dtype_that_is_named(dtype, expected):
    session = geops.Session(geops.load("core"))
    assert session.run("Const", attrs={"value": [1, 2], "dtype": dtype})["y"].dtype == expected


def test_plain_values_take_the_dtypes_that_a_queue_holds():
    session, types = geops.Session(), {"component_types": ["int8", "float16"]}
    queue = session.run("FIFOQueue", attrs=types)
    session.run("QueueEnqueue", queue | {"components": [1, [0.5, 2]]})
    with pytest.raises(geops.OpError, match="components: 300 cannot be held without loss in int8"):
        session.run("QueueEnqueue", queue | {"components": [300, 1]})
    with pytest.raises(geops.OpError, match=r"got \[int32, float16\]"):
        session.run("QueueEnqueue", queue | {"components": [np.int32(1), 1]})
    first, second = session.run("QueueDequeue", queue, types)["components"]
    np.testing.assert_array_equal(first, np.int8(1), strict=True)
    np.testing.assert_array_equal(second, np.float16([0.5, 2]), strict=True)


def test_plain_values_take_the_dtype_that_other_resources_hold():
    run = geops.Session().run
    stack = run("Stack", {"max_size": 1}, {"elem_type": "int64"})
    assert run("StackPush", stack | {"element": 1})["y"].dtype == np.int64

    array = {"handle": run("TensorArray", {"size": 1}, {"dtype": "int64"})["handle"]}
    array |= {"index": 0, "flow_in": 0}
    run("TensorArrayWrite", array | {"value": 2})
    assert run("TensorArrayRead", array, {"dtype": "int64"})["y"] == 2

    barrier = run("Barrier", attrs={"component_types": ["int8", "int64"], "shapes": [[], []]})
    run("BarrierInsertMany", barrier | {"keys": ["k"], "values": [3]}, {"component_index": 1})
    assert run("BarrierIncompleteSize", barrier)["size"] == 1

    run("MapStage", {"key": 1, "indices": [1], "values": [4]}, {"dtypes": ["int8", "int64"]})
    assert run("MapIncompleteSize")["size"] == 1


LONG = np.array([b"x" * 100_000], object)
ZEROS = np.zeros(100, np.int32)


@pytest.mark.parametrize(
    ("op", "inputs", "words"),
    [
        ("Fill", {"dims": [100], "value": LONG}, "to compute y"),
        ("BroadcastTo", {"x": LONG, "shape": [100]}, "to compute y"),
        ("Add", {"x1": LONG, "x2": [""] * 100}, "to compute y"),
        ("GatherV2", {"x": LONG, "indices": ZEROS, "axis": 0}, "to compute y"),
        ("GatherNd", {"x": LONG, "indices": ZEROS[:, None]}, "to compute y"),
        ("Pack", {"x": [LONG] * 100}, "with x"),
        ("Data", {"x": np.broadcast_to(LONG, 2**27)}, "x: its size"),
    ],
)
def test_repeated_text_counts_against_the_limit(op, inputs, words):
    with pytest.raises(geops.OpError, match=f"{words}.* exceeds the limit of 1 MB"):
        geops.Session(limits=geops.Limits(run_bytes=10**6)).run(op, inputs)


def test_output_counts_are_checked_on_a_dead_branch_too():
    with pytest.raises(geops.OpError, match="y has 2 tensors, but output_counts says 3"):
        geops.run("Split", {"split_dim": 0, "x": geops.DEAD}, {"num_split": 2}, {"y": 3})


def test_an_output_shape_may_be_an_array():
    assert geops.run("Neg", {"x": [1, 2]}, output_shapes={"y": np.array([2])})["y"].shape == (2,)


def test_a_plain_value_is_no_handle():
    with pytest.raises(geops.OpError, match="handle: 1 is no handle"):
        geops.run("QueueSize", {"handle": 1})


def test_a_stack_of_a_dtype_with_no_arithmetic_is_unsupported():
    with pytest.raises(geops.Unsupported, match="elem_type as qint8 is valid"):
        geops.run("Stack", {"max_size": 1}, {"elem_type": "qint8"})


def test_a_half_precision_product_may_be_kept_in_float32():
    inputs = {"x1": np.float16([[2048, 1]]), "x2": np.float16([[1], [1]])}
    assert geops.run("MatMulV2", inputs)["y"].tolist() == [[2048]]
    y = geops.run("MatMulV2", inputs, output_dtypes={"y": "fp32"})["y"]
    np.testing.assert_array_equal(y, np.float32([[2049]]), strict=True)
    with pytest.raises(geops.Unsupported, match="y cannot be float32"):
        geops.run("Abs", {"x": np.float16([1])}, output_dtypes={"y": "float32"})
