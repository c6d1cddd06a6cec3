"""A promised straddle is posted or explained, and a bomb pot's newcomer is told what is so."""

from tests.cogs.steps.poker import fold_a_hand
from tests.room import buttons, said

RULES = {"Straddles": "Live", "Bomb pots": "On call"}


async def start(room):
    """In the next ordinary hand, dee is left of the big blind."""
    players = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(*players, rules=RULES)
    return players


async def call_bomb_pot(room):
    await room.more(room.ann, "Host…", "Bomb pot next hand")


async def test_a_straddle_waits_out_a_bomb_pot_and_a_restart(room):
    *_, dee = players = await start(room)
    await room.click(dee, "Straddle next hand")
    await call_bomb_pot(room)
    await fold_a_hand(room, *players)
    assert "Bomb pot" in room.read()
    assert "waits until after the bomb pot" in await room.do(dee, "cards")
    await room.restart()
    await fold_a_hand(room, *players)
    assert "dee straddles 20" in room.read().moves["Pre-flop"]


async def test_a_player_is_told_when_their_seat_no_longer_allows_their_straddle(room):
    _, _, cy, dee = players = await start(room)
    await call_bomb_pot(room)
    assert "after the bomb pot" in said(await room.click(dee, "Straddle next hand"))
    await fold_a_hand(room, *players)
    await room.do(cy, "table leave")
    await fold_a_hand(room, *players)
    assert "dee's straddle is off" in room.read()
    assert "your seat no longer allows one" in room.read(room.dm(dee))
    assert "your seat no longer allows one" in await room.do(dee, "cards")


async def test_a_straddle_that_the_rules_or_a_neighbour_undo_is_explained(room):
    ann, bob, _, _ = players = await start(room)
    assert "re-straddle" in said(await room.click(ann, "Straddle next hand"))
    await fold_a_hand(room, *players)
    assert "a player before you didn't straddle" in await room.do(ann, "cards")
    await room.click(bob, "Straddle next hand")
    await room.set_rules(ann, Straddles="Off")
    await fold_a_hand(room, *players)
    assert "played without straddles" in await room.do(bob, "cards")


async def test_a_straddle_that_a_lost_pot_leaves_uncovered_is_explained(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, rules=RULES)
    await room.click(ann, "Straddle next hand")
    await room.play((bob, "call"), (ann, "raise", 985), (bob, "allin"), (ann, "fold"))
    assert "too few chips" in await room.do(ann, "cards")


async def test_a_newcomer_waits_for_the_big_blind_only_once_their_bomb_pot_is_over(room):
    players, eve = await start(room), room.member("eve")
    await call_bomb_pot(room)
    assert "dealt into the bomb pot" in await room.do(eve, "table join")
    assert not room.read().awaiting_blind
    await fold_a_hand(room, *players)
    panel = await room.do(eve, "cards")
    assert panel.own and "big blind" not in panel
    assert "Post 10 and play" not in buttons(room.panel(eve))
    await room.do(room.ann, "table pause")
    await fold_a_hand(room, *players, eve)
    assert "when the big blind reaches you" in await room.do(eve, "cards")
