from tests.cogs.steps.poker import fold_a_hand
from tests.room import buttons, said

CARD_GAMES = {"Texas Hold'em", "Irish Poker", "Omaha", "Crazy Pineapple"}


def game(room):
    return room.table.content.splitlines()[0].split(" · ")[1]


async def test_the_button_picks_each_orbit_and_the_pick_moves_round(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="dealers-choice")
    await room.click(ann, "Omaha")
    room.rng.coming.append({1: "As"})
    await room.click(ann, "Start")
    for _ in range(3):
        assert game(room) == "Pot-limit Omaha" and "Omaha" not in buttons(room.table)
        await fold_a_hand(room, ann, bob)
    assert "**ann** picks the next game" in room.table.content
    await room.restart()
    assert "It's ann's choice" in said(await room.click(bob, "Domino Poker"))
    await room.click(ann, "Domino Poker")
    for _ in range(3):
        assert game(room) == "Domino Poker"
        await fold_a_hand(room, ann, bob)

    assert room.posts[-1].content == f"<@{bob.id}>, pick the next game."
    await room.wait(31)
    assert game(room) == "Domino Poker" and "Hand 7" in room.table.content
    assert "Omaha" in await room.do(ann, "history")
    assert "checks out" in await room.do(ann, "verify", number=4)
    await room.do(ann, "table game", game="holdem")
    assert "Dealer's choice" not in room.table.content


async def test_only_games_that_seat_everyone_are_offered_and_a_list_can_rotate(room):
    players = [room.member(f"p{number}") for number in range(5)]
    host = players[0]
    await room.seat(*players[:2])
    await room.do(host, "table game", game="dealers-choice")
    assert "Domino Poker" in buttons(room.table)
    for player in players[2:]:
        await room.do(player, "table join")
    assert set(buttons(room.table)) - {"Join", "Start", "More…"} == CARD_GAMES

    await room.do(host, "table settings")
    for label in ("Games…", "✓ Texas Hold'em", "✓ Irish Poker", "Rotate in this order"):
        await room.click(host, label, room.private(host)[-1])
    await room.do(host, "table start")
    played = []
    for _ in range(11):
        played.append(game(room).split()[-1])
        await fold_a_hand(room, *players)
    assert played == ["Omaha"] * 5 + ["Pineapple"] * 5 + ["Omaha"]

    await room.do(host, "table close")
    await fold_a_hand(room, *players)
    await room.click(host, "Same again")
    assert "the games rotate" in room.table.content


async def test_the_pick_moves_round_with_bomb_pots(room):
    players = [room.member(f"p{number}") for number in range(4)]
    await room.start(*players, game="dealers-choice", rules={"Bomb pots": "5"})
    pickers = []
    while len(pickers) < 4:
        await fold_a_hand(room, *players)
        if chooser := room.view().choice.chooser:
            pickers.append(chooser.name)
            await room.click(next(p for p in players if p.name == chooser.name), "Texas Hold'em")
    assert len(set(pickers)) == 4, pickers


async def test_a_called_bomb_pot_is_not_lost_to_domino_poker(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="dealers-choice", rules={"Bomb pots": "On call"})
    for _ in range(3):
        await fold_a_hand(room, ann, bob)
    await room.click(ann, "More…")
    answer = said(await room.click(ann, "Bomb pot next hand", room.private(ann)[-1]))
    await room.click(ann, "Domino Poker")
    assert game(room) == "Domino Poker"
    assert "bomb" in room.table.content.lower(), answer


async def test_a_pick_is_not_credited_to_someone_who_did_not_make_it(room):
    ann, players = room.ann, (room.ann, room.bob, room.cy)
    await room.start(*players, game="dealers-choice")
    for _ in range(4):
        await fold_a_hand(room, *players)
    await room.do(ann, "table pause")
    chooser = next(p for p in players if p.name == room.view().choice.chooser.name)
    await room.click(chooser, "Omaha")
    await room.do(chooser, "table leave")
    await room.do(room.admin, "table resume")
    assert not [
        p for p in players if f"{p.name} picks Omaha" in room.table.content and p != chooser
    ]
