from tests.cogs.steps.database import meddle
from tests.cogs.steps.poker import crowd
from tests.room import buttons


async def test_eight_split_into_two_goat_tables_and_their_stacks_go_home(room):
    members = crowd(room, 8)
    await room.start(*members)
    assert (await room.do(members[1], "table split", game="goat")).refusal == "not the host"
    await room.do(room.ann, "table split", game="goat")
    await room.play(*((member, "fold") for member in members[2:]))
    assert "**Splitting** into Goat tables" in room.read()
    await room.wait(45)

    lobbies = [thread.last_message for thread in room.channel.threads]
    assert len(lobbies) == 2 and all(f"<#{lobby.channel.id}>" in room.read() for lobby in lobbies)
    assert all(
        "4 of 4 seats" in room.read(lobby) and "Ready" in buttons(lobby) for lobby in lobbies
    )
    assert all(
        sum(f"\n**{m.name}**" in room.read(lobby) for lobby in lobbies) == 1 for m in members
    )
    assert await room.chips(*members[:3]) == [(9995, 0), (10005, 0), (10000, 0)]


async def test_five_make_three_and_two_and_keep_their_stacks_for_domino_poker(room):
    members = crowd(room, 5)
    await room.seat(*members, buyins=(400, 500, 600, 700, 800))
    await room.do(room.ann, "table split", game="domino-poker")
    tables = [room.read(thread.last_message) for thread in room.channel.threads]
    assert [(table.game, len(table.stacks)) for table in tables] == [
        ("Domino Poker", 3),
        ("Domino Poker", 2),
    ]
    assert "Stacks have gone along" in room.read() and "bankroll" not in room.read()
    assert await room.chips(*members) == [(10000 - n, n) for n in (400, 500, 600, 700, 800)]


async def test_where_threads_are_impossible_it_asks_for_a_channel(room):
    text, room.channel = room.channel, room.guild.create_voice_channel("voice")
    await room.seat(*crowd(room, 6))
    question = (await room.ann.slash(room.channel, "table split", game="goat")).response
    assert "Which channel" in room.read(question)
    await room.ann.select(question, [text])
    assert len(text.threads) == 2 and all(f"<#{one.id}>" in room.read() for one in text.threads)


async def test_a_table_that_already_fits_is_not_split(room):
    await room.seat(*crowd(room, 4))
    assert (await room.do(room.ann, "table split", game="goat")).offers("Change game…")


async def test_a_split_can_be_called_off(room):
    members = crowd(room, 5)
    await room.start(*members)
    await room.do(room.ann, "table split", game="goat")
    await room.click(room.ann, "Resume")
    await room.play(*((member, "fold") for member in [*members[2:], members[0]]))
    assert room.read().hand == 2


async def test_a_split_whose_new_tables_cannot_be_saved_leaves_the_old_one(room, no_logged_errors):
    members = crowd(room, 5)
    await room.seat(*members)
    meddle(room, "CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'x'); END")
    answer = await room.do(room.ann, "table split", game="domino-poker")
    no_logged_errors.clear()
    meddle(room, "DROP TRIGGER full")
    assert "Nothing was changed" in answer
    assert await room.chips(room.ann) == [(9000, 1000)]


async def test_a_split_of_a_mixed_game_is_called_by_the_name_of_the_mix(room):
    members = crowd(room, 8)
    await room.start(*members[:4], game="horse", seats=4)
    for member in members[4:]:
        await room.do(member, "table join")
    await room.click(room.ann, "Open a second table")
    assert "**Splitting** into HORSE tables" in room.read()
