"""Ops over groups of a sparse tensor's stored entries."""

from collections.abc import Callable

import numpy as np

from ...kernels.checks import as_axis, shape_of, zeros
from ...runtime import OpError, Tensor, kernel
from .coo import Sparse, Triple, port_names, read_sparse
from .ordering import in_order, run_starts, sort_keys, stable_sort
from .sums import sum_runs

# Takes values and where each run of them starts; gives one value for each run.
Reducer = Callable[[Tensor, Tensor], Tensor]

_X = port_names("x_")


def _reduce(x: Sparse, reduction_axes: Tensor, keep_dims: bool, reducer: Reducer) -> Sparse:
    if reduction_axes.ndim > 1:
        raise OpError(
            f"reduction_axes must be a scalar or a vector, got shape {shape_of(reduction_axes)}"
        )
    reduced = [
        as_axis(axis, x.rank, "reduction_axes") for axis in {*reduction_axes.ravel().tolist()}
    ]
    kept = [axis for axis in range(x.rank) if axis not in reduced]
    keys, order = stable_sort(sort_keys(x.indices, x.shape, kept))
    starts = run_starts(keys)
    values = reducer(x.values[order], starts)
    indices = x.indices.take(starts if isinstance(order, slice) else order[starts], 0)
    if not keep_dims:
        return Sparse(indices.take(kept, 1), values, [x.shape[axis] for axis in kept])
    indices[:, reduced] = 0
    return Sparse(indices, values, [1 if a in reduced else size for a, size in enumerate(x.shape)])


def _register(name: str, reducer: Reducer) -> None:
    @kernel(name)
    def to_dense(
        x_indices: Tensor,
        x_values: Tensor,
        x_shape: Tensor,
        reduction_axes: Tensor,
        *,
        keep_dims: bool,
    ) -> Tensor:
        x = read_sparse(x_indices, x_values, x_shape, _X)
        groups = _reduce(x, reduction_axes, keep_dims, reducer)
        y = zeros(groups.shape, x_values.dtype)
        y.reshape(-1)[sort_keys(groups.indices, groups.shape)] = groups.values
        return y

    @kernel(f"{name}Sparse", outputs=("y_indices", "y_values", "y_shape"))
    def to_sparse(
        x_indices: Tensor,
        x_values: Tensor,
        x_shape: Tensor,
        reduction_axes: Tensor,
        *,
        keep_dims: bool,
    ) -> Triple:
        x = read_sparse(x_indices, x_values, x_shape, _X)
        return _reduce(x, reduction_axes, keep_dims, reducer).ports()


_register("SparseReduceSum", sum_runs)
_register("SparseReduceMax", np.maximum.reduceat)


@kernel("SparseSoftmax")
def sparse_softmax(indices: Tensor, values: Tensor, shape: Tensor) -> Tensor:
    x = in_order(read_sparse(indices, values, shape, min_rank=2))
    starts = run_starts(sort_keys(x.indices, x.shape, range(x.rank - 1)))
    lengths = np.diff(starts, append=len(values))
    y = x.values - np.maximum.reduceat(x.values, starts).repeat(lengths)
    np.exp(y, out=y)
    y /= np.add.reduceat(y, starts).repeat(lengths)
    return y
