"""Runs only where GEOPS_TEST_OPERATORS names a folder with Huawei's four repositories."""

import pytest

from geops_catalog.files.text import fold
from geops_catalog.readers.packs import built_in_pack

from .golden_functions import golden_functions
from .huawei import Golden, agree
from .registry import CHOSEN, all_goldens, all_proofs

GOLDENS = {golden.op: golden for golden in all_goldens(CHOSEN)}
PROOFS = {op: (module, proof) for module, proof in all_proofs(CHOSEN) for op in proof.ops}
OPS = [op for op in PROOFS if fold(op) in golden_functions()]


@pytest.mark.parametrize("op", [pytest.param(op, id=f"{PROOFS[op][0]}.{op}") for op in OPS])
def test_kernel_agrees_with_huaweis_golden_function(op, record_property):
    golden = GOLDENS.get(op, Golden(op))
    is_claimed = built_in_pack()[op].checked.huawei is not None
    assert is_claimed != bool(golden.unusable), "the page has `huawei` just where the function runs"
    if is_claimed:
        record_property("huawei", agree(golden, PROOFS[op][1]))


def test_no_page_claims_a_function_that_does_not_exist():
    assert [op for op in PROOFS if built_in_pack()[op].checked.huawei is not None] == [
        op for op in OPS if not GOLDENS.get(op, Golden(op)).unusable
    ]
