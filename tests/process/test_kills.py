"""A few of the kills that `python -m tests.process.kills 200` makes."""

import sys

import pytest

from bot.games.catalog import GAMES
from tests.process.kills import survive

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


async def test_a_bot_killed_in_play_loses_no_acknowledged_move_and_no_owed_message(tmp_path):
    tally = await survive(kills=4, seed=1, folder=tmp_path)

    assert {f"hands finished: {game}" for game in GAMES} <= tally.keys()
    assert tally["moves acknowledged: tapped"] and tally["moves acknowledged: typed"]
    assert tally["hands open at a kill"] and tally["My cards the same after a restart"]
