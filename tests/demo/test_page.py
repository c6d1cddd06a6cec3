"""The live page, spoken to over loopback as its script does."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from bot.demo import page as live
from bot.demo.browser import seat_visitor
from bot.demo.server import simulated_server


class Tab:
    def __init__(self, http):
        self.http, self.sequence = http, 0

    async def open(self):
        self.shown = await (await self.http.post("/api/pages", json={})).json()
        self.http.headers["X-Simcord-Context"] = self.shown["context"]["id"]

    async def click(self, label):
        """On the newest message, as it was when the tab opened."""
        message = self.shown["messages"][self.shown["timeline"][-1]]
        buttons = (button for row in message["components"] for button in row["components"])
        action = {
            "protocol_version": 3,
            "kind": "click",
            "sequence": self.sequence + 1,
            "request_id": f"click {self.sequence}",
            "generation": self.shown["context"]["generation"],
            "bot_generation": self.shown["botGeneration"],
            "published_revision": self.shown["publishedRevision"],
            "target_id": message["id"],
            "control_key": next(b["control_key"] for b in buttons if b["label"].startswith(label)),
        }
        receipt = await (await self.http.post("/api/action", json=action)).json()
        self.sequence = receipt["expectedSequence"]
        return receipt["settlement"]


@asynccontextmanager
async def visit():
    async with simulated_server(pace=0) as server:
        visitor = await seat_visitor(server, "holdem")
        preview = server.env.preview(server.channel, viewers=[visitor], layout="channel")
        page = live.LivePage(preview)
        async with preview:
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


async def test_a_late_click_counts_unless_its_buttons_have_changed():
    async with visit() as (_, tab):
        await tab.open()

        assert await tab.click("More…") == "settled"
        assert await tab.click("All-in") == "settled"
        assert await tab.click("Pot") == "settled"
        assert await tab.click("Pot") == "rejected"
