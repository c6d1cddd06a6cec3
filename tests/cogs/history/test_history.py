"""Past hands, their exports and their proofs."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random

import discord
import pytest
from pokerkit import HandHistory

from bot.store.compression import compress, decompress, pack_deck, unpack_deck
from tests.cogs.steps.files import attached, check_with_the_docs, replay
from tests.cogs.steps.limits import check_message
from tests.room import buttons, said

BOARD = ["2c", "7d", "9h", "Js", "3d"]
ANNS, BOBS, CYS = ["Ks", "Kh"], ["Qs", "Qh"], ["8c", "4d"]


@pytest.fixture
async def played(room):
    """Cy folds, and Bob mucks to Ann."""
    ann, bob, cy = room.ann, room.bob, room.cy
    holes = ["".join(hole) for hole in (ANNS, BOBS, CYS)]
    await room.start(ann, bob, cy, holes=holes, board="".join(BOARD), rules={"Showdown": "Muck"})
    await room.play((cy, "fold"), (ann, "raise", 30), (bob, "call"))
    await room.play(*[(ann, "check"), (bob, "check")] * 3)
    return room


async def test_a_hand_is_stepped_through_with_only_the_cards_that_the_reader_saw(played):
    room = played
    for member, own in ((room.bob, BOBS), (room.cy, CYS), (room.admin, [])):
        await room.do(member, "hand", number=1)
        steps = [room.last_private(member)]
        while "Next" in buttons(steps[-1]):
            await room.click(member, "Next", steps[-1])
            steps.append(room.last_private(member))
            check_message(room, steps[-1])
        texts = [room.read(step) for step in steps]
        assert len(steps) == 14 and len({step.id for step in steps}) == 1
        assert texts[0].pieces == set(own) and "ann raises to 30" in texts[2]
        assert room.read(*steps).pieces == {*own, *BOARD, *ANNS}
        assert texts[-1].winners == [("ann", 60)]


async def test_the_public_side_of_a_hand_has_every_bet_and_none_of_the_posters_cards(played):
    room = played
    await room.do(room.bob, "hand", number=1, public=True)
    post = room.posts[-1]
    assert room.read(post).pieces == {*BOARD, *ANNS}
    assert "cy folds. ann raises to 30. bob calls 20." in room.read(
        post
    ) and "bob mucks" in room.read(post)
    await room.do(room.admin, "hand", number=1, public=True)
    pictures = [room.download(p.attachments[0]) for p in room.posts[-2:]]
    assert room.posts[-1].id != post.id and pictures[0] == pictures[1]


async def test_a_hand_that_is_open_or_missing_or_in_a_hidden_channel_is_refused(played):
    room = played
    for command in ("hand", "verify"):
        assert (await room.do(room.admin, command, number=2)).refusal == "hand not over"
        assert "no hand -1" in await room.do(room.ann, command, number=-1)
    assert "haven't finished a hand" in await room.do(room.admin, "history")

    ann, bob, allow = room.ann, room.bob, discord.PermissionOverwrite(view_channel=True)
    hidden = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    back_room = room.guild.create_text_channel(
        "back-room", overwrites=hidden | dict.fromkeys((ann, bob, room.env.bot.user), allow)
    )
    lounge, room.channel = room.channel, back_room
    await room.start(ann, bob)
    await room.play((bob, "fold"))
    assert "can't see" in await room.do(room.cy, "hand", lounge, number=3)
    assert (await room.do(ann, "hand", lounge, number=3)).step == 1
    assert (
        await room.do(room.admin, "hand", room.guild.create_text_channel("x"), number=1)
    ).step == 1


async def test_history_pages_a_members_own_hands_newest_first(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Ks Kh", "Qs Qh"))
    await room.play(*[(bob, "fold"), (ann, "fold")] * 6)
    first = await room.do(ann, "history")
    assert re.findall(r"#(\d+)", first) == [str(number) for number in range(12, 2, -1)]
    check_message(room, room.last_private(ann))
    await room.click(ann, "Older", room.last_private(ann))
    page = room.last_private(ann)
    assert "#1 · **+5** · `K♠ K♥`" in room.read(page) and "Older" not in buttons(page)
    assert said(await room.click(ann, "#1", page)).step == 1


async def test_a_proof_opens_only_what_was_seen_and_passes_the_check_in_the_docs(played, tmp_path):
    room = played
    seal = room.read(room.dms(room.cy)[0]).seal
    assert room.read(room.hand(1)).short_seal == seal[:8] != room.read(room.hand(2)).short_seal
    for member, own in ((room.cy, CYS), (room.admin, [])):
        result = await member.slash(room.channel, "verify", number=1)
        assert said(result).verified and seal in said(result)
        proof = json.loads(attached(room, result)[1])
        assert {card["piece"] for card in proof["opened"]} == {*own, *BOARD, *ANNS}
        assert len({card["salt"] for card in proof["opened"]}) == len(proof["opened"])
        assert all(len(bytes.fromhex(card["salt"])) == 16 for card in proof["opened"])
        checked = check_with_the_docs(tmp_path, proof, seal)
        assert checked.returncode == 0 and "Ks to seat 0" in checked.stdout

    older = {name: value for name, value in proof.items() if name not in ("boards", "pack")}
    assert check_with_the_docs(tmp_path, older, seal).stdout == checked.stdout
    assert "not the deck" in check_with_the_docs(tmp_path, proof, "0" * 64).stderr
    for change, fault in (({"seat": 1}, "out of place"), ({"piece": "As"}, "a changed card")):
        proof["opened"][-1] |= change
        assert fault in check_with_the_docs(tmp_path, proof, seal).stderr


def with_two_cards_swapped(data):
    return re.sub(b'"([JA])s"', lambda m: b'"As"' if m[1] == b"J" else b'"Js"', data)


@pytest.mark.parametrize("columns", [["facts"], ["deal"], ["facts", "deal"]])
async def test_a_changed_card_fails_verification(played, columns):
    with closing(sqlite3.connect(played.settings.database)) as connection, connection:
        for column in columns:
            (text,) = connection.execute(f"SELECT {column} FROM hands WHERE number = 1").fetchone()
            compressed, rest = decompress(text)
            if rest:
                deck, seed = unpack_deck(rest)
                rest = pack_deck([{"As": "Js", "Js": "As"}.get(card, card) for card in deck]) + seed
            swapped = compress(with_two_cards_swapped(compressed)) + rest
            connection.execute(f"UPDATE hands SET {column} = ? WHERE number = 1", [swapped])
    assert "does not check out" in await played.do(played.ann, "verify", number=1)


async def test_an_export_holds_only_the_cards_that_its_owner_saw(played):
    for form, name in (("phh", "hands-1-1.phhs"), ("stars", "hands-1-1.txt")):
        result = await played.cy.slash(played.channel, "history", export=form)
        filename, text = attached(played, result)
        assert result.response.ephemeral and filename == name
        assert all(card in text for card in (*CYS, *ANNS)) and not any(
            card in text for card in BOBS
        )


@pytest.mark.parametrize(
    ("game", "limit"),
    [
        ("holdem", "no-limit"),
        ("holdem", "fixed-limit"),
        ("holdem", "pot-limit"),
        ("omaha", "pot-limit"),
    ],
)
async def test_live_hands_export_to_records_that_replay_to_the_same_stacks(
    room, tmp_path, game, limit
):
    rng, members, stacks = Random(limit), [room.ann, room.bob, room.cy], []
    await room.start(*members, buyins=(400, 1100, 2000), game=game, limit=limit)
    for number in range(1, 5):
        while to_act := room.read(room.hand(number)).to_act:
            offered = [
                b for b in buttons(room.table) if re.match("Fold|Check|Call|Bet |Raise |Pot", b)
            ]
            passive = [b for b in offered if b.startswith("C")]
            await room.click(getattr(room, to_act), rng.choice(offered + 3 * passive))
        hand = room.read(room.hand(number))
        stacks.append([chips for name, chips in hand.stacks.items() if name not in hand.broke])

    name, text = attached(room, await room.cy.slash(room.channel, "history", export="phh"))
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert replay(tmp_path / name) == stacks
    if (game, limit) != ("holdem", "pot-limit"):
        assert [list(history)[-1].stacks for history in HandHistory.loads_all(text)] == stacks
    if limit == "no-limit":
        _, text = attached(room, await room.cy.slash(room.channel, "history", export="stars"))
        parsed = HandHistory.from_pokerstars(text, error_status=True)
        assert [list(history)[-1].stacks for history in parsed] == stacks
