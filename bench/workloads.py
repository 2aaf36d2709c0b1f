"""The calls that are timed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

# These sum in float64, where TensorFlow sums in float32, so they have no target against it.
SUMMING = (
    "SparseSoftmax", "SparseReduceSum", "SparseTensorDenseMatMul", "SoftmaxV2", "ReduceSum",
    "Cumsum", "UnsortedSegmentSum", "MatMul", "Conv2D",
)  # fmt: skip


@dataclass(frozen=True)
class Workload:
    op: str
    # In the order of the op's ports, which is also TensorFlow's.
    inputs: list[Any]
    attrs: dict[str, Any] = field(default_factory=dict)
    # TensorFlow's name and attributes, where they differ.
    peer: str = ""
    peer_attrs: dict[str, Any] | None = None
    note: str = ""


def workloads(size: int) -> Iterator[Workload]:
    """Calls whose main input has about `size` elements, or entries for a sparse tensor."""
    rng = np.random.default_rng(0)
    side, i32 = math.isqrt(size), np.int32

    def floats(*shape: int) -> Any:
        return rng.standard_normal(shape, np.float32)

    def ints(high: int, *shape: int) -> Any:
        return rng.integers(high, size=shape, dtype=i32)

    def sparse(ordered: bool = True) -> list[Any]:
        places = rng.choice(10 * side * side, size, replace=False)
        places = np.sort(places) if ordered else places
        shape = np.array([10 * side, side])
        return [np.stack(np.divmod(places, side), 1), floats(size), shape]

    x, y, image = floats(side, side), floats(side, side), floats(size // 100_000, 56, 56, 32)
    yield Workload("Unique", [ints(size // 10, size)])
    yield Workload("ListDiff", [ints(size, size), ints(size, size // 10)])
    yield Workload("Where", [x > 0])
    yield Workload("LowerBound", [np.sort(x), y])
    yield Workload("MatrixBandPart", [x, np.int64(100), np.int64(100)])
    yield Workload("MirrorPad", [x, np.full((2, 2), 8, i32)], {"mode": "REFLECT"})
    yield Workload("ReverseSequence", [x, ints(side, side)], {"seq_dim": 1})
    entries = sparse()
    yield Workload("SparseReorder", sparse(ordered=False), note="shuffled")
    yield Workload("SparseSoftmax", entries)
    yield Workload("SparseReduceSum", [*entries, np.array([1], i32)])
    yield Workload("SparseToDense", [entries[0], entries[2], entries[1], np.float32(0)])
    yield Workload("SparseTensorDenseMatMul", [*entries, floats(side, 16)])
    yield Workload("SparseAdd", [*entries, *sparse(), np.float32(0)])
    yield Workload("DynamicPartition", [floats(size), ints(4, size)], {"num_partitions": 4})
    halves = np.split(rng.permutation(size).astype(i32), 2)
    yield Workload("DynamicStitch", [halves, np.split(floats(size), 2)], {"N": 2}, peer_attrs={})
    yield Workload("Add", [x, y], peer="AddV2")
    yield Workload("Cast", [x], {"dst_type": "float16"}, "", {"DstT": "float16"}, "to float16")
    yield Workload("Exp", [x])
    yield Workload("Less", [x, y])
    yield Workload("SelectV2", [x > 0, x, y])
    yield Workload("Relu", [x])
    yield Workload("SoftmaxV2", [x], peer="Softmax")
    yield Workload("ReduceSum", [x, np.array([1], i32)], peer="Sum")
    yield Workload("ArgMaxV2", [x, i32(1)], peer="ArgMax")
    yield Workload("Cumsum", [x, i32(1)])
    yield Workload("TopKV2", [x, i32(10)])
    yield Workload("Transpose", [x, np.array([1, 0], i32)])
    yield Workload("ConcatV2", [[x, y], i32(1)], {"N": 2}, peer_attrs={})
    yield Workload("GatherV2", [x, ints(side, side), i32(0)])
    yield Workload("UnsortedSegmentSum", [floats(size), ints(1000, size), i32(1000)])
    yield Workload("MatMul", [floats(size // 1000, 1000), floats(1000, 1000)])
    steps = {"strides": [1, 1, 1, 1]}
    yield Workload(
        "Conv2D", [image, floats(3, 3, 32, 32)], steps | {"pads": [1, 1, 1, 1]},
        peer_attrs=steps | {"padding": "SAME"},
    )  # fmt: skip
    window = [1, 2, 2, 1]
    yield Workload("MaxPool", [image], {"ksize": window, "strides": window, "padding": "VALID"})
    yield Workload("ResizeBilinearV2", [image, np.array([64, 64], i32)], peer="ResizeBilinear")
