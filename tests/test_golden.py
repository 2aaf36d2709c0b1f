import hashlib
import json
import shutil
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from geops_catalog.cases.golden.compare import judge

from .support import contents, write

NEG = """version: 1
steps:
  - op: Neg
    inputs:
      x: {generate: uniform, dtype: float32, shape: [4, 64], low: 1, high: 2, seed: 5}
"""


@pytest.fixture
def right(cli):
    """What a correct device gives, once the golden folder is written."""
    assert cli("golden", write(Path("case.yaml"), NEG), "--out", "g").status == 0
    return -np.fromfile("g/input/input_x.bin", np.float32).reshape(4, 64)


def test_the_manifest_describes_the_files(right):
    manifest = json.loads(Path("g/manifest.json").read_text())
    assert (manifest["version"], manifest["steps"][0]["op"]) == (1, "Neg")
    assert manifest["inputs"]["x"]["seed"] == 5
    y = manifest["outputs"]["y"]
    assert (y["dtype"], y["shape"], y["format"]) == ("float32", [4, 64], "ND")
    assert y["sha256"] == hashlib.sha256(right.tobytes()).hexdigest()
    np.testing.assert_array_equal(np.load(Path("g", y["npy"])), right, strict=True)


@pytest.mark.parametrize(
    ("op", "formats"),
    [("MaxPoolV3", {"NCHW"}), ("TransData", {"NCHW", "NC1HWC0"}), ("GroupNorm", {"ND"})],
)
def test_the_manifest_has_the_formats_that_attributes_state(cli, op, formats):
    cli("golden", write(Path("case.yaml"), cli("example", op).out), "--out", "g")
    manifest = json.loads(Path("g/manifest.json").read_text())
    assert {
        e["format"] for side in ("inputs", "outputs") for e in manifest[side].values()
    } == formats


def test_a_right_output_passes_and_a_wrong_one_is_located(cli, right):
    np.save("y.npy", right)
    assert cli("compare", "g", "y=y.npy").status == 0
    np.savetxt("y.txt", right)
    assert cli("compare", "g", "y=y.txt", "--rule", "exact").status == 0
    right[2, 60:] *= 1.5
    right[2, 61] = 0
    right.tofile("y.bin")
    result = cli("compare", "g", "y=y.bin", "--format", "json")
    (y,) = result.json["outputs"]
    assert (result.status, result.json["verdict"], y["off"]) == (1, "fail", 4)
    assert y["worst"][0]["index"] == [2, 61] and y["statistics"]["max_rel"] == pytest.approx(1)
    assert "axis 0: only at 2 of 4" in y["clusters"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda y: b"", "the file is empty"),
        (lambda y: y.tobytes()[:-4], "has 1,020 bytes"),
        (lambda y: y.astype(np.float16).tobytes(), "takes 1,024"),
        (lambda y: np.float32("nan").tobytes() + y.tobytes()[4:], "misplaced in 1 of 256"),
    ],
)
@pytest.mark.parametrize("rule", ["community", "msopst", "sample"])
def test_a_bad_file_fails_with_its_cause(cli, right, spoil, cause, rule):
    Path("y.bin").write_bytes(spoil(right))
    result = cli("compare", "g", "y=y.bin", "--rule", rule)
    assert result.status == 1 and cause in result.out


def test_nothing_passes_by_comparing_nothing(cli, right):
    for arguments, cause in (
        ((), "missing"),
        (("y=absent.bin",), "missing"),
        (("--only",), "no element"),
    ):
        result = cli("compare", "g", *arguments)
        assert result.status == 1 and cause in result.err
    assert cli("compare", "g", "z=y.bin").status == 2
    cli("golden", write(Path("empty.yaml"), NEG.replace("[4, 64]", "[0]")), "--out", "e")
    assert cli("compare", "e", "y=e/output/golden_y.bin").status == 1


def test_damaged_golden_files_are_not_trusted(cli, right):
    Path("g/output/golden_y.bin").write_bytes(bytes(1024))
    result = cli("compare", "g", "y=g/output/golden_y.bin")
    assert result.status == 2 and "checksum" in result.err


def test_existing_files_are_not_overwritten_unasked(cli, right):
    before = contents(Path("g"))
    write(Path("case.yaml"), NEG.replace("seed: 5", "seed: 6"))
    assert cli("golden", "case.yaml", "--out", "g").status == 2 and contents(Path("g")) == before
    assert cli("golden", "case.yaml", "--out", "g", "--force").status == 0
    assert contents(Path("g")) != before


def test_an_emptied_folder_needs_no_force(cli, right):
    for path in Path("g").glob("[!.]*"):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert cli("golden", "case.yaml", "--out", "g").status == 0


def test_a_link_loop_is_a_clear_error(cli, right):
    Path("loop").symlink_to("loop")
    assert cli("golden", "case.yaml", "--out", "loop").status == 2
    (file := Path("g/output/golden_y.bin")).unlink()
    file.symlink_to(file.name)
    assert "golden_y.bin" in cli("compare", "g", "y=y.bin").err


def test_a_sweep_gets_a_folder_for_each_combination(cli):
    sweep = "sweep: {dtype: [fp16, int32], shape: [[2, 3], []]}\n"
    text = NEG.replace("float32", "$dtype").replace("[4, 64]", "$shape") + sweep
    assert cli("golden", write(Path("case.yaml"), text), "--out", "g").status == 0
    assert np.load("g/fp16_2x3/output/golden_y.npy").dtype == np.float16
    assert cli("compare", "g/int32_scalar", "y=g/int32_scalar/output/golden_y.bin").status == 0
    assert "fp16_scalar" in cli("compare", "g", "y=x.bin").err


def test_a_graph_keeps_given_inputs_and_needs_only_final_outputs(cli):
    text = """{version: 1, graph: [{id: a, op: Neg, inputs: {x: "int32 [1]"}},
        {id: b, op: AddN, inputs: {x: [$a.y, "int32 [5]"]}, attrs: {N: 2}}]}"""
    assert cli("golden", write(Path("case.yaml"), text), "--out", "g").status == 0
    assert list(json.loads(Path("g/manifest.json").read_text())["inputs"]) == ["a.x", "b.x[1]"]
    np.array([4], np.int32).tofile("y.bin")
    assert cli("compare", "g", "b.y=y.bin").status == 0


@pytest.mark.parametrize(
    ("rule", "dtype", "changed", "to", "passes"),
    [
        ("community", np.float32, 10_000, 1 + 2**-14, True),
        ("community", np.float32, 10_000, 1 + 2**-12, False),
        ("community", np.float32, 1, 1 + 9 * 2**-13, True),
        ("community", np.float32, 1, 1 + 11 * 2**-13, False),
        ("community", np.float16, 1, 1 + 9 * 2**-10, True),
        ("community", np.float16, 1, 1 + 11 * 2**-10, False),
        ("community", ml_dtypes.bfloat16, 1, 1 + 9 * 2**-7, True),
        ("community", ml_dtypes.bfloat16, 1, 1 + 11 * 2**-7, False),
        ("msopst", np.float32, 500, 1.05, True),
        ("msopst", np.float32, 501, 1.05, False),
        ("msopst", np.float32, 1, 0.85, False),
        ("sample", np.float16, 10, 9, True),
        ("sample", np.float16, 11, 1.002, False),
        ("sample", np.float32, 10_000, 1.00005, True),
        ("sample", np.int32, 1, 2, False),
        ("exact", np.float64, 1, 1 + 2**-52, False),
    ],
)
def test_each_rule_at_its_thresholds(rule, dtype, changed, to, passes):
    golden = np.ones(10_000, dtype)
    actual = golden.copy()
    actual[:changed] = to
    assert judge("y", actual, golden, rule).passed == passes


def test_large_integers_and_special_values_are_exact():
    assert not judge("y", np.array([2**62 + 1]), np.array([2**62])).passed
    special = np.array([np.nan, np.inf, -np.inf, 1], np.float32)
    assert judge("y", special, special).passed
    assert not judge("y", special[[0, 2, 1, 3]], special).passed


@pytest.mark.parametrize("part", [np.inf, np.nan])
def test_the_finite_part_of_a_complex_value_is_compared(part):
    golden = np.array([complex(part, 1), 1])
    assert judge("y", golden, golden).passed
    assert not judge("y", np.array([complex(part, 5), 1]), golden).passed
