"""`/club flags`."""

import re

from bot.store.database import Database
from tests.cogs.steps.limits import check_message
from tests.collusion.clubs import Club, play
from tests.collusion.storing import store
from tests.room import buttons, said


async def test_starting_chips_handed_over_are_flagged_and_an_honest_table_is_not(room):
    ann, bob, cy, admin = room.ann, room.bob, room.cy, room.admin

    async def give_up_six_pots(loser, chips):
        await room.start(loser, bob, buyins=(2000, 2000))
        for number, (button, blind) in enumerate([(bob, loser), (loser, bob)] * 3, 1):
            if number == 3:
                await room.do(loser, "table topup", amount=str(2 * chips))
            if number == 6:
                await room.do(loser, "table pause")
            await room.play((button, "raise", chips), (blind, "call"))
            await room.play(*[(loser, "check")] * (blind is loser), (bob, "bet", 10))
            await room.play((loser, "fold"))

    await give_up_six_pots(cy, 30)
    assert "**No flags** in the latest 6 hands" in await room.do(admin, "club flags")

    room.channel = room.guild.create_text_channel("back-room")
    await give_up_six_pots(ann, 460)
    text = await room.do(admin, "club flags")
    assert "**1 flag** in the latest 12 hands" in text and "A flag is not proof" in text
    assert "**Possible chip dumping** from **ann** to **bob**, over 6 shared hands" in text
    assert "2,760 went that way, and 0 came back" in text
    assert "The giver had 10,000 in starting and daily chips" in text
    assert "/hand to look at 8, 9, 10, 11, 12." in text and "The hidden cards show" not in text
    assert (await room.do(ann, "club flags")).refusal == "not an admin"


async def keep(room, played, members, practice=False):
    await room.env.bot.close()
    database, ids = Database(room.settings.database), [member.id for member in members]
    await database.open()
    await store(database, room.guild.id, played, ids, room.env.now().timestamp(), practice)
    await database.close()
    await room.restart()


async def test_hidden_cards_count_after_an_hour_and_only_in_this_clubs_real_hands(room):
    admin, others = room.admin, [room.cy, room.member("di")]
    pairs = [[room.member(f"@everyone {'_' * 20}{n}{side}") for side in "ab"] for n in range(4)]
    played = list(play(Club(5, "squeezing", "domino-poker", 4, 300)))
    for pair in pairs:
        for member in pair:
            await room.do(member, "bankroll")
        await keep(room, played, pair + others, practice=pair is pairs[-1])
    assert "**No flags** in the latest 900 hands" in await room.do(admin, "club flags")

    await room.wait(3601)
    text = await room.do(admin, "club flags")
    assert "**3 flags**" in text and text.count("**Possible squeezing**") == 2
    assert re.search(r"The hidden cards show (5|10|20|50) or more re-raises", text)
    page = room.last_private(admin)
    check_message(room, page)
    await room.click(admin, "Older", page)
    page = room.last_private(admin)
    assert room.read(page).count("**Possible squeezing**") == 1 and list(buttons(page)) == ["Newer"]

    await room.do(admin, "club settings", collusion_flags=False)
    assert said(await room.click(admin, "Newer", page)).refusal == "flags off"
    await room.do(admin, "club settings", clear="collusion_flags")
    room.env.backend.edit_member(room.guild.id, admin.id, {"role_ids": []})
    await room.env.settle()
    assert said(await room.click(admin, "Newer", page)).refusal == "not an admin"
