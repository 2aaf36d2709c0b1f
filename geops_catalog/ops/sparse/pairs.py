"""Element-wise ops on two sparse tensors, over the union of their entries."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...kernels.checks import require_rank
from ...runtime import OpError, Tensor, kernel, reserve
from .coo import (
    Sparse,
    Triple,
    implied_sizes,
    port_names,
    read_sparse,
    require_columns,
    require_one_each,
)
from .ordering import require_increasing, run_starts, sort_keys

_X1, _X2 = port_names("x1_"), port_names("x2_")


class _Union(NamedTuple):
    """Both operands' entries, x1's first, and which of them stand at each distinct index.

    In row-major order, `first[i]` and `last[i]` are x1's and x2's entry where both have one, and
    otherwise the same entry.
    """

    entries: Sparse
    first: Tensor
    last: Tensor


def _unite(x1_ports: Triple, x2_ports: Triple) -> _Union:
    x1, x2 = read_sparse(*x1_ports, _X1, min_rank=1), read_sparse(*x2_ports, _X2, min_rank=1)
    if x1.shape != x2.shape:
        raise OpError(f"x2_shape must equal x1_shape {x1.shape}, got {x2.shape}")
    indices = np.concatenate([x1.indices, x2.indices])
    keys = sort_keys(indices, x1.shape)
    require_increasing(keys[: len(x1.values)], x1.indices, "x1_indices")
    require_increasing(keys[len(x1.values) :], x2.indices, "x2_indices")
    # The stable sort finds the two ordered runs, and merges them in linear time.
    order = keys.argsort(kind="stable")
    starts = run_starts(keys.take(order))
    ends = np.append(starts, len(keys))[1:] - 1
    entries = Sparse(indices, np.concatenate([x1.values, x2.values]), x1.shape)
    return _Union(entries, order.take(starts), order.take(ends))


@kernel("SparseAdd", outputs=("sum_indices", "sum_values", "sum_shape"))
def sparse_add(
    x1_indices: Tensor,
    x1_values: Tensor,
    x1_shape: Tensor,
    x2_indices: Tensor,
    x2_values: Tensor,
    x2_shape: Tensor,
    thresh: Tensor,
) -> Triple:
    require_rank(thresh, "thresh", 0)
    entries, first, last = _unite(
        (x1_indices, x1_values, x1_shape), (x2_indices, x2_values, x2_shape)
    )
    shared = np.flatnonzero(first != last)
    sums = entries.values[first[shared]] + entries.values[last[shared]]
    entries.values[first[shared]] = sums
    dropped = shared[~(_magnitude(sums) >= thresh)]
    return entries.pick(np.delete(first, dropped) if len(dropped) else first).ports()


def _magnitude(x: Tensor) -> Tensor:
    # The magnitude of the least integer fits only the unsigned dtype.
    return np.abs(x).view(f"u{x.itemsize}") if x.dtype.kind == "i" else np.abs(x)


@kernel("SparseAddGrad", outputs=("x1_val_grad", "x2_val_grad"))
def sparse_add_grad(
    backprop_val_grad: Tensor, x1_indices: Tensor, x2_indices: Tensor, sum_indices: Tensor
) -> tuple[Tensor, Tensor]:
    ports = {"x1_indices": x1_indices, "x2_indices": x2_indices, "sum_indices": sum_indices}
    shapes = [implied_sizes(indices, name) for name, indices in ports.items()]
    for name, indices in ports.items():
        require_columns(indices, name, len(shapes[0]), "x1_indices")
    require_one_each(backprop_val_grad, "backprop_val_grad", sum_indices, "sum_indices")
    ends = np.cumsum([len(indices) for indices in ports.values()], dtype=object)
    reserve([ends[-1]], np.int64)
    sizes = list(map(max, *shapes))
    keys = np.split(sort_keys(np.concatenate(list(ports.values())), sizes), list(ends[:-1]))
    for own, (name, indices) in zip(keys, ports.items(), strict=True):
        require_increasing(own, indices, name)
    return (
        _look_up(keys[0], keys[2], backprop_val_grad),
        _look_up(keys[1], keys[2], backprop_val_grad),
    )


def _look_up(wanted: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """The value for each wanted key, or 0 where the ordered `keys` lack it."""
    places = keys.searchsorted(wanted)
    is_found = np.append(keys, -1)[places] == wanted
    found = np.zeros(len(wanted), values.dtype)
    found[is_found] = values[places[is_found]]
    return found


def _register_extreme(name: str, beats: Callable[[Tensor, Tensor], Tensor]) -> None:
    @kernel(name, outputs=("y_indices", "y_values"))
    def extreme(
        x1_indices: Tensor,
        x1_values: Tensor,
        x1_shape: Tensor,
        x2_indices: Tensor,
        x2_values: Tensor,
        x2_shape: Tensor,
    ) -> tuple[Tensor, Tensor]:
        entries, first, last = _unite(
            (x1_indices, x1_values, x1_shape), (x2_indices, x2_values, x2_shape)
        )
        left = np.where(first < len(x1_values), entries.values[first], 0)
        right = np.where(last >= len(x1_values), entries.values[last], 0)
        values = np.where(beats(right, left) | np.isnan(right), right, left)
        return entries.indices.take(first, 0), values


_register_extreme("SparseSparseMaximum", np.greater)
_register_extreme("SparseSparseMinimum", np.less)
