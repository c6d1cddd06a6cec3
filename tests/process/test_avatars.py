"""A real bot fetches avatars from the stand-in."""

import asyncio
from io import BytesIO

from aiohttp import web
from PIL import Image

from tests.avatars import plain
from tests.process import screen
from tests.process.limits import Limit
from tests.process.member import Member
from tests.process.table import Table
from tests.standin import StandIn, until

PINK = (255, 0, 200)


def pink_pixels(picture):
    colours = Image.open(BytesIO(picture)).getcolors(1 << 24)
    return sum(n for n, (red, green, blue) in colours if red > 240 and green < 15 and blue > 185)


async def stall():
    await asyncio.Event().wait()


async def fail():
    return web.Response(status=500)


async def test_an_avatar_is_drawn_and_stalled_or_failed_ones_hold_nothing_up(tmp_path):
    async with StandIn().serving() as standin:
        standin.rest.limits.per_channel = Limit(5, 0.2)
        bot, cdn = await standin.launch(tmp_path), standin.cdn
        await bot.says("Connected as")
        table = Table(standin, "holdem", 4)
        for member, avatar in zip(table.members.values(), (plain(PINK), fail, stall), strict=False):
            cdn.give_avatar(member.id, avatar)
        await table.open()
        assert len(cdn.asked) == 3

        # To wait for all of these would take longer than the test's patience.
        crowd = [Member(standin, f"Guest {number}") for number in range(20)]
        for guest in crowd:
            cdn.give_avatar(guest.id, stall)
        await asyncio.gather(*(guest.type(table.channel, "bankroll").answered() for guest in crowd))
        (call,), first = screen.buttons(table.board, "call"), table.to_move
        first.tap(table.board, call.press.id)
        await until(lambda: table.to_move not in (first, None))

        assert pink_pixels(standin.rest.newest_files["table.jpg"]) > 2000
        assert await bot.stop() == 0
        assert len(cdn.asked) < len(crowd)
        assert "Traceback" not in bot.log and "ERROR" not in bot.log
