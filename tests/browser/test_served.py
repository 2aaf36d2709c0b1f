"""The site and the playground together, as `geops serve` runs them."""

import pytest
from playwright.sync_api import expect

from ..support import serving, unary, write
from .playground_driver import box, link, output

KERNEL = """
from geops_catalog.runtime import kernel

@kernel("Brew")
def brew(x):
    while (x == 13).any():
        pass
    return 3 * x
"""


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("brew")
    source, kernel = write(folder / "ops.h", unary("Brew")), write(folder / "brew.py", KERNEL)
    with serving("--source", source, "--kernels", kernel) as (_, *addresses):
        yield addresses


def test_a_users_op_goes_from_its_page_to_a_form_and_back(new_page, served):
    page = new_page(f"{served[0]}ops/Brew/")
    page.get_by_role("link", name="playground").last.click()
    expect(page.get_by_text("This runs the kernel in brew.py.")).to_be_visible()
    box(page, "x").fill("[5, 7]")
    page.get_by_role("link", name="The reference page of Brew").click()
    expect(page).to_have_url(f"{served[0]}ops/Brew/")
    page.go_back()
    expect(output(page, "float32 [15.0, 21.0]")).to_be_visible()
    shared = new_page(output(page, "?case=").inner_text())
    expect(output(shared, "float32 [15.0, 21.0]")).to_be_visible()


def test_visitors_work_beside_one_who_asks_too_much(new_page, served):
    visitors = [new_page(f"{served[1]}?op=Brew") for _ in range(4)]
    huge = {"generate": "uniform", "dtype": "float32", "shape": [50000, 50000]}
    greedy = new_page(served[1] + link({"op": "Brew", "inputs": {"x": huge}}))
    expect(greedy.get_by_role("alert")).to_contain_text("exceeds the limit of 256 MiB")
    for number, page in enumerate(visitors):
        box(page, "x").fill(f"float32 [{number}, 33]")
    greedy.goto(served[1] + link({"op": "Brew", "inputs": {"x": "float32 13"}}))
    expect(greedy.get_by_text("Running…")).to_be_visible()
    for page in visitors:
        page.keyboard.press("Enter")
    for number, page in enumerate(visitors):
        expect(output(page, f"float32 [{3.0 * number}, 99.0]")).to_be_visible()
    expect(greedy.get_by_role("alert")).to_contain_text("exceeds the limit of 10 s")
