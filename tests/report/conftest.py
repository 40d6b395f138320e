import shutil

import pytest
from playwright.sync_api import sync_playwright

from wireproof.report.page import render


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a result's page. The test fails if the page logs anything or asks for another file."""
    complaints, contexts = [], []

    def open_page(result, link="", **options):
        file = tmp_path / "index.html"
        file.write_text(render(result), "utf-8")
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", complaints.append)
        page.on("console", complaints.append)
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or complaints.append(request))
        page.goto(file.as_uri() + link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
