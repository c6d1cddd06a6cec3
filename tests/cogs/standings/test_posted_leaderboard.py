"""A leaderboard that a member posts for the whole channel."""

import discord

from tests.cogs.steps.club import beat, places
from tests.cogs.steps.limits import check_message
from tests.room import buttons, said

POST = "Post publicly"


async def test_a_posted_page_singles_nobody_out_and_no_reader_can_change_it(room):
    ann, bob = room.ann, room.bob
    for number in range(9):
        await room.do(room.member(f"{number} @everyone"), "bankroll")
    await beat(room, ann, bob)
    private = await room.do(bob, "leaderboard")
    assert "Your place: **11**" in private and "11, bob" in private.alt
    await room.click(bob, POST, page := room.last_private(bob))

    check_message(room, posted := room.posts[-1])
    text = room.read(posted)
    assert places(text) == places(room.read(page)) and "Posted by bob" in text
    assert "Your place" not in text and "bob" not in text.alt
    assert not (text.mentions or posted.mention_everyone)

    await room.restart()
    (label,) = buttons(posted)
    assert "Your place: **1** of 11" in said(await room.click(ann, label, posted))
    assert room.read(room.posts[-1]) == text and room.posts[-1].id == posted.id


async def test_the_ranking_that_is_shown_is_posted_as_the_same_picture_whoever_asks(room):
    await room.do(room.ann, "leaderboard", by="ever")
    assert POST not in buttons(room.last_private(room.ann))
    await beat(room, room.ann, room.bob)
    pictures = []
    for member in (room.ann, room.cy):
        await room.do(member, "leaderboard", by="ever")
        await room.click(member, POST, room.last_private(member))
        assert places(room.read(room.posts[-1])) == ["1. ann +1,000", "2. bob -1,000"]
        pictures.append(room.download(room.posts[-1].attachments[0]))
    assert pictures[0] == pictures[1]


async def test_a_leaderboard_is_not_posted_for_a_member_who_cannot_write_in_the_channel(room):
    quiet = {room.cy: discord.PermissionOverwrite(send_messages=False)}
    room.channel = room.guild.create_text_channel("quiet", overwrites=quiet)
    await room.do(room.cy, "leaderboard")
    answer = said(await room.click(room.cy, POST, room.last_private(room.cy)))
    assert "can't send messages" in answer and room.posts == []
