"""Steps that the tests of a club's admins and accounts share."""

from tests.room import buttons, said, whole_text

DRY = "2c 7d 9h Js 3d"
FIRST_WINS = ("As Ah", "Ks Kh")
WHY = {"reason": "a test"}


async def confirm(room, member, start="Yes"):
    """Presses that button of the member's latest question, and returns the answer."""
    question = room.private(member)[-1]
    (label,) = [label for label in buttons(question) if label.startswith(start)]
    result = await room.click(member, label, question)
    if any(followup.ephemeral for followup in result.followups):
        return said(result)
    return whole_text(room.private(member)[-1]).replace("\u200b", "")


async def delete(room, member):
    await room.do(member, "account delete")
    await confirm(room, member, "Delete")


async def end_season(room, fresh=False):
    await room.do(room.admin, "club season", fresh_bankrolls=fresh)
    assert "has ended" in await confirm(room, room.admin, "End season")


async def beat(room, winner, loser, chips=1000):
    """One hand for both stacks, after which the table closes."""
    await room.start(winner, loser, holes=FIRST_WINS, board=DRY, buyins=(chips, chips))
    await room.do(winner, "table close")
    await room.all_in(loser, winner)


async def log_channel(room, name="log"):
    channel = room.guild.create_text_channel(name)
    await room.do(room.admin, "club settings", log_channel=channel)
    return channel
