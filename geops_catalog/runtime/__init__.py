"""Validates calls and runs kernels. This module exports what a kernel needs."""

from ..schema.errors import OpError, Timeout, Unsupported
from ..schema.tensors import DEAD, Dead, DType, Tensor, dtype_name, is_float, round_to, size_of
from .checks import require, reserve, reserve_tensors
from .registry import Formats, OutputCount, OutputShapes, StoredDTypes, kernel
from .resources import Resource, Resources
from .scheduler import Until, Waits
from .undo import UndoDeque, UndoDict, UndoList, on_undo
from .waiters import announce

__all__ = [
    "DEAD",
    "DType",
    "Dead",
    "Formats",
    "OpError",
    "OutputCount",
    "OutputShapes",
    "Resource",
    "Resources",
    "StoredDTypes",
    "Tensor",
    "Timeout",
    "UndoDeque",
    "UndoDict",
    "UndoList",
    "Unsupported",
    "Until",
    "Waits",
    "announce",
    "dtype_name",
    "is_float",
    "kernel",
    "on_undo",
    "require",
    "reserve",
    "reserve_tensors",
    "round_to",
    "size_of",
]
