"""The comparison covers every op, and notices a broken kernel."""

import functools
from dataclasses import replace

import numpy as np
import pytest

from geops_catalog.api import bundled
from geops_catalog.catalog.descriptions import descriptions
from geops_catalog.runtime.registry import KERNELS

from .harness import prove
from .registry import all_proofs

PROOFS = {op: proof for _, proof in all_proofs() for op in proof.ops}
BROKEN = """Unique SparseReorder QueueDequeue TensorArrayRead Switch Batch Add Exp Less Relu
ReduceSum Transpose GatherV2 MatMul Conv2D MaxPool RmsNorm RotaryMul
ResizeBilinearV2 AscendQuant""".split()


def spoilt(result):
    """The result with one element of each tensor changed."""
    if isinstance(result, tuple | list):
        return (
            type(result)(*map(spoilt, result))
            if hasattr(result, "_fields")
            else type(result)(map(spoilt, result))
        )
    if not isinstance(result, np.ndarray) or not result.size or result.dtype == object:
        return result
    result = result.copy()
    result.flat[-1] = not result.flat[-1]
    return result


def test_every_op_has_a_proof():
    assert set(PROOFS) == set(bundled())


def test_every_family_has_a_broken_kernel_below():
    assert {descriptions()[op].family for op in BROKEN} == {
        d.family for d in descriptions().values()
    }


@pytest.mark.parametrize("op", BROKEN)
def test_a_broken_kernel_fails_its_proof(op, monkeypatch):
    kernel = bundled().library[op].kernel

    def at_once(**arguments):
        return spoilt(kernel.function(**arguments))

    def after_waiting(**arguments):
        return spoilt((yield from kernel.function(**arguments)))

    broken = functools.wraps(kernel.function)(after_waiting if kernel.waits else at_once)
    monkeypatch.setitem(KERNELS, op, replace(kernel, function=broken))
    with pytest.raises(AssertionError, match="ours is"):
        prove(PROOFS[op], shrink=False)
