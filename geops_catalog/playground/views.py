"""Small pictures of results. A worker sends these back, never the tensors themselves."""

import math
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from ..runtime.state.resources import Resources
from ..tensors.arrays import DEAD, Tensor, dtype_name, is_float
from ..tensors.printing import format_item, format_literal, labelled

MAX_TENSORS = 16
_MAX_ROWS = 20
_LABELLED_SIDE, _IMAGE_SIDE = 12, 256


@dataclass
class Grid:
    """A matrix to colour. `labels` is given where it is small enough to write in."""

    caption: str
    values: Tensor
    labels: list[list[str]] | None = None


@dataclass
class TensorView:
    label: str
    facts: str
    literal: str
    grid: Grid | None = None


@dataclass
class ResourceView:
    label: str
    status: str
    rows: list[str] = field(default_factory=list)


def clipped(text: str, length: int) -> str:
    """Text that is short enough to show, and valid Unicode, as Streamlit needs."""
    text = text if len(text) <= length else text[: length - 1] + "…"
    return text.encode(errors="backslashreplace").decode()


def short_literal(value: Any, max_items: int = 6, length: int = 60) -> str:
    if isinstance(value, list):
        return clipped("; ".join(short_literal(item) for item in value[:4]), length)
    return "(empty)" if value is None else clipped(format_literal(value, max_items), length)


def port_views(port: str, value: Any) -> list[TensorView]:
    items = labelled(port, value)
    views = [_tensor_view(label, tensor) for label, tensor in items[:MAX_TENSORS]]
    if not items or len(items) > MAX_TENSORS:
        views.append(TensorView(port, f"{len(items):,} tensors in all", ""))
    return views


def _tensor_view(label: str, tensor: Any) -> TensorView:
    if tensor is DEAD:
        return TensorView(label, "dead: its branch was not taken", "")
    facts = f"{dtype_name(tensor.dtype)}, shape {list(tensor.shape)}"
    literal = clipped(format_literal(tensor, 200, width=50), 10_000)
    return TensorView(label, facts, literal, _heat_map(tensor))


def _heat_map(tensor: Tensor) -> Grid | None:
    """The first matrix of a numeric tensor with too many values to take in at a glance."""
    if tensor.size < 16 or not (is_float(tensor.dtype) or tensor.dtype.kind in "iub"):
        return None
    matrix = np.atleast_2d(tensor.squeeze())
    caption = "Heat map"
    if matrix.ndim > 2:
        caption += " of the first matrix" if tensor.ndim == matrix.ndim else " of the first slice"
        matrix = matrix[(0,) * (matrix.ndim - 2)]
    if max(matrix.shape) <= _LABELLED_SIDE:
        labels = [[f"{float(item):.3g}" for item in row] for row in matrix]
        return Grid(caption, matrix.astype(np.float64), labels)
    rows, columns = (math.ceil(size / _IMAGE_SIDE) for size in matrix.shape)
    caption += ", sampled" * (rows * columns > 1)
    values = matrix[::rows, ::columns].astype(np.float64)
    if (finite := values[np.isfinite(values)]).size:
        caption += f", from {finite.min():.3g} to {finite.max():.3g}"
    return Grid(caption, values)


def sparse_grid(name: str, indices: Any, values: Any, shape: Any) -> Grid | None:
    """A small, well-formed sparse vector or matrix, with its absent entries blank."""
    parts = (indices, values, shape)
    if not all(isinstance(part, np.ndarray) for part in parts) or shape.shape not in ((1,), (2,)):
        return None
    fits = values.ndim == 1 and indices.shape == (len(values), len(shape)) and len(values) < 500
    if not fits or indices.dtype.kind != "i" or shape.dtype.kind != "i" or values.dtype.names:
        return None
    if not ((shape > 0) & (shape <= _LABELLED_SIDE)).all():
        return None
    if not ((indices >= 0) & (indices < shape)).all():
        return None
    labels = np.full((1, *shape)[-2:], "", object)
    for index, value in zip(indices.tolist(), values, strict=True):
        place = (0, *index)[-2:]
        labels[place] = clipped(", ".join(filter(None, (labels[place], format_item(value)))), 24)
    return Grid(name, np.where(labels == "", 0.0, 1.0), labels.tolist())


def error_map(errors: Tensor) -> Grid:
    """The largest error in each block, on a log scale. The leading axes are laid end to end."""
    matrix = errors.reshape(-1, errors.shape[-1] if errors.ndim else 1)
    caption = f"Errors of {matrix.shape[0]:,} rows by {matrix.shape[1]:,} columns"
    for axis, size in enumerate(matrix.shape):
        matrix = np.maximum.reduceat(matrix, np.arange(0, size, math.ceil(size / 128)), axis)
    # On a linear scale, one outlier would hide every other error.
    wrong = np.isfinite(matrix) & (matrix > 0)
    decades = np.log10(matrix[wrong])
    matrix[wrong] = np.maximum(1 + (decades - decades.max(initial=-np.inf)) / 5, 0.1)
    return Grid(caption, matrix)


def error_histogram(errors: Tensor) -> dict[str, int]:
    """How many errors fall in each decade."""
    finite = errors[np.isfinite(errors) & (errors > 0)]
    decades, counts = np.unique(np.clip(np.floor(np.log10(finite)), -12, 3), return_counts=True)
    found = {"0": int(np.count_nonzero(errors == 0))}
    found |= {f"1e{int(decade)}": int(n) for decade, n in zip(decades, counts, strict=True)}
    return found | ({"NaN or inf": n} if (n := int(np.isinf(errors).sum())) else {})


def resource_views(resources: Resources) -> list[ResourceView]:
    views = []
    for resource in islice(resources, _MAX_ROWS):
        status = ", ".join(f"{key}: {value}" for key, value in resource.status().items())
        rows = [
            clipped(f"{label}: " + "; ".join(map(short_literal, tensors[:8])), 300)
            for label, tensors in islice(resource.contents(), _MAX_ROWS + 1)
        ]
        rows[_MAX_ROWS:] = ["…"] * (len(rows) > _MAX_ROWS)
        views.append(
            ResourceView(clipped(resources.label(resource), 200), clipped(status, 500), rows)
        )
    return views
