"""Hi/lo, two boards and short deck, at a table."""

from tests.cogs.steps.files import replayed
from tests.cogs.steps.poker import crowd, fold_a_hand
from tests.cogs.steps.variants import labels, start, stay
from tests.room import said


async def to_the_end(room, game, holes, board, **options):
    members = (room.ann, room.bob, room.cy)[: len(holes)]
    await room.start(*members, game=game, holes=holes, board=board, **options)
    await stay(room, members)
    return room.read(room.hand(1))


async def test_a_quartered_pot_says_who_took_which_half_with_what(room):
    holes = ("As 2s Kd Kh", "Ad 2d Qc Qh", "Js Jd Ts Td")
    result = await to_the_end(room, "omaha-hi-lo", holes, "3c 7h 8s Kc 4d")
    assert (
        "High half: **ann** wins **15** of the pot with `K♦ K♥ K♣ 8♠ 7♥`: Three of a kind" in result
    )
    assert "Low half: **ann** and **bob** split **15** of the pot: Seven-four low." in result
    assert "7 each, and an odd chip to **ann**" in result


async def test_a_board_that_allows_no_low_says_so(room):
    result = await to_the_end(room, "omaha-hi-lo", ("As 2s Kd Kh", "Ad 2d Qc Qh"), "3c 7h 9s Kc 7d")
    assert result.winners == [("ann", 20)]
    assert "No low is possible: the board needs three different ranks of eight or lower." in result


async def test_hands_that_make_no_low_are_told_what_it_takes(room):
    holes = ("As Ts Kd Kh 9c", "2d Jd Qc Qh 9h")
    result = await to_the_end(
        room, "five-card-omaha", holes, "3c 7h 5s Kc 4d", rules={"Split pots": "hi-lo"}
    )
    assert "Nobody has a low." in result and "exactly two from your own hand" in result


async def test_a_low_is_not_mucked_for_losing_the_high(room):
    holes = ("Ks Kd 9c 9h", "As 2d Qc Jh", "Qs Qd Ts Td")
    result = await to_the_end(
        room, "omaha-hi-lo", holes, "3c 7h 8s Kc 4d", rules={"Showdown": "muck"}
    )
    assert result.mucked == {"cy"} and "Low half: **bob** wins **15**" in result


async def test_two_boards_are_dealt_side_by_side_and_never_run_twice(room, tmp_path):
    ann, bob = room.ann, room.bob
    cards = "6d  2c 7h 9s  6h Jd  6s 3c  6c  Kc 3d 8h  5d 4s  5h Th"
    rules = {"Boards": "2", "Run it twice": "on"}
    await start(room, (ann, bob), "holdem", "As Ad", "Ks Kd", then=cards, rules=rules)
    await room.play((bob, "call"), (ann, "check"))
    table = room.read()
    assert "First board: `2♣ 7♥ 9♠`" in table and "Second board: `K♣ 3♦ 8♥`" in table
    await room.all_in(ann, bob)
    result = room.read(room.hand(1))
    assert (
        "First board: **ann** wins **1,000**" in result
        and "Second board: **bob** wins **1,000**" in result
    )
    assert (await room.do(ann, "verify", number=1)).verified
    assert await replayed(room, ann, tmp_path) == [[1000, 1000]]


async def test_two_boards_seat_what_the_pack_can_serve(room):
    members = crowd(room, 8)
    await room.seat(*members, game="five-card-omaha")
    refused = await room.set_chips(room.ann, "Boards", "2")
    assert "With two boards, Five-card Omaha seats 7, and this table has 8." in refused
    await room.do(members[-1], "table leave")
    await room.set_rules(room.ann, Boards="2")
    assert "waiting list" in await room.do(members[-1], "table join")


async def bomb_pot(room, members):
    rules = {"Bomb pots": "on call", "Bomb pot boards": "2", "Bomb pot game": "omaha-hi-lo"}
    await room.start(*members, rules=rules)
    said(await room.more(members[0], "Host…", "Bomb pot next hand"))
    await fold_a_hand(room, *members)
    return room.read()


async def test_a_bomb_pot_has_its_own_game_and_boards_and_the_next_hand_neither(room):
    members = room.ann, room.bob, room.cy
    table = await bomb_pot(room, members)
    assert table.game == "Pot-limit Omaha Hi/Lo" and "Second board: `" in table
    await room.restart()
    await stay(room, members)
    assert room.read().game == "No-limit Texas Hold'em" and "Second board" not in room.read()


async def test_a_bomb_pot_that_the_pack_cannot_serve_has_one_board_and_says_why(room):
    table = await bomb_pot(room, crowd(room, 10))
    assert table.game == "Pot-limit Omaha Hi/Lo" and "Second board" not in table
    assert "The pack is too small" in table


async def test_short_deck_with_a_button_blind_deals_a_newcomer_straight_in(room):
    ann, bob, cy = members = room.ann, room.bob, room.cy
    await room.start(*members, game="short-deck", rules={"Blinds": "button"})
    table = room.read()
    assert "ante 10, button blind 10" in table and table.to_act == "ann"
    assert table.stacks == {"ann": 990, "bob": 990, "cy": 980} and "Call 10" in labels(room.table)
    await room.do(room.admin, "table join")
    await room.play((ann, "call"), (bob, "fold"), (cy, "check"), (ann, "fold"))
    assert len(room.view().hand.players) == 4
