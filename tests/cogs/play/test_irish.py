"""Irish Poker and Crazy Pineapple."""

from tests.cogs.steps.poker import IRISH_BOARD, IRISH_HOLES, to_the_discards
from tests.room import buttons, said


async def test_a_hand_with_discards_by_dm_panel_and_command_across_a_restart(room):
    ann, bob, cy = await to_the_discards(room)
    assert room.read().to_discard == ["ann", "bob", "cy"]

    await room.click(ann, "7♦", room.dm(ann))
    await room.click(bob, "A♥", room.panel(bob))
    assert await room.do(cy, "discard", cards="4♣ 3c") == "You throw `4♣ 3♣`."
    assert room.read().to_discard == ["ann", "bob"]
    assert room.read(room.dm(cy)).own == "Q♥ J♥"
    await room.click(ann, "2♣", room.dm(ann))
    await room.click(bob, "A♦", room.panel(bob))
    ids = [b.custom_id or "" for b in buttons(room.dm(ann)).values()]
    assert not any(card in custom_id for card in IRISH_HOLES[0].split() for custom_id in ids)
    await room.click(ann, "Keep A♠ K♠, throw 7♦ 2♣", room.dm(ann))

    await room.restart()
    assert "final" in await room.do(ann, "discard", cards="As Ks")
    await room.click(bob, "Keep 8♣ 6♦, throw A♥ A♦", room.panel(bob))
    assert room.read().board == "K♦ 7♥ 5♠ 9♣"
    await room.play(*[(ann, "check"), (bob, "check"), (cy, "check")] * 2)
    result = room.read(room.hand(1))
    assert "**bob** wins the pot of **30** with `9♣ 8♣ 7♥ 6♦ 5♠`: Straight" in result
    assert not result.pieces & {"7d", "2c", "Ah", "Ad", "4c", "3c"}

    proof = await room.do(ann, "verify", number=1)
    assert proof.verified and "7♦" in proof and "Ah" not in proof.pieces
    await room.do(bob, "hand", number=1, public=True)
    assert (
        "bob discards." in room.read(room.posts[-1])
        and "Ah" not in room.read(room.posts[-1]).pieces
    )


async def test_a_bad_discard_is_told_why_and_keeps_the_turn(room):
    ann, bob, _ = await to_the_discards(room)
    for cards, cause in [
        ("7d", "wrong number"),
        ("7d 7d", "twice"),
        ("7d Ah", "don't hold `A♥`"),
        ("seven", "can't read"),
    ]:
        answer = await room.do(ann, "discard", cards=cards)
        assert cause in answer and answer.legal == "discard two cards"
    for command in ("fold", "check", "allin"):
        assert "until the discards" in await room.do(ann, command)
    offered = await ann.autocomplete(room.channel, "discard", "cards", "7d")
    assert [choice["name"] for choice in offered] == ["A♠ 7♦", "K♠ 7♦", "7♦ 2♣"]
    assert await room.admin.autocomplete(room.channel, "discard", "cards", "") == []
    assert (await room.do(ann, "discard", cards=offered[-1]["value"])).move
    assert said(await room.click(bob, "Choose your discard")).own


async def test_a_third_tap_lets_go_of_the_first_and_a_second_tap_takes_one_back(room):
    ann, _, _ = await to_the_discards(room)
    for label in ("A♠", "7♦", "2♣", "✕ 7♦", "K♠"):
        await room.click(ann, label, room.panel(ann))
    assert "Keep A♠ 7♦, throw K♠ 2♣" in buttons(room.panel(ann))


async def test_a_timeout_keeps_the_best_two_with_the_flop(room):
    ann, bob, _ = await to_the_discards(room)
    await room.wait(2 * 45)
    assert room.read().street == "turn"
    assert (await room.do(ann, "cards")).own == "K♠ 7♦"
    assert (await room.do(bob, "cards")).own == "A♥ A♦"


async def test_in_pineapple_all_in_players_discard_one_before_any_hand_is_turned_up(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, game="pineapple", holes=("As Ks 2c", "8c 6d Ah"), board=IRISH_BOARD)
    await room.play((bob, "allin"), (ann, "call"))
    await room.do(ann, "discard", cards="2c")
    assert room.read().street == "flop" and "shows" not in room.read()
    await room.click(bob, "A♥", room.dm(bob))
    await room.click(bob, "Keep 8♣ 6♦, throw A♥", room.dm(bob))
    assert await room.chips(ann, bob) == [(9000, 0), (9000, 2000)]


async def test_a_timeout_throws_what_is_marked_and_says_what_went(room):
    ann, bob, _ = await to_the_discards(room)
    for member, card in [(ann, "K♠"), (ann, "7♦"), (bob, "A♥")]:
        await room.click(member, card, room.panel(member))
    await room.wait(46)
    assert "You ran out of time, and threw `K♠ 7♦`." in room.read(room.panel(ann))
    assert room.read().to_discard == ["bob", "cy"], "Their time banks have started."
    await room.wait(45)
    assert room.read(room.panel(bob)).own == "8♣ A♦"
    assert "threw `6♦ A♥`" in room.read(room.panel(bob))
    assert not room.read().pieces & {"Ks", "7d", "6d", "Ah"}
