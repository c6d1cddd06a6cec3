"""Steps that the tests of a club's admins and accounts share."""

from simcord.backend.serializers import guild_create_payload

from tests.cogs.steps.limits import check_message
from tests.cogs.steps.poker import DRY, FIRST_WINS
from tests.room import buttons, is_panel, said, tapped

WHY = {"reason": "a test"}


async def confirm(room, member, start="Yes"):
    """Presses that button of the member's latest question, and returns the answer."""
    question = room.last_private(member)
    (label,) = [label for label in buttons(question) if label.startswith(start)]
    result = await room.click(member, label, question)
    if any(one.ephemeral and not is_panel(one.message) for one in result.followups):
        return said(result)
    # The question has become the answer, and a panel may have come down below it.
    return room.read(question.message) if (question := tapped(result)) else room.answer(member)


async def delete(room, member):
    await room.do(member, "account delete")
    return await confirm(room, member, "Delete")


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


def places(text):
    lines = text.replace("*", "").replace("\N{MINUS SIGN}", "-").splitlines()
    return [line.replace("`", "") for line in lines if line.startswith("`")]


async def board(room, **options):
    return places(await room.do(room.ann, "leaderboard", **options))


async def invite(room):
    backend = room.env.backend
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.settle()
    payload = guild_create_payload(backend, backend.guilds[room.guild.id])
    # Discord has this field only for a server that the bot was already in.
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await room.env.settle()


async def tap(room, member, *labels, message):
    """The first on that message, and the rest on the private answer."""
    for label in labels:
        await room.click(member, label, message)
        message = room.last_private(member)
        check_message(room, message)
    return message
