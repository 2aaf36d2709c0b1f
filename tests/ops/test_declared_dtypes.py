"""Each declared dtype of each op gives a result or `Unsupported`."""

import numpy as np

import geops_catalog as geops
from geops_catalog.api import bundled
from geops_catalog.schema import dtypes

from .dtype_sweep import listed, sweep
from .support import every_op

# Refusals of a dtype beside another one that the sweep leaves as it was.
PAIRINGS = ("bias must be", "no common dtype", "with hashed_output")


@every_op
def test_each_declared_dtype_is_computed_or_unsupported(op):
    for ports, dtype, result in sweep(bundled(), op):
        where = f"{ports} as {dtypes.short(dtype)}"
        if isinstance(result, geops.OpError):
            is_pairing = any(words in result.reason for words in PAIRINGS)
            assert isinstance(result, geops.Unsupported) or is_pairing, f"{where}: {result}"
            continue
        for x in (x for value in result.values() for x in listed(value)):
            if isinstance(x, np.ndarray) and x.dtype.hasobject:
                assert all(type(text) is bytes for text in x.flat), where


def test_the_sweep_reaches_a_resource_through_the_steps_before():
    popped = {dtype: result for _, dtype, result in sweep(bundled(), "StackPop")}
    assert set(popped) == set(bundled()["StackPop"].outputs[0].dtypes)
    assert popped["DT_UINT16"]["element"].dtype == np.uint16
