"""Giving every row of a sparse tensor an entry, and the gradient of that."""

import numpy as np

from ...kernels.checks import require_in_range, require_rank
from ...runtime import Tensor, kernel, reserve
from .coo import read_sparse
from .ordering import stable_sort
from .sums import sum_runs


@kernel(
    "SparseFillEmptyRows",
    outputs=("y_indices", "y_values", "empty_row_indicator", "reverse_index_map"),
)
def sparse_fill_empty_rows(
    indices: Tensor, values: Tensor, dense_shape: Tensor, default_value: Tensor
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    x = read_sparse(indices, values, dense_shape, ("indices", "values", "dense_shape"), min_rank=1)
    require_rank(default_value, "default_value", 0)
    reserve((x.shape[0], x.rank), np.int64)
    is_empty = np.ones(x.shape[0], bool)
    is_empty[indices[:, 0]] = False
    empty_rows = np.flatnonzero(is_empty)
    count = len(values) + len(empty_rows)

    # An entry moves on by one place for each empty row before its own, and the other way round.
    rows, order = stable_sort(indices[:, 0])
    places = np.empty(len(values), np.int64)
    places[order] = np.arange(len(values)) + empty_rows.searchsorted(rows)
    fillers = np.arange(len(empty_rows)) + rows.searchsorted(empty_rows)

    y_indices = np.zeros(reserve((count, x.rank), np.int64), np.int64)
    y_indices[places] = indices
    y_indices[fillers, 0] = empty_rows
    y_values = default_value.repeat(count)
    y_values[places] = values
    return y_indices, y_values, is_empty, places


@kernel("SparseFillEmptyRowsGrad", outputs=("y_value", "y_default_value"))
def sparse_fill_empty_rows_grad(
    reverse_index_map: Tensor, grad_values: Tensor
) -> tuple[Tensor, Tensor]:
    require_rank(reverse_index_map, "reverse_index_map", 1)
    require_rank(grad_values, "grad_values", 1)
    require_in_range(reverse_index_map, "reverse_index_map", len(grad_values))
    of_fillers = np.append(grad_values, np.zeros(1, grad_values.dtype))
    of_fillers[reverse_index_map] = 0
    return grad_values[reverse_index_map], sum_runs(of_fillers, np.zeros(1, np.intp))[0]
