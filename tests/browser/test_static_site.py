import csv
import json
import subprocess
import tarfile

import numpy as np
import pytest
from playwright.sync_api import expect

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled
from geops_catalog.site import Options
from geops_catalog.site.build import build_site
from geops_catalog.tensors.printing import format_literal, labelled

from ..support import need, write_install
from .driver import MISRANKED, hosted

# Runs cases in the runner's own worker.
RUN_ALL = """async (cases) => {
  const worker = new Worker("assets/runner-worker.js", { type: "module" });
  const results = [];
  for (const text of cases) {
    results.push(await new Promise((answer) => {
      worker.onmessage = ({ data }) => data.progress || answer(data);
      worker.postMessage(text);
    }));
  }
  return results;
}"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    need("npm")
    out = tmp_path_factory.mktemp("host") / "geops"
    build_site(bundled(), Options(runner=True), out)
    with hosted(out) as address:
        yield address


@pytest.fixture(scope="module")
def chip_site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    build_site(geops.load(write_install(folder / "cann")), Options(), folder / "chips")
    with hosted(folder / "chips") as address:
        yield address


def listed(page):
    return page.locator("tbody th a")


def run_first(page, **fields):
    form = page.locator("form.geops-example").first
    for label, text in fields.items():
        form.get_by_label(label, exact=True).first.fill(text)
    form.get_by_role("button", name="Run").click()
    return form.get_by_role("status")


def test_search_puts_an_op_first(new_page, site):
    page = new_page(site)
    page.get_by_role("button", name="Find an op").click()
    page.keyboard.type("gather nd")
    expect(page.locator(".md-search-result__link").first).to_contain_text("GatherNd")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site}ops/GatherNd/")
    assert new_page(site).evaluate(MISRANKED, list(bundled())) == []


def test_the_matrix_filters_expands_and_keeps_its_address(new_page, site):
    page = new_page(f"{site}matrix/")
    expect(page.get_by_role("status")).to_contain_text("300 of 300")
    assert listed(page).count() < 60
    page.locator(".geops-scroll").evaluate("box => box.scrollTop = 1e6")
    expect(listed(page).last).to_have_text("ZerosLike")
    expect(page.get_by_role("columnheader", name="bfloat16")).to_be_in_viewport()
    page.get_by_label("Filter ops").fill("shape")
    page.get_by_label("Family").select_option("array")
    page.get_by_label("Direction").select_option("output")
    page.get_by_label("int64", exact=True).check()
    page.get_by_role("button", name="Ports of Reshape").press("Enter")
    expect(page.get_by_role("button", name="Ports of Reshape")).to_be_focused()
    page.wait_for_url("**open=Reshape")
    names = listed(page).all_inner_texts()
    again = new_page(page.url)
    expect(listed(again)).to_have_text(names)
    with again.expect_download() as saved:
        again.get_by_role("button", name="Download CSV").click()
    rows = list(csv.DictReader(saved.value.path().read_text().splitlines()))
    assert [row["op"] for row in rows if not row["port"]] == names
    assert [(r["op"], r["port"], r["int64"]) for r in rows if r["port"]] == [
        ("Reshape", "y", "declared")
    ]


def test_an_index_dtype_matches_no_filter(new_page, site):
    page = new_page(f"{site}matrix/?text=SparseSoftmax&dtypes=int64")
    expect(page.get_by_role("status")).to_contain_text("0 of 300")
    page.get_by_label("Match").select_option("none")
    expect(listed(page).first).to_have_text("SparseSoftmax")


def test_the_matrix_filters_by_chip(new_page, chip_site):
    page = new_page(f"{chip_site}matrix/?dtypes=bfloat16")
    expect(listed(page)).to_have_text(["Abs", "Add"])
    assert not page.evaluate(
        "performance.getEntries().some(entry => entry.name.includes('matrix/chips/'))"
    )
    page.locator("[name=chip]").select_option("ascend310p")
    expect(listed(page)).to_have_count(0)
    page.locator("[name=chip]").select_option("ascend910b")
    page.get_by_label("Compare with").select_option("ascend310p")
    row = page.get_by_role("row").filter(has_text="Abs")
    expect(row.get_by_title("int64: AI Core ascend910b; AI CPU ascend310p")).to_have_text("●▲")
    expect(row.get_by_title("bfloat16")).to_have_text("●○")


def test_the_runner_runs_an_edited_example(new_page, site):
    page = new_page(f"{site}ops/Unique/")
    assert not page.evaluate(
        "performance.getEntries().some(entry => entry.name.includes('/runner/'))"
    )
    expect(run_first(page, x="int32 [5, 5, 9]", out_idx="int64")).to_have_text(
        "y: int32 [5, 9] idx: int64 [0, 0, 1]"
    )
    expect(run_first(page, x="<b>")).to_contain_text("found '<b>'")
    expect(run_first(page, x="bf16 [1]")).to_contain_text("geops run case.yaml")


def test_a_long_run_can_be_stopped(new_page, site):
    page = new_page(f"{site}graphs/")
    loop = page.locator("details").filter(has=page.locator("[data-command$=while_loop]"))
    loop.locator("summary").click()
    loop.locator("input[value='int32 3']").fill("int32 0")
    loop.get_by_role("button", name="Run").click()
    expect(loop.get_by_role("status")).to_contain_text("Loading")
    expect(loop.get_by_role("status")).to_have_text("Running…")
    loop.get_by_role("button", name="Stop").click()
    expect(loop.get_by_role("status")).to_have_text("Stopped.")
    loop.locator("input[value='int32 3']").fill("int32 7")
    loop.get_by_role("button", name="Run").click()
    expect(loop.get_by_role("status")).to_contain_text("int32 28")


def test_every_example_gives_the_same_under_pyodide(new_page, site):
    """Each native output, as an `expect`, holds in the browser; each refusal has the same words."""
    cases = [case for op in bundled() for case in bundled().examples(op)]
    cases += bundled().graph_examples().values()
    written = []
    for case in cases:
        data = case.to_data()
        steps = dict(zip(case.names, data.get("steps", []) + data.get("graph", []), strict=True))
        for outcome in geops.run_case(case, geops.Session()):
            step = steps[outcome.name]
            if outcome.error:
                step["raises"] = (
                    str(outcome.error) if "limit" not in str(outcome.error) else "limit"
                )
            for port, value in (outcome.outputs or {}).items():
                if not (isinstance(value, np.ndarray) and value.dtype.names):
                    literals = [format_literal(item) for _, item in labelled(port, value)]
                    step["expect"] = step.get("expect", {}) | {
                        port: literals if isinstance(value, list) else literals[0]
                    }
            # Sums of many terms depend on the order in which a BLAS library adds them.
            step["tolerance"] = 1e-5 if "block" in case.title.lower() else 0
        written.append(json.dumps(data))
    results = new_page(site).evaluate(RUN_ALL, written)
    differing = [
        (case.title, result["text"])
        for case, result in zip(cases, results, strict=True)
        if not result["as_expected"] and "needs the ml_dtypes library" not in result["text"]
    ]
    assert differing == []
    print(f"{sum(r['as_expected'] for r in results)} of {len(results)} examples ran under Pyodide")


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(
        [need("npm"), "pack", "axe-core@4.14.1"], cwd=folder, check=True, capture_output=True
    )
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [1400, 375])
def test_pages_fit_and_axe_finds_nothing_serious(new_page, site, chip_site, axe, scheme, width):
    paths = "matrix/?open=Abs ops/QueueDequeue/ ops/TransData/ families/sparse/ changes/ "
    paths += "manual/golden/ manual/python/ concepts/dtypes/"
    addresses = [site, *(site + path for path in paths.split())]
    addresses += [
        f"{chip_site}ops/Roll/",
        f"{chip_site}ops/Abs/",
        f"{chip_site}matrix/?chip=ascend910b&versus=ascend310p",
    ]
    page = new_page(site, color_scheme=scheme, viewport={"width": width, "height": 800})
    found = []
    for address in addresses:
        page.goto(address, wait_until="networkidle")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        page.add_script_tag(content=axe)
        for violation in page.evaluate("axe.run()")["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found.append((address, violation["id"], violation["nodes"][0]["html"][:200]))
    assert found == []
