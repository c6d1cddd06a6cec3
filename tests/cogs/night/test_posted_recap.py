"""A recap that a member posts for the whole channel."""

import discord

from tests.room import buttons, said

POST = "Post publicly"
SEES, BLIND = (discord.PermissionOverwrite(view_channel=sees) for sees in (True, False))


async def one_hand(room, channel, first, second):
    room.channel = channel
    await room.start(first, second)
    await room.do(first, "table close")
    await room.play((second, "fold"))


async def post(room, member, **options):
    await room.do(member, "recap", **options)
    result = await room.click(member, POST, room.last_private(member))
    (answer,) = [room.read(one) for one in result.followups if one.ephemeral]
    return answer, [one.message for one in result.followups if not one.ephemeral]


async def test_a_tables_recap_is_posted_whole_with_no_ping_and_no_button(room):
    loud = room.member("loud", nick="@everyone")
    await one_hand(room, room.channel, room.ann, loud)
    answer, (posted,) = await post(room, loud)
    assert answer == "The recap is posted." and posted.id == room.posts[-1].id
    text = room.read(posted)
    assert text.results["ann"] == (5, 1000, 1005) and "Posted by @" in text
    assert not (text.mentions or posted.mention_everyone or posted.components)
    assert len(posted.attachments) == 2


async def test_tonights_recap_leaves_out_the_channels_that_some_readers_cannot_see(room):
    ann, bob, cy, poker, guild = room.ann, room.bob, room.cy, room.channel, room.guild
    secret = {guild.default_role: BLIND} | dict.fromkeys((ann, cy, room.env.bot.user), SEES)
    back, den = (guild.create_text_channel(name, overwrites=secret) for name in ("back", "den"))
    no_bob = guild.create_text_channel("no-bob", overwrites={bob: BLIND})
    side = guild.create_text_channel("side")
    await one_hand(room, back, ann, cy)
    await one_hand(room, no_bob, ann, cy)
    room.channel = poker
    answer, posts = await post(room, ann, of="tonight")
    assert "nothing to post" in answer and posts == []

    await one_hand(room, side, ann, bob)
    room.channel = poker
    answer, (posted,) = await post(room, ann, of="tonight")
    assert "only the channels that everyone here can see" in answer
    assert f"1 table in <#{side.id}>" in room.read(posted)
    ledger = next(file for file in posted.attachments if file.filename.endswith(".csv"))
    assert set(room.read(posted).results) == {"ann", "bob"}
    assert str(cy.id).encode() not in room.download(ledger) and "cy" not in room.read(posted).alt

    room.channel = den
    _, (posted,) = await post(room, ann, of="tonight")
    assert f"2 tables in <#{back.id}> and <#{side.id}>" in room.read(posted)


async def test_a_recap_is_not_posted_for_a_member_who_cannot_write_in_the_channel(room):
    quiet = {room.cy: discord.PermissionOverwrite(send_messages=False)}
    channel = room.guild.create_text_channel("quiet", overwrites=quiet)
    await one_hand(room, channel, room.ann, room.bob)
    count = len(room.posts)
    await room.click(room.cy, "Ledger (CSV)")
    answer = said(await room.click(room.cy, POST, room.last_private(room.cy)))
    assert "can't send messages" in answer and len(room.posts) == count


async def test_a_recap_with_no_results_cannot_be_posted(room):
    await room.seat(room.ann, practice=True)
    await room.do(room.ann, "recap")
    assert POST not in buttons(room.last_private(room.ann))
