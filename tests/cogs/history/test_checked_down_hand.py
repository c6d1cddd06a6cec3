"""A hand that was checked down, as the table, its history and its proof tell it."""

from bot.games.poker.game import CHECK_DOWN
from bot.store import hands
from bot.store.database import Database
from tests.cogs.steps.files import replayed
from tests.cogs.steps.poker import DRY


async def test_a_hand_checked_down_before_a_restart_is_finished_told_and_verified(room, tmp_path):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Ah", "Ks Kh"), board=DRY)
    await room.play((bob, "raise", 100), (ann, "call"), (ann, "bet", 300))
    await room.env.bot.close()
    database = Database(room.settings.database)
    await database.open()
    async with database.transaction() as sql:
        deal, moves = await hands.read_open(sql, database.key, room.guild.id, 1)
        await hands.add_moves(sql, room.guild.id, 1, deal, len(moves), [CHECK_DOWN])
    await database.close()
    await room.restart()
    await room.wait(30)
    assert "so it was checked down" in room.read(room.hand(1))
    await room.do(bob, "hand", number=1)
    await room.click(bob, "End", room.last_private(bob))
    assert "so it was checked down" in room.answer(bob)
    assert (await room.do(bob, "verify", number=1)).verified
    assert await replayed(room, bob, tmp_path) == [[1100, 900]]
    assert "Export PHH" in await room.do(bob, "history", export="stars")
