"""The live page, spoken to over loopback as its script does."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

import aiohttp
import pytest

from bot.demo import page as live
from bot.demo.browser import set_up_club
from bot.demo.server import simulated_server
from bot.demo.tournament import set_up_tournament
from tests.demo.chromium import PATIENCE


class Tab:
    def __init__(self, http):
        self.http, self.sequence = http, 0

    async def open(self):
        self.shown = await (await self.http.post("/api/pages", json={})).json()
        self.http.headers["X-Simcord-Context"] = self.shown["context"]["id"]

    async def look(self):
        self.shown = await (await self.http.get("/api/state")).json()
        return "\n".join(message["content"] for message in self.shown["messages"].values())

    async def look_for(self, words):
        while True:
            if words in (shown := await self.look()):
                return shown
            await asyncio.sleep(live._TICK)

    def place(self, name, place):
        (member,) = [one for one in self.shown["members"] if one["name"] == name]
        (found,) = [one for one in member["places"] if one["name"] == place]
        return found | {"member": member["id"]}

    async def go(self, name, place):
        there = self.place(name, place)
        assert await self.act("viewer", viewer_id=there["member"], channel_id=there["id"])
        return await self.look()

    async def type(self, command, **options):
        catalog = await (await self.http.get("/api/commands")).json()
        (entry,) = [one for one in catalog["entries"] if one["invocation"] == command]
        named = {"command_id": entry["commandId"], "schema_fingerprint": entry["schemaFingerprint"]}
        assert await self.act("run_command", path=entry["path"], options=options, **named)
        return await self.look()

    async def click(self, label):
        """On the newest message, as it was when the tab last looked."""
        message = self.shown["messages"][self.shown["timeline"][-1]]
        buttons = (button for row in message["components"] for button in row["components"])
        key = next(b["control_key"] for b in buttons if b["label"].startswith(label))
        return await self.act("click", target_id=message["id"], control_key=key)

    async def act(self, kind, **details):
        """Whether it was carried out."""
        action = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": self.sequence + 1,
            "request_id": f"action {self.sequence}",
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
        }
        receipt = await (await self.http.post("/api/action", json=action | details)).json()
        self.sequence = receipt["expectedSequence"]
        return receipt["settlement"] == "settled"


@asynccontextmanager
async def visit(set_up=set_up_club, players=4, pace=0, rng=None):
    async with simulated_server(pace, rng) as server:
        page = live.LivePage(server.env, await set_up(server, "holdem", players))
        async with page.preview as preview:
            origin, _, key = preview.url.partition("/#")
            following = asyncio.create_task(page.follow())
            try:
                async with aiohttp.ClientSession(
                    origin, headers={"X-Simcord-Capability": key}
                ) as http:
                    yield server.env, Tab(http)
            finally:
                following.cancel()
                with suppress(asyncio.CancelledError):
                    await following


async def time_stands_still(env):
    before = env.now()
    await asyncio.sleep(4 * live._TICK)
    return env.now() == before


async def test_time_runs_only_while_the_visitor_is_there(monkeypatch):
    async with visit() as (env, tab):
        assert await time_stands_still(env)

        await tab.open()
        assert not await time_stands_still(env)

        monkeypatch.setattr(live, "_ATTENTION", 0)
        await time_stands_still(env)  # A step may have been under way.
        assert await time_stands_still(env)


async def heads_up_in_the_card_room(tab):
    """Returns who is to act, and who is not."""
    await tab.open()
    assert await tab.go("Ann", "#card-room") == ""
    await tab.type("table open", game="holdem")
    for name in ("Ben", "Ann"):
        await tab.go(name, "#card-room")
        await tab.type("table join")
    await tab.type("table start")
    return sorted(("Ann", "Ben"), key=lambda name: not tab.place(name, "#card-room")["turn"])


async def test_a_late_click_counts_unless_its_buttons_have_changed():
    async with visit() as (_, tab):
        first, _ = await heads_up_in_the_card_room(tab)
        await tab.go(first, "#card-room")
        await tab.type("cards")

        assert await tab.act("refresh")
        assert await tab.click("Call")
        assert not await tab.click("Call")


async def test_members_play_from_their_dms_and_the_marks_follow_the_turn():
    async with visit() as (_, tab):
        first, second = await heads_up_in_the_card_room(tab)
        assert not tab.place(second, "#card-room")["turn"]
        assert tab.place(first, "DMs")["unread"]

        assert "Your cards" in await tab.go(first, "DMs")
        assert [tab.place(name, "DMs")["unread"] for name in (first, second)] == [False, True]
        assert await tab.click("Play here")
        await tab.look()
        assert await tab.click("Raise…")
        await tab.look()
        form = {"modal_handle": tab.shown["modal"]["handle"], "values": {"text": "70"}}
        assert await tab.act("modal_submit", **form)
        await tab.look()
        assert [tab.place(name, "#card-room")["turn"] for name in (first, second)] == [False, True]

        await tab.go(second, "DMs")
        await tab.type("call")
        assert f"{first} raises to 70, {second} calls 60" in await tab.go("Chloe", "#card-room")


async def test_a_member_sees_nobody_elses_panel_or_dms():
    async with visit() as (_, tab):
        await tab.open()
        assert "Your cards" in await tab.look()
        assert "Your cards" in await tab.go("Visitor", "DMs")

        assert await tab.go("Ann", "DMs") == ""
        table = await tab.go("Ann", "#practice")
        assert "Hand 1" in table
        assert "Your cards" not in table
        ann, visitors = tab.place("Ann", "DMs"), tab.place("Visitor", "DMs")
        assert not await tab.act("viewer", viewer_id=ann["member"], channel_id=visitors["id"])


async def test_a_table_in_a_thread_can_be_reached():
    async with visit() as (_, tab):
        await tab.open()
        await tab.go("Visitor", "#card-room")
        await tab.type("table open", game="goat", thread=True)

        *_, thread, _ = tab.shown["members"][1]["places"]
        assert "0 of 4 seats taken" in await tab.go("Ann", thread["name"])


def where(tab):
    (visitor,) = tab.shown["members"]
    return next(one["name"] for one in visitor["places"] if one["id"] == tab.shown["channelId"])


async def test_a_tournament_opens_on_the_visitors_panel_with_the_lobby_and_the_other_table_near():
    async with visit(set_up_tournament, 18, pace=1) as (_, tab):
        await tab.open()
        assert "Your cards" in await tab.look()
        (other,) = {"Table 1", "Table 2"} - {where(tab)}

        lobby = await tab.go("Visitor", "#tournament")
        assert lobby.count("9 players") == 2 and "Blinds **50/100**" in lobby
        assert "In the lead" not in lobby
        assert await tab.click("Standings")
        assert "of 18, with 6,000 chips, in <#" in await tab.look()
        table = await tab.go("Visitor", other)
        assert "(computer)" in table and "Visitor" not in table


@pytest.mark.long
async def test_the_page_follows_the_visitor_to_the_final_table_and_opens_their_panel_there():
    """The visitor's hand waits while two computers play for the last seat at the final table."""
    short = partial(set_up_tournament, table_size=3, stack="1000")
    async with visit(short, 4, rng=Random(1)) as (_, tab), asyncio.timeout(PATIENCE):
        await tab.open()
        first = where(tab)
        await tab.go("Visitor", "#tournament")
        await tab.look_for("3 of 4 left")
        await tab.go("Visitor", first)

        while where(tab) == first:
            await tab.type("fold")

        shown = await tab.look_for("Your cards")
        assert where(tab) == "Final table" and "seated here, at the final table" in shown
