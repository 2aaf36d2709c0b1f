"""The site and the playground together, as `geops serve` runs them."""

import io
import re
import zipfile

import numpy as np
import pytest
from playwright.sync_api import expect

import geops_catalog as geops
from geops_catalog.cases.storage import case_text, to_link
from geops_catalog.catalog.catalog import bundled

from ..support import serving, write_install


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    install = write_install(tmp_path_factory.mktemp("cann"))
    with serving("--source", "core", "--source", "v2.6.0", "--source", install) as (_, *addresses):
        yield addresses


@pytest.fixture
def playground(served):
    return served[1]


def settled(page):
    expect(page.locator("[data-testid=stApp]")).to_have_attribute(
        "data-test-script-state", "notRunning"
    )


def enter(page, label, text):
    box = page.get_by_role("textbox", name=label, exact=True).first
    box.fill(text)
    box.press("Enter")


def choose(page, label, option):
    settled(page)
    box = page.get_by_role("combobox", name=label).first
    box.click()
    box.fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def output(page, text):
    return page.get_by_test_id("stCode").filter(has_text=text).first


def test_from_the_matrix_to_a_run_and_back(new_page, served):
    page = new_page(served[0])
    page.locator("article").get_by_role("link", name="Dtype matrix").click()
    page.get_by_label("Filter ops").fill("unique")
    page.get_by_role("link", name="Unique", exact=True).click()
    page.get_by_role("link", name="Open in the playground").first.click()
    page.get_by_role("textbox", name="x", exact=True).fill("int32 [5, 5, 9]")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(output(page, "int32 [5, 9]")).to_be_visible()
    expect(output(page, "int32 [0, 0, 1]")).to_be_visible()
    settled(page)
    shared = new_page(output(page, "?case=").inner_text())
    expect(output(shared, "int32 [5, 9]")).to_be_visible()
    page.get_by_role("link", name="The reference page of Unique").click()
    expect(page).to_have_url(f"{served[0]}ops/Unique/")


def test_a_refusal_stands_beside_its_field_as_text(new_page, playground):
    page = new_page(f"{playground}?op=ListDiff")
    alert = page.get_by_role("alert")
    enter(page, "x", "[a -> b -- c >= d")
    expect(alert).to_contain_text(re.compile(r"a -\W?> b -\W?- c >\W?= d"))
    enter(page, "x", "![a](http://example.com/a.png)")
    expect(alert).to_contain_text("![a](http")
    x, y = (page.get_by_role("textbox", name=name, exact=True) for name in "xy")
    assert x.bounding_box()["y"] < alert.bounding_box()["y"] < y.bounding_box()["y"]
    expect(x).to_have_value("![a](http://example.com/a.png)")


def test_a_downloaded_case_opens_again_with_its_upload(new_page, playground):
    page = new_page(f"{playground}?op=Unique")
    choose(page, "Source of x", "Upload")
    upload = {"name": "x.csv", "mimeType": "", "buffer": b"61,61,62"}
    page.locator("input[type=file]").set_input_files(upload)
    expect(output(page, "int32 [61, 62]")).to_be_visible()
    settled(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the case").click()
    other = new_page(f"{playground}?op=Neg")
    other.get_by_role("tab", name="Case file").click()
    other.locator("input[type=file]").set_input_files(saved.value.path())
    expect(output(other, "int32 [61, 62]")).to_be_visible()


def test_a_queue_scenario(new_page, playground):
    page = new_page(f"{playground}?op=QueueDequeue")
    enter(page, "components[0]", "int32 [4242, 5]")
    # Once as the queue's content, and once as what comes out of it.
    expect(page.get_by_test_id("stCode").get_by_text("int32 4242", exact=True)).to_be_visible()
    expect(output(page, ": int32 4242")).to_be_visible()
    steps = len(bundled().examples("QueueDequeue")[0].steps)
    choose(page, "Add a step", "QueueIsClosed")
    expect(output(page, "bool false")).to_be_visible()
    expect(page.get_by_role("button", name="Remove", exact=True)).to_have_count(steps + 1)
    page.get_by_role("button", name="Remove", exact=True).last.click()
    expect(output(page, "bool false")).to_have_count(0)


def test_stepping_through_a_loop(new_page, playground):
    page = new_page(f"{playground}?graph=while_loop")
    drawing = page.get_by_test_id("stGraphVizChart")
    expect(drawing).to_contain_text("dead")
    expect(output(page, "int32 24")).to_be_visible()
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_text("Nothing has fired yet")).to_be_visible()
    expect(drawing).not_to_contain_text("int32")
    for number in range(1, 13):
        page.get_by_role("button", name="Step", exact=True).click()
        expect(page.get_by_text(f"Firing {number} of")).to_be_visible()
    expect(page.get_by_text("iteration 1 of doubling")).to_be_visible()
    expect(drawing).to_contain_text("int32 6")


def test_golden_files_and_a_comparison(new_page, playground):
    page = new_page(f"{playground}?op=Neg")
    enter(page, "x", "float32 [[1, 2], [3, 4]]")
    expect(output(page, "-4.0")).to_be_visible()
    page.get_by_role("tab", name="Golden files").click()
    page.get_by_role("button", name="Make the golden files").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download golden.zip").click()
    archive = zipfile.ZipFile(io.BytesIO(saved.value.path().read_bytes()))
    assert archive.read("output/golden_y.bin") == np.float32([-1, -2, -3, -4]).tobytes()
    wrong = {"name": "y.bin", "mimeType": "", "buffer": np.float32([-1, -2, -3, 0]).tobytes()}
    page.get_by_role("tabpanel").locator("input[type=file]").last.set_input_files(wrong)
    expect(page.get_by_text("FAIL under the community rule")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart")).to_be_visible()
    expect(page.get_by_test_id("stImage")).to_be_visible()


def test_the_other_pages(new_page, playground):
    page = new_page(f"{playground}check")
    choose(page, "Chip", "Ascend310P3")
    choose(page, "x", "int64")
    expect(page.get_by_text("ai_cpu: runs on AI CPU")).to_be_visible()
    page.get_by_role("link", name="Explain a log").click()
    page.get_by_role("textbox", name="Log").fill(
        "No ONNX parser is registered for optype [grid_sampler]."
    )
    page.get_by_role("button", name="Explain").click()
    expect(page.get_by_text("Near names: GridSampler2D")).to_be_visible()
    page.get_by_role("link", name="Compare releases").click()
    choose(page, "New", "v2.6.0 (bundled ops only)")
    expect(page.get_by_text("152 added, 0 removed")).to_be_visible()
    page.get_by_role("link", name="Matrix").click()
    choose(page, "Chip", "ascend310p")
    choose(page, "Dtypes", "int64")
    expect(page.get_by_text("1 of 302 ops: ascend310p")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile("dtypes=int64"))
    expect(new_page(page.url).get_by_text("1 of 302 ops: ascend310p")).to_be_visible()
    page.get_by_role("link", name="Tables").click()
    enter(page, "Op contains", "listdiff")
    expect(page.get_by_text("1 row", exact=True)).to_be_visible()


def test_twenty_visitors_beside_one_who_asks_too_much(new_page, playground):
    loop = case_text(bundled().graph_examples()["while_loop"])
    endless = geops.parse_case(loop.replace("int32 3\n", "int32 0\n"))
    huge = {"op": "Fill", "inputs": {"dims": "int32 [50000, 50000]", "value": "int32 1"}}
    huge = geops.Case.from_data({"version": 1, "steps": [huge]})
    visitors = [new_page(f"{playground}?op=Unique") for _ in range(20)]
    for page in visitors:
        expect(output(page, "int32 [7, 2, 5]")).to_be_visible()
    greedy = new_page(f"{playground}?case={to_link(huge)}")
    expect(greedy.get_by_role("alert")).to_contain_text("exceeds the limit of 256 MiB")
    for number, page in enumerate(visitors):
        page.get_by_role("textbox", name="x", exact=True).fill(f"int32 [{number}, 99, {number}]")
    greedy.goto(f"{playground}?case={to_link(endless)}")
    expect(greedy.get_by_text("Running…")).to_be_visible()
    for page in visitors:
        page.keyboard.press("Enter")
    for number, page in enumerate(visitors):
        expect(output(page, f"int32 [{number}, 99]")).to_be_visible()
    expect(greedy.get_by_role("alert")).to_contain_text("exceeds the limit of")
