"""The demo in a browser: the visitor at a practice table, against computers."""

import os
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from zoneinfo import available_timezones

import simcord

from bot.demo.page import LivePage
from bot.demo.server import Server, simulated_server
from bot.games.catalog import GAMES
from bot.players.levels import LEVELS
from bot.settings import load_settings
from bot.table.state import first_game
from bot.text.phrases import Refusal

_CATCH_UP = 100
"""Simulated seconds in which, at any pace, the table redraws with everyone seated."""
_TOPIC = "A simulated Discord. Play with the buttons: Hint gives advice, and /help the commands."


async def serve(game: str, port: int | None, launch: bool) -> int:
    pace = load_settings("HOMEGAME_PACE").pace
    async with simulated_server(pace, _TOPIC) as server, AsyncExitStack() as held:
        visitor = await seat_visitor(server, game)
        await server.env.advance_time(pace)  # The pause between two edits of the table.
        preview = server.env.preview(
            server.channel, viewers=[visitor], layout="channel", timezone=_timezone(), port=port
        )
        page = LivePage(preview)
        try:
            await held.enter_async_context(preview)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                why = os.strerror(error.__cause__.errno or 0)
                raise Refusal(
                    "Cannot use port {port:d}: {why}. Try without --port.", port=port, why=why
                ) from None
            raise Refusal("{why}", why=str(error)) from None
        print(f"Your table is ready: {preview.url}")
        print("Nothing is sent to Discord, and nothing is kept. Ctrl-C stops it.", flush=True)
        if launch:
            _open_in_browser(preview.url)
        await page.follow()
    return 0


async def seat_visitor(server: Server, game: str) -> simcord.MemberActor:
    visitor, channel = await server.invite("Visitor", admin=True), server.channel
    # The page shows one channel. With DMs off, the bot keeps a private panel in it.
    await visitor.slash(channel, "account settings", dms=False)
    await visitor.slash(channel, "table open", game=game, practice=True)
    await visitor.slash(channel, "table join")
    for level in LEVELS:
        await visitor.slash(channel, "table addbot", level=level)
    server.dismiss_private_messages()
    await server.env.advance_time(_CATCH_UP)
    betting = GAMES[first_game(game)[0]].betting
    await visitor.click(channel.history()[-1], label="Start" if betting else "Ready")
    return visitor


def _timezone() -> str:
    linked = str(Path("/etc/localtime").resolve()).partition("zoneinfo/")[2]
    name = os.environ.get("TZ", linked)
    return name if name in available_timezones() else "UTC"


def _open_in_browser(address: str) -> None:
    """Without TERM no text browser is tried, and in its own session none can reach the terminal."""
    subprocess.Popen(
        [sys.executable, "-m", "webbrowser", "-t", address],
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
