import re
import signal
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.demo.chromium import PATIENCE, PHONE, launch_options


@pytest.fixture
def page():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport=PHONE)
        page.set_default_timeout(PATIENCE * 1000)
        yield page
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


def test_a_visitor_plays_a_hand_and_types_a_command_as_another_member(
    start_demo, page, tmp_path, scratch
):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not a token\nHOMEGAME_DATABASE=own.db\n")
    demo = start_demo("--no-browser", HOMEGAME_PACE="0.1")
    script_errors = []
    page.on("pageerror", lambda error: script_errors.append(error))
    page.goto(address_of(demo))
    messages = page.locator(".channel-message")

    expect(messages.last).to_contain_text("Your cards:")
    expect_picture(messages.last)
    expect(messages.last.get_by_role("button", name="More…")).to_be_in_viewport()
    assert page.locator("#channel-timeline").bounding_box()["y"] <= 48

    moves, deadline = 0, time.monotonic() + 2 * PATIENCE
    while page.wait_for_function(CHECK_OR_CALL, timeout=PATIENCE * 1000).json_value() == "played":
        moves += 1
        assert time.monotonic() < deadline
    first_hand = messages.filter(has_text="Hand 1 ", has_not_text="Your cards").first
    expect(first_hand).to_contain_text(re.compile("wins|split"))
    # Only a walk in the big blind gives the visitor nothing to decide.
    assert moves or re.search("Visitor wins", first_hand.inner_text())
    assert not re.search(r"Visitor[^\n]*folded", first_hand.inner_text())

    page.get_by_role("button", name="This is a simulated Discord").click()
    page.get_by_title("Switch to another member").click()
    page.locator("#demo-members").get_by_role("button", name="Ann").click()
    expect(page.get_by_title("Switch to another member")).to_contain_text("Ann")
    expect(first_hand).to_be_attached()
    expect(messages.filter(has_text="Your cards")).to_have_count(0)

    page.locator("#demo-places").get_by_role("button", name="DMs").click()
    expect(page.get_by_text("There are no DMs yet")).to_be_visible()
    page.locator("#demo-places").get_by_role("button", name="#card-room").click()
    expect(page.get_by_text("Nothing has been posted here yet")).to_be_visible()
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


def test_a_visitor_answers_a_planned_nights_card_on_a_phone(start_demo, page):
    page.goto(address_of(start_demo("--no-browser", "--show", "night")))
    card = page.locator(".channel-message").first
    expect(card).to_contain_text("In (7):")
    card.get_by_role("button", name="In", exact=True).click()
    expect(card).to_contain_text("In (8):")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
