import pytest
from playwright.sync_api import expect

from ..support import need
from .driver import PATIENCE_MS, chromium


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    need("chromium")
    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages, each as a separate visitor. A script error or a third-party request fails."""
    contexts, faults = [], []

    def block(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(address, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(PATIENCE_MS)
        context.route(lambda url: not url.startswith("http://127.0.0.1"), block)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
