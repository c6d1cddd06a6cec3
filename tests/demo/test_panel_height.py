"""A player's turn fits a phone's screen. Every move is scripted, and time stands still."""

from contextlib import asynccontextmanager

import pytest
import simcord
from playwright.async_api import async_playwright

from bot.demo.member import play_from_panel
from bot.demo.page import LivePage
from bot.demo.places import Places
from bot.demo.server import simulated_server
from bot.games.catalog import GAMES
from tests.decks import StackedRandom
from tests.demo.chromium import PATIENCE, PHONE, launch_options

NAMES = [
    f"{first} Wolfeschlegelsteinhausen"[:32]
    for first in (
        *("Maximiliana", "Bartholomew", "Wilhelmina", "Christopher", "Montgomery"),
        *("Alexandrina", "Muhammad", "Gwendolyn", "Emmanuelle"),
    )
]

# Once that revision is drawn, and the page has come to rest: how much of it is out of view.
CUT_OFF = """(revision) => {
    const status = window.simcordPreview;
    const message = [...document.querySelectorAll(".channel-message")].at(-1);
    if (!status.ready || status.publishedRevision < revision || !message) return false;
    const parts = [".message-content", "img.attachment-image", ".message-components"]
        .map((selector) => [...message.querySelectorAll(selector)]);
    if (parts.some((found) => found.length !== 1) || !parts[1][0].naturalWidth) return false;
    const view = document.querySelector("#channel-timeline");
    if (view.scrollHeight - view.scrollTop - view.clientHeight > 1) return false;
    const room = view.getBoundingClientRect();
    const boxes = parts.map(([part]) => part.getBoundingClientRect());
    const above = Math.max(room.top, 0) - Math.min(...boxes.map((box) => box.top));
    const below = Math.max(...boxes.map((box) => box.bottom)) - Math.min(room.bottom, innerHeight);
    return { pixels: Math.max(above, 0) + Math.max(below, 0), above, text: parts[0][0].innerText };
}"""


class Phone:
    """One player's, at a table of members with long names."""

    def __init__(self, server, live, tab, members, owner):
        self.server, self.live, self.tab = server, live, tab
        self.members, self.owner = members, owner
        self.too_tall = []

    async def others(self, *moves):
        """Each is made by whoever is to act."""
        async with self.live._turn:
            for verb, *amount in (move.split() for move in moves):
                option = {{"bet": "amount", "raise": "to"}[verb]: amount[0]} if amount else {}
                assert self.to_act is not self.owner
                await self.to_act.slash(self.server.channel, verb, **option)

    @property
    def to_act(self):
        hand = self.server.table().hand
        (turn,) = hand.turns
        return next(one for one in self.members if one.id == hand.players[turn.seat].id)

    def newest_dm(self, member):
        dms = self.server.env.backend.messages[member.user.dm_channel.id]
        return simcord.ResponseMessage(self.server.env, dms[max(dms)])

    async def measure_turn(self):
        """In the channel and then in the DM, which is left open. Returns the DM's text."""
        for place in ("#card-room", "DMs"):
            tab = self.tab.locator("#demo-places").get_by_role("button", name=place)
            revision = self._revision()
            await tab.click()
            await tab.and_(self.tab.locator("[aria-current=true]")).wait_for()
            seen = await (await self.tab.wait_for_function(CUT_OFF, arg=revision + 1)).json_value()
            assert "Your turn" in seen["text"]
            if seen["pixels"]:
                self.too_tall.append(f"{seen['pixels']:.0f} px in {place}: {seen['text']}")
        return seen["text"]

    async def tap(self, label):
        message = self.tab.locator(".channel-message").last
        await message.get_by_role("button", name=label).first.click()
        await self.tab.wait_for_function(
            "() => window.simcordPreview.lastAction?.dispatched && window.simcordPreview.ready"
        )

    def _revision(self):
        return max(page.revision for page in self.live.preview._pages.values())


@asynccontextmanager
async def phone_at_table(game, players, seat):
    """A practice table of people has both a clock and a Hint button."""
    rng = StackedRandom()
    async with async_playwright() as playwright, simulated_server(0, rng) as server:
        members = [await server.invite(name) for name in NAMES[:players]]
        owner, channel = members[seat], server.channel
        await members[0].slash(channel, "table open", game=game, practice=True)
        for member in members:
            await member.slash(channel, "table join")
        await play_from_panel(owner, channel)
        if GAMES[game].betting:
            rng.coming.append({players - 1: "As"})  # The last has the button.
        for member in members[:1] if GAMES[game].betting else members:
            await member.slash(channel, "table start")

        live = LivePage(server.env, Places(server, [owner], [channel]))
        async with (
            live.preview,
            await playwright.chromium.launch(**launch_options()) as browser,
        ):
            tab = await browser.new_page(viewport=PHONE)
            tab.set_default_timeout(PATIENCE * 1000)
            phone = Phone(server, live, tab, members, owner)
            if GAMES[game].betting:
                await owner.user.click(phone.newest_dm(owner), label="Play here")
            await tab.goto(live.preview.url)
            yield phone


async def test_every_turn_of_a_nine_handed_hand_fits_a_phone():
    async with phone_at_table("holdem", players=9, seat=4) as phone:
        await phone.others("raise 30", "call")
        await phone.measure_turn()
        await phone.tap("Call")

        await phone.others(*["call"] * 6, "check", "bet 100", "call", "call")
        await phone.measure_turn()
        await phone.tap("Call")

        await phone.others("call", "fold", "call", "fold", "call")
        await phone.others("bet 120", "call", "raise 360", "fold")
        worst = await phone.measure_turn()
        assert all(name[:8] in worst for name in NAMES if name != NAMES[4])
        assert "Flop:" in worst
        assert "Turn:" in worst
        await phone.tap("Call")

        await phone.others("call", "fold", "call", "call", "check", "bet 150", "call")
        await phone.measure_turn()

    assert phone.too_tall == []


@pytest.mark.long
@pytest.mark.parametrize("game", ["goat", "all-fives"])
async def test_turns_of_four_handed_dominoes_fit_a_phone(game):
    async with phone_at_table(game, players=4, seat=0) as phone:
        turns = 0
        while turns < 3:
            if phone.to_act is phone.owner:
                await phone.measure_turn()
                turns += 1
            async with phone.live._turn:
                dm = phone.newest_dm(phone.to_act)
                await phone.to_act.user.click(dm, label=dm.components[0]["components"][0]["label"])

    assert phone.too_tall == []


async def others_stay(phone, throw="all"):
    async with phone.live._turn:
        while phone.to_act is not phone.owner:
            (turn,) = phone.server.table().hand.turns
            command, options = ("discard", {"cards": throw}) if turn.secret else ("call", {})
            await phone.to_act.slash(phone.server.channel, command, **options)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "players", "turns"), [("stud-hi-lo", 8, 5), ("triple-draw", 6, 4)]
)
async def test_turns_of_a_full_table_of_stud_or_draw_fit_a_phone(game, players, turns):
    async with phone_at_table(game, players, seat=players - 1) as phone:
        for _ in range(turns):
            await others_stay(phone)
            await phone.measure_turn()
            (turn,) = phone.server.table().hand.turns
            command, options = ("discard", {"cards": "all"}) if turn.secret else ("call", {})
            async with phone.live._turn:
                await phone.owner.slash(phone.server.channel, command, **options)

    assert phone.too_tall == []
