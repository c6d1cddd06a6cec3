"""The three games of stud, at a table."""

from tests.cogs.steps.files import replayed
from tests.cogs.steps.history import step_through
from tests.cogs.steps.poker import crowd, plan
from tests.cogs.steps.variants import labels, start, stay

HOLES = ("As 2s 7d", "Kd Kh 9c", "Qc Jc 3c")
LATER = "4h 9d Td  5c Kc 8h  Jd 2h 6s  3d Qh Th"
"""Ann makes 5-4-3-2-A, Bob kings full, and Cy a pair of tens."""


async def three(room, game="stud", **options):
    members = room.ann, room.bob, room.cy
    await start(room, members, game, *HOLES, then=LATER, **options)
    return members


async def test_a_hand_of_stud_hi_lo_by_buttons_across_a_restart(room, tmp_path):
    ann, bob, cy = members = await three(room, "stud-hi-lo")
    table = room.read()
    assert "ante 2, bring-in 5, small bet 10" in table
    assert table.pieces == {"7d", "9c", "3c"} and table.to_act == "cy"
    assert labels(room.table)[:2] == ["Bring in 5", "Complete 10"]
    assert "`A♠ 2♠` down, `7♦` up" in room.read(room.dm(ann))
    assert "must start the betting. You can bring in for 5 or complete to 10" in await room.do(
        cy, "fold"
    )
    await room.click(cy, "Bring in 5")
    await room.click(ann, "Complete 10")
    assert "cy brings in for 5, ann completes to 10" in room.read()
    await room.click(bob, "Raise to 20")
    await room.restart()
    await room.click(cy, "Call 15")
    await room.click(ann, "Call 10")
    assert room.read().to_act == "bob" and "Fourth street" in room.read()
    await stay(room, members)

    result = room.read(room.hand(1))
    assert "High half: **bob** wins **33** of the pot with `K♦ K♥ K♣ 9♣ 9♦`: Full house" in result
    assert (
        "Low half: **ann** wins **33** of the pot with `5♣ 4♥ 3♦ 2♠ A♠`: Five-four low." in result
    )
    assert (await room.do(cy, "verify", number=1)).verified
    assert await replayed(room, cy, tmp_path) == [[1011, 1011, 978]]
    steps = await step_through(room, ann, 1)
    (fourth,) = [step for step in steps if "**Fourth street.**" in step]
    assert "ann gets `4♥`. bob gets `9♦`. cy gets `10♦`." in fourth
    stats = await room.do(ann, "stats", game="stud-hi-lo")
    assert "Completed or raised on third street: **100%**" in stats and "Small bets won" in stats
    assert "third street: **0%**" in await room.do(cy, "stats", game="stud-hi-lo")


async def test_in_razz_the_highest_card_brings_in_and_the_lowest_hand_wins(room):
    members = await three(room, "razz")
    assert room.to_act == "bob"
    await stay(room, members)
    assert "**ann** wins the pot of **21** with `5♣ 4♥ 3♦ 2♠ A♠`: Five-four low" in room.read(
        room.hand(1)
    )


async def test_a_timeout_posts_the_bring_in_and_folded_up_cards_stay_in_the_log(room):
    ann, bob, _ = await three(room)
    await room.wait(46)
    assert room.to_act == "ann" and "cy brings in for 5" in room.read()
    await room.play((ann, "fold"), (bob, "call"))
    assert "`7♦` · folded" in room.read() and not room.read().pieces & {"As", "2s"}


async def test_a_move_made_in_advance_does_not_outlive_its_street(room):
    ann, bob, cy = await three(room)
    await room.do(cy, "call")
    await plan(room, cy, "Call any")
    await room.play((ann, "call"), (bob, "call"), (bob, "bet", 10))
    assert room.to_act == "cy"


async def test_leaving_with_the_bring_in_posts_it_and_the_hand_goes_on(room):
    ann, bob, cy = await three(room)
    await room.do(cy, "table leave")
    if "Yes" in " ".join(yes := labels(room.last_private(cy))):
        await room.click(cy, yes[0], room.last_private(cy))
    await room.play((ann, "bet", 10), (bob, "fold"))
    assert room.read(room.hand(1)).winners == [("ann", 16)]
    assert [sum(chips) for chips in await room.chips(cy)] == [9993]


async def test_eight_who_all_stay_share_a_last_card(room):
    members = crowd(room, 8)
    await start(room, members, "stud")
    assert "waiting list" in await room.do(room.bob, "table join")
    await stay(room, members)
    assert "Board: `" in room.read(room.hand(1))
    assert (await room.do(room.ann, "verify", number=1)).verified


async def test_an_all_in_is_turned_up_and_its_last_card_comes_face_up(room):
    members = await three(room, rules={"Limit": "no-limit"})
    await room.all_in(room.cy, room.ann, room.bob)
    result = room.read(room.hand(1))
    assert result.winners == [("bob", 3000)] and result.pieces >= {"3d", "Qh", "Th"}
    assert (await room.do(members[0], "verify", number=1)).verified
