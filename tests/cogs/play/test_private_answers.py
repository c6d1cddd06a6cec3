"""A private answer changes nothing that others see."""

from tests.room import said


def as_seen(room):
    posts = room.read(*room.posts)
    return [(post.id, post.edited_at) for post in room.posts], posts, posts.controls, posts.pictures


async def test_every_private_answer_leaves_the_public_messages_as_they_were(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob)
    before = as_seen(room)

    clicks = [(ann, "My cards"), (bob, "My cards"), (cy, "My cards"), (ann, "More…"), (ann, "Join")]
    clicks += [(ann, "Fold"), (cy, "Call 5"), (bob, "All-in 1,000"), (ann, "Raise…")]
    for member, label in clicks:
        assert said(await room.click(member, label))
    menu = (await room.click(ann, "More…")).followups[0].message
    assert said(await room.click(ann, "Rules", menu))
    assert said(await bob.submit_modal(await room.click(bob, "Raise…"), {"text": "1"}))
    for command in ("cards", "help", "rules", "bankroll", "stakes list", "table list", "check"):
        assert await room.do(ann, command)

    assert as_seen(room) == before
    assert len(room.panels(ann)) == len(room.panels(bob)) == 1 and room.panels(cy) == []
