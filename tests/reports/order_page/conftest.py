import os
import shutil

import pytest

from tests.reports.order_page.visitor import Visitor

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def browser():
    path = os.environ.get("HYPER_UNITED_TEST_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "The order page was not tested, because Chromium is missing. Install it (apt install chromium), "
            "or name a Chrome or Edge in HYPER_UNITED_TEST_BROWSER."
        )
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from disk, offline. The test fails if a script reports an error or asks for another file."""
    visitors = []

    def open_page(content, *, phone=False, fragment=""):
        path = tmp_path / f"page-{len(visitors)}.html"
        path.write_bytes(content)
        visitors.append(Visitor(browser, path.as_uri() + fragment, phone))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.troubles == []
