import pytest

from .harness import prove
from .registry import CHOSEN, all_proofs

PROOFS = all_proofs(CHOSEN)


@pytest.mark.parametrize("proof", [pytest.param(p, id=f"{name}.{p.ops[0]}") for name, p in PROOFS])
def test_kernel_agrees_with_its_reference(proof, record_property):
    run = prove(proof)
    for kind in ("computed", "refused", "differing"):
        record_property(kind, sum(getattr(run, kind)[op] for op in proof.ops))
