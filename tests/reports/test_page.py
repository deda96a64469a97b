"""The HTML report in headless Chromium."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from rows import HOSTILE, row

from llm_conformance.transcripts.corpus import Corpus

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
RESULTS = [
    row("x", "gemini/a", "tool-input-whole", wire=["1  call"], events=["ToolCall()"], reproduce="pytest --adapter=x"),
    row("y", "gemini/a", tolerated="trusts-done"),
    row("x", "gemini/b", "tool-lifecycle", title="Late reasoning"),
    row("y", "gemini/b", outcome="skipped"),
    row("x", "openai-chat/c"),
    row("y", "openai-chat/c", "survives", outcome="known"),
]


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def opened(browser, command, save):
    with browser.new_context(offline=True) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))

        def show(results):
            command("report", save("run.json", results), "--out=page.html")
            page.goto(Path("page.html").resolve().as_uri())
            return page

        yield show
    assert problems == []


def shown(page):
    return [text.split()[0] for text in page.locator("#matrix th[scope=row]:visible").all_inner_texts()]


def test_each_kind_of_result_has_a_symbol_of_its_own(opened):
    assert len(set(opened(RESULTS).locator("#matrix a").all_inner_texts())) == len(RESULTS)


def test_filters(opened):
    page = opened(RESULTS)
    for name, value, cases in [("protocol", "gemini", ["a", "b"]), ("invariant", "survives", ["c"])]:
        page.select_option(f"[name={name}]", value)
        assert shown(page) == cases
        page.click("text=Clear")
        expect(page.locator("#shown")).to_have_text("3 of 3 cases")
    page.fill("[name=text]", "LATE")
    assert shown(page) == ["b"]
    page.get_by_label("y: Loses content, 1").click()
    assert (shown(page), page.locator("#matrix a:visible").count()) == (["c"], 1)


def test_a_cell_opens_by_keyboard_and_has_its_own_link(opened):
    page = opened(RESULTS)
    page.focus("text=Clear")
    for key in ["Tab", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#verdict")).to_have_text("x on gemini/a: failed")
    link = page.url
    page.keyboard.press("Escape")
    expect(page.locator("#matrix a:focus")).to_have_attribute("aria-label", "x: failed")

    page.goto("about:blank")
    page.goto(link)
    for text in ["tool-input-whole: m", "1  call", "ToolCall()", "pytest --adapter=x"]:
        assert text in page.inner_text("dialog[open]")


def test_outside_text_stays_text(opened):
    sources = ["javascript:alert(1)", "https://example.com/a"]
    texts = dict.fromkeys(["title", "provider", "protocol", "reproduce", "message"], HOSTILE)
    lists = {key: [HOSTILE] for key in ("tags", "wire", "events")}
    page = opened([row(HOSTILE, HOSTILE, "text-kept", sources=sources, **texts, **lists)])
    page.click("#matrix a")
    expect(page.locator("#wire")).to_contain_text("</script><img")
    assert (page.title(), page.locator("img").count()) == ("LLM stream conformance", 0)
    assert page.locator("dialog a").all_inner_texts() == ["https://example.com/a"]


def test_twelve_adapters_on_the_whole_corpus_fit_in_dark_mode(opened):
    ids = Corpus().ids
    page = opened([row(f"adapter-{number}", case) for number in range(12) for case in ids])
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert len(shown(page)) == len(ids)
