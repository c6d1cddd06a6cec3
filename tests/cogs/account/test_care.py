from tests.cogs.steps.poker import DRY
from tests.room import said

ANN_WINS = ("As Ah", "Ks Kh")


async def test_daily_tops_up_to_the_floor_once_a_day_counting_chips_at_tables(room):
    admin, ann = room.admin, room.ann
    assert "less than 2,000" in await room.do(ann, "daily")
    await room.seat(ann, buyins=[1500])
    await room.do(admin, "club take", amount="8400", member=ann, reason="a test")
    assert (await room.do(ann, "daily")).daily_chips == 400
    assert await room.chips(ann) == [(500, 1500)]
    assert "counting 1,500 at tables" in await room.do(ann, "daily")
    await room.do(ann, "table close")
    await room.do(admin, "club take", amount="2000", member=ann, reason="a test")
    assert (await room.do(ann, "daily")).refusal == "topped up today"
    await room.until_midnight()
    assert (await room.do(ann, "daily")).daily_chips == 2000
    await room.do(admin, "club settings", daily_floor="off")
    assert "no daily top-up" in await room.do(ann, "daily")


async def test_a_limit_caps_a_days_losses_at_every_table_and_takes_a_day_to_raise(room):
    ann, bob = room.ann, room.bob
    await room.until_midnight()
    assert "**1,500**" in await room.do(bob, "account limit", amount="1.5k")
    await room.start(ann, bob, holes=ANN_WINS, board=DRY)
    other = room.guild.create_text_channel("other")
    await room.do(bob, "table open", other, game="holdem")
    assert "you can put in 500, but this needs 600" in await room.do(
        bob, "table join", other, buyin="600"
    )
    await room.all_in(bob, ann)
    room.stack(*ANN_WINS[::-1], board=DRY)
    assert "You add 500" in said(await room.click(bob, "Rebuy"))
    await room.play((ann, "allin"), (bob, "call"))
    assert "It rises to **5,000**" in await room.do(bob, "account limit", amount="5k")
    assert "With 1,500 lost today" in said(await room.click(bob, "Rebuy"))
    assert await room.chips(bob) == [(8500, 0)]

    await room.do(ann, "table close")
    await room.do(bob, "table close", other)
    await room.wait(86_400)
    assert "is **5,000**" in await room.do(bob, "account limit")
    assert "is **700**" in await room.do(bob, "account limit", amount="700")


async def test_the_clubs_cap_sits_out_whoever_reaches_it_and_covers_wagers(room):
    ann, bob = room.ann, room.bob
    await room.until_midnight()
    await room.start(ann, bob)
    await room.do(room.admin, "club settings", loss_cap="100")
    await room.play((bob, "raise", 100), (ann, "raise", 300), (bob, "fold"))
    assert "limit on a day's losses" in said(await room.click(bob, "I'm back"))
    await room.do(bob, "table leave")
    assert await room.chips(ann, bob) == [(9000, 1100), (9900, 0)]
    await room.do(ann, "table game", game="goat")
    await room.do(bob, "table join")
    await room.set_chips(ann, "Wager", "50")
    assert "The club's limit" in said(await room.click(bob, "Ready, for 50"))


async def test_a_break_unseats_and_locks_out_and_cannot_be_cut_short(room):
    ann = room.ann
    await room.seat(ann)
    for length in ("3", "0.1 months", "1h"):
        await room.do(ann, "account break", length=length)
        answer = await room.click(ann, "Yes, take a break", room.last_private(ann))
    assert "can't be cut short" in said(answer)
    assert await room.chips(ann) == [(10_000, 0)] and "break" not in room.read()
    assert (
        await room.do(room.admin, "club reinstate", member=ann, reason="x")
    ).refusal == "not suspended"
    assert "on a break for another 3 days" in await room.do(ann, "table join")
    await room.do(room.admin, "table close")
    await room.wait(3 * 86_400)
    await room.seat(ann)


async def test_fast_losses_and_repeated_rebuys_each_bring_one_private_nudge(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=ANN_WINS, board=DRY, buyins=(2000, 400))
    answers = []
    for hand in range(1, 6):
        order = (bob, ann) if hand % 2 else (ann, bob)
        await room.play((order[0], "allin"), (order[1], "call"))
        room.stack(*ANN_WINS[:: -1 if hand % 2 else 1], board=DRY)
        answers.append(await room.do(bob, "table topup", amount="400"))
    assert ["4 buy-ins in an hour" in answer for answer in answers] == [0, 0, 1, 0, 0]
    assert sum("breather" in answer for answer in answers) == 1

    await room.do(ann, "table close")
    await room.do(ann, "fold")
    await room.do(room.admin, "club take", amount="7000", member=room.cy, reason="a test")
    await room.start(ann, room.cy, holes=ANN_WINS, board=DRY)
    await room.all_in(room.cy, ann)
    assert "you're down 1,000" in said(await room.click(room.cy, "Rebuy"))
    assert not any("breather" in room.read(message) for message in room.posts)
