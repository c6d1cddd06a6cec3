"""A hand that was checked down, as the table, its history and its proof tell it."""

import sqlite3
from contextlib import closing

from bot.games.poker.game import CHECK_DOWN
from bot.store import codec
from tests.cogs.steps.files import replayed
from tests.cogs.steps.poker import DRY

NEXT_MOVE = "INSERT INTO moves SELECT hand_id, max(sequence) + 1, ? FROM moves"


async def test_a_hand_checked_down_before_a_restart_is_finished_told_and_verified(room, tmp_path):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Ah", "Ks Kh"), board=DRY)
    await room.play((bob, "raise", 100), (ann, "call"), (ann, "bet", 300))
    await room.env.bot.close()
    with closing(sqlite3.connect(room.settings.database)) as connection, connection:
        connection.execute(NEXT_MOVE, [codec.dump(CHECK_DOWN)])
    await room.restart()
    await room.wait(30)
    assert "so it was checked down" in room.read(room.hand(1))
    await room.do(bob, "hand", number=1)
    await room.click(bob, "End", room.last_private(bob))
    assert "so it was checked down" in room.answer(bob)
    assert (await room.do(bob, "verify", number=1)).verified
    assert await replayed(room, bob, tmp_path) == [[1100, 900]]
    assert "Export PHH" in await room.do(bob, "history", export="stars")
