"""The comparison covers every op, and notices a broken kernel."""

import functools

import numpy as np
import pytest

from geops_catalog.api import bundled
from geops_catalog.catalog.descriptions import descriptions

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
    sound = kernel.function

    def at_once(**arguments):
        return spoilt(sound(**arguments))

    def after_waiting(**arguments):
        return spoilt((yield from sound(**arguments)))

    broken = functools.wraps(sound)(after_waiting if kernel.waits else at_once)
    # In place, or a catalog that binds the op meanwhile would keep the broken kernel.
    monkeypatch.setitem(vars(kernel), "function", broken)
    with pytest.raises(AssertionError, match="ours is"):
        prove(PROOFS[op], shrink=False)
