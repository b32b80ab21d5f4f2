"""A real browser: the system's Chromium, driven by Playwright."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.web.hands import chromium

SIZES = {
    "small phone": (375, 553),
    "phone on its side": (553, 375),
    "phone": (390, 844),
    "tablet": (820, 1180),
    "laptop": (1280, 800),
}


@pytest.fixture(scope="session")
def browser():
    program = chromium()
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def errors():
    """What pages complained of. A test that expects a complaint takes it out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, errors):
    """Open an address, at one of `SIZES` or at a width and a height."""
    contexts = []

    def note(message):
        # A refusal's status or a stopped server is the page's to deal with.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def open_page(address, size="phone", *, dark=False, scripts=True, locale=None):
        width, height = SIZES.get(size, size)
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=size in SIZES and size != "laptop",
            color_scheme="dark" if dark else "light",
            java_script_enabled=scripts,
            locale=locale,
        )
        contexts.append(context)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
