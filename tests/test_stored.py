"""What users stored with a release opens in every later one. Never regenerate stored/."""

from pathlib import Path

import numpy as np

import geops_catalog as geops
from geops_catalog.cases.storage import from_link

from .ops.support import failures

STORED = Path(__file__).parent / "stored"


def test_a_version_1_case_and_link_open_whole():
    case = geops.read_case(STORED / "case.yaml")
    assert from_link((STORED / "link.txt").read_text().strip()) == case
    assert (case.title, len(case.entries), case.files) == (
        "A stored case",
        6,
        {"x.csv": b"4\n4\n7\n"},
    )
    assert [failures(variant, geops.load()) for _, variant in case.variants()] == [[], []]


def test_a_version_1_manifest_still_judges(cli):
    files = [f"y[{i}]={STORED}/golden/input/input_x_{i}.bin" for i in range(4)]
    assert cli("compare", STORED / "golden", *files).status == 0
    np.zeros(6, np.float32).tofile("zeros.bin")
    assert cli("compare", STORED / "golden", "y[0]=zeros.bin", *files[1:]).status == 1


def test_generators_still_give_the_stored_bytes(cli):
    assert cli("golden", STORED / "golden.yaml", "--out", "g").status == 0
    for i in range(4):
        name = f"input/input_x_{i}.bin"
        assert Path("g", name).read_bytes() == (STORED / "golden" / name).read_bytes()


def test_a_version_1_case_keeps_the_meaning_of_its_attached_csv():
    text = """version: 1
files: {c.csv: MSwyCjMsNAo=}
steps: [{op: Neg, inputs: {x: {file: c.csv, dtype: float32}}}]
"""
    (stored,) = geops.run_case(geops.parse_case(text), geops.Session())
    assert stored.outputs["y"].tolist() == [[-1, -2], [-3, -4]]
    (new,) = geops.run_case(geops.parse_case(text + "release: cann-8.1"), geops.Session())
    assert "comma" in str(new.error)
