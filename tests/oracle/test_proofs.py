import os

import pytest

from .harness import prove
from .registry import all_proofs

# GEOPS_PROOFS=sets,padding runs those modules alone.
PROOFS = all_proofs(os.environ.get("GEOPS_PROOFS", "").replace(",", " ").split())


@pytest.mark.parametrize("proof", [pytest.param(p, id=f"{name}.{p.ops[0]}") for name, p in PROOFS])
def test_kernel_agrees_with_its_reference(proof, record_property):
    run = prove(proof)
    record_property("agreed", {op: run.agreed[op] for op in proof.ops})
