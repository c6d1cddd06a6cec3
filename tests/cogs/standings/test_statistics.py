"""`/stats`, against hands whose arithmetic is written out here."""

from tests.cogs.steps.goat import begin_match
from tests.cogs.steps.limits import check_message
from tests.cogs.steps.poker import FULL_HOUSE, HEAVIEST, PAIR

# Nobody else holds a one, so the lead makes a fish. With the 69 pips of HEAVY, 93 are charged.
LIGHT, HEAVY = "1-1 2-0 3-0 2-2 3-2 4-0 4-2", "6-6 6-5 5-5 6-4 5-4 6-3 5-3"


def figures(text):
    """Its lines after the heading, by their labels."""
    lines = text.replace("*", "").replace("\N{MINUS SIGN}", "-").splitlines()[1:]
    return dict(line.split(": ") for line in lines)


async def test_poker_statistics_match_hands_worked_out_by_hand(room, drawn_from):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.do(room.admin, "stakes set", name="high", small_blind="10", big_blind="20")
    await room.start(ann, bob, cy, buyins=(1000, 1000, 400), rules={"Straddles": "Live"})

    # 1. A walk, which is no chance for bob to put chips in: ann -5, bob +5.
    room.stack("Ah Kd", "As Kc", "4h 5h", board="2c 7d 9h Js Qd")
    await room.play((cy, "fold"), (ann, "fold"))

    # 2. cy checks the big blind, and bets only after the flop. bob and cy split 90: ann -30.
    await room.click(bob, "Straddle next hand")
    await room.play((ann, "call"), (bob, "call"), (cy, "check"))
    await room.play((bob, "check"), (cy, "bet", 20), (ann, "call"), (bob, "call"))
    await room.play(*[(bob, "check"), (cy, "check"), (ann, "check")] * 2)

    # 3. bob checks his straddle, and takes 50 unseen: cy -20, ann -10.
    await room.do(ann, "table stakes", name="high")
    room.stack("Kh Kd", "Qh Qd", "Ah Ad", board="2c 7d 9h Js 3d")
    await room.play((cy, "call"), (ann, "fold"), (bob, "check"))
    await room.play((cy, "check"), (bob, "bet", 30), (cy, "fold"))

    # 4. At 10/20, cy's 395 win 1,185, and ann's 955 the side pot of 1,120: +790, +165, bob -955.
    await room.do(ann, "table game", game="domino-poker")
    room.stack(FULL_HOUSE, PAIR, HEAVIEST)
    await room.play((cy, "allin"), (ann, "allin"), (bob, "call"))

    # 5. Domino Poker, with an ante of 10 and a least bet of 20. bob takes 70: cy -10, ann -30.
    await room.play((bob, "bet", 20), (cy, "fold"), (ann, "call"))
    await room.restart()

    vpip, rate = "VPIP (chose to put chips in)", "Big blinds won per 100 hands"
    assert figures(await room.do(ann, "stats")) == {
        "Winnings": "+90 ever, +90 this season",
        "Hands": "5",
        rate: "+93.8 (in the 4 with a flop)",  # -45/10 + 165/20 = 3.75
        vpip: "50% (2 of 4)",
        "Raised before the flop": "25% (1 of 4)",
        "Showdowns won": "33% (1 of 3)",
        "Biggest pot": "1,120, in hand 4",
    }
    assert figures(await room.do(ann, "stats", member=bob, game="holdem")) == {
        "Winnings": "-905 ever, -905 this season",
        "Hands": "4",
        rate: "-1,068.8",  # 50/10 - 955/20 = -42.75
        vpip: "67% (2 of 3)",
        "Raised before the flop": "0% (0 of 3)",
        "Showdowns won": "50% (1 of 2)",
        "Biggest pot": "50, in hand 3",
    }
    assert figures(await room.do(bob, "stats", game="domino-poker")) == {
        "Winnings": "+40 ever, +40 this season",
        "Hands": "1",
        "Minimum bets won per 100 hands": "+200.0",
        vpip: "100% (1 of 1)",
        "Bet or raised": "100% (1 of 1)",
        "Showdowns won": "100% (1 of 1)",
        "Biggest pot": "70, in hand 5",
    }
    assert figures(await room.do(cy, "stats")) == {
        "Winnings": "+775 ever, +775 this season",
        "Hands": "5",
        rate: "+975.0 (in the 4 with a flop)",  # -5/10 + 790/20 = 39
        vpip: "50% (2 of 4)",
        "Raised before the flop": "25% (1 of 4)",
        "Showdowns won": "100% (2 of 2)",
        "Biggest pot": "1,185, in hand 4",
    }
    check_message(room, answer := room.last_private(cy))
    assert "over 5 hands, from 0 to +775" in room.read(answer).alt
    (line,) = drawn_from(answer).lines
    assert line.points == ((0, 0), (1, 0), (2, 15), (3, -5), (4, 785), (5, 775))
    assert "cy hasn't played Omaha here yet" in await room.do(cy, "stats", game="omaha")


async def lose_a_match_by_a_substitute(room):
    """bob's wager of 500 goes to ann, who makes a fish of both deals. cy plays the second."""
    await room.seat(room.ann, room.bob, game="goat")
    await room.set_chips(room.ann, "Wager", "500")
    await begin_match(room, [room.ann, room.bob], (LIGHT, HEAVY))
    await room.do(room.bob, "table leave")
    await room.click(room.cy, "Substitute")
    room.stack(LIGHT, HEAVY)
    for _ in range(2):
        await room.do(room.ann, "tile", tile="1-1")
    assert room.read().match_over


async def test_a_match_counts_to_the_wagers_owner_and_a_deal_to_whoever_played_it(room):
    await lose_a_match_by_a_substitute(room)
    for member, chips, matches, fish, goats in [
        (room.ann, "+500", "1", "2, in 2 deals", "0"),
        (room.bob, "-500", "1", "0, in 1 deal", "1"),
        (room.cy, "0", "0", "0, in 1 deal", "0"),
    ]:
        assert figures(await room.do(member, "stats")) == {
            "Winnings": f"{chips} ever, {chips} this season",
            "Goat matches": matches,
            "Fish made (deals blocked)": fish,
            "Times the goat (matches lost)": goats,
        }
    assert (await room.do(room.cy, "leaderboard", by="week", game="goat")).splitlines()[1:] == [
        "`1.` **ann** +500 in 1 match",
        "`2.` **bob** \N{MINUS SIGN}500 in 1 match",
        "You're not on this leaderboard.",
    ]
