"""A hidden card reaches only its owner."""

import logging
import re
from random import Random

import pytest

from bot.games.pieces import CARDS
from tests.room import buttons, open_room, said, whole_text


def as_seen(room, message):
    """All that a message carries, pictures included. The seal hashes the deck with random salts."""
    return (
        re.sub("`[0-9a-f]{64}`", "seal", whole_text(message)),
        [(b.label, b.custom_id, b.disabled) for row in message.components for b in row.children],
        [(a.filename, a.description, room.download(a)) for a in message.attachments],
    )


async def watch_a_hand(path, seed, hidden, caplog):
    """The same seeded moves, with Bob's and Cy's cards given. Both fold in the end."""
    rng, seen = Random(seed), []
    own = rng.sample([card for card in CARDS if card[1] in "sh"], 7)
    caplog.clear()
    async with open_room(path, seed) as room:
        ann, bob, cy = room.ann, room.bob, room.cy
        holes = ("".join(own[:2]), "".join(hidden[:2]), "".join(hidden[2:]))
        await room.start(ann, bob, cy, holes=holes, board="".join(own[2:]))
        await room.do(ann, "table pause")
        await room.click(ann, "Play here", room.dm(ann))
        while to_act := re.search(r"\*\*(\w+)\*\* to act", room.table.content):
            actor, offered = getattr(room, to_act[1]), list(buttons(room.table))
            await room.click(rng.choice((ann, bob, cy)), "My cards")
            await room.do(rng.choice((bob, cy)), "reveal")
            await room.do(ann, "raise", to="lots")
            if "River" in room.table.content and actor is not ann:
                await room.play((actor, "fold"))
            else:
                cheap = [b for b in offered if b.startswith(("Check", "Call", "Bet ", "Raise to"))]
                await room.click(actor, rng.choice([cheap[0], *cheap]))
            messages = [*room.channel.history(viewer=ann), *room.dms(ann)]
            seen.append([as_seen(room, message) for message in messages])
        assert "**ann** wins" in room.table.content
        bobs = room.dm(bob).content
    logged = [
        r.getMessage() for r in caplog.records if r.name.startswith(("bot", "cogs", "render"))
    ]
    return seen, logged, bobs


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_shown_or_logged_depends_on_others_cards(tmp_path, caplog, seed):
    for name in ("bot", "cogs", "renderers"):
        caplog.set_level(logging.DEBUG, name)
    hidden = Random(seed).sample([card for card in CARDS if card[1] in "cd"], 8)
    seen, logged, bobs = await watch_a_hand(tmp_path / "1.db", seed, hidden[:4], caplog)
    seen_too, logged_too, bobs_too = await watch_a_hand(tmp_path / "2.db", seed, hidden[4:], caplog)
    assert bobs.splitlines()[2] != bobs_too.splitlines()[2]
    assert len(seen) > 10 and seen == seen_too
    assert logged == logged_too


async def test_every_private_answer_leaves_the_public_messages_as_they_were(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob)
    before = [(message.id, message.edited_at, as_seen(room, message)) for message in room.posts]

    clicks = [(ann, "My cards"), (bob, "My cards"), (cy, "My cards"), (ann, "More…"), (ann, "Join")]
    clicks += [(ann, "Fold"), (cy, "Call 5"), (bob, "All-in 1,000"), (ann, "Raise…")]
    for member, label in clicks:
        assert said(await room.click(member, label))
    menu = (await room.click(ann, "More…")).followups[0].message
    assert said(await room.click(ann, "Rules", menu))
    assert said(await bob.submit_modal(await room.click(bob, "Raise…"), {"text": "1"}))
    for command in ("cards", "help", "rules", "bankroll", "stakes list", "table list", "check"):
        assert await room.do(ann, command)

    assert [(m.id, m.edited_at, as_seen(room, m)) for m in room.posts] == before
    assert len(room.panels(ann)) == len(room.panels(bob)) == 1 and room.panels(cy) == []
