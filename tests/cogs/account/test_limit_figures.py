"""What a member is told about their limit."""

from tests.cogs.steps.club import beat
from tests.cogs.steps.poker import DRY, FIRST_WINS


async def test_the_figures_add_up_for_a_member_who_is_ahead(room):
    ann = room.ann
    await room.until_midnight()
    await beat(room, ann, room.bob, 400)
    await room.wait(3601)
    await room.seat(ann, buyins=[600])
    figures = "With 400 won today and 600 at tables, you can put in 300"
    assert figures in await room.do(ann, "account limit", amount="500")
    assert f"{figures}, but this needs 301" in await room.do(ann, "table topup", amount="301")


async def test_a_member_over_their_limit_is_told_by_how_much_and_what_ends_it(room):
    bob = room.bob
    await room.until_midnight()
    await beat(room, room.ann, bob, 600)
    await room.seat(bob, buyins=[1400])
    answer = await room.do(bob, "account limit", amount="1500")
    assert "With 600 lost today and 1,400 at tables, you are 500 over it." in answer
    assert "until you take 500 off the table, the club's next day begins or the limit is" in answer
    answer = await room.do(bob, "account limit", amount="500")
    assert "1,500 over it" in answer
    assert "until the club's next day begins or the limit is lifted" in answer


async def test_a_hand_counts_on_the_day_that_it_was_dealt(room):
    ann, bob = room.ann, room.bob
    await room.wait(86_395 - room.env.now().timestamp() % 86_400)
    await room.do(bob, "account limit", amount="1000")
    await room.start(ann, bob, holes=FIRST_WINS, board=DRY)
    await room.wait(10)
    await room.all_in(bob, ann)
    assert await room.chips(bob) == [(9000, 0)]
    assert "With 0 lost today" in await room.do(bob, "account limit")
