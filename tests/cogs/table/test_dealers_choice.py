from tests.cogs.steps.poker import fold_a_hand
from tests.room import buttons, said

CARD_GAMES = {"Texas Hold'em", "Irish Poker", "Omaha", "Crazy Pineapple", "Omaha Hi/Lo"}


async def test_the_button_picks_each_orbit_and_the_pick_moves_round(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="dealers-choice")
    await room.click(ann, "Omaha")
    room.rng.coming.append({1: "As"})
    await room.click(ann, "Start")
    for _ in range(3):
        assert room.read().game == "Pot-limit Omaha" and "Omaha" not in buttons(room.table)
        await fold_a_hand(room, ann, bob)
    assert room.read().picker == "ann"
    await room.restart()
    assert "It's ann's choice" in said(await room.click(bob, "Domino Poker"))
    await room.click(ann, "Domino Poker")
    for _ in range(3):
        assert room.read().game == "Domino Poker"
        await fold_a_hand(room, ann, bob)

    assert room.read(room.posts[-1]) == f"<@{bob.id}>, pick the next game."
    await room.wait(31)
    assert room.read().game == "Domino Poker" and room.read().hand == 7
    assert "Omaha" in await room.do(ann, "history")
    assert (await room.do(ann, "verify", number=4)).verified
    await room.do(ann, "table game", game="holdem")
    assert "Dealer's choice" not in room.read()


async def test_only_games_that_seat_everyone_are_offered_and_a_list_can_rotate(room):
    players = [room.member(f"p{number}") for number in range(5)]
    host = players[0]
    await room.seat(*players[:2])
    await room.do(host, "table game", game="dealers-choice")
    assert "Domino Poker" in buttons(room.table)
    for player in players[2:]:
        await room.do(player, "table join")
    assert set(buttons(room.table)) - {"Join", "Start", "More…", "More games…"} == CARD_GAMES

    await room.do(host, "table settings")
    for label in ("Games…", "✓ Texas Hold'em", "✓ Irish Poker", "Rotate in this order"):
        await room.click(host, label, room.last_private(host))
    await room.do(host, "table start")
    played = []
    for _ in range(11):
        played.append(room.read().game.split()[-1])
        await fold_a_hand(room, *players)
    assert played == ["Omaha"] * 5 + ["Pineapple"] * 5 + ["Hi/Lo"]

    await room.do(host, "table close")
    await fold_a_hand(room, *players)
    await room.click(host, "Same again")
    assert "the games rotate" in room.read()


async def test_the_pick_moves_round_with_bomb_pots(room):
    players = [room.member(f"p{number}") for number in range(4)]
    await room.start(*players, game="dealers-choice", rules={"Bomb pots": "5"})
    pickers = []
    while len(pickers) < 4:
        await fold_a_hand(room, *players)
        if chooser := room.read().picker:
            pickers.append(chooser)
            await room.click(next(p for p in players if p.name == chooser), "Texas Hold'em")
    assert len(set(pickers)) == 4, pickers


async def test_a_called_bomb_pot_is_not_lost_to_domino_poker(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="dealers-choice", rules={"Bomb pots": "On call"})
    for _ in range(3):
        await fold_a_hand(room, ann, bob)
    answer = said(await room.more(ann, "Host…", "Bomb pot next hand"))
    await room.click(ann, "Domino Poker")
    assert room.read().game == "Domino Poker"
    assert "bomb" in room.read().lower(), answer


async def test_a_pick_is_not_credited_to_someone_who_did_not_make_it(room):
    ann, players = room.ann, (room.ann, room.bob, room.cy)
    await room.start(*players, game="dealers-choice")
    for _ in range(4):
        await fold_a_hand(room, *players)
    await room.do(ann, "table pause")
    chooser = next(p for p in players if p.name == room.read().picker)
    await room.click(chooser, "Omaha")
    await room.do(chooser, "table leave")
    await room.do(room.admin, "table resume")
    assert not [p for p in players if f"{p.name} picks Omaha" in room.read() and p != chooser]


async def until_a_pick(room, players, **rules):
    await room.start(*players, game="dealers-choice", rules=rules)
    for _ in range(10):
        for member in players:
            if "picks the next game" in room.read():
                return
            await room.do(member, "fold")
    raise AssertionError("nobody was asked to pick")


async def test_sitting_out_and_coming_back_gives_a_pick_no_more_time(room):
    players = room.ann, room.bob, room.cy
    await until_a_pick(room, players)
    (line,) = [one for one in room.read().split("\n") if "picks the next game" in one]
    (chooser,) = [member for member in players if member.name in line.split("picks")[0]]
    dealt = room.hands_dealt
    for _ in range(6):
        await room.wait(20)
        await room.do(chooser, "table sitout")
        await room.do(chooser, "table back")
    assert room.hands_dealt > dealt


async def test_a_pause_keeps_what_is_left_of_a_pick(room):
    await until_a_pick(room, (room.ann, room.bob), Clock="1 hour")
    await room.wait(3000)
    await room.do(room.ann, "table pause")
    await room.do(room.ann, "table resume")
    await room.wait(601)
    assert "picks the next game" not in room.read()


async def test_a_shorter_clock_shortens_the_wait_for_a_slow_games_pick(room):
    await until_a_pick(room, (room.ann, room.bob), Clock="1 hour")
    await room.set_rules(room.ann, Clock="45 seconds")
    await room.wait(25)
    assert "picks the next game" in room.read()
    await room.wait(6)
    assert "picks the next game" not in room.read()
