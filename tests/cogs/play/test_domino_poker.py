import pytest

from tests.cogs.steps.poker import FULL_HOUSE, HEAVIEST, PAIR
from tests.room import buttons, said


async def test_a_hand_with_limited_bets_a_side_pot_and_a_restart(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.do(
        room.admin, "stakes set", name="s", small_blind="5", big_blind="10", min_buyin="50"
    )
    holes = (PAIR, HEAVIEST, FULL_HOUSE)
    await room.start(
        ann, bob, cy, game="domino-poker", stakes="s", buyins=(500, 500, 60), holes=holes
    )
    assert "ante 5, bets 10–50" in room.read() and room.read().pot == 15
    assert "Full House, three doubles and two ones" in room.read(room.dm(cy))
    assert said(await room.click(ann, "My tiles")).own == "5-5 4-4 4-2 3-1 2-1"
    assert "the largest bet is 50" in await room.do(ann, "bet", amount="51")
    await room.play((ann, "bet", "max"), (bob, "raise", 100))
    await room.restart()
    question = (await room.click(cy, "Call 55 (all-in)")).followups[0].message
    await room.click(cy, "Yes, all-in 55", question)
    await room.click(ann, "Call 50")

    result = room.read(room.hand(1))
    assert "**cy** wins the main pot of **180** with `6-6 3-3 2-2 6-1 5-1`: Full House" in result
    assert "**ann** wins the side pot of **90** with `5-5 4-4`: Pair, two doubles to 5-5" in result
    assert await room.chips(ann, bob, cy) == [(9500, 485), (9500, 395), (9940, 180)]
    assert room.read().stacks["ann"] == 480 and room.read().button == "ann" and room.to_act == "bob"
    assert (await room.do(bob, "verify", number=1)).verified


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        (PAIR, HEAVIEST, "Pair ranks above Heaviest Tile."),
        ("2-2 2-1 3-1 4-1 3-2", HEAVIEST, "Any double beats any other tile, so `2-2` beats `6-5`."),
        ("6-6 2-2 6-5 6-4 5-3", PAIR, "The higher double wins, so `6-6` beats `5-5`."),
        (HEAVIEST, "2-1 3-1 4-1 3-2 5-2", "the most pips wins, so `6-5` beats `5-2`."),
        ("6-3 2-1 3-1 4-1 3-2", "5-4 5-1 5-2 4-2 6-1", "higher end wins, so `6-3` beats `5-4`."),
        ("6-3 5-3 4-3 3-3 3-1", "6-2 5-2 4-2 2-2 2-1", "the one in the higher number wins."),
    ],
)
async def test_a_result_says_why_the_winner_won(room, winner, loser, reason):
    await room.start(room.ann, room.bob, game="domino-poker", holes=(loser, winner))
    await room.play((room.ann, "check"), (room.bob, "check"))
    assert room.read(room.hand(1)).winners == [("bob", 10)] and reason in room.read(room.hand(1))


async def test_tiles_are_drawn_for_the_first_deal_and_are_sorted_and_unbroken_in_text(room):
    await room.start(room.ann, room.bob, game="domino-poker", holes=(PAIR, FULL_HOUSE))
    assert "bob draws the heaviest tile (12 pips)" in room.read()
    await room.play((room.ann, "check"), (room.bob, "check"))
    table = room.read(room.hand(1))
    await room.do(room.ann, "hand", number=1, public=True)
    for told in (table, room.read(room.posts[-1])):
        assert "shows `5-5 4-4 4-2 3-1 2-1`" in told and told.breakable_tiles == []
    refusal = await room.do(room.ann, "reveal", cards="6\N{NON-BREAKING HYPHEN}6")
    assert "didn't hold 6-6" in refusal and refusal.breakable_tiles == []


async def test_heads_up_the_dealers_left_opens_and_folded_tiles_stay_unseen(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="domino-poker", holes=(PAIR, FULL_HOUSE))
    await room.play((ann, "bet", 10), (bob, "fold"))
    assert "6-6" not in room.read(room.hand(1)) and "4-4" not in room.read(room.hand(1))
    assert "bob shows 6-1" in await room.do(bob, "reveal", cards="[1|6]")


async def test_the_ante_and_the_limits_are_house_rules_within_the_least_buy_in(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="domino-poker")
    assert "least buy-in, 400" in await room.set_chips(ann, "Ante", "401")
    await room.set_chips(ann, "Least bet", "10bb")
    assert "at least 100" in await room.set_chips(ann, "Largest bet", "99")
    await room.set_chips(ann, "Ante", "20")
    await room.do(ann, "table start")
    assert "ante 20, bets 100–400" in room.read() and "Bet 100" in buttons(room.table)


async def test_it_seats_four_and_has_no_limit_to_choose(room):
    ann = room.ann
    assert "seats 2 to 4" in await room.do(ann, "table open", game="domino-poker", seats=5)
    assert "no limit to" in await room.do(ann, "table open", game="domino-poker", limit="no-limit")
    await room.seat(ann, room.bob, room.cy, room.admin, game="domino-poker")
    eve = room.member("eve")
    assert "All 4 seats are taken" in await room.do(eve, "table join")
    await room.do(ann, "table game", game="holdem")
    assert (await room.do(eve, "table join")).seated
    assert (await room.do(ann, "table game", game="domino-poker")).offers(
        "Split into smaller tables"
    )
    await room.do(ann, "rules", game="domino-poker")
    await room.click(ann, "Hands", room.last_private(ann))
    assert "royal, straight sixes" in room.answer(ann).alt
