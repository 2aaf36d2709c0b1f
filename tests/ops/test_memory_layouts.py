"""A result does not depend on how the caller's arrays lie in memory."""

from dataclasses import replace

import numpy as np

import geops_catalog as geops
from geops_catalog.cases.expectations import differences

from .support import every_op, written_examples


def reversed_in_memory(x):
    return np.flip(np.flip(x).copy()) if x.ndim else x


def spaced_out(x):
    return np.stack([x, x], axis=-1)[..., 0]


def big_endian(x):
    return x.astype(x.dtype.newbyteorder(">")) if x.dtype.kind in "iufc" else x


def column_major(x):
    return x.copy(order="F")


def laid_out(value, layout):
    if isinstance(value, list):
        return [laid_out(item, layout) for item in value]
    return layout(value) if isinstance(value, np.ndarray) else value


@every_op
def test_examples_hold_in_any_layout(op):
    for case, catalog in written_examples(op):
        session = geops.Session(catalog, folder=None)
        for outcome in geops.run_case(replace(case, graph=[]), session):
            binding = catalog.library[outcome.step.op]
            if outcome.error or binding.stateful or "handle" in binding.outputs:
                continue
            for layout in (reversed_in_memory, spaced_out, big_endian, column_major):
                inputs = {name: laid_out(x, layout) for name, x in outcome.request.inputs.items()}
                outputs = session.submit(replace(outcome.request, inputs=inputs))
                for port, expected in outcome.outputs.items():
                    assert not differences(port, outputs[port], expected, 1e-6), layout
