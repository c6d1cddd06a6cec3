import re
import shutil
import signal
import time

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
PATIENCE = 60


@pytest.fixture
def page():
    if CHROMIUM is None:
        pytest.skip("There is no Chromium on PATH (Debian: apt install chromium)")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser.new_page(viewport={"width": 1280, "height": 800})
        browser.close()


def address_of(demo):
    found = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
    assert found, demo.communicate(timeout=PATIENCE)
    return found[0]


def expect_picture(message):
    picture = message.locator("img.attachment-image").first
    expect(picture).to_be_in_viewport()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


# Not Check/fold or Call any, which decide in advance.
# A call of the whole stack asks first, and a visitor who loses it is dealt no second hand.
# In one step, because the page redraws a message whenever the bot edits it.
CHECK_OR_CALL = """() => {
    const messages = [...document.querySelectorAll(".channel-message")];
    const find = (message, label) => [
        ...message?.querySelectorAll("button[aria-disabled=false]") ?? []
    ].find((button) => label.test(button.textContent.trim()));
    const panel = messages.findLast((message) => /Hand 1 .*Your cards/s.test(message.textContent));
    const button = find(messages.at(-1), /^Yes, all-in/) ?? find(panel, /^(Check$|Call \\d)/);
    button?.click();
    const over = /Hand 2 /.test(document.body.textContent) || find(panel, /^Rebuy$/);
    return button ? "played" : over && "over";
}"""


def test_a_visitor_plays_a_hand_by_buttons_and_types_a_command(start_demo, page, tmp_path, scratch):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not a token\nHOMEGAME_DATABASE=own.db\n")
    demo = start_demo("--no-browser", HOMEGAME_PACE="0.1")
    script_errors = []
    page.on("pageerror", lambda error: script_errors.append(error))
    page.goto(address_of(demo))
    messages = page.locator(".channel-message")

    expect_picture(messages.filter(has_text="Deck seal").last)
    expect_picture(messages.filter(has_text="Your cards:").last)

    expect(messages.last.get_by_role("button", name="More…")).to_be_in_viewport()

    moves, deadline = 0, time.monotonic() + 2 * PATIENCE
    while page.wait_for_function(CHECK_OR_CALL, timeout=PATIENCE * 1000).json_value() == "played":
        moves += 1
        assert time.monotonic() < deadline
    first_hand = messages.filter(has_text="Deck seal").first
    expect(first_hand).to_contain_text("Hand 1 ")
    expect(first_hand).to_contain_text(re.compile("wins|split"))
    # Only a walk in the big blind gives the visitor nothing to decide.
    assert moves or re.search("Visitor wins", first_hand.inner_text())
    assert not re.search(r"Visitor[^\n]*folded", first_hand.inner_text())

    composer = page.locator("#channel-composer-input")
    composer.press_sequentially("/bankroll")
    page.get_by_role("option", name="/bankroll").first.click()
    page.get_by_role("button", name="Send").click()
    expect(messages.filter(has_text="10,000 in the bankroll")).to_be_in_viewport()

    demo.send_signal(signal.SIGINT)
    _, errors = demo.communicate(timeout=PATIENCE)
    assert (demo.returncode, errors, script_errors) == (0, "", [])
    assert not (tmp_path / "own.db").exists()
    assert not list(scratch.iterdir())


def test_sigterm_stops_the_demo_and_removes_its_database(start_demo, scratch):
    demo = start_demo("--no-browser")
    address_of(demo)
    assert list(scratch.glob("*/demo.db"))

    demo.terminate()
    _, errors = demo.communicate(timeout=PATIENCE)

    assert (demo.returncode, errors) == (0, "")
    assert not list(scratch.iterdir())
