"""The HTML report in headless Chromium, at a desk and on a phone."""

import functools
import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from rows import HOSTILE, row

from llm_conformance.reports.page import terms

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DEVICES = {"desk": {}, "phone": {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}}
RELEASED = Path(__file__).parents[1] / "released/0.1.0/report.json"
DASH = "\N{EN DASH}"
CALL = ['ToolCall("1", "lookup", input={})']
RESULTS = [
    row("x", "gemini/a", "tool-input-whole", wire=["1  call"], events=CALL, reproduce="pytest --adapter=x"),
    row("y", "gemini/a", tolerated="trusts-done", tolerated_why="The last event has it all."),
    row("x", "gemini/b", "tool-lifecycle", title="Late reasoning"),
    row("y", "gemini/b", outcome="skipped", reason="the adapter does not declare tools"),
    row("x", "openai-chat/c"),
    row("y", "openai-chat/c", "survives", outcome="known"),
    row("x", "openai-chat/d", outcome="failed", stale=["text-kept"]),
    row("y", "openai-chat/d", outcome="error", reason="the child died"),
]


pytestmark = pytest.mark.toolchain


def charged(result, **keys):
    return result | {"violations": [charge | keys for charge in result["violations"]]}


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def problems():
    return []


@pytest.fixture(scope="module")
def tab_on(browser, problems):
    """The tests share one tab for each device, since a new one is slow to start."""

    @functools.cache
    def tab(device):
        page = browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"], **DEVICES[device])
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
        return page

    return tab


@pytest.fixture
def opened(tab_on, problems, command, save):
    """Opens the page of some results, or of the report files that are named."""

    def show(*runs, at="", device="desk"):
        files = [run if isinstance(run, str) else save("run.json", run) for run in runs]
        assert command("report", *files, "--out=page.html").exit_code == 0
        page = tab_on(device)
        page.emulate_media(color_scheme="light")
        page.goto(Path("page.html").resolve().as_uri() + at)
        return page

    problems.clear()
    yield show
    assert problems == []


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def shown(page):
    return [text.split()[0] for text in texts(page, "#matrix .case:not([hidden]) th")]


def summary(page, library):
    headings = texts(page, "#summary thead tr + tr th")
    return dict(zip(headings, texts(page, f"#summary tr:has(th:text-is('{library}')) td"), strict=True))


def cell(page, adapter, case):
    return page.locator(f"#matrix a[href='#adapter={adapter}&case={case.replace('/', '%2F')}']")


def close(page):
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "case=" not in url)


def test_each_kind_of_result_has_a_symbol_of_its_own(opened):
    assert len(set(texts(opened(RESULTS), "#matrix a"))) == len(RESULTS)


def test_filters(opened):
    page = opened(RESULTS)
    for name, value, cases in [
        ("protocol", "gemini", "ab"),
        ("invariant", "survives", "c"),
        ("invariant", "should", "b"),
        ("harm", "Wrong tool calls", "a"),
        ("outcome", "skipped", "b"),
        ("outcome", "failing", "ca"),
    ]:
        page.select_option(f"[name={name}]", value)
        assert shown(page) == list(cases)
        page.click("#clear")
        expect(page.locator("#shown")).to_have_text("4 of 4 cases")
    page.get_by_label("y: Loses content, 1").click()
    assert (shown(page), page.locator("#matrix a:visible").count()) == (["c"], 1)


def test_reload_back_and_a_shared_address_keep_the_filters(opened):
    page = opened(RESULTS)
    page.select_option("[name=protocol]", "gemini")
    page.locator("[name=text]").press_sequentially("LATE")
    page.reload()
    assert (shown(page), page.input_value("[name=text]")) == (["b"], "LATE")
    address = page.url
    page.go_back()
    assert (shown(page), page.input_value("[name=text]")) == (["a", "b"], "")
    page.go_back()
    assert len(shown(page)) == 4
    page.goto("about:blank")
    page.goto(address)
    assert (shown(page), page.input_value("[name=protocol]")) == (["b"], "gemini")


def test_a_filter_from_another_report_is_shown(opened):
    page = opened(RESULTS, at="#library=gone&invariant=constructor")
    assert (shown(page), page.input_value("[name=library]")) == ([], "gone")
    expect(page.locator("#nothing")).to_be_visible()


def test_closing_a_cell_leaves_no_entry_in_the_history(opened):
    page = opened(RESULTS)
    page.select_option("[name=protocol]", "gemini")
    for case in ("gemini/a", "gemini/b"):
        cell(page, "x", case).click()
        close(page)
        assert page.url.endswith("#protocol=gemini")
    cell(page, "x", "gemini/a").click()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    assert page.url.endswith("page.html")


def test_a_cell_opens_by_keyboard_and_has_its_own_link(opened):
    page = opened(RESULTS)
    page.locator("#legend button").last.focus()
    for key in ["Tab", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#place")).to_have_text("x on gemini/a")
    link = page.url
    close(page)
    expect(page.locator("#matrix a:focus")).to_have_attribute("aria-label", "x: Failed")

    page.goto("about:blank")
    page.goto(link)
    for text in ["tool-input-whole", "1  call", CALL[0], "pytest --adapter=x"]:
        assert text in page.inner_text("dialog[open]")
    close(page)
    expect(page.locator("#matrix a:focus")).to_have_attribute("aria-label", "x: Failed")


def test_causes_are_ranked_and_lead_to_their_cases(opened):
    page = opened(
        [
            charged(row("x", "gemini/a", "text-kept", title="Lost text"), cause="text", inherited_from="httpx"),
            charged(row("x", "gemini/b", "tool-input-whole", title="Long", size=9), cause="cut"),
            charged(row("x", "openai-chat/c", "tool-input-whole", title="Short", size=1), cause="cut"),
            row("x", "gemini/d"),
        ]
    )
    assert texts(page, "#causes .title") == ["Short", "Lost text"]
    assert "inherited from httpx" in texts(page, "#causes li")[1]
    page.click("#causes .title")
    expect(page.locator("#place")).to_have_text("x on openai-chat/c")
    page.click("text=Show the 2 cases with this cause")
    assert (sorted(shown(page)), page.is_visible("dialog")) == (["b", "c"], False)
    page.go_back()
    assert (len(shown(page)), page.is_visible("dialog")) == (4, False)
    page.get_by_label("1 case of: Lost text").click()
    assert (shown(page), texts(page, "#chosen strong")) == (["a"], ["Cause: Lost text"])
    page.click("#clear")
    page.select_option("[name=protocol]", "gemini")
    assert texts(page, "#causes .title") == ["Long", "Lost text"]


def test_the_summary_follows_the_filters_and_only_matching_cells_stand_out(opened):
    page = opened(RESULTS)
    assert summary(page, "y").items() >= {"Must": "1", "Loses content": "1", "Skipped": "1"}.items()
    page.select_option("[name=protocol]", "gemini")
    assert summary(page, "y").items() >= {"Must": "0", "Loses content": "0", "Skipped": "1"}.items()

    color = "link => getComputedStyle(link).color"
    before = [cell(page, adapter, "gemini/a").evaluate(color) for adapter in "xy"]
    page.select_option("[name=outcome]", "tolerated")
    after = [cell(page, adapter, "gemini/a").evaluate(color) for adapter in "xy"]
    assert after[0] != before[0]
    assert after[1] == before[1]
    assert summary(page, "x")["Wrong tool calls"] == "0"


def test_what_was_not_tested_has_a_dash(opened):
    page = opened(
        [
            row("tools", "gemini/call", events=CALL),
            row("tools", "loop/gemini/call", events=CALL),
            row("text", "gemini/call", outcome="skipped"),
            row("text", "gemini/nameless-fragment", tags=["tool-identity"]),
            row("text", "openai-chat/text"),
        ]
    )
    columns = ["Wrong tool calls", "Breaks the conversation", "Loses content"]
    assert [summary(page, "tools")[name] for name in columns] == ["0", "0", "0"]
    assert [summary(page, "text")[name] for name in columns] == [DASH, DASH, "0"]
    page.select_option("[name=protocol]", "openai-chat")
    assert set(summary(page, "tools").values()) == {DASH}


def test_a_mended_case_is_no_failure_unless_it_still_fails(opened):
    broke_another = row("x", "openai-chat/e", "survives", stale=["text-kept"])
    partly_mended = charged(row("x", "openai-chat/f", "no-crash", stale=["text-kept"]), known=True)
    page = opened([*RESULTS, broke_another, partly_mended])
    assert summary(page, "x").items() >= {"Mended": "1", "Failed": "2", "Known failure": "1"}.items()
    assert texts(page, "#causes li:has(.badge.failed) .title") == ["gemini/a", "openai-chat/e"]
    color = "link => getComputedStyle(link).color"
    assert cell(page, "x", "openai-chat/d").evaluate(color) == cell(page, "x", "openai-chat/c").evaluate(color)
    cell(page, "x", "openai-chat/d").click()
    expect(page.locator("#verdict")).to_contain_text("It no longer fails")


def test_two_versions_stand_side_by_side_with_their_changes_marked(opened, save):
    old = [row("x", "gemini/fixed", "survives"), row("x", "gemini/same", "text-kept"), row("x", "gemini/gone")]
    old += [charged(row("x", "gemini/other-way", "text-kept"), did=["lost"]), row("y", "gemini/same")]
    new = [row("x", "gemini/fixed"), row("x", "gemini/same", "text-kept", outcome="known")]
    new += [charged(row("x", "gemini/other-way", "text-kept"), did=["doubled"])]
    page = opened(save("old.json", old, x="1.0", y="7"), save("new.json", new, x="2.0"))
    assert texts(page, "#matrix thead th") == ["Case", "x 1.0", "x 2.0", "y 7"]
    assert texts(page, "#summary tbody th") == ["x 1.0", "x 2.0", "y 7"]
    assert texts(page, "#matrix th:has(.changed)") == ["fixed changed", "other-way changed"]
    page.check("[name=changed]")
    assert shown(page) == ["fixed", "other-way"]
    page.click("#matrix .case:not([hidden]) a")
    page.click("dialog >> text=x 2.0")
    expect(page.locator("#place")).to_have_text("x 2.0 on gemini/fixed")
    close(page)
    assert page.url.endswith("#changed=yes")


def test_a_skip_and_a_tolerated_reading_keep_their_reasons(opened):
    page = opened(RESULTS)
    for case, reason in [("gemini/b", "does not declare tools"), ("gemini/a", "The last event has it all.")]:
        assert reason in cell(page, "y", case).get_attribute("title")
        cell(page, "y", case).click()
        expect(page.locator("dialog")).to_contain_text(reason)
        close(page)


def test_the_dialog_has_the_quirk_its_sender_and_the_frame_at_fault(opened):
    wire = ["1  text [content is a list]", '   | {"content":[]}', "10  [DONE]"]
    about = {"description": "Parts, not a string.", "sender": "compatible", "provider": "Acme"}
    page = opened([charged(row("x", "gemini/a", "text-kept", wire=wire, **about), frame=1)])
    page.click("#matrix a")
    assert texts(page, "dialog mark") == ["1 text [content is a list]"]
    for text in ["Parts, not a string.", "Acme, a compatible server", wire[1], terms.INVARIANTS["text-kept"]]:
        assert text in page.inner_text("dialog")


def test_the_dialog_has_a_gateways_two_wires_and_its_log(opened):
    evidence = {"wire": ["1  text"], "output": ["1  start", "2> delta"], "log": [HOSTILE]}
    page = opened([row("x", "gemini/a", "well-formed", **evidence)])
    page.click("#matrix a")
    assert texts(page, "dialog .sides .listing") == ["1 text", "1 start 2> delta"]
    assert texts(page, "dialog mark") == ["2> delta"]
    assert "the end of what the gateway printed" in page.inner_text("dialog")


def test_a_fuzz_charge_from_another_stream_has_that_stream_and_its_command(opened):
    result = row("x", "fuzz/gemini/turns", "text-kept", "survives", wire=["1  first"], reproduce="run first")
    own = {"wire": ["1  second"], "frame": 1, "reproduce": "run second", "transcript": "title: b"}
    result["violations"][1] |= {"elsewhere": True, **own}
    page = opened([result])
    page.click("#matrix a")
    page.click("text=another stream")
    assert texts(page, "dialog mark:visible") == ["1 second"]
    assert texts(page, "#charges .command pre") == ["run second", "title: b"]
    assert texts(page, ".command pre:visible") == ["run second", "run first"]


def test_tab_reaches_copy(opened):
    page = opened(RESULTS, at="#adapter=x&case=gemini/a")
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("button:focus")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "pytest --adapter=x"


def test_on_a_phone_everything_fits_and_the_names_stay_in_view(opened):
    long = "w" * 90
    results = [row(f"{long}{number}", f"gemini/{long}", "text-kept", message=long, title=long) for number in range(6)]
    evidence = {"wire": [long], "events": [long], "sources": [long], "reproduce": long, "description": long}
    page = opened([result | evidence for result in results], device="phone")

    def assert_in_view(selector):
        box = page.locator(selector).first.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= 390
        assert page.locator(selector).first.evaluate("node => node.scrollWidth <= node.clientWidth")

    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.tap("#summary >> text=Hides errors")
    expect(page.locator("#meaning")).to_have_text(terms.HARMS["Hides errors"])
    assert_in_view("#meaning")
    assert_in_view("#summary tbody th")
    page.tap("#controls summary")
    assert_in_view("#controls div")
    page.tap("#controls summary")

    page.locator("#matrix a").last.tap()
    assert page.evaluate("document.getElementById('cases').scrollLeft") > 0
    for selector in ["#matrix .case th", "dialog", "#evidence", "#title", ".command button"]:
        assert_in_view(selector)
    box = page.locator("dialog").bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= 844


def test_outside_text_stays_text(opened):
    sources = ["javascript:alert(1)", "https://example.com/a"]
    words = dict.fromkeys(["title", "description", "provider", "protocol", "reproduce", "message", "reason"], HOSTILE)
    words["transcript"] = HOSTILE
    lists = {key: [HOSTILE] for key in ("tags", "wire", "events", "history", "requests")}
    result = row(HOSTILE, HOSTILE, "text-kept", sources=sources, **words, **lists)
    page = opened([charged(result, invariant=HOSTILE, cause=HOSTILE, inherited_from=HOSTILE, stack=[HOSTILE])])
    page.click("#causes .facts a")
    page.click("#matrix a")
    expect(page.locator(".sides")).to_contain_text("</script><img")
    assert (page.title(), page.locator("img").count()) == ("LLM stream conformance", 0)
    assert texts(page, "dialog a") == ["https://example.com/a"]


def test_a_released_report_is_shown_whole(opened):
    page = opened(str(RELEASED))
    assert page.locator("#matrix a").count() == len(json.loads(RELEASED.read_text())["results"])
    page.click("#causes .title")
    expect(page.locator("#charges")).to_contain_text("tool-input-whole")


def test_twelve_libraries_with_many_causes_stay_short_and_fit_in_dark_mode(opened):
    results = []
    for library in range(12):
        for case in range(30):
            results.append(charged(row(f"adapter-{library}", f"gemini/{case}", "survives"), cause=str(case)))
    page = opened(results)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    assert page.locator("#cases").evaluate("node => node.scrollWidth <= node.clientWidth")
    assert page.locator("#causes li:visible").count() == 24
    page.get_by_label("adapter-3: causes that break a must, 30").click()
    assert page.locator("#causes li:visible").count() == 30


def test_thirty_five_libraries_fit_a_desk_and_a_protocol_hides_those_that_do_not_speak_it(opened):
    protocols = ["gemini"] * 3 + ["openai-chat"] * 32
    page = opened([row(f"a-long-name-{number}", f"{each}/a", "survives") for number, each in enumerate(protocols)])
    assert page.locator("#cases").evaluate("node => node.scrollWidth <= node.clientWidth")
    assert page.locator("#matrix thead th:visible").count() == 36
    page.select_option("[name=protocol]", "gemini")
    assert texts(page, "#matrix thead th:visible") == ["Case", "a-long-name-0", "a-long-name-1", "a-long-name-2"]


def test_a_command_that_names_its_case_is_shown_whole(opened):
    command = "run --adapter-case=gemini/a --adapter-report=gemini/a.json"
    page = opened([row("x", "gemini/a", reproduce=command)], at="#adapter=x&case=gemini/a")
    assert texts(page, ".command pre") == [command]
