"""Databases as releases wrote them. Never make one again: every later release must open it."""

import asyncio
import json
import shutil
from dataclasses import astuple
from pathlib import Path
from random import Random

import pytest

from bot.app import DiscordClock
from bot.club.club import Club
from bot.engine.history import History
from bot.engine.house import House
from bot.engine.journal import Journal
from bot.engine.lobby import Lobby
from bot.store.audit import audit
from bot.store.database import Database

FIXTURES = [Path(__file__).parent / "fixtures" / f"schema-{number}.sqlite" for number in (1, 6)]


def standing(session):
    hand = session.view().hand
    own = [session.view(p.id).hand.play.players[seat] for seat, p in enumerate(hand.players)]
    return {
        "game": hand.play.game,
        "hand": hand.number,
        "to_act": [turn.seat for turn in hand.turns],
        "pieces": [" ".join(player.pieces) for player in own],
    }


async def play_out(session):
    while (hand := session.view().hand).turns:
        user = hand.players[hand.turns[0].seat].id
        await session.act(user, lambda decision, _: decision.on_timeout, None)
    assert hand.play.finished


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_it_opens_whole_and_its_open_hands_play_on(fixture, tmp_path, no_logged_errors):
    expected = json.loads(await asyncio.to_thread(fixture.with_suffix(".json").read_text))
    database, clock = Database(Path(shutil.copy(fixture, tmp_path / "club.db"))), DiscordClock()
    await database.open()
    # No table is woken, so none needs a stage.
    lobby = Lobby(House(Journal(database, clock), None, clock, Random(0), 0))
    try:
        await lobby.restore()
        assert [standing(session) for session in lobby.tables()] == expected["tables"]
        report = await audit(database.path)
        assert [list(astuple(member)) for member in report.members] == expected["members"]

        server, user = expected["members"][-1][:2]
        club, history = Club(database), History(database)
        assert (await club.stakes.find(server, "friday")).ante == 1
        assert (await club.customs.of(server, "holdem")).rules["straddle"] == "live"
        entries, _ = await history.page(server, user, 0)
        assert len(entries) == report.hands == expected["hands"]
        for entry in entries:
            assert (await history.recall(server, entry.view.number, user)).proof().holds
        for session in lobby.tables():
            await play_out(session)
    finally:
        await lobby.stop()
        await database.close()
    report = await audit(database.path)
    assert (report.faults, report.hands) == ((), expected["hands"] + len(expected["tables"]))
