"""The demo in a browser: a practice table against computers, and a club to try."""

import os
import subprocess
import sys
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from zoneinfo import available_timezones

import simcord

from bot.demo.member import play_from_panel
from bot.demo.page import LivePage
from bot.demo.places import Places
from bot.demo.planned_night import set_up_night
from bot.demo.server import Server, simulated_server
from bot.demo.tournament import set_up_tournament
from bot.games.catalog import GAMES
from bot.players.levels import LEVELS
from bot.settings import load_settings
from bot.table.formats.state import first_game
from bot.text.language import ENGLISH
from bot.text.phrases import Refusal

_CATCH_UP = 100
"""Simulated seconds in which, at any pace, the table redraws with everyone seated."""
_FRIENDS = ("Ann", "Ben", "Chloe")


async def serve(
    game: str,
    players: int,
    port: int | None,
    launch: bool,
    show: str = "table",
    language: str = ENGLISH,
) -> int:
    pace = load_settings("HOMEGAME_PACE").pace
    async with simulated_server(pace, language=language) as server, AsyncExitStack() as held:
        if show == "night":
            places = await set_up_night(server, game, _timezone())
        elif show == "tournament":
            places = await set_up_tournament(server, game)
        else:
            places = await set_up_club(server, game, players)
        await server.env.advance_time(pace)  # The pause between two edits of the table.
        page = LivePage(server.env, places, _timezone(), port)
        preview = page.preview
        try:
            await held.enter_async_context(preview)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                why = os.strerror(error.__cause__.errno or 0)
                raise Refusal(
                    "Cannot use port {port:d}: {why}. Try without --port.", port=port, why=why
                ) from None
            raise Refusal("{why}", why=str(error)) from None
        print(f"Your {show} is ready: {preview.url}")
        print("Nothing is sent to Discord, and nothing is kept. Ctrl-C stops it.", flush=True)
        if launch:
            _open_in_browser(preview.url)
        await page.follow()
    return 0


async def set_up_club(server: Server, game: str, players: int) -> Places:
    """The visitor is dealt in at a practice table, and the server's other channel is empty."""
    practice = server.add_channel("practice")
    visitor = await server.invite_visitor("Visitor", admin=True)
    friends = [await server.invite_visitor(name) for name in _FRIENDS]
    await visitor.slash(practice, "table open", game=game, practice=True)
    await visitor.slash(practice, "table join")
    for level in islice(cycle(LEVELS), players - 1):
        await visitor.slash(practice, "table addbot", level=level)
    server.dismiss_private_messages()
    await server.env.advance_time(_CATCH_UP)
    lobby = practice.history()[-1]
    await play_from_panel(visitor, practice, server.language)
    start = "Start" if GAMES[first_game(game)[0]].betting else "Ready"
    await visitor.click(lobby, label=server.label(start))
    return Places(server, [visitor, *friends], [practice, server.channel])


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
